/* `waypoint info`, `check` and `route`. */
#include "program.h"

/* 1 leads to 2, and 2 to `onward`. */
static const char *write_one_way(const char *onward)
{
    g_autofree char *xml =
        g_strdup_printf("<waypoints scale='0.5'>"
                        "<waypoint id='1' x='0' y='0'><neighbours>2</neighbours></waypoint>"
                        "<waypoint id='2' x='200' y='0'><neighbours>%s</neighbours></waypoint>"
                        "</waypoints>",
                        onward);
    return test_write_file("one-way.xml", xml);
}

static JsonObject *first_problem(const Outcome *outcome)
{
    return json_array_get_object_element(json_object_get_array_member(outcome->json, "problems"),
                                         0);
}

START_TEST(info_counts_directed_links)
{
    JsonObject *json = json_of(WAYPOINT("info", write_grid(), "--json"));
    ck_assert_int_eq(json_object_get_int_member(json, "waypoints"), 9);
    ck_assert_int_eq(json_object_get_int_member(json, "links"), 24);
    ck_assert_int_eq(json_object_get_int_member(json, "signals"), 1);
    ck_assert_double_eq(json_object_get_double_member(json, "road_lane_metres"), 2400);
    ck_assert(g_regex_match_simple("^Waypoints +9$", succeeded(WAYPOINT("info", write_grid()))->out,
                                   G_REGEX_MULTILINE, 0));
}
END_TEST

START_TEST(check_passes_a_sound_network)
{
    JsonObject *json = json_of(WAYPOINT("check", write_grid(), "--json", "--strict"));
    ck_assert_uint_eq(json_array_get_length(json_object_get_array_member(json, "problems")), 0);
}
END_TEST

START_TEST(check_says_no_to_an_error)
{
    const Outcome *outcome = WAYPOINT("check", write_one_way("77"), "--json");
    ck_assert_int_eq(outcome->status, 1);
    JsonObject *problem = first_problem(outcome);
    ck_assert_str_eq(json_object_get_string_member(problem, "level"), "error");
    ck_assert_str_ne(json_object_get_string_member(problem, "code"), "");
    assert_contains(json_object_get_string_member(problem, "message"), "77");
    JsonArray *ids = json_object_get_array_member(problem, "waypoints");
    ck_assert_int_eq(json_array_get_int_element(ids, 0), 2);
    assert_contains(WAYPOINT("check", write_one_way("77"))->out, "one-way.xml: error: ");
}
END_TEST

START_TEST(check_lets_a_warning_pass_unless_strict)
{
    const Outcome *outcome = succeeded(WAYPOINT("check", write_one_way(""), "--json"));
    ck_assert_str_eq(json_object_get_string_member(first_problem(outcome), "level"), "warning");
    ck_assert_int_eq(WAYPOINT("check", write_one_way(""), "--strict")->status, 1);
}
END_TEST

START_TEST(route_gives_ids_length_and_time)
{
    JsonObject *json = json_of(WAYPOINT("route", write_grid(), "4", "6", "--json"));
    g_autofree char *ids = json_to_string(json_object_get_member(json, "waypoints"), FALSE);
    ck_assert_str_eq(ids, "[4,5,6]");
    ck_assert_double_eq_tol(json_object_get_double_member(json, "length"), 200, 1e-3);
    ck_assert_double_eq_tol(json_object_get_double_member(json, "seconds"), 20, 1e-3);
    assert_contains(succeeded(WAYPOINT("route", write_grid(), "4", "6", "--type", "bus"))->out,
                    "4 5 6");
}
END_TEST

START_TEST(route_is_in_metres_and_says_no_against_a_one_way)
{
    const char *path = write_one_way("");
    JsonObject *json = json_of(WAYPOINT("route", path, "1", "2", "--json"));
    ck_assert_double_eq_tol(json_object_get_double_member(json, "length"), 100, 1e-3);

    const Outcome *outcome = WAYPOINT("route", path, "2", "1", "--json");
    ck_assert_int_eq(outcome->status, 1);
    ck_assert(json_object_get_null_member(outcome->json, "length"));
    assert_refused(WAYPOINT("route", path, "1", "3"), "“3”");
    assert_refused(WAYPOINT("route", path, "1", "2", "--type", "tram"), "“tram”");
}
END_TEST

TEST_SUITE(queries)
{
    tcase_add_test(tests, info_counts_directed_links);
    tcase_add_test(tests, check_passes_a_sound_network);
    tcase_add_test(tests, check_says_no_to_an_error);
    tcase_add_test(tests, check_lets_a_warning_pass_unless_strict);
    tcase_add_test(tests, route_gives_ids_length_and_time);
    tcase_add_test(tests, route_is_in_metres_and_says_no_against_a_one_way);
}
