/* Putting back a parked or passing vehicle, and what the game had told a driver. */
#include "traffic/encounters/encounters.h"
#include "traffic/records/reinstate.h"
#include "traffic/traffic.h"

#define FARTHEST_ASIDE 100 /* metres */

/* In the queue's own track. Its track is NONE if the type cannot wait there. */
static lane_spot match_kerb(const traffic *all, const agent_record *record, lane_mark mark)
{
    lane_spot spot = match_mark(all, record, mark, QUEUES_ONLY);
    if (spot.track == NONE)
        return spot;
    const track *on = &all->roads->tracks.items[spot.track];
    if (!queue_suits(all, on->place, record->type))
        return (lane_spot){.track = NONE};
    return (lane_spot){all->roads->queues.items[on->place].track,
                       spot.along + start_in_queue(all, on), spot.distance};
}

bool stay_parked(traffic *all, uint32_t slot, const agent_record *record)
{
    lane_spot spot = match_kerb(all, record, record->vehicle.course);
    if (spot.track == NONE || spot.distance > DISPLACEMENT)
        return false;
    const track *on = &all->roads->tracks.items[spot.track];
    trip *journey = &all->trips[slot];
    vehicle_at(all, slot)->region = all->specs[record->type].territory->region[on->owner];
    take_off_road(all, slot, ACTIVITY_PARKED);
    show_on_track(all, slot, on, spot.along);
    journey->door_queue = on->place;
    journey->parked_along = spot.along;
    journey->shift = journey->shift_to =
        CLAMP(record->vehicle.shift, -FARTHEST_ASIDE, FARTHEST_ASIDE);
    journey->shift_end = journey->shift_start + 1;
    journey->waits_for_ever = record->time_left < 0;
    journey->resume = moment_after(all, MAX(record->time_left, 0));
    watch(all, slot);
    return true;
}

void resume_sidestep(traffic *all, uint32_t slot, const agent_record *record)
{
    const vehicle *driver = vehicle_at(all, slot);
    const vehicle_record *way = &record->vehicle;
    if (driver->activity != ACTIVITY_DRIVING || driver->queue == NONE || !(way->shift_length > 0) ||
        way->shift_length > 5000 || fabsf(way->shift_driven) > 5000 ||
        MAX(fabsf(way->shift), fabsf(way->shift_to)) > FARTHEST_ASIDE)
        return;
    const track *on = leg_track(all, driver, driver->current);
    odometer position = all->motion.position[slot];
    odometer start = position - (uint32_t)to_fixed(way->shift_driven);
    vector course = {record->position.x + way->course.x, record->position.y + way->course.y};
    bool crosses_lanes =
        way->sidestep == RECORDED_LANE_CHANGE &&
        (way->shift_to != 0 ||
         (on->flags & TRACK_BESIDE && way->shift * (float)all->roads->kerb_side < 0) ||
         on->lane > 0);
    if (crosses_lanes || way->sidestep > RECORDED_PULLING_OVER ||
        (driver->current != driver->granted &&
         (way->shift_to != 0 || way->sidestep == RECORDED_PULLING_OVER)) ||
        vector_distance(track_pose(all->roads, on, distance_on_leg(all, slot)).at, course) >
            DISPLACEMENT ||
        after(start + fixed_ahead(way->shift_length), leg_end(all, driver, driver->current)) >
            ROUNDING ||
        (way->sidestep == RECORDED_PASS &&
         !resume_pass(all, slot, way->shift + way->shift_to, way->pass_left)))
        return;
    const activity doings[] = {ACTIVITY_CHANGING_LANE, ACTIVITY_PASSING, ACTIVITY_PULLING_OVER};
    begin_sidestep(all, slot, doings[way->sidestep], way->shift, way->shift_to, start,
                   way->shift_length);
}

void resume_errand(traffic *all, uint32_t slot, const agent_record *record)
{
    const errand_record *saved = &record->vehicle.errand;
    if (saved->is_held)
        traffic_set_held(&all->population, slot, true);
    if (saved->has_siren)
        traffic_set_siren(&all->population, slot, true);
    if (saved->kind == ERRAND_CHASE || saved->kind == ERRAND_FLEE)
        traffic_set_quarry(&all->population, slot, saved->body, saved->kind == ERRAND_FLEE);
    lane_spot spot = saved->kind == ERRAND_PULL_OVER ? match_kerb(all, record, saved->kerb)
                                                     : (lane_spot){.track = NONE};
    if (spot.track == NONE)
        return;
    const track *on = &all->roads->tracks.items[spot.track];
    /* A bus that was about to leave one bay has its next already, and still waits out the first. */
    moment resume = all->trips[slot].resume;
    give_errand(all, slot,
                (errand){.kind = ERRAND_PULL_OVER,
                         .road = on->owner,
                         .queue = on->place,
                         .along = spot.along,
                         .aside = CLAMP(saved->aside, -FARTHEST_ASIDE, FARTHEST_ASIDE),
                         .seconds = saved->seconds < 0 ? INFINITY : saved->seconds,
                         .waypoint = saved->waypoint,
                         .is_bay = saved->is_bay != 0,
                         .missed = all->motion.position[slot] - FAR_AHEAD});
    all->trips[slot].resume = resume;
    all->trips[slot].errand.is_pulling_in =
        vehicle_at(all, slot)->activity == ACTIVITY_PULLING_OVER && !saved->is_held &&
        all->trips[slot].shift_to == all->trips[slot].errand.aside &&
        vehicle_at(all, slot)->queue == on->place;
}
