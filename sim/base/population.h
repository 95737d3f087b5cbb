/*
 * The agents of one kind, as the simulation sees them. Vehicles and the crowd each put a
 * `population` first in their own struct. An agent has a slot, which it keeps until it is removed.
 * The simulation has checked ids, slots, types and orders before it calls.
 */
#ifndef SIM_BASE_POPULATION_H
#define SIM_BASE_POPULATION_H

#include "base/archive.h"
#include "base/record.h"
#include "base/world.h"

#include <waypoint/agents.h>
#include <waypoint/traffic.h>

typedef struct population {
    const struct population_class *class;
    world *world;
    uint32_t count;      /* of agents */
    uint32_t slot_count; /* no agent has a slot beyond it */
} population;

typedef struct population_class {
    void (*free)(population *self);
    void (*step)(population *self);

    /* The agent in a slot, or WPT_NO_AGENT. */
    wpt_agent_id (*id_at)(const population *self, uint32_t slot);

    /*
     * Spreads `count` agents, with ids from `first`, and gives their slots. If they do not fit it
     * adds none, sets `fitting` and returns WPT_ERROR_NO_ROOM. The caller words the errors.
     */
    wpt_status (*spread)(population *self, uint32_t type, uint32_t count, wpt_agent_id first,
                         uint32_t *slots, uint32_t *fitting);
    wpt_status (*add)(population *self, uint32_t type, wpt_agent_id id, wpt_point position,
                      uint32_t *slot);

    /*
     * At exactly this place and speed, which may be FLOWING. WPT_ERROR_NO_ROOM if not just now, and
     * WPT_ERROR_NOT_FOUND if never. It allocates only beyond what has been reserved.
     */
    wpt_status (*add_at)(population *self, uint32_t type, wpt_agent_id id, way_place place,
                         double speed, uint32_t *slot);
    bool (*locate)(const population *self, wpt_id from, wpt_id to, int32_t lane, double along,
                   way_place *place);

    /* Room for this many in all, and the sites in a habitat's area. False without memory. */
    bool (*reserve)(population *self, uint32_t count);
    bool (*list_sites)(const population *self, habitat *home);

    bool (*move)(population *self, uint32_t slot, wpt_point position);
    void (*remove)(population *self, uint32_t slot);

    /* False if it cannot get there and back. `order` is an index into the catalogue, or NONE. */
    bool (*set_destination)(population *self, uint32_t slot, wpt_id destination);
    bool (*set_order)(population *self, uint32_t slot, uint32_t order);

    /* False if this is no link of their kind. */
    bool (*set_closed)(population *self, wpt_id from, wpt_id to, bool closed);
    bool (*set_limit)(population *self, wpt_id from, wpt_id to, float speed);

    /*
     * WPT_ERROR_NOT_FOUND if they have no signal there, and WPT_ERROR_ARGUMENT if it has no such
     * phase. With `at_once`, for a new population, it skips the amber.
     */
    wpt_status (*force_signal)(population *self, wpt_id waypoint, int32_t phase, bool at_once);

    /*
     * Returns the count of poses in the slots from `first` to before `end`. There must be room for
     * as many as those slots, or else for the whole population.
     */
    uint32_t (*read_poses)(const population *self, float blend, uint32_t first, uint32_t end,
                           wpt_pose *poses);
    void (*describe)(const population *self, uint32_t slot, wpt_agent *agent);
    size_t (*route)(const population *self, uint32_t slot, wpt_id *waypoints, size_t capacity);
    size_t (*read_lights)(const population *self, wpt_light *lights, size_t capacity);

    /* For tests: the first invariant that is broken, in words, or NULL. */
    const char *(*validate)(const population *self);

    /*
     * Saves or restores the exact state. Restoring is done on a new, empty population, which is
     * thrown away on failure: WPT_ERROR_FORMAT for any state that would not be safe to step.
     */
    wpt_status (*archive)(population *self, archive *state);

    /* What outlasts a bake. `next_signal` is NULL if there never are any. */
    void (*record)(const population *self, uint32_t slot, agent_record *record);
    bool (*next_signal)(const population *self, uint32_t *next, signal_record *record);

    /*
     * Fills a new, empty population on any map, whose links have been closed. The records have the
     * map's numbers for types that it was baked for. It posts an event for each agent that it
     * displaces or removes. False without memory.
     */
    bool (*reinstate)(population *self, const population_records *records);
} population_class;

/* Gives the signals that have a record one by one, from a `next` of 0. False past the last. */
static inline bool population_next_signal(const population *agents, uint32_t *next,
                                          signal_record *record)
{
    return agents->class->next_signal && agents->class->next_signal(agents, next, record);
}

#endif
