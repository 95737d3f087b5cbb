/* Drives the real program with pointer and keys, and checks the files that it leaves. */
#include "support/support.h"

#include <gio/gio.h>
#include <string.h>
#include <waypoint/waypoint.h>

/* Everything in it would be markup or a mnemonic if the editor forgot that it is text. */
#define FILE_NAME "<b>my_town & co.xml"
#define SAVED_TITLE FILE_NAME " – Waypoint"
#define UNSAVED_TITLE "*" SAVED_TITLE

static const char town[] =
    "<waypoints version='1' drive='right'>\n"
    "  <group id='1' name='&lt;i&gt;Docks &amp; yards' x='-40' y='-40'/>\n"
    "  <waypoint id='1' x='0' y='0' name='&lt;u&gt;Fish &amp; chips'>"
    "<neighbours>2</neighbours></waypoint>\n"
    "  <waypoint id='2' x='100' y='0'><neighbours>1</neighbours></waypoint>\n"
    "</waypoints>\n";

static GSubprocess *editor;
static char *window_id;

/* Gives what it prints, or NULL if it fails. */
static char *xdotool(const char *arguments)
{
    g_autofree char *command = g_strconcat("xdotool ", arguments, NULL);
    g_autofree char *output = NULL;
    g_autofree char *complaints = NULL;
    int status;
    ck_assert(g_spawn_command_line_sync(command, &output, &complaints, &status, NULL));
    return status == 0 ? g_strchomp(g_steal_pointer(&output)) : NULL;
}

G_GNUC_PRINTF(1, 2) static void act(const char *format, ...)
{
    va_list list;
    va_start(list, format);
    g_autofree char *arguments = g_strdup_vprintf(format, list);
    va_end(list);
    g_autofree char *output = xdotool(arguments);
    ck_assert_msg(output, "xdotool %s", arguments);
}

static void pause_briefly(void)
{
    ck_assert_msg(g_subprocess_get_identifier(editor), "the editor has ended");
    g_usleep(20000);
}

/* Of the window that has the keyboard. */
static bool has_title(const char *title)
{
    g_autofree char *name = xdotool("getwindowfocus getwindowname");
    return g_strcmp0(name, title) == 0;
}

static void wait_for(const char *title)
{
    while (!has_title(title))
        pause_briefly();
}

static void start(const char *path, const char *title)
{
    g_setenv("G_DEBUG", "fatal-warnings", TRUE);
    g_setenv("XDG_STATE_HOME", test_scratch_path("state"), TRUE);
    g_setenv("XDG_CONFIG_HOME", test_scratch_path("config"), TRUE);
    editor = g_subprocess_new(0, NULL, test_build_path("waypoint-editor"), path, NULL);
    ck_assert_ptr_nonnull(editor);
    wait_for(title);
    window_id = xdotool("getwindowfocus");
}

static void kill_editor(void)
{
    if (editor) {
        g_subprocess_force_exit(editor);
        g_subprocess_wait(editor, NULL, NULL);
    }
    g_clear_object(&editor);
    g_clear_pointer(&window_id, g_free);
}

static void assert_ends_well(void)
{
    ck_assert_msg(g_subprocess_wait_check(editor, NULL, NULL), "the editor failed");
}

static void click(int x, int y)
{
    act("mousemove --window %s %d %d click 1", window_id, x, y);
}

static void drag(int from_x, int from_y, int to_x, int to_y)
{
    act("mousemove --window %s %d %d mousedown 1", window_id, from_x, from_y);
    act("mousemove --window %s %d %d mouseup 1", window_id, to_x, to_y);
}

static void save_and_quit(void)
{
    wait_for(UNSAVED_TITLE);
    act("key ctrl+s");
    wait_for(SAVED_TITLE);
    act("key ctrl+q");
    assert_ends_well();
}

static wpt_network *load(const char *path)
{
    wpt_network *network;
    wpt_error error;
    ASSERT_OK(wpt_network_load(path, &network, &error), error);
    return network;
}

/* Such as "1:2 2:1,3": each waypoint with its neighbours in order of id. */
static void assert_links(const wpt_network *network, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    size_t count = wpt_network_waypoint_count(network);
    for (size_t i = 0; i < count; i++) {
        wpt_id from = wpt_network_id_at(network, i);
        const char *separator = ":";
        g_string_append_printf(text, "%s%d", i > 0 ? " " : "", from);
        for (size_t j = 0; j < count; j++) {
            if (wpt_network_has_link(network, from, wpt_network_id_at(network, j))) {
                g_string_append_printf(text, "%s%d", separator, wpt_network_id_at(network, j));
                separator = ",";
            }
        }
    }
    ck_assert_str_eq(text->str, expected);
}

START_TEST(draw_branch_insert_remove_undo_and_save)
{
    const char *path = test_write_file(FILE_NAME, "<waypoints version='1' drive='right'/>");
    start(path, SAVED_TITLE);
    act("key d");
    click(200, 300);
    click(400, 300);
    click(600, 300);
    click(800, 300);
    act("key v");
    click(400, 300);
    act("key b");
    drag(400, 300, 400, 500);
    click(600, 300);
    act("key i");
    drag(600, 300, 700, 200);
    click(600, 300);
    act("key Delete");
    click(200, 300);
    act("key Delete ctrl+z");
    save_and_quit();

    wpt_network *network = load(path);
    wpt_link link;
    assert_links(network, "1:2 2:1,5,6 4:6 5:2 6:2,4");
    ck_assert(wpt_network_get_link(network, 2, 5, &link, sizeof link) && link.branch);
    wpt_point fork = wpt_network_position(network, 2), inserted = wpt_network_position(network, 6);
    ck_assert_double_eq(wpt_network_position(network, 5).x, fork.x);
    ck_assert_double_lt(wpt_network_position(network, 5).y, fork.y);
    ck_assert(inserted.x > fork.x && inserted.y > fork.y);
    wpt_network_free(network);
}

