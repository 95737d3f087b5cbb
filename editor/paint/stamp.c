/* Writes small shapes straight into an image. */
#include "stamp.h"

#include "layout.h"
#include "vec.h"

/* Lays an opaque colour over a pixel. `cover` runs from 0 to 256. */
static inline void blend(uint32_t *pixel, uint32_t colour, uint32_t cover)
{
    const uint32_t rest = 256 - cover;
    const uint32_t even = (colour & 0xff00ff) * cover + (*pixel & 0xff00ff) * rest;
    const uint32_t odd =
        (0xff0000 | ((colour >> 8) & 0xff)) * cover + ((*pixel >> 8) & 0xff00ff) * rest;
    *pixel = ((even >> 8) & 0xff00ff) | (odd & 0xff00ff00);
}

static inline float unit_range(float value)
{
    const float positive = value > 0 ? value : 0;
    return positive < 1 ? positive : 1;
}

static inline int pixel_within(double place, int size)
{
    return place <= 0 ? 0 : place >= size ? size : (int)place;
}

void wp_stamp_box(const WpImage *image, WpVec centre, WpVec forward, double length, double width,
                  uint32_t colour)
{
    const WpVec at = vec_scale(centre, image->scale);
    const float half_length = (float)(length * image->scale / 2);
    const float half_width = (float)(width * image->scale / 2);
    const float cosine = (float)forward.x;
    const float sine = (float)forward.y;
    const double reach_x = fabsf(cosine) * half_length + fabsf(sine) * half_width;
    const double reach_y = fabsf(sine) * half_length + fabsf(cosine) * half_width;
    const int left = pixel_within(at.x - reach_x, image->width);
    const int right = pixel_within(at.x + reach_x + 1, image->width);
    const int bottom = pixel_within(at.y + reach_y + 1, image->height);
    for (int y = pixel_within(at.y - reach_y, image->height); y < bottom; y++) {
        uint32_t *row = image->pixels + (size_t)y * (size_t)image->width;
        const float down = (float)(y + 0.5 - at.y);
        for (int x = left; x < right; x++) {
            const float across = (float)(x + 0.5 - at.x);
            const float lengthwise = half_length + 0.5F - fabsf(across * cosine + down * sine);
            const float sideways = half_width + 0.5F - fabsf(down * cosine - across * sine);
            blend(&row[x], colour, (uint32_t)(256 * unit_range(lengthwise) * unit_range(sideways)));
        }
    }
}

void wp_stamp_dot(const WpImage *image, WpVec centre, double size, uint32_t colour)
{
    wp_stamp_box(image, centre, (WpVec){1, 0}, size, size, colour);
}

/* In short pieces, since the box round a long slanting line is mostly empty. */
void wp_stamp_line(const WpImage *image, WpVec from, WpVec to, double width, uint32_t colour)
{
    const WpVec direction = vec_unit(vec_subtract(to, from));
    const WpRect picture = {0, 0, image->width / image->scale, image->height / image->scale};
    const WpSpan span = wp_layout_clip(from, direction, vec_length(vec_subtract(to, from)),
                                       wp_rect_grow(picture, width));
    if (span.from >= span.to)
        return;
    const int pieces = 1 + (int)((span.to - span.from) / (8 + 2 * width));
    const double length = (span.to - span.from) / pieces;
    for (int i = 0; i < pieces; i++)
        wp_stamp_box(image, vec_step(from, direction, span.from + (i + 0.5) * length), direction,
                     length + 1, width, colour);
}

cairo_t *wp_image_begin(const WpImage *image)
{
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)image->pixels, CAIRO_FORMAT_ARGB32,
                                            image->width, image->height, image->width * 4);
    cairo_surface_set_device_scale(surface, image->scale, image->scale);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}
