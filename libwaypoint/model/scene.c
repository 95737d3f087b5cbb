/* The common work on records, and the records of which a network has just one. */
#include "model/scene.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *add, *change, *remove;
} labels[SUBJECT_COUNT] = {
    [WPT_SUBJECT_GROUP] = {N_("Add Group"), N_("Change Group"), N_("Remove Group")},
    [WPT_SUBJECT_OBSTACLE] = {N_("Add Obstacle"), N_("Change Obstacle"), N_("Remove Obstacle")},
    [WPT_SUBJECT_AGENT_TYPE] = {.add = N_("Add Agent Type")},
    [WPT_SUBJECT_ORDER] = {N_("Add Order"), N_("Change Order"), N_("Remove Order")},
    [WPT_SUBJECT_SETTINGS] = {.change = N_("Change Settings")},
    [WPT_SUBJECT_SCENE] = {.change = N_("Change Scene")},
    [WPT_SUBJECT_BACKDROP] = {.change = N_("Change Backdrop")},
    [WPT_SUBJECT_EXPORT] = {N_("Add Export"), N_("Change Export")},
    [WPT_SUBJECT_ROAD_TYPE] = {N_("Add Road Type"), N_("Change Road Type"), N_("Remove Road Type")},
};

wpt_status scene_fail_missing(wpt_subject subject, int32_t id, wpt_error *error)
{
    if (subject == WPT_SUBJECT_GROUP)
        return FAIL(error, WPT_ERROR_NOT_FOUND, _("There is no group %d"), (int)id);
    if (subject == WPT_SUBJECT_OBSTACLE)
        return FAIL(error, WPT_ERROR_NOT_FOUND, _("There is no obstacle %d"), (int)id);
    if (subject == WPT_SUBJECT_ORDER)
        return FAIL(error, WPT_ERROR_NOT_FOUND, _("There is no order %d"), (int)id);
    if (subject == WPT_SUBJECT_ROAD_TYPE)
        return FAIL(error, WPT_ERROR_NOT_FOUND, _("There is no road type %d"), (int)id);
    return FAIL(error, WPT_ERROR_NOT_FOUND, _("There is no agent type %d"), (int)id);
}

wpt_status scene_fail_too_many(wpt_subject subject, wpt_error *error)
{
    if (subject == WPT_SUBJECT_AGENT_TYPE)
        return FAIL(error, WPT_ERROR_LIMIT, _("There are too many agent types: the limit is %d"),
                    WPT_MAX_AGENT_TYPES);
    if (subject == WPT_SUBJECT_GROUP)
        return FAIL(error, WPT_ERROR_LIMIT, _("There are too many groups: the limit is %d"),
                    WPT_MAX_GROUPS);
    if (subject == WPT_SUBJECT_EXPORT)
        return FAIL(error, WPT_ERROR_LIMIT, _("There are too many exports: the limit is %d"),
                    WPT_MAX_TARGETS);
    if (subject == WPT_SUBJECT_ROAD_TYPE)
        return FAIL(error, WPT_ERROR_LIMIT, _("There are too many road types: the limit is %d"),
                    WPT_MAX_ROAD_TYPES);
    if (subject == WPT_SUBJECT_RECIPE)
        return FAIL(error, WPT_ERROR_LIMIT,
                    _("There are too many curves and roundabouts: the limit is %d"), WPT_MAX_ITEMS);
    return FAIL(error, WPT_ERROR_LIMIT,
                _("There are too many obstacles or orders: the limit is %d of each"),
                WPT_MAX_ITEMS);
}

bool scene_is_full(const wpt_network *network, wpt_subject subject)
{
    size_t most = subject == WPT_SUBJECT_AGENT_TYPE ? WPT_MAX_AGENT_TYPES
                  : subject == WPT_SUBJECT_GROUP    ? WPT_MAX_GROUPS
                                                    : WPT_MAX_ITEMS;
    if (subject == WPT_SUBJECT_EXPORT)
        most = WPT_MAX_TARGETS;
    if (subject == WPT_SUBJECT_ROAD_TYPE)
        most = WPT_MAX_ROAD_TYPES;
    return network->tables[subject].rows.count >= most;
}

bool scene_get(const wpt_network *network, wpt_subject subject, int32_t id, void *theirs,
               size_t size)
{
    const record *item = record_find(&network->tables[subject], id);
    if (item)
        layout_give(&record_layouts[subject], &item->as, theirs, size);
    return item != NULL;
}

int32_t scene_id_at(const wpt_network *network, wpt_subject subject, size_t index)
{
    const record_table *table = &network->tables[subject];
    return index < table->rows.count ? table->rows.items[index]->id : WPT_NO_ID;
}

