/* A junction's signal plan as sets of turns: completing it, changing it and storing it. */
#include "junction/intersection.h"
#include "junction/signal-defaults.h"
#include "support/error.h"

#include <stdlib.h>
#include <waypoint/history.h>

#define PROTECTED_GREEN 10.0 /* seconds */

static uint64_t phase_bit(size_t phase)
{
    return UINT64_C(1) << phase;
}

static bool is_waiting(const wpt_turning *turn, size_t approach)
{
    return turn->approach == approach && !turn->is_banned && !turn->phases;
}

static bool lacks_green(const wpt_intersection *junction, size_t approach)
{
    for (size_t i = 0; i < junction->turn_count; i++)
        if (is_waiting(&junction->turns[i], approach))
            return true;
    return false;
}

static size_t find_facing(const wpt_intersection *junction, size_t approach)
{
    size_t facing = WPT_NO_INDEX;
    double best = FACING_COSINE;
    for (size_t i = approach + 1; i < junction->approach_count; i++) {
        double cosine = vector_dot(leg_direction(&junction->approaches[approach]),
                                   leg_direction(&junction->approaches[i]));
        if (cosine < best && lacks_green(junction, i)) {
            best = cosine;
            facing = i;
        }
    }
    return facing;
}

/* As in the simulation: turns without a green get one, shared with the approach that faces them. */
static void add_automatic_phases(wpt_intersection *junction, double green)
{
    for (size_t approach = 0; approach < junction->approach_count; approach++) {
        if (!lacks_green(junction, approach))
            continue;
        size_t facing = find_facing(junction, approach);
        wpt_intersection_insert_phase(junction, junction->phase_count, green);
        for (wpt_turning *turn = junction->turns; turn < junction->turns + junction->turn_count;
             turn++)
            if (is_waiting(turn, approach) || is_waiting(turn, facing))
                turn->phases = phase_bit(junction->phase_count - 1);
    }
}

static double or_usual(double seconds, double usual)
{
    return seconds == WPT_DEFAULT ? usual : seconds;
}

void read_plan(junction_reader *reader)
{
    const wpt_network *network = reader->layout->network;
    wpt_intersection *junction = &reader->made->view;
    wpt_id holder = junction->signal_ids[0];
    wpt_signal signal;
    wpt_phase phase;
    wpt_network_get_signal(network, holder, &signal, sizeof signal);
    junction->amber = or_usual(signal.amber, AMBER);
    junction->clearance = or_usual(signal.clearance, CLEARANCE);
    for (size_t i = 0; wpt_network_get_phase(network, holder, i, &phase, sizeof phase); i++) {
        junction->greens[junction->phase_count++] = phase.green;
        junction->pedestrian_phases |= phase.pedestrians ? phase_bit(i) : 0;
    }
    junction->own_phase_count = junction->phase_count;
    add_automatic_phases(
        junction,
        or_usual(signal.green, junction->approach_count > 4 ? MANY_PHASE_GREEN : TWO_PHASE_GREEN));
    if (reader->has_crossing && junction->own_phase_count == 0 &&
        wpt_intersection_insert_phase(junction, junction->phase_count, PEDESTRIAN_GREEN))
        junction->pedestrian_phases = phase_bit(junction->phase_count - 1);
}

static uint64_t with_gap(uint64_t phases, size_t index)
{
    uint64_t before = phase_bit(index) - 1;
    return (phases & before) | (phases & ~before) << 1;
}

static uint64_t without(uint64_t phases, size_t index)
{
    uint64_t before = phase_bit(index) - 1;
    return (phases & before) | (phases >> 1 & ~before);
}

bool wpt_intersection_insert_phase(wpt_intersection *junction, size_t index, double green)
{
    if (junction->phase_count >= WPT_MAX_PHASES || index > junction->phase_count)
        return false;
    array_open_gap(junction->greens, junction->phase_count++, index, sizeof(double));
    junction->greens[index] = green;
    junction->pedestrian_phases = with_gap(junction->pedestrian_phases, index);
    for (size_t i = 0; i < junction->turn_count; i++)
        junction->turns[i].phases = with_gap(junction->turns[i].phases, index);
    return true;
}

void wpt_intersection_remove_phase(wpt_intersection *junction, size_t index)
{
    if (index >= junction->phase_count)
        return;
    array_close_gap(junction->greens, junction->phase_count--, index, sizeof(double));
    junction->pedestrian_phases = without(junction->pedestrian_phases, index);
    for (size_t i = 0; i < junction->turn_count; i++)
        junction->turns[i].phases = without(junction->turns[i].phases, index);
}

static bool share_a_lane(const wpt_turning *a, const wpt_turning *b)
{
    for (int lane = 0; a->approach == b->approach && lane < WPT_MAX_LANES; lane++)
        if (a->lanes[lane] && b->lanes[lane])
            return true;
    return false;
}

/* Whether a phase is for turns like this one, and could take all that wait in its lanes. */
static bool can_join(const wpt_intersection *junction, const wpt_turning *turn, size_t phase)
{
    bool has_green = false;
    for (size_t i = 0; i < junction->turn_count; i++) {
        const wpt_turning *other = &junction->turns[i];
        bool is_green = other->phases >> phase & 1;
        has_green |= is_green;
        if (share_a_lane(turn, other)
                ? wpt_intersection_phase_clash(junction, i, phase) != WPT_CLASH_NONE
                : is_green && other->direction != turn->direction)
            return false;
    }
    return has_green && !(junction->pedestrian_phases >> phase & 1);
}

