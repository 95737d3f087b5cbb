/* The lanes of each run: parallels to a centre line whose corners are rounded. */
#include "roads/bake/release_1/geometry.h"

typedef struct corner {
    vector at;
    double z;
    double limits[2]; /* of the link that leaves it: forward and backward */
} corner;

/* All that the shape of a run depends on. Only doubles, since it is a key. */
typedef struct run_plan {
    lane_layout layout;
    double lanes[2];
    double setbacks[2];
    corner corners[];
} run_plan;

typedef struct centre_piece {
    piece piece;
    float limits[2];
} centre_piece;

typedef struct lane_maker {
    bake_context *bake;
    ARRAY(double) plan; /* the memory of a run_plan */
    ARRAY(centre_piece) centre;
    intern_table plans;
    ARRAY(uint32_t) first_paths; /* for each distinct plan */
} lane_maker;

typedef struct bend {
    double tangent; /* of half its angle; 0 at the ends */
    double wish;    /* the metres of each link that it would take, given room */
} bend;

static vector link_direction(const run_plan *plan, size_t link)
{
    return vector_unit(vector_subtract(plan->corners[link + 1].at, plan->corners[link].at));
}

static double link_length(const run_plan *plan, size_t link)
{
    return vector_distance(plan->corners[link + 1].at, plan->corners[link].at);
}

static bend bend_at(const run_plan *plan, size_t links, size_t at)
{
    if (at == 0 || at == links)
        return (bend){0, 0};
    vector in = link_direction(plan, at - 1);
    vector out = link_direction(plan, at);
    double tangent = fabs(vector_cross(in, out)) / (1 + vector_dot(in, out));
    if (tangent < 1e-4)
        return (bend){0, 0};
    double wish = tangent * plan->layout.straying / (1 - 1 / sqrt(1 + tangent * tangent));
    /* A lane that hugs the centre line must not drift over it far from the waypoint. */
    if (plan->lanes[1] > 0 && plan->lanes[0] != plan->lanes[1])
        wish = MIN(wish, MAX(14, tangent * (plan->layout.widest + 2)));
    return (bend){tangent, MIN(wish, 150)};
}

/* The metres of a link that a bend may take, given the bend at its other end. */
static double share_of_link(double length, bend turn_here, bend other)
{
    if (other.tangent == 0)
        return length / 2;
    return MAX(length * turn_here.tangent / (turn_here.tangent + other.tangent),
               length - other.wish);
}

static double bend_reach(const run_plan *plan, size_t links, size_t at)
{
    bend turn_here = bend_at(plan, links, at);
    if (turn_here.tangent == 0)
        return 0;
    double before =
        share_of_link(link_length(plan, at - 1), turn_here, bend_at(plan, links, at - 1));
    double after = share_of_link(link_length(plan, at), turn_here, bend_at(plan, links, at + 1));
    return MIN(turn_here.wish, MIN(before, after));
}

static pose pose_on_link(const run_plan *plan, size_t link, double along)
{
    const corner *from = &plan->corners[link];
    vector direction = link_direction(plan, link);
    double share = along / MAX(link_length(plan, link), 1e-6);
    return (pose){vector_along(from->at, direction, along), direction,
                  from[0].z + (from[1].z - from[0].z) * share};
}

static bool add_centre(lane_maker *maker, pose from, double length, double curvature, double end_z,
                       const corner *limits)
{
    piece made = {.start = from,
                  .length = length,
                  .curvature = curvature,
                  .slope = (float)((end_z - from.z) / length)};
    return ARRAY_PUSH(maker->centre,
                      (centre_piece){made, {(float)limits->limits[0], (float)limits->limits[1]}});
}

/* In two halves, so that each has its own link's limit and the crest is at the waypoint. */
static bool add_bend(lane_maker *maker, const run_plan *plan, size_t at, double reach)
{
    pose from = pose_on_link(plan, at - 1, link_length(plan, at - 1) - reach);
    pose to = pose_on_link(plan, at, reach);
    double angle = vector_turn(from.direction, to.direction);
    vector half = vector_from_angle(angle / 2);
    double curvature = half.y / half.x / reach;
    double length = angle / curvature / 2;
    double z = plan->corners[at].z;
    if (!add_centre(maker, from, length, curvature, z, &plan->corners[at - 1]))
        return false;
    pose middle = piece_pose(&maker->centre.items[maker->centre.count - 1].piece, length);
    return add_centre(maker, middle, length, curvature, to.z, &plan->corners[at]);
}

static bool lay_centre(lane_maker *maker, const run_plan *plan, size_t links)
{
    maker->centre.count = 0;
    double taken = 0;
    for (size_t i = 0; i < links; i++) {
        double reach = bend_reach(plan, links, i + 1);
        double straight = link_length(plan, i) - taken - reach;
        if ((straight > 1e-3 || links == 1) &&
            !add_centre(maker, pose_on_link(plan, i, taken), MAX(straight, 0.01), 0,
                        pose_on_link(plan, i, taken + straight).z, &plan->corners[i]))
            return false;
        if (reach > 0 && !add_bend(maker, plan, i + 1, reach))
            return false;
        taken = reach;
    }
    return true;
}

