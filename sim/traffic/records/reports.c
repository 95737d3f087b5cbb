/* What the traffic tells its caller: why a vehicle waits, its route, the load, the lights. */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"
#include "traffic/motion/motion.h"
#include "traffic/records/records.h"
#include "traffic/routes/routes.h"
#include "traffic/traffic.h"

static const wpt_wait PUBLIC_WAITS[REFUSAL_COUNT] = {
    [REFUSAL_NONE] = WPT_WAIT_NONE,          [REFUSAL_CLOSED] = WPT_WAIT_CLOSED,
    [REFUSAL_SIGNAL] = WPT_WAIT_SIGNAL,      [REFUSAL_ROOM] = WPT_WAIT_ROOM,
    [REFUSAL_PEOPLE] = WPT_WAIT_PEDESTRIANS, [REFUSAL_BODY] = WPT_WAIT_BODY,
    [REFUSAL_BODY_COMING] = WPT_WAIT_BODY,   [REFUSAL_SWEPT] = WPT_WAIT_CROSSING,
    [REFUSAL_CONFLICT] = WPT_WAIT_CROSSING,  [REFUSAL_LONG_CONFLICT] = WPT_WAIT_CROSSING,
    [REFUSAL_PRIORITY] = WPT_WAIT_PRIORITY,
};

static void explain_wait(const traffic *all, uint32_t slot, wpt_agent *agent)
{
    const vehicle *driver = vehicle_at(all, slot);
    odometer position = all->motion.position[slot];
    odometer nearest = position + fixed_ahead(foresight(all, slot));
    uint32_t whom = NONE;
    if (driver->queue != NONE && after(line_of(all, driver), nearest) <= 0 &&
        driver->refusal != REFUSAL_NONE) {
        agent->wait = PUBLIC_WAITS[driver->refusal];
        whom = driver->waits_for;
        nearest = line_of(all, driver);
    }
    for (uint32_t i = 0; i < driver->yield_count; i++) {
        const yield *held = &yields_of(driver)[i];
        odometer wall = yield_wall(all, slot, held);
        if (after(wall, nearest) < 0 &&
            after(all->motion.position[yield_slot(held)], held->until) < 0) {
            nearest = wall;
            whom = yield_slot(held);
            agent->wait = held->to & YIELD_IS_LEADER ? WPT_WAIT_QUEUE : WPT_WAIT_CROSSING;
        }
    }
    const trip *journey = &all->trips[slot];
    if (driver->approach.holds_out && after(journey->holdout.wall, nearest) < 0) {
        agent->wait = WPT_WAIT_CROSSING;
        whom = NONE;
    } else if (driver->special.lets_in && after(journey->courtesy.wall, nearest) < 0) {
        agent->wait = WPT_WAIT_PRIORITY;
        whom = journey->courtesy.to;
    }
    /* It takes a moment to notice that the one it followed is out of the way. */
    if (agent->wait == WPT_WAIT_NONE && all->motion.speed[slot] == 0 &&
        all->motion.leader[slot] != slot) {
        agent->wait = WPT_WAIT_QUEUE;
        whom = all->motion.leader[slot];
    }
    if (driver->special.has_crashed ||
        (lasts(all, all->trips[slot].encounter.hindered_until) &&
         (agent->wait == WPT_WAIT_NONE || after(all->motion.wall[slot], nearest) < 0))) {
        agent->wait = WPT_WAIT_BODY;
        whom = NONE;
    }
    if (driver->activity == ACTIVITY_HALTING)
        agent->wait = WPT_WAIT_STOP;
    agent->waits_for = whom == NONE ? WPT_NO_AGENT : all->render[whom].id;
    uint32_t crossing = agent->wait == WPT_WAIT_PEDESTRIANS ? barred_crossing(all, slot) : NONE;
    odometer edge;
    uint32_t ahead = next_crossing_in_use(all, slot, &edge);
    if (ahead != NONE && all->motion.speed[slot] == 0 &&
        metres_between(edge, all->motion.position[slot]) < 1.5F) {
        agent->wait = WPT_WAIT_PEDESTRIANS;
        crossing = ahead;
    }
    if (crossing != NONE)
        agent->waits_for = all->population.world->crossings[crossing].someone;
}

