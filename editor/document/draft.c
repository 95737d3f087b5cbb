/* Keeps a copy of unsaved work on disk, and finds the copies that a crash left behind. */
#include "document/draft.h"

#include "document/snapshot.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* Counted, because a thread may still be writing when the window lets go. */
struct Draft {
    char *folder, *file, *origin_file;
    int lock; /* the system releases it when the process dies, however it dies */
    bool discarded;
};

struct Autosave {
    Document *document;
    char *home;
    Draft *draft; /* NULL while there is no unsaved work */
    SnapshotWorker *worker;
    bool has_warned;
};

typedef struct DraftJob {
    Draft *draft;
    char *origin;
    wpt_error error;
} DraftJob;

static Draft *draft_hold(const char *folder)
{
    int lock = g_open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
    if (lock < 0)
        return NULL;
    if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(lock);
        return NULL;
    }
    Draft *self = g_atomic_rc_box_new0(Draft);
    self->folder = g_strdup(folder);
    self->file = g_build_filename(folder, "network.xml", NULL);
    self->origin_file = g_build_filename(folder, "origin", NULL);
    self->lock = lock;
    return self;
}

static void remove_folder(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        g_unlink(file);
    }
    g_rmdir(path);
}

static void draft_clear(gpointer data)
{
    Draft *self = data;
    if (self->discarded)
        remove_folder(self->folder);
    close(self->lock);
    g_free(self->folder);
    g_free(self->file);
    g_free(self->origin_file);
}

void draft_release(Draft *self)
{
    g_atomic_rc_box_release_full(self, draft_clear);
}

void draft_discard(Draft *self)
{
    /* Now, so that a write under way fails; and again when the last holder lets go. */
    remove_folder(self->folder);
    self->discarded = true;
    draft_release(self);
}

const char *draft_get_file(const Draft *self)
{
    return self->file;
}

char *draft_get_origin(const Draft *self)
{
    g_autofree char *origin = NULL;
    if (!g_file_get_contents(self->origin_file, &origin, NULL, NULL) || !*origin)
        return NULL;
    return g_steal_pointer(&origin);
}

gint64 draft_get_time(const Draft *self)
{
    GStatBuf status;
    return g_stat(self->file, &status) == 0 ? status.st_mtime : 0;
}

Draft *draft_find_abandoned(const char *home)
{
    g_autoptr(GDir) drafts = g_dir_open(home, 0, NULL);
    Draft *newest = NULL;
    for (const char *name; drafts && (name = g_dir_read_name(drafts));) {
        g_autofree char *folder = g_build_filename(home, name, NULL);
        Draft *draft = draft_hold(folder);
        if (draft && draft_get_time(draft) > (newest ? draft_get_time(newest) : 0)) {
            g_clear_pointer(&newest, draft_release);
            newest = draft;
        } else if (draft) {
            draft_release(draft);
        }
    }
    return newest;
}

static void warn(Autosave *self, const char *cause)
{
    if (!self->has_warned)
        document_say(self->document, _("Autosave does not work: %s"), cause);
    self->has_warned = true;
}

static void *prepare(void *data)
{
    Autosave *self = data;
    if (!document_is_modified(self->document))
        return NULL;
    if (!self->draft) {
        g_autofree char *folder = g_build_filename(self->home, "XXXXXX", NULL);
        if (g_mkdir_with_parents(self->home, 0700) == 0 && g_mkdtemp(folder))
            self->draft = draft_hold(folder);
        if (!self->draft) {
            warn(self, g_strerror(errno));
            return NULL;
        }
    }
    const char *path = document_get_path(self->document);
    DraftJob *job = g_new0(DraftJob, 1);
    job->draft = g_atomic_rc_box_acquire(self->draft);
    job->origin = g_strdup(path ? path : "");
    return job;
}

static void write_draft(wpt_network *copy, void *data)
{
    DraftJob *job = data;
    if (wpt_write_file(job->draft->origin_file, job->origin, strlen(job->origin), &job->error) ==
        WPT_OK)
        wpt_network_save(copy, job->draft->file, &job->error);
}

static void finish(void *job_data, void *data)
{
    DraftJob *job = job_data;
    if (job->error.status != WPT_OK && !job->draft->discarded)
        warn(data, job->error.message);
}

static void free_job(void *data)
{
    DraftJob *job = data;
    draft_release(job->draft);
    g_free(job->origin);
    g_free(job);
}

static void on_state_changed(Autosave *self)
{
    if (!document_is_modified(self->document))
        g_clear_pointer(&self->draft, draft_discard);
}

Autosave *autosave_new(Document *document, const char *home)
{
    static const SnapshotTask task = {prepare, write_draft, finish, free_job, .delay_ms = 1000};
    Autosave *self = g_new0(Autosave, 1);
    self->document = document;
    self->home = g_strdup(home);
    self->worker = snapshot_worker_new(document, &task, self);
    g_signal_connect_swapped(document, "state-changed", G_CALLBACK(on_state_changed), self);
    return self;
}

void autosave_adopt(Autosave *self, Draft *draft)
{
    g_clear_pointer(&self->draft, draft_discard);
    self->draft = draft;
}

void autosave_free(Autosave *self)
{
    g_signal_handlers_disconnect_by_data(self->document, self);
    snapshot_worker_free(self->worker);
    g_clear_pointer(&self->draft, draft_discard);
    g_free(self->home);
    g_free(self);
}
