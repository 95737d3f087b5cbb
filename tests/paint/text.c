/* Names in any script are shaped, and stay within their room. */
#include "paint/text.h"
#include "paint/picture.h"

#include <cairo-svg.h>

static const vector start = {100, 200};

static Picture *picture_of_label(const char *text)
{
    Picture *picture = picture_new(NULL, (vector){0, 0}, 1);
    cairo_t *cr = wp_image_begin(&picture->image);
    wp_text_label(cr, wp_palette(false), start, text, 1);
    ck_assert_int_eq(cairo_status(cr), CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    return picture;
}

static WpRect ink_of(const char *text)
{
    g_autoptr(Picture) picture = picture_of_label(text);
    WpRect ink = wp_rect_empty();
    for (int y = 0; y < picture->image.height; y++)
        for (int x = 0; x < picture->image.width; x++)
            if (picture->image.pixels[y * picture->image.width + x])
                ink = wp_rect_add_disc(ink, (vector){x, y}, 0);
    return ink;
}

/* Each name, and its letters as they should be seen from left to right, in their joined forms. */
static const char *const shaped[][2] = {
    {"\u05d0\u05d1\u05d2", "\xe2\x80\xad\u05d2\u05d1\u05d0\xe2\x80\xac"},
    {"\u0628\u0628\u0628", "\xe2\x80\xad\ufe90\ufe92\ufe91\xe2\x80\xac"},
};

START_TEST(hebrew_runs_leftwards_and_arabic_joins)
{
    g_autoptr(Picture) name = picture_of_label(shaped[_i][0]);
    g_autoptr(Picture) expected = picture_of_label(shaped[_i][1]);
    ck_assert(!wp_rect_is_empty(ink_of(shaped[_i][0])));
    ck_assert_int_eq(picture_differences(name, expected, 40), 0);
}
END_TEST

START_TEST(a_long_name_is_cut_short_in_either_direction)
{
    static const char *const words[] = {"Harbour ", "\u05d0\u05d1\u05d2 ", "a\n",
                                        "a\u0301\u0301\u0301\u0301\u0301\u0301\u0301"};
    g_autoptr(GString) name = g_string_new("");
    for (int i = 0; i < 10000; i++)
        g_string_append(name, words[_i]);
    const WpRect ink = ink_of(name->str);
    ck_assert_double_eq_tol(ink.min_x, start.x, 4);
    ck_assert_double_eq_tol(ink.max_x, start.x + WP_LABEL_WIDTH - 7, 11);
    ck_assert_double_lt(ink.max_y - ink.min_y, 26);
}
END_TEST

static cairo_status_t discard(void *data, const unsigned char *bytes, unsigned int length)
{
    return CAIRO_STATUS_SUCCESS;
}

START_TEST(noncharacters_and_stray_bytes_spoil_no_picture)
{
    static const char name[] = "a\xef\xb7\x90 \xff";
    ck_assert(!wp_rect_is_empty(ink_of(name)));
    cairo_surface_t *svg = cairo_svg_surface_create_for_stream(discard, NULL, 400, 400);
    cairo_t *cr = cairo_create(svg);
    wp_text_label(cr, wp_palette(false), start, name, 1);
    wp_text_tag(cr, wp_palette(false)->route, start, name);
    ck_assert_int_eq(cairo_status(cr), CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_finish(svg);
    ck_assert_int_eq(cairo_surface_status(svg), CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(svg);
}
END_TEST

TEST_SUITE(text)
{
    tcase_add_loop_test(tests, hebrew_runs_leftwards_and_arabic_joins, 0, G_N_ELEMENTS(shaped));
    tcase_add_loop_test(tests, a_long_name_is_cut_short_in_either_direction, 0, 4);
    tcase_add_test(tests, noncharacters_and_stray_bytes_spoil_no_picture);
}
