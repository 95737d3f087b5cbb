/*
 * Where the pavements of some streets belong. Lengths are in metres with y up.
 *
 * Between one arm of a joint and the next lies a corner. A pavement runs along each paved side of
 * a street, from a corner at one end to one at the other, by way of a post beside each station.
 * The stages, in order: corners.c, crossings.c, sides.c; then match.c finds the waypoints that the
 * posts have already, riders.c those that lie between them, and lay.c makes the changes.
 */
#ifndef WAYPOINT_SHAPE_PLAN_H
#define WAYPOINT_SHAPE_PLAN_H

#include "shape/pavement/streets.h"

/* A waypoint that a pavement needs. */
typedef struct post {
    wpt_id road; /* the waypoint that it lies beside; WPT_NO_ID if it is a road's waypoint itself */
    wpt_point at;
    vector direction; /* along the road, which lies to its right */
    double width;
    bool is_used; /* by a step. The far corners of other streets are not. */
    wpt_id id;    /* or WPT_NO_ID while it has no waypoint */
} post;

/* A footpath's link between two posts. */
typedef struct step {
    size_t posts[2];
} step;

/* A designer's waypoint in the course of a pavement, such as where a path to a door leaves it. */
typedef struct rider {
    wpt_id id;
    wpt_id ends[2];  /* the posts on either side of it before the edit, or WPT_NO_ID */
    double share;    /* of the way between them; later, along its seat */
    double left, up; /* from the line between them */
    int place;       /* among the riders there, from the lower id; WPT_DEFAULT on a new seat */
    size_t seat;     /* among the plan's links, or WPT_NO_INDEX */
} rider;

typedef struct plan {
    streets area;
    const id_array *edited;
    bool absorbing; /* no waypoint may move: those that are elsewhere were moved by hand */
    bool is_stale;  /* a crossing has become a station, so the plan must be made again */
    ARRAY(post) posts;
    ARRAY(step) steps;
    id_array scope; /* the waypoints whose pavement links are the plan's to make and break */
    id_index in_scope;
    id_array spares; /* waypoints of pavements that no post has taken */
    ARRAY(rider) riders;
    ARRAY(wpt_link_ends) links; /* sorted, each from its lower id */
} plan;

/* corners.c */

/* From the centre line to the middle of the pavement, along one stretch of an arm. */
double pavement_offset(const streets *area, const arm *road, size_t stretch);

/* The width of that pavement. An arm without any takes its joint's, for the way to its crossing. */
double pavement_width(const streets *area, const arm *road, size_t stretch);

/* The place beside an arm's station, `offset` to its left, clear of the stretches on both sides. */
wpt_point beside_station(const streets *area, const arm *road, size_t index, double offset);
wpt_point beside_arm(const streets *area, const arm *road, double distance, double offset);

bool add_post(plan *job, post added, size_t *index);
bool plan_corners(plan *job);

/* crossings.c: moves, adds and drops the crossings of the active streets. */
wpt_status seat_crossings(plan *job);
wpt_status set_paving(const shaping *work, wpt_id id, wpt_paving role);

/* sides.c */
bool plan_sides(plan *job);

/* match.c */
bool match_posts(plan *job);

/* riders.c */

/* The waypoints that `id` has a pavement's link with. */
void find_pavement_links(const wpt_network *network, wpt_id id, adjacent *found);
bool find_riders(plan *job);

/* Once the posts are in place: moves the riders, and routes the plan's links through them. */
wpt_status seat_riders(plan *job);

/* Whether a waypoint has nothing but a pavement's links, and so may go with them. */
bool only_serves_pavement(const shaping *work, wpt_id id);

wpt_link_ends ends_in_order(wpt_id a, wpt_id b);
int compare_link_ends(const void *left, const void *right);

#endif
