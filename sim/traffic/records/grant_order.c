/*
 * Which recorded passage may be granted next. A grant yields to all older ones, so one is made only
 * once all that are still pending could yield to it.
 */
#include "traffic/motion/motion.h"
#include "traffic/records/regrant.h"

/* By which a vehicle may be closer to one that it follows than it would like. */
#define GAP_SLACK (FIXED_METRE / 2)

bool passage_is_due(const regrant *job, const passage *wanted)
{
    const traffic *all = job->all;
    uint32_t slot = wanted->legs.slot;
    if (!passage_is_pending(job, wanted) || job->ungranted[slot] != wanted->legs.first)
        return false;
    if (is_within_junction(job, slot))
        return true;
    const vehicle *driver = vehicle_at(all, slot);
    member ahead = member_ahead(all, (member){slot, driver->queue_start, 0});
    return ahead.slot == NONE ||
           !(member_has_place(all, driver->queue, ahead) || is_within_junction(job, ahead.slot));
}

bool passage_has_room(const regrant *job, const passage *wanted)
{
    const traffic *all = job->all;
    const vehicle *driver = vehicle_at(all, wanted->legs.slot);
    const track *exit = passage_exit(all, wanted);
    return !(exit->flags & TRACK_QUEUE) || driver->granted == wanted->legs.end - 1 ||
           queue_admits(all, exit->place, all->queues[exit->place].freed, 0, driver->type);
}

static bool can_stop_for(const traffic *all, uint32_t slot, const yield *made)
{
    return (int64_t)after(yield_wall(all, slot, made), all->motion.position[slot]) + ROUNDING >=
           stopping_distance(all, slot, all->motion.braking[slot]);
}

static bool can_keep(const traffic *all, uint32_t slot, yield made, demand most)
{
    const vehicle *driver = vehicle_at(all, slot);
    odometer position = all->motion.position[slot];
    /* A conflict that starts with the track that it is on really starts somewhere behind it. */
    if (made.floor == leg_at(all, driver, driver->current)->start)
        made.floor -= FAR_AHEAD;
    if (most == DEMAND_HALT)
        return after(made.floor, position) >= -ROUNDING ||
               after(all->motion.position[made.to] + made.offset, position) >= -GAP_SLACK;
    return can_stop_for(all, slot, &made);
}

static bool can_yield(const traffic *all, leg_range ours, leg_range theirs, uint32_t zone,
                      demand most)
{
    yield made;
    return !yield_between(all, ours, theirs, zone, &made) || can_keep(all, ours.slot, made, most);
}

static bool is_long(const traffic *all, uint32_t slot)
{
    return all->specs[vehicle_at(all, slot)->type].is_long;
}

/* Whether their exit has room for both in this order. A car may fit before a bus, but not behind.
 */
static bool fits_behind(const traffic *all, uint32_t index, const passage *follower,
                        const passage *leader)
{
    const vehicle *behind = vehicle_at(all, follower->legs.slot);
    const vehicle *ahead = vehicle_at(all, leader->legs.slot);
    return behind->granted == follower->legs.end - 1 || ahead->granted == leader->legs.end - 1 ||
           queue_admits(all, index, all->queues[index].freed, room_taken(all, index, ahead->type),
                        behind->type);
}

/* Two that are heading for one queue join it in the order of their grants. */
static bool can_join_behind(const traffic *all, const passage *follower, const passage *leader,
                            demand most)
{
    const track *exit = passage_exit(all, follower);
    if (!(exit->flags & TRACK_QUEUE) || exit->place != passage_exit(all, leader)->place)
        return true;
    if (!fits_behind(all, exit->place, follower, leader) &&
        fits_behind(all, exit->place, leader, follower))
        return false;
    uint32_t slot = follower->legs.slot;
    member behind = {slot, leg_queue_start(all, vehicle_at(all, slot), follower->legs.end - 1), 0};
    member ahead = {leader->legs.slot,
                    leg_queue_start(all, vehicle_at(all, leader->legs.slot), leader->legs.end - 1),
                    0};
    yield made = yield_behind(all, exit->place, behind, ahead);
    return all->motion.speed[slot] == 0 || can_stop_for(all, slot, &made) ||
           (most == DEMAND_BRAKING && is_leader_from_aside(all, slot, &made));
}

/* Whether a car could get out of the junction, and still wait short of a zone of the sweep. */
static bool can_wait_in_exit(const traffic *all, leg_range exit, const passage *sweeper,
                             uint32_t zone, demand most)
{
    yield made;
    return yield_between(all, exit, sweeper->legs, zone, &made) &&
           after(made.floor, leg_at(all, vehicle_at(all, exit.slot), exit.first)->start) > 0 &&
           can_keep(all, exit.slot, made, most);
}

