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

/* A piece shorter than this many metres is a cliff, and no hill, if it is steeper than the next. */
#define SHORTEST_HILL 5
#define STEEPEST 0.6
#define HIGHEST_STEP 0.05 /* metres */

static double end_height(const piece *part)
{
    return part->start.z + part->slope * part->length;
}

static double most_rise(const piece *part)
{
    return part->length * MAX(STEEPEST, part->length < SHORTEST_HILL ? 0 : fabsf(part->slope));
}

static bool has_cliff(const piece *first, const piece *last)
{
    for (const piece *part = first; part <= last; part++)
        if (fabs(end_height(part) - part->start.z) > most_rise(part) + HIGHEST_STEP ||
            (part < last && fabs(end_height(part) - part[1].start.z) > HIGHEST_STEP))
            return true;
    return false;
}

/*
 * Where roads of different heights overlap in one junction, its surface has a cliff. Vehicles take
 * that as a ramp, between the same two ends.
 */
static void ramp_over_cliffs(piece *first, piece *last)
{
    double end = end_height(last);
    for (piece *part = first; part < last; part++)
        part[1].start.z = CLAMP(part[1].start.z, part->start.z - most_rise(part),
                                part->start.z + most_rise(part));
    for (size_t left = (size_t)(last - first) + 1; left-- > 0;) {
        piece *part = &first[left];
        if (left > 0)
            part->start.z = CLAMP(part->start.z, end - most_rise(part), end + most_rise(part));
        part->slope = part->length > 0 ? (float)((end - part->start.z) / part->length) : 0;
        end = part->start.z;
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
    piece *first = &baked->pieces.items[made.first_piece];
    piece *last = first + made.piece_count - 1;
    if (bake->layout && has_cliff(first, last))
        ramp_over_cliffs(first, last);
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
