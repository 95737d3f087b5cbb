/* The inspector's widgets and the menu bar, in a window of the test's own. */
#include "desk.h"

#include "app/compat.h"
#include "panels/inspector.h"
#include "window/menus.h"

/* The first widget on screen of that type, and with that label unless it is NULL. */
static GtkWidget *find(GtkWidget *widget, GType type, const char *label)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    if (G_OBJECT_TYPE(widget) == type &&
        (!label || g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), label)))
        return widget;
    GtkWidget *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find(child, type, label);
    return found;
}

static GtkWidget *window;

static bool shows_property(void)
{
    return find(window, GTK_TYPE_LABEL, "<b>a_key</b> & more") != NULL;
}

static bool are_all_roads(void)
{
    return query_waypoint(desk.document, 1).kind == WPT_KIND_ROAD;
}

START_TEST(text_stays_text_and_a_mixed_choice_is_settled)
{
    gtk_init();
    load_text("<waypoints><waypoint id='1' x='0' y='0'><kind>footpath</kind></waypoint>"
              "<waypoint id='2' x='9' y='0'/></waypoints>");
    ck_assert_int_eq(wpt_network_set_property(network(), 1, "<b>a_key</b> & more", "", NULL),
                     WPT_OK);
    window = gtk_window_new();
    gtk_window_set_child(GTK_WINDOW(window), inspector_new(desk.document));
    gtk_window_present(GTK_WINDOW(window));
    SELECT(1, 2);
    wait_until(shows_property);

    GtkDropDown *kind = GTK_DROP_DOWN(find(window, GTK_TYPE_DROP_DOWN, NULL));
    ck_assert_str_eq(gtk_string_object_get_string(gtk_drop_down_get_selected_item(kind)), "Mixed");
    before_step();
    gtk_drop_down_set_selected(kind, WPT_KIND_ROAD);
    wait_until(are_all_roads);
    ck_assert_uint_eq(g_list_model_get_n_items(gtk_drop_down_get_model(kind)), 3);
    assert_one_step();
    gtk_window_destroy(GTK_WINDOW(window));
}

static bool was_chosen;

static void on_chosen(void)
{
    was_chosen = true;
}

static bool is_chosen(void)
{
    return was_chosen;
}

static bool is_ready(void)
{
    return gtk_window_is_active(GTK_WINDOW(window)) && gtk_widget_get_height(window) > 900;
}

static bool shows_item(void)
{
    GtkWidget *label = find(window, GTK_TYPE_LABEL, "An item that is wide");
    return label && gtk_widget_get_width(label) > 0;
}

static void click_screen(int x, int y)
{
    g_autofree char *command = g_strdup_printf("xdotool mousemove %d %d click 1", x, y);
    ck_assert(g_spawn_command_line_sync(command, NULL, NULL, NULL, NULL));
}

/* Fills the screen with a menu bar over a pair of panes, and returns the bar. */
static GtkWidget *show_menus(void)
{
    gtk_init();
    g_autoptr(GMenu) menus = g_menu_new();
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenuItem) item = g_menu_item_new("An item that is wide", "test.choose");
    g_menu_item_set_attribute(item, "accel", "s", "F6");
    g_menu_append_item(menu, item);
    g_menu_append_submenu(menus, "A", G_MENU_MODEL(menu));
    g_menu_append_submenu(menus, "The title above that item", G_MENU_MODEL(menu));
    g_autoptr(GSimpleAction) action = g_simple_action_new("choose", NULL);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    g_signal_connect(action, "activate", on_chosen, NULL);

    GtkWidget *bar = gtk_popover_menu_bar_new_from_model(G_MENU_MODEL(menus));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), *button = gtk_button_new();
    gtk_box_append(GTK_BOX(box), bar);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_PANED, "start-child", button, "end-child",
                                              gtk_button_new(), NULL));
    window =
        g_object_new(GTK_TYPE_WINDOW, "child", box, "decorated", FALSE, "fullscreened", TRUE, NULL);
    gtk_widget_insert_action_group(window, "test", G_ACTION_GROUP(actions));
    compat_guard_menus(bar, bar);
    menus_add_shortcuts(G_MENU_MODEL(menus), window);
    gtk_window_set_focus(GTK_WINDOW(window), button);
    gtk_window_present(GTK_WINDOW(window));
    wait_until(is_ready);
    return bar;
}

START_TEST(panes_do_not_take_a_function_key)
{
    show_menus();
    ck_assert(g_spawn_command_line_sync("xdotool key F6", NULL, NULL, NULL, NULL));
    wait_until(is_chosen);
    gtk_window_destroy(GTK_WINDOW(window));
}

START_TEST(a_menu_that_closes_leaves_no_title_lit)
{
    GtkWidget *bar = show_menus();
    click_screen(10, 10);
    wait_until(shows_item);
    click_screen(80, gtk_widget_get_height(bar) + 14);
    wait_until(is_chosen);
    ck_assert(
        !(gtk_widget_get_state_flags(gtk_widget_get_last_child(bar)) & GTK_STATE_FLAG_SELECTED));
    gtk_window_destroy(GTK_WINDOW(window));
}

TEST_SUITE(widgets)
{
    desk_add_fixture(tests);
    tcase_add_test(tests, text_stays_text_and_a_mixed_choice_is_settled);
    tcase_add_test(tests, panes_do_not_take_a_function_key);
    tcase_add_test(tests, a_menu_that_closes_leaves_no_title_lit);
}
