/*
 * A junction's answer to a vehicle that asks for its passage. A grant is always safe: it comes with
 * a yield to each earlier grant that it could touch. The rest is about when it is wise and fair.
 */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"
#include "traffic/motion/motion.h"

const clearance *find_clearance(const traffic *all, uint32_t track_index, uint32_t other,
                                bool large)
{
    const track *stretch = &all->roads->tracks.items[track_index];
    const conflict *first = &all->roads->conflicts.items[stretch->first_conflict];
    int32_t wanted = (int32_t)(other - track_index);
    if (!stretch->conflict_count)
        return NULL;
    for (uint32_t count = stretch->conflict_count; count > 1;) {
        uint32_t half = count / 2;
        first += first[half].other <= wanted ? half : 0;
        count -= half;
    }
    return first->other == wanted && first->sizes[large].from != INT32_MAX ? &first->sizes[large]
                                                                           : NULL;
}

float seconds_to(const traffic *all, uint32_t slot, odometer there)
{
    const motion *moves = &all->motion;
    float distance = metres_between(there, moves->position[slot]);
    if (distance <= 0)
        return 0;
    float speed = moves->speed[slot];
    float reached = sqrtf(speed * speed + 2 * moves->acceleration[slot] * distance);
    return 2 * distance / MAX(speed + MIN(reached, moves->cap[slot]), 0.1F);
}

uint32_t live_grants(traffic *all, uint32_t junction_index, grant **first)
{
    grant *grants = *first = &all->grants[all->roads->junctions.items[junction_index].first_grant];
    uint32_t kept = 0;
    for (uint32_t i = 0; i < all->grant_counts[junction_index]; i++)
        if (grants[i].end - vehicle_at(all, grants[i].slot)->current - 1 <= all->leg_mask)
            grants[kept++] = grants[i];
    return all->grant_counts[junction_index] = kept;
}

bool yield_to_grant(const traffic *all, const vehicle *driver, grant held, yield *made)
{
    const vehicle *other = vehicle_at(all, held.slot);
    bool large = all->specs[driver->type].is_large || all->specs[other->type].is_large;
    bool found = false;
    for (uint32_t theirs = other->current; theirs != held.end; theirs++) {
        const leg *crossed = leg_at(all, other, theirs);
        for (uint32_t ours = driver->granted + 1; after(ours, driver->planned) <= 0; ours++) {
            const leg *driven = leg_at(all, driver, ours);
            const clearance *clear = find_clearance(all, driven->track, crossed->track, large);
            if (!clear || after(all->motion.position[held.slot], crossed->start) >= clear->until)
                continue;
            yield one = {held.slot, driven->start + (uint32_t)clear->from,
                         driven->start - crossed->start + (uint32_t)clear->lag,
                         crossed->start + (uint32_t)clear->until};
            *made = !found
                        ? one
                        : (yield){held.slot, earlier(made->floor, one.floor),
                                  earlier(made->offset, one.offset), later(made->until, one.until)};
            found = true;
        }
    }
    /* A clearance has about a metre to spare already. */
    if (found)
        made->offset -= (uint32_t)(all->specs[driver->type].gap - FIXED_METRE);
    return found;
}

/* It asks again after `seconds`, unless something else wakes it first. */
static bool refuse(traffic *all, uint32_t slot, refusal why, uint32_t whom, float seconds)
{
    vehicle_at(all, slot)->refusal = why;
    vehicle_at(all, slot)->waits_for = whom;
    wake_by(all, slot, seconds);
    return false;
}

/* Where its nose is over the stop line, which lies at the nose of the longest vehicle. */
static odometer over_stop_line(const traffic *all, const vehicle *driver)
{
    return leg_end(all, driver, driver->granted) + FIXED_METRE / 2 +
           (uint32_t)(to_fixed(all->roads->fleet.bodies[1].half_length) -
                      all->specs[driver->type].half_length);
}

/* The least that it is likely to be: it slows for its turn, and so may anyone ahead of it. */
static float speed_at_line(const traffic *all, const vehicle *driver, uint32_t yield_count)
{
    float speed = yield_count > 0 ? POLICY.turning_speed : INFINITY;
    for (uint32_t number = driver->granted + 1; after(number, driver->planned) < 0; number++) {
        const path *on = &all->roads->paths.items[leg_track(all, driver, number)->path];
        for (uint32_t i = 0;
             leg_track(all, driver, number)->flags & TRACK_TURN && i < on->piece_count; i++)
            speed = MIN(speed, all->roads->pieces.items[on->first_piece + i].speed);
    }
    return speed;
}

