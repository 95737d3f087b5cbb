/* `waypoint simulate`: its summary and its trace. */
#include "program.h"

#include <waypoint/sim.h>

enum {
    T,
    ID,
    KIND,
    X,
    Y,
    Z,
    HEADING,
    SPEED,
    LENGTH,
    WIDTH,
    STATE,
    DESTINATION,
    COLUMNS,
};

/* The rows under the header, each a vector of fields. */
static GPtrArray *read_trace(const char *path)
{
    g_auto(GStrv) lines = g_strsplit(test_read_file(path, NULL), "\n", -1);
    ck_assert_str_eq(lines[0], "t,id,kind,x,y,z,heading,speed,length,width,state,destination");
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (size_t i = 1; lines[i + 1]; i++)
        g_ptr_array_add(rows, g_strsplit(lines[i], ",", -1));
    return rows;
}

static const char *field(const GPtrArray *rows, guint row, int column)
{
    return ((char **)rows->pdata[row])[column];
}

static double number(const GPtrArray *rows, guint row, int column)
{
    return g_ascii_strtod(field(rows, row, column), NULL);
}

static char *hash_of(const Outcome *outcome)
{
    return g_strdup(json_object_get_string_member(json_of(outcome), "state_hash"));
}

START_TEST(the_summary_counts_each_hour)
{
    JsonObject *json = json_of(WAYPOINT("simulate", write_grid(), "--json", "--cars", "4",
                                        "--buses", "1", "--mode", "trips", "--seconds", "5400"));
    ck_assert_int_eq(json_object_get_int_member(json, "agents"), 5);
    ck_assert_double_eq(json_object_get_double_member(json, "seconds"), 5400);
    JsonArray *hours = json_object_get_array_member(json, "trips_per_hour");
    ck_assert_uint_eq(json_array_get_length(hours), 2);
    gint64 whole = json_array_get_int_element(hours, 0);
    gint64 half = json_array_get_int_element(hours, 1);
    ck_assert(half > 0 && whole > half);
    gint64 fewest = json_object_get_int_member(json, "fewest_trips");
    ck_assert(fewest > 0 && fewest * 5 <= whole + half);
    ck_assert_double_gt(json_object_get_double_member(json, "updates_per_second"), 0);
    ck_assert_double_gt(json_object_get_double_member(json, "step_ms_p99"), 0);
    ck_assert_uint_gt(json_array_get_length(json_object_get_array_member(json, "worst_junctions")),
                      0);
}
END_TEST

START_TEST(the_seed_changes_the_hash_and_threads_do_not)
{
    const char *grid = write_grid();
    g_autofree char *plain = hash_of(WAYPOINT("simulate", grid, "--json", "--cars", "30"));
    g_autofree char *threaded = hash_of(
        WAYPOINT("simulate", grid, "--json", "--cars", "30", "--seed", "1", "--threads", "3"));
    g_autofree char *reseeded =
        hash_of(WAYPOINT("simulate", grid, "--json", "--cars", "30", "--seed", "2"));
    ck_assert_str_eq(plain, threaded);
    ck_assert_str_ne(plain, reseeded);

    const char *for_people = succeeded(WAYPOINT("simulate", grid, "--cars", "30"))->out;
    assert_contains(for_people, plain);
    assert_contains(for_people, "Worst junctions");
}
END_TEST

static wpt_sim *start_scene(const char *path)
{
    wpt_network *network;
    wpt_map *map;
    wpt_sim *sim;
    wpt_error error;
    ASSERT_OK(wpt_network_load(path, &network, &error), error);
    ASSERT_OK(wpt_map_bake(network, NULL, &map, &error), error);
    ASSERT_OK(wpt_sim_new(map, NULL, &sim, &error), error);
    wpt_map_free(map);
    wpt_network_free(network);
    return sim;
}

