/* How fast each vehicle may go, how far it gets, and where that is. */
#ifndef SIM_TRAFFIC_MOTION_MOTION_H
#define SIM_TRAFFIC_MOTION_MOTION_H

#include "traffic/state/state.h"

/* drive.c */
/* Metres a second below which a vehicle stops rather than creep up to its wall for ever. */
#define CRAWL 0.06F

/* How far short of its wall that can leave it. Along a long queue this adds up to a whole place. */
static inline fixed stopping_short(const traffic *all, double braking)
{
    return to_fixed(CRAWL * (all->longest_headway + CRAWL / (2 * braking))) + 2;
}

void drive(traffic *all, uint32_t first, uint32_t end, batch *lists);
odometer certain_stop(const traffic *all, uint32_t slot);

/* How far ahead a wall must be for a vehicle to pay it no heed yet. */
#define FORESIGHT_SECONDS 0.6F
#define FORESIGHT_METRES 1.5F
static inline float foresight(const traffic *all, uint32_t slot)
{
    float speed = all->motion.speed[slot];
    return speed * (all->motion.headway[slot] + FORESIGHT_SECONDS) +
           speed * speed / (2 * all->motion.braking[slot]) + FORESIGHT_METRES;
}

/* Where it would stand if it braked comfortably from now on. */
static inline odometer gentle_stop(const traffic *all, uint32_t slot)
{
    float speed = all->motion.speed[slot];
    return all->motion.position[slot] +
           fixed_ahead(speed * speed / (2 * all->motion.braking[slot]));
}

/* steer.c */
/* Radians of slip that count as none. */
#define NO_SLIP 1e-5F

void steer(traffic *all, uint32_t first, uint32_t end, const batch *lists);

/* For one who has just been put on a piece: it lies there as if it had driven along the path. */
void settle_heading(traffic *all, uint32_t slot);

/* find_later_piece() for one who has been alerted. Until steer(), its curvature is the step's mean.
 */
void move_to_next_piece(traffic *all, uint32_t slot, bool is_on_new_leg);

/* Returns true if that is all that an alerted vehicle needs, and has then moved it on. */
bool passes_end_of_piece(traffic *all, uint32_t slot);

static inline odometer piece_end(const traffic *all, uint32_t slot)
{
    return all->render[slot].anchor + (uint32_t)view_under(all, slot)->length;
}

/* The heading of its piece where it is. It may be beyond pi. */
static inline float course_of(const traffic *all, uint32_t slot)
{
    const piece_view *on = view_under(all, slot);
    return on->heading +
           on->curvature * metres_between(all->motion.position[slot], all->render[slot].anchor);
}

/* stretch.c: fills in its `stretch`, from the piece that it is on */
void survey_stretch(traffic *all, uint32_t slot);

/* For when its grant, its pace or a limit has changed. */
static inline void forget_stretch(traffic *all, uint32_t slot)
{
    vehicle_at(all, slot)->stretch.end = all->motion.position[slot];
}

/* limits.c: sets all that `drive` needs from a vehicle's legs and yields */
void set_limits_after_asking(traffic *all, uint32_t slot, bool has_asked);

static inline void set_limits(traffic *all, uint32_t slot)
{
    set_limits_after_asking(all, slot, false);
}

/* The same between attentions: it keeps the triggers that are set already. */
void renew_limits(traffic *all, uint32_t slot);

/* That a move sideways by so many metres takes at least. */
static inline float sidestep_seconds(float aside)
{
    return POLICY.lane_change * (0.4F + 0.6F / 3.5F * fabsf(aside));
}

/* How far a follower may count on its leader to get. */
odometer trusted_stop(const traffic *all, uint32_t follower, uint32_t leader);

odometer yield_wall(const traffic *all, uint32_t slot, const yield *held);
void drop_spent_yields(const traffic *all, vehicle *driver);

/* The metres before it has to ask at which a vehicle makes itself known to the junction. */
float notice_distance(const traffic *all, uint32_t slot);

/* The first crossing ahead on its granted legs that people are using, or NONE; and where to stop.
 */
uint32_t next_crossing_in_use(const traffic *all, uint32_t slot, odometer *where);

static inline size_t crossings_on_leg(const traffic *all, const vehicle *driver, uint32_t number,
                                      const track_crossing **met)
{
    return leg_track(all, driver, number)->flags & TRACK_CROSSING
               ? roads_crossings_on(all->roads, leg_at(all, driver, number)->track, met)
               : 0;
}

/* poses.c */
/* Finds the piece of its current leg that it is on, and anchors its look there. */
void find_piece(traffic *all, uint32_t slot);

/* The same, more quickly, for one who has only driven on. */
void find_later_piece(traffic *all, uint32_t slot, bool is_on_new_leg);

/* Where a move sideways has it at a position: metres to the left, and their slope and bend. */
typedef struct sidestep {
    double left, drift, bend;
} sidestep;

sidestep sidestep_at(double from, double to, double length, double driven);

/* Takes a pose on a lane to where the sidestep has the centre. */
pose pose_beside(pose on_lane, sidestep aside, double rear_axle);

/* For one who is on no leg. */
void show_on_track(traffic *all, uint32_t slot, const track *on, fixed along);
wpt_pose exact_pose(const traffic *all, uint32_t slot, float blend);
pose vehicle_pose(const traffic *all, uint32_t slot);
uint32_t read_vehicle_poses(const population *self, float blend, uint32_t first, uint32_t end,
                            wpt_pose *poses);

#endif
