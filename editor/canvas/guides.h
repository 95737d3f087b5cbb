/* What the canvas shows beside the network, to measure by: the grid and the scale bar. */
#pragma once

#include "canvas/canvas.h"

/* The greatest of 1, 2 and 5 times a power of ten that is no more than `most`. */
double wp_round_length(double most);
/* The spacing of the lines shown, in world units: a multiple of `wanted`, or if that is 0, round.
 */
double wp_grid_spacing(const WpCamera *camera, double wanted);

void wp_snapshot_grid(GtkSnapshot *snapshot, const WpCamera *camera, const WpPalette *palette,
                      double spacing);
void wp_draw_scale_bar(cairo_t *cr, const WpCamera *camera, const WpPalette *palette);

graphene_rect_t wp_graphene_rect(WpRect rect);
void wp_snapshot_fill(GtkSnapshot *snapshot, WpRect rect, WpColour colour, double alpha);
