/* The select tool and snapping. */
#include "desk.h"

#include "tools/marks.h"
#include "tools/pick.h"

static size_t selected_links(void)
{
    size_t count;
    selection_get_links(desk.selection, &count);
    return count;
}

START_TEST(clicks_select_add_and_clear)
{
    load_crossroads();
    before_step();
    click(101, 1);
    ck_assert_int_eq(selected(), 2);
    desk.shift = true;
    click(0, 100);
    ck_assert_uint_eq(selected_count(), 2);
    click(100, 0);
    ck_assert_int_eq(selected(), 3);
    desk.shift = false;
    click(50, 50);
    ck_assert(selection_is_empty(desk.selection));
    assert_unchanged();
}

/* The bend cuts its corner, so its inside lies beyond the 3.5 m of either straight link. */
START_TEST(a_click_on_the_inside_of_a_bend_selects_its_link)
{
    load_text("<waypoints><waypoint id='1' x='-200' y='0'><neighbours>2</neighbours></waypoint>"
              "<waypoint id='2' x='0' y='0'><neighbours>3</neighbours></waypoint>"
              "<waypoint id='3' x='100' y='170'/></waypoints>");
    Pointer pointer = {.at = {-4, 4.4, 0}, .pixel = 0.05};
    wpt_link_place place;
    ck_assert(pick_link(desk.document, &pointer, ANY_KIND, &place));
    ck_assert(place.from == 1 && place.to == 2);
    pointer.at.x = -60;
    ck_assert(!pick_link(desk.document, &pointer, ANY_KIND, &place));
}

START_TEST(a_box_selects_and_shift_adds)
{
    load_crossroads();
    drag(-20, 20, 120, -20);
    ck_assert_uint_eq(selected_count(), 2);
    desk.shift = true;
    drag(20, 120, -20, 80);
    ck_assert_uint_eq(selected_count(), 3);
    ck_assert(selection_has_waypoint(desk.selection, 3));
}

START_TEST(a_double_click_selects_the_path)
{
    load_crossroads();
    double_click(100, 0);
    ck_assert_uint_eq(selected_count(), 4);
    ck_assert(selection_has_waypoint(desk.selection, 4));
    ck_assert(!selection_has_waypoint(desk.selection, 3));
}

START_TEST(a_drag_moves_the_whole_selection_in_one_step)
{
    load_crossroads();
    SELECT(2, 6);
    before_step();
    drag(101, 0, 131, 20);
    ASSERT_AT(2, 130, 20);
    ASSERT_AT(6, 230, 70);
    assert_one_step();
    drag(180, 45, 180, 65); /* by the road between them */
    ASSERT_AT(6, 230, 90);
    assert_one_step();
}

START_TEST(a_large_selection_moves_at_the_release)
{
    wpt_street_grid grid;
    wpt_street_grid_defaults(&grid, sizeof grid);
    grid.columns = grid.rows = 32;
    run("stamp-grid", &grid);
    before_step();
    pointer_press(80, 0, 1);
    pointer_move(90, 30);
    ASSERT_AT(1, 0, 0);
    pointer_release(100, 30);
    ASSERT_AT(1, 20, 30);
    assert_one_step();
}

START_TEST(escape_backs_out_one_level_at_a_time)
{
    load_crossroads();
    before_step();
    pointer_press(100, 0, 1);
    pointer_move(130, 30);
    toolbox_escape(desk.toolbox);
    pointer_release(140, 30);
    assert_unchanged();
    ck_assert_int_eq(selected(), 2);
    toolbox_escape(desk.toolbox);
    ck_assert(selection_is_empty(desk.selection));
}

START_TEST(a_new_waypoint_is_dragged_off_the_one_beneath)
{
    static const char *const commands[] = {"create", "insert-before", "insert-after", "branch"};
    load_crossroads();
    SELECT(2);
    run(commands[_i], NULL);
    wpt_id created = selected();
    drag(100, 0, 120, 30);
    ASSERT_AT(created, 120, 30);
    ASSERT_AT(2, 100, 0);
}

START_TEST(the_handle_sets_the_width)
{
    load_crossroads();
    SELECT(4);
    before_step();
    drag(-100, 3.5, -100, 8);
    ck_assert_double_eq(query_waypoint(desk.document, 4).width, 16);
    ASSERT_AT(4, -100, 0);
    assert_one_step();
}

START_TEST(links_are_selected_whole_or_by_direction)
{
    load_crossroads();
    click(50, -2);
    ck_assert_uint_eq(selected_links(), 2);
    desk.control = true;
    click(50, -2); /* driving on the right, the south side runs east */
    ck_assert_uint_eq(selected_links(), 1);
    ck_assert(selection_has_link(desk.selection, 1, 2));
}

