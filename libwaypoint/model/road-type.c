/* The list of road types, and the ones that come with the library. */
#include "model/scene.h"
#include "support/number.h"

#include <string.h>

#define TYPES WPT_SUBJECT_ROAD_TYPE

/* In metres. The names go into files as they are; an editor translates them to show them. */
/* clang-format off */
static const wpt_road_type presets[] = {
    /*                                  lanes  width median shoulder pavement speed  rank */
    {0, 0, N_("Alley"),                 1, 1,  2.5,  0,     0,       0,       5.56,  1},
    {0, 0, N_("Residential street"),    1, 1,  3,    0,     0,       2,       8.33,  1},
    {0, 0, N_("Street"),                1, 1,  3.5,  0,     0,       2.5,     13.9,  2},
    {0, 0, N_("One-way street"),        2, 0,  3.25, 0,     0,       2.5,     13.9,  2},
    {0, 0, N_("Main road"),             2, 2,  3.25, 0,     0,       3,       13.9,  3},
    {0, 0, N_("Avenue"),                2, 2,  3.5,  4,     0,       3,       16.67, 4},
    {0, 0, N_("Boulevard"),             3, 3,  3.5,  6,     0,       4,       16.67, 5},
    {0, 0, N_("Country road"),          1, 1,  3.5,  0,     0.75,    0,       22.22, 3},
    {0, 0, N_("Ramp"),                  1, 0,  4,    0,     1,       0,       16.67, 3},
    {0, 0, N_("Motorway, one way"),     3, 0,  3.75, 0,     2.5,     0,       33.33, 6},
    {0, 0, N_("Motorway"),              2, 2,  3.75, 4,     2.5,     0,       30.56, 6},
};
/* clang-format on */

bool wpt_road_type_preset(const wpt_network *network, size_t index, wpt_road_type *type,
                          size_t size)
{
    if (index >= COUNT_OF(presets))
        return false;
    wpt_road_type values = presets[index];
    double *lengths[] = {&values.lane_width, &values.median, &values.shoulder, &values.pavement,
                         &values.speed};
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
        *lengths[i] = store_units(network, *lengths[i]);
    layout_give(&record_layouts[TYPES], &values, type, size);
    return true;
}

double wpt_road_type_width(const wpt_road_type *type)
{
    double median = type->oncoming_lanes > 0 ? type->median : 0;
    return number_round(
        (type->lanes + type->oncoming_lanes) * type->lane_width + median + 2 * type->shoulder, 9);
}

size_t wpt_network_road_type_count(const wpt_network *network)
{
    return network->tables[TYPES].rows.count;
}

int32_t wpt_network_road_type_id_at(const wpt_network *network, size_t index)
{
    return scene_id_at(network, TYPES, index);
}

bool wpt_network_get_road_type(const wpt_network *network, int32_t id, wpt_road_type *type,
                               size_t size)
{
    return scene_get(network, TYPES, id, type, size);
}

int32_t wpt_network_find_road_type(const wpt_network *network, const char *name)
{
    const record_table *table = &network->tables[TYPES];
    for (size_t i = 0; name && i < table->rows.count; i++)
        if (strcmp(table->rows.items[i]->as.road_type.name, name) == 0)
            return table->rows.items[i]->id;
    return WPT_NO_ID;
}

wpt_status scene_take_road_type(const wpt_network *network, int32_t id, record_values *values,
                                const wpt_road_type *theirs, wpt_error *error)
{
    TRY(scene_take(network, TYPES, values, theirs, error));
    int32_t namesake = wpt_network_find_road_type(network, values->road_type.name);
    if (namesake != WPT_NO_ID && namesake != id)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("There is already a road type “%s”"),
                    values->road_type.name);
    return WPT_OK;
}

wpt_status wpt_network_add_road_type(wpt_network *network, const wpt_road_type *type, int32_t *id,
                                     wpt_error *error)
{
    record_values values;
    TRY(scene_take_road_type(network, WPT_NO_ID, &values, type, error));
    return scene_add(network, TYPES, type, id, error);
}
