/* A network with a player on it, and a main loop that runs until there is nothing left to do. */
#pragma once

#include "paint/picture.h"
#include "preview/player/player.h"

typedef struct {
    wpt_network *network;
    Mirror *mirror;
    WpBaker *baker;
    WpPlayer *player;
    char *message; /* the player's latest, or NULL */
} Rig;

/* Takes the network. */
Rig *rig_new(wpt_network *network);
void rig_free(Rig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)

void rig_settle(Rig *rig);
/* Plays for so many more simulated seconds, and pauses. */
void rig_play(Rig *rig, double seconds);
const wpt_sim *rig_sim(Rig *rig);
wpt_agent rig_agent(Rig *rig, wpt_agent_id id);

void use_trips(wpt_network *network);
/* Four streets by four, and so many lone waypoints that its chores go to another thread. */
wpt_network *make_large_town(int cars);
