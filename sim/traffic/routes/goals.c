/* Where vehicles are going, and noticing that they are there. */
#include "traffic/motion/motion.h"
#include "traffic/routes/routes.h"

bool goal_is_in_region(const traffic *all, const vehicle *driver, uint32_t point)
{
    uint32_t pair[2];
    const uint32_t *through;
    for (uint32_t i = point == NONE ? 0 : roads_to_point(all->roads, point, pair, &through);
         i-- > 0;)
        if (all->specs[driver->type].territory->region[through[i]] == driver->region)
            return true;
    return false;
}

typedef struct local_draw {
    const traffic *all;
    vehicle *driver;
    vector centre;
    uint32_t seen, road;
} local_draw;

static void offer_patch(void *context, uint32_t item)
{
    local_draw *draw = context;
    const roads *baked = draw->all->roads;
    patch cell = baked->patches.items[item];
    if (cell.piece == NONE || bundle_is_long(baked, cell.bundle))
        return;
    const bundle *lanes = &baked->bundles[cell.bundle];
    uint32_t lane = lanes->first + random_below(&draw->driver->random, lanes->path_count);
    uint32_t index = baked->tracks.items[baked->lane_tracks[lane]].owner;
    if (draw->all->specs[draw->driver->type].territory->region[index] == draw->driver->region &&
        random_below(&draw->driver->random, ++draw->seen) == 0)
        draw->road = index;
}

/* A waypoint of a nearby road, or NONE. */
static uint32_t draw_local(const traffic *all, vehicle *driver, vector centre, uint32_t avoided)
{
    const roads *baked = all->roads;
    float radius = all->population.world->local_radius;
    local_draw draw = {all, driver, centre, 0, NONE};
    box_tree_query(&baked->tree, box_around(centre, radius), offer_patch, &draw);
    uint32_t found = NONE;
    uint32_t seen = 0;
    for (uint32_t link = draw.seen ? baked->roads.items[draw.road].first_link : NONE; link != NONE;
         link = roads_next_link(baked, link)) {
        uint32_t point = baked->graph->links[link].to;
        if (point != avoided && vector_distance(baked->graph->points[point].at, centre) <= radius &&
            random_below(&driver->random, ++seen) == 0)
            found = point;
    }
    return found;
}

/* Near a focus it keeps near, so that no search for a route costs more in a larger town. */
static uint32_t draw_near_focus(const traffic *all, uint32_t slot, uint32_t from)
{
    const world *surroundings = all->population.world;
    vehicle *driver = vehicle_at(all, slot);
    wpt_point here = exact_pose(all, slot, 1).position;
    vector centre = from == NONE ? (vector){here.x, here.y} : all->roads->graph->points[from].at;
    for (int tries = 0; tries < 16; tries++) {
        uint32_t point = habitat_draw_goal(surroundings->habitats[all->roads->kind],
                                           surroundings->habitat_count, centre, &driver->random);
        if (point != from && goal_is_in_region(all, driver, point))
            return point;
    }
    return NONE;
}

uint32_t draw_trip(const traffic *all, uint32_t slot, uint32_t from)
{
    const world *surroundings = all->population.world;
    vehicle *driver = vehicle_at(all, slot);
    if (surroundings->mode != WPT_MODE_TRIPS)
        return NONE;
    uint32_t point = surroundings->habitat_count ? draw_near_focus(all, slot, from) : NONE;
    if (point == NONE && surroundings->local_share > 0 &&
        random_unit(&driver->random) < surroundings->local_share) {
        wpt_point here = exact_pose(all, slot, 1).position;
        vector centre =
            from == NONE ? (vector){here.x, here.y} : all->roads->graph->points[from].at;
        for (int tries = 0; tries < 8 && point == NONE; tries++)
            point = draw_local(all, driver, centre, from);
    }
    const territory *land = all->specs[driver->type].territory;
    const uint32_t *first = &land->first_goal[driver->region];
    for (int tries = 0; tries < 16 && (point == NONE || point == from); tries++)
        point = land->goals[first[0] + random_below(&driver->random, first[1] - first[0])];
    return point;
}

