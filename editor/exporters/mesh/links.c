/* Reading the network's links without regard to their direction. */
#include "links.h"

wpt_point waypoint_metres(const wpt_network *network, wpt_id id)
{
    return wpt_network_to_metres(network, wpt_network_position(network, id));
}

bool link_between(const wpt_network *network, wpt_id a, wpt_id b, wpt_link *link)
{
    return wpt_network_get_link(network, a, b, link, sizeof *link) ||
           wpt_network_get_link(network, b, a, link, sizeof *link);
}

static bool is_of_kind(const wpt_network *network, wpt_id a, wpt_id b, Kinds kinds)
{
    wpt_link link;
    return link_between(network, MIN(a, b), MAX(a, b), &link) && (kinds >> link.kind & 1);
}

size_t links_adjacent(const wpt_network *network, wpt_id id, Kinds kinds, wpt_id ids[MOST_ADJACENT])
{
    size_t found = 0;
    const wpt_id *others;
    for (size_t i = 0, count = wpt_network_neighbours(network, id, &others); i < count; i++)
        if (is_of_kind(network, id, others[i], kinds))
            ids[found++] = others[i];
    for (size_t i = 0, count = wpt_network_incoming(network, id, &others); i < count; i++)
        if (!wpt_network_has_link(network, id, others[i]) &&
            is_of_kind(network, id, others[i], kinds))
            ids[found++] = others[i];
    return found;
}

GArray *links_list(const wpt_network *network)
{
    GArray *links = g_array_new(FALSE, FALSE, sizeof(wpt_link));
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        wpt_id from = wpt_network_id_at(network, i);
        const wpt_id *to;
        wpt_link link;
        for (size_t j = 0, count = wpt_network_neighbours(network, from, &to); j < count; j++)
            if (wpt_network_get_link(network, from, to[j], &link, sizeof link) &&
                (!link.two_way || from < to[j]))
                g_array_append_val(links, link);
    }
    return links;
}

static guint hash_ends(gconstpointer key)
{
    const wpt_link_ends *ends = key;
    return hash_numbers((double[]){ends->from, ends->to}, 2);
}

static gboolean ends_equal(gconstpointer left, gconstpointer right)
{
    const wpt_link_ends *a = left;
    const wpt_link_ends *b = right;
    return a->from == b->from && a->to == b->to;
}

GHashTable *link_set_new(void)
{
    return g_hash_table_new_full(hash_ends, ends_equal, g_free, NULL);
}

bool link_set_add(GHashTable *set, wpt_id from, wpt_id to)
{
    const wpt_link_ends ends = {from, to};
    return g_hash_table_add(set, g_memdup2(&ends, sizeof ends));
}
