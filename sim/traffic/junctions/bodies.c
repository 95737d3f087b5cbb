/* Whether the game's bodies let a vehicle into a junction. */
#include "traffic/junctions/junctions.h"
#include "traffic/motion/obstacles.h"

/* One that it follows holds it back only while it may yet stop before the junction, or in it. */
static bool passage_is_blocked(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    sighting seen;
    if (!sight_blockage(all, slot, driver->planned, &seen))
        return false;
    odometer limit = seen.blockage->speed > POLICY.slow_body
                         ? line_of(all, driver)
                         : leg_at(all, driver, driver->planned)->start;
    return after(earlier(seen.wall,
                         seen.from + fixed_ahead(seen.blockage->speed * seen.blockage->speed)),
                 limit) < 0;
}

static bool shares_its_lane(const traffic *all, const vehicle *driver, const visitor *coming)
{
    const track *waiting = queue_track(all, driver->queue);
    const road *street = &all->roads->roads.items[waiting->owner];
    const track *on = &all->roads->tracks.items[coming->track];
    return coming->queue == driver->queue ||
           (on->lane == waiting->lane &&
            (on->flags & TRACK_TURN ? on->owner - street->first_movement < street->movement_count
                                    : on->owner == waiting->owner));
}

static bool must_give_way(const traffic *all, uint32_t slot, uint32_t number, const conflict *met,
                          const visitor *coming)
{
    const vehicle *driver = vehicle_at(all, slot);
    if (coming->rank < all->roads->queues.items[driver->queue].rank ||
        shares_its_lane(all, driver, coming))
        return false;
    const roads *baked = all->roads;
    float enters =
        seconds_to(all, slot, leg_at(all, driver, number)->start + (uint32_t)met->clearance.from);
    /* It slows for its turn, and one that joins the body's lane has yet to get up to its speed. */
    float leaves =
        1.3F * seconds_to(all, slot, leg_end(all, driver, number)) + POLICY.body_courtesy;
    if (track_lane(baked, &baked->tracks.items[coming->track]) ==
        track_lane(baked, leg_track(all, driver, number)))
        leaves += coming->speed / (2 * all->motion.acceleration[slot]);
    return coming->enters < leaves &&
           coming->enters + (float)to_metres(met->clearance.until) / coming->speed +
                   POLICY.courtesy >
               enters;
}

static bool gives_way_to_body(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    for (uint32_t number = driver->granted + 1; after(number, driver->planned) < 0; number++) {
        const track *on = leg_track(all, driver, number);
        const conflict *met = &all->roads->conflicts.items[on->first_conflict];
        for (const conflict *end = met + on->conflict_count; met < end; met++)
            for (uint32_t i =
                     all->first_visitor[leg_at(all, driver, number)->track + (uint32_t)met->other];
                 i > 0; i = all->visitors[i - 1].next)
                if (must_give_way(all, slot, number, met, &all->visitors[i - 1]))
                    return true;
    }
    return false;
}

bool bodies_allow(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t target = passage_target(all, driver);
    if (all->blockage_count &&
        ((target != NONE &&
          !body_leaves_room(all, target, seen_freed(all, driver), driver->type)) ||
         passage_is_blocked(all, slot)))
        return refuse(all, slot, REFUSAL_BODY, NONE, 0.3F);
    return !all->visitor_count || !gives_way_to_body(all, slot) ||
           refuse(all, slot, REFUSAL_BODY_COMING, NONE, 0.2F);
}
