/* Lanes, bends, crests and tapers between junctions. */
#include "libwaypoint/layout/survey.h"

static void assert_lanes_meet(pose end, pose start)
{
    ck_assert_double_lt(vector_distance(end.at, start.at), 0.002);
    ck_assert_double_gt(vector_dot(end.direction, start.direction), 0.99999);
    ck_assert_double_eq_tol(end.z, start.z, 0.002);
}

START_TEST(unequal_lanes_share_the_width)
{
    sketch("0,0 400,0", "1-2");
    set_convention((wpt_drive)_i, 1, false);
    set_lanes(1, 2, 3, 14);
    survey();
    double kerb = _i == WPT_DRIVE_LEFT ? 1 : -1;
    for (int lane = 0; lane < 3; lane++)
        ck_assert_double_eq_tol(lane_start(1, 2, lane).at.y, kerb * (5.25 - 3.5 * lane), 1e-9);
    ck_assert_double_eq_tol(lane_start(2, 1, 0).at.y, -kerb * 5.25, 1e-9);
    ck_assert_double_eq(bounds_of(WPT_PART_WAY).max_y, 7);
}

START_TEST(a_median_and_shoulders_come_out_of_the_width)
{
    sketch("0,0 400,0", "1-2");
    wpt_link link = link_from(1, 2);
    link.width = 12;
    link.median = 3;
    link.shoulder = 1;
    OK(wpt_network_set_link(network, 1, 2, &link,
                            WPT_LINK_WIDTH | WPT_LINK_MEDIAN | WPT_LINK_SHOULDER, &error));
    survey();
    ck_assert_double_eq(laid_link(1, 2).lane_width, 3.5);
    ck_assert_double_eq(lane_start(1, 2, 0).at.y, -3.25);
    ck_assert(covers(WPT_PART_MEDIAN, 200, 1.4) && !covers(WPT_PART_MEDIAN, 200, 1.6));
    ck_assert(covers(WPT_PART_SHOULDER, 200, -5.1) && !covers(WPT_PART_SHOULDER, 200, -4.9));
    ck_assert(covers(WPT_PART_SHOULDER, 200, 5.1));
}

START_TEST(a_median_ends_in_a_round_nose_and_not_in_a_needle)
{
    sketch("0,0 200,0 400,0 0,60 0,-60", "1-2-3 4-1-5");
    wpt_link link = link_from(1, 2);
    link.width = 11;
    link.median = 4;
    OK(wpt_network_set_link(network, 1, 2, &link, WPT_LINK_WIDTH | WPT_LINK_MEDIAN, &error));
    survey();
    wpt_rect island = bounds_of(WPT_PART_MEDIAN);
    ck_assert(covers(WPT_PART_MEDIAN, island.min_x + 0.2, 0));
    ck_assert(!covers(WPT_PART_MEDIAN, island.min_x + 0.2, 1.5));
    ck_assert(covers(WPT_PART_MEDIAN, island.min_x + 2, 1.9));
    ck_assert(covers(WPT_PART_MEDIAN, island.max_x - 0.4, 0.25));
}

START_TEST(a_road_too_narrow_for_its_lanes_is_laid_wider)
{
    sketch("0,0 100,0", "1-2");
    set_lanes(1, 2, 1, 3);
    survey();
    ck_assert_double_eq_tol(laid_link(1, 2).lane_width, 2.3, 1e-9);
    ck_assert(covers(WPT_PART_WAY, 50, 2.2));
}

START_TEST(the_layout_is_in_metres_with_y_up)
{
    sketch("0,0 0,400", "1-2");
    set_convention(WPT_DRIVE_RIGHT, 0.25, true);
    survey();
    pose end = lane_end(1, 2, 0);
    ck_assert_double_eq_tol(end.at.y, -100, 1e-9);
    ck_assert_double_eq_tol(end.at.x, -1.75, 1e-9);
}

