/* Importing with `waypoint convert`, and traffic that passes through what it makes. */
#include "glb.h"

#include <string.h>

#define VILLAGE test_source_path("tests/cli/maps/village.osm")
#define VILLAGE_PBF test_source_path("tests/cli/maps/village.osm.pbf")

START_TEST(pbf_gives_the_same_network_as_xml)
{
    const char *from_xml = test_scratch_path("a.xml"), *from_pbf = test_scratch_path("b.xml");
    const char *option = _i ? "--bbox=-70.001,-33.001,-69.998,-32.9985" : "--buildings";
    succeeded(WAYPOINT("convert", VILLAGE, from_xml, option));
    succeeded(WAYPOINT("convert", VILLAGE_PBF, from_pbf, option));
    const char *text = test_read_file(from_pbf, NULL);
    ck_assert_str_eq(text, test_read_file(from_xml, NULL));
    assert_contains(text, "Calle del Niño");
    assert_contains(text, "<ban ");
    assert_contains(text, _i ? "latitude=\"-32.99975\"" : "scenery");
}

START_TEST(a_damaged_pbf_is_refused)
{
    size_t length;
    const char *whole = test_read_file(VILLAGE_PBF, &length);
    g_autofree char *bytes = g_memdup2(whole, length);
    const char *path = test_scratch_path("bad.osm.pbf");
    bytes[length - 20] ^= 0x55;
    ck_assert(g_file_set_contents(path, bytes, (gssize)length - _i, NULL));
    assert_refused(WAYPOINT("convert", path, test_scratch_path("out.xml")),
                   _i ? "cut short" : "damaged");
}

START_TEST(other_formats_are_named)
{
    const char *out = test_scratch_path("out.xml");
    assert_refused(WAYPOINT("convert", test_write_file("a.osm.bz2", "BZh91AY"), out), "bzip2");
    assert_refused(
        WAYPOINT("convert", test_write_file("a.xodr", "<OpenDRIVE><road/></OpenDRIVE>"), out),
        "OpenDRIVE");
    assert_refused(WAYPOINT("info", VILLAGE_PBF), "waypoint convert");
    assert_refused(WAYPOINT("info", VILLAGE), "OpenStreetMap");
}

START_TEST(a_second_extract_lines_up_and_exports_carry_the_place)
{
    const char *first = test_scratch_path("first.xml"), *second = test_scratch_path("second.json");
    succeeded(WAYPOINT("convert", VILLAGE, first, "--map-origin", "-33.0000001,-70.003"));
    succeeded(WAYPOINT("convert", VILLAGE, second, "--same-frame", first, "--bbox",
                       "-70.001,-34,-69,-32"));
    g_autoptr(JsonObject) graph = read_json_file(second);
    ck_assert_double_eq(json_object_get_double_member(graph, "latitude"), -33.0000001);
    ck_assert_double_eq(json_object_get_double_member(graph, "longitude"), -70.003);
    assert_refused(WAYPOINT("convert", VILLAGE, second, "--same-frame", write_grid()),
                   "place on Earth");
}

START_TEST(buildings_are_blocks_in_the_mesh)
{
    const Level *level = LEVEL(VILLAGE, "--buildings");
    ck_assert_double_eq_tol(level_height(level, "building", 70, 80), 12, 1e-3);
    ck_assert_double_eq_tol(level_area(level, "building"), 46.7 * 55.5, 10);
    JsonObject *asset = json_object_get_object_member(level->json, "asset");
    ck_assert_double_eq(
        json_object_get_double_member(json_object_get_object_member(asset, "extras"), "latitude"),
        -33);
}

/* Two one-way roads that do not meet, the first with a side street. */
static const char *write_cut_roads(const char *scene)
{
    g_autofree char *text =
        g_strconcat("<waypoints version='1' drive='right'>", scene,
                    "<waypoint id='1' x='0' y='0'><neighbours>2</neighbours></waypoint>"
                    "<waypoint id='2' x='400' y='0'><neighbours>3,4</neighbours></waypoint>"
                    "<waypoint id='3' x='800' y='0'/>"
                    "<waypoint id='4' x='400' y='-60'><neighbours>2,5,6</neighbours></waypoint>"
                    "<waypoint id='5' x='400' y='-120'><neighbours>4</neighbours></waypoint>"
                    "<waypoint id='6' x='460' y='-60'><neighbours>4</neighbours></waypoint>"
                    "<waypoint id='7' x='800' y='30'><neighbours>8</neighbours></waypoint>"
                    "<waypoint id='8' x='0' y='30'/></waypoints>",
                    NULL);
    return test_write_file("cut.xml", text);
}

