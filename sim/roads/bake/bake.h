/* The stages of baking roads, in order, and what they hand on to each other. */
#ifndef SIM_ROADS_BAKE_BAKE_H
#define SIM_ROADS_BAKE_BAKE_H

#include "base/intern.h"
#include "geometry/slide_contact.h"
#include "junction/signal-defaults.h"
#include "roads/roads.h"
#include "support/error.h"

#include <waypoint/junction.h>
#include <waypoint/layout.h>

/* Metres over which a vehicle's centre is in nobody's way, for a stretch to be a queue. */
#define SHORTEST_QUEUE 2.0

/* A chain of plain waypoints between two nodes. */
typedef struct run {
    uint32_t first_link, link_count; /* in `run_links`, in the forward direction */
    uint32_t roads[2];               /* forward and backward, or NONE */
    uint32_t ends[2];                /* points */
    float length, width;             /* the narrowest */
    float setbacks[2];               /* how much of each end is left to its node's turns */
    uint8_t joints[2];               /* wpt_joint */
    int8_t lane_shifts[2];           /* of the lanes that arrive at a taper */
} run;

typedef struct lane_turn {
    uint8_t from, to; /* lanes, from the kerb */
    bool is_last_resort;
} lane_turn;

/* A stretch of a lane on which nobody may wait. */
typedef struct mark {
    uint32_t lane; /* a sized_lane() */
    fixed from, to;
} mark;

/* A part of a lane's path. */
typedef struct lane_range {
    fixed from, to;
} lane_range;

/* Where a bundle's path number `index` meets a crossing. */
typedef struct crossed_stretch {
    uint32_t crossing, bundle, index;
    fixed from, to;
} crossed_stretch;

/* Where a path starts and ends, relative to its bundle, and the limits there. */
typedef struct path_ends {
    pose poses[2];
    float limits[2];
    float turning; /* radians between them, to either side */
} path_ends;

typedef struct patch_pair {
    uint32_t a, b;
} patch_pair;

typedef struct bake_context {
    roads *baked;
    const bake_rules *rules;
    const link_graph *graph;
    const wpt_network *network;
    wpt_layout *layout; /* until the kerbs are found, if the rules follow it */
    bool is_widened;    /* for wide vehicles, and so not as the roads are drawn */
    crossing_list crossings;
    wpt_error *error;

    uint32_t *signal_source; /* for each point: the point whose signal stands there, or NONE */
    uint32_t *design_of; /* for each point: one that stands for its designed junction; see below */
    uint64_t *surroundings; /* for each point: see surroundings.h */
    ARRAY(run) runs;
    ARRAY(uint32_t) run_links;
    uint32_t *first_member, *members;       /* the points of each node */
    uint32_t *first_departure, *departures; /* the roads out of each node */
    ARRAY(path_ends) path_ends;             /* for each path */
    piece_array offcuts;                    /* of the lanes, within their setbacks */
    ARRAY(uint32_t) first_offcuts; /* for the start and the end of each lane's path, and one more */
    ARRAY(lane_turn) turns;        /* in the order of their tracks */
    uint32_t *node_signal;         /* for each node, its signal or NONE */
    ARRAY(patch_pair) pairs;       /* that lie near each other */
    ARRAY(mark) marks;
    ARRAY(crossed_stretch) crossed;
    bool *joins_lanes;  /* for each road: from its end, any lane may take any way; NULL at first */
    bool *is_long_road; /* for each road: a long vehicle could drive it, and go on for ever */
    lane_range *long_lanes; /* for each lane: what the wider turns of long vehicles leave of it */

    /* A chain for each turn and each piece of a lane, if the rules use slides. */
    slide_blocks slides;
    slide_workspace *workspace;
    ARRAY(slide_chain) chains;
    uint32_t *first_chains; /* for each patch */

    /* Disjoint sets that become junctions. The members are the nodes, for cars and again for long
     * vehicles, then the tracks of lanes. */
    uint32_t *sets;
    uint64_t work, budget; /* of comparing sweeps */
} bake_context;

/* For a stage that fails only without memory. */
static inline wpt_status bake_check(const bake_context *bake, bool has_memory)
{
    return has_memory ? WPT_OK : FAIL_MEMORY(bake->error);
}

/* Fails, naming a waypoint of the bundle, if comparing sweeps has cost more than the budget. */
wpt_status bake_check_work(const bake_context *bake, uint32_t bundle_index);
wpt_status bake_too_tangled(const bake_context *bake, uint32_t bundle_index);

/* Inputs are rounded to this before a shape is made, so that equal places give equal shapes. */
static inline double snap(double metres)
{
    return floor(metres * 8192 + 0.5) / 8192;
}

static inline vector snap_vector(vector metres)
{
    return (vector){snap(metres.x), snap(metres.y)};
}

fleet survey_fleet(const catalogue *types, wpt_kind kind, const bake_rules *rules);

/* Adds a path of the last `count` pieces, and completes them. False without memory. */
bool finish_path(bake_context *bake, size_t count, double width, bool is_backward);

/* The pose at which a lane of a road starts or ends, and the limit there. */
pose lane_end_pose(const bake_context *bake, const road *street, int lane, bool end, double *limit);

/* The link between two points, in either direction. False without memory. */
bool read_layout_link(const bake_context *bake, uint32_t from, uint32_t to, wpt_layout_link *link);

/* Whether the bend at the end of a link is too tight for a long vehicle to follow its lane. */
bool bend_is_tight(const wpt_layout_link *end);

