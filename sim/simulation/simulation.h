/* A simulation: one population of each kind on a map, and the threads that step them. */
#ifndef SIM_SIMULATION_SIMULATION_H
#define SIM_SIMULATION_SIMULATION_H

#include "map/map.h"
#include "support/error.h"

#include <waypoint/sim.h>

#define LONGEST_ADVANCE 1e9 /* seconds */

typedef struct agent_entry {
    wpt_agent_id id;
    uint32_t kind : 2, slot : 28;
    uint32_t is_pinned : 1;
    uint32_t is_retired : 1; /* for a moment, until a census takes it off the list */
} agent_entry;

typedef struct closed_link {
    wpt_id from, to;
} closed_link;

typedef struct link_limit {
    wpt_id from, to;
    float speed;
} link_limit;

typedef struct forced_signal {
    wpt_id waypoint;
    int32_t phase;
} forced_signal;

typedef struct handed_vehicle {
    wpt_agent_id id;
    size_t type;
    wpt_motion motion;
} handed_vehicle;

/* What the game has set, in terms that outlast a bake. */
typedef struct game_controls {
    ARRAY(closed_link) closed;
    ARRAY(link_limit) limits;
    ARRAY(forced_signal) forced;
    ARRAY(handed_vehicle) handed;
    wpt_focus foci[WPT_MAX_FOCI]; /* in metres */
    size_t focus_count;
} game_controls;

/* All that a restore or a new map replaces. It is made whole first, so failing changes nothing. */
typedef struct sim_state {
    wpt_map *map;
    world world;
    double step;           /* exactly as it was given */
    double surplus;        /* seconds by which the last step is ahead of the game's time */
    double catch_up_limit; /* seconds, or 0 */
    population *populations[KINDS];
    wpt_agent_id next_id;
    ARRAY(agent_entry) agents; /* in order of id */
    ARRAY(wpt_body) bodies;    /* the game's; those that are handed over follow, uncounted */
    game_controls controls;
    habitat habitats[KINDS][WPT_MAX_FOCI];
    habitat spare_habitats[KINDS][WPT_MAX_FOCI]; /* for a survey that may yet fail */
    size_t focus_room;         /* agents that the foci may add, for which the lists keep room */
    ARRAY(uint64_t) sort_keys; /* scratch, for each agent */
    ARRAY(wpt_pose) poses;     /* for a caller whose array is short, or has another item size */
    wpt_light *foot_lights;
} sim_state;

struct wpt_sim {
    sim_state *state;
    job_runner jobs;
    event_queue events;
    /* For this struct, the jobs and the events. A state takes its own map's. */
    const wpt_allocator *allocator;
    wpt_allocator kept_allocator;
};

/* Empty, with the settings and the clock of `model`. NULL without memory. */
sim_state *state_new(wpt_sim *sim, wpt_map *map, const sim_state *model);
void state_free(sim_state *current);

/* Makes the room that `extra` more agents need outside their population. */
bool state_reserve(sim_state *current, size_t extra);

/* Lists the agents again from their populations. WPT_ERROR_FORMAT if their ids are not sound. */
wpt_status state_list_agents(sim_state *current);

/* Copies the bodies, and the controls of those links and signals that are still there. */
bool state_take_controls(sim_state *current, const sim_state *model);
game_controls controls_none(const wpt_allocator *allocator);

bool controls_copy(game_controls *copy, const game_controls *model);
void controls_free(game_controls *controls);
bool limit_is_sound(double speed);
wpt_status check_settings(double step, wpt_mode mode, double local_share, double local_radius,
                          wpt_error *error);

agent_entry *state_find_agent(const sim_state *current, wpt_agent_id id);
wpt_status state_need_agent(const sim_state *current, wpt_agent_id id, agent_entry **entry,
                            wpt_error *error);

/* Whether agents of a type can be added. */
wpt_status check_type(const sim_state *current, size_t type, wpt_error *error);

/* Lists the agent that a population has just added under `next_id`, and returns that id. */
wpt_agent_id state_enrol(sim_state *current, wpt_kind kind, uint32_t slot);

/* What a population says, but with the game's motion for those that are handed over. */
wpt_agent state_describe(const sim_state *current, const agent_entry *entry);
void state_read_poses(const sim_state *current, wpt_kind kind, float blend, wpt_pose *poses);

wpt_status state_populate(wpt_sim *sim, wpt_error *error);

/* After a new map: gives each order as many agents as it now asks for, of those that there are. */
void state_update_orders(sim_state *current, const order_record *before, size_t count);

/* bodies.c. Those that give a bool fail only for memory. */
bool body_is_sound(const wpt_body *body);
bool state_set_bodies(sim_state *current, const wpt_frame *frame, const wpt_body *bodies,
                      size_t count, size_t item_size);
bool state_reserve_bodies(sim_state *current, size_t count, size_t handed_count);

/* Tells the world, after any change to the bodies or to the vehicles that are handed over. */
void state_publish_bodies(sim_state *current);

/* handover.c */
bool motion_is_sound(const wpt_motion *motion);
void state_show_handed(const sim_state *current, wpt_pose *shown);
void state_forget_handed(sim_state *current, wpt_agent_id id);

/* For agents that have been restored. WPT_ERROR_FORMAT if one is handed over and has no motion. */
wpt_status state_take_handed(sim_state *current, const game_controls *saved);

/* For tests: the first invariant that is broken, in words, or NULL. */
const char *sim_validate(const wpt_sim *sim);

#endif
