/*
 * Times the editor's own work for a frame: 100,000 waypoints and 10,000 cars at 1920 by 1080.
 * A frame is the input, the main loop's pending work, the traffic, and building the render nodes.
 * GTK's compositing of those nodes is left out. It needs a display, but opens no window.
 */
#include "commands/command.h"
#include "preview/controls/state.h"
#include "preview/preview-ui.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>
#include <waypoint/shape.h>

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    SIDE = 317,
    CARS = 10000,
    FRAMES = 240
};
static const double block = 60;
static const double frame_seconds = 1.0 / 60;
static const wpt_id dragged = SIDE * SIDE / 2 + 1;

typedef struct {
    wpt_network *network;
    WpCanvas *canvas;
    WpPreviewUi *ui;
    double zoom;
} Bench;

typedef void (*Gesture)(Bench *bench, int frame);

static wpt_error error;

static void must(wpt_status status)
{
    if (status != WPT_OK) {
        g_printerr("%s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

static wpt_network *make_city(void)
{
    wpt_network *network = NULL;
    wpt_street_grid grid;
    wpt_agent_type car = {0};
    wpt_street_grid_defaults(&grid, sizeof grid);
    grid.columns = grid.rows = SIDE;
    grid.spacing_x = grid.spacing_y = block;
    grid.signals = true;
    must(wpt_network_new(&network, &error));
    must(wpt_network_stamp_grid(network, &grid, NULL, NULL, &error));
    wpt_network_get_agent_type(network, WPT_TYPE_CAR, &car, sizeof car);
    car.count = CARS;
    must(wpt_network_set_agent_type(network, WPT_TYPE_CAR, &car, &error));
    return network;
}

static void pan(Bench *bench, int frame)
{
    WpCamera camera = *wp_canvas_get_camera(bench->canvas);
    wp_camera_pan(&camera, (vector){20 * cos(frame / 40.0), 20 * sin(frame / 40.0)});
    wp_canvas_look_at(bench->canvas, camera.centre, 0);
}

/* A new zoom in every frame, as in a pinch. */
static void zoom(Bench *bench, int frame)
{
    wp_canvas_look_at(bench->canvas, wp_canvas_get_camera(bench->canvas)->centre,
                      bench->zoom * pow(2, 1.5 * sin(frame / 25.0)));
}

static void drag(Bench *bench, int frame)
{
    wpt_point position = wpt_network_position(bench->network, dragged);
    position.x += cos(frame / 15.0);
    position.y += sin(frame / 15.0);
    must(wpt_network_set_position(bench->network, dragged, position, &error));
}

static void reshape(Bench *bench, int frame)
{
    drag(bench, frame);
    must(wpt_network_update_shapes(bench->network, &error));
}

/* Paves the middle of the city. The dragged junction becomes a knot of a curve to a roundabout. */
static void add_shapes(wpt_network *network)
{
    enum {
        REACH = 10
    };
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(wpt_id));
    for (int row = -REACH; row <= REACH; row++)
        for (int column = -REACH; column <= REACH; column++)
            g_array_append_vals(ids, &(wpt_id){dragged + row * SIDE + column}, 1);
    must(wpt_network_add_pavements(network, (wpt_id *)ids->data, ids->len, WPT_DEFAULT, true, NULL,
                                   &error));
    must(wpt_network_smooth(network, (wpt_id *)ids->data + ids->len / 2 - 4, 7, &error));
    must(wpt_network_make_roundabout(network, dragged + 2, WPT_DEFAULT, NULL, &error));
}

static void draw_frame(Bench *bench)
{
    GtkWidget *widget = GTK_WIDGET(bench->canvas);
    wp_player_advance(bench->ui->player, frame_seconds);
    g_main_context_iteration(NULL, FALSE);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    GTK_WIDGET_GET_CLASS(widget)->snapshot(widget, snapshot);
    gsk_render_node_unref(gtk_snapshot_free_to_node(snapshot));
}

static double milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare(const void *first, const void *second)
{
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

static double percentile(double *times, int percent)
{
    qsort(times, FRAMES, sizeof *times, compare);
    return times[(FRAMES - 1) * percent / 100];
}

static void look_at_middle(Bench *bench)
{
    const wpt_point middle = wpt_network_position(bench->network, dragged);
    wp_canvas_look_at(bench->canvas, (vector){middle.x, middle.y}, bench->zoom);
}

static void complete_tiles(Bench *bench)
{
    do {
        draw_frame(bench);
        g_usleep(10000);
    } while (!wp_canvas_is_complete(bench->canvas));
}

static void measure(Bench *bench, const char *name, Gesture gesture)
{
    look_at_middle(bench);
    complete_tiles(bench);

    double wall[FRAMES];
    double processor[FRAMES];
    must(wpt_network_begin(bench->network, name, &error));
    for (int frame = 0; frame < FRAMES; frame++) {
        wall[frame] = -milliseconds(CLOCK_MONOTONIC);
        processor[frame] = -milliseconds(CLOCK_THREAD_CPUTIME_ID);
        gesture(bench, frame);
        draw_frame(bench);
        processor[frame] += milliseconds(CLOCK_THREAD_CPUTIME_ID);
        wall[frame] += milliseconds(CLOCK_MONOTONIC);
        g_usleep((gulong)(1e3 * fmax(1e3 * frame_seconds - wall[frame], 0)));
    }
    wpt_network_commit(bench->network);
    g_print("%-8s %9.2f %9.2f %9.2f %9.2f %9.2f\n", name, bench->zoom, percentile(wall, 50),
            percentile(wall, 95), percentile(processor, 95), percentile(processor, 100));
}

/* The processor time of the other threads, until every tile is up to date. */
static double time_painting(Bench *bench)
{
    const double start =
        milliseconds(CLOCK_PROCESS_CPUTIME_ID) - milliseconds(CLOCK_THREAD_CPUTIME_ID);
    complete_tiles(bench);
    return milliseconds(CLOCK_PROCESS_CPUTIME_ID) - milliseconds(CLOCK_THREAD_CPUTIME_ID) - start;
}

static void measure_tiles(Bench *bench)
{
    look_at_middle(bench);
    const double view = time_painting(bench);
    drag(bench, 0);
    g_print("%-8s %9.2f %9.1f %9.1f\n", "", bench->zoom, view, time_painting(bench));
}

/* Runs the main loop until the traffic is on the network as it is now. */
static void wait_for_traffic(Bench *bench, const char *name)
{
    const double start = milliseconds(CLOCK_MONOTONIC);
    double longest = 0;
    while (wp_player_is_busy(bench->ui->player)) {
        const double before = milliseconds(CLOCK_THREAD_CPUTIME_ID);
        g_main_context_iteration(NULL, TRUE);
        longest = fmax(longest, milliseconds(CLOCK_THREAD_CPUTIME_ID) - before);
    }
    g_print("%s: %.0f ms in the background; the window's longest pause, %.1f ms\n", name,
            milliseconds(CLOCK_MONOTONIC) - start, longest);
}

/* What the window's thread pays for a command on all of the city, and for its undo. */
static void measure_commands(void)
{
    static const char *const names[] = {"rotate-left", "duplicate", "remove"};
    g_autoptr(Document) document = document_new();
    document_replace(document, make_city(), NULL, false);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        wpt_network_nearest_waypoint(document_get_network(document), 0, 0, 1, NULL, NULL);
        command_run(command_find("select-all"), document, NULL, &error);
        /* One stays, so that Remove has gaps to mend. */
        selection_pick_waypoints(document_get_selection(document), &dragged, 1, SELECTION_TOGGLE);
        const double start = milliseconds(CLOCK_THREAD_CPUTIME_ID);
        if (!command_run(command_find(names[i]), document, NULL, &error))
            must(error.status);
        const double done = milliseconds(CLOCK_THREAD_CPUTIME_ID);
        document_undo(document);
        g_print("%s, on all but one waypoint: %.0f ms; its undo, %.0f ms\n", names[i], done - start,
                milliseconds(CLOCK_THREAD_CPUTIME_ID) - done);
    }
}

int main(void)
{
    static const double zooms[] = {0.05, 0.3, 1, 3, 12};
    gtk_init();
    measure_commands();
    Bench bench = {.network = make_city(), .canvas = WP_CANVAS(g_object_ref_sink(wp_canvas_new()))};
    bench.ui = wp_preview_ui_new(bench.canvas);
    GTK_WIDGET_GET_CLASS(bench.canvas)->size_allocate(GTK_WIDGET(bench.canvas), WIDTH, HEIGHT, -1);
    wp_canvas_set_network(bench.canvas, bench.network);
    Mirror *mirror = mirror_new(bench.network);
    wp_preview_ui_follow(bench.ui, mirror);
    g_print("\nThe tile painter's threads, in ms\n%-8s %9s %9s %9s\n", "", "px/m", "new view",
            "an edit");
    for (size_t i = 0; i < G_N_ELEMENTS(zooms); i++) {
        bench.zoom = zooms[i];
        measure_tiles(&bench);
    }
    g_print("\nThe editor's frame, in ms: %d waypoints, %d cars, %d by %d\n", SIDE * SIDE, CARS,
            WIDTH, HEIGHT);
    wp_player_set_pace(bench.ui->player, WP_PACE_PLAYING);
    wait_for_traffic(&bench, "Play");
    if (!wp_player_get_sim(bench.ui->player))
        g_error("the traffic did not start");

    g_print("%-8s %9s %9s %9s %9s %9s\n", "gesture", "px/m", "median", "p95", "CPU p95",
            "CPU most");
    for (size_t i = 0; i < G_N_ELEMENTS(zooms); i++) {
        bench.zoom = zooms[i];
        measure(&bench, "pan", pan);
        measure(&bench, "zoom", zoom);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(zooms); i++) {
        bench.zoom = zooms[i];
        measure(&bench, "drag", drag);
    }
    wait_for_traffic(&bench, "An edit while playing");
    add_shapes(bench.network);
    wait_for_traffic(&bench, "Paving while playing");
    for (size_t i = 0; i < G_N_ELEMENTS(zooms); i++) {
        bench.zoom = zooms[i];
        measure(&bench, "reshape", reshape);
    }

    g_object_unref(bench.ui);
    g_object_unref(bench.canvas);
    mirror_free(mirror);
    wpt_network_free(bench.network);
    return EXIT_SUCCESS;
}
