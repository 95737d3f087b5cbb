/* What surrounds the document's file: drafts, changes on disk, linked paths and preferences. */
#include "desk.h"

#include "app/preferences.h"
#include "document/draft.h"
#include "document/file-watch.h"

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

TEST_SUITE(files)
{
    desk_add_fixture(tests);
    tcase_add_test(tests, a_draft_lasts_as_long_as_the_unsaved_work);
    tcase_add_test(tests, an_edit_during_a_save_stays_unsaved);
    tcase_add_test(tests, a_change_on_disk_is_noticed);
    tcase_add_test(tests, the_backdrop_is_still_found_after_saving_elsewhere);
    tcase_add_test(tests, recent_files_are_listed_once_with_the_latest_first);
}
