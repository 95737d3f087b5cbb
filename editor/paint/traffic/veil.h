/* Tells which agents are out of sight: in a hidden range of heights, or on a hidden group's ways.
 */
#pragma once

#include "paint/picture/picture.h"

#include <waypoint/sim.h>

bool wp_paint_hides_agent(wpt_network *network, const WpPaintOptions *options,
                          const wpt_pose *pose);

/* The same for every frame of an animation. It remembers each answer until the agent has moved. */
typedef struct WpVeil WpVeil;
WpVeil *wp_veil_new(void);
void wp_veil_free(WpVeil *veil);

/* Begins a frame of so many agents. Another `epoch` makes it forget its answers. */
void wp_veil_begin(WpVeil *veil, wpt_network *network, const WpPaintOptions *options,
                   const WpCamera *camera, const void *epoch, size_t agents);
bool wp_veil_hides_agent(WpVeil *veil, size_t index, const wpt_pose *pose);
bool wp_veil_hides_light(const WpVeil *veil, const wpt_light *light);
