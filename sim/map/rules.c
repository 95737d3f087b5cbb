/* The tables of bake rules. */
#include "map/rules.h"

#include "junction/signal-defaults.h"

const bake_rules current_bake_rules = {
    .release = 2,
    .walk_on_call = true,
    .has_long_tracks = true,
    .opens_lane_loops = true,
    .follows_layout = true,
    .trails_rear_axle = true,
    .uses_slides = true,
    .cornering = 3.5,
    .facing_cosine = FACING_COSINE,
};

/* What these rules bake must never change. */
const bake_rules release_1_bake_rules = {
    .release = 1,
    .walk_on_call = false,
    .cornering = 3.7,
    .facing_cosine = -0.75,
};
