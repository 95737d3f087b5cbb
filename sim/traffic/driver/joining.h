/* Whether a vehicle that is not yet on the road fits into a gap at speed. */
#ifndef SIM_TRAFFIC_DRIVER_JOINING_H
#define SIM_TRAFFIC_DRIVER_JOINING_H

#include "traffic/driver/driver.h"

typedef struct newcomer {
    uint32_t type;
    uint32_t queue;
    fixed along;
    gap gap; /* round that place */
} newcomer;

/* The metres that a type goes on, however hard it brakes. */
static inline float momentum_at(const traffic *all, uint32_t type, float speed)
{
    return speed * speed / (2 * all->specs[type].braking * (float)EMERGENCY_BRAKING);
}

/* The metres in which it must be able to stop, for the one ahead. Below 0 if it is too near. */
float room_behind_leader(const traffic *all, const newcomer *self);

bool suits_follower(const traffic *all, const newcomer *self, float speed);

/* The highest at this place from which it can slow down for the bends and limits of the path. */
float speed_for_bends(const traffic *all, uint32_t type, const track *on, fixed along,
                      float braking);

#endif
