/*
 * A long vehicle sweeps parts of queues in which cars may stand. So on its approach it claims those
 * zones, and cars then wait short of them. It is granted its passage once each car there is either
 * sure to get out of the zone, or can wait before it with room for all who follow that car.
 */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"
#include "traffic/motion/motion.h"

/* A car counts as beyond a zone once it is this far past it. */
#define MARGIN (FIXED_METRE / 4)

static bool list_junction(neighbourhood *near, uint32_t index, uint32_t capacity)
{
    for (uint32_t i = near->junction_count; i-- > 0;)
        if (near->junctions[i] == index)
            return true;
    if (near->junction_count == capacity)
        return false;
    near->junctions[near->junction_count++] = index;
    return true;
}

bool find_long_junctions(const traffic *all, const vehicle *driver, neighbourhood *near,
                         uint32_t capacity)
{
    for (uint32_t number = driver->granted + 1; after(number, driver->planned) <= 0; number++) {
        const track *on = leg_track(all, driver, number);
        const conflict *conflicts = &all->roads->conflicts.items[on->first_conflict];
        /* They are in order of track, and long tracks come last. */
        for (uint32_t i = on->conflict_count; i-- > 0 && on[conflicts[i].other].flags & TRACK_LONG;)
            if (!list_junction(near, on[conflicts[i].other].place, capacity))
                return false;
    }
    return true;
}

static void list_zone(neighbourhood *near, swept_zone added)
{
    for (swept_zone *known = near->zones + near->zone_count; known-- > near->zones;) {
        if (known->queue == added.queue && known->zone == added.zone) {
            known->from = MIN(known->from, added.from);
            known->to = MAX(known->to, added.to);
            return;
        }
    }
    near->zones[near->zone_count++] = added;
}

void survey_sweep(traffic *all, leg_range legs)
{
    const vehicle *driver = vehicle_at(all, legs.slot);
    const roads *baked = all->roads;
    neighbourhood *near = &all->swept;
    near->junctions[0] = leg_track(all, driver, legs.first)->place;
    near->junction_count = 1;
    near->zone_count = 0;
    for (uint32_t number = legs.first; number != legs.end; number++) {
        uint32_t index = leg_at(all, driver, number)->track;
        const track *on = &baked->tracks.items[index];
        const conflict *met = &baked->conflicts.items[on->first_conflict];
        for (const conflict *end = met + on->conflict_count;
             met < end && !(on[met->other].flags & TRACK_LONG); met++) {
            const track *touched = &on[met->other];
            if (!(touched->flags & TRACK_QUEUE)) {
                list_junction(near, touched->place, baked->small_junction_count + 1);
                continue;
            }
            const conflict *theirs = met;
            for (uint32_t i =
                     roads_conflicts_between(baked, index + (uint32_t)met->other, index, &theirs);
                 i-- > 0;)
                if (theirs[i].zone == met->zone)
                    list_zone(near, (swept_zone){touched->place, met->zone,
                                                 theirs[i].clearance.from, met->clearance.until});
        }
    }
}

/* The vehicles with a place in a queue, from the last, as if they stood nose to tail. */
typedef struct column {
    const traffic *all;
    uint32_t queue;
    uint32_t absent; /* a vehicle that is about to leave it */
    fixed floor;     /* the least that a car must get along the queue */
    member at;
    const vehicle *driver;
    fixed ahead; /* of the last */
    fixed least; /* that the last must get, for none of those so far to stand in anybody's way */
} column;

static bool column_next(column *line)
{
    const traffic *all = line->all;
    const vehicle *behind = line->driver;
    line->at = behind ? member_ahead(all, line->at) : last_member(all, line->queue);
    if (line->at.slot == NONE || line->at.slot == line->absent ||
        !member_has_place(all, line->queue, line->at))
        return false;
    line->driver = vehicle_at(all, line->at.slot);
    if (behind)
        line->ahead += spacing(all, behind->type, line->driver->type) +
                       stopping_short(all, all->specs[behind->type].braking);
    fixed stand = start_in_queue(all, leg_track(all, line->driver, line->driver->granted));
    line->least = MAX(line->least, MAX(stand, line->floor) - line->ahead);
    return true;
}

/* While another passage counts on cars to clear the entry zone, none may be kept in it. */
static column start_column(const traffic *all, uint32_t index, uint32_t absent, bool clears_entry)
{
    column line = {.all = all, .queue = index, .absent = absent};
    uint32_t stand = all->roads->queues.items[index].stand;
    if (clears_entry || queue_is_swept(all, index))
        line.floor = stand == NONE ? queue_track(all, index)->length
                                   : start_in_queue(all, &all->roads->tracks.items[stand]);
    return line;
}

/* Whether the present one could stop by this point along the queue, with room for those behind. */
static bool can_wait_at(const column *line, fixed point)
{
    const traffic *all = line->all;
    uint32_t slot = line->at.slot;
    float speed = all->motion.speed[slot];
    float braking = speed * (speed / (2 * all->specs[line->driver->type].braking) +
                             all->population.world->step / 2);
    if (is_sidestepping(line->driver) &&
        after(line->driver->activity == ACTIVITY_PASSING ? all->trips[slot].pass.end
                                                         : all->trips[slot].shift_end,
              line->at.start) > point)
        return false;
    return point > 0 && member_along(all, line->at) + (int64_t)fixed_ahead(braking) <= point &&
           point - line->ahead >= line->least;
}

