/*
 * Heights, which a map does not have. Bridges and tunnels lie at their levels, and the ways that
 * lead to them slope at their gradient. That wish then yields to the floors and ceilings where ways
 * cross; between two that are too close for the gradient, the slope is steeper and even.
 */
#include "import/mesh.h"
#include "support/heap.h"

#include <stdlib.h>

/* Edges near a ramp are cut this short, so that it can end on them. */
static const double PIECE_LENGTH = 12;
static const double MOST_PIECES = 50;

/* Layers that contradict each other can ask for a cliff. Better that two roads lack headroom. */
static const double STEEPEST_ROAD = 0.6;

/* The highest of the slopes that fall away from some peaks, as it passes one vertex. */
typedef struct cone {
    double height;
    double peak;
} cone;

typedef struct ramping {
    mesh *graph;
    wpt_kind kind;
    cone *cones[2];  /* the second is upside down, with every height negated */
    double gradient; /* or 0 for each way's own */
} ramping;

static const double SIGNS[2] = {1, -1};

/* A vertex's floor, or on the upside-down side its ceiling. */
static double bound(const mesh_vertex *vertex, size_t side)
{
    return side == 0 ? vertex->floor : -vertex->ceiling;
}

static uint64_t highest_first(const cone *cones, uint32_t vertex)
{
    return heap_key((float)-cones[vertex].height, vertex);
}

static bool spread(const ramping *work, size_t side)
{
    cone *cones = work->cones[side];
    const mesh *graph = work->graph;
    heap open = {0};
    bool ok = true;
    for (uint32_t i = 0; ok && i < graph->vertices.count; i++)
        ok = isinf(cones[i].height) || heap_add(&open, highest_first(cones, i));
    while (ok && open.count > 0) {
        uint64_t key = heap_pop(&open);
        uint32_t vertex = (uint32_t)key;
        cone here = cones[vertex];
        if (key > highest_first(cones, vertex))
            continue;
        FOR_EACH_END (graph, vertex, end) {
            uint32_t far = far_vertex(graph, end);
            double gradient =
                work->gradient > 0 ? work->gradient : edge_profile(graph, end)->gradient;
            double height = here.height - gradient * edge_length(graph, end);
            double most = -bound(&graph->vertices.items[far], 1 - side);
            if (ok && edge_is(graph, end, work->kind) && fmin(height, most) > cones[far].height) {
                cones[far] = height < most ? (cone){height, here.peak} : (cone){most, most};
                ok = heap_add(&open, highest_first(cones, far));
            }
        }
    }
    free(open.keys);
    return ok;
}

/* The height of the highest bridge at a vertex, or with a sign of -1 the depth of a tunnel. */
static double structure_peak(const ramping *work, uint32_t vertex, double sign)
{
    double peak = -INFINITY;
    FOR_EACH_END (work->graph, vertex, end) {
        const way_profile *way = edge_profile(work->graph, end);
        if (way->kind == work->kind && way->is_structure && !way->is_short && way->level * sign > 0)
            peak = fmax(peak, way->level * sign * LEVEL_HEIGHT);
    }
    return peak;
}

static bool spread_both_ways(ramping *work, bool from_bounds)
{
    for (size_t side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < work->graph->vertices.count; i++) {
            const mesh_vertex *vertex = &work->graph->vertices.items[i];
            double peak = bound(vertex, side);
            if (!from_bounds)
                peak = fmin(fmax(peak, structure_peak(work, i, SIGNS[side])),
                            -bound(vertex, 1 - side));
            work->cones[side][i] = (cone){peak, peak};
        }
        if (!spread(work, side))
            return false;
    }
    return true;
}

static double height_within_bounds(double wished, cone floor, cone ceiling)
{
    if (floor.height <= -ceiling.height)
        return fmax(floor.height, fmin(wished, -ceiling.height));
    double fallen = floor.peak - floor.height;
    double risen = ceiling.peak - ceiling.height;
    return fallen + risen > 0 ? (floor.peak * risen - ceiling.peak * fallen) / (fallen + risen)
                              : floor.peak;
}

