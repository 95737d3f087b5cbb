/* Where vehicles are going, and noticing that they are there. */
#include "traffic/junctions/junctions.h"
#include "traffic/motion/motion.h"
#include "traffic/routes/routes.h"

bool goal_is_in_region(const traffic *all, const vehicle *own, uint32_t point)
{
    uint32_t pair[2];
    const uint32_t *through;
    for (uint32_t i = point == NONE ? 0 : roads_to_point(all->roads, point, pair, &through);
         i-- > 0;)
        if (all->builds[own->type].territory->region[through[i]] == own->region)
            return true;
    return false;
}

typedef struct local_draw {
    const traffic *all;
    vehicle *own;
    vector centre;
    uint32_t seen, road;
} local_draw;

static void offer_patch(void *context, uint32_t item)
{
    local_draw *draw = context;
    const roads *baked = draw->all->roads;
    patch own = baked->patches.items[item];
    if (own.piece == NONE)
        return;
    const bundle *lanes = &baked->bundles[own.bundle];
    uint32_t lane = lanes->first + random_below(&draw->own->random, lanes->path_count);
    uint32_t index = baked->tracks.items[baked->lane_tracks[lane]].owner;
    if (draw->all->builds[draw->own->type].territory->region[index] == draw->own->region &&
        random_below(&draw->own->random, ++draw->seen) == 0)
        draw->road = index;
}

/* A waypoint of a nearby road, or NONE. */
static uint32_t draw_local(const traffic *all, vehicle *own, vector centre, uint32_t avoided)
{
    const roads *baked = all->roads;
    float radius = all->population.world->local_radius;
    local_draw draw = {all, own, centre, 0, NONE};
    box_tree_query(&baked->tree, box_around(centre, radius), offer_patch, &draw);
    uint32_t found = NONE;
    uint32_t seen = 0;
    for (uint32_t link = draw.seen ? baked->roads.items[draw.road].first_link : NONE; link != NONE;
         link = roads_next_link(baked, link)) {
        uint32_t point = baked->graph->links[link].to;
        if (point != avoided && vector_distance(baked->graph->points[point].at, centre) <= radius &&
            random_below(&own->random, ++seen) == 0)
            found = point;
    }
    return found;
}

/* For a trip that starts at point `from`, or where the vehicle is if that is NONE. */
static uint32_t draw_trip(const traffic *all, uint32_t slot, uint32_t from)
{
    const world *surroundings = all->population.world;
    vehicle *own = vehicle_at(all, slot);
    if (surroundings->mode != WPT_MODE_TRIPS)
        return NONE;
    uint32_t point = NONE;
    if (surroundings->local_share > 0 && random_unit(&own->random) < surroundings->local_share) {
        wpt_point here = exact_pose(all, slot, 1).position;
        vector centre =
            from == NONE ? (vector){here.x, here.y} : all->roads->graph->points[from].at;
        for (int tries = 0; tries < 8 && point == NONE; tries++)
            point = draw_local(all, own, centre, from);
    }
    const territory *land = all->builds[own->type].territory;
    const uint32_t *first = &land->first_goal[own->region];
    for (int tries = 0; tries < 16 && (point == NONE || point == from); tries++)
        point = land->goals[first[0] + random_below(&own->random, first[1] - first[0])];
    return point;
}

/* The first stop of an order, from `*stop` on, that it can get to. NONE when none is left. */
static uint32_t find_stop(const traffic *all, const vehicle *own, uint32_t index, uint32_t *stop)
{
    const wpt_order *order = &all->roads->catalogue->orders[index];
    for (size_t tried = 0; tried < order->waypoint_count; tried++, ++*stop) {
        if (*stop >= order->waypoint_count && !order->loop)
            break;
        *stop %= (uint32_t)order->waypoint_count;
        uint32_t point = graph_find_point(all->roads->graph, order->waypoints[*stop]);
        if (goal_is_in_region(all, own, point))
            return point;
    }
    return NONE;
}

/* Moves on to the next stop of its order that it can get to. The order ends if there is none. */
static uint32_t keep_to_order(traffic *all, uint32_t slot)
{
    vehicle *own = vehicle_at(all, slot);
    errand *duty = &all->errands[slot];
    uint32_t point =
        own->flags & VEHICLE_HAS_ORDER ? find_stop(all, own, duty->order, &duty->order_stop) : NONE;
    if (point == NONE)
        own->flags &= ~(uint32_t)VEHICLE_HAS_ORDER;
    return point;
}

static uint32_t next_goal(const traffic *all, uint32_t slot)
{
    vehicle *own = vehicle_at(all, slot);
    errand *duty = &all->errands[slot];
    if (!(own->flags & VEHICLE_HAS_NEXT)) {
        uint32_t stop = duty->order_stop + 1;
        uint32_t point =
            own->flags & VEHICLE_HAS_ORDER ? find_stop(all, own, duty->order, &stop) : NONE;
        duty->next_destination = point != NONE ? point : draw_trip(all, slot, own->destination);
        own->flags |= VEHICLE_HAS_NEXT;
    }
    return duty->next_destination;
}

