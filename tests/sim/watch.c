/* Runs the network of a test, and watches it. */
#include "sim/watch.h"

#include "sim/property/judge.h"
#include "simulation/simulation.h"

#include <string.h>

enum {
    MOST_EVENTS = 65536,
    PATIENCE = 300, /* seconds that anyone may stand still */
};

wpt_sim *sim;
wpt_pose poses[MOST_WATCHED], poses_before[MOST_WATCHED];
size_t pose_count;
wpt_event events[MOST_EVENTS];
size_t event_count;

static judge *referee;
static uint64_t baked_types;
static bool may_pass;

/* Asserts that hold are left out of what runs each step: Check writes down every one. */
static void look(void)
{
    memcpy(poses_before, poses, pose_count * sizeof *poses);
    pose_count = wpt_sim_read_poses(sim, poses, MOST_WATCHED, sizeof *poses);
    event_count +=
        wpt_sim_drain_events(sim, events + event_count, MOST_EVENTS - event_count, sizeof *events);
    if (pose_count > MOST_WATCHED || event_count == MOST_EVENTS)
        ck_abort_msg("there is too much to watch");
    const char *broken = sim_validate(sim);
    if (broken)
        ck_abort_msg("%s after %.2f s", broken, now());
    if (judge_frame(referee, poses, pose_count, now()))
        return;
    verdict found = judge_verdict(referee);
    ck_abort_msg("%s: agent %d (with %d) at %.2f, %.2f after %.2f s", found.rule, (int)found.agent,
                 (int)found.other, found.position.x, found.position.y, found.time);
}

void look_afresh(void)
{
    if (referee)
        judge_free(referee);
    referee = judge_new(network, PATIENCE);
    if (may_pass)
        judge_allow_passing(referee);
    look();
}

wpt_map *bake(uint64_t extra_types)
{
    wpt_map_options options;
    wpt_map *map;
    wpt_map_options_defaults(&options, sizeof options);
    options.extra_types = extra_types;
    OK(wpt_map_bake(network, &options, &map, &failure));
    return map;
}

void start(setup chosen)
{
    set_count(WPT_TYPE_CAR, chosen.cars);
    set_count(WPT_TYPE_BUS, chosen.buses);
    set_count(WPT_TYPE_BOAT, chosen.boats);
    baked_types = chosen.extra_types;
    wpt_map *map = bake(baked_types);
    wpt_sim_options options;
    wpt_sim_options_defaults(map, &options, sizeof options);
    options.mode = chosen.mode;
    options.seed = chosen.seed ? chosen.seed : options.seed;
    options.step = chosen.step > 0 ? chosen.step : options.step;
    options.local_share = chosen.local_share;
    options.local_radius = chosen.local_radius;
    options.threads = chosen.threads ? chosen.threads : options.threads;
    options.run_jobs = chosen.run_jobs;
    options.job_context = chosen.job_context;
    wpt_sim_free(sim);
    OK(wpt_sim_new(map, &options, &sim, &failure));
    wpt_map_free(map);
    event_count = 0;
    may_pass = false;
    look_afresh();
}

void rebake(void)
{
    wpt_map *map = bake(baked_types);
    OK(wpt_sim_set_map(sim, map, &failure));
    wpt_map_free(map);
    look_afresh();
}

double now(void)
{
    return wpt_sim_time(sim);
}

void step(void)
{
    wpt_sim_step(sim);
    look();
}

bool step_before(double time)
{
    if (now() > time - 1e-6)
        return false;
    step();
    return true;
}

void run(double seconds)
{
    double end = now() + seconds;
    while (now() < end - 1e-6)
        step();
}

void step_towards(double deadline, const char *condition, int line)
{
    if (!step_before(deadline))
        ck_abort_msg("line %d: still not %s after %.1f s", line, condition, now());
}

wpt_agent agent(wpt_agent_id id)
{
    wpt_agent found;
    if (!wpt_sim_get_agent(sim, id, &found, sizeof found))
        ck_abort_msg("there is no agent %u", (unsigned)id);
    return found;
}

wpt_agent_id add_agent(size_t type, double x, double y)
{
    wpt_agent_id id;
    OK(wpt_sim_add_agent(sim, type, (wpt_point){x, y, 0}, &id, &failure));
    look_afresh();
    return id;
}

