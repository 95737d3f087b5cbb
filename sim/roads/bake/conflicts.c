/* For each pair of junction tracks on which vehicles could touch: how one keeps clear of the other.
 */
#include "base/buckets.h"
#include "roads/bake/bake.h"
#include "support/sets.h"

/* Metres added to what slides find. Drivers count on about a metre to spare behind another. */
#define SPARE_AT_ENDS 0.1
#define SPARE_BEHIND 0.5

typedef struct listed_conflict {
    uint32_t track;
    conflict conflict;
} listed_conflict;

/* Some pieces of a track's path, and the track. */
typedef struct track_part {
    uint32_t index;
    const piece *pieces;
    uint32_t piece_count;
    const slide_chain *chain; /* over those pieces, if the rules use slides */
    lane_range range;         /* along the track */
} track_part;

typedef struct conflict_finder {
    bake_context *bake;
    ARRAY(listed_conflict) listed;
    bool *is_contested;      /* for each patch: it has a track that is not a queue */
    ARRAY(track_part) parts; /* of the second patch of a pair */
} conflict_finder;

/* Positions are from the start of the track. False if nobody drives on that part of the track. */
static bool clip_sweep(const roads *baked, const track_part *part, const piece *on, sweep *made)
{
    const track *stretch = &baked->tracks.items[part->index];
    footprint body;
    bool is_driven =
        path_body(baked, &baked->paths.items[stretch->path], stretch->flags & TRACK_LONG, &body);
    *made = piece_sweep(on, roads_slip(baked, on, stretch->flags & TRACK_LONG),
                        baked->bundles[stretch->bundle].origin, body);
    made->start -= to_metres(stretch->start);
    made->from = MAX(made->start, to_metres(part->range.from));
    made->to = MIN(made->start + on->length, to_metres(part->range.to));
    return is_driven && made->from <= made->to;
}

static contact touch_pieces(bake_context *bake, const track_part parts[2])
{
    const roads *baked = bake->baked;
    contact found = {0};
    sweep first;
    sweep second;
    for (uint32_t i = 0; i < parts[0].piece_count; i++)
        if (clip_sweep(baked, &parts[0], &parts[0].pieces[i], &first))
            for (uint32_t k = 0; k < parts[1].piece_count; k++)
                if (clip_sweep(baked, &parts[1], &parts[1].pieces[k], &second))
                    bake->work += sweep_touch(&first, &second, NULL, &found);
    contact_pad(&found);
    return found;
}

static void touch_chains(bake_context *bake, const track_part parts[2], contact *found)
{
    chain_sweep sweeps[2];
    for (int side = 0; side < 2; side++) {
        const track *stretch = &bake->baked->tracks.items[parts[side].index];
        sweeps[side] =
            (chain_sweep){parts[side].chain, bake->baked->bundles[stretch->bundle].origin,
                          to_metres(stretch->start), to_metres(parts[side].range.from),
                          to_metres(parts[side].range.to)};
    }
    found->found = false;
    if (sweeps[0].chain->block_count && sweeps[1].chain->block_count)
        bake->work += chains_touch(bake->slides.items, bake->workspace, sweeps, found);
    for (int side = 0; found->found && side < 2; side++) {
        found->from[side] -= SPARE_AT_ENDS;
        found->to[side] += SPARE_AT_ENDS;
        found->lag[side] -= SPARE_BEHIND;
    }
}

static clearance clearance_from(const contact *found, int side, fixed other_length)
{
    return (clearance){MAX(to_fixed(found->from[side]), 0),
                       MIN(to_fixed(found->to[!side]), other_length), to_fixed(found->lag[side])};
}

/*
 * One who is just beyond its stand still reaches back over it. So near the stand, a contact counts
 * for the end of the queue at which the long vehicle is.
 */
static uint32_t zone_of(const roads *baked, const track_part parts[2], const contact *found,
                        fixed middle)
{
    const track *stretch = &baked->tracks.items[parts[0].index];
    double reach = baked->fleet.bodies[0].half_length + baked->fleet.bodies[1].half_length + 1;
    if (middle == stretch->length || found->to[0] < to_metres(middle) - reach ||
        found->from[0] > to_metres(middle) + reach)
        return parts[0].range.from == 0 ? ZONE_ENTRY : ZONE_EXIT;
    const track *driven = &baked->tracks.items[parts[1].index];
    pose sweeper = track_pose(
        baked, driven, CLAMP(to_fixed((found->from[1] + found->to[1]) / 2), 0, driven->length));
    pose divide = track_pose(baked, stretch, middle);
    return vector_dot(vector_subtract(sweeper.at, divide.at), divide.direction) > 0 ? ZONE_EXIT
                                                                                    : ZONE_ENTRY;
}

