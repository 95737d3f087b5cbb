/* Bakes a network for the preview, and fills a simulation with its agents. */
#include "preview/run/bake.h"

#include <gio/gio.h>
#include <math.h>

static const struct {
    size_t type;
    double metres_each; /* of link, each direction counted */
} suitable[] = {
    [WPT_KIND_ROAD] = {WPT_TYPE_CAR, 150},
    [WPT_KIND_FOOTPATH] = {WPT_TYPE_PEDESTRIAN, 40},
    [WPT_KIND_WATERWAY] = {WPT_TYPE_BOAT, 400},
};
static const double most_chosen = 5000;
/* Waypoints and agents together, beyond which a bake is large. */
static const size_t most_in_small = 2000;

static double metres_of_kind(const wpt_network *network, wpt_kind kind)
{
    double length = 0;
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        const wpt_id from = wpt_network_id_at(network, i);
        const wpt_point start = wpt_network_position(network, from);
        const wpt_id *ids = NULL;
        const size_t count = wpt_network_neighbours(network, from, &ids);
        for (size_t k = 0; k < count; k++) {
            wpt_link link;
            const wpt_point end = wpt_network_position(network, ids[k]);
            if (wpt_network_get_link(network, from, ids[k], &link, sizeof link) &&
                link.kind == kind)
                length += hypot(end.x - start.x, end.y - start.y);
        }
    }
    return length * wpt_network_scale(network);
}

static bool asks_for_agents(const wpt_network *network)
{
    wpt_agent_type type;
    for (size_t i = 0; wpt_network_get_agent_type(network, i, &type, sizeof type); i++)
        if (type.count > 0)
            return true;
    return false;
}

/* Play should show traffic before the designer has thought about numbers. */
static wpt_status choose_counts(wpt_network *network, wpt_error *error)
{
    wpt_status status = WPT_OK;
    for (size_t kind = 0; kind < G_N_ELEMENTS(suitable) && status == WPT_OK; kind++) {
        wpt_agent_type type = {0};
        wpt_network_get_agent_type(network, suitable[kind].type, &type, sizeof type);
        type.count = (int32_t)fmin(
            ceil(metres_of_kind(network, (wpt_kind)kind) / suitable[kind].metres_each),
            most_chosen);
        status = wpt_network_set_agent_type(network, suitable[kind].type, &type, error);
    }
    return status;
}

WpBake *wp_bake_new(wpt_network *network, wpt_error *error)
{
    g_autoptr(WpBake) bake = g_atomic_rc_box_new0(WpBake);
    bake->counts_chosen = !asks_for_agents(network);
    if (bake->counts_chosen && choose_counts(network, error) != WPT_OK)
        return NULL;
    if (wpt_map_bake(network, NULL, &bake->map, error) != WPT_OK)
        return NULL;
    wpt_network_get_scene(network, &bake->scene, sizeof bake->scene);
    bake->scale = wpt_network_scale(network);
    bake->type_count = wpt_network_agent_type_count(network);
    size_t size = wpt_network_waypoint_count(network);
    for (size_t i = 0; i < bake->type_count; i++) {
        wpt_network_get_agent_type(network, i, &bake->types[i], sizeof bake->types[i]);
        bake->types[i].name = g_strdup(bake->types[i].name);
        bake->types[i].count = (int32_t)wpt_map_starting_count(bake->map, i);
        size += (size_t)bake->types[i].count;
    }
    bake->large = size > most_in_small;
    return g_steal_pointer(&bake);
}

WpBake *wp_bake_ref(WpBake *bake)
{
    return g_atomic_rc_box_acquire(bake);
}

typedef struct {
    void *thing;
    GDestroyNotify free_thing;
} Rubbish;

static void free_rubbish(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Rubbish *rubbish = data;
    rubbish->free_thing(rubbish->thing);
    g_task_return_boolean(task, TRUE);
}

void wp_bake_dispose_of(const WpBake *bake, void *thing, GDestroyNotify free_thing)
{
    if (!bake->large) {
        free_thing(thing);
        return;
    }
    const Rubbish rubbish = {thing, free_thing};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);
    g_task_set_task_data(task, g_memdup2(&rubbish, sizeof rubbish), g_free);
    g_task_run_in_thread(task, free_rubbish);
}

