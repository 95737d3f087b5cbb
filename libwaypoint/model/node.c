/* Making, copying and freeing a stored waypoint, and its plain values. */
#include "model/node.h"

#include "support/text.h"

#include <string.h>

static const node_details no_details = {
    .branch_ratio = WPT_DEFAULT,
    .stop_wait = DEFAULT_STOP_WAIT,
    .building_wait = DEFAULT_BUILDING_WAIT,
    .signal = {sizeof(wpt_signal), WPT_DEFAULT, WPT_DEFAULT, WPT_DEFAULT, WPT_DEFAULT},
    .paving = {.road = WPT_NO_ID},
};

void node_init(node *waypoint, wpt_id id, const wpt_allocator *allocator)
{
    *waypoint = (node){.id = id,
                       .rank = 1,
                       .width = WPT_DEFAULT,
                       .speed = WPT_DEFAULT,
                       .next = WPT_NO_ID,
                       .previous = WPT_NO_ID,
                       .out.allocator = allocator,
                       .in.allocator = allocator};
}

const node_details *node_read_details(const node *waypoint)
{
    return waypoint && waypoint->details ? waypoint->details : &no_details;
}

node_details *node_write_details(node *waypoint)
{
    if (waypoint->details)
        return waypoint->details;
    const wpt_allocator *allocator = node_allocator(waypoint);
    node_details *details = memory_copy(allocator, &no_details, 1, sizeof no_details);
    if (!details)
        return NULL;
    details->missing.allocator = allocator;
    details->stop_from.allocator = allocator;
    details->links.allocator = allocator;
    details->bans.allocator = allocator;
    details->phases.allocator = allocator;
    details->properties.allocator = allocator;
    details->link_properties.allocator = allocator;
    details->give_way.allocator = allocator;
    details->connections.allocator = allocator;
    details->rule_holders.allocator = allocator;
    details->sides.allocator = allocator;
    details->recipes.allocator = allocator;
    details->foreign.allocator = allocator;
    return waypoint->details = details;
}

static bool copy_lists(node *copy, const node_details *source)
{
    node_details *details = copy->details;
    if (!ARRAY_RESERVE(details->links, source->links.count) ||
        !ARRAY_RESERVE(details->bans, source->bans.count))
        return false;
    for (size_t i = 0; i < source->links.count; i++)
        details->links.items[details->links.count++] = source->links.items[i];
    for (size_t i = 0; i < source->bans.count; i++)
        details->bans.items[details->bans.count++] = source->bans.items[i];
    for (size_t i = 0; i < source->phases.count; i++)
        if (!node_add_phase(copy, &source->phases.items[i]))
            return false;
    for (size_t i = 0; i < source->properties.count; i++)
        if (!node_set_property(copy, source->properties.items[i].key,
                               source->properties.items[i].value))
            return false;
    for (size_t i = 0; i < source->link_properties.count; i++)
        if (!node_set_link_property(copy, source->link_properties.items[i].to,
                                    source->link_properties.items[i].value))
            return false;
    for (size_t i = 0; i < source->connections.count; i++)
        if (!ARRAY_PUSH(details->connections, source->connections.items[i]))
            return false;
    return id_list_copy(&details->missing, &source->missing) &&
           id_list_copy(&details->give_way, &source->give_way) &&
           id_list_copy(&details->rule_holders, &source->rule_holders) &&
           id_list_copy(&details->stop_from, &source->stop_from) &&
           id_list_copy(&details->sides, &source->sides) &&
           id_list_copy(&details->recipes, &source->recipes) &&
           foreign_copy(&details->foreign, &source->foreign);
}

static bool copy_details(node *copy, const node_details *source)
{
    node_details *details = node_write_details(copy);
    if (!details)
        return false;
    details->branch_ratio = source->branch_ratio;
    details->stop_wait = source->stop_wait;
    details->building_wait = source->building_wait;
    details->signal = source->signal;
    details->paving = source->paving;
    details->name = source->name ? text_copy(source->name) : NULL;
    details->stop_types = source->stop_types;
    details->stop_place = source->stop_place;
    details->stop_order = source->stop_order ? text_copy(source->stop_order) : NULL;
    return (details->name || !source->name) && (details->stop_order || !source->stop_order) &&
           copy_lists(copy, source);
}

bool node_copy(node *copy, const node *waypoint)
{
    *copy = *waypoint;
    copy->in = (id_list){0};
    copy->details = NULL;
    if (id_list_copy(&copy->out, &waypoint->out) && id_list_copy(&copy->in, &waypoint->in) &&
        (!waypoint->details || copy_details(copy, waypoint->details)))
        return true;
    node_free(copy);
    return false;
}

void node_free(node *waypoint)
{
    id_list_free(&waypoint->out);
    id_list_free(&waypoint->in);
    node_details *details = waypoint->details;
    if (!details)
        return;
    node_clear_phases(waypoint);
    for (size_t i = 0; i < details->properties.count; i++)
        layout_release(node_allocator(waypoint), &property_layout, &details->properties.items[i]);
    id_list_free(&details->missing);
    for (size_t i = 0; i < details->link_properties.count; i++)
        layout_release(node_allocator(waypoint), &property_layout,
                       &details->link_properties.items[i].value);
    id_list_free(&details->give_way);
    id_list_free(&details->rule_holders);
    memory_free(node_allocator(waypoint), details->stop_order);
    ARRAY_FREE(details->connections);
    ARRAY_FREE(details->link_properties);
    id_list_free(&details->stop_from);
    id_list_free(&details->sides);
    id_list_free(&details->recipes);
    foreign_free(&details->foreign);
    memory_free(node_allocator(waypoint), details->name);
    ARRAY_FREE(details->links);
    ARRAY_FREE(details->bans);
    ARRAY_FREE(details->phases);
    ARRAY_FREE(details->properties);
    memory_free(node_allocator(waypoint), details);
    waypoint->details = NULL;
}

