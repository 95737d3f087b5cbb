/* The way that an order's agents take, and how long it takes them in light traffic. */
#include "map/link_search.h"
#include "support/sized.h"

#define MEAN_PACE 0.96  /* the share of the limit that drivers keep to */
#define CORNER_CUT 1.15 /* metres by which the layout's bends lie inside their links */

typedef struct order_tracer {
    link_search search;
    const catalogue *known;
    uint32_t order;
    ARRAY(uint32_t) links;
    uint32_t at, came_by; /* a point and a link, or NONE */
    wpt_id failed[2];     /* the ends of the leg that has no route */
} order_tracer;

static bool halts_after(const order_tracer *tracer, uint32_t link)
{
    const link_graph *graph = tracer->search.graph;
    return graph->links[link].stops &&
           stop_is_for(&graph->points[graph->links[link].to].stop, tracer->known,
                       (uint32_t)tracer->search.type, tracer->order);
}

/* The link by which it must come to a point, to be on the side of its stop there; or NONE. */
static uint32_t stop_side(const order_tracer *tracer, uint32_t point)
{
    uint32_t link = point == NONE ? NONE : graph_stop_approach(tracer->search.graph, point);
    return link != NONE && halts_after(tracer, link) ? link : NONE;
}

static wpt_status add_leg(order_tracer *tracer, wpt_id from, wpt_id to)
{
    link_search *search = &tracer->search;
    uint32_t goal = graph_find_point(search->graph, to), last;
    tracer->failed[0] = from;
    tracer->failed[1] = to;
    if (goal == NONE || tracer->at == NONE)
        return WPT_ERROR_NOT_FOUND;
    if (goal == tracer->at)
        return WPT_OK;
    TRY(link_search_run(search, tracer->came_by, tracer->at, goal, stop_side(tracer, goal), &last));
    size_t count = tracer->links.count;
    for (uint32_t link = last; link != NONE; link = search->before[link])
        count++;
    if (!ARRAY_RESERVE(tracer->links, count))
        return WPT_ERROR_MEMORY;
    tracer->links.count = count;
    for (uint32_t link = last; link != NONE; link = search->before[link])
        tracer->links.items[--count] = link;
    tracer->at = goal;
    tracer->came_by = last;
    return WPT_OK;
}

/* A loop is traced twice, since only the first lap tells from which side it comes to its start. */
static wpt_status trace(order_tracer *tracer)
{
    const wpt_order *order = &tracer->known->orders[tracer->order];
    size_t count = order->waypoint_count;
    tracer->at = graph_find_point(tracer->search.graph, order->waypoints[0]);
    tracer->came_by = stop_side(tracer, tracer->at);
    for (int lap = 0; lap < (order->loop ? 2 : 1); lap++) {
        tracer->links.count = 0;
        for (size_t i = 1; i < count + order->loop; i++)
            TRY(add_leg(tracer, order->waypoints[i - 1], order->waypoints[i % count]));
    }
    return WPT_OK;
}

/* The mean wait at the end of a road for one who comes at any moment, if a halt itself costs
 * `halt`. */
static double signal_delay(const roads *baked, const road *from, uint32_t next_road, double halt)
{
    const signal_plan *plan = &baked->signals.items[from->signal];
    uint64_t phases = from->phases;
    for (uint32_t i = from->first_movement; i < from->first_movement + from->movement_count; i++)
        phases = baked->movements.items[i].to == next_road ? movement_signal(baked, from, i).phases
                                                           : phases;
    double cycle = 0, green = 0;
    for (uint32_t i = 0; i < plan->phase_count - plan->walk_on_call; i++) {
        double seconds = baked->greens.items[plan->first_phase + i];
        cycle += seconds + plan->clearance + (plan->vehicle_phases >> i & 1 ? plan->amber : 0);
        green += phases >> i & 1 ? seconds : 0;
    }
    double red = plan->phase_count > 1 ? cycle - green : 0;
    return red > 0 ? red / cycle * (red / 2 + halt) : 0;
}

static uint32_t next_road(const order_tracer *tracer, size_t index)
{
    uint32_t found = NONE;
    while (found == NONE && ++index < tracer->links.count)
        found = tracer->search.baked->link_road[tracer->links.items[index]];
    return found;
}

