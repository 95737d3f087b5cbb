/* What the turns of a node take from the layout: its lanes, its kerbs and its heights. */
#ifndef SIM_ROADS_BAKE_TURN_FITTING_H
#define SIM_ROADS_BAKE_TURN_FITTING_H

#include "geometry/paving.h"
#include "roads/bake/bake.h"

typedef struct road_lane {
    const road *street;
    uint32_t lane;
} road_lane;

/* All of these are relative to the node's origin, and give false only without memory. */

/*
 * If one lane simply carries on as the other, and a vehicle of that size can follow it, adds the
 * pieces between them to the roads' own. Otherwise it adds none.
 */
bool add_lane_through(bake_context *bake, uint32_t node, road_lane from, road_lane to,
                      bool is_long);

/* Replaces `ground` with the paving that the turns of a node should keep to. */
bool find_paving(const bake_context *bake, uint32_t node, paving *ground);

/* Adds the pieces of a turn to the roads' own, cut up where they must be to lie on the surface. */
bool add_draped(bake_context *bake, uint32_t node, const piece *pieces, size_t count);

#endif