static bool settle_heights(ramping *work)
{
    mesh_vertex *vertices = work->graph->vertices.items;
    if (!spread_both_ways(work, false))
        return false;
    for (uint32_t i = 0; i < work->graph->vertices.count; i++)
        if (mesh_count_edges(work->graph, i, work->kind))
            vertices[i].position.z =
                fmax(0, work->cones[0][i].height) - fmax(0, work->cones[1][i].height);
    if (!spread_both_ways(work, true))
        return false;
    for (uint32_t i = 0; i < work->graph->vertices.count; i++)
        if (mesh_count_edges(work->graph, i, work->kind))
            vertices[i].position.z =
                height_within_bounds(vertices[i].position.z, work->cones[0][i], work->cones[1][i]);
    return true;
}

/* Takes the mean of the lowest profile above and the highest below that are nowhere too steep. */
static bool level_cliffs(ramping *work)
{
    mesh_vertex *vertices = work->graph->vertices.items;
    work->gradient = STEEPEST_ROAD;
    for (uint32_t i = 0; i < work->graph->vertices.count; i++) {
        if (mesh_count_edges(work->graph, i, work->kind)) {
            vertices[i].floor = -INFINITY;
            vertices[i].ceiling = INFINITY;
        }
        for (size_t side = 0; side < 2; side++)
            work->cones[side][i].height = SIGNS[side] * vertices[i].position.z;
    }
    if (!spread(work, 0) || !spread(work, 1))
        return false;
    for (uint32_t i = 0; i < work->graph->vertices.count; i++)
        vertices[i].position.z = (work->cones[0][i].height - work->cones[1][i].height) / 2;
    return true;
}

static bool solve(mesh *graph, wpt_kind kind, bool (*method)(ramping *))
{
    size_t count = graph->vertices.count + 1;
    ramping work = {graph, kind, {calloc(count, sizeof(cone)), calloc(count, sizeof(cone))}};
    bool ok = work.cones[0] && work.cones[1] && method(&work);
    free(work.cones[0]);
    free(work.cones[1]);
    return ok;
}

static bool cut_up_slopes(mesh *graph, wpt_kind kind)
{
    size_t count = graph->ends.count;
    for (uint32_t end = 0; end < count; end += 2) {
        if (!edge_is(graph, end, kind))
            continue;
        wpt_point a = end_position(graph, end);
        wpt_point b = end_position(graph, end + 1);
        if (a.z == b.z && (a.z == 0 || edge_profile(graph, end)->is_structure))
            continue;
        int pieces = (int)fmin(plane_distance(a, b) / PIECE_LENGTH, MOST_PIECES);
        for (int i = pieces - 1; i > 0; i--)
            if (mesh_split(graph, end, point_between(a, b, (double)i / pieces)) == NONE)
                return false;
    }
    return true;
}

static bool lay_ramps_of(mesh *graph, wpt_kind kind)
{
    return solve(graph, kind, settle_heights) && cut_up_slopes(graph, kind) &&
           solve(graph, kind, settle_heights);
}

/* Roads come first and footpaths follow them, so that a footbridge lifts no road. */
bool mesh_lay_ramps(mesh *graph)
{
    if (!lay_ramps_of(graph, WPT_KIND_ROAD) || !solve(graph, WPT_KIND_ROAD, level_cliffs))
        return false;
    for (uint32_t i = 0; i < graph->vertices.count; i++) {
        mesh_vertex *vertex = &graph->vertices.items[i];
        if (mesh_count_edges(graph, i, WPT_KIND_ROAD))
            vertex->floor = vertex->ceiling = vertex->position.z;
        if (mesh_count_edges(graph, i, WPT_KIND_WATERWAY))
            vertex->position.z = -WATER_DEPTH;
    }
    return lay_ramps_of(graph, WPT_KIND_FOOTPATH);
}
