/* Writes small shapes straight into an image. */
#include "paint/stamp.h"

#include "paint/clip.h"

#include <glib.h>

enum {
    WIDEST_DOT = 32 /* pixels of the image */
};

/* The pixels from `left` and `top` up to, but not including, `right` and `bottom`. */
typedef struct {
    int left, top, right, bottom;
} Box;

/* `share` runs from 0 to 256. */
static inline uint32_t mix_pixels(uint32_t from, uint32_t to, uint32_t share)
{
    const uint32_t rest = 256 - share;
    const uint32_t even = (from & 0xff00ff) * rest + (to & 0xff00ff) * share;
    const uint32_t odd = ((from >> 8) & 0xff00ff) * rest + ((to >> 8) & 0xff00ff) * share;
    return ((even >> 8) & 0xff00ff) | (odd & 0xff00ff00);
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

static inline Box box_round(const WpImage *image, vector at, vector forward, double half_length,
                            double half_width)
{
    const double reach_x = fabs(forward.x) * half_length + fabs(forward.y) * half_width;
    const double reach_y = fabs(forward.y) * half_length + fabs(forward.x) * half_width;
    return (Box){pixel_within(at.x - reach_x, image->width),
                 pixel_within(at.y - reach_y, image->height),
                 pixel_within(at.x + reach_x + 1, image->width),
                 pixel_within(at.y + reach_y + 1, image->height)};
}

void wp_stamp_box(const WpImage *image, vector centre, vector forward, double length, double width,
                  uint32_t colour)
{
    const vector at = vector_scale(centre, image->scale);
    const float half_length = (float)(length * image->scale / 2);
    const float half_width = (float)(width * image->scale / 2);
    const float cosine = (float)forward.x;
    const float sine = (float)forward.y;
    const Box box = box_round(image, at, forward, half_length, half_width);
    for (int y = box.top; y < box.bottom; y++) {
        uint32_t *row = image->pixels + (size_t)y * (size_t)image->width;
        const float down = (float)(y + 0.5 - at.y);
        for (int x = box.left; x < box.right; x++) {
            const float across = (float)(x + 0.5 - at.x);
            const float lengthwise = half_length + 0.5F - fabsf(across * cosine + down * sine);
            const float sideways = half_width + 0.5F - fabsf(down * cosine - across * sine);
            row[x] = mix_pixels(row[x], 0xff000000 | colour,
                                (uint32_t)(256 * unit_range(lengthwise) * unit_range(sideways)));
        }
    }
}

/* How much of a row or a column of pixels a dot covers, from 0 to 256. */
static inline uint32_t dot_cover(int pixel, double middle, float half_size)
{
    return (uint32_t)(256 * unit_range(half_size + 0.5F - fabsf((float)(pixel + 0.5 - middle))));
}

/* Far out a frame has one for every agent, so a pixel's cover is just its row's by its column's. */
void wp_stamp_dot(const WpImage *image, vector centre, double size, uint32_t colour)
{
    const vector at = vector_scale(centre, image->scale);
    const float half_size = (float)(size * image->scale / 2);
    const Box box = box_round(image, at, (vector){1, 0}, half_size, half_size);
    const int width = MIN(box.right - box.left, WIDEST_DOT);
    uint32_t columns[WIDEST_DOT];
    for (int x = 0; x < width; x++)
        columns[x] = dot_cover(box.left + x, at.x, half_size);
    for (int y = box.top; y < box.bottom; y++) {
        uint32_t *row = image->pixels + (size_t)y * (size_t)image->width + box.left;
        const uint32_t cover = dot_cover(y, at.y, half_size);
        for (int x = 0; x < width; x++)
            row[x] = mix_pixels(row[x], 0xff000000 | colour, cover * columns[x] >> 8);
    }
}

void wp_stamp_prefetch(const WpImage *image, vector centre)
{
    const vector at = vector_scale(centre, image->scale);
    if (!(at.x >= 0 && at.x < image->width && at.y >= 1 && at.y < image->height - 1))
        return;
    const uint32_t *pixel = image->pixels + (size_t)at.y * (size_t)image->width + (size_t)at.x;
    for (ptrdiff_t row = -1; row <= 1; row++)
        __builtin_prefetch(pixel + row * image->width, 1);
}

/* In short pieces, since the box round a long slanting line is mostly empty. */
void wp_stamp_line(const WpImage *image, vector from, vector to, double width, uint32_t colour)
{
    const vector direction = vector_unit(vector_subtract(to, from));
    const WpRect picture = {0, 0, image->width / image->scale, image->height / image->scale};
    const WpSpan span = wp_clip_line(from, direction, vector_length(vector_subtract(to, from)),
                                     wp_rect_grow(picture, width));
    if (span.from >= span.to)
        return;
    const int pieces = 1 + (int)((span.to - span.from) / (8 + 2 * width));
    const double length = (span.to - span.from) / pieces;
    for (int i = 0; i < pieces; i++)
        wp_stamp_box(image, vector_along(from, direction, span.from + (i + 0.5) * length),
                     direction, length + 1, width, colour);
}

/* The sprite's colour between its pixels. */
static inline uint32_t sample(const WpImage *sprite, double x, double y)
{
    if (x < 0 || y < 0 || x >= sprite->width - 1 || y >= sprite->height - 1)
        return 0;
    const uint32_t column = (uint32_t)(x * 256);
    const uint32_t line = (uint32_t)(y * 256);
    const uint32_t *above =
        sprite->pixels + (size_t)(line >> 8) * (size_t)sprite->width + (column >> 8);
    const uint32_t *below = above + sprite->width;
    return mix_pixels(mix_pixels(above[0], above[1], column & 0xff),
                      mix_pixels(below[0], below[1], column & 0xff), line & 0xff);
}

void wp_stamp_sprite(const WpImage *image, const WpImage *sprite, vector centre, vector forward,
                     double size)
{
    const vector at = vector_scale(centre, image->scale);
    const double stretch = size * image->scale;
    const vector step = vector_scale(forward, 1 / stretch);
    const Box box =
        box_round(image, at, forward, sprite->width * stretch / 2, sprite->height * stretch / 2);
    for (int y = box.top; y < box.bottom; y++) {
        uint32_t *row = image->pixels + (size_t)y * (size_t)image->width;
        for (int x = box.left; x < box.right; x++) {
            const vector offset = {x + 0.5 - at.x, y + 0.5 - at.y};
            const uint32_t colour =
                sample(sprite, vector_dot(step, offset) + (sprite->width - 1) / 2.0,
                       vector_cross(step, offset) + (sprite->height - 1) / 2.0);
            if (colour)
                row[x] = colour + mix_pixels(row[x], 0, (colour >> 24) + 1);
        }
    }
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
