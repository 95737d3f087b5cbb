/* What stands on a way: barriers, signals and signs; exceptions to restrictions; short bridges. */
#include "libwaypoint/import/map.h"
#include "support/array.h"

#include <stdio.h>

#define CROSSROADS "0,0 200,0 0,200 -200,0 0,-200 "

/* Whether links of one kind lead from one place to the other. */
static bool leads(wpt_kind kind, wpt_id from, wpt_id to, wpt_id behind)
{
    const wpt_id *next;
    for (size_t i = wpt_network_neighbours(network, from, &next); i-- > 0;)
        if (next[i] != behind && link_from(from, next[i]).kind == kind &&
            leads(kind, next[i], to, from))
            return true;
    return from == to;
}

static const struct {
    const char *tags;
    bool cars_pass, people_pass;
} barriers[] = {
    {"barrier=bollard", false, true},
    {"barrier=block,access=yes", false, true},
    {"barrier=bus_trap", false, true},
    {"barrier=bollard,motorcar=yes", true, true},
    {"barrier=cattle_grid", true, true},
    {"barrier=lift_gate", true, true},
    {"barrier=gate,access=private", false, false},
    {"barrier=gate,access=no,foot=yes", false, true},
    {"barrier=gate,locked=yes", false, false},
    {"barrier=wall", false, false},
    {"motor_vehicle=no", false, true},
    {"highway=crossing,vehicle=no", true, true},
};

START_TEST(a_barrier_stops_those_whom_it_is_for)
{
    map_begin("-100,-50 0,-50 100,-50 -100,50 0,50 100,50");
    map_tag_node(2, barriers[_i].tags);
    map_tag_node(5, barriers[_i].tags);
    map_way("1 2 3", "highway=residential");
    map_way("4 5 6", "highway=footway");
    import_text(map_text(), NULL);
    ck_assert(leads(WPT_KIND_ROAD, waypoint_near(-100, -50), waypoint_near(100, -50), WPT_NO_ID) ==
              barriers[_i].cars_pass);
    ck_assert(leads(WPT_KIND_FOOTPATH, waypoint_near(-100, 50), waypoint_near(100, 50),
                    WPT_NO_ID) == barriers[_i].people_pass);
    ck_assert_ptr_null(strstr(problem_codes(), "near-miss"));
}

START_TEST(a_barrier_at_a_junction_closes_the_side_street)
{
    map_begin("0,-100 200,-100 -200,-100 0,100 0,-96");
    map_tag_node(_i ? 1 : 5, "barrier=bollard");
    map_way("3 1 2", "highway=residential");
    map_way("1 5 4", "highway=residential");
    import_text(map_text(), NULL);
    wpt_id junction = waypoint_near(0, -100), far = waypoint_near(0, 100);
    const wpt_id *turning_place;
    wpt_network_neighbours(network, far, &turning_place);
    ck_assert(leads(WPT_KIND_ROAD, waypoint_near(-200, -100), waypoint_near(200, -100), WPT_NO_ID));
    ck_assert(!leads(WPT_KIND_ROAD, junction, far, WPT_NO_ID));
    ck_assert(leads(WPT_KIND_FOOTPATH, junction, turning_place[0], WPT_NO_ID));
}

static bool has_sensors(wpt_id id)
{
    wpt_signal signal;
    return wpt_network_get_signal(network, id, &signal, sizeof signal) && signal.sensors;
}

START_TEST(a_signal_is_for_the_junction_that_it_faces)
{
    map_begin(CROSSROADS "-30,0 -45,0 -45,100");
    map_tag_node(6, _i ? "highway=traffic_signals,direction=backward"
                       : "highway=traffic_signals,traffic_signals:direction=forward");
    map_way("4 7 6 1 2", "highway=secondary");
    map_way("3 1 5", "highway=secondary");
    map_way("7 8", "highway=residential");
    import_text(map_text(), NULL);
    ck_assert(waypoint(waypoint_near(0, 0)).has_signal == !_i);
    ck_assert(waypoint(waypoint_near(-45, 0)).has_signal == _i);
    ck_assert(has_sensors(waypoint_near(_i ? -45 : 0, 0)));
    assert_summary_has("Signals: 1\n");
}

START_TEST(only_a_signalled_junction_on_its_own_has_sensors)
{
    map_begin(_i ? CROSSROADS "150,0 150,100" : CROSSROADS "190,190 150,100");
    map_tag_node(1, "highway=traffic_signals");
    map_tag_node(6, "highway=traffic_signals");
    map_way(_i ? "4 1 6 2" : "4 1 2 6", "highway=secondary");
    map_way("3 1 5", "highway=secondary");
    map_way("6 7", "highway=residential");
    import_text(map_text(), NULL);
    ck_assert(has_sensors(waypoint_near(0, 0)) == !_i);
    ck_assert(!has_sensors(_i ? waypoint_near(150, 0) : waypoint_near(190, 190)));
}

START_TEST(a_lone_signal_stops_only_the_direction_that_it_faces)
{
    map_begin("-200,0 0,0 200,0");
    map_tag_node(2, "highway=traffic_signals,traffic_signals:direction=forward");
    map_way("1 2 3", "highway=residential");
    import_text(map_text(), NULL);
    wpt_phase red;
    ck_assert(wpt_network_get_phase(network, waypoint_near(0, 0), 1, &red, sizeof red));
    ck_assert(red.from_count == 1 && red.from[0] == waypoint_near(200, 0));
}

