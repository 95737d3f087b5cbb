/* Finding the ground's height, and the links that pass over others. */
#include "bridges.h"

#include "links.h"

/* Metres above the ground at which a ramp begins to need sides. */
static const double ELEVATED = 1;

struct Bridges {
    double ground;     /* or infinite, on hills */
    GHashTable *links; /* those that pass over another, from their lower id */
};

typedef struct {
    const wpt_network *network;
    double ground;
    wpt_point from, to;
    bool is_above;
} Search;

/* The height of more than half of the waypoints on land, by Boyer and Moore's majority vote. */
static double find_ground(const wpt_network *network)
{
    g_autoptr(GArray) heights = g_array_new(FALSE, FALSE, sizeof(double));
    double ground = 0;
    size_t lead = 0;
    wpt_waypoint waypoint;
    for (size_t i = 0; wpt_network_get_waypoint(network, wpt_network_id_at(network, i), &waypoint,
                                                sizeof waypoint);
         i++) {
        if (waypoint.kind == WPT_KIND_WATERWAY)
            continue;
        double height = wpt_network_to_metres(network, waypoint.position).z;
        g_array_append_val(heights, height);
        ground = lead == 0 ? height : ground;
        lead = height == ground ? lead + 1 : lead - 1;
    }
    size_t votes = 0;
    for (guint i = 0; i < heights->len; i++)
        votes += g_array_index(heights, double, i) == ground;
    return 2 * votes > heights->len ? ground : INFINITY;
}

static bool check_link_below(wpt_id from, wpt_id to, void *data)
{
    Search *search = data;
    wpt_point a = waypoint_metres(search->network, from);
    wpt_point b = waypoint_metres(search->network, to);
    double along[2];
    wpt_link below;
    if (!plane_intersect(search->from, search->to, a, b, along) ||
        !link_between(search->network, from, to, &below))
        return true;
    double height = point_between(search->from, search->to, along[0]).z;
    double clearance = height - point_between(a, b, along[1]).z;
    /* A street on the ground is no bridge for having a tunnel beneath it. */
    search->is_above =
        below.kind == WPT_KIND_WATERWAY
            ? clearance > SAME_LEVEL
            : clearance >= LEVEL_CLEARANCE && (isinf(search->ground) || height > search->ground);
    return !search->is_above;
}

Bridges *bridges_find(wpt_network *network)
{
    Bridges *bridges = g_new(Bridges, 1);
    *bridges = (Bridges){find_ground(network), link_set_new()};
    g_autoptr(GArray) links = links_list(network);
    for (guint i = 0; i < links->len; i++) {
        const wpt_link *link = &g_array_index(links, wpt_link, i);
        Search search = {network, bridges->ground, waypoint_metres(network, link->from),
                         waypoint_metres(network, link->to)};
        wpt_network_links_in(network,
                             box_between(wpt_network_position(network, link->from),
                                         wpt_network_position(network, link->to)),
                             check_link_below, &search);

        if (search.is_above)
            link_set_add(bridges->links, MIN(link->from, link->to), MAX(link->from, link->to));
    }
    return bridges;
}

void bridges_free(Bridges *bridges)
{
    g_hash_table_unref(bridges->links);
    g_free(bridges);
}

bool bridges_carry_link(const Bridges *bridges, wpt_id from, wpt_id to, double height)
{
    const wpt_link_ends key = {MIN(from, to), MAX(from, to)};
    return height > bridges->ground + ELEVATED || g_hash_table_contains(bridges->links, &key);
}

bool bridges_carry(const Bridges *bridges, const Patch *patch, double height)
{
    return bridges_carry_link(bridges, patch->from, patch->is_junction ? WPT_NO_ID : patch->to,
                              height);
}