uint32_t find_stop(const traffic *all, const vehicle *driver, uint32_t index, uint32_t *stop)
{
    const wpt_order *order = &all->roads->catalogue->orders[index];
    for (size_t tried = 0; tried < order->waypoint_count; tried++, ++*stop) {
        if (*stop >= order->waypoint_count && !order->loop)
            break;
        *stop %= (uint32_t)order->waypoint_count;
        uint32_t point = graph_find_point(all->roads->graph, order->waypoints[*stop]);
        uint32_t side =
            point == NONE ? NONE : stop_approach(all->roads, driver->type, index, point);
        if (side == NONE ? goal_is_in_region(all, driver, point)
                         : all->specs[driver->type].territory->region[side] == driver->region)
            return point;
    }
    return NONE;
}

uint32_t keep_to_order(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    trip *journey = &all->trips[slot];
    uint32_t point = driver->navigation.has_order
                         ? find_stop(all, driver, journey->order, &journey->order_stop)
                         : NONE;
    if (point == NONE)
        driver->navigation.has_order = false;
    return point;
}

static uint32_t next_goal(const traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    trip *journey = &all->trips[slot];
    if (!driver->navigation.has_next_goal) {
        uint32_t stop = journey->order_stop + 1;
        uint32_t point =
            driver->navigation.has_order ? find_stop(all, driver, journey->order, &stop) : NONE;
        journey->next_destination =
            point != NONE ? point : draw_trip(all, slot, driver->destination);
        driver->navigation.has_next_goal = true;
    }
    return journey->next_destination;
}

/* Metres by which a waypoint may lie beyond the end of its lane, and still count as on it. */
#define LANE_END_SLACK 10

/*
 * A merge area or a taper can cut a lane short of one of its waypoints. Gives how far beyond the
 * lane's end the destination then lies, or below 0 how far before its start.
 */
static fixed goal_overhang(const roads *baked, const vehicle *driver, const track *on,
                           fixed nearest)
{
    bool is_at_start = nearest < FIXED_METRE;
    if (on->flags & TRACK_TURN ||
        !(is_at_start || nearest > baked->paths.items[on->path].length - FIXED_METRE))
        return 0;
    double distance = vector_distance(track_pose(baked, on, nearest - on->start).at,
                                      baked->graph->points[driver->destination].at);
    return distance < LANE_END_SLACK ? 0 : to_fixed(is_at_start ? -distance : distance);
}

static fixed nearest_to_goal(const roads *baked, const vehicle *driver, const track *on)
{
    return path_nearest(baked, on->path,
                        vector_subtract(baked->graph->points[driver->destination].at,
                                        baked->bundles[on->bundle].origin));
}

/* Whether a track at its destination is on the side from which it must come there. */
static bool is_on_goal_side(const traffic *all, const vehicle *driver, const track *on)
{
    uint32_t side = goal_approach(all, driver, driver->destination);
    if (side == NONE || !(on->flags & TRACK_TURN))
        return side == NONE || on->owner == side;
    const road *from = &all->roads->roads.items[side];
    return on->owner - from->first_movement < from->movement_count;
}

/* Where the destination is on a leg's lane or turn. False if it is elsewhere, or behind. */
static bool goal_on_leg(const traffic *all, uint32_t slot, uint32_t number, odometer *where)
{
    const roads *baked = all->roads;
    const vehicle *driver = vehicle_at(all, slot);
    const track *on = leg_track(all, driver, number);
    if (baked->point_bundle[driver->destination] != on->bundle || !is_on_goal_side(all, driver, on))
        return false;
    fixed nearest = nearest_to_goal(baked, driver, on);
    fixed overhang = goal_overhang(baked, driver, on, nearest);
    *where =
        leg_at(all, driver, number)->start + (uint32_t)(nearest - on->start + MAX(overhang, 0));
    return on->flags & TRACK_TURN ||
           after(*where + all->specs[driver->type].place, all->motion.position[slot]) >= 0;
}