static wpt_status check_order(const wpt_network *network, wpt_order *order, wpt_error *error)
{
    if (!order->agent_type || !*order->agent_type)
        order->agent_type = built_in_types[WPT_TYPE_CAR].name;
    if (wpt_network_find_agent_type(network, order->agent_type) == WPT_NO_INDEX)
        return FAIL(error, WPT_ERROR_NOT_FOUND, _("There is no agent type “%s”"),
                    order->agent_type);
    for (size_t i = 0; i < order->waypoint_count; i++)
        if (!store_find(network, order->waypoints[i]))
            return store_fail_no_waypoint(order->waypoints[i], error);
    return WPT_OK;
}

wpt_status scene_take(const wpt_network *network, wpt_subject subject, record_values *values,
                      const void *theirs, wpt_error *error)
{
    TRY(layout_take(&record_layouts[subject], values, theirs, error));
    if (subject == WPT_SUBJECT_GROUP)
        values->group.id = 0;
    if (subject == WPT_SUBJECT_ROAD_TYPE)
        values->road_type.id = 1;
    /* A reader that knows only the core takes whatever has a radius for a disc. */
    if (subject == WPT_SUBJECT_OBSTACLE && values->obstacle.point_count > 0)
        values->obstacle.radius = 0;
    TRY(record_check(subject, values, error));
    return subject == WPT_SUBJECT_ORDER ? check_order(network, &values->order, error) : WPT_OK;
}

/* A corner's z is not used, and must not reach the file. */
static bool put(wpt_network *network, wpt_subject subject, int32_t id, const record_values *values,
                const foreign_list *unknown)
{
    if (!edit_put_record(network, subject, id, values, unknown))
        return false;
    const record_values *stored = &record_find(&network->tables[subject], id)->as;
    for (size_t i = 0; subject == WPT_SUBJECT_OBSTACLE && i < stored->obstacle.point_count; i++)
        ((wpt_point *)stored->obstacle.points)[i].z = 0;
    return true;
}

wpt_status scene_add(wpt_network *network, wpt_subject subject, const void *theirs, int32_t *id,
                     wpt_error *error)
{
    record_values values;
    TRY(scene_take(network, subject, &values, theirs, error));
    const record_table *table = &network->tables[subject];
    bool by_index = subject == WPT_SUBJECT_AGENT_TYPE;
    int32_t fresh = by_index ? (int32_t)table->rows.count : table->next_id;
    if (scene_is_full(network, subject) || fresh > WPT_MAX_COORDINATE)
        return scene_fail_too_many(subject, error);
    TRY(edit_begin(network, labels[subject].add, error));
    TRY(edit_end_allocating(network, put(network, subject, fresh, &values, NULL), error));
    if (id)
        *id = fresh;
    return WPT_OK;
}

wpt_status scene_set(wpt_network *network, wpt_subject subject, int32_t id, const void *theirs,
                     wpt_error *error)
{
    const record *old = record_find(&network->tables[subject], id);
    if (!old)
        return scene_fail_missing(subject, id, error);
    record_values values;
    TRY(scene_take(network, subject, &values, theirs, error));
    if (subject == WPT_SUBJECT_GROUP)
        values.group.id = id;
    if (subject == WPT_SUBJECT_ROAD_TYPE)
        values.road_type.id = id;
    if (layout_equal(&record_layouts[subject], &values, &old->as))
        return WPT_OK;
    TRY(edit_begin(network, labels[subject].change, error));
    bool done = put(network, subject, id, &values, &old->foreign);
    return edit_end_allocating(network, done, error);
}

wpt_status scene_remove(wpt_network *network, wpt_subject subject, int32_t id, wpt_error *error)
{
    if (!record_find(&network->tables[subject], id))
        return scene_fail_missing(subject, id, error);
    TRY(edit_begin(network, labels[subject].remove, error));
    return edit_end_allocating(network, edit_put_record(network, subject, id, NULL, NULL), error);
}

void wpt_network_get_settings(const wpt_network *network, wpt_settings *settings, size_t size)
{
    scene_get(network, WPT_SUBJECT_SETTINGS, 0, settings, size);
}

wpt_status wpt_network_set_settings(wpt_network *network, const wpt_settings *settings,
                                    wpt_error *error)
{
    return scene_set(network, WPT_SUBJECT_SETTINGS, 0, settings, error);
}

void wpt_network_get_scene(const wpt_network *network, wpt_scene *scene, size_t size)
{
    scene_get(network, WPT_SUBJECT_SCENE, 0, scene, size);
}

wpt_status wpt_network_set_scene(wpt_network *network, const wpt_scene *scene, wpt_error *error)
{
    return scene_set(network, WPT_SUBJECT_SCENE, 0, scene, error);
}

void wpt_network_get_backdrop(const wpt_network *network, wpt_backdrop *backdrop, size_t size)
{
    scene_get(network, WPT_SUBJECT_BACKDROP, 0, backdrop, size);
}

wpt_status wpt_network_set_backdrop(wpt_network *network, const wpt_backdrop *backdrop,
                                    wpt_error *error)
{
    return scene_set(network, WPT_SUBJECT_BACKDROP, 0, backdrop, error);
}
