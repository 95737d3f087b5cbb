/* Which waypoints a lane can simply run through, and which need turning curves. */
#include "roads/bake/bake.h"
#include "roads/bake/release_1/geometry.h"

/* Metres: the radius of the inner lane below which a bend is tight, and half its least length. */
#define TIGHT_RADIUS 8.5
#define SHORTEST_TIGHT_BEND 1.0

/* The two links by which a way runs through a point, or false if it does anything else there. */
static bool runs_through(const link_graph *graph, uint32_t point, const graph_link **in,
                         const graph_link **out)
{
    const graph_point *vertex = &graph->points[point];
    uint32_t links = vertex[1].first_link - vertex[0].first_link;
    if (vertex->degree != 2 || links != vertex[1].first_incoming - vertex[0].first_incoming)
        return false;
    *in = &graph->links[graph->incoming[vertex->first_incoming]];
    *out = &graph->links[vertex->first_link + (vertex->first_link == (*in)->reverse)];
    return true;
}

/* The nearest junction that traffic from a point meets within the distance, or NONE. */
static uint32_t junction_ahead(const link_graph *graph, uint32_t point)
{
    uint32_t found = NONE;
    double nearest = APPROACH_DISTANCE;
    for (uint32_t i = graph->points[point].first_link; i < graph->points[point + 1].first_link;
         i++) {
        const graph_link *link = &graph->links[i];
        const graph_link *in;
        const graph_link *out;
        double distance = link->length;
        for (int hops = 0; hops < 100 && distance < nearest; hops++) {
            const graph_point *end = &graph->points[link->to];
            if (end->degree > 2 && end[1].first_incoming - end[0].first_incoming > 1) {
                found = link->to;
                nearest = distance;
            }
            if (!runs_through(graph, link->to, &in, &out))
                break;
            link = &graph->links[end->first_link + (end->first_link == link->reverse)];
            distance += link->length;
        }
    }
    return found;
}

static void place_signals(bake_context *bake)
{
    const link_graph *graph = bake->graph;
    for (uint32_t i = 0; i < graph->point_count; i++)
        bake->signal_source[i] = graph->points[i].has_signal ? i : NONE;
    for (uint32_t i = 0; i < graph->point_count; i++) {
        if (!graph->points[i].has_signal || graph->points[i].degree != 2)
            continue;
        uint32_t ahead = junction_ahead(graph, i);
        if (ahead == NONE)
            continue;
        bake->signal_source[i] = NONE;
        if (bake->signal_source[ahead] == NONE)
            bake->signal_source[ahead] = i;
    }
}

static bool carries_on(const roads *baked, const graph_link *in, const graph_link *out)
{
    const link_graph *graph = baked->graph;
    return (!in->stops || link_has_bay(baked, in)) && in->lanes == out->lanes &&
           graph_closed_to(graph, (size_t)(in - graph->links)) ==
               graph_closed_to(graph, (size_t)(out - graph->links));
}

bool bend_is_tight(const wpt_layout_link *end)
{
    return end->kind == WPT_KIND_ROAD && end->setback > SHORTEST_TIGHT_BEND &&
           fabs(end->curvature) * (TIGHT_RADIUS + (end->width - end->lane_width) / 2) > 1;
}

/* A tight bend between long links is a node, so that long vehicles can take it wider than cars. */
static bool shape_needs_node(const bake_context *bake, const graph_link *in, const graph_link *out)
{
    if (!bake->layout)
        return release_1_needs_node(bake->baked, in, out);
    wpt_layout_link end;
    /* Without memory, the layout fails again when the lanes are baked. */
    return !read_layout_link(bake, in->from, in->to, &end) || end.joint != WPT_JOINT_PLAIN ||
           (bend_is_tight(&end) && MIN(in->length, out->length) > 2 * end.setback + TIGHT_RADIUS);
}

bool find_node_points(bake_context *bake, bool *is_node)
{
    const link_graph *graph = bake->graph;
    bake->signal_source = memory_alloc(bake->baked->allocator,
                                       (graph->point_count + 1) * sizeof *bake->signal_source);
    if (!bake->signal_source)
        return false;
    place_signals(bake);
    if (!find_designs(bake) || !find_bays(bake))
        return false;
    for (uint32_t i = 0; i < graph->point_count; i++) {
        const graph_point *point = &graph->points[i];
        const graph_link *in;
        const graph_link *out;
        is_node[i] = point->has_building || point_design(bake, i) != NONE ||
                     bake->signal_source[i] != NONE || point[1].first_ban > point[0].first_ban ||
                     !runs_through(graph, i, &in, &out) || !carries_on(bake->baked, in, out) ||
                     (in->reverse != NONE && !carries_on(bake->baked, &graph->links[out->reverse],
                                                         &graph->links[in->reverse])) ||
                     shape_needs_node(bake, in, out);
    }
    return true;
}
