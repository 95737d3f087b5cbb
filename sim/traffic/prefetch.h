/*
 * Few vehicles need attention in any one step, so nearly all that they touch is out of the cache.
 * These ask for it a few vehicles ahead, one level of pointers at a time.
 */
#ifndef SIM_TRAFFIC_PREFETCH_H
#define SIM_TRAFFIC_PREFETCH_H

#include "traffic/state.h"

/* With fewer vehicles than this, the arrays that every step runs through stay in the cache. */
#define CACHED_VEHICLES 16000

static inline void prefetch_vehicle(const traffic *all, uint32_t slot, size_t bytes)
{
    for (size_t at = 0; at < bytes; at += 64)
        __builtin_prefetch((const char *)vehicle_at(all, slot) + at);
}

static inline void prefetch_motion(const traffic *all, uint32_t slot)
{
    if (all->population.slot_count > CACHED_VEHICLES)
        for (size_t i = 0; i < MOTION_FIELDS; i++)
            __builtin_prefetch((const uint32_t *)motion_field(&all->motion, i) + slot);
}

static inline void prefetch_surroundings(const traffic *all, const vehicle *own)
{
    __builtin_prefetch(leg_track(all, own, own->current));
    __builtin_prefetch(leg_track(all, own, own->granted));
    __builtin_prefetch(leg_track(all, own, own->granted - 1));
    if (own->queue != NONE) {
        __builtin_prefetch(&all->queues[own->queue]);
        __builtin_prefetch(&all->roads->queues.items[own->queue]);
    }
    for (uint32_t k = 0; k < own->yield_count; k++) {
        uint32_t other = yield_slot(&yields_of(all, own)[k]);
        __builtin_prefetch(&all->motion.position[other]);
        __builtin_prefetch(&all->motion.stop[other]);
        __builtin_prefetch(&all->motion.speed[other]);
        __builtin_prefetch(vehicle_at(all, other));
    }
}

/* What planning a passage reads, `depth` pointers from the road that it is on. */
static inline void prefetch_ways_on(const traffic *all, uint32_t slot, int depth)
{
    const roads *baked = all->roads;
    const vehicle *own = vehicle_at(all, slot);
    if (own->queue == NONE || own->planned != own->current)
        return;
    const road *from = &baked->roads.items[leg_track(all, own, own->current)->owner];
    if (depth == 0) {
        __builtin_prefetch(from);
        __builtin_prefetch(&from->signal);
        if (own->destination != NONE)
            __builtin_prefetch(&all->errands[slot].route);
        return;
    }
    for (uint32_t k = 0; k < MIN(from->movement_count, 3); k++) {
        const movement *move = &baked->movements.items[from->first_movement + k];
        if (depth == 1) {
            __builtin_prefetch(move);
        } else if (depth == 2) {
            __builtin_prefetch(&baked->roads.items[move->to].appeal);
            __builtin_prefetch(&all->builds[own->type].territory->region[move->to]);
            __builtin_prefetch(&baked->tracks.items[move->first_turn].next);
        } else {
            __builtin_prefetch(
                &baked->tracks.items[baked->tracks.items[move->first_turn].next].next);
        }
    }
}

static inline void prefetch_for_attention(const traffic *all, const workspace *work, uint32_t i)
{
    if (i + 8 < work->alerted_count) {
        uint32_t slot = work->alerted[i + 8];
        prefetch_vehicle(all, slot, MIN(all->stride + 60, 320));
        prefetch_motion(all, slot);
        __builtin_prefetch(&all->looks[slot]);
    }
    if (i + 6 < work->alerted_count)
        prefetch_surroundings(all, vehicle_at(all, work->alerted[i + 6]));
    for (int depth = 0; depth < (all->population.slot_count > CACHED_VEHICLES ? 4 : 1); depth++)
        if (i + 4 - (uint32_t)depth < work->alerted_count)
            prefetch_ways_on(all, work->alerted[i + 4 - (uint32_t)depth], depth);
}

/* Only for the junctions from `first` to `end`, since other jobs are writing the rest. */
static inline void prefetch_for_grant(const traffic *all, const workspace *work, uint32_t i,
                                      uint32_t first, uint32_t end)
{
    const request *requests = work->requests;
    if (i + 6 < work->request_count && requests[i + 6].junction - first < end - first) {
        prefetch_vehicle(all, requests[i + 6].slot, MIN(all->stride + 60, 320));
        prefetch_motion(all, requests[i + 6].slot);
        __builtin_prefetch(&all->roads->junctions.items[requests[i + 6].junction]);
        __builtin_prefetch(&all->grant_counts[requests[i + 6].junction]);
    }
    if (i + 4 < work->request_count && requests[i + 4].junction - first < end - first) {
        const junction *place = &all->roads->junctions.items[requests[i + 4].junction];
        const vehicle *own = vehicle_at(all, requests[i + 4].slot);
        __builtin_prefetch(&all->grants[place->first_grant]);
        for (uint32_t k = 0; k < MIN(place->queue_count, 4); k++)
            __builtin_prefetch(&all->queues[place->first_queue + k].asker);
        __builtin_prefetch(leg_track(all, own, own->planned - 1));
        __builtin_prefetch(leg_track(all, own, own->planned));
        if (own->signal_road != NONE)
            __builtin_prefetch(&all->roads->roads.items[own->signal_road].signal);
    }
    if (i + 2 < work->request_count && requests[i + 2].junction - first < end - first) {
        uint32_t index = requests[i + 2].junction;
        const junction *place = &all->roads->junctions.items[index];
        const vehicle *own = vehicle_at(all, requests[i + 2].slot);
        const track *last = leg_track(all, own, own->planned);
        if (last->flags & TRACK_QUEUE)
            __builtin_prefetch(&all->queues[last->place]);
        for (uint32_t k = 0; k < all->grant_counts[index]; k++)
            prefetch_vehicle(all, all->grants[place->first_grant + k].slot, 1);
        for (uint32_t k = 0; k < MIN(place->queue_count, 4); k++)
            if (all->queues[place->first_queue + k].asker != NONE)
                prefetch_vehicle(all, all->queues[place->first_queue + k].asker, 65);
    }
}

#endif
