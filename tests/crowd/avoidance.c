/* The field of view, and getting past people, obstacles and the game's bodies. */
#include "base/body.h"
#include "crowd/rig.h"

#define OPEN_GROUND FOOT(1, 0, 0, "2", WIDTH(4)) FOOT(2, 60, 0, "", WIDTH(4))

static rig *lone_walker(const char *elements, double angle, double distance, double height)
{
    wpt_network *network = rig_network(elements);
    wpt_agent_type type;
    wpt_error error;
    wpt_network_get_agent_type(network, WPT_TYPE_PEDESTRIAN, &type, sizeof type);
    type.view_angle = angle;
    type.view_distance = distance;
    type.view_height = height;
    ASSERT_OK(wpt_network_set_agent_type(network, WPT_TYPE_PEDESTRIAN, &type, &error), error);
    rig *scene = rig_on(network, WPT_MODE_WANDER);
    rig_add(scene, 1, 0, WPT_NO_ID);
    return scene;
}

/* The gap to a body at which somebody first leaves the course they would take without it. */
static double gap_at_first_swerve(wpt_body body, double angle, double distance, double height)
{
    rig *alone = lone_walker(OPEN_GROUND, angle, distance, height);
    rig *scene = lone_walker(OPEN_GROUND, angle, distance, height);
    scene->surroundings.bodies = &body;
    scene->surroundings.body_count = 1;
    double gap = -INFINITY;
    for (int i = 0; i < 200 && gap == -INFINITY; i++) {
        rig_step(alone);
        rig_step(scene);
        wpt_point at = scene->poses[0].position, undisturbed = alone->poses[0].position;
        if (at.x != undisturbed.x || at.y != undisturbed.y)
            gap = hypot(body.position.x - at.x, body.position.y - at.y) - body.radius - 0.25;
        body.position.x += body.velocity_x / 10;
    }
    rig_free(alone);
    rig_free(scene);
    return gap;
}

START_TEST(nothing_beyond_the_view_distance_causes_a_swerve)
{
    wpt_body ahead = {{15, 0, 0}, .radius = 1, .height = 2};
    ck_assert_double_gt(gap_at_first_swerve(ahead, 200, 6, 2), 2.5);
    double gap = gap_at_first_swerve(ahead, 200, 1.5, 2);
    ck_assert(gap > 0 && gap < 1.5);
}
END_TEST

START_TEST(nothing_outside_the_view_angle_causes_a_swerve)
{
    wpt_body behind = {{-12, 0, 0}, .velocity_x = 2.5, .radius = 1, .height = 2};
    ck_assert_double_gt(gap_at_first_swerve(behind, 360, 6, 2), 2);
    ck_assert_double_lt(gap_at_first_swerve(behind, 200, 6, 2), 0.15);
}
END_TEST

START_TEST(nothing_above_the_view_height_causes_a_swerve)
{
    wpt_body overhead = {{15, 0, 2.2}, .radius = 1, .height = 2};
    ck_assert_double_gt(gap_at_first_swerve(overhead, 200, 6, 3), 2.5);
    ck_assert(gap_at_first_swerve(overhead, 200, 6, 2) == -INFINITY);
}
END_TEST

START_TEST(an_obstacle_is_heeded_only_once_in_view)
{
    rig *alone = lone_walker(OPEN_GROUND, 200, 2, 2);
    rig *scene = lone_walker(OPEN_GROUND "<obstacle x='15' y='0' radius='1.2'/>", 200, 2, 2);
    while (scene->poses[0].position.x < 15 - 1.2 - 2.5) {
        rig_step(alone);
        rig_step(scene);
    }
    ck_assert_double_eq(scene->poses[0].position.y, alone->poses[0].position.y);
    rig_run(scene, 10);
    ck_assert_double_gt(scene->poses[0].position.x, 18);
    rig_free(alone);
    rig_free(scene);
}
END_TEST

START_TEST(people_walk_round_a_body_and_out_of_one_put_on_them)
{
    rig *scene = lone_walker(OPEN_GROUND, 200, 6, 2);
    wpt_body player = {{1.1, 0, 0}, .radius = 0.8, .height = 2};
    scene->surroundings.bodies = &player;
    scene->surroundings.body_count = 1;
    rig_run(scene, 3);
    ck_assert_double_gt(hypot(scene->poses[0].position.x - 1.1, scene->poses[0].position.y), 1);
    player.position.x = 20;
    double nearest = INFINITY;
    for (int i = 0; i < 250; i++) {
        rig_step(scene);
        player.velocity_x = -0.5;
        player.position.x -= 0.05;
        wpt_point at = scene->poses[0].position;
        nearest = fmin(nearest, hypot(at.x - player.position.x, at.y));
    }
    ck_assert(nearest > 1.05 && scene->poses[0].position.x > 20);
    rig_free(scene);
}
END_TEST

