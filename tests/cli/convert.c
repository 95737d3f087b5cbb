/* `waypoint convert`. The libraries' tests cover the formats; these cover the way to them. */
#include "program.h"

static const char *const two_kinds =
    "<waypoints version='1'>"
    "<waypoint id='1' x='1' y='2' z='3'><neighbours>2</neighbours><width>9</width></waypoint>"
    "<waypoint id='2' x='50' y='2' z='3'><neighbours>1</neighbours></waypoint>"
    "<waypoint id='3' x='0' y='40'><neighbours>4</neighbours><kind>footpath</kind></waypoint>"
    "<waypoint id='4' x='50' y='40'><neighbours>3</neighbours><kind>footpath</kind></waypoint>"
    "</waypoints>";

static const char *const map =
    "<osm version='0.6'><node id='1' lat='50' lon='8'/><node id='2' lat='50.001' lon='8'/>"
    "<node id='3' lat='50.001' lon='8.001'/>"
    "<way id='1'><nd ref='1'/><nd ref='2'/><tag k='highway' v='residential'/></way>"
    "<way id='2'><nd ref='2'/><nd ref='3'/><tag k='highway' v='footway'/></way></osm>";

/* Converts `in` with these options, and gives the text of the file `out`. */
#define CONVERTED(in, out, ...)                                                                    \
    (succeeded(WAYPOINT("convert", in, test_scratch_path(out), __VA_ARGS__)),                      \
     test_read_file(test_scratch_path(out), NULL))

START_TEST(the_canonical_form_is_a_fixed_point)
{
    const char *first = CONVERTED(write_grid(), "first.xml", NULL);
    ck_assert_str_eq(CONVERTED(test_scratch_path("first.xml"), "second.XML", NULL), first);
    assert_contains(CONVERTED(write_grid(), "left.xml", "--drive", "left"), "drive=\"left\"");
}
END_TEST

START_TEST(the_canonical_form_keeps_every_field)
{
    const char *fixture = test_source_path("tests/libwaypoint/format-1.xml");
    ck_assert_str_eq(CONVERTED(fixture, "tidy.xml", NULL), test_read_file(fixture, NULL));
}
END_TEST

static const char *const engines[][2] = {
    {"unity", "x=\"11\" y=\"3\" z=\"2\""},
    {"unreal", "x=\"210\" y=\"100\" z=\"300\""},
    {"godot", "x=\"11\" y=\"3\" z=\"-2\""},
    {"screen", "x=\"11\" y=\"-2\" z=\"3\""},
};

START_TEST(an_engines_file_reads_back_the_same)
{
    const char *in = test_write_file("in.xml", two_kinds);
    assert_contains(CONVERTED(in, "engine.xml", "--axes", engines[_i][0], "--origin", "10,0"),
                    engines[_i][1]);
    const char *direct = CONVERTED(in, "direct.xml", NULL);
    ck_assert_str_eq(CONVERTED(test_scratch_path("engine.xml"), "back.xml", NULL), direct);
}
END_TEST

START_TEST(options_narrow_and_scale_the_output)
{
    const char *in = test_write_file("in.xml", two_kinds);
    assert_contains(CONVERTED(in, "a.xml", "--axes", "screen", "--pixels-per-metre", "8"),
                    "x=\"8\" y=\"-16\"");
    const char *paths = CONVERTED(in, "b.xml", "--kind", "footpath");
    ck_assert(strstr(paths, "<waypoint id=\"3\"") && !strstr(paths, "<waypoint id=\"2\""));
    const char *core = CONVERTED(in, "c.xml", "--core-only");
    ck_assert(strstr(core, "<rank>") && !strstr(core, "<width>"));

    succeeded(WAYPOINT("convert", in, test_scratch_path("d.json")));
    g_autoptr(JsonObject) graph = read_json_file(test_scratch_path("d.json"));
    ck_assert_uint_eq(json_array_get_length(json_object_get_array_member(graph, "waypoints")), 4);
}
END_TEST

START_TEST(a_map_is_imported_with_a_summary)
{
    const char *in = test_write_file("town.osm", map);
    const char *out = test_scratch_path("town.xml");
    const Outcome *outcome = succeeded(WAYPOINT("convert", in, out, "--drive", "left"));
    ck_assert_str_eq(outcome->out, "");
    ck_assert_str_ne(outcome->err, "");
    JsonObject *info = json_of(WAYPOINT("info", out, "--json"));
    ck_assert_str_eq(json_object_get_string_member(info, "drive"), "left");
    ck_assert_double_eq_tol(json_object_get_double_member(info, "road_lane_metres"), 222.4, 1);
    ck_assert_double_gt(json_object_get_double_member(info, "footpath_lane_metres"), 100);
    ck_assert_ptr_null(strstr(CONVERTED(in, "roads.xml", "--no-footpaths"), "footpath"));
    assert_contains(CONVERTED(in, "baked.json", "--baked"), "OpenStreetMap");
}
END_TEST

