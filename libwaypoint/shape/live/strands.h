/* The links among some waypoints, strung into paths that go straight on at junctions. */
#ifndef WAYPOINT_SHAPE_STRANDS_H
#define WAYPOINT_SHAPE_STRANDS_H

#include "shape/live/shaping.h"

/* Whether to take a link at all. */
typedef bool (*strand_filter)(const wpt_network *network, wpt_id a, wpt_id b);

/*
 * Adds each path to `strands`, followed by WPT_NO_ID. A path runs as its waypoints record, and a
 * loop ends with its first waypoint again. Crossings between chosen waypoints count as chosen.
 * `filter` may be NULL.
 */
wpt_status find_strands(const shaping *work, const wpt_id *ids, size_t count, strand_filter filter,
                        id_array *strands);

static inline size_t strand_length(const wpt_id *strand)
{
    size_t count = 0;
    while (strand[count] != WPT_NO_ID)
        count++;
    return count;
}

/* Whether a way that comes from `inner` goes on at `end` by just one link. */
bool goes_on_beyond(const wpt_network *network, wpt_id end, wpt_id inner);

/* Makes a curve of a path. `knots` is a flag for each waypoint, or NULL for all. */
wpt_status curve_through(const shaping *work, const wpt_id *path, size_t count, const bool *knots);

#endif
