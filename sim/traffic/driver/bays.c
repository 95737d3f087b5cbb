/* Calling at a stop in a bay: an errand to pull over, which a driver sets itself. */
#include "traffic/driver/driver.h"
#include "traffic/routes/routes.h"

/* By this much a vehicle may stand off the middle of a bay. Farther off, it halts in its lane. */
#define BAY_SLACK (2 * FIXED_METRE)

/* A bay that is nearer than this is the one that it is leaving. */
#define LEAVING_DISTANCE (5 * FIXED_METRE)

/* Where along its queue a type halts for a bay, and how far aside. False if it has no room at all.
 */
static bool fit_call(const traffic *all, uint32_t type, const bay *at, errand *task)
{
    fixed first;
    fixed last;
    bool fits = parking_range(all, type, task->queue, at->aside, &first, &last) &&
                first <= at->along + BAY_SLACK && at->along - BAY_SLACK <= last;
    if (!fits && !parking_range(all, type, task->queue, 0, &first, &last))
        return false;
    task->aside = fits ? at->aside : 0;
    task->along = CLAMP(at->along, first, last);
    task->run_in = to_fixed(parking_length(all, type, task->aside) / 2);
    return true;
}

/* In the terms of the queue that it has a place in, which may be in another lane. */
static fixed in_own_queue(const traffic *all, const vehicle *driver, const errand *task)
{
    return queue_track(all, task->queue)->start + task->along -
           queue_track(all, driver->queue)->start;
}

static void halt_in_own_lane(const traffic *all, const vehicle *driver, errand *task)
{
    task->along = MAX(in_own_queue(all, driver, task), 0);
    task->queue = driver->queue;
    task->aside = 0;
}

bool find_bay_call(const traffic *all, uint32_t slot, errand *task)
{
    const roads *baked = all->roads;
    const vehicle *driver = vehicle_at(all, slot);
    if (driver->queue == NONE || driver->activity > ACTIVITY_CHANGING_LANE)
        return false;
    uint32_t road_index = queue_track(all, driver->queue)->owner;
    fixed here = after(all->motion.position[slot], driver->queue_start);
    const bay *at = NULL;
    for (size_t count = road_bays(baked, road_index, &at); count-- > 0; at++) {
        if (!halts_after(all, driver, at->link) || errand_of(all, slot))
            continue;
        const graph_point *stop = &baked->graph->points[baked->graph->links[at->link].to];
        *task = (errand){.kind = ERRAND_PULL_OVER,
                         .road = road_index,
                         .queue = baked->tracks.items[at->track].place,
                         .seconds = stop->stop_wait,
                         .waypoint = stop->id,
                         .missed = all->motion.position[slot] - FAR_AHEAD,
                         .is_bay = true};
        if (fit_call(all, driver->type, at, task) &&
            in_own_queue(all, driver, task) >
                MAX(here + LEAVING_DISTANCE, nearest_spot(all, slot, 0)))
            return true;
    }
    return false;
}

void review_bay_call(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    errand *task = &all->trips[slot].errand;
    if (task->is_pulling_in && driver->activity == ACTIVITY_PULLING_OVER)
        return;
    /* A bus does not drive round again for a stop that it could not get to. */
    if (driver->queue == NONE || queue_track(all, driver->queue)->owner != task->road ||
        task->missed == driver->queue_start ||
        after(all->motion.position[slot], driver->queue_start) >
            in_own_queue(all, driver, task) + LEAVING_DISTANCE)
        give_errand(all, slot, (errand){.kind = ERRAND_NONE});
    /* The bay is taken, or it has come too fast. */
    else if (driver->current == driver->granted && task->aside != 0 &&
             nearest_spot(all, slot, task->aside) > in_own_queue(all, driver, task) + BAY_SLACK)
        task->aside = 0;
    /* It has not got across to the kerb lane. */
    else if (driver->current == driver->granted && queue_track(all, driver->queue)->lane != 0 &&
             nearest_spot(all, slot, 0) > in_own_queue(all, driver, task) - LEAVING_DISTANCE)
        halt_in_own_lane(all, driver, task);
}
