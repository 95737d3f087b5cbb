/* Edits to the graph that an import works on. */
#include "import/mesh.h"

#include <stdlib.h>

void mesh_free(mesh *graph)
{
    free(graph->vertices.items);
    free(graph->ends.items);
    free(graph->node_vertices);
}

uint32_t mesh_add_vertex(mesh *graph, wpt_point position)
{
    mesh_vertex vertex = {.position = position,
                          .floor = -INFINITY,
                          .ceiling = INFINITY,
                          .first_end = NONE,
                          .merged_into = NONE,
                          .added = true};
    return ARRAY_PUSH(graph->vertices, vertex) ? (uint32_t)graph->vertices.count - 1 : NONE;
}

static void attach(mesh *graph, uint32_t end, uint32_t at)
{
    mesh_vertex *vertex = &graph->vertices.items[at];
    graph->ends.items[end].vertex = at;
    graph->ends.items[end].next = vertex->first_end;
    vertex->first_end = end;
    vertex->degree++;
}

static void detach(mesh *graph, uint32_t end)
{
    mesh_vertex *vertex = &graph->vertices.items[end_vertex(graph, end)];
    uint32_t *link = &vertex->first_end;
    while (*link != end)
        link = &graph->ends.items[*link].next;
    *link = graph->ends.items[end].next;
    graph->ends.items[end].vertex = NONE;
    vertex->degree--;
}

static uint32_t end_towards(const mesh *graph, uint32_t from, uint32_t to)
{
    FOR_EACH_END (graph, from, end)
        if (far_vertex(graph, end) == to)
            return end;
    return NONE;
}

void mesh_remove_edge(mesh *graph, uint32_t end)
{
    detach(graph, end);
    detach(graph, other_end(end));
}

static int importance(const way_profile *profile)
{
    return profile->kind == WPT_KIND_ROAD ? 100 + profile->rank : profile->rank;
}

/* Two roads on one stretch may run opposite ways, and neither direction must be lost. */
static void share_direction(const mesh *graph, mesh_end *one, mesh_end *other)
{
    const osm_way *ways = graph->map->ways.items;
    if (ways[one->way].profile.kind != ways[other->way].profile.kind ||
        (one->lanes && other->lanes))
        return;
    const mesh_end *open = one->lanes ? one : other;
    one->lanes = other->lanes = open->lanes;
    one->speed = other->speed = open->speed;
}

bool mesh_add_edge(mesh *graph, mesh_end tail, mesh_end head)
{
    if (tail.vertex == head.vertex)
        return true;
    uint32_t rival = end_towards(graph, tail.vertex, head.vertex);
    if (rival != NONE) {
        graph->counted->counts[LEFT_OVERLAPS]++;
        share_direction(graph, &tail, &graph->ends.items[rival]);
        share_direction(graph, &head, &graph->ends.items[other_end(rival)]);
        if (importance(edge_profile(graph, rival)) >=
            importance(&graph->map->ways.items[tail.way].profile))
            return true;
        mesh_remove_edge(graph, rival);
    } else if (graph->vertices.items[tail.vertex].degree >= MOST_EDGES_AT_A_VERTEX ||
               graph->vertices.items[head.vertex].degree >= MOST_EDGES_AT_A_VERTEX) {
        graph->counted->counts[LEFT_OVERLAPS]++;
        return true;
    }
    uint32_t first = (uint32_t)graph->ends.count;
    if (!ARRAY_PUSH(graph->ends, tail) || !ARRAY_PUSH(graph->ends, head))
        return false;
    attach(graph, first, tail.vertex);
    attach(graph, first + 1, head.vertex);
    return true;
}

uint32_t mesh_split(mesh *graph, uint32_t even_end, wpt_point position)
{
    uint32_t middle = mesh_add_vertex(graph, position);
    if (middle == NONE)
        return NONE;
    mesh_end tail = graph->ends.items[even_end];
    mesh_end head = graph->ends.items[even_end + 1];
    detach(graph, even_end + 1);
    attach(graph, even_end + 1, middle);
    tail.vertex = middle;
    return mesh_add_edge(graph, tail, head) ? middle : NONE;
}

static uint32_t survivor(const mesh *graph, uint32_t vertex)
{
    mesh_vertex *vertices = graph->vertices.items;
    uint32_t last = vertex;
    while (vertices[last].merged_into != NONE)
        last = vertices[last].merged_into;
    while (vertex != last) {
        uint32_t next = vertices[vertex].merged_into;
        vertices[vertex].merged_into = last;
        vertex = next;
    }
    return last;
}

bool mesh_merge(mesh *graph, uint32_t keeper, uint32_t other)
{
    keeper = survivor(graph, keeper);
    other = survivor(graph, other);
    if (keeper == other)
        return true;
    mesh_vertex *gone = &graph->vertices.items[other];
    graph->vertices.items[keeper].marks |= gone->marks;
    gone->marks = 0;
    gone->merged_into = keeper;
    while (gone->first_end != NONE) {
        mesh_end near = graph->ends.items[gone->first_end];
        mesh_end far = graph->ends.items[other_end(gone->first_end)];
        mesh_remove_edge(graph, gone->first_end);
        near.vertex = keeper;
        if (!mesh_add_edge(graph, near, far))
            return false;
    }
    return true;
}

bool mesh_dissolve(mesh *graph, uint32_t vertex)
{
    uint32_t kept = graph->vertices.items[vertex].first_end;
    uint32_t dropped = graph->ends.items[kept].next;
    mesh_end far = graph->ends.items[other_end(dropped)];
    if (end_towards(graph, far_vertex(graph, kept), far.vertex) != NONE)
        return false;
    mesh_remove_edge(graph, dropped);
    detach(graph, kept);
    graph->ends.items[kept] = far;
    attach(graph, kept, far.vertex);
    return true;
}

size_t mesh_count_edges(const mesh *graph, uint32_t vertex, wpt_kind kind)
{
    size_t count = 0;
    FOR_EACH_END (graph, vertex, end)
        count += edge_is(graph, end, kind);
    return count;
}

uint32_t mesh_onwards(const mesh *graph, uint32_t end)
{
    wpt_kind kind = edge_profile(graph, end)->kind;
    if (mesh_count_edges(graph, end_vertex(graph, end), kind) == 2)
        FOR_EACH_END (graph, end_vertex(graph, end), onwards)
            if (onwards != end && edge_is(graph, onwards, kind))
                return onwards;
    return NONE;
}

uint32_t mesh_node_vertex(const mesh *graph, int64_t node_id)
{
    const osm_node *node = osm_find_node(graph->map, node_id);
    uint32_t vertex = node ? graph->node_vertices[2 * (node - graph->map->nodes.items)] : NONE;
    return vertex == NONE ? NONE : survivor(graph, vertex);
}

bool mesh_index_edges(const mesh *graph, segment_tree *tree)
{
    for (uint32_t end = 0; end < graph->ends.count; end += 2)
        if (end_vertex(graph, end) != NONE &&
            !ARRAY_PUSH(tree->segments,
                        (segment){.start = end_position(graph, end),
                                  .end = end_position(graph, end + 1),
                                  .ends = {end_vertex(graph, end), far_vertex(graph, end)},
                                  .item = end}))
            return false;
    return segment_tree_build(tree);
}
