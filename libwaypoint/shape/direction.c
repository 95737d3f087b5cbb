/* Which way links run: reversing them, and switching between one-way and two-way. */
#include "model/link.h"
#include "shape/toolkit.h"

typedef wpt_status (*link_edit)(wpt_network *network, wpt_link_ends ends, wpt_error *error);

typedef struct listed_link {
    wpt_id low, high;
    size_t place;
} listed_link;

static int compare_listed(const void *left, const void *right)
{
    const listed_link *a = left;
    const listed_link *b = right;
    if (a->low != b->low)
        return a->low < b->low ? -1 : 1;
    if (a->high != b->high)
        return a->high < b->high ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

/* A link that is listed again, either way round, is edited only as it was first listed. */
static wpt_status edit_each(wpt_network *network, const char *label, const wpt_link_ends *links,
                            size_t count, link_edit edit, wpt_error *error)
{
    TRY(wpt_network_begin(network, label, error));
    listed_link *listed = calloc(count + 1, sizeof *listed);
    if (!listed)
        return wpt_network_end(network, FAIL_MEMORY(error));
    for (size_t i = 0; i < count; i++)
        listed[i] = links[i].from < links[i].to ? (listed_link){links[i].from, links[i].to, i}
                                                : (listed_link){links[i].to, links[i].from, i};
    array_sort(listed, count, sizeof *listed, compare_listed);
    wpt_status status = WPT_OK;
    for (size_t i = 0; status == WPT_OK && i < count; i++)
        if (i == 0 || listed[i].low != listed[i - 1].low || listed[i].high != listed[i - 1].high)
            status = edit(network, links[listed[i].place], error);
    free(listed);
    return wpt_network_end(network, status);
}

/* Gives the opposite direction the overrides of `link`. Turn lanes suit only the end they were for.
 */
static wpt_status copy_to_reverse(wpt_network *network, const wpt_link *link, wpt_error *error)
{
    TRY(wpt_network_reset_link(network, link->to, link->from, WPT_LINK_ALL & ~LINK_SHARED_FIELDS,
                               error));
    wpt_link back = link_mirrored(link);
    return wpt_network_set_link(network, link->to, link->from, &back,
                                link->own & ~(uint32_t)WPT_LINK_TURNS, error);
}

static wpt_status make_two_way(wpt_network *network, wpt_link_ends ends, wpt_error *error)
{
    wpt_link link;
    TRY(need_either_link(network, ends.from, ends.to, &link, error));
    if (link.two_way)
        return WPT_OK;
    TRY(wpt_network_connect(network, link.to, link.from, false, error));
    const char *key;
    for (size_t i = 0; (key = wpt_network_link_property_key(network, link.from, link.to, i)); i++)
        TRY(wpt_network_set_link_property(
            network, link.to, link.from, key,
            wpt_network_link_property(network, link.from, link.to, key), error));
    return copy_to_reverse(network, &link, error);
}

static wpt_status make_one_way(wpt_network *network, wpt_link_ends ends, wpt_error *error)
{
    wpt_link link;
    if (!wpt_network_has_link(network, ends.from, ends.to))
        TRY(make_two_way(network, ends, error));
    TRY(need_either_link(network, ends.from, ends.to, &link, error));
    return link.two_way ? wpt_network_disconnect(network, ends.to, ends.from, false, error)
                        : WPT_OK;
}

static wpt_status reverse(wpt_network *network, wpt_link_ends ends, wpt_error *error)
{
    wpt_link link;
    wpt_link back;
    TRY(need_either_link(network, ends.from, ends.to, &link, error));
    if (!wpt_network_get_link(network, link.to, link.from, &back, sizeof back))
        return make_one_way(network, (wpt_link_ends){link.to, link.from}, error);
    TRY(copy_to_reverse(network, &link, error));
    return copy_to_reverse(network, &back, error);
}

wpt_status wpt_network_reverse_links(wpt_network *network, const wpt_link_ends *links, size_t count,
                                     wpt_error *error)
{
    return edit_each(network, _("Reverse Links"), links, count, reverse, error);
}

wpt_status wpt_network_set_two_way(wpt_network *network, const wpt_link_ends *links, size_t count,
                                   bool two_way, wpt_error *error)
{
    return edit_each(network, two_way ? _("Make Two-Way") : _("Make One-Way"), links, count,
                     two_way ? make_two_way : make_one_way, error);
}
