/* The turning curves of each node. */
#include "base/random.h"
#include "geometry/curve.h"
#include "roads/bake/release_1/geometry.h"
#include "roads/bake/turn_fitting.h"

#include <string.h>

/* Metres beyond the drawn end of a road that a car goes to turn round, unless it needs more. */
#define TURNING_OVERRUN 1.85

enum {
    MOST_CORRIDORS = 96
};

/* The end of a lane that arrives at the node, or the start of one that departs. */
typedef struct lane_end {
    pose pose;
    double limit, width;
} lane_end;

typedef struct turn_plan {
    uint16_t from, to; /* lane ends */
    float limit;       /* of the links within the node */
} turn_plan;

/* Gathers all that the shape of one node depends on, relative to its origin. */
typedef struct turn_maker {
    bake_context *bake;
    bool is_long;
    uint32_t node;
    double radius; /* that its turns should have at least */
    vector origin;
    ARRAY(lane_end) ends;
    ARRAY(road_lane) lanes; /* for each end */
    ARRAY(turn_plan) turns;
    corridor corridors[MOST_CORRIDORS];
    size_t corridor_count, middle_count;
    uint16_t *first_end; /* for each road that departs from the node */
    paving ground;
    ARRAY(char) key;
    intern_table plans;
    ARRAY(uint32_t) first_paths; /* for each distinct plan */
    intern_table places;
    ARRAY(uint32_t) place_paths; /* the first for each distinct place */
} turn_maker;

static void add_corridor(turn_maker *maker, vector from, vector to, double reach)
{
    if (maker->corridor_count < MOST_CORRIDORS)
        maker->corridors[maker->corridor_count++] =
            (corridor){snap_vector(vector_subtract(from, maker->origin)),
                       snap_vector(vector_subtract(to, maker->origin)), reach};
}

/* The stretch of a run that its lanes leave to the node. */
static void add_arm(turn_maker *maker, const run *chain, int end)
{
    const link_graph *graph = maker->bake->graph;
    double left = chain->setbacks[end] + 6 +
                  (maker->is_long ? maker->bake->baked->fleet.long_design_radius : 0);
    for (uint32_t i = 0; i < chain->link_count && left > 0; i++) {
        const graph_link *link =
            &graph->links[maker->bake->run_links
                              .items[chain->first_link + (end ? chain->link_count - 1 - i : i)]];
        vector from = graph->points[end ? link->to : link->from].at;
        vector span = vector_subtract(graph->points[end ? link->from : link->to].at, from);
        add_corridor(maker, from,
                     vector_along(from, span, left < link->length ? left / link->length : 1),
                     maker->bake->layout
                         ? link->width / 2
                         : MAX(chain->width / 2, run_lanes(maker->bake->baked, chain).widest));
        left -= link->length;
    }
}

/* The radius on which cars turn round at a point, or 0 if it is no dead end of a two-way road. */
static double turning_circle(const bake_context *bake, const graph_point *point)
{
    const fleet *sizes = &bake->baked->fleet;
    if (!bake->layout || bake->baked->kind != WPT_KIND_ROAD || point->degree != 1 ||
        point[1].first_link == point[0].first_link ||
        bake->graph->links[point->first_link].reverse == NONE)
        return 0;
    double width = MAX(point->width, bake->graph->links[point->first_link].width);
    return MIN(MAX(width / 2 + TURNING_OVERRUN, sizes->agile_radius), sizes->design_radius);
}

static void add_interior(turn_maker *maker, uint32_t node)
{
    const bake_context *bake = maker->bake;
    const link_graph *graph = bake->graph;
    for (uint32_t i = bake->first_member[node]; i < bake->first_member[node + 1]; i++) {
        const graph_point *point = &graph->points[bake->members[i]];
        double circle = turning_circle(bake, point);
        add_corridor(maker, point->at, point->at,
                     MAX(point->width / 2, circle - CURVE_STRAYING + 0.02));
        maker->radius = circle > 0 && !maker->is_long ? MIN(maker->radius, circle) : maker->radius;
        for (uint32_t k = point[0].first_link; k < point[1].first_link; k++)
            if (bake->baked->link_road[k] == NONE && k < graph->links[k].reverse)
                add_corridor(maker, point->at, graph->points[graph->links[k].to].at,
                             graph->links[k].width / 2);
    }
}

static bool add_lane_ends(turn_maker *maker, const road *street, bool arrives)
{
    const roads *baked = maker->bake->baked;
    const run *on = &maker->bake->runs.items[street->run];
    if (arrives || on->roads[1] == NONE)
        add_arm(maker, on, street->is_backward != arrives);
    for (int lane = 0; lane < street->lane_count; lane++) {
        lane_end end = {.width = baked->paths.items[baked->bundles[street->run].first_path].width};
        end.pose = lane_end_pose(maker->bake, street, lane, arrives, &end.limit);
        if (maker->is_long) {
            lane_range part = maker->bake->long_lanes[street->first_lane + (uint32_t)lane];
            track whole = {.path = road_lane_path(baked, street, (uint32_t)lane),
                           .bundle = street->run};
            end.pose = track_pose(baked, &whole, arrives ? part.to : part.from);
        }
        end.pose.at = snap_vector(vector_subtract(end.pose.at, maker->origin));
        end.limit = MIN(
            end.limit, baked->graph->links[arrives ? street->last_link : street->first_link].speed);
        if (!ARRAY_PUSH(maker->ends, end) ||
            !ARRAY_PUSH(maker->lanes, (road_lane){street, (uint32_t)lane}))
            return false;
    }
    return true;
}

