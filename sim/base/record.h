/*
 * What outlasts a bake. A record names waypoints by id and places by position, never by an index of
 * a bake, so it means the same on any map. Values are in metres, seconds and radians. One that was
 * read from a snapshot is finite, but may be out of range: whoever uses it clamps it.
 */
#ifndef SIM_BASE_RECORD_H
#define SIM_BASE_RECORD_H

#include "base/random.h"
#include "support/array.h"

#include <waypoint/simulation.h>

/* An agent that ends up farther than this many metres from its record was displaced. */
#define DISPLACEMENT 0.5

/* Snapshots hold these values. */
typedef enum recorded_activity {
    RECORDED_TRAVELLING = 0,
    RECORDED_STOPPED = 1,
    RECORDED_INSIDE = 2,
    RECORDED_AWAY = 3,
    RECORDED_SHUT_IN = 4, /* a person at the end of a link, with every way on closed */
    RECORDED_HANDED_OVER = 5,
    RECORDED_PARKED =
        6, /* `shift` metres to the left of its course; `time_left` below 0 is for ever */
} recorded_activity;

typedef enum recorded_sidestep {
    RECORDED_LANE_CHANGE = 0,
    RECORDED_PASS = 1,
    RECORDED_PULLING_OVER = 2,
} recorded_sidestep;

/* A point on the centre line of a lane or a turn. */
typedef struct lane_mark {
    float x, y, z; /* from the agent's position */
    float heading;
    uint32_t lane; /* counted from the kerb */
} lane_mark;

/* What the game has told a driver. */
typedef struct errand_record {
    uint32_t is_held, has_siren;
    uint32_t kind, body;  /* an errand_kind, and whom it chases or flees from */
    lane_mark kerb;       /* beside which it is to pull over */
    float aside, seconds; /* below 0 for ever */
    wpt_id waypoint;
    uint32_t is_bay;
} errand_record;

typedef struct vehicle_record {
    lane_mark course; /* where it is, leaving aside any change of lane */
    /* On the last lane that it has been let into, or the one onto which its building opens. */
    lane_mark exit;
    uint32_t has_exit;
    float exit_distance;      /* along its way */
    uint32_t grants_before;   /* that its next junction had made to others */
    float acceleration_share; /* of its type's */
    wpt_id next_destination;  /* if it has drawn one already */
    wpt_id door;              /* that it is inside */
    float trip_seconds;
    float waited;         /* at its line; below 0 if it has not come to it */
    uint32_t has_stopped; /* for the stop at that line */
    /* A change of lane: from how far to the left, over what distance, and how much is driven. */
    float shift, shift_length, shift_driven;
    errand_record errand;
    /* For a move sideways that is no change of lane: a recorded_sidestep, and where it leads. */
    uint32_t sidestep;
    float shift_to, pass_left; /* metres */
} vehicle_record;

typedef struct walker_record {
    wpt_id from, to; /* the link that they are on */
    wpt_id next;     /* the waypoint after that, or WPT_NO_ID */
    float velocity_x, velocity_y;
    float lane;           /* -1 to 1 across the path */
    uint32_t is_crossing; /* they have been let onto a road */
    uint32_t is_held;
} walker_record;

typedef struct agent_record {
    wpt_point position;
    wpt_agent_id id;
    uint32_t type;
    uint32_t activity; /* a recorded_activity */
    float heading, speed;
    float pace;      /* its share of the speed limit */
    float time_left; /* at a stop, inside or away */
    wpt_id destination;
    int32_t order; /* its id, or -1 */
    uint32_t order_stop;
    uint32_t trips;
    random_stream random;
    union {
        vehicle_record vehicle;
        walker_record walker;
    };
} agent_record;

/* Only a signal with sensors has one, since the others follow from the clock. */
typedef struct signal_record {
    wpt_id waypoint;
    uint32_t phase_count, phase;
    uint32_t stage; /* 0 for green, 1 for amber and 2 for clearance */
    float time_left;
    uint64_t called; /* bit n: somebody has asked for phase n */
} signal_record;

/* How an order stood, to tell what an edit has changed. */
typedef struct order_record {
    int32_t id;
    uint32_t type;       /* or NONE */
    int32_t agent_count; /* 0 if it could not run */
} order_record;

/* Of one kind of way. The agents are in the order of their poses. */
typedef struct population_records {
    ARRAY(agent_record) agents;
    ARRAY(signal_record) signals;
} population_records;

#endif
