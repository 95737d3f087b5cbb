/* Agents: every level of detail puts them in the same place, and none writes outside the image. */
#include "paint/traffic/figures.h"
#include "paint/picture.h"

#include <math.h>

static const double zooms[] = {0.3, 1.5, 4, 12, 40};

static void stamp(const Picture *picture, const WpFigure *figure)
{
    WpSprites *sprites = wp_sprites_new();
    cairo_t *cr = wp_image_begin(&picture->image);
    wp_sprites_stamp(sprites, &picture->image, cr, figure, picture->camera.zoom);
    cairo_destroy(cr);
    wp_sprites_free(sprites);
}

START_TEST(a_car_covers_its_footprint)
{
    g_autoptr(Picture) picture = picture_new(NULL, (vector){0, 0}, zooms[_i]);
    const WpFigure car = {
        .at = {200, 200}, .forward = {0.6, 0.8}, .length = 4.5, .width = 1.8, .colour = 0x3080e0};
    stamp(picture, &car);
    double area = 0;
    vector sum = {0, 0};
    for (int y = 0; y < picture->image.height; y++) {
        for (int x = 0; x < picture->image.width; x++) {
            const double alpha =
                (picture->image.pixels[y * picture->image.width + x] >> 24) / 255.0;
            area += alpha;
            sum = (vector){sum.x + alpha * (x + 0.5), sum.y + alpha * (y + 0.5)};
        }
    }
    const double footprint = fmax(4.5 * 1.8 * zooms[_i] * zooms[_i], 2.5 * 2.5);
    ck_assert_double_eq_tol(area, footprint, 0.15 * footprint);
    ck_assert_double_lt(hypot(sum.x / area - 200, sum.y / area - 200), 0.1 + 0.05 * zooms[_i]);
}
END_TEST

START_TEST(figures_at_the_edge_are_cut_off)
{
    g_autoptr(Picture) picture = picture_new(NULL, (vector){0, 0}, zooms[_i]);
    for (int kind = WPT_KIND_ROAD; kind <= WPT_KIND_WATERWAY; kind++) {
        WpFigure figure = {.forward = {0.8, -0.6},
                           .length = 8,
                           .width = 2,
                           .kind = (wpt_kind)kind,
                           .moving = true};
        stamp(picture, &figure);
        figure.at = (vector){400, 400};
        stamp(picture, &figure);
        figure.at = (vector){-1e12, 1e12};
        stamp(picture, &figure);
    }
    ck_assert_uint_ne(picture->image.pixels[0], 0);
    ck_assert_uint_ne(picture->image.pixels[400 * 400 - 1], 0);
    ck_assert_uint_eq(picture->image.pixels[399], 0);
}
END_TEST

START_TEST(the_heat_ramp_darkens_steadily)
{
    double before = 1;
    for (int step = 0; step <= 20; step++) {
        const WpColour colour = wp_colour_heat(step / 20.0);
        const double lightness = 0.2126 * colour.red + 0.7152 * colour.green + 0.0722 * colour.blue;
        ck_assert_double_lt(lightness, before);
        before = lightness;
    }
}
END_TEST

TEST_SUITE(figures)
{
    tcase_add_loop_test(tests, a_car_covers_its_footprint, 0, G_N_ELEMENTS(zooms));
    tcase_add_loop_test(tests, figures_at_the_edge_are_cut_off, 0, G_N_ELEMENTS(zooms));
    tcase_add_test(tests, the_heat_ramp_darkens_steadily);
}
