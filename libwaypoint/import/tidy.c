/* Mending what cutting a map out of the world leaves behind, and edges of next to no length. */
#include "import/mesh.h"
#include "support/sets.h"

#include <stdlib.h>

static const double SHORTEST_EDGE = 0.5;

/* A separate piece of road is a scrap if it is below both of these. */
static const double SCRAP_LENGTH = 1000;
static const double SCRAP_SHARE = 0.02; /* of the longest piece */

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

bool mesh_tidy(mesh *graph)
{
    return collapse_short_edges(graph) && drop_scraps(graph);
}
