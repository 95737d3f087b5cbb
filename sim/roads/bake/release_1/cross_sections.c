/* How lanes share the width of a way, and where they cannot simply carry on. */
#include "roads/bake/release_1/geometry.h"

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

lane_layout run_lanes(const roads *baked, const run *chain)
{
    return lay_lanes(baked, chain->width, baked->roads.items[chain->roads[0]].lane_count,
                     chain->roads[1] == NONE ? 0 : baked->roads.items[chain->roads[1]].lane_count);
}

/* Whether concentric arcs make a poor job of the bend. */
static bool is_sharp(const roads *baked, const graph_link *in, const graph_link *out)
{
    const link_graph *graph = baked->graph;
    double shorter = MIN(in->length, out->length);
    if (shorter < 0.5)
        return true;
    double cosine = vector_dot(graph_direction(graph, (uint32_t)(in - graph->links)),
                               graph_direction(graph, (uint32_t)(out - graph->links)));
    if (cosine > 1 - 1e-9)
        return false;
    if (cosine < -0.9)
        return true;
    lane_layout lanes = lay_lanes(baked, MAX(in->width, out->width), in->lanes,
                                  in->reverse == NONE ? 0 : graph->links[in->reverse].lanes);
    double tangent = sqrt((1 - cosine) / (1 + cosine)); /* of half the angle */
    double radius = MIN(shorter / 2 / tangent, lanes.straying / (1 - sqrt((1 + cosine) / 2)));
    double wanted = baked->fleet.design_radius + lanes.widest;
    return radius - lanes.widest < 1.8 || (radius < wanted && shorter > 2 * wanted * tangent + 4);
}

bool release_1_needs_node(const roads *baked, const graph_link *in, const graph_link *out)
{
    return !(MAX(in->width, out->width) < 1.25F * MIN(in->width, out->width)) ||
           is_sharp(baked, in, out);
}
