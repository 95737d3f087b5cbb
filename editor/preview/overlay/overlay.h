/* What the preview draws over the traffic to explain it. Needs no display. */
#pragma once

#include "paint/picture/picture.h"
#include "preview/analysis/enquiry.h"
#include "preview/player/player.h"

typedef struct {
    cairo_t *cr;
    const wpt_network *network;
    const WpCamera *camera;
    const WpPalette *palette;
} WpOverlay;

/* The route, or the chance of each way out. */
void wp_overlay_enquiry(const WpOverlay *overlay, const WpEnquiry *enquiry);
/* An agent's field of view, its `route` (of wpt_id), and a line to whom it waits for. */
void wp_overlay_agent(const WpOverlay *overlay, WpPlayer *player, wpt_agent_id agent,
                      const GArray *route);
void wp_overlay_heat_legend(const WpOverlay *overlay);
/* While the designer drives: their car, the population round it, and their `speed` in words. */
void wp_overlay_drive(const WpOverlay *overlay, WpPlayer *player, const char *speed);
