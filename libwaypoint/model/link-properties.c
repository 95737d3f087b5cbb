/* A game's own data on links. A link that has any also has an entry among the overrides. */
#include "model/store.h"

#include <string.h>

/* Where a link's key is or would go. */
static size_t property_place(const node_details *details, wpt_id to, const char *key)
{
    size_t low = 0, high = details->link_properties.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const link_property *item = &details->link_properties.items[middle];
        if (item->to != to ? item->to < to : !key || strcmp(item->value.key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const property *find_property(const node *waypoint, wpt_id to, const char *key)
{
    const node_details *details = node_read_details(waypoint);
    size_t at = property_place(details, to, key);
    if (at == details->link_properties.count)
        return NULL;
    const link_property *item = &details->link_properties.items[at];
    return item->to == to && strcmp(item->value.key, key) == 0 ? &item->value : NULL;
}

size_t node_link_properties(const node *waypoint, wpt_id to, size_t *first)
{
    const node_details *details = node_read_details(waypoint);
    *first = property_place(details, to, "");
    return property_place(details, to, NULL) - *first;
}

static void remove_at(node_details *details, size_t at)
{
    layout_release(details->link_properties.allocator, &property_layout,
                   &details->link_properties.items[at].value);
    ARRAY_REMOVE(details->link_properties, at);
}

static void forget_at(node_details *details, size_t at)
{
    const link_property *item = &details->link_properties.items[at];
    foreign_remove(&details->foreign, ELEMENT_LINK_PROPERTY,
                   foreign_link_property_key(item->to, item->value.key));
    remove_at(details, at);
}

bool node_set_link_property(node *waypoint, wpt_id to, property item)
{
    link_property added = {item, to};
    node_details *details = node_write_link(waypoint, to) ? waypoint->details : NULL;
    if (!details || !ARRAY_RESERVE(details->link_properties, details->link_properties.count + 1) ||
        !layout_own(node_allocator(waypoint), &property_layout, &added.value))
        return false;
    size_t at = property_place(details, to, added.value.key);
    if (find_property(waypoint, to, added.value.key))
        remove_at(details, at);
    return ARRAY_INSERT(details->link_properties, at, added);
}

bool node_copy_link_properties(node *waypoint, wpt_id to, const node *source, wpt_id like)
{
    /* The two may be one waypoint, whose list moves as it grows. */
    size_t first;
    for (size_t i = 0; i < node_link_properties(source, like, &first); i++) {
        property item = source->details->link_properties.items[first + i].value;
        if (!node_set_link_property(waypoint, to, item))
            return false;
        const foreign *unknown = foreign_find(&source->details->foreign, ELEMENT_LINK_PROPERTY,
                                              foreign_link_property_key(like, item.key));
        foreign copy = unknown ? *unknown : (foreign){0};
        copy.key = foreign_link_property_key(to, item.key);
        if (unknown && !foreign_put(&waypoint->details->foreign, &copy))
            return false;
    }
    return true;
}

void node_forget_link_properties(node *waypoint, wpt_id to)
{
    size_t first;
    for (size_t count = node_link_properties(waypoint, to, &first); count-- > 0;)
        forget_at(waypoint->details, first + count);
}

size_t wpt_network_link_property_count(const wpt_network *network, wpt_id from, wpt_id to)
{
    size_t first;
    return node_link_properties(store_find(network, from), to, &first);
}

const char *wpt_network_link_property_key(const wpt_network *network, wpt_id from, wpt_id to,
                                          size_t index)
{
    const node *start = store_find(network, from);
    size_t first;
    if (index >= node_link_properties(start, to, &first))
        return NULL;
    return start->details->link_properties.items[first + index].value.key;
}

const char *wpt_network_link_property(const wpt_network *network, wpt_id from, wpt_id to,
                                      const char *key)
{
    const property *item = key ? find_property(store_find(network, from), to, key) : NULL;
    return !item ? NULL : item->value ? item->value : "";
}

wpt_status wpt_network_set_link_property(wpt_network *network, wpt_id from, wpt_id to,
                                         const char *key, const char *value, wpt_error *error)
{
    if (!wpt_network_has_link(network, from, to))
        return store_fail_no_link(from, to, error);
    if (!key || !*key)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A property needs a key"));
    TRY(layout_check(&property_layout, &(property){key, value}, LAYOUT_ALL, error));
    const char *old = wpt_network_link_property(network, from, to, key);
    if (old && value ? strcmp(old, value) == 0 : old == value)
        return WPT_OK;
    if (!old && wpt_network_link_property_count(network, from, to) == WPT_MAX_PROPERTIES)
        return FAIL(error, WPT_ERROR_LIMIT, _("A link has too many properties: the limit is %d"),
                    WPT_MAX_PROPERTIES);
    TRY(edit_begin(network, N_("Change Property"), error));
    node *start = edit_touch(network, from);
    if (start && !value)
        forget_at(start->details, property_place(start->details, to, key));
    bool done = start && (!value || node_set_link_property(start, to, (property){key, value}));
    return edit_end_allocating(network, done, error);
}
