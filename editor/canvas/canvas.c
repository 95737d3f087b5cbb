/* The canvas widget: its camera, its layers, and keeping up with the network's changes. */
#include "canvas/canvas.h"

#include "canvas/guides.h"
#include "canvas/input.h"
#include "canvas/tiles.h"
#include "paint/layers/heights.h"

#include <glib/gi18n.h>
#include <waypoint/graph.h>
#include <waypoint/history.h>

/* Pixels left round what is fitted or revealed. */
static const double margin = 40;
static const guint tile_milliseconds = 2;

struct _WpCanvas {
    GtkWidget parent;
    wpt_network *network;
    WpCamera camera;
    WpPaintOptions options;
    WpTiles *tiles;   /* NULL while there is no network */
    guint tile_timer; /* runs while tiles are being painted */
    bool just_drawn;
    bool tiles_complete;
    bool keeps_fit; /* until the user turns to it, a resized canvas fits `to_fit` again */
    WpRect to_fit;
    bool grid_visible;
    double grid_spacing;
    WpBackdrop *backdrop;
    WpBackdropPlacement placement;
};

enum {
    POINTER,
    LAYER,
    OVERLAY,
    CAMERA_CHANGED,
    SIGNAL_COUNT
};
static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(WpCanvas, wp_canvas, GTK_TYPE_WIDGET)

static void camera_changed(WpCanvas *self)
{
    /* Zooming in and out again should find its old tiles, whatever the rounding on the way. */
    self->camera.zoom = (float)self->camera.zoom;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, signals[CAMERA_CHANGED], 0);
}

static void invalidate(WpCanvas *self, WpRect world)
{
    wp_tiles_invalidate(self->tiles, world);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void adopt_settings(WpCanvas *self)
{
    const bool was_down = self->camera.y_down;
    wp_paint_adopt_settings(&self->camera, self->network);
    if (was_down != self->camera.y_down)
        wp_tiles_clear(self->tiles);
    wp_canvas_invalidate_all(self);
    wp_canvas_zoom_by(self, 1);
}

static void on_network_changed(const wpt_change *change, void *data)
{
    WpCanvas *self = data;
    self->keeps_fit &= change->subject != WPT_SUBJECT_WAYPOINT;
    if (change->subject == WPT_SUBJECT_SETTINGS)
        adopt_settings(self);
    else if (change->subject == WPT_SUBJECT_GROUP)
        wp_canvas_invalidate_all(self);
    else
        invalidate(self, wp_rect_from_network(change->area));
}

static bool update_tiles(WpCanvas *self)
{
    return wp_tiles_update(self->tiles, &self->camera,
                           gtk_widget_get_scale_factor(GTK_WIDGET(self)), &self->options);
}

/* Work goes on between frames, since a frame that shows nothing new still costs GTK a repaint. */
static gboolean on_tile_timer(void *data)
{
    WpCanvas *self = data;
    bool finished = self->tiles_complete || !self->network;
    if (!finished && !self->just_drawn) {
        const guint64 before = wp_tiles_count_results(self->tiles);
        finished = update_tiles(self);
        if (finished || wp_tiles_count_results(self->tiles) != before)
            gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    self->just_drawn = false;
    if (finished)
        self->tile_timer = 0;
    return !finished;
}

static void append_tile(GdkTexture *texture, WpRect place, WpRect clip, void *snapshot)
{
    const graphene_rect_t bounds = wp_graphene_rect(place);
    const graphene_rect_t shown = wp_graphene_rect(clip);
    gtk_snapshot_push_clip(snapshot, &shown);
    gtk_snapshot_append_texture(snapshot, texture, &bounds);
    gtk_snapshot_pop(snapshot);
}

static void snapshot_network(WpCanvas *self, GtkSnapshot *snapshot)
{
    self->tiles_complete = update_tiles(self);
    self->just_drawn = true;
    if (!self->tiles_complete && !self->tile_timer)
        self->tile_timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, tile_milliseconds,
                                              on_tile_timer, self, NULL);
    wp_tiles_show(self->tiles, &self->camera, append_tile, snapshot);
}

static void wp_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    WpCanvas *self = WP_CANVAS(widget);
    const WpPalette *palette = wp_canvas_get_palette(self);
    const WpRect picture = {0, 0, self->camera.width, self->camera.height};
    wp_snapshot_fill(snapshot, picture, palette->background, 1);
    if (self->backdrop)
        wp_backdrop_snapshot(self->backdrop, snapshot, &self->camera, &self->placement,
                             gtk_widget_get_scale_factor(widget));
    if (self->grid_visible)
        wp_snapshot_grid(snapshot, &self->camera, palette, wp_canvas_get_grid_spacing(self));
    self->tiles_complete = true;
    if (!self->network)
        return;
    gtk_snapshot_push_opacity(snapshot, self->backdrop ? self->placement.way_opacity : 1);
    snapshot_network(self, snapshot);
    gtk_snapshot_pop(snapshot);
    g_signal_emit(self, signals[LAYER], 0, snapshot);

    const graphene_rect_t bounds = wp_graphene_rect(picture);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    wp_paint_roots(cr, self->network, &self->camera, &self->options);
    cairo_save(cr);
    g_signal_emit(self, signals[OVERLAY], 0, cr);
    cairo_restore(cr);
    cairo_new_path(cr);
    wp_draw_scale_bar(cr, &self->camera, palette);
    wp_draw_height_key(cr, &self->camera, &self->options);
    cairo_destroy(cr);
}

