/* Curves, roundabouts, pavements and road types, as the designer changes their mind. */
#include "geometry/plane.h"
#include "libwaypoint/shape/sketch.h"

/* One step of the history: an edit, and the shapes after it. */
#define EDIT(call)                                                                                 \
    do {                                                                                           \
        OK(wpt_network_begin(network, "edit", &error));                                            \
        OK(call);                                                                                  \
        OK(wpt_network_update_shapes(network, &error));                                            \
        wpt_network_commit(network);                                                               \
    } while (0)

static void move(wpt_id id, double x, double y, double z)
{
    EDIT(wpt_network_set_position(network, id, (wpt_point){x, y, z}, &error));
}

static wpt_recipe recipe(size_t index)
{
    wpt_recipe found;
    ck_assert(wpt_network_get_recipe(network, wpt_network_recipe_id_at(network, index), &found,
                                     sizeof found));
    return found;
}

static wpt_point point_of(size_t place)
{
    return waypoint(recipe(0).points[place].id).position;
}

/* The sharpest bend and the greatest change of gradient along the first curve. */
static void assert_smooth(void)
{
    for (size_t i = 1; i + 1 < recipe(0).point_count; i++) {
        wpt_point a = point_of(i - 1), b = point_of(i), c = point_of(i + 1);
        ck_assert_double_lt(fabs(plane_turn(plane_heading(a, b), plane_heading(b, c))),
                            18 * DEGREE);
        ck_assert_double_lt(
            fabs((c.z - b.z) / plane_distance(b, c) - (b.z - a.z) / plane_distance(a, b)), 0.04);
    }
}

static void sketch_arc(void)
{
    sketch("-100,0 0,100 100,0", "1-2-3");
    OK(wpt_network_smooth(network, IDS(1, 2, 3), &error));
}

static void sketch_paved_crossroads(void)
{
    sketch("0,0 100,0 0,100 -100,0 0,-100", "2-1-4 3-1-5");
    OK(wpt_network_add_pavements(network, IDS(1, 2, 3, 4, 5), WPT_DEFAULT, true, NULL, &error));
}

static char *save(void)
{
    char *text;
    OK(wpt_network_save_memory(network, &text, NULL, &error));
    return text;
}

START_TEST(three_knots_make_an_arc_that_stays_smooth)
{
    sketch_arc();
    for (size_t i = 0; i < recipe(0).point_count; i++)
        ck_assert_double_eq_tol(hypot(point_of(i).x, point_of(i).y), 100, 0.05);
    size_t count = wpt_network_waypoint_count(network);
    remember_state();
    move(2, 10, 105, 6);
    assert_smooth();
    assert_one_step();
    ck_assert_int_eq(wpt_network_id_at(network, wpt_network_waypoint_count(network) - 1), count);
}

START_TEST(a_dragged_filler_becomes_a_knot_and_a_lifted_one_a_level)
{
    sketch_arc();
    wpt_id dragged = recipe(0).points[4].id, lifted = recipe(0).points[14].id;
    wpt_point at = waypoint(lifted).position;
    move(lifted, at.x, at.y, 3);
    ck_assert(wpt_network_is_laid(network, lifted));
    move(dragged, -85, 70, 0);
    ASSERT_AT(dragged, -85, 70, 0);
    ck_assert(!wpt_network_is_laid(network, dragged));
    ck_assert_double_eq(waypoint(lifted).position.z, 3);
    assert_smooth();
}

START_TEST(a_named_waypoint_rides_on_a_curve_that_goes_straight)
{
    sketch_arc();
    wpt_waypoint named = waypoint(recipe(0).points[4].id);
    named.name = "stop";
    EDIT(wpt_network_set_waypoint(network, named.id, &named, WPT_FIELD_NAME, &error));
    ASSERT_AT(named.id, named.position.x, named.position.y, 0);
    move(2, 0, 0, 0);
    ck_assert_double_eq_tol(waypoint(named.id).position.y, 0, 0.01);
    ck_assert_uint_le(wpt_network_waypoint_count(network), 5);
}

