/* Shares the lanes of an approach out among the ways on. */
#include "layout/lane_use.h"

#include "junction/connection.h"
#include "layout/clusters.h"
#include "layout/mates.h"
#include "layout/tapers.h"

#include <string.h>

wpt_turn arms_turn(const wpt_layout *layout, const arm *in, const arm *out)
{
    double cosine = arms_straightness(in, out);
    if (cosine > 0.707)
        return WPT_TURN_STRAIGHT;
    /* Turning back into the other half of a dual carriageway. */
    if (cosine <= -0.9 && in->vertex != out->vertex)
        return layout->kerb_side == LEFT ? WPT_TURN_RIGHT : WPT_TURN_LEFT;
    return vector_cross(out->direction, in->direction) > 0 ? WPT_TURN_LEFT : WPT_TURN_RIGHT;
}

/* The ways out of a junction, as one approach sees them. */
typedef struct exits {
    unsigned turns;     /* wpt_turn values */
    const arm *through; /* the straightest, or NULL */
} exits;

static exits find_exits(wpt_layout *layout, arm *approach)
{
    const cluster *group = vertex_cluster(layout, approach->vertex);
    exits found = {0, NULL};
    double straightest = 0.707;
    for (uint32_t i = 0; i < group->member_count; i++) {
        vertex *at = group->members[i];
        for (arm *out = at->arms; out < at->arms + at->arm_count; out++) {
            double cosine = -vector_dot(approach->direction, out->direction);
            if (!(at == approach->vertex ? arm_leads_to(layout, approach, out)
                                         : arm_has(out, OUTBOUND) && cosine > -0.9) ||
                arm_is_internal(layout, out))
                continue;
            if (cosine > straightest) {
                straightest = cosine;
                found.through = out;
            }
            found.turns |= arms_turn(layout, approach, out);
        }
    }
    return found;
}

static unsigned expected_turns(const wpt_layout *layout, const arm *approach, exits ways, int lane)
{
    unsigned near = near_side_turn(layout);
    unsigned far = (WPT_TURN_LEFT | WPT_TURN_RIGHT) & ~near;
    int last = approach->section.lanes[INBOUND] - 1;
    if (!ways.through)
        return ways.turns != (near | far)
                   ? ways.turns
                   : (lane <= last / 2 ? near : 0) | (lane >= (last + 1) / 2 ? far : 0);
    int shift = lane_shift(approach, ways.through);
    int first_through = MAX(shift, 0);
    int last_through = MIN(ways.through->section.lanes[OUTBOUND] - 1 + shift, last);
    unsigned turns = ways.turns & ((lane <= MAX(first_through - 1, 0) ? near : 0) |
                                   (lane >= MIN(last_through + 1, last) ? far : 0));
    return (lane >= first_through && lane <= last_through) || !turns ? turns | WPT_TURN_STRAIGHT
                                                                     : turns;
}

void arm_usual_turns(wpt_layout *layout, arm *approach, uint8_t turns[WPT_MAX_LANES])
{
    wpt_link link;
    memset(turns, 0, WPT_MAX_LANES);
    if (!wpt_network_get_link(layout->network, approach->to, approach->vertex->id, &link,
                              sizeof link))
        return;
    exits ways = find_exits(layout, approach);
    bool has_choice =
        link.lanes > 1 && (ways.turns & (ways.turns - 1)) && !arm_is_on_ring(layout, approach);
    for (int lane = 0; lane < link.lanes; lane++)
        turns[lane] = link.turns[lane] ? link.turns[lane]
                      : has_choice     ? (uint8_t)expected_turns(layout, approach, ways, lane)
                                       : 0;
}

void arm_lane_turns(wpt_layout *layout, arm *approach, uint8_t turns[WPT_MAX_LANES])
{
    arm_usual_turns(layout, approach, turns);
    int lane_count = approach->section.lanes[INBOUND];
    uint8_t connected[WPT_MAX_LANES] = {0};
    unsigned directions = 0;
    const wpt_connection *connections;
    size_t count = wpt_network_connections(layout->network, approach->vertex->id, &connections);
    for (size_t i = 0; lane_count > 1 && i < count; i++) {
        wpt_movement movement = connections[i].movement;
        const arm *out = layout_arm(layout, movement.exit, movement.to);
        uint16_t lanes[WPT_MAX_LANES];
        if (movement.from != approach->to || !out)
            continue;
        wpt_turn direction = arms_turn(layout, approach, out);
        /* Turning back has no arrow of its own, so it takes none away from a turn across. */
        directions |= arms_straightness(approach, out) > -0.9 ? direction : 0;
        connection_fit(connections[i].lanes, lane_count, WPT_MAX_LANES, lanes);
        for (int lane = 0; lane < lane_count; lane++)
            connected[lane] |= lanes[lane] ? direction : 0;
    }
    for (int lane = 0; lane < lane_count; lane++)
        turns[lane] = (uint8_t)((turns[lane] & ~directions) | connected[lane]);
}
