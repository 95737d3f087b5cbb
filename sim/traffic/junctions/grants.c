/*
 * A junction's answer to a vehicle that asks for its passage. A grant is always safe: it comes with
 * a yield to each earlier grant that it could touch. The rest is about when it is wise and fair.
 */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"
#include "traffic/motion/motion.h"

static bool fits_beyond(const traffic *all, uint32_t slot, const neighbourhood *near, fixed spare)
{
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t target = passage_target(all, driver);
    if (target == NONE)
        return true;
    fixed promised =
        all->claim_count && !driver->approach.has_promise ? room_promised(all, slot, near) : 0;
    return queue_admits(all, target, seen_freed(all, driver), promised + spare, driver->type) &&
           claims_admit(all, driver, target, seen_freed(all, driver));
}

/*
 * A car that waited for room in the exit zone could keep a long vehicle from making that room. So
 * it drives up to the cars' own line only with a promise of room, which it gets while there is
 * plenty.
 */
static void enter_exit_zone(traffic *all, uint32_t slot, const neighbourhood *near)
{
    vehicle *driver = vehicle_at(all, slot);
    uint32_t target = passage_target(all, driver);

    if (is_claimed(all, driver->queue, ZONE_EXIT) ||
        !fits_beyond(all, slot, near, all->longest_place) ||
        (target != NONE && is_pressed(all, &all->queues[target])))
        return;
    driver->approach.has_promise = true;
    driver->recess = 0;
    set_limits(all, slot);
}

static bool has_room_beyond(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t target = passage_target(all, driver);
    if (target == NONE)
        return true;
    bool is_kept = all->holds[target].kept_until - all->now - 1 < (uint32_t)steps_in(all, 2) ||
                   is_reserved_against(all, driver, target);
    if (!is_kept && !driver->approach.is_held_back && all->queues[driver->queue].blocked_on == NONE)
        return true;
    if (driver->approach.is_asking)
        press_queue(all, target, driver->urgency);
    /* A place comes free at the head of a queue, and takes its time to get to the tail. */
    float travel = (float)to_metres(queue_room(all, target)) / POLICY.wave_speed;
    uint32_t last = last_member(all, target).slot;
    bool is_flowing = driver->approach.is_asking && all->motion.speed[slot] > 0 &&
                      (last == NONE || all->motion.speed[last] > 0);
    return refuse(all, slot, REFUSAL_ROOM, last,
                  is_flowing ? 0.4F : CLAMP(travel, 0.7F, 0.75F * PRESSURE_LIFE));
}

static bool way_is_free(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    driver->refusal = REFUSAL_NONE;
    if ((driver->signal_road != NONE && !light_allows(all, slot)) || !has_room_beyond(all, slot))
        return false;
    uint32_t crossing = driver->passage.has_crossing ? barred_crossing(all, slot) : NONE;
    if (crossing != NONE) {

        driver->approach.gave_way = true;
        return refuse(all, slot, REFUSAL_PEOPLE, NONE, 0.3F);
    }
    return !(all->blockage_count || all->visitor_count) || bodies_allow(all, slot);
}

static void leave_queue(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    queue_state *state = &all->queues[driver->queue];
    state->freed += (uint32_t)room_taken(all, driver->queue, driver->type);
    forget_asker(all, slot);
    state->passed++;
    uint32_t lost = (uint32_t)MAX(after(due_at_line(all, slot), driver->due), 0);
    /* Having come through a long jam, it looks for a way round the next, but not in a grid. */
    if (!is_grid(all->roads) && lost > (uint32_t)steps_in(all, POLICY.rethinking))
        driver->navigation.has_route = false;
    state->delay_low += lost;
    state->delay_high += state->delay_low < lost;
    driver->passage = (passage_features){0};
    driver->approach = (approach_state){0};
    driver->queue = driver->signal_road = driver->waits_for = NONE;
    driver->recess = 0;
}

