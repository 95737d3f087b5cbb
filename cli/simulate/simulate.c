/* `waypoint simulate`: runs traffic as a game would, and measures it. */
#include "progress.h"
#include "scenario.h"
#include "summary.h"
#include "trace.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

typedef struct {
    Scenario scenario;
    const char *trace_path;
    double trace_from, trace_every;
    bool as_json;
} Request;

typedef struct {
    wpt_sim *sim;
    PoseBatch unread; /* to start each reading from. It owns the poses */
    Trace *trace;     /* or NULL */
    Measures measures;
} Run;

static void run_clear(Run *run)
{
    wpt_sim_free(run->sim);
    g_free(run->unread.poses);
    g_clear_pointer(&run->trace, trace_free);
    g_clear_pointer(&run->measures.trips_per_hour, g_array_unref);
    standstill_clear(&run->measures.standstill);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

/* The network is freed before the agents are made, as a game would do. */
static wpt_map *load_and_bake(Run *run, const Request *request, const char *path)
{
    double started = timings_now();
    g_auto(Input) input;
    if (!input_load(&input, path) || !scenario_prepare(&request->scenario, input.network))
        return NULL;
    const wpt_network *network = input.network;
    double loaded = timings_now();
    wpt_map *map = scenario_bake(&input);
    run->measures.load_seconds = loaded - started;
    run->measures.bake_seconds = timings_now() - loaded;
    run->measures.unit = wpt_network_to_metres(network, (wpt_point){1, 1, 1});
    if (request->trace_path)
        run->trace = trace_new(network, request->trace_from,
                               MAX(request->trace_every, request->scenario.step / 2));
    return map;
}

/* Otherwise glibc keeps what loading and baking have freed, which on a large map is tens of MB. */
static void return_freed_memory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

static bool trace_batch(Run *run, const PoseBatch *batch)
{
    return !run->trace || trace_poses(run->trace, batch->poses, batch->count);
}

static bool start(Run *run, const Request *request, const char *path)
{
    g_autoptr(wpt_map) map = load_and_bake(run, request, path);
    double started = timings_now();
    run->sim = map ? scenario_start(&request->scenario, map) : NULL;
    run->measures.start_seconds = timings_now() - started;
    if (!run->sim)
        return false;

    run->measures.trips_per_hour = g_array_new(FALSE, TRUE, sizeof(uint64_t));
    return_freed_memory();
    run->unread.capacity = POSES_PER_THREAD * (size_t)MAX(request->scenario.threads, 1);
    run->unread.poses = g_new(wpt_pose, run->unread.capacity);
    if (!standstill_init(&run->measures.standstill, wpt_sim_agent_count(run->sim))) {
        warn("%s", _("There is not enough memory"));
        return false;
    }
    bool going = !run->trace ||
                 (trace_open(run->trace, request->trace_path) && trace_start_frame(run->trace, 0));
    for (PoseBatch batch = run->unread; going && pose_batch_next(&batch, run->sim);) {
        standstill_start(&run->measures.standstill, &batch);
        going = trace_batch(run, &batch);
    }
    return going;
}

static void count_trips(GArray *hours, double time, uint64_t trips)
{
    /* The step that ends on the hour belongs to the hour before. */
    guint hour = (guint)((time - 1e-6) / 3600);
    if (hour >= hours->len)
        g_array_set_size(hours, hour + 1);
    g_array_index(hours, uint64_t, hour) += trips;
}

/* A step's time is that of stepping and of reading the poses, but not of what is done with them. */
static bool take_step(Run *run)
{
    uint64_t trips = wpt_sim_trip_count(run->sim);
    double before = wpt_sim_time(run->sim);

    double started = timings_now();
    wpt_sim_step(run->sim);
    double seconds = timings_now() - started;

    double time = wpt_sim_time(run->sim);
    bool going = !run->trace || trace_start_frame(run->trace, time);
    started = timings_now();
    for (PoseBatch batch = run->unread; going && pose_batch_next(&batch, run->sim);) {
        seconds += timings_now() - started;
        standstill_update(&run->measures.standstill, before, time, &batch);
        going = trace_batch(run, &batch);
        started = timings_now();
    }
    timings_add(&run->measures.steps, seconds);

    /* As a game would, so that they do not pile up. */
    wpt_event events[256];
    while (wpt_sim_drain_events(run->sim, events, G_N_ELEMENTS(events), sizeof *events) > 0)
        continue;

    count_trips(run->measures.trips_per_hour, time, wpt_sim_trip_count(run->sim) - trips);
    return going;
}

static void measure_agents(Run *run)
{
    Measures *measures = &run->measures;
    measures->fewest_trips = wpt_sim_agent_count(run->sim) > 0 ? UINT32_MAX : 0;
    for (PoseBatch batch = run->unread; pose_batch_next(&batch, run->sim);) {
        standstill_finish(&measures->standstill, wpt_sim_time(run->sim), &batch);
        wpt_agent agent;
        for (size_t i = 0; i < batch.count; i++)
            if (wpt_sim_get_agent(run->sim, batch.poses[i].id, &agent, sizeof agent))
                measures->fewest_trips = MIN(measures->fewest_trips, agent.trips);
    }
}

static bool take_steps(Run *run, uint64_t count)
{
    Progress progress = progress_start();
    bool going = true;
    for (uint64_t step = 1; going && step <= count; step++) {
        going = take_step(run);
        if (progress_is_due(&progress)) {
            g_autofree char *detail =
                g_strdup_printf(_("%.0f s simulated, trips: %.0f"), wpt_sim_time(run->sim),
                                (double)wpt_sim_trip_count(run->sim));
            progress_show(&progress, (double)step / (double)count, detail);
        }
    }
    progress_finish(&progress);
    measure_agents(run);
    return going && (!run->trace || trace_close(run->trace));
}

Answer run_simulate(const Command *command, int argc, char **argv)
{
    Request request = {0};
    scenario_init(&request.scenario);
    const Option options[] = {
        MORE_OPTIONS(request.scenario.options),
        {"trace", OPTION_TEXT, &request.trace_path, "FILE", N_("Write every agent’s pose as CSV")},
        {"trace-from", OPTION_NUMBERS, &request.trace_from, "S",
         N_("Start the trace at this time (0)"), 0, MOST_SECONDS},
        {"trace-every", OPTION_NUMBERS, &request.trace_every, "S",
         N_("The time between traced frames (each step)"), 0, MOST_SECONDS},
        JSON_OPTION(&request.as_json),
        {NULL},
    };
    if (!parse_options(command, options, argc, argv))
        return ANSWER_FAILED;
    if (request.trace_path && !spares_input(argv[1], request.trace_path))
        return ANSWER_FAILED;

    g_auto(Run) run = {0};
    if (!start(&run, &request, argv[1]) ||
        !take_steps(&run, scenario_step_count(&request.scenario)))
        return ANSWER_FAILED;
    print_summary(run.sim, &run.measures, request.as_json);
    return ANSWER_YES;
}
