/* Obstacles. */
#include "model/scene.h"

void wpt_obstacle_defaults(wpt_obstacle *obstacle, size_t size)
{
    const layout *type = &record_layouts[WPT_SUBJECT_OBSTACLE];
    wpt_obstacle values = *(const wpt_obstacle *)type->defaults;
    values.radius = 1;
    layout_give(type, &values, obstacle, size);
}

size_t wpt_network_obstacle_count(const wpt_network *network)
{
    return network->tables[WPT_SUBJECT_OBSTACLE].rows.count;
}

int32_t wpt_network_obstacle_id_at(const wpt_network *network, size_t index)
{
    return scene_id_at(network, WPT_SUBJECT_OBSTACLE, index);
}

bool wpt_network_get_obstacle(const wpt_network *network, int32_t id, wpt_obstacle *obstacle,
                              size_t size)
{
    wpt_obstacle values;
    if (!scene_get(network, WPT_SUBJECT_OBSTACLE, id, &values, sizeof values))
        return false;
    if (values.height == WPT_DEFAULT)
        values.height = store_units(network, DEFAULT_OBSTACLE_HEIGHT);
    layout_give(&record_layouts[WPT_SUBJECT_OBSTACLE], &values, obstacle, size);
    return true;
}

wpt_status wpt_network_add_obstacle(wpt_network *network, const wpt_obstacle *obstacle, int32_t *id,
                                    wpt_error *error)
{
    return scene_add(network, WPT_SUBJECT_OBSTACLE, obstacle, id, error);
}

wpt_status wpt_network_set_obstacle(wpt_network *network, int32_t id, const wpt_obstacle *obstacle,
                                    wpt_error *error)
{
    return scene_set(network, WPT_SUBJECT_OBSTACLE, id, obstacle, error);
}

wpt_status wpt_network_remove_obstacle(wpt_network *network, int32_t id, wpt_error *error)
{
    return scene_remove(network, WPT_SUBJECT_OBSTACLE, id, error);
}