static bool can_follow(const traffic *all, const passage *follower, const passage *leader,
                       demand most)
{
    uint32_t slot = leader->legs.slot;
    leg_range exit = {slot, leader->legs.end - 1, leader->legs.end};
    leg_range way = {slot, vehicle_at(all, slot)->current, exit.end};
    if (!(passage_exit(all, leader)->flags & TRACK_QUEUE))
        return can_yield(all, follower->legs, way, ZONES, most);
    way.end = exit.first;
    if (!can_yield(all, follower->legs, way, ZONES, most) ||
        (most != DEMAND_HALT && !can_join_behind(all, follower, leader, most)))
        return false;
    /* A car that went first might come to stand where the long vehicle sweeps. */
    yield made;
    for (uint32_t zone = 0; is_long(all, follower->legs.slot) && zone < ZONES; zone++)
        if (yield_between(all, follower->legs, exit, zone, &made) &&
            (most == DEMAND_NOTHING || !(can_keep(all, follower->legs.slot, made, most) ||
                                         can_wait_in_exit(all, exit, follower, zone, most))))
            return false;
    return true;
}

const passage *find_obstacle(const regrant *job, const passage *wanted, demand most)
{
    for (uint32_t i = wanted->first_near; i < wanted->end_near; i++) {
        const uint32_t *range = &job->first_passage[job->near.items[i]];
        for (const passage *other = job->passages.items + range[0];
             other < job->passages.items + range[1]; other++)
            if (other->legs.slot != wanted->legs.slot && passage_is_pending(job, other) &&
                !can_follow(job->all, other, wanted, most))
                return other;
    }
    return NULL;
}

typedef struct sweep_sharing {
    traffic *all;
    leg_range legs; /* of the long vehicle */
    demand most;
    bool makes_yields;
} sweep_sharing;

static bool let_yield(const sweep_sharing *sharing, uint32_t slot, yield made)
{
    traffic *all = sharing->all;
    uint32_t room = slot == sharing->legs.slot ? yield_room(all) : all->yield_capacity;
    return can_keep(all, slot, made, sharing->most) &&
           (sharing->makes_yields ? give_yield(all, slot, made, room)
                                  : vehicle_at(all, slot)->yield_count < room);
}

/* How many are behind a vehicle in a queue's list; 0 if it is not on that. */
static uint32_t count_followers(const traffic *all, uint32_t index, uint32_t slot)
{
    member at = last_member(all, index);
    while (at.slot != NONE && at.slot != slot)
        at = member_ahead(all, at);
    return at.slot == NONE ? 0 : at.rank;
}

/* How far a long vehicle's followers may come up: to where its tail was, at its line. */
static odometer behind_stand(const traffic *all, uint32_t index, member follower, uint32_t slot)
{
    uint32_t type = vehicle_at(all, slot)->type;
    return follower.start + (uint32_t)(waiting_line(all, index, type) -
                                       spacing(all, vehicle_at(all, follower.slot)->type, type));
}

static bool share_zone(const sweep_sharing *sharing, const swept_zone *zone)
{
    traffic *all = sharing->all;
    uint32_t slot = sharing->legs.slot;
    uint32_t held_count = count_cars_to_hold(all, slot, zone);
    uint32_t follower_count = count_followers(all, zone->queue, slot);
    const track *exit = leg_track(all, vehicle_at(all, slot), sharing->legs.end - 1);
    bool is_joining = exit->flags & TRACK_QUEUE && exit->place == zone->queue;
    bool is_leaving_behind = false;
    for (member at = last_member(all, zone->queue); at.slot != NONE; at = member_ahead(all, at)) {
        bool has_place = member_has_place(all, zone->queue, at);
        /* It was let out of this queue only after all who were ahead of it. */
        if (is_leaving_behind && has_place)
            return false;
        is_leaving_behind |= at.slot == slot && !has_place;
        leg_range car;
        yield waiting;
        yield passing;
        if (!leg_in_queue(all, zone->queue, at, &car) ||
            !yield_between(all, car, sharing->legs, zone->zone, &waiting))
            continue;
        /* A car on the very end of its queue is past every conflict, but may stay in the way. */
        bool can_pass = yield_between(all, sharing->legs, car, zone->zone, &passing);
        if (!can_pass && !(has_place && zone->to >= queue_track(all, zone->queue)->length))
            continue;
        if (at.rank < follower_count) {
            /* They keep behind it anyway, however close they have come. */
            if (zone->zone == ZONE_EXIT && !is_joining)
                waiting.floor = later(waiting.floor, behind_stand(all, zone->queue, at, slot));
            if (sharing->makes_yields)
                give_yield(all, at.slot, waiting, all->yield_capacity / 2);
            continue;
        }
        /* None may wait for it that it follows, or that would do so within a junction. */
        bool may_go_first = can_pass && (is_joining || at.rank >= held_count);
        bool may_wait = has_place && !is_joining && (zone->from > 0 || member_along(all, at) >= 0);
        if (!(may_go_first && let_yield(sharing, slot, passing)) &&
            !(may_wait && let_yield(sharing, at.slot, waiting))) {
            return false;
        }
    }
    return true;
}

bool share_sweep(const regrant *job, const passage *wanted, demand most, bool makes_yields)
{
    traffic *all = job->all;
    if (!is_long(all, wanted->legs.slot))
        return true;
    sweep_sharing sharing = {all, wanted->legs, most, makes_yields};
    survey_sweep(all, wanted->legs);
    for (uint32_t i = 0; i < all->swept.zone_count; i++)
        if (!share_zone(&sharing, &all->swept.zones[i]))
            return false;
    return true;
}
