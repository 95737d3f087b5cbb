/* Fills the narrow strip between a road and its pavement, which would show as a bright sliver. */
#pragma once

#include "paint/scene/scene.h"

/* Appends them to the shapes, among which must be the surfaces within 10 m of the scene's area. */
void wp_scene_add_verges(WpScene *scene);
