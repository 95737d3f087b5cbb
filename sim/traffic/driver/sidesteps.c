/* What all moves sideways share: their length, their start, and the indicator before them. */
#include "traffic/driver/driver.h"
#include "traffic/motion/obstacles.h"

#define WIDEST_USUAL_LANE 4.5F /* metres */

float sidestep_length(const traffic *all, uint32_t slot, float speed, float aside, int choice)
{
    static const float lengths[SIDESTEP_CHOICES] = {3.1F, 2.4F, 1.9F, 1.45F};
    float length = (float)to_metres(2 * all->specs[vehicle_at(all, slot)->type].half_length);
    /* Across more than a usual lane it goes farther, rather than at a steeper angle. */
    length *= MAX(fabsf(aside) / WIDEST_USUAL_LANE, 1);
    return MIN(
        MAX(speed * sidestep_seconds(aside) * (1 - 0.1F * (float)choice), lengths[choice] * length),
        500);
}

void begin_sidestep(traffic *all, uint32_t slot, activity doing, float from, float to,
                    odometer start, float length)
{
    trip *journey = &all->trips[slot];
    set_activity(all, slot, doing);
    journey->shift = from;
    journey->shift_to = to;
    journey->shift_start = start;
    journey->shift_end = start + MAX(fixed_ahead(length), 1);
    journey->indicator.until = all->now;
    if (doing != ACTIVITY_CHANGING_LANE)
        watch(all, slot);
    show_indicators(all, slot);
}

bool has_indicated(traffic *all, uint32_t slot, float left)
{
    indicator *lamp = &all->trips[slot].indicator;
    if (!lasts(all, lamp->until) || lamp->cue != indicator_towards(left))
        *lamp = (indicator){indicator_towards(left), all->now, 0};
    lamp->until = moment_after(all, POLICY.indicator_life);
    vehicle_at(all, slot)->special.is_indicating = true;
    set_cues(all, slot, INDICATORS, lamp->cue);
    float to_go = POLICY.indicator_lead - seconds_since(all, lamp->since);
    wake_by(all, slot, to_go > 0 ? to_go : POLICY.indicator_life);
    return to_go < all->population.world->step / 2;
}

static uint32_t indicator_for_turn(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    for (uint32_t number = driver->current; number != driver->planned; number++) {
        uint8_t flags = leg_track(all, driver, number)->flags;
        if (flags & (TRACK_TO_LEFT | TRACK_TO_RIGHT))
            return metres_between(leg_at(all, driver, number)->start, all->motion.position[slot]) <
                           POLICY.indicating * all->motion.cap[slot]
                       ? indicator_towards(flags & TRACK_TO_LEFT ? 1 : -1)
                       : 0;
    }
    return 0;
}

void show_indicators(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    const trip *journey = &all->trips[slot];
    uint32_t cue = 0;
    if (driver->special.is_indicating)
        driver->special.is_indicating = lasts(all, journey->indicator.until);
    if (driver->special.has_crashed || driver->special.is_held)
        cue = INDICATORS;
    else if (driver->special.is_indicating)
        cue = journey->indicator.cue;
    else if (driver->activity == ACTIVITY_PULLING_OVER || driver->activity == ACTIVITY_PARKED)
        cue = indicator_towards((float)all->roads->kerb_side);
    else if (is_sidestepping(driver))
        cue = indicator_towards(journey->shift_to - journey->shift);
    else if (is_on_road(driver))
        cue = indicator_for_turn(all, slot);
    set_cues(all, slot, INDICATORS, cue);
}

/* Where it would stand, if those between it and a standing obstacle queued up behind that. */
static int64_t reach_before(const traffic *all, uint32_t type, member ahead, const blockage *met)
{
    int64_t column = 0;
    if (ahead.slot == NONE || member_along(all, ahead) >= met->middle)
        return INT64_MAX;
    for (member at = ahead; at.slot != NONE && member_along(all, at) < met->middle;
         at = member_ahead(all, at)) {
        column += spacing(all, type, vehicle_at(all, at.slot)->type);
        type = vehicle_at(all, at.slot)->type;
    }
    return met->from - stand_off(all, type) - column;
}

fixed sure_reach(const traffic *all, uint32_t type, uint32_t queue_index, member ahead)
{
    int64_t reach = waiting_line(all, queue_index, type);
    int64_t column = 0;
    for (const blockage *met = first_blockage_on(all, all->roads->queues.items[queue_index].track);
         met; met = blockage_after(all, met))
        if (met->kind == BLOCKAGE_SOLID && met->speed < POLICY.slow_body)
            reach = MIN(reach, reach_before(all, type, ahead, met));
    for (member at = ahead; at.slot != NONE && member_has_place(all, queue_index, at);
         at = member_ahead(all, at)) {
        uint32_t next = vehicle_at(all, at.slot)->type;
        column += spacing(all, type, next) + stopping_short(all, all->specs[type].braking);
        fixed halt = vehicle_at(all, at.slot)->activity == ACTIVITY_PULLING_OVER
                         ? after(all->trips[at.slot].shift_end, at.start)
                         : waiting_line(all, queue_index, next);
        if (vehicle_at(all, at.slot)->approach.holds_out)
            halt = MIN(halt, after(all->trips[at.slot].holdout.wall, at.start));
        reach = MIN(reach, halt - column);
        type = next;
    }
    return (fixed)MAX(reach, -FAR_AHEAD);
}

fixed room_ahead(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    member self = {slot, driver->queue_start, 0};
    member ahead = member_ahead(all, self);
    fixed reach = sure_reach(all, driver->type, driver->queue, ahead);
    if (ahead.slot != NONE && all->motion.speed[ahead.slot] < POLICY.slow_body)
        reach = MIN(reach, member_along(all, ahead) -
                               spacing(all, driver->type, vehicle_at(all, ahead.slot)->type));
    return reach - member_along(all, self) - FIXED_METRE;
}
