/* The speed that the road allows a vehicle where it is, and where it must slow down next. */
#include "traffic/motion/motion.h"
#include "traffic/motion/posted.h"

/* One that speeds takes a bend no faster for that. */
static float special_speed_on(const traffic *all, const vehicle *driver, const track *on,
                              const piece *part)
{
    float speed = piece_speed(all, on, part);
    if (driver->pace <= 1 || part->curvature == 0)
        return speed * driver->pace;
    return CLAMP((float)sqrt(all->roads->fleet.cornering / fabs(part->curvature)), speed,
                 speed * driver->pace);
}

static inline float speed_on(const traffic *all, const vehicle *driver, const track *on,
                             uint32_t index)
{
    return driver->pace <= 1 && !all->changed_limit_count
               ? all->roads->steps[index].speed * driver->pace
               : special_speed_on(all, driver, on, &all->roads->pieces.items[index]);
}

/* A slower piece ahead is a wall at the point where braking past it at its speed would end. */
static odometer slowing_wall(const traffic *all, uint32_t slot, uint32_t last)
{
    const vehicle *driver = vehicle_at(all, slot);
    const speed_step *steps = all->roads->steps;
    float cap = driver->stretch.cap;
    float per_speed = 1 / (2 * all->specs[driver->type].braking);
    float headway = all->motion.headway[slot];
    odometer wall = driver->stretch.end + FAR_AHEAD;
    odometer sight =
        driver->stretch.end + fixed_ahead(cap * (cap * per_speed + headway + FORESIGHT_SECONDS));
    for (uint32_t number = driver->current; after(number, driver->granted) <= 0; number++) {
        if (after(leg_at(all, driver, number)->start, sight) > 0)
            break;
        const track *on = leg_track(all, driver, number);
        odometer origin = leg_at(all, driver, number)->start - (uint32_t)on->start;
        bool is_current = number == driver->current;
        uint32_t next = is_current ? last + 1 : on->first_piece;
        for (fixed from = is_current ? steps[last].to : on->start; from < on->start + on->length;
             from = steps[next++].to) {
            odometer there = origin + (uint32_t)from;
            if (after(there, sight) > 0)
                return wall;
            float speed = speed_on(all, driver, on, next);
            if (speed < cap)
                wall = earlier(wall, there + fixed_ahead(speed * (speed * per_speed + headway)));
        }
    }
    return wall;
}

void survey_stretch(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    const track *on = leg_track(all, driver, driver->current);
    const speed_step *steps = all->roads->steps;
    uint32_t last = all->render[slot].piece;
    float speed = speed_on(all, driver, on, last);
    while (steps[last].to < on->start + on->length && speed_on(all, driver, on, last + 1) == speed)
        last++;
    odometer end = leg_at(all, driver, driver->current)->start +
                   (uint32_t)MIN(steps[last].to - on->start, on->length);
    driver->stretch = (even_stretch){.end = earlier(end, all->motion.position[slot] + FAR_AHEAD),
                                     .cap = MIN(speed, all->specs[driver->type].top_speed)};
    driver->stretch.wall = slowing_wall(all, slot, last);
}
