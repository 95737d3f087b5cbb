/* What a vehicle is doing, and what it does next. New behaviour belongs in this layer. */
#ifndef SIM_TRAFFIC_DRIVER_DRIVER_H
#define SIM_TRAFFIC_DRIVER_DRIVER_H

#include "traffic/lanes/lanes.h"

/* activity.c */
void set_activity(traffic *all, uint32_t slot, activity doing);

/* The `state` that goes into its render_state. */
uint16_t activity_shown_as(activity doing);

/* Between phases: it forgets its plan and any halt that it was making, and thinks again. */
void reconsider_passage(traffic *all, uint32_t slot);

/* Takes it off the lists of its queues, if it is on the road. */
void leave_lanes(traffic *all, uint32_t slot);

#define PARKING_LEAP (2000 * FIXED_METRE)

/* For one who is on no queue's list. It releases all who yield to it. */
void take_off_road(traffic *all, uint32_t slot, activity doing);

/* A new vehicle, which is away. There must be a slot for it. */
uint32_t slot_open(traffic *all, uint32_t type, wpt_agent_id id);
void slot_close(traffic *all, uint32_t slot);

#define INDICATORS (WPT_CUE_LEFT_INDICATOR | WPT_CUE_RIGHT_INDICATOR)

static inline uint32_t indicator_towards(float left)
{
    return left > 0 ? WPT_CUE_LEFT_INDICATOR : WPT_CUE_RIGHT_INDICATOR;
}

/* attention.c: for a vehicle that has passed a trigger. It writes only to that one. */
void attend(traffic *all, workspace *work, batch *lists, uint32_t slot);

/* chores.c: on the stepping thread */
void do_chore(traffic *all, chore tasks);

/* commands.c */
bool send_vehicle(population *self, uint32_t slot, wpt_id destination);
bool order_vehicle(population *self, uint32_t slot, uint32_t order);

/* After it has been put somewhere new: keeps its destination if it can, or else draws one. */
void keep_goal(traffic *all, uint32_t slot);

/* placement.c */
/* Puts a vehicle that is on no list into a gap. */
void enter_gap(traffic *all, uint32_t slot, uint32_t queue_index, const gap *into, fixed along,
               float speed);

/* The free place nearest to a position. False if there is none. */
bool find_place(const traffic *all, uint32_t type, wpt_point position, uint32_t *queue_index,
                gap *found, fixed *along);
wpt_status add_vehicle(population *self, uint32_t type, wpt_agent_id id, wpt_point position,
                       uint32_t *slot);
bool move_vehicle(population *self, uint32_t slot, wpt_point position);
void remove_vehicle(population *self, uint32_t slot);

/* joining.c */
/* At which through traffic comes in at the start of a gap; below 0 if it had better wait. */
float entry_speed(const traffic *all, uint32_t slot, uint32_t queue_index, const gap *found);
wpt_status add_vehicle_at(population *self, uint32_t type, wpt_agent_id id, way_place place,
                          double speed, uint32_t *slot);

/* sites.c */
bool locate_on_lane(const population *self, wpt_id from, wpt_id to, int32_t lane, double along,
                    way_place *place);
bool list_lane_sites(const population *self, habitat *home);

/* That of the designer's groups at the ends of its road. */
double track_density(const roads *baked, const track *on);

/* spread.c */
wpt_status spread_vehicles(population *self, uint32_t type, uint32_t count, wpt_agent_id first,
                           uint32_t *slots, uint32_t *fitting);

/* sidesteps.c */
/* The lengths that a move sideways can have, from the gentlest to the sharpest. */
#define SIDESTEP_CHOICES 4
float sidestep_length(const traffic *all, uint32_t slot, float speed, float aside, int choice);
void begin_sidestep(traffic *all, uint32_t slot, activity doing, float from, float to,
                    odometer start, float length);

/* Puts its indicator on for a move to the left, or below 0 the right. True once it may start. */
bool has_indicated(traffic *all, uint32_t slot, float left);
void show_indicators(traffic *all, uint32_t slot);

/* How far along a queue one behind `ahead` is sure to get, even if none of those ahead ever left.
 */
fixed sure_reach(const traffic *all, uint32_t type, uint32_t queue_index, member ahead);

/* How much farther it can count on getting soon, in the queue that it is in. */
fixed room_ahead(const traffic *all, uint32_t slot);

/* lane_choice.c: the wish is a set of CHORE_ bits. A `side` above 0 is away from the kerb. */
typedef struct lane_view {
    uint32_t queue;
    fixed along;
    member ahead;
} lane_view;

/* Those that it will hold out for, since its next turn cannot be made without: 0, 1, or 2 for more.
 */
uint32_t changes_needed(traffic *all, workspace *work, uint32_t slot);
uint32_t wish_for_lane(traffic *all, workspace *work, uint32_t slot);
bool lane_is_better(const traffic *all, uint32_t slot, lane_view old, lane_view next, int side,
                    bool is_optional);
void keep_from_undertaking(traffic *all, uint32_t slot);

/* lane_changes.c */
/* The same place on another lane, without its `ahead`. False if it could not wait there. */
bool place_across(const traffic *all, uint32_t slot, int side, lane_view *found);

/* The last place ahead from which both lanes run gently for that far. False if there is none. */
bool find_last_chance(const traffic *all, uint32_t slot, int side, fixed length, odometer *start);

/* Whether their shape would let it change from a standstill, where it is. */
bool lanes_allow_change(const traffic *all, uint32_t slot, int side, lane_view old,
                        lane_view next_lane, fixed length);
void change_lane(traffic *all, uint32_t slot, uint32_t tasks);
void ask_to_be_let_across(traffic *all, uint32_t slot);

/* courtesy.c: on the stepping thread, for one who has found no gap and needs so many changes */
void hold_out_for_lane(traffic *all, uint32_t slot, int side, uint32_t changes);

/* parking.c: `aside` is in metres to the left of the lane */
/* From this close behind an obstacle, a vehicle may have no way round. */
#define STRANDED_GAP (2 * FIXED_METRE)

float kerbside_offset(const traffic *all, uint32_t type, const track *on);

/* Where along a queue a type can pull over that far, and out again. False if nowhere. */
bool parking_range(const traffic *all, uint32_t type, uint32_t queue_index, float aside,
                   fixed *first, fixed *last);

/* Metres in which a type moves that far aside. */
float parking_length(const traffic *all, uint32_t type, float aside);

/* The nearest spot along its queue at which it could come to rest in comfort. */
fixed nearest_spot(const traffic *all, uint32_t slot, float aside);

/* These start to if it can just now: as soon as is comfortable, or at the spot of its errand. */
void pull_over_soon(traffic *all, uint32_t slot, float aside, bool needs_free_run);
void pull_over_at_spot(traffic *all, uint32_t slot);
bool has_reached_spot(const traffic *all, uint32_t slot);
void park(traffic *all, uint32_t slot);
void stay_or_pull_out(traffic *all, uint32_t slot);

/* Has those in a queue who can still stop leave room for it at a spot, in this step. */
void ask_for_room(traffic *all, uint32_t slot, uint32_t queue_index, fixed along);

/* bays.c. The next call at a bay on its road, if it has no errand yet. */
bool find_bay_call(const traffic *all, uint32_t slot, errand *task);

/* On the stepping thread, for one that has such an errand: settles for the lane, or gives up. */
void review_bay_call(traffic *all, uint32_t slot);

/* errands.c: on the stepping thread. It takes the place of any other. */
void give_errand(traffic *all, uint32_t slot, errand task);

#endif
