/* The options that `simulate` and `render` share, and starting the simulation that they describe.
 */
#pragma once

#include "input.h"
#include "options.h"

#include <waypoint/sim.h>

#define MOST_SECONDS 1e8

/* What was not given is WPT_DEFAULT. */
typedef struct {
    int64_t counts[WPT_BUILT_IN_TYPES];
    int mode;
    double local_share, local_radius;
    double seconds, step;
    Seed seed;
    int64_t threads;
    Option options[12]; /* that fill the fields above */
} Scenario;

void scenario_init(Scenario *scenario);

/* Whether a count or a time was given. */
bool scenario_is_given(const Scenario *scenario);
uint64_t scenario_step_count(const Scenario *scenario);

/* Sets the network's agent counts, and warns of what will keep agents from starting. */
bool scenario_prepare(const Scenario *scenario, wpt_network *network);

/* These, like the one above, print the fault on failure. */
wpt_map *scenario_bake(const Input *input);
wpt_sim *scenario_start(const Scenario *scenario, wpt_map *map);