/* Whether it is over the line by red, in spite of its turn and of those whom it would yield to. */
static bool is_released_in_time(traffic *all, uint32_t slot, uint32_t yield_count)
{
    const vehicle *driver = vehicle_at(all, slot);
    const road *approach = &all->roads->roads.items[driver->signal_road];
    if (colour_for(all, approach) == WPT_RED)
        return true;
    odometer line = over_stop_line(all, driver);
    float distance = metres_between(line, all->motion.position[slot]);
    if (2 * distance / (all->motion.speed[slot] + speed_at_line(all, driver, yield_count)) >
        seconds_to_red(all, approach))
        return refuse(all, slot, REFUSAL_SIGNAL, NONE, 0.5F);
    float restart = POLICY.restart + metres_between(line, leg_end(all, driver, driver->granted)) /
                                         POLICY.turning_speed;
    for (const yield *held = yields_of(all, driver); yield_count-- > 0; held++) {
        uint32_t other = yield_slot(held);
        if (after(yield_wall(all, slot, held), line) >= 0)
            continue;
        float metres =
            metres_between(earlier(held->until, line - held->offset), all->motion.position[other]);
        /* The other may yet be held up itself. */
        if (metres / MAX(all->motion.speed[other] - 1.5F, 0.5F) + restart >
            seconds_to_red(all, approach))
            return refuse(all, slot, REFUSAL_CONFLICT, other, 0.3F);
    }
    return true;
}

static bool light_allows(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    const road *approach = &all->roads->roads.items[driver->signal_road];
    odometer line = over_stop_line(all, driver);
    wpt_colour colour = colour_for(all, approach);
    if (colour == WPT_GREEN || (colour == WPT_AMBER && all->motion.speed[slot] > 1)) {
        float needed = 1.3F * seconds_to(all, slot, line) + (colour == WPT_AMBER ? 1 : 0.05F);
        bool is_held_up = false;
        for (uint32_t i = 0; i < driver->yield_count; i++)
            is_held_up |=
                after(yield_wall(all, slot, &yields_of(all, driver)[i]), line) < FIXED_METRE;
        return needed + (is_held_up ? 2.F : 0.F) < seconds_to_red(all, approach) ||
               refuse(all, slot, REFUSAL_SIGNAL, NONE, 0.5F);
    }
    if (driver->passage.is_near_side && all->roads->signals.items[approach->signal].turn_on_red)
        return (all->motion.speed[slot] == 0 && after(leg_end(all, driver, driver->granted),
                                                      all->motion.position[slot]) < FIXED_METRE) ||
               refuse(all, slot, REFUSAL_SIGNAL, NONE, 0.3F);
    call_phases(all, approach->signal, approach->phases);
    /* It dozes until the light can be green, and takes its own moment to notice. */
    return refuse(all, slot, REFUSAL_SIGNAL, NONE,
                  0.1F * (float)(slot % 8) - seconds_since(all, next_green(all, approach)));
}

static bool has_room_beyond(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t target = passage_target(all, driver);
    if (target == NONE)
        return true;
    queue_state *state = &all->queues[target];
    bool is_kept = state->kept_until - all->now - 1 < (uint32_t)steps_in(all, 2);
    if (!is_kept && !driver->approach.is_held_back &&
        queue_has_room(all, target, driver->seen_freed, all->specs[driver->type].place))
        return true;

    if (driver->approach.is_asking &&
        (!is_pressed(all, state) || after(driver->urgency, state->pressed_since) <= 0)) {
        state->pressed_since = driver->urgency;
        state->pressed_at = all->now;
    }
    return refuse(all, slot, REFUSAL_ROOM, last_member(all, target).slot,
                  all->motion.speed[slot] > 0 ? 0.3F : 0.7F);
}