static void claim_entry(traffic *all, uint32_t index, fixed length, priority urgency)
{
    queue_claims *made = &all->claims[index];
    bool is_known = is_claimed(all, index, ZONE_ENTRY);
    if (!is_known || after(urgency.since, made->urgency.since) <= 0 ||
        seconds_since(all, made->urgency.heard) > CLAIM_LIFE)
        made->urgency = (priority){urgency.since, urgency.began, all->now};
    made->entry_length = is_known ? MAX(made->entry_length, length) : length;
}

/* How far along the queue its last vehicle is sure to get, even if none of them ever leaves. */
static int64_t sure_reach(column line)
{
    int64_t reach = INT32_MAX;
    while (column_next(&line))
        reach = MIN(reach, after(line_of(line.all, line.driver), line.at.start) - line.ahead);
    return reach;
}

static bool sweeps_entry(const traffic *all, uint32_t index)
{
    for (uint32_t i = 0; i < all->swept.zone_count; i++)
        if (all->swept.zones[i].queue == index && all->swept.zones[i].zone == ZONE_ENTRY)
            return true;
    return false;
}

/* The foremost car that may come to stand in the zone or before it. `line` stops there. */
static bool find_car_to_hold(const traffic *all, uint32_t slot, const swept_zone *zone,
                             column *held)
{
    column line = start_column(all, zone->queue, slot,
                               zone->zone == ZONE_EXIT && sweeps_entry(all, zone->queue));
    int64_t reach = sure_reach(line);
    fixed length = queue_track(all, zone->queue)->length;
    /* At the end of its own queue they are behind it, so none gets anywhere before it does. */
    bool may_pass = zone->to < length &&
                    (zone->queue != vehicle_at(all, slot)->queue || zone->zone == ZONE_ENTRY);
    bool found = false;
    while (column_next(&line)) {
        int64_t least = MAX(reach + line.ahead - MARGIN, member_along(all, line.at));
        if (all->specs[line.driver->type].is_long || (may_pass && least >= zone->to))
            continue;
        *held = line;
        found = true;
    }
    return found;
}

uint32_t count_cars_to_hold(const traffic *all, uint32_t slot, const swept_zone *zone)
{
    column held;
    return find_car_to_hold(all, slot, zone, &held) ? held.at.rank + 1 : 0;
}

static bool is_own_exit(const vehicle *driver, const swept_zone *zone)
{
    return zone->queue == driver->queue && zone->zone == ZONE_EXIT;
}

/* Whether a car that is not sure to leave the zone cannot wait before it either. */
static bool is_blocked(const traffic *all, uint32_t slot, const swept_zone *zone)
{
    column held;
    return !is_own_exit(vehicle_at(all, slot), zone) && find_car_to_hold(all, slot, zone, &held) &&
           !can_wait_at(&held, zone->from);
}

void claim_sweep(traffic *all, uint32_t slot, bool is_ready)
{
    const vehicle *driver = vehicle_at(all, slot);
    priority urgency =
        driver->approach.is_asking ? driver->urgency : (priority){all->now, all->now, all->now};
    for (const swept_zone *zone = all->swept.zones; zone < all->swept.zones + all->swept.zone_count;
         zone++) {
        /* Those in its own two queues are in line with it. */
        if (zone->queue == (zone->zone == ZONE_EXIT ? driver->queue : passage_target(all, driver)))
            continue;
        fixed recessed =
            queue_track(all, zone->queue)->length - zones_of(all->roads, zone->queue).exit;
        uint32_t end = zone->from > recessed ? ZONE_EXIT : zone->zone;
        if (end == ZONE_ENTRY && !is_ready)
            continue;
        if (end == ZONE_ENTRY)
            claim_entry(all, zone->queue,
                        MAX(zone->to + 2 * MARGIN - zones_of(all->roads, zone->queue).entry, 0),
                        urgency);
        all->claims[zone->queue].until[end] = moment_after(all, CLAIM_LIFE);
        if (is_ready && is_blocked(all, slot, zone)) {
            press_queue(all, zone->queue, urgency);
            uint32_t *blocked_on = &all->queues[driver->queue].blocked_on;
            *blocked_on = *blocked_on == NONE ? zone->queue : *blocked_on;
        }
    }
    wake_by(all, slot, CLAIM_LIFE / 2);
}

/* Those whom a long vehicle is waiting for have its priority, so it never keeps them out. */
static bool keeps_out(const traffic *all, const queue_claims *made, const vehicle *driver)
{
    if (!driver->approach.is_asking)
        return true;
    int32_t later_by = after(driver->urgency.since, made->urgency.since);
    return later_by > 0 ||
           (later_by < 0 && seconds_since(all, driver->urgency.began) < POLICY.starving);
}

