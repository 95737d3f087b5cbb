/* What poses are made from: pieces in floats, uneven ground, and the turns that drivers indicate.
 */
#include "roads/bake/bake.h"

/* Radians by which a turn counts as one, whatever else there is to choose from. */
#define SHARP_TURN 0.9

static piece_view view_of(const piece *part)
{
    return (piece_view){.x = (float)part->start.at.x,
                        .y = (float)part->start.at.y,
                        .cosine = (float)part->start.direction.x,
                        .sine = (float)part->start.direction.y,
                        .heading = (float)vector_angle(part->start.direction),
                        .curvature = (float)part->curvature,
                        .z = (float)part->start.z,
                        .slope = part->slope,
                        .pitch = (float)vector_angle((vector){1, part->slope}),
                        .length = part->to - part->from};
}

static fixed axle_reach(const roads *baked)
{
    return to_fixed(AXLE_SHARE * baked->fleet.bodies[1].half_length) + FIXED_METRE / 2;
}

/* Marks the pieces that have a part within an axle's reach of a place on their path. */
static void mark_uneven(roads *baked, const path *curve, uint32_t first, fixed place)
{
    fixed reach = axle_reach(baked);
    const piece *pieces = &baked->pieces.items[curve->first_piece];
    piece_view *views = &baked->views[curve->first_piece];
    for (uint32_t i = first; i-- > 0 && pieces[i].to > place - reach;)
        views[i].uneven |= UNEVEN_END;
    for (uint32_t i = first; i < curve->piece_count && pieces[i].from < place + reach; i++)
        views[i].uneven |= UNEVEN_START;
}

/* Slopes that differ by less than this count as one: it tilts a body by a tenth of a degree. */
#define LEVEL_ENOUGH 0.004F

typedef struct slope_range {
    float least, most;
} slope_range;

/* Widens a range by the slopes within an axle's reach of a place on a path. */
static slope_range add_slopes_near(const roads *baked, const path *curve, fixed place,
                                   slope_range range)
{
    const piece *part = &baked->pieces.items[curve->first_piece];
    for (const piece *end = part + curve->piece_count; part < end; part++)
        if (part->to > place - axle_reach(baked) && part->from < place + axle_reach(baked))
            range = (slope_range){MIN(range.least, part->slope), MAX(range.most, part->slope)};
    return range;
}

static slope_range slopes_at_joint(const roads *baked, const path *before, const path *after)
{
    slope_range none = {INFINITY, -INFINITY};
    return add_slopes_near(baked, after, 0, add_slopes_near(baked, before, before->length, none));
}

static void mark_uneven_joint(roads *baked, const path *before, const path *after,
                              slope_range range)
{
    if (range.most - range.least < LEVEL_ENOUGH)
        return;
    mark_uneven(baked, before, before->piece_count, before->length);
    mark_uneven(baked, after, 0, 0);
}

/* A short turn puts one axle on each of its lanes, so its two joints are taken together. */
static void mark_uneven_turn(roads *baked, const path *in, const path *turn, const path *out)
{
    slope_range first = slopes_at_joint(baked, in, turn);
    slope_range last = slopes_at_joint(baked, turn, out);
    if (turn->length < axle_reach(baked))
        first = last = (slope_range){MIN(first.least, last.least), MAX(first.most, last.most)};
    mark_uneven_joint(baked, in, turn, first);
    mark_uneven_joint(baked, turn, out, last);
}

/* Returns whether it slopes anywhere. */
static bool mark_changes_of_slope(roads *baked, const path *curve)
{
    const piece *pieces = &baked->pieces.items[curve->first_piece];
    bool slopes = false;
    for (uint32_t i = 0; i < curve->piece_count; i++) {
        slopes |= pieces[i].slope != 0;
        if (i > 0 && fabsf(pieces[i].slope - pieces[i - 1].slope) >= LEVEL_ENOUGH)
            mark_uneven(baked, curve, i, pieces[i].from);
    }
    return slopes;
}

/* Where the slope may change between the axles: along a path, or between a turn and its lanes. */
static bool find_uneven_ground(roads *baked)
{
    bool *slopes = memory_calloc(baked->allocator, baked->paths.count + 1, sizeof *slopes);
    if (!slopes)
        return false;
    bool has_slope = false;
    for (uint32_t i = 0; i < baked->paths.count; i++) {
        slopes[i] = mark_changes_of_slope(baked, &baked->paths.items[i]);
        has_slope |= slopes[i];
    }
    for (const road *from = baked->roads.items;
         has_slope && from < baked->roads.items + baked->roads.count; from++) {
        const movement *move = &baked->movements.items[from->first_movement];
        for (const movement *end = move + from->movement_count; move < end; move++) {
            for (uint32_t k = move->first_turn; k < move->first_turn + move->turn_count; k++) {
                const track *turn = &baked->tracks.items[k];
                const path *paths = baked->paths.items;
                uint32_t in = road_lane_path(baked, from, turn->lane);
                uint32_t out = baked->tracks.items[turn->next].path;
                const uint32_t own[] = {turn->path, turn[baked->long_turn_offset].path};
                for (size_t i = 0; i < COUNT_OF(own); i++)
                    if (slopes[in] || slopes[own[i]] || slopes[out])
                        mark_uneven_turn(baked, &paths[in], &paths[own[i]], &paths[out]);
            }
        }
    }
    memory_free(baked->allocator, slopes);
    return true;
}

