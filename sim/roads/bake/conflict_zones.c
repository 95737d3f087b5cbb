/*
 * Finds the stretches of lane on which a vehicle would be in the way of anyone but its followers,
 * from geometry alone. So forks, hairpins and roads that cross without a waypoint need no rules
 * of their own.
 */
#include "roads/bake/bake.h"

#include <string.h>

/* A stretch that one pair of patches shares, on a path of either. */
typedef struct pair_mark {
    uint32_t side, index;
    fixed from, to;
} pair_mark;

/* All that a pair's marks depend on. */
typedef struct pair_key {
    uint32_t first_paths[2], pieces[2];
    vector apart;
    uint64_t unused[2];
    uint32_t is_one_bundle;
    uint16_t is_long[2];
} pair_key;

typedef struct zone_finder {
    bake_context *bake;
    uint8_t *uses; /* for each path: of how many bundles of one size it is the first, up to two */
    intern_table keys;
    ARRAY(size_t) first_marks; /* for each distinct key, and one more */
    ARRAY(pair_mark) marks;
    wpt_status status;
} zone_finder;

static box patch_box(const roads *baked, patch item)
{
    box bounds = EMPTY_BOX;
    footprint size =
        bundle_is_long(baked, item.bundle) ? baked->fleet.bodies[1] : baked->fleet.design_body;
    double body = vector_length((vector){size.half_length, size.half_width});
    for (uint32_t i = 0; i < baked->bundles[item.bundle].path_count; i++) {
        const piece *pieces;
        for (uint32_t k = patch_pieces(baked, item, i, &pieces); k-- > 0; pieces++) {
            double reach =
                body + 0.1 + fabs(pieces->curvature) * pieces->length * pieces->length / 8;
            bounds = box_union(bounds, box_around(pieces->start.at, reach));
            bounds = box_union(bounds, box_around(piece_pose(pieces, pieces->length).at, reach));
        }
    }
    return bounds;
}

/* A shape's boxes are worked out once, and kept under the index of its first pieces. */
static bool index_patches(roads *baked, box *known, bool *is_known)
{
    ARRAY(box) boxes = {.allocator = baked->allocator};
    bool has_memory = true;
    uint32_t count = (baked->fleet.long_types ? 2 : 1) * small_bundle_count(baked);
    for (uint32_t i = 0; has_memory && i < count; i++) {
        if (i == small_bundle_count(baked))
            memset(is_known, 0, baked->pieces.count * sizeof *is_known);
        const bundle *group = &baked->bundles[i];
        if (!group->path_count)
            continue;
        const path *first = &baked->paths.items[group->first_path];
        bool is_run = bundle_is_run(baked, i);
        for (uint32_t k = 0; has_memory && k < (is_run ? first->piece_count : 1); k++) {
            patch item = {i, is_run ? k : NONE};
            box *local = &known[first->first_piece + k];
            if (!is_known[first->first_piece + k])
                *local = patch_box(baked, item);
            is_known[first->first_piece + k] = true;
            box placed = {vector_add(local->low, group->origin),
                          vector_add(local->high, group->origin)};
            has_memory = ARRAY_PUSH(baked->patches, item) && ARRAY_PUSH(boxes, placed);
        }
    }
    has_memory = has_memory && box_tree_build(&baked->tree, boxes.items, (uint32_t)boxes.count);
    ARRAY_FREE(boxes);
    return has_memory;
}

static bool leads_into(const roads *baked, const path *first, const path *second, vector apart)
{
    const piece *last = &baked->pieces.items[first->first_piece + first->piece_count - 1];
    pose end = piece_pose(last, last->length);
    pose start = baked->pieces.items[second->first_piece].start;
    return vector_distance(end.at, vector_add(start.at, apart)) < 0.03 &&
           vector_dot(end.direction, start.direction) > 0.999;
}

static in_line line_up(const roads *baked, const path *first, const path *second,
                       const pair_key *key)
{
    in_line following = {0};
    if (key->is_one_bundle && first == second)
        following.shifts[following.shift_count++] = 0;
    else if (leads_into(baked, first, second, key->apart))
        following.shifts[following.shift_count++] = to_metres(first->length);
    if (leads_into(baked, second, first, vector_scale(key->apart, -1)))
        following.shifts[following.shift_count++] = -to_metres(second->length);
    return following;
}

/* A long vehicle's turn leaves a lane, or joins it, short of the lane's end. */
static in_line line_up_long_turn(const roads *baked, uint32_t lane, const path *turn, vector apart)
{
    const piece *last = &baked->pieces.items[turn->first_piece + turn->piece_count - 1];
    const pose ends[2] = {baked->pieces.items[turn->first_piece].start,
                          piece_pose(last, last->length)};
    in_line following = {0};
    for (int end = 0; end < 2; end++) {
        vector at = vector_add(ends[end].at, apart);
        fixed position = path_nearest(baked, lane, at);
        const piece *on = path_piece(baked, lane, position);
        pose there = piece_pose(on, to_metres(position - on->from));
        if (vector_distance(there.at, at) < 0.03 &&
            vector_dot(there.direction, ends[end].direction) > 0.999)
            following.shifts[following.shift_count++] =
                to_metres(position - (end ? turn->length : 0));
    }
    return following;
}