static bool compare_zone(conflict_finder *finder, const track_part parts[2], fixed middle)
{
    const roads *baked = finder->bake->baked;
    contact found;
    if (finder->bake->rules->uses_slides)
        touch_chains(finder->bake, parts, &found);
    else
        found = touch_pieces(finder->bake, parts);
    if (!found.found)
        return true;
    if ((parts[0].index < baked->small_track_count) == (parts[1].index < baked->small_track_count))
        sets_join(finder->bake->sets, track_set(baked, parts[0].index),
                  track_set(baked, parts[1].index));
    uint32_t zone = zone_of(baked, parts, &found, middle);
    for (int side = 0; side < 2; side++) {
        fixed length = baked->tracks.items[parts[!side].index].length;
        conflict made = {(int32_t)(parts[!side].index - parts[side].index),
                         clearance_from(&found, side, length), zone};
        if (!ARRAY_PUSH(finder->listed, (listed_conflict){parts[side].index, made}))
            return false;
    }
    return true;
}

/* How far along a queue its entry zone reaches: to the middle of its stand, or else all the way. */
static fixed entry_zone_end(const roads *baked, const track *stretch)
{
    uint32_t lane = sized_lane(baked, track_lane(baked, stretch), true);
    for (uint32_t i = baked->lane_tracks[lane]; i < baked->lane_tracks[lane + 1]; i++) {
        const track *stand = &baked->tracks.items[i];
        fixed middle = stand->start + stand->length / 2 - stretch->start;
        if (stand->flags & TRACK_QUEUE && middle > 0 && middle < stretch->length)
            return middle;
    }
    return stretch->length;
}

/* Only the first can be a queue. */
static bool compare_parts(conflict_finder *finder, const track_part *first,
                          const track_part *second)
{
    const roads *baked = finder->bake->baked;
    const track *stretch = &baked->tracks.items[first->index];
    track_part parts[2] = {*first, *second};
    if (!(stretch->flags & TRACK_QUEUE))
        return compare_zone(finder, parts, stretch->length);
    fixed middle = parts[0].range.to = entry_zone_end(baked, stretch);
    if (!compare_zone(finder, parts, middle))
        return false;
    parts[0].range = (lane_range){middle, stretch->length};
    return middle == stretch->length || compare_zone(finder, parts, middle);
}

/* Steps through the junction tracks that a patch touches. Starts with its first two fields. */
typedef struct part_cursor {
    uint32_t patch;
    bool takes_queues;
    uint32_t next_path, tracks_left;
    track_part part;
} part_cursor;

/* A long vehicle's lane on a road that none ever drives must keep no car from waiting beside it. */
static bool is_unused_lane(const bake_context *bake, const track *stretch)
{
    return (stretch->flags & (TRACK_LONG | TRACK_TURN)) == TRACK_LONG &&
           !bake->is_long_road[stretch->owner];
}

static bool next_part(const bake_context *bake, part_cursor *cursor)
{
    const roads *baked = bake->baked;
    track_part *part = &cursor->part;
    patch item = baked->patches.items[cursor->patch];
    for (;;) {
        part->index++;
        if (!cursor->tracks_left) {
            if (cursor->next_path == baked->bundles[item.bundle].path_count)
                return false;
            if (bake->rules->uses_slides)
                part->chain = patch_chain(bake, cursor->patch, cursor->next_path);
            part->piece_count = patch_pieces(baked, item, cursor->next_path, &part->pieces);
            cursor->tracks_left =
                bundle_tracks(baked, item.bundle, cursor->next_path++, &part->index);
        }
        cursor->tracks_left--;
        const track *stretch = &baked->tracks.items[part->index];
        part->range = (lane_range){0, stretch->length};
        if ((cursor->takes_queues || !(stretch->flags & TRACK_QUEUE)) &&
            !is_unused_lane(bake, stretch) &&
            stretch->start <= part->pieces[part->piece_count - 1].to &&
            stretch->start + stretch->length >= part->pieces->from)
            return true;
    }
}

/* Long vehicles' patches come last. They alone can touch a car that is in a queue. */
static bool is_mixed(const roads *baked, patch_pair pair)
{
    return bundle_is_long(baked, baked->patches.items[pair.a].bundle) !=
           bundle_is_long(baked, baked->patches.items[pair.b].bundle);
}

static wpt_status compare_patches(conflict_finder *finder, patch_pair pair)
{
    const roads *baked = finder->bake->baked;
    if (!finder->is_contested[pair.b] ||
        (!finder->is_contested[pair.a] && !(baked->fleet.long_types && is_mixed(baked, pair))))
        return WPT_OK;
    part_cursor first = {.patch = pair.a, .takes_queues = is_mixed(baked, pair)};
    finder->parts.count = 0;
    for (part_cursor second = {.patch = pair.b}; next_part(finder->bake, &second);)
        TRY(bake_check(finder->bake, ARRAY_PUSH(finder->parts, second.part)));
    while (next_part(finder->bake, &first)) {
        for (size_t i = 0; i < finder->parts.count; i++) {
            const track_part *second = &finder->parts.items[i];
            if (pair.a != pair.b || second->index >= first.part.index)
                TRY(bake_check(finder->bake, compare_parts(finder, &first.part, second)));
        }
        TRY(bake_check_work(finder->bake, baked->patches.items[pair.a].bundle));
    }
    return WPT_OK;
}

static int compare_conflicts(const void *left, const void *right)
{
    const conflict *a = left;
    const conflict *b = right;
    if (a->other != b->other)
        return a->other < b->other ? -1 : 1;
    return (a->zone > b->zone) - (a->zone < b->zone);
}

