/* The preview's actions and its menu. */
#include "preview/controls/actions.h"

#include "preview/controls/drive.h"

const double *wp_ui_speeds(guint *count, guint *current, WpPlayer *player)
{
    static const double speeds[] = {0.25, 0.5, 1, 2, 4, 8, 16, 32};
    *count = G_N_ELEMENTS(speeds);
    for (*current = 0; *current + 1 < *count && speeds[*current] < wp_player_get_speed(player);)
        ++*current;
    return speeds;
}

static void shift_speed(WpPreviewUi *ui, int steps)
{
    guint count = 0;
    guint current = 0;
    const double *speeds = wp_ui_speeds(&count, &current, ui->player);
    wp_player_set_speed(ui->player, speeds[CLAMP((int)current + steps, 0, (int)count - 1)]);
}

static void toggle_play(WpPreviewUi *ui)
{
    wp_player_set_pace(ui->player, wp_player_get_pace(ui->player) == WP_PACE_PAUSED
                                       ? WP_PACE_PLAYING
                                       : WP_PACE_PAUSED);
}

static void toggle_fast_forward(WpPreviewUi *ui)
{
    wp_player_set_pace(ui->player, wp_player_get_pace(ui->player) == WP_PACE_FLAT_OUT
                                       ? WP_PACE_PLAYING
                                       : WP_PACE_FLAT_OUT);
}

static void step(WpPreviewUi *ui)
{
    wp_player_step(ui->player);
}

static void reset(WpPreviewUi *ui)
{
    wp_player_reset(ui->player);
}

static void go_faster(WpPreviewUi *ui)
{
    shift_speed(ui, 1);
}

static void go_slower(WpPreviewUi *ui)
{
    shift_speed(ui, -1);
}

static void toggle_heat_map(WpPreviewUi *ui)
{
    if (ui->heat)
        g_clear_pointer(&ui->heat, wp_heat_free);
    else
        ui->heat = wp_heat_new();
    if (ui->heat && !wp_player_get_bake(ui->player))
        wp_ui_say(ui, _("The heat map will show queues once traffic is playing."));
}

static void toggle_follow(WpPreviewUi *ui)
{
    ui->following = !ui->following;
    if (ui->following)
        wp_ui_centre_on_agent(ui);
}

static void begin_send(WpPreviewUi *ui)
{
    ui->pending = WP_PENDING_SEND;
    wp_ui_say(ui, _("Click the waypoint to send the agent to. Escape cancels."));
}

static void begin_move(WpPreviewUi *ui)
{
    ui->pending = WP_PENDING_MOVE;
    wp_ui_say(ui, _("Click the place to move the agent to. Escape cancels."));
}

static void remove_agent(WpPreviewUi *ui)
{
    wp_player_remove(ui->player, ui->agent);
}

static bool sounds_siren(WpPreviewUi *ui)
{
    const wpt_pose *pose = wp_player_find_pose(ui->player, ui->agent);
    return pose && pose->cues & WPT_CUE_SIREN;
}

static void toggle_siren(WpPreviewUi *ui)
{
    wp_player_set_siren(ui->player, ui->agent, !sounds_siren(ui));
}

static void select_blocker(WpPreviewUi *ui)
{
    wpt_agent_id chain[2];
    if (wp_wait_chain(wp_player_get_sim(ui->player), ui->agent, chain, 2) == 2) {
        wp_ui_select_agent(ui, chain[1]);
        wp_ui_centre_on_agent(ui);
    }
}

static void run_stress(WpPreviewUi *ui)
{
    wp_stress_start(ui->stress, ui->stress_hours * 3600);
}

static void cancel_stress(WpPreviewUi *ui)
{
    wp_stress_cancel(ui->stress);
}

static bool has_network(WpPreviewUi *ui)
{
    return ui->network != NULL;
}

static bool has_agent(WpPreviewUi *ui)
{
    return ui->agent != WPT_NO_AGENT;
}

static bool has_vehicle(WpPreviewUi *ui)
{
    const wpt_pose *pose = wp_player_find_pose(ui->player, ui->agent);
    return pose && pose->kind != WPT_KIND_FOOTPATH;
}

static bool is_playing(WpPreviewUi *ui)
{
    return wp_player_get_pace(ui->player) != WP_PACE_PAUSED;
}

