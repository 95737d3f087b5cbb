/* What tags become: roads' values, rules at junctions, other kinds of way, and heights. */
#include "libwaypoint/import/map.h"
#include "support/array.h"

#include <math.h>
#include <stdio.h>

#define CROSSROADS "0,0 200,0 0,200 -200,0 0,-200 "

static const struct {
    const char *tags;
    int lanes[2];
    double speed, width;
} roads[] = {
    {"highway=residential", {1, 1}, 8.33, 6.5},
    {"highway=primary,maxspeed=30 mph,lanes=5,lanes:backward=3", {2, 3}, 13.41, 17.5},
    {"highway=primary,maxspeed=70;50,lanes=5,lanes:both_ways=1", {2, 2}, 19.44, 14},
    {"highway=primary,maxspeed=DE:rural,oneway=yes,lanes=3,width=30'", {3, 0}, 27.78, 9.14},
    {"highway= Tertiary ,oneway=-1,maxspeed=20MPH", {0, 1}, 8.94, 4},
    {"highway=road,maxspeed=DE:zone:20", {1, 1}, 5.56, 6.5},
    {"highway=road,maxspeed=GB:nsl_single", {1, 1}, 26.82, 6.5},
    {"highway=road,maxspeed=RU:urban", {1, 1}, 16.67, 6.5},
    {"highway=road,maxspeed=BE-VLG:rural", {1, 1}, 19.44, 6.5},
    {"highway=road,maxspeed=CA-ON:rural", {1, 1}, 22.22, 6.5},
    {"highway=road,maxspeed=GB:zone20", {1, 1}, 8.94, 6.5},
    {"highway=road,maxspeed=signals,maxspeed:type=FR:rural", {1, 1}, 22.22, 6.5},
    {"highway=road,maxspeed=60,zone:maxspeed=DE:30", {1, 1}, 16.67, 6.5},
    {"highway=road,oneway=yes,lanes=2,lanes:backward=1", {1, 0}, 11.11, 4},
    {"highway=road,oneway=yes,lanes=3,busway=opposite_lane", {2, 0}, 11.11, 6.5},
    {"highway=road,oneway=yes,lanes=3,lanes:psv=1", {2, 0}, 11.11, 6.5},
    {"highway=road,lanes=3,lanes:bus:backward=1", {1, 1}, 11.11, 6.5},
    {"highway=road,lanes=4,busway:right=lane", {1, 2}, 11.11, 9.75},
    {"highway=road,lanes=4,bus:lanes:forward=|designated", {1, 2}, 11.11, 9.75},
    {"highway=road,motor_vehicle:forward=no", {0, 1}, 11.11, 4},
    {"highway=motorway", {2, 0}, 30.56, 7.2},
    {"highway=motorway,oneway=no", {1, 1}, 30.56, 7.2},
    {"highway=primary,junction=roundabout", {1, 0}, 8.33, 4},
    {"highway=service,lanes=1,width=2.5 m", {1, 1}, 5.56, 6},
    {"highway=road,lanes=-3,maxspeed=fast,width=1e999,oneway=maybe,layer=x", {1, 1}, 11.11, 6.5},
};

START_TEST(a_road_gets_its_values_from_class_and_tags)
{
    map_begin("-100,0 100,0");
    map_way("1 2", roads[_i].tags);
    import_text(map_text(), NULL);
    const wpt_id ends[2] = {waypoint_near(-100, 0), waypoint_near(100, 0)};
    for (size_t i = 0; i < 2; i++) {
        ck_assert(wpt_network_has_link(network, ends[i], ends[1 - i]) == (roads[_i].lanes[i] > 0));
        if (roads[_i].lanes[i] == 0)
            continue;
        wpt_link link = link_from(ends[i], ends[1 - i]);
        ck_assert_int_eq(link.lanes, roads[_i].lanes[i]);
        ck_assert_double_eq_tol(link.speed, roads[_i].speed, 1e-9);
        ck_assert_double_eq_tol(link.width, roads[_i].width, 1e-9);
    }
}

