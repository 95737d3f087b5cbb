/* Walking: where somebody wants to go, how they avoid what they see, and the move itself. */
#ifndef SIM_CROWD_WALK_H
#define SIM_CROWD_WALK_H

#include "crowd/people.h"

#define MOST_THREATS 12
#define MOST_BOUNDS 6

typedef struct step_timing {
    double step;
    double decision_interval; /* seconds between looks */
    double easing;            /* the share of the way to the chosen velocity that one step goes */
    float turning;            /* likewise for the heading */
    float most_turn;          /* radians in one step */
    float closing;            /* how far anybody can go in one step */
} step_timing;

/* What somebody would do with nothing in their way. */
typedef struct intent {
    vector target;
    vector direction; /* of length 1 */
    double speed;     /* that they want now */
    double full_speed;
    bool waiting; /* they are held at a kerb, a light or a stop, so they queue and do not press */
    bool was_queuing;
    bool yielding;
    bool blind; /* they give way by touch, without choosing */
} intent;

/* A disc to keep clear of, relative to the one who looks. */
typedef struct threat {
    float x, y;
    float velocity_x, velocity_y;
    float radius; /* between the centres */
    float weight;
} threat;

/* A straight edge to keep within. */
typedef struct bound {
    float x, y; /* towards it, of length 1 */
    float gap;
    float weight;
} bound;

typedef struct perception {
    threat threats[MOST_THREATS];
    bound bounds[MOST_BOUNDS];
    uint32_t threat_count, bound_count;
    bool outranked; /* somebody more urgent is coming the other way */
    bool opposed;   /* somebody just ahead wants to go the other way */
} perception;

/* Looks round and picks a velocity. It returns errand_task bits, and changes only this walker. */
uint32_t walk_decide(crowd *people, uint32_t slot, const step_timing *time);

/* Takes one step towards the chosen velocity, as far as is certain to touch nothing. */
void walk_move(crowd *people, uint32_t slot, const step_timing *time);

/* Sets the target and `waiting`, moves on through a crossing's stages, and returns tasks. */
uint32_t walk_find_target(const crowd *people, walker *person, intent *want);

/* crossing.c. The second is false once they are across, or if it goes on beyond the waypoint. */
uint32_t walk_approach_kerb(const crowd *people, walker *person, double along, intent *want);
bool walk_cross(const crowd *people, walker *person, double along, intent *want);

/* Somebody who was let across, but could not get off the pavement before it closed, waits again. */
void walk_miss_turn(const crowd *people, walker *person, double along);

/* Where people wait or cross they keep to their own half, so the other stays free to leave by. */
vector walk_point_on_own_half(const foot_map *map, const foot_link *link, const walker *person,
                              double along);

/* In a crowd or on a wide path, replaces a far target with a point ahead in their own lane. */
void walk_keep_lane(const crowd *people, const walker *person, intent *want);

/* Puts them in the queue of somebody ahead, if that is one for their own way. */
bool walk_join_queue(const crowd *people, walker *person, const sighting *other, intent *want);

/* Replaces the target with a detour point, while a large obstacle is in the way. */
void walk_detour(const crowd *people, walker *person, intent *want);

/* Refreshes the contacts, gives way to anybody more urgent, and notes the people in view. */
void walk_see_people(crowd *people, uint32_t slot, intent *want, perception *view);
void walk_feel_people(crowd *people, uint32_t slot);
void walk_step_aside(intent *want, vector away, vector passing);
void walk_see_walls(const crowd *people, walker *person, const intent *want, perception *view);

/* bodies.c. The first lists the bodies near each person, before anybody moves. */
void walk_hand_out_bodies(crowd *people);
void walk_see_bodies(crowd *people, uint32_t slot, intent *want, perception *view);

vector walk_choose_velocity(const walker *person, const intent *want, const perception *view,
                            double side);

/* The part of their crossing that somebody admitted has to stay in. */
capsule walk_area(const foot_map *map, const walker *person);

/* Whether they are at an end of their crossing, which is the only place to leave it. */
bool walk_is_at_kerb(const foot_map *map, const walker *person);

/* On a crossing, or in or before a corner at a kerb, where a crowd has no verge to spill onto. */
static inline bool is_by_road(const crowd *people, const walker *person)
{
    uint32_t corner = person->refused
                          ? corner_ahead(people->map, link_of(people, person), person->gate)
                          : person->corner;
    return person->stage != STAGE_CLEAR ||
           (corner != NONE && people->map->corners.items[corner].has_kerb);
}

static inline bool is_in_view(const walker *person, const walker_type *type, vector offset,
                              double distance)
{
    return offset.x * person->gaze_x + offset.y * person->gaze_y >= type->view_cosine * distance;
}

static inline void perceive_threat(perception *view, vector offset, double distance,
                                   vector velocity, double radius, double weight)
{
    /* Once within the room that they like to keep, they only avoid coming nearer. */
    radius = MIN(radius, distance * 0.97);
    if (view->threat_count < MOST_THREATS && radius > 0.01)
        view->threats[view->threat_count++] =
            (threat){(float)offset.x,   (float)offset.y, (float)velocity.x,
                     (float)velocity.y, (float)radius,   (float)weight};
}

#endif
