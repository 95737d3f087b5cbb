/* Merging waypoints, and joining links where they cross. */
#include "libwaypoint/shape/sketch.h"

START_TEST(a_merge_takes_over_links_rules_and_orders)
{
    sketch("0,0 50,0 52,0 100,0 52,50", "1-2-3>4 3-5");
    wpt_signal signal;
    wpt_order order;
    wpt_signal_defaults(&signal, sizeof signal);
    wpt_order_defaults(&order, sizeof order);
    order.waypoints = (wpt_id[]){1, 3};
    order.waypoint_count = 2;
    OK(wpt_network_set_signal(network, 3, &signal, &error));
    OK(wpt_network_set_banned(network, 5, 3, 4, true, &error));
    OK(wpt_network_set_property(network, 3, "shop", "bakery", &error));
    OK(wpt_network_add_order(network, &order, &order.id, &error));
    remember_state();

    OK(wpt_network_merge(network, IDS(2, 3), (wpt_point){51, 0, 0}, &error));
    ASSERT_AT(2, 51, 0, 0);
    ck_assert(!wpt_network_has_waypoint(network, 3));
    ck_assert(!link_from(2, 4).two_way && link_from(2, 5).two_way && waypoint(2).has_signal);
    ck_assert(wpt_network_is_banned(network, 5, 2, 4));
    ck_assert_str_eq(wpt_network_property(network, 2, "shop"), "bakery");
    ck_assert(wpt_network_get_order(network, order.id, &order, sizeof order));
    ck_assert_int_eq(order.waypoints[1], 2);
    assert_one_step();
}

START_TEST(a_road_does_not_merge_with_a_waterway)
{
    sketch("0,0 50,0 w50,1 w90,0", "1-2 3-4");
    remember_state();
    ck_assert_int_ne(wpt_network_merge(network, IDS(2, 3), waypoint(2).position, &error), WPT_OK);
    ck_assert_int_ne(wpt_network_merge(network, IDS(2, 2), waypoint(2).position, &error), WPT_OK);
    assert_unchanged();
}

START_TEST(crossing_roads_get_junctions)
{
    sketch("0,50 300,50 100,0 100,100 200,0 200,100 50,0 150,100", "1-2 3>4 5-6 7-8");
    remember_state();
    wpt_ids junctions;
    OK(wpt_network_join_crossings(network, NULL, 0, &junctions, &error));
    ck_assert_uint_eq(junctions.count, 2);
    wpt_free(junctions.ids);
    wpt_id star = waypoint_near(100, 50);
    ck_assert_uint_eq(wpt_network_neighbours(network, star, NULL), 5);
    ck_assert(!link_from(3, star).two_way && !link_from(star, 4).two_way);
    ck_assert(link_from(star, waypoint_near(200, 50)).two_way);
    ck_assert_uint_eq(wpt_network_waypoint_count(network), 10);
    assert_one_step();
}

START_TEST(a_waypoint_on_another_link_becomes_the_junction)
{
    sketch("0,0 100,0 50,0 50,50", "1-2 3-4");
    OK(wpt_network_join_crossings(network, IDS(1, 2, 3, 4), NULL, &error));
    ck_assert_uint_eq(wpt_network_neighbours(network, 3, NULL), 3);
    ck_assert_str_eq(problem_codes(), "");
}

START_TEST(a_footpath_over_two_roads_stays_a_footpath)
{
    sketch("f50,-30 f50,50 0,0 100,0 0,20 100,20", "1-2 3-4-6-5");
    OK(wpt_network_join_crossings(network, NULL, 0, NULL, &error));
    wpt_id first = waypoint_near(50, 0);
    ck_assert_int_eq(waypoint(first).kind, WPT_KIND_ROAD);
    ck_assert_int_eq(link_from(first, 3).kind, WPT_KIND_ROAD);
    ck_assert_int_eq(link_from(first, waypoint_near(50, 20)).kind, WPT_KIND_FOOTPATH);
    ck_assert_int_eq(link_from(waypoint_near(50, 20), first).kind, WPT_KIND_FOOTPATH);
    ck_assert_double_eq(link_from(first, waypoint_near(50, 20)).width, 3);
    ck_assert_str_eq(problem_codes(), "");
}

START_TEST(bridges_waterways_and_unchosen_links_are_not_joined)
{
    sketch("0,0 100,0 20,-9,3 20,9,3 w40,-9 w40,9 60,-9 60,9", "1-2 3-4 5-6 7-8");
    remember_state();
    OK(wpt_network_join_crossings(network, IDS(1, 2, 3, 4, 5, 6, 7), NULL, &error));
    assert_unchanged();
}

TEST_SUITE(join)
{
    tcase_add_test(tests, a_merge_takes_over_links_rules_and_orders);
    tcase_add_test(tests, a_road_does_not_merge_with_a_waterway);
    tcase_add_test(tests, crossing_roads_get_junctions);
    tcase_add_test(tests, a_waypoint_on_another_link_becomes_the_junction);
    tcase_add_test(tests, a_footpath_over_two_roads_stays_a_footpath);
    tcase_add_test(tests, bridges_waterways_and_unchosen_links_are_not_joined);
}