START_TEST(a_side_street_stays_small_between_two_main_roads)
{
    map_begin("-99,-50 0,-50 99,-50 -99,50 0,50 99,50");
    map_way("1 2 3", "highway=primary,lanes=4");
    map_way("4 5 6", "highway=primary,lanes=4");
    map_way("2 5", "highway=residential");
    import_text(map_text(), NULL);
    wpt_link side = link_from(waypoint_near(0, -50), waypoint_near(0, 50));
    wpt_link main_road = link_from(waypoint_near(0, -50), waypoint_near(99, -50));
    ck_assert(side.rank < main_road.rank && side.speed < main_road.speed);
    ck_assert(side.width == 6.5 && side.lanes == 1 && main_road.lanes == 2);
}

enum {
    LEFT = WPT_TURN_LEFT,
    AHEAD = WPT_TURN_STRAIGHT,
    RIGHT = WPT_TURN_RIGHT
};

static const struct {
    const char *nodes, *tags;
    wpt_drive drive;
    uint8_t turns[3];
} arrows[] = {
    {"4 6 1",
     "oneway=yes,lanes=3,turn:lanes=left|through|through; slight_right",
     WPT_DRIVE_RIGHT,
     {AHEAD | RIGHT, AHEAD, LEFT}},
    {"4 6 1", "oneway=yes,lanes=3,turn:lanes=Left||reverse", WPT_DRIVE_LEFT, {LEFT, 0, RIGHT}},
    {"1 6 4", "oneway=-1,lanes=2,turn:lanes=left|none", WPT_DRIVE_RIGHT, {0, LEFT}},
    {"4 6 1", "lanes=3,turn:lanes:forward=|right", WPT_DRIVE_RIGHT, {RIGHT, 0}},
    {"1 6 4", "lanes=4,turn:lanes:backward=left|merge_to_left", WPT_DRIVE_RIGHT, {0, LEFT}},
    {"4 6 1", "lanes=4,turn:lanes:backward=left|right", WPT_DRIVE_RIGHT, {0}},
    {"4 6 1",
     "oneway=yes,lanes=2,turn:lanes=left|through|right,bicycle:lanes=|designated|",
     WPT_DRIVE_RIGHT,
     {RIGHT, LEFT}},
    {"4 6 1",
     "oneway=yes,lanes=3,turn:lanes=left|through|right,lanes:bus=1",
     WPT_DRIVE_RIGHT,
     {AHEAD, LEFT}},
    {"4 6 1", "lanes=4,turn:lanes=left|right", WPT_DRIVE_RIGHT, {0}},
    {"4 6 1", "oneway=yes,lanes=2,turn:lanes=left|through|right", WPT_DRIVE_RIGHT, {0}},
};

START_TEST(turn_lanes_are_marked_where_their_way_ends)
{
    char tags[128];
    snprintf(tags, sizeof tags, "highway=primary,%s", arrows[_i].tags);
    map_begin(CROSSROADS "-100,0 -100,50");
    map_way(arrows[_i].nodes, tags);
    map_way("3 1 5", "highway=primary");
    map_way("1 2", "highway=primary");
    map_way("6 7", "highway=service");
    wpt_import_options options;
    wpt_import_options_defaults(&options, sizeof options);
    options.drive = arrows[_i].drive;
    import_text(map_text(), &options);
    wpt_id side_street = waypoint_near(-100, 0);
    wpt_link last = link_from(side_street, waypoint_near(0, 0));
    ck_assert_mem_eq(last.turns, arrows[_i].turns, sizeof arrows[_i].turns);
    ck_assert(!(link_from(waypoint_near(-200, 0), side_street).own & WPT_LINK_TURNS));
}

static const struct {
    const char *tags;
    double width, median, shoulder;
} cross_sections[] = {
    {"highway=primary,shoulder=no,divider=solid_line", 7, 0, 0},
    {"highway=primary,shoulder=yes,shoulder:width=1", 9, 0, 1},
    {"highway=primary,divider=kerb,width=10", 10, 2, 0},
    {"highway=motorway,shoulder=yes,median=yes", 9.7, 0, 1.25},
};

START_TEST(medians_and_shoulders_leave_the_lanes_their_room)
{
    map_begin("-100,0 100,0");
    map_way("1 2", cross_sections[_i].tags);
    import_text(map_text(), NULL);
    wpt_link link = link_from(waypoint_near(-100, 0), waypoint_near(100, 0));
    ck_assert_double_eq(link.width, cross_sections[_i].width);
    ck_assert_double_eq(link.median, cross_sections[_i].median);
    ck_assert_double_eq(link.shoulder, cross_sections[_i].shoulder);
}

