/* Runs a scene, and measures its flow and its longest wait. */
#ifndef TESTS_SCENES_MEASURE_H
#define TESTS_SCENES_MEASURE_H

#include "scenes/table.h"

#include <stdint.h>

typedef struct schedule {
    int warm_up, period; /* seconds; trips in the warm-up do not count */
    int periods;
} schedule;

typedef struct outcome {
    figures measured;
    char waiter[80]; /* who waited longest, where and when */
    char fault[160]; /* the first rule or invariant that was broken, or empty */
} outcome;

/* Makes it the `network` of sim/streets.h, with its counts, mode and seed. */
void lay_scene(const jam_scene *chosen, uint64_t seed);

outcome measure_network(schedule times);

#endif
