/* Moves the kerb out to the layout's, where that lies beyond the links: in bends and at corners. */
#include "crowd/map/bake.h"

#include <waypoint/layout.h>

/* Metres. */
#define KERB_TOLERANCE 0.1
#define KERB_DEPTH 3.0 /* of the strip of road that stands for a stretch of kerb */

static bool is_level_with(const carriageway *street, vector point, double z)
{
    return fabs(road_height(street, point) - z) < LEVEL_CLEARANCE;
}

/* The found link that a point is nearest to, or NULL if it lies on one. */
static const carriageway *link_beside(const foot_baker *baker, vector point, double z)
{
    const carriageway *nearest = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < baker->found.count && least > 0; i++) {
        const carriageway *street = &baker->roads.items[baker->found.items[i]];
        double gap = capsule_gap(&street->shape, point);
        if (gap < least && is_level_with(street, point, z)) {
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
    baker_search(baker, &baker->road_tree, capsule_box(&kerb, KERB_DEPTH));
    const carriageway *beside = NULL;
    for (int i = 0; i <= 2 && !beside; i++)
        beside = link_beside(baker, capsule_at(&kerb, kerb.length * i / 2),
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

static bool add_outline(const wpt_layout_shape *shape, void *baker)
{
    for (size_t i = 0; shape->kind == WPT_KIND_ROAD && i < shape->point_count; i++)
        if (!add_kerb(baker, &shape->points[i], &shape->points[(i + 1) % shape->point_count]))
            return false;
    return true;
}

bool bake_laid_kerbs(foot_baker *baker)
{
    if (!baker->rules->follows_layout)
        return true;
    wpt_layout *layout;
    if (wpt_layout_new(baker->network, &layout, NULL) != WPT_OK)
        return false;
    wpt_layout_query query;
    wpt_layout_query_defaults(&query, sizeof query);
    query.tolerance = KERB_TOLERANCE;
    query.parts = WPT_PARTS_SURFACE;
    wpt_status status = wpt_layout_shapes(layout, &query, add_outline, baker, NULL);
    wpt_layout_free(layout);
    return status == WPT_OK && bake_road_index(baker);
}
