/* On a bake that differs, a recorded speed may be too high for a bend, a line or a leader. */
#include "traffic/motion/motion.h"
#include "traffic/records/reinstate.h"

/* How much faster than is comfortable a vehicle may find itself in a bend that has tightened. */
#define BEND_ALLOWANCE 1.2F

void set_speed(traffic *all, uint32_t slot, float speed)
{
    all->motion.speed[slot] = speed;
    all->motion.stop[slot] = certain_stop(all, slot);
}

static float hardest_braking(const traffic *all, uint32_t slot)
{
    return all->specs[vehicle_at(all, slot)->type].braking * (float)EMERGENCY_BRAKING;
}

static void slow_for_bends(traffic *all, uint32_t slot)
{
    const roads *baked = all->roads;
    const vehicle *driver = vehicle_at(all, slot);
    float speed = all->motion.speed[slot];
    float hardest = hardest_braking(all, slot);
    for (uint32_t number = driver->current; after(number, driver->granted) <= 0; number++) {
        const track *on = leg_track(all, driver, number);
        const path *whole = &baked->paths.items[on->path];
        const piece *end = &baked->pieces.items[whole->first_piece + whole->piece_count];
        fixed here =
            after(all->motion.position[slot], leg_at(all, driver, number)->start) + on->start;
        for (const piece *bend = path_piece(baked, on->path, MAX(here, on->start));
             bend < end && bend->from < on->start + on->length; bend++) {
            float ahead = (float)to_metres(MAX(bend->from, on->start) - here);
            float within = bend->speed * BEND_ALLOWANCE;
            if (bend->speed < bend->limit)
                speed = MIN(speed, sqrtf(within * within + 2 * hardest * MAX(ahead, 0)));
        }
    }
    set_speed(all, slot, speed);
}

bool is_leader_from_aside(const traffic *all, uint32_t slot, const yield *held)
{
    odometer floor = yield_floor(all, slot, held);
    return held->to & YIELD_IS_LEADER && after(all->motion.position[slot], floor) > 0 &&
           after(all->motion.position[yield_slot(held)] + held->offset, floor) < 0;
}

/* A car may have followed a long vehicle into what that sweeps. Following keeps them apart. */
static bool is_in_leaders_sweep(const traffic *all, uint32_t slot, const yield *held)
{
    const vehicle *driver = vehicle_at(all, slot);
    if (held->to & YIELD_IS_LEADER ||
        !all->specs[vehicle_at(all, yield_slot(held))->type].is_long ||
        after(all->motion.position[slot], yield_wall(all, slot, held)) <= 0)
        return false;
    for (uint32_t i = 0; i < driver->yield_count; i++)
        if (yields_of(driver)[i].to & YIELD_IS_LEADER &&
            yield_slot(&yields_of(driver)[i]) == yield_slot(held))
            return !is_leader_from_aside(all, slot, &yields_of(driver)[i]);
    return false;
}

/* Takes speed away, if hard braking would not stop it where it must. */
static bool slow_down(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    odometer position = all->motion.position[slot];
    odometer wall = position + FAR_AHEAD;
    if (driver->queue != NONE)
        wall = earlier(wall, leg_end(all, driver, driver->granted));
    for (const yield *held = yields_of(driver); held < yields_of(driver) + driver->yield_count;
         held++)
        if (!is_leader_from_aside(all, slot, held) && !is_in_leaders_sweep(all, slot, held))
            wall = earlier(wall, yield_wall(all, slot, held) + ROUNDING);
    int64_t clear = MAX(after(wall, position), 0);
    float hardest = hardest_braking(all, slot);
    if (stopping_distance(all, slot, hardest) <= clear)
        return false;
    set_speed(all, slot, 0.9F * sqrtf(2 * hardest * (float)clear / FIXED_METRE));
    return true;
}

/* One that loses speed will not get as far, which those behind it may have counted on. */
void make_speeds_safe(traffic *all)
{
    for (uint32_t slot = 0; slot < all->population.slot_count; slot++) {
        drop_spent_yields(all, vehicle_at(all, slot));
        if (is_on_road(vehicle_at(all, slot)))
            slow_for_bends(all, slot);
    }
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (uint32_t slot = 0; slot < all->population.slot_count; slot++)
            has_changed |= is_on_road(vehicle_at(all, slot)) && slow_down(all, slot);
    }
}
