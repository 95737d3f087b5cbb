/* Any network is baked or refused with a message, and what is baked runs, saves and restores. */
#include "targets.h"

enum {
    MOST_WAYPOINTS = 40
};

/* Reads as zeroes once it has run out. */
typedef struct input {
    const uint8_t *bytes;
    size_t left;
    bool is_vast; /* rare, as roads of 1,000 km take seconds to bake under the sanitizers */
} input;

static uint8_t next_byte(input *in)
{
    if (in->left == 0)
        return 0;
    in->left--;
    return *in->bytes++;
}

/* Mostly a town's lengths, and now and then absurd ones. */
static double next_length(input *in)
{
    const double extremes[] = {1e-9, 1e-3, 0.3, 100, 300, in->is_vast ? 1e6 : 500};
    uint8_t byte = next_byte(in);
    return byte >= 250 ? extremes[byte - 250] : 0.5 + byte / 4.0;
}

static wpt_id next_id(input *in, const wpt_network *network)
{
    return wpt_network_id_at(network, next_byte(in) % wpt_network_waypoint_count(network));
}

static void extend(input *in, wpt_network *network, wpt_id from)
{
    wpt_point at = wpt_network_position(network, from);
    uint8_t flags = next_byte(in);
    at.x += next_length(in) * ((flags & 3) - 1.0);
    at.y += next_length(in) * ((flags >> 2 & 3) - 1.0);
    at.z += flags >> 5 == 7 ? 3 : 0;
    wpt_id added;
    if (wpt_network_waypoint_count(network) < MOST_WAYPOINTS &&
        wpt_network_create(network, from, WPT_DEFAULT, !(flags & 16), &added, NULL) == WPT_OK)
        wpt_network_set_position(network, added, at, NULL);
}

static void change_waypoint(input *in, wpt_network *network, wpt_id id)
{
    uint8_t flags = next_byte(in);
    wpt_waypoint values = {sizeof values,    .kind = (wpt_kind)(flags % 3), .rank = flags >> 6,
                           .has_stop = true, .has_building = true,          .has_signal = true};
    values.width = values.speed = values.stop_wait = values.building_wait = next_length(in);
    values.branch_ratio = flags / 255.0;
    wpt_network_set_waypoint(network, id, &values, WPT_FIELD_KIND << next_byte(in) % 10, NULL);
}

static void change_link(input *in, wpt_network *network, wpt_id from, wpt_id to)
{
    uint8_t flags = next_byte(in);
    wpt_link link = {sizeof link,
                     .kind = (wpt_kind)(flags % 3),
                     .lanes = 1 + flags % 16,
                     .rank = flags >> 6,
                     .branch = true,
                     .closed_to = flags,
                     .turns = {flags & 7, flags >> 3 & 7}};
    link.width = link.speed = next_length(in);
    wpt_network_set_link(network, from, to, &link, 1U << next_byte(in) % 8, NULL);
}

static void plan_signal(input *in, wpt_network *network, wpt_id id, wpt_id approach)
{
    uint8_t flags = next_byte(in);
    double seconds = next_length(in);
    const wpt_signal signal = {sizeof signal, seconds,   flags >> 4, flags >> 6, 0,
                               -seconds,      flags & 1, flags & 2};
    const wpt_phase phases[] = {{sizeof *phases, seconds, &approach, 1},
                                {sizeof *phases, 5, .pedestrians = true}};
    wpt_network_set_signal(network, id, &signal, NULL);
    wpt_network_set_phases(network, id, phases, flags % 3, sizeof *phases, NULL);
}

