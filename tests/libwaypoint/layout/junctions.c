/* The outlines and heights of junctions, roundabouts, merges and dead ends. */
#include "libwaypoint/layout/survey.h"

START_TEST(a_crossroads_has_kerb_radii_and_no_overlaps)
{
    sketch("0,0 80,0 0,80 -80,0 0,-80", "2-1-4 3-1-5");
    survey();
    wpt_layout_link link = laid_link(2, 1);
    ck_assert(link.joint == WPT_JOINT_JUNCTION && link.junction == 1);
    ck_assert_double_eq_tol(link.mouth, 3.5 + 3.35, 0.01);
    ck_assert(covers(WPT_PART_JUNCTION, 4.4, 4.4) && !covers(WPT_PARTS_SURFACE, 4.6, 4.6));
    ck_assert(covers(WPT_PART_JUNCTION, 6.8, 0) && !covers(WPT_PART_WAY, 6.8, 0));
    ck_assert(!covers(WPT_PART_JUNCTION, 6.9, 0) && covers(WPT_PART_WAY, 6.9, 0));
}

START_TEST(arms_of_any_angle_and_width_are_trimmed_clear_of_each_other)
{
    vector side = vector_from_angle((20 + 10 * _i) * PI / 180);
    sketch("0,0 200,0 -200,0 0,200", "2-1-3 1-4");
    OK(wpt_network_set_position(network, 4, (wpt_point){200 * side.x, 200 * side.y, 0}, &error));
    set_lanes(1, 2, 2, 14);
    set_lanes(2, 1, 2, 14);
    survey();
    for (int edge = -1; edge <= 1; edge += 2) {
        vector mouth = vector_rotate((vector){laid_link(4, 1).mouth, 3.5 * edge}, side);
        ck_assert_double_ge(mouth.y, mouth.x > 0 ? 7 : 3.5);
    }
    for (int metres = 0; metres < 60; metres++)
        ck_assert(covers(WPT_PARTS_SURFACE, (metres + 0.01) * side.x, (metres + 0.01) * side.y));
}

START_TEST(dual_carriageways_cross_in_one_paved_junction)
{
    sketch("0,0 12,0 12,12 0,12 -90,0 90,0 90,12 -90,12 12,-90 12,90 0,90 0,-90",
           "5>1>2>6 7>3>4>8 9>2>3>10 11>4>1>12");
    survey();
    ck_assert_int_eq(laid_link(7, 3).junction, 1);
    ck_assert_int_eq(laid_link(9, 2).junction, 1);
    ck_assert(covers(WPT_PART_JUNCTION, 6, 6) && !covers(WPT_PARTS_SURFACE, 6, 20));
}

START_TEST(a_roundabout_is_round)
{
    sketch("0,0 90,0 0,90 -90,20 0,-90", "2-1-4 3-1-5");
    set_convention((wpt_drive)_i, 1, false);
    OK(wpt_network_make_roundabout(network, 1, 16, NULL, &error));
    survey();
    for (int degrees = 0; degrees < 360; degrees++) {
        vector out = vector_from_angle((degrees + 0.3) * PI / 180);
        ck_assert(covers(WPT_PARTS_SURFACE, 12.8 * out.x, 12.8 * out.y));
        ck_assert(!covers(WPT_PARTS_SURFACE, 12.5 * out.x, 12.5 * out.y));
    }
    const wpt_id *entry;
    ck_assert_uint_eq(wpt_network_neighbours(network, 3, &entry), 1);
    ck_assert_int_eq(laid_link(3, *entry).control, WPT_CONTROL_GIVE_WAY);
}

START_TEST(a_slip_road_has_a_nose_and_a_merge_area)
{
    sketch("-400,0 0,0 400,0 -400,-35", "1>2>3 4>2");
    set_speeds(28);
    set_lanes(1, 2, 2, 7);
    set_lanes(2, 3, 2, 7);
    set_lanes(4, 2, 1, 3.5);
    set_rank(4, 2, 0);
    survey();
    wpt_layout_link ramp = laid_link(4, 2);
    ck_assert(ramp.joint == WPT_JOINT_MERGE && ramp.control == WPT_CONTROL_GIVE_WAY);
    ck_assert_int_eq(laid_link(1, 2).control, WPT_CONTROL_NONE);
    ck_assert_double_eq_tol(ramp.setback, 60, 1);
    wpt_rect hatching = bounds_of(WPT_PART_HATCHING);
    ck_assert(hatching.min_x > -ramp.mouth && hatching.max_x < -ramp.setback);
    ck_assert_uint_gt(count_parts(WPT_PART_HATCHING), 2);
    ck_assert_double_lt(bounds_of(WPT_PART_GIVE_WAY_LINE).max_y, -3.5);
    ck_assert(covers(WPT_PART_JUNCTION, -30, -4.2) && !covers(WPT_PARTS_SURFACE, -30, 3.6));
}

START_TEST(a_road_that_divides_is_not_pinched)
{
    sketch("-100,0 0,0 9,-4.5 100,-4.5 100,4.5 9,4.5", "1-2>3>4 5>6>2");
    set_lanes(1, 2, 2, 16);
    survey();
    for (int x = -30; x < 30; x++)
        ck_assert(covers(WPT_PARTS_SURFACE, x, 7) && covers(WPT_PARTS_SURFACE, x, -7));
}

START_TEST(only_a_two_way_dead_end_has_a_turning_circle)
{
    sketch("0,0 100,0", _i ? "1-2" : "1>2");
    survey();
    ck_assert_int_eq(laid_link(1, 2).joint, WPT_JOINT_END);
    ck_assert(covers(WPT_PARTS_SURFACE, 102, 0));
    ck_assert(covers(WPT_PARTS_SURFACE, 100, 6.6) == _i);
    ck_assert_double_lt(bounds_of(WPT_PARTS_SURFACE).max_x, 107);
}

START_TEST(a_junction_on_a_slope_meets_its_arms_without_a_step)
{
    sketch("0,0,0 80,0,8 0,80,-3 -80,0,-8 0,-80,5", "2-1-4 3-1-5");
    survey();
    for (wpt_id id = 2; id <= 5; id++) {
        wpt_point far = waypoint(id).position;
        for (int across = -3; across <= 3; across += 3) {
            vector at = vector_rotate((vector){laid_link(id, 1).mouth, across},
                                      vector_unit((vector){far.x, far.y}));
            ck_assert_double_eq_tol(
                wpt_layout_height(laid, WPT_KIND_ROAD, 1, WPT_NO_ID, at.x, at.y),
                far.z * laid_link(id, 1).mouth / 80, 0.02);
        }
    }
    ck_assert_double_eq_tol(wpt_layout_height(laid, WPT_KIND_ROAD, 1, WPT_NO_ID, 0, 0), 0, 0.1);
}

TEST_SUITE(junctions)
{
    tcase_add_test(tests, a_crossroads_has_kerb_radii_and_no_overlaps);
    tcase_add_loop_test(tests, arms_of_any_angle_and_width_are_trimmed_clear_of_each_other, 0, 15);
    tcase_add_test(tests, dual_carriageways_cross_in_one_paved_junction);
    tcase_add_loop_test(tests, a_roundabout_is_round, 0, 2);
    tcase_add_test(tests, a_slip_road_has_a_nose_and_a_merge_area);
    tcase_add_test(tests, a_road_that_divides_is_not_pinched);
    tcase_add_loop_test(tests, only_a_two_way_dead_end_has_a_turning_circle, 0, 2);
    tcase_add_test(tests, a_junction_on_a_slope_meets_its_arms_without_a_step);
}