START_TEST(a_curve_carries_on_from_the_end_of_a_road)
{
    sketch("-100,0 0,0 50,50", "1-2-3");
    OK(wpt_network_extend_curve(network, 2, 3, &error));
    for (size_t i = 0; i < recipe(0).point_count; i++)
        ck_assert_double_eq_tol(hypot(point_of(i).x, point_of(i).y - 50), 50, 0.05);
    move(1, -100, -100, 0);
    ck_assert_double_eq_tol(point_of(1).x, point_of(1).y, 0.01);
    wpt_point handles[2];
    OK(wpt_network_set_handle(network, recipe(0).id, 3, false, &(wpt_point){50, 30, 0}, &error));
    ck_assert(wpt_network_get_handles(network, recipe(0).id, 3, handles));
    ck_assert(handles[0].x == 50 && handles[0].y == 30 && handles[1].y == 50);
    assert_smooth();
}

START_TEST(a_parallel_keeps_its_distance)
{
    sketch_arc();
    wpt_ids all;
    OK(wpt_network_find_connected(network, IDS(1), &all, &error));
    OK(wpt_network_lay_parallel(network, all.ids, all.count, 20, false, NULL, &error));
    wpt_free(all.ids);
    for (size_t i = 0; i < recipe(1).point_count; i++) {
        wpt_point at = waypoint(recipe(1).points[i].id).position;
        ck_assert_double_eq_tol(hypot(at.x, at.y), 120, 0.3);
    }
}

START_TEST(a_bridge_on_a_curve_keeps_its_feet_on_the_ground)
{
    sketch_arc();
    EDIT(wpt_network_raise_bridge(network, IDS(2), 0, 0, NULL, &error));
    ASSERT_AT(2, 0, 100, 6);
    ck_assert(point_of(2).z == 0 && point_of(recipe(0).point_count - 3).z == 0);
}

START_TEST(the_waypoints_of_a_file_win)
{
    sketch_arc();
    OK(wpt_network_add_pavements(network, IDS(1, recipe(0).points[1].id), 2, false, NULL, &error));
    wpt_id filler = recipe(0).points[12].id;
    wpt_id side = wpt_network_id_at(network, wpt_network_waypoint_count(network) - 1);
    OK(wpt_network_set_position(network, filler, (wpt_point){60, 90, 0}, &error));
    OK(wpt_network_set_position(network, side, (wpt_point){-120, 20, 0}, &error));
    char *text = save();
    load_text(text);
    wpt_free(text);
    size_t strays;
    OK(wpt_network_reconcile_shapes(network, &strays, &error));
    ck_assert_uint_eq(strays, 2);
    ASSERT_AT(side, -120, 20, 0);
    OK(wpt_network_update_all_shapes(network, &error));
    ASSERT_AT(filler, 60, 90, 0);
    ck_assert_double_lt(waypoint(side).position.x, -115);
}

START_TEST(pavements_follow_a_wider_street_and_keep_their_ids)
{
    sketch_paved_crossroads();
    wpt_id corner = waypoint_near(5.5, 5.5), crossing = waypoint_near(0, 5.5);
    wpt_road_type type;
    wpt_road_type_preset(network, 5, &type, sizeof type);
    type.pavement = 2.5;
    OK(wpt_network_add_road_type(network, &type, &type.id, &error));
    wpt_id ids[] = {1, waypoint_near(5.5, 0), waypoint_near(83.5, 0), 2};
    const wpt_link_ends links[] = {{ids[0], ids[1]}, {ids[1], ids[2]}, {ids[2], ids[3]}};
    OK(wpt_network_apply_road_type(network, type.id, links, 3, &error));
    ASSERT_AT(corner, 5.5, 11, 0);
    ASSERT_AT(crossing, 0, 11, 0);
    ck_assert(link_from(1, crossing).width == 7 && link_from(ids[1], ids[2]).median == 4);

    wpt_link pocket = link_from(ids[1], 1);
    pocket.lanes = 3;
    EDIT(wpt_network_set_cross_section(network, ids[1], 1, &pocket, WPT_LINK_LANES, &error));
    ck_assert_double_eq(link_from(1, ids[1]).width, 21.5);
    type.lanes = type.oncoming_lanes = 1;
    type.speed = 10;
    OK(wpt_network_set_road_type(network, type.id, &type, &error));
    ck_assert(link_from(ids[1], 1).lanes == 2 && link_from(ids[1], 1).width == 14.5);
    ck_assert(link_from(ids[1], ids[2]).width == 11 && waypoint(2).speed == 10);
    ck_assert_str_eq(problem_codes(), "");
}

