/* Wandering, trips, orders and closed links. */
#include "crowd/rig.h"

#include <stdio.h>

/* A square of side 20 with a spur at waypoint 3. From 1 to 3 the way by 2 is the quicker. */
#define SQUARE                                                                                     \
    FOOT(1, 0, 0, "2,4", "")                                                                       \
    FOOT(2, 20, 0, "1,3", "")                                                                      \
    FOOT(3, 20, 20, "2,4,5", "") FOOT(4, 0, 20, "1,3", "<speed>1</speed>") FOOT(5, 200, 20, "3", "")

/* Where many wanderers who come from waypoint 1 go at waypoint 2: to 3, to 4 or by the branch to 5.
 */
static void count_choices(double ratio, int rank_3, int rank_4, double shares[3])
{
    char elements[1024];
    snprintf(elements, sizeof elements,
             FOOT(1, -2000, 0, "2", "")
                 FOOT(2, 0, 0, "1,3,4,5",
                      "<branch-ratio>%d.%d</branch-ratio><link to='5' branch='true'/>")
                     FOOT(3, 1, 0, "2", "<rank>%d</rank>") FOOT(4, 0, 1, "2", "<rank>%d</rank>")
                         FOOT(5, 0, -1, "2", ""),
             (int)ratio, (int)(ratio * 10) % 10, rank_3, rank_4);
    rig *scene = rig_new(elements, WPT_MODE_WANDER);
    rig_spread(scene, 1000);
    int counts[6] = {0}, total = 0;
    for (uint32_t slot = 0; slot < 1000; slot++) {
        wpt_id ahead[2];
        if (scene->call->route(scene->people, slot, ahead, 2) == 2 && ahead[0] == 2 &&
            scene->poses[slot].position.x < -2) {
            counts[ahead[1]]++;
            total++;
        }
    }
    ck_assert(total > 400 && counts[1] == 0);
    for (int i = 0; i < 3; i++)
        shares[i] = (double)counts[3 + i] / total;
    rig_free(scene);
}

START_TEST(wanderers_choose_by_rank_and_branch_ratio)
{
    double shares[3];
    count_choices(0.2, 3, 1, shares);
    ck_assert_double_eq_tol(shares[0], 0.6, 0.07);
    ck_assert_double_eq_tol(shares[1], 0.2, 0.06);
    ck_assert_double_eq_tol(shares[2], 0.2, 0.06);
    count_choices(0, 0, 1, shares);
    ck_assert_double_eq(shares[1], 1);
    count_choices(1, 1, 1, shares);
    ck_assert_double_eq(shares[2], 1);
}
END_TEST

START_TEST(wanderers_keep_out_of_traps)
{
    rig *scene = rig_new(FOOT(1, 0, 0, "2", "") FOOT(2, 10, 0, "1,3,4", "") FOOT(3, 10, 20, "", "")
                             FOOT(4, 10, -20, "5", "") FOOT(5, 11, -20, "4", ""),
                         WPT_MODE_WANDER);
    rig_add(scene, 2, 0, WPT_NO_ID);
    double farthest = 0;
    for (int i = 0; i < 200; i++) {
        rig_run(scene, 1);
        farthest = fmax(farthest, fabs(scene->poses[0].position.y));
    }
    ck_assert(farthest < 3 && scene->event_counts[WPT_EVENT_WENT_AWAY] == 0);
    ck_assert(!scene->call->set_destination(scene->people, 0, 3));
    ck_assert(!scene->call->set_destination(scene->people, 0, 99));
    rig_free(scene);
}
END_TEST

START_TEST(trips_end_at_destinations_drawn_evenly)
{
    rig *scene = rig_new(ZEBRA("") FOOT(6, 50, 50, "7", "") FOOT(7, 60, 50, "6,8", "")
                             FOOT(8, 70, 50, "7,9", "") FOOT(9, 80, 50, "8", ""),
                         WPT_MODE_TRIPS);
    scene->crossings[0].open = true;
    rig_spread(scene, 16);
    int arrivals[10] = {0};
    while (rig_time(scene) < 600) {
        rig_await(scene, WPT_EVENT_ARRIVED, 60);
        wpt_point goal = wpt_network_position(scene->network, scene->last_event.waypoint);
        const wpt_pose *pose = &scene->poses[scene->last_event.agent];
        ck_assert_double_lt(hypot(pose->position.x - goal.x, pose->position.y - goal.y), 4.5);
        ck_assert_int_ne(pose->destination, scene->last_event.waypoint);
        arrivals[scene->last_event.waypoint]++;
    }
    ck_assert(arrivals[2] == 0 && arrivals[4] > 20);
    for (int id = 7; id <= 9; id++)
        ck_assert(arrivals[id] > arrivals[6] * 0.65 && arrivals[6] > arrivals[id] * 0.65);
    ck_assert_uint_eq(scene->surroundings.trips, scene->event_counts[WPT_EVENT_ARRIVED]);
    rig_free(scene);
}
END_TEST

