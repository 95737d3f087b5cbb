/* Trips that leave the map at a one-way end, and go on from a start. */
#include "sim/watch.h"

static void allow_through_traffic(void)
{
    wpt_scene scene;
    wpt_network_get_scene(network, &scene, sizeof scene);
    scene.through_traffic = true;
    OK(wpt_network_set_scene(network, &scene, &failure));
}

enum {
    WEST_START = 1,
    EXIT,
    EAST_END,
    EAST_START,
    ENTRY,
    GOAL,
    WEST_END
};

/* Two carriageways that are cut at both sides, and a ramp from one to the other by way of `far`. */
static void lay_cut_motorway(double far)
{
    lay_street(3, 400, false);
    extend(extend(extend(point(800, 30), 500, 30, false), 200, 30, false), 0, 30, false);
    wpt_id out = extend(EXIT, 420, -far, false);
    wpt_id round = extend(extend(out, 900, -far, false), 900, 100, false);
    one_way(extend(round, 560, 100, false), ENTRY);
    allow_through_traffic();
}

START_TEST(a_trip_leaves_the_map_only_if_turning_round_in_it_takes_longer)
{
    bool is_far = _i;
    lay_cut_motorway(is_far ? 3000 : 60);
    START(.mode = WPT_MODE_TRIPS);
    wpt_agent_id car = add_car(100, 0);
    send_to(car, GOAL);
    RUN_UNTIL(has_arrived(car, GOAL), 170);
    ck_assert_uint_eq(count_events(WPT_EVENT_WENT_AWAY, car, EAST_END), is_far);
}

/* The start that is nearest to the goal is closed to it on the way. */
START_TEST(a_bus_comes_in_at_a_start_from_which_it_can_reach_its_goal)
{
    lay_street(4, 200, false);
    wpt_id goal = 3, other = point(0, 200);
    wpt_id bend = extend(other, 200, 200, false), side = extend(bend, 300, 100, false);
    one_way(side, goal);
    extend(bend, 600, 200, false);
    wpt_id escape = extend(2, 400, -200, false);
    SET_LINK(2, goal, WPT_LINK_CLOSED, .closed_to = 1 << WPT_TYPE_BUS);
    allow_through_traffic();
    START(.mode = WPT_MODE_TRIPS, .seed = (uint64_t)_i + 1, WITH_BUSES);
    wpt_agent_id bus = add_agent(WPT_TYPE_BUS, 100, 0);
    send_to(bus, 4);
    RUN_UNTIL(has_arrived(bus, 4), 200);
    ck_assert_uint_eq(count_events(WPT_EVENT_WENT_AWAY, bus, escape), 1);
}

TEST_SUITE(through)
{
    tcase_add_loop_test(tests, a_trip_leaves_the_map_only_if_turning_round_in_it_takes_longer, 0,
                        2);
    tcase_add_loop_test(tests, a_bus_comes_in_at_a_start_from_which_it_can_reach_its_goal, 0, 2);
}
