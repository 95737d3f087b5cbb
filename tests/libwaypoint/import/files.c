/* Maps as they come: from several programs, gzipped, damaged, or built to do harm. */
#include "libwaypoint/import/map.h"
#include "support/array.h"

#include <stdio.h>
#include <zlib.h>

#define ROAD "<tag k='highway' v='residential'/>"
#define NODES "<node id='1' lat='0' lon='0'/><node id='2' lat='0' lon='0.001'/>"
#define WAY "<way id='1'><nd ref='1'/><nd ref='2'/>" ROAD "</way>"

/* Each holds one road, a thousandth of a degree along the equator. */
static const char *const same_maps[] = {
    "\xef\xbb\xbf<osm>\r\n" NODES WAY "</osm>",
    "<osm><note>ways first</note>" WAY NODES WAY "</osm>",
    "<?xml version='1.0' encoding='ISO-8859-1'?><osm user='\xe9'>" NODES WAY "</osm>",
    "<osm><node id='-1' lat='0' lon='179.9995'/><node id='9007199254740993' lat='0' "
    "lon='-179.9995'/><node id='9007199254740992' lat='5' lon='5'/>"
    "<way id='-1'><nd ref='-1'/><nd ref='9007199254740993'/>" ROAD "</way></osm>",
    "<osm><way id='1'><nd ref='1' lat='0' lon='0'/><nd ref='2' lat='0' lon='0.001'/>" ROAD
    "</way></osm>",
    "<osm>" NODES "<node id='3' lat='1' lon='1' action='delete'/><node id='4' visible='false'/>"
    "<node id='5' lat='1' lon='0'/><way id='1'><nd ref='3'/><nd ref='1'/><nd ref='2'/>"
    "<nd ref='77'/><nd ref='5'/>" ROAD "</way>"
    "<way id='2' action='delete'><nd ref='1'/><nd ref='5'/>" ROAD "</way></osm>",
    "<osm><node id='2' version='2' lat='0' lon='0.001'/><node id='2' version='1' lat='1' lon='1'/>"
    "<node id='1' lat='0' lon='0'/>" WAY "<way id='2'><nd ref='2'/><nd ref='1'/>" ROAD
    "</way></osm>",
};

static void assert_one_road(void)
{
    ck_assert_uint_eq(wpt_network_waypoint_count(network), 2);
    ck_assert_uint_eq(wpt_network_link_count(network), 2);
    ASSERT_AT(1, -55.66, 0, 0);
    ASSERT_AT(2, 55.66, 0, 0);
}

START_TEST(every_source_gives_the_same_road)
{
    import_text(same_maps[_i], NULL);
    assert_one_road();
}

START_TEST(a_download_that_the_server_broke_off_is_pointed_out)
{
    import_text("<osm>" NODES WAY "<remark>runtime error: Query timed out</remark></osm>", NULL);
    assert_summary_has("parts may be missing: 1");
    assert_summary_has("Query timed out");
}

START_TEST(the_credit_and_the_driving_side_are_saved)
{
    wpt_import_options options;
    wpt_import_options_defaults(&options, sizeof options);
    options.drive = WPT_DRIVE_LEFT;
    import_text(same_maps[0], &options);
    ck_assert_ptr_null(wpt_network_undo_label(network));
    char *text;
    OK(wpt_network_save_memory(network, &text, NULL, &error));
    ck_assert(strstr(text, "OpenStreetMap contributors") && strstr(text, "drive=\"left\""));
    wpt_free(text);
}

START_TEST(a_gzipped_file_is_read_whole_or_refused)
{
    const char *path = test_scratch_path("map.OSM.gz");
    const char *const members[] = {"<osm>" NODES, WAY "</osm>"};
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        gzFile file = gzopen(path, "ab");
        gzputs(file, members[i]);
        gzclose(file);
    }
    ck_assert(wpt_is_osm_path(path) && !wpt_is_osm_path("osm.xml"));
    wpt_network *imported;
    OK(wpt_import_osm(path, NULL, &imported, NULL, &error));
    use_network(imported);
    assert_one_road();

    size_t length;
    const char *bytes = test_read_file(path, &length);
    ck_assert_int_eq(wpt_import_osm_memory(bytes, length - 3, NULL, NULL, &imported, NULL, &error),
                     WPT_ERROR_FORMAT);
    ck_assert_str_eq(error.message, "The gzipped data is damaged or cut short");
}

#define EIGHT(text) text text text text text text text text

