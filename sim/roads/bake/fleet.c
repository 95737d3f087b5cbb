/* Sorts the types that a map is baked for into small and long, and finds the size of each class. */
#include "roads/bake/bake.h"

/* A type up to this many times the built-in one's size drives on the same tracks. */
#define SMALL_LENGTH 1.25
#define SMALL_WIDTH 1.15

/* Metres between a bus and a car in the next lane of a usual road, less a margin. */
#define USUAL_SWING_ROOM 1.1

static void enlarge(footprint *body, const wpt_agent_type *type)
{
    body->half_length = MAX(body->half_length, type->length / 2);
    body->half_width = MAX(body->half_width, type->width / 2);
}

static bool is_long(const fleet *sizes, const wpt_agent_type *type, const wpt_agent_type *usual,
                    const bake_rules *rules)
{
    if (!rules->has_long_tracks)
        return type->length > usual->length || type->width > usual->width;
    return type->length > SMALL_LENGTH * usual->length ||
           type->width > SMALL_WIDTH * usual->width || type->turning_radius > sizes->design_radius;
}

fleet survey_fleet(const catalogue *types, wpt_kind kind, const bake_rules *rules)
{
    const wpt_agent_type *usual =
        &types->types[kind == WPT_KIND_ROAD ? WPT_TYPE_CAR : WPT_TYPE_BOAT];
    fleet sizes = {
        .agile_radius = usual->turning_radius,
        /* Few drive on full lock. A boat needs the whole channel to turn round as it is. */
        .design_radius = MAX(usual->turning_radius * (kind == WPT_KIND_ROAD ? 1.25 : 1), 2),
        .long_radius = INFINITY,
        .shortest = usual->length,
        .least_gap = INFINITY,
        .cornering = kind == WPT_KIND_ROAD ? rules->cornering : 0.8,
    };
    sizes.long_design_radius = sizes.design_radius;
    for (size_t i = 0; i < types->type_count; i++) {
        const wpt_agent_type *type = &types->types[i];
        if (type->kind != kind || !(types->baked >> i & 1))
            continue;
        sizes.long_design_radius = MAX(sizes.long_design_radius, type->turning_radius);
        sizes.shortest = MIN(sizes.shortest, type->length);
        sizes.least_gap = MIN(sizes.least_gap, type_gap(type));

        enlarge(&sizes.bodies[1], type);
        if (is_long(&sizes, type, usual, rules)) {
            sizes.long_types |= (uint64_t)1 << i;
            sizes.long_radius = MIN(sizes.long_radius, type->turning_radius);
        } else {
            enlarge(&sizes.bodies[0], type);
        }
    }
    /* Beyond its own side, its corners sweep this far outside the arc of its centre. */
    double outer = sizes.long_design_radius + sizes.bodies[1].half_width;
    double swing =
        vector_length((vector){outer, (1 + AXLE_SHARE) * sizes.bodies[1].half_length}) - outer;
    sizes.long_swing = CLAMP(swing - USUAL_SWING_ROOM, 0, sizes.long_design_radius / 8);
    sizes.design_body = sizes.bodies[!rules->has_long_tracks];
    if (!rules->has_long_tracks) {
        sizes.design_radius = sizes.long_design_radius;
        sizes.is_shared = sizes.long_types != 0;
        sizes.long_types = 0;
    }
    return sizes;
}
