/* The records that baked roads are made of. roads.h says how they fit together. */
#ifndef SIM_ROADS_PARTS_H
#define SIM_ROADS_PARTS_H

#include "geometry/sweep.h"
#include "support/array.h"

/* Route costs are in these parts of a second. */
#define COST_PER_SECOND 64
#define UNREACHABLE 0x3fffffffU

/* Metres from a one-way start within which a vehicle may come back. */
#define START_REACH 25

enum {
    LANDMARKS = 8,
    MOST_WAYS_ON = 64, /* from one road; a route keeps its choices in bytes */
};

typedef ARRAY(piece) piece_array;

/* A lane from end to end, or a turn. Nodes and runs that have the same shape share their paths. */
typedef struct path {
    uint32_t first_piece, piece_count;
    fixed length;
    float radius;     /* the tightest */
    float limit;      /* as posted, at its start */
    bool is_backward; /* a lane against its run: its pieces are in the opposite order */
    bool bars_long;   /* no long vehicle drives it, though one may fit its bends */
    float width;
} path;

/* Near which ends of a piece a vehicle's axles may be on other slopes than its centre. */
enum {
    UNEVEN_START = 1 << 0,
    UNEVEN_END = 1 << 1,
};

/* A piece in floats, laid out for reading many poses at once. */
typedef struct piece_view {
    float x, y, cosine, sine;
    float heading, curvature, z, slope;
    float pitch;
    fixed length;
    uint16_t uneven;
    uint8_t starts_path, ends_path;
} piece_view;

/* What looking ahead needs of a piece, so that a whole track's lie in a cache line or two. */
typedef struct speed_step {
    fixed to;
    float speed;
} speed_step;

/*
 * The paths of one run (its lanes, in both directions) or of one node (its turns). Runs come first,
 * then nodes, and then both again for long vehicles if there are any. A track names the first.
 */
typedef struct bundle {
    vector origin; /* to which their pieces are relative */
    uint32_t first_path, path_count;
    uint32_t first; /* a run's first lane, or a node's first track */
} bundle;

/* What the box tree holds: all turns of a node, or one piece of each lane of a run. */
typedef struct patch {
    uint32_t bundle;
    uint32_t piece; /* counted in the run's forward direction; NONE for a node */
} patch;

enum {
    TRACK_QUEUE = 1 << 0,
    TRACK_TURN = 1 << 1,
    TRACK_LAST_RESORT = 1 << 2, /* a turn from a lane that is not meant for it */
    TRACK_CROSSING = 1 << 3,    /* people cross it */
    TRACK_BESIDE = 1 << 4,      /* a queue on a road of several lanes */
    TRACK_LONG = 1 << 5,        /* for long vehicles */
    TRACK_TO_LEFT = 1 << 6,     /* a turn that drivers indicate */
    TRACK_TO_RIGHT = 1 << 7,
};

typedef struct track {
    uint32_t path, bundle;
    fixed start, length;  /* on its path */
    uint32_t owner;       /* its road, or a turn's movement */
    uint32_t next;        /* NONE at the end of a lane */
    uint32_t place;       /* its queue, or else its junction */
    uint32_t first_piece; /* that holds its start */
    uint32_t first_conflict;
    uint16_t conflict_count;
    uint8_t lane; /* from the kerb; a turn has that of the lane it leaves */
    uint8_t flags;
} track;

/* How a vehicle keeps clear of one that goes first on another track. */
typedef struct clearance {
    fixed from;  /* it is safe up to here on its own track */
    fixed until; /* and everywhere once the other is this far along its track */
    fixed lag;   /* and meanwhile up to the other's position plus this */
} clearance;

/* Long vehicles sweep a queue before its stand, or after it. Without a stand, all is its entry. */
enum {
    ZONE_ENTRY,
    ZONE_EXIT,
    ZONES,
};

typedef struct conflict {
    int32_t other; /* that track's index less this one's, so that equal nodes share a list */
    clearance clearance;
    uint32_t zone; /* of the queue, if either track is one; two tracks may conflict in both */
} conflict;

typedef struct road {
    uint32_t first_movement;
    uint32_t first_lane; /* in `lane_tracks` */
    uint32_t run;        /* its bundle */
    uint32_t from, to;   /* nodes */
    uint32_t first_link, last_link;
    uint32_t cost;   /* from end to end */
    int32_t appeal;  /* of its first link */
    uint32_t signal; /* at its end, or NONE */
    uint64_t phases; /* in which that has green for any of its movements */

    uint8_t movement_count, lane_count;
    bool is_backward; /* against its run */
    bool is_on_ring;
    bool ends_in_merge; /* at a taper, or a shallow join or fork: its turns are taken at speed */
    bool ends_in_stop;
    bool is_start, is_end; /* of a one-way path */
} road;

