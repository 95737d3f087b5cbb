/* A network's life, and its units. */
#include "model/rect.h"
#include "model/store.h"
#include "spatial/index.h"

#include <stdlib.h>

static bool add_default_records(wpt_network *network)
{
    for (wpt_subject subject = WPT_SUBJECT_SETTINGS; subject <= WPT_SUBJECT_EXPORT; subject++)
        if (!record_store(&network->tables[subject], subject, 0, record_layouts[subject].defaults,
                          NULL))
            return false;
    for (int32_t i = 0; i < WPT_BUILT_IN_TYPES; i++)
        if (!record_store(&network->tables[WPT_SUBJECT_AGENT_TYPE], WPT_SUBJECT_AGENT_TYPE, i,
                          &built_in_types[i], NULL))
            return false;
    network->tables[WPT_SUBJECT_ROAD_TYPE].next_id = 1;
    wpt_group group;
    wpt_group_defaults(&group, sizeof group);
    group.name = FIRST_GROUP_NAME;
    return record_store(&network->tables[WPT_SUBJECT_GROUP], WPT_SUBJECT_GROUP, 0, &group, NULL);
}

/* Gives the caller a network if it is whole, and frees it if not. */
static wpt_status hand_over(wpt_network *made, bool whole, wpt_network **result, wpt_error *error)
{
    *result = whole ? made : NULL;
    if (whole)
        return WPT_OK;
    wpt_network_free(made);
    return FAIL_MEMORY(error);
}

wpt_status network_new_with(const wpt_allocator *allocator, wpt_network **network, wpt_error *error)
{
    wpt_network *made = memory_calloc(allocator, 1, sizeof *made);
    if (made) {
        made->next_id = 1;
        made->allocator = made->nodes.allocator = made->indices.allocator = allocator;
        made->promised_ids.allocator = made->notes.allocator = allocator;
        for (size_t i = 0; i < COUNT_OF(made->tables); i++)
            made->tables[i].rows.allocator = allocator;
    }
    return hand_over(made, made && add_default_records(made), network, error);
}

wpt_status wpt_network_new(wpt_network **network, wpt_error *error)
{
    return network_new_with(NULL, network, error);
}

const wpt_allocator *network_allocator(const wpt_network *network)
{
    return network->allocator;
}

static bool copy_contents(wpt_network *copy, const wpt_network *network)
{
    for (wpt_subject subject = WPT_SUBJECT_GROUP; subject < SUBJECT_COUNT; subject++)
        if (!store_copy_table(copy, network, subject))
            return false;
    for (size_t i = 0; i < network->promised_ids.count; i++)
        if (!ARRAY_PUSH(copy->promised_ids, network->promised_ids.items[i]))
            return false;
    if (!ARRAY_RESERVE(copy->nodes, network->nodes.count) ||
        !id_map_reserve(&copy->indices, network->nodes.count))
        return false;
    for (size_t i = 0; i < network->nodes.count; i++) {
        node waypoint;
        if (!node_copy(&waypoint, &network->nodes.items[i]))
            return false;
        store_attach(copy, &waypoint);
    }
    store_sort(copy);
    copy->next_id = network->next_id;
    copy->may_have_pavements = network->may_have_pavements;
    return true;
}

wpt_status wpt_network_copy(const wpt_network *network, wpt_network **copy, wpt_error *error)
{
    wpt_network *made = calloc(1, sizeof *made);
    return hand_over(made, made && copy_contents(made, network), copy, error);
}

void wpt_network_free(wpt_network *network)
{
    if (!network)
        return;
    spatial_drop(network);
    history_free(&network->history);
    for (size_t i = 0; i < network->nodes.count; i++)
        node_free(&network->nodes.items[i]);
    for (wpt_subject subject = WPT_SUBJECT_GROUP; subject < SUBJECT_COUNT; subject++) {
        record_table *table = &network->tables[subject];
        for (size_t i = 0; i < table->rows.count; i++)
            record_free(subject, table->rows.items[i]);
        ARRAY_FREE(table->rows);
    }
    for (size_t i = 0; i < network->notes.count; i++)
        memory_free(network->allocator, network->notes.items[i]);
    ARRAY_FREE(network->notes);
    ARRAY_FREE(network->nodes);
    memory_free(network->allocator, network->indices.slots);
    ARRAY_FREE(network->promised_ids);
    memory_free(network->allocator, network);
}

void wpt_free(void *memory)
{
    free(memory);
}

double wpt_network_scale(const wpt_network *network)
{
    return store_settings(network)->scale;
}

wpt_point wpt_network_to_metres(const wpt_network *network, wpt_point position)
{
    const wpt_settings *settings = store_settings(network);
    double scale = settings->scale, north = settings->y_down ? 0 - position.y : position.y;
    return (wpt_point){position.x * scale, north * scale, position.z * scale};
}

wpt_point wpt_network_from_metres(const wpt_network *network, wpt_point metres)
{
    const wpt_settings *settings = store_settings(network);
    double scale = settings->scale, y = settings->y_down ? 0 - metres.y : metres.y;
    return (wpt_point){metres.x / scale, y / scale, metres.z / scale};
}

wpt_rect wpt_network_bounds(const wpt_network *network)
{
    wpt_rect bounds = RECT_EMPTY;
    for (size_t i = 0; i < network->nodes.count; i++) {
        const node *waypoint = &network->nodes.items[i];
        bounds =
            rect_union(bounds, rect_around(waypoint->position, store_width(network, waypoint) / 2));
    }
    const record_table *obstacles = &network->tables[WPT_SUBJECT_OBSTACLE];
    for (size_t i = 0; i < obstacles->rows.count; i++)
        bounds = rect_union(bounds, obstacle_bounds(&obstacles->rows.items[i]->as.obstacle));
    return bounds;
}
