/* Heightmaps, from images that libpng has written. */
#include "document/heightmap.h"
#include "support/support.h"

#include <gdk/gdk.h>

enum {
    COLUMNS = 37,
    ROWS = 23
};

/* Rough here and smooth there, so that the writer picks different filters. */
static guint16 level_at(size_t index)
{
    size_t x = index % COLUMNS, y = index / COLUMNS;
    return (guint16)(y < 4 ? index * index * 7919 : y < 8 ? 900 * x : 30000 + x * y * 41 + x * x);
}

static GBytes *write_deep_png(void)
{
    guint16 pixels[COLUMNS * ROWS * 3];
    for (size_t i = 0; i < G_N_ELEMENTS(pixels); i++)
        pixels[i] = level_at(i / 3);
    g_autoptr(GBytes) bytes = g_bytes_new(pixels, sizeof pixels);
    g_autoptr(GdkTexture) image =
        gdk_memory_texture_new(COLUMNS, ROWS, GDK_MEMORY_R16G16B16, bytes, sizeof pixels / ROWS);
    return gdk_texture_save_to_png_bytes(image);
}

static Heightmap *read_bytes(const void *data, size_t size)
{
    wpt_error error = {0};
    const char *path = test_scratch_path("heights.png");
    ck_assert(g_file_set_contents_full(path, data, (gssize)size, 0, 0600, NULL));
    Heightmap *map = heightmap_read(path, &error);
    ck_assert(map || *error.message);
    return map;
}

START_TEST(sixteen_bits_keep_every_level)
{
    g_autoptr(GBytes) png = write_deep_png();
    g_autofree Heightmap *map = read_bytes(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    ck_assert_uint_eq(map->columns, COLUMNS);
    ck_assert_uint_eq(map->rows, ROWS);
    for (size_t i = 0; i < map->columns * map->rows; i++)
        ck_assert_double_eq_tol(map->shades[i] * 65535.0, level_at(i), 0.01);
}

START_TEST(an_interlaced_grey_image_is_put_together)
{
    /* Five by five, and pixel n has the level 1000 n + 1. */
    gsize size;
    g_autofree guchar *png = g_base64_decode(
        "iVBORw0KGgoAAAANSUhEUgAAAAUAAAAFEAAAAAGPk5XsAAAARklEQVR4nGNgYGTgX8jgpxh7kIH9IkPoRwZ1Qb"
        "2HZhsZmF9y72TQ+ml0kiGIM/Img3CneKF0pLyjsiaD1Uy7RqdMt0AvSwAGvBGBCRSVrAAAAABJRU5ErkJggg==",
        &size);
    g_autofree Heightmap *map = read_bytes(png, size);
    for (int i = 0; i < 25; i++)
        ck_assert_double_eq_tol(map->shades[i] * 65535.0, 1000 * i + 1, 0.01);
}

START_TEST(eight_bits_span_the_same_range)
{
    static const guint8 pixels[] = {0, 0, 0, 255, 255, 255};
    g_autoptr(GBytes) bytes = g_bytes_new(pixels, sizeof pixels);
    g_autoptr(GdkTexture) image = gdk_memory_texture_new(2, 1, GDK_MEMORY_R8G8B8, bytes, 6);
    g_autoptr(GBytes) png = gdk_texture_save_to_png_bytes(image);
    g_autofree Heightmap *map = read_bytes(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    ck_assert_float_eq(map->shades[0], 0);
    ck_assert_float_eq(map->shades[1], 1);
}

START_TEST(a_damaged_image_is_refused)
{
    gsize size;
    g_autofree guint8 *png = g_bytes_unref_to_data(write_deep_png(), &size);
    ck_assert_ptr_null(read_bytes(png, size / 2));
    ck_assert_ptr_null(read_bytes("not an image", 12));
    png[size / 2] ^= 1;
    ck_assert_ptr_null(read_bytes(png, size));
    png[16] = png[20] = 0x7f;
    ck_assert_ptr_null(read_bytes(png, size));
}

TEST_SUITE(heightmap)
{
    tcase_add_test(tests, sixteen_bits_keep_every_level);
    tcase_add_test(tests, an_interlaced_grey_image_is_put_together);
    tcase_add_test(tests, eight_bits_span_the_same_range);
    tcase_add_test(tests, a_damaged_image_is_refused);
}
