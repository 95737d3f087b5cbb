/* The parts of an OpenStreetMap file that matter for a network. */
#ifndef WAYPOINT_IMPORT_OSM_H
#define WAYPOINT_IMPORT_OSM_H

#include "import/tags/tags.h"
#include "support/array.h"
#include "support/text.h"

/* What every object starts with. */
typedef struct osm_identity {
    int64_t id;
    int32_t version; /* 0 where the file does not say */
    uint32_t order;  /* among those of its type in the file */
    bool deleted;
} osm_identity;

typedef struct osm_node {
    osm_identity identity;
    double latitude, longitude; /* degrees */
    uint16_t marks;
} osm_node;

static inline wpt_point node_place(const osm_node *node)
{
    return (wpt_point){node->longitude, node->latitude, 0};
}

typedef struct osm_way {
    osm_identity identity;
    size_t first_reference, reference_count;
    way_profile profile;
    uint32_t name; /* an offset into the map's names */
} osm_way;

/* A closed way that is a building, or that a relation may yet turn out to make one. */
typedef struct osm_outline {
    osm_identity identity;
    size_t first_reference, reference_count;
    double height; /* metres; 0 if it is no building so far */
} osm_outline;

/* A relation's word that a way is the outer wall of a building. */
typedef struct osm_wall {
    int64_t way;
    double height;
} osm_wall;

enum {
    MOST_MEMBERS = 8,
    REMARK_SIZE = 200,
};

typedef struct osm_members {
    int64_t ids[MOST_MEMBERS];
    size_t count;
} osm_members;

typedef struct osm_restriction {
    osm_identity identity;
    restriction_rule rule;
    osm_members from, to, via_nodes, via_ways;
} osm_restriction;

/* Once settled, each list is in order of id, with only the newest version and none deleted. */
typedef struct osm_map {
    ARRAY(osm_node) nodes;
    ARRAY(osm_way) ways;
    ARRAY(int64_t) references; /* the ways' nodes */
    ARRAY(osm_restriction) restrictions;
    ARRAY(osm_outline) outlines;
    ARRAY(osm_wall) walls;
    text_buffer names; /* one after another, from an empty one */
    bool has_bounds;
    wpt_map_box bounds; /* that the file claims */
    size_t server_errors;
    char server_remark[REMARK_SIZE]; /* the first of them */
} osm_map;

/* Of an import's progress. */
#define READING_SHARE 0.7

/* Tells the caller how far it is, and fails if they cancel. */
wpt_status report_progress(const wpt_import_options *options, double fraction, wpt_error *error);

/* Puts freshly read lists in order. */
void osm_settle(osm_map *map, tally *counted);
void osm_free(osm_map *map);

/* Sorts objects that start with their identity. */
void osm_sort(void *items, size_t count, size_t size);

/* NULL if there is none. */
const osm_node *osm_find_node(const osm_map *map, int64_t id);
const osm_way *osm_find_way(const osm_map *map, int64_t id);
osm_outline *osm_find_outline(const osm_map *map, int64_t id);

#endif
