/* Boils a vehicle's legs and yields down to one wall, one leader, and when to look again. */
#include "traffic/motion/obstacles.h"

/* Yields to one vehicle whose walls are this close are served by following it once. */
#define ALIKE (2 * FIXED_METRE)

void drop_spent_yields(const traffic *all, vehicle *driver)
{
    yield *yields = yields_of(driver);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < driver->yield_count; i++) {
        yield held = yields[kept] = yields[i];
        kept += after(all->motion.position[yield_slot(&held)], held.until) < 0;
    }
    driver->yield_count = kept;
}

/* Only one who is behind the other may count on its momentum. */
static bool is_behind(const traffic *all, uint32_t slot, const yield *held)
{
    const odometer *position = all->motion.position;
    return after(position[yield_slot(held)] + held->offset + FIXED_METRE / 2, position[slot]) >= 0;
}

/* Seconds for which a follower with the better brakes keeps to one estimate of its leader's. */
#define DOUBT_INTERVAL 0.5F

/*
 * One who brakes harder than its leader can would otherwise drive so close that they met before
 * either had stopped. So it reckons with a leader whose brakes are as good as its own.
 */
static uint32_t doubted_momentum(const traffic *all, uint32_t follower, uint32_t leader)
{
    const motion *moves = &all->motion;
    float excess = moves->stopping[leader] - moves->stopping[follower];
    if (excess <= 0)
        return 0;
    float speed = moves->speed[leader];
    float gain = 2 * moves->acceleration[leader] * MAX(DOUBT_INTERVAL, all->population.world->step);
    return MAX(fixed_ahead(excess * speed * (speed + gain) / FIXED_METRE), 1);
}

odometer trusted_stop(const traffic *all, uint32_t follower, uint32_t leader)
{
    return later(all->motion.position[leader],
                 all->motion.stop[leader] - doubted_momentum(all, follower, leader));
}

odometer yield_wall(const traffic *all, uint32_t slot, const yield *held)
{
    uint32_t other = yield_slot(held);
    odometer known =
        is_behind(all, slot, held) ? trusted_stop(all, slot, other) : all->motion.position[other];
    return later(yield_floor(all, slot, held), known + held->offset);
}

/* Seconds between looks at a near wall that may be moving. */
#define WALL_INTERVAL 0.3F

/*
 * A wall that only ever moves on: it is safe to keep, and is looked at again as it comes near. It
 * is not expected to move for `still_for` seconds.
 */
static void heed_still_wall(traffic *all, uint32_t slot, odometer wall, float still_for)
{
    motion *moves = &all->motion;
    moves->wall[slot] = earlier(moves->wall[slot], wall);
    if (metres_between(wall, moves->position[slot]) > foresight(all, slot))
        moves->horizon[slot] = earlier(moves->horizon[slot], wall);
    else
        wake_by(all, slot, MAX(still_for, WALL_INTERVAL));
}

static void heed_wall(traffic *all, uint32_t slot, odometer wall)
{
    heed_still_wall(all, slot, wall, 0);
}

/* The longest that a driver goes without a look at one whom it waits for. */
#define LONGEST_GLANCE 1.5F

/* Seconds that a vehicle's stop needs to move on by so many metres, even if it gathers speed. */
static float seconds_to_gain(const traffic *all, uint32_t slot, float metres)
{
    return MIN(metres / (1.5F * all->motion.speed[slot] + 3), LONGEST_GLANCE);
}

static void watch_for_release(traffic *all, uint32_t slot, odometer until, odometer line)
{
    const motion *moves = &all->motion;
    uint32_t leader = moves->leader[slot];
    /* One who will be out of the way only beyond our line need not be watched. */
    if (after(until + moves->offset[slot] + ALIKE, line) >= 0 &&
        after(line, moves->position[slot]) < FAR_AHEAD)
        return;
    float seconds = metres_between(until, moves->position[leader]) / (moves->speed[leader] + 1.5F);
    wake_by(all, slot, seconds + 0.2F);
}

/*
 * Two queues that merge would take turns from a standstill if each drove up to where their lanes
 * meet. So a driver drops back behind the one before it bit by bit, and gets there on the move.
 */
