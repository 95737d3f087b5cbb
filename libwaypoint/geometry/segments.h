/*
 * A fixed set of line segments, to search by place.
 *
 * Thousands of segments through one spot make any such search quadratic, so a tree has an allowance
 * of work in step with its size. Once that is spent, searches find nothing more.
 */
#ifndef WAYPOINT_GEOMETRY_SEGMENTS_H
#define WAYPOINT_GEOMETRY_SEGMENTS_H

#include "support/array.h"

#include <waypoint/network.h>

typedef struct segment {
    wpt_point start, end;
    uint32_t ends[2]; /* the owner's names for them; segments that share one do not cross */
    uint32_t item;    /* the owner's name for the segment */
    uint64_t order;   /* for the tree */
} segment;

/* Start it as {0}, push to `segments`, then build it, which reorders them. */
typedef struct segment_tree {
    ARRAY(segment) segments;
    wpt_rect *boxes;
    uint64_t allowance;
    bool exhausted;
} segment_tree;

/* Visitors return false to stop. */
typedef bool (*segment_visitor)(const segment *found, void *data);
typedef bool (*crossing_visitor)(const segment *const pair[2], const double along[2], void *data);

/* False without memory. */
bool segment_tree_build(segment_tree *tree);
void segment_tree_free(segment_tree *tree);

/* Visits at least every segment within `reach` of the place. False if the visitor stopped it. */
bool segment_tree_near(segment_tree *tree, wpt_point place, double reach, segment_visitor visit,
                       void *data);

/* Visits each pair that crosses or touches in the plane. False if the visitor stopped it. */
bool segment_tree_crossings(segment_tree *tree, crossing_visitor visit, void *data);

/* The height of the first of a pair above the second, where they cross. */
double crossing_rise(const segment *const pair[2], const double along[2]);

#endif
