/* The records of the cars, or the boats, in a snapshot of version 1. */
#include "saves/version1/layout.h"

/* Where the arrays with an entry for each slot lie in the snapshot. */
typedef struct v1_traffic {
    const roads *baked;
    uint32_t now;
    float step;
    uint32_t slot_count, leg_mask;
    size_t stride;
    const uint8_t *motion, *vehicles, *looks;
} v1_traffic;

/* One slot's entries. */
typedef struct v1_slot {
    uint32_t index, position;
    float speed, acceleration;
    v1_vehicle vehicle;
    v1_look look;
    v1_errand errand;
} v1_slot;

static bool has_plain_roads(const roads *baked)
{
    for (size_t i = 0; i < baked->queues.count; i++) {
        const track *on = &baked->tracks.items[baked->queues.items[i].track];
        double limit = track_limit(baked, on);
        if (to_metres(on->length) < limit * (limit / 4 + 4))
            return false;
    }
    return baked->longest_passage == 2 && baked->lane_count == baked->roads.count;
}

/* Release 1 chose how many legs and yields a vehicle has by the roads. */
static void measure_vehicles(v1_traffic *all)
{
    bool is_plain = has_plain_roads(all->baked);
    uint32_t longest = all->baked->longest_passage;
    all->leg_mask = 3;
    while (!is_plain && all->leg_mask < longest + MIN(longest, 16) + 3)
        all->leg_mask = 2 * all->leg_mask + 1;
    all->stride = sizeof(v1_vehicle) + (all->leg_mask + 1) * sizeof(v1_leg) +
                  (size_t)(is_plain ? 4 : 12) * V1_YIELD_SIZE;
}

static void read_motion(const v1_traffic *all, uint32_t slot, size_t array, void *word)
{
    memcpy(word, all->motion + 4 * (array * all->slot_count + slot), 4);
}

static v1_slot read_slot(const v1_traffic *all, uint32_t index, archive *errands)
{
    v1_slot slot = {.index = index};
    read_motion(all, index, V1_POSITION, &slot.position);
    read_motion(all, index, V1_SPEED, &slot.speed);
    read_motion(all, index, V1_ACCELERATION, &slot.acceleration);
    memcpy(&slot.vehicle, all->vehicles + index * all->stride, sizeof slot.vehicle);
    memcpy(&slot.look, all->looks + index * sizeof slot.look, sizeof slot.look);
    ARCHIVE(errands, slot.errand);
    if (slot.vehicle.flags & V1_HAS_ROUTE) {
        v1_route route;
        ARCHIVE(errands, route);
        v1_skip_bytes(errands, route.count);
    }
    return slot;
}

static v1_leg read_leg(const v1_traffic *all, const v1_slot *slot, uint32_t number)
{
    v1_leg leg;
    memcpy(&leg,
           all->vehicles + slot->index * all->stride + sizeof(v1_vehicle) +
               (number & all->leg_mask) * sizeof leg,
           sizeof leg);
    return leg;
}

static float seconds_between(const v1_traffic *all, uint32_t later, uint32_t earlier)
{
    return (float)(int32_t)(later - earlier) * all->step;
}

static float metres_from(uint32_t ahead, uint32_t behind)
{
    return (float)to_metres((fixed)(ahead - behind));
}

static wpt_id id_of_point(const roads *baked, uint32_t point)
{
    return point < baked->graph->point_count ? baked->graph->points[point].id : WPT_NO_ID;
}

/* Where it went out of sight. */
static pose hidden_pose(const roads *baked, const v1_slot *slot)
{
    pose at = {.direction = {1, 0}};
    if (slot->look.piece < baked->pieces.count) {
        const piece *on = &baked->pieces.items[slot->look.piece];
        double along = metres_from(slot->position, slot->look.anchor);
        at = piece_pose(on, CLAMP(along, -START_REACH, on->length + START_REACH));
    }
    at.at = vector_add(at.at, baked->bundles[slot->look.bundle].origin);
    return at;
}

