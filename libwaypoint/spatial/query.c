/* The public searches by place. */
#include "model/rect.h"
#include "model/store.h"
#include "spatial/index.h"

#define FIRST_REACH 16 /* metres */

typedef struct area_query {
    const wpt_network *network;
    wpt_rect area;
    wpt_waypoint_callback visit_waypoint;
    wpt_link_callback visit_link;
    void *data;
} area_query;

static bool visit_waypoint(const node *waypoint, void *data)
{
    const area_query *query = data;
    wpt_rect disc = rect_around(waypoint->position, store_width(query->network, waypoint) / 2);
    return !rects_meet(disc, query->area) || query->visit_waypoint(waypoint->id, query->data);
}

void wpt_network_waypoints_in(wpt_network *network, wpt_rect area, wpt_waypoint_callback visit,
                              void *data)
{
    area_query query = {network, area, .visit_waypoint = visit, .data = data};
    spatial_search(network, area, visit_waypoint, &query);
}

/* A two-way link belongs to its lower id. */
static bool owns_link(const node *waypoint, wpt_id to)
{
    return waypoint->id < to || !id_list_has(&waypoint->in, to);
}

static bool link_meets(const area_query *query, const node *start, wpt_id to)
{
    wpt_point end = wpt_network_position(query->network, to);
    /* The width is slow to work out, and matters only at the area's edge. */
    if (rects_meet(rect_union(rect_around(start->position, 0), rect_around(end, 0)), query->area))
        return true;
    wpt_link link;
    return wpt_network_get_link(query->network, start->id, to, &link, sizeof link) &&
           rects_meet(rect_union(rect_around(start->position, link.width / 2),
                                 rect_around(end, link.width / 2)),
                      query->area);
}

static bool visit_links(const node *waypoint, void *data)
{
    const area_query *query = data;
    for (size_t i = 0; i < waypoint->out.count; i++) {
        wpt_id to = id_list_items(&waypoint->out)[i];
        if (owns_link(waypoint, to) && link_meets(query, waypoint, to) &&
            !query->visit_link(waypoint->id, to, query->data))
            return false;
    }
    return true;
}

void wpt_network_links_in(wpt_network *network, wpt_rect area, wpt_link_callback visit, void *data)
{
    area_query query = {network, area, .visit_link = visit, .data = data};
    spatial_search(network, area, visit_links, &query);
}

typedef struct nearest_query {
    const wpt_network *network;
    wpt_point from;
    wpt_waypoint_callback accept_waypoint;
    wpt_link_callback accept_link;
    void *data;
    wpt_link_place best; /* of a waypoint, `from` and `distance` */
} nearest_query;

static double distance_to(const nearest_query *query, wpt_point point)
{
    double dx = point.x - query->from.x, dy = point.y - query->from.y;
    return sqrt(dx * dx + dy * dy);
}

/* Ties go to the newest, so that the answer does not depend on the order of the search. */
static bool is_better(const nearest_query *query, const wpt_link_place *place)
{
    const wpt_link_place *best = &query->best;
    if (place->distance != best->distance)
        return place->distance < best->distance;
    return place->from != best->from ? place->from > best->from : place->to > best->to;
}

static bool consider_waypoint(const node *waypoint, void *data)
{
    nearest_query *query = data;
    wpt_link_place place = {waypoint->id, WPT_NO_ID, 0, distance_to(query, waypoint->position)};
    if (is_better(query, &place) &&
        (!query->accept_waypoint || query->accept_waypoint(waypoint->id, query->data)))
        query->best = place;
    return true;
}

static wpt_link_place project(const nearest_query *query, const node *start, const node *end)
{
    wpt_point a = start->position, b = end->position;
    double dx = b.x - a.x, dy = b.y - a.y, squared = dx * dx + dy * dy;
    double along =
        squared > 0 ? ((query->from.x - a.x) * dx + (query->from.y - a.y) * dy) / squared : 0;
    along = fmin(fmax(along, 0), 1);
    wpt_point foot = {a.x + along * dx, a.y + along * dy, a.z + along * (b.z - a.z)};
    return (wpt_link_place){start->id, end->id, along, distance_to(query, foot), foot};
}

static bool consider_links(const node *waypoint, void *data)
{
    nearest_query *query = data;
    for (size_t i = 0; i < waypoint->out.count; i++) {
        wpt_id to = id_list_items(&waypoint->out)[i];
        if (!owns_link(waypoint, to))
            continue;
        wpt_link_place place = project(query, waypoint, store_find(query->network, to));
        if (is_better(query, &place) &&
            (!query->accept_link || query->accept_link(waypoint->id, to, query->data)))
            query->best = place;
    }
    return true;
}

/* Widens the search until it has covered all that could be nearer than the best. */
static bool find_nearest(wpt_network *network, nearest_query *query, double reach,
                         spatial_visitor consider)
{
    query->best = (wpt_link_place){WPT_NO_ID, WPT_NO_ID, .distance = reach};
    if (!(reach >= 0) || !isfinite(query->from.x) || !isfinite(query->from.y))
        return false;
    double radius = fmin(store_units(network, FIRST_REACH), reach);
    for (;;) {
        bool costly = spatial_search(network, rect_around(query->from, radius), consider, query);
        if (query->best.distance <= radius)
            return query->best.from != WPT_NO_ID;
        radius = costly ? query->best.distance : fmin(radius * 4, query->best.distance);
    }
}

wpt_id wpt_network_nearest_waypoint(wpt_network *network, double x, double y, double reach,
                                    wpt_waypoint_callback filter, void *data)
{
    nearest_query query = {network, {x, y, 0}, .accept_waypoint = filter, .data = data};
    find_nearest(network, &query, reach, consider_waypoint);
    return query.best.from;
}

bool wpt_network_nearest_link(wpt_network *network, double x, double y, double reach,
                              wpt_link_callback filter, void *data, wpt_link_place *place)
{
    nearest_query query = {network, {x, y, 0}, .accept_link = filter, .data = data};
    bool found = find_nearest(network, &query, reach, consider_links);
    if (found && place)
        *place = query.best;
    return found;
}
