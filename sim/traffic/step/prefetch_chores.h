/* What do_chore() will read. Only a look at the next lanes is common enough to count. */
#ifndef SIM_TRAFFIC_STEP_PREFETCH_CHORES_H
#define SIM_TRAFFIC_STEP_PREFETCH_CHORES_H

#include "traffic/step/prefetch.h"

/* Lists a vehicle's lane and those on either side. Returns their count. */
PREFETCHER uint32_t list_lanes_beside(const traffic *all, uint32_t slot, uint32_t *lanes)
{
    const roads *baked = all->roads;
    const vehicle *driver = vehicle_at(all, slot);
    const track *on = leg_track(all, driver, driver->current);
    const road *street = &baked->roads.items[track_road(baked, on)];
    uint32_t count = 0;
    for (int lane = on->lane - 1; lane <= on->lane + 1; lane++) {
        lanes[count] = street->first_lane + (uint32_t)lane;
        count += (uint32_t)lane < street->lane_count;
    }
    PREFETCH(&baked->lane_tracks[street->first_lane]);
    PREFETCH(&baked->paths.items[on->path - (on->path > 0)]);
    PREFETCH(&baked->paths.items[on->path + 1]);
    PREFETCH(&baked->steps[all->render[slot].piece]);
    return count;
}

PREFETCHER void prefetch_for_chores(const traffic *all, const chore *chores, uint32_t count)
{
    const roads *baked = all->roads;
    index_list looking;
    looking.count = 0;
    for (uint32_t i = 0; i < count; i++)
        list_if(&looking, chores[i].slot,
                chores[i].tasks & (CHORE_MOVE_IN | CHORE_MOVE_OUT | CHORE_LOOK_ACROSS));
    /* Lanes, then their first tracks, then the queues of those. */
    uint32_t beside[3 * PREFETCH_GROUP], *end = beside;
    for (uint32_t i = 0; i < looking.count; i++)
        end += list_lanes_beside(all, looking.items[i], end);
    for (uint32_t *index = beside; index < end; index++) {
        *index = baked->lane_tracks[*index];
        PREFETCH_WHOLE(&baked->tracks.items[*index]);
    }
    for (uint32_t *index = beside; index < end; index++) {
        const track *on = &baked->tracks.items[*index];
        *index = queue_or_first(on);
        PREFETCH(&baked->steps[on->first_piece]);
        PREFETCH_WHOLE(&all->queues[*index]);
        PREFETCH(&baked->queues.items[*index]);
        PREFETCH(&all->holds[*index].lent_until);
        PREFETCH(&all->ghosts[(size_t)*index * GHOSTS]);
    }
    for (const uint32_t *index = beside; index < end; index++)
        prefetch_vehicle(all, or_first(all->queues[*index].last), 3 * CACHE_LINE);
}

#endif