static void change_scene(input *in, wpt_network *network, wpt_id id, wpt_id other)
{
    uint8_t flags = next_byte(in);
    wpt_agent_type type;
    wpt_network_get_agent_type(network, flags % WPT_BUILT_IN_TYPES, &type, sizeof type);
    const wpt_id stops[] = {id, other};
    const wpt_order order = {sizeof order,     0,         "", stops,
                             1 + (flags >> 7), type.name, 1,  flags & 64};
    const wpt_obstacle obstacle = {sizeof obstacle, 0, wpt_network_position(network, id),
                                   next_length(in), 2};
    double *values[] = {&type.length,    &type.width,   &type.turning_radius,
                        &type.top_speed, &type.braking, &type.gap};
    size_t choice = flags >> 2 & 7;
    if (choice == 6) {
        wpt_network_add_order(network, &order, NULL, NULL);
    } else if (choice == 7) {
        wpt_network_add_obstacle(network, &obstacle, NULL, NULL);
    } else {
        *values[choice] = obstacle.radius;
        wpt_network_set_agent_type(network, flags % WPT_BUILT_IN_TYPES, &type, NULL);
    }
}

/* Bytes become edits, as nearly every change to an XML text would only make it unreadable. */
static void edit(input *in, wpt_network *network)
{
    uint8_t operation = next_byte(in) % 12;
    wpt_id id = next_id(in, network), other = next_id(in, network);
    const wpt_id *exits;
    size_t count = wpt_network_neighbours(network, id, &exits);
    wpt_id exit = count > 0 ? exits[(size_t)other % count] : WPT_NO_ID;
    if (operation < 4)
        extend(in, network, id);
    else if (operation < 6)
        wpt_network_connect(network, id, other, operation == 4, NULL);
    else if (operation < 8)
        change_waypoint(in, network, id);
    else if (operation == 8)
        change_link(in, network, id, exit);
    else if (operation == 9)
        wpt_network_set_banned(network, other, id, exit, true, NULL);
    else if (operation == 10)
        plan_signal(in, network, id, exit);
    else
        change_scene(in, network, id, other);
}

static void simulate(wpt_map *map, uint8_t flags)
{
    wpt_sim_options options;
    wpt_sim_options_defaults(map, &options, sizeof options);
    options.mode = flags & 1 ? WPT_MODE_TRIPS : WPT_MODE_WANDER;
    options.step = 0.5;
    wpt_sim *sim;
    if (wpt_sim_new(map, &options, &sim, NULL) != WPT_OK)
        return;
    for (size_t i = 0; i < 3 * WPT_BUILT_IN_TYPES; i++)
        wpt_sim_add_agents(sim, i % WPT_BUILT_IN_TYPES, 1, NULL, NULL);
    fuzz_take_steps(sim);
    size_t size = wpt_sim_save(sim, NULL, 0);
    void *snapshot = malloc(size);
    PROMISE(snapshot && wpt_sim_save(sim, snapshot, size) == size);
    PROMISE(wpt_sim_restore(sim, snapshot, size, NULL) == WPT_OK);
    free(snapshot);
    wpt_sim_free(sim);
}

void fuzz_bake(const uint8_t *bytes, size_t length)
{
    input in = {bytes, length < 1024 ? length : 1024};
    uint8_t flags = next_byte(&in);
    in.is_vast = flags == 0xA5;
    const wpt_settings settings = {sizeof settings, (wpt_drive)(flags >> 1 & 1), .scale = 1};
    const wpt_map_options options = {sizeof options, flags & 4 ? 1 << WPT_TYPE_BUS : 0};
    wpt_network *network;
    PROMISE(wpt_network_new(&network, NULL) == WPT_OK);
    wpt_network_keep_history(network, false);
    PROMISE(wpt_network_set_settings(network, &settings, NULL) == WPT_OK);
    PROMISE(wpt_network_create(network, WPT_NO_ID, WPT_DEFAULT, true, NULL, NULL) == WPT_OK);
    while (in.left > 0)
        edit(&in, network);
    wpt_map *map = NULL;
    wpt_error error = {0};
    if (wpt_map_bake(network, &options, &map, &error) == WPT_OK)
        simulate(map, flags);
    else
        PROMISE(!map && error.message[0]);
    wpt_map_free(map);
    wpt_network_free(network);
}
