/* The tile cache shows what the painter would, and repaints only what an edit touched. */
#include "canvas/tiles.h"
#include "canvas/guides.h"
#include "paint/picture.h"

#include <math.h>

typedef struct {
    wpt_network *network;
    WpTiles *tiles;
    WpPaintOptions options;
} Fixture;

static Fixture fixture;

static void on_change(const wpt_change *change, void *data)
{
    wp_tiles_invalidate(fixture.tiles, wp_rect_from_network(change->area));
}

static void follow(wpt_network *network)
{
    wpt_error error;
    fixture = (Fixture){network, wp_tiles_new(network), wp_paint_defaults()};
    ASSERT_OK(wpt_network_add_listener(network, on_change, NULL, &error), error);
}

static void set_up(void)
{
    follow(make_streets(4, 0));
}

static void tear_down(void)
{
    wp_tiles_free(fixture.tiles);
    wpt_network_free(fixture.network);
}

static void settle(const WpCamera *camera, int scale)
{
    while (!wp_tiles_update(fixture.tiles, camera, scale, &fixture.options))
        g_usleep(500);
}

static void compose(GdkTexture *texture, WpRect place, WpRect clip, void *cr)
{
    const int side = gdk_texture_get_width(texture);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    gdk_texture_download(texture, cairo_image_surface_get_data(surface), (gsize)side * 4);
    cairo_surface_mark_dirty(surface);
    cairo_save(cr);
    cairo_rectangle(cr, clip.min_x, clip.min_y, clip.max_x - clip.min_x, clip.max_y - clip.min_y);
    cairo_clip(cr);
    cairo_translate(cr, place.min_x, place.min_y);
    cairo_scale(cr, (place.max_x - place.min_x) / side, (place.max_y - place.min_y) / side);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(surface);
}

static void show(const Picture *picture)
{
    cairo_t *cr = wp_image_begin(&picture->image);
    wp_set_colour(cr, wp_palette(false)->background, 1);
    cairo_paint(cr);
    wp_tiles_show(fixture.tiles, &picture->camera, compose, cr);
    wp_paint_roots(cr, fixture.network, &picture->camera, &fixture.options);
    cairo_destroy(cr);
}

static void assert_as_painted(vector centre, double zoom)
{
    g_autoptr(Picture) direct = picture_of(fixture.network, centre, zoom, &fixture.options);
    g_autoptr(Picture) tiled = picture_new(fixture.network, centre, zoom);
    settle(&tiled->camera, 1);
    show(tiled);
    ck_assert_int_eq(picture_differences(direct, tiled, 40), 0);
}

static void edit_at_random(GRand *random)
{
    wpt_network *network = fixture.network;
    const int count = (int)wpt_network_waypoint_count(network);
    const wpt_id id = wpt_network_id_at(network, (size_t)g_rand_int_range(random, 0, count));
    wpt_waypoint waypoint;
    wpt_error error;
    ck_assert(wpt_network_get_waypoint(network, id, &waypoint, sizeof waypoint));
    waypoint.position.x += g_rand_double_range(random, -40, 40);
    waypoint.position.y += g_rand_double_range(random, -40, 40);
    waypoint.position.z = 12 * g_rand_int_range(random, 0, 2);
    waypoint.width = g_rand_double_range(random, 4, 14);
    waypoint.has_signal = g_rand_boolean(random);
    waypoint.name = g_rand_boolean(random) ? "The <long> & winding road to the harbour" : "";
    ASSERT_OK(wpt_network_set_waypoint(network, id, &waypoint, WPT_FIELD_ALL, &error), error);
}

START_TEST(tiles_match_the_painter_after_any_edits)
{
    static const double zooms[] = {0.125, 0.375, 1, 2, 4};
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)_i);
    const vector centre = {120, 96};
    assert_as_painted(centre, zooms[_i]);
    for (int round = 0; round < 6; round++) {
        edit_at_random(random);
        if (round == 3)
            ck_assert(wpt_network_undo(fixture.network));
        assert_as_painted(centre, zooms[_i]);
    }
}
END_TEST

START_TEST(a_city_in_one_tile_is_collected_in_strips_without_seams)
{
    tear_down();
    follow(make_streets(70, 0));
    assert_as_painted((vector){2560, 2560}, 0.03125);
}
END_TEST

START_TEST(an_edit_out_of_sight_reaches_tiles_of_another_zoom)
{
    wpt_error error;
    assert_as_painted((vector){80, 80}, 4);
    assert_as_painted((vector){5000, 0}, 2);
    ASSERT_OK(wpt_network_delete_waypoint(fixture.network, 6, &error), error);
    assert_as_painted((vector){5000, 0}, 2);
    assert_as_painted((vector){80, 80}, 4);
}
END_TEST

