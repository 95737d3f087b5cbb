/* The two themes. Marks take their hues from the Okabe-Ito set, and each also has its own shape. */
#include "paint/palette.h"

#include <math.h>

#define RGB(hex)                                                                                   \
    {                                                                                              \
        ((hex) >> 16) / 255.0, (((hex) >> 8) & 0xff) / 255.0, ((hex)&0xff) / 255.0                 \
    }

static const WpPalette light_palette = {
    .background = RGB(0xf1f0ea),
    .grid = RGB(0x5b5f52),
    .text = RGB(0x24292e),
    .shadow = RGB(0x10141a),
    .road = RGB(0x626873),
    .road_edge = RGB(0xc3c4c1),
    .marking = RGB(0xf7f7f4),
    .footpath = RGB(0xe0cfae),
    .footpath_edge = RGB(0xbba67f),
    .water = RGB(0x9ccbe6),
    .water_edge = RGB(0x74abcd),
    .obstacle = RGB(0xa9c497),
    .obstacle_edge = RGB(0x6f915e),
    .scenery = RGB(0xdcd8d3),
    .scenery_edge = RGB(0xb9b2aa),
    .parapet = RGB(0x3d424a),
    .waypoint = RGB(0x5cc0ff), /* at a bend it lies partly on the road and partly beside it */
    .waypoint_off_road = RGB(0x0072b2),
    .branch = RGB(0xe58fc0),
    .stop = RGB(0xd55e00),
    .building = RGB(0x00876a),
    .root = RGB(0x6a4fb3),
    .signal_red = RGB(0xf0341f),
    .signal_amber = RGB(0xffc400),
    .signal_green = RGB(0x2ff0c0),
    .selection = RGB(0xff9d00),
    .hint = RGB(0x00b389),
    .warning = RGB(0xe69f00),
    .error = RGB(0xd55e00),
    .route = RGB(0x1a7dff),
};

static const WpPalette dark_palette = {
    .background = RGB(0x1b1e23),
    .grid = RGB(0xaab4c4),
    .text = RGB(0xe8eaed),
    .shadow = RGB(0x000000),
    .road = RGB(0x434953),
    .road_edge = RGB(0x656c78),
    .marking = RGB(0xcdd1d6),
    .footpath = RGB(0x5f5644),
    .footpath_edge = RGB(0x857a62),
    .water = RGB(0x1f4560),
    .water_edge = RGB(0x31678c),
    .obstacle = RGB(0x35503a),
    .obstacle_edge = RGB(0x5d8560),
    .scenery = RGB(0x2c2d31),
    .scenery_edge = RGB(0x47484e),
    .parapet = RGB(0xa9b0bb),
    .waypoint = RGB(0x56b4e9),
    .waypoint_off_road = RGB(0x56b4e9),
    .branch = RGB(0xe58fc0),
    .stop = RGB(0xe8701a),
    .building = RGB(0x12a583),
    .root = RGB(0xb39df2),
    .signal_red = RGB(0xf0341f),
    .signal_amber = RGB(0xffc400),
    .signal_green = RGB(0x2ff0c0),
    .selection = RGB(0xffb02e),
    .hint = RGB(0x2fd6aa),
    .warning = RGB(0xf0b429),
    .error = RGB(0xff7a3d),
    .route = RGB(0x4da3ff),
};

const WpPalette *wp_palette(bool dark)
{
    return dark ? &dark_palette : &light_palette;
}

WpColour wp_colour_mix(WpColour from, WpColour to, double share)
{
    return (WpColour){from.red + (to.red - from.red) * share,
                      from.green + (to.green - from.green) * share,
                      from.blue + (to.blue - from.blue) * share};
}

WpColour wp_colour_heat(double share)
{
    static const WpColour ramp[] = {RGB(0xfdf3a0), RGB(0xfdae38), RGB(0xe8482c), RGB(0xa0106b)};
    const double place = fmin(fmax(share, 0), 1) * 3;
    const int below = place >= 3 ? 2 : (int)place;
    return wp_colour_mix(ramp[below], ramp[below + 1], place - below);
}

void wp_set_colour(cairo_t *cr, WpColour colour, double alpha)
{
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, alpha);
}

uint32_t wp_colour_pack(WpColour colour)
{
    return (uint32_t)lround(colour.red * 255) << 16 | (uint32_t)lround(colour.green * 255) << 8 |
           (uint32_t)lround(colour.blue * 255);
}

WpColour wp_colour_unpack(uint32_t packed)
{
    return (WpColour)RGB(packed & 0xffffff);
}