/* Cuts the setbacks off, or less of them if that leaves a place for one vehicle to wait. */
static void trim_centre(lane_maker *maker, const run_plan *plan)
{
    double length = 0;
    for (size_t i = 0; i < maker->centre.count; i++)
        length += maker->centre.items[i].piece.length;
    double both = plan->setbacks[0] + plan->setbacks[1];
    double spare = length - 1.5 * SHORTEST_QUEUE;
    if (spare < 0.85 * both)
        spare = length - MIN(0.1, length / 2);
    double scale = both > spare ? spare / both : 1;
    double from = plan->setbacks[0] * scale;
    double to = length - plan->setbacks[1] * scale;
    size_t kept = 0;
    for (size_t i = 0; i < maker->centre.count; i++) {
        centre_piece part = maker->centre.items[i];
        double whole = part.piece.length;
        if (MIN(to, whole) - MAX(from, 0) > 1e-3) {
            part.piece = piece_part(&part.piece, MAX(from, 0), MIN(to, whole));
            maker->centre.items[kept++] = part;
        }
        from -= whole;
        to -= whole;
    }
    maker->centre.count = MAX(kept, 1);
}

static bool make_lanes(lane_maker *maker, const run_plan *plan, size_t links)
{
    roads *baked = maker->bake->baked;
    if (!ARRAY_PUSH(maker->first_paths, (uint32_t)baked->paths.count) ||
        !lay_centre(maker, plan, links))
        return false;
    trim_centre(maker, plan);
    size_t count = maker->centre.count;
    int forward = (int)plan->lanes[0];
    int lanes = forward + (int)plan->lanes[1];
    for (int lane = 0; lane < lanes; lane++) {
        bool is_backward = lane >= forward;
        int across = is_backward ? lanes - 1 - (lane - forward) : lane;
        double left = (plan->layout.first - across * plan->layout.pitch) * baked->kerb_side;
        for (size_t i = 0; i < count; i++) {
            const centre_piece *centre = &maker->centre.items[is_backward ? count - 1 - i : i];
            piece made = piece_beside(&centre->piece, left);
            made.limit = centre->limits[is_backward];
            if (!ARRAY_PUSH(baked->pieces, is_backward ? piece_reversed(&made) : made))
                return false;
        }
        if (!finish_path(maker->bake, count, plan->layout.pitch, is_backward))
            return false;
    }
    return true;
}

static void write_plan(const bake_context *bake, const run *chain, vector origin, run_plan *plan)
{
    const roads *baked = bake->baked;
    const link_graph *graph = bake->graph;
    plan->layout = run_lanes(baked, chain);
    for (int i = 0; i < 2; i++) {
        plan->lanes[i] =
            chain->roads[i] == NONE ? 0 : baked->roads.items[chain->roads[i]].lane_count;
        plan->setbacks[i] = snap(chain->setbacks[i]);
    }
    for (uint32_t i = 0; i <= chain->link_count; i++) {
        const graph_link *link =
            &graph->links[bake->run_links.items[chain->first_link + MIN(i, chain->link_count - 1)]];
        const graph_point *point = &graph->points[i < chain->link_count ? link->from : link->to];
        plan->corners[i] =
            (corner){snap_vector(vector_subtract(point->at, origin)),
                     point->z,
                     {link->speed, link->reverse == NONE ? 0 : graph->links[link->reverse].speed}};
    }
}

static bool shape_run(bake_context *bake, lane_maker *maker, uint32_t index)
{
    roads *baked = bake->baked;
    const run *chain = &bake->runs.items[index];
    size_t size = sizeof(run_plan) + (chain->link_count + 1) * sizeof(corner);
    if (!ARRAY_RESERVE(maker->plan, size / sizeof(double)) || !maker->plan.items)
        return false;
    run_plan *plan = (run_plan *)maker->plan.items;
    vector origin = bake->graph->points[chain->ends[0]].at;
    write_plan(bake, chain, origin, plan);
    uint32_t shape = intern(&maker->plans, plan, size);
    if (shape == NONE ||
        (shape >= maker->first_paths.count && !make_lanes(maker, plan, chain->link_count)))
        return false;
    baked->bundles[index] = (bundle){origin, maker->first_paths.items[shape],
                                     (uint32_t)(plan->lanes[0] + plan->lanes[1]),
                                     baked->roads.items[chain->roads[0]].first_lane};
    return true;
}

bool release_1_bake_lanes(bake_context *bake)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    find_setbacks(bake);
    lane_maker maker = {.bake = bake,
                        .plan.allocator = allocator,
                        .centre.allocator = allocator,
                        .plans.allocator = allocator,
                        .first_paths.allocator = allocator};
    bool has_memory = true;
    for (uint32_t i = 0; has_memory && i < bake->baked->run_count; i++)
        has_memory = shape_run(bake, &maker, i);
    ARRAY_FREE(maker.plan);
    ARRAY_FREE(maker.centre);
    ARRAY_FREE(maker.first_paths);
    intern_free(&maker.plans);
    return has_memory;
}
