/* Shading by height, and the key to its colours. */
#pragma once

#include "paint/scene/scene.h"

/* From the lowest waypoint to the highest, in round numbers. One pass over the network. */
WpShading wp_shading_for(const wpt_network *network);

static inline bool wp_is_shaded(const WpPaintOptions *options)
{
    return options->shading.low < options->shading.high;
}

/* Sets a source that runs from the colour of one height (z, in metres) to that of another. */
void wp_set_height_source(cairo_t *cr, WpShading shading, wpt_point from, wpt_point to);

/* Paints a surface again, in the colours of its heights. */
void wp_shade_surface(cairo_t *cr, const WpScene *scene, const WpSceneShape *shape);

/* In the picture's bottom right corner, if it is shaded. */
void wp_draw_height_key(cairo_t *cr, const WpCamera *camera, const WpPaintOptions *options);