static double coordinate(JsonObject *track, bool last, guint axis)
{
    JsonArray *points = json_object_get_array_member(track, "points");
    guint index = last ? json_array_get_length(points) - 1 : 0;
    return json_array_get_double_element(json_array_get_array_element(points, index), axis);
}

static void assert_next_tracks_join(JsonArray *tracks, JsonObject *track)
{
    JsonArray *next = json_object_get_array_member(track, "next");
    ck_assert_uint_gt(json_array_get_length(next), 0);
    for (guint i = 0; i < json_array_get_length(next); i++) {
        JsonObject *following =
            json_array_get_object_element(tracks, (guint)json_array_get_int_element(next, i));
        for (guint axis = 0; axis < 3; axis++)
            ck_assert_double_eq_tol(coordinate(track, true, axis),
                                    coordinate(following, false, axis), 5);
    }
}

START_TEST(baked_tracks_join_up_in_the_engines_units)
{
    const char *out = test_scratch_path("baked.json");
    succeeded(WAYPOINT("convert", write_grid(), out, "--baked", "--axes", "unreal"));
    g_autoptr(JsonObject) baked = read_json_file(out);
    ck_assert_str_eq(json_object_get_string_member(baked, "axes"), "unreal");

    JsonArray *tracks = json_object_get_array_member(baked, "tracks");
    int signalled_turns = 0;
    for (guint i = 0; i < json_array_get_length(tracks); i++) {
        JsonObject *track = json_array_get_object_element(tracks, i);
        ck_assert_double_eq_tol(json_object_get_double_member(track, "speed"), 1000, 0.1);
        assert_next_tracks_join(tracks, track);
        signalled_turns +=
            json_array_get_length(json_object_get_array_member(track, "green_in")) > 0;
    }
    ck_assert_int_eq(signalled_turns, 12);

    JsonObject *plan =
        json_array_get_object_element(json_object_get_array_member(baked, "signals"), 0);
    ck_assert_int_eq(json_object_get_int_member(plan, "waypoint"), 5);
    ck_assert_uint_ge(json_array_get_length(json_object_get_array_member(plan, "phases")), 2);
}
END_TEST

START_TEST(baked_json_has_outlines_and_markings)
{
    const char *out = test_scratch_path("baked.json");
    succeeded(WAYPOINT("convert", write_grid(), out, "--baked", "--axes", "unreal"));
    g_autoptr(JsonObject) baked = read_json_file(out);
    JsonArray *outlines = json_object_get_array_member(baked, "outlines");
    int ways = 0;
    for (guint i = 0; i < json_array_get_length(outlines); i++)
        ways += g_str_equal(
            json_object_get_string_member(json_array_get_object_element(outlines, i), "part"),
            "way");
    ck_assert_int_eq(ways, 12);

    JsonArray *markings = json_object_get_array_member(baked, "markings");
    int stop_lines = 0;
    for (guint i = 0; i < json_array_get_length(markings); i++) {
        JsonObject *line = json_array_get_object_element(markings, i);
        if (!g_str_equal(json_object_get_string_member(line, "part"), "stop_line"))
            continue;
        stop_lines++;
        ck_assert_int_eq(json_object_get_int_member(line, "to"), 5);
        ck_assert_double_gt(json_object_get_double_member(line, "width"), 10);
        for (guint axis = 0; axis < 2; axis++)
            ck_assert_double_eq_tol(coordinate(line, false, axis), 10000, 1500);
    }
    ck_assert_int_eq(stop_lines, 4);
}
END_TEST

