/* What answer_request() will read. All that this reads itself belongs to the junction that is
 * asked. */
#ifndef SIM_TRAFFIC_STEP_PREFETCH_GRANTS_H
#define SIM_TRAFFIC_STEP_PREFETCH_GRANTS_H

#include "traffic/step/prefetch.h"

/* Of a junction's queues. It is enough for a crossroads. */
#define PREFETCHED_QUEUES 4U

static inline const queue_state *queue_into(const traffic *all, const junction *place, uint32_t k)
{
    return &all->queues[place->first_queue + MIN(k, place->queue_count - 1)];
}

PREFETCHER void prefetch_junction(const traffic *all, request asked)
{
    const roads *baked = all->roads;
    const junction *place = &baked->junctions.items[asked.junction];
    const vehicle *driver = vehicle_at(all, asked.slot);
    PREFETCH(&all->grants[place->first_grant]);
    for (uint32_t k = 0; k < PREFETCHED_QUEUES; k++)
        PREFETCH(&queue_into(all, place, k)->asker);
    PREFETCH(&baked->queues.items[driver->queue]);
    PREFETCH_WHOLE(leg_track(all, driver, driver->granted + 1));
    PREFETCH_WHOLE(leg_track(all, driver, driver->planned));
    PREFETCH(&baked->roads.items[or_first(driver->signal_road)].signal);
}

PREFETCHER void prefetch_passage(const traffic *all, request asked)
{
    const roads *baked = all->roads;
    const vehicle *driver = vehicle_at(all, asked.slot);
    const track *last = leg_track(all, driver, driver->planned);
    uint32_t target = queue_or_first(last);
    PREFETCH_WHOLE(&all->queues[target]);
    PREFETCH(&all->holds[target].kept_until);
    PREFETCH_WHOLE(&baked->queues.items[target]);
    PREFETCH(&all->ghosts[last->flags & TRACK_BESIDE ? (size_t)target * GHOSTS : 0]);
    PREFETCH(&baked->steps[all->render[asked.slot].piece]);
    PREFETCH(&baked->steps[leg_track(all, driver, driver->granted + 1)->first_piece]);
    PREFETCH(&baked->steps[last->first_piece]);
    if (is_large_fleet(all) && driver->signal_road != NONE) {
        uint32_t index = baked->roads.items[driver->signal_road].signal;
        PREFETCH(&all->signals[index]);
        PREFETCH(&baked->signals.items[index].amber);
    }
}

PREFETCHER void prefetch_rivals(const traffic *all, request asked)
{
    const junction *place = &all->roads->junctions.items[asked.junction];
    const grant *held = &all->grants[place->first_grant];
    for (const grant *end = held + all->grant_counts[asked.junction]; held < end; held++) {
        PREFETCH(&vehicle_at(all, held->slot)->current);
        if (is_large_fleet(all)) {
            PREFETCH(&all->motion.position[held->slot]);
            PREFETCH(&all->motion.speed[held->slot]);
            PREFETCH(&all->motion.acceleration[held->slot]);
            PREFETCH(&all->motion.cap[held->slot]);
        }
    }
    for (uint32_t k = 0; k < PREFETCHED_QUEUES; k++)
        prefetch_vehicle(all, or_first(queue_into(all, place, k)->asker), 2 * CACHE_LINE);
}

PREFETCHER void prefetch_conflicts(const traffic *all, request asked)
{
    const roads *baked = all->roads;
    const vehicle *driver = vehicle_at(all, asked.slot);
    const grant *held = &all->grants[baked->junctions.items[asked.junction].first_grant];
    bool is_busy = false;
    for (const grant *end = held + all->grant_counts[asked.junction]; held < end; held++) {
        bool is_live = grant_is_live(all, *held);
        is_busy |= is_live;
        PREFETCH(leg_at(all, vehicle_at(all, is_live ? held->slot : 0), held->end - 1));
    }
    for (uint32_t number = driver->granted + 1; is_busy && after(number, driver->planned) < 0;
         number++) {
        const track *on = leg_track(all, driver, number);
        /* Where a binary search looks first. */
        for (uint32_t quarter = 1; quarter < 4; quarter++)
            PREFETCH(
                &baked->conflicts.items[on->first_conflict + quarter * on->conflict_count / 4]);
    }
}

PREFETCHER void prefetch_queue_joined(const traffic *all, request asked)
{
    const vehicle *driver = vehicle_at(all, asked.slot);
    const track *last = leg_track(all, driver, driver->planned);
    if (last->flags & TRACK_QUEUE) {
        PREFETCH(vehicle_at(all, or_first(all->queues[last->place].last)));
        PREFETCH(&all->notice_until[or_first(all->roads->queues.items[last->place].junction)]);
    }
}

PREFETCHER void prefetch_for_grants(const traffic *all, const request *requests, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        prefetch_driver(all, requests[i].slot);
        PREFETCH_WHOLE(&all->roads->junctions.items[requests[i].junction]);
        PREFETCH(&all->grant_counts[requests[i].junction]);
    }
    for (uint32_t i = 0; i < count; i++)
        prefetch_junction(all, requests[i]);
    for (uint32_t i = 0; i < count; i++) {
        prefetch_passage(all, requests[i]);
        prefetch_rivals(all, requests[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        prefetch_queue_joined(all, requests[i]);
        prefetch_conflicts(all, requests[i]);
    }
}

#endif
