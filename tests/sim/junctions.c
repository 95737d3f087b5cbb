/* Who goes when at a junction without lights. */
#include "sim/watch.h"

/* Of each of the first cars: when it was nearest the centre, and its least speed on the way in. */
typedef struct passage {
    double time, nearest, slowest;
} passage;

static void watch_passages(passage *seen, size_t count, double seconds)
{
    for (size_t i = 0; i < count; i++)
        seen[i] = (passage){0, INFINITY, INFINITY};
    DURING(seconds)
    {
        for (wpt_agent_id i = 0; i < count; i++) {
            double distance = distance_to(i, CENTRE);
            if (distance >= seen[i].nearest || has_arrived(i, ANY))
                continue;
            seen[i] = (passage){now(), distance,
                                distance < 30 ? fmin(seen[i].slowest, agent(i).speed) : INFINITY};
        }
    }
    for (size_t i = 0; i < count; i++)
        ASSERT_BETWEEN(seen[i].nearest, 0, 8);
}

static void make_main_road(void)
{
    for (wpt_id arm = EAST; arm <= WEST; arm += 2) {
        SET_LINK(arm, CENTRE, WPT_LINK_RANK, .rank = 3);
        SET_LINK(CENTRE, arm, WPT_LINK_RANK, .rank = 3);
    }
}

START_TEST(opposing_straights_share_a_junction)
{
    lay_crossroads(WPT_KIND_ROAD, 200);
    set_drive((wpt_drive)_i);
    START(0);
    approach(WPT_TYPE_CAR, WEST, 80, EAST);
    approach(WPT_TYPE_CAR, EAST, 80, WEST);
    passage seen[2];
    watch_passages(seen, 2, 15);
    ck_assert_double_eq_tol(seen[0].time, seen[1].time, 0.7);
    ASSERT_BETWEEN(fmin(seen[0].slowest, seen[1].slowest), 0.85 * LIMIT, LIMIT);
}

START_TEST(four_near_side_turns_go_together)
{
    lay_crossroads(WPT_KIND_ROAD, 200);
    set_drive((wpt_drive)_i);
    START(0);
    for (int i = 0; i < 4; i++)
        approach(WPT_TYPE_CAR, EAST + i, 40, EAST + (i + (_i == WPT_DRIVE_RIGHT ? 1 : 3)) % 4);
    passage seen[4];
    watch_passages(seen, 4, 15);
    for (int i = 0; i < 4; i++) {
        ck_assert_double_eq_tol(seen[i].time, seen[0].time, 0.7);
        ASSERT_BETWEEN(seen[i].slowest, 2, LIMIT);
    }
}

START_TEST(of_equal_ranks_the_first_to_come_goes_first)
{
    /* Each turns across all the others. They come in an order that is not that of their ids. */
    static const int orders[][4] = {{0, 1, 2, 3}, {3, 2, 1, 0}, {2, 0, 3, 1}};
    const int *place = orders[_i];
    lay_crossroads(WPT_KIND_ROAD, 200);
    START(0);
    for (int i = 0; i < 4; i++)
        approach(WPT_TYPE_CAR, EAST + i, 60 + 14 * place[i], EAST + (i + 3) % 4);
    passage seen[4];
    watch_passages(seen, 4, 30);
    for (int i = 0; i < 4; i++)
        for (int k = 0; k < 4; k++)
            ck_assert((place[i] < place[k]) == (seen[i].time < seen[k].time));
}

START_TEST(a_higher_rank_goes_first_without_slowing_although_it_comes_later)
{
    bool has_rank = _i;
    lay_crossroads(WPT_KIND_ROAD, 200);
    if (has_rank)
        make_main_road();
    START(0);
    wpt_agent_id side = approach(WPT_TYPE_CAR, SOUTH, 90, NORTH);
    wpt_agent_id major = approach(WPT_TYPE_CAR, WEST, 102, EAST);
    passage seen[2];
    watch_passages(seen, 2, 20);
    ck_assert((seen[major].time < seen[side].time) == has_rank);
    ASSERT_BETWEEN(seen[has_rank ? major : side].slowest, 0.85 * LIMIT, LIMIT);
}

