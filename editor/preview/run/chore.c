/* Slow work on a run, on this thread or on another. */
#include "preview/run/chore.h"

#include <gio/gio.h>

void wp_chore_do(WpChore *chore)
{
    if (chore->kind == WP_CHORE_RESTORE) {
        chore->status = wp_run_restore(&chore->run, &chore->moment, &chore->error);
        return;
    }
    if (chore->kind == WP_CHORE_MOVE) {
        g_clear_pointer(&chore->light_blocks, g_array_unref);
        chore->status = wp_run_move(&chore->run, chore->bake, &chore->error);
    }
    if (chore->status != WPT_OK)
        return;
    if (!chore->light_blocks)
        chore->light_blocks = wp_find_light_blocks(chore->run.sim);
    if (wp_run_is_driven(&chore->run))
        return;
    if (chore->kind == WP_CHORE_MOVE || wpt_sim_step_count(chore->run.sim) == 0)
        wp_run_check_orders(&chore->run);
    chore->moment = wp_run_save(&chore->run, chore->state_size);
    chore->moment.altered = chore->kind != WP_CHORE_RECORD;
}

void wp_chore_clear(WpChore *chore)
{
    wp_run_clear(&chore->run);
    wp_moment_clear(&chore->moment);
    g_clear_pointer(&chore->bake, wp_bake_unref);
    g_clear_pointer(&chore->light_blocks, g_array_unref);
}

static void work(GTask *task, void *source, void *chore, GCancellable *cancellable)
{
    wp_chore_do(chore);
    g_task_return_boolean(task, TRUE);
}

static void on_done(GObject *source, GAsyncResult *result, void *data)
{
    WpChore *chore = data;
    if (chore->done)
        chore->done(chore, chore->data);
    wp_chore_clear(chore);
    g_free(chore);
}

WpChore *wp_chore_start(const WpChore *chore)
{
    WpChore *started = g_memdup2(chore, sizeof *chore);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_done, started);
    g_task_set_task_data(task, started, NULL);
    g_task_run_in_thread(task, work);
    return started;
}
