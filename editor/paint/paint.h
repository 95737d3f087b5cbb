/* Paints a network with cairo. It needs no display: the editor and `waypoint render` share it. */
#pragma once

#include "camera.h"
#include "palette.h"

#include <waypoint/network.h>

/* Tells the painter what is selected. Any function may be NULL. */
typedef struct {
    bool (*has_waypoint)(wpt_id id, void *data);
    bool (*has_link)(wpt_id from, wpt_id to, void *data);
    bool (*has_obstacle)(int32_t obstacle, void *data);
    bool (*has_group)(int32_t group, void *data);
    void *data;
} WpPaintSelection;

typedef struct {
    bool dark;
    bool marks;  /* waypoints, links and roots on top of the ways; without them, only the town */
    bool labels; /* names of waypoints and groups */
    /* Heights from `hide_from` to `hide_to` (world units) are left out, if from <= to. */
    double hide_from, hide_to;
    WpPaintSelection selection;
} WpPaintOptions;

/* Light, with marks and labels, nothing hidden and nothing selected. */
WpPaintOptions wp_paint_defaults(void);

/* Round the network and the roots near it; empty if it is. One pass over the network. */
WpRect wp_paint_bounds(const wpt_network *network);

/* A camera with the network's scale and y axis that shows all of it in a picture of that size. */
WpCamera wp_paint_camera(const wpt_network *network, double width, double height);

/* Paints the background and the network over (0, 0) to the camera's width and height. */
void wp_paint_network(cairo_t *cr, wpt_network *network, const WpCamera *camera,
                      const WpPaintOptions *options);

/* Paints only the groups' root markers, which wp_paint_network() includes. */
void wp_paint_roots(cairo_t *cr, const wpt_network *network, const WpCamera *camera,
                    const WpPaintOptions *options);

bool wp_paint_hides_height(const WpPaintOptions *options, double z);
/* Whether a waypoint is left out, for its height or its group. So then are its links. */
bool wp_paint_hides(const wpt_network *network, const WpPaintOptions *options, wpt_id id);

/* Gives the camera the network's scale and y axis. */
void wp_paint_adopt_settings(WpCamera *camera, const wpt_network *network);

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