static odometer zipping_wall(const traffic *all, uint32_t slot, const yield *held, odometer wall)
{
    const motion *moves = &all->motion;
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t other = yield_slot(held);
    uint32_t number =
        driver->current + (driver->current != driver->granted &&
                           leg_track(all, driver, driver->current)->flags & TRACK_QUEUE);
    const track *on = leg_track(all, driver, number);
    if (held->to & YIELD_IS_LEADER || wall != held->floor || !(on->flags & TRACK_TURN) ||
        !(all->roads->movements.items[on->owner].flags & MOVEMENT_MERGES))
        return wall;
    float short_of = metres_between(wall, moves->stop[other] + held->offset);
    float speed = moves->speed[slot];
    odometer halt = moves->position[slot] +
                    fixed_ahead(speed * (speed / (2 * POLICY.coasting * moves->braking[slot]) +
                                         moves->headway[slot]));
    return earlier(wall, later(wall - fixed_ahead(POLICY.zipping * MAX(short_of, 0)), halt));
}

/* For one whom it does not follow. The wall stays at its floor until the other comes up to that. */
static void heed_yield(traffic *all, uint32_t slot, const yield *held, odometer line)
{
    odometer wall = yield_wall(all, slot, held);
    if (after(wall, line) >= 0)
        return;
    odometer zipping = zipping_wall(all, slot, held, wall);
    uint32_t other = yield_slot(held);
    odometer moves_at = earlier(wall - held->offset, held->until);
    heed_still_wall(
        all, slot, zipping,
        zipping != wall
            ? 0
            : seconds_to_gain(all, other, metres_between(moves_at, all->motion.stop[other])));
}

static void heed_yields(traffic *all, uint32_t slot, odometer line)
{
    motion *moves = &all->motion;
    const vehicle *driver = vehicle_at(all, slot);
    const yield *yields = yields_of(driver);
    const yield *nearest = NULL;
    odometer nearest_wall = 0;
    for (uint32_t i = 0; i < driver->yield_count; i++) {
        odometer wall = moves->stop[yield_slot(&yields[i])] + yields[i].offset;
        if (after(wall, yield_floor(all, slot, &yields[i])) >= 0 &&
            is_behind(all, slot, &yields[i]) && (!nearest || after(wall, nearest_wall) < 0)) {
            nearest = &yields[i];
            nearest_wall = wall;
        }
    }
    uint32_t old_leader = moves->leader[slot];
    odometer old_pursued = moves->pursued[slot] - moves->offset[slot];
    moves->leader[slot] = nearest ? yield_slot(nearest) : slot;
    moves->offset[slot] = nearest ? nearest->offset : FAR_AHEAD;
    odometer until = nearest ? nearest->until : 0;
    for (uint32_t i = 0; i < driver->yield_count; i++) {
        if (nearest && yield_slot(&yields[i]) == moves->leader[slot] &&
            after(yields[i].offset + ALIKE, nearest->offset) >= 0) {
            moves->offset[slot] = earlier(moves->offset[slot], yields[i].offset);
            if (after(nearest->offset + ALIKE, yields[i].offset) >= 0)
                until = later(until, yields[i].until);
        } else {
            heed_yield(all, slot, &yields[i], line);
        }
    }
    uint32_t leader = moves->leader[slot];
    if (nearest) {
        watch_for_release(all, slot, until, line);
        uint32_t doubted = doubted_momentum(all, slot, leader);
        moves->offset[slot] -= doubted;
        if (doubted)
            wake_by(all, slot, DOUBT_INTERVAL);
    }
    if (leader != old_leader)
        old_pursued =
            moves->stop[leader] - fixed_ahead(moves->speed[leader] * all->population.world->step);
    moves->pursued[slot] = old_pursued + moves->offset[slot];
}

uint32_t next_crossing_in_use(const traffic *all, uint32_t slot, odometer *where)
{
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t found = NONE;
    for (uint32_t number = driver->current; found == NONE && after(number, driver->granted) <= 0;
         number++) {
        const track_crossing *met;
        for (size_t i = crossings_on_leg(all, driver, number, &met); i-- > 0;) {
            odometer edge = leg_at(all, driver, number)->start + (uint32_t)met[i].from;
            if (all->crossings[met[i].crossing].turn >= CROSSING_OPEN &&
                after(edge, all->motion.position[slot]) >= 0 &&
                (found == NONE || after(edge, *where) < 0)) {
                *where = edge;
                found = met[i].crossing;
            }
        }
    }
    return found;
}

static bool gives_notice(const traffic *all, const vehicle *driver)
{
    const queue *place = &all->roads->queues.items[driver->queue];
    return place->outranks && is_notice_wanted(all, place);
}

