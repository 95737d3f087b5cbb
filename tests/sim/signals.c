/* Traffic lights: their plans, and how cars obey them. */
#include "sim/watch.h"

static wpt_light light_at(size_t index)
{
    wpt_light light;
    if (!wpt_sim_get_light(sim, index, &light, sizeof light))
        ck_abort_msg("there is no light %zu", index);
    return light;
}

static size_t light_count(void)
{
    return wpt_sim_read_lights(sim, NULL, 0, sizeof(wpt_light));
}

/* For the traffic that comes from that arm's direction. */
static wpt_colour colour_for_arm(wpt_id arm)
{
    size_t index = 0;
    while (cos(light_at(index).heading - (arm - EAST) * M_PI / 2) > -0.9)
        index++;
    return light_at(index).colour;
}

static double seconds_of(wpt_id arm, wpt_colour colour)
{
    RUN_UNTIL(colour_for_arm(arm) != colour, 200);
    RUN_UNTIL(colour_for_arm(arm) == colour, 200);
    double since = now();
    RUN_UNTIL(colour_for_arm(arm) != colour, 200);
    return now() - since;
}

/* By how much its nose is over the line, or NAN if that line is not for it. */
static double over_line(const wpt_pose *pose, const wpt_light *light)
{
    double x = pose->position.x - light->position.x, y = pose->position.y - light->position.y;
    double east = cosf(light->heading), north = sinf(light->heading);
    if (fabs(y * east - x * north) > light->width / 2 || cosf(pose->heading - light->heading) < 0.7)
        return NAN;
    return x * east + y * north + (pose->type == WPT_TYPE_BUS ? 12 : 4.5) / 2;
}

/* Counts the vehicles that cross a stop line, by the colour that it showed during that step. */
static void count_crossings(double seconds, int crossed[3])
{
    const double margin = 0.3;
    wpt_light lights[16];
    for (double end = now() + seconds; now() < end;) {
        size_t count = wpt_sim_read_lights(sim, lights, COUNT(lights), sizeof *lights);
        step();
        for (const wpt_light *light = lights; light < lights + count; light++)
            for (size_t i = 0; i < pose_count; i++)
                crossed[light->colour] +=
                    fabs(poses[i].position.x) + fabs(poses[i].position.y) < 40 &&
                    over_line(&poses_before[i], light) <= margin &&
                    over_line(&poses[i], light) > margin;
    }
}

#define SET_SIGNAL(id, ...)                                                                        \
    OK(wpt_network_set_signal(network, id, &(wpt_signal){sizeof(wpt_signal), __VA_ARGS__},         \
                              &failure))

/* West for 10 s, then north and south for 6 s, then east for 15 s: 40 s with amber and red. */
static void lay_designed_plan(double offset, bool sensors, bool turn_on_red)
{
    lay_crossroads(WPT_KIND_ROAD, 300);
    SET_SIGNAL(CENTRE, WPT_DEFAULT, WPT_DEFAULT, .amber = 2, .clearance = 1, .offset = offset,
               .sensors = sensors, .turn_on_red = turn_on_red);
    const wpt_phase phases[] = {{sizeof *phases, 10, (wpt_id[]){WEST}, 1},
                                {sizeof *phases, 6, (wpt_id[]){NORTH, SOUTH}, 2},
                                {sizeof *phases, 15, (wpt_id[]){EAST}, 1}};
    OK(wpt_network_set_phases(network, CENTRE, phases, 3, sizeof *phases, &failure));
}

START_TEST(a_bare_signal_gives_a_plan_with_amber_and_clearance)
{
    lay_crossroads(WPT_KIND_ROAD, 100);
    add_signal(CENTRE);
    START(0);
    ck_assert_uint_eq(light_count(), 4);
    ck_assert_int_eq(light_at(0).waypoint, CENTRE);
    ASSERT_BETWEEN(seconds_of(WEST, WPT_GREEN), 10, 60);
    ck_assert_int_eq(colour_for_arm(WEST), WPT_AMBER);
    ASSERT_BETWEEN(seconds_of(NORTH, WPT_AMBER), 2, 5);
    DURING(0.9)
    ck_assert(colour_for_arm(WEST) == WPT_RED && colour_for_arm(NORTH) == WPT_RED);
    DURING(120)
    if (colour_for_arm(WEST) != colour_for_arm(EAST) ||
        (colour_for_arm(WEST) != WPT_RED && colour_for_arm(NORTH) != WPT_RED))
        ck_abort_msg("the lights conflict after %.1f s", now());
}

