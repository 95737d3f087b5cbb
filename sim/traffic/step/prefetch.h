/*
 * Few vehicles need attention in any one step, so nearly all that they touch is out of the cache.
 * These ask for it a few vehicles ahead, one level of pointers at a time.
 */
#ifndef SIM_TRAFFIC_STEP_PREFETCH_H
#define SIM_TRAFFIC_STEP_PREFETCH_H

#include "base/prefetch.h"
#include "traffic/state/state.h"

PREFETCHER void prefetch_vehicle(const traffic *all, uint32_t slot, size_t bytes)
{
    for (size_t at = 0; at < bytes; at += CACHE_LINE)
        PREFETCH((const char *)vehicle_at(all, slot) + at);
}

PREFETCHER void prefetch_motion(const traffic *all, uint32_t slot)
{
    if (all->population.slot_count > CACHED_VEHICLES)
        for (size_t i = 0; i < ATTENDED_FIELDS; i++)
            PREFETCH((const uint32_t *)motion_field(&all->motion, i) + slot);
}

/* The vehicle and its first yields; and all its legs, where those are few. */
PREFETCHER void prefetch_driver(const traffic *all, uint32_t slot)
{
    prefetch_vehicle(all, slot, all->leg_mask == 3 ? all->stride + 60 : 3 * CACHE_LINE);
    prefetch_motion(all, slot);
}

PREFETCHER void prefetch_legs(const traffic *all, const vehicle *driver)
{
    PREFETCH(leg_at(all, driver, driver->current));
    PREFETCH(leg_at(all, driver, driver->planned + 2));
}

/* The legs that it is coming to, as far as they are likely to be read. */
PREFETCHER uint32_t legs_in_view(const vehicle *driver)
{
    return MIN(driver->planned - driver->current, 5) + 1;
}

PREFETCHER void prefetch_pieces(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    if (after(all->motion.position[slot], driver->stretch.end) < 0)
        return;
    PREFETCH(&all->roads->steps[all->render[slot].piece]);
    for (uint32_t k = 1; k < legs_in_view(driver); k++)
        PREFETCH(&all->roads->steps[leg_track(all, driver, driver->current + k)->first_piece]);
    const piece_view *next =
        &all->roads->views[leg_track(all, driver, driver->current + 1)->first_piece];
    PREFETCH(next);
    PREFETCH(&next->length);
    PREFETCH(&all->roads->bundles[leg_track(all, driver, driver->current + 1)->bundle]);
}

PREFETCHER void prefetch_surroundings(const traffic *all, const vehicle *driver)
{
    for (uint32_t k = 0; k < legs_in_view(driver); k++) {
        PREFETCH(leg_track(all, driver, driver->current + k));
        PREFETCH(&leg_track(all, driver, driver->current + k)->flags);
    }
    if (driver->destination != NONE)
        PREFETCH(&all->roads->point_bundle[driver->destination]);
    if (driver->queue != NONE) {
        PREFETCH(&all->queues[driver->queue]);
        PREFETCH(&all->queues[driver->queue].delay_high);
        PREFETCH(&all->roads->queues.items[driver->queue].next_on_ring);
    }
    for (uint32_t k = 0; k < driver->yield_count; k++) {
        uint32_t other = yield_slot(&yields_of(driver)[k]);
        if (all->population.slot_count > CACHED_VEHICLES) {
            PREFETCH(&all->motion.position[other]);
            PREFETCH(&all->motion.stop[other]);
            PREFETCH(&all->motion.speed[other]);
            PREFETCH(&all->motion.stopping[other]);
            PREFETCH(&all->render[other].type);
        }
        PREFETCH(vehicle_at(all, other));
    }
}

/* What asking for a passage reads. */
PREFETCHER void prefetch_passage_end(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    const track *last = leg_track(all, driver, driver->planned);
    if (driver->destination != NONE)
        PREFETCH(&all->trips[slot].set_out);
    if (last->flags & TRACK_QUEUE) {
        PREFETCH(&all->queues[last->place].freed);
        PREFETCH(&all->roads->queues.items[last->place]);
    }
}