START_TEST(people_walk_round_a_car_that_is_parked_at_any_angle)
{
    rig *scene =
        rig_new(FOOT(1, 0, 0, "2", WIDTH(5)) FOOT(2, 60, 0, "", WIDTH(5)), WPT_MODE_WANDER);
    wpt_body car = {{15, 0.2, 0}, .height = 1.5, .length = 4.5, .width = 1.8, .heading = _i * 0.4};
    scene->surroundings.bodies = &car;
    scene->surroundings.body_count = 1;
    rig_add(scene, 1, 0, WPT_NO_ID);
    double least = INFINITY;
    while (rig_time(scene) < 22) {
        rig_step(scene);
        wpt_point at = scene->poses[0].position;
        least = fmin(least, body_gap(&car, (vector){at.x, at.y}));
    }
    ck_assert_double_ge(least, 0.24);
    ck_assert_double_gt(scene->poses[0].position.x, 20);
    rig_free(scene);
}
END_TEST

/* It comes from behind, from ahead, from ahead and very fast, and across the path. */
START_TEST(people_get_out_of_the_way_of_a_fast_body)
{
    const vector velocity = (const vector[]){{10, 0}, {-14, 0}, {-30, 0}, {0, 12}}[_i];
    rig *scene = rig_new(OPEN_GROUND, WPT_MODE_WANDER);
    for (int i = 0; i < 8; i++)
        rig_add(scene, 8 + 2 * i, 0.3 * (i % 3 - 1), WPT_NO_ID);
    wpt_body car = {{22 - 5 * velocity.x, -5 * velocity.y, 0},
                    velocity.x,
                    velocity.y,
                    .height = 1.5,
                    .length = 4.5,
                    .width = 1.8,
                    .heading = vector_angle(velocity)};
    scene->surroundings.bodies = &car;
    scene->surroundings.body_count = 1;
    double least = INFINITY;
    while (rig_time(scene) < 12) {
        car.position.x += velocity.x / 10;
        car.position.y += velocity.y / 10;
        rig_step(scene);
        for (const wpt_pose *person = scene->poses; person < scene->poses + 8; person++)
            least = fmin(least, body_gap(&car, (vector){person->position.x, person->position.y}));
    }
    ck_assert_double_ge(least, 0.25);
    for (int i = 0; i < 8; i++)
        ck_assert(scene->poses[i].speed > 0.8 && scene->poses[i].speed < 1.41);
    rig_free(scene);
}
END_TEST

START_TEST(somebody_who_cannot_pass_a_body_says_so_and_goes_on_when_it_leaves)
{
    rig *scene = lone_walker(OPEN_GROUND, 200, 6, 2);
    wpt_body lorry = {{15, 0, 0}, .radius = 6, .height = 2};
    scene->surroundings.bodies = &lorry;
    scene->surroundings.body_count = 1;
    bool said_so = false;
    for (int i = 0; i < 300; i++) {
        rig_step(scene);
        said_so |= rig_agent(scene, 0).wait == WPT_WAIT_BODY;
    }
    ck_assert(said_so && scene->poses[0].position.x < 15);
    scene->surroundings.body_count = 0;
    rig_run(scene, 15);
    ck_assert_double_gt(scene->poses[0].position.x, 20);
    rig_free(scene);
}
END_TEST

START_TEST(two_head_on_in_a_narrow_path_pass_smoothly)
{
    rig *scene = rig_new(STRAIGHT(0.6), WPT_MODE_WANDER);
    rig_add(scene, 39, 0, 1);
    rig_add(scene, 1, 0, 2);
    rig_run(scene, 6);
    double slowest = INFINITY, sharpest = 0;
    while (scene->poses[0].position.x > 10 && rig_time(scene) < 60) {
        rig_step(scene);
        slowest = fmin(slowest, fminf(scene->poses[0].speed, scene->poses[1].speed));
        sharpest = fmax(sharpest, fabs(scene->motions[0].bend));
    }
    ck_assert_double_gt(slowest, 0.5);
    ck_assert_double_lt(sharpest, 0.2);
    ck_assert(scene->poses[1].position.x > 20 && scene->reversals == 0);
    rig_free(scene);
}
END_TEST