static void wp_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    WpCanvas *self = WP_CANVAS(widget);
    if (width == self->camera.width && height == self->camera.height)
        return;
    /* The top left corner stays put, so nothing moves under the pointer when a panel opens. */
    if (self->camera.width > 0)
        wp_camera_pan(&self->camera, (vector){(self->camera.width - width) / 2,
                                              (self->camera.height - height) / 2});
    self->camera.width = width;
    self->camera.height = height;
    if (self->keeps_fit)
        wp_canvas_fit(self, self->to_fit);
    else
        camera_changed(self);
}

static void wp_canvas_dispose(GObject *object)
{
    WpCanvas *self = WP_CANVAS(object);
    if (self->network)
        wpt_network_remove_listener(g_steal_pointer(&self->network), on_network_changed, self);
    g_clear_pointer(&self->tiles, wp_tiles_free);
    g_clear_handle_id(&self->tile_timer, g_source_remove);
    g_clear_pointer(&self->backdrop, wp_backdrop_unref);
    G_OBJECT_CLASS(wp_canvas_parent_class)->dispose(object);
}

static guint add_signal(const char *name, guint parameters)
{
    return g_signal_new(name, WP_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        parameters, G_TYPE_POINTER);
}

static void wp_canvas_class_init(WpCanvasClass *class)
{
    G_OBJECT_CLASS(class)->dispose = wp_canvas_dispose;

    GTK_WIDGET_CLASS(class)->snapshot = wp_canvas_snapshot;
    GTK_WIDGET_CLASS(class)->size_allocate = wp_canvas_size_allocate;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    signals[POINTER] = g_signal_new("pointer", WP_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0,
                                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN,
                                    1, G_TYPE_POINTER);
    signals[LAYER] = add_signal("layer", 1);
    signals[OVERLAY] = add_signal("overlay", 1);
    signals[CAMERA_CHANGED] = add_signal("camera-changed", 0);
}

