/* Cars, or boats: what the rest of the simulation needs to know of them. */
#ifndef SIM_TRAFFIC_TRAFFIC_H
#define SIM_TRAFFIC_TRAFFIC_H

#include "base/population.h"
#include "roads/roads.h"

/* Empty roads, or NULL without memory. The roads and the world must outlast them. */
population *traffic_new(const roads *baked, world *surroundings);

/* Summed over some queues. */
wpt_load traffic_load(const population *self, uint32_t first_queue, uint32_t count);

/* The seconds lost before a junction. */
double traffic_delay(const population *self, uint32_t junction_index);

wpt_light traffic_light(const population *self, uint32_t index);

/* For a crossing that a signal rules. */
wpt_colour traffic_walk_colour(const population *self, uint32_t crossing);

/* Takes a vehicle off the road, for the game to move. */
void traffic_hand_over(population *self, uint32_t slot);
bool traffic_is_handed_over(const population *self, uint32_t slot);

/* Fails as wpt_sim_take_back() does. */
wpt_status traffic_take_back(population *self, uint32_t slot, pose at, double speed);

/* These are the calls of waypoint/commands.h, with values that have been checked. */
#define FARTHEST_KERB 100 /* metres */
void traffic_set_pace(population *self, uint32_t slot, float pace);
void traffic_set_held(population *self, uint32_t slot, bool is_held);
void traffic_set_siren(population *self, uint32_t slot, bool is_on);
bool traffic_pull_over(population *self, uint32_t slot, wpt_point position, float seconds);
void traffic_set_quarry(population *self, uint32_t slot, uint32_t body, bool flees);
void traffic_carry_on(population *self, uint32_t slot);

#endif
