/* Paints a simulation's agents and traffic lights. */
#pragma once

#include "paint/picture/picture.h"
#include "paint/stamp.h"

#include <glib.h>
#include <waypoint/sim.h>

/* Paints the last step over a picture of the network, in full detail. */
void wp_paint_traffic(cairo_t *cr, wpt_network *network, const wpt_sim *sim, const WpCamera *camera,
                      const WpPaintOptions *options);

typedef struct {
    wpt_network *network;
    const WpCamera *camera;
    const WpPaintOptions *options;
    const wpt_sim *sim;          /* if NULL, the lights stay as they were last painted */
    const wpt_agent_type *types; /* by index, as the simulation knows them */
    const GArray *poses;         /* of wpt_pose */
    double time;
    const GArray *light_blocks;
} WpTrafficView;

/* Slow: where a map's lights are, so that a painter can skip most. */
GArray *wp_find_light_blocks(const wpt_sim *sim);

/* For every frame of an animation: far quicker, but only into an image. */
typedef struct WpTrafficPainter WpTrafficPainter;
WpTrafficPainter *wp_traffic_painter_new(void);
void wp_traffic_painter_free(WpTrafficPainter *painter);
void wp_traffic_painter_paint(WpTrafficPainter *painter, const WpImage *image,
                              const WpTrafficView *view);

/* Every agent's pose at `blend` of the last step, into an array of wpt_pose. */
void wp_read_poses(const wpt_sim *sim, double blend, GArray *poses);

static inline bool wp_pose_is_seen(const wpt_pose *pose)
{
    return pose->state != WPT_STATE_INSIDE && pose->state != WPT_STATE_AWAY;
}
