/* Faults in what the designer has set at a junction: its phases and its lane connections. */
#include "check/survey.h"

static finding finding_at(const survey *map, problem_code code, wpt_id id)
{
    return (finding){.code = code, .position = wpt_network_position(map->network, id)};
}

/* Reports the first pair in the phase, since one wrong green tends to make many. */
static bool check_phase(survey *map, const wpt_intersection *junction, size_t phase)
{
    const wpt_turning *turns = junction->turns;
    for (size_t a = 0; a < junction->turn_count; a++) {
        for (size_t b = a + 1; turns[a].phases >> phase & 1 && b < junction->turn_count; b++) {
            if (!(turns[b].phases >> phase & 1) ||
                wpt_intersection_clash(junction, a, b) != WPT_CLASH_CROSSING)
                continue;
            const wpt_id ids[] = {junction->signal_ids[0], turns[a].movement.from,
                                  turns[b].movement.from};
            return problems_add(
                map->problems, finding_at(map, PROBLEM_CONFLICTING_GREENS, ids[0]), ids,
                COUNT_OF(ids),
                _("In phase %d of the signal at waypoint %d, the turn from %d to %d "
                  "has green together with the one from %d to %d, which it meets"),
                (int)phase + 1, ids[0], ids[1], turns[a].movement.to, ids[2], turns[b].movement.to);
        }
    }
    return true;
}

static bool check_plan(survey *map, const wpt_intersection *junction)
{
    uint64_t designed = 0;
    for (size_t phase = 0; phase < junction->own_phase_count; phase++) {
        designed |= UINT64_C(1) << phase;
        if (!check_phase(map, junction, phase))
            return false;
    }
    for (size_t i = 0; i < junction->turn_count; i++) {
        const wpt_turning *turn = &junction->turns[i];
        const wpt_id ids[] = {junction->signal_ids[0], turn->movement.from};
        if (!turn->is_banned && !(turn->phases & designed))
            return problems_add(
                map->problems, finding_at(map, PROBLEM_NO_GREEN, ids[0]), ids, COUNT_OF(ids),
                _("No phase of the signal at waypoint %d is for the turn from %d to "
                  "%d, so its cycle grows by one"),
                ids[0], ids[1], turn->movement.to);
    }
    return true;
}

static bool check_approach(survey *map, const wpt_intersection *junction, size_t index)
{
    const wpt_leg *leg = &junction->approaches[index];
    const wpt_id ids[] = {leg->to, leg->from};
    unsigned used = 0;
    bool is_designed = false;
    for (size_t i = 0; i < junction->turn_count; i++) {
        const wpt_turning *turn = &junction->turns[i];
        for (int lane = 0; turn->approach == index && lane < leg->lanes; lane++) {
            is_designed |= turn->has_own_lanes;
            used |= (unsigned)(turn->lanes[lane] != 0) << lane;
        }
    }
    int lane = 0;
    while (used >> lane & 1)
        lane++;
    if (!is_designed || lane == leg->lanes)
        return true;
    if (!used)
        return problems_add(
            map->problems, finding_at(map, PROBLEM_TRAP, leg->to), ids, COUNT_OF(ids),
            _("No lane from waypoint %d leads through the junction at %d"), leg->from, leg->to);
    return problems_add(map->problems, finding_at(map, PROBLEM_DEAD_LANE, leg->to), ids,
                        COUNT_OF(ids),
                        _("Lane %d from the kerb, from waypoint %d, leads nowhere at %d"), lane + 1,
                        leg->from, leg->to);
}

static bool check_junction(survey *map, wpt_id id, bool has_phases)
{
    wpt_intersection *junction;
    wpt_status status = wpt_network_get_intersection(map->network, id, &junction, NULL);
    if (status != WPT_OK)
        return status != WPT_ERROR_MEMORY;
    bool ok = !has_phases || junction->signal_count == 0 || junction->signal_ids[0] != id ||
              check_plan(map, junction);
    for (size_t i = 0; ok && i < junction->approach_count; i++)
        ok = junction->approaches[i].to != id || check_approach(map, junction, i);
    wpt_intersection_free(junction);
    return ok;
}

bool check_junctions(survey *map)
{
    for (size_t i = 0; i < map->nodes.count; i++) {
        wpt_id id = map->nodes.items[i].id;
        bool has_phases = wpt_network_phase_count(map->network, id) > 0;
        if ((has_phases || wpt_network_connections(map->network, id, NULL) > 0) &&
            !check_junction(map, id, has_phases))
            return false;
    }
    return true;
}
