/* The judge must catch each fault, or the property tests would prove nothing. */
#include "sim/property/judge.h"
#include "support/support.h"

#include <string.h>

static const char road[] =
    "<waypoints><waypoint id='1' x='0' y='0'><neighbours>2</neighbours></waypoint>"
    "<waypoint id='2' x='200' y='0'><neighbours>1</neighbours></waypoint></waypoints>";

/* A car at (100, y, z), and where it is a tenth of a second later. Another stands at x = 120. */
static const struct {
    const char *rule;
    double y, z, next_x, next_y;
    float speed, next_speed, next_heading;
} cases[] = {
    {"none", -1.75, 0, 101, -1.75, 10, 10, 0},
    {"off the way", -6, 0, 101, -6, 10, 10, 0},
    {"at the wrong height", -1.75, 3, 101, -1.75, 10, 10, 0},
    {"on the wrong side", 1.75, 0, 101, 1.75, 10, 10, 0},
    {"speeding", -1.75, 0, 101.5, -1.75, 15, 15, 0},
    {"jump", -1.75, 0, 102, -1.75, 10, 10, 0},
    {"speed without motion", -1.75, 0, 100, -1.75, 10, 10, 0},
    {"sudden speed change", -1.75, 0, 100.9, -1.75, 10, 8, 0},
    {"cornering too fast", -1.75, 0, 101, -1.7, 10, 10, 0.1F},
    {"spin", -1.75, 0, 100, -1.75, 0, 0, 0.2F},
    {"sliding", -1.75, 0, 101, -1.4, 10, 10, 0},
};

static wpt_network *network;
static judge *referee;
static wpt_pose cars[2];

static void set_up(void)
{
    wpt_error error;
    ASSERT_OK(wpt_network_load_memory(road, strlen(road), NULL, &network, &error), error);
    referee = judge_new(network, 60);
    cars[0] = (wpt_pose){.position = {100, -1.75, 0}, .id = 0};
    cars[1] = (wpt_pose){.position = {120, -1.75, 0}, .id = 1};
}

static void expect(const char *rule)
{
    const char *broken = judge_verdict(referee).rule;
    ck_assert_str_eq(broken ? broken : "none", rule);
    judge_free(referee);
    wpt_network_free(network);
}

START_TEST(catches_bad_places_and_motion)
{
    cars[0].position = (wpt_point){100, cases[_i].y, cases[_i].z};
    cars[0].speed = cases[_i].speed;
    judge_frame(referee, cars, 2, 0);
    cars[0].position = (wpt_point){cases[_i].next_x, cases[_i].next_y, cases[_i].z};
    cars[0].speed = cases[_i].next_speed;
    cars[0].heading = cases[_i].next_heading;
    judge_frame(referee, cars, 2, 0.1);
    expect(cases[_i].rule);
}
END_TEST

START_TEST(catches_overlap_but_not_closeness)
{
    cars[1].position.x = _i ? 104.2 : 104.6;
    judge_frame(referee, cars, 2, 0);
    expect(_i ? "overlap" : "none");
}
END_TEST

START_TEST(catches_a_long_standstill)
{
    for (int second = 0; second < 70; second++)
        judge_frame(referee, cars, 2, second);
    expect("stuck");
}
END_TEST

TEST_SUITE(judge)
{
    tcase_add_checked_fixture(tests, set_up, NULL);
    tcase_add_loop_test(tests, catches_bad_places_and_motion, 0, sizeof cases / sizeof cases[0]);
    tcase_add_loop_test(tests, catches_overlap_but_not_closeness, 0, 2);
    tcase_add_test(tests, catches_a_long_standstill);
}
