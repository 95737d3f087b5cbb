/* A simulation: one population of each kind on a map, and the threads that step them. */
#ifndef SIM_SIMULATION_SIMULATION_H
#define SIM_SIMULATION_SIMULATION_H

#include "map/map.h"
#include "support/error.h"

#include <waypoint/sim.h>

typedef struct agent_entry {
    wpt_agent_id id;
    uint32_t kind : 2, slot : 30;
} agent_entry;

typedef struct closed_link {
    wpt_id from, to;
} closed_link;

/* All that a restore or a new map replaces. It is made whole first, so failing changes nothing. */
typedef struct sim_state {
    wpt_map *map;
    world world;
    double step;    /* exactly as it was given */
    double surplus; /* seconds by which the last step is ahead of the game's time */
    population *populations[KINDS];
    wpt_agent_id next_id;
    ARRAY(agent_entry) agents; /* in order of id */
    ARRAY(wpt_body) bodies;
    ARRAY(closed_link) closed;
    ARRAY(wpt_pose) poses; /* for a caller whose array is short, or has another item size */
    wpt_light *foot_lights;
} sim_state;

struct wpt_sim {
    sim_state *state;
    job_runner jobs;
    event_queue events;
};

/* Empty, with the settings and the clock of `model`. NULL without memory. */
sim_state *state_new(wpt_sim *sim, wpt_map *map, const sim_state *model);
void state_free(sim_state *current);

/* Makes the room that `extra` more agents need outside their population. */
bool state_reserve(sim_state *current, size_t extra);

/* Lists the agents again from their populations. WPT_ERROR_FORMAT if their ids are not sound. */
wpt_status state_list_agents(sim_state *current);

/* Copies the bodies and the closed links. Those whose link has gone are dropped. */
bool state_take_controls(sim_state *current, const sim_state *model);
bool body_is_sound(const wpt_body *body);
wpt_status check_settings(double step, wpt_mode mode, double local_share, double local_radius,
                          wpt_error *error);

const agent_entry *state_find_agent(const sim_state *current, wpt_agent_id id);
wpt_status state_populate(wpt_sim *sim, wpt_error *error);

/* After a new map: gives each order as many agents as it now asks for, of those that there are. */
void state_update_orders(sim_state *current, const order_record *before, size_t count);

/* For tests: the first invariant that is broken, in words, or NULL. */
const char *sim_validate(const wpt_sim *sim);

#endif
