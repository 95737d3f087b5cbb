/* Speeds, spread, placement, and what happens at stops, doors, lights and ends. */
#include "crowd/rig.h"

START_TEST(speeds_differ_and_keep_to_the_limit)
{
    rig *scene = rig_new(FOOT(1, 0, 0, "2", "") FOOT(2, 4000, 0, "1", ""), WPT_MODE_WANDER);
    rig_spread(scene, 40);
    rig_run(scene, 5);
    double slowest = INFINITY, fastest = 0;
    for (int i = 0; i < 40; i++) {
        slowest = fmin(slowest, scene->poses[i].speed);
        fastest = fmax(fastest, scene->poses[i].speed);
    }
    ck_assert(slowest > 0.9 && slowest < 1.15);
    ck_assert(fastest > 1.3 && fastest < 1.401);
    rig_free(scene);
}
END_TEST

START_TEST(people_use_the_whole_width_both_ways)
{
    rig *scene = rig_new(STRAIGHT(8), WPT_MODE_WANDER);
    rig_spread(scene, 30);
    rig_run(scene, 100);
    int strips[4] = {0}, eastwards = 0, outside = 0;
    for (int second = 0; second < 100; second++) {
        rig_run(scene, 1);
        for (int i = 0; i < 30; i++) {
            double y = scene->poses[i].position.y;
            strips[(int)CLAMP(y / 2 + 2, 0, 3)]++;
            outside += fabs(y) > 4;
            eastwards += fabsf(scene->poses[i].heading) < 1;
        }
    }
    for (int i = 0; i < 4; i++)
        ck_assert_int_gt(strips[i], 3000 / 8);
    ck_assert_int_lt(outside, 60);
    ck_assert(eastwards > 1000 && eastwards < 2000);
    rig_free(scene);
}
END_TEST

START_TEST(a_full_path_says_how_many_fit)
{
    rig *scene = rig_new(STRAIGHT(3), WPT_MODE_WANDER);
    uint32_t slots[RIG_MOST_PEOPLE], fitting;
    ck_assert_int_eq(scene->call->spread(scene->people, WPT_TYPE_PEDESTRIAN, RIG_MOST_PEOPLE, 0,
                                         slots, &fitting),
                     WPT_ERROR_NO_ROOM);
    ck_assert_uint_eq(scene->people->count, 0);
    ck_assert(fitting > 90 && fitting < 220);
    rig_spread(scene, fitting);
    rig_run(scene, 5);
    rig_free(scene);
}
END_TEST

START_TEST(people_start_as_densely_as_their_group_asks)
{
    wpt_network *network =
        rig_network(STRAIGHT(8) FOOT(3, 0, 50, "4", WIDTH(8)) FOOT(4, 40, 50, "3", WIDTH(8)));
    wpt_error error;
    wpt_group group;
    wpt_group_defaults(&group, sizeof group);
    group.name = "square";
    group.density = 4;
    wpt_waypoint member = {.size = sizeof member};
    ASSERT_OK(wpt_network_add_group(network, &group, &member.group, &error), error);
    for (wpt_id id = 3; id <= 4; id++)
        ASSERT_OK(wpt_network_set_waypoint(network, id, &member, WPT_FIELD_GROUP, &error), error);
    rig *scene = rig_on(network, WPT_MODE_WANDER);
    rig_spread(scene, 100);
    int north = 0;
    for (int i = 0; i < 100; i++)
        north += scene->poses[i].position.y > 25;
    ck_assert(north > 66 && north < 92);
    rig_free(scene);
}
END_TEST

START_TEST(adding_and_moving_take_the_nearest_free_place)
{
    rig *scene = rig_new(STRAIGHT(4), WPT_MODE_WANDER);
    rig_add(scene, 10, 1, 2);
    uint32_t second = rig_add(scene, 10, 1, 2);
    ck_assert_double_eq_tol(scene->poses[0].position.y, 1, 1e-6);
    ck_assert_double_lt(hypot(scene->poses[1].position.x - 10, scene->poses[1].position.y - 1),
                        1.1);
    ck_assert(scene->call->move(scene->people, second, (wpt_point){30, -50, 0}));
    rig_step(scene);
    ck_assert_double_eq_tol(scene->poses[1].position.y, -1.75, 0.1);
    ck_assert_int_eq(scene->poses[1].destination, 2);
    scene->call->remove(scene->people, 0);
    rig_step(scene);
    ck_assert(scene->people->count == 1 && scene->poses[0].id == 1);
    rig_free(scene);
}
END_TEST

START_TEST(a_stop_holds_each_for_its_wait)
{
    rig *scene = rig_new(FOOT(1, 0, 0, "2", "") FOOT(2, 10, 0, "1,3", "<stop wait='4' from='1'/>")
                             FOOT(3, 20, 0, "2", ""),
                         WPT_MODE_WANDER);
    rig_add(scene, 1, 0, 3);
    rig_await(scene, WPT_EVENT_STOPPED, 15);
    ck_assert_int_eq(rig_agent(scene, 0).wait, WPT_WAIT_STOP);
    int still = 0;
    while (scene->poses[0].state == WPT_STATE_STOPPED) {
        still += scene->poses[0].speed < 0.15;
        rig_step(scene);
    }
    ck_assert(still >= 39 && still <= 45);
    ck_assert_double_eq_tol(scene->poses[0].position.x, 10, 1);
    rig_run(scene, 24);
    ck_assert_double_lt(scene->poses[0].position.x, 8);
    ck_assert_uint_eq(scene->event_counts[WPT_EVENT_STOPPED], 1);
    rig_free(scene);
}
END_TEST

