/* Changes to what the preview shows. The actions and widgets hear of them through signals. */
#include "preview/controls/state.h"

enum {
    REFRESH_MILLISECONDS = 200,
    LONGEST_ROUTE = 20000,
    /* Up to this size a mere selection is reason enough to bake again after each edit. */
    SMALL_NETWORK = 10000,
};

void wp_ui_say(WpPreviewUi *ui, const char *text)
{
    g_signal_emit_by_name(ui, "status", text);
}

static void read_agent_route(WpPreviewUi *ui)
{
    const wpt_sim *sim = wp_player_get_sim(ui->player);
    size_t count = 0;
    if (ui->agent != WPT_NO_AGENT && !sim)
        return;
    if (ui->agent != WPT_NO_AGENT) {
        g_array_set_size(ui->agent_route, LONGEST_ROUTE);
        count = wpt_sim_agent_route(sim, ui->agent, (wpt_id *)(void *)ui->agent_route->data,
                                    LONGEST_ROUTE);
    }
    g_array_set_size(ui->agent_route, (guint)MIN(count, LONGEST_ROUTE));
}

static gboolean on_refresh_timer(void *data)
{
    WpPreviewUi *ui = data;
    ui->refresh_timer = 0;
    read_agent_route(ui);
    g_signal_emit_by_name(ui, "refresh");
    if (wp_stress_is_running(ui->stress) || wp_player_is_busy(ui->player))
        ui->refresh_timer = g_timeout_add(REFRESH_MILLISECONDS, on_refresh_timer, ui);
    return G_SOURCE_REMOVE;
}

void wp_ui_refresh_soon(WpPreviewUi *ui)
{
    if (!ui->refresh_timer)
        ui->refresh_timer = g_timeout_add(REFRESH_MILLISECONDS, on_refresh_timer, ui);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    WpPreviewUi *ui = data;
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    if (ui->last_frame)
        wp_player_advance(ui->player, (double)(now - ui->last_frame) / G_USEC_PER_SEC);
    ui->last_frame = now;
    return G_SOURCE_CONTINUE;
}

void wp_ui_set_ticking(WpPreviewUi *ui, bool ticking)
{
    if (ticking == (ui->tick != 0))
        return;
    if (ui->tick)
        gtk_widget_remove_tick_callback(GTK_WIDGET(ui->canvas), ui->tick);
    ui->tick =
        ticking ? gtk_widget_add_tick_callback(GTK_WIDGET(ui->canvas), on_tick, ui, NULL) : 0;
    ui->last_frame = 0;
}

void wp_ui_refresh(WpPreviewUi *ui)
{
    if (!wp_player_find_pose(ui->player, ui->agent)) {
        ui->agent = WPT_NO_AGENT;
        ui->pending = WP_PENDING_NONE;
        ui->following = false;
    }
    read_agent_route(ui);
    wp_ui_set_ticking(ui, wp_player_get_pace(ui->player) == WP_PACE_PLAYING &&
                              wp_player_get_bake(ui->player));

    g_signal_emit_by_name(ui, "refresh");
    gtk_widget_queue_draw(GTK_WIDGET(ui->canvas));
    wp_ui_refresh_soon(ui);
}

void wp_ui_select_agent(WpPreviewUi *ui, wpt_agent_id agent)
{
    if (agent == ui->agent)
        return;
    ui->agent = agent;
    g_array_set_size(ui->agent_route, 0);
    wp_ui_refresh(ui);
    if (agent != WPT_NO_AGENT)
        g_signal_emit_by_name(ui, "agent-selected");
}

void wp_ui_answer_enquiry(WpPreviewUi *ui)
{
    const bool wanted = ui->network && ui->enquiry.first != WPT_NO_ID &&
                        (gtk_widget_get_mapped(ui->panel) ||
                         (wpt_network_waypoint_count(ui->network) <= SMALL_NETWORK &&
                          wp_enquiry_is_notable(&ui->enquiry, ui->network)));
    wp_baker_demand(ui->baker, WP_DEMAND_ENQUIRY,
                    wanted || (ui->network && ui->enquiry.order != WPT_NO_ID));
    if (wp_baker_is_current(ui->baker))
        wp_enquiry_answer(&ui->enquiry, ui->network, wp_baker_get_bake(ui->baker));
    wp_ui_refresh(ui);
}

void wp_ui_centre_on_agent(WpPreviewUi *ui)
{
    const wpt_pose *pose = wp_player_find_pose(ui->player, ui->agent);
    if (!pose || pose->state == WPT_STATE_AWAY)
        return;
    const wpt_point at = wpt_network_from_metres(ui->network, pose->position);
    wp_canvas_look_at(ui->canvas, (vector){at.x, at.y}, 0);
}

wpt_point wp_ui_place_in_metres(WpPreviewUi *ui, vector world)
{
    wpt_link_place place = {0};
    wpt_network_nearest_link(ui->network, world.x, world.y, INFINITY, NULL, NULL, &place);
    return wpt_network_to_metres(ui->network, (wpt_point){world.x, world.y, place.position.z});
}
