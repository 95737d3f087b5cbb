/* Gathers the tracks that touch or follow each other into junctions, and numbers the queues. */
#include "base/buckets.h"
#include "roads/bake/bake.h"
#include "support/sets.h"

#include <string.h>

/* An itinerary is sized for the longest passage; beyond this, drivers take the nearest way out. */
#define LONGEST_PASSAGE 250

/* The member of `sets` that follows a track of a lane, or NONE. */
static uint32_t set_after(const roads *baked, const track *stretch)
{
    const road *on = &baked->roads.items[stretch->owner];
    if (stretch->next != NONE)
        return baked->tracks.items[stretch->next].flags & TRACK_QUEUE
                   ? NONE
                   : track_set(baked, stretch->next);
    return on->movement_count ? node_set(baked, on->to, stretch->flags & TRACK_LONG) : NONE;
}

static void join_followers(bake_context *bake)
{
    const roads *baked = bake->baked;
    for (uint32_t i = 0; i < baked->tracks.count; i++) {
        const track *stretch = &baked->tracks.items[i];
        if (stretch->flags & TRACK_QUEUE)
            continue;
        uint32_t next = stretch->flags & TRACK_TURN ? NONE : set_after(baked, stretch);
        if (stretch->flags & TRACK_TURN &&
            !(baked->tracks.items[stretch->next].flags & TRACK_QUEUE))
            next = track_set(baked, stretch->next);
        if (next != NONE)
            sets_join(bake->sets, track_set(baked, i), next);
    }
}

/* Those of the tracks from `first` to before `end`. */
static bool number_junctions(bake_context *bake, uint32_t *numbers, uint32_t first, uint32_t end)
{
    roads *baked = bake->baked;
    ARRAY(uint32_t) stretches = {.allocator = bake->baked->allocator};
    bool has_memory = true;
    size_t first_junction = baked->junctions.count;
    /* Backwards, so that a junction is known by a turn if it has one. */
    for (uint32_t i = end; has_memory && i-- > first;) {
        track *stretch = &baked->tracks.items[i];
        if (stretch->flags & TRACK_QUEUE)
            continue;
        uint32_t *number = &numbers[sets_find(bake->sets, track_set(baked, i))];
        if (*number == NONE) {
            *number = (uint32_t)baked->junctions.count;
            has_memory =
                ARRAY_PUSH(baked->junctions, (junction){.track = i, .grant_capacity = 4}) &&
                ARRAY_PUSH(stretches, 0);
        }
        stretch->place = *number;
        if (has_memory && !(stretch->flags & TRACK_TURN)) {
            baked->junctions.items[*number].grant_capacity +=
                (uint32_t)MIN(to_metres(stretch->length) / 8, 16);
            uint32_t passage = 2 + 2 * ++stretches.items[*number - first_junction];
            baked->longest_passage = MAX(baked->longest_passage, MIN(passage, LONGEST_PASSAGE));
        }
    }
    ARRAY_FREE(stretches);
    return has_memory;
}

static void make_room_for_grants(roads *baked, junction *place)
{
    place->first_grant = baked->grant_capacity;
    place->grant_capacity += 2 * place->queue_count;
    baked->grant_capacity += place->grant_capacity;
}

static bool add_queues(roads *baked, uint32_t index, const uint32_t *tracks, uint32_t count)
{
    junction spare = {0};
    junction *place = index < baked->junctions.count ? &baked->junctions.items[index] : &spare;
    place->first_queue = (uint32_t)baked->queues.count;
    place->queue_count = count;
    make_room_for_grants(baked, place);

    for (uint32_t i = 0; i < count; i++) {
        track *lane = &baked->tracks.items[tracks[i]];
        queue made = {.track = tracks[i],
                      .junction = place == &spare ? NONE : index,
                      .stand = NONE,
                      .next_on_ring = NONE};
        lane->place = (uint32_t)baked->queues.count;

        if (!ARRAY_PUSH(baked->queues, made))
            return false;
    }
    return true;
}

/* Queues that lead nowhere come last. */
static bool number_queues(bake_context *bake, const uint32_t *numbers)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    roads *baked = bake->baked;
    uint32_t count = baked->lane_tracks[baked->lane_count];
    uint32_t nowhere = (uint32_t)baked->junctions.count;
    uint32_t *keys = memory_calloc(allocator, count + 1, sizeof *keys);
    for (uint32_t i = 0; keys && i < count; i++) {
        keys[i] = NONE;
        if (baked->tracks.items[i].flags & TRACK_QUEUE) {
            uint32_t next = set_after(baked, &baked->tracks.items[i]);
            keys[i] = next == NONE ? nowhere : numbers[sets_find(bake->sets, next)];
        }
    }
    uint32_t *first = NULL;
    uint32_t *tracks = NULL;
    bool has_memory =
        keys && buckets_fill(allocator, keys, sizeof *keys, count, nowhere + 1, &first, &tracks) &&
        ARRAY_RESERVE(baked->queues, first[nowhere + 1]);
    for (uint32_t i = 0; has_memory && i <= nowhere; i++)
        has_memory = add_queues(baked, i, &tracks[first[i]], first[i + 1] - first[i]);
    memory_free(allocator, keys);
    memory_free(allocator, first);
    memory_free(allocator, tracks);
    return has_memory;
}

