/* The order of the vehicles on a lane, and the room that they take. */
#ifndef SIM_TRAFFIC_LANES_LANES_H
#define SIM_TRAFFIC_LANES_LANES_H

#include "traffic/state/state.h"

/* queues.c: each queue's vehicles are a list from the last to the first, by their yields */
typedef struct member {
    uint32_t slot;  /* NONE past the first */
    odometer start; /* of the queue, on its odometer */
    uint32_t rank;  /* how many are behind it */
} member;

member last_member(const traffic *all, uint32_t queue_index);
member member_ahead(const traffic *all, member entry);

static inline fixed member_along(const traffic *all, member entry)
{
    return after(all->motion.position[entry.slot], entry.start);
}

/* False once it has been granted its way out. */
static inline bool member_has_place(const traffic *all, uint32_t queue_index, member entry)
{
    const vehicle *other = vehicle_at(all, entry.slot);
    return other->queue == queue_index && other->queue_start == entry.start;
}

yield yield_behind(const traffic *all, uint32_t queue_index, member follower, member leader);

/* Makes `follower`, or the queue itself if that is NONE, come after `leader`, which may be NONE. */
void queue_link(traffic *all, uint32_t queue_index, member follower, member leader);

/* Makes a car wait short of its queue's exit zone, if it can still stop there. */
void keep_out_of_exit_zone(traffic *all, uint32_t slot);

/* Gives a vehicle, whose leg `granted` is a queue, a place in it. It joins the list separately. */
void queue_take_place(traffic *all, uint32_t slot);

/* When it would be at its line if it drove there at the limit. */
moment due_at_line(const traffic *all, uint32_t slot);

/* Takes a vehicle off every list, and gives up its place. */
void queues_leave(traffic *all, uint32_t slot);

/* ghosts.c */
/* The one in a queue's place number `index`, below GHOSTS. Its slot is NONE if that is free. */
member ghost_member(const traffic *all, uint32_t queue_index, uint32_t index);
uint32_t count_ghosts(const traffic *all, uint32_t queue_index);

/* For one whose change has begun. A place must be free. */
void add_ghost(traffic *all, uint32_t queue_index, member leaving);
void yield_to_ghosts(traffic *all, uint32_t queue_index, member follower);
void make_ghosts_heed(traffic *all, uint32_t queue_index, member ahead);

/* Whether a newcomer could keep clear of the ghosts ahead, and those behind of it. */
bool is_clear_of_ghosts(const traffic *all, uint32_t queue_index, uint32_t type, fixed along,
                        float speed);

/* room.c */
fixed queue_room(const traffic *all, uint32_t queue_index);

/* A long vehicle also takes what it leaves unused between its stand and the cars' line. */
fixed room_taken(const traffic *all, uint32_t queue_index, uint32_t type);

/* Whether one of this type fits, once `freed` has been given back, if `kept` is set aside. */
bool queue_admits(const traffic *all, uint32_t queue_index, uint32_t freed, fixed kept,
                  uint32_t type);

/* Whether one more vehicle can stand in a queue short of any body, once `freed` are given back. */
bool body_leaves_room(const traffic *all, uint32_t queue_index, uint32_t freed, uint32_t type);

/* How far along a queue a type's centre may always wait: short of the exit zone. */
fixed waiting_line(const traffic *all, uint32_t queue_index, uint32_t type);

/* The room that the long vehicles in a queue take. */
int64_t long_places(const traffic *all, uint32_t index);

/* Lends the first in a queue the priority of one who is waiting for that queue to move. */
void press_queue(traffic *all, uint32_t queue_index, priority urgency);

/*
 * Seconds within which pressure must be renewed, and within which it must have come from the
 * vehicle that waits. Without the second, a loop of queues would hand it round for ever.
 */
#define PRESSURE_LIFE 2.5F
#define PRIORITY_LIFE 30.0F

static inline bool is_pressed(const traffic *all, const queue_state *state)
{
    return all->now - state->pressed_at < (uint32_t)steps_in(all, PRESSURE_LIFE) &&
           all->now - state->pressure.heard < (uint32_t)steps_in(all, PRIORITY_LIFE);
}

/* Seconds that a claim lasts. A long vehicle renews it at least twice in that time. */
#define CLAIM_LIFE 2.0F

static inline bool is_claimed(const traffic *all, uint32_t queue_index, uint32_t zone)
{
    return all->claim_count && all->claims[queue_index].until[zone] - all->now - 1 <
                                   (uint32_t)steps_in(all, CLAIM_LIFE);
}

/* Whether a long vehicle has been granted a passage that has yet to sweep it. */
bool queue_is_swept(const traffic *all, uint32_t queue_index);

/* gaps.c */
typedef struct gap {
    member ahead, behind;
    fixed from, to; /* where a newcomer at a standstill may be; empty if from > to */
} gap;

/* The gaps of a queue from its start on. False past the last, or if none can be taken. */
bool first_gap(const traffic *all, uint32_t queue_index, uint32_t type, gap *found);
bool next_gap(const traffic *all, uint32_t queue_index, uint32_t type, gap *found);
bool gap_around(const traffic *all, uint32_t queue_index, uint32_t type, fixed along, gap *found);

/* The same while others are changing out of the queue. Ask is_clear_of_ghosts() too. */
bool gap_among_ghosts(const traffic *all, uint32_t queue_index, uint32_t type, fixed along,
                      gap *found);

/* For one that is in everybody's way already, and so needs no more than to touch nobody. */
bool gap_where_it_stands(const traffic *all, uint32_t queue_index, uint32_t type, fixed along,
                         gap *found);
bool queue_suits(const traffic *all, uint32_t queue_index, uint32_t type);

/* Or too close behind one to steer round it. */
bool is_on_obstacle(const traffic *all, uint32_t queue_index, uint32_t type, fixed along);

/* Moves `along` to the nearest free place in a gap. False if there is none. */
bool nearest_gap(const traffic *all, uint32_t queue_index, uint32_t type, gap *found, fixed *along);

#endif
