/* Loading, saving and editing when memory runs out. */
#include "shortage.h"

#include <math.h>

static wpt_status load(const void *path)
{
    wpt_network *network;
    wpt_status status = wpt_network_load(path, &network, &failure);
    if (status == WPT_OK && shortage_end(status))
        ck_abort_msg("a load hid a failed allocation");
    wpt_network_free(network);
    return status;
}

START_TEST(a_load_fails_cleanly)
{
    starve(load, test_source_path("tests/libwaypoint/format-1.xml"));
    starve(load, test_write_file("pasted.xml", "<waypoint id=\x94"
                                               "1\x94 x='0' y='0'>"
                                               "<neighbours>2 3 4 5 6</neighbours></waypoint>"));
}
END_TEST

static const char *target;

static wpt_status save(const void *network)
{
    return wpt_network_save(network, target, &failure);
}

static wpt_status export_roads(const void *network)
{
    wpt_export_settings settings;
    wpt_export_settings_defaults(&settings, sizeof settings);
    settings.frame.axes = WPT_AXES_GODOT;
    settings.kind = WPT_KIND_ROAD;
    char *text;
    wpt_status status = wpt_network_export_xml(network, &settings, &text, NULL, &failure);
    wpt_free(text);
    return status;
}

START_TEST(a_save_and_an_export_fail_cleanly)
{
    target = test_scratch_path("town.xml");
    starve(save, load_fixture());
    ck_assert_str_eq(test_read_file(target, NULL), fixture_text());
    starve(export_roads, load_fixture());
}
END_TEST

START_TEST(an_edit_that_fails_changes_nothing)
{
    wpt_network *network = load_fixture();
    uint64_t state = (uint64_t)_i;
    size_t failures = 0;
    for (int edit = 0; edit < 60; edit++) {
        char *before = save_for_comparing(network);
        wpt_network_nearest_waypoint(network, 0, 0, 1, NULL, NULL);
        for (size_t allowed = 0;; allowed++, failures++) {
            uint64_t same_dice = state;
            shortage_begin(allowed);
            wpt_status status = random_edit(network, &same_dice);
            if (!shortage_end(status) || status == WPT_OK) {
                state = same_dice;
                break;
            }
            char *after = save_for_comparing(network);
            if (strcmp(before, after) != 0 || wpt_network_in_transaction(network))
                ck_abort_msg("edit %d left a change after allocation %zu failed", edit, allowed);
            wpt_free(after);
            assert_consistent(network);
        }
        wpt_free(before);
    }
    ck_assert_uint_gt(failures, 100);
    shortage_begin(0);
    while (wpt_network_undo(network))
        continue;
    shortage_end(WPT_OK);
    ck_assert_str_eq(keep_text(save_for_comparing(network)),
                     keep_text(save_for_comparing(load_fixture())));
}
END_TEST

START_TEST(a_search_manages_without_its_index)
{
    bool struck = true;
    for (size_t allowed = 0; struck; allowed++) {
        wpt_network *network = sketch("1:2 2:3 3:");
        shortage_begin(allowed);
        wpt_id found = wpt_network_nearest_waypoint(network, 21, 500, INFINITY, NULL, NULL);
        struck = shortage_end(WPT_OK);
        ck_assert_int_eq(found, 2);
    }
}
END_TEST

static wpt_status follow_edits(const void *network)
{
    wpt_network *original, *copy = NULL;
    wpt_tracker *tracker = NULL;
    wpt_status status = wpt_network_copy(network, &original, &failure);
    if (status == WPT_OK)
        status = wpt_tracker_new(original, &tracker, &failure);
    for (int round = 0; round < 2 && status == WPT_OK; round++) {
        wpt_patch *patch = NULL;
        status = wpt_network_branch(original, wpt_network_id_at(original, 0), NULL, &failure);
        if (status == WPT_OK)
            status = wpt_tracker_take_patch(tracker, &patch, &failure);
        if (status == WPT_OK)
            status = wpt_patch_apply(patch, &copy, &failure);
        wpt_patch_free(patch);
    }
    if (status == WPT_OK && wpt_network_waypoint_count(copy) != 5)
        ck_abort_msg("the copy has missed an edit");
    wpt_tracker_free(tracker);
    wpt_network_free(original);
    wpt_network_free(copy);
    return status;
}

START_TEST(a_patch_fails_cleanly)
{
    starve(follow_edits, sketch("1:2 2:3 3:"));
}
END_TEST

TEST_SUITE(network)
{
    tcase_add_test(tests, a_load_fails_cleanly);
    tcase_add_test(tests, a_save_and_an_export_fail_cleanly);
    tcase_add_loop_test(tests, an_edit_that_fails_changes_nothing, 0, 4);
    tcase_add_test(tests, a_search_manages_without_its_index);
    tcase_add_test(tests, a_patch_fails_cleanly);
}