/* Whether the designer has it give way, at its end or just beyond, where it could not wait again.
 */
static bool gives_way(const bake_context *bake, const road *street)
{
    const roads *baked = bake->baked;
    if (bake->node_signal[street->to] != NONE)
        return false;
    const graph_link *links = baked->graph->links;
    for (int hops = 0; hops < 4; hops++) {
        const movement *moves = &baked->movements.items[street->first_movement];
        if (links[street->last_link].gives_way || street->movement_count == 0)
            break;
        uint32_t first_inner = baked->via_links.items[moves->via];
        if (first_inner != NONE && links[first_inner].gives_way)
            return true;
        const road *next = &baked->roads.items[moves->to];
        if (street->movement_count > 1 || lane_first_queue(baked, next->first_lane) != NONE)
            break;
        street = next;
    }
    return links[street->last_link].gives_way;
}

static bool is_merge(const bake_context *bake, const junction *place)
{
    const roads *baked = bake->baked;
    for (uint32_t i = place->first_queue; i < place->first_queue + place->queue_count; i++) {
        const road *on =
            &baked->roads.items[baked->tracks.items[baked->queues.items[i].track].owner];
        if (!on->ends_in_merge || on->is_on_ring || gives_way(bake, on))
            return false;
    }
    return true;
}

/* At a merge nobody outranks anybody: each falls in behind whoever came first, and so makes room.
 */
static void rank_queues(const bake_context *bake, const junction *place)
{
    roads *baked = bake->baked;
    if (is_merge(bake, place))
        return;
    queue *queues = &baked->queues.items[place->first_queue];
    int32_t lowest = INT32_MAX;
    int32_t highest = INT32_MIN;
    for (uint32_t i = 0; i < place->queue_count; i++) {
        const road *on = &baked->roads.items[baked->tracks.items[queues[i].track].owner];
        queues[i].rank =
            gives_way(bake, on) ? -1 : 2 * baked->graph->links[on->last_link].rank + on->is_on_ring;
        lowest = MIN(lowest, queues[i].rank);
        highest = MAX(highest, queues[i].rank);
    }
    for (uint32_t i = 0; i < place->queue_count; i++) {
        queues[i].outranks = queues[i].rank > lowest;
        queues[i].is_outranked = queues[i].rank < highest;
    }
}

/* A vehicle can come back at a start whose first queue is close to it. */
static bool list_starts(roads *baked)
{
    for (uint32_t i = 0; i < baked->roads.count; i++) {
        road *street = &baked->roads.items[i];
        if (!street->is_start)
            continue;
        uint32_t first = lane_first_queue(baked, street->first_lane);
        street->is_start =
            first != NONE && baked->tracks.items[first].start < to_fixed(START_REACH);
        if (street->is_start && !ARRAY_PUSH(baked->starts, i))
            return false;
    }
    return true;
}

bool bake_junctions(bake_context *bake)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    roads *baked = bake->baked;
    size_t members = set_count(baked);
    uint32_t *numbers = memory_alloc(allocator, (members + 1) * sizeof *numbers);
    if (!numbers)
        return false;
    memset(numbers, 0xff, members * sizeof *numbers);
    join_followers(bake);
    baked->longest_passage = 2;
    bool has_memory = attach_crossings(bake) &&
                      number_junctions(bake, numbers, 0, baked->small_track_count) &&
                      number_queues(bake, numbers) && list_starts(baked);
    if (has_memory)
        find_rings(bake);
    for (size_t i = 0; has_memory && baked->queues.count && i < baked->junctions.count; i++)
        rank_queues(bake, &baked->junctions.items[i]);
    baked->small_junction_count = (uint32_t)baked->junctions.count;
    if (baked->fleet.long_types)
        has_memory = has_memory &&
                     number_junctions(bake, numbers, baked->small_track_count,
                                      (uint32_t)baked->tracks.count) &&
                     attach_stands(baked);
    for (size_t i = baked->small_junction_count; i < baked->junctions.count; i++)
        make_room_for_grants(baked, &baked->junctions.items[i]);
    for (size_t i = 0; has_memory && i < baked->crossings.count; i++) {
        crossing_site *site = &baked->crossings.items[i];
        if (site->long_junction != NONE)
            site->long_junction = numbers[sets_find(bake->sets, site->long_junction)];
        site->junction = site->junction == NONE ? site->long_junction
                                                : numbers[sets_find(bake->sets, site->junction)];
    }
    memory_free(allocator, numbers);
    return has_memory;
}
