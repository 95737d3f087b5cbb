/* From a map's nodes and ways to a graph in metres. */
#include "import/earth.h"
#include "import/mesh.h"
#include "support/error.h"
#include "support/number.h"

#include <stdlib.h>
#include <string.h>

/* Metres from the ways, beyond which a file's bounds are those of something else. */
static const double FARTHEST_BOUNDS = 100000;

enum {
    ORIGIN_DECIMALS = 8 /* about a millimetre */
};

/* Vertices hold (longitude, latitude) in degrees until they are projected. */
static uint32_t vertex_for(mesh *graph, const osm_node *node, bool on_water)
{
    uint32_t *vertex = &graph->node_vertices[2 * (node - graph->map->nodes.items) + on_water];
    if (*vertex == NONE) {
        *vertex = mesh_add_vertex(graph, node_place(node));
        if (*vertex != NONE) {
            graph->vertices.items[*vertex].marks = on_water ? 0 : node->marks;
            graph->vertices.items[*vertex].added = false;
        }
    }
    return *vertex;
}

/* Lays as much of the stretch between two nodes as is in the box. */
static bool add_stretch(mesh *graph, uint32_t way, const osm_node *from, const osm_node *to,
                        bool *laid)
{
    const way_profile *profile = &graph->map->ways.items[way].profile;
    double within[2] = {0, 1};
    if (box_is_given(graph->options->box) &&
        !box_clip(graph->options->box, node_place(from), node_place(to), within))
        return true;
    mesh_end ends[2];
    for (size_t i = 0; i < 2; i++) {
        uint32_t vertex = within[i] == (double)i
                              ? vertex_for(graph, i ? to : from, profile->kind == WPT_KIND_WATERWAY)
                              : mesh_add_vertex(graph, earth_between(node_place(from),
                                                                     node_place(to), within[i]));
        if (vertex == NONE)
            return false;
        ends[i] = (mesh_end){vertex, .way = way, .is_head = i == 1, .lanes = profile->lanes[i],
                             .speed = profile->speeds[i]};
    }
    *laid = true;
    return mesh_add_edge(graph, ends[0], ends[1]);
}

/* A missing node breaks a way, since a straight line over the gap could run through anything. */
static bool add_way(mesh *graph, uint32_t index)
{
    const osm_way *way = &graph->map->ways.items[index];
    bool is_whole = !box_is_given(graph->options->box), laid = false;
    size_t *counts = graph->counted->counts;
    const osm_node *last = NULL;
    for (size_t i = 0; i < way->reference_count; i++) {
        const osm_node *node =
            osm_find_node(graph->map, graph->map->references.items[way->first_reference + i]);
        counts[LEFT_MISSING_NODES] += is_whole && !node;
        if (node && last && node != last && !add_stretch(graph, index, last, node, &laid))
            return false;
        last = node;
    }
    counts[LEFT_EMPTY] += is_whole && !laid;
    counts[TALLY_STRUCTURES] += laid && way->profile.is_structure;
    counts[LEFT_OTHER_LANES] += laid && way->profile.has_other_lanes;
    counts[CHANGED_ODD_VALUES] += laid ? way->profile.odd_values : 0;
    return true;
}

bool mesh_covers_node(const mesh *graph, int64_t id)
{
    const osm_node *node = osm_find_node(graph->map, id);
    return node ? box_keeps(graph->options->box, node_place(node))
                : !box_is_given(graph->options->box);
}

bool mesh_covers_way(const mesh *graph, const osm_way *way)
{
    for (size_t i = 0; way && i < way->reference_count; i++)
        if (mesh_covers_node(graph, graph->map->references.items[way->first_reference + i]))
            return true;
    return !box_is_given(graph->options->box);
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
    return (wpt_point){remainder(first.x + (box.min_x + box.max_x) / 2, 360),
                       (box.min_y + box.max_y) / 2, 0};
}

static wpt_point choose_origin(const mesh *graph)
{
    const wpt_import_options *options = graph->options;
    if (options->has_origin)
        return (wpt_point){options->longitude, options->latitude, 0};
    wpt_point origin = box_is_given(options->box) ? box_middle(options->box) : find_middle(graph),
              offset;
    wpt_point claimed = box_middle(graph->map->bounds);
    if (!box_is_given(options->box) && graph->map->has_bounds &&
        earth_project(origin, claimed, &offset) &&
        plane_distance(offset, (wpt_point){0}) < FARTHEST_BOUNDS)
        origin = claimed;
    return (wpt_point){number_round(origin.x, ORIGIN_DECIMALS),
                       number_round(origin.y, ORIGIN_DECIMALS), 0};
}

static wpt_status project(mesh *graph, wpt_error *error)
{
    graph->origin = choose_origin(graph);
    for (size_t i = 0; i < graph->vertices.count; i++) {
        wpt_point *position = &graph->vertices.items[i].position;
        if (earth_project(graph->origin, *position, position))
            continue;
        if (graph->options->has_origin)
            return FAIL(error, WPT_ERROR_LIMIT,
                        _("The map lies more than %d km from the origin that was given"),
                        FARTHEST_KILOMETRES);
        return FAIL(error, WPT_ERROR_LIMIT,
                    _("The map spans more than %d km, which is too much to lay flat"),
                    2 * FARTHEST_KILOMETRES);
    }
    return WPT_OK;
}

static wpt_status fail_empty(const mesh *graph, wpt_error *error)
{
    const size_t *counts = graph->counted->counts;
    if (*graph->map->server_remark)
        return FAIL(error, WPT_ERROR_FORMAT, _("The map’s server gave up: %s"),
                    graph->map->server_remark);
    if (box_is_given(graph->options->box))
        return FAIL(
            error, WPT_ERROR_FORMAT,
            _("The map has no ways in that box, which is given as west, south, east, north"));
    if (counts[LEFT_MISSING_NODES])
        return FAIL(error, WPT_ERROR_FORMAT, _("The map lists ways but not their nodes"));
    tally_item most = LEFT_DELETED;
    for (tally_item item = most; item < TALLY_COUNT; item++)
        most = counts[item] > counts[most] ? item : most;
    if (counts[most] == 0)
        return FAIL(error, WPT_ERROR_FORMAT,
                    _("The map has no roads, footpaths or waterways to import"));
    return FAIL(error, WPT_ERROR_FORMAT, _("Nothing of the map can be imported. %s: %d"),
                tally_label(most), (int)counts[most]);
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
        const osm_way *way = &map->ways.items[i];
        if (way->profile.left_out != NOT_LEFT_OUT)
            graph->counted->counts[way->profile.left_out] += mesh_covers_way(graph, way);
        else if (!add_way(graph, i))
            return FAIL_MEMORY(error);
    }
    if (graph->ends.count == 0)
        return fail_empty(graph, error);
    for (size_t i = 0; i < map->nodes.count; i++)
        if (map->nodes.items[i].marks & MARK_ENTRANCE &&
            box_keeps(graph->options->box, node_place(&map->nodes.items[i])) &&
            vertex_for(graph, &map->nodes.items[i], false) == NONE)
            return FAIL_MEMORY(error);
    return project(graph, error);
}
