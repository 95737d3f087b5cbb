/* The game's state and rules. A body and a focus tie the player to the traffic. */
#include "game.h"

#include <math.h>
#include <stdio.h>

#define ACCELERATION 6.0 /* m/s² */
#define DRAG 0.25        /* of the speed, a second */
#define TURNING_RADIUS 5.0
#define MOST_CORNERING 9.0 /* m/s² */
#define LEAST_CRASH 2.0    /* m/s; a softer touch only stops the other car */

enum {
    PLAYER_BODY = 1,
};

static size_t at_most(size_t count, size_t most)
{
    return count < most ? count : most;
}

static wpt_point velocity_of(const Player *player)
{
    return (wpt_point){cos(player->heading) * player->speed, sin(player->heading) * player->speed,
                       0};
}

static wpt_status show_player_to_traffic(const Game *game, wpt_error *error)
{
    const Player *player = &game->player;
    wpt_body body = {.position = player->position,
                     .velocity_x = velocity_of(player).x,
                     .velocity_y = velocity_of(player).y,
                     .length = PLAYER_LENGTH,
                     .width = PLAYER_WIDTH,
                     .height = 1.5,
                     .heading = player->heading,
                     .id = PLAYER_BODY};
    wpt_focus focus;
    wpt_focus_defaults(NULL, &focus, sizeof focus);
    focus.position = player->position;
    focus.view_angle = 0; /* seen from above, there is no cone */
    focus.cars.inner_radius = focus.pedestrians.inner_radius = focus.boats.inner_radius = SIGHT;
    focus.pedestrians.outer_radius = 1.5 * SIGHT;
    wpt_status status = wpt_sim_set_bodies(game->sim, &body, 1, sizeof body, error);
    return status == WPT_OK ? wpt_sim_set_foci(game->sim, NULL, &focus, 1, sizeof focus, error)
                            : status;
}

/* In the middle of the longest lane. */
static wpt_status place_player(Game *game, wpt_error *error)
{
    const wpt_map *map = wpt_sim_map(game->sim);
    wpt_track track;
    uint32_t longest = WPT_NONE;
    double length = 0;
    for (uint32_t i = 0; wpt_map_get_track(map, i, &track, sizeof track); i++) {
        if (track.kind == WPT_KIND_ROAD && track.role == WPT_TRACK_LANE && track.length > length) {
            longest = i;
            length = track.length;
        }
    }
    if (longest == WPT_NONE) {
        snprintf(error->message, sizeof error->message, "The network has no road to drive on");
        return WPT_ERROR_NOT_FOUND;
    }
    wpt_point ends[2];
    wpt_lane_point lane;
    wpt_map_track_points(map, longest, ends, 2);
    wpt_point middle = {(ends[0].x + ends[1].x) / 2, (ends[0].y + ends[1].y) / 2, ends[0].z};
    wpt_map_nearest_lane(map, WPT_KIND_ROAD, middle, &lane, sizeof lane);
    game->player = (Player){.position = lane.position, .heading = lane.heading};
    return show_player_to_traffic(game, error);
}

bool game_start(Game *game, const char *path, wpt_error *error)
{
    wpt_map *map = NULL;
    if (wpt_network_load(path, &game->network, error) != WPT_OK ||
        wpt_map_bake(game->network, NULL, &map, error) != WPT_OK)
        return false;
    wpt_sim_options options;
    wpt_sim_options_defaults(map, &options, sizeof options);
    options.empty = true; /* the focus brings the agents, however large the town */
    bool started = wpt_sim_new(map, &options, &game->sim, error) == WPT_OK &&
                   wpt_sim_set_catch_up_limit(game->sim, LONGEST_FRAME, error) == WPT_OK &&
                   place_player(game, error) == WPT_OK;
    wpt_map_free(map);
    if (started)
        wpt_sim_fill_foci(game->sim);
    return started;
}

void game_end(Game *game)
{
    wpt_sim_free(game->sim);
    wpt_network_free(game->network);
}

static void drive(Player *player, Controls controls, double seconds)
{
    player->speed += (controls.throttle * ACCELERATION - player->speed * DRAG) * seconds;
    double radius = fmax(TURNING_RADIUS, player->speed * player->speed / MOST_CORNERING);
    player->heading += controls.steering * player->speed / radius * seconds;
    player->position.x += velocity_of(player).x * seconds;
    player->position.y += velocity_of(player).y * seconds;
}

static void handle_events(Game *game)
{
    wpt_event event;
    while (wpt_sim_drain_events(game->sim, &event, 1, sizeof event)) {
        if (event.type != WPT_EVENT_CONTACT || event.speed < LEAST_CRASH)
            continue;
        wpt_motion other = {.velocity = velocity_of(&game->player)};
        if (event.body == PLAYER_BODY) {
            game->player.speed *= 0.3;
            game->crashes++;
        } else {
            wrecks_find(&game->wrecks, game->sim, event.body, &other);
        }
        wrecks_add(&game->wrecks, game->sim, event.agent, other.velocity);
    }
}

static void read_traffic(Game *game, double blend)
{
    game->pose_count =
        at_most(wpt_sim_read_poses_near(game->sim, NULL, blend, game->player.position, SIGHT + 10,
                                        game->poses, MOST_POSES, sizeof(wpt_pose)),
                MOST_POSES);
    size_t count = at_most(
        wpt_sim_read_lights(game->sim, game->lights, MOST_LIGHTS, sizeof(wpt_light)), MOST_LIGHTS);
    count += wpt_sim_read_walk_lights(game->sim, NULL, game->lights + count, MOST_LIGHTS - count,
                                      sizeof(wpt_light));
    game->light_count = at_most(count, MOST_LIGHTS);
}

void game_update(Game *game, Controls controls, double seconds)
{
    double game_seconds = fmin(seconds, LONGEST_FRAME);
    drive(&game->player, controls, game_seconds);
    wpt_lane_point lane;
    if (wpt_map_nearest_lane(wpt_sim_map(game->sim), WPT_KIND_ROAD, game->player.position, &lane,
                             sizeof lane))
        game->player.position.z = lane.position.z; /* up ramps and over bridges */
    show_player_to_traffic(game, NULL);
    wrecks_update(&game->wrecks, game->sim, game->player.position, SIGHT, game_seconds);
    double blend = wpt_sim_advance(game->sim, seconds);
    handle_events(game);
    read_traffic(game, blend);
}

size_t game_count_held_up(const Game *game)
{
    size_t count = 0;
    for (size_t i = 0; i < game->pose_count; i++) {
        wpt_agent agent;
        count += game->poses[i].state == WPT_STATE_WAITING &&
                 wpt_sim_get_agent(game->sim, game->poses[i].id, &agent, sizeof agent) &&
                 agent.wait == WPT_WAIT_BODY;
    }
    return count;
}
