/* What agents look like from above. */
#pragma once

#include "paint/palette.h"
#include "paint/stamp.h"

#include <waypoint/agents.h>

typedef struct {
    vector at, forward;   /* pixels, and a unit vector */
    double length, width; /* metres */
    double stride;        /* a walker's leading foot, -1 to 1 */
    wpt_kind kind;
    uint32_t colour;   /* 0xRRGGBB */
    unsigned int cues; /* WPT_CUE_ bits; an indicator's only while it is lit */
    bool moving;
    bool alternate; /* the second half of a siren's or a horn's beat */
} WpFigure;

/* Metres by which the glow of a lamp reaches beyond a figure. */
#define WP_FIGURE_GLOW 0.7

/* In full detail, at `metre` pixels to a metre. */
void wp_figure_draw(cairo_t *cr, const WpFigure *figure, double metre);

/* The flash of a siren and the waves of a horn, over a figure of any size. */
void wp_figure_draw_sounds(cairo_t *cr, const WpFigure *figure, double metre);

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
