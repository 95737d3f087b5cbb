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

#include "traffic/state/state.h"

void step_traffic(population *self);

#endif
