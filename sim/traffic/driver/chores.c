/* Events, and leaving the road and coming back to it: through a door, or at a one-way end. */
#include "traffic/driver/driver.h"
#include "traffic/junctions/junctions.h"
#include "traffic/motion/motion.h"
#include "traffic/routes/routes.h"

static void tell(const traffic *all, wpt_event_type type, uint32_t slot, uint32_t point)
{
    events_post(all->population.world->events, type, all->render[slot].id,
                all->roads->graph->points[point].id);
}

static void tell_of_arrival(traffic *all, chore tasks)
{
    if (tasks.tasks & CHORE_ARRIVED) {
        all->population.world->trips++;
        tell(all, WPT_EVENT_ARRIVED, tasks.slot, tasks.arrived_at);
    }
    if (tasks.tasks & CHORE_ORDER_FINISHED)
        tell(all, WPT_EVENT_ORDER_FINISHED, tasks.slot, tasks.arrived_at);
}

static void vanish(traffic *all, uint32_t slot, activity doing, float seconds)
{

    leave_lanes(all, slot);
    take_off_road(all, slot, doing);
    all->trips[slot].resume = all->motion.alarm[slot] = moment_after(all, seconds);
}

static void go_inside(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    if (driver->planned == driver->granted)
        return;
    all->trips[slot].door = passage_halt(all, driver, true);
    all->trips[slot].door_queue = passage_target(all, driver);
    /* The turn past the door is not driven, so a destination on it is reached here. */
    const uint32_t *bundles = all->roads->point_bundle;
    if (driver->destination != NONE &&
        (driver->navigation.is_arriving ||
         bundles[driver->destination] == bundles[all->trips[slot].door])) {
        chore arrival = {.slot = slot};
        arrive(all, slot, &arrival);
        tell_of_arrival(all, arrival);
    }
    all->queues[driver->queue].passed++;
    vanish(all, slot, ACTIVITY_INSIDE,
           all->roads->graph->points[all->trips[slot].door].building_wait);
    tell(all, WPT_EVENT_ENTERED_BUILDING, slot, all->trips[slot].door);
}

static void go_away(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    const road *last = &all->roads->roads.items[leg_track(all, driver, driver->granted)->owner];
    uint32_t end = all->roads->graph->links[last->last_link].to;
    vanish(all, slot, ACTIVITY_AWAY, 0);
    tell(all, WPT_EVENT_WENT_AWAY, slot, end);
}

static bool enter_at_start(traffic *all, uint32_t slot, uint32_t queue_index)
{
    gap found;
    if (!first_gap(all, queue_index, vehicle_at(all, slot)->type, &found) ||
        found.to < found.from ||
        is_on_obstacle(all, queue_index, vehicle_at(all, slot)->type, found.from))
        return false;
    bool is_passing =
        all->roads->catalogue->through_traffic && vehicle_at(all, slot)->activity == ACTIVITY_AWAY;
    float speed = is_passing ? entry_speed(all, slot, queue_index, &found) : 0;
    if (speed >= 0)
        enter_gap(all, slot, queue_index, &found, found.from, speed);
    return speed >= 0;
}

static bool come_out(traffic *all, uint32_t slot)
{
    if (all->trips[slot].door_queue == NONE) {
        tell(all, WPT_EVENT_LEFT_BUILDING, slot, all->trips[slot].door);
        tell(all, WPT_EVENT_WENT_AWAY, slot, all->trips[slot].door);
        take_off_road(all, slot, ACTIVITY_AWAY);
        return false;
    }
    const queue_state *state = &all->queues[all->trips[slot].door_queue];
    if (enter_at_start(all, slot, all->trips[slot].door_queue)) {
        tell(all, WPT_EVENT_LEFT_BUILDING, slot, all->trips[slot].door);
        return true;
    }
    /* Passing traffic leaves it a gap, unless someone out there has waited longer. */
    if (seconds_since(all, all->trips[slot].resume) > 3 &&
        !(is_pressed(all, state) && after(state->pressure.began, all->trips[slot].resume) < 0))
        all->holds[all->trips[slot].door_queue].kept_until = moment_after(all, 1);
    return false;
}