static void assert_row_is_pose(const GPtrArray *rows, guint row, const wpt_pose *pose)
{
    static const char *const kinds[] = {"car", "pedestrian", "boat"};
    ck_assert_uint_eq(g_strv_length(rows->pdata[row]), COLUMNS);
    ck_assert_double_eq(number(rows, row, ID), pose->id);
    ck_assert_str_eq(field(rows, row, KIND), kinds[pose->kind]);
    ck_assert_double_eq_tol(number(rows, row, X), pose->position.x, 0.6e-4);
    ck_assert_double_eq_tol(number(rows, row, Y), pose->position.y, 0.6e-4);
    ck_assert_double_eq_tol(number(rows, row, Z), pose->position.z, 0.6e-4);
    ck_assert_double_eq_tol(number(rows, row, HEADING), pose->heading, 0.6e-4);
    ck_assert_double_eq_tol(number(rows, row, SPEED), pose->speed, 0.6e-4);
    ck_assert_str_eq(field(rows, row, STATE), wpt_state_name((wpt_state)pose->state));
    ck_assert_double_eq(number(rows, row, DESTINATION), pose->destination);
}

START_TEST(the_trace_holds_the_poses_of_the_files_scene)
{
    const char *town = test_source_path("data/samples/town.xml");
    const char *trace = test_scratch_path("trace.csv");
    succeeded(WAYPOINT("simulate", town, "--seconds", "0.5", "--trace", trace));
    g_autoptr(GPtrArray) rows = read_trace(trace);

    wpt_sim *sim = start_scene(town);
    size_t count = wpt_sim_agent_count(sim);
    ck_assert_uint_gt(count, 0);
    ck_assert_uint_eq(rows->len, 6 * count);
    wpt_pose *poses = g_new(wpt_pose, count);
    for (guint row = 0; row < rows->len; wpt_sim_step(sim)) {
        wpt_sim_read_poses(sim, poses, count, sizeof *poses);
        ck_assert_double_eq_tol(number(rows, row, T), wpt_sim_time(sim), 1e-6);
        for (size_t i = 0; i < count; i++)
            assert_row_is_pose(rows, row++, &poses[i]);
    }
    g_free(poses);
    wpt_sim_free(sim);
}
END_TEST

START_TEST(frames_follow_from_and_every)
{
    const char *trace = test_scratch_path("trace.csv");
    succeeded(WAYPOINT("simulate", write_grid(), "--buses", "1", "--seconds", "3", "--trace", trace,
                       "--trace-from", "2", "--trace-every", "0.25"));
    g_autoptr(GPtrArray) rows = read_trace(trace);
    const double times[] = {2, 2.3, 2.5, 2.8, 3};
    ck_assert_uint_eq(rows->len, G_N_ELEMENTS(times));
    for (guint i = 0; i < rows->len; i++) {
        ck_assert_double_eq_tol(number(rows, i, T), times[i], 1e-6);
        ck_assert_double_eq(number(rows, i, LENGTH), 12);
        ck_assert_double_eq(number(rows, i, WIDTH), 2.5);
    }
}
END_TEST

static double standstill_at(const char *halt)
{
    g_autofree char *xml = g_strdup_printf(
        "<waypoints><waypoint id='1' x='0' y='0'><neighbours>2</neighbours></waypoint>"
        "<waypoint id='2' x='100' y='0'><neighbours>1,3</neighbours>%s</waypoint>"
        "<waypoint id='3' x='200' y='0'><neighbours>2</neighbours></waypoint></waypoints>",
        halt);
    JsonObject *json = json_of(WAYPOINT("simulate", test_write_file("street.xml", xml), "--json",
                                        "--cars", "1", "--seconds", "200"));
    return json_object_get_double_member(json, "longest_standstill");
}

START_TEST(a_stop_is_a_standstill_and_a_building_is_not)
{
    ck_assert_double_eq_tol(standstill_at("<stop wait='40'/>"), 42, 2.5);
    ck_assert_double_lt(standstill_at("<building wait='40'/>"), 5);
}
END_TEST

START_TEST(a_file_without_a_scene_gets_light_traffic)
{
    const Outcome *outcome = WAYPOINT("simulate", write_grid(), "--json", "--seconds", "1");
    ck_assert_int_gt(json_object_get_int_member(json_of(outcome), "agents"), 0);
}
END_TEST

