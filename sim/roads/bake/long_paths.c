/* The wider turns of long vehicles. They leave the cars' lanes earlier, and join them later. */
#include "geometry/curve.h"
#include "roads/bake/bake.h"
#include "support/components.h"

/* The least that is left of a lane between two turns. */
#define SHORTEST_LANE (FIXED_METRE / 10)

/* Metres that the search for conflicts needs between two bodies, to find none. */
#define ABREAST_MARGIN 0.3

/* The metres of the lanes before and after it that a turn needs, to reach a radius. */
static void room_for_radius(const roads *baked, const path_ends *turn, double radius,
                            double room[2])
{
    pose from = turn->poses[0], to = turn->poses[1];
    vector span = vector_subtract(to.at, from.at);
    double sine = vector_cross(from.direction, to.direction);
    double cosine = vector_dot(from.direction, to.direction);
    room[0] = room[1] = 0;
    if (cosine > 0.9) {
        /* An S-bend, which needs length for its step sideways. */
        double aside =
            fabs(vector_cross(vector_unit(vector_add(from.direction, to.direction)), span));
        room[0] = room[1] =
            (sqrt(4 * aside * radius) + radius * fabs(sine) - vector_length(span)) / 2;
    } else if (cosine > -0.9) {
        double shift = baked->fleet.long_swing;
        double tangent = (radius + shift) * fabs(sine) / (1 + cosine);
        room[0] = tangent - vector_cross(span, to.direction) / sine;
        room[1] = tangent + sqrt(2 * (EASING_RADII - 1) * radius * shift) -
                  vector_cross(from.direction, span) / sine;
    }
}

/* What a turn may take of a lane. Any farther from the waypoint, it is just the wrong side. */
static double room_near_node(const bake_context *bake, const road *street, int lane, bool is_end)
{
    const roads *baked = bake->baked;
    const graph_link *link = &baked->graph->links[is_end ? street->last_link : street->first_link];
    const graph_point *point = &baked->graph->points[is_end ? link->to : link->from];
    pose at = lane_end_pose(bake, street, lane, is_end, NULL);
    return point->width / 2 + 1.5 * baked->fleet.long_design_radius -
           fabs(vector_dot(vector_subtract(at.at, point->at), at.direction));
}

/* Leaves in each range how much is to be cut from its start, and from its end. */
static void claim_room(bake_context *bake, const road *from)
{
    const roads *baked = bake->baked;
    const fleet *sizes = &baked->fleet;
    const bundle *node = &baked->bundles[baked->run_count + from->to];
    double radius = 1.02 * sizes->long_design_radius;
    /* It waits this far behind a car's centre in any case. */
    double least = sizes->bodies[1].half_length - sizes->bodies[0].half_length;
    for (uint32_t i = 0; i < from->movement_count; i++) {
        const movement *move = &baked->movements.items[from->first_movement + i];
        for (uint32_t k = move->first_turn; k < move->first_turn + move->turn_count; k++) {
            uint32_t turn = node->first_path + k - node->first;
            if (baked->paths.items[turn].radius >= 1.5 * radius)
                continue;
            double room[2];
            room_for_radius(baked, &bake->path_ends.items[turn], radius, room);
            lane_turn lanes = bake->turns.items[k];
            fixed *cuts[2] = {
                &bake->long_lanes[from->first_lane + lanes.from].to,
                &bake->long_lanes[baked->roads.items[move->to].first_lane + lanes.to].from};
            const double most[2] = {
                room_near_node(bake, from, lanes.from, true),
                room_near_node(bake, &baked->roads.items[move->to], lanes.to, false)};
            for (int end = 0; end < 2; end++)
                *cuts[end] =
                    MAX(*cuts[end], to_fixed(MIN(MAX(room[end], least), MIN(radius, most[end]))));
        }
    }
}

static lane_range cut_ends(lane_range cuts, fixed length)
{
    int64_t both = (int64_t)cuts.from + cuts.to;
    int64_t spare = MIN(MAX(length - SHORTEST_LANE, 0), both);
    if (both == 0)
        return (lane_range){0, length};
    return (lane_range){(fixed)(cuts.from * spare / both),
                        length - (fixed)(cuts.to * spare / both)};
}

