/* The stages of putting recorded vehicles on a bake. */
#include "traffic/records/reinstate.h"

#include "traffic/junctions/junctions.h"
#include "traffic/motion/motion.h"
#include "traffic/records/records.h"
#include "traffic/routes/routes.h"

#include <waypoint/commands.h>

#define FARTHEST_RECESS (20 * FIXED_METRE)
#define MOST_SIDEWAYS 3.5F /* m/s² */
#define MOST_DRIFT 1.8F    /* m/s at which the centre may move across the heading */
#define TURNED_ROUND 1.0   /* radians: it is on a lane that leads another way */

static moment moment_in(const traffic *all, float seconds)
{
    float steps = CLAMP(seconds * all->steps_per_second, -1e9F, 1e9F);
    return all->now + (uint32_t)(int32_t)floorf(steps + 0.5F);
}

static uint32_t point_of(const traffic *all, wpt_id id)
{
    return graph_find_point(all->roads->graph, id);
}

static void reinstate_signals(traffic *all, const population_records *records)
{
    const roads *baked = all->roads;
    for (size_t i = 0; i < baked->signals.count; i++) {
        const signal_plan *plan = &baked->signals.items[i];
        for (size_t k = 0; plan->sensors && !all->signals[i].forced && k < records->signals.count;
             k++) {
            const signal_record *saved = &records->signals.items[k];
            if (saved->waypoint == baked->graph->points[plan->point].id &&
                saved->phase_count == plan->phase_count && saved->phase < plan->phase_count &&
                saved->stage <= STAGE_CLEARANCE)
                all->signals[i] =
                    (signal_state){.phase = saved->phase,
                                   .stage = saved->stage,
                                   .until = moment_in(all, saved->time_left),
                                   .called = {(uint32_t)saved->called, saved->called >> 32}};
        }
    }
}

/* It is away until it is put somewhere. Slots are opened in the order of the records. */
static void open_vehicle(traffic *all, const agent_record *record)
{
    const catalogue *known = all->roads->catalogue;
    uint32_t slot = slot_open(all, record->type, record->id);
    vehicle *driver = vehicle_at(all, slot);
    driver->random = record->random;
    driver->pace = CLAMP(record->pace, (float)WPT_LEAST_PACE, (float)WPT_MOST_PACE);
    driver->destination = point_of(all, record->destination);
    all->motion.acceleration[slot] = type_acceleration(&known->types[record->type]) *
                                     CLAMP(record->vehicle.acceleration_share, 0.5F, 1);
    uint32_t order = record->order == -1 ? NONE : catalogue_find_order(known, record->order);
    driver->navigation.has_order = order != NONE;
    if (order != NONE) {
        all->trips[slot].order = order;
        all->trips[slot].order_stop = record->order_stop;
    }
    if (record->trips > 0)
        all->trips[slot].trips = record->trips;
}

/* It may have gone a little beyond the end of its track. */
static void show_where_hidden(traffic *all, uint32_t slot, const agent_record *record)
{
    lane_spot spot = match_mark(all, record, record->vehicle.course, ANY_TRACK);
    if (spot.track == NONE)
        spot = roads_nearest(all->roads, record->position, NULL, NULL);
    const track *on = &all->roads->tracks.items[spot.track];
    pose at = track_pose(all->roads, on, spot.along);
    vector rest = vector_subtract((vector){record->position.x, record->position.y}, at.at);
    if (spot.along == on->length)
        spot.along += to_fixed(CLAMP(vector_dot(rest, at.direction), 0, MATCH_REACH));
    show_on_track(all, slot, on, spot.along);
}

static bool stay_hidden(traffic *all, uint32_t slot, const agent_record *record)
{
    vehicle *driver = vehicle_at(all, slot);
    trip *journey = &all->trips[slot];
    bool is_inside = record->activity == RECORDED_INSIDE;
    uint32_t entry = (uint32_t)all->roads->roads.count; /* stands for all one-way starts */
    journey->door = is_inside ? point_of(all, record->vehicle.door) : NONE;
    journey->door_queue = NONE;
    if (is_inside && record->vehicle.has_exit) {
        lane_spot outside = match_mark(all, record, record->vehicle.exit, QUEUES_ONLY);
        if (outside.track == NONE ||
            !queue_suits(all, all->roads->tracks.items[outside.track].place, driver->type))
            return false;
        journey->door_queue = all->roads->tracks.items[outside.track].place;
        entry = all->roads->tracks.items[outside.track].owner;
    }
    driver->region = all->specs[driver->type].territory->region[entry];
    if (driver->region == NONE || (is_inside && journey->door == NONE))
        return false;
    take_off_road(all, slot, is_inside ? ACTIVITY_INSIDE : ACTIVITY_AWAY);
    show_where_hidden(all, slot, record);
    journey->resume = moment_in(all, record->time_left);
    all->motion.alarm[slot] = later(journey->resume, all->now);
    return true;
}

/* It needs a place only for the region in which it has its destination. */
static bool stay_handed_over(traffic *all, uint32_t slot, const agent_record *record)
{
    uint32_t index;
    gap found;
    fixed along;
    if (!find_place(all, record->type, record->position, &index, &found, &along))
        return false;
    vehicle_at(all, slot)->region =
        all->specs[record->type].territory->region[queue_track(all, index)->owner];
    take_off_road(all, slot, ACTIVITY_HANDED_OVER);
    show_on_track(all, slot, queue_track(all, index), along);
    return true;
}

static bool set_down(traffic *all, uint32_t slot, const agent_record *record)
{
    uint32_t index;
    gap found;
    fixed along;
    if (!find_place(all, record->type, record->position, &index, &found, &along))
        return false;
    enter_gap(all, slot, index, &found, along, 0);
    return true;
}

