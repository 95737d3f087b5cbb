/* Reading and changing waypoints and their properties. */
#include "model/recipe.h"
#include "model/scene.h"
#include "model/store.h"
#include "support/sized.h"

#include <stdlib.h>

void wpt_waypoint_defaults(wpt_waypoint *waypoint, size_t size)
{
    layout_give(&waypoint_layout, waypoint_layout.defaults, waypoint, size);
}

size_t wpt_network_waypoint_count(const wpt_network *network)
{
    return network->nodes.count;
}

wpt_id wpt_network_id_at(const wpt_network *network, size_t index)
{
    return index < network->nodes.count ? network->nodes.items[index].id : WPT_NO_ID;
}

size_t wpt_network_index_of(const wpt_network *network, wpt_id id)
{
    return store_index(network, id);
}

bool wpt_network_has_waypoint(const wpt_network *network, wpt_id id)
{
    return store_find(network, id) != NULL;
}

bool wpt_network_get_waypoint(const wpt_network *network, wpt_id id, wpt_waypoint *waypoint,
                              size_t size)
{
    const node *found = store_find(network, id);
    if (!found)
        return false;
    wpt_waypoint spare, *values = sized_place(waypoint, size, &spare, sizeof spare);
    node_values(found, values);
    values->own = (values->width != WPT_DEFAULT ? WPT_FIELD_WIDTH : 0) |
                  (values->speed != WPT_DEFAULT ? WPT_FIELD_SPEED : 0) |
                  (values->branch_ratio != WPT_DEFAULT ? WPT_FIELD_BRANCH_RATIO : 0);
    values->width = store_width(network, found);
    values->speed = store_speed(network, found);
    if (values->branch_ratio == WPT_DEFAULT)
        values->branch_ratio = DEFAULT_BRANCH_RATIO;
    sized_finish(waypoint, size, values, sizeof spare);
    return true;
}

wpt_point wpt_network_position(const wpt_network *network, wpt_id id)
{
    const node *found = store_find(network, id);
    return found ? found->position : (wpt_point){0};
}

wpt_id wpt_network_find_named(const wpt_network *network, const char *name)
{
    wpt_id lowest = WPT_NO_ID;
    for (size_t i = 0; name && i < network->nodes.count; i++) {
        const node *waypoint = &network->nodes.items[i];
        const char *own = node_read_details(waypoint)->name;
        if (own && strcmp(own, name) == 0 && (lowest == WPT_NO_ID || waypoint->id < lowest))
            lowest = waypoint->id;
    }
    return lowest;
}

/* Checks the caller's values in `fields`, and puts the first group in place of the default. */
static wpt_status take_values(const wpt_network *network, wpt_waypoint *values,
                              const wpt_waypoint *given, uint32_t fields, wpt_error *error)
{
    fields &= WPT_FIELD_ALL;
    TRY(layout_take(&waypoint_layout, values, given, error));
    TRY(layout_check(&waypoint_layout, values, fields, error));
    TRY(layout_check(&waypoint_values_layout, values, fields, error));
    if ((fields & WPT_FIELD_STOP) && values->has_stop)
        TRY(field_check_number(stop_layout.fields, values->stop_wait, error));
    if ((fields & WPT_FIELD_BUILDING) && values->has_building)
        TRY(field_check_number(building_layout.fields, values->building_wait, error));
    return fields & WPT_FIELD_GROUP ? scene_resolve_group(network, &values->group, error) : WPT_OK;
}

static wpt_status add(wpt_network *network, const wpt_waypoint *values, wpt_id *id,
                      wpt_error *error)
{
    node *added;
    TRY(edit_add_node(network, &added, error));
    if (!node_assign(added, values))
        return FAIL_MEMORY(error);
    if (id)
        *id = added->id;
    return WPT_OK;
}

wpt_status wpt_network_add_waypoint(wpt_network *network, const wpt_waypoint *waypoint, wpt_id *id,
                                    wpt_error *error)
{
    wpt_waypoint values;
    TRY(take_values(network, &values, waypoint, WPT_FIELD_ALL, error));
    TRY(edit_begin(network, N_("Add Waypoint"), error));
    return edit_end(network, add(network, &values, id, error));
}

static void overlay_layout(const layout *type, wpt_waypoint *values, const wpt_waypoint *given,
                           uint32_t fields)
{
    for (size_t i = 0; i < type->count; i++)
        if (type->fields[i].mask & fields & ~(uint32_t)WPT_FIELD_NAME)
            field_assign(&type->fields[i], values, given);
}

static void overlay(const wpt_network *network, wpt_waypoint *values, const wpt_waypoint *given,
                    uint32_t fields)
{
    if ((fields & WPT_FIELD_KIND) && given->kind != values->kind) {
        if (values->width == store_units(network, wpt_kind_default_width(values->kind)))
            values->width = WPT_DEFAULT;
        if (values->speed == store_units(network, wpt_kind_default_speed(values->kind)))
            values->speed = WPT_DEFAULT;
    }
    overlay_layout(&waypoint_layout, values, given, fields);
    overlay_layout(&waypoint_values_layout, values, given, fields);
    if (fields & WPT_FIELD_NAME)
        values->name = given->name;
    if (fields & WPT_FIELD_STOP) {
        values->has_stop = given->has_stop;
        values->stop_wait = given->has_stop ? given->stop_wait : DEFAULT_STOP_WAIT;
    }
    if (fields & WPT_FIELD_BUILDING) {
        values->has_building = given->has_building;
        values->building_wait = given->has_building ? given->building_wait : DEFAULT_BUILDING_WAIT;
    }
    if (fields & WPT_FIELD_SIGNAL)
        values->has_signal = given->has_signal;
}

