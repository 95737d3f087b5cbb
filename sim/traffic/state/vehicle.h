/*
 * What is known of one vehicle. A snapshot's exact state holds these structs as 32-bit words, so
 * they have no padding and no pointers. Spare bits have names, or a compiler need not clear them.
 */
#ifndef SIM_TRAFFIC_STATE_VEHICLE_H
#define SIM_TRAFFIC_STATE_VEHICLE_H

#include "base/random.h"
#include "roads/parts.h"
#include "traffic/state/odometer.h"

#include <stddef.h>
#include <string.h>
#include <waypoint/simulation.h>

/* One track of a vehicle's itinerary. Legs are numbered on and on, and kept in a ring. */
typedef struct leg {
    uint32_t track;
    odometer start;
} leg;

#define YIELD_IS_LEADER 0x80000000U

/* Keeping clear of a vehicle that goes first. */
typedef struct yield {
    uint32_t to;     /* its slot, with YIELD_IS_LEADER if it is the one ahead in a queue */
    odometer floor;  /* we may always drive this far (for a leader: to one place before this, where
                        that queue starts), */
    uint32_t offset; /* and as far as its position plus this, */
    odometer until;  /* and anywhere once its odometer shows this */
} yield;

static inline uint32_t yield_slot(const yield *held)
{
    return held->to & ~YIELD_IS_LEADER;
}

/* What a vehicle is doing. driver/activity.c draws this state machine, and alone changes it. */
typedef enum activity {
    ACTIVITY_NONE, /* the slot is free */
    ACTIVITY_DRIVING,
    ACTIVITY_CHANGING_LANE,
    ACTIVITY_PASSING, /* an obstacle */
    ACTIVITY_PULLING_OVER,
    ACTIVITY_HALTING,     /* at a stop, for its wait */
    ACTIVITY_INSIDE,      /* a building */
    ACTIVITY_AWAY,        /* between a one-way end and a start */
    ACTIVITY_HANDED_OVER, /* to the game, which moves it */
    ACTIVITY_PARKED,      /* where it has pulled over: in sight, but in no queue */
    ACTIVITY_COUNT,
} activity;

/* Why a vehicle last failed to get its passage. Reports turn it into a wpt_wait. */
typedef enum refusal {
    REFUSAL_NONE,
    REFUSAL_CLOSED, /* it found no passage to ask for */
    REFUSAL_SIGNAL,
    REFUSAL_ROOM,
    REFUSAL_PEOPLE,
    REFUSAL_BODY,
    REFUSAL_BODY_COMING, /* with right of way */
    REFUSAL_SWEPT,    /* a car stands, or may come to stand, where this long vehicle would sweep */
    REFUSAL_CONFLICT, /* an earlier grant is in the way */
    REFUSAL_LONG_CONFLICT, /* and will be for so long that others may as well follow it */
    REFUSAL_PRIORITY,      /* another who asks goes first */
    REFUSAL_COUNT,
} refusal;

/* What lies on the passage that it has planned. */
typedef struct passage_features {
    uint8_t has_stop : 1, has_building : 1, has_crossing : 1;
    uint8_t is_near_side : 1; /* its turn at the light */
    uint8_t spare : 4;
} passage_features;

/* What has happened at the line that it is coming to. */
typedef struct approach_state {
    uint8_t is_asking : 1;   /* it has come to its line, at `since` */
    uint8_t has_stopped : 1; /* for the stop there */
    uint8_t has_promise : 1; /* of room beyond its passage, with which it entered the exit zone */
    uint8_t may_enter_trap : 1;
    uint8_t gave_way : 1;     /* to people */
    uint8_t is_held_back : 1; /* the roundabout that it asks to enter is full enough */
    uint8_t holds_out : 1, gave_up_lane : 1; /* for the lane that its turn needs */
} approach_state;

/* Which parts of its `trip` count. */
typedef struct navigation_state {
    uint8_t has_order : 1, has_route : 1;
    uint8_t has_next_goal : 1; /* it has drawn the destination after this one */
    uint8_t is_arriving : 1;   /* its destination is on the lane or turn that it is on */
    uint8_t lanes_missed : 3;  /* on this trip, up to 7 */
    uint8_t spare : 1;
} navigation_state;

