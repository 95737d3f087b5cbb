/* The layers that wp_scene_draw() stacks, from the bottom up. */
#pragma once

#include "paint/layout.h"

void wp_draw_surfaces(cairo_t *cr, const WpScene *scene);
/* The paint on one way: lane lines, arrows and stop lines, or a footpath's zebra crossings. */
void wp_draw_markings(cairo_t *cr, const WpScene *scene, const WpSceneWay *way);
void wp_draw_bridges(cairo_t *cr, const WpScene *scene);
void wp_draw_obstacles(cairo_t *cr, const WpScene *scene);
void wp_draw_marks(cairo_t *cr, const WpScene *scene);

WpColour wp_surface_colour(const WpPalette *palette, wpt_kind kind);
