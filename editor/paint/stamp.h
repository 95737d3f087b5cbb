/* Writes small shapes straight into an image. For thousands of cars, cairo is ten times too slow.
 */
#pragma once

#include "paint/camera.h"

#include <cairo.h>
#include <stdint.h>

typedef struct {
    uint32_t *pixels; /* as in CAIRO_FORMAT_ARGB32, with no gap between rows */
    int width, height;
    double scale; /* the image's pixels to one of the picture's */
} WpImage;

/* A smooth-edged box about `centre`, its length along the unit vector `forward`. 0xRRGGBB. */
void wp_stamp_box(const WpImage *image, vector centre, vector forward, double length, double width,
                  uint32_t colour);
void wp_stamp_dot(const WpImage *image, vector centre, double size, uint32_t colour);
/* Asks the cache for the pixels of a dot that is soon to be stamped. */
void wp_stamp_prefetch(const WpImage *image, vector centre);
void wp_stamp_line(const WpImage *image, vector from, vector to, double width, uint32_t colour);
/* Lays `sprite` with its middle on `centre` and its x axis along `forward`, each of its own
 * pixels `size` of the picture's across. Its outermost pixels must be clear. */
void wp_stamp_sprite(const WpImage *image, const WpImage *sprite, vector centre, vector forward,
                     double size);

/* A context that draws into the image, in the picture's pixels. The caller destroys it. */
cairo_t *wp_image_begin(const WpImage *image);
