/* Finds the stands of long vehicles within the cars' queues, and cuts their lanes into tracks. */
#include "base/buckets.h"
#include "roads/bake/bake.h"

#include <string.h>

#define SHORTEST_STAND (FIXED_METRE / 2)

/* Of a bend where long vehicles cannot stand, cars keep this much clear and may use the rest. */
#define LONGEST_KEEP_CLEAR (30 * FIXED_METRE)

/* Steps through the stretches of one queue in which a long vehicle is in nobody's way. */
typedef struct stand_search {
    const mark *next, *end;
    lane_range rest;
} stand_search;

/* By how much a long vehicle's nose and tail reach beyond a car's. */
static fixed overhang(const roads *baked)
{
    return to_fixed(baked->fleet.bodies[1].half_length - baked->fleet.bodies[0].half_length);
}

/* The marks are in order, and are counted up to `mark_count`. */
static stand_search search_queue(const bake_context *bake, const track *stretch, size_t mark_count)
{
    const roads *baked = bake->baked;
    uint32_t lane = sized_lane(baked, track_lane(baked, stretch), true);
    lane_range whole = bake->long_lanes[track_lane(baked, stretch)];
    const mark *first = bake->marks.items;
    for (size_t count = mark_count; count > 0;) {
        size_t half = count / 2;
        bool is_before = first[half].lane < lane;
        first += is_before ? half + 1 : 0;
        count = is_before ? count - half - 1 : half;
    }
    /* It keeps within the cars' bumpers, unless the queue is shorter than that. */
    fixed inset = MIN(overhang(baked), (stretch->length - SHORTEST_STAND) / 2);
    stand_search search = {first,
                           first,
                           {MAX(stretch->start + inset, whole.from),
                            MIN(stretch->start + stretch->length - inset, whole.to)}};
    while (search.end != bake->marks.items + mark_count && search.end->lane == lane)
        search.end++;
    footprint body;
    if (!(stretch->flags & TRACK_QUEUE) || !bake->is_long_road[stretch->owner] ||
        !path_body(baked, &baked->paths.items[stretch->path], true, &body))
        search.rest.to = search.rest.from;
    return search;
}

static bool next_stand(stand_search *search, lane_range *found)
{
    while (search->rest.to - search->rest.from >= SHORTEST_STAND) {
        *found = search->rest;
        if (search->next == search->end) {
            search->rest.from = search->rest.to;
        } else {
            found->to = MIN(found->to, search->next->from);
            search->rest.from = MAX(search->rest.from, search->next->to);
            search->next++;
        }
        if (found->to - found->from >= SHORTEST_STAND)
            return true;
    }
    return false;
}

/* A vehicle has one place at a time, so a queue can have only one stand. */
bool part_queues_between_stands(bake_context *bake)
{
    const roads *baked = bake->baked;
    size_t mark_count = bake->marks.count;
    /* Room for a mark after each, so that the searches' pointers hold. */
    if (baked->fleet.long_types && !ARRAY_RESERVE(bake->marks, 2 * mark_count + 1))
        return false;
    for (size_t i = 0; baked->fleet.long_types && i < baked->tracks.count; i++) {
        const track *stretch = &baked->tracks.items[i];
        stand_search search = search_queue(bake, stretch, mark_count);
        lane_range before;
        if (!next_stand(&search, &before))
            continue;
        for (lane_range stand; next_stand(&search, &stand); before = stand) {
            fixed from = MIN(before.to + overhang(baked), (before.to + stand.from) / 2);
            fixed to = CLAMP(stand.from - overhang(baked), from + 1, from + LONGEST_KEEP_CLEAR);
            bake->marks.items[bake->marks.count++] = (mark){track_lane(baked, stretch), from, to};
        }
    }
    return bake->marks.count == mark_count || cut_lanes(bake);
}

/* `made` is the lane's last track so far, or has no length yet. */
static bool extend_lane(roads *baked, track *made, fixed to, uint8_t flags)
{
    if (to <= made->start + made->length)
        return true;
    if (made->length > 0)
        baked->tracks.items[baked->tracks.count - 1].next = (uint32_t)baked->tracks.count;
    made->start += made->length;
    made->length = to - made->start;
    made->flags = flags | TRACK_LONG;
    return ARRAY_PUSH(baked->tracks, *made);
}

static bool cut_long_lane(bake_context *bake, uint32_t lane)
{
    roads *baked = bake->baked;
    track made = baked->tracks.items[baked->lane_tracks[lane]];
    made.start = bake->long_lanes[lane].from;
    made.length = 0;
    made.next = NONE;
    baked->lane_tracks[sized_lane(baked, lane, true)] = (uint32_t)baked->tracks.count;
    for (uint32_t i = baked->lane_tracks[lane]; i < baked->lane_tracks[lane + 1]; i++) {
        stand_search search = search_queue(bake, &baked->tracks.items[i], bake->marks.count);
        lane_range stand;
        if (next_stand(&search, &stand) &&
            !(extend_lane(baked, &made, stand.from, 0) &&
              extend_lane(baked, &made, stand.to, baked->tracks.items[i].flags)))
            return false;
    }
    return extend_lane(baked, &made, bake->long_lanes[lane].to, 0);
}

