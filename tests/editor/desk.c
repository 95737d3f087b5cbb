/* A document and its tools with no display, and a hand that works them. */
#include "desk.h"

#include <string.h>

Desk desk;
static char *noted_text;

static void on_message(Document *document, const char *text)
{
    g_free(desk.message);
    desk.message = g_strdup(text);
}

static void on_ask(const Command *command, const void *answers, void *data)
{
    g_free(desk.answers);
    desk.asked = command;
    desk.answers = g_memdup2(answers, command->questions->size);
}

static void set_up(void)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    Document *document = document_new();
    desk = (Desk){document, document_get_selection(document), document_get_options(document),
                  toolbox_new(document, on_ask, NULL)};
    g_signal_connect(document, "message", G_CALLBACK(on_message), NULL);
}

static void tear_down(void)
{
    toolbox_free(desk.toolbox);
    g_object_unref(desk.document);
    g_free(desk.message);
    g_free(desk.answers);
    g_clear_pointer(&noted_text, g_free);
}

void desk_add_fixture(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
}

wpt_network *network(void)
{
    return document_get_network(desk.document);
}

size_t waypoint_count(void)
{
    return wpt_network_waypoint_count(network());
}

bool linked(wpt_id from, wpt_id to)
{
    return wpt_network_has_link(network(), from, to);
}

void load_text(const char *xml)
{
    wpt_network *loaded;
    wpt_error error;
    ASSERT_OK(wpt_network_load_memory(xml, strlen(xml), NULL, &loaded, &error), error);
    document_replace(desk.document, loaded, NULL, false);
}

void load_crossroads(void)
{
    load_text("<waypoints version='1'><group id='1' name='Town' x='-300' y='-300'/>"
              "<waypoint id='1' x='0' y='0'><neighbours>2,3,4,5</neighbours></waypoint>"
              "<waypoint id='2' x='100' y='0'><neighbours>1,6</neighbours></waypoint>"
              "<waypoint id='3' x='0' y='100'><neighbours>1</neighbours></waypoint>"
              "<waypoint id='4' x='-100' y='0'><neighbours>1</neighbours></waypoint>"
              "<waypoint id='5' x='0' y='-100'><neighbours>1</neighbours></waypoint>"
              "<waypoint id='6' x='200' y='50'><neighbours>2</neighbours></waypoint>"
              "</waypoints>");
}

static Pointer pointer_at(double x, double y, int clicks)
{
    return (Pointer){{x, y, 0}, 0.25, 10, desk.shift, desk.control, clicks};
}

/* Draws as the canvas would after each event, so that the sanitizers see that code too. */
static void paint(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
    WpCamera camera = {.centre = {1e4, 1e4}, .zoom = 4, 1, 1, 1};
    Sketch sketch = {cairo_create(surface), &camera, wp_palette(false)};
    toolbox_sketch(desk.toolbox, &sketch);
    ck_assert_int_eq(cairo_status(sketch.cr), CAIRO_STATUS_SUCCESS);
    ck_assert_str_ne(toolbox_get_hint(desk.toolbox), "");
    cairo_destroy(sketch.cr);
    cairo_surface_destroy(surface);
}

void pointer_press(double x, double y, int clicks)
{
    Pointer pointer = pointer_at(x, y, clicks);
    pointer_move(x, y);
    toolbox_press(desk.toolbox, &pointer);
    paint();
}

void pointer_move(double x, double y)
{
    Pointer pointer = pointer_at(x, y, 0);
    toolbox_move(desk.toolbox, &pointer);
    paint();
}

void pointer_release(double x, double y)
{
    Pointer pointer = pointer_at(x, y, 0);
    toolbox_release(desk.toolbox, &pointer);
    paint();
}

void click(double x, double y)
{
    pointer_press(x, y, 1);
    pointer_release(x, y);
}

void double_click(double x, double y)
{
    click(x, y);
    pointer_press(x, y, 2);
    pointer_release(x, y);
}

void drag(double from_x, double from_y, double to_x, double to_y)
{
    pointer_press(from_x, from_y, 1);
    pointer_move((from_x + to_x) / 2, (from_y + to_y) / 2);
    pointer_release(to_x, to_y);
}

void select_ids(const wpt_id *ids, size_t count)
{
    selection_pick_waypoints(desk.selection, ids, count, SELECTION_REPLACE);
}

wpt_id selected(void)
{
    return selection_get_single(desk.selection);
}

size_t selected_count(void)
{
    size_t count;
    selection_get_waypoints(desk.selection, &count);
    return count;
}

void run(const char *command, void *answers)
{
    wpt_error error;
    ck_assert_msg(command_run(command_find(command), desk.document, answers, &error), "%s: %s",
                  command, error.message);
}

char *saved_text(void)
{
    char *text;
    wpt_error error;
    ASSERT_OK(wpt_network_save_memory(network(), &text, NULL, &error), error);
    g_autoptr(GRegex) counter = g_regex_new(" next-id=\"[0-9]+\"", 0, 0, NULL);
    char *result = g_regex_replace_literal(counter, text, -1, 0, "", 0, NULL);
    wpt_free(text);
    return result;
}

void before_step(void)
{
    g_free(noted_text);
    noted_text = saved_text();
}

void assert_unchanged(void)
{
    g_autofree char *text = saved_text();
    ck_assert(!wpt_network_in_transaction(network()));
    ck_assert_msg(g_str_equal(text, noted_text), "the network has changed");
}

void assert_one_step(void)
{
    g_autofree char *after = saved_text();
    g_auto(wpt_items) items = items_selected(desk.document);
    bool had_waypoints = selected_count() > 0;
    ck_assert_msg(!g_str_equal(after, noted_text), "nothing has changed: %s",
                  desk.message ? desk.message : "");
    document_undo(desk.document);
    assert_unchanged();
    document_redo(desk.document);
    before_step();
    ck_assert_msg(g_str_equal(after, noted_text), "the redo gave another network");
    if (had_waypoints)
        items_select(desk.document, &items, SELECTION_REPLACE);
}

void wait_until(bool (*done)(void))
{
    while (!done())
        if (!g_main_context_iteration(NULL, FALSE))
            g_usleep(2000);
}
