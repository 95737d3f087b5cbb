/* Importing, checking, exporting and building when memory runs out. */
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

enum {
    OPERATIONS = 9
};

static wpt_status build(wpt_network *network, int operation, wpt_ids *made)
{
    static const wpt_id roads[] = {0, 1, 2, 3, 4};
    wpt_street_grid grid;
    wpt_street_grid_defaults(&grid, sizeof grid);
    grid.columns = grid.rows = 2;
    switch (operation) {
    case 0:
        return wpt_network_make_roundabout(network, 0, WPT_DEFAULT, made, &failure);
    case 1:
        return wpt_network_stamp_grid(network, &grid, NULL, made, &failure);
    case 2:
        return wpt_network_add_pavements(network, roads, 3, WPT_DEFAULT, true, made, &failure);
    case 3:
        return wpt_network_raise_bridge(network, roads, 1, 0, 0, made, &failure);
    case 4:
        return wpt_network_merge(network, roads, 2, (wpt_point){0}, &failure);
    case 5:
        return wpt_network_lay_curve(network, 1, (wpt_point){-150, 40}, (wpt_point){-50, 40}, 0,
                                     true, made, &failure);
    case 6:
        return wpt_network_rotate(network, roads, COUNT_OF(roads), (wpt_point){0}, 30, &failure);
    case 7:
        return wpt_network_reverse_links(network, &(wpt_link_ends){0, 4}, 1, &failure);
    default:
        return wpt_network_join_crossings(network, NULL, 0, made, &failure);
    }
}

START_TEST(a_building_operation_that_fails_changes_nothing)
{
    wpt_network *network = load_fixture();
    OK(wpt_network_connect(network, 3, 6, true, &failure)); /* crosses the link from 0 to 2 */
    const char *before = keep_text(save_for_comparing(network));
    wpt_status status = WPT_ERROR_MEMORY;
    for (size_t allowed = 0; status == WPT_ERROR_MEMORY; allowed++) {
        wpt_ids made = {0};
        shortage_begin(allowed);
        status = build(network, _i, &made);
        shortage_end(status);
        wpt_free(made.ids);
        char *after = save_for_comparing(network);
        if ((strcmp(before, after) == 0) != (status != WPT_OK))
            ck_abort_msg("allocation %zu: status %d does not fit the network", allowed, status);
        wpt_free(after);
    }
    OK(status);
}
END_TEST

TEST_SUITE(tools)
{
    tcase_add_test(tests, an_import_a_check_and_a_json_export_fail_cleanly);
    tcase_add_loop_test(tests, a_building_operation_that_fails_changes_nothing, 0, OPERATIONS);
}
