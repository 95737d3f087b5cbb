/* Paints a network with cairo. It needs no display: the editor and `waypoint render` share it. */
#pragma once

#include "paint/camera.h"
#include "paint/options.h"
#include "paint/palette.h"

#include <waypoint/network.h>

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

/* Gives the camera the network's scale and y axis. */
void wp_paint_adopt_settings(WpCamera *camera, const wpt_network *network);