START_TEST(too_many_agents_are_refused_with_how_many_fit)
{
    const char *grid = write_grid();
    const Outcome *outcome = WAYPOINT("simulate", grid, "--cars", "99999");
    assert_refused(outcome, "fit");
    g_autoptr(GRegex) regex = g_regex_new("\\b[0-9]{2,3}\\b", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    ck_assert(g_regex_match(regex, outcome->err, 0, &match));
    g_autofree char *fitting = g_match_info_fetch(match, 0);
    succeeded(WAYPOINT("simulate", grid, "--cars", fitting, "--seconds", "1"));
}
END_TEST

static gint64 agents_of(const Outcome *outcome)
{
    return json_object_get_int_member(json_of(outcome), "agents");
}

START_TEST(an_order_starts_its_agents_unless_counts_are_given)
{
    const char *file = test_write_file(
        "line.xml", "<waypoints version='1'><agent-type name='car' count='3'/>"
                    "<waypoint id='1' x='0' y='0'><neighbours>2</neighbours></waypoint>"
                    "<waypoint id='2' x='300' y='0'><neighbours>1</neighbours></waypoint>"
                    "<order name='Shuttle' waypoints='1,2' type='car' count='5' loop='true'/>"
                    "<order name='Ferry' waypoints='1,2' type='boat' count='1'/></waypoints>");
    const Outcome *outcome = WAYPOINT("simulate", file, "--json");
    ck_assert_int_eq(agents_of(outcome), 5);
    assert_contains(outcome->err, "Ferry");
    outcome = WAYPOINT("simulate", file, "--json", "--cars", "2");
    ck_assert_int_eq(agents_of(outcome), 2);
    ck_assert_str_eq(outcome->err, "");
}
END_TEST

START_TEST(a_trace_that_cannot_be_written_is_a_failure)
{
    const char *grid = write_grid();
    assert_refused(WAYPOINT("simulate", grid, "--cars", "5", "--trace", "/dev/full"), "/dev/full");
    assert_refused(WAYPOINT("simulate", grid, "--cars", "5", "--trace", grid), "would be lost");
}
END_TEST

static guint count_files(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    guint count = 0;
    while (g_dir_read_name(files))
        count++;
    return count;
}

START_TEST(a_run_that_is_broken_off_leaves_the_old_trace)
{
    const char *grid = write_grid(), *trace = test_write_file("trace.csv", "old"),
               *folder = test_scratch_path(".");
    guint before = count_files(folder);
    g_autoptr(GSubprocess) run = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, test_build_path("waypoint"), "simulate", grid,
        "--cars", "5", "--seconds", "1000000", "--trace", trace, "--trace-every", "100", NULL);
    while (count_files(folder) == before)
        g_usleep(1000);
    g_subprocess_send_signal(run, SIGTERM);
    ck_assert(g_subprocess_wait(run, NULL, NULL) && g_subprocess_get_if_signaled(run));
    ck_assert_str_eq(test_read_file(trace, NULL), "old");
    ck_assert_uint_eq(count_files(folder), before);
}
END_TEST

TEST_SUITE(simulate)
{
    tcase_add_test(tests, the_summary_counts_each_hour);
    tcase_add_test(tests, the_seed_changes_the_hash_and_threads_do_not);
    tcase_add_test(tests, the_trace_holds_the_poses_of_the_files_scene);
    tcase_add_test(tests, frames_follow_from_and_every);
    tcase_add_test(tests, a_stop_is_a_standstill_and_a_building_is_not);
    tcase_add_test(tests, a_file_without_a_scene_gets_light_traffic);
    tcase_add_test(tests, too_many_agents_are_refused_with_how_many_fit);
    tcase_add_test(tests, an_order_starts_its_agents_unless_counts_are_given);
    tcase_add_test(tests, a_trace_that_cannot_be_written_is_a_failure);
    tcase_add_test(tests, a_run_that_is_broken_off_leaves_the_old_trace);
}
