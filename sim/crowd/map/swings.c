/* Moves the kerb out where turning vehicles sweep beyond their road: at corners and dead ends. */
#include "crowd/map/bake.h"

#include "roads/roads.h"

/* Metres between the poses that are tried, and what is added for those in between. */
#define STRIDE 0.5
#define ALLOWANCE 0.15

#define MOST_BULGES 32

/* How far vehicles leave one side of one road. */
typedef struct bulge {
    uint32_t road_index;
    int side;
    interval along;
    double overhang;
} bulge;

typedef struct swing_finder {
    foot_baker *baker;
    const roads *lanes;
    bool *wanted; /* for each patch */
    bulge bulges[MOST_BULGES];
    uint32_t count;
    uint32_t last_road; /* that a point lay on, as the next one usually does */
    box area;           /* of the piece that is being swept */
    bool has_searched;  /* for the roads there */
    bool has_memory;
} swing_finder;

static void flush_bulges(swing_finder *finder)
{
    for (uint32_t i = 0; i < finder->count; i++) {
        const bulge *swing = &finder->bulges[i];
        carriageway street = finder->baker->roads.items[swing->road_index];
        street.shape = capsule_part(&street.link, swing->along);
        street.z = road_height(&finder->baker->roads.items[swing->road_index], street.shape.start);
        street.overhang = swing->overhang;
        street.shape.start = vector_along(street.shape.start, vector_left(street.link.direction),
                                          swing->side * swing->overhang);
        finder->has_memory &= ARRAY_PUSH(finder->baker->roads, street);
    }
    finder->count = 0;
}

static void widen(swing_finder *finder, uint32_t road_index, vector point)
{
    const capsule *link = &finder->baker->roads.items[road_index].link;
    double across = vector_cross(link->direction, vector_subtract(point, link->start));
    double along = capsule_along(link, point), beyond = fabs(across) + ALLOWANCE - link->radius;
    /* Past the end of the link, the round end of the bulge need only just take the point in. */
    double depth = beyond < 0 ? sqrt(-beyond * (2 * link->radius + beyond)) : 0;
    along = along < 0              ? MIN(along + depth, 0)
            : along > link->length ? MAX(along - depth, link->length)
                                   : along;
    bulge added = {road_index, across < 0 ? -1 : 1, {along, along}, MAX(beyond, 0)};
    for (bulge *known = finder->bulges; known < finder->bulges + finder->count; known++) {
        if (known->road_index == road_index && known->side == added.side &&
            along > known->along.low - 2 * link->radius &&
            along < known->along.high + 2 * link->radius) {
            known->along = (interval){MIN(known->along.low, along), MAX(known->along.high, along)};
            known->overhang = MAX(known->overhang, added.overhang);
            return;
        }
    }
    if (finder->count == MOST_BULGES)
        flush_bulges(finder);
    finder->bulges[finder->count++] = added;
}

static void take_in(swing_finder *finder, vector point, double z)
{
    foot_baker *baker = finder->baker;
    const carriageway *last = &baker->roads.items[finder->last_road];
    if (capsule_gap(&last->shape, point) <= 0 &&
        fabs(road_height(last, point) - z) < LEVEL_CLEARANCE)
        return;
    if (!finder->has_searched)
        baker_search(baker, &baker->road_tree, finder->area);
    finder->has_searched = true;
    uint32_t nearest = NONE;
    double least = INFINITY;
    for (size_t i = 0; i < baker->found.count && least > 0; i++) {
        const carriageway *street = &baker->roads.items[baker->found.items[i]];
        double gap = capsule_gap(&street->shape, point);
        if (gap < least && fabs(road_height(street, point) - z) < LEVEL_CLEARANCE) {
            least = gap;
            nearest = baker->found.items[i];
        }
    }
    if (nearest != NONE && least > 0)
        widen(finder, nearest, point);
    else if (nearest != NONE)
        finder->last_road = nearest;
}

/* It may say no of a body that is only just on it. */
static bool is_well_on_road(const carriageway *street, pose at, footprint body)
{
    const double rounding = 1e-6;
    const capsule *shape = &street->shape;
    double cosine = fabs(vector_dot(at.direction, shape->direction));
    double sine = fabs(vector_cross(at.direction, shape->direction));
    double reach = body.half_length * cosine + body.half_width * sine;
    double beyond =
        fabs(capsule_along(shape, at.at) - shape->length / 2) + reach - shape->length / 2;
    double aside = fabs(vector_cross(shape->direction, vector_subtract(at.at, shape->start))) +
                   body.half_length * sine + body.half_width * cosine;
    return vector_length((vector){MAX(beyond, 0), aside}) + rounding < shape->radius &&
           fabs(road_height(street, at.at) - at.z) + fabs(street->slope) * reach + rounding <
               LEVEL_CLEARANCE;
}

