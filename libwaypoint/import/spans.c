/*
 * Short bridges and tunnels. One over a brook or under a railway is level with its road, and ramps
 * for it would lift every junction nearby. A span may be mapped as several ways.
 */
#include "import/mesh.h"
#include "support/sets.h"

#include <stdlib.h>

static const double LONGEST_LEVEL_SPAN = 50; /* metres */

static bool is_span(const mesh *graph, uint32_t end)
{
    return end_vertex(graph, end) != NONE && edge_profile(graph, end)->is_structure;
}

static void mark_short_spans(mesh *graph, uint32_t *spans, double *lengths)
{
    for (uint32_t end = 0; end < graph->ends.count; end++) {
        if (!is_span(graph, end))
            continue;
        const way_profile *way = edge_profile(graph, end);
        FOR_EACH_END (graph, end_vertex(graph, end), other)
            if (is_span(graph, other) && edge_is(graph, other, way->kind) &&
                (edge_profile(graph, other)->level > 0) == (way->level > 0))
                sets_join(spans, graph->ends.items[end].way, graph->ends.items[other].way);
    }
    for (uint32_t end = 0; end < graph->ends.count; end += 2)
        if (is_span(graph, end))
            lengths[sets_find(spans, graph->ends.items[end].way)] += edge_length(graph, end);
    for (uint32_t i = 0; i < graph->map->ways.count; i++) {
        way_profile *way = &graph->map->ways.items[i].profile;
        way->is_short = way->is_structure && lengths[sets_find(spans, i)] <= LONGEST_LEVEL_SPAN;
    }
}

bool mesh_find_short_spans(mesh *graph)
{
    uint32_t *spans = sets_new(NULL, graph->map->ways.count);
    double *lengths = calloc(graph->map->ways.count + 1, sizeof *lengths);
    bool ok = spans && lengths;
    if (ok)
        mark_short_spans(graph, spans, lengths);
    free(spans);
    free(lengths);
    return ok;
}
