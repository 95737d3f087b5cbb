/* Moves the kerb out to the layout's, where that lies beyond the links: in bends and at corners. */
#include "crowd/map/bake.h"

/* Metres. */
#define KERB_TOLERANCE 0.1
#define KERB_DEPTH 3.0 /* of the strip of road that stands for a stretch of kerb */

static bool is_level_with(const carriageway *street, vector point, double z)
{
    return fabs(road_height(street, point) - z) < LEVEL_CLEARANCE;
}

static bool boxes_meet(box a, box b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

/* The found link in an area that a point is nearest to, or NULL if it lies on one. */
static const carriageway *link_beside(const foot_baker *baker, box area, vector point, double z)
{
    const carriageway *nearest = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < baker->found.count && least > 0; i++) {
        const carriageway *street = &baker->roads.items[baker->found.items[i]];
        double gap = capsule_gap(&street->shape, point);
        if (gap < least && is_level_with(street, point, z) &&
            boxes_meet(area, capsule_box(&street->shape, 0))) {
            least = gap;
            nearest = street;
        }
    }
    return least > 0 ? nearest : NULL;
}

/* The road lies to the left of the kerb from `from` to `to`. */
static bool add_kerb(foot_baker *baker, const wpt_point *from, const wpt_point *to)
{
    capsule kerb = capsule_between((vector){from->x, from->y}, (vector){to->x, to->y}, 0);
    const carriageway *beside = NULL;
    for (int i = 0; i <= 2 && !beside; i++)
        beside = link_beside(baker, capsule_box(&kerb, KERB_DEPTH),
                             capsule_at(&kerb, kerb.length * i / 2),
                             from->z + (to->z - from->z) * i / 2);
    if (!beside)
        return true;
    carriageway made = *beside;
    made.shape = kerb;
    made.shape.radius = MIN(KERB_DEPTH / 2, made.link.radius);
    made.shape.start = vector_along(kerb.start, vector_left(kerb.direction), made.shape.radius);
    made.z = from->z;
    made.slope = kerb.length > 0 ? (to->z - from->z) / kerb.length : 0;
    for (int end = 0; end < 2; end++) {
        vector offset = vector_subtract(capsule_at(&kerb, end * kerb.length), made.link.start);
        double beyond = fabs(vector_cross(made.link.direction, offset)) - made.link.radius;
        made.overhang = MAX(made.overhang, beyond);
    }
    return ARRAY_PUSH(baker->roads, made);
}

typedef struct kerb_finder {
    foot_baker *baker;
    box_tree grounds; /* round each footpath, where a kerb can matter */
} kerb_finder;

static bool add_outline(const wpt_layout_shape *shape, void *data)
{
    kerb_finder *finder = data;
    box area = EMPTY_BOX;
    for (const wpt_point *at = shape->points; at < shape->points + shape->point_count; at++)
        area = box_union(area, box_around((vector){at->x, at->y}, KERB_DEPTH));
    if (shape->kind != WPT_KIND_ROAD || !box_tree_meets(&finder->grounds, area))
        return true;
    baker_search(finder->baker, &finder->baker->road_tree, area);
    for (size_t i = 0; i < shape->point_count; i++)
        if (!add_kerb(finder->baker, &shape->points[i],
                      &shape->points[(i + 1) % shape->point_count]))
            return false;
    return true;
}

static bool find_grounds(kerb_finder *finder)
{
    const foot_map *map = finder->baker->map;
    ARRAY(box) boxes = {.allocator = map->allocator};
    bool has_memory = ARRAY_RESERVE(boxes, map->links.count);
    for (size_t i = 0; has_memory && i < map->links.count; i++) {
        const foot_link *link = &map->links.items[i];
        capsule way = capsule_between(map->nodes.items[link->from].position,
                                      map->nodes.items[link->to].position, link->way.radius);
        if (link_leads(link))
            boxes.items[boxes.count++] =
                capsule_box(&way, NEAR_FOOTPATH + (map->obstacles.count ? LONGEST_DETOUR : 0));
    }
    has_memory = has_memory && box_tree_build(&finder->grounds, boxes.items, (uint32_t)boxes.count);
    ARRAY_FREE(boxes);
    return has_memory;
}

/* Only the roads near footpaths are laid out: in most towns they are few. */
static bool draw_kerbs(kerb_finder *finder, wpt_layout *layout)
{
    const foot_baker *baker = finder->baker;
    wpt_id *ids = memory_alloc(baker->map->allocator, (baker->roads.count + 1) * sizeof *ids);
    if (!ids)
        return false;
    size_t count = 0;
    for (size_t i = 0; i < baker->roads.count; i++) {
        const carriageway *street = &baker->roads.items[i];
        if (box_tree_meets(&finder->grounds,
                           capsule_box(&street->link, street->link.radius + KERB_DEPTH)))
            ids[count++] = street->from;
    }
    wpt_layout_query query;
    wpt_layout_query_defaults(&query, sizeof query);
    query.ids = ids;
    query.id_count = count;
    query.tolerance = KERB_TOLERANCE;
    query.parts = WPT_PARTS_SURFACE;
    wpt_status status = wpt_layout_shapes(layout, &query, add_outline, finder, NULL);
    memory_free(baker->map->allocator, ids);
    return status == WPT_OK;
}

bool bake_laid_kerbs(foot_baker *baker)
{
    if (!baker->rules->follows_layout)
        return true;
    wpt_layout *own = NULL;
    if (!baker->layout && wpt_layout_new(baker->network, &own, NULL) != WPT_OK)
        return false;
    kerb_finder finder = {.baker = baker, .grounds.allocator = baker->map->allocator};
    bool has_memory = find_grounds(&finder) && draw_kerbs(&finder, own ? own : baker->layout);
    box_tree_free(&finder.grounds);
    wpt_layout_free(own);
    return has_memory && bake_road_index(baker);
}