START_TEST(no_vehicle_passes_a_red_light)
{
    /* Usual roads; fast ones; several lanes; a short amber with sensors; long steps. */
    int variant = _i % 5;
    lay_crossroads(WPT_KIND_ROAD, 150);
    for (wpt_id arm = EAST; arm <= SOUTH; arm++)
        two_way(arm, arm == SOUTH ? EAST : arm + 1);
    SET_SIGNAL(CENTRE, 9, WPT_DEFAULT, .amber = variant == 3 ? 0.5 : WPT_DEFAULT,
               .clearance = WPT_DEFAULT, .sensors = variant == 3);
    for (wpt_id id = CENTRE; variant == 1 && id <= SOUTH; id++)
        SET_WAYPOINT(id, WPT_FIELD_SPEED, .speed = 30);
    for (wpt_id arm = EAST; variant == 2 && arm <= SOUTH; arm++)
        set_lanes(CENTRE, arm, 2);
    START(.cars = 20, .buses = 2, .seed = 1 + _i / 5, .step = variant == 4 ? 0.5 : 0.1);
    int crossed[3] = {0};
    count_crossings(500, crossed);
    ck_assert_int_eq(crossed[WPT_RED], 0);
    ck_assert_int_gt(crossed[WPT_GREEN], 50);
}

START_TEST(designed_phases_run_in_order_for_their_times_after_the_offset)
{
    static const struct {
        double time;
        wpt_id arm;
        wpt_colour colour;
    } changes[] = {{10, WEST, WPT_AMBER},  {12, WEST, WPT_RED},  {13, NORTH, WPT_GREEN},
                   {19, SOUTH, WPT_AMBER}, {21, NORTH, WPT_RED}, {22, EAST, WPT_GREEN},
                   {37, EAST, WPT_AMBER},  {39, EAST, WPT_RED},  {40, WEST, WPT_GREEN}};
    double offset = 7 * _i;
    lay_designed_plan(offset, false, false);
    START(0);
    run(offset + 1);
    event_count = 0;
    for (size_t i = 0; i < COUNT(changes); i++) {
        RUN_UNTIL(colour_for_arm(changes[i].arm) == changes[i].colour, 20);
        ck_assert_double_eq_tol(now(), offset + changes[i].time, 0.05);
        ck_assert_uint_eq(count_events(WPT_EVENT_SIGNAL_CHANGED, WPT_NO_AGENT, CENTRE), i + 1);
        ck_assert_double_eq(events[i].time, now());
    }
    wpt_plan plan;
    ck_assert(wpt_map_get_plan(wpt_sim_map(sim), 0, &plan, sizeof plan));
    ck_assert(plan.phase_count == 3 && plan.green[1] == 6 && plan.offset == offset);
}

START_TEST(sensors_skip_a_phase_that_nobody_waits_for)
{
    lay_designed_plan(0, true, false);
    START(0);
    wpt_agent_id car = approach(WPT_TYPE_CAR, EAST, 40, WEST);
    while (agent(car).position.x > 0) {
        ASSERT_BETWEEN(colour_for_arm(NORTH), WPT_RED, WPT_RED);
        step_towards(19, "through", __LINE__);
    }
    ck_assert_double_gt(now(), 13);
}

START_TEST(sensors_see_a_queue_wherever_it_stopped)
{
    lay_designed_plan(0, true, false);
    START(0);
    approach(WPT_TYPE_CAR, NORTH, 220, SOUTH);
    put_barrier(-HALF_LANE, 200, 0, M_PI / 2);
    RUN_UNTIL(colour_for_arm(NORTH) == WPT_GREEN, 30);
}

START_TEST(sensors_draw_out_a_busy_green_unless_its_time_is_set)
{
    bool is_set = _i;
    lay_crossroads(WPT_KIND_ROAD, 600);
    SET_SIGNAL(CENTRE, is_set ? 20 : WPT_DEFAULT, WPT_DEFAULT, WPT_DEFAULT, WPT_DEFAULT,
               .sensors = true);
    START(0);
    wpt_id busy = colour_for_arm(WEST) == WPT_GREEN ? WEST : NORTH;
    for (int i = 0; i < 70; i++)
        approach(WPT_TYPE_CAR, busy, 15 + 7 * i, busy == WEST ? EAST : SOUTH);
    approach(WPT_TYPE_CAR, busy == WEST ? NORTH : WEST, 20, busy);
    RUN_UNTIL(colour_for_arm(busy) != WPT_GREEN, 100);
    ck_assert_double_eq_tol(now(), is_set ? 20 : 80, 0.2);
}

START_TEST(only_the_near_side_turn_may_go_on_red_and_only_where_allowed)
{
    bool is_allowed = _i / 2;
    wpt_drive side = (wpt_drive)(_i % 2);
    for (wpt_id exit = NORTH; exit <= SOUTH; exit++) {
        lay_designed_plan(0, false, is_allowed);
        set_drive(side);
        START(0);
        wpt_agent_id car = approach(WPT_TYPE_CAR, EAST, 40, exit);
        run(21);
        bool goes = is_allowed && exit == (side == WPT_DRIVE_RIGHT ? NORTH : SOUTH);
        ck_assert((fabs(agent(car).position.y) > 20) == goes);
        ck_assert(goes || (agent(car).wait == WPT_WAIT_SIGNAL && agent(car).position.x > 3.5));
    }
}

