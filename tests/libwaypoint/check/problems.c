/* Each problem is found, and each fix mends it in one step. */
#include "libwaypoint/shape/sketch.h"
#include "support/array.h"

#define SQUARE "0,0 100,0 100,100 0,100 "

typedef struct check_case {
    const char *points, *links;
    const char *codes;
    const char *codes_after_fix; /* of the first problem; NULL if it has no fix */
} check_case;

static const check_case cases[] = {
    {"", "", "", NULL},
    {"0,0 100,0", "1-2", "", NULL},
    {SQUARE, "1-2-3-4-1", "", NULL},
    {SQUARE, "1>2>3>4>1", "", NULL},
    {"0,0 1000000,1000000", "1-2", "", NULL},
    {"0,0 2,0 4,0 6,1 8,3 50,3", "1-2-3-4-5-6", "", NULL},
    {"0,0 100,0 50,-50,2.5 50,50,2.5 100,50", "1-2-5-4-3", "", NULL},
    {"0,0 100,0 f50,-20 f50,20 50,0", "1-5-2 3-5-4", "", NULL},
    {"0,0 100,0 200,0", "1>2>3", "one-way-dead-end", ""},
    {SQUARE "-100,0", "1-2-3-4-1>5", "one-way-dead-end", ""},
    {SQUARE "-100,0 200,0", "5>1-2-3-4-1 2>6", "one-way-dead-end", "unreachable"},
    {SQUARE "-100,0", "5>1-2-3-4-1", "unreachable", ""},
    {SQUARE "200,0 300,0 300,100", "1-2-3-4-1 2>5>6>7>5", "trap", ""},
    {SQUARE "200,0 300,0", "1-2-3-4-1 2>5-6", "trap", ""},
    {SQUARE "300,0 400,0", "1-2-3-4-1 5-6", "unreachable", ""},
    {"0,0 50,0 99,0 150,0 200,0 200,50", "1-2-3>4>5>6>4", "trap", ""},
    {SQUARE "300,0", "1-2-3-4-1", "unreachable", ""},
    {SQUARE "50,97 50,3", "1-2-3-4-1 3-5 5-6", "near-miss", ""},
    {"0,0 100,0 103,0 200,0", "1-2 3-4", "unreachable near-miss", NULL},
    {SQUARE "0,0.05", "1-2-3-4-5", "coincident", ""},
    {SQUARE, "1-2-4-3-1", "crossing-without-junction", ""},
    {"0,0 100,0 50,50 50,0 50,-50", "1-2-3-4-5", "crossing-without-junction", ""},
    {"0,0 100,0 f50,-20 f50,20", "1-2 3-4", "crossing-without-junction", ""},
    {"0,0 100,0 w50,-90 w50,90", "1-2 3-4", "crossing-without-junction", NULL},
    {"0,0 10,0,3", "1-2", "too-steep", NULL},
    {"f0,0 f10,0,3", "1-2", "", NULL},
};

static void assert_first_fix_gives(const char *codes)
{
    wpt_problems *problems;
    wpt_problem problem;
    OK(wpt_network_check(network, &problems, &error));
    remember_state();
    if (wpt_problems_get(problems, 0, &problem, sizeof problem))
        ck_assert((*problem.fix != '\0') == (codes != NULL));
    wpt_status status = wpt_problems_fix(problems, 0, network, &error);
    wpt_problems_free(problems);
    if (!codes) {
        ck_assert_int_eq(status, WPT_ERROR_ARGUMENT);
        return;
    }
    OK(status);
    ck_assert_str_eq(problem_codes(), codes);
    assert_one_step();
}

START_TEST(a_plan_without_a_walk_phase_is_mentioned_only_where_people_cross)
{
    static const char *const points[] = {"0,0 100,0 200,0 110,0 f110,-20 f110,20",
                                         "0,0 100,0 200,0 140,0 f140,-20 f140,20"};
    sketch(points[_i], "1-2-4-3 5-4-6");
    wpt_signal signal;
    wpt_signal_defaults(&signal, sizeof signal);
    OK(wpt_network_set_signal(network, 2, &signal, &error));
    ck_assert_str_eq(problem_codes(), "");
    wpt_phase phases[] = {{sizeof *phases, 20, (wpt_id[]){1, 4}, 2, false},
                          {sizeof *phases, 8, NULL, 0, true}};
    OK(wpt_network_set_phases(network, 2, phases, 1, sizeof *phases, &error));
    ck_assert_str_eq(problem_codes(), _i == 0 ? "no-walk-phase" : "");
    OK(wpt_network_set_phases(network, 2, phases, 2, sizeof *phases, &error));
    ck_assert_str_eq(problem_codes(), "");
}
END_TEST

