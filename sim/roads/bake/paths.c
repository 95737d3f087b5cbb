/* What lanes and turns have in common as they are made. */
#include "roads/bake/bake.h"

#include <stdlib.h>

lane_layout lay_lanes(const roads *baked, double width, int forward, int backward)
{
    /* On a way too narrow to pass in, drivers put a wheel on the verge, but no farther than this.
     */
    double outermost = width / 2 + 1.2;
    int count = forward + backward;
    double pitch = MAX(width / count, 2 * baked->fleet.bodies[1].half_width + 0.5);
    if (count > 1)
        pitch = MIN(pitch, 2 * outermost / (count - 1));
    double half = pitch * (count - 1) / 2;
    /* Where one direction has more lanes, its inner lane stays on its own side if it can. */
    double shift = 0;
    if (backward > 0 && backward != forward) {
        double over = pitch * (abs(forward - backward) - 1) / 2 + 0.2;
        shift = MIN(over, outermost - half) * (forward > backward ? 1 : -1);
    }
    double spare = pitch / 2 - baked->fleet.bodies[0].half_width;
    return (lane_layout){.first = half + shift,
                         .pitch = pitch,
                         .widest = half + fabs(shift),
                         .straying = MAX(spare, 0.2) + 0.3};
}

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

lane_layout run_lanes(const roads *baked, const run *chain)
{
    return lay_lanes(baked, chain->width, baked->roads.items[chain->roads[0]].lane_count,
                     chain->roads[1] == NONE ? 0 : baked->roads.items[chain->roads[1]].lane_count);
}

bool bake_views(roads *baked)
{
    baked->views = malloc((baked->pieces.count + 1) * sizeof *baked->views);
    for (size_t i = 0; baked->views && i < baked->pieces.count; i++) {
        const piece *part = &baked->pieces.items[i];
        baked->views[i] = (piece_view){.x = (float)part->start.at.x,
                                       .y = (float)part->start.at.y,
                                       .cosine = (float)part->start.direction.x,
                                       .sine = (float)part->start.direction.y,
                                       .heading = (float)vector_angle(part->start.direction),
                                       .curvature = (float)part->curvature,
                                       .z = (float)part->start.z,
                                       .slope = part->slope,
                                       .pitch = (float)vector_angle((vector){1, part->slope})};
    }
    return baked->views != NULL;
}