static bool is_flat_out(WpPreviewUi *ui)
{
    return wp_player_get_pace(ui->player) == WP_PACE_FLAT_OUT;
}

static bool is_driving(WpPreviewUi *ui)
{
    return wp_player_is_driving(ui->player);
}

static bool has_begun(WpPreviewUi *ui)
{
    return wp_player_get_bake(ui->player) || is_playing(ui);
}

static bool shows_heat(WpPreviewUi *ui)
{
    return ui->heat != NULL;
}

static bool is_following(WpPreviewUi *ui)
{
    return ui->following;
}

static bool is_stressing(WpPreviewUi *ui)
{
    return wp_stress_is_running(ui->stress);
}

static bool can_stress(WpPreviewUi *ui)
{
    return has_network(ui) && !is_stressing(ui);
}

typedef struct {
    const char *name;
    const char *label;
    int section; /* of the menu */
    void (*run)(WpPreviewUi *ui);
    bool (*is_enabled)(WpPreviewUi *ui);
    bool (*is_on)(WpPreviewUi *ui); /* only for a toggle */
} Action;

static const Action actions[] = {
    {"play", N_("_Play"), 0, toggle_play, has_network, is_playing},
    {"step", N_("_Step"), 0, step, has_network, NULL},
    {"reset", N_("_Reset"), 0, reset, has_begun, NULL},
    {"drive", N_("_Drive"), 0, wp_ui_toggle_drive, has_network, is_driving},
    {"faster", N_("F_aster"), 1, go_faster, has_network, NULL},
    {"slower", N_("S_lower"), 1, go_slower, has_network, NULL},
    {"fast-forward", N_("Fast-_Forward"), 1, toggle_fast_forward, has_network, is_flat_out},
    {"follow", N_("F_ollow Agent"), 2, toggle_follow, has_agent, is_following},
    {"select-blocker", N_("Go to _Whom It Waits For"), 2, select_blocker, has_agent, NULL},
    {"send-agent", N_("Se_nd Agent…"), 2, begin_send, has_agent, NULL},
    {"move-agent", N_("_Move Agent…"), 2, begin_move, has_agent, NULL},
    {"siren", N_("S_iren"), 2, toggle_siren, has_vehicle, sounds_siren},
    {"remove-agent", N_("R_emove Agent"), 2, remove_agent, has_agent, NULL},
    {"heat-map", N_("_Heat Map"), 3, toggle_heat_map, has_network, shows_heat},
    {"stress-run", N_("Stress R_un"), 3, run_stress, can_stress, NULL},
    {"cancel-stress-run", N_("_Cancel Stress Run"), 3, cancel_stress, is_stressing, NULL},
};

static void on_activate(GAction *action, GVariant *parameter, WpPreviewUi *ui)
{
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        if (g_str_equal(actions[i].name, g_action_get_name(action)))
            actions[i].run(ui);
    wp_ui_refresh(ui);
}

GSimpleActionGroup *wp_ui_actions_new(WpPreviewUi *ui)
{
    GSimpleActionGroup *group = g_simple_action_group_new();
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(GSimpleAction) action =
            actions[i].is_on
                ? g_simple_action_new_stateful(actions[i].name, NULL, g_variant_new_boolean(FALSE))
                : g_simple_action_new(actions[i].name, NULL);
        g_signal_connect_object(action, "activate", G_CALLBACK(on_activate), ui, 0);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    }
    return group;
}

void wp_ui_update_actions(WpPreviewUi *ui)
{
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        GSimpleAction *action =
            G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(ui->actions), actions[i].name));
        g_simple_action_set_enabled(action, actions[i].is_enabled(ui));
        if (actions[i].is_on)
            g_simple_action_set_state(action, g_variant_new_boolean(actions[i].is_on(ui)));
    }
}

GMenuModel *wp_ui_menu_new(void)
{
    GMenu *menu = g_menu_new();
    for (size_t i = 0; i < G_N_ELEMENTS(actions);) {
        g_autoptr(GMenu) section = g_menu_new();
        for (const int current = actions[i].section;
             i < G_N_ELEMENTS(actions) && actions[i].section == current; i++) {
            g_autofree char *name = g_strconcat("preview.", actions[i].name, NULL);
            g_menu_append(section, _(actions[i].label), name);
        }
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    return G_MENU_MODEL(menu);
}
