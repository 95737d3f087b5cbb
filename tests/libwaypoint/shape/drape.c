/* Draping that keeps bridges and tunnels. */
#include "sketch.h"

#include <stdio.h>

/* A road from 1 to 6 whose stretch from 3 to 4 is at `height`, over or under the road 7 to 10. */
static void sketch_crossing(double height)
{
    char points[160];
    snprintf(points, sizeof points,
             "-200,0 -100,0 -20,0,%g 20,0,%g 100,0 200,0 0,-200 0,-20 0,20 0,200", height, height);
    sketch(points, "1-2-3-4-5-6 7-8-9-10");
}

static void drape_all(wpt_height_callback ground, double factor)
{
    OK(wpt_network_drape_in_levels(network, IDS(1, 2, 3, 4, 5, 6, 7, 8, 9, 10), ground, &factor,
                                   &error));
}

static double slope(double x, double y, void *factor)
{
    return *(double *)factor * (30 + x / 10 + y / 50);
}

/* A valley along the y axis; or with a factor below 0, a ridge. */
static double valley(double x, double y, void *factor)
{
    (void)y;
    return *(double *)factor * fmin(fabs(x), 100) / 4;
}

static double hills(double x, double y, void *factor)
{
    return *(double *)factor * (50 + 4 * sin(x / 170 + 1) + 5 * cos(y / 130 + 2));
}

static double height_of(wpt_id id)
{
    return waypoint(id).position.z;
}

static double clearance(void)
{
    return (height_of(3) + height_of(4) - height_of(8) - height_of(9)) / 2;
}

START_TEST(a_bridge_or_tunnel_keeps_its_distance_however_often_it_is_draped)
{
    double height = _i ? -6 : 6;
    sketch_crossing(height);
    remember_state();
    drape_all(slope, 1);
    assert_one_step();
    ASSERT_AT(2, -100, 0, 20);
    ASSERT_AT(3, -20, 0, 28 + height);
    remember_state();
    drape_all(slope, 1);
    assert_unchanged();
    drape_all(slope, 2);
    ASSERT_AT(2, -100, 0, 40);
    ASSERT_AT(3, -20, 0, 56 + height);
}

START_TEST(a_span_runs_straight_over_a_valley_or_through_a_ridge)
{
    double sign = _i ? -1 : 1;
    sketch_crossing(6 * sign);
    for (int again = 0; again < 2; again++) {
        drape_all(valley, sign);
        ASSERT_AT(3, -20, 0, 25 * sign);
        ASSERT_AT(8, 0, -20, 0);
    }
}

START_TEST(a_bridge_clears_a_road_on_a_ridge)
{
    sketch_crossing(6);
    drape_all(valley, -1);
    ck_assert_double_eq_tol(clearance(), 6, 0.01);
    ASSERT_AT(8, 0, -20, 0);
}

START_TEST(crossings_stay_apart_on_quite_another_ground)
{
    double height = _i ? -6 : 6, one = 1;
    sketch_crossing(height);
    drape_all(hills, 1);
    drape_all(slope, 1);
    ck_assert_double_eq_tol(clearance(), height, 0.2);
    ASSERT_AT(1, -200, 0, slope(-200, 0, &one));
    ASSERT_AT(8, 0, -20, slope(0, -20, &one));
}

TEST_SUITE(drape)
{
    tcase_add_loop_test(tests, a_bridge_or_tunnel_keeps_its_distance_however_often_it_is_draped, 0,
                        2);
    tcase_add_loop_test(tests, a_span_runs_straight_over_a_valley_or_through_a_ridge, 0, 2);
    tcase_add_test(tests, a_bridge_clears_a_road_on_a_ridge);
    tcase_add_loop_test(tests, crossings_stay_apart_on_quite_another_ground, 0, 2);
}
