/* Importing, checking and exporting JSON when memory runs out. */
#include "shortage.h"

static wpt_status import(const void *path)
{
    wpt_network *network = NULL;
    char *summary = NULL;
    wpt_status status = wpt_import_osm(path, NULL, &network, &summary, &failure);
    wpt_network_free(network);
    wpt_free(summary);
    return status;
}

static wpt_status check(const void *network)
{
    wpt_problems *problems = NULL;
    wpt_status status = wpt_network_check(network, &problems, &failure);
    wpt_problems_free(problems);
    return status;
}

static wpt_status export_json(const void *network)
{
    wpt_export_settings settings;
    wpt_export_settings_defaults(&settings, sizeof settings);
    char *text = NULL;
    wpt_status status = wpt_network_export_json(network, &settings, &text, NULL, &failure);
    wpt_free(text);
    return status;
}

static bool ignore_shape(const wpt_layout_shape *shape, void *data)
{
    (void)shape;
    (void)data;
    return true;
}

static wpt_status lay_out(const void *network)
{
    wpt_layout *layout = NULL;
    wpt_layout_query query;
    wpt_layout_query_defaults(&query, sizeof query);
    wpt_status status = wpt_layout_new(network, &layout, &failure);
    if (status == WPT_OK)
        status = wpt_layout_shapes(layout, &query, ignore_shape, NULL, &failure);
    wpt_layout_free(layout);
    return status;
}

START_TEST(a_layout_fails_cleanly)
{
    wpt_network *town;
    ASSERT_OK(wpt_network_load(test_source_path("data/samples/town.xml"), &town, &failure),
              failure);
    starve(lay_out, town);
    wpt_network_free(town);
}
END_TEST

START_TEST(an_import_a_check_and_a_json_export_fail_cleanly)
{
    starve(import, test_source_path("tests/fuzz/cases/osm/village.osm"));
    starve(check, load_fixture());
    starve(export_json, load_fixture());
}
END_TEST

TEST_SUITE(tools)
{
    tcase_add_test(tests, a_layout_fails_cleanly);
    tcase_add_test(tests, an_import_a_check_and_a_json_export_fail_cleanly);
}
