/* Tells which bridges pass over an agent. */
#pragma once

#include "paint/picture/picture.h"

typedef struct WpCover WpCover;
WpCover *wp_cover_new(void);
void wp_cover_free(WpCover *cover);

/* Begins a frame. The network must not change, and all three must last, until its end. */
void wp_cover_begin(WpCover *cover, wpt_network *network, const WpPaintOptions *options,
                    const WpCamera *camera);
void wp_cover_end(WpCover *cover);

/* Takes the decks above `position` and within `reach` of it (metres) out of the clip, if there are
 * any. */
bool wp_cover_clip_out(WpCover *cover, cairo_t *cr, wpt_point position, double reach);
