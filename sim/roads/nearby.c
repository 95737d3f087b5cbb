/* Which tracks lie near a place. */
#include "roads/roads.h"

typedef struct nearest_search {
    const roads *baked;
    wpt_point position;
    bool (*accepts)(void *context, uint32_t track_index);
    void *context;
    lane_spot best;
} nearest_search;

/* The nearest spot of a track on one piece of its path; at no finite distance if they do not meet.
 */
static lane_spot spot_on_piece(const roads *baked, const piece *on, uint32_t index,
                               wpt_point position)
{
    const track *stretch = &baked->tracks.items[index];
    fixed from = MAX(on->from, stretch->start);
    fixed to = MIN(on->to, stretch->start + stretch->length);
    if (from > to)
        return (lane_spot){NONE, 0, INFINITY};
    vector point =
        vector_subtract((vector){position.x, position.y}, baked->bundles[stretch->bundle].origin);
    fixed nearest = on->from + to_fixed(piece_nearest(on, point));
    nearest = CLAMP(nearest, from, to);
    pose at = piece_pose(on, to_metres(nearest - on->from));
    return (lane_spot){index, nearest - stretch->start,
                       vector_length((vector){vector_distance(at.at, point), at.z - position.z})};
}

static void measure_track(nearest_search *search, const piece *on, uint32_t index)
{
    lane_spot spot = spot_on_piece(search->baked, on, index, search->position);
    if (spot.distance < search->best.distance &&
        (!search->accepts || search->accepts(search->context, index)))
        search->best = spot;
}

static double measure_patch(void *context, uint32_t item)
{
    nearest_search *search = context;
    const roads *baked = search->baked;
    patch cell = baked->patches.items[item];
    if (cell.piece == NONE || bundle_is_long(baked, cell.bundle))
        return search->best.distance;
    for (uint32_t i = 0; i < baked->bundles[cell.bundle].path_count; i++) {
        const piece *on;
        uint32_t first;
        patch_pieces(baked, cell, i, &on);
        uint32_t count = bundle_tracks(baked, cell.bundle, i, &first);
        for (uint32_t k = 0; k < count; k++)
            measure_track(search, on, first + k);
    }
    return search->best.distance;
}

lane_spot roads_nearest(const roads *baked, wpt_point position,
                        bool (*accepts)(void *context, uint32_t track_index), void *context)
{
    nearest_search search = {baked, position, accepts, context, {NONE, 0, INFINITY}};
    box_tree_nearest(&baked->tree, (vector){position.x, position.y}, measure_patch, &search);
    return search.best;
}

lane_spot track_nearest(const roads *baked, uint32_t track_index, wpt_point position)
{
    nearest_search search = {baked, position, NULL, NULL, {track_index, 0, INFINITY}};
    const path *curve = &baked->paths.items[baked->tracks.items[track_index].path];
    for (uint32_t i = 0; i < curve->piece_count; i++)
        measure_track(&search, &baked->pieces.items[curve->first_piece + i], track_index);
    return search.best;
}

typedef struct near_search {
    const roads *baked;
    wpt_point position;
    double reach;
    void (*visit)(void *context, lane_spot spot);
    void *context;
} near_search;

static void visit_patch(void *context, uint32_t item)
{
    const near_search *search = context;
    const roads *baked = search->baked;
    patch cell = baked->patches.items[item];
    for (uint32_t i = 0; i < baked->bundles[cell.bundle].path_count; i++) {
        const piece *pieces;
        uint32_t first;
        uint32_t piece_count = patch_pieces(baked, cell, i, &pieces);
        uint32_t track_count = bundle_tracks(baked, cell.bundle, i, &first);
        for (uint32_t k = 0; k < piece_count * track_count; k++) {
            lane_spot spot = spot_on_piece(baked, &pieces[k % piece_count], first + k / piece_count,
                                           search->position);
            if (spot.distance <= search->reach)
                search->visit(search->context, spot);
        }
    }
}

void roads_visit_near(const roads *baked, wpt_point position, double reach,
                      void (*visit)(void *context, lane_spot spot), void *context)
{
    near_search search = {baked, position, reach, visit, context};
    box_tree_query(&baked->tree, box_around((vector){position.x, position.y}, reach), visit_patch,
                   &search);
}

typedef struct touching_search {
    const roads *baked;
    sweep standing;
    touch_visitor visit;
    void *context;
} touching_search;

static void touch_piece(const touching_search *search, uint32_t bundle_index, uint32_t index,
                        const piece *on)
{
    const roads *baked = search->baked;
    const bundle *group = &baked->bundles[bundle_index];
    footprint body;
    if (!path_body(baked, &baked->paths.items[group->first_path + index],
                   bundle_is_long(baked, bundle_index), &body))
        return;
    sweep moving = piece_sweep(on, roads_slip(baked, on, bundle_is_long(baked, bundle_index)),
                               group->origin, body);
    contact found = {0};
    sweep_touch(&moving, &search->standing, NULL, &found);
    if (!found.found)
        return;
    contact_pad(&found);
    search->visit(search->context, bundle_index, index, to_fixed(found.from[0]),
                  to_fixed(found.to[0]));
}

static void touch_patch(void *context, uint32_t item)
{
    const touching_search *search = context;
    patch cell = search->baked->patches.items[item];
    for (uint32_t i = 0; i < search->baked->bundles[cell.bundle].path_count; i++) {
        const piece *pieces;
        uint32_t count = patch_pieces(search->baked, cell, i, &pieces);
        for (uint32_t k = 0; k < count; k++)
            touch_piece(search, cell.bundle, i, &pieces[k]);
    }
}

void roads_touching(const roads *baked, pose at, footprint size, touch_visitor visit, void *context)
{
    piece spot = {.start = at};
    touching_search search = {baked, {.piece = &spot, .body = size}, visit, context};
    box_tree_query(&baked->tree, box_around(at.at, size.half_length + size.half_width), touch_patch,
                   &search);
}