/* Where the destination is on a leg's lane or turn. False if it is elsewhere, or behind. */
static bool goal_on_leg(const traffic *all, uint32_t slot, uint32_t number, odometer *where)
{
    const roads *baked = all->roads;
    const vehicle *own = vehicle_at(all, slot);
    const track *on = leg_track(all, own, number);
    if (baked->point_bundle[own->destination] != on->bundle)
        return false;
    vector point = vector_subtract(baked->graph->points[own->destination].at,
                                   baked->bundles[on->bundle].origin);
    *where = leg_at(all, own, number)->start +
             (uint32_t)(path_nearest(baked, on->path, point) - on->start);
    return on->flags & TRACK_TURN ||
           after(*where + all->builds[own->type].place, all->motion.position[slot]) >= 0;
}

void watch_for_goal(traffic *all, uint32_t slot)
{
    const roads *baked = all->roads;
    vehicle *own = vehicle_at(all, slot);
    if (own->destination == NONE || own->flags & VEHICLE_ARRIVING)
        return;
    const track *on = leg_track(all, own, own->current);
    if (goal_on_leg(all, slot, own->current, &all->errands[slot].arrival)) {
        own->flags |= VEHICLE_ARRIVING;
    } else if (own->queue == NONE && own->current == own->granted &&
               baked->point_bundle[own->destination] ==
                   baked->run_count + baked->roads.items[on->owner].to) {
        /* A one-way end has no turn to arrive on. */
        all->errands[slot].arrival = leg_at(all, own, own->current)->start;
        own->flags |= VEHICLE_ARRIVING;
    }
}

bool goal_is_planned(const traffic *all, uint32_t slot, uint32_t road_index)
{
    const roads *baked = all->roads;
    const vehicle *own = vehicle_at(all, slot);
    const road *last = &baked->roads.items[road_index];
    uint32_t place = baked->point_bundle[own->destination];
    if (own->flags & VEHICLE_ARRIVING || place == baked->run_count + last->to ||
        (place == last->run && leg_track(all, own, own->planned)->flags & TRACK_TURN))
        return true;
    odometer where;
    for (uint32_t number = own->current; after(number, own->planned) <= 0; number++)
        if (goal_on_leg(all, slot, number, &where) &&
            (number != own->current || after(where, all->motion.position[slot]) > 0))
            return true;
    return false;
}

uint32_t goal_beyond(traffic *all, uint32_t slot, uint32_t road_index)
{
    const vehicle *own = vehicle_at(all, slot);
    if (own->destination == NONE || !goal_is_planned(all, slot, road_index))
        return own->destination;
    return next_goal(all, slot);
}

void set_goal(traffic *all, uint32_t slot, uint32_t point)
{
    vehicle *own = vehicle_at(all, slot);
    bool is_new = point != own->destination;
    own->destination = point;
    own->flags &= ~(uint32_t)(VEHICLE_ARRIVING | VEHICLE_HAS_NEXT | VEHICLE_IS_WARY);
    all->looks[slot].destination = point == NONE ? WPT_NO_ID : all->roads->graph->points[point].id;
    if (is_new && point != NONE)
        all->errands[slot].set_out = all->now;
    if (is_new && own->activity == ACTIVITY_DRIVING)
        watch_for_goal(all, slot);
}

void arrive(traffic *all, uint32_t slot, chore *tasks)
{
    vehicle *own = vehicle_at(all, slot);
    uint32_t next = next_goal(all, slot);
    tasks->tasks |= CHORE_ARRIVED;
    tasks->arrived_at = own->destination;
    all->errands[slot].trips++;
    all->errands[slot].order_stop++;
    if (own->flags & VEHICLE_HAS_ORDER && keep_to_order(all, slot) == NONE)
        tasks->tasks |= CHORE_ORDER_FINISHED;
    set_goal(all, slot, next);
}

static void redirect(traffic *all, uint32_t slot, uint32_t point)
{
    vehicle *own = vehicle_at(all, slot);
    own->destination = NONE;
    set_goal(all, slot, point != NONE ? point : draw_trip(all, slot, NONE));
    if (own->activity == ACTIVITY_DRIVING)
        reconsider_passage(all, slot);
}

void keep_goal(traffic *all, uint32_t slot)
{
    const vehicle *own = vehicle_at(all, slot);
    redirect(all, slot,
             goal_is_in_region(all, own, own->destination) ? own->destination
                                                           : keep_to_order(all, slot));
}

bool send_vehicle(population *self, uint32_t slot, wpt_id destination)
{
    traffic *all = (traffic *)self;
    vehicle *own = vehicle_at(all, slot);
    uint32_t point = graph_find_point(all->roads->graph, destination);
    if (destination != WPT_NO_ID && !goal_is_in_region(all, own, point))
        return false;
    own->flags &= ~(uint32_t)VEHICLE_HAS_ORDER;
    redirect(all, slot, point);
    return true;
}

bool order_vehicle(population *self, uint32_t slot, uint32_t order)
{
    traffic *all = (traffic *)self;
    vehicle *own = vehicle_at(all, slot);
    if (order == NONE)
        return send_vehicle(self, slot, WPT_NO_ID);
    uint32_t stop = 0;
    uint32_t point = find_stop(all, own, order, &stop);
    if (point == NONE)
        return false;
    own->flags |= VEHICLE_HAS_ORDER;
    all->errands[slot].order = order;
    all->errands[slot].order_stop = stop;
    redirect(all, slot, point);
    return true;
}