void describe_vehicle(const population *self, uint32_t slot, wpt_agent *agent)
{
    const traffic *all = (const traffic *)self;
    const vehicle *driver = vehicle_at(all, slot);
    const catalogue *known = all->roads->catalogue;
    wpt_pose at = exact_pose(all, slot, 1);
    bool is_driving = is_on_road(driver);
    *agent = (wpt_agent){
        .size = sizeof *agent,
        .id = at.id,
        .type = driver->type,
        .kind = all->roads->kind,
        .state = at.state,
        .position = at.position,
        .heading = at.heading,
        .pitch = at.pitch,
        .speed = at.speed,
        .length = known->types[driver->type].length,
        .width = known->types[driver->type].width,
        .destination = at.destination,
        .order = driver->navigation.has_order ? known->orders[all->trips[slot].order].id : -1,
        .trips = all->trips[slot].trips,
        .track = is_driving
                     ? small_track_at(all->roads, leg_at(all, driver, driver->current)->track,
                                      after(all->motion.position[slot],
                                            leg_at(all, driver, driver->current)->start))
                     : WPT_NONE,
        .waits_for = WPT_NO_AGENT};
    if (is_driving)
        explain_wait(all, slot, agent);
    else if (driver->activity == ACTIVITY_PARKED)
        agent->wait = driver->special.is_indicating ? WPT_WAIT_ROOM : WPT_WAIT_STOP;
    else if (driver->activity != ACTIVITY_HANDED_OVER)
        agent->wait =
            after(all->now, all->trips[slot].resume) < 0 ? WPT_WAIT_BUILDING : WPT_WAIT_ROOM;
}

typedef struct route_listing {
    const roads *baked;
    uint32_t goal; /* at which the list ends, or NONE */
    bool is_done;
    wpt_id *waypoints;
    size_t capacity, count;
} route_listing;

static void list_point(route_listing *listing, uint32_t point)
{
    if (!listing->is_done && listing->count++ < listing->capacity)
        listing->waypoints[listing->count - 1] = listing->baked->graph->points[point].id;
    listing->is_done |= point == listing->goal;
}

/* All but those in the first `skipped` metres. */
static void list_road(route_listing *listing, uint32_t index, double skipped)
{
    const roads *baked = listing->baked;
    const road *street = &baked->roads.items[index];
    for (uint32_t link = street->first_link; link != NONE; link = roads_next_link(baked, link)) {
        skipped -= baked->graph->links[link].length;
        if (skipped < 0 || link == street->last_link)
            list_point(listing, baked->graph->links[link].to);
    }
    if (listing->goal != NONE &&
        baked->point_bundle[listing->goal] == baked->run_count + street->to)
        list_point(listing, listing->goal);
}

static void list_movement(route_listing *listing, uint32_t index)
{
    const roads *baked = listing->baked;
    const movement *move = &baked->movements.items[index];
    for (const uint32_t *link = &baked->via_links.items[move->via]; *link != NONE; link++)
        list_point(listing, baked->graph->links[*link].to);
    list_road(listing, move->to, 0);
}

size_t list_vehicle_route(const population *self, uint32_t slot, wpt_id *waypoints, size_t capacity)
{
    const traffic *all = (const traffic *)self;
    const roads *baked = all->roads;
    const vehicle *driver = vehicle_at(all, slot);
    if (!is_on_road(driver))
        return 0;
    route_listing listing = {.baked = baked, .goal = driver->destination, .capacity = capacity};
    listing.waypoints = waypoints;
    const track *on = leg_track(all, driver, driver->current);
    if (!(on->flags & TRACK_TURN)) {
        vector start =
            baked->graph->points[baked->graph->links[baked->roads.items[on->owner].first_link].from]
                .at;
        list_road(&listing, on->owner,
                  vector_distance(start, track_pose(baked, on, -on->start).at) +
                      to_metres(on->start + after(all->motion.position[slot],
                                                  leg_at(all, driver, driver->current)->start)));
    }
    for (uint32_t number = driver->current; after(number, driver->planned) <= 0; number++)
        if (leg_track(all, driver, number)->flags & TRACK_TURN)
            list_movement(&listing, leg_track(all, driver, number)->owner);
    route rest = {.road = leg_track(all, driver, driver->planned)->owner,
                  .goal = driver->destination};
    const route *kept = &all->trips[slot].route;
    if (driver->navigation.has_route && kept->road == rest.road && kept->goal == rest.goal)
        rest = *kept;
    while (
        rest.goal != NONE && !listing.is_done &&
        (rest.next < rest.count || search_route(all, all->workspaces, driver, ANY_LANE, &rest))) {
        const road *from = &baked->roads.items[rest.road];
        if (rest.exits[rest.next] >= from->movement_count)
            break;
        uint32_t index = from->first_movement + rest.exits[rest.next++];
        list_movement(&listing, index);
        rest.road = baked->movements.items[index].to;
    }
    return listing.count;
}

