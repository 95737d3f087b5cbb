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

START_TEST(an_import_a_check_and_a_json_export_fail_cleanly)
{
    starve(import, test_source_path("tests/fuzz/cases/osm/village.osm"));
    starve(check, load_fixture());
    starve(export_json, load_fixture());
}
END_TEST

TEST_SUITE(tools)
{
    tcase_add_test(tests, an_import_a_check_and_a_json_export_fail_cleanly);
}