/* How through traffic gets to a road, and leaves from it. Each is a road, or NONE. */
typedef struct through_ends {
    uint32_t source; /* the nearest start that leads to it */
    uint32_t sink;   /* the nearest end that it leads to */
} through_ends;

enum {
    MOVEMENT_NEAR_SIDE = 1 << 0,
    MOVEMENT_STOPS = 1 << 1,
    MOVEMENT_BUILDING = 1 << 2,
    MOVEMENT_BRANCH = 1 << 3,
    MOVEMENT_MERGES = 1 << 4, /* its road ends in a merge */
};

#define ROAD_BITS 26
#define VIA_BITS 23

typedef struct movement {
    uint32_t to : ROAD_BITS, flags : 32 - ROAD_BITS;
    uint32_t cost; /* from the end of one road to the end of the other */
    uint32_t first_turn;
    uint32_t turn_count : 32 - VIA_BITS;
    uint32_t via
        : VIA_BITS; /* where its links within the node start in `via_links`; NONE ends them */
} movement;

typedef struct queue {
    uint32_t track;
    uint32_t junction;     /* at its end, or NONE */
    uint32_t stand;        /* the track on which long vehicles wait in it, or NONE */
    float limit;           /* that of its path, which is seldom in the cache */
    uint32_t next_on_ring; /* round a roundabout that it is part of, or NONE */
    int32_t rank : 30;     /* twice its link's, one more on a roundabout, -1 if it gives way */
    uint32_t outranks : 1; /* it has right of way over some other queue into its junction */
    uint32_t is_outranked : 1;
} queue;

/* How much of a queue's start, and of its end, long vehicles in other lanes may sweep. */
typedef struct queue_zones {
    fixed entry, exit;
} queue_zones;

typedef struct junction {
    uint32_t first_queue, queue_count; /* that lead into it; for a long one, in `stand_queues` */
    uint32_t first_grant, grant_capacity;
    uint32_t track; /* any one of its own */
} junction;

typedef struct signal_plan {
    uint64_t vehicle_phases, pedestrian_phases;
    uint32_t point;
    uint32_t first_phase, phase_count; /* in `greens` */
    uint32_t first_light, light_count; /* in `lights` */
    float amber, clearance, offset;
    bool sensors, turn_on_red;
    bool runs_on;      /* nobody has timed its greens, so sensors may draw them out */
    bool walk_on_call; /* its last phase is for people, and runs only when they call for it */
} signal_plan;

/* The traffic that one light rules. */
typedef struct signal_group {
    uint32_t signal;
    uint64_t phases; /* in which it has green */
} signal_group;

/* Metres from the middle of a lane to that of its bay. */
#define WIDEST_BAY 5

/* Where the stop at the end of a link is served, beside a lane that runs on past it. */
typedef struct bay {
    uint32_t track; /* a queue of the kerb lane */
    fixed along;
    uint32_t link;
    float aside; /* metres to the left of that lane */
} bay;

typedef struct crossing_site {
    uint32_t junction;      /* NONE if no vehicle comes near */
    uint32_t long_junction; /* or NONE */
    uint32_t signal;        /* or NONE */
} crossing_site;

typedef struct track_crossing {
    uint32_t track, crossing;
    fixed from, until; /* a vehicle is clear of it before and after these */
} track_crossing;

/* Where one type of vehicle can keep going for ever, in one mode. */
typedef struct territory {
    uint32_t *region; /* for each road: those that can all reach each other, or NONE */
    bool *usable;     /* for each lane: it has a turn that stays in its region */
    uint32_t
        *serving; /* for each movement: the lanes that can make it; NULL if always the only one */
    bool *populated;      /* for each region: vehicles start in it */
    uint32_t *first_goal; /* for each region, and one more */
    uint32_t *goals;      /* points */
    uint32_t region_count;
    bool has_dead_lanes; /* some lane in a region is not usable */
    bool is_restricted;  /* some turns or links are not for this type */
    bool is_shared;      /* the other mode owns the arrays */
} territory;

/* The sizes that tracks are laid out for. */
typedef struct fleet {
    footprint bodies[2];   /* of the small types and of the long ones; equal if all are small */
    footprint design_body; /* that the first set of tracks leaves room for */
    double agile_radius;   /* a type that turns this tightly takes every turn, however tight */
    double design_radius, long_design_radius; /* of the turns in each set, where there is room */
    double long_swing;  /* that easing out of a turn must take off it, to keep within its lane */
    double long_radius; /* the least that a long type needs */
    double shortest, least_gap;

    double cornering;    /* comfortable sideways acceleration */
    uint64_t long_types; /* bit n: type n drives on the long tracks */
    bool is_shared;      /* in release 1, long types drove on the first set too */
} fleet;

#endif