static const char *const tight_places[] = {
    /* A large disc, one that covers a waypoint, a cup that opens towards them, and a row of posts.
     */
    STRAIGHT(4) "<obstacle x='20' y='0' radius='6'/>",
    FOOT(1, 0, 0, "3", "") FOOT(3, 20, 0, "1,2", "")
        FOOT(2, 40, 0, "3", "") "<obstacle x='20' y='0' radius='3'/>",
    STRAIGHT(4) "<obstacle points='14,6 24,6 24,-6 14,-6 14,-5 23,-5 23,5 14,5'/>",
    STRAIGHT(4) "<obstacle x='20' y='-1.2' radius='0.5'/><obstacle x='20' y='0' radius='0.5'/>"
                "<obstacle x='20' y='1.2' radius='0.5'/>",
    /* A door in a long wall, and a passage in which two cannot pass. */
    STRAIGHT(6) "<obstacle points='19,0.5 21,0.5 21,45 19,45'/><obstacle points='19,-0.5 21,-0.5 "
                "21,-45 19,-45'/>",
    STRAIGHT(4) "<obstacle points='17,0.4 23,0.4 23,45 17,45'/><obstacle points='17,-0.4 23,-0.4 "
                "23,-45 17,-45'/>",
};

START_TEST(people_get_past_obstacles_both_ways)
{
    rig *scene = rig_new(tight_places[_i], WPT_MODE_TRIPS);
    rig_spread(scene, 6);
    rig_run(scene, 400);
    ck_assert_uint_ge(rig_fewest_trips(scene), 5);
    ck_assert_uint_lt(scene->reversals, 6 * 400 / 60);
    rig_free(scene);
}
END_TEST

START_TEST(a_path_that_is_walled_off_is_not_taken)
{
    rig *scene =
        rig_new(FOOT(1, 0, 0, "2", "") FOOT(2, 20, 0, "1,3", "")
                    FOOT(3, 60, 0, "2", "") "<obstacle points='39,-99 41,-99 41,99 39,99'/>",
                WPT_MODE_TRIPS);
    rig_add(scene, 5, 0, 2);
    ck_assert(!scene->call->set_destination(scene->people, 0, 3));
    rig_run(scene, 100);
    ck_assert_uint_ge(rig_fewest_trips(scene), 5);
    rig_free(scene);
}
END_TEST

START_TEST(four_dense_streams_cross_without_locking)
{
    rig *scene = rig_new(FOOT(1, 0, 0, "2,3,4,5", WIDTH(4)) FOOT(2, 15, 0, "1", WIDTH(4))
                             FOOT(3, -15, 0, "1", WIDTH(4)) FOOT(4, 0, 15, "1", WIDTH(4))
                                 FOOT(5, 0, -15, "1", WIDTH(4)),
                         WPT_MODE_TRIPS);
    rig_spread(scene, 140);
    rig_run(scene, 180);
    ck_assert_uint_ge(rig_fewest_trips(scene), 2);
    ck_assert_uint_lt(scene->reversals, 140 * 3);
    rig_free(scene);
}
END_TEST

TEST_SUITE(avoidance)
{
    tcase_add_test(tests, nothing_beyond_the_view_distance_causes_a_swerve);
    tcase_add_test(tests, nothing_outside_the_view_angle_causes_a_swerve);
    tcase_add_test(tests, nothing_above_the_view_height_causes_a_swerve);
    tcase_add_test(tests, an_obstacle_is_heeded_only_once_in_view);
    tcase_add_test(tests, people_walk_round_a_body_and_out_of_one_put_on_them);
    tcase_add_loop_test(tests, people_walk_round_a_car_that_is_parked_at_any_angle, 0, 8);
    tcase_add_loop_test(tests, people_get_out_of_the_way_of_a_fast_body, 0, 4);
    tcase_add_test(tests, somebody_who_cannot_pass_a_body_says_so_and_goes_on_when_it_leaves);
    tcase_add_test(tests, two_head_on_in_a_narrow_path_pass_smoothly);
    tcase_add_loop_test(tests, people_get_past_obstacles_both_ways, 0,
                        sizeof tight_places / sizeof *tight_places);
    tcase_add_test(tests, a_path_that_is_walled_off_is_not_taken);
    tcase_add_test(tests, four_dense_streams_cross_without_locking);
}