static bool add_turns(turn_maker *maker, const road *from)
{
    const roads *baked = maker->bake->baked;
    size_t first_end = maker->ends.count;
    if (!add_lane_ends(maker, from, true))
        return false;
    for (uint32_t i = 0; i < from->movement_count; i++) {
        const movement *move = &baked->movements.items[from->first_movement + i];
        float limit = INFINITY;
        for (const uint32_t *link = &baked->via_links.items[move->via]; *link != NONE; link++)
            limit = MIN(limit, baked->graph->links[*link].speed);
        for (uint32_t k = 0; k < move->turn_count; k++) {
            lane_turn lanes = maker->bake->turns.items[move->first_turn + k];
            turn_plan turn = {(uint16_t)(first_end + lanes.from),
                              (uint16_t)(maker->first_end[move->to] + lanes.to), limit};
            if (!ARRAY_PUSH(maker->turns, turn))
                return false;
        }
    }
    return true;
}

static bool gather(turn_maker *maker, uint32_t node)
{
    const bake_context *bake = maker->bake;
    const roads *baked = bake->baked;
    maker->ends.count = maker->lanes.count = maker->turns.count = maker->corridor_count = 0;
    maker->radius = maker->is_long ? baked->fleet.long_design_radius : baked->fleet.design_radius;
    add_interior(maker, node);
    maker->middle_count = maker->corridor_count;
    for (uint32_t i = bake->first_departure[node]; i < bake->first_departure[node + 1]; i++) {
        maker->first_end[bake->departures[i]] = (uint16_t)maker->ends.count;
        if (!add_lane_ends(maker, &baked->roads.items[bake->departures[i]], false))
            return false;
    }
    for (uint32_t i = baked->first_arrival[node]; i < baked->first_arrival[node + 1]; i++)
        if (!add_turns(maker, &baked->roads.items[baked->arrivals[i]]))
            return false;
    return true;
}

static bool add_to_key(turn_maker *maker, const void *items, size_t count, size_t item_size)
{
    size_t size = count * item_size;
    if (!ARRAY_RESERVE(maker->key, maker->key.count + sizeof(uint64_t) + size))
        return false;
    memcpy(maker->key.items + maker->key.count, &(uint64_t){count}, sizeof(uint64_t));
    if (size)
        memcpy(maker->key.items + maker->key.count + sizeof(uint64_t), items, size);
    maker->key.count += sizeof(uint64_t) + size;
    return true;
}

static bool add_curve(turn_maker *maker, const turn_plan *turn)
{
    bake_context *bake = maker->bake;
    roads *baked = bake->baked;
    bool keeps_to_kerbs = bake->layout && !maker->is_long;
    if (keeps_to_kerbs && !maker->ground.polygons.count &&
        !find_paving(bake, maker->node, &maker->ground))
        return false;
    const lane_end *from = &maker->ends.items[turn->from];
    const lane_end *to = &maker->ends.items[turn->to];
    /* A long one's axles run outside the arc of its centre, so it needs less room on the inside. */
    double half_width = baked->fleet.bodies[0].half_width / (maker->is_long ? 2 : 1);
    curve_request request = {from->pose,
                             to->pose,
                             maker->radius,
                             half_width,
                             maker->corridors,
                             maker->corridor_count,
                             maker->middle_count,
                             keeps_to_kerbs ? &maker->ground : NULL,
                             maker->is_long ? baked->fleet.long_swing : 0};
    piece pieces[CURVE_PIECES];
    size_t count = curve_join(&request, pieces);
    for (size_t i = 0; i < count; i++) {
        pieces[i].limit = MIN(turn->limit, (float)MIN(from->limit, to->limit));
        if (!bake->layout && !ARRAY_PUSH(baked->pieces, pieces[i]))
            return false;
    }
    return !bake->layout || add_draped(bake, maker->node, pieces, count);
}

static bool make_curves(turn_maker *maker)
{
    bake_context *bake = maker->bake;
    roads *baked = bake->baked;
    if (!ARRAY_PUSH(maker->first_paths, (uint32_t)baked->paths.count))
        return false;
    maker->ground.polygons.count = 0;
    for (size_t i = 0; i < maker->turns.count; i++) {
        const turn_plan *turn = &maker->turns.items[i];
        size_t first = baked->pieces.count;
        if (bake->layout && !add_lane_through(bake, maker->node, maker->lanes.items[turn->from],
                                              maker->lanes.items[turn->to], maker->is_long))
            return false;
        if (baked->pieces.count == first && !add_curve(maker, turn))
            return false;
        double width = MIN(maker->ends.items[turn->from].width, maker->ends.items[turn->to].width);
        if (!finish_path(bake, baked->pieces.count - first, width, false))
            return false;
    }
    return true;
}

