/* Help, bad usage and unreadable input, which all subcommands treat alike. */
#include "program.h"

static const char *const commands[] = {"info", "check", "convert", "route", "render", "simulate"};

START_TEST(version_and_help_succeed)
{
    ck_assert_str_eq(succeeded(WAYPOINT("--version"))->out, "waypoint " PACKAGE_VERSION "\n");
    const char *help = succeeded(WAYPOINT("--help"))->out;
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        assert_contains(help, commands[i]);
}
END_TEST

START_TEST(every_option_is_in_both_manuals)
{
    g_autoptr(GString) page =
        g_string_new(test_read_file(test_source_path("data/man/waypoint.1"), NULL));
    g_string_replace(page, "\\-", "-", 0);
    const char *manual = test_read_file(test_source_path("docs/command-line.md"), NULL);

    const char *help = succeeded(WAYPOINT(commands[_i], "--help"))->out;
    assert_contains(help, "--help");
    for (const char *at = help; (at = strstr(at, " --")); at++) {
        g_autofree char *option = g_strndup(at + 1, strcspn(at + 1, "= \n"));
        ck_assert_msg(strstr(page->str, option), "the man page lacks %s", option);
        ck_assert_msg(strstr(manual, option), "the manual lacks %s", option);
    }
}
END_TEST

START_TEST(wrong_words_are_refused)
{
    const char *grid = write_grid();
    assert_refused(WAYPOINT(NULL), "Usage");
    assert_refused(WAYPOINT("simulat", grid), "“simulat” is not a command");
    assert_refused(WAYPOINT("info"), "usage: waypoint info");
    assert_refused(WAYPOINT("info", grid, grid), "usage: waypoint info");
    assert_refused(WAYPOINT("info", grid, "--jsn"), "--jsn");
    assert_refused(WAYPOINT("simulate", grid, "--cars"), "--cars");
}
END_TEST

static const char *const bad_values[][2] = {
    {"--cars", "-1"},     {"--cars", "1.5"},    {"--cars", "99999999999999999999"},
    {"--cars", ""},       {"--seconds", "nan"}, {"--seconds", "1,5"},
    {"--seconds", "10s"}, {"--step", "0"},      {"--threads", "0"},
    {"--mode", "trip"},   {"--seed", "-3"},     {"--trace-every", "-1"},
};

START_TEST(a_bad_value_is_refused_by_name)
{
    const Outcome *outcome =
        WAYPOINT("simulate", write_grid(), bad_values[_i][0], bad_values[_i][1]);
    assert_refused(outcome, bad_values[_i][0]);
    assert_contains(outcome->err, bad_values[_i][1]);
}
END_TEST

START_TEST(options_may_come_first_and_take_an_equals_sign)
{
    JsonObject *json =
        json_of(WAYPOINT("simulate", "--json", "--cars=3", "--seconds=1", "--", write_grid()));
    ck_assert_int_eq(json_object_get_int_member(json, "agents"), 3);
}
END_TEST

START_TEST(an_unreadable_file_is_named_with_its_line)
{
    assert_refused(WAYPOINT("info", test_scratch_path("absent.xml")), "absent.xml");
    const char *bad =
        test_write_file("bad.xml", "<waypoints>\n<waypoint id='1' x='east' y='0'/>\n</waypoints>");
    assert_refused(WAYPOINT("check", bad, "--json"), "bad.xml:2");
}
END_TEST

TEST_SUITE(usage)
{
    tcase_add_test(tests, version_and_help_succeed);
    tcase_add_loop_test(tests, every_option_is_in_both_manuals, 0, G_N_ELEMENTS(commands));
    tcase_add_test(tests, wrong_words_are_refused);
    tcase_add_loop_test(tests, a_bad_value_is_refused_by_name, 0, G_N_ELEMENTS(bad_values));
    tcase_add_test(tests, options_may_come_first_and_take_an_equals_sign);
    tcase_add_test(tests, an_unreadable_file_is_named_with_its_line);
}
