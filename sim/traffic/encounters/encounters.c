/* What a driver does about an obstacle: stop on contact, wait, honk, warn others, and get round. */
#include "traffic/encounters/encounters.h"
#include "traffic/junctions/junctions.h"

/* Metres behind a blockage from which it makes no difference yet. */
#define FARTHEST_SIGHT 400

static void honk(traffic *all, uint32_t slot)
{
    encounter *met = &all->trips[slot].encounter;
    if (lasts(all, met->quiet_until))
        return;
    met->horn_until = moment_after(all, POLICY.horn * (2 - patience_of(all, slot)));
    met->quiet_until = moment_after(all, POLICY.between_horns * patience_of(all, slot));
    watch(all, slot);
}

static void feel_for_contact(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    encounter *met = &all->trips[slot].encounter;
    pose at = vehicle_pose(all, slot);
    body_shape outline = outline_of(all, driver->type, at, 0);
    obstacle other;
    for (uint32_t cursor = 0;
         cursor < all->population.world->body_count && next_obstacle(all, &cursor, &other);) {
        if (!is_level_with(all, driver->type, at.z, &other) ||
            !shape_touches_box(&other.shape, &outline))
            continue;
        if (!driver->special.has_crashed) {
            events_post_contact(
                all->population.world->events, all->render[slot].id, other.id,
                vector_distance(other.velocity,
                                vector_scale(at.direction, all->motion.speed[slot])));
            met->quiet_until = all->now;
            honk(all, slot);
        }
        driver->special.has_crashed = true;
        met->shaken_until = moment_after(all, POLICY.shaken);
        watch(all, slot);
        return;
    }
}

static bool is_beside_body(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    const leg *driven = leg_at(all, driver, driver->current);
    fixed along = after(all->motion.position[slot], driven->start);
    for (const blockage *met = first_blockage_on(all, driven->track); met;
         met = blockage_after(all, met))
        if (met->kind == BLOCKAGE_SOLID && met->slot == NONE && along >= met->from &&
            along <= met->to)
            return true;
    return is_sidestepping(driver);
}

static void report_blocked_road(traffic *all, uint32_t slot, const sighting *seen)
{
    const track *on = leg_track(all, vehicle_at(all, slot), seen->leg);
    if (!(on->flags & TRACK_TURN)) {
        all->jams[on->owner] = (jam){BLOCKED_ROAD_COST, all->now};
        all->last_block = all->now;
    }
}

static bool is_its_quarry(const traffic *all, uint32_t slot)
{
    const errand *task = &all->trips[slot].errand;
    return task->kind == ERRAND_CHASE && task->is_close_behind;
}

/* It is about to be out of the way. `slot` may be NONE. */
static bool is_entering_bay(const traffic *all, uint32_t slot)
{
    return slot != NONE && vehicle_at(all, slot)->activity == ACTIVITY_PULLING_OVER &&
           all->trips[slot].errand.is_bay && all->trips[slot].errand.aside != 0;
}

static void react(traffic *all, uint32_t slot, const sighting *seen)
{
    vehicle *driver = vehicle_at(all, slot);
    encounter *met = &all->trips[slot].encounter;
    const motion *moves = &all->motion;
    const blockage *block = seen->blockage;
    if (metres_between(seen->wall, moves->position[slot]) > 2 * foresight(all, slot))
        return;
    if (!lasts(all, met->hindered_until) || moves->speed[slot] > 1)
        met->stood_since = all->now;
    met->hindered_until = all->now + 2;
    met->hindered_by = block->slot;
    if (block->kind != BLOCKAGE_SOLID || is_its_quarry(all, slot))
        return;
    /* One that waits its turn, or a bus at its stop, is given much longer. */
    bool is_excused = block->is_queueing ||
                      (block->slot != NONE && !vehicle_at(all, block->slot)->special.is_held);
    float stood = seconds_since(all, met->stood_since) / patience_of(all, slot);
    float annoyed = stood - (is_excused ? POLICY.excused : 0);
    if (annoyed > POLICY.horn_patience ||
        (block->slot == NONE && moves->pedal[slot] < -POLICY.firm_braking * moves->braking[slot]))
        honk(all, slot);
    if (annoyed > POLICY.blocked_road)
        report_blocked_road(all, slot, seen);
    if (driver->activity != ACTIVITY_DRIVING || seen->leg != driver->current ||
        driver->special.has_crashed || block->speed > POLICY.worth_passing * moves->cap[slot] ||
        (block->is_queueing && annoyed < 0) || is_entering_bay(all, block->slot))
        return;
    bool insists = driver->special.has_siren || stood > POLICY.passing_patience;
    bool has_lanes = leg_track(all, driver, driver->current)->flags & TRACK_BESIDE;
    if (has_lanes && insists)
        ask_to_be_let_across(all, slot);
    if (!has_lanes || stood > POLICY.passing_patience)
        try_to_pass(all, slot, seen, insists);
    /* One that is too close to steer round becomes an obstacle itself, for those behind to pass. */
    if (stood > 2 * POLICY.passing_patience &&
        after(seen->from, moves->position[slot]) < STRANDED_GAP &&
        (has_lanes || has_oncoming_lane(all, leg_track(all, driver, driver->current))))
        pull_over_soon(all, slot, 0, false);
}

