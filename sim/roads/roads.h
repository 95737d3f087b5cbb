/*
 * The roads, or the waterways, baked for vehicles.
 *
 * For routes they are a graph: roads run from node to node, and movements join one road to the
 * next. For driving they are tracks. A track is either a queue, on which a vehicle is in the way
 * of nobody but those behind it, or part of a junction, which it enters only with a grant.
 *
 * Those tracks are laid for cars, whatever else drives. Long vehicles have a second set over the
 * same lanes, with wider turns. Their queue tracks are stands: the part of a car's queue in which a
 * long vehicle too is in nobody's way. From one stand to the next is a junction of their own, whose
 * tracks may touch any car's, queues included.
 */
#ifndef SIM_ROADS_ROADS_H
#define SIM_ROADS_ROADS_H

#include "base/record.h"
#include "base/world.h"
#include "geometry/box_tree.h"
#include "geometry/sweep.h"
#include "map/graph.h"
#include "map/rules.h"
#include "roads/hierarchy.h"
#include "support/array.h"
#include "support/pages.h"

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
    bool is_backward; /* a lane against its run: its pieces are in the opposite order */
    bool bars_long;   /* no long vehicle drives it, though one may fit its bends */
    float width;
} path;

/* A piece in floats, laid out for reading many poses at once. */
typedef struct piece_view {
    float x, y, cosine, sine;
    float heading, curvature, z, slope;
    float pitch;
    fixed length;
    uint16_t is_uneven; /* a vehicle's axles may be on other slopes than its centre */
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
    float limit;          /* as posted, at the start of its path */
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
    uint32_t first_movement, movement_count;
    uint32_t first_lane; /* in `lane_tracks` */
    uint32_t run;        /* its bundle */
    uint32_t from, to;   /* nodes */
    uint32_t first_link, last_link;
    uint32_t cost;   /* from end to end */
    uint32_t signal; /* at its end, or NONE */
    uint64_t phases; /* in which that has green for any of its movements */
    int32_t appeal;  /* of its first link */
    uint32_t source; /* for through traffic: the nearest start that leads to it, or NONE */

    uint8_t lane_count;
    bool is_backward; /* against its run */
    bool is_on_ring;
    bool ends_in_merge;    /* at a taper, or a shallow join or fork: its turns are taken at speed */
    bool is_start, is_end; /* of a one-way path */
} road;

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
    uint32_t junction; /* at its end, or NONE */
    uint32_t stand;    /* the track on which long vehicles wait in it, or NONE */
    /* How much of its start, and of its end, long vehicles in other lanes may sweep. */
    fixed entry_zone, exit_zone;
    uint32_t next_on_ring; /* round a roundabout that it is part of, or NONE */
    int32_t rank;          /* twice its link's, one more on a roundabout, -1 if it gives way */
    bool outranks;         /* it has right of way over some other queue into its junction */
} queue;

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

