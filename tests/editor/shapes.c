/* Shapes and road types, as the pointer and the inspector work them. */
#include "document/shapes.h"
#include "desk.h"
#include "document/point.h"
#include "forms/sheet.h"

static void draw(const char *tool, const char *type, const wpt_point *points, size_t count)
{
    desk.options->road_type = g_intern_string(type);
    toolbox_choose(desk.toolbox, tool);
    for (size_t i = 0; i < count; i++)
        click(points[i].x, points[i].y);
    toolbox_escape(desk.toolbox);
    toolbox_choose(desk.toolbox, "select");
}

static wpt_id waypoint_at(double x, double y)
{
    return wpt_network_nearest_waypoint(network(), x, y, 0.5, NULL, NULL);
}

static void set_field(const Sheet *sheet, const char *label, double number)
{
    const Field *field = sheet->fields;
    while (!g_str_equal(field->label, label))
        field++;
    ck_assert(sheet_apply(sheet, desk.document, SHEET_ALL, field, (FieldValue){number}));
}

START_TEST(a_knot_and_its_handle_are_dragged_with_the_pavements)
{
    draw("curve", "Avenue", (wpt_point[]){{-100, 20}, {0, 120}, {100, 20}}, 3);
    wpt_id knot = waypoint_at(0, 120), side = waypoint_at(0, 131.3);
    before_step();
    drag(0, 120, 0, 90);
    ck_assert_double_eq_tol(query_position(desk.document, side).y, 101.3, 0.2);
    assert_one_step();
    wpt_point handles[2];
    int32_t curve = wpt_network_recipe_id_at(network(), 0);
    ck_assert(wpt_network_get_handles(network(), curve, knot, handles));
    drag(handles[1].x, handles[1].y, 40, 110);
    ck_assert(wpt_network_get_handles(network(), curve, knot, handles));
    ck_assert_double_lt(handles[0].y, 75);
    double_click(handles[1].x, handles[1].y);
    ck_assert(wpt_network_get_handles(network(), curve, knot, handles));
    ck_assert_double_eq_tol(handles[0].y, 90, 0.01);
}

START_TEST(a_click_selects_a_street_past_its_crossings_and_lanes_widen_it)
{
    draw("draw", "Street", (wpt_point[]){{20, 20}, {220, 20}}, 2);
    wpt_id end = waypoint_at(220, 25.5);
    click(100, 21);
    set_field(&link_sheet, "Lanes", 2);
    ASSERT_AT(end, 220, 29);
    click(100, 29);
    run("remove", NULL);
    ck_assert_int_eq(waypoint_at(220, 29), WPT_NO_ID);
    ck_assert_int_ne(waypoint_at(220, 11), WPT_NO_ID);
}

START_TEST(the_five_operations_carry_a_type_on_and_a_change_reaches_all_its_roads)
{
    draw("draw", "Country road", (wpt_point[]){{20, 20}, {220, 20}}, 2);
    desk.options->road_type = NULL;
    SELECT(2);
    run("create", NULL);
    ck_assert_int_eq(query_link(desk.document, 2, 3).road_type, 1);
    desk.options->shown_road_type = g_intern_string("Country road");
    before_step();
    set_field(&road_type_sheet, "Lane width", 4);
    ck_assert_double_eq(query_link(desk.document, 1, 2).width, 9.5);
    ck_assert_double_eq(query_link(desk.document, 3, 2).width, 9.5);
    assert_one_step();
}

START_TEST(a_roundabout_is_dragged_by_its_island)
{
    load_crossroads();
    SELECT(1);
    run("roundabout", &(double){16});
    selection_clear(desk.selection);
    before_step();
    drag(5, 5, 25, 15);
    wpt_recipe ring;
    ck_assert(shapes_selected_ring(desk.document, &ring));
    ck_assert(ring.centre.x == 20 && ring.centre.y == 10);
    assert_one_step();
    set_field(&ring_sheet, "Radius", 25);
    ck_assert_double_eq_tol(plane_distance(query_position(desk.document, 1), ring.centre), 25,
                            0.01);
}

TEST_SUITE(shapes)
{
    desk_add_fixture(tests);
    tcase_add_test(tests, a_knot_and_its_handle_are_dragged_with_the_pavements);
    tcase_add_test(tests, a_click_selects_a_street_past_its_crossings_and_lanes_widen_it);
    tcase_add_test(tests, the_five_operations_carry_a_type_on_and_a_change_reaches_all_its_roads);
    tcase_add_test(tests, a_roundabout_is_dragged_by_its_island);
}
