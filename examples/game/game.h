/* The game's state and rules: a player's car among the simulation's traffic. */
#pragma once

#include "wrecks.h"

#include <waypoint/sim.h>

#define PLAYER_LENGTH 4.5
#define PLAYER_WIDTH 1.8

enum {
    MOST_POSES = 1024,
    MOST_LIGHTS = 8192,
};

#define LONGEST_FRAME 0.1 /* seconds; after a stall the game slows and does not leap */

/* Metres from the player to the corners of the window, which shows all round. */
#define SIGHT 95

typedef struct {
    double throttle; /* -1 brakes and reverses, 1 accelerates */
    double steering; /* -1 right, 1 left */
} Controls;

typedef struct {
    wpt_point position;
    double heading, speed;
} Player;

typedef struct {
    wpt_network *network; /* kept for its ways and its agent types */
    wpt_sim *sim;
    wpt_pose poses[MOST_POSES]; /* of those in sight, as of this frame */
    size_t pose_count;
    wpt_light lights[MOST_LIGHTS]; /* for lanes, and then for people at crossings */
    size_t light_count;
    Player player;
    Wrecks wrecks;
    size_t crashes;
} Game;

/* `game` starts as zeroes. Call game_end() whether or not this succeeds. */
bool game_start(Game *game, const char *path, wpt_error *error);
void game_end(Game *game);

void game_update(Game *game, Controls controls, double seconds);

/* How many vehicles the player is holding up at first hand. */
size_t game_count_held_up(const Game *game);