START_TEST(a_signal_that_does_not_cycle_is_none)
{
    static const char *const purposes[] = {"emergency", "ramp_meter", "blinker"};
    char tags[64];
    snprintf(tags, sizeof tags, "highway=traffic_signals,traffic_signals=%s", purposes[_i]);
    map_begin(CROSSROADS);
    map_tag_node(1, tags);
    map_way("4 1 2", "highway=primary");
    map_way("3 1 5", "highway=residential");
    import_text(map_text(), NULL);
    ck_assert(!waypoint(waypoint_near(0, 0)).has_signal);
    ck_assert_uint_eq(wpt_network_stop_from(network, waypoint_near(0, 0), NULL), _i == 2 ? 2 : 0);
}

START_TEST(the_road_with_the_signs_gives_way)
{
    map_begin(CROSSROADS "-10,0 10,0");
    map_tag_node(6, _i ? "highway=stop" : "highway=give_way");
    map_tag_node(7, "highway=give_way,direction=backward");
    map_way("4 6 1 7 2", "highway=tertiary");
    map_way("3 1 5", "highway=residential");
    import_text(map_text(), NULL);
    wpt_id junction = waypoint_near(0, 0);
    ck_assert(wpt_network_gives_way(network, waypoint_near(_i ? -10 : -200, 0), junction));
    ck_assert(wpt_network_gives_way(network, waypoint_near(200, 0), junction));
    ck_assert(!wpt_network_gives_way(network, waypoint_near(0, 200), junction));
}

START_TEST(no_arm_of_a_mini_roundabout_outranks_another)
{
    map_begin(CROSSROADS);
    map_tag_node(1, "highway=mini_roundabout");
    map_way("4 1 2", "highway=primary");
    map_way("3 1 5", "highway=residential");
    import_text(map_text(), NULL);
    wpt_id middle = waypoint_near(0, 0);
    ck_assert_int_eq(link_from(waypoint_near(0, 200), middle).rank,
                     link_from(waypoint_near(200, 0), middle).rank);
}

static const struct {
    const char *tags;
    bool is_banned;
} restrictions[] = {
    {"restriction=no_left_turn,except=bicycle;psv", true},
    {"restriction=no_left_turn,except=motorcycle", true},
    {"restriction=no_left_turn,except=bicycle; motor_vehicle", false},
    {"restriction:motor_vehicle=no_left_turn", true},
    {"restriction:hgv=no_left_turn", false},
    {"restriction=no_left_turn,hour_on=07:00", false},
};

START_TEST(a_restriction_holds_only_if_it_is_for_cars)
{
    map_begin(CROSSROADS);
    map_way("4 1", "highway=residential");
    map_way("1 3", "highway=residential");
    map_way("2 1 5", "highway=residential");
    map_restriction(1, "node", 1, 2, restrictions[_i].tags);
    import_text(map_text(), NULL);
    ck_assert_uint_eq(wpt_network_bans(network, waypoint_near(0, 0), NULL),
                      restrictions[_i].is_banned);
}

START_TEST(only_a_long_span_leaves_the_ground_unasked)
{
    static const char *const under[] = {"waterway=ditch", "waterway=canal", "highway=footway"};
    bool is_long = _i == COUNT_OF(under);
    map_begin(is_long ? "-200,0 -40,0 0,0 40,0 200,0 5,-99 5,99"
                      : "-200,0 -8,0 0,0 8,0 200,0 5,-99 5,99");
    map_way("1 2", "highway=residential");
    map_way("2 3", "highway=residential,bridge=yes,layer=1");
    map_way("3 4", "highway=residential,bridge=yes,layer=1");
    map_way("4 5", "highway=residential");
    map_way("6 7", under[is_long ? 0 : _i]);
    import_text(map_text(), NULL);
    double highest = 0;
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++)
        highest = fmax(highest, waypoint(wpt_network_id_at(network, i)).position.z);
    ck_assert_double_eq(highest, is_long ? 5 : 0);
    ck_assert_str_eq(problem_codes(), "");
}

TEST_SUITE(rules)
{
    tcase_add_loop_test(tests, a_barrier_stops_those_whom_it_is_for, 0, COUNT_OF(barriers));
    tcase_add_loop_test(tests, a_barrier_at_a_junction_closes_the_side_street, 0, 2);
    tcase_add_loop_test(tests, only_a_signalled_junction_on_its_own_has_sensors, 0, 2);
    tcase_add_loop_test(tests, a_signal_is_for_the_junction_that_it_faces, 0, 2);
    tcase_add_test(tests, a_lone_signal_stops_only_the_direction_that_it_faces);
    tcase_add_loop_test(tests, a_signal_that_does_not_cycle_is_none, 0, 3);
    tcase_add_loop_test(tests, the_road_with_the_signs_gives_way, 0, 2);
    tcase_add_test(tests, no_arm_of_a_mini_roundabout_outranks_another);
    tcase_add_loop_test(tests, a_restriction_holds_only_if_it_is_for_cars, 0,
                        COUNT_OF(restrictions));
    tcase_add_loop_test(tests, only_a_long_span_leaves_the_ground_unasked, 0, 4);
}
