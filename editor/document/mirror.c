/* A second network that follows the edits, for other threads to copy. */
#include "document/mirror.h"

struct Mirror {
    wpt_network *network;
    wpt_tracker *tracker;
    Reflection *reflection;
};

/* The window's thread only adds to the queue, so it never waits for the lock. */
struct Reflection {
    GAsyncQueue *patches;
    GMutex lock;
    wpt_network *network;
    guint64 version;
};

static void require(wpt_status status, const wpt_error *error)
{
    if (status != WPT_OK)
        g_error("%s", error->message);
}

static void free_patch(void *patch)
{
    wpt_patch_free(patch);
}

Mirror *mirror_new(wpt_network *network)
{
    wpt_error error;
    Mirror *self = g_new(Mirror, 1);
    *self = (Mirror){network, .reflection = g_atomic_rc_box_new0(Reflection)};
    require(wpt_tracker_new(network, &self->tracker, &error), &error);
    self->reflection->patches = g_async_queue_new_full(free_patch);
    g_mutex_init(&self->reflection->lock);
    return self;
}

void mirror_free(Mirror *self)
{
    wpt_tracker_free(self->tracker);
    reflection_release(self->reflection);
    g_free(self);
}

wpt_network *mirror_get_network(Mirror *self)
{
    return self->network;
}

Reflection *mirror_reflect(Mirror *self)
{
    wpt_error error;
    wpt_patch *patch = NULL;
    require(wpt_tracker_take_patch(self->tracker, &patch, &error), &error);
    g_async_queue_push(self->reflection->patches, patch);
    return g_atomic_rc_box_acquire(self->reflection);
}

const wpt_network *reflection_lock(Reflection *self, guint64 *version)
{
    g_mutex_lock(&self->lock);
    for (wpt_patch *patch; (patch = g_async_queue_try_pop(self->patches));) {
        wpt_error failure;
        require(wpt_patch_apply(patch, &self->network, &failure), &failure);
        wpt_patch_free(patch);
        self->version++;
    }
    *version = self->version;
    return self->network;
}

void reflection_unlock(Reflection *self)
{
    g_mutex_unlock(&self->lock);
}

wpt_status reflection_copy(Reflection *self, wpt_network **copy, wpt_error *error)
{
    guint64 version = 0;
    wpt_status status = wpt_network_copy(reflection_lock(self, &version), copy, error);
    reflection_unlock(self);
    return status;
}

static void clear_reflection(void *data)
{
    Reflection *self = data;
    g_async_queue_unref(self->patches);
    g_mutex_clear(&self->lock);
    wpt_network_free(self->network);
}

void reflection_release(Reflection *self)
{
    g_atomic_rc_box_release_full(self, clear_reflection);
}