START_TEST(opposite_one_ways_on_one_stretch_make_a_two_way_road)
{
    map_begin("-100,0 100,0");
    map_way("1 2", _i ? "highway=service,oneway=yes" : "highway=primary,oneway=yes,maxspeed=20");
    map_way("2 1", "highway=residential,oneway=yes");
    import_text(map_text(), NULL);
    wpt_link east = link_from(waypoint_near(-100, 0), waypoint_near(100, 0));
    wpt_link west = link_from(waypoint_near(100, 0), waypoint_near(-100, 0));
    ck_assert(east.speed == 5.56 && west.speed == 8.33 && east.width == 8);
}

START_TEST(layers_that_contradict_each_other_make_no_cliff)
{
    map_begin("-100,0 0,0 100,0 -2,-100 -2,100 2,-100 2,100");
    map_way("1 2", "highway=primary,layer=2");
    map_way("2 3", "highway=primary,layer=-1");
    map_way("4 5", "highway=primary,layer=1");
    map_way("6 7", "highway=primary");
    import_text(map_text(), NULL);
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        const wpt_id *next;
        wpt_id id = wpt_network_id_at(network, i);
        wpt_point from = wpt_network_position(network, id);
        for (size_t j = wpt_network_neighbours(network, id, &next); j-- > 0;) {
            wpt_point to = wpt_network_position(network, next[j]);
            ck_assert_double_lt(to.z - from.z, 0.62 * hypot(to.x - from.x, to.y - from.y));
        }
    }
}

START_TEST(needless_points_go_and_corners_stay)
{
    map_begin("-100,-50 -50,-50.1 0,-50 100,-50 100,-49.9 100,0 100,50");
    map_way("1 2 3", "highway=residential");
    map_way("7 6 5 4 4 3", "highway=residential");
    import_text(map_text(), NULL);
    ck_assert_uint_eq(wpt_network_waypoint_count(network), 3);
    ck_assert_uint_eq(wpt_network_neighbours(network, waypoint_near(100, -50), NULL), 2);
    assert_summary_has("add nothing to a way's shape: 4");
}

START_TEST(signals_and_stops_come_along)
{
    map_begin(CROSSROADS "0,15 -100,0");
    map_tag_node(1, "highway=traffic_signals");
    map_tag_node(6, "highway=stop");
    map_tag_node(7, "highway=stop,direction=backward");
    map_way("4 7 1 2", "highway=primary");
    map_way("5 1 6 3", "highway=residential");
    import_text(map_text(), NULL);
    ck_assert(waypoint(waypoint_near(0, 0)).has_signal);
    const wpt_id *from;
    ck_assert_uint_eq(wpt_network_stop_from(network, waypoint_near(0, 15), &from), 1);
    ck_assert_int_eq(from[0], waypoint_near(0, 200));
    ck_assert_uint_eq(wpt_network_stop_from(network, waypoint_near(-100, 0), &from), 1);
    ck_assert_int_eq(from[0], waypoint_near(0, 0));
}

START_TEST(restrictions_become_bans)
{
    map_begin(CROSSROADS);
    for (const char *const *arm = (const char *const[]){"1 2", "3 1", "1 4", "5 1", NULL}; *arm;)
        map_way(*arm++, "highway=residential");
    map_restriction(4, "node", 1, 3, "restriction=no_left_turn");
    map_restriction(1, "node", 1, 3, "restriction=only_straight_on");
    map_restriction(1, "node", 1, 3, "restriction=no_straight_on");
    map_restriction(2, "node", 1, 3, "restriction=no_right_turn,except=psv;motorcar");
    map_restriction(2, "node", 1, 99, "restriction=only_left_turn");
    import_text(map_text(), NULL);
    wpt_id via = waypoint_near(0, 0);
    ck_assert_uint_eq(wpt_network_bans(network, via, NULL), 3);
    ck_assert(wpt_network_is_banned(network, waypoint_near(0, -200), via, waypoint_near(-200, 0)));
    ck_assert(!wpt_network_is_banned(network, waypoint_near(200, 0), via, waypoint_near(-200, 0)));
    assert_summary_has("Turn restrictions: 2");
    assert_summary_has("do not fit the roads: 3");
}

