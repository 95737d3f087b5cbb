/* The junction tool with its timing diagram, the slip road tool, and bus stops. */
#include "desk.h"

#include "panels/junction/timing.h"
#include "tools/junction/handles.h"

#define PIXEL 0.25

/* Of the crossroads' arm to `arm`. `choice` is the lane, or a pocket's side. */
static wpt_point handle_at(JunctionPart part, wpt_id arm, int choice)
{
    g_autoptr(wpt_intersection) junction = junction_selected(desk.document);
    g_autoptr(GArray) handles = junction_handles(desk.document, junction, PIXEL);
    for (guint i = 0; i < handles->len; i++) {
        JunctionHandle handle = g_array_index(handles, JunctionHandle, i);
        if (handle.part == part &&
            (part == PART_POCKET ? (int)handle.side : handle.lane) == choice &&
            (part == PART_LANE_OUT ? junction->exits[handle.index].to
                                   : junction->approaches[handle.index].from) == arm)
            return handle.at;
    }
    ck_abort_msg("there is no such handle");
    return (wpt_point){0};
}

static void open_crossroads(void)
{
    load_crossroads();
    toolbox_choose(desk.toolbox, "junction");
    click(1, 1);
    ck_assert_int_eq(selected(), 1);
}

START_TEST(dragging_between_lanes_parts_and_connects_them)
{
    open_crossroads();
    wpt_point in = handle_at(PART_LANE_IN, 4, 0), out = handle_at(PART_LANE_OUT, 3, 0);
    before_step();
    drag(in.x, in.y, out.x, out.y);
    assert_one_step();
    ck_assert(wpt_network_is_banned(network(), 4, 1, 3));
    drag(out.x, out.y, in.x, in.y);
    ck_assert(!wpt_network_is_banned(network(), 4, 1, 3));
}

START_TEST(a_sign_goes_round_its_three_choices)
{
    open_crossroads();
    for (int i = 1; i <= 3; i++) {
        wpt_point sign = handle_at(PART_SIGN, 3, 0);
        click(sign.x, sign.y);
        ck_assert_int_eq(wpt_network_gives_way(network(), 3, 1), i < 3);
        ck_assert_int_eq(wpt_network_stops_from(network(), 3, 1), i == 2);
        ck_assert(!wpt_network_stops_from(network(), 4, 1));
    }
}

START_TEST(one_drag_adds_a_turn_pocket_of_that_length)
{
    open_crossroads();
    wpt_point plus = handle_at(PART_POCKET, 4, WPT_TURN_LEFT);
    before_step();
    drag(plus.x, plus.y, -45, 0);
    assert_one_step();
    wpt_link pocket = query_link(desk.document, 7, 1);
    ASSERT_AT(7, -45, 0);
    ck_assert(pocket.lanes == 2 && pocket.width == 10.5 && pocket.turns[1] == WPT_TURN_LEFT);
    ck_assert_uint_eq(pocket.turns[0], WPT_TURN_STRAIGHT | WPT_TURN_RIGHT);
}

START_TEST(greens_are_set_in_the_diagram_and_on_the_canvas)
{
    const double width = 300;
    open_crossroads();
    document_begin(desk.document, "");
    document_end(desk.document, wpt_network_set_signalled(network(), 1, true, NULL), NULL);
    before_step();
    timing_click(desk.document, width, width - 20, 25);
    assert_one_step();
    g_autoptr(wpt_intersection) junction = junction_selected(desk.document);
    ck_assert(junction->own_phase_count == 2 && junction->turns[0].phases == 3);
    ck_assert_int_eq(junction_green(desk.document, junction, 0, 1), GREEN_CONFLICTING);

    timing_click(desk.document, width, width - 20, 5);
    wpt_point points[TURN_POINTS];
    ck_assert(junction_trace_turn(desk.document, junction, 0, points));
    click(points[TURN_POINTS / 2].x, points[TURN_POINTS / 2].y);
    g_autoptr(wpt_intersection) mended = junction_selected(desk.document);
    ck_assert_uint_eq(mended->turns[0].phases, 1);
}

START_TEST(one_drag_lays_a_slip_road_with_its_merge_lane)
{
    load_text("<waypoints><waypoint id='1' x='0' y='0'><neighbours>2</neighbours></waypoint>"
              "<waypoint id='2' x='600' y='0'/></waypoints>");
    toolbox_choose(desk.toolbox, "slip");
    before_step();
    drag(100, -80, 300, -1);
    assert_one_step();
    const wpt_id *onward;
    wpt_id joint = wpt_network_nearest_waypoint(network(), 300, 0, 1, NULL, NULL);
    ck_assert_uint_eq(wpt_network_incoming(network(), joint, NULL), 2);
    ck_assert_uint_eq(wpt_network_neighbours(network(), joint, &onward), 1);
    ck_assert_int_eq(query_link(desk.document, joint, *onward).lanes, 2);
    ck_assert_int_eq(query_link(desk.document, *onward, 2).lanes, 1);
}

START_TEST(a_click_beside_a_road_makes_a_bus_stop_for_that_side)
{
    load_crossroads();
    toolbox_choose(desk.toolbox, "order");
    before_step();
    click(-50, -3);
    assert_one_step();
    click(-3, 12);
    wpt_stop stop;
    ck_assert(wpt_network_get_stop(network(), 7, &stop, sizeof stop));
    ck_assert(stop.types == 1 << WPT_TYPE_BUS && stop.place == WPT_STOP_IN_BAY);
    ck_assert(wpt_network_stops_from(network(), 4, 7) && !wpt_network_stops_from(network(), 1, 7));
    ck_assert(wpt_network_get_stop(network(), 8, &stop, sizeof stop));
    ck_assert_int_eq(stop.place, WPT_STOP_IN_LANE);
}

TEST_SUITE(junctions)
{
    desk_add_fixture(tests);
    tcase_add_test(tests, dragging_between_lanes_parts_and_connects_them);
    tcase_add_test(tests, a_sign_goes_round_its_three_choices);
    tcase_add_test(tests, one_drag_adds_a_turn_pocket_of_that_length);
    tcase_add_test(tests, greens_are_set_in_the_diagram_and_on_the_canvas);
    tcase_add_test(tests, one_drag_lays_a_slip_road_with_its_merge_lane);
    tcase_add_test(tests, a_click_beside_a_road_makes_a_bus_stop_for_that_side);
}