/* The first phase in which its approach has green. */
static size_t leading_phase(const wpt_intersection *junction, const wpt_turning *turn)
{
    for (size_t phase = 0; phase < junction->phase_count; phase++)
        for (size_t i = 0; i < junction->turn_count; i++)
            if (junction->turns[i].approach == turn->approach &&
                junction->turns[i].phases >> phase & 1)
                return phase;
    return junction->phase_count;
}

bool wpt_intersection_protect(wpt_intersection *junction, size_t turn)
{
    if (turn >= junction->turn_count || junction->turns[turn].is_banned)
        return false;
    const wpt_turning *chosen = &junction->turns[turn];
    size_t phase = 0;
    while (phase < junction->phase_count && !can_join(junction, chosen, phase))
        phase++;
    if (phase == junction->phase_count) {
        phase = leading_phase(junction, chosen);
        if (!wpt_intersection_insert_phase(junction, phase, PROTECTED_GREEN))
            return false;
    }
    /* At a red light of its own, it would hold up any who go another way from the same lane. */
    bool has_own_lanes = true;
    for (size_t i = 0; i < junction->turn_count; i++)
        has_own_lanes &= !share_a_lane(chosen, &junction->turns[i]) ||
                         junction->turns[i].direction == chosen->direction;
    for (size_t i = 0; i < junction->turn_count; i++) {
        if (!share_a_lane(chosen, &junction->turns[i]))
            continue;
        for (size_t other = 0; has_own_lanes && other < junction->phase_count; other++)
            if (wpt_intersection_phase_clash(junction, i, other) != WPT_CLASH_NONE)
                junction->turns[i].phases &= ~phase_bit(other);
        junction->turns[i].phases |= phase_bit(phase);
    }
    return true;
}

static bool is_all_green(const wpt_intersection *junction, size_t approach, size_t phase)
{
    for (size_t i = 0; i < junction->turn_count; i++) {
        const wpt_turning *turn = &junction->turns[i];
        if (turn->approach == approach && !turn->is_banned && !(turn->phases >> phase & 1))
            return false;
    }
    return true;
}

/* Where one waypoint is the whole junction, whole approaches are named, as any reader knows them.
 */
static wpt_phase describe_phase(const wpt_intersection *junction, size_t index, wpt_id *from,
                                wpt_movement *turns)
{
    wpt_phase phase = {sizeof phase, junction->greens[index], from, .turns = turns,
                       .pedestrians = junction->pedestrian_phases >> index & 1};
    bool is_simple = junction->waypoint_count == 1 &&
                     (junction->signal_count == 0 ||
                      (junction->signal_count == 1 && junction->signal_ids[0] == junction->id));
    for (size_t i = 0; i < junction->turn_count; i++) {
        const wpt_turning *turn = &junction->turns[i];
        if (turn->is_banned || !(turn->phases >> index & 1))
            continue;
        if (is_simple && is_all_green(junction, turn->approach, index))
            from[phase.from_count++] = turn->movement.from;
        else
            turns[phase.turn_count++] = turn->movement;
    }
    return phase;
}

static wpt_status store_phases(wpt_network *network, const wpt_intersection *junction,
                               wpt_id holder, wpt_error *error)
{
    size_t count = junction->phase_count, room = junction->turn_count;
    if (count > WPT_MAX_PHASES)
        return FAIL(error, WPT_ERROR_LIMIT, _("A signal has too many phases: the limit is %d"),
                    WPT_MAX_PHASES);
    wpt_phase phases[WPT_MAX_PHASES];
    wpt_id *from = malloc((count * room + 1) * sizeof *from);
    wpt_movement *turns = malloc((count * room + 1) * sizeof *turns);
    for (size_t i = 0; from && turns && i < count; i++)
        phases[i] = describe_phase(junction, i, from + i * room, turns + i * room);
    wpt_status status = from && turns ? wpt_network_set_phases(network, holder, phases, count,
                                                               sizeof *phases, error)
                                      : FAIL_MEMORY(error);
    free(from);
    free(turns);
    return status;
}

/* The plan is kept within the junction, though an import may have its signals on the approaches. */
static wpt_status store_plan(wpt_network *network, const wpt_intersection *junction,
                             wpt_error *error)
{
    wpt_id ruling = junction->signal_count > 0 ? junction->signal_ids[0] : WPT_NO_ID;
    wpt_id holder = junction_holds((const junction_copy *)junction, ruling) ? ruling : junction->id;
    wpt_signal signal;
    wpt_signal_defaults(&signal, sizeof signal);
    wpt_network_get_signal(network, ruling, &signal, sizeof signal);
    TRY(wpt_network_set_signal(network, holder, &signal, error));
    for (size_t i = 0; i < junction->signal_count; i++)
        if (junction->signal_ids[i] != holder &&
            wpt_network_phase_count(network, junction->signal_ids[i]) > 0)
            TRY(wpt_network_set_phases(network, junction->signal_ids[i], NULL, 0, sizeof(wpt_phase),
                                       error));
    return store_phases(network, junction, holder, error);
}

wpt_status wpt_network_set_plan(wpt_network *network, const wpt_intersection *junction,
                                wpt_error *error)
{
    TRY(wpt_network_begin(network, _("Change Signal"), error));
    return wpt_network_end(network, store_plan(network, junction, error));
}
