/* Finds what lies under the pointer. */
#include "tools/pick.h"

#include "document/point.h"
#include "document/query.h"
#include "paint/polygon.h"
#include "paint/scene/shapes.h"

typedef struct Search {
    Document *document;
    const Pointer *pointer;
    unsigned kinds;
    double best; /* the lowest score so far */
    wpt_id id;
    wpt_link_place place;
} Search;

static double reach_of(const Pointer *pointer)
{
    return PICK_PIXELS * pointer->pixel;
}

static wpt_rect area_of(const Pointer *pointer)
{
    return point_surroundings(pointer->at, reach_of(pointer), reach_of(pointer));
}

bool pick_is_near(const Pointer *pointer, wpt_point point)
{
    return plane_distance(pointer->at, point) <= reach_of(pointer);
}

static bool consider_waypoint(wpt_id id, void *data)
{
    Search *search = data;
    wpt_waypoint waypoint = query_waypoint(search->document, id);
    double score = plane_distance(search->pointer->at, waypoint.position);
    if (score > fmax(reach_of(search->pointer), waypoint.width / 2) ||
        !(search->kinds & KIND_BIT(waypoint.kind)) || !document_can_edit(search->document, id))
        return true;
    /* Those that a shape has laid are so many that they would hide its links. */
    if (score > reach_of(search->pointer) &&
        wpt_network_is_laid(document_get_network(search->document), id))
        return true;
    if (selection_has_waypoint(document_get_selection(search->document), id))
        score -= 2 * search->pointer->pixel;
    if (score < search->best || (score == search->best && id > search->id)) {
        search->best = score;
        search->id = id;
    }
    return true;
}

wpt_id pick_waypoint(Document *document, const Pointer *pointer, unsigned kinds)
{
    Search search = {document, pointer, kinds, INFINITY, WPT_NO_ID};
    wpt_network_waypoints_in(document_get_network(document), area_of(pointer), consider_waypoint,
                             &search);
    return search.id;
}

/* `on_surface` takes the link however far the pointer is from its straight line. */
static void score_link(Search *search, wpt_id from, wpt_id to, bool on_surface)
{
    Document *document = search->document;
    wpt_link link = query_link(document, from, to);
    wpt_point start = query_position(document, from), end = query_position(document, to);
    wpt_point way = point_offset(start, end), reach = point_offset(start, search->pointer->at);
    double squared = way.x * way.x + way.y * way.y;
    double along = squared > 0 ? CLAMP((way.x * reach.x + way.y * reach.y) / squared, 0, 1) : 0;
    wpt_point foot = point_between(start, end, along);
    double distance = plane_distance(foot, search->pointer->at);
    if (distance >= search->best ||
        (!on_surface && distance > fmax(reach_of(search->pointer), link.width / 2)) ||
        !(search->kinds & KIND_BIT(link.kind)) || !document_can_edit(document, from) ||
        !document_can_edit(document, to))
        return;
    wpt_settings settings = query_settings(document);
    bool on_left = (way.x * reach.y - way.y * reach.x > 0) != settings.y_down;
    search->best = distance;
    if (link.two_way && on_left != (settings.drive == WPT_DRIVE_LEFT))
        search->place = (wpt_link_place){to, from, 1 - along, distance, foot};
    else
        search->place = (wpt_link_place){from, to, along, distance, foot};
}

static bool consider_link(wpt_id from, wpt_id to, void *search)
{
    score_link(search, from, to, false);
    return true;
}

static bool consider_surface(const wpt_layout_shape *shape, void *data)
{
    Search *search = data;
    wpt_point at =
        wpt_network_to_metres(document_get_network(search->document), search->pointer->at);
    if (wp_polygon_holds(shape->points, shape->point_count, at))
        score_link(search, shape->from, shape->to, true);
    return true;
}

static bool note_link(wpt_id from, wpt_id to, void *ids)
{
    g_array_append_val((GArray *)ids, from);
    return true;
}

