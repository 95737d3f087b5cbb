/* The window's actions for commands, tools, undo and dialogs, and which of them are enabled. */
#include "window/private.h"

#include "dialogs/dialog.h"
#include "dialogs/road-types.h"
#include "dialogs/settings.h"
#include "document/query.h"
#include "window/job.h"
#include "window/menus.h"

static GSimpleAction *find_action(Window *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

void window_enable(Window *self, const char *action, bool enabled)
{
    g_simple_action_set_enabled(find_action(self, action), enabled);
}

static void to_canvas(Window *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

void window_finish_input(Window *self)
{
    toolbox_interrupt(self->toolbox);
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (!focus || GTK_IS_EDITABLE(focus) || gtk_widget_is_ancestor(focus, self->menu_bar))
        to_canvas(self);
}

static void add_action(Window *self, const char *name, const void *entry, GCallback activate)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
    g_object_set_data(G_OBJECT(action), "entry", (gpointer)entry);
    g_signal_connect(action, "activate", activate, self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static void on_action(GObject *action, GVariant *parameter, Window *self)
{
    const WindowAction *entry = g_object_get_data(action, "entry");
    window_finish_input(self);
    entry->run(self);
}

void window_add_actions(Window *self, const WindowAction *actions, size_t count)
{
    for (size_t i = 0; i < count; i++)
        add_action(self, actions[i].name, &actions[i], G_CALLBACK(on_action));
}

void window_choose_tool(Window *self, const char *name)
{
    toolbox_choose(self->toolbox, name);
    window_update(self);
}

static bool run_command(GtkWindow *window, void *answers, void *data, wpt_error *error)
{
    Window *self = EDITOR_WINDOW(window);
    const Command *command = data;
    if (!command_run(command, self->document, answers, error))
        return false;
    if (command->reveal != REVEAL_NOT)
        window_choose_tool(self, "select");
    if (command->reveal == REVEAL_IN_VIEW)
        window_reveal_selection(self);
    if (command->reveal == REVEAL_CLOSE_UP)
        window_zoom_to_selection(self);
    return true;
}

void window_run(Window *self, const char *command, void *answers)
{
    wpt_error error;
    if (!run_command(GTK_WINDOW(self), answers, (void *)command_find(command), &error))
        document_say(self->document, "%s", error.message);
}

void window_ask(const Command *command, const void *answers, void *data)
{
    Window *self = data;
    dialog_ask(GTK_WINDOW(self), self->document, _(command->label), command->questions, answers,
               run_command, (void *)command, NULL);
}

static void on_command(GObject *action, GVariant *parameter, Window *self)
{
    const Command *command = g_object_get_data(action, "entry");
    window_finish_input(self);
    if (command->questions) {
        g_autofree void *answers = command_suggest(command, self->document);
        window_ask(command, answers, self);
    } else {
        window_run(self, command->name, NULL);
    }
}

static void on_tool(GSimpleAction *action, GVariant *name, gpointer data)
{
    window_finish_input(data);
    to_canvas(data);
    window_choose_tool(data, g_variant_get_string(name, NULL));
}

static void undo(Window *self)
{
    wpt_network *network = document_get_network(self->document);
    g_autofree char *label = g_strdup(wpt_network_undo_label(network));
    document_undo(self->document);
    if (label && *label)
        document_say(self->document, _("Undone: %s"), label);
}

static void redo(Window *self)
{
    wpt_network *network = document_get_network(self->document);
    g_autofree char *label = g_strdup(wpt_network_redo_label(network));
    document_redo(self->document);
    if (label && *label)
        document_say(self->document, _("Redone: %s"), label);
}

static void new_order(Window *self)
{
    window_run(self, "add-order", NULL);
    window_choose_tool(self, "order");
}

static void show_settings(Window *self)
{
    settings_show_network(GTK_WINDOW(self), self->document);
}

static void show_view_settings(Window *self)
{
    settings_show_view(GTK_WINDOW(self), self->document);
}

static void show_backdrop_settings(Window *self)
{
    settings_show_backdrop(GTK_WINDOW(self), self->document);
}

static void show_agent_types(Window *self)
{
    settings_show_agent_types(GTK_WINDOW(self), self->document);
}

static void show_road_types(Window *self)
{
    road_types_show(GTK_WINDOW(self), self->document);
}

static void choose_road_type(Window *self)
{
    gtk_menu_button_popup(GTK_MENU_BUTTON(self->road_type_chooser));
}

static void show_shortcuts(Window *self)
{
    menus_show_shortcuts(self->menus, GTK_WINDOW(self));
}

void window_actions_init(Window *self)
{
    static const GActionEntry tool = {"tool", NULL, "s", "'select'", on_tool};
    static const WindowAction actions[] = {
        {"undo", undo},
        {"redo", redo},
        {"new-order", new_order},
        {"settings", show_settings},
        {"view-settings", show_view_settings},
        {"backdrop-settings", show_backdrop_settings},
        {"agent-types", show_agent_types},
        {"road-types", show_road_types},
        {"choose-road-type", choose_road_type},
        {"shortcuts", show_shortcuts},
        {"cancel-job", window_cancel_job},
        {"to-canvas", to_canvas},
    };
    window_add_actions(self, actions, G_N_ELEMENTS(actions));
    g_action_map_add_action_entries(G_ACTION_MAP(self), &tool, 1, self);
    const Command *command;
    for (size_t i = 0; (command = command_at(i)); i++)
        if (!command->internal)
            add_action(self, command->name, command, G_CALLBACK(on_command));
}

void window_actions_update(Window *self)
{
    Document *document = self->document;
    wpt_network *network = document_get_network(document);
    const Command *command;
    for (size_t i = 0; (command = command_at(i)); i++)
        if (!command->internal)
            window_enable(self, command->name, command_is_possible(command, document));
    bool has_items = command_is_possible(command_find("duplicate"), document);
    bool has_backdrop = *query_backdrop(document).path;
    window_enable(self, "cut", has_items);
    window_enable(self, "copy", has_items);
    window_enable(self, "drape", command_is_possible(command_find("drape"), document));
    window_enable(self, "backdrop-settings", has_backdrop);
    window_enable(self, "remove-backdrop", has_backdrop);
    window_enable(self, "remove-group", wpt_network_group_count(network) > 1);
    window_enable(self, "reload", document_get_path(document) != NULL);
    if (!wpt_network_in_transaction(network)) {
        window_enable(self, "undo", wpt_network_undo_label(network) != NULL);
        window_enable(self, "redo", wpt_network_redo_label(network) != NULL);
    }
    const char *tool = toolbox_get_name(self->toolbox);
    g_simple_action_set_state(find_action(self, "tool"), g_variant_new_string(tool));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->canvas),
                                    g_str_equal(tool, "select") ? NULL : "crosshair");
}
