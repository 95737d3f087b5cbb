/* Groups of waypoints. */
#include "model/scene.h"
#include "support/number.h"

/* Enough to keep a sum such as 0.1 + 0.2 from growing a tail of digits in the file. */
enum {
    MOVED_DECIMALS = 9
};

/* The last waypoint is nearly always among the newest, which spares a pass over the network. */
enum {
    NEWEST_IDS = 256
};

void wpt_group_defaults(wpt_group *group, size_t size)
{
    const layout *type = &record_layouts[WPT_SUBJECT_GROUP];
    layout_give(type, type->defaults, group, size);
}

size_t wpt_network_group_count(const wpt_network *network)
{
    return network->tables[WPT_SUBJECT_GROUP].rows.count;
}

int32_t wpt_network_group_id_at(const wpt_network *network, size_t index)
{
    return scene_id_at(network, WPT_SUBJECT_GROUP, index);
}

bool wpt_network_get_group(const wpt_network *network, int32_t id, wpt_group *group, size_t size)
{
    return scene_get(network, WPT_SUBJECT_GROUP, id, group, size);
}

wpt_status scene_resolve_group(const wpt_network *network, int32_t *group, wpt_error *error)
{
    if (*group == WPT_DEFAULT)
        *group = wpt_network_group_id_at(network, 0);
    if (!record_find(&network->tables[WPT_SUBJECT_GROUP], *group))
        return scene_fail_missing(WPT_SUBJECT_GROUP, *group, error);
    return WPT_OK;
}

wpt_status wpt_network_add_group(wpt_network *network, const wpt_group *group, int32_t *id,
                                 wpt_error *error)
{
    return scene_add(network, WPT_SUBJECT_GROUP, group, id, error);
}

wpt_status wpt_network_set_group(wpt_network *network, int32_t id, const wpt_group *group,
                                 wpt_error *error)
{
    return scene_set(network, WPT_SUBJECT_GROUP, id, group, error);
}

static double moved(double value, double from, double to)
{
    return from == to ? value : number_round(value + (to - from), MOVED_DECIMALS);
}

static wpt_status move_group(wpt_network *network, wpt_group group, wpt_point root,
                             wpt_error *error)
{
    wpt_point old = group.root;
    group.root = root;
    TRY(wpt_network_set_group(network, group.id, &group, error));
    for (size_t i = 0; i < network->nodes.count; i++) {
        node *waypoint = &network->nodes.items[i];
        if (waypoint->group != group.id)
            continue;
        wpt_point at = waypoint->position;
        const wpt_waypoint values = {.position = {moved(at.x, old.x, root.x),
                                                  moved(at.y, old.y, root.y),
                                                  moved(at.z, old.z, root.z)}};
        TRY(layout_check(&waypoint_layout, &values, WPT_FIELD_POSITION, error));
        if (!edit_touch(network, waypoint->id))
            return FAIL_MEMORY(error);
        waypoint->position = values.position;
    }
    return WPT_OK;
}

wpt_status wpt_network_move_group(wpt_network *network, int32_t id, wpt_point root,
                                  wpt_error *error)
{
    wpt_group group;
    if (!wpt_network_get_group(network, id, &group, sizeof group))
        return scene_fail_missing(WPT_SUBJECT_GROUP, id, error);
    if (group.root.x == root.x && group.root.y == root.y && group.root.z == root.z)
        return WPT_OK;
    TRY(edit_begin(network, N_("Move Group"), error));
    return edit_end(network, move_group(network, group, root, error));
}

static wpt_status dissolve_group(wpt_network *network, int32_t id, wpt_error *error)
{
    int32_t first = wpt_network_group_id_at(network, 0);
    int32_t heir = first == id ? wpt_network_group_id_at(network, 1) : first;
    if (heir == WPT_NO_ID)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("The only group cannot be removed"));
    for (size_t i = 0; i < network->nodes.count; i++) {
        node *waypoint = &network->nodes.items[i];
        if (waypoint->group != id)
            continue;
        if (!edit_touch(network, waypoint->id))
            return FAIL_MEMORY(error);
        waypoint->group = heir;
    }
    return scene_remove(network, WPT_SUBJECT_GROUP, id, error);
}

wpt_status wpt_network_remove_group(wpt_network *network, int32_t id, wpt_error *error)
{
    TRY(edit_begin(network, N_("Remove Group"), error));
    return edit_end(network, dissolve_group(network, id, error));
}

wpt_id wpt_network_last_in_group(const wpt_network *network, int32_t group)
{
    if (scene_resolve_group(network, &group, NULL) != WPT_OK)
        return WPT_NO_ID;
    for (int64_t id = network->next_id - 1; id >= 0 && id >= network->next_id - NEWEST_IDS; id--) {
        wpt_waypoint waypoint;
        if (wpt_network_get_waypoint(network, (wpt_id)id, &waypoint, sizeof waypoint) &&
            waypoint.group == group)
            return waypoint.id;
    }
    wpt_id last = WPT_NO_ID;
    for (size_t i = 0; i < network->nodes.count; i++)
        if (network->nodes.items[i].group == group && network->nodes.items[i].id > last)
            last = network->nodes.items[i].id;
    return last;
}
