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

/* lane_changes.c: the wish is a set of CHORE_ bits */
uint32_t wish_for_lane(traffic *all, workspace *work, uint32_t slot);
void change_lane(traffic *all, uint32_t slot, uint32_t tasks);

/* bodies.c */
void step_blockages(traffic *all);

#endif