static bool same_values(const wpt_waypoint *a, const wpt_waypoint *b)
{
    return layout_equal(&waypoint_layout, a, b) && layout_equal(&waypoint_values_layout, a, b) &&
           a->has_stop == b->has_stop && a->stop_wait == b->stop_wait &&
           a->has_building == b->has_building && a->building_wait == b->building_wait &&
           a->has_signal == b->has_signal;
}

wpt_status wpt_network_set_waypoint(wpt_network *network, wpt_id id, const wpt_waypoint *waypoint,
                                    uint32_t fields, wpt_error *error)
{
    node *found = store_find(network, id);
    if (!found)
        return store_fail_no_waypoint(id, error);
    wpt_waypoint given, old;
    node_values(found, &old);
    wpt_waypoint values = old;
    TRY(take_values(network, &given, waypoint, fields, error));
    overlay(network, &values, &given, fields);
    if (same_values(&values, &old))
        return WPT_OK;
    bool only_moves = !(fields & ~(uint32_t)WPT_FIELD_POSITION);
    TRY(edit_begin(network, only_moves ? N_("Move") : N_("Change Waypoint"), error));
    return edit_end_allocating(network, edit_touch(network, id) && node_assign(found, &values),
                               error);
}

wpt_status wpt_network_set_position(wpt_network *network, wpt_id id, wpt_point position,
                                    wpt_error *error)
{
    const wpt_waypoint values = {sizeof values, .position = position};
    return wpt_network_set_waypoint(network, id, &values, WPT_FIELD_POSITION, error);
}

static wpt_status move_one(wpt_network *network, wpt_id id, wpt_point to, wpt_error *error)
{
    node *found = store_find(network, id);
    if (!found)
        return store_fail_no_waypoint(id, error);
    TRY(layout_check(&waypoint_layout, &(wpt_waypoint){.position = to}, WPT_FIELD_POSITION, error));
    if (found->position.x == to.x && found->position.y == to.y && found->position.z == to.z)
        return WPT_OK;
    if (!edit_touch(network, id))
        return FAIL_MEMORY(error);
    found->position = to;
    return WPT_OK;
}

wpt_status wpt_network_set_positions(wpt_network *network, const wpt_id *ids,
                                     const wpt_point *positions, size_t count, wpt_error *error)
{
    TRY(edit_begin(network, N_("Move"), error));
    wpt_status status = WPT_OK;
    for (size_t i = 0; status == WPT_OK && i < count; i++)
        status = move_one(network, ids[i], positions[i], error);
    return edit_end(network, status);
}

static wpt_status unlink_and_drop(wpt_network *network, const node *waypoint, wpt_error *error)
{
    wpt_id id = waypoint->id;
    while (waypoint->out.count > 0)
        TRY(wpt_network_disconnect(network, id, id_list_items(&waypoint->out)[0], true, error));
    while (waypoint->in.count > 0)
        TRY(wpt_network_disconnect(network, id_list_items(&waypoint->in)[0], id, false, error));
    if (!scene_forget_waypoint(network, id) || !recipes_forget_waypoint(network, id) ||
        !edit_drop_node(network, id))
        return FAIL_MEMORY(error);
    return WPT_OK;
}

wpt_status wpt_network_delete_waypoint(wpt_network *network, wpt_id id, wpt_error *error)
{
    const node *found = store_find(network, id);
    if (!found)
        return store_fail_no_waypoint(id, error);
    TRY(edit_begin(network, N_("Delete"), error));
    return edit_end(network, unlink_and_drop(network, found, error));
}

size_t wpt_network_property_count(const wpt_network *network, wpt_id id)
{
    return node_read_details(store_find(network, id))->properties.count;
}

const char *wpt_network_property_key(const wpt_network *network, wpt_id id, size_t index)
{
    const node_details *details = node_read_details(store_find(network, id));
    return index < details->properties.count ? details->properties.items[index].key : NULL;
}

const char *wpt_network_property(const wpt_network *network, wpt_id id, const char *key)
{
    const node *waypoint = store_find(network, id);
    bool found = false;
    size_t at = key ? node_property_place(waypoint, key, &found) : 0;
    if (!found)
        return NULL;
    const char *value = node_read_details(waypoint)->properties.items[at].value;
    return value ? value : "";
}

static bool remove_property(node *waypoint, const char *key)
{
    bool found;
    size_t at = node_property_place(waypoint, key, &found);
    foreign_remove(&waypoint->details->foreign, ELEMENT_PROPERTY, foreign_text_key(key));
    layout_release(node_allocator(waypoint), &property_layout,
                   &waypoint->details->properties.items[at]);
    ARRAY_REMOVE(waypoint->details->properties, at);
    return found;
}

wpt_status wpt_network_set_property(wpt_network *network, wpt_id id, const char *key,
                                    const char *value, wpt_error *error)
{
    node *waypoint = store_find(network, id);
    if (!waypoint)
        return store_fail_no_waypoint(id, error);
    if (!key || !*key)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A property needs a key"));
    TRY(layout_check(&property_layout, &(property){key, value}, LAYOUT_ALL, error));
    const char *old = wpt_network_property(network, id, key);
    if (old && value ? strcmp(old, value) == 0 : old == value)
        return WPT_OK;
    if (!old && wpt_network_property_count(network, id) == WPT_MAX_PROPERTIES)
        return FAIL(error, WPT_ERROR_LIMIT,
                    _("Waypoint %d has too many properties: the limit is %d"), (int)id,
                    WPT_MAX_PROPERTIES);
    TRY(edit_begin(network, N_("Change Property"), error));
    bool done = edit_touch(network, id) &&
                (value ? node_set_property(waypoint, key, value) : remove_property(waypoint, key));
    return edit_end_allocating(network, done, error);
}