void admit(traffic *all, uint32_t slot, uint32_t junction_index)
{
    vehicle *driver = vehicle_at(all, slot);
    uint32_t target = passage_target(all, driver);
    all->grants[all->roads->junctions.items[junction_index].first_grant +
                all->grant_counts[junction_index]++] =
        (grant){slot, driver->planned + (target == NONE)};
    if (driver->queue != NONE)
        leave_queue(all, slot);
    driver->granted = driver->planned;
    forget_stretch(all, slot);
    if (target != NONE) {
        queue_take_place(all, slot);
        member joining = {slot, driver->queue_start, 0};
        member last = last_member(all, target);

        if (last.slot != NONE && last.slot != slot)
            yields_of(driver)[driver->yield_count++] = yield_behind(all, target, joining, last);
        if (leg_track(all, driver, driver->granted)->flags & TRACK_BESIDE)
            yield_to_ghosts(all, target, joining);
        queue_link(all, target, (member){.slot = NONE}, joining);
    }
}

/* Notes that it asks, and whether the rules of the road let it go. Other vehicles come later. */
static bool hear_request(traffic *all, uint32_t slot, const neighbourhood *near)
{
    vehicle *driver = vehicle_at(all, slot);
    all->queues[driver->queue].asker = slot;
    bool is_blocked = !fits_beyond(all, slot, near, 0);
    all->queues[driver->queue].blocked_on = is_blocked ? passage_target(all, driver) : NONE;
    bool is_free = way_is_free(all, slot);
    if (driver->approach.gave_way && !is_blocked)
        claim_crossings(all, slot, is_free ? all->now : all->motion.alarm[slot]);
    return is_free;
}

static void grant_if_its_turn(traffic *all, uint32_t slot, const neighbourhood *near)
{
    vehicle *driver = vehicle_at(all, slot);
    bool is_long = all->specs[driver->type].is_long;
    uint32_t yield_count = driver->yield_count;
    if ((is_long && !yield_in_sweep(all, slot, &yield_count)) ||
        !yield_to_grants(all, slot, near, &yield_count) ||
        (driver->signal_road != NONE && !is_released_in_time(all, slot, yield_count)))
        return;
    refusal why;
    uint32_t precedent = find_precedent(all, slot, near, &why);
    if (precedent != NONE) {
        refuse(all, slot, why, precedent, 0.2F);
        return;
    }
    driver->yield_count = (uint8_t)yield_count;
    if (is_long)
        hold_for_sweep(all, slot);
    admit(all, slot, near->junctions[0]);
    set_limits(all, slot);
}

void answer_request(traffic *all, request asked)
{

    /* Long junctions are larger than the cars' own, so a passage touches very few. */
    uint32_t junctions[64];
    junctions[0] = asked.junction;
    neighbourhood near = {.junctions = junctions, .junction_count = 1};

    if (vehicle_at(all, asked.slot)->recess > 0)
        enter_exit_zone(all, asked.slot, &near);
    if (!hear_request(all, asked.slot, &near))
        return;
    if (asked.is_early ||
        (all->claim_count &&
         !find_long_junctions(all, vehicle_at(all, asked.slot), &near, COUNT_OF(junctions))))
        wake_by(all, asked.slot, asked.is_early ? 2 : 1);
    else
        grant_if_its_turn(all, asked.slot, &near);
}

void answer_long_request(traffic *all, uint32_t slot, bool is_early)
{
    vehicle *driver = vehicle_at(all, slot);
    all->claims[driver->queue].long_asker = slot;
    survey_sweep(all, planned_legs(all, slot));
    bool is_trapped = guard_planned_way(all, driver);
    /* Rather than close a trap, it lets those ahead get out first, unless they wait for it. */
    bool holds_back = guard_ways_from(all, driver, passage_target(all, driver)) &&
                      !is_in_closed_loop(all, driver) && !driver->approach.may_enter_trap;
    driver->approach.is_held_back |= holds_back;
    bool is_free = hear_request(all, slot, &all->swept);
    if (holds_back)
        all->queues[driver->queue].blocked_on = passage_target(all, driver);
    float waited = driver->approach.is_asking ? seconds_since(all, driver->since) : 0;
    bool has_room = all->queues[driver->queue].blocked_on == NONE;
    claim_sweep(all, slot,
                waited > (is_free    ? POLICY.long_patience
                          : has_room ? POLICY.starving
                                     : POLICY.starving_at_light));
    if (is_free && !is_early)
        grant_if_its_turn(all, slot, &all->swept);
    /* Room may be gathering too slowly, or never, where it wants to go. */
    if (is_trapped && driver->approach.is_asking && waited > POLICY.last_patience &&
        random_below(&driver->random, 16) == 0)
        plan_detour(all, all->workspaces, slot, DETOUR_ELSEWHERE);
}