START_TEST(the_root_takes_its_group_along)
{
    load_crossroads();
    before_step();
    drag(-300, -300, -280, -270);
    ASSERT_AT(1, 20, 30);
    ASSERT_AT(6, 220, 80);
    assert_one_step();
}

START_TEST(what_is_locked_or_hidden_cannot_be_picked)
{
    load_crossroads();
    SELECT(1);
    desk.options->hide_heights = true;
    document_options_changed(desk.document);
    ck_assert(selection_is_empty(desk.selection));
    click(0, 0);
    ck_assert(selection_is_empty(desk.selection));

    desk.options->hide_heights = false;
    wpt_group group = query_group(desk.document, document_get_group(desk.document));
    group.locked = true;
    ck_assert_int_eq(wpt_network_set_group(network(), group.id, &group, NULL), WPT_OK);
    drag(-500, -500, 500, 500);
    ck_assert(selection_is_empty(desk.selection));
}

START_TEST(drags_snap_unless_control_is_held)
{
    load_crossroads();
    drag(200, 50, 163, 100.5);
    ASSERT_AT(6, 163, 100.5); /* waypoint 3 is too far away to attract it */
    drag(163, 100.5, 100.5, 63);
    ASSERT_AT(6, 100, 63);
    desk.options->snap_to_grid = true;
    drag(100, 63, 137, 72);
    ASSERT_AT(6, 140, 70);
    desk.control = true;
    drag(140, 70, 153, 82);
    ASSERT_AT(6, 153, 82);
}

START_TEST(opening_a_file_ends_a_drag)
{
    load_crossroads();
    pointer_press(100, 0, 1);
    pointer_move(130, 30);
    load_crossroads();
    before_step();
    pointer_release(140, 30);
    assert_unchanged();
}

static void load_square(void)
{
    load_text("<waypoints><waypoint id='1' x='0' y='0'><neighbours>2</neighbours></waypoint>"
              "<waypoint id='2' x='100' y='0'><neighbours>1</neighbours></waypoint></waypoints>");
    const wpt_point corners[] = {{60, 20}, {80, 20}, {80, 40}};
    wpt_obstacle obstacle;
    wpt_obstacle_defaults(&obstacle, sizeof obstacle);
    obstacle.position = (wpt_point){20, 30, 0};
    obstacle.radius = 5;
    ck_assert_int_eq(wpt_network_add_obstacle(network(), &obstacle, NULL, NULL), WPT_OK);
    obstacle.points = corners;
    obstacle.point_count = G_N_ELEMENTS(corners);
    ck_assert_int_eq(wpt_network_add_obstacle(network(), &obstacle, NULL, NULL), WPT_OK);
}

static wpt_obstacle obstacle_at(size_t index)
{
    return query_obstacle(desk.document, wpt_network_obstacle_id_at(network(), index));
}

static size_t selected_obstacles(void)
{
    size_t count;
    selection_get_obstacles(desk.selection, &count);
    return count;
}

START_TEST(a_box_takes_whole_obstacles_and_they_move_with_the_waypoints)
{
    load_square();
    drag(-20, -20, 70, 60);
    ck_assert_uint_eq(selected_count(), 1);
    ck_assert_uint_eq(selected_obstacles(), 1);
    drag(-20, -20, 120, 60);
    before_step();
    desk.control = true;
    drag(20, 30, 20, 130);
    assert_one_step();
    ASSERT_AT(2, 100, 100);
    ck_assert_double_eq(obstacle_at(1).points[2].y, 140);
    run("rotate-left", NULL);
    assert_one_step();
    ASSERT_AT(2, 70, 170);
    ck_assert_double_eq(obstacle_at(0).position.x, 40);
    ck_assert_double_eq(obstacle_at(0).position.y, 90);
    ck_assert_double_eq(obstacle_at(0).radius, 5);
    run("mirror-x", NULL);
    ck_assert_double_eq(obstacle_at(0).position.x, 60);
    run("scale", &(double){2});
    ck_assert_double_eq(obstacle_at(0).radius, 10);
}

START_TEST(obstacles_are_pasted_duplicated_and_removed)
{
    load_square();
    run("select-all", NULL);
    g_auto(wpt_items) items = items_selected(desk.document);
    char *text;
    ck_assert_int_eq(wpt_network_copy_items(network(), &items, &text, NULL), WPT_OK);
    before_step();
    run("paste", &(PasteAnswers){text, true, {50, 520, 0}});
    wpt_free(text);
    assert_one_step();
    ck_assert_double_eq(obstacle_at(2).position.y, 530);
    ck_assert_double_eq(obstacle_at(3).points[0].y, 520);
    click(20, 530);
    run("duplicate", NULL);
    ck_assert_double_eq(obstacle_at(4).position.y, 540);
    ck_assert_int_eq(selection_get_obstacle(desk.selection), obstacle_at(4).id);
    run("select-all", NULL);
    before_step();
    run("remove", NULL);
    assert_one_step();
    ck_assert_uint_eq(waypoint_count() + wpt_network_obstacle_count(network()), 0);
    ck_assert(selection_is_empty(desk.selection));
}

