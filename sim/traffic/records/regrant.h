/* Granting again the passages that recorded vehicles are in, or had been let into. */
#ifndef SIM_TRAFFIC_RECORDS_REGRANT_H
#define SIM_TRAFFIC_RECORDS_REGRANT_H

#include "traffic/junctions/junctions.h"
#include "traffic/records/reinstate.h"

/* A passage that has yet to get its grant back. */
typedef struct passage {
    uint32_t junction;
    uint32_t precedence;           /* the order in which those of a junction are tried */
    leg_range legs;                /* the last is its exit */
    uint32_t first_near, end_near; /* in `near`: the junctions that it touches, its own first */
} passage;

typedef struct regrant {
    traffic *all;
    ARRAY(passage) passages; /* junction by junction */
    uint32_t *first_passage; /* for each junction, and one more */
    ARRAY(uint32_t) near;
    uint32_t *ungranted; /* for each slot, its first leg that lacks a grant */
} regrant;

/* What may be asked of a vehicle, from the least to the most. */
typedef enum demand {
    DEMAND_NOTHING, /* and cars let long vehicles go first where they can */
    DEMAND_BRAKING, /* as usual */
    DEMAND_HALT,    /* at once: it loses its speed */
} demand;

static inline bool is_within_junction(const regrant *job, uint32_t slot)
{
    return job->ungranted[slot] == vehicle_at(job->all, slot)->current;
}

/* Whether it still lacks its grant, and its vehicle still wants it. */
static inline bool passage_is_pending(const regrant *job, const passage *wanted)
{
    const vehicle *driver = vehicle_at(job->all, wanted->legs.slot);
    return is_on_road(driver) &&
           after(wanted->legs.first, job->ungranted[wanted->legs.slot]) >= 0 &&
           after(driver->planned + 1, wanted->legs.end) >= 0;
}

static inline const track *passage_exit(const traffic *all, const passage *wanted)
{
    return leg_track(all, vehicle_at(all, wanted->legs.slot), wanted->legs.end - 1);
}

/* grant_order.c */

/* Whether it is the vehicle's next, and nobody ahead of it in its queue has yet to be granted. */
bool passage_is_due(const regrant *job, const passage *wanted);
bool passage_has_room(const regrant *job, const passage *wanted);

/* A pending passage that could not yield to this one, or NULL. */
const passage *find_obstacle(const regrant *job, const passage *wanted, demand most);

/*
 * Whether each car in the queues that a long vehicle sweeps can either go first or wait. With
 * `makes_yields` it gives them, or the long vehicle, the yields for that.
 */
bool share_sweep(const regrant *job, const passage *wanted, demand most, bool makes_yields);

/* False if it has no room for one more, beyond `room`. */
static inline bool give_yield(traffic *all, uint32_t slot, yield made, uint32_t room)
{
    vehicle *driver = vehicle_at(all, slot);
    if (driver->yield_count >= room)
        return false;
    yields_of(driver)[driver->yield_count++] = made;
    return true;
}

#endif