/* From its pose on its track, with the cubic that led from one lane to the next. */
static bool read_pose(const v1_slot *slot, pose at, agent_record *record)
{
    vehicle_record *vehicle = &record->vehicle;
    vehicle->course.heading = (float)vector_angle(at.direction);
    if (slot->vehicle.flags & V1_SHIFTING) {
        vehicle->shift = slot->errand.shift;
        vehicle->shift_length = metres_from(slot->errand.shift_end, slot->errand.shift_start);
        vehicle->shift_driven = metres_from(slot->position, slot->errand.shift_start);
        if (!(vehicle->shift_length > 0 && fabsf(vehicle->shift) <= 1000))
            return false;
        double done = CLAMP(vehicle->shift_driven / vehicle->shift_length, 0, 1);
        double drift = -6 * done * (1 - done) * vehicle->shift / vehicle->shift_length;
        at.at = vector_along(at.at, vector_left(at.direction),
                             vehicle->shift * (1 - done * done * (3 - 2 * done)));
        at.direction = vector_rotate(at.direction, (vector){1, drift});
    }
    record->position = (wpt_point){at.at.x, at.at.y, at.z};
    record->heading = (float)vector_angle(at.direction);
    return true;
}

static bool read_way(const v1_traffic *all, const v1_slot *slot, agent_record *record)
{
    const roads *baked = all->baked;
    vehicle_record *vehicle = &record->vehicle;
    v1_leg current = read_leg(all, slot, slot->vehicle.current);
    v1_leg granted = read_leg(all, slot, slot->vehicle.granted);
    if (current.track >= baked->tracks.count || granted.track >= baked->tracks.count)
        return false;
    const track *on = &baked->tracks.items[current.track];
    const track *last = &baked->tracks.items[granted.track];
    fixed along = (fixed)(slot->position - current.start);
    if (on->bundle != slot->look.bundle || along < 0 || along - FIXED_METRE > on->length ||
        slot->vehicle.queue != (last->flags & TRACK_QUEUE ? last->place : NONE) ||
        !read_pose(slot, track_pose(baked, on, along), record))
        return false;
    vehicle->course = track_mark(baked, on, along, record->position);
    vehicle->has_exit =
        slot->vehicle.granted != slot->vehicle.current || slot->vehicle.queue == NONE;
    if (vehicle->has_exit) {
        vehicle->exit = track_mark(baked, last, exit_mark_along(last), record->position);
        vehicle->exit_distance =
            metres_from(granted.start + (uint32_t)exit_mark_along(last), slot->position);
    }
    return true;
}

static bool read_door(const v1_traffic *all, const v1_slot *slot, agent_record *record)
{
    const roads *baked = all->baked;
    record->vehicle.door = id_of_point(baked, slot->errand.door);
    if (slot->errand.door_queue >= baked->queues.count)
        return slot->errand.door_queue == NONE;
    const track *outside = &baked->tracks.items[baked->queues.items[slot->errand.door_queue].track];
    record->vehicle.has_exit = true;
    record->vehicle.exit = track_mark(baked, outside, exit_mark_along(outside), record->position);
    return true;
}

static bool read_vehicle(const v1_traffic *all, const v1_slot *slot, agent_record *record)
{
    const catalogue *known = all->baked->catalogue;
    const v1_vehicle *driver = &slot->vehicle;
    const v1_errand *errand = &slot->errand;
    if (driver->activity > V1_VEHICLE_AWAY || driver->type >= known->type_count ||
        slot->look.bundle >= all->baked->run_count + all->baked->node_count ||
        (driver->flags & V1_HAS_ORDER && errand->order >= known->order_count) ||
        id_of_point(all->baked, driver->destination) != slot->look.destination)
        return false;
    float acceleration = (float)CLAMP(known->types[driver->type].acceleration, 0.05, 50);
    *record = (agent_record){
        .id = slot->look.id,
        .type = driver->type,
        .activity = driver->activity == V1_VEHICLE_INSIDE ? RECORDED_INSIDE
                    : driver->activity == V1_VEHICLE_AWAY ? RECORDED_AWAY
                    : driver->flags & V1_HALTING          ? RECORDED_STOPPED
                                                          : RECORDED_TRAVELLING,
        .speed = slot->speed,
        .pace = 1 - (float)driver->slowness * 0x1p-16F,
        .time_left = seconds_between(all, errand->resume, all->now),
        .destination = slot->look.destination,
        .order = driver->flags & V1_HAS_ORDER ? known->orders[errand->order].id : -1,
        .order_stop = errand->order_stop,
        .trips = errand->trips,
        .random = {driver->random_low, driver->random_high},
        .vehicle = {.acceleration_share = slot->acceleration / acceleration,
                    .next_destination = driver->flags & V1_HAS_NEXT
                                            ? id_of_point(all->baked, errand->next_destination)
                                            : WPT_NO_ID,
                    .door = WPT_NO_ID,
                    .trip_seconds = seconds_between(all, all->now, errand->set_out),
                    .waited = driver->flags & V1_ASKING
                                  ? seconds_between(all, all->now, driver->since)
                                  : -1,
                    .has_stopped = (driver->flags & V1_HAS_STOPPED) != 0},
    };
    if (driver->activity == V1_DRIVING)
        return read_way(all, slot, record);
    return read_pose(slot, hidden_pose(all->baked, slot), record) &&
           (driver->activity == V1_VEHICLE_AWAY || read_door(all, slot, record));
}

