/* Saving a run, restoring it, and moving it to another bake. */
#include "preview/run/run.h"

#include <string.h>

static double standing_share(const wpt_sim *sim)
{
    g_autoptr(GArray) poses = g_array_new(FALSE, FALSE, sizeof(wpt_pose));
    wp_read_poses(sim, 1, poses);
    double standing = 0;
    for (guint i = 0; i < poses->len; i++)
        standing += g_array_index(poses, wpt_pose, i).state == WPT_STATE_WAITING;
    return poses->len > 0 && wpt_sim_step_count(sim) > 0 ? standing / poses->len : 0;
}

/* Measuring costs as much as saving, so it first tries a little over the guess. */
static GBytes *save_state(const wpt_sim *sim, size_t guess)
{
    const size_t capacity = guess + guess / 4;
    void *state = g_malloc(capacity);
    const size_t size = wpt_sim_save(sim, state, capacity);
    state = g_realloc(state, size);
    if (size > capacity)
        wpt_sim_save(sim, state, size);
    return g_bytes_new_take(state, size);
}

WpMoment wp_run_save(const WpRun *run, size_t size)
{
    const wpt_sim *sim = run->sim;
    WpMoment moment = {.step = wpt_sim_step_count(sim),
                       .time = wpt_sim_time(sim),
                       .trips = wpt_sim_trip_count(sim),
                       .standing = standing_share(sim),
                       .state = save_state(sim, size),
                       .bake = wp_bake_ref(run->bake)};
    memcpy(moment.removed, run->removed, sizeof moment.removed);
    return moment;
}

static wpt_status restore_from_older_bake(WpRun *run, const WpMoment *moment, wpt_error *error)
{
    wpt_sim *sim = NULL;
    wpt_sim_options options;
    wpt_sim_options_defaults(moment->bake->map, &options, sizeof options);
    options.empty = true;
    wpt_status status = wpt_sim_new(moment->bake->map, &options, &sim, error);
    if (status == WPT_OK)
        status = wpt_sim_restore(sim, g_bytes_get_data(moment->state, NULL),
                                 g_bytes_get_size(moment->state), error);
    if (status == WPT_OK)
        status = wpt_sim_set_map(sim, run->bake->map, error);
    if (status != WPT_OK) {
        wpt_sim_free(sim);
        return status;
    }
    wpt_sim_free(run->sim);
    run->sim = sim;
    wp_bake_populate(run->bake, sim, moment->removed);
    return WPT_OK;
}

wpt_status wp_run_restore(WpRun *run, const WpMoment *moment, wpt_error *error)
{
    const wpt_status status = moment->bake == run->bake
                                  ? wpt_sim_restore(run->sim, g_bytes_get_data(moment->state, NULL),
                                                    g_bytes_get_size(moment->state), error)
                                  : restore_from_older_bake(run, moment, error);
    if (status == WPT_OK)
        memcpy(run->removed, moment->removed, sizeof moment->removed);
    return status;
}

wpt_status wp_run_move(WpRun *run, WpBake *bake, wpt_error *error)
{
    const wpt_status status = wpt_sim_set_map(run->sim, bake->map, error);
    if (status != WPT_OK)
        return status;
    for (size_t type = 0; type < run->bake->type_count; type++)
        if (bake->types[type].count != run->bake->types[type].count)
            run->removed[type] = 0;
    wp_bake_unref(run->bake);
    run->bake = wp_bake_ref(bake);
    if (!wp_run_is_driven(run))
        wp_bake_populate(bake, run->sim, run->removed);
    return WPT_OK;
}

void wp_run_check_orders(WpRun *run)
{
    bool has_removed = false;
    for (size_t type = 0; type < run->bake->type_count; type++)
        has_removed |= run->removed[type] > 0;
    const wpt_status status = wpt_sim_check_orders(run->sim, &run->order_fault);
    /* The designer knows why those that they took away are missing. */
    if (status == WPT_OK || (status == WPT_ERROR_NO_ROOM && has_removed))
        run->order_fault = (wpt_error){0};
}

static void free_sim(void *sim)
{
    wpt_sim_free(sim);
}

void wp_run_clear(WpRun *run)
{
    if (run->sim)
        wp_bake_dispose_of(run->bake, run->sim, free_sim);
    g_clear_pointer(&run->bake, wp_bake_unref);
    *run = (WpRun){0};
}

WpMoment wp_moment_copy(const WpMoment *moment)
{
    g_bytes_ref(moment->state);
    wp_bake_ref(moment->bake);
    return *moment;
}

void wp_moment_clear(WpMoment *moment)
{
    g_clear_pointer(&moment->state, g_bytes_unref);
    g_clear_pointer(&moment->bake, wp_bake_unref);
}
