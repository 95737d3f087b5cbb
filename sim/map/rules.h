/*
 * Where the bakes of different releases differ. A snapshot of version 1 is made of the indices of
 * release 1's bake, so that bake must stay reachable, bit for bit. Each change to what a bake makes
 * adds a field here (a flag, a number or a stage's function) and gives it a value in both tables.
 */
#ifndef SIM_MAP_RULES_H
#define SIM_MAP_RULES_H

#include <stdbool.h>

typedef struct bake_rules {
    int release;       /* the first that baked this way; the bake itself asks the other fields */
    bool walk_on_call; /* a plan set by hand without a walk phase gets one */
    /* Long vehicles get tracks of their own. Otherwise all tracks are laid for the largest type. */
    bool has_long_tracks;

    /* Last-resort turns join up the lanes of a road that turns alone would leave apart. */
    bool opens_lane_loops;

    /* Lanes, turns and kerbs are the layout's. Otherwise see roads/bake/release_1/. */
    bool follows_layout;

    /* Bodies trail their rear axle. Otherwise they point along their paths. */
    bool trails_rear_axle;

    /* Conflicts come from slides. Otherwise each pair of pieces is searched by sweep_touch(). */
    bool uses_slides;

    double cornering; /* m/s² sideways, on roads */

    /* Approaches share an automatic phase if the cosine between them is less. */
    double facing_cosine;
} bake_rules;

extern const bake_rules current_bake_rules;
extern const bake_rules release_1_bake_rules;

#endif
