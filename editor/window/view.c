/* Keeps the canvas and the preview in step with the document, and moves the camera. */
#include "window/private.h"

#include "app/compat.h"
#include "document/query.h"
#include "document/units.h"
#include "paint/layers/heights.h"

#include <math.h>

#define ZOOM_STEP 1.5
#define CLOSE_PIXELS_PER_METRE 5
#define SELECTION_MARGIN_METRES 25
/* Beyond this many waypoints, repainting everything is cheaper than repainting each. */
#define MOST_REPAINTED 300

static bool has_waypoint(wpt_id id, void *selection)
{
    return selection_has_waypoint(selection, id);
}

static bool has_link(wpt_id from, wpt_id to, void *selection)
{
    return selection_has_link(selection, from, to);
}

static bool has_obstacle(int32_t obstacle, void *selection)
{
    return selection_has_obstacle(selection, obstacle);
}

static bool has_group(int32_t group, void *selection)
{
    return selection_get_root(selection) == group;
}

/* The chances of each way out would hide the junction tool's handles. */
static void ask_preview(Window *self)
{
    Selection *selection = document_get_selection(self->document);
    size_t count;
    const wpt_id *ids = selection_get_waypoints(selection, &count);
    wp_preview_ui_set_selection(self->preview, ids,
                                document_get_options(self->document)->edits_junction ? 0 : count,
                                selection_get_order(selection));
}

void window_view_apply_options(Window *self)
{
    const EditOptions *edit = document_get_options(self->document);
    const WpPaintOptions *old = wp_canvas_get_options(self->canvas);
    WpPaintOptions paint = wp_paint_defaults();
    paint.dark = compat_is_dark(GTK_WIDGET(self));
    paint.marks = window_option_is_on(self, "show-marks");
    paint.selection = (WpPaintSelection){has_waypoint, has_link, has_obstacle, has_group,
                                         document_get_selection(self->document)};
    if (edit->hide_heights) {
        paint.hide_from = edit->hide_from;
        paint.hide_to = edit->hide_to;
    }
    if (window_option_is_on(self, "shade-heights"))
        paint.shading = wp_shading_for(document_get_network(self->document));
    if (!old->selection.data || paint.shading.low != old->shading.low ||
        paint.shading.high != old->shading.high || paint.dark != old->dark ||
        paint.marks != old->marks || paint.hide_from != old->hide_from ||
        paint.hide_to != old->hide_to)
        wp_canvas_set_options(self->canvas, &paint);
    wp_canvas_set_grid(self->canvas, window_option_is_on(self, "show-grid"),
                       query_settings(self->document).grid_spacing);
}

static void show_speed_unit(Window *self)
{
    wp_preview_ui_set_speed_unit(self->preview, units_speed_factor(self->document),
                                 units_speed_name(self->document));
}

static void on_options_changed(Window *self)
{
    ask_preview(self);
    window_view_apply_options(self);
    show_speed_unit(self);
    window_update_status(self);
}

static void repaint(Window *self, const GArray *ids)
{
    for (guint i = 0; i < ids->len; i++)
        wp_canvas_invalidate_waypoint(self->canvas, ids_of(ids)[i]);
}

static void on_selection_changed(Window *self)
{
    Selection *selection = document_get_selection(self->document);
    g_autoptr(GArray) before = self->painted_selection;
    g_autoptr(GArray) now = query_selected(self->document);
    size_t obstacles;
    selection_get_obstacles(selection, &obstacles);
    bool is_listed = obstacles == 0 && now->len <= MOST_REPAINTED &&
                     (now->len > 0 || selection_is_empty(selection));
    self->painted_selection = is_listed ? g_array_ref(now) : NULL;
    if (before && is_listed) {
        repaint(self, before);
        repaint(self, now);
    } else {
        wp_canvas_invalidate_all(self->canvas);
    }
    ask_preview(self);
    if (now->len == 0 && !selection_is_empty(selection))
        gtk_notebook_set_current_page(GTK_NOTEBOOK(self->upper_pages), 0);
}

static void on_replaced(Window *self)
{
    wp_canvas_set_network(self->canvas, document_get_network(self->document));
    wp_preview_ui_follow(self->preview, document_get_mirror(self->document));
    window_view_apply_options(self);
}

static void on_overlay(WpCanvas *canvas, cairo_t *cr, Window *self)
{
    Sketch sketch = {cr, wp_canvas_get_camera(canvas), wp_canvas_get_palette(canvas)};
    toolbox_sketch(self->toolbox, &sketch);
}

static double close_zoom(Window *self)
{
    return CLOSE_PIXELS_PER_METRE / query_length(self->document, 1);
}

void window_show_place(wpt_point place, void *data)
{
    Window *self = data;
    wp_canvas_look_at(self->canvas, (vector){place.x, place.y},
                      fmax(wp_canvas_get_camera(self->canvas)->zoom, close_zoom(self)));
}

void window_reveal_selection(Window *self)
{
    g_auto(wpt_items) items = items_selected(self->document);
    wpt_point centre = items_centre(self->document, &items);
    WpRect place = {centre.x, centre.y, centre.x, centre.y};
    if (items.waypoint_count + items.obstacle_count > 0 &&
        !wp_rect_overlaps(wp_camera_visible(wp_canvas_get_camera(self->canvas)), place))
        wp_canvas_look_at(self->canvas, (vector){centre.x, centre.y}, 0);
}

static void on_show_waypoint(Window *self, int id)
{
    if (document_can_edit(self->document, id))
        selection_pick_waypoint(document_get_selection(self->document), id);
    window_show_place(query_position(self->document, id), self);
}

static void zoom_in(Window *self)
{
    wp_canvas_zoom_by(self->canvas, ZOOM_STEP);
}

static void zoom_out(Window *self)
{
    wp_canvas_zoom_by(self->canvas, 1 / ZOOM_STEP);
}

static void zoom_to_all(Window *self)
{
    wp_canvas_fit_all(self->canvas);
}

void window_zoom_to_selection(Window *self)
{
    g_auto(wpt_items) items = items_selected(self->document);
    wpt_rect box = items_bounds(self->document, &items);
    if (box.min_x > box.max_x)
        zoom_to_all(self);
    else
        wp_canvas_fit(self->canvas,
                      wp_rect_grow((WpRect){box.min_x, box.min_y, box.max_x, box.max_y},
                                   query_length(self->document, SELECTION_MARGIN_METRES)));
}

void window_view_init(Window *self)
{
    static const WindowAction actions[] = {
        {"zoom-in", zoom_in},
        {"zoom-out", zoom_out},
        {"zoom-to-all", zoom_to_all},
        {"zoom-to-selection", window_zoom_to_selection},
    };
    window_add_actions(self, actions, G_N_ELEMENTS(actions));
    g_signal_connect_swapped(self->document, "replaced", G_CALLBACK(on_replaced), self);
    g_signal_connect_swapped(self->document, "settled", G_CALLBACK(on_options_changed), self);
    g_signal_connect_swapped(self->document, "options-changed", G_CALLBACK(on_options_changed),
                             self);
    g_signal_connect_swapped(document_get_selection(self->document), "changed",
                             G_CALLBACK(on_selection_changed), self);
    g_signal_connect_swapped(self->preview, "show-waypoint", G_CALLBACK(on_show_waypoint), self);
    g_signal_connect(self->canvas, "overlay", G_CALLBACK(on_overlay), self);
    on_replaced(self);
    on_options_changed(self);
}
