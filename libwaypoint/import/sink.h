/* Takes a map's objects one at a time from whatever reads them, and keeps those that matter. */
#ifndef WAYPOINT_IMPORT_SINK_H
#define WAYPOINT_IMPORT_SINK_H

#include "import/osm.h"

struct wpt_osm_sink {
    osm_map *map;
    const wpt_import_options *options;
    double progress;
    int32_t line; /* of a fault in a text */

    /* For cutting out a box, in which a way counts if one of its nodes was kept before it came. */
    bool is_cutting;
    bool has_had_ways, are_ways_sorted;
    bool has_late_nodes; /* so the ways have to be read again */
    bool is_second_reading;

    /* The object that is open. */
    wpt_osm_type type;
    osm_identity identity;
    tag_set tags;
    size_t first_reference;
    osm_restriction restriction;
    osm_members outer_ways;
};

/* Runs a reader once, or twice if it must. The map starts as {0}, and is to be freed in any case.
 */
wpt_status sink_fill(wpt_osm_sink *sink, wpt_osm_reader read, void *data, wpt_error *error);

/* An object's tags go into `sink->tags` between these two. `place` is a node's. */
void sink_open(wpt_osm_sink *sink, wpt_osm_type type, int64_t id, int32_t version, bool deleted);
wpt_status sink_close(wpt_osm_sink *sink, wpt_point place, wpt_error *error);
wpt_status sink_add_member(wpt_osm_sink *sink, const wpt_osm_member *member, wpt_error *error);

/* A node that is only known from the open way. */
wpt_status sink_add_place(wpt_osm_sink *sink, int64_t id, wpt_point place, wpt_error *error);

#endif