static bool find_plan(turn_maker *maker, uint32_t *first_path)
{
    const bake_context *bake = maker->bake;
    uint32_t point = bake->members[bake->first_member[maker->node]];
    double height = bake->layout ? bake->graph->points[point].z : 0;
    maker->key.count = 0;
    if (!gather(maker, maker->node) ||
        !add_to_key(maker, (double[]){height, maker->radius}, 2, sizeof(double)) ||
        !add_to_key(maker, maker->ends.items, maker->ends.count, sizeof(lane_end)) ||
        !add_to_key(maker, maker->turns.items, maker->turns.count, sizeof(turn_plan)) ||
        !add_to_key(maker, maker->corridors, maker->corridor_count, sizeof(corridor)))
        return false;
    uint32_t shape = intern(&maker->plans, maker->key.items, maker->key.count);
    if (shape == NONE || (shape >= maker->first_paths.count && !make_curves(maker)))
        return false;
    *first_path = maker->first_paths.items[shape];
    return true;
}

static uint64_t mix_lanes(uint64_t hash, const roads *baked, const road *street)
{
    return hash_mix(hash, road_lane_path(baked, street, 0));
}

/* Equal for nodes with the same surroundings, lanes and turns, or 0 if that is not known. */
static uint64_t hash_place(const turn_maker *maker)
{
    const bake_context *bake = maker->bake;
    const roads *baked = bake->baked;
    uint32_t node = maker->node;
    uint64_t hash = bake->surroundings[bake->members[bake->first_member[node]]];
    if (!hash || maker->is_long || bake->first_member[node + 1] - bake->first_member[node] > 1)
        return 0;
    for (uint32_t i = bake->first_departure[node]; i < bake->first_departure[node + 1]; i++)
        hash = mix_lanes(hash, baked, &baked->roads.items[bake->departures[i]]);
    for (uint32_t i = baked->first_arrival[node]; i < baked->first_arrival[node + 1]; i++) {
        const road *from = arriving_road(baked, i);
        const movement *move = &baked->movements.items[from->first_movement];
        hash = mix_lanes(~hash, baked, from);
        for (const movement *end = move + from->movement_count; move < end; move++) {
            const lane_turn *turn = &bake->turns.items[move->first_turn];
            for (const lane_turn *last = turn + move->turn_count; turn < last; turn++)
                hash = hash_mix(hash,
                                (uint64_t)turn->from << 32 |
                                    road_lane_path(baked, &baked->roads.items[move->to], turn->to));
        }
    }
    return hash | 1;
}

static bool shape_node(turn_maker *maker, uint32_t node)
{
    const bake_context *bake = maker->bake;
    roads *baked = bake->baked;
    bundle *group =
        &baked->bundles[(maker->is_long ? small_bundle_count(baked) : 0) + baked->run_count + node];
    group->origin = maker->origin = bake->graph->points[bake->members[bake->first_member[node]]].at;
    maker->node = node;
    uint64_t hash = hash_place(maker);
    uint32_t place = intern(&maker->places, &hash, sizeof hash);
    bool is_new = place == maker->place_paths.count;
    if (place == NONE || (is_new && !ARRAY_PUSH(maker->place_paths, 0)) ||
        ((is_new || !hash) && !find_plan(maker, &maker->place_paths.items[place])))
        return false;
    group->first_path = maker->place_paths.items[place];
    return true;
}

bool bake_turns(bake_context *bake, bool is_long)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    turn_maker maker = {
        .bake = bake,
        .is_long = is_long,
        .first_end = memory_calloc(allocator, bake->baked->roads.count + 1, sizeof(uint16_t)),
        .ends.allocator = allocator,
        .lanes.allocator = allocator,
        .turns.allocator = allocator,
        .ground.points.allocator = allocator,
        .ground.polygons.allocator = allocator,
        .key.allocator = allocator,
        .plans.allocator = allocator,
        .first_paths.allocator = allocator,
        .places.allocator = allocator,
        .place_paths.allocator = allocator};
    bool has_memory = maker.first_end != NULL;
    for (uint32_t node = 0; has_memory && node < bake->baked->node_count; node++)
        has_memory = shape_node(&maker, node);
    memory_free(allocator, maker.first_end);
    ARRAY_FREE(maker.ends);
    ARRAY_FREE(maker.lanes);
    ARRAY_FREE(maker.ground.points);
    ARRAY_FREE(maker.ground.polygons);
    ARRAY_FREE(maker.turns);
    ARRAY_FREE(maker.key);
    ARRAY_FREE(maker.first_paths);
    ARRAY_FREE(maker.place_paths);
    intern_free(&maker.plans);
    intern_free(&maker.places);
    return has_memory;
}