typedef struct roads {
    wpt_kind kind;
    int kerb_side; /* 1 if vehicles keep to the left, otherwise -1 */
    const bake_rules *rules;
    const link_graph *graph;
    const catalogue *catalogue;
    const wpt_allocator *allocator;
    fleet fleet;

    uint32_t *link_road;    /* NONE within a node */
    uint32_t *point_bundle; /* runs come first among the bundles, then nodes */
    uint32_t run_count, node_count;
    uint32_t *first_arrival, *arrivals; /* the roads into each node */
    ARRAY(road) roads;
    ARRAY(movement) movements;
    ARRAY(uint32_t) via_links;
    ARRAY(uint32_t) starts; /* roads */

    piece_array pieces;
    piece_view *views;       /* for each piece */
    speed_step *steps;       /* likewise */
    ARRAY(piece_slip) slips; /* for each piece, and then again for long vehicles */
    ARRAY(path) paths;
    bundle *bundles;
    ARRAY(patch) patches;
    box_tree tree;

    uint32_t lane_count;
    uint32_t *lane_tracks; /* the first of each lane, and one more; then the same for long tracks */
    ARRAY(track) tracks;   /* lanes, turns, long lanes, long turns */
    uint32_t small_track_count, small_junction_count; /* the long ones follow, and are not public */
    uint32_t long_turn_offset; /* from a turn's track to the long one for the same lanes */
    uint32_t *stand_queues;
    ARRAY(conflict) conflicts;
    ARRAY(queue) queues;
    ARRAY(junction) junctions;
    uint32_t grant_capacity;  /* of all junctions */
    uint32_t longest_passage; /* tracks from one queue to the next, without a loop */

    ARRAY(signal_plan) signals;
    ARRAY(float) greens;
    ARRAY(uint64_t) movement_phases; /* for each movement; empty unless some plan names turns */
    ARRAY(uint32_t) lights;          /* lanes' last tracks */
    ARRAY(bay) bays;                 /* in order of track, then along it */
    ARRAY(crossing_site) crossings;
    ARRAY(track_crossing) track_crossings; /* in order of track */

    territory territories[WPT_MAX_AGENT_TYPES][2]; /* by type and wpt_mode */
    hierarchy hierarchy;
    uint32_t *landmark_costs; /* from each landmark, for each road; NULL with a hierarchy */
} roads;

/* Where people cross, for roads; all zeroes for waterways. */
typedef struct crossing_list {
    /* Fills in the rest once the paths are laid, since kerbs follow what vehicles sweep. */
    wpt_status (*find)(struct crossing_list *self, const wpt_network *network, const roads *laid,
                       wpt_error *error);
    void *context;
    const crossing_span *spans;
    size_t span_count;
    uint32_t count;
} crossing_list;

/* Readies it to be baked or unpacked. The graph, the catalogue and the rules must outlast it. */
void roads_start(roads *baked, const wpt_network *network, const link_graph *graph,
                 const catalogue *types, const bake_rules *rules, wpt_kind kind);

/* How far a bake goes. Nothing can drive on less than all of it. */
typedef enum bake_depth {
    BAKE_MOVEMENTS, /* which road leads to which */
    BAKE_TURNS,     /* and their curves, on tracks that take no notice of conflicts */
    BAKE_ALL,
} bake_depth;

/* Free it whatever the status. */
wpt_status roads_bake(roads *baked, const wpt_network *network, crossing_list crossings,
                      bake_depth depth, wpt_error *error);
void roads_free(roads *baked);

static inline uint32_t add_costs(uint32_t a, uint32_t b)
{
    return MIN(a + b, UNREACHABLE);
}

static inline bool has_hierarchy(const roads *baked)
{
    return baked->hierarchy.levels.count > 0;
}

static inline uint32_t seconds_to_cost(double seconds)
{
    return (uint32_t)MIN(seconds * COST_PER_SECOND + 0.5, UNREACHABLE);
}

/* How many times harder than is comfortable a vehicle may brake in traffic, and for a body. */
#define EMERGENCY_BRAKING 1.6
#define PANIC_BRAKING 2.3

/* A type's values, within what the rules of the road can work with. */
static inline double type_gap(const wpt_agent_type *type)
{
    return CLAMP(type->gap, 1, 100);
}

static inline float type_acceleration(const wpt_agent_type *type)
{
    return (float)CLAMP(type->acceleration, 0.05, 50);
}

static inline double type_braking(const wpt_agent_type *type)
{
    return CLAMP(type->braking, 0.1, 50);
}

/* Whether it was baked for a type, which then has its territories. */
static inline bool roads_have_type(const roads *baked, uint32_t type)
{
    return baked->catalogue->types[type].kind == baked->kind && baked->catalogue->baked >> type & 1;
}

static inline bool type_is_long(const roads *baked, uint32_t type)
{
    return baked->fleet.long_types >> type & 1;
}

