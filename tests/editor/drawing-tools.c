/* The tools that add things: draw, curve, grid, obstacle, order and backdrop. */
#include "desk.h"

START_TEST(clicks_extend_and_join)
{
    toolbox_choose(desk.toolbox, "draw");
    click(20, 20);
    before_step();
    click(80, 20);
    assert_one_step();
    desk.options->two_way = false;
    click(80, 70);
    click(21, 21);
    ck_assert_uint_eq(waypoint_count(), 3);
    ck_assert(linked(1, 2) && linked(2, 1));
    ck_assert(linked(2, 3) && !linked(3, 2));
    ck_assert(linked(3, 1) && !linked(1, 3));
}

START_TEST(a_click_on_a_link_splits_it)
{
    load_crossroads();
    toolbox_choose(desk.toolbox, "draw");
    click(50, 60);
    before_step();
    click(50, 2);
    ASSERT_AT(8, 50, 0);
    ck_assert(linked(1, 8) && linked(8, 2) && linked(7, 8) && !linked(1, 2));
    assert_one_step();
}

START_TEST(escape_ends_the_way_and_then_the_tool)
{
    toolbox_choose(desk.toolbox, "draw");
    click(20, 20);
    toolbox_escape(desk.toolbox);
    double_click(80, 40);
    click(120, 80);
    ck_assert_uint_eq(waypoint_count(), 3);
    ck_assert_uint_eq(wpt_network_link_count(network()), 0);
    toolbox_escape(desk.toolbox);
    toolbox_escape(desk.toolbox);
    ck_assert_str_eq(toolbox_get_name(desk.toolbox), "select");
}

START_TEST(shift_snaps_the_angle)
{
    toolbox_choose(desk.toolbox, "draw");
    click(20, 20);
    desk.shift = true;
    click(72, 68);
    wpt_point at = query_position(desk.document, 2);
    ck_assert_double_eq(at.x, at.y);
}

START_TEST(a_footpath_crosses_a_road_and_a_waterway_passes_it)
{
    load_crossroads();
    toolbox_choose(desk.toolbox, "draw");
    desk.options->kind = WPT_KIND_FOOTPATH;
    click(50, 20);
    click(50, 0);
    click(50, -20);
    ck_assert_int_eq(query_waypoint(desk.document, 8).kind, WPT_KIND_ROAD);
    ck_assert_int_eq(query_link(desk.document, 8, 9).kind, WPT_KIND_FOOTPATH);
    ck_assert_double_eq(query_waypoint(desk.document, 9).width, 3);

    desk.options->kind = WPT_KIND_WATERWAY;
    click(-50, 60);
    click(-50, 0);
    ck_assert(linked(10, 11) && linked(1, 4) && !linked(9, 10));
    ck_assert_double_eq(query_waypoint(desk.document, 11).width, 20);
}

START_TEST(a_locked_group_takes_nothing)
{
    wpt_group group = query_group(desk.document, document_get_group(desk.document));
    group.locked = true;
    ck_assert_int_eq(wpt_network_set_group(network(), group.id, &group, NULL), WPT_OK);
    toolbox_choose(desk.toolbox, "draw");
    before_step();
    click(20, 20);
    assert_unchanged();
    ck_assert_ptr_nonnull(desk.message);
}

static bool passes_near(double x, double y)
{
    wpt_link_place place;
    return wpt_network_nearest_link(network(), x, y, 1, NULL, NULL, &place);
}

START_TEST(a_curve_passes_through_each_click)
{
    toolbox_choose(desk.toolbox, "curve");
    click(20, 20);
    click(70, 50);
    before_step();
    click(120, 20);
    ck_assert_uint_gt(waypoint_count(), 5);
    ck_assert_uint_eq(wpt_network_link_count(network()), 2 * (waypoint_count() - 1));
    ck_assert(passes_near(70, 50));
    assert_one_step();
    run("remove", NULL);
    ck_assert_uint_le(waypoint_count(), 4);
    ck_assert_int_eq(selected(), 2);
}

START_TEST(dragging_a_link_bends_it)
{
    load_crossroads();
    toolbox_choose(desk.toolbox, "curve");
    before_step();
    drag(50, 0, 50, -20);
    ck_assert(!linked(1, 2) && passes_near(50, -20));
    assert_one_step();
}

START_TEST(a_rectangle_becomes_streets)
{
    toolbox_choose(desk.toolbox, "grid");
    before_step();
    drag(250, 170, 10, 10);
    run(desk.asked->name, desk.answers);
    ck_assert_uint_eq(waypoint_count(), 12);
    ck_assert(passes_near(10, 10) && passes_near(250, 170));
    assert_one_step();
}

