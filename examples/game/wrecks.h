/* Cars that have been hit. The game's own physics slides them, until their drivers recover. */
#pragma once

#include <waypoint/sim.h>

enum {
    MOST_WRECKS = 32,
};

typedef struct {
    wpt_agent_id agent;
    double rested; /* seconds */
} Wreck;

typedef struct {
    Wreck items[MOST_WRECKS];
    size_t count;
} Wrecks;

/* Takes a vehicle from the simulation, and knocks it with something of this velocity. */
void wrecks_add(Wrecks *wrecks, wpt_sim *sim, wpt_agent_id agent, wpt_point blow);

/* Fills in the motion of the wreck that has this id as a body, if there is one. */
void wrecks_find(const Wrecks *wrecks, const wpt_sim *sim, uint32_t body, wpt_motion *motion);

/* Moves them, and gives back those that can drive on or are out of the player's sight. */
void wrecks_update(Wrecks *wrecks, wpt_sim *sim, wpt_point player, double sight, double seconds);