/* In a bend or a taper, the way that is drawn leaves the straight band between its waypoints. */
static void search_surfaces(Search *search)
{
    wpt_network *network = document_get_network(search->document);
    double margin = WPT_LAYOUT_MARGIN / wpt_network_scale(network);
    g_autoptr(GArray) ids = ids_new();
    wpt_network_links_in(network, point_surroundings(search->pointer->at, margin, margin),
                         note_link, ids);
    if (ids->len == 0)
        return;
    g_autoptr(wpt_layout) layout = wp_layout_new(network);
    wpt_layout_query query;
    wpt_layout_query_defaults(&query, sizeof query);
    query.ids = ids_of(ids);
    query.id_count = ids->len;
    query.area = point_surroundings(wpt_network_to_metres(network, search->pointer->at), 1, 1);
    query.parts = WPT_PART_WAY;
    wpt_layout_shapes(layout, &query, consider_surface, search, NULL);
}

bool pick_link(Document *document, const Pointer *pointer, unsigned kinds, wpt_link_place *place)
{
    Search search = {document, pointer, kinds, INFINITY};
    wpt_network_links_in(document_get_network(document), area_of(pointer), consider_link, &search);
    double metres_a_pixel = pointer->pixel * wpt_network_scale(document_get_network(document));
    if (!isfinite(search.best) && metres_a_pixel * WP_ZOOM_LAYOUT <= 1)
        search_surfaces(&search);
    *place = search.place;
    return isfinite(search.best);
}

bool pick_link_is_selected(Document *document, const wpt_link_place *place)
{
    Selection *selection = document_get_selection(document);
    return selection_has_link(selection, place->from, place->to) ||
           (selection_has_waypoint(selection, place->from) &&
            selection_has_waypoint(selection, place->to));
}

static bool obstacle_contains(const wpt_obstacle *obstacle, const Pointer *pointer)
{
    wpt_point at = pointer->at;
    if (obstacle->point_count == 0)
        return plane_distance(at, obstacle->position) <= fmax(obstacle->radius, reach_of(pointer));
    bool inside = false;
    for (size_t i = 0; i < obstacle->point_count; i++) {
        wpt_point a = obstacle->points[i], b = obstacle->points[(i + 1) % obstacle->point_count];
        if ((a.y > at.y) != (b.y > at.y) &&
            at.x < point_between(a, b, (at.y - a.y) / (b.y - a.y)).x)
            inside = !inside;
    }
    return inside;
}

wpt_id pick_obstacle(Document *document, const Pointer *pointer)
{
    wpt_network *network = document_get_network(document);
    for (size_t i = wpt_network_obstacle_count(network); i-- > 0;) {
        wpt_obstacle obstacle = query_obstacle(document, wpt_network_obstacle_id_at(network, i));
        if (obstacle_contains(&obstacle, pointer) &&
            document_can_edit_obstacle(document, obstacle.id))
            return obstacle.id;
    }
    return WPT_NO_ID;
}

wpt_id pick_root(Document *document, const Pointer *pointer)
{
    wpt_network *network = document_get_network(document);
    wpt_id found = WPT_NO_ID;
    for (size_t i = 0; i < wpt_network_group_count(network); i++) {
        wpt_group group = query_group(document, wpt_network_group_id_at(network, i));
        if (pick_is_near(pointer, group.root) && document_can_edit_group(document, group.id) &&
            (found == WPT_NO_ID || group.id == document_get_group(document)))
            found = group.id;
    }
    return found;
}

typedef struct BoxSearch {
    Document *document;
    wpt_rect box;
    GArray *found;
} BoxSearch;

static bool collect(wpt_id id, void *data)
{
    BoxSearch *search = data;
    wpt_point at = query_position(search->document, id);
    if (rect_holds(search->box, point_surroundings(at, 0, 0)) &&
        document_can_edit(search->document, id))
        g_array_append_val(search->found, id);
    return true;
}

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return *(const wpt_id *)a - *(const wpt_id *)b;
}

GArray *pick_box(Document *document, wpt_rect box)
{
    BoxSearch search = {document, box, ids_new()};
    wpt_network_waypoints_in(document_get_network(document), box, collect, &search);
    g_array_sort(search.found, compare_ids);
    return search.found;
}