/* Where the destination is on the turn that it is driving, if it belongs to the lane after that. */
static bool goal_before_lane(const traffic *all, uint32_t slot, odometer *where)
{
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t number = driver->current;
    while (number != driver->granted && leg_track(all, driver, number)->flags & TRACK_TURN)
        number++;
    const track *lane = leg_track(all, driver, number);
    if (number == driver->current ||
        all->roads->point_bundle[driver->destination] != lane->bundle ||
        !is_on_goal_side(all, driver, lane))
        return false;
    fixed overhang =
        goal_overhang(all->roads, driver, lane, nearest_to_goal(all->roads, driver, lane));
    if (overhang < 0)
        *where = later(leg_at(all, driver, number)->start + (uint32_t)overhang,
                       all->motion.position[slot]);
    return overhang < 0;
}

void watch_for_goal(traffic *all, uint32_t slot)
{
    const roads *baked = all->roads;
    vehicle *driver = vehicle_at(all, slot);
    if (driver->destination == NONE || driver->navigation.is_arriving)
        return;
    const track *on = leg_track(all, driver, driver->current);
    if (goal_on_leg(all, slot, driver->current, &all->trips[slot].arrival) ||
        goal_before_lane(all, slot, &all->trips[slot].arrival)) {
        driver->navigation.is_arriving = true;
    } else if (driver->queue == NONE && driver->current == driver->granted &&
               baked->point_bundle[driver->destination] ==
                   baked->run_count + baked->roads.items[on->owner].to) {
        /* A one-way end has no turn to arrive on. */
        all->trips[slot].arrival = leg_at(all, driver, driver->current)->start;
        driver->navigation.is_arriving = true;
    }
}

static bool goal_is_planned(const traffic *all, uint32_t slot, uint32_t road_index)
{
    const roads *baked = all->roads;
    const vehicle *driver = vehicle_at(all, slot);
    const road *last = &baked->roads.items[road_index];
    uint32_t place = baked->point_bundle[driver->destination];
    uint32_t side = goal_approach(all, driver, driver->destination);
    bool is_ahead =
        place == baked->run_count + last->to ||
        (place == last->run && leg_track(all, driver, driver->planned)->flags & TRACK_TURN);
    if (driver->navigation.is_arriving || (is_ahead && (side == NONE || side == road_index)))
        return true;
    odometer where;
    for (uint32_t number = driver->current; after(number, driver->planned) <= 0; number++)
        if (goal_on_leg(all, slot, number, &where) &&
            (number != driver->current || after(where, all->motion.position[slot]) > 0))
            return true;
    return false;
}

uint32_t goal_beyond(traffic *all, uint32_t slot, uint32_t road_index)
{
    const vehicle *driver = vehicle_at(all, slot);
    if (driver->destination == NONE || !goal_is_planned(all, slot, road_index))
        return driver->destination;
    return next_goal(all, slot);
}

void set_goal(traffic *all, uint32_t slot, uint32_t point)
{
    vehicle *driver = vehicle_at(all, slot);
    bool is_new = point != driver->destination;
    driver->destination = point;
    driver->navigation.is_arriving = driver->navigation.has_next_goal = false;
    driver->navigation.lanes_missed = 0;
    driver->lane_review = all->now;
    all->render[slot].destination = point == NONE ? WPT_NO_ID : all->roads->graph->points[point].id;
    if (is_new && point != NONE)
        all->trips[slot].set_out = all->now;
    if (is_new && is_on_road(driver))
        watch_for_goal(all, slot);
}

void arrive(traffic *all, uint32_t slot, chore *tasks)
{
    vehicle *driver = vehicle_at(all, slot);
    uint32_t next = next_goal(all, slot);
    tasks->tasks |= CHORE_ARRIVED;
    tasks->arrived_at = driver->destination;
    all->trips[slot].trips++;
    all->trips[slot].order_stop++;
    if (driver->navigation.has_order && keep_to_order(all, slot) == NONE)
        tasks->tasks |= CHORE_ORDER_FINISHED;
    set_goal(all, slot, next);
}
