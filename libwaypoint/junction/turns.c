/* The ways through a junction: which exist, which lanes they use, and which of them meet. */
#include "geometry/plane.h"
#include "junction/connection.h"
#include "junction/intersection.h"
#include "junction/signal-defaults.h"
#include "layout/lane_use.h"
#include "layout/tapers.h"

#include <stdlib.h>
#include <string.h>

/* A turn as the search found it: it comes by `step`, and leaves by `out`. */
typedef struct found_turn {
    uint32_t step;
    const arm *out;
} found_turn;

static bool is_link(const arm *in, wpt_id from, wpt_id to)
{
    return in->to == from && in->vertex->id == to;
}

/* Whether it takes both links of a movement, which may date from when the junction was smaller. */
static bool passes(const junction_reader *reader, found_turn turn, wpt_movement movement)
{
    bool has_left = turn.out->vertex->id == movement.exit && turn.out->to == movement.to;
    for (uint32_t at = turn.step;; at = reader->steps.items[at].before) {
        const arm *in = reader->steps.items[at].in;
        if (has_left && is_link(in, movement.from, movement.entry))
            return true;
        has_left |= is_link(in, movement.exit, movement.to);
        if (at == 0)
            return false;
    }
}

static bool comes_by(const junction_reader *reader, found_turn turn, wpt_id from, wpt_id to)
{
    return is_link(reader->steps.items[0].in, from, to) ||
           (turn.step > 0 &&
            passes(reader, turn, (wpt_movement){from, to, turn.out->vertex->id, turn.out->to}));
}

static uint64_t own_phases(const junction_reader *reader, found_turn turn)
{
    const junction_copy *made = reader->made;
    wpt_id holder = made->signals.count > 0 ? made->signals.items[0] : WPT_NO_ID;
    uint64_t phases = 0;
    wpt_phase phase;
    for (size_t i = 0;
         wpt_network_get_phase(reader->layout->network, holder, i, &phase, sizeof phase); i++) {
        for (size_t k = 0; k < phase.from_count; k++)
            phases |= (uint64_t)comes_by(reader, turn, phase.from[k], holder) << i;
        for (size_t k = 0; k < phase.turn_count; k++)
            phases |= (uint64_t)passes(reader, turn, phase.turns[k]) << i;
    }
    return phases;
}

static const wpt_connection *find_connection(const junction_reader *reader, found_turn turn)
{
    const wpt_connection *found = NULL, *connections;
    for (uint32_t at = turn.step;; at = reader->steps.items[at].before) {
        wpt_id id = reader->steps.items[at].in->vertex->id;
        for (size_t i = wpt_network_connections(reader->layout->network, id, &connections);
             i-- > 0;)
            found = passes(reader, turn, connections[i].movement) ? &connections[i] : found;
        if (at == 0)
            return found;
    }
}

static uint16_t lanes_between(int first, int last)
{
    return (uint16_t)((2U << last) - (1U << first));
}

/* The lanes that are marked or expected for a direction, or else the nearest to it. */
static unsigned serving_lanes(wpt_layout *layout, arm *in, wpt_turn direction)
{
    uint8_t uses[WPT_MAX_LANES];
    int last = in->section.lanes[INBOUND] - 1;
    unsigned lanes = 0;
    arm_usual_turns(layout, in, uses);
    for (int lane = 0; lane <= last; lane++)
        lanes |= (unsigned)(!uses[lane] || uses[lane] & direction) << lane;
    if (lanes || direction == WPT_TURN_STRAIGHT)
        return lanes ? lanes : lanes_between(0, last);
    return direction == near_side_turn(layout) ? 1 : 1U << last;
}

/* As in the simulation: a turn may end in any lane, and lanes that go through keep their line. */
static void expect_lanes(wpt_layout *layout, arm *in, const arm *out, wpt_turning *turn)
{
    unsigned serving = serving_lanes(layout, in, turn->direction);
    int last = out->section.lanes[OUTBOUND] - 1;
    for (int lane = 0; serving >> lane; lane++) {
        int ahead = CLAMP(lane - lane_shift(in, out), 0, last);
        bool is_through = turn->direction == WPT_TURN_STRAIGHT;
        if (serving >> lane & 1)
            turn->lanes[lane] =
                lanes_between(is_through && serving & ((1U << lane) - 1) ? ahead : 0,
                              is_through && serving >> (lane + 1) ? ahead : last);
    }
}

static uint32_t exit_index(const junction_copy *made, const arm *out)
{
    uint32_t index = 0;
    while (made->exits.items[index].from != out->vertex->id ||
           made->exits.items[index].to != out->to)
        index++;
    return index;
}

/* Above 0 towards the kerb. Turning back is a turn across the road. */
static double turn_angle(const junction_reader *reader, const wpt_turning *turn)
{
    double angle = vector_turn(leg_direction(&reader->made->approaches.items[turn->approach]),
                               leg_direction(&reader->made->exits.items[turn->exit])) *
                   reader->layout->kerb_side;
    return angle > 0.9 * PI ? angle - 2 * PI : angle;
}

