/* Fits turns to the layout. */
#include "roads/bake/turn_fitting.h"

/* Metres. */
#define PAVING_TOLERANCE 0.1
#define HEIGHT_TOLERANCE 0.04
#define SHORTEST_DRAPED 1.0

enum {
    MOST_PAVED_POINTS = 128
};

static vector node_origin(const bake_context *bake, uint32_t node)
{
    return bake->baked->bundles[bake->baked->run_count + node].origin;
}

/* Whether one piece could stand for two that join, such as the halves of a bend. */
static bool pieces_are_one(const piece *first, const piece *second)
{
    /* The far end must stay within a millimetre of where it was. */
    double reach = MAX(second->length, 10);
    return first->limit == second->limit &&
           fabs(first->curvature - second->curvature) * reach <= 1e-6 &&
           fabsf(first->slope - second->slope) * reach <= 1e-3 &&
           fabs(first->curvature) * (first->length + second->length) <= PI / 2 &&
           fabs(vector_cross(piece_pose(first, first->length).direction, second->start.direction)) *
                   reach <=
               1e-4;
}

/* Adds to the turn that starts at `first`. Fewer pieces make its conflicts quicker to find. */
static bool extend_turn(roads *baked, size_t first, piece next, vector shift)
{
    next.start.at = vector_add(next.start.at, shift);
    size_t count = baked->pieces.count;
    if (count == first || !pieces_are_one(&baked->pieces.items[count - 1], &next))
        return ARRAY_PUSH(baked->pieces, next);
    baked->pieces.items[count - 1].length += next.length;
    return true;
}

/* What was cut off the start or the end of a lane. Returns the count of its pieces. */
static uint32_t lane_offcut(const bake_context *bake, road_lane on, bool end, const piece **pieces)
{
    const uint32_t *first =
        &bake->first_offcuts.items[2 * road_lane_path(bake->baked, on.street, on.lane) + end];
    *pieces = &bake->offcuts.items[first[0]];
    return first[1] - first[0];
}

static vector shift_to_node(const bake_context *bake, uint32_t node, road_lane on)
{
    return vector_subtract(bake->baked->bundles[on.street->run].origin, node_origin(bake, node));
}

static bool add_offcut(bake_context *bake, uint32_t node, size_t first, road_lane on, bool end)
{
    const piece *pieces;
    for (uint32_t count = lane_offcut(bake, on, end, &pieces); count-- > 0; pieces++)
        if (!extend_turn(bake->baked, first, *pieces, shift_to_node(bake, node, on)))
            return false;
    return true;
}

/* The start or the end of a lane that long vehicles leave to their turns. */
static bool add_long_offcut(bake_context *bake, uint32_t node, size_t first, road_lane on, bool end)
{
    roads *baked = bake->baked;
    path lane = baked->paths.items[road_lane_path(baked, on.street, on.lane)];
    lane_range kept = bake->long_lanes[on.street->first_lane + on.lane];
    for (uint32_t i = 0; i < lane.piece_count; i++) {
        piece whole = baked->pieces.items[lane.first_piece + i];
        double from = end ? MAX(to_metres(kept.to - whole.from), 0) : 0;
        double to = end ? whole.length : MIN(to_metres(kept.from - whole.from), whole.length);
        if (to - from > 2e-3 &&
            !extend_turn(baked, first, piece_part(&whole, from, to), shift_to_node(bake, node, on)))
            return false;
    }
    return true;
}

static bool lanes_meet(const bake_context *bake, uint32_t node, road_lane from, road_lane to)
{
    const piece *before;
    const piece *after;
    uint32_t count = lane_offcut(bake, from, true, &before);
    if (!count || !lane_offcut(bake, to, false, &after))
        return false;
    pose end = piece_pose(&before[count - 1], before[count - 1].length);
    return vector_distance(vector_add(end.at, shift_to_node(bake, node, from)),
                           vector_add(after->start.at, shift_to_node(bake, node, to))) < 0.01 &&
           vector_dot(end.direction, after->start.direction) > 0.9995;
}

bool add_lane_through(bake_context *bake, uint32_t node, road_lane from, road_lane to, bool is_long)
{
    roads *baked = bake->baked;
    size_t first = baked->pieces.count;
    if (!lanes_meet(bake, node, from, to))
        return true;
    if ((is_long && !add_long_offcut(bake, node, first, from, true)) ||
        !add_offcut(bake, node, first, from, true) || !add_offcut(bake, node, first, to, false) ||
        (is_long && !add_long_offcut(bake, node, first, to, false)))
        return false;
    for (size_t i = first; is_long && i < baked->pieces.count; i++)
        if (fabs(baked->pieces.items[i].curvature) * baked->fleet.long_design_radius > 1)
            baked->pieces.count = first;
    return true;
}

typedef struct paver {
    paving *ground;
    vector origin;
    wpt_kind kind;
    wpt_id ids[MOST_PAVED_POINTS];
    wpt_layout_query query;
} paver;

