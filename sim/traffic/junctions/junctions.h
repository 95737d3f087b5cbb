/* Getting through a junction: a driver plans a passage, and the junction grants it. */
#ifndef SIM_TRAFFIC_JUNCTIONS_JUNCTIONS_H
#define SIM_TRAFFIC_JUNCTIONS_JUNCTIONS_H

#include "traffic/state/state.h"

/* passages.c and detours.c: the legs from a vehicle's line to the next queue */
bool plan_passage(traffic *all, workspace *work, uint32_t slot);
void drop_passage(traffic *all, uint32_t slot);

/* Between phases: it forgets what it has planned and asked for. */
void withdraw_request(traffic *all, uint32_t slot);
bool add_leg(traffic *all, vehicle *driver, uint32_t track_index);
bool passage_is_open(const traffic *all, const vehicle *driver);

/* The first point of the planned passage that has a building, or that has a stop. */
uint32_t passage_halt(const traffic *all, const vehicle *driver, bool building);

/* The queue that it leads to, or NONE at a one-way end. */
static inline uint32_t passage_target(const traffic *all, const vehicle *driver)
{
    const track *last = leg_track(all, driver, driver->planned);
    return last->flags & TRACK_QUEUE ? last->place : NONE;
}

typedef enum detour_kind {
    DETOUR_SAME_ROAD, /* into another lane with room */
    DETOUR_ROUND,     /* into ample room, on a route that does not come back to the full road */
    DETOUR_WITH_ROOM,
    DETOUR_ANYWHERE,
} detour_kind;

/* Plans another passage, if it finds one, from the end of its planned leg number `kept`. */
bool plan_detour_after(traffic *all, workspace *work, uint32_t slot, uint32_t kept,
                       detour_kind kind);

static inline bool plan_detour(traffic *all, workspace *work, uint32_t slot, detour_kind kind)
{
    return plan_detour_after(all, work, slot, vehicle_at(all, slot)->granted, kind);
}

/* jams.c: what a vehicle does about a lack of room, before it asks for its passage */
void grow_impatient(traffic *all, workspace *work, uint32_t slot, chore *tasks);
void report_jam(traffic *all, uint32_t slot);

void look_for_room(traffic *all, uint32_t slot);

/* grants.c and precedence.c */
void answer_request(traffic *all, request asked);

/* One yield that covers every place where the planned passage could touch what is left of a grant.
 */
bool yield_to_grant(const traffic *all, const vehicle *driver, grant held, yield *made);

/* Two more are spared for the one ahead in the next queue, and one who is changing out of it. */
static inline uint32_t room_for_yields(const traffic *all)
{
    return all->yield_capacity - 1 - (all->roads->lane_count > all->roads->roads.count);
}

/* Grants its planned passage to one that has its yields to the earlier grants. */
void admit(traffic *all, uint32_t slot, uint32_t junction_index);

/* The conflict of a vehicle's track with another's, or NULL. */
const clearance *find_clearance(const traffic *all, uint32_t track_index, uint32_t other,
                                bool large);

/* The seconds in which a vehicle could get there. */
float seconds_to(const traffic *all, uint32_t slot, odometer there);

/* The vehicle that should go before this one, or NONE, and the reason. */
uint32_t find_precedent(const traffic *all, uint32_t slot, uint32_t junction_index, refusal *why);

/* The junction's grants that are still in use. Returns their count. */
uint32_t live_grants(traffic *all, uint32_t junction_index, grant **first);

/* signals.c */
void start_signals(traffic *all);
void step_signals(traffic *all);
wpt_colour colour_for(const traffic *all, const road *approach);
void call_phases(traffic *all, uint32_t signal_index, uint64_t phases);

/* Keeps the lights red for another step, if a walk phase on call has just ended. */
void hold_walk_clearance(traffic *all, uint32_t signal_index);

/* Seconds until a green light turns red, and a moment no later than a red one turns green. */
float seconds_to_red(const traffic *all, const road *approach);
moment next_green(const traffic *all, const road *approach);

/* crossings.c */
void step_crossings(traffic *all);

/* Asks for the crossings on its passage to be cleared, and kept free for a turn from `then`. */
void claim_crossings(traffic *all, const vehicle *driver, moment then);

/* A crossing on the planned passage that is barred, or NONE. */
uint32_t barred_crossing(const traffic *all, const vehicle *driver);

#endif