START_TEST(pavements_follow_a_split_a_join_and_a_removal)
{
    sketch_paved_crossroads();
    size_t count = wpt_network_waypoint_count(network);
    wpt_id middle, end;
    EDIT(wpt_network_split_link(network, waypoint_near(5.5, 0), waypoint_near(83.5, 0),
                                (wpt_point){50, 0, 0}, &middle, &error));
    EDIT(wpt_network_branch(network, middle, &end, &error));
    move(end, 50, 60, 0);
    ck_assert_int_eq(wpt_network_paving(network, waypoint_near(50, 5.5)), WPT_PAVING_CROSSING);
    ck_assert_str_eq(problem_codes(), "");
    EDIT(wpt_network_remove(network, end, &error));
    EDIT(wpt_network_remove(network, middle, &error));
    ck_assert_uint_eq(wpt_network_waypoint_count(network), count);
    EDIT(wpt_network_remove_each(network, IDS(1, 2, 3, 4, 5), false, &error));
    ck_assert_uint_eq(wpt_network_waypoint_count(network), 0);
}

START_TEST(a_path_to_a_door_and_a_nudge_go_along_with_the_road)
{
    sketch("0,0 100,0", "1-2");
    OK(wpt_network_add_pavements(network, IDS(1, 2), WPT_DEFAULT, false, NULL, &error));
    wpt_id gate, door, nudged = waypoint_near(0, -5.5);
    EDIT(wpt_network_split_link(network, waypoint_near(0, 5.5), waypoint_near(100, 5.5),
                                (wpt_point){30, 5.5, 0}, &gate, &error));
    EDIT(wpt_network_branch(network, gate, &door, &error));
    move(door, 30, 40, 0);
    move(nudged, 0, -8, 0);
    EDIT(wpt_network_set_positions(network, (wpt_id[]){1, 2}, (wpt_point[]){{0, 10}, {100, 10}}, 2,
                                   &error));
    ASSERT_AT(gate, 30, 15.5, 0);
    ASSERT_AT(nudged, 0, 2, 0);
    OK(wpt_network_remove_pavements(network, IDS(waypoint_near(0, 15.5)), &error));
    ck_assert_uint_eq(wpt_network_waypoint_count(network), 6);
    ck_assert(link_from(gate, door).two_way && link_from(1, 2).pavement_sides == WPT_SIDES_RIGHT);
}

START_TEST(a_roundabout_fits_among_pavements_and_moves)
{
    sketch_paved_crossroads();
    if (_i)
        OK(wpt_network_detach(network, IDS(1, 2, 3, 4, 5), &error));
    wpt_id crossing = waypoint_near(5.5, 0);
    OK(wpt_network_make_roundabout(network, 1, 16, NULL, &error));
    ck_assert_double_gt(waypoint(crossing).position.x, 20);
    ck_assert_int_eq(wpt_network_nearest_waypoint(network, 0, 0, 15, NULL, NULL), WPT_NO_ID);
    ck_assert_str_eq(problem_codes(), "");
    OK(wpt_network_set_roundabout(network, recipe(0).id, (wpt_point){20, 0, 0}, 20, &error));
    OK(wpt_network_set_roundabout_lanes(network, recipe(0).id, 2, &error));
    double reach = 20 / hypot(20, 100);
    ck_assert_uint_eq(
        wpt_network_neighbours(network, waypoint_near(20 - 20 * reach, 100 * reach), NULL), 2);
    ck_assert_int_eq(link_from(recipe(0).points[0].id, recipe(0).points[1].id).lanes, 2);
    ck_assert_str_eq(problem_codes(), "");
}