/* Above 0 to the left. Where ways part slowly, the angle of their roads says more than a turn's. */
static double movement_angle(const roads *baked, const road *from, const movement *move)
{
    const link_graph *graph = baked->graph;
    const graph_link *in = &graph->links[from->last_link];
    const graph_link *out = &graph->links[baked->roads.items[move->to].first_link];
    if (out->to == in->from)
        return -baked->kerb_side * PI;
    return vector_turn(vector_subtract(graph->points[in->to].at, graph->points[in->from].at),
                       vector_subtract(graph->points[out->to].at, graph->points[out->from].at));
}

/* The way on that needs no indicator: round a roundabout, or else the straightest. NULL if none. */
static const movement *way_ahead(const roads *baked, const road *from, const double *angles)
{
    const movement *best = NULL;
    double least = SHARP_TURN;
    const movement *move = &baked->movements.items[from->first_movement];
    for (const movement *end = move + from->movement_count; move < end; move++, angles++) {
        double angle = baked->roads.items[move->to].is_on_ring ? 0 : fabs(*angles);
        if (angle < least) {
            least = angle;
            best = move;
        }
    }
    return best;
}

static void mark_indicated_turns(roads *baked, const road *from)
{
    const movement *first = &baked->movements.items[from->first_movement];
    double angles[MOST_WAYS_ON];
    for (uint32_t i = 0; i < from->movement_count; i++)
        angles[i] = movement_angle(baked, from, &first[i]);
    const movement *ahead = way_ahead(baked, from, angles);
    bool is_junction = from->movement_count > 1 ||
                       baked->first_arrival[from->to + 1] - baked->first_arrival[from->to] > 2;
    double straight = ahead ? angles[ahead - first] : 0;
    for (const movement *move = first; is_junction && move < first + from->movement_count; move++) {
        uint8_t side = angles[move - first] > straight ? TRACK_TO_LEFT : TRACK_TO_RIGHT;
        for (uint32_t k = 0; move != ahead && k < move->turn_count; k++) {
            baked->tracks.items[move->first_turn + k].flags |= side;
            baked->tracks.items[move->first_turn + k + baked->long_turn_offset].flags |= side;
        }
    }
}

/* For the tracks of lanes. A turn is the whole of its path. */
static void find_first_pieces(roads *baked, bool is_long)
{
    const uint32_t *lanes = &baked->lane_tracks[sized_lane(baked, 0, is_long)];
    for (uint32_t i = lanes[0]; i < lanes[baked->lane_count]; i++) {
        track *on = &baked->tracks.items[i];
        on->first_piece = (uint32_t)(path_piece(baked, on->path, on->start) - baked->pieces.items);
    }
}

bool bake_views(roads *baked)
{
    baked->views = memory_alloc(baked->allocator, (baked->pieces.count + 1) * sizeof *baked->views);
    baked->steps = memory_alloc(baked->allocator, (baked->pieces.count + 1) * sizeof *baked->steps);
    if (!baked->views || !baked->steps)
        return false;
    PREFER_LARGE_PAGES(baked->views, baked->pieces.count);
    for (size_t i = 0; i < baked->pieces.count; i++) {
        const piece *part = &baked->pieces.items[i];
        baked->views[i] = view_of(part);
        baked->steps[i] = (speed_step){part->to, part->speed};
    }
    find_first_pieces(baked, false);
    if (baked->fleet.long_types)
        find_first_pieces(baked, true);
    for (const path *curve = baked->paths.items; curve < baked->paths.items + baked->paths.count;
         curve++) {
        baked->views[curve->first_piece].starts_path = true;
        baked->views[curve->first_piece + curve->piece_count - 1].ends_path = true;
    }
    for (queue *place = baked->queues.items; place < baked->queues.items + baked->queues.count;
         place++)
        place->limit = track_limit(baked, &baked->tracks.items[place->track]);
    if (!baked->rules->trails_rear_axle)
        return true;
    for (size_t i = 0; i < baked->roads.count; i++)
        mark_indicated_turns(baked, arriving_road(baked, i));
    return find_uneven_ground(baked);
}
