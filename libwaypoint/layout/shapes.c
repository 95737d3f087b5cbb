/* Finds the links and vertices that a query asks for, and draws each of them once. */
#include "layout/bends.h"
#include "layout/clusters.h"
#include "layout/corners.h"
#include "layout/drawing.h"
#include "support/sized.h"

#include <waypoint/graph.h>

#define LINES (WPT_PART_CENTRE_LINE | WPT_PART_LANE_LINE | WPT_PART_EDGE_LINE | WPT_PART_HATCHING)

static const wpt_layout_query default_query = {
    .size = sizeof default_query,
    .area = {-INFINITY, -INFINITY, INFINITY, INFINITY},
    .tolerance = 0.02,
    .parts = WPT_PARTS_ALL,
};

void wpt_layout_query_defaults(wpt_layout_query *query, size_t size)
{
    sized_give(query, size, &default_query, sizeof default_query);
}

static bool is_first_visit(const pen *drawing, uint32_t *visit)
{
    bool is_first = *visit != drawing->layout->visit;
    *visit = drawing->layout->visit;
    return is_first;
}

static void draw_road_zebras(pen *drawing, vertex *at)
{
    if (at->kind == WPT_KIND_ROAD && pen_wants(drawing, WPT_PART_ZEBRA))
        draw_zebras(drawing, at);
}

static void visit_junction(pen *drawing, vertex *member)
{
    cluster *group = vertex_cluster(drawing->layout, member);
    if (!is_first_visit(drawing, &group->visit))
        return;
    if (pen_wants(drawing, WPT_PART_JUNCTION))
        draw_cluster_core(drawing, group);
    for (uint32_t i = 0; i < group->member_count; i++) {
        vertex *at = group->members[i];
        if (pen_wants(drawing, WPT_PART_JUNCTION))
            draw_junction(drawing, at);
        if (at->kind == WPT_KIND_ROAD && pen_wants(drawing, LINES))
            draw_junction_lines(drawing, at);
        pen_on_junction(drawing, at);
        for (size_t k = 0; at->has_bans && pen_wants(drawing, WPT_PART_MEDIAN) && k < at->arm_count;
             k++)
            draw_junction_median(drawing, &at->arms[k]);
        draw_road_zebras(drawing, at);
    }
}

static void visit_link_end(pen *drawing, arm *way)
{
    wpt_layout *layout = drawing->layout;
    if (arm_covered(layout, way) > 0)
        visit_junction(drawing, way->junction.arm->vertex);
    if (way->vertex->kind != WPT_KIND_ROAD)
        return;
    if (vertex_is_plain(layout, way->vertex) && is_first_visit(drawing, &way->vertex->visit))
        draw_road_zebras(drawing, way->vertex);
    if (pen_wants(drawing, WPT_PART_STOP_LINE | WPT_PART_GIVE_WAY_LINE))
        draw_control_lines(drawing, way);
    if (way->vertex->has_stop)
        draw_bus_stop(drawing, way);
    if (pen_wants(drawing, WPT_PART_ARROW))
        draw_arrows(drawing, way);
}

static void visit_link(pen *drawing, arm *way)
{
    if (!is_first_visit(drawing, &way->visit))
        return;
    draw_way(drawing, way);
    if (way->vertex->kind == WPT_KIND_ROAD && pen_wants(drawing, LINES))
        draw_way_lines(drawing, way);
    visit_link_end(drawing, way);
    visit_link_end(drawing, arm_twin(drawing->layout, way));
}

static void visit_links(pen *drawing, vertex *at)
{
    for (arm *way = at->arms; way < at->arms + at->arm_count; way++)
        visit_link(drawing, at->id < way->to ? way : arm_twin(drawing->layout, way));
}

static void visit_waypoint(pen *drawing, wpt_id id)
{
    wpt_layout *layout = drawing->layout;
    wpt_waypoint waypoint;
    if (!wpt_network_get_waypoint(layout->network, id, &waypoint, sizeof waypoint))
        return;
    vertex *at = layout_vertex(layout, id, waypoint.kind);
    visit_links(drawing, at);
    if (at->arm_count == 0 && !at->has_other_kinds)
        visit_junction(drawing, at);
    for (int kind = 0; at->has_other_kinds && kind < KIND_COUNT; kind++)
        if ((wpt_kind)kind != waypoint.kind)
            visit_links(drawing, layout_vertex(layout, id, (wpt_kind)kind));
}

wpt_status wpt_layout_shapes(wpt_layout *layout, const wpt_layout_query *query,
                             wpt_layout_visitor visit, void *data, wpt_error *error)
{
    pen drawing = {.layout = layout,
                   .query = default_query,
                   .visit = visit,
                   .data = data,
                   .points.allocator = layout->allocator};
    TRY(sized_take(&drawing.query, sizeof drawing.query, query, error));
    if (!(drawing.query.tolerance >= 0.001))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A layout's tolerance must be at least 1 mm"));
    layout->visit++;
    const wpt_id *ids = drawing.query.ids;
    size_t count = ids ? drawing.query.id_count : wpt_network_waypoint_count(layout->network);
    for (size_t i = 0; i < count && !drawing.is_cancelled && !layout->has_failed; i++)
        visit_waypoint(&drawing, ids ? ids[i] : wpt_network_id_at(layout->network, i));
    ARRAY_FREE(drawing.points);
    if (layout->has_failed)
        return FAIL_MEMORY(error);
    return drawing.is_cancelled ? FAIL(error, WPT_ERROR_CANCELLED, _("The layout was cancelled"))
                                : WPT_OK;
}
