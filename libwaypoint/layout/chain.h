/* Walking along a way from link to link, for a bounded distance. */
#ifndef WAYPOINT_LAYOUT_CHAIN_H
#define WAYPOINT_LAYOUT_CHAIN_H

#include "layout/bends.h"

enum {
    MOST_LINKS = 128
};

/* Starts as {.arm = first}. */
typedef struct chain {
    arm *arm;
    double start; /* the station at which it begins, counted along the whole walk */
    int links;
} chain;

static inline double chain_end(wpt_layout *layout, const chain *walk)
{
    return walk->start + arm_length(layout, walk->arm);
}

/* The vertex at the end of the walk's present link. */
static inline vertex *chain_vertex(wpt_layout *layout, const chain *walk)
{
    return arm_twin(layout, walk->arm)->vertex;
}

/* Moves on to the next link, unless a junction or the station `limit` comes first. */
bool chain_advance(wpt_layout *layout, chain *walk, double limit);

typedef bool (*vertex_test)(wpt_layout *layout, vertex *at);

/*
 * The first vertex ahead that is a junction or passes the test, which may be NULL. Its arm points
 * back. Without one, the distance is as far as the search went.
 */
landmark chain_find_ahead(wpt_layout *layout, arm *way, vertex_test test, double limit);

/* The same in the other direction, starting with the arm's own vertex. Its arm points this way. */
landmark chain_find_behind(wpt_layout *layout, arm *way, vertex_test test, double limit);

/* A station of one link. */
typedef struct spot {
    arm *arm;
    double station;
} spot;

/* Follows mates, through junctions too. Where the way ends, the station is beyond its last link. */
static inline spot chain_spot(wpt_layout *layout, arm *way, double station)
{
    for (int i = 0; i < MOST_LINKS && station > arm_length(layout, way); i++) {
        arm *next = arm_onward(layout, arm_twin(layout, way));
        if (!next)
            break;
        station -= way->length;
        way = next;
    }
    return (spot){way, station};
}

double chain_height(wpt_layout *layout, arm *way, double station);

#endif
