/* The parts of an OpenStreetMap file that matter for a network. */
#ifndef WAYPOINT_IMPORT_OSM_H
#define WAYPOINT_IMPORT_OSM_H

#include "import/source.h"
#include "import/tags.h"
#include "support/array.h"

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
    uint8_t marks;
} osm_node;

typedef struct osm_way {
    osm_identity identity;
    size_t first_reference, reference_count;
    way_profile profile;
} osm_way;

enum {
    MOST_MEMBERS = 4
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
    size_t server_errors;
} osm_map;

/* Of an import's progress. */
#define READING_SHARE 0.7

/* Tells the caller how far it is, and fails if they cancel. */
wpt_status report_progress(const wpt_import_options *options, double fraction, wpt_error *error);

/* `map` starts as {0}, and is to be freed in any case. `line` gets that of a fault in the file. */
wpt_status osm_read(osm_map *map, map_source *source, const wpt_import_options *options,
                    int32_t *line, wpt_error *error);

/* Puts freshly read lists in order. */
void osm_settle(osm_map *map, tally *counted);
void osm_free(osm_map *map);

/* NULL if there is none. */
const osm_node *osm_find_node(const osm_map *map, int64_t id);
const osm_way *osm_find_way(const osm_map *map, int64_t id);

#endif
