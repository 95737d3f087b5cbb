/*
 * Putting recorded vehicles on a bake that may differ from theirs. Each is matched to the tracks
 * that it was on and had been granted, then the queues are lined up, and then the grants are made
 * again. One that fits nowhere is lifted off the road, and set down in the nearest gap at the end.
 */
#ifndef SIM_TRAFFIC_RECORDS_REINSTATE_H
#define SIM_TRAFFIC_RECORDS_REINSTATE_H

#include "traffic/driver/driver.h"
#include "traffic/records/records.h"

/* Metres by which a lane or a line may have moved, and still be taken for the same. */
#define MATCH_REACH 8.0

/* That is left between bumpers, where vehicles have to close up. Less would not do on a bend. */
#define LEAST_CLEARANCE (FIXED_METRE * 9 / 10)

enum {
    MOST_BRANCHES = 1024
};

/* The tracks that can be driven from the first, breadth first. */
typedef struct track_tree {
    uint32_t count;
    struct track_branch {
        uint32_t track;
        uint16_t before, depth;
        double start; /* metres from wherever the caller measures */
    } branches[MOST_BRANCHES];
} track_tree;

/* matching.c */
void track_tree_start(track_tree *tree, uint32_t track_index, double start);
void track_tree_grow(track_tree *tree, const roads *baked, uint32_t branch);

typedef enum track_choice {
    ANY_TRACK,
    QUEUES_ONLY,
} track_choice;

/* The spot that is most like a mark of this record, on a track that its type may use. */
lane_spot match_mark(const traffic *all, const agent_record *record, lane_mark mark,
                     track_choice choice);

/* Puts a vehicle on its legs, planned up to its exit if that is found. It is on no list yet. */
bool match_way(traffic *all, uint32_t slot, const agent_record *record, track_choice choice);

/* A track at which a passage ends. */
static inline bool is_exit(const roads *baked, const track *on)
{
    return on->flags & TRACK_QUEUE || (on->next == NONE && baked->roads.items[on->owner].is_end);
}

/* From bumper to bumper, along a queue. */
static inline int64_t clearance_between(const traffic *all, member behind, member ahead)
{
    return (int64_t)member_along(all, ahead) - member_along(all, behind) -
           all->specs[vehicle_at(all, ahead.slot)->type].half_length -
           all->specs[vehicle_at(all, behind.slot)->type].half_length;
}

static inline int64_t stopping_distance(const traffic *all, uint32_t slot, float braking)
{
    float speed = all->motion.speed[slot];
    return fixed_ahead(speed * speed / (2 * braking));
}

static inline bool is_off_road(const agent_record *record)
{
    return record->activity == RECORDED_INSIDE || record->activity == RECORDED_AWAY ||
           record->activity == RECORDED_HANDED_OVER || record->activity == RECORDED_PARKED;
}

/* safe_speeds.c */
void set_speed(traffic *all, uint32_t slot, float speed);

/* One that has yet to join the queue ahead of it. Till then their conflict keeps them apart. */
bool is_leader_from_aside(const traffic *all, uint32_t slot, const yield *held);

/* The stages, in order. There is a record for each slot. False without memory. */
bool choose_ways(traffic *all, const agent_record *records);
bool line_up_queues(traffic *all, const agent_record *records);
bool grant_again(traffic *all, const agent_record *records);
bool replace_lifted_leavers(traffic *all);
void make_speeds_safe(traffic *all);

/* errands.c */
/* False if the place where it was parked has gone. */
bool stay_parked(traffic *all, uint32_t slot, const agent_record *record);

/* Passing, pulling over or pulling out. A change of lane has been resumed already, if it can be. */
void resume_sidestep(traffic *all, uint32_t slot, const agent_record *record);
void resume_errand(traffic *all, uint32_t slot, const agent_record *record);

#endif
