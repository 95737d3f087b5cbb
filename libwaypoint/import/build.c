/* From a map's nodes and ways to a graph in metres. */
#include "import/mesh.h"
#include "support/error.h"

#include <stdlib.h>
#include <string.h>

/* WGS 84 */
static const double EQUATOR_RADIUS = 6378137;
static const double ECCENTRICITY_SQUARED = 6.69437999014e-3;

/* Up to this many kilometres from the middle, a flat map shortens lengths by under 3%. */
static const int FARTHEST = 1500;

/* Vertices hold (longitude, latitude) in degrees until they are projected. */
static uint32_t vertex_for(mesh *graph, const osm_node *node, bool on_water)
{
    uint32_t *vertex = &graph->node_vertices[2 * (node - graph->map->nodes.items) + on_water];
    if (*vertex == NONE) {
        *vertex = mesh_add_vertex(graph, (wpt_point){node->longitude, node->latitude, 0});
        if (*vertex != NONE) {
            graph->vertices.items[*vertex].marks = on_water ? 0 : node->marks;
            graph->vertices.items[*vertex].added = false;
        }
    }
    return *vertex;
}

/* A missing node breaks a way, since a straight line over the gap could run through anything. */
static bool add_way(mesh *graph, uint32_t index)
{
    const osm_way *way = &graph->map->ways.items[index];
    const way_profile *profile = &way->profile;
    mesh_end tail = {.way = index, .lanes = profile->lanes[0], .speed = profile->speeds[0]};
    mesh_end head = {
        .way = index, .is_head = true, .lanes = profile->lanes[1], .speed = profile->speeds[1]};
    bool on_water = profile->kind == WPT_KIND_WATERWAY;
    bool laid = false;
    const osm_node *last = NULL;
    for (size_t i = 0; i < way->reference_count; i++) {
        const osm_node *node =
            osm_find_node(graph->map, graph->map->references.items[way->first_reference + i]);
        graph->counted->counts[LEFT_MISSING_NODES] += !node;
        if (node && last && node != last) {
            tail.vertex = vertex_for(graph, last, on_water);
            head.vertex = vertex_for(graph, node, on_water);
            if (tail.vertex == NONE || head.vertex == NONE || !mesh_add_edge(graph, tail, head))
                return false;
            laid = true;
        }
        last = node;
    }
    graph->counted->counts[LEFT_EMPTY] += !laid;
    graph->counted->counts[TALLY_STRUCTURES] += laid && profile->is_structure;
    graph->counted->counts[CHANGED_ODD_VALUES] += laid ? profile->odd_values : 0;
    return true;
}

/* Longitudes count from the first vertex's, so that a map may span the date line. */
static wpt_point find_middle(const mesh *graph)
{
    wpt_point first = graph->vertices.items[0].position;
    wpt_rect box = {0, first.y, 0, first.y};
    for (size_t i = 0; i < graph->vertices.count; i++) {
        wpt_point place = graph->vertices.items[i].position;
        double east = remainder(place.x - first.x, 360);
        box = (wpt_rect){fmin(box.min_x, east), fmin(box.min_y, place.y), fmax(box.max_x, east),
                         fmax(box.max_y, place.y)};
    }
    return (wpt_point){first.x + (box.min_x + box.max_x) / 2, (box.min_y + box.max_y) / 2, 0};
}

/* From the Earth's centre: x towards the middle's meridian, y to the east of it, z to the north. */
static wpt_point in_space(wpt_point place, wpt_point middle)
{
    wpt_point north = plane_direction(place.y * DEGREE);
    wpt_point east = plane_direction((place.x - middle.x) * DEGREE);
    double radius = EQUATOR_RADIUS / sqrt(1 - ECCENTRICITY_SQUARED * north.y * north.y);
    return (wpt_point){radius * north.x * east.x, radius * north.x * east.y,
                       radius * (1 - ECCENTRICITY_SQUARED) * north.y};
}

/* Onto the plane that touches the Earth at the middle of the map. */
static wpt_status project(mesh *graph, wpt_error *error)
{
    wpt_point middle = find_middle(graph);
    wpt_point origin = in_space(middle, middle);
    wpt_point north = plane_direction(middle.y * DEGREE);
    for (size_t i = 0; i < graph->vertices.count; i++) {
        wpt_point *position = &graph->vertices.items[i].position;
        wpt_point offset = point_minus(in_space(*position, middle), origin);
        if (sqrt(plane_dot(offset, offset) + offset.z * offset.z) > FARTHEST * 1000.0)
            return FAIL(error, WPT_ERROR_LIMIT,
                        _("The map spans more than %d km, which is too much to lay flat"),
                        2 * FARTHEST);
        *position = (wpt_point){offset.y, offset.z * north.x - offset.x * north.y, 0};
    }
    return WPT_OK;
}

wpt_status mesh_build(mesh *graph, wpt_error *error)
{
    const osm_map *map = graph->map;
    size_t size = (2 * map->nodes.count + 1) * sizeof *graph->node_vertices;
    graph->node_vertices = malloc(size);
    if (!graph->node_vertices)
        return FAIL_MEMORY(error);
    memset(graph->node_vertices, 0xff, size);
    for (uint32_t i = 0; i < map->ways.count; i++) {
        if (map->ways.items[i].profile.left_out != NOT_LEFT_OUT)
            graph->counted->counts[map->ways.items[i].profile.left_out]++;
        else if (!add_way(graph, i))
            return FAIL_MEMORY(error);
    }
    if (graph->ends.count == 0)
        return FAIL(error, WPT_ERROR_FORMAT,
                    graph->counted->counts[LEFT_MISSING_NODES]
                        ? _("The map lists ways but not their nodes")
                        : _("The map has no roads, footpaths or waterways to import"));
    for (size_t i = 0; i < map->nodes.count; i++)
        if (map->nodes.items[i].marks & MARK_ENTRANCE &&
            vertex_for(graph, &map->nodes.items[i], false) == NONE)
            return FAIL_MEMORY(error);
    return project(graph, error);
}
