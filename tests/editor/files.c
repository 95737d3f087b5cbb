/* What surrounds the document's file: drafts, changes on disk, linked paths and preferences. */
#include "desk.h"

#include "app/preferences.h"
#include "document/draft.h"
#include "document/file-watch.h"
#include "document/targets.h"

static char *find_draft_file(void)
{
    const char *home = test_scratch_path("drafts");
    g_autoptr(GDir) drafts = g_dir_open(home, 0, NULL);
    const char *name = drafts ? g_dir_read_name(drafts) : NULL;
    return name ? g_build_filename(home, name, "network.xml", NULL) : NULL;
}

static bool has_draft(void)
{
    g_autofree char *file = find_draft_file();
    return file && g_file_test(file, G_FILE_TEST_EXISTS);
}

START_TEST(a_draft_lasts_as_long_as_the_unsaved_work)
{
    Autosave *autosave = autosave_new(desk.document, test_scratch_path("drafts"));
    run("create", NULL);
    wait_until(has_draft);
    ck_assert_msg(!draft_find_abandoned(test_scratch_path("drafts")), "it is still in use");
    document_mark_saved(desk.document, true);
    ck_assert(!has_draft());
    autosave_free(autosave);
}

START_TEST(an_edit_during_a_save_stays_unsaved)
{
    run("create", NULL);
    document_mark_saved(desk.document, false);
    document_undo(desk.document);
    ck_assert(document_is_modified(desk.document));
}

static bool has_changed;

static void on_changed(void *data)
{
    has_changed = true;
}

static bool was_told(void)
{
    return has_changed;
}

START_TEST(a_change_on_disk_is_noticed)
{
    FileWatch *watch = file_watch_new(on_changed, NULL);
    file_watch_follow(watch, test_write_file("town.xml", "<waypoints/>"));
    ck_assert(!file_watch_differs(watch));
    test_write_file("town.xml", "<waypoints></waypoints>");
    wait_until(was_told);
    ck_assert(file_watch_differs(watch));
    file_watch_follow(watch, test_scratch_path("town.xml"));
    ck_assert(!file_watch_differs(watch));
    file_watch_look_back(watch, 0); /* as for work recovered from long ago */
    ck_assert(file_watch_differs(watch));
    file_watch_free(watch);
}

START_TEST(the_backdrop_is_still_found_after_saving_elsewhere)
{
    wpt_backdrop backdrop = query_backdrop(desk.document);
    backdrop.path = "/game/art/map.png";
    run("set-backdrop", &backdrop);
    ck_assert_int_eq(document_rebase_paths(desk.document, network(), "/game/a.xml", NULL), WPT_OK);
    ck_assert_str_eq(query_backdrop(desk.document).path, "art/map.png");
    document_set_path(desk.document, "/game/a.xml");
    ck_assert_int_eq(document_rebase_paths(desk.document, network(), "/else/b.xml", NULL), WPT_OK);
    ck_assert_str_eq(query_backdrop(desk.document).path, "/game/art/map.png");
    g_autofree char *beside = document_shorten_path("/game/design/a.xml", "/game/art/map.png");
    ck_assert_str_eq(beside, "../art/map.png");
}

START_TEST(recent_files_are_listed_once_with_the_latest_first)
{
    g_setenv("XDG_CONFIG_HOME", test_scratch_path("config"), TRUE);
    preferences_add_recent("/a.xml");
    preferences_add_recent("/b 'it'\n\xff.xml");
    preferences_add_recent("/a.xml");
    g_auto(GStrv) recent = preferences_get_recent();
    ck_assert_uint_eq(g_strv_length(recent), 2);
    ck_assert_str_eq(recent[0], "/a.xml");
    ck_assert_str_eq(recent[1], "/b 'it'\n\xff.xml");
}

static wpt_status write_targets(TargetChoice choice)
{
    wpt_error error;
    TargetBatch *batch = target_batch_new(desk.document, choice, NULL);
    wpt_status status = target_batch_write(batch, network(), NULL, NULL, &error);
    target_batch_free(batch);
    return status;
}

static bool was_written(const char *name)
{
    return g_file_test(test_scratch_path(name), G_FILE_TEST_EXISTS);
}

START_TEST(exporting_to_godot_twice_leaves_two_targets_that_repeat)
{
    document_set_path(desk.document, test_scratch_path("town.xml"));
    ck_assert_ptr_null(target_batch_new(desk.document, TARGETS_ALL, NULL));
    const wpt_export_settings plain = targets_get(network(), 0);
    wpt_error error;
    ck_assert_int_eq(targets_remember(desk.document, plain, test_scratch_path("town.xml"), &error),
                     WPT_ERROR_ARGUMENT);
    ck_assert_int_eq(targets_remember(desk.document, plain, test_scratch_path("once.xml"), NULL),
                     WPT_OK);
    ck_assert_int_eq(targets_remember_godot(desk.document, test_scratch_path("a.wpmap"), NULL),
                     WPT_OK);
    ck_assert_int_eq(targets_remember_godot(desk.document, test_scratch_path("a"), NULL), WPT_OK);
    ck_assert_uint_eq(wpt_network_target_count(network()), 3);

    ck_assert_int_eq(write_targets(TARGETS_ON_SAVE), WPT_OK);
    ck_assert(was_written("a.wpmap") && was_written("a.glb") && !was_written("once.xml"));
    ck_assert_int_eq(write_targets(TARGETS_ALL), WPT_OK);
    ck_assert(was_written("once.xml"));
    ck_assert_int_eq(document_rebase_paths(desk.document, network(), "/else/b.xml", NULL), WPT_OK);
    ck_assert_str_eq(targets_get(network(), 2).path, test_scratch_path("a.wpmap"));
}

START_TEST(a_save_writes_over_no_other_kind_of_file)
{
    wpt_export_settings settings = targets_get(network(), 0);
    settings.on_save = true;
    const char *notes = test_write_file("notes.txt", "mine");
    ck_assert_int_eq(targets_remember(desk.document, settings, notes, NULL), WPT_OK);
    ck_assert_int_eq(targets_remember(desk.document, settings, test_scratch_path("a.xml"), NULL),
                     WPT_OK);
    ck_assert_int_eq(write_targets(TARGETS_ON_SAVE), WPT_ERROR_ARGUMENT);
    ck_assert_str_eq(test_read_file(notes, NULL), "mine");
    ck_assert(was_written("a.xml"));
}

TEST_SUITE(files)
{
    desk_add_fixture(tests);
    tcase_add_test(tests, a_draft_lasts_as_long_as_the_unsaved_work);
    tcase_add_test(tests, an_edit_during_a_save_stays_unsaved);
    tcase_add_test(tests, a_change_on_disk_is_noticed);
    tcase_add_test(tests, the_backdrop_is_still_found_after_saving_elsewhere);
    tcase_add_test(tests, exporting_to_godot_twice_leaves_two_targets_that_repeat);
    tcase_add_test(tests, a_save_writes_over_no_other_kind_of_file);
    tcase_add_test(tests, recent_files_are_listed_once_with_the_latest_first);
}
