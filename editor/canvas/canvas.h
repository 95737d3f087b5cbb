/* The widget that shows a network. It pans and zooms itself, and hands other input to the tools. */
#pragma once

#include "canvas/backdrop.h"
#include "paint/picture/picture.h"

#include <gtk/gtk.h>

#define WP_TYPE_CANVAS (wp_canvas_get_type())
G_DECLARE_FINAL_TYPE(WpCanvas, wp_canvas, WP, CANVAS, GtkWidget)

typedef enum {
    WP_CANVAS_PRESS,
    WP_CANVAS_MOTION, /* with or without a button held */
    WP_CANVAS_RELEASE,
    WP_CANVAS_LEAVE,
    WP_CANVAS_CANCEL, /* a press that will get no release */
} WpCanvasEventType;

typedef struct {
    WpCanvasEventType type;
    vector world;
    vector screen;       /* in the widget, for popovers */
    double pixel;        /* world units per pixel, for tolerances */
    unsigned int button; /* GDK_BUTTON_PRIMARY or _SECONDARY; 0 in a motion with none held */
    int clicks;          /* 2 on the second press of a double click */
    GdkModifierType modifiers;
} WpCanvasEvent;

/*
 * The wheel and a pinch zoom. The middle button, a touchpad, and the first button while Space is
 * held pan. Signals:
 *   gboolean "pointer" (WpCanvas *, const WpCanvasEvent *)  stops at the first handler that says
 * TRUE void "overlay" (WpCanvas *, cairo_t *)  draws above all else, in the widget's pixels void
 * "camera-changed" (WpCanvas *) Call gtk_widget_queue_draw() when an overlay changes: it repaints
 * no part of the network.
 */
GtkWidget *wp_canvas_new(void);

/*
 * Borrows the network (or NULL) until the next call, and fits the camera to it. The canvas follows
 * the network's changes by itself.
 */
void wp_canvas_set_network(WpCanvas *self, wpt_network *network);

/* Theme, marks, hidden heights and the selection's callbacks. Setting them repaints everything. */
const WpPaintOptions *wp_canvas_get_options(WpCanvas *self);
void wp_canvas_set_options(WpCanvas *self, const WpPaintOptions *options);
const WpPalette *wp_canvas_get_palette(WpCanvas *self);

/* Repaints a waypoint and its links, as when it joins or leaves the selection. */
void wp_canvas_invalidate_waypoint(WpCanvas *self, wpt_id id);
/* Repaints everything in the background. The call itself is cheap. */
void wp_canvas_invalidate_all(WpCanvas *self);
/* Whether the last frame showed every tile up to date. */
bool wp_canvas_is_complete(WpCanvas *self);

const WpCamera *wp_canvas_get_camera(WpCanvas *self);
void wp_canvas_look_at(WpCanvas *self, vector centre, double zoom); /* zoom 0 keeps it */
void wp_canvas_zoom_by(WpCanvas *self, double factor);
void wp_canvas_fit(WpCanvas *self, WpRect world);
void wp_canvas_fit_all(WpCanvas *self);

/* `spacing` is in world units; 0 lets it follow the zoom. Lines thin out when far away. */
void wp_canvas_set_grid(WpCanvas *self, bool visible, double spacing);
/* The distance between the grid lines now shown, in world units. */
double wp_canvas_get_grid_spacing(WpCanvas *self);

/* Shows an image under the network, or none if `image` is NULL. Takes its own reference. */
void wp_canvas_set_backdrop(WpCanvas *self, WpBackdrop *image,
                            const WpBackdropPlacement *placement);
