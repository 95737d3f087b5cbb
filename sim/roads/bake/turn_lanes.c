/* Which lanes serve which movement: as they are marked, or else as drivers would expect. */
#include "junction/connection.h"
#include "roads/bake/bake.h"

#include <waypoint/graph.h>

/* Metres of road that a driver needs to get into the right lane. */
#define SORTING_DISTANCE 70

/* Before a designed junction, drivers keep to its lanes unless there is no room to change at all.
 */
#define DESIGNED_SORTING_DISTANCE 15

typedef struct approach {
    bake_context *bake;
    const road *from;
    const way_on *ways;
    int count;
    int through;   /* the way that carries straight on, or -1 */
    int shift;     /* a lane that goes through lines up with the lane this many further in */
    wpt_link link; /* its last, which has the lanes' markings */
} approach;

static int lanes_of(const approach *entry, int way)
{
    return entry->bake->baked->roads.items[entry->ways[way].road].lane_count;
}

static wpt_joint joint_of(const approach *entry)
{
    return entry->bake->runs.items[entry->from->run].joints[!entry->from->is_backward];
}

/* At a merge: the sides on which other roads arrive beside this one, or leave beside it. */
static void find_neighbours(const bake_context *bake, const road *street, bool arrives,
                            bool *on_kerb_side, bool *on_far_side)
{
    const roads *baked = bake->baked;
    const uint32_t *first =
        arrives ? &baked->first_arrival[street->to] : &bake->first_departure[street->from];
    pose end = lane_end_pose(bake, street, 0, arrives, NULL);
    *on_kerb_side = *on_far_side = false;
    for (uint32_t i = first[0]; i < first[1]; i++) {
        const road *other = &baked->roads.items[arrives ? baked->arrivals[i] : bake->departures[i]];
        pose beside = lane_end_pose(bake, other, 0, arrives, NULL);
        double side = vector_cross(vector_add(end.direction, beside.direction),
                                   vector_subtract(beside.at, end.at));
        if (other != street && vector_dot(end.direction, beside.direction) > 0)
            *(side * baked->kerb_side > 0 ? on_kerb_side : on_far_side) = true;
    }
}

/* Lines the narrower road up with the lanes of the wider one that it faces. */
static int find_shift(const approach *entry)
{
    const roads *baked = entry->bake->baked;
    int spare = lanes_of(entry, entry->through) - entry->from->lane_count;
    if (spare == 0)
        return 0;
    const road *to = &baked->roads.items[entry->ways[entry->through].road];
    if (joint_of(entry) == WPT_JOINT_TAPER) {
        int shift =
            -entry->bake->runs.items[entry->from->run].lane_shifts[!entry->from->is_backward];
        return CLAMP(shift, MIN(spare, 0), MAX(spare, 0));
    }
    if (joint_of(entry) == WPT_JOINT_MERGE) {
        bool on_kerb_side;
        bool on_far_side;
        find_neighbours(entry->bake, spare > 0 ? entry->from : to, spare > 0, &on_kerb_side,
                        &on_far_side);
        if (on_kerb_side != on_far_side)
            return on_kerb_side ? spare : 0;
    }
    int best = 0;
    double least = INFINITY;
    for (int shift = MIN(spare, 0); shift <= MAX(spare, 0); shift++) {
        pose in = lane_end_pose(entry->bake, entry->from, MAX(-shift, 0), true, NULL);
        pose out = lane_end_pose(entry->bake, to, MAX(shift, 0), false, NULL);
        double aside = fabs(vector_cross(vector_unit(vector_add(in.direction, out.direction)),
                                         vector_subtract(out.at, in.at)));
        if (aside < least - 0.01) {
            least = aside;
            best = shift;
        }
    }
    return best;
}

/* 1 for a turn to the kerb side, -1 for one across, 0 for straight on. */
static int side_of(const approach *entry, int way)
{
    if (entry->through >= 0)
        return (way < entry->through) - (way > entry->through);
    return entry->ways[way].angle > 0 ? 1 : -1;
}

static uint32_t lanes_between(int first, int last)
{
    return last < 0 ? 0 : (2U << last) - (1U << first);
}

static uint32_t expected_lanes(const approach *entry, int way)
{
    int last = entry->from->lane_count - 1;
    int side = side_of(entry, way);
    if (entry->through < 0) {
        bool is_fork = side_of(entry, 0) != side_of(entry, entry->count - 1);
        if (!is_fork)
            return lanes_between(0, last);
        return side > 0 ? lanes_between(0, last / 2) : lanes_between((last + 1) / 2, last);
    }
    int first_through = MAX(-entry->shift, 0);
    int last_through = MIN(lanes_of(entry, entry->through) - 1 - entry->shift, last);
    if (side == 0)
        return lanes_between(first_through, last_through);
    return side > 0 ? lanes_between(0, MAX(first_through - 1, 0))
                    : lanes_between(MIN(last_through + 1, last), last);
}

/* The lanes that the designer has connected one lane to. */
static uint32_t connected_lanes(const approach *entry, int way, int lane)
{
    uint16_t lanes[WPT_MAX_LANES];
    connection_fit(entry->ways[way].connection->lanes, entry->from->lane_count,
                   lanes_of(entry, way), lanes);
    return lanes[lane];
}