float notice_distance(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    if (all->specs[driver->type].is_long)
        return POLICY.long_notice * all->motion.cap[slot];
    /* It asks to enter the exit zone in good time, so as not to slow down for it. */
    if (!driver->special.has_siren && !gives_notice(all, driver))
        return driver->recess > 0 ? POLICY.courtesy * all->motion.cap[slot] : 0;
    bool is_queued = all->motion.speed[slot] < 1 && all->motion.leader[slot] != slot;
    return is_queued ? 0 : POLICY.notice * all->motion.cap[slot];
}

/* Seconds for which its leader, and not its line, is likely to be what holds it back. */
static float shelter(const traffic *all, uint32_t slot, odometer line)
{
    const motion *moves = &all->motion;
    uint32_t leader = moves->leader[slot];
    return seconds_to_gain(all, leader,
                           metres_between(line, moves->stop[leader] + moves->offset[slot]) / 2);
}

/* Seconds between looks for one who is near its line, and has not asked. */
static float line_interval(const traffic *all, uint32_t slot, odometer line, float spare)
{
    const vehicle *driver = vehicle_at(all, slot);
    float speed = all->motion.speed[slot];
    if (spare > 0)
        return 1;
    if (speed == 0 || driver->approach.holds_out)
        return POLICY.gap_review;
    /* It has nothing to ask until it has come to a stop. */
    bool is_stopping = driver->passage.has_stop && !driver->approach.has_stopped;
    float seconds = metres_between(line, all->motion.position[slot]) / (speed + 1);
    return is_stopping ? CLAMP(seconds, 0.2F, LONGEST_GLANCE) : 0.2F;
}

/* Sets the triggers that bring a vehicle to its line in time. */
static void watch_line(traffic *all, uint32_t slot, odometer line, bool has_asked)
{
    motion *moves = &all->motion;
    const vehicle *driver = vehicle_at(all, slot);
    float spare = metres_between(line, moves->position[slot]) - foresight(all, slot);
    float notice = notice_distance(all, slot);
    if (spare > notice)
        moves->horizon[slot] = earlier(moves->horizon[slot], line - fixed_ahead(notice));
    else if (spare > 0)
        moves->horizon[slot] = earlier(moves->horizon[slot], line);
    /* One who stands in a queue on a main road gives notice again once it is under way. */
    if (notice == 0 && gives_notice(all, driver))
        moves->alert[slot] = earlier(moves->alert[slot], moves->position[slot] + FIXED_METRE);
    /* One who has asked is told by the junction when to ask again. */
    if (spare <= notice && !has_asked)
        wake_by(all, slot, MAX(line_interval(all, slot, line, spare), shelter(all, slot, line)));
    /* It thinks about its lane until it has planned its way out of it. */
    if (driver->granted == driver->current &&
        (driver->planned == driver->current || all->blockage_count) &&
        leg_track(all, driver, driver->current)->flags & TRACK_BESIDE)
        moves->alarm[slot] =
            earlier(moves->alarm[slot], lasts(all, driver->lane_review) && !all->blockage_count
                                            ? driver->lane_review
                                            : moment_after(all, 1));
}

/* A body that moves takes the place of its leader, by way of an offset from its own stop. */
static void heed_blockages(traffic *all, uint32_t slot)
{
    motion *moves = &all->motion;
    sighting seen;
    if (!sight_blockage(all, slot, vehicle_at(all, slot)->granted, &seen))
        return;
    wake_by(all, slot, 0.2F);
    odometer pursued = moves->stop[moves->leader[slot]] + moves->offset[slot];
    if (seen.blockage->speed == 0 || after(pursued, seen.wall) < 0) {
        moves->wall[slot] = earlier(moves->wall[slot], seen.wall);
        return;
    }
    moves->wall[slot] = earlier(moves->wall[slot], pursued);
    moves->leader[slot] = slot;
    moves->offset[slot] = seen.wall - moves->stop[slot];
    moves->pursued[slot] =
        seen.wall - fixed_ahead(seen.blockage->speed * all->population.world->step);
    wake(all, slot);
}