static void free_map(void *map)
{
    wpt_map_free(map);
}

static void clear_bake(void *data)
{
    WpBake *bake = data;
    wp_bake_dispose_of(bake, bake->map, free_map);
    for (size_t i = 0; i < bake->type_count; i++)
        g_free((char *)bake->types[i].name);
}

void wp_bake_unref(WpBake *bake)
{
    g_atomic_rc_box_release_full(bake, clear_bake);
}

/* A batch goes in whole or not at all, so each refusal halves it. Lowers `first` to the new ids. */
static void add_what_fits(wpt_sim *sim, size_t type, size_t count, wpt_agent_id *first)
{
    for (size_t batch = count; batch > 0 && count > 0;) {
        wpt_agent_id id;
        if (wpt_sim_add_agents(sim, type, batch, &id, NULL) == WPT_OK) {
            count -= batch;
            *first = MIN(*first, id);
        }
        batch = MIN(batch / 2, count);
    }
}

/* The newest go first, and those with an order stay. */
static void remove_surplus(wpt_sim *sim, const GArray *poses, int32_t *missing)
{
    for (guint i = poses->len; i-- > 0;) {
        const wpt_pose *pose = &g_array_index(poses, wpt_pose, i);
        wpt_agent agent;
        if (missing[pose->type] < 0 && wpt_sim_get_agent(sim, pose->id, &agent, sizeof agent) &&
            agent.order == -1) {
            wpt_sim_remove_agent(sim, pose->id, NULL);
            missing[pose->type]++;
        }
    }
}

void wp_bake_populate(const WpBake *bake, wpt_sim *sim, const int32_t *removed)
{
    int32_t missing[WPT_MAX_AGENT_TYPES] = {0};
    for (size_t type = 0; type < bake->type_count; type++)
        missing[type] = bake->types[type].count - (removed ? removed[type] : 0);
    g_autoptr(GArray) poses = g_array_new(FALSE, FALSE, sizeof(wpt_pose));
    wp_read_poses(sim, 1, poses);
    for (guint i = 0; i < poses->len; i++)
        missing[g_array_index(poses, wpt_pose, i).type]--;
    remove_surplus(sim, poses, missing);
    wpt_agent_id first_new = WPT_NO_AGENT;
    for (size_t type = 0; type < bake->type_count; type++)
        if (missing[type] > 0)
            add_what_fits(sim, type, (size_t)missing[type], &first_new);
    wpt_sim_give_orders(sim, first_new);
}

wpt_sim *wp_bake_start(const WpBake *bake, wpt_error *error)
{
    wpt_sim *sim = NULL;
    wpt_sim_options options;
    wpt_sim_options_defaults(bake->map, &options, sizeof options);
    const wpt_status status = wpt_sim_new(bake->map, &options, &sim, error);
    if (status != WPT_ERROR_NO_ROOM)
        return status == WPT_OK ? sim : NULL;
    options.empty = true;
    if (wpt_sim_new(bake->map, &options, &sim, error) != WPT_OK)
        return NULL;
    wp_bake_populate(bake, sim, NULL);
    return sim;
}

double wp_bake_density(const WpBake *bake, wpt_kind kind)
{
    /* Most paths run both ways, which counts them twice. */
    double metres =
        kind == WPT_KIND_FOOTPATH ? metres_of_kind(wpt_map_network(bake->map), kind) / 2 : 0;
    wpt_track track;
    for (uint32_t i = 0; wpt_map_get_track(bake->map, i, &track, sizeof track); i++)
        metres += track.kind == kind && track.role == WPT_TRACK_LANE ? track.length : 0;
    double count = 0;
    for (size_t type = 0; type < bake->type_count; type++)
        count += bake->types[type].kind == kind ? bake->types[type].count : 0;
    return metres > 0 ? 1000 * count / metres : 0;
}

bool wp_bake_continues(const WpBake *before, const WpBake *after)
{
    const wpt_scene *old = &before->scene;
    const wpt_scene *new = &after->scene;
    if (old->mode != new->mode || old->seed != new->seed || old->local_share != new->local_share ||
        old->local_radius != new->local_radius)
        return false;
    return before->scale == after->scale && before->type_count <= after->type_count;
}
