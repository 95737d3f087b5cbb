/* What lanes and turns have in common as they are made. */
#include "roads/bake/bake.h"

/* How many times a full bend's pull may change at once, from one side to the other. */
#define SHARPEST_REVERSAL 1.45

/* Metres of straight that give no time to turn the wheel. */
#define BRIEF_STRAIGHT 2

/* An S-bend takes twice the steering that a bend does, so drivers take it more slowly. */
static void slow_for_reversals(roads *baked, const path *made)
{
    piece *first = &baked->pieces.items[made->first_piece];
    piece *bend = NULL;
    for (piece *next = first; next < first + made->piece_count; next++) {
        if (next->curvature == 0)
            continue;
        if (bend && bend->curvature * next->curvature < 0 &&
            to_metres(next->from - bend->to) < BRIEF_STRAIGHT) {
            float speed = (float)sqrt(SHARPEST_REVERSAL * baked->fleet.cornering /
                                      fabs(next->curvature - bend->curvature));
            for (piece *part = bend; part <= next; part++)
                part->speed = MIN(part->speed, speed);
        }
        bend = next;
    }
}

bool finish_path(bake_context *bake, size_t count, double width, bool is_backward)
{
    roads *baked = bake->baked;
    path made = {.first_piece = (uint32_t)(baked->pieces.count - count),
                 .piece_count = (uint32_t)count,
                 .radius = INFINITY,
                 .is_backward = is_backward,
                 .width = (float)width};
    double length = 0, turning = 0;
    for (piece *part = &baked->pieces.items[made.first_piece]; count-- > 0; part++) {
        double radius = part->curvature == 0 ? INFINITY : 1 / fabs(part->curvature);
        length += part->length;
        turning += fabs(part->curvature) * part->length;
        part->from = made.length;
        part->to = made.length = MAX(to_fixed(length), made.length + 1);

        part->speed = (float)MIN(part->limit, sqrt(baked->fleet.cornering * radius));
        made.radius = (float)MIN(made.radius, radius);
    }
    if (baked->rules->trails_rear_axle)
        slow_for_reversals(baked, &made);
    const piece *first = &baked->pieces.items[made.first_piece];
    const piece *last = first + made.piece_count - 1;
    made.limit = first->limit;
    path_ends ends = {{first->start, piece_pose(last, last->length)},
                      {first->limit, last->limit},
                      (float)turning};
    return ARRAY_PUSH(baked->paths, made) && ARRAY_PUSH(bake->path_ends, ends);
}

pose lane_end_pose(const bake_context *bake, const road *street, int lane, bool end, double *limit)
{
    const path_ends *ends =
        &bake->path_ends.items[road_lane_path(bake->baked, street, (uint32_t)lane)];
    pose at = ends->poses[end];
    at.at = vector_add(at.at, bake->baked->bundles[street->run].origin);
    if (limit)
        *limit = ends->limits[end];
    return at;
}