START_TEST(a_turn_on_red_gives_way_to_green)
{
    lay_designed_plan(0, false, true);
    START(0);
    wpt_agent_id turner = approach(WPT_TYPE_CAR, SOUTH, 45, EAST);
    wpt_agent_id straight = approach(WPT_TYPE_CAR, WEST, 65, EAST);
    RUN_UNTIL(agent(straight).position.x > 20, 9.5);
    ck_assert_double_lt(agent(turner).position.x, 15);
}

START_TEST(a_lone_light_runs_on_its_own_clock)
{
    lay_street(3, 100, true);
    SET_SIGNAL(2, .green = 5, .red = 30, .amber = 2, .clearance = WPT_DEFAULT);
    START(0);
    ck_assert_double_eq_tol(seconds_of(WEST, WPT_GREEN), 5, 0.05);
    ck_assert_double_eq_tol(seconds_of(EAST, WPT_RED), 30, 0.05);

    /* An early and a late arrival leave at the same time. */
    START(0);
    run(_i ? 24 : 8);
    wpt_agent_id car = add_car(70, -HALF_LANE);
    run(10);
    ck_assert_int_eq(agent(car).wait, WPT_WAIT_SIGNAL);
    RUN_UNTIL(agent(car).speed > 0.5, 30);
    ASSERT_BETWEEN(now(), 37, 38.5);
}

START_TEST(signals_on_the_approaches_act_as_the_junctions)
{
    lay_crossroads(WPT_KIND_ROAD, 12);
    for (wpt_id arm = EAST; arm <= SOUTH; arm++) {
        wpt_point at = wpt_network_position(network, arm);
        extend(arm, at.x * 12, at.y * 12, true);
        add_signal(arm);
    }
    START(.cars = 12);
    ck_assert_uint_eq(wpt_map_signal_count(wpt_sim_map(sim)), 1);
    ck_assert_uint_eq(light_count(), 4);
    ASSERT_BETWEEN(seconds_of(WEST, WPT_GREEN), 10, 60);
    ck_assert_int_eq(colour_for_arm(NORTH), WPT_RED);
    int crossed[3] = {0};
    count_crossings(200, crossed);
    ck_assert_int_eq(crossed[WPT_RED], 0);
    ck_assert_int_gt(crossed[WPT_GREEN], 25);
}

/* The road widens so near the junction that there is no room to wait after that. */
START_TEST(a_light_stands_where_its_cars_wait)
{
    lay_crossroads(WPT_KIND_ROAD, 150);
    SET_WAYPOINT(WEST, WPT_FIELD_X, .position.x = -11);
    set_lanes(CENTRE, WEST, 2);
    extend(WEST, -200, 0, true);
    add_signal(CENTRE);
    START(0);
    RUN_UNTIL(colour_for_arm(WEST) == WPT_GREEN, 60);
    RUN_UNTIL(colour_for_arm(WEST) == WPT_RED, 60);
    wpt_agent_id car = add_car(-60, -HALF_LANE);
    run(18);
    ck_assert_int_eq(agent(car).wait, WPT_WAIT_SIGNAL);
    double nearest = INFINITY;
    for (size_t i = 0; i < light_count(); i++) {
        wpt_light light = light_at(i);
        nearest = fmin(nearest, fabs(over_line(&poses[0], &light)));
    }
    ck_assert_double_lt(nearest, 0.1);
}

TEST_SUITE(signals)
{
    tcase_add_test(tests, a_light_stands_where_its_cars_wait);
    tcase_add_test(tests, a_bare_signal_gives_a_plan_with_amber_and_clearance);
    tcase_add_loop_test(tests, no_vehicle_passes_a_red_light, 0, 5 * seed_count(2));
    tcase_add_loop_test(tests, designed_phases_run_in_order_for_their_times_after_the_offset, 0, 2);
    tcase_add_test(tests, sensors_skip_a_phase_that_nobody_waits_for);
    tcase_add_test(tests, sensors_see_a_queue_wherever_it_stopped);
    tcase_add_loop_test(tests, sensors_draw_out_a_busy_green_unless_its_time_is_set, 0, 2);
    tcase_add_loop_test(tests, only_the_near_side_turn_may_go_on_red_and_only_where_allowed, 0, 4);
    tcase_add_test(tests, a_turn_on_red_gives_way_to_green);
    tcase_add_loop_test(tests, a_lone_light_runs_on_its_own_clock, 0, 2);
    tcase_add_test(tests, signals_on_the_approaches_act_as_the_junctions);
}
