/* Where an import lies on Earth, where it ends, and the names and buildings that come with it. */
#include "libwaypoint/import/map.h"

static wpt_import_options defaults(void)
{
    wpt_import_options options;
    wpt_import_options_defaults(&options, sizeof options);
    return options;
}

static void assert_origin(double latitude, double longitude)
{
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    ck_assert_double_eq_tol(settings.latitude, latitude, 1e-7);
    ck_assert_double_eq_tol(settings.longitude, longitude, 1e-7);
}

START_TEST(the_origin_is_the_one_given_or_the_middle_of_the_bounds)
{
    wpt_import_options options = defaults();
    options.has_origin = _i == 2;
    options.latitude = 60;
    options.longitude = 10;
    map_begin("100,0 500,300");
    map_add(_i ? _i == 1 ? "<bound box='59.99,9.99,60.01,10.01'/>" : "<bound box='59,9,60,10'/>"
               : "<bounds minlat='59.99' minlon='9.99' maxlat='60.01' maxlon='10.01'/>");
    map_way("1 2", "highway=residential");
    import_text(map_text(), &options);
    assert_origin(60, 10);
    ASSERT_AT(1, 100, 0, 0);
}

/* The box reaches 111.6 m east and west, and 111.4 m north and south. */
START_TEST(a_box_cuts_ways_at_its_edge_wherever_the_nodes_are_listed)
{
    wpt_import_options options = defaults();
    options.box = (wpt_map_box){9.998, 59.999, 10.002, 60.001};
    map_begin(_i ? "" : "-900,0 50,0 9000,0 50,900 9000,9000");
    map_way("1 2 3", "highway=primary,oneway=yes");
    map_way("2 4", "highway=residential");
    map_way("3 5", "highway=residential");
    map_way("1 4", "highway=residential,access=private");
    map_add("<relation id='9'><member type='way' ref='2' role='from'/>"
            "<member type='node' ref='4' role='via'/><member type='way' ref='4' role='to'/>"
            "<tag k='type' v='restriction'/><tag k='restriction' v='no_left_turn'/></relation>");
    if (_i)
        map_add("<node id='4' lat='60.008' lon='10.000896'/><node id='1' lat='60' lon='9.99'/>"
                "<node id='2' lat='60' lon='10.000896'/><node id='3' lat='60' lon='11'/>");
    import_text(map_text(), &options);
    assert_origin(60, 10);
    ck_assert_uint_eq(wpt_network_waypoint_count(network), 3);
    ck_assert(wpt_network_has_link(network, waypoint_near(-111.6, 0), waypoint_near(50, 0)));
    ck_assert(wpt_network_has_link(network, waypoint_near(50, 111.4), waypoint_near(50, 0)));
    ck_assert_ptr_null(strstr(summary, "Left out"));
}

static const wpt_map_box wrong_boxes[] = {
    {59.9, 9.9, 60.1, 10.05}, {59.9, 10.1, 60.1, 10.05}, {10.001, 59.9, 10.0005, 60.1}};

START_TEST(a_box_that_is_wrong_or_elsewhere_is_named)
{
    wpt_import_options options = defaults();
    options.box = wrong_boxes[_i];
    map_begin("0,0 100,0");
    map_way("1 2", "highway=primary");
    const char *text = map_text();
    wpt_network *imported;
    ck_assert_int_ne(
        wpt_import_osm_memory(text, strlen(text), NULL, &options, &imported, NULL, &error), WPT_OK);
    ck_assert_ptr_nonnull(strstr(error.message, "west, south, east"));
}

START_TEST(a_cut_motorway_has_ends_for_through_traffic)
{
    map_begin("-500,-14 500,-14 500,14 -500,14 -100,-100 0,-14 -300,-100");
    map_way("1 6 2", "highway=motorway");
    map_way("3 4", "highway=motorway");
    map_way("5 6", "highway=motorway_link");
    map_way("5 7", "highway=residential");
    import_text(map_text(), NULL);
    wpt_scene scene;
    wpt_network_get_scene(network, &scene, sizeof scene);
    ck_assert(scene.through_traffic);
    ck_assert_uint_eq(wpt_network_link_count(network), 6);
    ck_assert_str_eq(problem_codes(), "");
}

START_TEST(streets_keep_their_names)
{
    map_begin("-100,0 0,0 100,0");
    map_way("1 2", "highway=residential,name=Große Straße &amp; Co");
    map_way("2 3", "highway=residential,name=Quay,name:de=Kai");
    import_text(map_text(), NULL);
    ck_assert_str_eq(wpt_network_link_property(network, 2, 1, WPT_STREET_NAME),
                     "Große Straße & Co");
    ck_assert_str_eq(wpt_network_link_property(network, 2, 3, WPT_STREET_NAME), "Quay");
}

START_TEST(buildings_come_on_request_as_scenery)
{
    wpt_import_options options = defaults();
    options.buildings = _i;
    map_begin("-100,0 100,0 0,10 20,10 20,30 0,30");
    map_way("1 2", "highway=residential");
    map_way("3 4 5 6 3", "building=yes,building:levels=4");
    map_way("3 4 5 3", "");
    map_way("3 5 6 3", "landuse=grass");
    map_way("3 4 6 3", "building=yes,parking=underground");
    map_way("4 5 6 4", "building=parking,layer=-1");
    map_add("<relation id='9'><member type='way' ref='3' role='outer'/>"
            "<tag k='building' v='church'/><tag k='height' v='30 m'/></relation>");
    import_text(map_text(), &options);
    ck_assert_uint_eq(wpt_network_obstacle_count(network), 2 * (size_t)_i);
    wpt_obstacle house;
    for (int32_t i = 0; wpt_network_get_obstacle(network, i, &house, sizeof house); i++) {
        ck_assert(house.scenery && house.height == (i ? 30 : 12) &&
                  house.point_count == (i ? 3 : 4));
        ck_assert_double_eq_tol(house.points[2].y, 30, 0.02);
    }
}

TEST_SUITE(frame)
{
    tcase_add_loop_test(tests, the_origin_is_the_one_given_or_the_middle_of_the_bounds, 0, 3);
    tcase_add_loop_test(tests, a_box_cuts_ways_at_its_edge_wherever_the_nodes_are_listed, 0, 2);
    tcase_add_loop_test(tests, a_box_that_is_wrong_or_elsewhere_is_named, 0,
                        sizeof wrong_boxes / sizeof *wrong_boxes);
    tcase_add_test(tests, a_cut_motorway_has_ends_for_through_traffic);
    tcase_add_test(tests, streets_keep_their_names);
    tcase_add_loop_test(tests, buildings_come_on_request_as_scenery, 0, 2);
}