static void heed_sidestep(traffic *all, uint32_t slot)
{
    motion *moves = &all->motion;
    const vehicle *driver = vehicle_at(all, slot);
    const trip *journey = &all->trips[slot];
    float aside = journey->shift_to - journey->shift;
    float speed =
        metres_between(journey->shift_end, journey->shift_start) / sidestep_seconds(aside);
    bool has_begun = after(moves->position[slot], journey->shift_start) >= 0;
    if (aside != 0 && has_begun && after(moves->position[slot], journey->shift_end) < 0)
        moves->cap[slot] = MIN(moves->cap[slot], speed);
    if (aside != 0 && !has_begun)
        heed_wall(all, slot,
                  journey->shift_start + fixed_ahead(speed * (speed / (2 * moves->braking[slot]) +
                                                              moves->headway[slot])));
    if (driver->activity == ACTIVITY_PULLING_OVER)
        heed_wall(all, slot, journey->shift_end);
    if (driver->activity == ACTIVITY_PASSING && journey->shift_to != 0)
        heed_wall(all, slot, later(journey->pass.last_chance, journey->shift_end));
    if (lasts(all, journey->encounter.met_until))
        heed_wall(all, slot, journey->encounter.sidestep_wall);
    if (after(moves->position[slot], journey->shift_end) >= 0)
        wake(all, slot);
}

/* What few vehicles have: a move sideways, a crash, an errand, or one not to pass. */
static void heed_manoeuvre(traffic *all, uint32_t slot)
{
    motion *moves = &all->motion;
    vehicle *driver = vehicle_at(all, slot);
    trip *journey = &all->trips[slot];
    journey->free_speed = moves->cap[slot];
    if (driver->special.holds_back && lasts(all, journey->held_back_until)) {
        moves->cap[slot] = MIN(moves->cap[slot], journey->held_back_speed);
        moves->alarm[slot] = earlier(moves->alarm[slot], journey->held_back_until);
    }
    if (driver->approach.holds_out)
        heed_still_wall(all, slot, journey->holdout.wall, POLICY.gap_review);
    driver->special.lets_in &= lasts(all, journey->courtesy.until);
    if (driver->special.lets_in)
        heed_still_wall(all, slot, journey->courtesy.wall,
                        -seconds_since(all, journey->courtesy.until));
    if (is_sidestepping(driver))
        heed_sidestep(all, slot);
    else if (is_nearing_kerb(all, slot) && driver->current != driver->granted)
        heed_wall(all, slot,
                  driver->queue_start + (uint32_t)journey->errand.along -
                      (uint32_t)journey->errand.run_in);
    if (driver->special.has_crashed)
        heed_wall(all, slot, moves->position[slot]);
}

void set_limits_after_asking(traffic *all, uint32_t slot, bool has_asked)
{
    motion *moves = &all->motion;
    const vehicle *driver = vehicle_at(all, slot);
    odometer position = moves->position[slot];
    odometer far = position + FAR_AHEAD;
    odometer line = driver->queue == NONE ? far : earlier(far, line_of(all, driver));

    if (after(position, driver->stretch.end) >= 0)
        survey_stretch(all, slot);
    /* A vehicle that stands on its very line has passed nothing. */
    odometer alert = driver->stretch.end + (driver->stretch.end == line);
    moves->cap[slot] = driver->stretch.cap;
    if (driver->navigation.is_arriving)
        alert = earlier(alert, all->trips[slot].arrival);
    if (is_sidestepping(driver) && after(all->trips[slot].shift_end, position) > 0)
        alert = earlier(alert, all->trips[slot].shift_end);
    moves->alert[slot] = alert;
    moves->wall[slot] = earlier(driver->stretch.wall, line);
    if (driver->activity == ACTIVITY_HALTING)
        moves->cap[slot] = 0;
    moves->horizon[slot] = far;
    moves->alarm[slot] = all->now + NEVER;
    heed_yields(all, slot, line);

    odometer crossing;
    if (all->has_crossing_in_use && next_crossing_in_use(all, slot, &crossing) != NONE)
        heed_wall(all, slot, crossing - FIXED_METRE / 2);
    if (all->blockage_count)
        heed_blockages(all, slot);
    if (is_sidestepping(driver) || driver->special.is_watched || driver->special.holds_back ||
        driver->special.lets_in || driver->approach.holds_out)
        heed_manoeuvre(all, slot);
    if (driver->queue != NONE)
        watch_line(all, slot, line, has_asked);
    moves->decision[slot] = moves->alert[slot];
    if (after(piece_end(all, slot), driver->stretch.end) < 0)
        moves->alert[slot] = earlier(moves->alert[slot], piece_end(all, slot));
}

void renew_limits(traffic *all, uint32_t slot)
{
    moment alarm = all->motion.alarm[slot];
    set_limits(all, slot);
    all->motion.alarm[slot] = earlier(all->motion.alarm[slot], alarm);
}
