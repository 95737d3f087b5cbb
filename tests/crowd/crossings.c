/* The crowd's half of a crossing: who may be on a carriageway, and when. */
#include "crowd/rig.h"

#define ROAD WAYPOINT(1, -100, 0, "3", "") WAYPOINT(3, 100, 0, "1", "")

/* Nearer than this to the x axis, a body is where vehicles may be. */
#define CARRIAGEWAY (3.5 + KERB_MARGIN + 0.249)

static bool is_in_span(const rig *scene, double x)
{
    const crossing_span *spans;
    for (size_t i = foot_map_spans(scene->map, &spans); i-- > 0;) {
        double start = wpt_network_position(scene->network, spans[i].from).x;
        double along =
            wpt_network_position(scene->network, spans[i].to).x > start ? x - start : start - x;
        if (along >= spans[i].start && along <= spans[i].end)
            return true;
    }
    return false;
}

static void step_and_check_road(rig *scene)
{
    rig_step(scene);
    uint32_t on_road = 0;
    for (uint32_t i = 0; i < scene->people->count; i++) {
        wpt_point at = scene->poses[i].position;
        if (fabs(at.y) >= CARRIAGEWAY)
            continue;
        on_road++;
        if (!is_in_span(scene, at.x - 0.25) || !is_in_span(scene, at.x + 0.25))
            ck_abort_msg("(%.2f, %.2f) is on the road outside the crossing", at.x, at.y);
    }
    if (on_road > scene->crossings[0].occupying)
        ck_abort_msg("somebody is on the road uncounted after %.1f s", rig_time(scene));
}

START_TEST(people_wait_at_the_kerb_until_it_opens)
{
    rig *scene = rig_new(ZEBRA(""), WPT_MODE_WANDER);
    ck_assert_uint_eq(foot_map_crossing_count(scene->map), 1);
    ck_assert_int_eq(foot_map_crossing_waypoint(scene->map, 0), 2);
    rig_add(scene, 0, -12, 5);
    rig_run(scene, 90);
    const crossing_state *zebra = &scene->crossings[0];
    ck_assert(zebra->waiting == 1 && zebra->occupying == 0 && zebra->someone == 0);
    ck_assert_double_eq_tol(scene->poses[0].position.y, -4.8, 0.55);
    ck_assert_int_eq(rig_agent(scene, 0).wait, WPT_WAIT_TRAFFIC);
    scene->crossings[0].open = true;
    rig_run(scene, 1);
    scene->crossings[0].open = false;
    ck_assert(zebra->waiting == 0 && zebra->occupying == 1);
    rig_run(scene, 10);
    ck_assert(zebra->occupying == 0 && scene->poses[0].position.y > CARRIAGEWAY);
    rig_free(scene);
}
END_TEST

static const char *const ways_over[] = {
    ZEBRA(""),
    /* With no waypoint in common, at a slant, and between pavements right at the kerb. */
    ROAD FOOT(4, 0, -15, "5", WIDTH(4)) FOOT(5, 0, 15, "4", WIDTH(4)),
    ROAD FOOT(4, -20, -15, "5", WIDTH(4)) FOOT(5, 20, 15, "4", WIDTH(4)),
    ROAD FOOT(4, -20, -4, "5", "") FOOT(5, 0, -4, "4,6", "") FOOT(6, 0, 4, "5,7", "")
        FOOT(7, 20, 4, "6", ""),
};

START_TEST(a_crowd_is_on_the_road_only_when_counted_and_soon_clears_it)
{
    rig *scene = rig_new(ways_over[_i], WPT_MODE_TRIPS);
    ck_assert_uint_eq(foot_map_crossing_count(scene->map), 1);
    rig_spread(scene, 40);
    for (int cycle = 0; cycle < 6; cycle++) {
        for (int step = 0; step < 450; step++) {
            scene->crossings[0].open = step < 150;
            step_and_check_road(scene);
            if (step == 420)
                ck_assert_uint_eq(scene->crossings[0].occupying, 0);
        }
        ck_assert_uint_gt(scene->crossings[0].waiting, 0);
    }
    ck_assert_uint_ge(rig_fewest_trips(scene), 1);
    rig_free(scene);
}
END_TEST