/* Until then the side street was empty, so the main road's car has not made itself known. */
START_TEST(a_car_that_turns_up_at_a_side_street_does_not_pull_out_in_front_of_another)
{
    lay_crossroads(WPT_KIND_ROAD, 300);
    make_main_road();
    START(.step = _i % 2 ? 0.1 : 0.02);
    wpt_agent_id major = approach(WPT_TYPE_CAR, WEST, 200, EAST);
    int distance = 60 + 5 * (_i / 2);
    RUN_UNTIL(distance_to(major, CENTRE) < distance, 30);
    wpt_agent_id side = approach(WPT_TYPE_CAR, SOUTH, 8, NORTH);
    passage seen[2];
    watch_passages(seen, 2, 20);
    ck_assert_double_lt(seen[major].time, seen[side].time);
    ASSERT_BETWEEN(seen[major].slowest, 0.85 * LIMIT, LIMIT);
}

START_TEST(a_side_street_waits_for_a_stream_but_is_not_starved)
{
    lay_crossroads(WPT_KIND_ROAD, 700);
    make_main_road();
    START(0);
    for (int i = 0; i < 50; i++) {
        approach(WPT_TYPE_CAR, WEST, 20 + 12 * i, EAST);
        approach(WPT_TYPE_CAR, EAST, 26 + 12 * i, WEST);
    }
    run(15);
    wpt_agent_id side = approach(WPT_TYPE_CAR, SOUTH, 20, NORTH);
    run(10);
    wpt_agent waiting = agent(side);
    ck_assert(waiting.wait == WPT_WAIT_PRIORITY || waiting.wait == WPT_WAIT_CROSSING);
    ck_assert(waiting.state == WPT_STATE_WAITING && waiting.waits_for < side);
    RUN_UNTIL(agent(side).position.y > 5, 45);
    ck_assert_double_lt(agent(side - 2).position.x, -50);
}

START_TEST(nobody_enters_without_room_to_leave)
{
    lay_crossroads(WPT_KIND_ROAD, 150);
    SET_WAYPOINT(EAST, WPT_FIELD_X, .position.x = 50);
    SET_WAYPOINT(EAST, WPT_FIELD_STOP, .has_stop = true, .stop_wait = 100);
    START(0);
    if (_i)
        put_body(35, -HALF_LANE, 0);
    for (int i = 0; i < 9; i++)
        approach(WPT_TYPE_CAR, WEST, 20 + 8 * i, EAST);
    run(35);
    wpt_agent_id first_outside = 0;
    while (agent(first_outside).position.x > 0)
        first_outside++;
    ck_assert_int_eq(agent(first_outside).wait, _i ? WPT_WAIT_BODY : WPT_WAIT_ROOM);
    for (size_t i = 0; i < pose_count; i++)
        ck_assert_double_gt(fabs(poses[i].position.x), 3.5 + 4.5 / 2);
    wpt_agent_id crosser = approach(WPT_TYPE_CAR, SOUTH, 30, NORTH);
    RUN_UNTIL(agent(crosser).position.y > 20, 10);
}

/* Each car stops a little short of its place, and over a long street that adds up. */
START_TEST(the_tail_of_a_long_full_street_stays_out_of_the_junction)
{
    lay_crossroads(WPT_KIND_ROAD, 900);
    SET_WAYPOINT(EAST, WPT_FIELD_X, .position.x = 650 + 1.5 * _i);
    SET_WAYPOINT(EAST, WPT_FIELD_STOP, .has_stop = true, .stop_wait = 1000);
    START(0);
    for (int i = 0; i < 105; i++)
        approach(WPT_TYPE_CAR, WEST, 20 + 8 * i, EAST);
    run(280);
    for (wpt_agent_id id = 0; id < 105; id++) {
        wpt_track track;
        ck_assert(wpt_map_get_track(wpt_sim_map(sim), agent(id).track, &track, sizeof track));
        ck_assert(track.role == WPT_TRACK_LANE || agent(id).speed > 0);
    }
    ck_assert_int_eq(agent(90).wait, WPT_WAIT_QUEUE);
}

/* One-way and anticlockwise, with a two-way arm of a lower rank at every fourth waypoint. */
static void lay_roundabout(double radius)
{
    lay_nothing(WPT_KIND_ROAD);
    for (int i = 0; i < 16; i++)
        SET_WAYPOINT(point(radius * cos(i * M_PI / 8), radius * sin(i * M_PI / 8)), WPT_FIELD_RANK,
                     .rank = 3);
    for (int i = 0; i < 16; i++)
        one_way(1 + i, 1 + (i + 1) % 16);
    for (int i = 0; i < 4; i++)
        extend(1 + 4 * i, 140 * cos(i * M_PI / 2), 140 * sin(i * M_PI / 2), true);
}

