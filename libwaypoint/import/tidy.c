/* Mending what cutting a map out of the world leaves behind, and edges of next to no length. */
#include "import/mesh.h"
#include "support/sets.h"

#include <stdlib.h>

static const double SHORTEST_EDGE = 0.5;

/* A separate piece of road is a scrap if it is below both of these. */
static const double SCRAP_LENGTH = 1000;
static const double SCRAP_SHARE = 0.02; /* of the longest piece */

static const double WIDEST_MEDIAN = 60;
static const double LEAST_OPPOSITE = 140 * DEGREE;

typedef struct turnaround {
    const mesh *graph;
    uint32_t arrival, departure; /* ends */
    double distance;
} turnaround;

static bool collapse_short_edges(mesh *graph)
{
    for (uint32_t end = 0; end < graph->ends.count; end += 2) {
        if (end_vertex(graph, end) == NONE || edge_length(graph, end) >= SHORTEST_EDGE)
            continue;
        uint32_t a = end_vertex(graph, end);
        uint32_t b = far_vertex(graph, end);
        bool keep_a = graph->vertices.items[a].degree >= graph->vertices.items[b].degree;
        if (!mesh_merge(graph, keep_a ? a : b, keep_a ? b : a))
            return false;
        graph->counted->counts[LEFT_SHAPE_POINTS]++;
    }
    return true;
}

static void drop_scraps_among(mesh *graph, uint32_t *pieces, double *lengths)
{
    double longest = 0;
    for (uint32_t end = 0; end < graph->ends.count; end += 2)
        if (edge_is(graph, end, WPT_KIND_ROAD))
            sets_join(pieces, end_vertex(graph, end), far_vertex(graph, end));
    for (uint32_t end = 0; end < graph->ends.count; end += 2)
        if (edge_is(graph, end, WPT_KIND_ROAD)) {
            double *length = &lengths[sets_find(pieces, end_vertex(graph, end))];
            *length += edge_length(graph, end);
            longest = fmax(longest, *length);
        }
    double least = fmin(SCRAP_LENGTH, SCRAP_SHARE * longest);
    for (uint32_t end = 0; end < graph->ends.count; end += 2)
        if (edge_is(graph, end, WPT_KIND_ROAD) &&
            lengths[sets_find(pieces, end_vertex(graph, end))] < least)
            mesh_remove_edge(graph, end);
    for (size_t i = 0; i < graph->vertices.count; i++)
        graph->counted->counts[LEFT_ISLANDS] += lengths[i] > 0 && lengths[i] < least;
}

static bool drop_scraps(mesh *graph)
{
    uint32_t *pieces = sets_new(NULL, graph->vertices.count);
    double *lengths = calloc(graph->vertices.count + 1, sizeof *lengths);
    bool ok = pieces && lengths;
    if (ok)
        drop_scraps_among(graph, pieces, lengths);
    free(pieces);
    free(lengths);
    return ok;
}

/* Whether a one-way road stops or starts here, with no other road to go on by. */
static bool is_cut_off(const mesh *graph, uint32_t end)
{
    return edge_is(graph, end, WPT_KIND_ROAD) &&
           end_leads_in(graph, end) != end_leads_out(graph, end) &&
           mesh_count_edges(graph, end_vertex(graph, end), WPT_KIND_ROAD) == 1;
}

static double heading_from(const mesh *graph, uint32_t end)
{
    return plane_heading(end_position(graph, end), end_position(graph, other_end(end)));
}

static bool consider_departure(const segment *found, void *data)
{
    turnaround *best = data;
    const mesh *graph = best->graph;
    const way_profile *arriving = edge_profile(graph, best->arrival);
    const way_profile *leaving = edge_profile(graph, found->item);
    double distance = plane_distance(end_position(graph, best->arrival), found->start);
    double turn =
        plane_turn(heading_from(graph, other_end(best->arrival)), heading_from(graph, found->item));
    if (distance < best->distance && distance > arriving->width && fabs(turn) > LEAST_OPPOSITE &&
        is_cut_off(graph, found->item) && arriving->rank == leaving->rank &&
        arriving->level == leaving->level) {
        best->departure = found->item;
        best->distance = distance;
    }
    return true;
}

static bool add_turnaround(mesh *graph, const turnaround *found)
{
    mesh_end tail = graph->ends.items[other_end(found->arrival)];
    mesh_end head = graph->ends.items[found->arrival];
    tail.vertex = head.vertex;
    head.vertex = end_vertex(graph, found->departure);
    graph->counted->counts[CHANGED_TURNAROUNDS]++;
    return mesh_add_edge(graph, tail, head);
}

/* Without a way to turn round, no trip could use a dual carriageway that leaves the map. */
static bool join_carriageways(mesh *graph)
{
    segment_tree departures = {0};
    uint32_t count = (uint32_t)graph->ends.count;
    bool ok = true;
    for (uint32_t end = 0; ok && end < count; end++)
        if (is_cut_off(graph, end) && end_leads_out(graph, end)) {
            wpt_point position = end_position(graph, end);
            ok = ARRAY_PUSH(departures.segments,
                            (segment){.start = position, .end = position, .item = end});
        }
    ok = ok && segment_tree_build(&departures);
    for (uint32_t end = 0; ok && end < count; end++) {
        if (!is_cut_off(graph, end) || !end_leads_in(graph, end))
            continue;
        turnaround best = {graph, end, NONE, WIDEST_MEDIAN};
        segment_tree_near(&departures, end_position(graph, end), WIDEST_MEDIAN, consider_departure,
                          &best);
        ok = best.departure == NONE || add_turnaround(graph, &best);
    }
    segment_tree_free(&departures);
    return ok;
}

bool mesh_tidy(mesh *graph)
{
    return collapse_short_edges(graph) && drop_scraps(graph) && join_carriageways(graph);
}