START_TEST(a_disc_is_dragged_out_moved_and_resized)
{
    toolbox_choose(desk.toolbox, "obstacle");
    before_step();
    drag(50, 50, 56, 58);
    int32_t id = selection_get_obstacle(desk.selection);
    ck_assert_double_eq(query_obstacle(desk.document, id).radius, 10);
    assert_one_step();
    toolbox_choose(desk.toolbox, "select");
    drag(52, 52, 82, 52);
    assert_one_step();
    drag(90, 50, 95, 50);
    ck_assert_double_eq(query_obstacle(desk.document, id).position.x, 80);
    ck_assert_double_eq(query_obstacle(desk.document, id).radius, 15);
    assert_one_step();
}

START_TEST(corners_close_into_a_polygon)
{
    toolbox_choose(desk.toolbox, "obstacle");
    before_step();
    click(20, 20);
    click(60, 20);
    click(60, 50);
    click(20.5, 20);
    int32_t id = selection_get_obstacle(desk.selection);
    ck_assert_uint_eq(query_obstacle(desk.document, id).point_count, 3);
    assert_one_step();
    toolbox_choose(desk.toolbox, "select");
    click(50, 25);
    drag(60, 50, 70, 80);
    ck_assert_double_eq(query_obstacle(desk.document, id).points[2].y, 80);
    assert_one_step();
}

START_TEST(clicks_make_an_order)
{
    load_crossroads();
    toolbox_choose(desk.toolbox, "order");
    click(100, 0);
    click(0, 100);
    before_step();
    click(-100, 0);
    assert_one_step();
    desk.shift = true;
    click(0, 100);
    wpt_order order = query_order(desk.document, selection_get_order(desk.selection));
    ck_assert_uint_eq(order.waypoint_count, 2);
    ck_assert(order.waypoints[0] == 2 && order.waypoints[1] == 4);
    ck_assert_str_eq(order.agent_type, "bus");
}

START_TEST(two_points_place_and_scale_the_backdrop)
{
    wpt_backdrop backdrop = query_backdrop(desk.document);
    backdrop.path = "map.png";
    backdrop.units_per_pixel = 1;
    run("set-backdrop", &backdrop);
    toolbox_choose(desk.toolbox, "backdrop");
    before_step();
    drag(5, 5, 15, 105);
    assert_one_step();
    click(20, 80);
    click(60, 50);
    CalibrateAnswers *answers = desk.answers;
    ck_assert_double_eq(answers->metres, 50);
    answers->metres = 200;
    answers->place = (wpt_point){0};
    run(desk.asked->name, answers);
    backdrop = query_backdrop(desk.document);
    ck_assert(backdrop.units_per_pixel == 4 && backdrop.x == -40 && backdrop.y == 80);
    assert_one_step();
}

START_TEST(escape_after_a_curve_leaves_nothing_to_draw_on_from)
{
    toolbox_choose(desk.toolbox, "curve");
    click(20, 20);
    click(120, 20);
    click(70, 50);
    toolbox_escape(desk.toolbox);
    size_t links = wpt_network_link_count(network());
    toolbox_choose(desk.toolbox, "draw");
    click(20, -80);
    ck_assert_uint_eq(wpt_network_link_count(network()), links);
}

TEST_SUITE(drawing_tools)
{
    desk_add_fixture(tests);
    tcase_add_test(tests, clicks_extend_and_join);
    tcase_add_test(tests, a_click_on_a_link_splits_it);
    tcase_add_test(tests, escape_ends_the_way_and_then_the_tool);
    tcase_add_test(tests, shift_snaps_the_angle);
    tcase_add_test(tests, a_footpath_crosses_a_road_and_a_waterway_passes_it);
    tcase_add_test(tests, a_locked_group_takes_nothing);
    tcase_add_test(tests, a_curve_passes_through_each_click);
    tcase_add_test(tests, dragging_a_link_bends_it);
    tcase_add_test(tests, a_rectangle_becomes_streets);
    tcase_add_test(tests, a_disc_is_dragged_out_moved_and_resized);
    tcase_add_test(tests, corners_close_into_a_polygon);
    tcase_add_test(tests, clicks_make_an_order);
    tcase_add_test(tests, two_points_place_and_scale_the_backdrop);
    tcase_add_test(tests, escape_after_a_curve_leaves_nothing_to_draw_on_from);
}
