/*
 * The parts of a step, and what they call in each other.
 *
 * A step has four phases. In each of the first three the jobs write disjoint state, and read only
 * what no job writes in that phase, so the result never depends on how the work is split.
 *   drive      every vehicle moves; those that pass a trigger are listed
 *   attend     each listed vehicle updates itself, plans, and may ask for a passage
 *   grant      each junction answers those who ask
 *   chores     one thread does what changes several vehicles at once
 */
#ifndef SIM_TRAFFIC_PARTS_H
#define SIM_TRAFFIC_PARTS_H

#include "traffic/state.h"

/* Below this many vehicles, handing a phase to other threads costs more than it saves. */
#define WORTH_SPLITTING 1024

/* slots.c: the memory of vehicles */
bool slots_reserve(traffic *all, size_t extra);
uint32_t slot_open(traffic *all, uint32_t type, wpt_agent_id id);
void slot_tune(traffic *all, uint32_t slot);
void slot_close(traffic *all, uint32_t slot);
void slots_free(traffic *all);

#define PARKING_LEAP (2000 * TICKS_PER_METRE)

/* Takes it off the road, if it is on no queue's list, and releases all who yield to it. */
void slot_park(traffic *all, uint32_t slot, activity doing);

/* drive.c */
bool drive_has_vectors(void);
void drive(traffic *all, uint32_t first, uint32_t end, workspace *work);
odometer certain_stop(const traffic *all, odometer position, float speed);

/* How far ahead a wall must be for a vehicle to pay it no heed yet. */
#define FORESIGHT_SECONDS 0.25F
#define FORESIGHT_METRES 1.5F
static inline float foresight(const traffic *all, uint32_t slot)
{
    float speed = all->motion.speed[slot];
    return speed * (all->headway + FORESIGHT_SECONDS) +
           speed * speed / (2 * all->motion.braking[slot]) + FORESIGHT_METRES;
}

/* attention.c */
void attend(traffic *all, workspace *work, uint32_t slot);

/* Sets the triggers that bring a vehicle to its line in time. */
void watch_line(traffic *all, uint32_t slot, odometer line, bool has_asked);

/* limits.c: sets all that `drive` needs from a vehicle's legs and yields */
void set_limits_after_asking(traffic *all, uint32_t slot, bool has_asked);

static inline void set_limits(traffic *all, uint32_t slot)
{
    set_limits_after_asking(all, slot, false);
}

odometer yield_wall(const traffic *all, uint32_t slot, const yield *own);
void drop_spent_yields(const traffic *all, vehicle *own);

static inline void wake_by(traffic *all, uint32_t slot, float seconds)
{
    all->motion.alarm[slot] =
        earlier(all->motion.alarm[slot], all->now + (uint32_t)steps_in(all, seconds));
}

/* poses.c */
/* Finds the piece of its current leg that it is on, and anchors its look there. */
void find_piece(traffic *all, uint32_t slot);

/* For one who is on no leg. */
void show_on_track(traffic *all, uint32_t slot, const track *on, ticks along);
wpt_pose exact_pose(const traffic *all, uint32_t slot, float blend);
void read_vehicle_poses(const population *self, float blend, wpt_pose *poses);

/* goals.c: destinations and orders */
void set_goal(traffic *all, uint32_t slot, uint32_t point);

/* After it has been put somewhere new: keeps its destination if it can, or else draws one. */
void keep_goal(traffic *all, uint32_t slot);
void watch_for_goal(traffic *all, uint32_t slot);
bool goal_is_planned(const traffic *all, uint32_t slot, uint32_t road_index);

/* Where it is bound for once it has driven its plan and the rest of this road, or NONE. */
uint32_t goal_beyond(traffic *all, uint32_t slot, uint32_t road_index);
void arrive(traffic *all, uint32_t slot, chore *tasks);
bool goal_is_in_region(const traffic *all, const vehicle *own, uint32_t point);
bool send_vehicle(population *self, uint32_t slot, wpt_id destination);
bool order_vehicle(population *self, uint32_t slot, uint32_t order);

/* routes.c */
#define ANY_LANE NONE

/* The lanes from which a vehicle can make a movement; last resorts are in the upper 16 bits. */
uint32_t lanes_by_turns(const traffic *all, const vehicle *own, const movement *move);

static inline uint32_t lanes_for(const traffic *all, const vehicle *own, uint32_t movement_index)
{
    const movement *move = &all->roads->movements.items[movement_index];
    const territory *land = all->builds[own->type].territory;
    if (all->roads->lane_count == all->roads->roads.count && !land->is_restricted)
        return land->region[move->to] == own->region;
    return lanes_by_turns(all, own, move);
}

