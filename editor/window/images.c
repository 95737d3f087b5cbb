/* The images that a designer brings: a backdrop to trace over, and a heightmap to drape over. */
#include "window/private.h"

#include "app/compat.h"
#include "dialogs/dialog.h"
#include "document/heightmap.h"
#include "document/query.h"
#include "document/units.h"
#include "window/job.h"
#include "window/notices.h"

#include <math.h>

static wpt_status read_image(Job *job)
{
    g_autoptr(GError) error = NULL;
    job->data = wp_backdrop_read(job->path, &error);
    job->free_data = wp_backdrop_unref;
    return job->data ? WPT_OK : document_refuse(&job->error, "%s", error->message);
}

static void hold_image(Window *self, WpBackdrop *image)
{
    g_autoptr(WpBackdrop) old = self->backdrop;
    self->backdrop = image ? wp_backdrop_ref(image) : NULL;
}

static void place_backdrop(Window *self)
{
    wpt_backdrop backdrop = query_backdrop(self->document);
    WpBackdropPlacement placement = {{backdrop.x, backdrop.y},
                                     backdrop.units_per_pixel,
                                     -backdrop.rotation * G_PI / 180,
                                     backdrop.opacity,
                                     backdrop.way_opacity > 0 ? backdrop.way_opacity : 1};
    wp_canvas_set_backdrop(self->canvas, backdrop.hidden ? NULL : self->backdrop, &placement);
}

static void read_backdrop(GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
    GError *error = NULL;
    WpBackdrop *image = wp_backdrop_read(path, &error);
    if (image)
        g_task_return_pointer(task, image, wp_backdrop_unref);
    else
        g_task_return_error(task, error);
}

static void on_backdrop_read(GObject *source, GAsyncResult *result, gpointer data)
{
    Window *self = EDITOR_WINDOW(source);
    g_autoptr(GError) error = NULL;
    g_autoptr(WpBackdrop) image = g_task_propagate_pointer(G_TASK(result), &error);
    if (!gtk_widget_get_realized(GTK_WIDGET(self)) ||
        g_strcmp0(g_task_get_task_data(G_TASK(result)), self->backdrop_path) != 0)
        return;
    hold_image(self, image);
    place_backdrop(self);
    if (!image) {
        g_autofree char *text =
            g_strdup_printf(_("The backdrop cannot be shown: %s"), error->message);
        notices_show(self->notices, "backdrop", text,
                     (NoticeButton[]){{_("Choose Image…"), "win.choose-backdrop"}, {NULL}});
    }
}

/* Reads the image that the network names, unless it is the one that is shown. */
static void follow_backdrop(Window *self)
{
    const char *stored = query_backdrop(self->document).path;
    g_autofree char *path = *stored ? document_resolve_path(self->document, stored) : NULL;
    if (g_strcmp0(path, self->backdrop_path) != 0) {
        g_free(self->backdrop_path);
        self->backdrop_path = g_strdup(path);
        hold_image(self, NULL);
        notices_hide(self->notices, "backdrop");
        if (path) {
            g_autoptr(GTask) task = g_task_new(self, NULL, on_backdrop_read, NULL);
            g_task_set_task_data(task, g_steal_pointer(&path), g_free);
            g_task_run_in_thread(task, read_backdrop);
        }
    }
    place_backdrop(self);
}

/* In a file of screen coordinates the image is the level itself. Elsewhere it fills the view. */
static void place_first(Window *self, wpt_backdrop *backdrop, vector pixels)
{
    const WpCamera *camera = wp_canvas_get_camera(self->canvas);
    if (camera->y_down) {
        backdrop->x = backdrop->y = backdrop->rotation = 0;
        backdrop->units_per_pixel = 1;
        wp_canvas_fit(self->canvas, (WpRect){0, 0, pixels.x, pixels.y});
        return;
    }
    double size = fmin(camera->width / pixels.x, camera->height / pixels.y) / camera->zoom;
    backdrop->units_per_pixel = size = units_tidy(size, size / 10);
    backdrop->x = units_tidy(camera->centre.x - pixels.x * size / 2, size);
    backdrop->y = units_tidy(camera->centre.y + pixels.y * size / 2, size);
}

/* A later image takes the place of the one before. */
static void on_backdrop_chosen(Window *self, Job *job)
{
    g_autofree char *stored = document_shorten_path(document_get_path(self->document), job->path);
    wpt_backdrop backdrop = query_backdrop(self->document);
    if (!*backdrop.path)
        place_first(self, &backdrop, wp_backdrop_size(job->data));
    backdrop.path = stored;
    backdrop.hidden = false;
    hold_image(self, job->data);
    g_free(self->backdrop_path);
    self->backdrop_path = g_strdup(job->path);
    notices_hide(self->notices, "backdrop");
    toolbox_interrupt(self->toolbox);
    window_run(self, "set-backdrop", &backdrop);
    follow_backdrop(self);
    window_choose_tool(self, "backdrop");
}

static void start_reading(Window *self, const char *path, wpt_status (*work)(Job *),
                          void (*done)(Window *, Job *))
{
    window_start_job(self, (Job){work, done, NULL, _("Opening…"),
                                 _("The image could not be opened"), .path = g_strdup(path)});
}

void window_set_backdrop(Window *self, const char *path)
{
    start_reading(self, path, read_image, on_backdrop_chosen);
}

static wpt_status read_heightmap(Job *job)
{
    job->data = heightmap_read(job->path, &job->error);
    job->free_data = g_free;
    return job->data ? WPT_OK : job->error.status;
}

static bool drape(GtkWindow *window, void *answers, void *heightmap, wpt_error *error)
{
    return command_run(command_find("drape"), EDITOR_WINDOW(window)->document, answers, error);
}

static void on_heightmap_read(Window *self, Job *job)
{
    const Command *command = command_find("drape");
    Heightmap *map = g_steal_pointer(&job->data);
    g_autofree DrapeAnswers *answers = command_suggest(command, self->document);
    answers->map.heights = map->shades;
    answers->map.columns = map->columns;
    answers->map.rows = map->rows;
    dialog_ask(GTK_WINDOW(self), self->document, _(command->label), command->questions, answers,
               drape, map, g_free);
}

static void on_backdrop_path(GtkWindow *window, const char *path, void *data)
{
    window_set_backdrop(EDITOR_WINDOW(window), path);
}

static void on_heightmap_path(GtkWindow *window, const char *path, void *data)
{
    start_reading(EDITOR_WINDOW(window), path, read_heightmap, on_heightmap_read);
}

static void choose_image(Window *self, const char *title, FileChosen chosen)
{
    FileRequest request = {title, _("Images"), NULL, document_get_path(self->document)};
    compat_choose_file(GTK_WINDOW(self), &request, chosen, NULL, NULL);
}

static void choose_backdrop(Window *self)
{
    choose_image(self, _("Choose Backdrop"), on_backdrop_path);
}

static void choose_heightmap(Window *self)
{
    choose_image(self, _("Choose Heightmap"), on_heightmap_path);
}

void window_images_init(Window *self)
{
    static const WindowAction actions[] = {{"choose-backdrop", choose_backdrop},
                                           {"drape", choose_heightmap}};
    window_add_actions(self, actions, G_N_ELEMENTS(actions));
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(follow_backdrop), self);
    g_signal_connect_swapped(self->document, "replaced", G_CALLBACK(follow_backdrop), self);
}
