/* Adds the road layout's shapes to a scene. */
#pragma once

#include "paint/scene/scene.h"

/* As wpt_layout_new(). Like GLib, the painter aborts when memory runs out. */
wpt_layout *wp_layout_new(const wpt_network *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(wpt_layout, wpt_layout_free)

/* `layout` is of `network`, which is the one that the scene was collected from, or a copy. */
void wp_scene_lay_out(WpScene *scene, const wpt_network *network, wpt_layout *layout);
