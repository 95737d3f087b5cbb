/* Finds where one way passes over another. */
#pragma once

#include "paint/scene/scene.h"

/* Fills in the decks of a scene that has been laid out. */
void wp_scene_find_decks(WpScene *scene);