/* What planning a passage reads, `depth` pointers from the road that it is on. */
PREFETCHER void prefetch_ways_on(const traffic *all, uint32_t slot, uint32_t depth)
{
    const roads *baked = all->roads;
    const vehicle *driver = vehicle_at(all, slot);
    if (driver->queue == NONE)
        return;
    if (driver->planned != driver->granted) {
        if (depth == 1)
            prefetch_passage_end(all, slot);
        return;
    }
    if (driver->planned != driver->current)
        return;
    const road *from = &baked->roads.items[leg_track(all, driver, driver->current)->owner];
    if (depth == 0) {
        PREFETCH(from);
        PREFETCH(&from->signal);
        if (driver->destination != NONE) {
            PREFETCH(&all->trips[slot].set_out);
            PREFETCH(&all->trips[slot].route);
            PREFETCH(&all->trips[slot].route.exits[40]);
        }
        return;
    }
    for (uint32_t k = 0; k < MIN(from->movement_count, 3); k++) {
        const movement *move = &baked->movements.items[from->first_movement + k];
        if (depth == 1) {
            PREFETCH(move);
            if (all->specs[driver->type].territory->serving)
                PREFETCH(&all->specs[driver->type].territory->serving[from->first_movement]);
        } else if (depth == 2) {
            PREFETCH(&baked->roads.items[move->to].appeal);
            PREFETCH(&all->specs[driver->type].territory->region[move->to]);
            PREFETCH(&baked->tracks.items[move->first_turn].next);
        } else {
            PREFETCH(&baked->tracks.items[baked->tracks.items[move->first_turn].next].next);
        }
    }
}

/* How many entries of its list a phase stays behind the first prefetch. */
enum {
    ATTENTION_LEAD = 11,
    GRANT_LEAD = 6,
};

PREFETCHER void prefetch_next_piece(const traffic *all, const uint32_t *slots, uint32_t count,
                                    uint32_t next)
{
    if (next + 2 * ATTENTION_LEAD < count)
        PREFETCH(&all->render[slots[next + 2 * ATTENTION_LEAD]]);
    if (next + ATTENTION_LEAD >= count)
        return;
    uint32_t slot = slots[next + ATTENTION_LEAD];
    if (after(all->motion.position[slot], all->motion.alert[slot]) >= 0) {
        const piece_view *view = &all->roads->views[all->render[slot].piece];
        PREFETCH(&view[1]);
        PREFETCH(&view[1].length);
        PREFETCH(&view_under(all, slot)->heading);
    }
}

/* Entry `next` is new. Before the list's start the indices wrap, and so count as beyond its end. */
PREFETCHER void prefetch_for_attention(const traffic *all, const uint32_t *slots, uint32_t count,
                                       uint32_t next)
{
    if (next < count)
        prefetch_driver(all, slots[next]);
    if (next - 4 < count)
        prefetch_surroundings(all, vehicle_at(all, slots[next - 4]));
    /* The roads of a grid are all alike, and few enough to stay in the cache. */
    bool is_large =
        all->population.slot_count > CACHED_VEHICLES || all->roads->pieces.count > CACHED_PIECES;
    if (is_large && next - 2 < count)
        prefetch_legs(all, vehicle_at(all, slots[next - 2]));
    if (is_large && next - 6 < count)
        prefetch_pieces(all, slots[next - 6]);
    for (uint32_t depth = 0; depth < (is_large ? 4 : 1); depth++)
        if (next - 6 - depth < count)
            prefetch_ways_on(all, slots[next - 6 - depth], depth);
}

PREFETCHER void prefetch_grant_in_town(const traffic *all, request asked, const track *last)
{
    const roads *baked = all->roads;
    const vehicle *driver = vehicle_at(all, asked.slot);
    if (asked.is_early)
        return;
    if (last->flags & TRACK_BESIDE)
        PREFETCH(&all->ghosts[(size_t)last->place * GHOSTS]);
    PREFETCH(&baked->steps[all->render[asked.slot].piece]);
    for (uint32_t k = 1; k < legs_in_view(driver); k++) {
        const track *on = leg_track(all, driver, driver->current + k);
        PREFETCH(&baked->steps[on->first_piece]);
        if (all->grant_counts[asked.junction] > 0) {
            PREFETCH(&baked->conflicts.items[on->first_conflict + on->conflict_count / 4]);
            PREFETCH(&baked->conflicts.items[on->first_conflict + 3 * on->conflict_count / 4]);
        }
    }
}