static bool suits_long(const roads *baked, uint32_t path_index)
{
    footprint body;
    return path_body(baked, &baked->paths.items[path_index], true, &body);
}

/* Whether a long vehicle can take its bends. */
static bool has_lane_for_long(const roads *baked, const road *street)
{
    for (uint32_t lane = 0; lane < street->lane_count; lane++)
        if (suits_long(baked, road_lane_path(baked, street, lane)))
            return true;
    return false;
}

/* The road after the last stands for being away, between a one-way end and a start. */
static bool long_exit_at(const void *graph, uint32_t from, uint32_t index, uint32_t *to)
{
    const roads *baked = graph;
    uint32_t away = (uint32_t)baked->roads.count;
    if (from == away) {
        *to = index < away && baked->roads.items[index].is_start ? index : NONE;
        return index < away;
    }
    const road *street = &baked->roads.items[from];
    if (index >= street->movement_count) {
        *to = away;
        return index == 0 && street->is_end;
    }
    const movement *move = &baked->movements.items[street->first_movement + index];
    const bundle *node = &baked->bundles[small_bundle_count(baked) + baked->run_count + street->to];
    *to = NONE;
    for (uint32_t k = move->first_turn; k < move->first_turn + move->turn_count; k++)
        if (suits_long(baked, node->first_path + k - node->first) &&
            has_lane_for_long(baked, &baked->roads.items[move->to]))
            *to = move->to;
    return true;
}

/* So that a turn into a street which no bus could leave again costs no other street its stand. */
static bool find_long_roads(bake_context *bake)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    uint32_t count = (uint32_t)bake->baked->roads.count + 1;
    components found;
    bake->is_long_road = memory_calloc(allocator, count, sizeof *bake->is_long_road);
    bool has_memory = components_init(allocator, &found, count) && bake->is_long_road;
    if (has_memory)
        components_find(&found, count, long_exit_at, bake->baked);
    for (uint32_t i = 0; has_memory && i < count; i++)
        bake->is_long_road[i] = found.has_cycle[found.of_node[i]];
    components_free(&found);
    return has_memory;
}

uint64_t unused_long_paths(const bake_context *bake, uint32_t bundle_index)
{
    const roads *baked = bake->baked;
    if (!bundle_is_long(baked, bundle_index) || baked->bundles[bundle_index].path_count > 64)
        return 0;
    uint32_t index = bundle_index - small_bundle_count(baked);
    if (index < baked->run_count) {
        const uint32_t *ways = bake->runs.items[index].roads;
        uint64_t forward = ((uint64_t)1 << baked->roads.items[ways[0]].lane_count) - 1;
        return (bake->is_long_road[ways[0]] ? 0 : forward) |
               (ways[1] == NONE || bake->is_long_road[ways[1]] ? 0 : ~forward);
    }
    uint64_t unused = 0;
    const uint32_t *arrivals = &baked->first_arrival[index - baked->run_count];
    for (uint32_t i = arrivals[0]; i < arrivals[1]; i++) {
        const road *from = &baked->roads.items[baked->arrivals[i]];
        const movement *move = &baked->movements.items[from->first_movement];
        for (const movement *end = move + from->movement_count; move < end; move++)
            for (uint32_t k = 0; k < move->turn_count; k++)
                unused |= (uint64_t) !(bake->is_long_road[baked->arrivals[i]] &&
                                       bake->is_long_road[move->to])
                          << (move->first_turn + k - baked->bundles[bundle_index].first);
    }
    return unused;
}

/* How wide a band a long vehicle sweeps, once it has settled into a bend. */
static double swept_width(const fleet *sizes, double curvature)
{
    footprint body = sizes->bodies[1];
    double ahead = (1 + AXLE_SHARE) * body.half_length;
    double outside = 1 / MAX(fabs(curvature), 1e-6) + body.half_width;
    return vector_length((vector){outside, ahead}) - outside + 2 * body.half_width;
}

/*
 * Round a small roundabout two long vehicles cannot go abreast, so neither could ever wait there.
 * They keep to the outside lane, where their noses swing over nobody.
 */
