/*
 * Where two edges cross with no shared vertex, each is cut there. The upper of the two new vertices
 * gets a floor and the lower a ceiling, so that no ramp can later bring them together. Where a
 * footpath runs over a road on its own level, they are merged into a crossing instead.
 */
#include "import/mesh.h"

#include <stdlib.h>

static const double SNAP = 1; /* a cut this near a vertex of its edge uses that vertex */

enum {
    SPARE_CUTS = 20000
};

/* Cuts 2n and 2n + 1 are those of crossing n. */
typedef struct edge_cut {
    uint32_t end; /* the even one */
    uint32_t number;
    double along;
    wpt_point position;
    double floor, ceiling;
    bool merges;
    uint32_t vertex;
} edge_cut;

typedef struct cutting {
    mesh *graph;
    ARRAY(edge_cut) cuts;
} cutting;

/* The ground is level with a short bridge, so a river or a footpath under it has to lie lower. */
static bool dips_under(const way_profile *lower, const way_profile *bridge)
{
    return bridge->is_short && bridge->level > 0 && lower->level <= 0 &&
           (lower->kind == WPT_KIND_WATERWAY ||
            (lower->kind == WPT_KIND_FOOTPATH && bridge->kind == WPT_KIND_ROAD));
}

/* False if the two stay on one level. */
static bool choose_levels(const way_profile *const ways[2], int levels[2])
{
    levels[0] = (int)ways[0]->level;
    levels[1] = (int)ways[1]->level;
    for (size_t i = 0; i < 2; i++)
        if (dips_under(ways[i], ways[1 - i])) {
            levels[i] = -1;
            levels[1 - i] = 0;
        }
    if (levels[0] != levels[1])
        return true;
    bool on_water[2] = {ways[0]->kind == WPT_KIND_WATERWAY, ways[1]->kind == WPT_KIND_WATERWAY};
    if (on_water[0] != on_water[1]) {
        levels[on_water[1]] = -1;
        return true;
    }
    if (!ways[0]->is_structure && !ways[1]->is_structure)
        return false;
    size_t moved =
        ways[0]->is_structure == ways[1]->is_structure ? ways[1] > ways[0] : ways[1]->is_structure;
    levels[moved] += levels[moved] > 0 ? 1 : -1;
    return true;
}

/* The way that is nearer the ground keeps to its level, and the other only has to clear it. */
static double upper_floor(int upper, int lower)
{
    return LEVEL_HEIGHT * (lower >= 0 ? lower + 1 : fmin(upper, 0));
}

static bool note_crossing(const segment *const pair[2], const double along[2], void *data)
{
    cutting *work = data;
    const way_profile *const ways[2] = {edge_profile(work->graph, pair[0]->item),
                                        edge_profile(work->graph, pair[1]->item)};
    int levels[2];
    bool apart = ways[0] != ways[1] && choose_levels(ways, levels);
    if (!apart && ways[0]->kind == ways[1]->kind)
        return true;
    /* No real map has more crossings than edges. */
    work->graph->tangled = work->cuts.count > work->graph->ends.count + SPARE_CUTS;
    if (work->graph->tangled)
        return false;
    for (size_t i = 0; i < 2; i++) {
        edge_cut cut = {.end = pair[i]->item,
                        .number = (uint32_t)work->cuts.count,
                        .along = along[i],
                        .position = point_between(pair[i]->start, pair[i]->end, along[i]),
                        .floor = -INFINITY,
                        .ceiling = INFINITY,
                        .merges = !apart};
        if (apart && levels[i] > levels[1 - i])
            cut.floor = upper_floor(levels[i], levels[1 - i]);
        else if (apart)
            cut.ceiling = upper_floor(levels[1 - i], levels[i]) - LEVEL_HEIGHT;
        if (ways[1 - i]->kind == WPT_KIND_WATERWAY)
            cut.ceiling -= WATER_DEPTH;
        if (!ARRAY_PUSH(work->cuts, cut))
            return false;
    }
    return true;
}

static int compare_numbers(const void *left, const void *right)
{
    const edge_cut *a = left;
    const edge_cut *b = right;
    return (a->number > b->number) - (a->number < b->number);
}

/* The farthest along an edge comes first, since a split leaves the even end its number. */
static int compare_places(const void *left, const void *right)
{
    const edge_cut *a = left;
    const edge_cut *b = right;
    if (a->end != b->end)
        return a->end < b->end ? -1 : 1;
    return a->along != b->along ? (a->along > b->along ? -1 : 1) : compare_numbers(a, b);
}

static bool make_cut(mesh *graph, edge_cut *cut)
{
    double behind = plane_distance(cut->position, end_position(graph, cut->end));
    double ahead = plane_distance(cut->position, end_position(graph, cut->end + 1));
    cut->vertex = fmin(behind, ahead) < SNAP ? end_vertex(graph, cut->end + (ahead < behind))
                                             : mesh_split(graph, cut->end, cut->position);
    if (cut->vertex == NONE)
        return false;
    mesh_vertex *vertex = &graph->vertices.items[cut->vertex];
    vertex->floor = fmax(vertex->floor, cut->floor);
    vertex->ceiling = fmax(vertex->floor, fmin(vertex->ceiling, cut->ceiling));
    return true;
}

static bool make_cuts(mesh *graph, edge_cut *cuts, size_t count)
{
    array_sort(cuts, count, sizeof *cuts, compare_places);
    for (size_t i = 0; i < count; i++)
        if (!make_cut(graph, &cuts[i]))
            return false;
    array_sort(cuts, count, sizeof *cuts, compare_numbers);
    for (size_t i = 0; i + 1 < count; i += 2) {
        if (!cuts[i].merges)
            continue;
        size_t road = mesh_count_edges(graph, cuts[i].vertex, WPT_KIND_ROAD) == 0;
        if (!mesh_merge(graph, cuts[i + road].vertex, cuts[i + 1 - road].vertex))
            return false;
        graph->counted->counts[CHANGED_CROSSINGS]++;
    }
    return true;
}

bool mesh_separate_crossings(mesh *graph)
{
    segment_tree edges = {0};
    cutting work = {.graph = graph};
    bool ok = mesh_index_edges(graph, &edges) &&
              segment_tree_crossings(&edges, note_crossing, &work) &&
              make_cuts(graph, work.cuts.items, work.cuts.count);
    graph->tangled = graph->tangled || edges.exhausted;
    segment_tree_free(&edges);
    free(work.cuts.items);
    return ok;
}