static void merge_clearance(clearance *into, clearance other)
{
    into->from = MIN(into->from, other.from);
    into->until = MAX(into->until, other.until);
    into->lag = MIN(into->lag, other.lag);
}

/* Gives a track a new list: what it had, and the `count` listed conflicts that `places` names. */
static wpt_status extend_list(conflict_finder *finder, track *stretch, const uint32_t *places,
                              size_t count)
{
    roads *baked = finder->bake->baked;
    size_t first = baked->conflicts.count, all = count + stretch->conflict_count, kept = 0;
    TRY(bake_check(finder->bake, ARRAY_RESERVE(baked->conflicts, first + all)));
    conflict *list = &baked->conflicts.items[first];
    for (size_t i = 0; i < all; i++)
        list[i] = i < count ? finder->listed.items[places[i]].conflict
                            : baked->conflicts.items[stretch->first_conflict + i - count];
    array_sort(list, all, sizeof *list, compare_conflicts);
    for (size_t i = 0; i < all; i++) {
        if (kept && compare_conflicts(&list[kept - 1], &list[i]) == 0)
            merge_clearance(&list[kept - 1].clearance, list[i].clearance);
        else
            list[kept++] = list[i];
    }
    if (kept > UINT16_MAX)
        return bake_too_tangled(finder->bake, stretch->bundle);
    baked->conflicts.count += kept;
    stretch->first_conflict = (uint32_t)first;
    stretch->conflict_count = (uint16_t)kept;
    return WPT_OK;
}

static wpt_status store_listed(conflict_finder *finder)
{
    roads *baked = finder->bake->baked;
    listed_conflict *listed = finder->listed.items;
    size_t count = finder->listed.count;
    if (count == 0)
        return WPT_OK;
    uint32_t lowest = NONE, highest = 0;
    for (size_t i = 0; i < count; i++) {
        lowest = MIN(lowest, listed[i].track);
        highest = MAX(highest, listed[i].track);
    }
    for (size_t i = 0; i < count; i++)
        listed[i].track -= lowest;
    uint32_t *first, *places;
    wpt_status status =
        bake_check(finder->bake, buckets_fill(baked->allocator, &listed->track, sizeof *listed,
                                              count, highest - lowest + 1, &first, &places));
    for (uint32_t i = 0; status == WPT_OK && i <= highest - lowest; i++)
        if (first[i + 1] > first[i])
            status = extend_list(finder, &baked->tracks.items[lowest + i], &places[first[i]],
                                 first[i + 1] - first[i]);
    memory_free(baked->allocator, first);
    memory_free(baked->allocator, places);
    finder->listed.count = 0;
    return status;
}

/* Among each node's own turns. `models` holds, for each first path, the first track of a node with
 * it. */
static wpt_status compare_within_nodes(conflict_finder *finder, uint32_t *models)
{
    roads *baked = finder->bake->baked;
    for (uint32_t i = 0; i < baked->patches.count; i++) {
        const bundle *node = &baked->bundles[baked->patches.items[i].bundle];
        if (baked->patches.items[i].piece != NONE)
            continue;
        uint32_t *model = &models[node->first_path];
        if (!*model) {
            *model = node->first;
            TRY(compare_patches(finder, (patch_pair){i, i}));
            TRY(store_listed(finder));
        }
        for (uint32_t k = 0; k < node->path_count; k++) {
            baked->tracks.items[node->first + k].first_conflict =
                baked->tracks.items[*model + k].first_conflict;
            baked->tracks.items[node->first + k].conflict_count =
                baked->tracks.items[*model + k].conflict_count;
        }
    }
    return WPT_OK;
}

static wpt_status compare_all(conflict_finder *finder, uint32_t *models)
{
    const bake_context *bake = finder->bake;
    for (uint32_t i = 0; i < bake->baked->patches.count; i++)
        finder->is_contested[i] = bake->baked->patches.items[i].piece == NONE ||
                                  next_part(bake, &(part_cursor){.patch = i});
    TRY(compare_within_nodes(finder, models));
    for (size_t i = 0; i < bake->pairs.count; i++) {
        patch_pair pair = bake->pairs.items[i];
        if (pair.a != pair.b || bake->baked->patches.items[pair.a].piece != NONE)
            TRY(compare_patches(finder, pair));
    }
    return store_listed(finder);
}

wpt_status bake_conflicts(bake_context *bake)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    conflict_finder finder = {.is_contested = memory_alloc(allocator, bake->baked->patches.count),

                              .bake = bake,
                              .listed.allocator = allocator,
                              .parts.allocator = allocator};
    uint32_t *models = memory_calloc(allocator, bake->baked->paths.count + 1, sizeof *models);
    wpt_status status = models && finder.is_contested && ARRAY_RESERVE(bake->baked->conflicts, 1)
                            ? compare_all(&finder, models)
                            : FAIL_MEMORY(bake->error);
    memory_free(allocator, models);
    ARRAY_FREE(finder.listed);
    memory_free(allocator, finder.is_contested);
    ARRAY_FREE(finder.parts);
    return status;
}
