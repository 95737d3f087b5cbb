/*
 * A street whose way out lies beyond the edge of the map is a trap. A small one is taken away,
 * which leaves the road that led in as a one-way end, where cars leave. A large one gets a way
 * back.
 */
#include "import/traps.h"

#include "check/problems.h"

enum {
    LARGEST_TRAP_PERCENT = 5, /* of the waypoints */
    LOWEST_FAST_RANK = 6,     /* nobody may drive back along a trunk road or a motorway's ramp */
    GENTLE_ROUNDS = 4,        /* after which no more streets are made two-way */
    MOST_ROUNDS = 64,
};

static wpt_status remove_road(wpt_network *network, wpt_link_ends ends, tally *counted,
                              wpt_error *error)
{
    wpt_link link;
    if (!get_either_link(network, ends.from, ends.to, &link) || link.kind != WPT_KIND_ROAD)
        return WPT_OK;
    counted->metres[WPT_KIND_ROAD] -=
        plane_distance(metres_of(network, ends.from), metres_of(network, ends.to));
    return wpt_network_disconnect(network, ends.from, ends.to, true, error);
}

static wpt_status remove_roads_among(wpt_network *network, const wpt_id *ids, size_t id_count,
                                     tally *counted, wpt_error *error)
{
    wpt_link_ends *links;
    size_t count;
    TRY(wpt_network_find_links(network, ids, id_count, &links, &count, error));
    wpt_status status = WPT_OK;
    for (size_t i = 0; status == WPT_OK && i < count; i++)
        status = remove_road(network, links[i], counted, error);
    free(links);
    return status;
}

static wpt_status lift_bans(wpt_network *network, const finding *trap, const wpt_id *ids,
                            size_t *lifted, wpt_error *error)
{
    const wpt_ban *bans;
    for (size_t i = 0; i < trap->id_count; i++)
        for (; wpt_network_bans(network, ids[i], &bans) > 0; ++*lifted)
            TRY(wpt_network_set_banned(network, bans->from, ids[i], bans->to, false, error));
    return WPT_OK;
}

static wpt_status mend_trap(wpt_network *network, const wpt_problems *problems, size_t index,
                            bool is_gentle, tally *counted, wpt_error *error)
{
    const finding *trap = &problems->findings.items[index];
    const wpt_id *ids = problems->ids.items + trap->first_id;
    wpt_link entry;
    if (!get_either_link(network, trap->ends[0], trap->ends[1], &entry))
        return WPT_OK; /* it went with another */
    bool is_small =
        trap->id_count * 100 <= wpt_network_waypoint_count(network) * LARGEST_TRAP_PERCENT;
    if (trap->fix == FIX_LIFT_BANS || entry.kind != WPT_KIND_ROAD ||
        (is_gentle && !is_small && trap->fix != FIX_NONE && entry.rank < LOWEST_FAST_RANK)) {
        counted->counts[CHANGED_TRAPS]++;
        return trap->fix == FIX_NONE ? WPT_OK : wpt_problems_fix(problems, index, network, error);
    }
    size_t lifted = 0;
    if (trap->fix == FIX_NONE)
        TRY(lift_bans(network, trap, ids, &lifted, error));
    counted->counts[lifted ? CHANGED_TRAPS : LEFT_TRAPS]++;
    if (lifted)
        return WPT_OK;
    return is_small ? remove_roads_among(network, ids, trap->id_count, counted, error)
                    : remove_road(network, (wpt_link_ends){entry.from, entry.to}, counted, error);
}

static wpt_status remove_unlinked(wpt_network *network, wpt_error *error)
{
    for (size_t i = wpt_network_waypoint_count(network); i-- > 0;) {
        wpt_id id = wpt_network_id_at(network, i);
        if (!wpt_network_neighbours(network, id, NULL) && !wpt_network_incoming(network, id, NULL))
            TRY(wpt_network_delete_waypoint(network, id, error));
    }
    return WPT_OK;
}

wpt_status remove_traps(wpt_network *network, tally *counted, wpt_error *error)
{
    bool has_traps = true;
    for (int round = 0; has_traps && round < MOST_ROUNDS; round++) {
        wpt_problems *problems;
        TRY(wpt_network_check(network, &problems, error));
        wpt_status status = WPT_OK;
        has_traps = problems->error_count > 0;
        for (size_t i = 0; status == WPT_OK && i < problems->error_count; i++)
            if (problems->findings.items[i].code == PROBLEM_TRAP)
                status = mend_trap(network, problems, i, round < GENTLE_ROUNDS, counted, error);
        wpt_problems_free(problems);
        TRY(status);
    }
    if (counted->counts[CHANGED_TRAPS] > 0) /* a street that was one-way has a lane more */
        TRY(wpt_network_fix_all(network, problem_code_name(PROBLEM_NARROW), NULL, error));
    return remove_unlinked(network, error);
}