START_TEST(local_trips_stay_near)
{
    rig *scene = rig_new(SQUARE, WPT_MODE_TRIPS);
    scene->surroundings.local_share = 1;
    scene->surroundings.local_radius = 30;
    rig_add(scene, 5, 0, 2);
    for (int i = 0; i < 20; i++) {
        rig_await(scene, WPT_EVENT_ARRIVED, 60);
        ck_assert(scene->poses[0].destination >= 1 && scene->poses[0].destination <= 4);
    }
    rig_free(scene);
}
END_TEST

START_TEST(the_route_is_the_quickest_that_is_open)
{
    rig *scene = rig_new(SQUARE, WPT_MODE_WANDER);
    rig_add(scene, 100, 20, 1);
    rig_run(scene, 1);
    wpt_id route[8];
    size_t count = scene->call->route(scene->people, 0, route, 8);
    ck_assert(route[count - 3] == 3 && route[count - 2] == 2 && route[count - 1] == 1);
    ck_assert(scene->call->set_closed(scene->people, 2, 1, true));
    ck_assert(!scene->call->set_closed(scene->people, 2, 4, true));
    count = scene->call->route(scene->people, 0, route, 8);
    ck_assert_int_eq(route[count - 2], 4);
    rig_await(scene, WPT_EVENT_ARRIVED, 400);
    ck_assert_double_lt(sin((double)scene->poses[0].heading), -0.8);
    ck_assert_int_eq(scene->poses[0].destination, WPT_NO_ID);
    rig_free(scene);
}
END_TEST

START_TEST(somebody_shut_in_waits_until_a_link_opens)
{
    rig *scene = rig_new(STRAIGHT(3), WPT_MODE_WANDER);
    rig_add(scene, 35, 0, 1);
    scene->call->set_closed(scene->people, 2, 1, true);
    rig_run(scene, 20);
    ck_assert_int_eq(rig_agent(scene, 0).wait, WPT_WAIT_CLOSED);
    scene->call->set_closed(scene->people, 2, 1, false);
    rig_await(scene, WPT_EVENT_ARRIVED, 45);
    rig_free(scene);
}
END_TEST

START_TEST(an_order_is_followed_once_or_in_a_loop)
{
    rig *scene = rig_new(SQUARE "<order name='round' waypoints='3,1,4' type='pedestrian'/>",
                         WPT_MODE_WANDER);
    scene->order.loop = _i;
    rig_add(scene, 5, 0, WPT_NO_ID);
    ck_assert(scene->call->set_order(scene->people, 0, 0));
    for (int i = 0; i < (_i ? 7 : 3); i++) {
        ck_assert_int_eq(rig_agent(scene, 0).destination, scene->order.waypoints[i % 3]);
        rig_await(scene, WPT_EVENT_ARRIVED, 60);
    }
    ck_assert_uint_eq(scene->event_counts[WPT_EVENT_ORDER_FINISHED], !_i);
    ck_assert_int_eq(rig_agent(scene, 0).order, _i ? scene->order.id : -1);
    rig_free(scene);
}
END_TEST

/* More forks than a stored route holds. */
START_TEST(a_long_route_is_followed_to_its_end)
{
    static char elements[16000];
    int length = 0;
    for (int i = 1; i <= 70; i++)
        length += snprintf(elements + length, sizeof elements - length,
                           "<waypoint id='%d' x='%d' "
                           "y='0'><neighbours>%d,%d,%d</neighbours><kind>footpath</kind></waypoint>"
                           "<waypoint id='%d' x='%d' "
                           "y='9'><neighbours>%d</neighbours><kind>footpath</kind></waypoint>",
                           i, i * 3, 100 + i, i - 1, i + 1, 100 + i, i * 3, i);
    rig *scene = rig_new(elements, WPT_MODE_WANDER);
    rig_add(scene, 4, 0, 70);
    rig_run(scene, 0.5);
    ck_assert_uint_eq(scene->call->route(scene->people, 0, NULL, 0), 69);
    rig_await(scene, WPT_EVENT_ARRIVED, 205);
    rig_free(scene);
}
END_TEST

TEST_SUITE(journeys)
{
    tcase_add_test(tests, wanderers_choose_by_rank_and_branch_ratio);
    tcase_add_test(tests, wanderers_keep_out_of_traps);
    tcase_add_test(tests, trips_end_at_destinations_drawn_evenly);
    tcase_add_test(tests, local_trips_stay_near);
    tcase_add_test(tests, the_route_is_the_quickest_that_is_open);
    tcase_add_test(tests, somebody_shut_in_waits_until_a_link_opens);
    tcase_add_loop_test(tests, an_order_is_followed_once_or_in_a_loop, 0, 2);
    tcase_add_test(tests, a_long_route_is_followed_to_its_end);
}