static bool add_turn(junction_reader *reader, uint32_t approach, found_turn found, bool is_banned)
{
    junction_copy *made = reader->made;
    arm *in = reader->steps.items[0].in;
    wpt_turning turn = {.movement = {in->to, in->vertex->id, found.out->vertex->id, found.out->to},
                        .approach = approach,
                        .exit = exit_index(made, found.out),
                        .direction = arms_turn(reader->layout, in, found.out),
                        .is_banned = is_banned};
    const wpt_connection *connection = is_banned ? NULL : find_connection(reader, found);
    if (connection) {
        turn.has_own_lanes = true;
        turn.is_banned = !connection_fit(connection->lanes, in->section.lanes[INBOUND],
                                         found.out->section.lanes[OUTBOUND], turn.lanes);
    } else if (!is_banned) {
        expect_lanes(reader->layout, in, found.out, &turn);
    }
    turn.phases = turn.is_banned ? 0 : own_phases(reader, found);
    size_t place = made->turns.count;
    for (size_t i = place; i-- > 0 && made->turns.items[i].approach == approach;) {
        if (made->turns.items[i].exit == turn.exit)
            return true;
        place = turn_angle(reader, &made->turns.items[i]) < turn_angle(reader, &turn) ? i : place;
    }
    return ARRAY_INSERT(made->turns, place, turn);
}

static bool add_step(junction_reader *reader, arm *in, uint32_t before)
{
    for (size_t i = 0; i < reader->steps.count; i++)
        if (reader->steps.items[i].in == in)
            return true;
    return ARRAY_PUSH(reader->steps, (junction_step){in, before});
}

/* Breadth first. A turn that is banned at the approach's own waypoint is listed, to be allowed. */
static bool search_from(junction_reader *reader, uint32_t approach)
{
    wpt_layout *layout = reader->layout;
    const wpt_leg *leg = &reader->made->approaches.items[approach];
    reader->steps.count = 0;
    bool has_memory = add_step(reader, layout_arm(layout, leg->to, leg->from), 0);
    for (uint32_t step = 0; has_memory && step < reader->steps.count; step++) {
        const arm *in = reader->steps.items[step].in;
        vertex *at = in->vertex;
        for (arm *out = at->arms; has_memory && out < at->arms + at->arm_count; out++) {
            bool is_open = arm_leads_to(layout, in, out);
            if (junction_holds(reader->made, out->to))
                has_memory = !is_open || add_step(reader, arm_twin(layout, out), step);
            else if (is_open || (step == 0 && out != in && arm_has(out, OUTBOUND)))
                has_memory = add_turn(reader, approach, (found_turn){step, out}, !is_open);
        }
    }
    return has_memory;
}

bool read_turns(junction_reader *reader)
{
    for (uint32_t i = 0; i < reader->made->approaches.count && !reader->layout->has_failed; i++)
        if (!search_from(reader, i))
            return false;
    return true;
}

static unsigned target_lanes(const wpt_turning *turn)
{
    unsigned lanes = 0;
    for (int lane = 0; lane < WPT_MAX_LANES; lane++)
        lanes |= turn->lanes[lane];
    return lanes;
}

/* The legs lie round the junction, so two turns cross where the straight lines between them do. */
static bool paths_meet(const wpt_intersection *junction, const wpt_turning *a, const wpt_turning *b)
{
    double along[2];
    if (a->exit == b->exit)
        return target_lanes(a) & target_lanes(b);
    return plane_intersect(
        junction->approaches[a->approach].middles[0], junction->exits[a->exit].middles[0],
        junction->approaches[b->approach].middles[0], junction->exits[b->exit].middles[0], along);
}

wpt_clash wpt_intersection_clash(const wpt_intersection *junction, size_t a, size_t b)
{
    if (a >= junction->turn_count || b >= junction->turn_count)
        return WPT_CLASH_NONE;
    const wpt_turning *first = &junction->turns[a], *second = &junction->turns[b];
    if (first->approach == second->approach || first->is_banned || second->is_banned ||
        !paths_meet(junction, first, second))
        return WPT_CLASH_NONE;
    return vector_dot(leg_direction(&junction->approaches[first->approach]),
                      leg_direction(&junction->approaches[second->approach])) < FACING_COSINE
               ? WPT_CLASH_ONCOMING
               : WPT_CLASH_CROSSING;
}

wpt_clash wpt_intersection_phase_clash(const wpt_intersection *junction, size_t turn, size_t phase)
{
    wpt_clash worst = WPT_CLASH_NONE;
    for (size_t i = 0; phase < WPT_MAX_PHASES && i < junction->turn_count; i++) {
        wpt_clash clash = junction->turns[i].phases >> phase & 1
                              ? wpt_intersection_clash(junction, turn, i)
                              : WPT_CLASH_NONE;
        worst = MAX(worst, clash);
    }
    return worst;
}
