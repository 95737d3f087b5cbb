/* The mapping between world coordinates and pixels. */
#include "paint/camera.h"

#include <glib.h>
#include <math.h>

/* In pixels per metre: from a country in the window to a pedestrian the size of a hand. */
static const double least_zoom = 0.0002;
static const double most_zoom = 400;
/* Metres. Fitting a lone waypoint should leave room to draw more, not fill the picture with it. */
static const double least_fitted = 100;

WpRect wp_rect_empty(void)
{
    return (WpRect){INFINITY, INFINITY, -INFINITY, -INFINITY};
}

bool wp_rect_is_empty(WpRect rect)
{
    return rect.min_x > rect.max_x || rect.min_y > rect.max_y;
}

WpRect wp_rect_union(WpRect a, WpRect b)
{
    return (WpRect){MIN(a.min_x, b.min_x), MIN(a.min_y, b.min_y), MAX(a.max_x, b.max_x),
                    MAX(a.max_y, b.max_y)};
}

WpRect wp_rect_intersection(WpRect a, WpRect b)
{
    if (!wp_rect_overlaps(a, b))
        return wp_rect_empty();
    return (WpRect){fmax(a.min_x, b.min_x), fmax(a.min_y, b.min_y), fmin(a.max_x, b.max_x),
                    fmin(a.max_y, b.max_y)};
}

WpRect wp_rect_grow(WpRect rect, double margin)
{
    return (WpRect){rect.min_x - margin, rect.min_y - margin, rect.max_x + margin,
                    rect.max_y + margin};
}

WpRect wp_rect_add_disc(WpRect rect, vector centre, double radius)
{
    const WpRect point = {centre.x, centre.y, centre.x, centre.y};
    return wp_rect_union(rect, wp_rect_grow(point, radius));
}

bool wp_rect_overlaps(WpRect a, WpRect b)
{
    return a.min_x <= b.max_x && b.min_x <= a.max_x && a.min_y <= b.max_y && b.min_y <= a.max_y;
}

static double zoom_y(const WpCamera *camera)
{
    return camera->y_down ? camera->zoom : -camera->zoom;
}

vector wp_camera_to_screen(const WpCamera *camera, vector world)
{
    return (vector){camera->width / 2 + (world.x - camera->centre.x) * camera->zoom,
                    camera->height / 2 + (world.y - camera->centre.y) * zoom_y(camera)};
}

vector wp_camera_to_world(const WpCamera *camera, vector screen)
{
    return (vector){camera->centre.x + (screen.x - camera->width / 2) / camera->zoom,
                    camera->centre.y + (screen.y - camera->height / 2) / zoom_y(camera)};
}

static WpRect between(vector a, vector b)
{
    return (WpRect){fmin(a.x, b.x), fmin(a.y, b.y), fmax(a.x, b.x), fmax(a.y, b.y)};
}

WpRect wp_camera_rect_to_screen(const WpCamera *camera, WpRect world)
{
    return between(wp_camera_to_screen(camera, (vector){world.min_x, world.min_y}),
                   wp_camera_to_screen(camera, (vector){world.max_x, world.max_y}));
}

WpRect wp_camera_rect_to_world(const WpCamera *camera, WpRect screen)
{
    return between(wp_camera_to_world(camera, (vector){screen.min_x, screen.min_y}),
                   wp_camera_to_world(camera, (vector){screen.max_x, screen.max_y}));
}

WpRect wp_camera_visible(const WpCamera *camera)
{
    return wp_camera_rect_to_world(camera, (WpRect){0, 0, camera->width, camera->height});
}

double wp_camera_pixels_per_metre(const WpCamera *camera)
{
    return camera->zoom / camera->metres_per_unit;
}

void wp_camera_pan(WpCamera *camera, vector pixels)
{
    camera->centre.x -= pixels.x / camera->zoom;
    camera->centre.y -= pixels.y / zoom_y(camera);
}

static double limit_zoom(const WpCamera *camera, double zoom)
{
    return fmin(fmax(zoom, least_zoom * camera->metres_per_unit),
                most_zoom * camera->metres_per_unit);
}

void wp_camera_zoom_at(WpCamera *camera, double zoom, vector anchor)
{
    const vector before = wp_camera_to_world(camera, anchor);
    camera->zoom = limit_zoom(camera, zoom);
    const vector after = wp_camera_to_world(camera, anchor);
    camera->centre.x += before.x - after.x;
    camera->centre.y += before.y - after.y;
}

WpRect wp_camera_roomy(const WpCamera *camera, WpRect world)
{
    const vector middle = wp_rect_is_empty(world) ? (vector){0, 0}
                                                  : (vector){(world.min_x + world.max_x) / 2,
                                                             (world.min_y + world.max_y) / 2};
    return wp_rect_add_disc(world, middle, least_fitted / 2 / camera->metres_per_unit);
}

void wp_camera_fit(WpCamera *camera, WpRect world, double margin)
{
    if (wp_rect_is_empty(world))
        world = wp_camera_roomy(camera, world);
    const double across =
        fmax(camera->width - 2 * margin, 1) / fmax(world.max_x - world.min_x, 1e-9);
    const double down =
        fmax(camera->height - 2 * margin, 1) / fmax(world.max_y - world.min_y, 1e-9);
    camera->centre = (vector){(world.min_x + world.max_x) / 2, (world.min_y + world.max_y) / 2};
    camera->zoom = limit_zoom(camera, fmin(across, down));
}

WpCamera wp_metric_camera(const WpCamera *camera)
{
    const double scale = camera->metres_per_unit;
    return (WpCamera){
        .centre = {camera->centre.x * scale, camera->centre.y * (camera->y_down ? -scale : scale)},
        .zoom = wp_camera_pixels_per_metre(camera),
        .width = camera->width,
        .height = camera->height,
        .metres_per_unit = 1};
}
