/* Finds a waypoint's own path where the file does not record it. */
#include "model/store.h"

#include <math.h>

/*
 * How little a neighbour belongs to this waypoint's path: 0 if nothing speaks against it, 1 if it
 * is on a path of its own or of another kind, 2 if it is joined by a branch.
 */
static int strangeness(const wpt_network *network, const node *waypoint, wpt_id id, bool forwards)
{
    const node *other = store_find(network, id);
    const wpt_link *link =
        forwards ? node_read_link(waypoint, id) : node_read_link(other, waypoint->id);
    if (link && link->branch)
        return 2;
    return (forwards ? other->previous : other->next) != WPT_NO_ID || other->kind != waypoint->kind;
}

static size_t degree(const node *waypoint)
{
    size_t count = waypoint->out.count;
    for (size_t i = 0; i < waypoint->in.count; i++)
        count += !id_list_has(&waypoint->out, id_list_items(&waypoint->in)[i]);
    return count;
}

/* A path starts at the branch that leads to it, and takes in strangers only if it has no choice. */
static bool may_take(const node *waypoint, int strange, bool forwards)
{
    return strange == 0 || (strange == 1 ? degree(waypoint) <= 2 : !forwards);
}

/* The cosine of the bend at `at`: 1 for straight on. */
static double straightness(wpt_point from, wpt_point at, wpt_point to)
{
    double ax = at.x - from.x, ay = at.y - from.y, bx = to.x - at.x, by = to.y - at.y;
    double lengths = sqrt((ax * ax + ay * ay) * (bx * bx + by * by));
    return lengths > 0 ? (ax * bx + ay * by) / lengths : 0;
}

typedef struct choice {
    wpt_id id;
    double cost;
} choice;

/* A missing side costs more than any bend, and a stranger more than any bend but less than that. */
enum {
    STRANGER_COST = 3,
    MISSING_COST = 8
};

/* The recorded step alone, or else every way that the path may go, and none. */
static size_t list_choices(const wpt_network *network, const node *waypoint, bool forwards,
                           choice choices[WPT_MAX_NEIGHBOURS + 1])
{
    wpt_id recorded = forwards ? waypoint->next : waypoint->previous;
    const id_list *others = forwards ? &waypoint->out : &waypoint->in;
    size_t count = 0;
    choices[count++] = (choice){recorded, recorded == WPT_NO_ID ? MISSING_COST : 0};
    for (size_t i = 0; recorded == WPT_NO_ID && i < others->count; i++) {
        wpt_id id = id_list_items(others)[i];
        int strange = strangeness(network, waypoint, id, forwards);
        if (may_take(waypoint, strange, forwards))
            choices[count++] = (choice){id, strange * STRANGER_COST};
    }
    return count;
}

/* Where nothing else tells, a path runs from lower ids to higher ones, as it was drawn. */
static double pair_cost(const wpt_network *network, const node *waypoint, choice before,
                        choice after)
{
    const double against_ids = 1e-6;
    double cost = before.cost + after.cost;
    wpt_id first = before.id == WPT_NO_ID ? waypoint->id : before.id;
    wpt_id last = after.id == WPT_NO_ID ? waypoint->id : after.id;
    if (before.id != WPT_NO_ID && after.id != WPT_NO_ID)
        cost -= straightness(wpt_network_position(network, before.id), waypoint->position,
                             wpt_network_position(network, after.id));
    return first > last ? cost + against_ids : cost;
}

static void find_path(const wpt_network *network, const node *waypoint, wpt_id ends[2])
{
    choice before[WPT_MAX_NEIGHBOURS + 1], after[WPT_MAX_NEIGHBOURS + 1];
    size_t before_count = list_choices(network, waypoint, false, before);
    size_t after_count = list_choices(network, waypoint, true, after);
    double lowest = INFINITY;
    for (size_t i = 0; i < before_count; i++)
        for (size_t k = 0; k < after_count; k++) {
            double cost = pair_cost(network, waypoint, before[i], after[k]);
            if (cost < lowest && (before[i].id != after[k].id || before[i].id == WPT_NO_ID)) {
                lowest = cost;
                ends[0] = before[i].id;
                ends[1] = after[k].id;
            }
        }
}

void wpt_network_own_path(const wpt_network *network, wpt_id id, wpt_id *previous, wpt_id *next)
{
    const node *waypoint = store_find(network, id);
    wpt_id ends[2] = {WPT_NO_ID, WPT_NO_ID};
    if (waypoint)
        find_path(network, waypoint, ends);
    if (previous)
        *previous = ends[0];
    if (next)
        *next = ends[1];
}