#define HOUSE FOOT(1, 0, 0, "2", "") FOOT(2, 15, 0, "1", "<building wait='5'/>")

START_TEST(a_building_hides_people_until_the_doorway_is_free)
{
    rig *scene = rig_new(HOUSE, WPT_MODE_WANDER);
    rig_add(scene, 5, 0, 2);
    double entered = rig_await(scene, WPT_EVENT_ENTERED_BUILDING, 20);
    ck_assert_int_eq(scene->poses[0].state, WPT_STATE_INSIDE);
    ck_assert_double_eq_tol(rig_await(scene, WPT_EVENT_LEFT_BUILDING, 20) - entered, 5, 0.21);
    rig_await(scene, WPT_EVENT_ENTERED_BUILDING, 60);
    wpt_body van = {{15, 0, 0}, .radius = 2, .height = 2};
    scene->surroundings.bodies = &van;
    scene->surroundings.body_count = 1;
    rig_run(scene, 20);
    ck_assert_int_eq(scene->poses[0].state, WPT_STATE_INSIDE);
    ck_assert_int_eq(rig_agent(scene, 0).wait, WPT_WAIT_ROOM);
    scene->surroundings.body_count = 0;
    rig_await(scene, WPT_EVENT_LEFT_BUILDING, 1);
    rig_free(scene);
}
END_TEST

START_TEST(a_crowd_at_a_door_sorts_itself_out)
{
    rig *scene = rig_new(HOUSE, WPT_MODE_TRIPS);
    rig_spread(scene, 40);
    rig_run(scene, 180);
    ck_assert_uint_ge(rig_fewest_trips(scene), 4);
    ck_assert_uint_lt(scene->reversals, 40 * 3);
    rig_free(scene);
}
END_TEST

START_TEST(a_lone_light_holds_people_for_what_is_left_of_its_red)
{
    rig *scene =
        rig_new(FOOT(1, 0, 0, "2", "") FOOT(2, 10, 0, "1,3", "<signal green='2' red='28'/>")
                    FOOT(3, 14, 0, "2", ""),
                WPT_MODE_WANDER);
    rig_add(scene, 1, 0, 3);
    rig_run(scene, 29);
    wpt_light light;
    ck_assert_uint_eq(scene->call->read_lights(scene->people, &light, 1), 1);
    ck_assert(light.colour == WPT_RED && light.waypoint == 2);
    ck_assert(scene->poses[0].position.x > 8 && scene->poses[0].position.x < 10);
    ck_assert_int_eq(rig_agent(scene, 0).wait, WPT_WAIT_SIGNAL);
    rig_await(scene, WPT_EVENT_ARRIVED, 7);
    ck_assert_uint_eq(scene->event_counts[WPT_EVENT_SIGNAL_CHANGED], 3);
    rig_free(scene);
}
END_TEST

START_TEST(a_one_way_path_is_walked_again_and_again)
{
    rig *scene = rig_new(FOOT(1, 0, 0, "2", "") FOOT(2, 20, 0, "", ""), WPT_MODE_WANDER);
    rig_spread(scene, 1);
    for (int round = 0; round < 3; round++) {
        rig_await(scene, WPT_EVENT_WENT_AWAY, 25);
        ck_assert(scene->poses[0].state == WPT_STATE_AWAY && scene->poses[0].position.x > 18);
        rig_await(scene, WPT_EVENT_CAME_BACK, 2);
        ck_assert(scene->last_event.waypoint == 1 && scene->poses[0].position.x < 1);
    }
    rig_free(scene);
}
END_TEST

START_TEST(people_climb_slopes_and_pass_over_each_other)
{
    rig *scene = rig_new(
        STRAIGHT(2) FOOT(3, 20, -30, "4",
                         "") "<obstacle x='20' y='8' radius='2'/>"
                             "<waypoint id='4' x='20' y='-10' "
                             "z='4'><neighbours>3,5</neighbours><kind>footpath</kind></waypoint>"
                             "<waypoint id='5' x='20' y='20' "
                             "z='4'><neighbours>4</neighbours><kind>footpath</kind></waypoint>",
        WPT_MODE_WANDER);
    rig_add(scene, 20, -29, 5);
    double worst = 0;
    while (!scene->event_counts[WPT_EVENT_ARRIVED] && rig_time(scene) < 60) {
        rig_step(scene);
        wpt_point at = scene->poses[0].position;
        worst = fmax(worst, fabs(at.z - fmin((at.y + 30) / 5, 4)));
        worst = fmax(worst, fabs(at.x - 20) - 1.5);
    }
    ck_assert(scene->event_counts[WPT_EVENT_ARRIVED] && worst < 0.25);
    rig_free(scene);
}
END_TEST

TEST_SUITE(walking)
{
    tcase_add_test(tests, speeds_differ_and_keep_to_the_limit);
    tcase_add_test(tests, people_use_the_whole_width_both_ways);
    tcase_add_test(tests, a_full_path_says_how_many_fit);
    tcase_add_test(tests, people_start_as_densely_as_their_group_asks);
    tcase_add_test(tests, adding_and_moving_take_the_nearest_free_place);
    tcase_add_test(tests, a_stop_holds_each_for_its_wait);
    tcase_add_test(tests, a_building_hides_people_until_the_doorway_is_free);
    tcase_add_test(tests, a_crowd_at_a_door_sorts_itself_out);
    tcase_add_test(tests, a_lone_light_holds_people_for_what_is_left_of_its_red);
    tcase_add_test(tests, a_one_way_path_is_walked_again_and_again);
    tcase_add_test(tests, people_climb_slopes_and_pass_over_each_other);
}
