/* The canvas and the preview's widgets in a real window, with a real pointer. */
#include "paint/picture.h"
#include "preview/controls/state.h"
#include "preview/preview-ui.h"

#include <math.h>

static struct {
    wpt_network *network;
    Mirror *mirror;
    GtkWidget *window;
    WpCanvas *canvas;
    WpPreviewUi *ui;
    WpCanvasEvent last; /* that the preview left to the tools */
    int releases;
} stage;

/* The mark makes Check name the line at which a test hung. */
#define WAIT_UNTIL(condition)                                                                      \
    for (mark_point(); !(condition);)                                                              \
    g_main_context_iteration(NULL, TRUE)

static gboolean on_pointer(WpCanvas *canvas, const WpCanvasEvent *event, void *data)
{
    if (!wp_preview_ui_pointer(stage.ui, event, true) && event->button)
        stage.last = *event;
    stage.releases += event->type == WP_CANVAS_RELEASE;
    return TRUE;
}

static void set_up(void)
{
    gtk_init();
    stage.network = make_streets(3, 1);
    stage.canvas = WP_CANVAS(wp_canvas_new());
    stage.ui = wp_preview_ui_new(stage.canvas);
    wp_canvas_set_network(stage.canvas, stage.network);
    stage.mirror = mirror_new(stage.network);
    wp_preview_ui_follow(stage.ui, stage.mirror);
    g_signal_connect(stage.canvas, "pointer", G_CALLBACK(on_pointer), NULL);

    /* The canvas is at the screen's top left corner, so its pixels are the pointer's. */
    GtkGrid *grid = GTK_GRID(gtk_grid_new());
    gtk_grid_attach(grid, GTK_WIDGET(stage.canvas), 0, 0, 1, 1);
    gtk_grid_attach(grid, wp_preview_ui_get_bar(stage.ui), 0, 1, 1, 1);
    gtk_grid_attach(grid, wp_preview_ui_get_panel(stage.ui), 1, 0, 1, 2);
    stage.window = g_object_new(GTK_TYPE_WINDOW, "child", grid, "decorated", FALSE, "fullscreened",
                                TRUE, NULL);
    gtk_widget_insert_action_group(stage.window, "preview", wp_preview_ui_get_actions(stage.ui));
    gtk_window_present(GTK_WINDOW(stage.window));
    WAIT_UNTIL(wp_canvas_get_camera(stage.canvas)->height > 900 &&
               wp_canvas_is_complete(stage.canvas) &&
               gtk_window_is_active(GTK_WINDOW(stage.window)));
    wp_canvas_fit_all(stage.canvas);
}

static void tear_down(void)
{
    gtk_window_destroy(GTK_WINDOW(stage.window));
    g_object_unref(stage.ui);
    mirror_free(stage.mirror);
    wpt_network_free(stage.network);
}

static void use_pointer(vector at, const char *then)
{
    g_autofree char *command =
        g_strdup_printf("xdotool mousemove %ld %ld %s", lround(at.x), lround(at.y), then);
    int status = 0;
    ck_assert(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL) && status == 0);
}

static void click(double x, double y)
{
    const int releases = stage.releases;
    use_pointer(wp_camera_to_screen(wp_canvas_get_camera(stage.canvas), (vector){x, y}), "click 1");
    WAIT_UNTIL(stage.releases > releases);
}

static void act(const char *name)
{
    GActionGroup *actions = wp_preview_ui_get_actions(stage.ui);
    ck_assert(g_action_group_get_action_enabled(actions, name));
    g_action_group_activate_action(actions, name, NULL);
    WAIT_UNTIL(!wp_player_is_busy(stage.ui->player));
}

START_TEST(the_wheel_zooms_drags_pan_and_clicks_reach_the_tools)
{
    const WpCamera *camera = wp_canvas_get_camera(stage.canvas);
    const vector under = wp_camera_to_world(camera, (vector){300, 200});
    const double zoom = camera->zoom;
    use_pointer((vector){300, 200}, "click 4");
    WAIT_UNTIL(camera->zoom > zoom);
    ck_assert_double_eq_tol(wp_camera_to_screen(camera, under).x, 300, 1);

    use_pointer((vector){300, 200}, "mousedown 2 mousemove 400 260 mouseup 2");
    WAIT_UNTIL(wp_camera_to_screen(camera, under).x > 399);
    ck_assert_double_eq_tol(wp_camera_to_screen(camera, under).y, 260, 1);

    /* Space pans even while the Play button has the focus. */
    gtk_widget_child_focus(wp_preview_ui_get_bar(stage.ui), GTK_DIR_TAB_FORWARD);
    use_pointer((vector){400, 260}, "keydown space mousedown 1 mousemove 500 260 mouseup 1");
    WAIT_UNTIL(wp_camera_to_screen(camera, under).x > 499);
    /* Only now: the window manager holds a press back, and a key could overtake it. */
    use_pointer((vector){500, 260}, "keyup space");
    ck_assert_int_eq(stage.releases, 0);

    click(under.x, under.y);
    ck_assert_int_eq(wp_player_get_pace(stage.ui->player), WP_PACE_PAUSED);
    ck_assert_double_eq_tol(stage.last.world.x, under.x, stage.last.pixel);
    ck_assert_double_eq_tol(stage.last.world.y, under.y, stage.last.pixel);
}
END_TEST