static uint32_t serving_lanes(const approach *entry, int way)
{
    if (entry->from->lane_count == 1)
        return 1;
    uint32_t connected = 0;
    for (int lane = 0; entry->ways[way].connection && lane < entry->from->lane_count; lane++)
        connected |= (uint32_t)(connected_lanes(entry, way, lane) != 0) << lane;
    if (connected)
        return connected;

    int left = side_of(entry, way) * entry->bake->baked->kerb_side;
    unsigned arrow = left > 0 ? WPT_TURN_LEFT : left < 0 ? WPT_TURN_RIGHT : WPT_TURN_STRAIGHT;
    uint32_t expected = expected_lanes(entry, way);
    uint32_t lanes = 0;
    for (int lane = 0; lane < entry->from->lane_count; lane++) {
        unsigned marked = entry->link.turns[lane];
        if (marked ? marked & arrow : expected >> lane & 1)
            lanes |= 1U << lane;
    }
    return lanes ? lanes : expected;
}

/* The lanes of the next road that one lane leads to. */
static uint32_t target_lanes(const approach *entry, int way, int lane, uint32_t serving)
{
    if (entry->ways[way].connection && serving >> lane & 1)
        return connected_lanes(entry, way, lane);
    int last = lanes_of(entry, way) - 1;
    if (way != entry->through) {
        int nearest = side_of(entry, way) > 0 ? MIN(lane, last) : last;
        return serving >> lane & 1 ? lanes_between(0, last) : 1U << nearest;
    }
    int ahead = CLAMP(lane + entry->shift, 0, last);
    if (!(serving >> lane & 1) || (joint_of(entry) == WPT_JOINT_MERGE && entry->count == 1))
        return 1U << ahead;
    /* The outermost lanes that go through also feed any that begin beside them. */
    return lanes_between(serving & ((1U << lane) - 1) ? ahead : 0,
                         serving >> (lane + 1) ? ahead : last);
}

/* At a fork the main road goes through, even where it bends and the slip road does not. */
static bool goes_through_before(const approach *entry, int way, int other)
{
    if (joint_of(entry) == WPT_JOINT_MERGE && lanes_of(entry, way) != lanes_of(entry, other))
        return lanes_of(entry, way) > lanes_of(entry, other);
    return fabs(entry->ways[way].angle) < fabs(entry->ways[other].angle);
}

static bool has_choice_of_lanes(const roads *baked, const road *from, const way_on *ways,
                                size_t count)
{
    bool has_choice = from->lane_count > 1;
    for (size_t i = 0; i < count; i++)
        has_choice |= baked->roads.items[ways[i].road].lane_count > 1;
    return has_choice;
}

static bool add_only_turns(bake_context *bake, size_t count, movement *movements)
{
    for (size_t i = 0; i < count; i++) {
        movements[i].first_turn = (uint32_t)bake->turns.count;
        movements[i].turn_count = 1;
        if (!ARRAY_PUSH(bake->turns, (lane_turn){0}))
            return false;
    }
    return true;
}

bool assign_turn_lanes(bake_context *bake, const road *from, const way_on *ways, size_t count,
                       movement *movements)
{
    if (!has_choice_of_lanes(bake->baked, from, ways, count))
        return add_only_turns(bake, count, movements);
    approach entry = {bake, from, ways, (int)count, -1, 0, {0}};
    const link_graph *graph = bake->graph;
    const graph_link *last = &graph->links[from->last_link];
    if (from->lane_count > 1)
        wpt_network_get_link(bake->network, graph->points[last->from].id,
                             graph->points[last->to].id, &entry.link, sizeof entry.link);
    for (int i = 0; i < entry.count; i++)
        if ((count == 1 || fabs(ways[i].angle) < PI / 4) &&
            (entry.through < 0 || goes_through_before(&entry, i, entry.through)))
            entry.through = i;
    entry.shift = entry.through < 0 ? 0 : find_shift(&entry);
    uint32_t all = lanes_between(0, from->lane_count - 1);
    uint32_t stranded = all;
    for (int i = 0; i < entry.count; i++)
        stranded &= ~serving_lanes(&entry, i);
    bool joins_lanes = bake->joins_lanes && bake->joins_lanes[from - bake->baked->roads.items];
    bool is_short =
        joins_lanes ||
        bake->baked->paths.items[road_lane_path(bake->baked, from, 0)].length <
            to_fixed(ends_in_design(bake, from) ? DESIGNED_SORTING_DISTANCE : SORTING_DISTANCE);
    for (int i = 0; i < entry.count; i++) {
        uint32_t serving = serving_lanes(&entry, i);
        uint32_t lanes = is_short ? all : i == MAX(entry.through, 0) ? serving | stranded : serving;
        movements[i].first_turn = (uint32_t)bake->turns.count;
        for (int lane = 0; lane < from->lane_count; lane++) {
            uint32_t targets = lanes >> lane & 1 ? target_lanes(&entry, i, lane, serving) : 0;
            uint32_t usual = serving >> lane & 1 ? targets : 0;
            if (joins_lanes)
                targets |=
                    (targets << 1 | targets >> 1) & lanes_between(0, lanes_of(&entry, i) - 1);
            for (int to = 0; targets >> to; to++) {
                lane_turn turn = {(uint8_t)lane, (uint8_t)to, !(usual >> to & 1)};
                if (targets >> to & 1 && !ARRAY_PUSH(bake->turns, turn))
                    return false;
            }
        }
        movements[i].turn_count = (uint16_t)(bake->turns.count - movements[i].first_turn);
    }
    return true;
}
