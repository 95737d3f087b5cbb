/*
 * Living with the player. All of it happens on the stepping thread, before the vehicles move, and
 * only for those that are near an obstacle or that are watched. Blockages and visitors last for one
 * step, so none is ever saved.
 */
#ifndef SIM_TRAFFIC_ENCOUNTERS_ENCOUNTERS_H
#define SIM_TRAFFIC_ENCOUNTERS_ENCOUNTERS_H

#include "traffic/driver/driver.h"
#include "traffic/motion/obstacles.h"

/* encounters.c */
void begin_encounters(traffic *all);
void end_encounters(traffic *all);

/* projection.c: from an obstacle to its blockages, and to the junctions that it is coming to */
void project_obstacle(traffic *all, const obstacle *other);

/* passing.c */
/* Starts to steer round what it sees, if it can. With `insists`, oncoming drivers are asked to
 * wait. */
void try_to_pass(traffic *all, uint32_t slot, const sighting *seen, bool insists);
void keep_oncoming_lane(traffic *all, uint32_t slot);
void go_on_passing(traffic *all, uint32_t slot);

/* For one that was so far `aside`, and had `metres` to get back in. False if it cannot go on. */
bool resume_pass(traffic *all, uint32_t slot, float aside, float metres);
bool has_oncoming_lane(const traffic *all, const track *on);

/* errands.c: for a watched vehicle */
void pursue_errand(traffic *all, uint32_t slot);

/* sirens.c */
void sound_siren(traffic *all, uint32_t slot);
void make_way(traffic *all, uint32_t slot);

#endif
