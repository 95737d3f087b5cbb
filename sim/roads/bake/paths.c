/* What lanes and turns have in common as they are made. */
#include "roads/bake/bake.h"

bool finish_path(roads *baked, size_t count, double width, bool is_backward)
{
    path made = {.first_piece = (uint32_t)(baked->pieces.count - count),
                 .piece_count = (uint32_t)count,
                 .radius = INFINITY,
                 .is_backward = is_backward,
                 .width = (float)width};
    double length = 0;
    for (piece *part = &baked->pieces.items[made.first_piece]; count-- > 0; part++) {
        double radius = part->curvature == 0 ? INFINITY : 1 / fabs(part->curvature);
        length += part->length;
        part->from = made.length;
        part->to = made.length = MAX(to_fixed(length), made.length + 1);

        part->speed = (float)MIN(part->limit, sqrt(baked->fleet.cornering * radius));
        made.radius = (float)MIN(made.radius, radius);
    }
    return ARRAY_PUSH(baked->paths, made);
}

pose lane_end_pose(const roads *baked, const road *street, int lane, bool end, double *limit)
{
    const bundle *group = &baked->bundles[street->run];
    const path *on = &baked->paths.items[road_lane_path(baked, street, (uint32_t)lane)];
    const piece *last = &baked->pieces.items[on->first_piece + (end ? on->piece_count - 1 : 0)];
    pose at = end ? piece_pose(last, last->length) : last->start;
    at.at = vector_add(at.at, group->origin);
    if (limit)
        *limit = last->limit;
    return at;
}
