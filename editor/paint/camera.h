/* The mapping between world coordinates (the file's own units and axes) and pixels. */
#pragma once

#include "../../libwaypoint/geometry/vector.h"

#include <stdbool.h>
#include <waypoint/network.h>

/* A quarter turn to the right, as seen in a picture, whose y grows downwards. */
static inline vector picture_right(vector a)
{
    return vector_left(a);
}

/* An upright rectangle. It is empty when min_x > max_x. */
typedef struct {
    double min_x, min_y, max_x, max_y;
} WpRect;

typedef struct {
    vector centre;          /* the world point in the middle of the picture */
    double zoom;            /* pixels per world unit */
    double width, height;   /* of the picture, in pixels */
    double metres_per_unit; /* the file's scale */
    bool y_down;            /* world y grows down the picture */
} WpCamera;

WpRect wp_rect_empty(void);
bool wp_rect_is_empty(WpRect rect);
WpRect wp_rect_add_disc(WpRect rect, vector centre, double radius);
WpRect wp_rect_union(WpRect a, WpRect b);
WpRect wp_rect_grow(WpRect rect, double margin);
WpRect wp_rect_intersection(WpRect a, WpRect b);
bool wp_rect_overlaps(WpRect a, WpRect b);

static inline bool wp_rect_holds(WpRect rect, vector at)
{
    return at.x >= rect.min_x && at.x <= rect.max_x && at.y >= rect.min_y && at.y <= rect.max_y;
}

vector wp_camera_to_screen(const WpCamera *camera, vector world);
vector wp_camera_to_world(const WpCamera *camera, vector screen);
WpRect wp_camera_rect_to_screen(const WpCamera *camera, WpRect world);
WpRect wp_camera_rect_to_world(const WpCamera *camera, WpRect screen);
/* The part of the world that is in the picture. */
WpRect wp_camera_visible(const WpCamera *camera);
double wp_camera_pixels_per_metre(const WpCamera *camera);

/* The same picture as `camera`'s, for positions in metres with y up, as the simulation gives them.
 */
WpCamera wp_metric_camera(const WpCamera *camera);

/* Moves the picture's content by that many pixels. */
void wp_camera_pan(WpCamera *camera, vector pixels);
/* Sets the zoom, within its limits, and keeps the world point under `anchor` (pixels) there. */
void wp_camera_zoom_at(WpCamera *camera, double zoom, vector anchor);
/* `world`, grown if it is so small that fitting it would leave no room to work in. */
WpRect wp_camera_roomy(const WpCamera *camera, WpRect world);
/* Shows all of `world` with `margin` pixels round it. An empty one shows the origin. */
void wp_camera_fit(WpCamera *camera, WpRect world, double margin);

static inline WpRect wp_rect_from_network(wpt_rect rect)
{
    return (WpRect){rect.min_x, rect.min_y, rect.max_x, rect.max_y};
}

static inline wpt_rect wp_rect_to_network(WpRect rect)
{
    return (wpt_rect){rect.min_x, rect.min_y, rect.max_x, rect.max_y};
}

static inline vector wp_camera_place(const WpCamera *camera, wpt_point world)
{
    return wp_camera_to_screen(camera, (vector){world.x, world.y});
}
