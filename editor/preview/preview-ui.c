/* Joins the player, the stress run and the enquiry to the canvas, the actions and the widgets. */
#include "preview/preview-ui.h"

#include "preview/controls/actions.h"
#include "preview/controls/canvas.h"
#include "preview/controls/drive.h"
#include "preview/widgets/bar.h"
#include "preview/widgets/panel.h"

G_DEFINE_FINAL_TYPE(WpPreviewUi, wp_preview_ui, G_TYPE_OBJECT)

static void on_moved(WpPreviewUi *ui)
{
    wp_ui_follow_drive(ui);
    if (ui->following && !ui->driving)
        wp_ui_centre_on_agent(ui);
    gtk_widget_queue_draw(GTK_WIDGET(ui->canvas));
    wp_ui_refresh_soon(ui);
}

static void on_stress_changed(WpPreviewUi *ui, const char *failure)
{
    if (failure)
        wp_ui_say(ui, failure);
    else if (wp_stress_get_report(ui->stress))
        wp_ui_say(ui,
                  _("The stress run has finished. The Traffic panel lists the worst junctions."));
    else if (wp_stress_is_running(ui->stress))
        g_signal_emit_by_name(ui, "show-panel");
    if (wp_stress_is_running(ui->stress) ||
        (wp_stress_get_report(ui->stress) && ui->agent == WPT_NO_AGENT))
        wp_panel_scroll_to_stress(ui);
    wp_ui_refresh(ui);
}

static void on_network_changed(const wpt_change *change, void *ui)
{
    if (change->subject == WPT_SUBJECT_AGENT_TYPE || change->subject == WPT_SUBJECT_SCENE)
        wp_ui_refresh_soon(ui);
}

void wp_preview_ui_follow(WpPreviewUi *self, Mirror *mirror)
{
    wpt_network *network = mirror ? mirror_get_network(mirror) : NULL;
    wpt_error error;
    if (self->network)
        wpt_network_remove_listener(self->network, on_network_changed, self);
    self->network = network;
    wp_enquiry_ask(&self->enquiry, NULL, 0);
    wp_baker_follow(self->baker, mirror);
    wp_player_reset(self->player);
    wp_stress_cancel(self->stress);
    if (network && wpt_network_add_listener(network, on_network_changed, self, &error) != WPT_OK)
        wp_ui_say(self, error.message);
}

static void wp_preview_ui_dispose(GObject *object)
{
    WpPreviewUi *self = WP_PREVIEW_UI(object);
    if (self->canvas) {
        g_signal_handlers_disconnect_by_data(self->player, self);
        g_signal_handlers_disconnect_by_data(self->stress, self);
        g_signal_handlers_disconnect_by_data(self->panel, self);
        g_signal_handlers_disconnect_by_data(self->canvas, self);
        wp_preview_ui_follow(self, NULL);
        wp_ui_set_ticking(self, false);
        wp_ui_give_back_keys(self);
    }
    g_clear_handle_id(&self->refresh_timer, g_source_remove);
    g_clear_object(&self->canvas);
    G_OBJECT_CLASS(wp_preview_ui_parent_class)->dispose(object);
}

static void wp_preview_ui_finalize(GObject *object)
{
    WpPreviewUi *self = WP_PREVIEW_UI(object);
    g_object_unref(self->bar);
    g_object_unref(self->panel);
    g_object_unref(self->menu);
    g_object_unref(self->actions);
    g_object_unref(self->stress);
    g_object_unref(self->player);
    g_object_unref(self->baker);
    g_clear_pointer(&self->heat, wp_heat_free);
    wp_traffic_painter_free(self->painter);
    g_array_unref(self->agent_route);
    g_free(self->speed_unit);
    G_OBJECT_CLASS(wp_preview_ui_parent_class)->finalize(object);
}

static void add_signal(const char *name, GType parameter)
{
    g_signal_new(name, WP_TYPE_PREVIEW_UI, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 parameter != G_TYPE_NONE, parameter);
}

