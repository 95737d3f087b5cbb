/* A text entry whose text counts when the designer presses Enter or moves on. */
#include "forms/entry.h"

typedef struct Entry {
    EntryCommit commit;
    void *data;
    char *shown;
} Entry;

static Entry *state_of(GtkWidget *entry)
{
    return g_object_get_data(G_OBJECT(entry), "entry");
}

static void free_state(gpointer data)
{
    Entry *state = data;
    g_free(state->shown);
    g_free(state);
}

static bool is_edited(GtkWidget *entry)
{
    return !g_str_equal(state_of(entry)->shown, gtk_editable_get_text(GTK_EDITABLE(entry)));
}

void entry_commit(GtkWidget *entry)
{
    Entry *state = state_of(entry);
    if (!is_edited(entry))
        return;
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry)));
    g_free(state->shown);
    state->shown = g_strdup(text);
    state->commit(entry, text, state->data);
}

static bool leave(GtkWidget *entry)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(entry));
    return G_IS_ACTION_GROUP(window) && gtk_widget_activate_action(window, "win.to-canvas", NULL);
}

static void on_activate(GtkWidget *entry)
{
    entry_commit(entry);
    if (!leave(entry))
        gtk_widget_activate_default(entry);
}

static gboolean on_escape(GtkWidget *entry, GVariant *arguments, gpointer data)
{
    gtk_editable_set_text(GTK_EDITABLE(entry), state_of(entry)->shown);
    return leave(entry);
}

GtkWidget *entry_new(EntryCommit commit, void *data)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 12,
                                    "hexpand", TRUE, "truncate-multiline", TRUE, NULL);
    Entry state = {commit, data, g_strdup("")};
    g_object_set_data_full(G_OBJECT(entry), "entry", g_memdup2(&state, sizeof state), free_state);
    g_signal_connect(entry, "activate", G_CALLBACK(on_activate), NULL);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(entry_commit), entry);
    gtk_widget_add_controller(entry, focus);

    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(on_escape, NULL, NULL)));
    gtk_widget_add_controller(entry, keys);
    return entry;
}

void entry_show(GtkWidget *entry, const char *text, const char *placeholder)
{
    Entry *state = state_of(entry);
    g_free(state->shown);
    state->shown = g_strdup(text);
    if (is_edited(entry))
        gtk_editable_set_text(GTK_EDITABLE(entry), text);
    if (g_strcmp0(placeholder, gtk_entry_get_placeholder_text(GTK_ENTRY(entry))) != 0)
        gtk_entry_set_placeholder_text(GTK_ENTRY(entry), placeholder);
}
