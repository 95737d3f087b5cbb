/* Editing the network while it plays. */
#include "sim/watch.h"

#include <string.h>

static wpt_pose kept[MOST_WATCHED];

static void rebake_and_keep_poses(void)
{
    memcpy(kept, poses, pose_count * sizeof *poses);
    event_count = 0;
    rebake();
}

static void assert_carries_on(const wpt_pose *old)
{
    wpt_agent own = agent(old->id);
    double moved = distance_between(own.position, old->position);
    if (moved > 0.05 || fabs(own.speed - old->speed) > 0.01 || own.destination != old->destination)
        ck_abort_msg("car %u at %.1f, %.1f moved by %.2f m at %.1f s; speed %.1f, was %.1f",
                     (unsigned)old->id, old->position.x, old->position.y, moved, now(), own.speed,
                     old->speed);
}

START_TEST(a_new_bake_of_the_same_network_disturbs_nobody)
{
    lay_town(4);
    START(.cars = 60, .buses = 3, .mode = (wpt_mode)_i, .step = 0.2);
    for (int round = 0; round < 10; round++) {
        run(9.4);
        double time = now();
        /* An identical map would keep the exact state, and leave the records untried. */
        SET_WAYPOINT(1, WPT_FIELD_NAME, .name = round % 2 ? "Odd" : "Even");
        rebake_and_keep_poses();
        ck_assert(now() == time && pose_count == 63 && event_count == 0);
        for (size_t i = 0; i < pose_count; i++)
            assert_carries_on(&kept[i]);
    }
}

START_TEST(agents_far_from_an_edit_carry_on)
{
    lay_grid(5, 80);
    START(.cars = 80, .mode = WPT_MODE_TRIPS, .step = 0.2);
    for (int round = 0; round < 20; round++) {
        run(4);
        SET_WAYPOINT(1, WPT_FIELD_POSITION, .position = {round % 3 * 9, round % 2 * 20});
        rebake_and_keep_poses();
        ck_assert_uint_eq(pose_count, 80);
        for (size_t i = 0; i < pose_count; i++)
            if (fmax(kept[i].position.x, kept[i].position.y) > 230)
                assert_carries_on(&kept[i]);
    }
}

START_TEST(an_edit_takes_effect_and_closures_and_bodies_outlast_it)
{
    lay_street(3, 200, false);
    extend(2, 300, 100, false);
    START(0);
    wpt_agent_id car = add_car(10, 0);
    OK(wpt_sim_set_link_closed(sim, 2, 4, true, &failure));
    put_barrier(300, 0, 0, 0);
    run(3);
    SET_WAYPOINT(2, WPT_FIELD_STOP, .has_stop = true, .stop_wait = 2);
    rebake();
    run(50);
    ck_assert_uint_eq(count_events(WPT_EVENT_STOPPED, car, 2), 1);
    ck_assert_int_eq(agent(car).wait, WPT_WAIT_BODY);
}

START_TEST(agents_on_a_road_that_goes_are_displaced_or_removed_with_an_event)
{
    lay_street(3, 100, true);
    START(0);
    wpt_agent_id stays = add_car(50, -HALF_LANE), goes = add_car(160, -HALF_LANE);
    OK(wpt_network_delete_waypoint(network, 3, &failure));
    rebake();
    ck_assert(event_count == 1 && count_events(WPT_EVENT_DISPLACED, goes, ANY) == 1);
    ASSERT_BETWEEN(agent(goes).position.x, 70, 100);
    ck_assert_double_eq_tol(agent(stays).position.x, 50, 0.05);
    run(30);
    OK(wpt_network_delete_waypoint(network, 2, &failure));
    rebake();
    ck_assert(pose_count == 0 && count_events(WPT_EVENT_REMOVED, ANY, ANY) == 2);
    run(1);
}

START_TEST(a_car_that_is_turned_round_on_the_spot_is_displaced_and_lies_along_its_lane)
{
    lay_street(2, 200, true);
    START(0);
    wpt_agent_id car = add_car(100, -HALF_LANE);
    set_drive(WPT_DRIVE_LEFT);
    rebake();
    ck_assert_uint_eq(count_events(WPT_EVENT_DISPLACED, car, ANY), 1);
    ck_assert_double_eq_tol(fabs(sin((double)agent(car).heading)), 0, 0.01);
}

static void edit_at_random(uint32_t *seed, int side)
{
    int row = (int)draw(seed, (uint32_t)side), column = (int)draw(seed, (uint32_t)side - 1);
    wpt_id id = 1 + row * side + column;
    bool is_linked = wpt_network_has_link(network, id, id + 1), flag = draw(seed, 2);
    switch (draw(seed, 8)) {
    case 0:
        SET_WAYPOINT(id, WPT_FIELD_SIGNAL, .has_signal = flag);
        break;
    case 1:
        SET_WAYPOINT(id, WPT_FIELD_STOP, .has_stop = flag, .stop_wait = 1);
        break;
    case 2:
        SET_WAYPOINT(id, WPT_FIELD_BUILDING, .has_building = flag, .building_wait = 4);
        break;
    case 3:
        if (is_linked)
            set_lanes(id, id + 1, 1 + (int)draw(seed, 3));
        break;
    case 4:
        if (is_linked && flag)
            OK(wpt_network_disconnect(network, id, id + 1, draw(seed, 2), &failure));
        else
            two_way(id, id + 1);
        break;
    case 5:
        set_drive(draw(seed, 8) ? WPT_DRIVE_RIGHT : WPT_DRIVE_LEFT);
        break;
    default:
        SET_WAYPOINT(id, WPT_FIELD_POSITION,
                     .position = {column * 80.0 + draw(seed, 20), row * 80.0 + draw(seed, 20)});
    }
}

START_TEST(no_run_of_edits_causes_an_overlap_or_a_jam)
{
    uint32_t seed = (uint32_t)_i;
    lay_grid(3, 80);
    START(.cars = 40, .buses = _i % 4 == 2 ? 3 : 0, .mode = (wpt_mode)(_i % 2), .seed = seed,
          .step = 0.2);
    size_t agents = pose_count;
    for (int round = 0; round < 40; round++) {
        edit_at_random(&seed, 3);
        rebake();
        run(0.2 * draw(&seed, 40));
    }
    ck_assert_uint_eq(pose_count + count_events(WPT_EVENT_REMOVED, ANY, ANY), agents);
    ck_assert_uint_ge(pose_count, 40);
    run(310); /* longer than the judge lets anyone stand */
}

TEST_SUITE(editing)
{
    tcase_add_loop_test(tests, a_new_bake_of_the_same_network_disturbs_nobody, 0, 2);
    tcase_add_test(tests, agents_far_from_an_edit_carry_on);
    tcase_add_test(tests, an_edit_takes_effect_and_closures_and_bodies_outlast_it);
    tcase_add_test(tests, agents_on_a_road_that_goes_are_displaced_or_removed_with_an_event);
    tcase_add_test(tests,
                   a_car_that_is_turned_round_on_the_spot_is_displaced_and_lies_along_its_lane);
    tcase_add_loop_test(tests, no_run_of_edits_causes_an_overlap_or_a_jam, 1, 1 + seed_count(4));
}
