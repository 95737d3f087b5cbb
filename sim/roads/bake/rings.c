/*
 * Finds roundabouts by their shape: short loops of one-way roads. Such a loop locks as soon as it
 * is full, so those on it go first, and those outside leave it some room.
 */
#include "roads/bake/bake.h"

#define LONGEST_RING 260.0F /* metres */

enum {
    MOST_VISITS = 64
};

typedef struct ring_visit {
    uint32_t road, before;
    float length;
} ring_visit;

static bool leads_to_lights(const bake_context *bake, const track *on)
{
    const roads *baked = bake->baked;
    uint32_t index = baked->queues.items[on->place].junction;
    const junction *ahead = index == NONE ? NULL : &baked->junctions.items[index];
    for (uint32_t i = 0; ahead && i < ahead->queue_count; i++)
        if (bake->node_signal
                [baked->roads
                     .items[baked->tracks.items[baked->queues.items[ahead->first_queue + i].track]
                                .owner]
                     .to] != NONE)
            return true;
    return false;
}

static void close_ring(bake_context *bake, const ring_visit *visits, uint32_t last)
{
    roads *baked = bake->baked;
    uint32_t first_queue = NONE;
    uint32_t previous = NONE;
    for (uint32_t at = last; at != NONE; at = visits[at].before) {
        road *street = &baked->roads.items[visits[at].road];
        street->is_on_ring = true;
        for (uint32_t i = baked->lane_tracks[street->first_lane];
             i < baked->lane_tracks[street->first_lane + street->lane_count]; i++) {
            const track *on = &baked->tracks.items[i];
            /* Lights meter the traffic already, and holding it back would waste their green. */
            if (!(on->flags & TRACK_QUEUE) || leads_to_lights(bake, on))
                continue;
            baked->queues.items[on->place].next_on_ring = previous;
            previous = on->place;
            first_queue = first_queue == NONE ? on->place : first_queue;
        }
    }
    if (first_queue != NONE)
        baked->queues.items[first_queue].next_on_ring = previous;
}

static bool may_join_ring(const bake_context *bake, const road *street)
{
    return !street->is_on_ring && bake->runs.items[street->run].roads[1] == NONE;
}

/* The shortest loop back to `start`, if it is no longer than `longest`. */
static void find_ring(bake_context *bake, uint32_t start, float longest)
{
    const roads *baked = bake->baked;
    ring_visit visits[MOST_VISITS];
    visits[0] = (ring_visit){start, NONE, bake->runs.items[baked->roads.items[start].run].length};
    uint32_t count = 1;
    uint32_t best = NONE;
    for (uint32_t at = 0; at < count; at++) {
        const road *from = &baked->roads.items[visits[at].road];
        for (uint32_t i = 0; i < from->movement_count && visits[at].length <= longest; i++) {
            uint32_t to = baked->movements.items[from->first_movement + i].to;
            if (to == start) {
                best = at;
                longest = visits[at].length;
            }
            uint32_t seen = 0;
            while (seen < count && visits[seen].road != to)
                seen++;
            if (seen == count && count < MOST_VISITS &&
                may_join_ring(bake, &baked->roads.items[to]))
                visits[count++] = (ring_visit){
                    to, at,
                    visits[at].length + bake->runs.items[baked->roads.items[to].run].length};
        }
    }
    if (best != NONE)
        close_ring(bake, visits, best);
}

void find_rings(bake_context *bake)
{
    roads *baked = bake->baked;
    /* Small ones first, so that a slip road does not make a larger loop of half a roundabout. */
    bool has_candidates = true;
    for (int pass = 1; has_candidates && pass <= 4; pass++) {
        has_candidates = false;
        for (uint32_t i = 0; i < baked->roads.count; i++) {
            if (may_join_ring(bake, &baked->roads.items[i])) {
                has_candidates = true;
                find_ring(bake, i, LONGEST_RING * (float)pass / 4);
            }
        }
    }
}
