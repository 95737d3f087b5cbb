/*
 * The graph that an import works on, in metres, and the passes that shape it.
 *
 * Edge n has the ends 2n and 2n + 1, and each vertex has a list of the ends that lie on it.
 * Passes return false without memory.
 */
#ifndef WAYPOINT_IMPORT_MESH_H
#define WAYPOINT_IMPORT_MESH_H

#include "geometry/plane.h"
#include "geometry/segments.h"
#include "import/osm.h"

#define NONE UINT32_MAX

enum {
    MOST_EDGES_AT_A_VERTEX = 32
};

typedef struct mesh_vertex {
    wpt_point position;
    double floor, ceiling; /* between which its height must stay */
    uint32_t first_end;
    uint32_t merged_into; /* or NONE */
    uint8_t degree;
    uint16_t marks;
    bool added; /* it is no node of the map */
    wpt_id id;
} mesh_vertex;

typedef struct mesh_end {
    uint32_t vertex; /* NONE once the edge is gone */
    uint32_t next;   /* at that vertex */
    uint32_t way;    /* the one that reaches the vertex here; an edge may span several */
    bool is_head;    /* the way runs towards the vertex */
    bool gives_way;  /* those who arrive here do. Set after the last edge has been split */
    uint8_t lanes;   /* that leave the vertex */
    double speed;    /* in them */
} mesh_end;

typedef struct mesh {
    osm_map *map;
    const wpt_import_options *options;
    tally *counted;
    wpt_point origin; /* its longitude and latitude */
    ARRAY(mesh_vertex) vertices;
    ARRAY(mesh_end) ends;
    uint32_t *node_vertices; /* two for each node, on land and on water; or NONE */
    bool tangled;            /* more edges cross than can be told apart */
} mesh;

#define FOR_EACH_END(graph, at, end)                                                               \
    for (uint32_t(end) = (graph)->vertices.items[at].first_end; (end) != NONE;                     \
         (end) = (graph)->ends.items[end].next)

static inline uint32_t other_end(uint32_t end)
{
    return end ^ 1;
}

static inline uint32_t end_vertex(const mesh *graph, uint32_t end)
{
    return graph->ends.items[end].vertex;
}

static inline uint32_t far_vertex(const mesh *graph, uint32_t end)
{
    return end_vertex(graph, other_end(end));
}

/* Once the waypoints are made. */
static inline wpt_id far_id(const mesh *graph, uint32_t end)
{
    return graph->vertices.items[far_vertex(graph, end)].id;
}

static inline wpt_point end_position(const mesh *graph, uint32_t end)
{
    return graph->vertices.items[end_vertex(graph, end)].position;
}

static inline double edge_length(const mesh *graph, uint32_t end)
{
    return plane_distance(end_position(graph, end), end_position(graph, other_end(end)));
}

static inline const way_profile *edge_profile(const mesh *graph, uint32_t end)
{
    return &graph->map->ways.items[graph->ends.items[end].way].profile;
}

static inline const char *edge_name(const mesh *graph, uint32_t end)
{
    return graph->map->names.text + graph->map->ways.items[graph->ends.items[end].way].name;
}

/* False for an edge that is gone. */
static inline bool edge_is(const mesh *graph, uint32_t end, wpt_kind kind)
{
    return end_vertex(graph, end) != NONE && edge_profile(graph, end)->kind == kind;
}

static inline bool end_leads_out(const mesh *graph, uint32_t end)
{
    return graph->ends.items[end].lanes > 0;
}

static inline bool end_leads_in(const mesh *graph, uint32_t end)
{
    return end_leads_out(graph, other_end(end));
}

void mesh_free(mesh *graph);

/* These two give NONE without memory. */
uint32_t mesh_add_vertex(mesh *graph, wpt_point position);

/* Puts a vertex into an edge. The part from the even end keeps its number; the rest is appended. */
uint32_t mesh_split(mesh *graph, uint32_t even_end, wpt_point position);

/* Of two edges between the same vertices, the more important stays, with the directions of both. */
bool mesh_add_edge(mesh *graph, mesh_end tail, mesh_end head);
void mesh_remove_edge(mesh *graph, uint32_t end);

/* Moves the edges and marks of one vertex to another. Either may have been merged before. */
bool mesh_merge(mesh *graph, uint32_t keeper, uint32_t other);

/* Makes one edge of the two at a vertex, unless its neighbours are joined already. */
bool mesh_dissolve(mesh *graph, uint32_t vertex);

size_t mesh_count_edges(const mesh *graph, uint32_t vertex, wpt_kind kind);

/* The other edge of its kind at an end's vertex, if just two meet there; or else NONE. */
uint32_t mesh_onwards(const mesh *graph, uint32_t end);

/* The vertex on land that a node became, or NONE. */
uint32_t mesh_node_vertex(const mesh *graph, int64_t node_id);

/* Builds a tree whose items are the even ends. */
bool mesh_index_edges(const mesh *graph, segment_tree *tree);

/* Whether it is in the box, if one is given. The summary counts nothing else. `way` may be NULL. */
bool mesh_covers_node(const mesh *graph, int64_t id);
bool mesh_covers_way(const mesh *graph, const osm_way *way);

/* The passes, in order. */
wpt_status mesh_build(mesh *graph, wpt_error *error);
bool mesh_close_barriers(mesh *graph);
bool mesh_tidy(mesh *graph);
bool mesh_find_short_spans(mesh *graph);
bool mesh_attach_entrances(mesh *graph);
bool mesh_separate_crossings(mesh *graph);
bool mesh_lay_ramps(mesh *graph);
bool mesh_place_signs(mesh *graph);
bool mesh_simplify(mesh *graph);
wpt_status mesh_emit(mesh *graph, wpt_network *network, wpt_error *error);
wpt_status mesh_emit_restrictions(const mesh *graph, wpt_network *network, wpt_error *error);
wpt_status mesh_emit_buildings(const mesh *graph, wpt_network *network, wpt_error *error);

/* Whether a sign or signal at an end's vertex faces those who arrive by that end. */
bool mesh_sign_faces(const mesh *graph, uint32_t end);

/* Metres from one level to the next. */
#define LEVEL_HEIGHT 5.0

/* Below the ground, so that boats never meet what runs along the bank. */
#define WATER_DEPTH 3.0

#endif