START_TEST(problems_are_found_and_fixed)
{
    sketch(cases[_i].points, cases[_i].links);
    ck_assert_str_eq(problem_codes(), cases[_i].codes);
    assert_first_fix_gives(cases[_i].codes_after_fix);
}

#define PAIR(first, second)                                                                        \
    "<waypoints><waypoint id='1' x='0' y='0'><neighbours>2</neighbours>" first "</waypoint>"       \
    "<waypoint id='2' x='90' y='0'><neighbours>1</neighbours>" second "</waypoint></waypoints>"

static const struct {
    const char *text, *codes, *codes_after_fix;
} files[] = {
    {"<waypoint id='1' x='0' y='0'><neighbours>2,9</neighbours></waypoint>"
     "<waypoint id='2' x='90' y='0'><neighbours>1</neighbours></waypoint>",
     "missing-neighbour", ""},
    {PAIR("<link to='2' width='8'/>", "<link to='1' width='9'/>"), "widths-disagree", ""},
    {PAIR("<link to='2' kind='road'/>", "<link to='1' kind='footpath'/>"), "kinds-disagree", NULL},
    {PAIR("", "<kind>waterway</kind>"), "road-to-waterway", "unreachable unreachable"},
    {PAIR("<link to='2' lanes='2'/>", ""), "too-narrow", ""},
    {PAIR("<link to='2' width='4'/>", ""), "too-narrow", ""},
    {PAIR("<link to='2' median='1.5' shoulder='0.5'/>", ""), "too-narrow", ""},
    {PAIR("<link to='2' median='0'/>", "<link to='1' median='1'/>"), "widths-disagree", ""},
};

START_TEST(faults_of_a_file_are_found_and_fixed)
{
    load_text(files[_i].text);
    ck_assert_str_eq(problem_codes(), files[_i].codes);
    assert_first_fix_gives(files[_i].codes_after_fix);
}

START_TEST(bans_can_make_a_trap)
{
    sketch("0,0 100,0 200,0 100,100", "1-2-3 2-4");
    OK(wpt_network_set_banned(network, 1, 2, 3, true, &error));
    ck_assert_str_eq(problem_codes(), "");
    OK(wpt_network_set_banned(network, 1, 2, 4, true, &error));
    ck_assert_str_eq(problem_codes(), "trap");
    assert_first_fix_gives("");
}

/* Every waypoint has a way to every other, but only for a car that may turn round anywhere. */
START_TEST(a_trap_can_hide_in_a_connected_graph)
{
    sketch(SQUARE "200,0 300,0 300,100 -100,0", "8-1-2-3-4-1 2-5-6>7>5");
    OK(wpt_network_set_banned(network, 7, 5, 2, true, &error));
    ck_assert_str_eq(problem_codes(), "trap");
}

START_TEST(a_problem_names_its_place_in_the_files_units)
{
    sketch("0,0 1000,0 500,300 500,30", "1-2-3-4");
    set_convention(WPT_DRIVE_RIGHT, 0.1, true);
    wpt_problems *problems;
    wpt_problem problem;
    OK(wpt_network_check(network, &problems, &error));
    ck_assert_uint_eq(wpt_problems_count(problems), 1);
    ck_assert_uint_eq(wpt_problems_error_count(problems), 0);
    ck_assert(wpt_problems_get(problems, 0, &problem, sizeof problem));
    ck_assert_str_eq(problem.message,
                     "Waypoint 4 ends just short of link 1–2, and is not joined to it");
    ck_assert(problem.waypoints[0] == 4 && problem.position.x == 500 && problem.position.y == 30);

    OK(wpt_network_delete_waypoint(network, 1, &error));
    ck_assert_int_eq(wpt_problems_fix(problems, 0, network, &error), WPT_ERROR_NOT_FOUND);
    wpt_problems_free(problems);
}

static void lay_chain(int count, wpt_point (*place)(int index))
{
    sketch("", "");
    wpt_network_keep_history(network, false);
    wpt_waypoint point;
    wpt_waypoint_defaults(&point, sizeof point);
    wpt_status status = WPT_OK;
    for (int i = 0; status == WPT_OK && i < count; i++) {
        point.position = place(i);
        status = wpt_network_add_waypoint(network, &point, &point.id, &error);
        if (status == WPT_OK && i > 0)
            status = wpt_network_connect(network, point.id - 1, point.id, true, &error);
    }
    OK(status);
}

static wpt_point on_one_spot(int index)
{
    return (wpt_point){index * 1e-9, 5, 0};
}

static wpt_point criss_cross(int index)
{
    return (wpt_point){1000 * cos(index * 3.0), 1000 * sin(index * 3.0), 0};
}