static bool read_signals(const v1_traffic *all, archive *in, population_records *records)
{
    for (size_t i = 0; i < all->baked->signals.count; i++) {
        const signal_plan *plan = &all->baked->signals.items[i];
        v1_signal state;
        ARCHIVE(in, state);
        signal_record record = {id_of_point(all->baked, plan->point),
                                plan->phase_count,
                                state.phase,
                                state.stage,
                                seconds_between(all, state.until, all->now),
                                (uint64_t)state.called_high << 32 | state.called_low};
        if (plan->sensors && !ARRAY_PUSH(records->signals, record))
            return false;
    }
    return true;
}

/* There is still a record for each slot. */
static void read_grants(const v1_traffic *all, archive *in, agent_record *records)
{
    for (size_t i = 0; i < all->baked->junctions.count; i++) {
        uint32_t count = 0;
        ARCHIVE(in, count);
        for (uint32_t k = 0; k < count && !in->damaged; k++) {
            v1_grant grant;
            ARCHIVE(in, grant);
            in->damaged |= grant.slot >= all->slot_count;
            if (!in->damaged)
                records[grant.slot].vehicle.grants_before = k;
        }
    }
}

wpt_status v1_read_vehicles(archive *in, const roads *baked, const sim_state *clock,
                            population_records *records)
{
    v1_traffic all = {
        .baked = baked, .now = (uint32_t)clock->world.step_count, .step = (float)clock->step};
    measure_vehicles(&all);
    ARCHIVE(in, all.slot_count);
    archive_take(in, 2, 4); /* when counting began, and when a jam was last heard of */
    archive_take(in, baked->roads.count, V1_JAM_SIZE);
    all.motion = archive_take(in, all.slot_count, (size_t)V1_MOTION_ARRAYS * 4);
    all.vehicles = archive_take(in, all.slot_count, all.stride);
    all.looks = archive_take(in, all.slot_count, sizeof(v1_look));
    if (in->damaged)
        return WPT_ERROR_FORMAT;
    if (!ARRAY_RESERVE(records->agents, all.slot_count))
        return WPT_ERROR_MEMORY;
    agent_record *agents = records->agents.items;
    for (uint32_t i = 0; i < all.slot_count; i++) {
        v1_slot slot = read_slot(&all, i, in);
        agents[i] = (agent_record){.id = WPT_NO_AGENT};
        if (slot.vehicle.activity != V1_NO_VEHICLE && !read_vehicle(&all, &slot, &agents[i]))
            return WPT_ERROR_FORMAT;
    }
    archive_take(in, baked->queues.count, V1_QUEUE_SIZE);
    archive_take(in, baked->lane_count > baked->roads.count ? baked->queues.count : 0,
                 V1_GHOST_SIZE);
    if (!read_signals(&all, in, records))
        return WPT_ERROR_MEMORY;
    archive_take(in, baked->crossings.count, V1_GATE_SIZE);
    archive_take(in, baked->crossings.count ? baked->junctions.count : 0, V1_VEHICLES_TURN_SIZE);
    read_grants(&all, in, agents);
    for (uint32_t i = 0; i < all.slot_count; i++)
        if (agents[i].id != WPT_NO_AGENT)
            agents[records->agents.count++] = agents[i];
    return in->damaged ? WPT_ERROR_FORMAT : WPT_OK;
}