static double queue_delay(const traffic *all, uint32_t index)
{
    const queue_state *state = &all->queues[index];
    return (state->delay_high * 0x1p32 + state->delay_low) * all->population.world->step;
}

wpt_load traffic_load(const population *self, uint32_t first_queue, uint32_t count)
{
    const traffic *all = (const traffic *)self;
    wpt_load load = {0};
    double room = 0;
    double taken = 0;
    for (uint32_t index = first_queue; index < first_queue + count; index++) {
        const queue_state *state = &all->queues[index];
        load.passed += state->passed;
        load.delay += queue_delay(all, index);
        for (member at = last_member(all, index); at.slot != NONE; at = member_ahead(all, at)) {
            bool is_on_it = member_along(all, at) <= queue_track(all, index)->length;
            load.vehicles += is_on_it;
            load.queue += is_on_it && all->motion.speed[at.slot] < 1;
        }
        room += queue_room(all, index);
        taken += MIN(state->taken - state->freed, (uint32_t)queue_room(all, index));
    }
    double hours = (double)(all->now - all->started) * self->world->step / 3600;
    load.flow = hours > 0 ? (double)load.passed / hours : 0;
    load.mean_delay = load.passed ? load.delay / (double)load.passed : 0;
    load.fullness = room > 0 ? taken / room : 0;
    return load;
}

double traffic_delay(const population *self, uint32_t junction_index)
{
    const traffic *all = (const traffic *)self;
    const junction *place = &all->roads->junctions.items[junction_index];
    double delay = 0;
    for (uint32_t i = 0; i < place->queue_count; i++)
        delay += queue_delay(all, place->first_queue + i);
    return delay;
}

/* The last track of the lane that feeds the lane which starts with `first`. NULL unless one road
 * does. */
static const track *feeding_track(const roads *baked, uint32_t first)
{
    uint32_t node = baked->roads.items[baked->tracks.items[first].owner].from;
    const track *found = NULL;
    for (uint32_t i = baked->first_arrival[node]; i < baked->first_arrival[node + 1]; i++) {
        const road *from = &baked->roads.items[baked->arrivals[i]];
        for (uint32_t k = 0; k < from->movement_count; k++) {
            const movement *move = &baked->movements.items[from->first_movement + k];
            for (uint32_t t = move->first_turn; t < move->first_turn + move->turn_count; t++) {
                const track *turn = &baked->tracks.items[t];
                if (turn->next != first || turn->flags & TRACK_LAST_RESORT)
                    continue;
                if (found && found->owner != baked->arrivals[i])
                    return NULL;
                found =
                    &baked->tracks.items[baked->lane_tracks[from->first_lane + turn->lane + 1] - 1];
            }
        }
    }
    return found;
}

/* On an approach too short to wait on, they wait on the road before it. */
static const track *track_with_line(const roads *baked, const track *last)
{
    const track *on = last;
    for (int hops = 0; on && hops < 4; hops++) {
        uint32_t lane = track_lane(baked, on);
        if (lane_first_queue(baked, lane) != NONE)
            return on;
        on = feeding_track(baked, baked->lane_tracks[lane]);
    }
    return last;
}

/* It stands where the first vehicle's nose does. */
wpt_light traffic_light(const population *self, uint32_t index)
{
    const traffic *all = (const traffic *)self;
    const roads *baked = all->roads;
    const track *last = &baked->tracks.items[baked->lights.items[index]];
    signal_group light = lane_signal(baked, last);
    last = track_with_line(baked, last);
    pose at = track_pose(baked, last, last->flags & TRACK_QUEUE ? last->length : 0);
    vector line = vector_along(at.at, at.direction, baked->fleet.bodies[0].half_length);
    return (wpt_light){.position = {line.x, line.y, at.z},
                       .heading = (float)vector_angle(at.direction),
                       .width = baked->paths.items[last->path].width,
                       .waypoint =
                           baked->graph->points[baked->signals.items[light.signal].point].id,
                       .kind = (uint8_t)baked->kind,
                       .colour = (uint8_t)colour_for(all, light)};
}

size_t read_traffic_lights(const population *self, wpt_light *lights, size_t capacity)
{
    size_t count = ((const traffic *)self)->roads->lights.count;
    for (uint32_t i = 0; i < MIN(count, capacity); i++)
        lights[i] = traffic_light(self, i);
    return count;
}