START_TEST(a_clicked_agent_is_sent_followed_and_removed)
{
    WpPlayer *player = stage.ui->player;
    ck_assert(!g_action_group_get_action_enabled(wp_preview_ui_get_actions(stage.ui), "follow"));
    act("heat-map");
    act("step");
    const wpt_point start = wp_player_find_pose(player, 0)->position;
    click(start.x, start.y);
    ck_assert_uint_eq(stage.ui->agent, 0);
    act("send-agent");
    click(158, 157);
    ck_assert_int_eq(wp_player_find_pose(player, 0)->destination, 9);
    ck_assert_uint_eq(stage.last.button, 0);

    act("follow");
    act("play");
    WAIT_UNTIL(wp_player_get_time(player) > 0.5);
    ck_assert_double_eq(wp_canvas_get_camera(stage.canvas)->centre.x,
                        wp_player_find_pose(player, 0)->position.x);
    act("remove-agent");
    ck_assert(!wp_preview_ui_escape(stage.ui));
}
END_TEST

START_TEST(the_arrow_keys_drive_and_the_camera_follows)
{
    act("drive");
    WAIT_UNTIL(wp_player_get_drive(stage.ui->player));
    const WpDrive *drive = wp_player_get_drive(stage.ui->player);
    const vector start = wp_canvas_get_camera(stage.canvas)->centre;
    use_pointer((vector){300, 300}, "keydown Up");
    WAIT_UNTIL(drive->speed > 1);
    use_pointer((vector){300, 300}, "keyup Up");
    WAIT_UNTIL(drive->controls.throttle == 0);
    ck_assert_double_gt(vector_distance(wp_canvas_get_camera(stage.canvas)->centre, start), 0.05);
    ck_assert(wp_preview_ui_escape(stage.ui) && !wp_player_is_driving(stage.ui->player));
}
END_TEST

static GtkWidget *find_first_count(GtkWidget *widget)
{
    double most = 0;
    if (GTK_IS_SPIN_BUTTON(widget))
        gtk_spin_button_get_range(GTK_SPIN_BUTTON(widget), NULL, &most);
    GtkWidget *found = most == WPT_MAX_AGENTS ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))

        found = find_first_count(child);
    return found;
}

START_TEST(the_number_of_cars_is_saved_with_the_network_and_undoes)
{
    GtkSpinButton *cars = GTK_SPIN_BUTTON(find_first_count(wp_preview_ui_get_panel(stage.ui)));
    wpt_agent_type car;
    ck_assert_int_eq(gtk_spin_button_get_value_as_int(cars), 1);
    gtk_spin_button_set_value(cars, 12);
    ck_assert(wpt_network_get_agent_type(stage.network, WPT_TYPE_CAR, &car, sizeof car));
    ck_assert_int_eq(car.count, 12);
    ck_assert(wpt_network_undo(stage.network));
    WAIT_UNTIL(gtk_spin_button_get_value_as_int(cars) == 1);
    ck_assert_ptr_nonnull(wpt_network_redo_label(stage.network));
}
END_TEST

static void count_frame(int *frames)
{
    ++*frames;
}

START_TEST(a_city_is_painted_between_frames)
{
    g_autoptr(wpt_network) city = make_streets(200, 0);
    int frames = 0;
    const gulong handler =
        g_signal_connect_swapped(stage.canvas, "layer", G_CALLBACK(count_frame), &frames);
    wp_canvas_set_network(stage.canvas, city);
    WAIT_UNTIL(frames > 0 && wp_canvas_is_complete(stage.canvas));
    /* Every frame but the first and the last brought a tile, of which the city covers 25 or so. */
    ck_assert_int_le(frames, 32);
    g_signal_handler_disconnect(stage.canvas, handler);
    wp_canvas_set_network(stage.canvas, NULL);
}
END_TEST

TEST_SUITE(window)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_wheel_zooms_drags_pan_and_clicks_reach_the_tools);
    tcase_add_test(tests, a_clicked_agent_is_sent_followed_and_removed);
    tcase_add_test(tests, the_arrow_keys_drive_and_the_camera_follows);
    tcase_add_test(tests, the_number_of_cars_is_saved_with_the_network_and_undoes);
    tcase_add_test(tests, a_city_is_painted_between_frames);
}
