/*
 * The exports that a network remembers. Every network has record 0, which has no path until there
 * is a target; a record without a path is not one.
 */
#include "model/scene.h"

static bool is_target(const record *item)
{
    return item->as.export_settings.path && *item->as.export_settings.path;
}

static int32_t target_id(const wpt_network *network, size_t index)
{
    const record_table *table = &network->tables[WPT_SUBJECT_EXPORT];
    for (size_t i = 0; i < table->rows.count; i++)
        if (is_target(table->rows.items[i]) && index-- == 0)
            return table->rows.items[i]->id;
    return WPT_NO_ID;
}

static int32_t first_id(const wpt_network *network)
{
    int32_t id = target_id(network, 0);
    return id == WPT_NO_ID ? 0 : id;
}

static wpt_status fail_no_target(size_t index, wpt_error *error)
{
    return FAIL(error, WPT_ERROR_NOT_FOUND, _("There is no export target %lu"),
                (unsigned long)index);
}

void wpt_export_settings_defaults(wpt_export_settings *settings, size_t size)
{
    const layout *type = &record_layouts[WPT_SUBJECT_EXPORT];
    layout_give(type, type->defaults, settings, size);
}

void wpt_network_get_export(const wpt_network *network, wpt_export_settings *settings, size_t size)
{
    scene_get(network, WPT_SUBJECT_EXPORT, first_id(network), settings, size);
}

wpt_status wpt_network_set_export(wpt_network *network, const wpt_export_settings *settings,
                                  wpt_error *error)
{
    return scene_set(network, WPT_SUBJECT_EXPORT, first_id(network), settings, error);
}

size_t wpt_network_target_count(const wpt_network *network)
{
    const record_table *table = &network->tables[WPT_SUBJECT_EXPORT];
    size_t count = 0;
    for (size_t i = 0; i < table->rows.count; i++)
        count += is_target(table->rows.items[i]);
    return count;
}

bool wpt_network_get_target(const wpt_network *network, size_t index, wpt_export_settings *settings,
                            size_t size)
{
    return scene_get(network, WPT_SUBJECT_EXPORT, target_id(network, index), settings, size);
}

wpt_status wpt_network_set_target(wpt_network *network, size_t index,
                                  const wpt_export_settings *settings, wpt_error *error)
{
    size_t count = wpt_network_target_count(network);
    if (index > count)
        return fail_no_target(index, error);
    record_values values;
    TRY(scene_take(network, WPT_SUBJECT_EXPORT, &values, settings, error));
    if (!values.export_settings.path || !*values.export_settings.path)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("An export target needs a path"));
    if (count == 0)
        return scene_set(network, WPT_SUBJECT_EXPORT, 0, settings, error);
    if (index == count)
        return scene_add(network, WPT_SUBJECT_EXPORT, settings, NULL, error);
    return scene_set(network, WPT_SUBJECT_EXPORT, target_id(network, index), settings, error);
}

wpt_status wpt_network_remove_target(wpt_network *network, size_t index, wpt_error *error)
{
    int32_t id = target_id(network, index);
    if (id == WPT_NO_ID)
        return fail_no_target(index, error);
    const void *left = id == 0 ? record_layouts[WPT_SUBJECT_EXPORT].defaults : NULL;
    TRY(edit_begin(network, N_("Remove Export"), error));
    return edit_end_allocating(network,
                               edit_put_record(network, WPT_SUBJECT_EXPORT, id, left, NULL), error);
}
