/* The commands on what lies beside the graph: groups, orders, agent types and the backdrop. */
#include "commands/command.h"

#include "document/point.h"
#include "document/query.h"

#include <glib/gi18n.h>

/* In one variant, the selected waypoints move into the new group. */
static wpt_status add_group(const Call *call)
{
    g_autofree char *name =
        g_strdup_printf(_("Group %d"), (int)wpt_network_group_count(call->network) + 1);
    wpt_group group;
    wpt_group_defaults(&group, sizeof group);
    group.name = name;
    if (call->count > 0)
        group.root = wpt_network_centre(call->network, call->ids, call->count);
    wpt_waypoint member = query_waypoint(call->document, WPT_NO_ID);
    wpt_status status = wpt_network_add_group(call->network, &group, &member.group, call->error);
    for (size_t i = 0; status == WPT_OK && call->variant && i < call->count; i++)
        status = wpt_network_set_waypoint(call->network, call->ids[i], &member, WPT_FIELD_GROUP,
                                          call->error);
    if (status == WPT_OK) {
        document_get_options(call->document)->group = member.group;
        selection_pick_root(call->selection, member.group);
    }
    return status;
}

static wpt_status remove_group(const Call *call)
{
    return wpt_network_remove_group(call->network, document_get_group(call->document), call->error);
}

static wpt_status add_order(const Call *call)
{
    g_autofree char *name =
        g_strdup_printf(_("Order %d"), (int)wpt_network_order_count(call->network) + 1);
    wpt_order order;
    wpt_order_defaults(&order, sizeof order);
    order.name = name;
    order.agent_type = query_agent_type(call->document, WPT_TYPE_BUS).name;
    order.agent_count = 1;
    order.loop = true;
    int32_t id;
    wpt_status status = wpt_network_add_order(call->network, &order, &id, call->error);
    if (status == WPT_OK)
        selection_pick_order(call->selection, id);
    return status;
}

/* The answer is the index of the type to copy. */
static wpt_status copy_agent_type(const Call *call)
{
    wpt_agent_type type = query_agent_type(call->document, *(const size_t *)call->answers);
    g_autofree char *name = NULL;
    for (int number = 2; !name || wpt_network_find_agent_type(call->network, name) != WPT_NO_INDEX;
         number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", type.name, number);
    }
    type.name = name;
    type.count = 0;
    return wpt_network_add_agent_type(call->network, &type, call->answers, call->error);
}

static wpt_status remove_agent_type(const Call *call)
{
    return wpt_network_remove_agent_type(call->network, *(const size_t *)call->answers,
                                         call->error);
}

static wpt_status set_backdrop(const Call *call)
{
    return wpt_network_set_backdrop(call->network, call->answers, call->error);
}

static wpt_status remove_backdrop(const Call *call)
{
    wpt_backdrop backdrop = query_backdrop(call->document);
    backdrop.path = "";
    return wpt_network_set_backdrop(call->network, &backdrop, call->error);
}

static wpt_status calibrate(const Call *call)
{
    const CalibrateAnswers *answers = call->answers;
    wpt_backdrop backdrop = query_backdrop(call->document);
    double factor = query_length(call->document, answers->metres) /
                    plane_distance(answers->first, answers->second);
    backdrop.x = units_tidy(answers->place.x + (backdrop.x - answers->first.x) * factor, 1e-3);
    backdrop.y = units_tidy(answers->place.y + (backdrop.y - answers->first.y) * factor, 1e-3);
    backdrop.units_per_pixel *= factor;
    return wpt_network_set_backdrop(call->network, &backdrop, call->error);
}

static const Field calibrate_fields[] = {
    {N_("True distance"), FIELD_NUMBER, offsetof(CalibrateAnswers, metres),
     N_("Between the two points"), NC_("unit", "m"), .minimum = 0.001, .maximum = 1e7},
    {N_("X of the first point"), FIELD_LENGTH, offsetof(CalibrateAnswers, place.x)},
    {N_("Y of the first point"), FIELD_LENGTH, offsetof(CalibrateAnswers, place.y)},
    {NULL},
};
static const Questions calibrate_questions = {N_("_Scale"), calibrate_fields,
                                              sizeof(CalibrateAnswers)};

const Command scene_commands[] = {
    {"add-group", N_("Add Group"), NEEDS_NOTHING, add_group, false},
    {"group-selection", N_("Add Group"), NEEDS_SOME, add_group, true},
    {"remove-group", N_("Remove Group"), NEEDS_NOTHING, remove_group},
    {"add-order", N_("Add Order"), NEEDS_NOTHING, add_order},
    {"copy-agent-type", N_("Add Agent Type"), NEEDS_NOTHING, copy_agent_type, .internal = true},
    {"remove-agent-type", N_("Remove Agent Type"), NEEDS_NOTHING, remove_agent_type,
     .internal = true},
    {"set-backdrop", N_("Choose Backdrop"), NEEDS_NOTHING, set_backdrop, .internal = true},
    {"remove-backdrop", N_("Remove Backdrop"), NEEDS_NOTHING, remove_backdrop},
    {"calibrate-backdrop", N_("Scale Backdrop"), NEEDS_NOTHING, calibrate,
     .questions = &calibrate_questions, .internal = true},
    {NULL},
};
