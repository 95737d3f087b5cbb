/* An image to trace over, of any size. Only the part in view is ever handed to GTK. */
#pragma once

#include "paint/camera.h"

#include <gtk/gtk.h>

typedef struct WpBackdrop WpBackdrop;

typedef struct {
    vector top_left;        /* where the image's top left corner lies in the world */
    double units_per_pixel; /* world units per pixel of the image */
    double rotation;        /* radians about that corner, clockwise as seen */
    double opacity;         /* 0 to 1 */
    double way_opacity;     /* of the network on top of it */
} WpBackdropPlacement;

/* Slow, and safe on any thread. NULL on failure. */
WpBackdrop *wp_backdrop_read(const char *path, GError **error);
WpBackdrop *wp_backdrop_ref(WpBackdrop *self);
void wp_backdrop_unref(void *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WpBackdrop, wp_backdrop_unref)

/* In pixels. */
vector wp_backdrop_size(const WpBackdrop *self);

/* `density` is the screen's pixels for each of the camera's. Magnified pixels stay square. */
void wp_backdrop_snapshot(WpBackdrop *self, GtkSnapshot *snapshot, const WpCamera *camera,
                          const WpBackdropPlacement *placement, int density);
