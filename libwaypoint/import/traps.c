/*
 * A street whose way out lies beyond the edge of the map is a trap. Taking it away leaves the road
 * that led in as a one-way end, where wandering cars leave. A large trap stays for the user to see.
 */
#include "import/traps.h"

#include "shape/toolkit.h"

#include <string.h>

enum {
    LARGEST_TRAP_PERCENT = 5, /* of the waypoints */
    MOST_ROUNDS = 4,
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

static wpt_status remove_trap(wpt_network *network, const wpt_problem *trap, tally *counted,
                              wpt_error *error)
{
    wpt_link_ends *links;
    size_t count;
    TRY(wpt_network_find_links(network, trap->waypoints, trap->waypoint_count, &links, &count,
                               error));
    wpt_status status = WPT_OK;
    for (size_t i = 0; status == WPT_OK && i < count; i++)
        status = remove_road(network, links[i], counted, error);
    free(links);
    counted->counts[LEFT_TRAPS]++;
    return status;
}

static wpt_status remove_listed_traps(wpt_network *network, const wpt_problems *problems,
                                      tally *counted, wpt_error *error)
{
    size_t largest = wpt_network_waypoint_count(network) * LARGEST_TRAP_PERCENT / 100;
    wpt_problem problem;
    for (size_t i = 0; wpt_problems_get(problems, i, &problem, sizeof problem); i++)
        if (strcmp(problem.code, "trap") == 0 && problem.waypoint_count <= largest)
            TRY(remove_trap(network, &problem, counted, error));
    return WPT_OK;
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
    for (int round = 0; round < MOST_ROUNDS; round++) {
        size_t before = counted->counts[LEFT_TRAPS];
        wpt_problems *problems;
        TRY(wpt_network_check(network, &problems, error));
        wpt_status status = remove_listed_traps(network, problems, counted, error);
        wpt_problems_free(problems);
        TRY(status);
        if (counted->counts[LEFT_TRAPS] == before)
            break;
    }
    return remove_unlinked(network, error);
}