START_TEST(a_roundabout_carries_several_cars_and_flows)
{
    const double radius = 22;
    lay_roundabout(radius);
    START(.cars = 16);
    run(20);
    int most = 0, moving = 0, standing = 0;
    DURING(300)
    {
        int inside = 0;
        for (const wpt_pose *pose = poses; pose < poses + pose_count; pose++) {
            if (hypot(pose->position.x, pose->position.y) > radius + 1)
                continue;
            inside++;
            *(pose->speed < 0.5 ? &standing : &moving) += 1;
        }
        most = inside > most ? inside : most;
    }
    ck_assert_int_ge(most, 4);
    ASSERT_BETWEEN((double)standing / moving, 0, 0.02);
}

START_TEST(any_number_of_arms_at_any_angle_serves_everyone)
{
    static const double angles[] = {0, 200, 35, 110, 290, 160, 250};
    lay_nothing(WPT_KIND_ROAD);
    point(0, 0);
    for (int i = 0; i < _i; i++)
        extend(CENTRE, 120 * cos(angles[i] * M_PI / 180), 120 * sin(angles[i] * M_PI / 180), true);
    set_drive((wpt_drive)(_i % 2));
    START(.cars = 3 * _i, .mode = WPT_MODE_TRIPS);
    run(300);
    for (wpt_agent_id id = 0; id < pose_count; id++)
        ck_assert_uint_ge(agent(id).trips, 2);
}

START_TEST(roads_that_cross_without_a_waypoint_meet_unless_one_is_a_bridge)
{
    bool is_bridge = _i;
    lay_nothing(WPT_KIND_ROAD);
    extend(point(-100, 0), 100, 0, false);
    extend(point(0, -100), 0, 100, false);
    for (wpt_id id = 3; is_bridge && id <= 4; id++)
        SET_WAYPOINT(id, WPT_FIELD_Z, .position.z = 2.5);
    START(0);
    add_car(-80, 0);
    add_car(0, -80);
    double nearest = INFINITY;
    DURING(14)
    nearest = fmin(nearest, distance_between(poses[0].position, poses[1].position));
    ck_assert((nearest < 3) == is_bridge);
    ck_assert(poses[0].position.x > 10 && poses[1].position.y > 10);
}

START_TEST(a_packed_grid_never_locks)
{
    lay_grid(3, 40);
    START(.cars = 60, .mode = WPT_MODE_TRIPS, .step = 0.25);
    for (int period = 0; period < 3; period++) {
        uint64_t before = wpt_sim_trip_count(sim);
        run(400);
        ck_assert_uint_ge(wpt_sim_trip_count(sim) - before, 40);
    }
    ck_assert_uint_eq(pose_count, 60);
}

TEST_SUITE(junctions)
{
    tcase_add_loop_test(tests, opposing_straights_share_a_junction, 0, 2);
    tcase_add_loop_test(tests, four_near_side_turns_go_together, 0, 2);
    tcase_add_loop_test(tests, of_equal_ranks_the_first_to_come_goes_first, 0, 3);
    tcase_add_loop_test(tests, a_higher_rank_goes_first_without_slowing_although_it_comes_later, 0,
                        2);
    tcase_add_loop_test(
        tests, a_car_that_turns_up_at_a_side_street_does_not_pull_out_in_front_of_another, 0, 4);
    tcase_add_test(tests, a_side_street_waits_for_a_stream_but_is_not_starved);
    tcase_add_loop_test(tests, the_tail_of_a_long_full_street_stays_out_of_the_junction, 0, 4);
    tcase_add_loop_test(tests, nobody_enters_without_room_to_leave, 0, 2);
    tcase_add_test(tests, a_roundabout_carries_several_cars_and_flows);
    tcase_add_loop_test(tests, any_number_of_arms_at_any_angle_serves_everyone, 3, 8);
    tcase_add_loop_test(tests, roads_that_cross_without_a_waypoint_meet_unless_one_is_a_bridge, 0,
                        2);
    tcase_add_test(tests, a_packed_grid_never_locks);
}
