/* The image to trace over, as GTK's renderer draws it. */
#include "canvas/backdrop.h"

#include "support/support.h"

enum {
    WIDTH = 40000, /* more than cairo can hold */
    HEIGHT = 4,
    VIEW = 64,
};

static const guint32 black = 0xFF000000, white = 0xFFFFFFFF;

/* Even columns are black, and odd ones white. */
static WpBackdrop *read_stripes(void)
{
    guint32 *pixels = g_new(guint32, WIDTH * HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        pixels[i] = i % 2 ? white : black;
    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, sizeof *pixels * WIDTH * HEIGHT);
    g_autoptr(GdkTexture) image =
        gdk_memory_texture_new(WIDTH, HEIGHT, GDK_MEMORY_DEFAULT, bytes, sizeof *pixels * WIDTH);
    ck_assert(gdk_texture_save_to_png(image, test_scratch_path("stripes.png")));
    WpBackdrop *backdrop = wp_backdrop_read(test_scratch_path("stripes.png"), NULL);
    ck_assert_ptr_nonnull(backdrop);
    return backdrop;
}

/* The pixel `right` of the middle of a view that looks at column `x`. */
static guint32 look(WpBackdrop *backdrop, double x, double zoom, int right)
{
    const WpCamera camera = {{x, 0}, zoom, VIEW, VIEW, 1, true};
    GtkSnapshot *snapshot = gtk_snapshot_new();
    wp_backdrop_snapshot(backdrop, snapshot, &camera,
                         &(WpBackdropPlacement){.units_per_pixel = 1, .opacity = 1}, 1);
    GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);
    if (!node)
        return 0;
    guint32 pixels[VIEW][VIEW] = {0};
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)pixels, CAIRO_FORMAT_ARGB32, VIEW, VIEW, sizeof pixels[0]);
    cairo_t *cr = cairo_create(surface);
    gsk_render_node_draw(node, cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    gsk_render_node_unref(node);
    return pixels[VIEW / 2][VIEW / 2 + right];
}

START_TEST(a_huge_image_shows_and_stays_sharp)
{
    gtk_init();
    g_autoptr(WpBackdrop) backdrop = read_stripes();
    ck_assert_uint_eq(look(backdrop, 39001, 16, -1), black);
    ck_assert_uint_eq(look(backdrop, 39001, 16, 0), white);
    ck_assert_uint_eq(look(backdrop, 2, 16, 0), black);
    ck_assert_uint_eq(look(backdrop, 20000, 0.25, 0), 0xFF808080);
    ck_assert_uint_eq(look(backdrop, -500, 1, 0), 0);
}

TEST_SUITE(backdrop)
{
    tcase_add_test(tests, a_huge_image_shows_and_stays_sharp);
}