static const struct {
    const char *text, *message;
} bad_maps[] = {
    {"", "map: The file is empty"},
    {"BZh91AY", "map: This file is packed with bzip2"},
    {"{\"type\": \"FeatureCollection\"}", "This is GeoJSON"},
    {"\xff\xe0\x04o5m2", "This is o5m"},
    {"<?xml version='1.0'?>\n<osmChange/>", "This is OsmChange"},
    {"<!DOCTYPE html>\n<html><body>Too many requests", "This is HTML"},
    {"<osm><remark>\n runtime error:\n  timed out</remark></osm>",
     "gave up: runtime error: timed out"},
    {"<waypoints/>", "map:1: This is no OpenStreetMap file"},
    {"<osm>\n" NODES "\n" WAY, "map:3: The file is cut short"},
    {"<osm>\n<node id='1' lat='48,1' lon='0'/></osm>", "map:2: “48,1” is not a valid lat"},
    {"<osm><node id='1' lat='0' lon='181'/></osm>", "“181” is not a valid lon"},
    {"<osm><node id='1' lat='NaN' lon='0'/></osm>", "“NaN” is not a valid lat"},
    {"<osm><way/></osm>", "<way> has no id"},
    {"<osm>\n\n<way id='1'></node></osm>", "map:3: This is not well-formed XML"},
    {"<osm>" NODES "</osm>", "no roads, footpaths or waterways"},
    {"<osm>" WAY "</osm>", "lists ways but not their nodes"},
    {"<!DOCTYPE osm [<!ENTITY a 'x'>]><osm>&a;" NODES WAY "</osm>", "it has a DOCTYPE"},
    {"<osm>" EIGHT(EIGHT("<a>")), "nested more than 64 deep"},
    {"<osm><node id='1' lat='0' lon='0'/><node id='2' lat='0' lon='90'/>" WAY "</osm>",
     "too much to lay flat"},
};

START_TEST(a_bad_map_gets_its_cause)
{
    const char *text = bad_maps[_i].text;
    wpt_network *imported = NULL;
    ck_assert_int_ne(
        wpt_import_osm_memory(text, strlen(text), "map", NULL, &imported, NULL, &error), WPT_OK);
    ck_assert_ptr_null(imported);
    ck_assert_msg(strstr(error.message, bad_maps[_i].message), "%s", error.message);
}

START_TEST(endless_attributes_are_refused_early)
{
    map_begin("");
    map_add("<node");
    for (int i = 0; i < 20000; i++) {
        char attribute[32];
        snprintf(attribute, sizeof attribute, " a%d=''", i);
        map_add(attribute);
    }
    const char *text = map_text();
    wpt_network *imported;
    ck_assert_int_eq(wpt_import_osm_memory(text, strlen(text), NULL, NULL, &imported, NULL, &error),
                     WPT_ERROR_LIMIT);
}

START_TEST(a_hopeless_tangle_is_refused)
{
    map_begin("");
    for (int i = 0; i < 400; i++) {
        char way[256];
        snprintf(way, sizeof way,
                 "<way id='%d'><nd ref='%d' lat='0' lon='%de-4'/><nd ref='%d' lat='0.01' "
                 "lon='-%de-4'/><tag k='highway' v='road'/><tag k='bridge' v='yes'/></way>",
                 i, 2 * i, i, 2 * i + 1, i);
        map_add(way);
    }
    const char *text = map_text();
    wpt_network *imported;
    ck_assert_int_eq(wpt_import_osm_memory(text, strlen(text), NULL, NULL, &imported, NULL, &error),
                     WPT_ERROR_LIMIT);
}

static bool cancel_late(double fraction, void *last)
{
    ck_assert(fraction >= *(double *)last && fraction <= 1);
    *(double *)last = fraction;
    return fraction < 0.9;
}

START_TEST(an_import_can_be_cancelled)
{
    double last = 0;
    wpt_import_options options;
    wpt_import_options_defaults(&options, sizeof options);
    options.progress = cancel_late;
    options.progress_data = &last;
    wpt_network *imported;
    ck_assert_int_eq(
        wpt_import_osm(test_write_file("map.osm", same_maps[0]), &options, &imported, NULL, &error),
        WPT_ERROR_CANCELLED);
}

TEST_SUITE(files)
{
    tcase_add_loop_test(tests, every_source_gives_the_same_road, 0, COUNT_OF(same_maps));
    tcase_add_test(tests, a_download_that_the_server_broke_off_is_pointed_out);
    tcase_add_test(tests, the_credit_and_the_driving_side_are_saved);
    tcase_add_test(tests, a_gzipped_file_is_read_whole_or_refused);
    tcase_add_loop_test(tests, a_bad_map_gets_its_cause, 0, COUNT_OF(bad_maps));
    tcase_add_test(tests, endless_attributes_are_refused_early);
    tcase_add_test(tests, a_hopeless_tangle_is_refused);
    tcase_add_test(tests, an_import_can_be_cancelled);
}