/* What it loses by slowing for the corner between two links. */
static double corner_delay(const order_tracer *tracer, uint32_t in, uint32_t out, double speed)
{
    const link_graph *graph = tracer->search.graph;
    const wpt_agent_type *type = &tracer->known->types[tracer->search.type];
    vector before = graph_direction(graph, in), after = graph_direction(graph, out);
    double half_cosine = sqrt(MAX(1 + vector_dot(before, after), 0) / 2);
    double radius =
        MAX(CORNER_CUT * half_cosine / MAX(1 - half_cosine, 1e-9), MAX(type->turning_radius, 1));
    double slow = MIN(sqrt(tracer->search.baked->fleet.cornering * radius), speed);
    double loss_per_metre = 1 / slow - 1 / speed;
    double changing = (speed - slow) * (speed - slow) / (2 * speed) *
                      (1 / type->acceleration + 1 / type->braking);
    /* Among the short links of a curve, it stays slow from one corner to the next. */
    return MIN(changing + radius * fabs(vector_turn(before, after)) * loss_per_metre,
               (graph->links[in].length + graph->links[out].length) / 2 * loss_per_metre);
}

/* The seconds for one link, and for what happens at its end. */
static double link_seconds(const order_tracer *tracer, size_t index)
{
    const link_graph *graph = tracer->search.graph;
    const roads *baked = tracer->search.baked;
    const wpt_agent_type *type = &tracer->known->types[tracer->search.type];
    uint32_t number = tracer->links.items[index];
    const graph_link *link = &graph->links[number];
    const graph_point *end = &graph->points[link->to];
    double speed = MEAN_PACE * MIN(link->speed, type->top_speed);
    double halt = speed / 2 * (1 / type->acceleration + 1 / type->braking);
    double seconds = link->length / speed;
    seconds += halts_after(tracer, number) ? end->stop_wait + halt : 0;
    seconds += end->has_building ? end->building_wait + halt : 0;
    if (!baked)
        return seconds;
    bool loops = tracer->known->orders[tracer->order].loop;
    if (index + 1 < tracer->links.count || loops)
        seconds += corner_delay(tracer, number,
                                tracer->links.items[(index + 1) % tracer->links.count], speed);
    const road *on =
        baked->link_road[number] == NONE ? NULL : &baked->roads.items[baked->link_road[number]];
    if (on && on->last_link == number && on->signal != NONE)
        seconds += signal_delay(baked, on, next_road(tracer, index), halt);
    return seconds;
}

static wpt_status describe(const order_tracer *tracer, wpt_route *found)
{
    const link_graph *graph = tracer->search.graph;
    found->waypoint_count = tracer->links.count + 1;
    if (!route_allocate(found, graph->allocator))
        return WPT_ERROR_MEMORY;
    found->waypoints[0] = tracer->known->orders[tracer->order].waypoints[0];
    for (size_t i = 0; i < tracer->links.count; i++) {
        const graph_link *link = &graph->links[tracer->links.items[i]];
        found->waypoints[i + 1] = graph->points[link->to].id;
        found->length += link->length;
        found->seconds += link_seconds(tracer, i);
    }
    return WPT_OK;
}

wpt_status wpt_map_order_route(const wpt_map *map, int32_t order, wpt_route *route, size_t size,
                               wpt_error *error)
{
    const catalogue *known = &map->catalogue;
    order_tracer tracer = {.known = known,
                           .order = catalogue_find_order(known, order),
                           .links.allocator = map->allocator,
                           .search.open.allocator = map->allocator};
    if (tracer.order == NONE || known->order_types[tracer.order] == NONE ||
        known->orders[tracer.order].waypoint_count == 0)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("There is no order %d that has waypoints"),
                    (int)order);
    if (size < offsetof(wpt_route, waypoint_count))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A struct is missing, or its size is not set"));
    uint32_t type = known->order_types[tracer.order];
    wpt_route found = {0};
    wpt_status status =
        link_search_begin(&tracer.search, map, type) ? trace(&tracer) : WPT_ERROR_MEMORY;
    if (status == WPT_OK)
        status = describe(&tracer, &found);
    link_search_end(&tracer.search);
    ARRAY_FREE(tracer.links);
    if (status == WPT_ERROR_MEMORY)
        return FAIL_MEMORY(error);
    if (status != WPT_OK)
        return FAIL(error, status, _("There is no route from waypoint %d to %d for “%s”"),
                    (int)tracer.failed[0], (int)tracer.failed[1], known->types[type].name);
    sized_give(route, size, &found, sizeof found);
    return WPT_OK;
}