static void resume_trip(traffic *all, uint32_t slot, const agent_record *record)
{
    vehicle *driver = vehicle_at(all, slot);
    keep_goal(all, slot);
    if (driver->destination == NONE || all->render[slot].destination != record->destination)
        return;
    all->trips[slot].set_out = moment_in(all, -record->vehicle.trip_seconds);
    uint32_t next = point_of(all, record->vehicle.next_destination);
    /* An order's next stop may have been edited, and takes no draw to find again. */
    if (record->order == -1 && goal_is_in_region(all, driver, next)) {
        all->trips[slot].next_destination = next;
        driver->navigation.has_next_goal = true;
    }
}

static void resume_wait(traffic *all, uint32_t slot, const agent_record *record)
{
    vehicle *driver = vehicle_at(all, slot);
    if (driver->activity != ACTIVITY_DRIVING || driver->queue == NONE ||
        (driver->granted != driver->current) != (record->vehicle.has_exit != 0))
        return;
    driver->approach.has_stopped = record->vehicle.has_stopped != 0;
    driver->approach.is_asking = record->vehicle.waited >= 0;
    driver->since = moment_in(all, -MAX(record->vehicle.waited, 0));
    driver->urgency = own_priority(all, slot);
    if (record->activity == RECORDED_STOPPED && all->motion.speed[slot] == 0 &&
        after(line_of(all, driver), all->motion.position[slot]) < FARTHEST_RECESS) {
        /* With long vehicles about, it may have made its halt short of their sweep. */
        driver->recess =
            MAX(after(leg_end(all, driver, driver->granted), all->motion.position[slot]), 0);
        driver->recess *= driver->recess > FIXED_METRE / 4;
        set_activity(all, slot, ACTIVITY_HALTING);
        set_limits(all, slot);
        all->trips[slot].resume = moment_in(all, record->time_left);
    }
}

static bool is_displaced(const traffic *all, uint32_t slot, const agent_record *record)
{
    if (!is_on_road(vehicle_at(all, slot)))
        return false;
    wpt_point at = exact_pose(all, slot, 1).position;
    double aside = vector_length((vector){at.x - record->position.x, at.y - record->position.y});
    double turned = angle_wrap((double)course_of(all, slot) - record->vehicle.course.heading);
    return is_off_road(record) || fabs(turned) > TURNED_ROUND ||
           vector_length((vector){aside, at.z - record->position.z}) > DISPLACEMENT;
}

static bool find_somewhere(traffic *all, uint32_t slot, const agent_record *record)
{
    if (record->activity == RECORDED_PARKED)
        return all->specs[record->type].territory &&
               (stay_parked(all, slot, record) || set_down(all, slot, record));
    if (record->activity == RECORDED_HANDED_OVER)
        return all->specs[record->type].territory && stay_handed_over(all, slot, record);
    return is_on_road(vehicle_at(all, slot)) ||
           (all->specs[record->type].territory &&
            ((is_off_road(record) && stay_hidden(all, slot, record)) ||
             set_down(all, slot, record)));
}

/* One that is still where it was points as it did, as far as a bend could have made it. */
static void resume_heading(traffic *all, uint32_t slot, const agent_record *record)
{
    motion *moves = &all->motion;
    settle_heading(all, slot);
    float slip = moves->slip[slot];
    if (!is_displaced(all, slot, record))
        slip += (float)angle_wrap((double)exact_pose(all, slot, 1).heading - record->heading);
    /* At speed, straightening up from more than this would throw it sideways. */
    float speed = MAX(moves->speed[slot], 1);
    float most = POLICY.most_slide + MOST_SIDEWAYS * moves->rear_axle[slot] / (speed * speed);
    most = MIN(most, MAX(MOST_DRIFT / speed, fabsf(moves->slip[slot])));
    most = MAX(most, POLICY.most_slide);
    slip = CLAMP(slip, -MIN(most, 1), MIN(most, 1));
    moves->slip[slot] = slip;
    moves->steer[slot] = moves->steer_before[slot] =
        CLAMP(slip, POLICY.most_slide - most, most - POLICY.most_slide);
}

static void finish_vehicle(traffic *all, uint32_t slot, const agent_record *record)
{
    event_queue *events = all->population.world->events;
    if (vehicle_at(all, slot)->activity == ACTIVITY_NONE) {
        events_post(events, WPT_EVENT_REMOVED, record->id, WPT_NO_ID);
        return;
    }
    resume_sidestep(all, slot, record);
    if (is_on_road(vehicle_at(all, slot)))
        set_limits(all, slot);
    resume_heading(all, slot, record);
    resume_trip(all, slot, record);
    if (is_displaced(all, slot, record))
        events_post(events, WPT_EVENT_DISPLACED, record->id, WPT_NO_ID);
    else
        resume_wait(all, slot, record);
    resume_errand(all, slot, record);
}

bool reinstate_traffic(population *self, const population_records *records)
{
    traffic *all = (traffic *)self;
    const agent_record *agents = records->agents.items;
    uint32_t count = (uint32_t)records->agents.count;
    if (!slots_reserve(all, count))
        return false;
    reinstate_signals(all, records);
    for (uint32_t i = 0; i < count; i++)
        open_vehicle(all, &agents[i]);
    if (!choose_ways(all, agents) || !line_up_queues(all, agents) || !grant_again(all, agents) ||
        !replace_lifted_leavers(all))
        return false;
    make_speeds_safe(all);
    for (uint32_t slot = 0; slot < count; slot++)
        if (!find_somewhere(all, slot, &agents[slot]))
            slot_close(all, slot);
    for (uint32_t slot = 0; slot < count; slot++)
        finish_vehicle(all, slot, &agents[slot]);
    return true;
}
