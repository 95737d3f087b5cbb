/* What outlasts a bake, of a vehicle and of a signal. */
#include "traffic/motion/motion.h"
#include "traffic/records/records.h"

static wpt_id id_of_point(const traffic *all, uint32_t point)
{
    return point == NONE ? WPT_NO_ID : all->roads->graph->points[point].id;
}

/* Counts the grants that are still in use, so that it does not matter when the list was swept. */
static uint32_t grants_before(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    const track *first = leg_track(all, driver, driver->current);
    if (first->flags & TRACK_QUEUE)
        first = leg_track(all, driver, driver->current + 1);
    if (first->flags & TRACK_QUEUE)
        return 0;
    const grant *grants = &all->grants[all->roads->junctions.items[first->place].first_grant];
    uint32_t count = 0;
    for (uint32_t i = 0; i < all->grant_counts[first->place]; i++) {
        if (after(grants[i].end, vehicle_at(all, grants[i].slot)->current) <= 0)
            continue;
        if (grants[i].slot == slot)
            break;
        count++;
    }
    return count;
}

static void record_way(const traffic *all, uint32_t slot, agent_record *record)
{
    const vehicle *driver = vehicle_at(all, slot);
    const trip *journey = &all->trips[slot];
    vehicle_record *way = &record->vehicle;
    odometer position = all->motion.position[slot];
    way->course =
        track_mark(all->roads, leg_track(all, driver, driver->current),
                   after(position, leg_at(all, driver, driver->current)->start), record->position);
    way->has_exit = driver->granted != driver->current || driver->queue == NONE;
    if (way->has_exit) {
        const track *last = leg_track(all, driver, driver->granted);
        odometer exit =
            leg_at(all, driver, driver->granted)->start + (uint32_t)exit_mark_along(last);
        way->exit = track_mark(all->roads, last, exit_mark_along(last), record->position);
        way->exit_distance = metres_between(exit, position);
        way->grants_before = grants_before(all, slot);
    }
    if (is_sidestepping(driver)) {
        way->sidestep = driver->activity == ACTIVITY_PASSING        ? RECORDED_PASS
                        : driver->activity == ACTIVITY_PULLING_OVER ? RECORDED_PULLING_OVER
                                                                    : RECORDED_LANE_CHANGE;
        way->shift_to = journey->shift_to;
        way->pass_left =
            driver->activity == ACTIVITY_PASSING ? metres_between(journey->pass.end, position) : 0;
        way->shift = journey->shift;
        way->shift_length = metres_between(journey->shift_end, journey->shift_start);
        way->shift_driven = metres_between(position, journey->shift_start);
    }
}

static void record_door(const traffic *all, const trip *journey, agent_record *record)
{
    record->vehicle.door = id_of_point(all, journey->door);
    record->vehicle.has_exit = journey->door_queue != NONE;
    if (record->vehicle.has_exit) {
        const track *outside = waiting_track(all, journey->door_queue, record->type);
        record->vehicle.exit =
            track_mark(all->roads, outside, exit_mark_along(outside), record->position);
    }
}

static void record_parking(const traffic *all, const trip *journey, agent_record *record)
{
    record->vehicle.course = track_mark(all->roads, queue_track(all, journey->door_queue),
                                        journey->parked_along, record->position);
    record->vehicle.shift = journey->shift;
    record->time_left = journey->waits_for_ever ? -1 : MAX(record->time_left, 0);
}

static void record_errand(const traffic *all, uint32_t slot, agent_record *record)
{
    const special_state *special = &vehicle_at(all, slot)->special;
    const errand *task = &all->trips[slot].errand;
    record->vehicle.errand =
        (errand_record){.is_held = special->is_held,
                        .has_siren = special->has_siren,
                        .kind = task->kind,
                        .body = task->body,
                        .aside = task->aside,
                        .seconds = task->seconds == INFINITY ? -1 : task->seconds,
                        .waypoint = task->waypoint,
                        .is_bay = task->is_bay};
    if (task->kind == ERRAND_PULL_OVER)
        record->vehicle.errand.kerb =
            track_mark(all->roads, queue_track(all, task->queue), task->along, record->position);
}

static recorded_activity activity_recorded_as(activity doing)
{
    switch (doing) {
    case ACTIVITY_HALTING:
        return RECORDED_STOPPED;
    case ACTIVITY_INSIDE:
        return RECORDED_INSIDE;
    case ACTIVITY_AWAY:
        return RECORDED_AWAY;
    case ACTIVITY_PARKED:
        return RECORDED_PARKED;
    case ACTIVITY_HANDED_OVER:
        return RECORDED_HANDED_OVER;
    default:
        return RECORDED_TRAVELLING;
    }
}

void record_vehicle(const population *self, uint32_t slot, agent_record *record)
{
    const traffic *all = (const traffic *)self;
    const catalogue *known = all->roads->catalogue;
    const vehicle *driver = vehicle_at(all, slot);
    const trip *journey = &all->trips[slot];
    wpt_pose shown = exact_pose(all, slot, 1);
    recorded_activity doing = activity_recorded_as(driver->activity);
    *record = (agent_record){
        .position = shown.position,
        .id = shown.id,
        .type = driver->type,
        .activity = doing,
        .heading = shown.heading,
        .speed = all->motion.speed[slot],
        .pace = driver->pace,
        .time_left = doing == RECORDED_TRAVELLING || doing == RECORDED_HANDED_OVER
                         ? 0
                         : -seconds_since(all, journey->resume),
        .destination = shown.destination,
        .order = driver->navigation.has_order ? known->orders[journey->order].id : -1,
        .order_stop = journey->order_stop,
        .trips = journey->trips,
        .random = driver->random,
        .vehicle = {.course.heading = shown.heading,
                    .acceleration_share = all->motion.acceleration[slot] /
                                          type_acceleration(&known->types[driver->type]),
                    .next_destination = driver->navigation.has_next_goal
                                            ? id_of_point(all, journey->next_destination)
                                            : WPT_NO_ID,
                    .door = WPT_NO_ID,
                    .trip_seconds = seconds_since(all, journey->set_out),
                    .waited = driver->approach.is_asking ? seconds_since(all, driver->since) : -1,
                    .has_stopped = driver->approach.has_stopped},
    };
    if (is_on_road(driver))
        record_way(all, slot, record);
    else if (doing == RECORDED_INSIDE)
        record_door(all, journey, record);
    else if (doing == RECORDED_PARKED)
        record_parking(all, journey, record);
    if (driver->special.is_watched)
        record_errand(all, slot, record);
}

bool record_next_signal(const population *self, uint32_t *next, signal_record *record)
{
    const traffic *all = (const traffic *)self;
    while (*next < all->roads->signals.count) {
        const signal_plan *plan = &all->roads->signals.items[*next];
        const signal_state *state = &all->signals[(*next)++];
        if (!plan->sensors)
            continue;
        *record = (signal_record){.waypoint = id_of_point(all, plan->point),
                                  .phase_count = plan->phase_count,
                                  .phase = state->phase,
                                  .stage = state->stage,
                                  .time_left = -seconds_since(all, state->until),
                                  .called = (uint64_t)state->called[1] << 32 | state->called[0]};
        return true;
    }
    return false;
}
