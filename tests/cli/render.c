/* `waypoint render`. */
#include "program.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* Renders the grid at 200 by 100 pixels with these options. */
#define PICTURE(...)                                                                               \
    (succeeded(WAYPOINT("render", write_grid(), test_scratch_path("grid.png"), "--width", "200",   \
                        "--height", "100", __VA_ARGS__)),                                          \
     cairo_image_surface_create_from_png(test_scratch_path("grid.png")))

static uint32_t pixel(cairo_surface_t *picture, int x, int y)
{
    uint32_t value;
    memcpy(&value,
           cairo_image_surface_get_data(picture) + y * cairo_image_surface_get_stride(picture) +
               x * sizeof value,
           sizeof value);
    return value & 0xffffff;
}

START_TEST(a_region_is_shown_close_up)
{
    /* Ten pixels a metre, with the street from 1 to 2 across the middle. */
    g_autoptr(cairo_surface_t) picture = PICTURE("--region", "60,5,40,-5", "--plain");
    ck_assert_int_eq(cairo_image_surface_get_width(picture), 200);
    ck_assert_int_eq(cairo_image_surface_get_height(picture), 100);
    ck_assert_uint_eq(pixel(picture, 100, 2), pixel(picture, 100, 97));
    ck_assert_uint_eq(pixel(picture, 100, 32), pixel(picture, 100, 68));
    ck_assert_uint_ne(pixel(picture, 100, 2), pixel(picture, 100, 32));

    g_autoptr(cairo_surface_t) dark = PICTURE("--region", "60,5,40,-5", "--plain", "--dark");
    ck_assert_uint_lt(pixel(dark, 100, 2), pixel(picture, 100, 2));
}
END_TEST

START_TEST(agents_are_drawn_where_they_have_got_to)
{
    g_autoptr(cairo_surface_t) early = PICTURE("--cars", "20", "--seconds", "0");
    g_autoptr(cairo_surface_t) late = PICTURE("--cars", "20", "--seconds", "5");
    int changed = 0;
    for (int i = 0; i < 200 * 100; i++)
        changed += pixel(early, i % 200, i / 200) != pixel(late, i % 200, i / 200);
    ck_assert_int_ge(changed, 20);
}
END_TEST

START_TEST(the_name_picks_the_format)
{
    /* Only the slow unwinder sees far enough into cairo to match leaks.supp. */
    g_setenv("ASAN_OPTIONS", "fast_unwind_on_malloc=0", FALSE);
    const char *svg = test_scratch_path("grid.svg");
    succeeded(WAYPOINT("render", write_grid(), svg, "--cars", "5"));
    assert_contains(test_read_file(svg, NULL), "viewBox=\"0 0 1600 1200\"");
    assert_contains(test_read_file(svg, NULL), "<path");
    assert_refused(WAYPOINT("render", write_grid(), test_scratch_path("grid.jpg")), ".png or .svg");
    assert_refused(WAYPOINT("render", write_grid(), test_scratch_path("no/grid.png")), "grid.png");
}
END_TEST

START_TEST(an_empty_network_gives_a_picture)
{
    const char *out = test_scratch_path("empty.png");
    succeeded(WAYPOINT("render", test_write_file("empty.xml", "<waypoints/>"), out));
    ck_assert_mem_eq(test_read_file(out, NULL), "\x89PNG", 4);
}
END_TEST

TEST_SUITE(render)
{
    tcase_add_test(tests, a_region_is_shown_close_up);
    tcase_add_test(tests, agents_are_drawn_where_they_have_got_to);
    tcase_add_test(tests, the_name_picks_the_format);
    tcase_add_test(tests, an_empty_network_gives_a_picture);
}
