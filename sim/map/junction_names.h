/*
 * Junctions as the public calls give them. The bake makes several at one waypoint, such as a
 * crossroads and the crossings on its arms, or the bends of both lanes. Here they are the parts of
 * one junction, so that a waypoint names only one.
 */
#ifndef SIM_MAP_JUNCTION_NAMES_H
#define SIM_MAP_JUNCTION_NAMES_H

#include "roads/roads.h"

typedef struct named_junction {
    uint32_t point;
    uint32_t first_part; /* one with turns, if there is any */
} named_junction;

typedef struct junction_part {
    uint32_t named; /* the junction that it is a part of */
    uint32_t next;  /* part of that, or NONE */
} junction_part;

typedef struct junction_names {
    ARRAY(named_junction) named;
    junction_part *parts; /* for each junction of the bake */
} junction_names;

/* `points` holds the graph's points. False without memory; free it either way. */
bool junction_names_build(junction_names *names, const roads *baked, const box_tree *points);
void junction_names_free(junction_names *names);

/* Where one junction of the bake lies. */
wpt_point junction_part_position(const roads *baked, uint32_t part);

#endif