/* A type's own track for one of a movement's turns. */
static inline uint32_t turn_for_type(const roads *baked, uint32_t type, uint32_t turn)
{
    return turn + (type_is_long(baked, type) ? baked->long_turn_offset : 0);
}

/* A lane's entry in `lane_tracks`. */
static inline uint32_t sized_lane(const roads *baked, uint32_t lane, bool is_long)
{
    return lane + (is_long ? baked->lane_count + 1 : 0);
}

static inline uint32_t small_bundle_count(const roads *baked)
{
    return baked->run_count + baked->node_count;
}

static inline bool bundle_is_long(const roads *baked, uint32_t index)
{
    return index >= small_bundle_count(baked);
}

static inline bool bundle_is_run(const roads *baked, uint32_t index)
{
    return index - (bundle_is_long(baked, index) ? small_bundle_count(baked) : 0) <
           baked->run_count;
}

/* NULL where bodies point along their paths. */
static inline const piece_slip *roads_slip(const roads *baked, const piece *on, bool is_long)
{
    size_t index = (size_t)(on - baked->pieces.items) + (is_long ? baked->pieces.count : 0);
    return index < baked->slips.count ? &baked->slips.items[index] : NULL;
}

/* The slip that a path's own bends give the longest of a size class. */
static inline double roads_slip_at(const roads *baked, uint32_t piece_index, bool is_long,
                                   double along)
{
    const piece *on = &baked->pieces.items[piece_index];
    const piece_slip *slip = roads_slip(baked, on, is_long);
    return slip ? own_slip(slip, on->curvature,
                           AXLE_SHARE * baked->fleet.bodies[is_long].half_length, along)
                : 0;
}

/* The road that a track is on, or that a turn leads to. */
static inline uint32_t track_road(const roads *baked, const track *stretch)
{
    return stretch->flags & TRACK_TURN ? baked->movements.items[stretch->owner].to : stretch->owner;
}

/* The lane that a track is on, or that a turn leads to. */
static inline uint32_t track_lane(const roads *baked, const track *stretch)
{
    if (stretch->flags & TRACK_TURN)
        stretch = &baked->tracks.items[stretch->next];
    return baked->roads.items[stretch->owner].first_lane + stretch->lane;
}

static inline uint32_t road_lane_path(const roads *baked, const road *street, uint32_t lane)
{
    const bundle *group = &baked->bundles[street->run];
    return group->first_path + street->first_lane - group->first + lane;
}

/* The light for one of the movements of a road that ends at a signal. */
static inline signal_group movement_signal(const roads *baked, const road *from, uint32_t index)
{
    return (signal_group){from->signal, baked->movement_phases.count
                                            ? baked->movement_phases.items[index]
                                            : from->phases};
}

/* The light over the last track of a lane, which is green for any turn that the lane is meant for.
 */
signal_group lane_signal(const roads *baked, const track *last);

/* The bays along a road, in order. Returns their count. */
size_t road_bays(const roads *baked, uint32_t road_index, const bay **first);

/* The roads on which a vehicle comes to a point. Returns their count; `pair` is scratch. */
uint32_t roads_to_point(const roads *baked, uint32_t point, uint32_t pair[2],
                        const uint32_t **found);

/* The road at whose end a movement is made. */
const road *movement_origin(const roads *baked, uint32_t index);

/* The one track that leads onto a car's track, or NONE at the start of a lane. */
uint32_t roads_track_before(const roads *baked, const track *on);

/* The link after this one on its road, or NONE. */
uint32_t roads_next_link(const roads *baked, uint32_t link);

/* The piece that holds a position on a path, or else its first or its last. */
const piece *path_piece(const roads *baked, uint32_t path_index, fixed position);

/* In the map's coordinates. */
pose track_pose(const roads *baked, const track *stretch, fixed along);

/* The position on a path that is nearest to a point, which is relative to the path's bundle. */
fixed path_nearest(const roads *baked, uint32_t path_index, vector point);