START_TEST(a_restriction_through_a_way_bans_the_turn_that_implies_it)
{
    map_begin("-99,-9 0,-9 99,-9 99,9 0,9 -99,9");
    map_way("1 2 3", "highway=primary,oneway=yes");
    map_way("4 5 6", "highway=primary,oneway=yes");
    map_way("2 5", "highway=primary");
    map_restriction(1, "way", 3, 2, "restriction=no_u_turn");
    import_text(map_text(), NULL);
    ck_assert(wpt_network_is_banned(network, waypoint_near(-99, -9), waypoint_near(0, -9),
                                    waypoint_near(0, 9)));
    ck_assert_str_eq(problem_codes(), "");
}

START_TEST(footpaths_cross_roads_and_lead_to_doors)
{
    map_begin(CROSSROADS "10,100 50,-20 50,20 150,150");
    map_tag_node(1, "highway=crossing,crossing=traffic_signals");
    map_tag_node(3, "entrance=main");
    map_tag_node(6, "entrance=yes");
    map_tag_node(9, "entrance=yes");
    map_way("4 1 2", "highway=residential");
    map_way("5 1 3", "highway=footway");
    map_way("5 7 8", "highway=path");
    import_text(map_text(), NULL);
    wpt_waypoint crossing = waypoint(waypoint_near(0, 0));
    ck_assert(crossing.kind == WPT_KIND_ROAD && crossing.has_signal);
    ck_assert_int_eq(link_from(crossing.id, waypoint_near(0, -200)).kind, WPT_KIND_FOOTPATH);
    ck_assert(waypoint(waypoint_near(0, 200)).has_building);
    ck_assert(waypoint(link_from(waypoint_near(0, 100), waypoint_near(10, 100)).to).has_building);
    ck_assert_uint_eq(wpt_network_neighbours(network, waypoint_near(50, 0), NULL), 4);
    assert_summary_has("Entrances that no footpath leads to: 1");
    ck_assert_str_eq(problem_codes(), "");
}

static const struct {
    const char *tags, *reason;
} unwanted[] = {
    {"highway=construction", "being built or abandoned: 1"},
    {"highway=residential,access=private", "private or closed: 1"},
    {"highway=service,service=parking_aisle", "parking aisles: 1"},
    {"highway=cycleway", "not meant for cars or walkers: 1"},
    {"highway=motorway,oneway=reversible", "changes during the day: 1"},
    {"waterway=stream", "not navigable: 1"},
    {"waterway=river,boat=no", "not navigable: 1"},
};

START_TEST(the_summary_says_what_was_left_out)
{
    map_begin(CROSSROADS);
    map_way("4 2", "highway=residential");
    map_way("2 3", unwanted[_i].tags);
    import_text(map_text(), NULL);
    ck_assert_uint_eq(wpt_network_waypoint_count(network), 2);
    assert_summary_has("Roads: 0.4 km");
    assert_summary_has(unwanted[_i].reason);
}

static bool is_in_line_with_x(wpt_id from, wpt_id to, void *wanted)
{
    return (fabs(waypoint(from).position.y - waypoint(to).position.y) < 0.5) == *(bool *)wanted;
}

static double height_at_origin(bool along_x)
{
    wpt_link_place place;
    ck_assert(wpt_network_nearest_link(network, 0, 0, 0.5, is_in_line_with_x, &along_x, &place));
    return place.position.z;
}

static const struct {
    const char *along_x, *along_y;
    double rise;
} levels[] = {
    {"highway=primary,bridge=yes", "highway=residential", 5},
    {"highway=primary,tunnel=yes,layer=0", "highway=residential", -5},
    {"highway=primary,layer=-1", "highway=residential", -5},
    {"highway=primary,bridge=yes,layer=2", "highway=residential,tunnel=yes", 5},
    {"highway=primary,bridge=viaduct,layer=2", "highway=residential,bridge=yes", 5},
    {"highway=footway,bridge=yes", "highway=motorway,oneway=no", 5},
    {"highway=primary", "waterway=canal", 3},
    {"highway=primary,bridge=yes", "waterway=river", 3},
    {"highway=primary,tunnel=yes", "waterway=river", -5},
};

