/* What drivers keep clear of besides each other: the game's bodies, and vehicles that it has
 * halted. */
#ifndef SIM_TRAFFIC_MOTION_OBSTACLES_H
#define SIM_TRAFFIC_MOTION_OBSTACLES_H

#include "base/body.h"
#include "traffic/motion/motion.h"

typedef struct obstacle {
    body_shape shape;
    vector velocity;
    double z, height;
    uint32_t id;   /* of a body */
    uint32_t slot; /* of a vehicle, or NONE */
} obstacle;

/* Gives them one by one, from a `cursor` of 0. False past the last. */
bool next_obstacle(const traffic *all, uint32_t *cursor, obstacle *found);
obstacle vehicle_as_obstacle(const traffic *all, uint32_t slot);

body_shape outline_of(const traffic *all, uint32_t type, pose at, double margin);
bool is_level_with(const traffic *all, uint32_t type, double z, const obstacle *other);

/* Whether a vehicle that stood there would touch one. `slot` is its own, or NONE. */
bool stands_on_obstacle(const traffic *all, uint32_t type, uint32_t slot, pose at);

/* A move sideways, from where a vehicle is now. */
typedef struct sidestep_plan {
    const track *on;
    fixed along;
    float from, to;       /* metres to the left of the track */
    float length, driven; /* metres */
} sidestep_plan;

sidestep_plan present_sidestep(const traffic *all, uint32_t slot);

/* Whether it would keep well clear of all obstacles, on the way and for a while after. */
bool sidestep_is_clear(const traffic *all, uint32_t slot, sidestep_plan plan);

/* The metres that it can go on before it touches one that is ahead, or INFINITY. */
float room_in_sidestep(const traffic *all, uint32_t slot, sidestep_plan plan);

/* The nearest blockage on a vehicle's legs, and where it must be able to stop for it. */
typedef struct sighting {
    const blockage *blockage;
    uint32_t leg;
    odometer from, wall;
} sighting;

/* Up to leg `last`. False if there is none. */
bool sight_blockage(const traffic *all, uint32_t slot, uint32_t last, sighting *found);

/* For a loop over the blockages of a track. NULL past the last. */
static inline const blockage *first_blockage_on(const traffic *all, uint32_t track_index)
{
    return all->blockage_count && all->first_blockage[track_index]
               ? &all->blockages[all->first_blockage[track_index] - 1]
               : NULL;
}

static inline const blockage *blockage_after(const traffic *all, const blockage *met)
{
    return met->next ? &all->blockages[met->next - 1] : NULL;
}

/* The room that a type leaves behind a standing obstacle, so that it can still steer round. */
static inline fixed stand_off(const traffic *all, uint32_t type)
{
    return 3 * all->specs[type].half_length;
}

/* Blocks the tracks on a stretch of a bundle's path number `index`. `made` is on the path. */
void block_path(traffic *all, uint32_t bundle_index, uint32_t index, blockage made);

/* The same for a stretch of the lane of a track, for cars and for long vehicles. */
void block_lane(traffic *all, const track *on, fixed from, fixed to, blockage_kind kind,
                uint32_t slot);

#endif
