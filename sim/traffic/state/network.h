/* What changes on the roads as the traffic runs: queues, grants, lights and crossings. */
#ifndef SIM_TRAFFIC_STATE_NETWORK_H
#define SIM_TRAFFIC_STATE_NETWORK_H

#include "roads/roads.h"
#include "traffic/state/odometer.h"

/* Room that is kept for those who wait at a red light. */
typedef struct reservation {
    moment since; /* their priority */
    moment until;
    fixed length;
} reservation;

/* Two junctions share it, and while grants are made each writes only its own part. */
typedef struct queue_state {
    /* The junction before it. */
    uint32_t taken; /* room, ever; those in use are `taken` less `freed` */
    uint32_t last, last_leg;
    odometer last_start;
    priority pressure; /* of those who wait for its vehicles to move, */
    moment pressed_at; /* as last told */
    /* The junction after it. */
    uint32_t freed;
    uint32_t asker;      /* the first vehicle without a grant, once it has a plan; or NONE */
    uint32_t blocked_on; /* the full queue that the asker wants to enter, or NONE */
    uint32_t seen_freed; /* of the queue that the asker wants, as it was when it asked */
    uint32_t passed, delay_low, delay_high; /* vehicles, and the steps that they lost */
} queue_state;

/* What keeps newcomers out of a queue. Most never have any, so their pages are never touched. */
typedef struct queue_holds {
    reservation reserved;
    moment kept_until; /* for one who comes out of a building, off the kerb or from the next lane */
    moment lent_until; /* to one who is passing from the other side */
} queue_holds;

/* What long vehicles want of a queue. They renew it while they wait, on the stepping thread. */
typedef struct queue_claims {
    moment until[ZONES]; /* cars keep out of that zone */
    /* A bit for each trap that it is part of and that is short of room: in this period, and the
     * last. */
    uint32_t trap_period, traps[2];
    fixed entry_length;
    priority urgency;    /* the highest among those who claim the entry */
    uint32_t long_asker; /* the queue's asker if that is a long vehicle, or NONE */
} queue_claims;

/* How many vehicles can be changing out of one queue at a time. */
#define GHOSTS 4

/* A vehicle that is changing out of a queue, until its odometer shows `until`. */
typedef struct ghost_trail {
    uint32_t slot; /* or NONE */
    odometer start, until;
} ghost_trail;

/* The right to drive all legs before `end`, after all grants that the junction made before. */
typedef struct grant {
    uint32_t slot, end;
} grant;

typedef enum stage {
    STAGE_GREEN,
    STAGE_AMBER,
    STAGE_CLEARANCE,
} stage;

#define FORCED_RED NONE

typedef struct signal_state {
    uint32_t phase, stage;
    moment until;
    uint32_t called[2]; /* the phases that someone has asked for, low word first */
    /* What the game wants, and what the present amber leads to: a phase plus 1, FORCED_RED or 0. */
    uint32_t forced, bound_for;
    uint32_t run_on; /* how often this green has been drawn out for a stream */
} signal_state;

static inline uint64_t called_phases(const signal_state *state)
{
    return (uint64_t)state->called[1] << 32 | state->called[0];
}

/* What drivers have heard of a road on which someone was held up for long. */
typedef struct jam {
    uint32_t cost; /* that a route pays for it on top */
    moment heard;
} jam;

typedef enum crossing_turn {
    CROSSING_FREE,
    CROSSING_EMPTYING, /* of vehicles */
    CROSSING_OPEN,
    CROSSING_CLOSING, /* until the last person is across */
} crossing_turn;

/* The traffic's side of a crossing. */
typedef struct crossing_control {
    uint32_t turn;
    uint32_t steps; /* for which it has been open, or before that for which people have waited */
    uint32_t is_wanted; /* by a vehicle, while it is not free */
    moment kept_until;  /* free, for vehicles that have waited longer than the people */
} crossing_control;

#define MOST_BLOCKAGES (8 * WPT_MAX_BODIES)

#define MOST_VISITORS (4 * WPT_MAX_BODIES)

/* How far short of an obstacle a vehicle stops at the latest. */
#define BERTH (FIXED_METRE / 4)

/* What a route pays for a road that stays blocked. No jam costs just this. */
#define BLOCKED_ROAD_COST (600 * COST_PER_SECOND + 1)

typedef enum blockage_kind {
    BLOCKAGE_SOLID,
    BLOCKAGE_FORECAST, /* or a request for room: heeded by those who can still stop for it */
    BLOCKAGE_BORROWED, /* by one who is passing, from the other side */
} blockage_kind;

/* A stretch of track on which a vehicle's centre would have it touch an obstacle. */
typedef struct blockage {
    uint32_t track, next; /* the next on that track, plus 1 */
    fixed from, middle, to;
    uint32_t slot;     /* of the vehicle that causes it, or NONE */
    float speed;       /* along the track; never negative */
    float left, right; /* its sides, in metres to the left of the track */
    fixed room_beyond; /* that those who are past it take in its queue */
    uint8_t kind;
    bool is_queueing;
} blockage;

/* A body that is expected on a track of a junction. */
typedef struct visitor {
    uint32_t track, next; /* the next on that track, plus 1 */
    uint32_t queue;       /* that it comes from, or NONE */
    int32_t rank;
    float enters, speed; /* seconds until the start of the track */
} visitor;

/* What the game's limits on its links mean for a road. */
typedef struct road_limits {
    uint32_t cost; /* that a route pays for it on top */
    bool is_changed;
} road_limits;

/* A change to the roads goes round the slots, a few in each step. */
typedef struct road_news {
    uint32_t next, left;
} road_news;

typedef enum closure {
    CLOSURE_NONE,
    CLOSURE_SHUNNED, /* it leads only to closed roads */
    CLOSURE_CLOSED,
} closure;

#endif
