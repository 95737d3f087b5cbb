/*
 * The population round the game's points of focus. foci.c keeps the foci and a habitat round each,
 * sight.h says what they see, and census.c adds and retires agents.
 */
#ifndef SIM_FOCUS_FOCUS_H
#define SIM_FOCUS_FOCUS_H

#include "simulation/simulation.h"

static inline const wpt_population *focus_population(const wpt_focus *focus, wpt_kind kind)
{
    return kind == WPT_KIND_ROAD       ? &focus->cars
           : kind == WPT_KIND_FOOTPATH ? &focus->pedestrians
                                       : &focus->boats;
}

/* The sum of the limits for a kind, for which there is always room. 0 if it is left alone. */
size_t foci_limit(const wpt_focus *foci, size_t count, wpt_kind kind);

bool focus_is_sound(const wpt_focus *focus);

/* Takes foci that are sound and in metres. False without memory, which changes nothing. */
bool state_set_foci(sim_state *current, const wpt_focus *foci, size_t count);
void state_free_habitats(sim_state *current);

/* After the agents have moved. It allocates nothing. */
void step_foci(sim_state *current);

#endif