PREFETCHER void prefetch_grant_in_fleet(const traffic *all, request asked)
{
    const motion *moves = &all->motion;
    const vehicle *driver = vehicle_at(all, asked.slot);
    if (driver->signal_road != NONE) {
        uint32_t index = all->roads->roads.items[driver->signal_road].signal;
        PREFETCH(&all->signals[index]);
        PREFETCH(&all->roads->signals.items[index].amber);
    }
    const grant *held = &all->grants[all->roads->junctions.items[asked.junction].first_grant];
    for (const grant *end = held + all->grant_counts[asked.junction]; held < end; held++) {
        PREFETCH(&moves->position[held->slot]);
        PREFETCH(&moves->speed[held->slot]);
        PREFETCH(&moves->acceleration[held->slot]);
        PREFETCH(&moves->cap[held->slot]);
    }
}

PREFETCHER void prefetch_for_grant(const traffic *all, const request *requests, uint32_t count,
                                   uint32_t next)
{
    if (next < count) {
        prefetch_driver(all, requests[next].slot);
        PREFETCH(&all->roads->junctions.items[requests[next].junction]);
        PREFETCH(&all->grant_counts[requests[next].junction]);
    }
    if (next - 2 < count) {
        const junction *place = &all->roads->junctions.items[requests[next - 2].junction];
        const vehicle *driver = vehicle_at(all, requests[next - 2].slot);
        PREFETCH(&all->grants[place->first_grant]);
        for (uint32_t k = 0; k < MIN(place->queue_count, 4); k++)
            PREFETCH(&all->queues[place->first_queue + k].asker);
        if (all->population.slot_count > CACHED_VEHICLES) {
            PREFETCH(&all->roads->queues.items[driver->queue]);
            PREFETCH(leg_track(all, driver, driver->granted));
        }
        PREFETCH(leg_track(all, driver, driver->planned - 1));
        PREFETCH(leg_track(all, driver, driver->planned));
        if (driver->signal_road != NONE)
            PREFETCH(&all->roads->roads.items[driver->signal_road].signal);
    }
    if (next - 4 < count) {
        uint32_t index = requests[next - 4].junction;
        const junction *place = &all->roads->junctions.items[index];
        const vehicle *driver = vehicle_at(all, requests[next - 4].slot);
        const track *last = leg_track(all, driver, driver->planned);
        if (last->flags & TRACK_QUEUE) {
            PREFETCH(&all->queues[last->place]);
            PREFETCH(&all->queues[last->place].freed);
            PREFETCH(&all->holds[last->place].kept_until);
            PREFETCH(&all->roads->queues.items[last->place]);
            PREFETCH(&all->roads->queues.items[last->place].next_on_ring);
        }
        if (all->population.slot_count > CACHED_VEHICLES)
            prefetch_grant_in_fleet(all, requests[next - 4]);
        if (all->roads->pieces.count > CACHED_PIECES)
            prefetch_grant_in_town(all, requests[next - 4], last);
        for (uint32_t number = driver->granted + 1;
             all->grant_counts[index] > 0 && after(number, driver->planned) < 0; number++) {
            const track *on = leg_track(all, driver, number);
            PREFETCH(&all->roads->conflicts.items[on->first_conflict + on->conflict_count / 2]);
        }
        for (uint32_t k = 0; k < all->grant_counts[index]; k++) {
            grant held = all->grants[place->first_grant + k];
            PREFETCH(&vehicle_at(all, held.slot)->current);
            PREFETCH(leg_at(all, vehicle_at(all, held.slot), held.end - 1));
        }
        for (uint32_t k = 0; k < MIN(place->queue_count, 4); k++)
            if (all->queues[place->first_queue + k].asker != NONE)
                prefetch_vehicle(all, all->queues[place->first_queue + k].asker, 65);
    }
}

#endif