static bool use_start(traffic *all, uint32_t slot, uint32_t point, uint32_t queue_index)
{
    const graph_point *start = &all->roads->graph->points[point];
    if (!start->has_building && !enter_at_start(all, slot, queue_index))
        return false;
    tell(all, WPT_EVENT_CAME_BACK, slot, point);
    if (start->has_building) {
        all->trips[slot].door = point;
        all->trips[slot].door_queue = queue_index;
        take_off_road(all, slot, ACTIVITY_INSIDE);
        show_on_track(all, slot, queue_track(all, queue_index),
                      -queue_track(all, queue_index)->start);
        all->trips[slot].resume = all->motion.alarm[slot] = moment_after(all, start->building_wait);
        tell(all, WPT_EVENT_ENTERED_BUILDING, slot, point);
    }
    return true;
}

static bool start_on(traffic *all, uint32_t slot, uint32_t index)
{
    const roads *baked = all->roads;
    vehicle *driver = vehicle_at(all, slot);
    const road *start = &baked->roads.items[index];
    uint32_t lane = start->first_lane + random_below(&driver->random, start->lane_count);
    uint32_t entry = lane_entry(baked, lane, driver->type);
    return entry != NONE && queue_suits(all, baked->tracks.items[entry].place, driver->type) &&
           use_start(all, slot, baked->graph->links[start->first_link].from,
                     baked->tracks.items[entry].place);
}

/*
 * Seconds for which it waits for its own entry, which may be blocked for good. From another start
 * it may well have to leave the map again.
 */
#define ENTRY_PATIENCE 240

static bool come_back(traffic *all, uint32_t slot)
{
    const roads *baked = all->roads;
    vehicle *driver = vehicle_at(all, slot);
    uint32_t source = choose_entry(all, slot);
    if (source != NONE && seconds_since(all, all->trips[slot].resume) < ENTRY_PATIENCE)
        return start_on(all, slot, source);
    uint32_t count = (uint32_t)baked->starts.count;
    uint32_t first = random_below(&driver->random, count);
    for (uint32_t i = 0; i < MIN(count, 32); i++) {
        uint32_t index = baked->starts.items[(first + i) % count];
        if (may_start_on(all, driver, index) && start_on(all, slot, index))
            return true;
    }
    return false;
}

/* It may have no plan yet, or an earlier chore may have made it think again. */
static void serve_long_vehicle(traffic *all, chore tasks)
{
    const vehicle *driver = vehicle_at(all, tasks.slot);
    if (driver->planned == driver->granted) {
        guard_ways_from(all, driver, driver->queue);
    } else if (tasks.tasks & (CHORE_ASK | CHORE_ASK_EARLY)) {
        answer_long_request(all, tasks.slot, tasks.tasks & CHORE_ASK_EARLY);
    } else {
        survey_sweep(all, planned_legs(all, tasks.slot));
        claim_sweep(all, tasks.slot, false);
        guard_planned_way(all, driver);
        guard_ways_from(all, driver, passage_target(all, driver));
    }
}

void do_chore(traffic *all, chore tasks)
{
    const vehicle *driver = vehicle_at(all, tasks.slot);
    tell_of_arrival(all, tasks);
    if (tasks.tasks & CHORE_REPORT_JAM)
        report_jam(all, tasks.slot);
    if (tasks.tasks & CHORE_RESERVE)
        reserve_room(all, tasks.slot);
    if (tasks.tasks & CHORE_CALL_FOR_NOTICE)
        call_for_notice(all, tasks.slot);
    if (tasks.tasks & CHORE_STOPPED)
        tell(all, WPT_EVENT_STOPPED, tasks.slot, passage_halt(all, driver, false));
    if (tasks.tasks & CHORE_CLAIM && !(tasks.tasks & CHORE_GO_INSIDE))
        serve_long_vehicle(all, tasks);
    if (tasks.tasks & CHORE_LOOK_ACROSS)
        keep_from_undertaking(all, tasks.slot);
    errand call;
    if (tasks.tasks & CHORE_CALL_AT_BAY && find_bay_call(all, tasks.slot, &call))
        give_errand(all, tasks.slot, call);
    if (tasks.tasks & CHORE_PARK)
        park(all, tasks.slot);
    else if (tasks.tasks & CHORE_GO_INSIDE)
        go_inside(all, tasks.slot);
    else if (tasks.tasks & CHORE_GO_AWAY)
        go_away(all, tasks.slot);
    else if (tasks.tasks & (CHORE_MOVE_IN | CHORE_MOVE_OUT))
        change_lane(all, tasks.slot, tasks.tasks);
    else if (tasks.tasks & CHORE_COME_BACK &&
             !(driver->activity == ACTIVITY_INSIDE ? come_out(all, tasks.slot)
                                                   : come_back(all, tasks.slot)))
        wake_by(all, tasks.slot, 0.5F);
}
