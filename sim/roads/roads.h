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
#include "roads/parts.h"
#include "support/array.h"
#include "support/pages.h"

#include <waypoint/layout.h>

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
    ARRAY(uint32_t) starts;     /* roads */
    through_ends *through_ends; /* for each road; NULL without through traffic */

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
    queue_zones *zones; /* for each queue; NULL without long types */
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
                       wpt_layout *layout, wpt_error *error);
    void *context;
    bool wants_layout; /* to borrow the bake's, if that is as the roads are drawn; else it gets NULL
                        */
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

/* By the ways on from the average road. Real towns have about 2. */
static inline bool is_grid(const roads *baked)
{
    return 2 * baked->movements.count >= 5 * baked->roads.count;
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

static inline queue_zones zones_of(const roads *baked, uint32_t queue_index)
{
    return baked->zones ? baked->zones[queue_index] : (queue_zones){0};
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

static inline through_ends road_through_ends(const roads *baked, uint32_t road_index)
{
    return baked->through_ends ? baked->through_ends[road_index] : (through_ends){NONE, NONE};
}

/* As posted at the start of its path. */
static inline float track_limit(const roads *baked, const track *stretch)
{
    return baked->paths.items[stretch->path].limit;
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
