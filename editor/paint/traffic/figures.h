/* What agents look like from above. */
#pragma once

#include "paint/palette.h"
#include "paint/stamp.h"

#include <waypoint/base.h>

typedef struct {
    vector at, forward;   /* pixels, and a unit vector */
    double length, width; /* metres */
    double stride;        /* a walker's leading foot, -1 to 1 */
    wpt_kind kind;
    uint32_t colour; /* 0xRRGGBB */
    bool braking, moving;
} WpFigure;

/* In full detail, at `metre` pixels to a metre. */
void wp_figure_draw(cairo_t *cr, const WpFigure *figure, double metre);

/* Keeps small pictures of figures, which are far quicker to stamp than to draw. */
typedef struct WpSprites WpSprites;
WpSprites *wp_sprites_new(void);
void wp_sprites_free(WpSprites *sprites);

/* In the quickest way that its size allows: as a dot, a block, a sprite, or drawn with `cr`. */
void wp_sprites_stamp(WpSprites *sprites, const WpImage *image, cairo_t *cr, const WpFigure *figure,
                      double metre);

/* A shade of a type's colour that is the agent's own, so that the eye can follow one of many. */
uint32_t wp_figure_shade(uint32_t colour, uint32_t agent);
/* Its hue, but bright enough for a dark ground, or dark enough for a bright one. */
uint32_t wp_figure_glow(uint32_t colour);
uint32_t wp_figure_shadow(uint32_t colour);