static void take_in_body(swing_finder *finder, pose at, footprint body)
{
    if (is_well_on_road(&finder->baker->roads.items[finder->last_road], at, body))
        return;
    /* A body that trails its rear axle cuts a corner most just there. */
    const double shares[] = {-1, 0, 1, -AXLE_SHARE};
    for (size_t i = 0; i < COUNT_OF(shares) - !finder->baker->rules->trails_rear_axle; i++) {
        vector axis = vector_along(at.at, at.direction, shares[i] * body.half_length);
        for (int side = -1; side <= 1; side += 2)
            take_in(finder, vector_along(axis, vector_left(at.direction), side * body.half_width),
                    at.z);
    }
}

static void sweep_piece(swing_finder *finder, const sweep *moving)
{
    const piece *on = moving->piece;
    footprint body = moving->body;
    vector start = vector_add(on->start.at, moving->origin);
    capsule chord =
        capsule_between(start, vector_add(piece_pose(on, on->length).at, moving->origin),
                        body.half_length + body.half_width);
    finder->area = capsule_box(&chord, on->curvature != 0 ? on->length / 4 : 0);
    finder->has_searched = false;
    /* A straight piece can leave its road only near an end, unless the body is askew. */
    int strides = (int)MIN(on->length / STRIDE, on->curvature != 0 || moving->slip ? 400 : 8) + 1;
    for (int i = 0; i <= strides; i++) {
        double along = on->length * i / strides;
        pose at = piece_pose(on, along);
        at.at = vector_add(at.at, moving->origin);
        slip_range slip = {0, 0};
        if (moving->slip)
            slip = slip_at(moving->slip, on->curvature, AXLE_SHARE * body.half_length, along);
        if (moving->slip && on->curvature == 0 && i % 8 && i < strides &&
            MAX(-slip.low, slip.high) < 0.01F)
            continue;
        take_in_body(finder, (pose){at.at, slipped(at.direction, slip.low), at.z}, body);
        if (slip.high > slip.low + 0.005F)
            take_in_body(finder, (pose){at.at, slipped(at.direction, slip.high), at.z}, body);
    }
}

static void sweep_patch(swing_finder *finder, patch swept)
{
    const roads *lanes = finder->lanes;
    const bundle *group = &lanes->bundles[swept.bundle];
    for (uint32_t i = 0; i < group->path_count; i++) {
        footprint body;
        if (!path_body(lanes, &lanes->paths.items[group->first_path + i],
                       bundle_is_long(lanes, swept.bundle), &body))
            continue;
        const piece *pieces;
        uint32_t count = patch_pieces(lanes, swept, i, &pieces);
        for (uint32_t k = 0; k < count; k++) {
            const piece_slip *slip =
                roads_slip(lanes, &pieces[k], bundle_is_long(lanes, swept.bundle));
            sweep moving = piece_sweep(&pieces[k], slip, group->origin, body);
            sweep_piece(finder, &moving);
        }
    }
}

static void want_patch(void *context, uint32_t item)
{
    ((swing_finder *)context)->wanted[item] = true;
}

bool bake_swings(foot_baker *baker, const roads *lanes)
{
    const foot_map *map = baker->map;
    swing_finder finder = {baker, lanes,
                           memory_calloc(lanes->allocator, lanes->patches.count + 1, sizeof(bool)),
                           .has_memory = true};
    if (!finder.wanted)
        return false;
    for (const foot_link *link = map->links.items; link < map->links.items + map->links.count;
         link++) {
        capsule way = capsule_between(map->nodes.items[link->from].position,
                                      map->nodes.items[link->to].position, link->way.radius);
        if (link_leads(link))
            box_tree_query(&lanes->tree, capsule_box(&way, NEAR_FOOTPATH), want_patch, &finder);
    }
    for (size_t i = 0; i < lanes->patches.count; i++)
        if (finder.wanted[i])
            sweep_patch(&finder, lanes->patches.items[i]);
    flush_bulges(&finder);
    memory_free(lanes->allocator, finder.wanted);
    return finder.has_memory && bake_road_index(baker);
}