static inline uint32_t lane_bits(uint32_t lane)
{
    return lane == ANY_LANE ? UINT32_MAX : (1U << WPT_MAX_LANES | 1) << lane;
}

closure movement_closure(const traffic *all, const movement *move);

/* From the end of `found->road` to `found->goal`. False if there is no way. */
bool search_route(const traffic *all, workspace *work, const vehicle *own, uint32_t lane,
                  route *found);
uint32_t least_cost(const traffic *all, uint32_t road_index, uint32_t goal);

/* choices.c: the movement to make at the end of a road, or NONE. Asking again gives the same. */
uint32_t choose_movement(traffic *all, workspace *work, uint32_t slot, uint32_t road_index,
                         uint32_t lane);
void take_movement(traffic *all, uint32_t slot, uint32_t movement_index);

/* passages.c and detours.c: the legs from a vehicle's line to the next queue */
bool plan_passage(traffic *all, workspace *work, uint32_t slot);
void drop_passage(traffic *all, uint32_t slot);

/* Between phases: it forgets what it has planned and asked for, and thinks again. */
void reconsider_passage(traffic *all, uint32_t slot);
bool add_leg(traffic *all, vehicle *own, uint32_t track_index);
bool passage_is_open(const traffic *all, const vehicle *own);

/* The first point of the planned passage that has a building, or that has a stop. */
uint32_t passage_halt(const traffic *all, const vehicle *own, bool building);

/* The queue that it leads to, or NONE at a one-way end. */
static inline uint32_t passage_target(const traffic *all, const vehicle *own)
{
    const track *last = leg_track(all, own, own->planned);
    return last->flags & TRACK_QUEUE ? last->place : NONE;
}

typedef enum detour_kind {
    DETOUR_SAME_ROAD, /* into another lane with room */
    DETOUR_ROUND,     /* into room, on a route that does not come back to the full road */
    DETOUR_WITH_ROOM,
    DETOUR_ANYWHERE,
} detour_kind;

/* Plans another passage, if it finds one. */
bool plan_detour(traffic *all, workspace *work, uint32_t slot, detour_kind kind);

/* jams.c: what a vehicle does about a lack of room, before it asks for its passage */
void grow_impatient(traffic *all, workspace *work, uint32_t slot, chore *tasks);
void report_jam(traffic *all, uint32_t slot);

/* The steps for which a report of a jam is believed. */
static inline uint32_t jam_memory(const traffic *all)
{
    return (uint32_t)steps_in(all, 90);
}

void look_for_room(traffic *all, uint32_t slot);

/* grants.c and precedence.c */
void answer_request(traffic *all, request asked);

/* The conflict of a vehicle's track with another's, or NULL. */
const clearance *find_clearance(const traffic *all, uint32_t track_index, uint32_t other,
                                bool large);

/* The seconds in which a vehicle could get there. */
float seconds_to(const traffic *all, uint32_t slot, odometer there);

/* The vehicle that should go before this one, or NONE, and the reason. */
uint32_t find_precedent(const traffic *all, uint32_t slot, uint32_t junction_index, wpt_wait *why);

/* The junction's grants that are still in use. Returns their count. */
uint32_t live_grants(traffic *all, uint32_t junction_index, grant **first);

/* queues.c: each queue's vehicles are a list from the last to the first, by their yields */
typedef struct member {
    uint32_t slot;  /* NONE past the first */
    odometer start; /* of the queue, on its odometer */
    uint32_t rank;  /* how many are behind it */
} member;

member last_member(const traffic *all, uint32_t queue_index);
member member_ahead(const traffic *all, member own);

static inline ticks member_along(const traffic *all, member own)
{
    return after(all->motion.position[own.slot], own.start);
}

/* False once it has been granted its way out. */
static inline bool member_has_place(const traffic *all, uint32_t queue_index, member own)
{
    const vehicle *other = vehicle_at(all, own.slot);
    return other->queue == queue_index && other->queue_start == own.start;
}

/* From centre to centre at a standstill. */
static inline ticks spacing(const traffic *all, uint32_t follower_type, uint32_t leader_type)
{
    return all->builds[follower_type].half_length + all->builds[follower_type].gap +
           all->builds[leader_type].half_length;
}

static inline bool is_pressed(const traffic *all, const queue_state *state)
{
    return all->now - state->pressed_at < (uint32_t)steps_in(all, 2.5F);
}

ticks queue_room(const traffic *all, uint32_t queue_index);

/* Whether `wanted` more ticks fit, when `freed` have been given back. */
bool queue_has_room(const traffic *all, uint32_t queue_index, uint32_t freed, ticks wanted);
yield yield_behind(const traffic *all, uint32_t queue_index, member follower, member leader);