/* designs.c. `design_of` stays NULL if there are none. False without memory. */
bool find_designs(bake_context *bake);

static inline uint32_t point_design(const bake_context *bake, uint32_t point)
{
    return bake->design_of ? bake->design_of[point] : NONE;
}

bool ends_in_design(const bake_context *bake, const road *street);
bool plan_names_turns(const bake_context *bake, uint32_t point);

/*
 * These ask about the way from one road, over the list at `via`, to another. A movement whose
 * `exit` is WPT_NO_ID stands for all from its approach.
 */
bool way_passes(const roads *baked, const road *from, uint32_t via, uint32_t to,
                wpt_movement named);
const wpt_connection *find_connection(const bake_context *bake, const road *from, uint32_t via,
                                      uint32_t to);

/* bays.c. The first lists those that the layout has, and the second finds their tracks. */
bool find_bays(bake_context *bake);
bool link_has_bay(const roads *baked, const graph_link *link);
void place_bays(bake_context *bake);

/* Marks the points that must be nodes, and moves signals on approaches to their junction. */
bool find_node_points(bake_context *bake, bool *is_node);
wpt_status bake_layout(bake_context *bake);
bool bake_lanes(bake_context *bake);
wpt_status bake_movements(bake_context *bake);

/* Sets `joins_lanes`, or leaves it NULL if no road needs it. False without memory. */
bool find_lane_loops(bake_context *bake);

/* One way on from the end of a road. */
typedef struct way_on {
    uint32_t road, via;
    double angle;                     /* above 0 towards the kerb */
    const wpt_connection *connection; /* the designer's, or NULL */
} way_on;

/* Adds the turns of a movement for each of the ways, which are in order from the kerb side. */
bool assign_turn_lanes(bake_context *bake, const road *from, const way_on *ways, size_t count,
                       movement *movements);
bool bake_turns(bake_context *bake, bool is_long);
bool bake_long_paths(bake_context *bake);

/* Bit n: nobody will ever drive the bundle's path number n. None, if it has more than 64. */
uint64_t unused_long_paths(const bake_context *bake, uint32_t bundle_index);

bool bake_slips(bake_context *bake);
bool group_signals(bake_context *bake);

bool bake_patches(roads *baked);
bool bake_chains(bake_context *bake);
void free_chains(bake_context *bake);

/* For a patch's path number `index`. It has no blocks if nobody of that size drives there. */
static inline const slide_chain *patch_chain(const bake_context *bake, uint32_t patch_index,
                                             uint32_t index)
{
    return &bake->chains.items[bake->first_chains[patch_index] + index];
}

wpt_status bake_conflict_zones(bake_context *bake);
bool mark_crossings(bake_context *bake);
bool bake_tracks(bake_context *bake);

/* Its parts, in order. Cutting the lanes starts the tracks afresh. */
bool cut_lanes(bake_context *bake);
bool part_queues_between_stands(bake_context *bake);
bool add_turn_tracks(bake_context *bake, bool is_long);
bool add_long_tracks(bake_context *bake);

wpt_status bake_conflicts(bake_context *bake);
/* Leaves each crossing with a member of `sets` in place of its junction. */
bool attach_crossings(bake_context *bake);
/* Gives each stand the queue that it lies in, and each long junction the queues of its stands. */
bool attach_stands(roads *baked);
void find_rings(bake_context *bake);
bool bake_junctions(bake_context *bake);
bool bake_signal_plans(bake_context *bake);
bool bake_views(roads *baked);
bool bake_sources(roads *baked);
bool bake_territories(roads *baked);
/* Bakes none for a grid, or if it would take too long. Landmarks then steer the routes. */
bool bake_hierarchy(roads *baked);
bool bake_core(roads *baked);
bool order_levels(roads *baked);
bool bake_access_nodes(roads *baked);
bool bake_landmarks(roads *baked);

/* The roads in the order of their movements and turns, for passes that go through those too. */
static inline const road *arriving_road(const roads *baked, size_t index)
{
    return &baked->roads.items[baked->arrivals[index]];
}

/* Nobody waits, or is shown a light, between the nodes of one signal. */
static inline bool road_is_within_signal(const bake_context *bake, const road *street)
{
    return bake->node_signal[street->from] != NONE &&
           bake->node_signal[street->from] == bake->node_signal[street->to] &&
           bake->runs.items[street->run].length < SIGNAL_SPREAD;
}

/* The member of `sets` for the turns of a node. */
static inline uint32_t node_set(const roads *baked, uint32_t node, bool is_long)
{
    return (is_long ? baked->node_count : 0) + node;
}

/* The same for a track of a lane. */
static inline uint32_t lane_track_set(const roads *baked, uint32_t index)
{
    uint32_t turns = baked->small_track_count - baked->lane_tracks[baked->lane_count];
    return 2 * baked->node_count + index - (index < baked->small_track_count ? 0 : turns);
}

static inline uint32_t set_count(const roads *baked)
{
    return 2 * baked->node_count + baked->lane_tracks[baked->lane_count] +
           (baked->fleet.long_types
                ? baked->lane_tracks[sized_lane(baked, baked->lane_count, true)] -
                      baked->small_track_count
                : 0);
}

/* A track's member of `sets`. */
static inline uint32_t track_set(const roads *baked, uint32_t index)
{
    const track *stretch = &baked->tracks.items[index];
    return stretch->flags & TRACK_TURN
               ? node_set(baked, stretch->bundle - baked->run_count, stretch->flags & TRACK_LONG)
               : lane_track_set(baked, index);
}

#endif