START_TEST(a_pavement_that_overlaps_the_road_is_no_crossing)
{
    rig *scene = rig_new(ROAD FOOT(4, -20, 3.4, "5", WIDTH(2)) FOOT(5, 20, 3.4, "4", WIDTH(2)),
                         WPT_MODE_TRIPS);
    ck_assert_uint_eq(foot_map_crossing_count(scene->map), 0);
    rig_spread(scene, 16);
    for (int step = 0; step < 1800; step++)
        step_and_check_road(scene);
    ck_assert_uint_ge(rig_fewest_trips(scene), 3);
    rig_free(scene);
}
END_TEST

START_TEST(a_path_far_along_a_carriageway_is_not_used)
{
    rig *scene = rig_new(ROAD FOOT(4, -40, 30, "5", "") FOOT(5, -40, 0, "4,6", "")
                             FOOT(6, 40, 0, "5,7", "") FOOT(7, 40, 30, "6", ""),
                         WPT_MODE_WANDER);
    rig_add(scene, -40, 20, WPT_NO_ID);
    ck_assert(scene->call->set_destination(scene->people, 0, 5));
    ck_assert(!scene->call->set_destination(scene->people, 0, 7));
    rig_free(scene);
}
END_TEST

START_TEST(nobody_lingers_on_a_crossing_that_has_closed)
{
    rig *scene = rig_new(ROAD FOOT(4, -90, 9, "5", "") FOOT(5, -90, 0, "4,6", "")
                             FOOT(6, -45, 0, "5,7,9", "") FOOT(7, 0, 0, "6,8", "")
                                 FOOT(8, 45, 0, "7", "") FOOT(9, -45, 9, "6", ""),
                         WPT_MODE_WANDER);
    scene->crossings[0].open = true;
    rig_add(scene, -90, 6, 8);
    rig_run(scene, 20);
    scene->crossings[0].open = false;
    ck_assert_uint_eq(scene->crossings[0].occupying, 1);
    for (int step = 0; step < 1200; step++)
        step_and_check_road(scene);
    ck_assert(scene->crossings[0].occupying == 0 && scene->poses[0].destination == 8);
    rig_free(scene);
}
END_TEST

START_TEST(a_footbridge_is_no_crossing)
{
    rig *scene = rig_new(ROAD "<waypoint id='4' x='0' y='-15' "
                              "z='2.5'><neighbours>5</neighbours><kind>footpath</kind></waypoint>"
                              "<waypoint id='5' x='0' y='15' "
                              "z='2.5'><neighbours>4</neighbours><kind>footpath</kind></waypoint>",
                         WPT_MODE_TRIPS);
    ck_assert_uint_eq(foot_map_crossing_count(scene->map), 0);
    rig_spread(scene, 3);
    rig_run(scene, 70);
    ck_assert_uint_ge(rig_fewest_trips(scene), 1);
    rig_free(scene);
}
END_TEST

START_TEST(carriageways_are_crossed_one_by_one_only_with_a_refuge_between)
{
#define OVER_BOTH ROAD FOOT(4, 0, -15, "5", "") FOOT(5, 0, 30, "4", "")
    rig *scene = rig_new(_i ? OVER_BOTH WAYPOINT(6, -99, 14, "7", "") WAYPOINT(7, 99, 14, "6", "")
                            : OVER_BOTH WAYPOINT(6, -99, 9, "7", "") WAYPOINT(7, 99, 9, "6", ""),
                         WPT_MODE_WANDER);
    ck_assert_uint_eq(foot_map_crossing_count(scene->map), _i ? 2 : 1);
    scene->crossings[0].open = true;
    rig_add(scene, 0, -10, 5);
    rig_run(scene, 32);
    double y = scene->poses[0].position.y;
    ck_assert(_i ? y > CARRIAGEWAY && y < 14 - CARRIAGEWAY : y > 20);
    rig_free(scene);
}
END_TEST

TEST_SUITE(crossings)
{
    tcase_add_test(tests, people_wait_at_the_kerb_until_it_opens);
    tcase_add_loop_test(tests, a_crowd_is_on_the_road_only_when_counted_and_soon_clears_it, 0,
                        sizeof ways_over / sizeof *ways_over);
    tcase_add_test(tests, a_pavement_that_overlaps_the_road_is_no_crossing);
    tcase_add_test(tests, a_path_far_along_a_carriageway_is_not_used);
    tcase_add_test(tests, nobody_lingers_on_a_crossing_that_has_closed);
    tcase_add_test(tests, a_footbridge_is_no_crossing);
    tcase_add_loop_test(tests, carriageways_are_crossed_one_by_one_only_with_a_refuge_between, 0,
                        2);
}