START_TEST(crossing_ways_clear_each_other_with_ramps)
{
    map_begin("-200,0 -15,0 15,0 200,0 0,-200 0,200");
    map_way("1 2", strstr(levels[_i].along_x, "footway") ? "highway=footway" : "highway=primary");
    map_way("2 3", levels[_i].along_x);
    map_way("3 4", strstr(levels[_i].along_x, "footway") ? "highway=steps" : "highway=primary");
    map_way("5 6", levels[_i].along_y);
    import_text(map_text(), NULL);
    ck_assert_double_eq_tol(height_at_origin(true) - height_at_origin(false), levels[_i].rise, 0.5);
    ck_assert_double_eq(waypoint(waypoint_near(-200, 0)).position.z, 0);
    ck_assert_ptr_null(strstr(problem_codes(), "too-steep"));
}

START_TEST(a_ramp_does_not_lift_the_road_beneath_its_bridge)
{
    map_begin("-200,0 -8,0 8,0 20,0 20,-15 0,-15 0,200 200,-200");
    map_way("1 2", "highway=primary");
    map_way("2 3", "highway=primary,bridge=yes");
    map_way("3 4 5 6 7", "highway=primary");
    map_way("5 8", "highway=primary");
    import_text(map_text(), NULL);
    ck_assert_double_gt(height_at_origin(true) - height_at_origin(false), 4.5);
    ck_assert_str_eq(problem_codes(), "");
}

START_TEST(scraps_go_and_a_large_trap_gets_a_way_back)
{
    map_begin("-900,0 900,0 0,50 9,50 900,-50 850,-50");
    map_way("1 2", "highway=primary");
    map_way("3 4", "highway=residential");
    map_way("2 5", "highway=residential,oneway=yes");
    map_way("5 6", "highway=residential");
    import_text(map_text(), NULL);
    assert_summary_has("join nothing else: 1");
    assert_summary_has("so that cars can get out: 1");
    ck_assert_str_eq(problem_codes(), "");
}

START_TEST(a_small_trap_becomes_a_one_way_end)
{
    char zigzag[1024] = "0,-50 50,-50";
    char references[256] = "";
    for (int i = 0; i < 50; i++) {
        sprintf(zigzag + strlen(zigzag), " %d,%d", i * 20, i % 2 * 20);
        sprintf(references + strlen(references), " %d", i + 3);
    }
    map_begin(zigzag);
    map_way(references, "highway=primary");
    map_way("5 1", "highway=residential,oneway=yes");
    map_way("1 2", "highway=residential");
    import_text(map_text(), NULL);
    assert_summary_has("enter but not leave: 1");
    ck_assert_uint_eq(wpt_network_link_count(network) % 2, 1);
    ck_assert_str_eq(problem_codes(), "");
}

TEST_SUITE(meaning)
{
    tcase_add_loop_test(tests, a_road_gets_its_values_from_class_and_tags, 0, COUNT_OF(roads));
    tcase_add_loop_test(tests, medians_and_shoulders_leave_the_lanes_their_room, 0,
                        COUNT_OF(cross_sections));
    tcase_add_test(tests, a_side_street_stays_small_between_two_main_roads);
    tcase_add_loop_test(tests, turn_lanes_are_marked_where_their_way_ends, 0, COUNT_OF(arrows));
    tcase_add_loop_test(tests, opposite_one_ways_on_one_stretch_make_a_two_way_road, 0, 2);
    tcase_add_test(tests, layers_that_contradict_each_other_make_no_cliff);
    tcase_add_test(tests, needless_points_go_and_corners_stay);
    tcase_add_test(tests, signals_and_stops_come_along);
    tcase_add_test(tests, restrictions_become_bans);
    tcase_add_test(tests, a_restriction_through_a_way_bans_the_turn_that_implies_it);
    tcase_add_test(tests, footpaths_cross_roads_and_lead_to_doors);
    tcase_add_loop_test(tests, the_summary_says_what_was_left_out, 0, COUNT_OF(unwanted));
    tcase_add_loop_test(tests, crossing_ways_clear_each_other_with_ramps, 0, COUNT_OF(levels));
    tcase_add_test(tests, a_ramp_does_not_lift_the_road_beneath_its_bridge);
    tcase_add_test(tests, scraps_go_and_a_large_trap_gets_a_way_back);
    tcase_add_test(tests, a_small_trap_becomes_a_one_way_end);
}