/* What the game has told it, and which other parts of its `trip` count. */
typedef struct special_state {
    uint8_t is_watched : 1;
    uint8_t is_held : 1, has_siren : 1;
    uint8_t makes_way : 1; /* for a siren */
    uint8_t has_crashed : 1;
    uint8_t is_indicating : 1; /* a move sideways that it has yet to start */
    uint8_t holds_back : 1;    /* so as not to pass on the kerb side */
    uint8_t lets_in : 1;       /* one from the next lane */
} special_state;

/* The pieces ahead that allow one speed, as far as its leg goes. It saves looking at them again. */
typedef struct even_stretch {
    odometer end;
    odometer wall; /* for the slower pieces after it, as far as leg `granted` */
    float cap;
} even_stretch;

/* What is needed at each junction. Its yields and then its legs follow it in memory. */
typedef struct vehicle {
    uint8_t activity, type, yield_count;
    uint8_t refusal;
    passage_features passage;
    approach_state approach;
    navigation_state navigation;
    special_state special;
    float pace; /* the share of the limit that it keeps to */
    /* It is on leg `current` and may drive to the end of `granted`; `planned` is its wish. */
    uint32_t current, granted, planned;
    uint32_t queue; /* in which it has a place: that of leg `granted`, or NONE at a one-way end */
    odometer queue_start;
    uint32_t region;
    uint32_t destination; /* a point, or NONE */
    uint32_t intent;      /* the movement that a wanderer has settled on, or NONE */
    uint32_t signal_road; /* whose light rules the planned passage, or NONE */
    moment since;         /* it began to wait */
    priority urgency;     /* its own wait, or a longer one that it holds up */
    fixed recess; /* it waits this far short of its queue's end, until it may enter the exit zone */
    moment due;   /* at its line, if nothing held it up */
    moment lane_review; /* when it next thinks about its lane */
    uint32_t waits_for; /* a slot, or NONE */
    even_stretch stretch;
    random_stream random;
} vehicle;

/* What every step needs, one array a field, so that it can be done eight vehicles at a time. */
typedef struct motion {
    odometer *position;
    float *speed;
    odometer *stop, *next_stop; /* it will get this far, however hard it brakes */
    odometer *wall;             /* it must be able to stop here, */
    uint32_t *leader, *offset;  /* and at this vehicle's stop plus the offset */
    float *cap, *acceleration, *braking;
    float *stopping; /* the distance that its hardest braking takes, for each (metre a second)² */
    /* It needs attention once it passes `alert`, must brake for `horizon`, or `alarm` is due. */
    odometer *alert, *horizon;
    moment *alarm;
    odometer *decision; /* an alert before this is only for the end of its piece */
    float *headway;     /* the seconds ahead that it keeps clear, beyond braking */
    odometer *pursued;  /* where its leader would have let it stop, a step ago */
    uint32_t *cues;     /* the WPT_CUE_ bits but for the brake lights, and its variant above them */
    float *curvature;   /* of its piece */
    float *slip;        /* see geometry/trailing.h */
    /* From here on, only the kernels use them. */
    float *rear_axle;            /* metres behind its centre */
    float *pedal, *pedal_before; /* its acceleration in this step and the one before */
    float *steer, *steer_before; /* the curvature of its heading, times `rear_axle` */
} motion;

enum {
    MOTION_FIELDS = sizeof(motion) / sizeof(void *),
    ATTENDED_FIELDS = offsetof(motion, rear_axle) / sizeof(void *),
};

/* Each is an array of 32-bit words. */
static inline void *motion_field(const motion *moves, size_t index)
{
    void *field;
    memcpy(&field, (const char *)moves + index * sizeof field, sizeof field);
    return field;
}

/* All that goes into a pose besides motion, so that reading them is one pass over one array. */
typedef struct render_state {
    odometer anchor; /* at the start of its piece */
    wpt_agent_id id;
    wpt_id destination;
    uint16_t type;
    uint16_t state; /* a wpt_state, or one of these */
    uint32_t piece, bundle;
} render_state;

/* A copy of what a vehicle's pose needs from the map, so that poses are read in order. */
typedef struct placed_view {
    piece_view view;
    vector origin;
} placed_view;

