/* The speed that a piece of track allows, once the game has changed the limits of some links. */
#ifndef SIM_TRAFFIC_MOTION_POSTED_H
#define SIM_TRAFFIC_MOTION_POSTED_H

#include "traffic/state/state.h"

bool set_link_limit(population *self, wpt_id from, wpt_id to, float speed);

float changed_piece_speed(const traffic *all, const track *on, const piece *part);

/* The limit, or less if the bend demands it. `part` is on the path of `on`. */
static inline float piece_speed(const traffic *all, const track *on, const piece *part)
{
    return all->changed_limit_count ? changed_piece_speed(all, on, part) : part->speed;
}

#endif
