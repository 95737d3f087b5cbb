/* Just within each limit a file opens; just past it, it is refused. */
#include "helpers.h"

#include "support/text.h"

#include <math.h>
#include <unistd.h>

/* Repeats `pattern` with each "#" as a number from 1 on. */
static void repeat(text_buffer *text, const char *pattern, int count)
{
    for (int i = 1; i <= count; i++)
        for (const char *c = pattern; *c; c++) {
            if (*c == '#')
                text_add_integer(text, i);
            else
                text_add_part(text, c, 1);
        }
}

#define START "<waypoints><waypoint id='0' x='0' y='0'>"
#define END "</waypoint></waypoints>"

static const struct {
    const char *before, *opening, *closing, *after;
    int most, too_many;
} limits[] = {
    {START "<neighbours>", "#,", "", "</neighbours>" END, WPT_MAX_NEIGHBOURS},
    {START, "</waypoint><waypoint id='#' x='0' y='0'><neighbours>0</neighbours>", "", END,
     WPT_MAX_NEIGHBOURS},
    {START, "<a>", "</a>", END, WPT_MAX_NESTING - 2},
    {START, "<property key='#'/>", "", END, WPT_MAX_PROPERTIES},
    {START "<signal>", "<phase/>", "", "</signal>" END, WPT_MAX_PHASES},
    {START "<property key='", "k", "", "'/>" END, WPT_MAX_TEXT},
    {"<waypoints>", "<agent-type name='t#'/>", "", "</waypoints>",
     WPT_MAX_AGENT_TYPES - WPT_BUILT_IN_TYPES},
    {"<waypoints>", "<group id='#'/>", "", "</waypoints>", WPT_MAX_GROUPS},
    {"<waypoints><obstacle points='", "#,1 ", "", "'/></waypoints>", WPT_MAX_POINTS},
    {"<waypoints", " a#=''", "", "/>", 4096, 200000},
};

static wpt_status load_repeated(int which, int count)
{
    text_buffer text = {0};
    text_add(&text, limits[which].before);
    repeat(&text, limits[which].opening, count);
    repeat(&text, limits[which].closing, count);
    text_add(&text, limits[which].after);
    wpt_network *network;
    wpt_status status = wpt_network_load_memory(text.text, text.length, NULL, &network, &failure);
    wpt_network_free(network);
    free(text.text);
    return status;
}

START_TEST(a_limit_is_where_it_is_said_to_be)
{
    OK(load_repeated(_i, limits[_i].most));
    int too_many = limits[_i].too_many ? limits[_i].too_many : limits[_i].most + 1;
    ck_assert_int_eq(load_repeated(_i, too_many), WPT_ERROR_LIMIT);
    ASSERT_HAS(failure.message, "the limit is");
}
END_TEST

START_TEST(a_huge_file_is_refused_unread)
{
    const char *path = test_write_file("huge.xml", "<waypoints>");
    wpt_network *network;
    ck_assert_int_eq(truncate(path, WPT_MAX_FILE_BYTES + 1L), 0);
    ck_assert_int_eq(wpt_network_load(path, &network, &failure), WPT_ERROR_LIMIT);
    ASSERT_HAS(failure.message, "1024 MiB");
}
END_TEST

START_TEST(edits_keep_to_the_limits_too)
{
    wpt_network *network = sketch("1:");
    for (int i = 0; i < WPT_MAX_NEIGHBOURS; i++)
        OK(wpt_network_branch(network, 1, NULL, &failure));
    ck_assert_int_eq(wpt_network_branch(network, 1, NULL, NULL), WPT_ERROR_LIMIT);
    ck_assert_uint_eq(wpt_network_waypoint_count(network), WPT_MAX_NEIGHBOURS + 1);
    ck_assert_int_eq(wpt_network_set_position(network, 1, (wpt_point){2e9}, NULL), WPT_ERROR_LIMIT);
    ck_assert_int_eq(wpt_network_set_position(network, 1, (wpt_point){NAN}, NULL),
                     WPT_ERROR_ARGUMENT);

    network = load_text("<waypoint id='2147483647' x='0' y='0'/>");
    ck_assert_int_eq(wpt_network_branch(network, INT32_MAX, NULL, NULL), WPT_ERROR_LIMIT);
    ck_assert_str_eq(saved(load_text(saved(network))), saved(network));
}
END_TEST

START_TEST(far_apart_and_on_one_spot_are_both_searched)
{
    text_buffer text = {0};
    text_add(&text, "<waypoint id='0' x='-1e9' y='1e9'><neighbours>1</neighbours></waypoint>");
    repeat(&text, "<waypoint id='#' x='0' y='0'/>", 20000);
    wpt_network *network = load_text(keep_text(text.text));
    wpt_link_place place;
    ck_assert_int_eq(wpt_network_nearest_waypoint(network, 1, 1, 5, NULL, NULL), 20000);
    ck_assert_int_eq(wpt_network_nearest_waypoint(network, -9e8, 0, 5, NULL, NULL), WPT_NO_ID);
    ck_assert_int_eq(wpt_network_nearest_waypoint(network, -9e8, 9e8, INFINITY, NULL, NULL), 0);
    ck_assert(wpt_network_nearest_link(network, -5e8, 5e8 + 1, 5, NULL, NULL, &place));
    ck_assert(place.from == 0 && place.to == 1);
    ck_assert_double_eq_tol(place.along, 0.5, 1e-6);
    ck_assert_double_eq_tol(place.distance, sqrt(0.5), 1e-6);
}
END_TEST

TEST_SUITE(limits)
{
    tcase_add_loop_test(tests, a_limit_is_where_it_is_said_to_be, 0, COUNT_OF(limits));
    tcase_add_test(tests, a_huge_file_is_refused_unread);
    tcase_add_test(tests, edits_keep_to_the_limits_too);
    tcase_add_test(tests, far_apart_and_on_one_spot_are_both_searched);
}