START_TEST(senseless_requests_write_nothing)
{
    const char *grid = write_grid();
    const char *before = test_read_file(grid, NULL);
    const char *out = test_scratch_path("out.xml");
    assert_refused(WAYPOINT("convert", grid, test_scratch_path("out.png")), ".json");
    assert_refused(WAYPOINT("convert", grid, out, "--baked"), "--baked");
    assert_refused(WAYPOINT("convert", grid, out, "--pixels-per-metre", "2"), "--axes screen");
    assert_refused(WAYPOINT("convert", grid, out, "--origin", "1"), "X,Y[,Z]");
    assert_refused(WAYPOINT("convert", grid, out, "--no-footpaths"), "a map");
    assert_refused(WAYPOINT("convert", grid, test_scratch_path("no/out.xml")), "no/out.xml");
    assert_refused(WAYPOINT("convert", grid, grid, "--core-only"), "would be lost");
    ck_assert(!g_file_test(out, G_FILE_TEST_EXISTS));
    ck_assert_str_eq(test_read_file(grid, NULL), before);
}
END_TEST

START_TEST(a_pixel_file_keeps_its_pixels_on_a_screen)
{
    const char *in = test_write_file(
        "in.xml",
        "<waypoints scale='0.25' y-axis='down'><waypoint id='1' x='40' y='8'/></waypoints>");
    assert_contains(CONVERTED(in, "out.xml", "--axes", "screen"), "x=\"40\" y=\"8\"");
}
END_TEST

static char *hash_of(const char *path, const char *count_option)
{
    const Outcome *run = WAYPOINT("simulate", path, "--seconds=20", "--json", count_option);
    return g_strdup(json_object_get_string_member(json_of(run), "state_hash"));
}

START_TEST(every_command_takes_a_packed_map_in_place_of_its_network)
{
    const char *grid = write_grid();
    const char *packed = test_scratch_path("grid.wpmap");
    succeeded(WAYPOINT("convert", grid, packed));
    /* The last needs a bake that the file does not have. */
    const char *const counts[] = {NULL, "--cars=9", "--buses=2"};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_autofree char *expected = hash_of(grid, counts[i]);
        g_autofree char *found = hash_of(packed, counts[i]);
        ck_assert_str_eq(found, expected);
    }
    const char *canonical = test_scratch_path("canonical.xml");
    const char *unpacked = test_scratch_path("unpacked.xml");
    succeeded(WAYPOINT("convert", grid, canonical));
    succeeded(WAYPOINT("convert", packed, unpacked));
    ck_assert_str_eq(test_read_file(unpacked, NULL), test_read_file(canonical, NULL));
    assert_contains(succeeded(WAYPOINT("route", packed, "1", "3"))->out, "1 2 3");
    succeeded(WAYPOINT("info", packed));
    succeeded(WAYPOINT("check", packed));
    succeeded(WAYPOINT("render", packed, test_scratch_path("grid.png"), "--seconds=1"));

    assert_refused(WAYPOINT("convert", grid, packed, "--axes", "unity"), "--axes");
    ck_assert(g_file_set_contents(packed, test_read_file(packed, NULL), 500, NULL));
    assert_refused(WAYPOINT("simulate", packed), "truncated");
    assert_refused(WAYPOINT("info", packed), "truncated");
}
END_TEST

START_TEST(a_packed_map_names_none_of_the_designers_folders)
{
    const char *in = test_scratch_path("in.xml");
    const char *packed = test_scratch_path("out.wpmap");
    ck_assert(g_file_set_contents(in,
                                  "<waypoints><backdrop path='/home/ann/plan.png' x='5'/>"
                                  "<export path='/home/ann/level.glb' format='mesh'/>"
                                  "<waypoint id='1' x='0' y='0' name='inn'/></waypoints>",
                                  -1, NULL));
    succeeded(WAYPOINT("convert", in, packed));
    const char *unpacked = CONVERTED(packed, "out.xml", NULL);
    assert_contains(unpacked, "inn");
    ck_assert_ptr_null(strstr(unpacked, "/home/ann"));
}
END_TEST

TEST_SUITE(convert)
{
    tcase_add_test(tests, a_packed_map_names_none_of_the_designers_folders);
    tcase_add_test(tests, the_canonical_form_is_a_fixed_point);
    tcase_add_test(tests, the_canonical_form_keeps_every_field);
    tcase_add_loop_test(tests, an_engines_file_reads_back_the_same, 0, G_N_ELEMENTS(engines));
    tcase_add_test(tests, options_narrow_and_scale_the_output);
    tcase_add_test(tests, a_map_is_imported_with_a_summary);
    tcase_add_test(tests, baked_tracks_join_up_in_the_engines_units);
    tcase_add_test(tests, baked_json_has_outlines_and_markings);
    tcase_add_test(tests, every_command_takes_a_packed_map_in_place_of_its_network);
    tcase_add_test(tests, senseless_requests_write_nothing);
    tcase_add_test(tests, a_pixel_file_keeps_its_pixels_on_a_screen);
}