START_TEST(trips_that_keep_to_a_corner_are_pointed_out)
{
    const char *path = write_cut_roads("");
    assert_contains(succeeded(WAYPOINT("check", path))->out, "few-round-trips");
    assert_contains(succeeded(WAYPOINT("simulate", path, "--cars", "2", "--mode", "trips"))->err,
                    "through traffic");
    ck_assert_str_eq(succeeded(WAYPOINT("simulate", path, "--cars", "2"))->err, "");
}

START_TEST(through_traffic_leaves_and_enters_at_speed)
{
    const char *path = write_cut_roads("<scene through-traffic='true'/>"),
               *trace = test_scratch_path("trace.csv");
    JsonObject *result =
        json_of(WAYPOINT("simulate", path, "--cars", "6", "--mode", "trips", "--seconds", "900",
                         "--trace", trace, "--trace-every", "0.5", "--json"));
    ck_assert_int_ge(json_object_get_int_member(result, "fewest_trips"), 5);
    g_auto(GStrv) rows = g_strsplit(test_read_file(trace, NULL), "\n", -1);
    int passes = 0;
    for (char **row = rows + 1; row[6] && *row[6]; row++) {
        bool is_away = strstr(row[0], "away") != NULL;
        if (is_away == (strstr(row[6], "away") != NULL))
            continue;
        g_auto(GStrv) fields = g_strsplit(row[is_away ? 6 : 0], ",", -1);
        ck_assert_double_gt(g_ascii_strtod(fields[7], NULL), 7);
        passes++;
    }
    ck_assert_int_gt(passes, 0);
}

START_TEST(through_traffic_enters_slowly_with_its_rear_in_a_bend)
{
    const char *path = test_write_file(
        "bend.xml",
        "<waypoints version='1' drive='left'><scene through-traffic='true'/>"
        "<waypoint id='1' x='0' y='0'><neighbours>2,6</neighbours><width>4</width></waypoint>"
        "<waypoint id='2' x='-4' y='3'><neighbours>3</neighbours><width>4</width></waypoint>"
        "<waypoint id='3' x='-2' y='6'><neighbours>4</neighbours><width>4</width></waypoint>"
        "<waypoint id='4' x='8.6' y='16.2'><neighbours>5</neighbours><width>4</width></waypoint>"
        "<waypoint id='5' x='170' y='119'><width>4</width></waypoint>"
        "<waypoint id='6' x='-8' y='1.3'><neighbours>1</neighbours><width>5</width>"
        "<kind>footpath</kind></waypoint></waypoints>");
    const char *trace = test_scratch_path("trace.csv");
    succeeded(WAYPOINT("simulate", path, "--cars", "1", "--seconds", "90", "--trace", trace));
    g_auto(GStrv) rows = g_strsplit(test_read_file(trace, NULL), "\n", -1);
    char **row = rows + 1;
    while (row[1] && !(strstr(row[0], "away") && strstr(row[1], "moving")))
        row++;
    ck_assert_ptr_nonnull(row[1]);
    g_auto(GStrv) fields = g_strsplit(row[1], ",", -1);
    ck_assert_double_lt(g_ascii_strtod(fields[7], NULL), 7);
}

TEST_SUITE(maps)
{
    tcase_add_loop_test(tests, pbf_gives_the_same_network_as_xml, 0, 2);
    tcase_add_loop_test(tests, a_damaged_pbf_is_refused, 0, 2);
    tcase_add_test(tests, other_formats_are_named);
    tcase_add_test(tests, a_second_extract_lines_up_and_exports_carry_the_place);
    tcase_add_test(tests, buildings_are_blocks_in_the_mesh);
    tcase_add_test(tests, trips_that_keep_to_a_corner_are_pointed_out);
    tcase_add_test(tests, through_traffic_leaves_and_enters_at_speed);
    tcase_add_test(tests, through_traffic_enters_slowly_with_its_rear_in_a_bend);
}
