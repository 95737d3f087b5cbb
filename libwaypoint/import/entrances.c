/* Leading a footpath to each entrance that is mapped on a building's wall alone. */
#include "import/mesh.h"

static const double FARTHEST_DOOR = 20;
static const double NEAR_ENOUGH = 1.5; /* to a vertex, to use it rather than split its edge */

typedef struct door_search {
    const mesh *graph;
    wpt_point door;
    uint32_t nearest; /* an even end */
    double distance;
} door_search;

static wpt_point nearest_on_edge(const mesh *graph, uint32_t end, wpt_point place)
{
    wpt_point a = end_position(graph, end);
    wpt_point b = end_position(graph, other_end(end));
    return point_between(a, b, plane_nearest(a, b, place));
}

static bool consider_edge(const segment *found, void *data)
{
    door_search *search = data;
    double distance =
        plane_distance(search->door, nearest_on_edge(search->graph, found->item, search->door));
    if (distance < search->distance) {
        search->nearest = found->item;
        search->distance = distance;
    }
    return true;
}

static bool lead_to_door(mesh *graph, uint32_t end, uint32_t door)
{
    wpt_point place = nearest_on_edge(graph, end, graph->vertices.items[door].position);
    mesh_end tail = graph->ends.items[end];
    mesh_end head = graph->ends.items[end + 1];
    if (plane_distance(place, end_position(graph, end + 1)) < NEAR_ENOUGH)
        tail.vertex = head.vertex;
    else if (plane_distance(place, end_position(graph, end)) >= NEAR_ENOUGH)
        tail.vertex = mesh_split(graph, end, place);
    head.vertex = door;
    return tail.vertex != NONE && mesh_add_edge(graph, tail, head);
}

/* Roads are searched too: a door that is nearer to one than to any footpath gets none. */
bool mesh_attach_entrances(mesh *graph)
{
    segment_tree edges = {0};
    bool ok = mesh_index_edges(graph, &edges);
    for (uint32_t door = 0; ok && door < graph->vertices.count; door++) {
        const mesh_vertex *vertex = &graph->vertices.items[door];
        if (!(vertex->marks & MARK_ENTRANCE) || vertex->degree > 0)
            continue;
        door_search search = {graph, vertex->position, NONE, FARTHEST_DOOR};
        segment_tree_near(&edges, search.door, FARTHEST_DOOR, consider_edge, &search);
        if (search.nearest != NONE && search.distance > NEAR_ENOUGH &&
            edge_is(graph, search.nearest, WPT_KIND_FOOTPATH) &&
            !edge_profile(graph, search.nearest)->is_structure)
            ok = lead_to_door(graph, search.nearest, door);
    }
    segment_tree_free(&edges);
    return ok;
}