static void bar_inside_lanes(roads *baked, const road *street)
{
    for (uint32_t lane = 0; lane < street->lane_count; lane++) {
        path *curve = &baked->paths.items[road_lane_path(baked, street, lane)];
        const piece *first = &baked->pieces.items[curve->first_piece];
        double wide_enough = 0;
        double turned = 0;
        for (const piece *on = first; on < first + curve->piece_count; on++) {
            turned += on->curvature * on->length;
            if (swept_width(&baked->fleet, on->curvature) + ABREAST_MARGIN < curve->width)
                wide_enough += on->length;
        }
        uint32_t outside = turned * baked->kerb_side < 0 ? 0 : street->lane_count - 1U;
        curve->bars_long = lane != outside && wide_enough < baked->fleet.bodies[1].half_length &&
                           fabs(turned) * 100 > to_metres(curve->length);
    }
}

static void bar_turns(const bake_context *bake, const road *from)
{
    roads *baked = bake->baked;
    const bundle *node = &baked->bundles[small_bundle_count(baked) + baked->run_count + from->to];
    const movement *move = &baked->movements.items[from->first_movement];
    for (const movement *end = move + from->movement_count; move < end; move++) {
        for (uint32_t k = move->first_turn; k < move->first_turn + move->turn_count; k++) {
            lane_turn lanes = bake->turns.items[k];
            baked->paths.items[node->first_path + k - node->first].bars_long |=
                baked->paths.items[road_lane_path(baked, from, lanes.from)].bars_long ||
                baked->paths.items[road_lane_path(baked, &baked->roads.items[move->to], lanes.to)]
                    .bars_long;
        }
    }
}

/* Nodes of one shape share their paths, so a turn is barred only if it is unused at all of them. */
static bool bar_unused_turns(const bake_context *bake, uint32_t first_path)
{
    roads *baked = bake->baked;
    bool *is_used = memory_calloc(baked->allocator, baked->paths.count + 1, sizeof *is_used);
    if (!is_used)
        return false;
    for (uint32_t i = small_bundle_count(baked) + baked->run_count;
         i < 2 * small_bundle_count(baked); i++) {
        uint64_t unused = unused_long_paths(bake, i);
        for (uint32_t k = 0; k < baked->bundles[i].path_count; k++)
            is_used[baked->bundles[i].first_path + k] |= !(unused >> k % 64 & 1);
    }
    for (size_t i = first_path; i < baked->paths.count; i++)
        baked->paths.items[i].bars_long |= !is_used[i];
    memory_free(baked->allocator, is_used);
    return true;
}

bool bake_long_paths(bake_context *bake)
{
    roads *baked = bake->baked;
    if (!baked->fleet.long_types)
        return true;
    bake->long_lanes =
        memory_calloc(bake->baked->allocator, baked->lane_count + 1, sizeof *bake->long_lanes);
    if (!bake->long_lanes)
        return false;
    for (size_t i = 0; i < baked->roads.count; i++)
        claim_room(bake, &baked->roads.items[i]);
    for (size_t i = 0; i < baked->roads.count; i++) {
        const road *street = &baked->roads.items[i];
        for (uint32_t lane = 0; lane < street->lane_count; lane++) {
            lane_range *part = &bake->long_lanes[street->first_lane + lane];
            *part = cut_ends(*part, baked->paths.items[road_lane_path(baked, street, lane)].length);
        }
    }
    for (uint32_t i = 0; i < small_bundle_count(baked); i++) {
        bundle *copy = &baked->bundles[small_bundle_count(baked) + i];
        *copy = baked->bundles[i];
        copy->first = i < baked->run_count ? sized_lane(baked, copy->first, true) : copy->first;
    }
    uint32_t first_turn = (uint32_t)baked->paths.count;
    if (!bake_turns(bake, true))
        return false;
    for (size_t i = 0; i < baked->roads.count; i++)
        bar_inside_lanes(baked, &baked->roads.items[i]);
    for (size_t i = 0; i < baked->roads.count; i++)
        bar_turns(bake, &baked->roads.items[i]);
    return find_long_roads(bake) && bar_unused_turns(bake, first_turn);
}