START_TEST(thousands_on_one_spot_are_one_problem)
{
    lay_chain(20000, on_one_spot);
    ck_assert_str_eq(problem_codes(), "coincident");
}

START_TEST(a_tangle_gives_a_bounded_list_that_says_so)
{
    lay_chain(2000, criss_cross);
    wpt_problems *problems;
    wpt_problem last;
    OK(wpt_network_check(network, &problems, &error));
    ck_assert_uint_lt(wpt_problems_count(problems), 10000);
    ck_assert(wpt_problems_get(problems, wpt_problems_count(problems) - 1, &last, sizeof last));
    ck_assert_str_eq(last.code, "too-crowded");
    wpt_problems_free(problems);
}

START_TEST(the_samples_are_sound)
{
    static const char *const samples[] = {"data/samples/town.xml", "data/samples/waterfront.xml",
                                          "data/samples/pixel-game.xml",
                                          "data/samples/district.xml"};
    wpt_network *sample;
    OK(wpt_network_load(test_source_path(samples[_i]), &sample, &error));
    use_network(sample);
    ck_assert_uint_gt(wpt_network_link_count(network), 10);
    ck_assert_str_eq(problem_codes(), "");
}

START_TEST(a_buried_pavement_is_listed_and_moved_clear)
{
    sketch("0,0 100,0 f0,5.5 f100,5.5", "1-2 3-4");
    ck_assert_str_eq(problem_codes(), "");
    sketch("0,0 100,0 f0,2,6 f100,2,6", "1-2 3-4");
    ck_assert_str_eq(problem_codes(), "");
    sketch("0,0 100,0 f-20,-3.5 f50,-3.5 f120,-3.5", "1-2 3-4-5");
    ck_assert_str_eq(problem_codes(), "buried-pavement buried-pavement");
    OK(wpt_network_fix_all(network, "buried-pavement", NULL, &error));
    ck_assert_str_eq(problem_codes(), "");
    ASSERT_AT(4, 50, -5.3, 0);
}

START_TEST(all_of_a_kind_are_fixed_in_one_step)
{
    size_t fixed;
    sketch("0,0 100,0 200,0 300,0 50,-50 50,50 75,-50 75,50 f300,40 f300,60 f0,90 f50,90 f99,90 "
           "f99,120",
           "1-2-3-4 5-6 7-8 4-9-10 11-12-13-14-11");
    remember_state();
    OK(wpt_network_fix_all(network, "crossing-without-junction", &fixed, &error));
    assert_one_step();
    ck_assert_uint_eq(fixed, 2);
    ck_assert_str_eq(problem_codes(), "unreachable");
    OK(wpt_network_fix_all(network, "unreachable", &fixed, &error));
    ck_assert_str_eq(problem_codes(), "");
    ck_assert(wpt_network_has_link(network, 3, 4) && !wpt_network_has_waypoint(network, 9));
}

START_TEST(tiles_that_are_taken_for_metres_point_to_the_scale)
{
    sketch("0,0 4,0 8,0 4,4 4,-4", "1-2-3 4-2-5");
    ck_assert_str_eq(problem_codes(), "wrong-scale");
    set_convention(WPT_DRIVE_RIGHT, 16, false);
    ck_assert_str_eq(problem_codes(), "");
}

START_TEST(through_traffic_gives_trips_the_main_road)
{
    sketch("0,0 500,0 1000,0 500,-40 500,-100 550,-40", "1>2>3 2-4-5 4-6");
    ck_assert_str_eq(problem_codes(), "few-round-trips one-way-dead-end");
    assert_first_fix_gives("");
}

TEST_SUITE(problems)
{
    tcase_add_loop_test(tests, a_plan_without_a_walk_phase_is_mentioned_only_where_people_cross, 0,
                        2);
    tcase_add_loop_test(tests, problems_are_found_and_fixed, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, faults_of_a_file_are_found_and_fixed, 0, COUNT_OF(files));
    tcase_add_test(tests, bans_can_make_a_trap);
    tcase_add_test(tests, a_trap_can_hide_in_a_connected_graph);
    tcase_add_test(tests, a_problem_names_its_place_in_the_files_units);
    tcase_add_test(tests, thousands_on_one_spot_are_one_problem);
    tcase_add_test(tests, a_tangle_gives_a_bounded_list_that_says_so);
    tcase_add_loop_test(tests, the_samples_are_sound, 0, 4);
    tcase_add_test(tests, a_buried_pavement_is_listed_and_moved_clear);
    tcase_add_test(tests, all_of_a_kind_are_fixed_in_one_step);
    tcase_add_test(tests, tiles_that_are_taken_for_metres_point_to_the_scale);
    tcase_add_test(tests, through_traffic_gives_trips_the_main_road);
}
