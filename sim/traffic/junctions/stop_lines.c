/* Whether a light lets a vehicle go. A grant is never taken back, so this is a forecast. */
#include "traffic/junctions/junctions.h"
#include "traffic/motion/motion.h"

/* Metres before a line that a vehicle may have to take at a crawl. */
#define SLOW_APPROACH 25

/* Where its nose is over the stop line, which lies at the nose of a car at the end of the queue. */
static odometer over_stop_line(const traffic *all, const vehicle *driver)
{
    return driver->queue_start +
           (uint32_t)(queue_track(all, driver->queue)->length + FIXED_METRE / 2 +
                      to_fixed(all->roads->fleet.bodies[0].half_length) -
                      all->specs[driver->type].half_length);
}

/* The least that it is likely to be: it slows for its turn, and so may anyone ahead of it. */
static float speed_at_line(const traffic *all, const vehicle *driver, uint32_t yield_count)
{
    float speed = yield_count > 0 ? POLICY.turning_speed : INFINITY;
    for (uint32_t number = driver->granted + 1; after(number, driver->planned) < 0; number++) {
        const track *on = leg_track(all, driver, number);
        if (!(on->flags & TRACK_TURN))
            continue;
        const speed_step *step = &all->roads->steps[on->first_piece];
        do
            speed = MIN(speed, step->speed);
        while (step++->to < on->length);
    }
    return speed;
}

/*
 * One that long vehicles' sweeps keep far back from its line may find no green long enough. Rather
 * than stand for ever, it then takes any that has a few seconds left.
 */
static float hoped_for(const traffic *all, const vehicle *driver, float forecast)
{
    bool is_starving = driver->approach.is_asking && driver->recess > SLOW_APPROACH * FIXED_METRE &&
                       seconds_since(all, driver->since) > POLICY.starving_at_light;
    return is_starving ? MIN(forecast, POLICY.long_hold_up) : forecast;
}

/*
 * Whether it is over the line by red, in spite of its turn and of those whom it would yield to.
 * They may yet be held up themselves, so late in the green none of them may hold it before the
 * line.
 */
bool is_released_in_time(traffic *all, uint32_t slot, uint32_t yield_count)
{
    const vehicle *driver = vehicle_at(all, slot);
    signal_group light = driver_signal(all, driver);
    if (colour_for(all, light) == WPT_RED)
        return true;
    odometer line = over_stop_line(all, driver);
    float distance = metres_between(line, all->motion.position[slot]);
    float last_speed = speed_at_line(all, driver, yield_count);
    float slowing = 2 * distance / (all->motion.speed[slot] + last_speed);
    /* From far back it first gathers speed. */
    float speeding_up =
        seconds_to(all, slot, line) + SLOW_APPROACH / MIN(last_speed, POLICY.turning_speed);
    /* The longer a step, the earlier it slows down. */
    float spare = seconds_to_red(all, light) - hoped_for(all, driver, MIN(slowing, speeding_up)) -
                  all->population.world->step;
    if (spare < (yield_count > 0 ? POLICY.hold_up : 0))
        return refuse(all, slot, REFUSAL_SIGNAL, NONE, 0.5F);
    for (const yield *held = yields_of(driver); spare < POLICY.long_hold_up && yield_count-- > 0;
         held++)
        if (after(yield_wall(all, slot, held), line) < 0)
            return refuse(all, slot, REFUSAL_CONFLICT, yield_slot(held), 0.1F);
    return true;
}

bool light_allows(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    signal_group light = driver_signal(all, driver);
    odometer line = over_stop_line(all, driver);
    wpt_colour colour = colour_for(all, light);
    if (colour == WPT_GREEN || (colour == WPT_AMBER && all->motion.speed[slot] > 1)) {
        float needed = 1.3F * hoped_for(all, driver, seconds_to(all, slot, line)) +
                       (colour == WPT_AMBER ? 1 : 0.05F);
        bool is_held_up = false;
        for (uint32_t i = 0; i < driver->yield_count; i++)
            is_held_up |= after(yield_wall(all, slot, &yields_of(driver)[i]), line) < FIXED_METRE;
        return needed + (is_held_up ? 2.F : 0.F) < seconds_to_red(all, light) ||
               refuse(all, slot, REFUSAL_SIGNAL, NONE, 0.5F);
    }
    if (driver->special.has_siren || driver->special.makes_way)
        return (colour == WPT_RED && all->motion.speed[slot] < POLICY.red_light_speed &&
                after(line_of(all, driver), all->motion.position[slot]) < 8 * FIXED_METRE) ||
               refuse(all, slot, REFUSAL_SIGNAL, NONE, 0.1F);
    if (driver->passage.is_near_side && all->roads->signals.items[light.signal].turn_on_red)
        return (all->motion.speed[slot] == 0 &&
                after(line_of(all, driver), all->motion.position[slot]) < FIXED_METRE) ||
               refuse(all, slot, REFUSAL_SIGNAL, NONE, 0.3F);
    call_phases(all, light.signal, light.phases);
    /* It dozes until the light can be green, and takes its own moment to notice. */
    return refuse(all, slot, REFUSAL_SIGNAL, NONE,
                  0.1F * (float)(slot % 8) - seconds_since(all, next_green(all, light)));
}
