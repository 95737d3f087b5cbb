/* The options that `simulate` and `render` share, and starting the simulation that they describe.
 */
#include "scenario.h"

#include "totals.h"

#include <math.h>

#define DEFAULT_SECONDS 60.0
#define MOST_DEFAULT_AGENTS 10000
#define LANE_METRES_PER_DEFAULT_AGENT 300.0

void scenario_init(Scenario *scenario)
{
    int64_t *counts = scenario->counts;
    *scenario = (Scenario){
        .counts = {WPT_DEFAULT, WPT_DEFAULT, WPT_DEFAULT, WPT_DEFAULT},
        .mode = WPT_DEFAULT,
        .local_share = WPT_DEFAULT,
        .local_radius = WPT_DEFAULT,
        .seconds = WPT_DEFAULT,
        .step = 0.1,
        .threads = 1,
        .options =
            {
                {"cars", OPTION_WHOLE, &counts[WPT_TYPE_CAR], "N",
                 N_("How many cars; without any count, the file’s scene"), 0, WPT_MAX_AGENTS},
                {"buses", OPTION_WHOLE, &counts[WPT_TYPE_BUS], "N", N_("How many buses"), 0,
                 WPT_MAX_AGENTS},
                {"pedestrians", OPTION_WHOLE, &counts[WPT_TYPE_PEDESTRIAN], "N",
                 N_("How many pedestrians"), 0, WPT_MAX_AGENTS},
                {"boats", OPTION_WHOLE, &counts[WPT_TYPE_BOAT], "N", N_("How many boats"), 0,
                 WPT_MAX_AGENTS},
                {"mode", OPTION_CHOICE, &scenario->mode, "wander|trips",
                 N_("How agents choose their way (wander)")},
                {"local-share", OPTION_NUMBERS, &scenario->local_share, "N",
                 N_("The share of trips that stay local, from 0 to 1"), 0, 1},
                {"local-radius", OPTION_NUMBERS, &scenario->local_radius, "M",
                 N_("How far a local trip goes, in metres"), 1, WPT_MAX_COORDINATE},
                {"seconds", OPTION_NUMBERS, &scenario->seconds, "S",
                 N_("The time to simulate (60)"), 0, MOST_SECONDS},
                {"step", OPTION_NUMBERS, &scenario->step, "S", N_("The length of a step (0.1)"),
                 0.01, 1},
                {"seed", OPTION_SEED, &scenario->seed, "N",
                 N_("The seed of all random choices (1)")},
                {"threads", OPTION_WHOLE, &scenario->threads, "N", N_("Threads to step with (1)"),
                 1, WPT_MAX_THREADS},
            },
    };
}

static bool has_counts(const Scenario *scenario)
{
    for (size_t type = 0; type < WPT_BUILT_IN_TYPES; type++) {
        if (scenario->counts[type] != WPT_DEFAULT)
            return true;
    }
    return false;
}

bool scenario_is_given(const Scenario *scenario)
{
    return has_counts(scenario) || scenario->seconds >= 0;
}

uint64_t scenario_step_count(const Scenario *scenario)
{
    double seconds = scenario->seconds >= 0 ? scenario->seconds : DEFAULT_SECONDS;
    return (uint64_t)llround(seconds / scenario->step);
}

static bool scene_has_agents(const wpt_network *network)
{
    wpt_agent_type type;
    for (size_t i = 0; wpt_network_get_agent_type(network, i, &type, sizeof type); i++) {
        if (type.count > 0)
            return true;
    }
    return false;
}

static wpt_status set_counts(wpt_network *network, const int64_t counts[WPT_BUILT_IN_TYPES],
                             wpt_error *error)
{
    wpt_status status = WPT_OK;
    wpt_agent_type type;
    for (size_t i = 0;
         status == WPT_OK && wpt_network_get_agent_type(network, i, &type, sizeof type); i++) {
        type.count = i < WPT_BUILT_IN_TYPES ? (int32_t)MAX(counts[i], 0) : 0;
        status = wpt_network_set_agent_type(network, i, &type, error);
    }
    return status;
}

