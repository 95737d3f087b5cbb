/* Curves, grids, roundabouts, pavements and bridges. */
#include "geometry/plane.h"
#include "libwaypoint/shape/sketch.h"

static void sketch_crossroads(void)
{
    sketch("0,0 100,0 0,100 -100,0 0,-100", "2-1-4 3-1-5");
}

static size_t count_kind(wpt_kind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++)
        count += waypoint(wpt_network_id_at(network, i)).kind == kind;
    return count;
}

static void pave_all(bool crossings)
{
    wpt_ids all;
    OK(wpt_network_find_connected(network, IDS(1), &all, &error));
    OK(wpt_network_add_pavements(network, all.ids, all.count, WPT_DEFAULT, crossings, NULL,
                                 &error));
    wpt_free(all.ids);
}

START_TEST(a_curve_follows_its_arc_in_small_bends)
{
    bool linked = _i;
    sketch("100,0 0,100,9", linked ? "2>1" : "");
    remember_state();
    wpt_ids laid;
    OK(wpt_network_lay_curve(network, 1, (wpt_point){100, 55.23, 0}, (wpt_point){55.23, 100, 0}, 2,
                             true, &laid, &error));
    ck_assert_uint_eq(laid.count, 8);
    wpt_id last = 1;
    for (size_t i = 0; i < laid.count; last = laid.ids[i++]) {
        wpt_point at = waypoint(laid.ids[i]).position;
        ck_assert_double_eq_tol(hypot(at.x, at.y), 100, 0.1);
        ck_assert_double_gt(at.z, waypoint(last).position.z);
        ck_assert(link_from(laid.ids[i], last).two_way != linked);
    }
    ck_assert(wpt_network_has_link(network, 2, last) && !wpt_network_has_link(network, 2, 1));
    wpt_free(laid.ids);
    assert_one_step();
}

START_TEST(a_straight_curve_needs_no_waypoints)
{
    wpt_point points[WPT_MAX_CURVE_POINTS];
    ck_assert_uint_eq(wpt_curve_points((wpt_point[]){{0, 0}, {1, 1}, {2, 2}, {9, 9}}, points), 0);
    ck_assert_uint_eq(wpt_curve_points((wpt_point[]){{1, 1}, {1, 1}, {1, 1}, {1, 1}}, points), 0);
}

START_TEST(a_grid_is_sound)
{
    sketch("", "");
    wpt_street_grid grid;
    wpt_street_grid_defaults(&grid, sizeof grid);
    grid.columns = 5;
    grid.spacing_y = -60;
    grid.lanes = 2;
    grid.signals = true;
    grid.two_way = _i;
    remember_state();
    OK(wpt_network_stamp_grid(network, &grid, NULL, NULL, &error));
    ASSERT_AT(20, 320, -180, 0);
    ck_assert(waypoint(7).has_signal && !waypoint(2).has_signal);
    ck_assert_int_eq(link_from(7, 8).lanes, 2);
    ck_assert(link_from(7, 8).two_way == grid.two_way && link_from(13, 12).two_way == grid.two_way);
    ck_assert_str_eq(problem_codes(), "");
    assert_one_step();
    grid.rows = INT32_MAX;
    ck_assert_int_eq(wpt_network_stamp_grid(network, &grid, NULL, NULL, &error), WPT_ERROR_LIMIT);
}

START_TEST(a_roundabout_circles_as_the_driving_side_demands)
{
    wpt_drive drive = _i % 2 ? WPT_DRIVE_LEFT : WPT_DRIVE_RIGHT;
    sketch_crossroads();
    set_convention(drive, 1, _i / 2);
    remember_state();
    wpt_ids ring;
    OK(wpt_network_make_roundabout(network, 1, 20, &ring, &error));
    for (size_t i = 0; i < ring.count; i++) {
        wpt_link link = link_from(ring.ids[i], ring.ids[(i + 1) % ring.count]);
        wpt_point from = wpt_network_to_metres(network, waypoint(link.from).position);
        wpt_point to = wpt_network_to_metres(network, waypoint(link.to).position);
        ck_assert_double_eq_tol(hypot(from.x, from.y), 20, 0.01);
        ck_assert((plane_cross(from, to) > 0) == (drive == WPT_DRIVE_RIGHT));
        ck_assert(!link.two_way && link.rank == 2);
    }
    wpt_free(ring.ids);
    wpt_link arm = link_from(2, waypoint_near(20, 0));
    ck_assert(arm.two_way && arm.rank == 1 && arm.width == 7);
    ck_assert_str_eq(problem_codes(), "");
    assert_one_step();
}

START_TEST(a_roundabout_swallows_shape_points_and_keeps_footpaths)
{
    sketch("0,0 8,0 100,0 0,100 -100,0 f40,-40", "3-2-1-5 1-4 1-6");
    OK(wpt_network_make_roundabout(network, 1, WPT_DEFAULT, NULL, &error));
    ck_assert(!wpt_network_has_waypoint(network, 2));
    ck_assert_int_eq(waypoint(waypoint_near(0, 0)).kind, WPT_KIND_FOOTPATH);
    ck_assert_str_eq(problem_codes(), "");
}

