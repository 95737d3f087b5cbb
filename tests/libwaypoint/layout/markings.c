/* Stop and give-way lines, zebras, arrows and the lines along a road. */
#include "libwaypoint/layout/survey.h"

#define CROSSROADS "0,0 80,0 0,80 -80,0 0,-80"

static void add_signal(wpt_id id)
{
    wpt_signal signal;
    wpt_signal_defaults(&signal, sizeof signal);
    OK(wpt_network_set_signal(network, id, &signal, &error));
}

START_TEST(only_the_minor_road_gives_way)
{
    sketch("0,0 80,0 0,80 -80,0", "2-1-4 1-3");
    survey();
    ck_assert_uint_eq(count_parts(WPT_PART_GIVE_WAY_LINE | WPT_PART_STOP_LINE), 0);
    set_rank(3, 1, 0);
    survey();
    wpt_rect line = bounds_of(WPT_PART_GIVE_WAY_LINE);
    ck_assert(line.min_y == line.max_y && line.min_y > 3.5 && line.min_y < 5);
    ck_assert(line.min_x > -3.5 && line.min_x < -3 && line.max_x < 0 && line.max_x > -0.5);
    ck_assert_double_eq_tol(laid_link(3, 1).line, line.min_y, 0.001);
}

START_TEST(a_signal_gives_each_approach_one_stop_line)
{
    sketch(CROSSROADS " 20,0", "2-6-1-4 3-1>5");
    add_signal(_i ? 6 : 1); /* one on an approach belongs to the junction */
    survey();
    ck_assert_uint_eq(count_parts(WPT_PART_STOP_LINE), 3);
    for (const wpt_layout_shape *shape = shapes.items; shape < shapes.items + shapes.count; shape++)
        if (shape->part == WPT_PART_STOP_LINE)
            ck_assert(shape->point_count == 2 && shape->to == 1 && shape->junction == 1);
}

START_TEST(a_zebra_spans_the_road_with_the_stop_line_before_it)
{
    sketch(CROSSROADS " 9,0 f9,10 f9,-10", "2-6-1-4 3-1-5 7-6-8");
    add_signal(1);
    survey();
    wpt_rect zebra = bounds_of(WPT_PART_ZEBRA);
    ck_assert_uint_eq(count_parts(WPT_PART_ZEBRA), 7);
    ck_assert(zebra.min_x == 7.5 && zebra.max_x == 10.5 && zebra.min_y == -3 && zebra.max_y == 3);
    ck_assert_double_eq_tol(bounds_of(WPT_PART_STOP_LINE).max_x, 11.6, 0.01);
    for (const wpt_layout_shape *shape = shapes.items; shape < shapes.items + shapes.count; shape++)
        for (size_t i = 0; shape->part == WPT_PART_CENTRE_LINE && i < shape->point_count; i++)
            ck_assert(shape->points[i].x < 1 || shape->points[i].x > 11.5);
}

START_TEST(a_footpath_that_only_ends_at_a_road_has_no_zebra)
{
    sketch("0,0 50,0 100,0 f50,20", "1-2-3 2-4");
    survey();
    ck_assert_uint_eq(count_parts(WPT_PART_ZEBRA), 0);
}

START_TEST(footpaths_from_a_dead_end_paint_no_zebra)
{
    sketch("0,0 50,0 f70,10 f70,-10", "1-2 3-2-4");
    survey();
    ck_assert_uint_eq(count_parts(WPT_PART_ZEBRA), 0);
}

START_TEST(the_zebras_of_overlapping_carriageways_meet_and_run_alike)
{
    sketch("-50,-3 0,-3 50,-3 50,9 0,3 -50,-3.1 f0,12 f0,-12", "1>2>3 4>5>6 7-5-2-8");
    wpt_link link = link_from(5, 2);
    link.kind = WPT_KIND_FOOTPATH;
    OK(wpt_network_set_link(network, 5, 2, &link, WPT_LINK_KIND, &error));
    survey();
    ck_assert_uint_ge(count_parts(WPT_PART_ZEBRA), 12);
    const wpt_layout_shape *end = shapes.items + shapes.count;
    for (const wpt_layout_shape *a = shapes.items; a < end; a++) {
        if (a->part != WPT_PART_ZEBRA)
            continue;
        ck_assert_double_eq_tol(a->points[0].y, a->points[1].y, 0.01);
        for (const wpt_layout_shape *b = a + 1; b < end; b++)
            if (b->part == WPT_PART_ZEBRA)
                ck_assert_double_gt(fabs(a->points[0].y - b->points[0].y), 0.8);
    }
}

START_TEST(arrows_follow_the_marked_turns)
{
    sketch(CROSSROADS, "4>1>2 3-1-5");
    set_lanes(4, 1, 2, 7);
    wpt_link link = link_from(4, 1);
    link.turns[0] = WPT_TURN_STRAIGHT;
    link.turns[1] = WPT_TURN_LEFT;
    OK(wpt_network_set_link(network, 4, 1, &link, WPT_LINK_TURNS, &error));
    survey();
    ck_assert_uint_eq(count_parts(WPT_PART_ARROW), 4);
    double x = -laid_link(4, 1).line - 6;
    ck_assert(covers(WPT_PART_ARROW, x + 1.5, -1.75) && !covers(WPT_PART_ARROW, x + 1.5, 1.45));
    ck_assert(covers(WPT_PART_ARROW, x - 0.3, 1.45 + 0.7));
}

START_TEST(dashes_keep_their_rhythm_over_short_links)
{
    sketch("0,0 30,0 32,0 34,0 36,0 38,0 40,0 42,0 44,0 46,0 48,0 78,0",
           "1>2>3>4>5>6>7>8>9>10>11>12");
    for (wpt_id id = 1; id < 12; id++)
        set_lanes(id, id + 1, 2, 7);
    survey();
    double painted = 0;
    for (const wpt_layout_shape *shape = shapes.items; shape < shapes.items + shapes.count; shape++)
        if (shape->part == WPT_PART_LANE_LINE && shape->from > 1 && shape->to < 12)
            painted += shape->points[shape->point_count - 1].x - shape->points[0].x;
    ck_assert_double_eq_tol(painted, 3 * 2.7, 0.01);
}

TEST_SUITE(markings)
{
    tcase_add_test(tests, only_the_minor_road_gives_way);
    tcase_add_loop_test(tests, a_signal_gives_each_approach_one_stop_line, 0, 2);
    tcase_add_test(tests, a_zebra_spans_the_road_with_the_stop_line_before_it);
    tcase_add_test(tests, a_footpath_that_only_ends_at_a_road_has_no_zebra);
    tcase_add_test(tests, footpaths_from_a_dead_end_paint_no_zebra);
    tcase_add_test(tests, the_zebras_of_overlapping_carriageways_meet_and_run_alike);
    tcase_add_test(tests, arrows_follow_the_marked_turns);
    tcase_add_test(tests, dashes_keep_their_rhythm_over_short_links);
}
