/* Dropping the points that add nothing to a way's shape, by Douglas and Peucker's method. */
#include "import/mesh.h"

#include <stdlib.h>
#include <string.h>

/* Metres that a way may stray from the map, by kind, and from its heights. */
static const double TOLERANCE[] = {
    [WPT_KIND_ROAD] = 0.35, [WPT_KIND_FOOTPATH] = 0.5, [WPT_KIND_WATERWAY] = 2};
static const double HEIGHT_TOLERANCE = 0.2;

/* The method is quadratic at worst, so a longer chain is taken in parts. */
enum {
    LONGEST_CHAIN = 400
};

typedef enum fate {
    FATE_UNSEEN,
    FATE_KEPT,
    FATE_DROPPED,
} fate;

typedef struct chain {
    const mesh *graph;
    uint8_t *fates; /* by vertex */
    uint32_t vertices[LONGEST_CHAIN];
    size_t count;
    double tolerance;
} chain;

static bool flows_through(const mesh *graph, uint32_t in, uint32_t out)
{
    const mesh_end *before = &graph->ends.items[other_end(in)];
    const mesh_end *after = &graph->ends.items[out];
    return before->lanes == after->lanes && (!after->lanes || before->speed == after->speed);
}

/* Whether a vertex only shapes a way that is the same on both sides of it. */
static bool is_plain(const mesh *graph, uint32_t index)
{
    const mesh_vertex *vertex = &graph->vertices.items[index];
    if (vertex->degree != 2 || vertex->marks & ~MARK_CROSSING_SIGNAL)
        return false;
    uint32_t one = vertex->first_end;
    uint32_t two = graph->ends.items[one].next;
    const way_profile *a = edge_profile(graph, one);
    const way_profile *b = edge_profile(graph, two);
    return a->kind == b->kind && a->width == b->width && a->median == b->median &&
           a->shoulder == b->shoulder && a->rank == b->rank &&
           strcmp(edge_name(graph, one), edge_name(graph, two)) == 0 &&
           flows_through(graph, one, two) && flows_through(graph, two, one);
}

static wpt_point chain_position(const chain *run, size_t index)
{
    return run->graph->vertices.items[run->vertices[index]].position;
}

static void keep_corners(chain *run, size_t first, size_t last)
{
    wpt_point a = chain_position(run, first);
    wpt_point b = chain_position(run, last);
    size_t corner = first;
    double worst = 1;
    for (size_t i = first + 1; i < last; i++) {
        wpt_point point = chain_position(run, i);
        wpt_point foot = point_between(a, b, plane_nearest(a, b, point));
        double stray = fmax(plane_distance(point, foot) / run->tolerance,
                            fabs(point.z - foot.z) / HEIGHT_TOLERANCE);
        if (stray > worst) {
            worst = stray;
            corner = i;
        }
    }
    if (corner == first)
        return;
    run->fates[run->vertices[corner]] = FATE_KEPT;
    keep_corners(run, first, corner);
    keep_corners(run, corner, last);
}

/* Follows the plain vertices from one end of an edge to the next vertex that is kept. */
static void follow(chain *run, uint32_t end)
{
    const mesh *graph = run->graph;
    run->tolerance = TOLERANCE[edge_profile(graph, end)->kind];
    while (run->fates[far_vertex(graph, end)] == FATE_UNSEEN) {
        run->vertices[0] = end_vertex(graph, end);
        run->count = 1;
        uint32_t vertex;
        do {
            vertex = run->vertices[run->count++] = far_vertex(graph, end);
            if (run->fates[vertex] != FATE_UNSEEN)
                break;
            run->fates[vertex] = FATE_DROPPED;
            uint32_t first = graph->vertices.items[vertex].first_end;
            end = first == other_end(end) ? graph->ends.items[first].next : first;
        } while (run->count < LONGEST_CHAIN);
        run->fates[vertex] = FATE_KEPT;
        keep_corners(run, 0, run->count - 1);
    }
}

bool mesh_simplify(mesh *graph)
{
    chain run = {.graph = graph, .fates = calloc(graph->vertices.count + 1, 1)};
    if (!run.fates)
        return false;
    for (uint32_t i = 0; i < graph->vertices.count; i++)
        run.fates[i] = is_plain(graph, i) ? FATE_UNSEEN : FATE_KEPT;
    for (uint32_t end = 0; end < graph->ends.count; end++)
        if (end_vertex(graph, end) != NONE && run.fates[end_vertex(graph, end)] == FATE_KEPT)
            follow(&run, end);

    /* What is still unseen lies on rings with nothing else on them. */
    for (uint32_t i = 0; i < graph->vertices.count; i++)
        if (run.fates[i] == FATE_UNSEEN) {
            run.fates[i] = FATE_KEPT;
            follow(&run, graph->vertices.items[i].first_end);
        }
    for (uint32_t i = 0; i < graph->vertices.count; i++)
        if (run.fates[i] == FATE_DROPPED && mesh_dissolve(graph, i))
            graph->counted->counts[LEFT_SHAPE_POINTS] += !graph->vertices.items[i].added;
    free(run.fates);
    return true;
}