/* The road narrows at 300 m, and its taper reaches back over many waypoints. */
START_TEST(an_edit_repaints_what_it_changes_far_along_the_road)
{
    g_autoptr(GString) road = g_string_new("");
    for (int id = 1; id <= 30; id++)
        g_string_append_printf(road,
                               "<waypoint id='%d' x='%d' y='0'><neighbours>%d</neighbours>"
                               "<speed>40</speed><width>14</width></waypoint>",
                               id, 10 * id, id + 1);
    g_string_append(
        road, "<waypoint id='31' x='600' y='0'><speed>40</speed><width>14</width></waypoint>");
    tear_down();
    follow(load_network("", road->str));
    const vector centre = {240, 0};
    g_autoptr(Picture) before = picture_of(fixture.network, centre, 16, &fixture.options);
    assert_as_painted(centre, 16);

    wpt_link link;
    wpt_error error;
    ck_assert(wpt_network_get_link(fixture.network, 30, 31, &link, sizeof link));
    link.width = 4;
    ASSERT_OK(wpt_network_set_link(fixture.network, 30, 31, &link, WPT_LINK_WIDTH, &error), error);
    g_autoptr(Picture) after = picture_of(fixture.network, centre, 16, &fixture.options);
    ck_assert_int_gt(picture_differences(before, after, 40), 100);
    assert_as_painted(centre, 16);
}
END_TEST

static bool is_any_link(wpt_id from, wpt_id to, void *data)
{
    return true;
}

START_TEST(tiles_follow_the_selection_and_hidden_heights)
{
    wpt_error error;
    const vector centre = {120, 96};
    assert_as_painted(centre, 2);
    fixture.options.selection.has_link = is_any_link;
    wp_tiles_invalidate_all(fixture.tiles);
    assert_as_painted(centre, 2);
    fixture.options.hide_to = 20;
    ASSERT_OK(wpt_network_set_position(fixture.network, 6, (wpt_point){80, 80, 9}, &error), error);
    assert_as_painted(centre, 2);
}
END_TEST

static void collect(GdkTexture *texture, WpRect place, WpRect clip, void *textures)
{
    g_hash_table_add(textures, g_object_ref(texture));
}

static guint count_new_textures(GHashTable *textures, const WpCamera *camera)
{
    const guint before = g_hash_table_size(textures);
    settle(camera, 1);
    wp_tiles_show(fixture.tiles, camera, collect, textures);
    return g_hash_table_size(textures) - before;
}

START_TEST(only_edits_repaint_and_only_near_them)
{
    g_autoptr(GHashTable) textures = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
    WpCamera camera = {{120, 120}, 4, 1200, 1200, 1, false};
    const guint all = count_new_textures(textures, &camera);
    wp_camera_pan(&camera, (vector){30, -20});
    ck_assert_uint_eq(count_new_textures(textures, &camera), 0);

    wpt_error error;
    ASSERT_OK(wpt_network_set_position(fixture.network, 1, (wpt_point){2, 2, 0}, &error), error);
    const guint repainted = count_new_textures(textures, &camera);
    ck_assert_uint_gt(repainted, 0);
    ck_assert_uint_lt(repainted, all / 2);
}
END_TEST

START_TEST(a_new_zoom_shows_the_roads_at_once)
{
    g_autoptr(Picture) picture = picture_new(fixture.network, (vector){80, 80}, 4);
    settle(&picture->camera, 1);
    picture->camera.zoom = 6;
    wp_tiles_update(fixture.tiles, &picture->camera, 1, &fixture.options);
    show(picture);
    ASSERT_COLOUR(picture, 100, 82, wp_palette(false)->road);
    ASSERT_COLOUR(picture, 100, 90, wp_palette(false)->background);
}
END_TEST

static void assert_doubled(GdkTexture *texture, WpRect place, WpRect clip, void *count)
{
    ck_assert_double_eq(gdk_texture_get_width(texture), 2 * (place.max_x - place.min_x));
    ++*(int *)count;
}

START_TEST(a_dense_screen_gets_dense_tiles)
{
    const WpCamera camera = {{80, 80}, 4, 300, 300, 1, false};
    int count = 0;
    settle(&camera, 1);
    settle(&camera, 2);
    wp_tiles_show(fixture.tiles, &camera, assert_doubled, &count);
    ck_assert_int_gt(count, 0);
}
END_TEST

START_TEST(grid_lines_never_crowd_and_keep_to_the_chosen_spacing)
{
    for (int power = -12; power <= 8; power++) {
        const WpCamera camera = {.zoom = ldexp(1, power), .metres_per_unit = 1};
        ck_assert_double_ge(wp_grid_spacing(&camera, 0) * camera.zoom, 20);
        ck_assert_double_le(wp_grid_spacing(&camera, 0) * camera.zoom, 60);
        ck_assert_double_ge(wp_grid_spacing(&camera, 16) * camera.zoom, 10);
        ck_assert_double_eq(fmod(wp_grid_spacing(&camera, 16), 16), 0);
    }
}
END_TEST

TEST_SUITE(tiles)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, tiles_match_the_painter_after_any_edits, 0, 5);
    tcase_add_test(tests, a_city_in_one_tile_is_collected_in_strips_without_seams);
    tcase_add_test(tests, an_edit_out_of_sight_reaches_tiles_of_another_zoom);
    tcase_add_test(tests, an_edit_repaints_what_it_changes_far_along_the_road);
    tcase_add_test(tests, tiles_follow_the_selection_and_hidden_heights);
    tcase_add_test(tests, only_edits_repaint_and_only_near_them);
    tcase_add_test(tests, a_new_zoom_shows_the_roads_at_once);
    tcase_add_test(tests, a_dense_screen_gets_dense_tiles);
    tcase_add_test(tests, grid_lines_never_crowd_and_keep_to_the_chosen_spacing);
}
