/* Getting through a junction: a driver plans a passage, and the junction grants it. */
#ifndef SIM_TRAFFIC_JUNCTIONS_JUNCTIONS_H
#define SIM_TRAFFIC_JUNCTIONS_JUNCTIONS_H

#include "traffic/lanes/lanes.h"

/* passages.c and detours.c: the legs from a vehicle's line to the next queue */
bool plan_passage(traffic *all, workspace *work, uint32_t slot);
void drop_passage(traffic *all, uint32_t slot);

static inline void forget_asker(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    all->queues[driver->queue].asker = NONE;
    if (all->specs[driver->type].is_long)
        all->claims[driver->queue].long_asker = NONE;
}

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
    DETOUR_ELSEWHERE, /* any but the one that it has planned, by chance */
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

/* Whether the room that it waits for waits, by way of others, for the room that it takes. */
bool is_in_closed_loop(const traffic *all, const vehicle *driver);

void look_for_room(traffic *all, uint32_t slot);

/* reservations.c: on the stepping thread, for one who waits at a light */
void reserve_room(traffic *all, uint32_t slot);
bool is_reserved_against(const traffic *all, const vehicle *driver, uint32_t target);

/* sensors.c: the next phase that somebody waits for, or the present one */
uint32_t wanted_phase(const traffic *all, const signal_plan *plan, const signal_state *state);

/* Whether several are driving up to the line in a lane that has green, with none held up. */
bool green_has_stream(const traffic *all, const signal_plan *plan, const signal_state *state);

/* For one who is being answered. */
static inline uint32_t seen_freed(const traffic *all, const vehicle *driver)
{
    return all->queues[driver->queue].seen_freed;
}

/* grants.c */
void answer_request(traffic *all, request asked);

/* On the stepping thread. */
void answer_long_request(traffic *all, uint32_t slot, bool is_early);

/* Lets it drive its planned passage. It has its yields already. */
void admit(traffic *all, uint32_t slot, uint32_t junction_index);

/* It asks again after `seconds`, unless something else wakes it first. */
static inline bool refuse(traffic *all, uint32_t slot, refusal why, uint32_t whom, float seconds)
{
    vehicle_at(all, slot)->refusal = why;
    vehicle_at(all, slot)->waits_for = whom;
    wake_by(all, slot, seconds);
    return false;
}

/* notice.c: on the stepping thread, for one who may have to give way */
void call_for_notice(traffic *all, uint32_t slot);

/* seizing.c: between steps, for a car that has planned from where it is and cannot wait to ask */
typedef struct queue_neighbours {
    uint32_t leader, follower; /* in the queue that it is leaving, or NONE */
} queue_neighbours;

bool may_seize_passage(traffic *all, uint32_t slot, queue_neighbours beside);
void seize_passage(traffic *all, uint32_t slot, queue_neighbours beside);

/* stop_lines.c: these refuse it if they give false */
bool light_allows(traffic *all, uint32_t slot);
bool is_released_in_time(traffic *all, uint32_t slot, uint32_t yield_count);

/* bodies.c: the same */
bool bodies_allow(traffic *all, uint32_t slot);

/* yields.c */
/* A vehicle's legs from `first` to before `end`. */
typedef struct leg_range {
    uint32_t slot, first, end;
} leg_range;

static inline leg_range planned_legs(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    return (leg_range){slot, driver->granted + 1, driver->planned + 1};
}

/* The seconds in which a vehicle could get there. */
float seconds_to(const traffic *all, uint32_t slot, odometer there);

/* The junction's grants that are still in use. Returns their count. */
uint32_t live_grants(traffic *all, uint32_t junction_index, grant **first);

/*
 * One yield for every place where `ours` could touch what is left of `theirs`; false if there is
 * none. `zone` is the one end of a queue to look at, or ZONES for all.
 */
bool yield_between(const traffic *all, leg_range ours, leg_range theirs, uint32_t zone,
                   yield *made);
bool passages_conflict(const traffic *all, const vehicle *driver, const vehicle *other);

/* The most yields before a grant, which adds the one ahead and those who are changing lane. */
uint32_t yield_room(const traffic *all);