enum {
    RENDER_BESIDE_LANE = 16,
    RENDER_PARKED,
    RENDER_UNUSED,
};

enum {
    ROUTE_EXITS = 128 /* a longer route is searched again from where these end */
};

typedef struct route {
    uint32_t road, goal; /* exit number `next` is taken at the end of this road */
    uint32_t next, count;
    uint32_t lanes; /* a bit for each that it wants on this road; 0 until it has thought about it */
    uint32_t knows_block; /* it was found with a next road blocked */
    uint32_t falls_short; /* it leads to a one-way end, since no road leads to the goal */
    uint8_t exits[ROUTE_EXITS];
} route;

/* Snapshots hold these values. */
typedef enum errand_kind {
    ERRAND_NONE = 0,
    ERRAND_PULL_OVER = 1,
    ERRAND_CHASE = 2,
    ERRAND_FLEE = 3,
} errand_kind;

typedef struct errand {
    uint32_t kind;
    uint32_t road; /* on which it is to pull over, or its quarry is; or NONE */
    /* Pulling over. */
    uint32_t queue;
    fixed along;
    fixed run_in; /* until it is in that queue it brakes for this much less, to pull in slowly */
    float aside, seconds;
    wpt_id waypoint; /* for the event */
    odometer missed; /* the start of that queue, when it last came too fast or found no room */
    uint32_t is_bay, is_pulling_in;
    /* Chasing or fleeing. */
    uint32_t body;
    float x, y;
    uint32_t is_close_behind; /* on the same stretch, so it waits to see which way the body turns */
} errand;

/* How it has fared with obstacles. Each `until` is a moment for lasts(). */
typedef struct encounter {
    moment met_until, hindered_until, stood_since;
    uint32_t hindered_by; /* a slot, or NONE for a body */
    odometer sidestep_wall;
    moment shaken_until, horn_until, quiet_until;
    uint32_t siren; /* the slot that it makes way for */
} encounter;

typedef struct pass {
    odometer end, last_chance; /* it is back in by the one, so it turns in by the other */
    uint32_t track;            /* the oncoming one that it borrows, or NONE */
    fixed from, to;
} pass;

/* Where it waits to be let into another lane, and since when. */
typedef struct holdout {
    odometer wall;
    moment since;
    moment moved;   /* when it was last seen to move */
    float patience; /* seconds; below 0 until it has thought about it */
} holdout;

/* Where it waits to let another in. */
typedef struct courtesy {
    uint32_t to; /* a slot */
    odometer wall;
    moment until;
} courtesy;

typedef struct indicator {
    uint32_t cue;
    moment since, until;
} indicator;

/*
 * What a plain wanderer never has, so that its page of memory is never touched. It starts as
 * zeroes, and a vehicle's `navigation` and activity say which fields count.
 */
typedef struct trip {
    uint32_t trips;
    moment set_out; /* on this trip */
    uint32_t next_destination;
    odometer arrival;
    uint32_t order, order_stop; /* an index in the catalogue, and the destination's in the order */
    moment resume;              /* after a stop, or out of sight */
    uint32_t door, door_queue;  /* the point that it is inside, and where it will come out */
    uint32_t entry, entry_goal; /* the start by which it is to come back, for this point plus 1 */
    float shift, shift_to; /* metres to the left of its lane, before and after a move sideways */
    odometer shift_start, shift_end;
    fixed parked_along; /* in `door_queue` */
    uint32_t waits_for_ever;
    float free_speed, held_back_speed;
    moment held_back_until;
    indicator indicator;
    holdout holdout;
    courtesy courtesy;
    moment keeps_exit_until; /* it has just weighed that against the others */
    errand errand;
    encounter encounter;
    pass pass;
    route route;
} trip;

static inline bool is_sidestepping(const vehicle *driver)
{
    return driver->activity >= ACTIVITY_CHANGING_LANE && driver->activity <= ACTIVITY_PULLING_OVER;
}

static inline bool is_on_road(const vehicle *driver)
{
    return driver->activity != ACTIVITY_NONE && driver->activity < ACTIVITY_INSIDE;
}

#endif