/* Cars take no notice of long vehicles here: they wait where they would without them. */
static bool takes_marks(const roads *baked, patch marked, patch other)
{
    return marked.piece != NONE &&
           bundle_is_long(baked, marked.bundle) >= bundle_is_long(baked, other.bundle);
}

/* Cuts a long sweep that slips down to one of its halves. Any other has only a first, its whole. */
static bool keep_half(sweep *moving, bool is_second)
{
    if (!moving->slip || moving->to - moving->from < 3 * moving->body.half_length)
        return !is_second;
    *(is_second ? &moving->from : &moving->to) = (moving->from + moving->to) / 2;
    return true;
}

/* Nearly all pairs are apart or only follow each other, which slides show without a search. */
static bool slides_touch(bake_context *bake, const pair_key *key, const piece *first,
                         const piece *second, contact *found)
{
    const chain_sweep sweeps[2] = {
        {chain_from(bake, first, key->is_long[0]), {0, 0}, 0, -INFINITY, INFINITY},
        {chain_from(bake, second, key->is_long[1]), key->apart, 0, -INFINITY, INFINITY}};
    if (sweeps[0].chain && sweeps[1].chain)
        bake->work += chains_touch(bake->slides.items, bake->splits, sweeps, found);
    return found->found;
}

static bool only_follow(const in_line *following, const contact *found)
{
    for (int i = 0; i < following->shift_count; i++)
        if (found->lag[0] - following->shifts[i] >= -following->reach &&
            found->lag[1] + following->shifts[i] >= -following->reach)
            return true;
    return false;
}

/* The first patch takes marks. */
static bool compare_paths(zone_finder *finder, const patch pair[2], const pair_key *key,
                          const uint32_t indices[2])
{
    const roads *baked = finder->bake->baked;
    const path *first = &baked->paths.items[key->first_paths[0] + indices[0]];
    const path *second = &baked->paths.items[key->first_paths[1] + indices[1]];
    const piece *part;
    const piece *others;
    patch_pieces(baked, pair[0], indices[0], &part);
    uint32_t count = patch_pieces(baked, pair[1], indices[1], &others);
    if (key->is_one_bundle && part == others)
        return true;
    contact rough = {0};
    footprint bodies[2];
    if ((key->unused[0] >> indices[0] % 64 | key->unused[1] >> indices[1] % 64) & 1 ||
        (baked->rules->uses_slides && !slides_touch(finder->bake, key, part, others, &rough)) ||
        !path_body(baked, first, key->is_long[0], &bodies[0]) ||
        !path_body(baked, second, key->is_long[1], &bodies[1]))
        return true;

    in_line following =
        key->is_long[1] && pair[1].piece == NONE
            ? line_up_long_turn(baked, key->first_paths[0] + indices[0], second, key->apart)
            : line_up(baked, first, second, key);
    following.reach = bodies[0].half_length + bodies[1].half_length + baked->fleet.least_gap;
    if (rough.found && only_follow(&following, &rough))
        return true;
    /* A body lies askew at the start of a lane, and so may touch the oncoming one at both ends. */
    for (int part_pair = 0; part_pair < 4; part_pair++) {
        contact found = {0};
        /* Where all share the tracks, two small bodies are tried first: they follow more closely.
         */
        for (int pass = !baked->fleet.is_shared; pass < 2; pass++) {
            sweep moving = piece_sweep(part, roads_slip(baked, part, key->is_long[0]),
                                       (vector){0, 0}, pass ? bodies[0] : baked->fleet.bodies[0]);
            footprint body = pass ? bodies[1] : baked->fleet.bodies[0];
            following.reach = moving.body.half_length + body.half_length + baked->fleet.least_gap;
            for (uint32_t i = 0; i < count && (i > 0 || keep_half(&moving, part_pair & 1)); i++) {
                sweep other = piece_sweep(
                    &others[i], roads_slip(baked, &others[i], key->is_long[1]), key->apart, body);
                if (pair[1].piece == NONE ? part_pair < 2 : keep_half(&other, part_pair >> 1))
                    finder->bake->work += sweep_touch(&moving, &other, &following, &found);
            }
        }
        contact_pad(&found);
        for (uint32_t side = 0; found.found && side <= takes_marks(baked, pair[1], pair[0]); side++)
            if (!ARRAY_PUSH(finder->marks,
                            (pair_mark){side, indices[side], to_fixed(found.from[side]),
                                        to_fixed(found.to[side])}))
                return false;
    }
    return true;
}

static bool compare_patches(zone_finder *finder, const patch pair[2], const pair_key *key)
{
    const bundle *bundles = finder->bake->baked->bundles;
    bool is_one_patch = pair[0].bundle == pair[1].bundle && pair[0].piece == pair[1].piece;
    for (uint32_t i = 0; i < bundles[pair[0].bundle].path_count; i++)
        for (uint32_t k = is_one_patch ? i : 0; k < bundles[pair[1].bundle].path_count; k++)
            if (!compare_paths(finder, pair, key, (uint32_t[]){i, k}))
                return false;
    return true;
}