static bool way_is_free(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    driver->refusal = REFUSAL_NONE;
    if ((driver->signal_road != NONE && !light_allows(all, slot)) || !has_room_beyond(all, slot))
        return false;
    uint32_t crossing = driver->passage.has_crossing ? barred_crossing(all, driver) : NONE;
    if (crossing != NONE) {
        driver->approach.gave_way = true;
        return refuse(all, slot, REFUSAL_PEOPLE, NONE, 0.3F);
    }
    uint32_t target = passage_target(all, driver);
    if (target != NONE && !body_leaves_room(all, target, driver->seen_freed))
        return refuse(all, slot, REFUSAL_BODY, NONE, 0.3F);
    odometer body;
    return !(all->blockage_count && next_blockage(all, slot, driver->planned, &body) &&
             after(body, leg_at(all, driver, driver->planned)->start) < 0) ||
           refuse(all, slot, REFUSAL_BODY, NONE, 0.3F);
}

/* Writes them after the yields that it has, and returns their new count; NONE if it must wait. */
static uint32_t prepare_yields(traffic *all, uint32_t slot, uint32_t junction_index)
{
    vehicle *driver = vehicle_at(all, slot);
    grant *grants;
    uint32_t count = driver->yield_count;
    uint32_t granted = live_grants(all, junction_index, &grants);
    uint32_t room = room_for_yields(all);
    if (granted == all->roads->junctions.items[junction_index].grant_capacity || count > room) {
        refuse(all, slot, REFUSAL_CONFLICT, granted ? grants[0].slot : NONE, 0.3F);
        return NONE;
    }
    for (uint32_t i = granted; i-- > 0;) {
        yield made;
        if (grants[i].slot == slot || !yield_to_grant(all, driver, grants[i], &made))
            continue;
        float hold_up = seconds_to(all, made.to, earlier(made.until, made.floor - made.offset)) -
                        seconds_to(all, slot, made.floor);
        if (count == room || hold_up > POLICY.hold_up) {
            refuse(all, slot,
                   hold_up > POLICY.long_hold_up ? REFUSAL_LONG_CONFLICT : REFUSAL_CONFLICT,
                   made.to, CLAMP(0.6F * (hold_up - POLICY.hold_up), 0.2F, 1));
            return NONE;
        }
        yields_of(all, driver)[count++] = made;
    }
    return count;
}

static void leave_queue(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    queue_state *state = &all->queues[driver->queue];
    state->freed += (uint32_t)all->specs[driver->type].place;
    state->asker = NONE;
    state->passed++;
    uint32_t lost = (uint32_t)MAX(after(due_at_line(all, slot), driver->due), 0);
    state->delay_low += lost;
    state->delay_high += state->delay_low < lost;
    driver->passage = (passage_features){0};
    driver->approach = (approach_state){0};
    driver->queue = driver->signal_road = driver->waits_for = NONE;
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
    if (target != NONE) {
        queue_take_place(all, slot);
        member joining = {slot, driver->queue_start, 0};
        member last = last_member(all, target);

        if (last.slot != NONE && last.slot != slot)
            yields_of(all, driver)[driver->yield_count++] =
                yield_behind(all, target, joining, last);
        driver->yield_count +=
            yield_to_ghost(all, target, joining, &yields_of(all, driver)[driver->yield_count]);
        queue_link(all, target, (member){.slot = NONE}, joining);
    }
}

void answer_request(traffic *all, request asked)
{
    vehicle *driver = vehicle_at(all, asked.slot);
    all->queues[driver->queue].asker = asked.slot;
    uint32_t target = passage_target(all, driver);
    bool is_blocked = target != NONE && !queue_has_room(all, target, driver->seen_freed,
                                                        all->specs[driver->type].place);
    all->queues[driver->queue].blocked_on = is_blocked ? target : NONE;
    bool is_free = way_is_free(all, asked.slot);
    if (driver->approach.gave_way && !is_blocked)
        claim_crossings(all, driver, is_free ? all->now : all->motion.alarm[asked.slot]);
    if (!is_free)
        return;
    if (asked.is_early) {
        wake_by(all, asked.slot, 1);
        return;
    }
    uint32_t yield_count = prepare_yields(all, asked.slot, asked.junction);
    if (yield_count == NONE ||
        (driver->signal_road != NONE && !is_released_in_time(all, asked.slot, yield_count)))
        return;
    refusal why;
    uint32_t precedent = find_precedent(all, asked.slot, asked.junction, &why);
    if (precedent != NONE) {
        refuse(all, asked.slot, why, precedent, 0.2F);
        return;
    }
    driver->yield_count = yield_count;
    admit(all, asked.slot, asked.junction);
    set_limits(all, asked.slot);
}