START_TEST(a_roundabout_that_does_not_fit_is_refused)
{
    sketch("0,0 15,0 0,100 -100,0", "2-1-4 1-3");
    remember_state();
    ck_assert_int_eq(wpt_network_make_roundabout(network, 1, 20, NULL, &error), WPT_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(error.message, "waypoint 2 is too short"));
    assert_unchanged();
    OK(wpt_network_make_roundabout(network, 1, WPT_DEFAULT, NULL, &error));
    ck_assert(link_from(2, waypoint_near(11, 0)).two_way);
}

START_TEST(pavements_line_both_sides_and_cross_every_arm)
{
    sketch_crossroads();
    remember_state();
    pave_all(true);
    wpt_id crossing = waypoint_near(5.5, 0);
    ck_assert_int_eq(waypoint(crossing).kind, WPT_KIND_ROAD);
    ck_assert_int_eq(link_from(crossing, waypoint_near(5.5, 5.5)).kind, WPT_KIND_FOOTPATH);
    ck_assert_int_eq(link_from(crossing, waypoint_near(5.5, -5.5)).kind, WPT_KIND_FOOTPATH);
    ck_assert_uint_eq(count_kind(WPT_KIND_ROAD), 5 + 8);
    ck_assert_str_eq(problem_codes(), "");
    assert_one_step();
}

START_TEST(pavements_without_crossings_leave_the_roads_alone)
{
    sketch("0,0 1000,0 1000,1000", "1-2-3");
    set_convention(WPT_DRIVE_RIGHT, 0.1, true);
    pave_all(false);
    ck_assert_uint_eq(count_kind(WPT_KIND_ROAD), 3);
    ck_assert(link_from(waypoint_near(0, 55), waypoint_near(945, 55)).two_way);
    ck_assert(link_from(waypoint_near(0, -55), waypoint_near(1055, -55)).two_way);
}

START_TEST(a_pavement_crosses_the_side_roads_that_it_passes)
{
    sketch_crossroads();
    OK(wpt_network_add_pavements(network, IDS(4, 1, 2), WPT_DEFAULT, true, NULL, &error));
    ck_assert_uint_eq(wpt_network_neighbours(network, waypoint_near(0, 5.5), NULL), 4);
    ck_assert_str_eq(problem_codes(), "");
    ck_assert_int_ne(wpt_network_add_pavements(network, IDS(3), 2, true, NULL, &error), WPT_OK);
}

START_TEST(a_roundabouts_island_gets_no_pavement)
{
    sketch_crossroads();
    OK(wpt_network_make_roundabout(network, 1, 20, NULL, &error));
    pave_all(true);
    ck_assert_int_eq(wpt_network_nearest_waypoint(network, 0, 0, 19, NULL, NULL), WPT_NO_ID);
    ck_assert_str_eq(problem_codes(), "");
}

START_TEST(a_bridge_gets_a_ramp_at_each_end)
{
    sketch("-200,0 -45,0 -20,0 20,0 60,0 60,50 60,-50 0,-50 0,50", "1-2-3-4-5 6-5-7-8-9");
    ck_assert_str_eq(problem_codes(), "crossing-without-junction");
    remember_state();
    OK(wpt_network_raise_bridge(network, IDS(3, 4), 0, 0, NULL, &error));
    ASSERT_AT(3, -20, 0, 6);
    ASSERT_AT(2, -45, 0, 4);
    ASSERT_AT(waypoint_near(-95, 0), -95, 0, 0);
    ASSERT_AT(5, 60, 0, 0);
    ck_assert_str_eq(problem_codes(), "");
    assert_one_step();
}

START_TEST(ramps_that_meet_share_the_way_between_them)
{
    sketch("0,0 100,0", "1-2");
    OK(wpt_network_split_link(network, 1, 2, (wpt_point){25, 0, 0}, NULL, &error));
    OK(wpt_network_raise_bridge(network, IDS(1, 2), -6, 0.05, NULL, &error));
    ASSERT_AT(3, 25, 0, -3);
    ASSERT_AT(waypoint_near(50, 0), 50, 0, 0);
    ck_assert_uint_eq(wpt_network_waypoint_count(network), 4);
}

TEST_SUITE(build)
{
    tcase_add_loop_test(tests, a_curve_follows_its_arc_in_small_bends, 0, 2);
    tcase_add_test(tests, a_straight_curve_needs_no_waypoints);
    tcase_add_loop_test(tests, a_grid_is_sound, 0, 2);
    tcase_add_loop_test(tests, a_roundabout_circles_as_the_driving_side_demands, 0, 4);
    tcase_add_test(tests, a_roundabout_swallows_shape_points_and_keeps_footpaths);
    tcase_add_test(tests, a_roundabout_that_does_not_fit_is_refused);
    tcase_add_test(tests, pavements_line_both_sides_and_cross_every_arm);
    tcase_add_test(tests, pavements_without_crossings_leave_the_roads_alone);
    tcase_add_test(tests, a_pavement_crosses_the_side_roads_that_it_passes);
    tcase_add_test(tests, a_roundabouts_island_gets_no_pavement);
    tcase_add_test(tests, a_bridge_gets_a_ramp_at_each_end);
    tcase_add_test(tests, ramps_that_meet_share_the_way_between_them);
}
