/* The preview on the canvas: its layer, its overlay, and clicks on agents. */
#include "preview/controls/canvas.h"
#include "canvas/guides.h"
#include "paint/scene/scene.h"
#include "preview/overlay/overlay.h"

#include <math.h>

static gboolean redraw_once(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    gtk_widget_queue_draw(widget);
    return G_SOURCE_REMOVE;
}

static void paint_layer(WpPreviewUi *ui, const WpImage *image)
{
    WpTrafficView view = {.network = ui->network,
                          .camera = wp_canvas_get_camera(ui->canvas),
                          .options = wp_canvas_get_options(ui->canvas)};
    if (ui->heat)
        wp_heat_paint(ui->heat, image, view.camera);
    /* Far away, the agents' dots would only hide the heat. */
    if (ui->heat && wp_camera_pixels_per_metre(view.camera) < 1)
        return;
    wp_player_fill_view(ui->player, &view);
    wp_traffic_painter_paint(ui->painter, image, &view);
}

static void on_layer(WpCanvas *canvas, GtkSnapshot *snapshot, WpPreviewUi *ui)
{
    const WpCamera *camera = wp_canvas_get_camera(canvas);
    const wpt_sim *sim = wp_player_get_sim(ui->player);
    if (!wp_player_get_bake(ui->player) || camera->width < 1 || camera->height < 1)
        return;
    if (ui->heat && sim && !wp_heat_update(ui->heat, sim, wp_player_get_bake(ui->player)))
        gtk_widget_add_tick_callback(GTK_WIDGET(canvas), redraw_once, NULL, NULL);

    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(canvas));
    WpImage image = {NULL, (int)camera->width * scale, (int)camera->height * scale, scale};
    const size_t stride = (size_t)image.width * sizeof *image.pixels;
    image.pixels = g_malloc0(stride * (size_t)image.height);
    paint_layer(ui, &image);

    g_autoptr(GBytes) bytes = g_bytes_new_take(image.pixels, stride * (size_t)image.height);
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(image.width, image.height, GDK_MEMORY_DEFAULT, bytes, stride);
    const graphene_rect_t bounds = wp_graphene_rect((WpRect){0, 0, camera->width, camera->height});
    gtk_snapshot_append_texture(snapshot, texture, &bounds);
}

static void on_overlay(WpCanvas *canvas, cairo_t *cr, WpPreviewUi *ui)
{
    if (!ui->network)
        return;
    const WpOverlay overlay = {cr, ui->network, wp_canvas_get_camera(canvas),
                               wp_canvas_get_palette(canvas)};
    cairo_save(cr);
    if (gtk_widget_get_mapped(ui->panel) || wp_enquiry_is_notable(&ui->enquiry, ui->network))
        wp_overlay_enquiry(&overlay, &ui->enquiry);
    wp_overlay_agent(&overlay, ui->player, ui->agent, ui->agent_route);
    if (ui->heat && wp_player_get_bake(ui->player))
        wp_overlay_heat_legend(&overlay);
    const WpDrive *drive = wp_player_get_drive(ui->player);
    if (drive) {
        g_autofree char *speed =
            g_strdup_printf("%.0f %s", fabs(drive->speed) * ui->speed_factor, ui->speed_unit);
        wp_overlay_drive(&overlay, ui->player, speed);
    }
    cairo_restore(cr);
}

void wp_ui_attach_to_canvas(WpPreviewUi *ui)
{
    g_signal_connect_object(ui->canvas, "layer", G_CALLBACK(on_layer), ui, 0);
    g_signal_connect_object(ui->canvas, "overlay", G_CALLBACK(on_overlay), ui, G_CONNECT_AFTER);
}

static void finish_pending(WpPreviewUi *ui, vector world)
{
    const wpt_pose *pose = wp_player_find_pose(ui->player, ui->agent);
    if (!pose)
        return;
    const wpt_point at = wp_ui_place_in_metres(ui, world);
    const wpt_map *map = wp_player_get_bake(ui->player)->map;
    const bool done = ui->pending == WP_PENDING_MOVE
                          ? wp_player_move(ui->player, ui->agent, at)
                          : wp_player_send(ui->player, ui->agent,
                                           wpt_map_nearest_waypoint(map, (wpt_kind)pose->kind, at));
    if (done)
        wp_ui_say(ui, ui->pending == WP_PENDING_MOVE ? _("The agent was moved.")
                                                     : _("The agent is on its way."));
    ui->pending = WP_PENDING_NONE;
}

/* The disc of a waypoint stays clickable however dense the traffic is. */
static bool is_on_waypoint(WpPreviewUi *ui, const WpCanvasEvent *event)
{
    const WpPaintOptions *options = wp_canvas_get_options(ui->canvas);
    if (!options->marks ||
        wp_camera_pixels_per_metre(wp_canvas_get_camera(ui->canvas)) < WP_ZOOM_MARKS)
        return false;
    const wpt_id id = wpt_network_nearest_waypoint(ui->network, event->world.x, event->world.y,
                                                   4 * event->pixel, NULL, NULL);
    return !wp_paint_hides(ui->network, options, id);
}

static bool take_press(WpPreviewUi *ui, const WpCanvasEvent *event, bool may_pick)
{
    if (ui->pending != WP_PENDING_NONE) {
        if (event->button != GDK_BUTTON_PRIMARY)
            return wp_ui_escape(ui);
        finish_pending(ui, event->world);
        return true;
    }
    if (!may_pick || !wp_player_get_bake(ui->player) || event->button != GDK_BUTTON_PRIMARY)
        return false;
    const wpt_agent_id agent =
        is_on_waypoint(ui, event)
            ? WPT_NO_AGENT
            : wp_pick_agent(ui->player, ui->network, wp_canvas_get_camera(ui->canvas),
                            wp_canvas_get_options(ui->canvas), event->screen);
    wp_ui_select_agent(ui, agent);
    return agent != WPT_NO_AGENT;
}

bool wp_ui_pointer(WpPreviewUi *ui, const WpCanvasEvent *event, bool may_pick)
{
    if (event->type == WP_CANVAS_PRESS)
        ui->holds_press = take_press(ui, event, may_pick);
    const bool taken = ui->holds_press;
    if (event->type == WP_CANVAS_RELEASE || event->type == WP_CANVAS_CANCEL)
        ui->holds_press = false;
    return taken;
}

bool wp_ui_escape(WpPreviewUi *ui)
{
    if (ui->pending != WP_PENDING_NONE) {
        ui->pending = WP_PENDING_NONE;
        wp_ui_say(ui, "");
        return true;
    }
    if (ui->agent == WPT_NO_AGENT && wp_player_is_driving(ui->player)) {
        wp_player_stop_driving(ui->player);
        return true;
    }
    const bool had_agent = ui->agent != WPT_NO_AGENT;
    wp_ui_select_agent(ui, WPT_NO_AGENT);
    return had_agent;
}