START_TEST(quitting_asks_before_work_is_lost)
{
    const char *path = test_write_file(FILE_NAME, town);
    start(path, SAVED_TITLE);
    act("key c ctrl+q");
    wait_for("Unsaved Changes");
    act("key Escape");
    wait_for(UNSAVED_TITLE);
    ck_assert_str_eq(test_read_file(path, NULL), town);
    act("key ctrl+q");
    wait_for("Unsaved Changes");
    act("key Return");
    assert_ends_well();

    wpt_network *network = load(path);
    assert_links(network, "1:2 2:1,3 3:2");
    wpt_network_free(network);
}

/* Opens a dialog, and types the keys that close it. */
static void answer(const char *shortcut, const char *title, const char *keys)
{
    act("key %s", shortcut);
    wait_for(title);
    act("key %s", keys);
    wait_for(UNSAVED_TITLE);
}

START_TEST(dialogs_edit_and_a_changed_file_is_not_overwritten_unasked)
{
    const char *path = test_write_file(FILE_NAME, town);
    start(path, SAVED_TITLE);
    act("key c Delete");
    answer("ctrl+g", "Go to Waypoint", "1 Return");
    answer("shift+m", "Move", "x Return ctrl+a 5 Tab 7 Return");
    answer("ctrl+comma", "Network Settings", "Tab 0 period 5 Return Escape");
    test_write_file(FILE_NAME, "<waypoints/>");
    answer("ctrl+s", "File Changed", "Escape");
    ck_assert_str_eq(test_read_file(path, NULL), "<waypoints/>");
    act("key ctrl+s");
    wait_for("File Changed");
    act("key alt+s");
    wait_for(SAVED_TITLE);
    act("key ctrl+q");
    assert_ends_well();

    wpt_network *network = load(path);
    wpt_point moved = wpt_network_position(network, 1);
    ck_assert(moved.x == 5 && moved.y == 7);
    ck_assert_double_eq(wpt_network_scale(network), 0.5);
    wpt_network_free(network);
}

START_TEST(saving_and_quitting_waits_for_the_exports_that_repeat)
{
    start(test_write_file(FILE_NAME, "<waypoints version='1'>"
                                     "<export path='game.xml' axes='godot' on-save='true'/>"
                                     "<waypoint id='1' x='0' y='0'/></waypoints>"),
          SAVED_TITLE);
    act("key ctrl+a Delete");
    save_and_quit();
    wpt_network *network = load(test_scratch_path("game.xml"));
    ck_assert_int_eq(wpt_network_loaded_axes(network), WPT_AXES_GODOT);
    ck_assert_uint_eq(wpt_network_waypoint_count(network), 0);
    wpt_network_free(network);
}

static bool has_draft(void)
{
    const char *home = test_scratch_path("state/waypoint/drafts");
    g_autoptr(GDir) drafts = g_dir_open(home, 0, NULL);
    const char *name = drafts ? g_dir_read_name(drafts) : NULL;
    g_autofree char *file = name ? g_build_filename(home, name, "network.xml", NULL) : NULL;
    return file && g_file_test(file, G_FILE_TEST_EXISTS);
}

START_TEST(unsaved_work_is_offered_after_a_kill)
{
    const char *path = test_write_file(FILE_NAME, town);
    start(path, SAVED_TITLE);
    act("key c");
    while (!has_draft())
        pause_briefly();
    kill_editor();
    ck_assert_str_eq(test_read_file(path, NULL), town);

    start(NULL, "Untitled – Waypoint");
    act("key ctrl+shift+o");
    save_and_quit();
    ck_assert(!has_draft());
    wpt_network *network = load(path);
    assert_links(network, "1:2 2:1,3 3:2");
    wpt_network_free(network);
}

START_TEST(keys_typed_in_a_field_leave_the_canvas_alone)
{
    const char *path = test_write_file(FILE_NAME, town);
    start(path, SAVED_TITLE);
    act("key c");
    wait_for(UNSAVED_TITLE);
    act("key ctrl+s");
    wait_for(SAVED_TITLE);
    /* The inspector appears some frames later. A name that it takes shows that it is there. */
    for (; !has_title(UNSAVED_TITLE); pause_briefly()) {
        click(1150, 133);
        act("key semicolon Tab");
    }
    click(1150, 133);
    act("key ctrl+z ctrl+a BackSpace");
    act("key ctrl+a ctrl+d shift+Delete BackSpace Home 2 c");
    save_and_quit();

    wpt_network *network = load(path);
    assert_links(network, "1:2 2:1,3 3:2");
    ck_assert_int_eq(wpt_network_find_named(network, "2c"), 3);
    wpt_network_free(network);
}

TEST_SUITE(window)
{
    tcase_add_checked_fixture(tests, NULL, kill_editor);
    tcase_add_test(tests, draw_branch_insert_remove_undo_and_save);
    tcase_add_test(tests, quitting_asks_before_work_is_lost);
    tcase_add_test(tests, dialogs_edit_and_a_changed_file_is_not_overwritten_unasked);
    tcase_add_test(tests, saving_and_quitting_waits_for_the_exports_that_repeat);
    tcase_add_test(tests, unsaved_work_is_offered_after_a_kill);
    tcase_add_test(tests, keys_typed_in_a_field_leave_the_canvas_alone);
}