/* The counts of the options are exact, so the orders share those agents and start no more. */
static wpt_status limit_orders(wpt_network *network, wpt_error *error)
{
    int32_t left[WPT_MAX_AGENT_TYPES] = {0};
    wpt_agent_type type;
    for (size_t i = 0; wpt_network_get_agent_type(network, i, &type, sizeof type); i++)
        left[i] = type.count;
    wpt_status status = WPT_OK;
    for (size_t i = 0; status == WPT_OK && i < wpt_network_order_count(network); i++) {
        wpt_order order;
        wpt_network_get_order(network, wpt_network_order_id_at(network, i), &order, sizeof order);
        size_t index = wpt_network_find_agent_type(network, order.agent_type);
        if (index == WPT_NO_INDEX || order.waypoint_count == 0)
            continue;
        order.agent_count = MIN(order.agent_count, left[index]);
        left[index] -= order.agent_count;
        status = wpt_network_set_order(network, order.id, &order, error);
    }
    return status;
}

static wpt_status set_light_traffic(wpt_network *network, wpt_error *error)
{
    Totals totals = add_up(network);
    int64_t counts[WPT_BUILT_IN_TYPES] = {0};
    for (size_t kind = 0; kind < G_N_ELEMENTS(totals.lane_metres); kind++) {
        double count = ceil(totals.lane_metres[kind] / LANE_METRES_PER_DEFAULT_AGENT);
        counts[built_in_type((wpt_kind)kind)] = (int64_t)fmin(count, MOST_DEFAULT_AGENTS);
    }
    warn(_("neither the options nor the file’s scene give a count, so the traffic is light"));
    return set_counts(network, counts, error);
}

/* Says beforehand why agents will not fit, or will keep to a corner. */
static void point_out_problems(const Scenario *scenario, const wpt_network *network)
{
    wpt_scene scene;
    wpt_network_get_scene(network, &scene, sizeof scene);
    bool on_trips = scenario->mode == WPT_DEFAULT
                        ? !has_counts(scenario) && scene.mode == WPT_MODE_TRIPS
                        : scenario->mode == WPT_MODE_TRIPS;
    wpt_problems *problems;
    wpt_problem problem;
    if (wpt_network_check_start(network, &problems, NULL) != WPT_OK)
        return;
    for (size_t i = 0; wpt_problems_get(problems, i, &problem, sizeof problem); i++)
        if (on_trips || !g_str_equal(problem.code, "few-round-trips"))
            warn("%s", problem.message);
    wpt_problems_free(problems);
}

bool scenario_prepare(const Scenario *scenario, wpt_network *network)
{
    wpt_error error;
    wpt_status status = WPT_OK;
    if (has_counts(scenario))
        status = set_counts(network, scenario->counts, &error);
    else if (!scene_has_agents(network))
        status = set_light_traffic(network, &error);
    if (status == WPT_OK && has_counts(scenario))
        status = limit_orders(network, &error);

    point_out_problems(scenario, network);
    if (status != WPT_OK)
        warn("%s", error.message);
    return status == WPT_OK;
}

wpt_map *scenario_bake(const Input *input)
{
    wpt_error error;
    wpt_map *map = NULL;
    if (wpt_map_bake(input->network, &input->options, &map, &error) != WPT_OK)
        warn("%s", error.message);
    return map;
}

wpt_sim *scenario_start(const Scenario *scenario, wpt_map *map)
{
    wpt_sim_options options;
    wpt_sim_options_defaults(map, &options, sizeof options);
    if (has_counts(scenario)) {
        options.mode = WPT_MODE_WANDER;
        options.seed = 1;
        options.local_share = 0;
    }
    if (scenario->mode != WPT_DEFAULT)
        options.mode = (wpt_mode)scenario->mode;
    if (scenario->seed.given)
        options.seed = scenario->seed.value;
    if (scenario->local_share >= 0)
        options.local_share = scenario->local_share;
    if (scenario->local_radius >= 0)
        options.local_radius = scenario->local_radius;
    options.step = scenario->step;
    options.threads = (uint32_t)scenario->threads;

    wpt_sim *sim = NULL;
    wpt_error error;
    if (wpt_sim_new(map, &options, &sim, &error) != WPT_OK ||
        wpt_sim_check_orders(sim, &error) != WPT_OK)
        warn("%s", error.message);
    return sim;
}
