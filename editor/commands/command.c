/* Finds commands, and runs each as one undo step. */
#include "commands/command.h"

#include "document/query.h"

#include <glib/gi18n.h>

const Command *command_at(size_t index)
{
    static const Command *const tables[] = {path_commands,  select_commands, transform_commands,
                                            build_commands, shape_commands,  scene_commands};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const Command *command = tables[i]; command->name; command++)
            if (index-- == 0)
                return command;
    return NULL;
}

const Command *command_find(const char *name)
{
    const Command *command;
    for (size_t i = 0; (command = command_at(i)); i++)
        if (g_str_equal(command->name, name))
            break;
    return command;
}

bool command_is_possible(const Command *command, Document *document)
{
    Selection *selection = document_get_selection(document);
    size_t waypoints, links, obstacles;
    selection_get_obstacles(selection, &obstacles);
    selection_get_waypoints(selection, &waypoints);
    selection_get_links(selection, &links);
    switch (command->needs) {
    case NEEDS_ANYTHING:
        return !selection_is_empty(selection);
    case NEEDS_ONE:
        return selection_get_single(selection) != WPT_NO_ID;
    case NEEDS_SOME:
        return waypoints > 0 || links > 0;
    case NEEDS_SEVERAL:
        return waypoints > 1 || links > 0;
    case NEEDS_ITEM:
        return waypoints + links + obstacles > 0;
    case NEEDS_SHAPE:
        return waypoints > 1 || links + obstacles > 0;
    default:
        return true;
    }
}

static Call make_call(const Command *command, Document *document, const wpt_items *items,
                      void *answers)
{
    return (Call){
        .document = document,
        .network = document_get_network(document),
        .selection = document_get_selection(document),
        .ids = items->waypoints,
        .count = items->waypoint_count,
        .items = items,
        .variant = command->variant,
        .answers = answers,
    };
}

void *command_suggest(const Command *command, Document *document)
{
    g_auto(wpt_items) items = items_selected(document);
    Call call = make_call(command, document, &items, g_malloc0(command->questions->size));
    if (command->questions->suggest)
        command->questions->suggest(&call);
    return call.answers;
}

bool command_run(const Command *command, Document *document, void *answers, wpt_error *error)
{
    if (!command_is_possible(command, document)) {
        document_refuse(error, _("Select the waypoints first."));
        return false;
    }
    g_auto(wpt_items) items = items_selected(document);
    Call call = make_call(command, document, &items, answers);
    call.error = error;
    document_begin(document, _(command->label));
    wpt_status status = command->run(&call);
    if (status == WPT_OK)
        status = wpt_network_update_shapes(call.network, error);
    return document_end(document, status, NULL);
}

wpt_status call_select_result(const Call *call, wpt_status status, wpt_ids *result)
{
    if (status == WPT_OK)
        selection_pick_waypoints(call->selection, result->ids, result->count, SELECTION_REPLACE);
    wpt_free(result->ids);
    return status;
}

wpt_status command_check_group(Document *document, wpt_error *error)
{
    int32_t group = document_get_group(document);
    if (document_can_edit_group(document, group))
        return WPT_OK;
    g_autofree char *name = query_group_name(document, group);
    return document_refuse(error, _("The group “%s” is hidden or locked."), name);
}
