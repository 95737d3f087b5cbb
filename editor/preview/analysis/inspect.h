/* Finding an agent, and saying what it is doing and for whom it waits. */
#pragma once

#include "paint/picture/picture.h"
#include "preview/player/player.h"

/* The agent whose body is under the pixel `at`, or within a few pixels of it; or WPT_NO_AGENT. */
wpt_agent_id wp_pick_agent(WpPlayer *player, wpt_network *network, const WpCamera *camera,
                           const WpPaintOptions *options, vector at);

/* `agent`, whom it waits for, whom that one waits for, and so on. In a ring, the last is a repeat.
 */
size_t wp_wait_chain(const wpt_sim *sim, wpt_agent_id agent, wpt_agent_id *chain, size_t capacity);

/* Translated, plain text. The caller frees what is not const. */
const char *wp_describe_type(const wpt_agent_type *type, size_t index);
const char *wp_describe_state(wpt_state state);
const char *wp_describe_wait(wpt_wait wait); /* NULL if it waits for nothing */
char *wp_describe_agent(WpPlayer *player, wpt_agent_id agent);
char *wp_describe_waypoint(const wpt_network *network, wpt_id id);
char *wp_describe_clock(double seconds);    /* 1:02:03 */
char *wp_describe_duration(double seconds); /* 2 min 3 s */
char *wp_describe_distance(double metres);
char *wp_describe_share(double share); /* 25% */
/* Why the agents on show are not those that the network asks for, or NULL if they are. */
char *wp_describe_population(WpPlayer *player);