static void wp_preview_ui_class_init(WpPreviewUiClass *class)
{
    G_OBJECT_CLASS(class)->dispose = wp_preview_ui_dispose;
    G_OBJECT_CLASS(class)->finalize = wp_preview_ui_finalize;
    add_signal("status", G_TYPE_STRING);
    add_signal("show-waypoint", G_TYPE_INT);
    add_signal("show-panel", G_TYPE_NONE);
    add_signal("refresh", G_TYPE_NONE);
    add_signal("agent-selected", G_TYPE_NONE);
}

static void wp_preview_ui_init(WpPreviewUi *self)
{
    self->baker = wp_baker_new();
    self->player = wp_player_new(self->baker);
    self->stress = wp_stress_new(self->baker);
    self->painter = wp_traffic_painter_new();
    self->agent = WPT_NO_AGENT;
    self->agent_route = g_array_new(FALSE, FALSE, sizeof(wpt_id));
    self->stress_hours = 2;
    self->speed_factor = 3.6;
    self->speed_unit = g_strdup(_("km/h"));
    self->actions = wp_ui_actions_new(self);
    self->menu = wp_ui_menu_new();
    wp_enquiry_ask(&self->enquiry, NULL, 0);
}

static void watch(WpPreviewUi *self, void *source, const char *signal, GCallback handler)
{
    g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED);
}

WpPreviewUi *wp_preview_ui_new(WpCanvas *canvas)
{
    WpPreviewUi *self = g_object_new(WP_TYPE_PREVIEW_UI, NULL);
    self->canvas = g_object_ref(canvas);
    g_signal_connect(self, "refresh", G_CALLBACK(wp_ui_update_actions), NULL);
    g_signal_connect(self, "agent-selected", G_CALLBACK(wp_panel_show_agent), NULL);
    self->bar = g_object_ref_sink(wp_bar_new(self));
    self->panel = g_object_ref_sink(wp_panel_new(self));
    wp_ui_attach_to_canvas(self);
    watch(self, self->player, "moved", G_CALLBACK(on_moved));
    watch(self, self->player, "changed", G_CALLBACK(wp_ui_refresh));
    watch(self, self->player, "message", G_CALLBACK(wp_ui_say));
    watch(self, self->stress, "changed", G_CALLBACK(on_stress_changed));
    watch(self, self->baker, "finished", G_CALLBACK(wp_ui_answer_enquiry));
    watch(self, self->panel, "map", G_CALLBACK(wp_ui_answer_enquiry));
    watch(self, self->panel, "unmap", G_CALLBACK(wp_ui_answer_enquiry));
    wp_ui_refresh(self);
    return self;
}

GActionGroup *wp_preview_ui_get_actions(WpPreviewUi *self)
{
    return G_ACTION_GROUP(self->actions);
}

GMenuModel *wp_preview_ui_get_menu(WpPreviewUi *self)
{
    return self->menu;
}

GtkWidget *wp_preview_ui_get_bar(WpPreviewUi *self)
{
    return self->bar;
}

GtkWidget *wp_preview_ui_get_panel(WpPreviewUi *self)
{
    return self->panel;
}

void wp_preview_ui_set_selection(WpPreviewUi *self, const wpt_id *ids, size_t count, int32_t order)
{
    wp_enquiry_ask(&self->enquiry, ids, count);
    self->enquiry.order = order;
    wp_ui_answer_enquiry(self);
}

bool wp_preview_ui_pointer(WpPreviewUi *self, const WpCanvasEvent *event, bool may_pick)
{
    return wp_ui_pointer(self, event, may_pick);
}

bool wp_preview_ui_escape(WpPreviewUi *self)
{
    return wp_ui_escape(self);
}

void wp_preview_ui_set_speed_unit(WpPreviewUi *self, double factor, const char *unit)
{
    g_free(self->speed_unit);
    self->speed_unit = g_strdup(unit);
    self->speed_factor = factor;
    wp_ui_refresh(self);
}