START_TEST(the_insert_guides_keep_clear_of_the_links)
{
    enum {
        SIDE = 400
    };
    load_crossroads();
    SELECT(1);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, SIDE, SIDE);
    WpCamera camera = {.zoom = _i ? 2 : 0.3, .metres_per_unit = 1, .width = SIDE, .height = SIDE};
    Sketch sketch = {cairo_create(surface), &camera, wp_palette(false)};
    marks_sketch(desk.document, &sketch);
    cairo_destroy(sketch.cr);
    cairo_surface_flush(surface);
    const unsigned char *ink = cairo_image_surface_get_data(surface);
    int on_links = 0, beside = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        bool on_link = abs(i % SIDE - SIDE / 2) < 9 || abs(i / SIDE - SIDE / 2) < 9;
        *(on_link ? &on_links : &beside) += ink[i] > 0;
    }
    cairo_surface_destroy(surface);
    ck_assert_int_eq(on_links, 0);
    ck_assert_int_gt(beside, 500);
}

START_TEST(a_double_click_on_a_link_selects_its_path)
{
    load_crossroads();
    double_click(-50, 0);
    ck_assert_uint_eq(selected_count(), 4);
    ck_assert(selection_has_waypoint(desk.selection, 6));
}

START_TEST(an_end_that_is_dropped_on_the_start_closes_the_loop)
{
    static const wpt_point corners[] = {{100, 0}, {100, 100}, {0, 100}};
    desk.options->two_way = false;
    run("create", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        run("create", NULL);
        wpt_point from = query_position(desk.document, selected());
        drag(from.x, from.y, corners[i].x, corners[i].y);
    }
    run("create", NULL);
    before_step();
    drag(0, 100, 2, 1);
    assert_one_step();
    ck_assert_uint_eq(waypoint_count(), 4);
    ck_assert(linked(4, 1) && !linked(1, 4));
    ck_assert_int_eq(query_waypoint(desk.document, 4).next, 1);
    ASSERT_AT(1, 0, 0);
}

START_TEST(an_end_joins_a_link_unless_control_is_held)
{
    load_crossroads();
    desk.control = true;
    drag(200, 50, 1, 60);
    ck_assert(linked(2, 6) && linked(1, 3));
    desk.control = false;
    drag(1, 60, 1, 50);
    ck_assert(linked(2, 7) && linked(1, 7) && linked(7, 3));
    ASSERT_AT(7, 0, 50);
}

TEST_SUITE(select_tool)
{
    desk_add_fixture(tests);
    tcase_add_test(tests, clicks_select_add_and_clear);
    tcase_add_test(tests, a_click_on_the_inside_of_a_bend_selects_its_link);
    tcase_add_test(tests, a_box_selects_and_shift_adds);
    tcase_add_test(tests, a_double_click_selects_the_path);
    tcase_add_test(tests, a_drag_moves_the_whole_selection_in_one_step);
    tcase_add_test(tests, a_large_selection_moves_at_the_release);
    tcase_add_test(tests, escape_backs_out_one_level_at_a_time);
    tcase_add_loop_test(tests, a_new_waypoint_is_dragged_off_the_one_beneath, 0, 4);
    tcase_add_test(tests, the_handle_sets_the_width);
    tcase_add_test(tests, links_are_selected_whole_or_by_direction);
    tcase_add_test(tests, the_root_takes_its_group_along);
    tcase_add_test(tests, what_is_locked_or_hidden_cannot_be_picked);
    tcase_add_test(tests, drags_snap_unless_control_is_held);
    tcase_add_test(tests, opening_a_file_ends_a_drag);
    tcase_add_test(tests, a_box_takes_whole_obstacles_and_they_move_with_the_waypoints);
    tcase_add_test(tests, obstacles_are_pasted_duplicated_and_removed);
    tcase_add_loop_test(tests, the_insert_guides_keep_clear_of_the_links, 0, 2);
    tcase_add_test(tests, a_double_click_on_a_link_selects_its_path);
    tcase_add_test(tests, an_end_that_is_dropped_on_the_start_closes_the_loop);
    tcase_add_test(tests, an_end_joins_a_link_unless_control_is_held);
}
