/* The inspector's widgets, worked through GTK's own calls. */
#include "desk.h"

#include "panels/inspector.h"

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

TEST_SUITE(widgets)
{
    desk_add_fixture(tests);
    tcase_add_test(tests, text_stays_text_and_a_mixed_choice_is_settled);
}
