/* Where vehicles are going, and noticing that they are there. */
#include "traffic/parts.h"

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
        vector centre = from == NONE ? all->looks[slot].at : all->roads->graph->points[from].at;
        for (int tries = 0; tries < 8 && point == NONE; tries++)
            point = draw_local(all, own, centre, from);
    }
    const territory *land = all->builds[own->type].territory;
    const uint32_t *first = &land->first_goal[own->region];
    for (int tries = 0; tries < 16 && (point == NONE || point == from); tries++)
        point = land->goals[first[0] + random_below(&own->random, first[1] - first[0])];
    return point;
}

/* The first stop of its order, from `*stop` on, that it can get to. NONE when none is left. */
static uint32_t find_stop(const traffic *all, const vehicle *own, uint32_t *stop)
{
    if (own->order == NONE)
        return NONE;
    const wpt_order *order = &all->roads->catalogue->orders[own->order];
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

static uint32_t next_goal(const traffic *all, uint32_t slot)
{
    vehicle *own = vehicle_at(all, slot);
    if (own->next_destination == NONE) {
        uint32_t stop = own->order_stop + 1;
        uint32_t point = find_stop(all, own, &stop);
        own->next_destination = point != NONE ? point : draw_trip(all, slot, own->destination);
    }
    return own->next_destination;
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
    if (goal_on_leg(all, slot, own->current, &own->arrival)) {
        own->flags |= VEHICLE_ARRIVING;
    } else if (own->queue == NONE && own->current == own->granted &&
               baked->point_bundle[own->destination] ==
                   baked->run_count + baked->roads.items[on->owner].to) {
        /* A one-way end has no turn to arrive on. */
        own->arrival = leg_at(all, own, own->current)->start;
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
    own->next_destination = NONE;
    own->flags &= ~(uint32_t)VEHICLE_ARRIVING;
    all->looks[slot].destination = point == NONE ? WPT_NO_ID : all->roads->graph->points[point].id;
    if (is_new && own->activity == ACTIVITY_DRIVING)
        watch_for_goal(all, slot);
}

void arrive(traffic *all, uint32_t slot, chore *tasks)
{
    vehicle *own = vehicle_at(all, slot);
    uint32_t next = next_goal(all, slot);
    tasks->tasks |= CHORE_ARRIVED;
    tasks->arrived_at = own->destination;
    own->trips++;
    own->order_stop++;
    if (own->order != NONE && find_stop(all, own, &own->order_stop) == NONE) {
        own->order = NONE;
        tasks->tasks |= CHORE_ORDER_FINISHED;
    }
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
    vehicle *own = vehicle_at(all, slot);
    uint32_t point = own->destination;
    if (!goal_is_in_region(all, own, point)) {
        point = find_stop(all, own, &own->order_stop);
        own->order = point == NONE ? NONE : own->order;
    }
    redirect(all, slot, point);
}

bool send_vehicle(population *self, uint32_t slot, wpt_id destination)
{
    traffic *all = (traffic *)self;
    vehicle *own = vehicle_at(all, slot);
    uint32_t point = graph_find_point(all->roads->graph, destination);
    if (destination != WPT_NO_ID && !goal_is_in_region(all, own, point))
        return false;
    own->order = NONE;
    redirect(all, slot, point);
    return true;
}

bool order_vehicle(population *self, uint32_t slot, uint32_t order)
{
    traffic *all = (traffic *)self;
    vehicle *own = vehicle_at(all, slot);
    vehicle trial = *own;
    trial.order = order;
    trial.order_stop = 0;
    uint32_t point = find_stop(all, &trial, &trial.order_stop);
    if (order != NONE && point == NONE)
        return false;
    own->order = order;
    own->order_stop = trial.order_stop;
    redirect(all, slot, point);
    return true;
}
