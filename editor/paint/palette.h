/* The colours of the canvas. Those that carry meaning stay apart for colour-blind eyes. */
#pragma once

#include <cairo.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double red, green, blue; /* 0 to 1 */
} WpColour;

typedef struct {
    WpColour background, grid, text, shadow;
    WpColour road, road_edge, marking;
    WpColour footpath, footpath_edge, water, water_edge, obstacle, obstacle_edge, parapet;
    WpColour scenery, scenery_edge;
    WpColour waypoint, waypoint_off_road, branch, stop, building, root; /* marks */
    WpColour signal_red, signal_amber, signal_green;
    WpColour selection; /* also for handles and rubber bands */
    WpColour hint;      /* what an operation is about to do */
    WpColour warning, error, route;
} WpPalette;

const WpPalette *wp_palette(bool dark);
WpColour wp_colour_mix(WpColour from, WpColour to, double share);
/* From free flow (0) to standstill (1). It darkens steadily, so it also reads in grey. */
WpColour wp_colour_heat(double share);
/* To and from 0xRRGGBB. */
uint32_t wp_colour_pack(WpColour colour);
WpColour wp_colour_unpack(uint32_t packed);
void wp_set_colour(cairo_t *cr, WpColour colour, double alpha);