bool add_long_tracks(bake_context *bake)
{
    roads *baked = bake->baked;
    if (!baked->fleet.long_types)
        return true;
    for (uint32_t lane = 0; lane < baked->lane_count; lane++)
        if (!cut_long_lane(bake, lane))
            return false;
    baked->lane_tracks[sized_lane(baked, baked->lane_count, true)] = (uint32_t)baked->tracks.count;
    baked->long_turn_offset = (uint32_t)baked->tracks.count - baked->lane_tracks[baked->lane_count];
    return add_turn_tracks(bake, true);
}

/* A car waits this far from any spot at which it could be touched. */
#define ZONE_MARGIN (FIXED_METRE / 4)

static bool leaves_lane(const roads *baked, const track *lane, const track *other)
{
    const road *street = &baked->roads.items[lane->owner];
    if (other->lane != lane->lane)
        return false;
    return other->flags & TRACK_TURN
               ? other->owner - street->first_movement < street->movement_count
               : other->owner == lane->owner;
}

static fixed measure_exit_zone(const roads *baked, const queue *place)
{
    const track *on = &baked->tracks.items[place->track];
    const track *stand = place->stand == NONE ? NULL : &baked->tracks.items[place->stand];
    /* A car can wait wherever a long vehicle can. With no stand, the first half is the entry. */
    fixed most = stand ? on->start + on->length - stand->start - stand->length : on->length / 2;
    fixed zone = 0;
    for (uint32_t i = 0; i < on->conflict_count; i++) {
        const conflict *met = &baked->conflicts.items[on->first_conflict + i];
        fixed length = on->length - met->clearance.from + ZONE_MARGIN;
        if ((stand ? met->zone == ZONE_EXIT : length <= most) &&
            !leaves_lane(baked, on, &on[met->other]))
            zone = MAX(zone, length);
    }
    return MIN(zone, most);
}

static bool enters_lane(const roads *baked, const track *lane, const track *other)
{
    return track_lane(baked, other) == track_lane(baked, lane);
}

static fixed measure_entry_zone(const roads *baked, const queue *place)
{
    const track *on = &baked->tracks.items[place->track];
    fixed most =
        place->stand == NONE ? on->length / 2 : baked->tracks.items[place->stand].start - on->start;
    fixed zone = 0;
    for (uint32_t i = 0; i < on->conflict_count; i++) {
        const conflict *met = &baked->conflicts.items[on->first_conflict + i];
        const conflict *theirs = met;
        if (met->zone != ZONE_ENTRY || enters_lane(baked, on, &on[met->other]) ||
            !roads_conflicts_between(baked, place->track + (uint32_t)met->other, place->track,
                                     &theirs))
            continue;
        fixed length = theirs->clearance.until + 2 * ZONE_MARGIN;
        if (place->stand != NONE || length <= most)
            zone = MAX(zone, length);
    }
    return MIN(zone, most);
}

bool attach_stands(roads *baked)
{
    const wpt_allocator *allocator = baked->allocator;
    uint32_t *keys = memory_alloc(allocator, (baked->queues.count + 1) * sizeof *keys);
    baked->zones = memory_alloc(allocator, (baked->queues.count + 1) * sizeof *baked->zones);
    if (!keys || !baked->zones) {
        memory_free(allocator, keys);
        return false;
    }
    memset(keys, 0xff, baked->queues.count * sizeof *keys);
    for (uint32_t i = baked->small_track_count; i < baked->tracks.count; i++) {
        track *stand = &baked->tracks.items[i];
        if (!(stand->flags & TRACK_QUEUE))
            continue;
        stand->place = baked->tracks.items[small_track_at(baked, i, 0)].place;
        baked->queues.items[stand->place].stand = i;

        keys[stand->place] = stand_junction(baked, stand);
    }
    for (size_t i = 0; i < baked->queues.count; i++) {
        const queue *place = &baked->queues.items[i];
        baked->zones[i] =
            (queue_zones){measure_entry_zone(baked, place), measure_exit_zone(baked, place)};
    }
    uint32_t *first = NULL;
    bool has_memory = buckets_fill(allocator, keys, sizeof *keys, baked->queues.count,
                                   (uint32_t)baked->junctions.count, &first, &baked->stand_queues);
    for (size_t i = baked->small_junction_count; has_memory && i < baked->junctions.count; i++) {
        junction *place = &baked->junctions.items[i];
        place->first_queue = first[i];
        place->queue_count = first[i + 1] - first[i];
    }
    memory_free(allocator, keys);
    memory_free(allocator, first);
    return has_memory;
}
