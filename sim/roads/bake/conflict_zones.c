/*
 * Finds the stretches of lane on which a vehicle would be in the way of anyone but its followers,
 * from geometry alone. So forks, hairpins and roads that cross without a waypoint need no rules
 * of their own.
 */
#include "roads/bake/bake.h"

/* Metres for the margins round two bodies, and for pieces that do not join quite smoothly. */
#define KINK_ALLOWANCE 0.4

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

/* Whether one path ends where another starts, whose origin is `apart` from its own. */
static bool leads_into(const bake_context *bake, uint32_t first, uint32_t second, vector apart)
{
    const pose *end = &bake->path_ends.items[first].poses[1];
    const pose *start = &bake->path_ends.items[second].poses[0];
    return vector_distance(end->at, vector_add(start->at, apart)) < 0.03 &&
           vector_dot(end->direction, start->direction) > 0.999;
}

static in_line line_up(const bake_context *bake, uint32_t first, uint32_t second,
                       const pair_key *key)
{
    const path *paths = bake->baked->paths.items;
    in_line following = {0};
    if (key->is_one_bundle && first == second)
        following.shifts[following.shift_count++] = 0;
    else if (leads_into(bake, first, second, key->apart))
        following.shifts[following.shift_count++] = to_metres(paths[first].length);
    if (leads_into(bake, second, first, vector_scale(key->apart, -1)))
        following.shifts[following.shift_count++] = -to_metres(paths[second].length);
    return following;
}