/* Once in a step, however many blockages it is near. */
static void meet(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    encounter *met = &all->trips[slot].encounter;
    if (met->met_until != all->now + 1) {
        met->met_until = all->now + 1;
        if (is_beside_body(all, slot))
            feel_for_contact(all, slot);
        sighting seen;
        if (sight_blockage(all, slot, driver->granted, &seen))
            react(all, slot, &seen);
        float room = is_sidestepping(driver)
                         ? room_in_sidestep(all, slot, present_sidestep(all, slot))
                         : INFINITY;
        met->sidestep_wall = all->motion.position[slot] + fixed_ahead(room);
    }
    renew_limits(all, slot);
}

static void meet_those_near(traffic *all, const blockage *block)
{
    const track *on = &all->roads->tracks.items[block->track];
    if (!(on->flags & TRACK_QUEUE)) {
        grant *grants;
        for (uint32_t i = live_grants(all, on->place, &grants); i-- > 0;)
            meet(all, grants[i].slot);
        return;
    }
    fixed start = start_in_queue(all, on);
    for (member at = last_member(all, on->place);
         at.slot != NONE && member_along(all, at) <= start + block->to; at = member_ahead(all, at))
        if (member_along(all, at) > start + block->from - FARTHEST_SIGHT * FIXED_METRE)
            meet(all, at.slot);
    for (uint32_t i = 0; i < GHOSTS; i++) {
        member ghost = ghost_member(all, on->place, i);
        if (ghost.slot != NONE)
            meet(all, ghost.slot);
    }
}

static bool needs_watching(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    const special_state *special = &driver->special;
    return special->is_held || special->has_siren || special->makes_way || special->has_crashed ||
           all->trips[slot].errand.kind != ERRAND_NONE || all->motion.cues[slot] & WPT_CUE_HORN ||
           is_sidestepping(driver) || driver->activity == ACTIVITY_PARKED;
}

static void look_after(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    const encounter *met = &all->trips[slot].encounter;
    driver->special.has_crashed &= lasts(all, met->shaken_until);
    if (driver->special.has_siren)
        sound_siren(all, slot);
    if (driver->special.makes_way)
        make_way(all, slot);
    pursue_errand(all, slot);
    if (driver->activity == ACTIVITY_PASSING)
        go_on_passing(all, slot);
    if (driver->activity == ACTIVITY_PARKED) {
        feel_for_contact(all, slot);
        stay_or_pull_out(all, slot);
    }
    if (is_on_road(driver))
        meet(all, slot);
    bool is_seen = is_on_road(driver) || driver->activity == ACTIVITY_PARKED;
    set_cues(all, slot, WPT_CUE_HORN | WPT_CUE_SIREN,
             (is_seen && lasts(all, met->horn_until) ? WPT_CUE_HORN : 0) |
                 (driver->special.has_siren ? WPT_CUE_SIREN : 0));
    if (is_seen)
        show_indicators(all, slot);
    if (!needs_watching(all, slot))
        unwatch(all, slot);
}

static bool is_stuck_at_line(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    const track *on = queue_track(all, driver->queue);
    for (const blockage *met =
             first_blockage_on(all, all->roads->queues.items[driver->queue].track);
         met; met = blockage_after(all, met))
        if (met->slot == slot)
            return false;
    sighting seen;
    return on->flags & TRACK_BESIDE && driver->approach.is_asking && all->motion.speed[slot] == 0 &&
           seconds_since(all, driver->since) > 2 * POLICY.passing_patience &&
           sight_blockage(all, slot, driver->planned, &seen) && seen.blockage->slot == NONE &&
           seen.blockage->kind == BLOCKAGE_SOLID && seen.blockage->speed == 0;
}

/* One that a body keeps out of a junction becomes an obstacle, so that others take another lane. */
static void project_those_stuck(traffic *all, const blockage *block)
{
    const track *on = &all->roads->tracks.items[block->track];
    if (on->flags & (TRACK_QUEUE | TRACK_LONG) || block->slot != NONE || block->speed > 0)
        return;
    const junction *place = &all->roads->junctions.items[on->place];
    for (uint32_t i = place->first_queue; i < place->first_queue + place->queue_count; i++) {
        uint32_t slot = all->queues[i].asker;
        if (slot != NONE && is_stuck_at_line(all, slot)) {
            obstacle stuck = vehicle_as_obstacle(all, slot);
            project_obstacle(all, &stuck);
        }
    }
}

void begin_encounters(traffic *all)
{
    obstacle other;
    for (uint32_t cursor = 0; next_obstacle(all, &cursor, &other);)
        project_obstacle(all, &other);
    for (uint32_t i = 0, count = all->blockage_count; i < count; i++)
        project_those_stuck(all, &all->blockages[i]);
    for (uint32_t slot = next_watched(all, 0); slot != NONE; slot = next_watched(all, slot + 1))
        if (vehicle_at(all, slot)->activity == ACTIVITY_PASSING)
            keep_oncoming_lane(all, slot);
    for (uint32_t slot = next_watched(all, 0); slot != NONE; slot = next_watched(all, slot + 1))
        look_after(all, slot);
    /* Those who meet one may add more, to borrow a lane or to ask for room. */
    for (uint32_t i = 0; i < all->blockage_count; i++)
        meet_those_near(all, &all->blockages[i]);
}

void end_encounters(traffic *all)
{
    for (; all->blockage_count > 0; all->blockage_count--)
        all->first_blockage[all->blockages[all->blockage_count - 1].track] = 0;
    for (; all->visitor_count > 0; all->visitor_count--)
        all->first_visitor[all->visitors[all->visitor_count - 1].track] = 0;
}
