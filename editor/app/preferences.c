/* What the editor remembers between runs. */
#include "app/preferences.h"

#define GROUP "editor"
#define MOST_RECENT 10

static char *file_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "waypoint", "editor.ini", NULL);
}

/* A file that is missing or damaged gives the defaults. */
static GKeyFile *load(void)
{
    g_autofree char *path = file_path();
    GKeyFile *file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return file;
}

GVariant *preferences_get(const char *key, const char *fallback)
{
    g_autoptr(GKeyFile) file = load();
    g_autofree char *text = g_key_file_get_value(file, GROUP, key, NULL);
    g_autoptr(GVariant) standard = g_variant_parse(NULL, fallback, NULL, NULL, NULL);
    GVariant *value =
        text ? g_variant_parse(g_variant_get_type(standard), text, NULL, NULL, NULL) : NULL;
    return value ? value : g_steal_pointer(&standard);
}

void preferences_set(const char *key, GVariant *value)
{
    g_autoptr(GVariant) owned = g_variant_ref_sink(value);
    g_autoptr(GKeyFile) file = load();
    g_autofree char *path = file_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *text = g_variant_print(owned, FALSE);
    g_key_file_set_value(file, GROUP, key, text);
    g_autofree char *contents = g_key_file_to_data(file, NULL, NULL);
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(folder, 0700);
    if (!g_file_set_contents_full(path, contents, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error))
        g_message("%s", error->message);
}

static void remember(GAction *action)
{
    g_autoptr(GVariant) state = g_action_get_state(action);
    preferences_set(g_action_get_name(action), state);
}

GAction *preferences_action_new(const char *name, const char *fallback)
{
    g_autoptr(GVariant) state = preferences_get(name, fallback);
    gboolean is_switch = g_variant_is_of_type(state, G_VARIANT_TYPE_BOOLEAN);
    GSimpleAction *action =
        g_simple_action_new_stateful(name, is_switch ? NULL : g_variant_get_type(state), state);
    g_signal_connect(action, "notify::state", G_CALLBACK(remember), NULL);
    return G_ACTION(action);
}

GStrv preferences_get_recent(void)
{
    g_autoptr(GVariant) paths = preferences_get("recent", "@aay []");
    return g_variant_dup_bytestring_array(paths, NULL);
}

void preferences_add_recent(const char *path)
{
    g_auto(GStrv) old = preferences_get_recent();
    const char *paths[MOST_RECENT] = {path};
    gssize count = 1;
    for (size_t i = 0; old[i] && count < MOST_RECENT; i++)
        if (!g_str_equal(old[i], path))
            paths[count++] = old[i];
    preferences_set("recent", g_variant_new_bytestring_array(paths, count));
}

char *preferences_drafts_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "waypoint", "drafts", NULL);
}