static bool pave(const wpt_layout_shape *shape, void *data)
{
    paver *work = data;
    if (shape->kind != work->kind)
        return true;
    for (const wpt_point *at = shape->points; at < shape->points + shape->point_count; at++)
        if (!ARRAY_PUSH(work->ground->points,
                        vector_subtract((vector){at->x, at->y}, work->origin)))
            return false;
    return paving_close_polygon(work->ground);
}

static void want_point(paver *work, const graph_point *point, double reach)
{
    wpt_rect *area = &work->query.area;
    if (work->query.id_count < MOST_PAVED_POINTS)
        work->ids[work->query.id_count++] = point->id;
    *area =
        (wpt_rect){MIN(area->min_x, point->at.x - reach), MIN(area->min_y, point->at.y - reach),
                   MAX(area->max_x, point->at.x + reach), MAX(area->max_y, point->at.y + reach)};
}

/* The points of a road whose links lie within its setback. */
static void want_road_end(paver *work, const bake_context *bake, const road *street, bool arrives)
{
    const run *chain = &bake->runs.items[street->run];
    bool end = street->is_backward != arrives;
    double left = chain->setbacks[end] + 2;
    for (uint32_t i = 0; i < chain->link_count && left > 0; i++) {
        uint32_t place = chain->first_link + (end ? chain->link_count - 1 - i : i);
        const graph_link *link = &bake->graph->links[bake->run_links.items[place]];
        want_point(work, &bake->graph->points[end ? link->to : link->from], left);
        left -= link->length;
    }
}

bool find_paving(const bake_context *bake, uint32_t node, paving *ground)
{
    const roads *baked = bake->baked;
    paver work = {.ground = ground, .origin = node_origin(bake, node), .kind = baked->kind};
    wpt_layout_query_defaults(&work.query, sizeof work.query);
    work.query.ids = work.ids;
    work.query.area = (wpt_rect){INFINITY, INFINITY, -INFINITY, -INFINITY};
    work.query.tolerance = PAVING_TOLERANCE;
    work.query.parts = WPT_PARTS_SURFACE;
    work.query.is_flat = true;
    for (uint32_t i = bake->first_member[node]; i < bake->first_member[node + 1]; i++)
        want_point(&work, &bake->graph->points[bake->members[i]], 0);
    for (uint32_t i = baked->first_arrival[node]; i < baked->first_arrival[node + 1]; i++)
        want_road_end(&work, bake, &baked->roads.items[baked->arrivals[i]], true);
    for (uint32_t i = bake->first_departure[node]; i < bake->first_departure[node + 1]; i++)
        want_road_end(&work, bake, &baked->roads.items[bake->departures[i]], false);
    ground->points.count = ground->polygons.count = 0;
    return wpt_layout_shapes(bake->layout, &work.query, pave, &work, NULL) == WPT_OK;
}

static double surface_at(const bake_context *bake, uint32_t node, const piece *on, double along)
{
    vector at = vector_add(piece_pose(on, along).at, node_origin(bake, node));
    const graph_point *nearest = &bake->graph->points[bake->members[bake->first_member[node]]];
    for (uint32_t i = bake->first_member[node] + 1; i < bake->first_member[node + 1]; i++) {
        const graph_point *other = &bake->graph->points[bake->members[i]];
        if (vector_distance(other->at, at) < vector_distance(nearest->at, at))
            nearest = other;
    }
    return wpt_layout_height(bake->layout, bake->baked->kind, nearest->id, WPT_NO_ID, at.x, at.y);
}

/* Whether a piece at a constant gradient stays close to the surface. */
static bool lies_on_surface(const bake_context *bake, uint32_t node, const piece *on)
{
    for (int i = 1; i <= 3; i++) {
        double along = on->length * i / 4;
        if (fabs(on->start.z + on->slope * along - surface_at(bake, node, on, along)) >
            HEIGHT_TOLERANCE)
            return false;
    }
    return true;
}

bool add_draped(bake_context *bake, uint32_t node, const piece *pieces, size_t count)
{
    const piece *last = &pieces[count - 1];
    double z = pieces->start.z;
    for (const piece *whole = pieces; whole <= last; whole++) {
        for (double from = 0, to = whole->length; from < whole->length;) {
            piece part = piece_part(whole, from, to);
            double end_z = whole == last && to == whole->length
                               ? last->start.z + last->slope * last->length
                               : surface_at(bake, node, &part, part.length);
            /* A sliver keeps level, or rounding would make a cliff of it. */
            if (part.length < 0.1 && count > 1 && whole != last)
                end_z = z;
            part.start.z = z;
            part.slope = (float)((end_z - z) / part.length);
            if (part.length > 2 * SHORTEST_DRAPED && !lies_on_surface(bake, node, &part)) {
                to = (from + to) / 2;
                continue;
            }
            if (!ARRAY_PUSH(bake->baked->pieces, part))
                return false;
            z = end_z;
            from = to;
            to = whole->length;
        }
    }
    return true;
}
