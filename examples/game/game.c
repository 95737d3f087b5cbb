/* The game's state and rules. All that ties the player to the traffic is wpt_sim_set_bodies(). */
#include "game.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define ACCELERATION 6.0 /* m/s² */
#define DRAG 0.25        /* of the speed, a second */
#define TURNING_RADIUS 5.0
#define MOST_CORNERING 9.0 /* m/s² */

enum {
    PLAYER_DISCS = 3,
};

/* The player takes over one of the scene's cars, and so starts on a free spot in the traffic. */
static wpt_status take_over_a_car(Game *game, wpt_error *error)
{
    wpt_agent car;
    for (wpt_agent_id id = 0; wpt_sim_get_agent(game->sim, id, &car, sizeof car); id++) {
        if (car.type == WPT_TYPE_CAR) {
            game->player = (Player){.position = car.position, .heading = car.heading};
            return wpt_sim_remove_agent(game->sim, id, error);
        }
    }
    snprintf(error->message, sizeof error->message, "The file's scene has no car to drive");
    return WPT_ERROR_NOT_FOUND;
}

bool game_start(Game *game, const char *path, wpt_error *error)
{
    *game = (Game){0};
    wpt_map *map = NULL;
    bool started = wpt_network_load(path, &game->network, error) == WPT_OK &&
                   wpt_map_bake(game->network, NULL, &map, error) == WPT_OK &&
                   wpt_sim_new(map, NULL, &game->sim, error) == WPT_OK &&
                   take_over_a_car(game, error) == WPT_OK;
    wpt_map_free(map);
    if (!started)
        return false;

    game->pose_count = wpt_sim_agent_count(game->sim);
    game->poses = calloc(game->pose_count + 1, sizeof *game->poses);
    game->light_count = wpt_sim_read_lights(game->sim, NULL, 0, sizeof *game->lights);
    game->lights = calloc(game->light_count + 1, sizeof *game->lights);
    if (game->poses && game->lights)
        return true;
    snprintf(error->message, sizeof error->message, "There is not enough memory");
    return false;
}

void game_end(Game *game)
{
    free(game->lights);
    free(game->poses);
    wpt_sim_free(game->sim);
    wpt_network_free(game->network);
}

static void drive(Player *player, Controls controls, double seconds)
{
    player->speed += (controls.throttle * ACCELERATION - player->speed * DRAG) * seconds;
    double radius = fmax(TURNING_RADIUS, player->speed * player->speed / MOST_CORNERING);
    player->heading += controls.steering * player->speed / radius * seconds;
    player->position.x += cos(player->heading) * player->speed * seconds;
    player->position.y += sin(player->heading) * player->speed * seconds;
}

/* Bodies are discs, so a car is a row of them. */
static void show_player_to_traffic(const Game *game)
{
    const Player *player = &game->player;
    double east = cos(player->heading);
    double north = sin(player->heading);
    wpt_body discs[PLAYER_DISCS];
    for (int i = 0; i < PLAYER_DISCS; i++) {
        double ahead = (i / (PLAYER_DISCS - 1.0) - 0.5) * (PLAYER_LENGTH - PLAYER_WIDTH);
        discs[i] = (wpt_body){
            .position = {player->position.x + east * ahead, player->position.y + north * ahead,
                         player->position.z},
            .velocity_x = east * player->speed,
            .velocity_y = north * player->speed,
            .radius = PLAYER_WIDTH / 2,
            .height = 1.5,
        };
    }
    wpt_sim_set_bodies(game->sim, discs, PLAYER_DISCS, sizeof *discs, NULL);
}

void game_update(Game *game, Controls controls, double seconds)
{
    drive(&game->player, controls, seconds);
    wpt_lane_point lane;
    if (wpt_map_nearest_lane(wpt_sim_map(game->sim), WPT_KIND_ROAD, game->player.position, &lane,
                             sizeof lane))
        game->player.position.z = lane.position.z; /* up ramps and over bridges */
    show_player_to_traffic(game);

    double blend = wpt_sim_advance(game->sim, seconds);
    wpt_sim_read_poses_in(game->sim, NULL, blend, game->poses, game->pose_count,
                          sizeof *game->poses);
    wpt_sim_read_lights(game->sim, game->lights, game->light_count, sizeof *game->lights);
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