START_TEST(a_loose_roundabout_becomes_editable_again)
{
    sketch("0,0 100,0 0,100 -100,0", "2-1-4 3-1");
    OK(wpt_network_make_roundabout(network, 1, 20, NULL, &error));
    OK(wpt_network_detach(network, IDS(1), &error));
    size_t count = wpt_network_waypoint_count(network);
    ck_assert_uint_eq(wpt_network_recipe_count(network), 0);
    OK(wpt_network_make_roundabout(network, waypoint_near(0, 20), WPT_DEFAULT, NULL, &error));
    ck_assert_double_eq_tol(recipe(0).radius, 20, 0.02);
    ck_assert_uint_eq(wpt_network_waypoint_count(network), count);
}

START_TEST(a_bridge_takes_its_pavements_up_its_ramps)
{
    sketch("0,0 100,0 140,0 300,0", "1-2-3-4");
    OK(wpt_network_add_pavements(network, IDS(1, 2, 3, 4), WPT_DEFAULT, true, NULL, &error));
    wpt_id side = waypoint_near(100, 5.5);
    EDIT(wpt_network_raise_bridge(network, IDS(2, 3, side), 0, 6 / 90.0, NULL, &error));
    ASSERT_AT(side, 100, 5.5, 6);
    ASSERT_AT(waypoint_near(10, 5.5), 10, 5.5, 0);
    ck_assert_str_eq(problem_codes(), "");
}

START_TEST(a_copy_stays_alive_and_a_detached_shape_does_not)
{
    sketch_arc();
    wpt_ids all;
    OK(wpt_network_find_connected(network, IDS(1), &all, &error));
    OK(wpt_network_add_pavements(network, all.ids, all.count, WPT_DEFAULT, true, NULL, &error));
    wpt_free(all.ids);
    OK(wpt_network_find_connected(network, IDS(1), &all, &error));
    char *text;
    OK(wpt_network_copy_text(network, all.ids, all.count, &text, &error));
    OK(wpt_network_detach(network, all.ids, all.count, &error));
    ck_assert_uint_eq(wpt_network_waypoint_count(network), all.count);
    wpt_id side = waypoint_near(0, 105.5);
    move(2, 0, 120, 0);
    ASSERT_AT(side, 0, 105.52, 0);
    EDIT(wpt_network_paste_text(network, text, WPT_DEFAULT, (wpt_point){500, 0, 0}, NULL, NULL,
                                &error));
    ck_assert_uint_eq(wpt_network_waypoint_count(network), 2 * all.count);
    side = waypoint_near(500, 105.5);
    move(waypoint_near(500, 100), 500, 120, 0);
    ck_assert_double_eq_tol(waypoint(side).position.y, 125.5, 0.1);
    wpt_free(text);
    wpt_free(all.ids);
}

TEST_SUITE(live)
{
    tcase_add_test(tests, three_knots_make_an_arc_that_stays_smooth);
    tcase_add_test(tests, a_dragged_filler_becomes_a_knot_and_a_lifted_one_a_level);
    tcase_add_test(tests, a_named_waypoint_rides_on_a_curve_that_goes_straight);
    tcase_add_test(tests, a_curve_carries_on_from_the_end_of_a_road);
    tcase_add_test(tests, a_parallel_keeps_its_distance);
    tcase_add_test(tests, a_bridge_on_a_curve_keeps_its_feet_on_the_ground);
    tcase_add_test(tests, the_waypoints_of_a_file_win);
    tcase_add_test(tests, pavements_follow_a_wider_street_and_keep_their_ids);
    tcase_add_test(tests, pavements_follow_a_split_a_join_and_a_removal);
    tcase_add_test(tests, a_path_to_a_door_and_a_nudge_go_along_with_the_road);
    tcase_add_loop_test(tests, a_roundabout_fits_among_pavements_and_moves, 0, 2);
    tcase_add_test(tests, a_loose_roundabout_becomes_editable_again);
    tcase_add_test(tests, a_bridge_takes_its_pavements_up_its_ramps);
    tcase_add_test(tests, a_copy_stays_alive_and_a_detached_shape_does_not);
}
