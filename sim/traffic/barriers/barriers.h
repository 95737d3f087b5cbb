/* What holds vehicles up besides each other: lights, people, bodies and closed links. */
#ifndef SIM_TRAFFIC_BARRIERS_BARRIERS_H
#define SIM_TRAFFIC_BARRIERS_BARRIERS_H

#include "traffic/state.h"

/* signals.c */
void start_signals(traffic *all);
void step_signals(traffic *all);
wpt_colour colour_for(const traffic *all, const road *approach);
void call_phases(traffic *all, uint32_t signal_index, uint64_t phases);

/* Seconds until a green light turns red, and a moment no later than a red one turns green. */
float seconds_to_red(const traffic *all, const road *approach);
moment next_green(const traffic *all, const road *approach);

/* gates.c, blockages.c and closures.c */
void step_gates(traffic *all);

/* No crossing of the junction is barred anew until some seconds after `then`. */
void keep_vehicles_turn(traffic *all, uint32_t junction_index, moment then);

/* A crossing on the planned passage that is barred, or NONE. */
uint32_t barred_crossing(const traffic *all, const vehicle *driver);

#define MOST_BLOCKAGES (8 * WPT_MAX_BODIES)
void step_blockages(traffic *all);

/* Whether one more vehicle can stand in a queue short of any body, once `freed` are given back. */
bool body_leaves_room(const traffic *all, uint32_t queue_index, uint32_t freed);

/* Where a body next blocks the legs up to `last`. False if none does. */
bool next_blockage(const traffic *all, uint32_t slot, uint32_t last, odometer *where);
bool close_link(population *self, wpt_id from, wpt_id to, bool closed);
void update_closures(traffic *all);

#endif
