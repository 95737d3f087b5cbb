/* Draws a scene. */
#pragma once

#include "paint/scene/scene.h"

/* Draws over whatever is there, with no background. The caller clips to the scene's area. */
void wp_scene_draw(const WpScene *scene, cairo_t *cr);