static void wp_canvas_init(WpCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->camera = (WpCamera){.zoom = 4, .metres_per_unit = 1};
    self->options = wp_paint_defaults();

    self->grid_visible = true;
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_hexpand(widget, TRUE);
    gtk_widget_set_vexpand(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Map of the network"), -1);
    wp_canvas_attach_input(self);
}

GtkWidget *wp_canvas_new(void)
{
    return g_object_new(WP_TYPE_CANVAS, NULL);
}

void wp_canvas_set_network(WpCanvas *self, wpt_network *network)
{
    wpt_error error;
    if (self->network)
        wpt_network_remove_listener(self->network, on_network_changed, self);
    self->network = network;
    g_clear_pointer(&self->tiles, wp_tiles_free);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (!network)
        return;
    self->tiles = wp_tiles_new(network);
    if (wpt_network_add_listener(network, on_network_changed, self, &error) != WPT_OK)
        g_warning("%s", error.message);
    wp_paint_adopt_settings(&self->camera, network);
    wp_canvas_fit_all(self);
}

const WpPaintOptions *wp_canvas_get_options(WpCanvas *self)
{
    return &self->options;
}

void wp_canvas_set_options(WpCanvas *self, const WpPaintOptions *options)
{
    if (self->tiles && options->dark != self->options.dark)
        wp_tiles_clear(self->tiles);
    self->options = *options;
    wp_canvas_invalidate_all(self);
}

const WpPalette *wp_canvas_get_palette(WpCanvas *self)
{
    return wp_palette(self->options.dark);
}

static WpRect add_waypoints(const wpt_network *network, WpRect area, const wpt_id *ids,
                            size_t count)
{
    for (size_t i = 0; i < count; i++) {
        wpt_waypoint waypoint;
        if (wpt_network_get_waypoint(network, ids[i], &waypoint, sizeof waypoint))
            area = wp_rect_add_disc(area, (vector){waypoint.position.x, waypoint.position.y},
                                    waypoint.width / 2);
    }
    return area;
}

void wp_canvas_invalidate_waypoint(WpCanvas *self, wpt_id id)
{
    if (!self->network)
        return;
    const wpt_id *ids = NULL;
    WpRect area = add_waypoints(self->network, wp_rect_empty(), &id, 1);
    size_t count = wpt_network_neighbours(self->network, id, &ids);
    area = add_waypoints(self->network, area, ids, count);
    count = wpt_network_incoming(self->network, id, &ids);
    invalidate(self, add_waypoints(self->network, area, ids, count));
}

void wp_canvas_invalidate_all(WpCanvas *self)
{
    if (self->tiles)
        wp_tiles_invalidate_all(self->tiles);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

bool wp_canvas_is_complete(WpCanvas *self)
{
    return self->tiles_complete;
}

const WpCamera *wp_canvas_get_camera(WpCanvas *self)
{
    return &self->camera;
}

void wp_canvas_look_at(WpCanvas *self, vector centre, double zoom)
{
    if (zoom > 0)
        wp_camera_zoom_at(&self->camera, zoom, (vector){0, 0});
    self->camera.centre = centre;
    self->keeps_fit = false;
    camera_changed(self);
}

void wp_canvas_zoom_by(WpCanvas *self, double factor)
{
    self->keeps_fit = false;
    wp_camera_zoom_at(&self->camera, self->camera.zoom * factor,
                      (vector){self->camera.width / 2, self->camera.height / 2});
    camera_changed(self);
}

void wp_canvas_fit(WpCanvas *self, WpRect world)
{
    self->to_fit = world;
    self->keeps_fit = true;
    wp_camera_fit(&self->camera, wp_camera_roomy(&self->camera, world), margin);
    camera_changed(self);
}

void wp_canvas_fit_all(WpCanvas *self)
{
    wp_canvas_fit(self, self->network ? wp_paint_bounds(self->network) : wp_rect_empty());
}

void wp_canvas_set_grid(WpCanvas *self, bool visible, double spacing)
{
    self->grid_visible = visible;
    self->grid_spacing = spacing;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

double wp_canvas_get_grid_spacing(WpCanvas *self)
{
    return wp_grid_spacing(&self->camera, self->grid_spacing);
}

void wp_canvas_set_backdrop(WpCanvas *self, WpBackdrop *image, const WpBackdropPlacement *placement)
{
    g_autoptr(WpBackdrop) old = self->backdrop;
    self->backdrop = image ? wp_backdrop_ref(image) : NULL;
    if (image)
        self->placement = *placement;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
