/* The fields of the selected obstacles, group or order. */
#include "forms/sheet.h"

#include "document/query.h"

#include <glib/gi18n.h>

static bool is_disc(const void *record)
{
    return ((const wpt_obstacle *)record)->point_count == 0;
}

static const Field obstacle_fields[] = {
    {N_("X"), FIELD_LENGTH, offsetof(wpt_obstacle, position.x), .applies = is_disc},
    {N_("Y"), FIELD_LENGTH, offsetof(wpt_obstacle, position.y), .applies = is_disc},
    {N_("Radius"), FIELD_LENGTH, offsetof(wpt_obstacle, radius), .applies = is_disc},
    {N_("Base"), FIELD_LENGTH, offsetof(wpt_obstacle, position.z),
     N_("The height at which it stands")},
    {N_("Height"), FIELD_LENGTH, offsetof(wpt_obstacle, height), .if_empty = N_("Default")},
    {N_("Scenery"), FIELD_SWITCH, offsetof(wpt_obstacle, scenery),
     N_("A building: agents ignore it, and the mesh has it as a block")},
    {NULL},
};

static bool get_obstacle(Document *document, size_t index, void *record)
{
    size_t count;
    const int32_t *ids = selection_get_obstacles(document_get_selection(document), &count);
    return index < count && wpt_network_get_obstacle(document_get_network(document), ids[index],
                                                     record, sizeof(wpt_obstacle));
}

static wpt_status set_obstacle(Document *document, const void *record, const Field *field,
                               wpt_error *error)
{
    const wpt_obstacle *obstacle = record;
    return wpt_network_set_obstacle(document_get_network(document), obstacle->id, obstacle, error);
}

const Sheet obstacle_sheet = {N_("Edit Obstacle"), obstacle_fields, sizeof(wpt_obstacle),
                              get_obstacle, set_obstacle};

static bool is_unlocked(const void *record)
{
    return !((const wpt_group *)record)->locked;
}

static const Field group_fields[] = {
    {N_("Name"), FIELD_TEXT, offsetof(wpt_group, name)},
    {N_("Density"), FIELD_NUMBER, offsetof(wpt_group, density),
     N_("How densely agents start here, compared with the other groups"), .maximum = 1000},
    {N_("Root X"), FIELD_LENGTH, offsetof(wpt_group, root.x),
     N_("The group’s waypoints move with its root"), .applies = is_unlocked},
    {N_("Root Y"), FIELD_LENGTH, offsetof(wpt_group, root.y), .applies = is_unlocked},
    {N_("Root height"), FIELD_LENGTH, offsetof(wpt_group, root.z), .applies = is_unlocked},
    {NULL},
};

static bool get_group(Document *document, size_t index, void *record)
{
    wpt_id id = selection_get_root(document_get_selection(document));
    return index == 0 && id != WPT_NO_ID &&
           wpt_network_get_group(document_get_network(document), id, record, sizeof(wpt_group));
}

static wpt_status set_group(Document *document, const void *record, const Field *field,
                            wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    const wpt_group *group = record;
    if (field->type == FIELD_LENGTH)
        return wpt_network_move_group(network, group->id, group->root, error);
    return wpt_network_set_group(network, group->id, group, error);
}

const Sheet group_sheet = {N_("Edit Group"), group_fields, sizeof(wpt_group), get_group, set_group};

typedef struct OrderRecord {
    wpt_order order;
    int32_t type_index;
} OrderRecord;

static const Field order_fields[] = {
    {N_("Name"), FIELD_TEXT, offsetof(OrderRecord, order.name)},
    {N_("Agent type"), FIELD_CHOICE, offsetof(OrderRecord, type_index),
     .list_choices = sheet_agent_type_names},
    {N_("Agents"), FIELD_INTEGER, offsetof(OrderRecord, order.agent_count),
     N_("How many agents of that type follow the order")},
    {N_("Loop"), FIELD_SWITCH, offsetof(OrderRecord, order.loop),
     N_("Start again after the last waypoint")},
    {NULL},
};

static bool get_order(Document *document, size_t index, void *data)
{
    wpt_network *network = document_get_network(document);
    OrderRecord *record = data;
    wpt_id id = selection_get_order(document_get_selection(document));
    if (index > 0 || !wpt_network_get_order(network, id, &record->order, sizeof record->order))
        return false;
    size_t type = wpt_network_find_agent_type(network, record->order.agent_type);
    record->type_index = type == WPT_NO_INDEX ? WPT_TYPE_CAR : (int32_t)type;
    return true;
}

static wpt_status set_order(Document *document, const void *data, const Field *field,
                            wpt_error *error)
{
    const OrderRecord *record = data;
    wpt_order order = record->order;
    order.agent_type = query_agent_type(document, (size_t)record->type_index).name;
    return wpt_network_set_order(document_get_network(document), order.id, &order, error);
}

const Sheet order_sheet = {N_("Edit Order"), order_fields, sizeof(OrderRecord), get_order,
                           set_order};