static bool place_marks(zone_finder *finder, const bundle *const groups[2], size_t first,
                        size_t end)
{
    for (size_t i = first; i < end; i++) {
        pair_mark found = finder->marks.items[i];
        if (!ARRAY_PUSH(finder->bake->marks,
                        (mark){groups[found.side]->first + found.index, found.from, found.to}))
            return false;
    }
    return true;
}

static bool mark_pair(zone_finder *finder, const patch pair[2])
{
    bake_context *bake = finder->bake;
    const bundle *groups[2] = {&bake->baked->bundles[pair[0].bundle],
                               &bake->baked->bundles[pair[1].bundle]};
    pair_key key = {
        {groups[0]->first_path, groups[1]->first_path},
        {pair[0].piece, pair[1].piece},
        snap_vector(vector_subtract(groups[1]->origin, groups[0]->origin)),
        {unused_long_paths(bake, pair[0].bundle), unused_long_paths(bake, pair[1].bundle)},
        pair[0].bundle % small_bundle_count(bake->baked) ==
            pair[1].bundle % small_bundle_count(bake->baked),
        {bundle_is_long(bake->baked, pair[0].bundle), bundle_is_long(bake->baked, pair[1].bundle)}};
    /* In a real town most shapes are the only ones of their kind, and not worth remembering. */
    if (finder->uses[key.first_paths[0]] < 2 || finder->uses[key.first_paths[1]] < 2) {
        size_t first = finder->marks.count;
        bool has_memory = compare_patches(finder, pair, &key) &&
                          place_marks(finder, groups, first, finder->marks.count);
        finder->marks.count = first;
        return has_memory;
    }
    uint32_t known = intern(&finder->keys, &key, sizeof key);
    if (known == NONE || (known + 1 >= finder->first_marks.count &&
                          !(compare_patches(finder, pair, &key) &&
                            ARRAY_PUSH(finder->first_marks, finder->marks.count))))
        return false;
    return place_marks(finder, groups, finder->first_marks.items[known],
                       finder->first_marks.items[known + 1]);
}

static uint8_t *count_uses(const roads *baked)
{
    uint8_t *uses = memory_calloc(baked->allocator, baked->paths.count + 1, sizeof *uses);
    uint32_t small = small_bundle_count(baked);
    for (uint32_t i = 0; uses && i < (baked->fleet.long_types ? 2 : 1) * small; i++) {
        const bundle *group = &baked->bundles[i];
        if (group->path_count && !(bundle_is_long(baked, i) && bundle_is_run(baked, i)))
            uses[group->first_path] += uses[group->first_path] < 2;
    }
    return uses;
}

static bool visit_pair(void *context, uint32_t a, uint32_t b)
{
    zone_finder *finder = context;
    bake_context *bake = finder->bake;
    patch_pair indices = {MIN(a, b), MAX(a, b)};
    const patch *patches = bake->baked->patches.items;
    bool is_swapped = !takes_marks(bake->baked, patches[indices.a], patches[indices.b]);
    const patch pair[2] = {patches[is_swapped ? indices.b : indices.a],
                           patches[is_swapped ? indices.a : indices.b]};
    bake->work += 500; /* stands for the memory that a pair takes */
    finder->status = bake_check(
        bake, ARRAY_PUSH(bake->pairs, indices) &&
                  (!takes_marks(bake->baked, pair[0], pair[1]) || mark_pair(finder, pair)));
    if (finder->status == WPT_OK)
        finder->status = bake_check_work(bake, pair[0].bundle);
    return finder->status == WPT_OK;
}

wpt_status bake_conflict_zones(bake_context *bake)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    roads *baked = bake->baked;
    box *known = memory_calloc(allocator, baked->pieces.count + 1, sizeof *known);
    bool *is_known = memory_calloc(allocator, baked->pieces.count + 1, sizeof *is_known);
    zone_finder finder = {.bake = bake,
                          .uses = count_uses(baked),
                          .keys.allocator = allocator,
                          .first_marks.allocator = allocator,
                          .marks.allocator = allocator};
    finder.status = bake_check(bake, finder.uses && known && is_known &&
                                         index_patches(baked, known, is_known) &&
                                         ARRAY_PUSH(finder.first_marks, 0));
    memory_free(allocator, known);
    memory_free(allocator, is_known);
    if (finder.status == WPT_OK)
        box_tree_pairs(&baked->tree, visit_pair, &finder);
    memory_free(allocator, finder.uses);
    intern_free(&finder.keys);
    ARRAY_FREE(finder.first_marks);
    ARRAY_FREE(finder.marks);
    TRY(finder.status);
    if (bake->crossings.find)
        TRY(bake->crossings.find(&bake->crossings, bake->network, baked, bake->error));
    return bake_check(bake, mark_crossings(bake));
}
