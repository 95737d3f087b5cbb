/* One line of text in any script, shaped by Pango. Any thread may draw it. Sizes are in pixels. */
#pragma once

#include "paint/camera.h"
#include "paint/palette.h"

/* No label is wider than this. */
#define WP_LABEL_WIDTH 140

/* Text with a halo, starting at `at` and centred on it in height. Long text is cut short. */
void wp_text_label(cairo_t *cr, const WpPalette *palette, vector at, const char *text,
                   double alpha);
/* Text on a coloured pill, centred on `at`. */
void wp_text_tag(cairo_t *cr, WpColour colour, vector at, const char *text);

/* A label with its middle at the origin, unless it is wider than `room`. */
void wp_text_centred(cairo_t *cr, const WpPalette *palette, const char *text, double room);
