/*
 * A step has four phases. In each of the first three the jobs write disjoint state, and read only
 * what no job writes in that phase, so the result never depends on how the work is split.
 *   drive      every vehicle moves; those that pass a trigger are listed
 *   attend     each listed vehicle updates itself, plans, and may ask for a passage
 *   grant      each junction answers those who ask
 *   chores     one thread does what changes several vehicles at once
 */
#ifndef SIM_TRAFFIC_STEP_STEP_H
#define SIM_TRAFFIC_STEP_STEP_H

#include "traffic/state.h"

/* step.c */
void step_traffic(population *self);

/* attention.c */
void attend(traffic *all, workspace *work, batch *lists, uint32_t slot);

/* Sets the triggers that bring a vehicle to its line in time. */
void watch_line(traffic *all, uint32_t slot, odometer line, bool has_asked);

/* chores.c */
void do_chore(traffic *all, chore tasks);

#endif
