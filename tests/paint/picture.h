/* For tests of what is seen: small networks, pictures of them, and a look at single pixels. */
#pragma once

#include "paint/picture/picture.h"
#include "paint/stamp.h"
#include "support/support.h"

#include <glib.h>
#include <waypoint/waypoint.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(wpt_network, wpt_network_free)

/* `waypoints` is the XML within the root, which gets `attributes`. */
wpt_network *load_network(const char *attributes, const char *waypoints);
/* Two-way streets 80 m apart from the origin, their ids from 1 row by row, with so many cars. */
wpt_network *make_streets(int side, int cars);
void set_cars(wpt_network *network, int count);

typedef struct {
    WpImage image;
    WpCamera camera;
} Picture;

/* Blank, 400 pixels square. */
Picture *picture_new(const wpt_network *network, vector centre, double zoom);
Picture *picture_of(wpt_network *network, vector centre, double zoom,
                    const WpPaintOptions *options);
/* In the light theme, without marks. */
Picture *plain_picture_of(wpt_network *network, vector centre, double zoom);
void picture_free(Picture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, picture_free)

/* The pixel at a place in the world, as 0xAARRGGBB. */
uint32_t picture_at(const Picture *picture, double x, double y);
/* How many pixels differ by more than `tolerance` in a channel. */
int picture_differences(const Picture *a, const Picture *b, int tolerance);
/* The greatest difference in red, green or blue. */
int colour_distance(uint32_t a, uint32_t b);

#define ASSERT_COLOUR(picture, x, y, colour)                                                       \
    ck_assert_int_le(colour_distance(picture_at(picture, x, y), wp_colour_pack(colour)), 2)