/*
 * These write the yields of its planned passage from index `count` on, and raise that. They refuse
 * it, and give false, if it would be held up for too long.
 */
bool add_yield(traffic *all, uint32_t slot, leg_range theirs, uint32_t zone, uint32_t *count);
bool yield_to_grants(traffic *all, uint32_t slot, const neighbourhood *near, uint32_t *count);

/* precedence.c: the vehicle that should go before this one, or NONE, and the reason */
uint32_t find_precedent(const traffic *all, uint32_t slot, const neighbourhood *near, refusal *why);

/* The room in the queue that it asks for that other cars have been promised. */
fixed room_promised(const traffic *all, uint32_t slot, const neighbourhood *near);

/* sweeps.c: how long vehicles and cars share the ends of queues */
/* Lists the long junctions that a car's plan touches. False if there are more than `capacity`. */
bool find_long_junctions(const traffic *all, const vehicle *driver, neighbourhood *near,
                         uint32_t capacity);

/* Lists what a long vehicle's passage touches, in `all->swept`. */
void survey_sweep(traffic *all, leg_range legs);

/* How many in a queue, from the last on, are not sure to get out of the zone. */
uint32_t count_cars_to_hold(const traffic *all, uint32_t slot, const swept_zone *zone);

/* The leg on which a member of a queue drives along it. False if it has left that one already. */
bool leg_in_queue(const traffic *all, uint32_t index, member at, leg_range *found);

/* Has cars wait short of those zones. Once it `is_ready` to go, it keeps new ones out of them too.
 */
void claim_sweep(traffic *all, uint32_t slot, bool is_ready);

/* Whether the claims on the queue that a car asks for leave it room there. */
bool claims_admit(const traffic *all, const vehicle *driver, uint32_t target, uint32_t freed);

/* Like add_yield(), for the cars that are sure to get out of its zones. The rest must be able to
 * wait. */
bool yield_in_sweep(traffic *all, uint32_t slot, uint32_t *count);

/* Just before its grant: makes the rest yield to it. */
void hold_for_sweep(traffic *all, uint32_t slot);

/* For one that has joined a queue part way along: it yields to those who may sweep its end. */
void yield_to_sweeps(traffic *all, uint32_t slot);

/* traps.c: on the stepping thread, after survey_sweep() */
/* Keeps others out if the queues that it is about to enter are a trap, and gives true if so. */
bool guard_planned_way(traffic *all, const vehicle *driver);

/* The same for whichever way it may take from a queue, or NONE. True if cars may yet leave them. */
bool guard_ways_from(traffic *all, const vehicle *driver, uint32_t head);

bool is_kept_out_of_trap(const traffic *all, const vehicle *driver, uint32_t target);

/* signals.c */
void start_signals(traffic *all);
void step_signals(traffic *all);

/* The light for the turn that it has planned at the end of its `signal_road`. */
signal_group driver_signal(const traffic *all, const vehicle *driver);
wpt_colour colour_for(const traffic *all, signal_group light);
void call_phases(traffic *all, uint32_t signal_index, uint64_t phases);

/* Keeps the lights red for another step, if a walk phase on call has just ended. */
void hold_walk_clearance(traffic *all, uint32_t signal_index);

/* Seconds until a green light turns red, and a moment no later than a red one turns green. */
float seconds_to_red(const traffic *all, signal_group light);
moment next_green(const traffic *all, signal_group light);

/* forcing.c: signals that the game holds */
wpt_status force_signal(population *self, wpt_id waypoint, int32_t phase, bool at_once);

/* For one that has green: holds that, or cuts it short. */
void obey_in_green(traffic *all, signal_state *state);

/* At the end of a stage. False if the plan decides what comes next. */
bool follow_force(traffic *all, const signal_plan *plan, signal_state *state);

/* crossings.c */
void step_crossings(traffic *all);

/* Asks for the near crossings on its passage to be cleared, and kept free for a turn from `then`.
 */
void claim_crossings(traffic *all, uint32_t slot, moment then);

/* A crossing on the planned passage that is barred, or NONE. */
uint32_t barred_crossing(const traffic *all, uint32_t slot);

#endif