/* The yield to the one who is changing out of the queue, if there is one and it is ahead. */
bool yield_to_ghost(const traffic *all, uint32_t queue_index, member follower, yield *made);
member ghost_member(const traffic *all, uint32_t queue_index);

static inline bool queue_has_ghost(const traffic *all, uint32_t queue_index)
{
    return ghost_member(all, queue_index).slot != NONE;
}

/* Keeps the one who is changing out of a queue behind `ahead`, until the change is done. */
void heed_while_shifting(traffic *all, uint32_t queue_index, member ghost, member ahead);

/* Makes `follower`, or the queue itself if that is NONE, come after `leader`, which may be NONE. */
void queue_link(traffic *all, uint32_t queue_index, member follower, member leader);

/* Gives a vehicle, whose leg `granted` is a queue, a place in it. It joins the list separately. */
void queue_take_place(traffic *all, uint32_t slot);

/* When it would be at its line if it drove there at the limit. */
moment due_at_line(const traffic *all, uint32_t slot);

/* Takes a vehicle off every list, and gives up its place. */
void queues_leave(traffic *all, uint32_t slot);

/* placement.c */
typedef struct gap {
    member ahead, behind;
    ticks from, to; /* where a newcomer at a standstill may be; empty if from > to */
} gap;

/* The gaps of a queue from its start on. False past the last, or if none can be taken. */
bool first_gap(const traffic *all, uint32_t queue_index, uint32_t type, gap *found);
bool next_gap(const traffic *all, uint32_t queue_index, uint32_t type, gap *found);
bool gap_around(const traffic *all, uint32_t queue_index, uint32_t type, ticks along, gap *found);
bool queue_suits(const traffic *all, uint32_t queue_index, uint32_t type);

/* Puts a vehicle that is on no list into a gap. */
void enter_gap(traffic *all, uint32_t slot, uint32_t queue_index, const gap *into, ticks along,
               float speed);

/* The free place nearest to a position. False if there is none. */
bool find_place(const traffic *all, uint32_t type, wpt_point position, uint32_t *queue_index,
                gap *found, ticks *along);
wpt_status add_vehicle(population *self, uint32_t type, wpt_agent_id id, wpt_point position,
                       uint32_t *slot);
bool move_vehicle(population *self, uint32_t slot, wpt_point position);
void remove_vehicle(population *self, uint32_t slot);

/* spread.c */
wpt_status spread_vehicles(population *self, uint32_t type, uint32_t count, wpt_agent_id first,
                           uint32_t *slots, uint32_t *fitting);

/* chores.c and lane_changes.c */
#define SHIFT_SECONDS 2.8F /* that a change of lane takes at least */
void do_chore(traffic *all, chore tasks);
uint32_t wish_for_lane(traffic *all, workspace *work, uint32_t slot);
void change_lane(traffic *all, uint32_t slot, uint32_t tasks);

/* signals.c */
void start_signals(traffic *all);
void step_signals(traffic *all);
wpt_colour colour_for(const traffic *all, const road *approach);
void call_phases(traffic *all, uint32_t signal_index, uint64_t phases);

/* Seconds until a green light turns red, and a moment no later than a red one turns green. */
float seconds_to_red(const traffic *all, const road *approach);
moment next_green(const traffic *all, const road *approach);

/* gates.c, blockages.c and closures.c */
void step_gates(traffic *all);

/* No crossing of the junction is barred anew until some seconds after `then`. */
void keep_vehicles_turn(traffic *all, uint32_t junction_index, moment then);

/* A crossing on the planned passage that is barred, or NONE. */
uint32_t barred_crossing(const traffic *all, const vehicle *own);

#define MOST_BLOCKAGES (8 * WPT_MAX_BODIES)
void step_blockages(traffic *all);

/* Whether one more vehicle can stand in a queue short of any body, once `freed` are given back. */
bool body_leaves_room(const traffic *all, uint32_t queue_index, uint32_t freed);

/* Where a body next blocks the legs up to `last`. False if none does. */
bool next_blockage(const traffic *all, uint32_t slot, uint32_t last, odometer *where);
bool close_link(population *self, wpt_id from, wpt_id to, bool closed);
void update_closures(traffic *all);

/* reports.c, snapshots.c and adoption.c */
void describe_vehicle(const population *self, uint32_t slot, wpt_agent *agent);
size_t list_vehicle_route(const population *self, uint32_t slot, wpt_id *waypoints,
                          size_t capacity);
size_t read_traffic_lights(const population *self, wpt_light *lights, size_t capacity);
wpt_status archive_traffic(population *self, archive *state);
wpt_status adopt_traffic(population *self, const population *old, const uint32_t *types);

#endif