START_TEST(a_bend_is_smooth_and_keeps_its_waypoint_on_the_road)
{
    static const char *const bends[] = {"0,0 100,0 200,5", "0,0 100,0 170,-70",
                                        "0,0 100,0 100,100"};
    sketch(bends[_i], "1-2-3");
    survey();
    ck_assert_int_eq(laid_link(1, 2).joint, WPT_JOINT_PLAIN);
    assert_lanes_meet(lane_end(1, 2, 0), lane_start(2, 3, 0));
    assert_lanes_meet(lane_end(3, 2, 0), lane_start(2, 1, 0));
    ck_assert_double_lt(fabs(laid_link(1, 2).curvature), 1 / 6.8);
    ck_assert(covers(WPT_PART_WAY, 99.99, 0));
}

START_TEST(a_crest_is_rounded)
{
    sketch("0,0,0 100,0,6 200,0,0", "1-2-3");
    survey();
    piece pieces[MOST_PIECES];
    size_t count = laid_lane(1, 2, 0, pieces);
    for (size_t i = 1; i < count; i++)
        ck_assert_double_lt(fabsf(pieces[i].slope - pieces[i - 1].slope), 0.03);
    ck_assert_double_lt(pieces[count - 1].slope, 0.015);
    double top = wpt_layout_height(laid, WPT_KIND_ROAD, 1, 2, 100, 2);
    ck_assert(top >= 5.49 && top < 5.9);
    ck_assert_double_eq_tol(lane_start(2, 3, 0).z, top, 1e-6);
    ck_assert_double_eq_tol(wpt_layout_height(laid, WPT_KIND_ROAD, 2, 1, 50, -3), 3, 1e-6);
}

START_TEST(a_taper_suits_the_speed)
{
    double speed = _i ? 28 : 10;
    sketch("0,0 400,0 800,0 1200,0", "1>2>3>4");
    set_speeds(speed);
    set_lanes(1, 2, 2, 7);
    set_lanes(2, 3, 3, 10.5);
    set_lanes(3, 4, 2, 7);
    survey();
    ck_assert_int_eq(laid_link(1, 2).joint, WPT_JOINT_TAPER);
    ck_assert_int_eq(laid_link(2, 3).lane_shift, 1);
    for (int lane = 0; lane < 3; lane++) {
        assert_lanes_meet(lane_end(1, 2, MAX(lane - 1, 0)), lane_start(2, 3, lane));
        assert_lanes_meet(lane_end(2, 3, lane), lane_start(3, 4, MAX(lane - 1, 0)));
        piece pieces[MOST_PIECES];
        for (size_t i = laid_lane(2, 3, lane, pieces); i-- > 0;)
            ck_assert_double_lt(fabs(pieces[i].curvature) * speed * speed, 1.05);
    }
    ck_assert(!covers(WPT_PART_WAY, 405, 4) && covers(WPT_PART_WAY, 490, 5.2));
    ck_assert(covers(WPT_PART_WAY, 430, 5.2) == (speed < 20));
}

START_TEST(through_lanes_stay_straight_when_both_sides_gain_one)
{
    sketch("0,0 200,0 400,0", "1-2-3");
    set_lanes(2, 3, 2, 14);
    set_lanes(3, 2, 2, 14);
    survey();
    piece pieces[MOST_PIECES];
    for (size_t i = laid_lane(2, 3, 1, pieces); i-- > 0;)
        ck_assert_double_eq_tol(pieces[i].start.at.y, -1.75, 1e-9);
}

START_TEST(footpaths_and_waterways_have_outlines_and_no_paint)
{
    sketch("f0,0 f50,0 f50,50 w0,100 w200,100", "1-2-3 4-5");
    survey();
    double areas[3] = {0};
    for (size_t i = 0; i < shapes.count; i++)
        areas[shapes.items[i].kind] += signed_area(&shapes.items[i]);
    ck_assert_double_eq(areas[WPT_KIND_ROAD], 0);
    ck_assert_double_eq_tol(areas[WPT_KIND_FOOTPATH], 100 * 3 + PI * 1.5 * 1.5, 1);
    ck_assert_double_eq_tol(areas[WPT_KIND_WATERWAY], 200 * 20 + PI * 100, 2);
    ck_assert_uint_eq(count_parts(WPT_PARTS_PAINT), 0);
}