void node_values(const node *waypoint, wpt_waypoint *values)
{
    const node_details *details = node_read_details(waypoint);
    *values = (wpt_waypoint){
        .size = sizeof(wpt_waypoint),
        .position = waypoint->position,
        .width = waypoint->width,
        .speed = waypoint->speed,
        .branch_ratio = details->branch_ratio,
        .stop_wait = details->stop_wait,
        .building_wait = details->building_wait,
        .name = details->name ? details->name : "",
        .kind = (wpt_kind)waypoint->kind,
        .rank = waypoint->rank,
        .group = waypoint->group,
        .has_stop = waypoint->has_stop,
        .has_building = waypoint->has_building,
        .has_signal = waypoint->has_signal,
        .id = waypoint->id,
        .next = waypoint->next,
        .previous = waypoint->previous,
    };
}

void node_forget_stop(node *waypoint)
{
    node_details *details = waypoint->details;
    waypoint->has_stop = false;
    details->stop_wait = no_details.stop_wait;
    details->stop_types = 0;
    details->stop_place = WPT_STOP_IN_LANE;
    memory_free(node_allocator(waypoint), details->stop_order);
    details->stop_order = NULL;
    id_list_free(&details->stop_from);
    foreign_remove(&details->foreign, ELEMENT_STOP, 0);
}

bool node_has_features(const node *waypoint)
{
    const node_details *details = node_read_details(waypoint);
    return waypoint->has_stop || waypoint->has_building || waypoint->has_signal || details->name ||
           details->branch_ratio != WPT_DEFAULT || details->missing.count > 0 ||
           details->bans.count > 0 || details->properties.count > 0 || details->foreign.count > 0 ||
           details->give_way.count > 0 || details->connections.count > 0;
}

/* What belongs to a stop, a building or a signal goes when that does. */
static void drop_unused_details(node *waypoint)
{
    node_details *details = waypoint->details;
    if (!waypoint->has_stop)
        node_forget_stop(waypoint);
    if (!waypoint->has_building) {
        details->building_wait = no_details.building_wait;
        foreign_remove(&details->foreign, ELEMENT_BUILDING, 0);
    }
    if (!waypoint->has_signal) {
        details->signal = no_details.signal;
        for (size_t i = 0; i < details->phases.count; i++)
            foreign_remove(&details->foreign, ELEMENT_PHASE, i);
        node_clear_phases(waypoint);
        foreign_remove(&details->foreign, ELEMENT_SIGNAL, 0);
    }
}

static bool assign_details(node *waypoint, const wpt_waypoint *values)
{
    bool named = values->name && *values->name;
    if (!waypoint->details && !named && values->branch_ratio == no_details.branch_ratio &&
        (!values->has_stop || values->stop_wait == no_details.stop_wait) &&
        (!values->has_building || values->building_wait == no_details.building_wait))
        return true;
    node_details *details = node_write_details(waypoint);
    char *name = details && named
                     ? text_copy_with(node_allocator(waypoint), values->name, strlen(values->name))
                     : NULL;
    if (!details || (named && !name))
        return false;
    memory_free(node_allocator(waypoint), details->name);
    details->name = name;
    details->branch_ratio = values->branch_ratio;
    details->stop_wait = values->stop_wait;
    details->building_wait = values->building_wait;
    drop_unused_details(waypoint);
    return true;
}

bool node_assign(node *waypoint, const wpt_waypoint *values)
{
    waypoint->position = values->position;
    waypoint->width = values->width;
    waypoint->speed = values->speed;
    waypoint->kind = (uint8_t)values->kind;
    waypoint->rank = values->rank;
    waypoint->group = values->group;
    waypoint->has_stop = values->has_stop;
    waypoint->has_building = values->has_building;
    waypoint->has_signal = values->has_signal;
    return assign_details(waypoint, values);
}

size_t node_property_place(const node *waypoint, const char *key, bool *found)
{
    const node_details *details = node_read_details(waypoint);
    size_t low = 0, high = details->properties.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(details->properties.items[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *found =
        low < details->properties.count && strcmp(details->properties.items[low].key, key) == 0;
    return low;
}

bool node_set_property(node *waypoint, const char *key, const char *value)
{
    bool found;
    size_t at = node_property_place(waypoint, key, &found);
    node_details *details = node_write_details(waypoint);
    property added = {key, value};
    if (!details || !ARRAY_RESERVE(details->properties, details->properties.count + 1) ||
        !layout_own(node_allocator(waypoint), &property_layout, &added))
        return false;
    if (found) {
        layout_release(node_allocator(waypoint), &property_layout, &details->properties.items[at]);
        ARRAY_REMOVE(details->properties, at);
    }
    return ARRAY_INSERT(details->properties, at, added);
}