wpt_agent_id add_car(double x, double y)
{
    return add_agent(WPT_TYPE_CAR, x, y);
}

void send_to(wpt_agent_id id, wpt_id destination)
{
    OK(wpt_sim_set_destination(sim, id, destination, &failure));
}

wpt_agent_id approach(size_t type, wpt_id arm, double distance, wpt_id destination)
{
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    double aside = settings.drive == WPT_DRIVE_RIGHT ? HALF_LANE : -HALF_LANE;
    double angle = (arm - EAST) * M_PI / 2;
    wpt_agent_id id = add_agent(type, distance * cos(angle) - aside * sin(angle),
                                distance * sin(angle) + aside * cos(angle));
    ck_assert_double_lt(cos(agent(id).heading - angle), -0.99);
    send_to(id, destination);
    return id;
}

double distance_between(wpt_point a, wpt_point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

double distance_to(wpt_agent_id id, wpt_id waypoint)
{
    return distance_between(agent(id).position, wpt_network_position(network, waypoint));
}

size_t count_events(wpt_event_type type, int64_t id, wpt_id waypoint)
{
    size_t count = 0;
    for (const wpt_event *event = events; event < events + event_count; event++)
        count += event->type == type && (id == ANY || event->agent == id) &&
                 (waypoint == ANY || event->waypoint == waypoint);
    return count;
}

bool has_arrived(wpt_agent_id id, wpt_id waypoint)
{
    return count_events(WPT_EVENT_ARRIVED, id, waypoint) > 0;
}

static void note_waypoint(trail *passed, wpt_id waypoint)
{
    if (passed->count > 0 && passed->waypoints[passed->count - 1] == waypoint)
        return;
    ck_assert_uint_lt(passed->count, COUNT(passed->waypoints));
    passed->waypoints[passed->count++] = waypoint;
}

trail follow(wpt_agent_id id, wpt_id destination)
{
    const double near = 15;
    trail passed = {0};
    size_t arrivals = count_events(WPT_EVENT_ARRIVED, id, destination);
    double deadline = now() + 600;
    while (count_events(WPT_EVENT_ARRIVED, id, destination) == arrivals) {
        step_towards(deadline, "at its destination", __LINE__);
        wpt_agent own = agent(id);
        wpt_id nearest = wpt_map_nearest_waypoint(wpt_sim_map(sim), own.kind, own.position);
        if (distance_to(id, nearest) < near)
            note_waypoint(&passed, nearest);
    }
    ASSERT_BETWEEN(distance_to(id, destination), 0, 2 * near);
    note_waypoint(&passed, destination);
    return passed;
}

bool trail_has(const trail *passed, wpt_id waypoint)
{
    for (size_t i = 0; i < passed->count; i++)
        if (passed->waypoints[i] == waypoint)
            return true;
    return false;
}

void assert_turns_within_radius(size_t type, double seconds)
{
    wpt_agent_type values;
    ck_assert(wpt_network_get_agent_type(network, type, &values, sizeof values));
    double tightest = 0;
    DURING(seconds)
    {
        for (size_t i = 0; i < pose_count; i++) {
            double moved = distance_between(poses[i].position, poses_before[i].position);
            double turn = remainder(poses[i].heading - poses_before[i].heading, 2 * M_PI);
            tightest = fmax(tightest, moved > 0.1 ? fabs(turn) / moved : 0);
        }
    }
    ASSERT_BETWEEN(1 / tightest, 0.97 * values.turning_radius, 30);
}

void allow_passing(void)
{
    may_pass = true;
    if (referee)
        judge_allow_passing(referee);
}

void put_barrier(double x, double y, double z, double heading)
{
    wpt_body plank = {{x, y, z}, .height = 1.8, .length = 1, .width = 22, .heading = heading};
    OK(wpt_sim_set_bodies(sim, &plank, 1, sizeof plank, &failure));
}

void put_body(double x, double y, double z)
{
    allow_passing();
    wpt_body body = {.position = {x, y, z}, .radius = 0.5, .height = 1.8};
    OK(wpt_sim_set_bodies(sim, &body, 1, sizeof body, &failure));
}

void clear_bodies(void)
{
    OK(wpt_sim_set_bodies(sim, NULL, 0, sizeof(wpt_body), &failure));
}