/* The track of a sized_lane() that holds a position on its path. */
uint32_t lane_track_at(const roads *baked, uint32_t lane, fixed position);

/* The first track of a sized_lane() that is a queue, or NONE. */
uint32_t lane_first_queue(const roads *baked, uint32_t lane);

/* The queue track on which a type comes back at a one-way start, or NONE if it has none near. */
uint32_t lane_entry(const roads *baked, uint32_t lane, uint32_t type);

/* The pieces of a patch that lie on its bundle's path number `index`. Returns their count. */
uint32_t patch_pieces(const roads *baked, patch item, uint32_t index, const piece **pieces);

/* The tracks that lie on a bundle's path number `index`. Returns their count. */
uint32_t bundle_tracks(const roads *baked, uint32_t bundle_index, uint32_t index, uint32_t *first);

/* The body that is kept room for on a path. False for a long one, if no long type fits there. */
bool path_body(const roads *baked, const path *curve, bool is_long, footprint *body);

bool type_fits_path(const roads *baked, uint32_t type, uint32_t path_index);

/* The cars' track that a position on any track lies on, or for a turn beside. */
uint32_t small_track_at(const roads *baked, uint32_t index, fixed along);

/* The junction that a stand leads into, or NONE. */
uint32_t stand_junction(const roads *baked, const track *stand);

/* Whether a type can take one of a movement's turns and stay in the region that it is in. */
bool turn_is_usable(const roads *baked, const territory *where, uint32_t type, uint32_t region,
                    const track *turn);

typedef struct lane_spot {
    uint32_t track; /* NONE if there is none */
    fixed along;
    double distance;
} lane_spot;

/* The nearest spot on a car's lane track that `accepts`, which may be NULL, agrees to. */
lane_spot roads_nearest(const roads *baked, wpt_point position,
                        bool (*accepts)(void *context, uint32_t track_index), void *context);

/* The nearest spot on one track. */
lane_spot track_nearest(const roads *baked, uint32_t track_index, wpt_point position);

/* Visits the nearest spot of each piece of track, turns too, that is within `reach`. */
void roads_visit_near(const roads *baked, wpt_point position, double reach,
                      void (*visit)(void *context, lane_spot spot), void *context);

/* For the record of an agent that is at `origin`. */
lane_mark track_mark(const roads *baked, const track *on, fixed along, wpt_point origin);

/* Where a record marks the track that a vehicle is heading for: well in, since ends move. */
static inline fixed exit_mark_along(const track *on)
{
    return MIN(on->length / 2, 8 * FIXED_METRE);
}

/* Is told of a stretch of a bundle's path number `index`. */
typedef void (*touch_visitor)(void *context, uint32_t bundle_index, uint32_t index, fixed from,
                              fixed to);

/* Visits each stretch on which a vehicle could touch a box that stands at `at`. */
void roads_touching(const roads *baked, pose at, footprint size, touch_visitor visit,
                    void *context);

/* The conflicts of a track with another. Returns their count. */
static inline uint32_t roads_conflicts_between(const roads *baked, uint32_t index, uint32_t other,
                                               const conflict **found)
{
    const track *stretch = &baked->tracks.items[index];
    const conflict *first = &baked->conflicts.items[stretch->first_conflict];
    const conflict *last = first;
    int32_t wanted = (int32_t)(other - index);
    for (uint32_t count = stretch->conflict_count; count > 1;) {
        uint32_t half = count / 2;
        last += last[half].other <= wanted ? half : 0;
        count -= half;
    }
    if (!stretch->conflict_count || last->other != wanted)
        return 0;
    *found = last - (last > first && last[-1].other == wanted);
    return (uint32_t)(last - *found) + 1;
}

/* The crossings on a track. Returns their count. */
size_t roads_crossings_on(const roads *baked, uint32_t track_index, const track_crossing **first);

#endif