/* A long vehicle's turn leaves a lane, or joins it, short of the lane's end. */
static in_line line_up_long_turn(const bake_context *bake, uint32_t lane, uint32_t turn,
                                 vector apart)
{
    const roads *baked = bake->baked;
    const pose *ends = bake->path_ends.items[turn].poses;
    in_line following = {0};
    for (int end = 0; end < 2; end++) {
        vector at = vector_add(ends[end].at, apart);
        fixed position = path_nearest(baked, lane, at);
        const piece *on = path_piece(baked, lane, position);
        pose there = piece_pose(on, to_metres(position - on->from));
        if (vector_distance(there.at, at) < 0.03 &&
            vector_dot(there.direction, ends[end].direction) > 0.999)
            following.shifts[following.shift_count++] =
                to_metres(position - (end ? baked->paths.items[turn].length : 0));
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

static bool only_follow(const in_line *following, const contact *found)
{
    for (int i = 0; i < following->shift_count; i++)
        if (found->lag[0] - following->shifts[i] >= -following->reach &&
            found->lag[1] + following->shifts[i] >= -following->reach)
            return true;
    return false;
}

/* Two paths, each within one patch of a pair. The first patch takes marks. */
typedef struct path_pair {
    const patch *patches;
    const uint32_t *patch_indices;
    const pair_key *key;
    uint32_t indices[2];
    bool is_one_sided; /* the second takes none, so only what is not yet marked is searched */
    double touching_distance; /* between centres, beyond which two bodies are surely apart */
    contact rough;            /* that slides have found, if the rules use them */
    lane_range marked;        /* of the first path, by earlier paths of the second patch */
} path_pair;

static uint32_t path_of(const path_pair *pair, int side)
{
    return pair->key->first_paths[side] + pair->indices[side];
}

static in_line line_up_pair(const bake_context *bake, const path_pair *pair)
{
    return pair->key->is_long[1] && pair->patches[1].piece == NONE
               ? line_up_long_turn(bake, path_of(pair, 0), path_of(pair, 1), pair->key->apart)
               : line_up(bake, path_of(pair, 0), path_of(pair, 1), pair->key);
}

/*
 * Two places on a way that turns by an angle in all are at least the cosine of half of it times as
 * far apart as the way is long between them. So on a gentle one, only followers can touch.
 */
static bool is_one_gentle_way(const bake_context *bake, const path_pair *pair, double reach)
{
    uint32_t first = path_of(pair, 0), second = path_of(pair, 1);
    const pair_key *key = pair->key;
    bool is_one_path = key->is_one_bundle && first == second;
    double turning = bake->path_ends.items[first].turning +
                     (is_one_path ? 0 : bake->path_ends.items[second].turning);
    return reach * (1 - turning * turning / 8) > pair->touching_distance &&
           (is_one_path || leads_into(bake, first, second, key->apart) ||
            leads_into(bake, second, first, vector_scale(key->apart, -1)));
}

/* Nearly all pairs are apart or only follow each other, which slides show without a search. */
static bool slides_meet(bake_context *bake, path_pair *pair)
{
    chain_sweep sweeps[2];
    for (int side = 0; side < 2; side++)
        sweeps[side] =
            (chain_sweep){patch_chain(bake, pair->patch_indices[side], pair->indices[side]),
                          side ? pair->key->apart : (vector){0, 0}, 0, -INFINITY, INFINITY};
    const slide_chain *first = sweeps[0].chain, *second = sweeps[1].chain;
    if (!first->block_count || !second->block_count ||
        (pair->key->is_one_bundle && first->pieces == second->pieces) ||
        (pair->is_one_sided && pair->marked.from < first->start &&
         pair->marked.to > first->pieces->to))
        return false;
    double reach =
        first->body.half_length + second->body.half_length + bake->baked->fleet.least_gap;
    if (is_one_gentle_way(bake, pair, reach))
        return false;
    bake->work += chains_touch(bake->slides.items, bake->workspace, sweeps, &pair->rough);
    if (!pair->rough.found)
        return false;
    in_line following = line_up_pair(bake, pair);
    following.reach = reach;
    return !only_follow(&following, &pair->rough);
}

/* Leaves out what slides have shown to be clear. False if nothing is left. */
static bool keep_rough(sweep *moving, const contact *rough, int side)
{
    if (rough->found) {
        moving->from = MAX(moving->from, rough->from[side]);
        moving->to = MIN(moving->to, rough->to[side]);
    }
    return moving->from <= moving->to;
}

static void note_marked(lane_range *marked, pair_mark added)
{
    bool meets = added.from <= marked->to && added.to >= marked->from;
    *marked = meets ? (lane_range){MIN(marked->from, added.from), MAX(marked->to, added.to)}
                    : (lane_range){added.from, added.to};
}

static bool search_paths(zone_finder *finder, path_pair *pair)
{
    const roads *baked = finder->bake->baked;
    const pair_key *key = pair->key;
    const piece *part;
    const piece *others;
    patch_pieces(baked, pair->patches[0], pair->indices[0], &part);
    uint32_t count = patch_pieces(baked, pair->patches[1], pair->indices[1], &others);
    footprint bodies[2];
    if ((key->is_one_bundle && part == others) ||
        !path_body(baked, &baked->paths.items[path_of(pair, 0)], key->is_long[0], &bodies[0]) ||
        !path_body(baked, &baked->paths.items[path_of(pair, 1)], key->is_long[1], &bodies[1]))
        return true;
    in_line following = line_up_pair(finder->bake, pair);
    /* A body lies askew at the start of a lane, and so may touch the oncoming one at both ends. */
    for (int part_pair = 0; part_pair < 4; part_pair++) {
        contact found = {.is_one_sided = pair->is_one_sided,
                         .known = {to_metres(pair->marked.from), to_metres(pair->marked.to)}};
        /* Where all share the tracks, two small bodies are tried first: they follow more closely.
         */
        for (int pass = !baked->fleet.is_shared; pass < 2; pass++) {
            sweep moving = piece_sweep(part, roads_slip(baked, part, key->is_long[0]),
                                       (vector){0, 0}, pass ? bodies[0] : baked->fleet.bodies[0]);
            footprint body = pass ? bodies[1] : baked->fleet.bodies[0];
            following.reach = moving.body.half_length + body.half_length + baked->fleet.least_gap;
            if (!keep_half(&moving, part_pair & 1) || !keep_rough(&moving, &pair->rough, 0))
                continue;
            for (uint32_t i = 0; i < count; i++) {
                sweep other = piece_sweep(
                    &others[i], roads_slip(baked, &others[i], key->is_long[1]), key->apart, body);
                if ((pair->patches[1].piece == NONE ? part_pair < 2
                                                    : keep_half(&other, part_pair >> 1)) &&
                    keep_rough(&other, &pair->rough, 1))
                    finder->bake->work += sweep_touch(&moving, &other, &following, &found);
            }
        }
        contact_pad(&found);
        for (uint32_t side = 0;
             found.found && side <= takes_marks(baked, pair->patches[1], pair->patches[0]);
             side++) {
            pair_mark made = {side, pair->indices[side], to_fixed(found.from[side]),
                              to_fixed(found.to[side])};
            if (pair->is_one_sided)
                note_marked(&pair->marked, made);
            if (!ARRAY_PUSH(finder->marks, made))
                return false;
        }
    }
    return true;
}

static bool compare_patches(zone_finder *finder, path_pair *pair)
{
    bake_context *bake = finder->bake;
    const uint64_t *unused = pair->key->unused;
    uint32_t counts[2] = {bake->baked->bundles[pair->patches[0].bundle].path_count,
                          bake->baked->bundles[pair->patches[1].bundle].path_count};
    pair->touching_distance = KINK_ALLOWANCE;
    for (int side = 0; side < 2; side++) {
        footprint body = bake->baked->fleet.bodies[pair->key->is_long[side]];
        pair->touching_distance += vector_length((vector){body.half_length, body.half_width});
    }
    bool is_one_patch = pair->patch_indices[0] == pair->patch_indices[1];
    for (uint32_t i = 0; i < counts[0]; i++) {
        pair->marked = (lane_range){0, 0};
        for (uint32_t k = is_one_patch ? i : 0; k < counts[1]; k++) {
            pair->indices[0] = i;
            pair->indices[1] = k;
            if (!((unused[0] >> i % 64 | unused[1] >> k % 64) & 1) &&
                (!bake->rules->uses_slides || slides_meet(bake, pair)) &&
                !search_paths(finder, pair))
                return false;
        }
    }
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

static bool mark_pair(zone_finder *finder, const patch pair[2], const uint32_t indices[2])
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
    path_pair paths = {.patches = pair,
                       .patch_indices = indices,
                       .key = &key,
                       .is_one_sided =
                           bake->rules->uses_slides && !takes_marks(bake->baked, pair[1], pair[0])};
    /* In a real town most shapes are the only ones of their kind, and not worth remembering. */
    if (finder->uses[key.first_paths[0]] < 2 || finder->uses[key.first_paths[1]] < 2) {
        size_t first = finder->marks.count;
        bool has_memory = compare_patches(finder, &paths) &&
                          place_marks(finder, groups, first, finder->marks.count);
        finder->marks.count = first;
        return has_memory;
    }
    uint32_t known = intern(&finder->keys, &key, sizeof key);
    if (known == NONE || (known + 1 >= finder->first_marks.count &&
                          !(compare_patches(finder, &paths) &&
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
    const uint32_t ordered[2] = {is_swapped ? indices.b : indices.a,
                                 is_swapped ? indices.a : indices.b};
    const patch pair[2] = {patches[ordered[0]], patches[ordered[1]]};
    bake->work += 500; /* stands for the memory that a pair takes */
    finder->status = bake_check(bake, ARRAY_PUSH(bake->pairs, indices) &&
                                          (!takes_marks(bake->baked, pair[0], pair[1]) ||
                                           mark_pair(finder, pair, ordered)));
    if (finder->status == WPT_OK)
        finder->status = bake_check_work(bake, pair[0].bundle);
    return finder->status == WPT_OK;
}

wpt_status bake_conflict_zones(bake_context *bake)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    roads *baked = bake->baked;
    zone_finder finder = {.bake = bake,
                          .uses = count_uses(baked),
                          .keys.allocator = allocator,
                          .first_marks.allocator = allocator,
                          .marks.allocator = allocator};
    finder.status = bake_check(bake, finder.uses && ARRAY_PUSH(finder.first_marks, 0));
    if (finder.status == WPT_OK)
        box_tree_pairs(&baked->tree, visit_pair, &finder);
    memory_free(allocator, finder.uses);
    intern_free(&finder.keys);
    ARRAY_FREE(finder.first_marks);
    ARRAY_FREE(finder.marks);
    TRY(finder.status);
    if (bake->crossings.find)
        TRY(bake->crossings.find(&bake->crossings, bake->network, baked, bake->layout,
                                 bake->error));
    return bake_check(bake, mark_crossings(bake));
}
