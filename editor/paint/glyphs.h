/* Small shapes that several layers share. All sizes are in pixels. */
#pragma once

#include "paint/camera.h"
#include "paint/palette.h"

/* These add to the path, all winding the same way. */
void wp_glyph_disc(cairo_t *cr, vector centre, double radius);
void wp_glyph_band(cairo_t *cr, vector from, vector to, double half_width);
void wp_glyph_polygon(cairo_t *cr, vector centre, double radius, int corners, double rotation);
void wp_glyph_rounded(cairo_t *cr, WpRect box, double radius);
void wp_glyph_line(cairo_t *cr, vector from, vector to);
void wp_glyph_chevron(cairo_t *cr, vector tip, vector direction, double size);

/* Fills the path and gives it a rim that sets it off from any ground. */
void wp_glyph_fill_with_rim(cairo_t *cr, WpColour fill, WpColour rim, double alpha);
