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
typedef struct scene {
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
} scene;

struct wpt_sim {
    scene *scene;
    job_runner jobs;
    event_queue events;
};

/* Empty, with the settings and the clock of `model`. NULL without memory. */
scene *scene_new(wpt_sim *sim, wpt_map *map, const scene *model);
void scene_free(scene *own);

/* Makes the room that `extra` more agents need outside their population. */
bool scene_reserve(scene *own, size_t extra);

/* Lists the agents again from their populations. WPT_ERROR_FORMAT if their ids are not sound. */
wpt_status scene_list_agents(scene *own);

/* Copies the bodies and the closed links. Those whose link has gone are dropped. */
bool scene_take_controls(scene *own, const scene *model);
bool body_is_sound(const wpt_body *body);
wpt_status check_settings(double step, wpt_mode mode, double local_share, double local_radius,
                          wpt_error *error);

const agent_entry *scene_find_agent(const scene *own, wpt_agent_id id);
wpt_status scene_populate(wpt_sim *sim, wpt_error *error);

/* After a new map: gives each order as many agents as it now asks for, of those that there are. */
void scene_update_orders(scene *current, const order_record *before, size_t count);

/* For tests: the first invariant that is broken, in words, or NULL. */
const char *sim_validate(const wpt_sim *sim);

#endif