bool claims_admit(const traffic *all, const vehicle *driver, uint32_t target, uint32_t freed)
{
    if (is_kept_out_of_trap(all, driver, target))
        return false;
    return !is_claimed(all, target, ZONE_ENTRY) || all->specs[driver->type].is_long ||
           !keeps_out(all, &all->claims[target], driver) ||
           queue_admits(all, target, freed, all->claims[target].entry_length, driver->type);
}

bool leg_in_queue(const traffic *all, uint32_t index, member at, leg_range *found)
{
    const vehicle *driver = vehicle_at(all, at.slot);
    for (uint32_t number = driver->current; after(number, driver->granted) <= 0; number++) {
        const leg *driven = leg_at(all, driver, number);
        *found = (leg_range){at.slot, number, number + 1};
        if (driven->track == all->roads->queues.items[index].track && driven->start == at.start)
            return true;
    }
    return false;
}

static bool yield_in_zone(traffic *all, uint32_t slot, const swept_zone *zone, uint32_t *count)
{
    vehicle *driver = vehicle_at(all, slot);
    if (lasts(all, all->holds[zone->queue].lent_until) && zone->queue != driver->queue)
        return refuse(all, slot, REFUSAL_BODY, NONE, 0.3F);
    for (uint32_t i = 0; i < GHOSTS; i++) {
        member ghost = ghost_member(all, zone->queue, i);
        if (ghost.slot != NONE && member_along(all, ghost) < zone->to &&
            after(all->trips[ghost.slot].shift_end, ghost.start) > zone->from)
            return refuse(all, slot, REFUSAL_CONFLICT, ghost.slot, 0.3F);
    }
    column held;
    member at = last_member(all, zone->queue);
    if (find_car_to_hold(all, slot, zone, &held)) {
        if (!is_own_exit(driver, zone) && !can_wait_at(&held, zone->from)) {
            all->queues[driver->queue].blocked_on = zone->queue;
            return refuse(all, slot, REFUSAL_SWEPT, held.at.slot, 0.3F);
        }
        if (held.driver->yield_count + (uint32_t)ZONES > all->yield_capacity)
            return refuse(all, slot, REFUSAL_CONFLICT, held.at.slot, 0.3F);
        at = member_ahead(all, held.at);
    }
    for (leg_range theirs; at.slot != NONE; at = member_ahead(all, at))
        if (leg_in_queue(all, zone->queue, at, &theirs) &&
            !add_yield(all, slot, theirs, zone->zone, count))
            return false;
    return true;
}

bool yield_in_sweep(traffic *all, uint32_t slot, uint32_t *count)
{
    for (uint32_t i = 0; i < all->swept.zone_count; i++)
        if (!yield_in_zone(all, slot, &all->swept.zones[i], count))
            return false;
    return true;
}

/* The foremost holds up the rest. They get yields too, in case the game takes that one away. */
void hold_for_sweep(traffic *all, uint32_t slot)
{
    const vehicle *sweeper = vehicle_at(all, slot);
    for (const swept_zone *zone = all->swept.zones; zone < all->swept.zones + all->swept.zone_count;
         zone++) {
        column held;
        if (!find_car_to_hold(all, slot, zone, &held))
            continue;
        for (column line = start_column(all, zone->queue, slot, false);
             column_next(&line) && line.at.rank <= held.at.rank;) {
            vehicle *driver = vehicle_at(all, line.at.slot);
            leg_range ours = {line.at.slot, driver->granted, driver->granted + 1};
            yield made;
            uint32_t room =
                line.at.rank == held.at.rank ? all->yield_capacity : all->yield_capacity / 2;
            if (driver->yield_count >= room ||
                !yield_between(all, ours, planned_legs(all, slot), zone->zone, &made))
                continue;
            /* Its followers have been promised the room up to its tail. */
            if (is_own_exit(sweeper, zone))
                made.floor =
                    later(made.floor, line.at.start + line_of(all, sweeper) - sweeper->queue_start -
                                          (uint32_t)spacing(all, driver->type, sweeper->type));
            yields_of(driver)[driver->yield_count++] = made;
        }
        set_limits(all, held.at.slot);
    }
}

void yield_to_sweeps(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    const roads *baked = all->roads;
    const track *on = leg_track(all, driver, driver->current);
    uint32_t before = NONE;
    for (uint32_t i = 0; i < on->conflict_count; i++) {
        uint32_t index = on[baked->conflicts.items[on->first_conflict + i].other].place;
        grant *grants;
        for (uint32_t k = index == before ? 0 : live_grants(all, index, &grants); k-- > 0;) {
            leg_range theirs = {grants[k].slot, vehicle_at(all, grants[k].slot)->current,
                                grants[k].end};
            yield made;
            if (driver->yield_count < all->yield_capacity &&
                yield_between(all, (leg_range){slot, driver->current, driver->current + 1}, theirs,
                              ZONE_EXIT, &made) &&
                after(made.floor, all->motion.position[slot]) >= 0)
                yields_of(driver)[driver->yield_count++] = made;
        }
        before = index;
    }
}
