/* The camera: y axes, zooming about a point, and fitting. */
#include "paint/picture.h"

START_TEST(north_is_up_unless_y_is_down)
{
    WpCamera camera = {{10, 10}, 2, 200, 100, 1, false};
    ck_assert_double_eq(wp_camera_to_screen(&camera, (vector){10, 20}).y, 30);
    camera.y_down = true;
    ck_assert_double_eq(wp_camera_to_screen(&camera, (vector){10, 20}).y, 70);
    ck_assert_double_eq(wp_camera_to_world(&camera, (vector){100, 70}).y, 20);
}
END_TEST

START_TEST(zooming_keeps_the_anchor_even_at_its_limit)
{
    WpCamera camera = {{10, 10}, 2, 200, 100, 1, _i == 1};
    const vector anchor = {30, 80};
    const vector before = wp_camera_to_world(&camera, anchor);
    wp_camera_zoom_at(&camera, 1e9, anchor);
    ck_assert_double_lt(camera.zoom, 1e3);
    ck_assert_double_eq_tol(wp_camera_to_world(&camera, anchor).x, before.x, 1e-9);
    ck_assert_double_eq_tol(wp_camera_to_world(&camera, anchor).y, before.y, 1e-9);
}
END_TEST

START_TEST(fitting_shows_all_and_copes_with_nothing)
{
    WpCamera camera = {.width = 200, .height = 100, .metres_per_unit = 1};
    wp_camera_fit(&camera, (WpRect){0, 0, 1800, 100}, 10);
    ck_assert_double_eq_tol(wp_camera_to_screen(&camera, (vector){1800, 50}).x, 190, 1e-9);
    wp_camera_fit(&camera, wp_rect_empty(), 0);
    ck_assert_double_eq(camera.centre.x, 0);
    ck_assert_double_eq_tol(camera.zoom, 1, 1e-9);
}
END_TEST

START_TEST(the_metric_camera_agrees_with_the_network)
{
    g_autoptr(wpt_network) network = load_network("scale='0.1' y-axis='down'", "");
    WpCamera camera = {.centre = {300, 200}, .zoom = 2, .width = 200, .height = 100};
    wp_paint_adopt_settings(&camera, network);
    const WpCamera metric = wp_metric_camera(&camera);
    const wpt_point point = {310, 230, 0};
    const vector at = wp_camera_place(&metric, wpt_network_to_metres(network, point));
    ck_assert_double_eq_tol(at.x, wp_camera_place(&camera, point).x, 1e-9);
    ck_assert_double_eq_tol(at.y, wp_camera_place(&camera, point).y, 1e-9);
}
END_TEST

TEST_SUITE(camera)
{
    tcase_add_test(tests, north_is_up_unless_y_is_down);
    tcase_add_loop_test(tests, zooming_keeps_the_anchor_even_at_its_limit, 0, 2);
    tcase_add_test(tests, fitting_shows_all_and_copes_with_nothing);
    tcase_add_test(tests, the_metric_camera_agrees_with_the_network);
}
