/* The switches and choices in the menus, and how they reach the document and the view. */
#include "window/private.h"

#include "app/preferences.h"
#include "document/units.h"

static const struct {
    const char *name, *fallback;
} remembered[] = {
    {"snap-to-grid", "false"}, {"snap-to-angle", "false"}, {"snap-to-waypoints", "true"},
    {"show-grid", "true"},     {"show-marks", "true"},     {"show-side-bar", "true"},
    {"speed-unit", "'km/h'"},  {"shade-heights", "false"}, {"show-profile", "false"},
};

/* Each window starts by drawing two-way roads. */
static const GActionEntry fresh[] = {
    {"draw-two-way", NULL, NULL, "true"},
    {"draw-kind", NULL, "s", "'road'"},
};

bool window_option_is_on(Window *self, const char *name)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self), name);
    return g_variant_get_boolean(state);
}

/* The index of the action's state among three names, or 0. */
static int chosen(Window *self, const char *name, const char *second, const char *third)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self), name);
    const char *text = g_variant_get_string(state, NULL);
    return g_str_equal(text, third) ? 2 : g_str_equal(text, second);
}

static void apply(Window *self)
{
    EditOptions *options = document_get_options(self->document);
    options->kind = (wpt_kind)chosen(self, "draw-kind", "footpath", "waterway");
    options->speed_unit = (SpeedUnit)chosen(self, "speed-unit", "mph", "file");
    options->two_way = window_option_is_on(self, "draw-two-way");
    options->snap_to_grid = window_option_is_on(self, "snap-to-grid");
    options->snap_to_angle = window_option_is_on(self, "snap-to-angle");
    options->snap_to_waypoints = window_option_is_on(self, "snap-to-waypoints");
    gtk_widget_set_visible(self->side_bar, window_option_is_on(self, "show-side-bar"));
    gtk_widget_set_visible(self->profile, window_option_is_on(self, "show-profile"));
    document_options_changed(self->document);
}

static void follow(Window *self, const char *name)
{
    g_signal_connect_swapped(g_action_map_lookup_action(G_ACTION_MAP(self), name), "notify::state",
                             G_CALLBACK(apply), self);
}

void window_options_init(Window *self)
{
    for (size_t i = 0; i < G_N_ELEMENTS(remembered); i++) {
        g_autoptr(GAction) action =
            preferences_action_new(remembered[i].name, remembered[i].fallback);
        g_action_map_add_action(G_ACTION_MAP(self), action);
        follow(self, remembered[i].name);
    }
    g_action_map_add_action_entries(G_ACTION_MAP(self), fresh, G_N_ELEMENTS(fresh), self);
    for (size_t i = 0; i < G_N_ELEMENTS(fresh); i++)
        follow(self, fresh[i].name);
    apply(self);
}
