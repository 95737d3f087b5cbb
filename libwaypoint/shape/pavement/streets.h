/*
 * The roads round an edit, as pavements see them. Lengths are in metres with y up.
 *
 * A joint is a junction, a dead end, or a place where pavements begin or end. A street runs from
 * one joint to the next, and is an arm of each. Its stations are the waypoints that give it its
 * shape: all but the crossings, which slide along it.
 */
#ifndef WAYPOINT_SHAPE_STREETS_H
#define WAYPOINT_SHAPE_STREETS_H

#include "shape/live/shaping.h"

/* Sides of an arm, looking away from its joint. */
enum {
    LEFT,
    RIGHT
};

typedef struct station {
    wpt_id id;
    wpt_point at;
    double distance; /* from the joint */
    /* Of the stretch to the next station; the last has those of the one before. */
    vector direction;
    double half_width, pavement;
} station;

/* A crossing that lies on a street now. */
typedef struct found_crossing {
    wpt_id id;
    size_t stretch; /* the station before it */
    double distance;
} found_crossing;

typedef struct arm {
    size_t joint;
    size_t first_station, station_count; /* both joints included */
    size_t first_found, found_count;
    wpt_id first_step, last_step; /* the waypoints that are linked with its two joints */
    wpt_id next_station;          /* which, unlike the first step, no crossing changes */
    double heading, length;
    size_t before, after; /* the neighbouring arms of its joint, anticlockwise */
    size_t twin;          /* the same street from its other end, or WPT_NO_INDEX if not traced */
    bool paved[2], no_crossing;
    bool is_active; /* one of its joints is inner */

    /* The plan: see plan.h. */
    size_t corners[2];        /* the posts at which its pavements start, or WPT_NO_INDEX */
    double trims[2];          /* how far along it they lie */
    double crossing_distance; /* 0 if it needs none */
    wpt_id crossing;
} arm;

typedef struct joint {
    wpt_id id;
    size_t first_arm, arm_count; /* anticlockwise */
    double pavement;             /* the widest of its arms' */
    /* All round an inner joint is laid again. The others only give their streets' far corners. */
    bool is_inner;
} joint;

/* Starts as {work}. */
typedef struct streets {
    shaping *work;
    ARRAY(joint) joints;
    ARRAY(arm) arms;
    ARRAY(station) stations;
    ARRAY(found_crossing) found;
    id_index joint_index, arm_index; /* the second: by any waypoint in a street's course */
} streets;

/* Traces the streets that these waypoints lie on or end, and those that meet them. */
wpt_status streets_trace(streets *area, const id_array *seeds);
void streets_free(streets *area);

/* Whether a waypoint lies in the course of one street. If so `ends` gets its two neighbours. */
bool is_mid_street(const wpt_network *network, wpt_id id, wpt_id ends[2]);

/* The road between two waypoints as seen from the first, whichever way it runs. */
wpt_link road_between(const wpt_network *network, wpt_id from, wpt_id to);

static inline const station *arm_stations(const streets *area, const arm *road)
{
    return area->stations.items + road->first_station;
}

/* The stretch that holds a distance along an arm, and the centre line's point there. */
size_t arm_stretch(const streets *area, const arm *road, double distance);
wpt_point arm_point(const streets *area, const arm *road, double distance);

/* Adds all the waypoints of an arm in order, crossings included. */
wpt_status arm_waypoints(const streets *area, const arm *road, id_array *ids);

#endif