static bool refuse(const wpt_layout_shape *shape, void *calls)
{
    (void)shape;
    ++*(int *)calls;
    return false;
}

START_TEST(bad_calls_are_refused)
{
    sketch("0,0 100,0 200,0", "1>2");
    survey();
    wpt_layout_link link;
    wpt_layout_piece one;
    ck_assert_int_eq(wpt_layout_get_link(laid, 1, 3, &link, sizeof link, NULL),
                     WPT_ERROR_NOT_FOUND);
    ck_assert_int_eq(wpt_layout_get_lane(laid, 1, 9, 0, &one, NULL), WPT_ERROR_NOT_FOUND);
    ck_assert_int_eq(wpt_layout_get_lane(laid, 2, 1, 0, &one, NULL), WPT_ERROR_ARGUMENT);
    ck_assert_double_eq(wpt_layout_height(laid, WPT_KIND_ROAD, 9, WPT_NO_ID, 0, 0), 0);
    wpt_layout_query query;
    wpt_layout_query_defaults(&query, sizeof query);
    int calls = 0;
    ck_assert_int_eq(wpt_layout_shapes(laid, &query, refuse, &calls, NULL), WPT_ERROR_CANCELLED);
    ck_assert_int_eq(calls, 1);
    query.tolerance = NAN;
    ck_assert_int_eq(wpt_layout_shapes(laid, &query, refuse, &calls, NULL), WPT_ERROR_ARGUMENT);
}

START_TEST(a_small_area_of_a_long_link_has_few_shapes)
{
    sketch("0,0 900000000,0", "1-2");
    wpt_layout_query query;
    wpt_layout_query_defaults(&query, sizeof query);
    query.area = (wpt_rect){5e8, -10, 5e8 + 60, 10};
    survey_part(&query);
    ck_assert_uint_eq(count_parts(WPT_PART_WAY), 1);
    ck_assert(count_parts(WPT_PART_CENTRE_LINE) >= 10 && shapes.count <= 13);
}

START_TEST(a_flat_query_gives_the_same_outline_without_heights)
{
    sketch("0,0,1 100,0,5", "1-2");
    wpt_layout_query query;
    wpt_layout_query_defaults(&query, sizeof query);
    query.parts = WPT_PART_WAY;
    double areas[2];
    for (int flat = 0; flat < 2; flat++) {
        query.is_flat = flat;
        survey_part(&query);
        ck_assert_uint_eq(shapes.count, 1);
        areas[flat] = signed_area(shapes.items);
        for (size_t i = 0; i < shapes.items->point_count; i++)
            ck_assert((shapes.items->points[i].z == 0) == flat);
    }
    ck_assert_double_eq(areas[0], areas[1]);
}

TEST_SUITE(ways)
{
    tcase_add_test(tests, a_flat_query_gives_the_same_outline_without_heights);
    tcase_add_loop_test(tests, unequal_lanes_share_the_width, 0, 2);
    tcase_add_test(tests, a_median_and_shoulders_come_out_of_the_width);
    tcase_add_test(tests, a_median_ends_in_a_round_nose_and_not_in_a_needle);
    tcase_add_test(tests, a_road_too_narrow_for_its_lanes_is_laid_wider);
    tcase_add_test(tests, the_layout_is_in_metres_with_y_up);
    tcase_add_loop_test(tests, a_bend_is_smooth_and_keeps_its_waypoint_on_the_road, 0, 3);
    tcase_add_test(tests, a_crest_is_rounded);
    tcase_add_loop_test(tests, a_taper_suits_the_speed, 0, 2);
    tcase_add_test(tests, through_lanes_stay_straight_when_both_sides_gain_one);
    tcase_add_test(tests, footpaths_and_waterways_have_outlines_and_no_paint);
    tcase_add_test(tests, bad_calls_are_refused);
    tcase_add_test(tests, a_small_area_of_a_long_link_has_few_shapes);
}
