/* How far from each node its lanes end, which is the room that its turns have. */
#include "roads/bake/release_1/geometry.h"

/* A run as it leaves a node. */
typedef struct arm {
    run *run;
    int end;
    vector direction;
    lane_layout lanes;
    bool arrives, departs;
} arm;

enum {
    MOST_ARMS = 16 /* that are compared with each other */
};

static arm arm_of(bake_context *bake, const road *street, bool arrives)
{
    const roads *baked = bake->baked;
    run *on = &bake->runs.items[street->run];
    vector direction =
        graph_direction(bake->graph, arrives ? street->last_link : street->first_link);
    return (arm){.run = on,
                 .end = street->is_backward != arrives,
                 .direction = vector_scale(direction, arrives ? -1 : 1),
                 .lanes = run_lanes(baked, on),
                 .arrives = arrives,
                 .departs = !arrives || on->roads[1] != NONE};
}

/* What `branch` needs for the turn between the outermost lanes of two arms. */
static double room_for_turn(const fleet *sizes, const arm *branch, const arm *other)
{
    double cosine = vector_dot(branch->direction, other->direction);
    double sine = fabs(vector_cross(branch->direction, other->direction));
    double sideways = fabs(branch->lanes.widest - other->lanes.widest);
    if (cosine < -0.94)
        return 1.5 * sideways + 25 * sine;
    if (cosine > 0.995)
        return INFINITY;
    /* A long vehicle may clip the corner rather than be barred from it. */
    double slack =
        2 * MIN(branch->lanes.straying, other->lanes.straying) + (sizes->is_shared ? 1 : 0);
    double radius = MIN(sizes->design_radius * 1.02, slack / (1 - sqrt((1 - cosine) / 2)));
    double corner = (other->lanes.widest + branch->lanes.widest * cosine) / sine;
    /* And whoever waits keeps its nose out of the other road. */
    double nose = (other->run->width / 2 + sizes->design_body.half_length + 0.5) * sine;
    return MAX(MAX(corner, 0) + radius * (1 + cosine) / sine, nose);
}

static void set_back(bake_context *bake, const arm *arms, size_t count, arm branch)
{
    const fleet *sizes = &bake->baked->fleet;
    double circle = bake->graph->points[branch.run->ends[branch.end]].width / 2;
    double setback = MAX(circle, sizes->design_body.half_length + 0.6);
    double most = MAX(setback, circle + MAX(10, 1.5 * sizes->design_radius));
    bool is_joined = branch.arrives && branch.departs;
    for (size_t i = 0; i < count; i++) {
        const arm *other = &arms[i];
        if ((other->run == branch.run && other->end == branch.end) ||
            !((branch.arrives && other->departs) || (branch.departs && other->arrives)))
            continue;
        double room = room_for_turn(sizes, &branch, other);
        setback = MAX(setback, room);
        is_joined = true;
    }
    branch.run->setbacks[branch.end] = is_joined ? (float)MIN(setback, most) : 0;
}

void find_setbacks(bake_context *bake)
{
    const roads *baked = bake->baked;
    for (uint32_t node = 0; node < baked->node_count; node++) {
        uint32_t arrivals = baked->first_arrival[node + 1] - baked->first_arrival[node];
        uint32_t departures = bake->first_departure[node + 1] - bake->first_departure[node];
        arm arms[MOST_ARMS];
        size_t count = 0;
        for (uint32_t i = 0; i < arrivals + departures; i++) {
            const road *street =
                &baked->roads
                     .items[i < arrivals
                                ? baked->arrivals[baked->first_arrival[node] + i]
                                : bake->departures[bake->first_departure[node] + i - arrivals]];
            if (i >= arrivals && bake->runs.items[street->run].roads[1] != NONE)
                continue;
            if (count < MOST_ARMS)
                arms[count++] = arm_of(bake, street, i < arrivals);
            else
                set_back(bake, arms, count, arm_of(bake, street, i < arrivals));
        }
        for (size_t i = 0; i < count; i++)
            set_back(bake, arms, count, arms[i]);
    }
}
