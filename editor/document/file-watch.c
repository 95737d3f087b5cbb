/* Notices when another program changes a document's file. */
#include "document/file-watch.h"

#include <glib/gstdio.h>
#include <stdlib.h>

struct FileWatch {
    void (*changed)(void *data);
    void *data;
    GFile *file;
    GFileMonitor *monitor;
    char *version;
    bool paused;
};

static char *read_version(GFile *file)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                          G_FILE_QUERY_INFO_NONE, NULL, NULL);
    if (!info)
        return NULL;
    return g_strdup_printf("%s %" G_GOFFSET_FORMAT, g_file_info_get_etag(info),
                           g_file_info_get_size(info));
}

static void on_event(FileWatch *self)
{
    if (!self->paused && file_watch_differs(self))
        self->changed(self->data);
}

FileWatch *file_watch_new(void (*changed)(void *data), void *data)
{
    FileWatch *self = g_new0(FileWatch, 1);
    self->changed = changed;
    self->data = data;
    return self;
}

void file_watch_free(FileWatch *self)
{
    file_watch_follow(self, NULL);
    g_free(self);
}

void file_watch_follow(FileWatch *self, const char *path)
{
    if (self->monitor)
        g_signal_handlers_disconnect_by_data(self->monitor, self);
    g_clear_object(&self->monitor);
    g_clear_object(&self->file);
    g_clear_pointer(&self->version, g_free);
    self->paused = false;
    if (!path)
        return;
    char *target = realpath(path, NULL); /* a symlink's own folder sees no events */
    self->file = g_file_new_for_path(target ? target : path);
    free(target);
    self->version = read_version(self->file);
    self->monitor = g_file_monitor_file(self->file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        g_signal_connect_swapped(self->monitor, "changed", G_CALLBACK(on_event), self);
}

void file_watch_pause(FileWatch *self, bool paused)
{
    self->paused = paused;
}

void file_watch_look_back(FileWatch *self, gint64 time)
{
    GStatBuf status;
    if (self->file && g_stat(g_file_peek_path(self->file), &status) == 0 &&
        status.st_mtime > time) {
        g_clear_pointer(&self->version, g_free);
        on_event(self);
    }
}

bool file_watch_differs(FileWatch *self)
{
    g_autofree char *version = self->file ? read_version(self->file) : NULL;
    return version && g_strcmp0(version, self->version) != 0;
}
