/* Finds the shapes that the selection touches. */
#include "document/shapes.h"

#include "document/paths.h"
#include "document/point.h"
#include "document/query.h"

/* More than this is a district, which has no handles of its own. */
#define MOST_SELECTED 400

bool shapes_ring_at(Document *document, wpt_id id, wpt_recipe *ring)
{
    wpt_network *network = document_get_network(document);
    const int32_t *recipes;
    for (size_t i = wpt_network_recipes_at(network, id, &recipes); i-- > 0;)
        if (wpt_network_get_recipe(network, recipes[i], ring, sizeof *ring) &&
            ring->kind == WPT_RECIPE_ROUNDABOUT)
            return true;
    return false;
}

/* NULL if there are too many. */
static GArray *few_selected(Document *document)
{
    size_t waypoints, links;
    selection_get_waypoints(document_get_selection(document), &waypoints);
    selection_get_links(document_get_selection(document), &links);
    return waypoints + links > MOST_SELECTED ? NULL : query_selected(document);
}

bool shapes_selected_ring(Document *document, wpt_recipe *ring)
{
    g_autoptr(GArray) ids = few_selected(document);
    if (!ids || ids->len == 0 || !shapes_ring_at(document, ids_of(ids)[0], ring))
        return false;
    wpt_recipe other;
    for (guint i = 1; i < ids->len; i++)
        if (!shapes_ring_at(document, ids_of(ids)[i], &other) || other.id != ring->id)
            return false;
    return true;
}

bool shapes_ring_round(Document *document, wpt_point point, wpt_recipe *ring)
{
    wpt_network *network = document_get_network(document);
    for (size_t i = 0;
         wpt_network_get_recipe(network, wpt_network_recipe_id_at(network, i), ring, sizeof *ring);
         i++)
        if (ring->kind == WPT_RECIPE_ROUNDABOUT &&
            plane_distance(ring->centre, point) < ring->radius &&
            document_can_edit(document, ring->points[0].id))
            return true;
    return false;
}

void shapes_select_ring(Document *document, const wpt_recipe *ring, SelectionMode mode)
{
    g_autoptr(GArray) ids = ids_new();
    for (size_t i = 0; i < ring->point_count; i++)
        g_array_append_val(ids, ring->points[i].id);
    selection_pick_waypoints(document_get_selection(document), ids_of(ids), ids->len, mode);
}

static bool has_selected_link(Document *document, const wpt_recipe *curve)
{
    Selection *selection = document_get_selection(document);
    for (size_t i = 1; i < curve->point_count; i++) {
        wpt_id a = curve->points[i - 1].id, b = curve->points[i].id;
        if (selection_has_link(selection, a, b) || selection_has_link(selection, b, a) ||
            (selection_has_waypoint(selection, a) && selection_has_waypoint(selection, b)))
            return true;
    }
    return false;
}

GArray *shapes_selected_curves(Document *document)
{
    wpt_network *network = document_get_network(document);
    g_autoptr(GArray) ids = few_selected(document);
    GArray *curves = ids_new();
    for (guint i = 0; ids && i < ids->len; i++) {
        const int32_t *recipes;
        wpt_recipe curve;
        for (size_t j = wpt_network_recipes_at(network, ids_of(ids)[i], &recipes); j-- > 0;)
            if (ids_find(ids_of(curves), curves->len, recipes[j]) == WPT_NO_INDEX &&
                wpt_network_get_recipe(network, recipes[j], &curve, sizeof curve) &&
                curve.kind == WPT_RECIPE_CURVE &&
                (ids->len == 1 || has_selected_link(document, &curve)))
                g_array_append_val(curves, curve.id);
    }
    return curves;
}

static wpt_link either_link(Document *document, wpt_id a, wpt_id b)
{
    return wpt_network_has_link(document_get_network(document), a, b) ? query_link(document, a, b)
                                                                      : query_link(document, b, a);
}

/* The one other waypoint that a way of the same kind leads on to, or WPT_NO_ID. */
static wpt_id only_way_on(Document *document, wpt_id behind, wpt_id id)
{
    wpt_kind kind = either_link(document, behind, id).kind;
    g_autoptr(GArray) arms = query_arms(document, id);
    wpt_id found = WPT_NO_ID;
    for (guint i = 0; i < arms->len; i++) {
        wpt_id arm = ids_of(arms)[i];
        if (arm == behind || either_link(document, id, arm).kind != kind)
            continue;
        if (found != WPT_NO_ID)
            return WPT_NO_ID;
        found = arm;
    }
    return found;
}

GArray *shapes_span(Document *document, wpt_id from, wpt_id to,
                    bool (*passes)(const wpt_network *network, wpt_id id))
{
    GArray *span = ids_new();
    g_array_append_vals(span, (wpt_id[]){from, to}, 2);
    for (int ahead = 1; ahead >= 0; ahead--) {
        wpt_id behind = ahead ? from : to, id = ahead ? to : from, next;
        while (passes(document_get_network(document), id) &&
               ids_of(span)[0] != ids_of(span)[span->len - 1] &&
               (next = only_way_on(document, behind, id)) != WPT_NO_ID &&
               document_can_edit(document, next)) {
            g_array_insert_val(span, ahead ? span->len : 0, next);
            behind = id;
            id = next;
        }
    }
    return span;
}

static void add_road(Document *document, GArray *roads, wpt_id from, wpt_id to)
{
    if (query_link(document, from, to).kind == WPT_KIND_ROAD)
        g_array_append_vals(roads, &(wpt_link_ends){from, to}, 1);
}

GArray *shapes_some_selected_roads(Document *document, size_t most)
{
    wpt_network *network = document_get_network(document);
    Selection *selection = document_get_selection(document);
    GArray *roads = g_array_new(FALSE, FALSE, sizeof(wpt_link_ends));
    size_t count;
    const SelectedLink *links = selection_get_links(selection, &count);
    for (const SelectedLink *link = links; count-- > 0 && roads->len < most; link++)
        if (wpt_network_has_link(network, link->from, link->to) &&
            (link->from < link->to || !selection_has_link(selection, link->to, link->from)))
            add_road(document, roads, link->from, link->to);
    const wpt_id *ids = selection_get_waypoints(selection, &count), *to;
    for (size_t i = 0; i < count && roads->len < most; i++)
        for (size_t j = wpt_network_neighbours(network, ids[i], &to); j-- > 0;)
            if (selection_has_waypoint(selection, to[j]) &&
                (ids[i] < to[j] || !wpt_network_has_link(network, to[j], ids[i])))
                add_road(document, roads, ids[i], to[j]);
    return roads;
}

GArray *shapes_selected_roads(Document *document)
{
    GArray *roads = shapes_some_selected_roads(document, SIZE_MAX);
    g_autoptr(GPtrArray) paths = paths_among(document, (wpt_link_ends *)roads->data, roads->len);
    g_array_set_size(roads, 0);
    for (guint i = 0; i < paths->len; i++) {
        const GArray *path = paths->pdata[i];
        for (guint j = 1; j < path->len; j++)
            g_array_append_vals(roads, &(wpt_link_ends){ids_of(path)[j - 1], ids_of(path)[j]}, 1);
    }
    return roads;
}
