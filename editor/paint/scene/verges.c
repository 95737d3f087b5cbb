/* Walks along each footpath's edge, and spans the gap to the kerb wherever that is near. */
#include "paint/scene/verges.h"

#include "../../../libwaypoint/geometry/plane.h"
#include "paint/clip.h"

/* Metres. In a gap between these two, the verge narrows to nothing, so that it has no square end.
 */
static const double widest_filled = 1.2;
static const double widest_gap = 2;
static const double longest_step = 3; /* metres along an edge */

/* That one footpath is compared with. Only a pile of ways has more beside it. */
enum {
    MOST_ROADS = 64
};

typedef struct {
    WpScene *scene;
    GArray *roads;   /* of WpSceneShape: copies of all, since adding shapes moves them */
    GPtrArray *near; /* those beside the footpath in hand */
    GArray *corners; /* of wpt_point: scratch */
} Walk;

/* Finds the verge's two sides at a point of a footpath's edge. False if there is no verge there. */
static bool find_sides(const Walk *walk, wpt_point at, wpt_point sides[2])
{
    const double widest = widest_gap * walk->scene->metre;
    const WpRect reach = wp_rect_add_disc(wp_rect_empty(), point_in_plane(at), widest);
    double least = widest;
    for (guint i = 0; i < walk->near->len; i++) {
        const WpSceneShape *road = walk->near->pdata[i];
        if (!wp_rect_overlaps(road->outline.bounds, reach))
            continue;
        const wpt_point foot = wp_shape_nearest(walk->scene, road, at);
        if (plane_distance(foot, at) < least && fabs(foot.z - at.z) < WP_BRIDGE_HEIGHT) {
            least = plane_distance(foot, at);
            sides[0] = foot;
        }
    }
    if (least >= widest)
        return false;
    const double share = (widest - least) / (widest - widest_filled * walk->scene->metre);
    sides[1] = point_between(sides[0], at, MIN(share, 1));
    return true;
}

/* As a hull, so that all wind one way and none cancels another. */
static void add_verge(Walk *walk, const wpt_point corners[4])
{
    g_array_append_vals(g_array_set_size(walk->corners, 0), corners, 4);
    wp_polygon_make_hull(walk->corners);
    const WpSceneShape verge = {
        .outline = wp_scene_add_outline(
            walk->scene, NULL, (const wpt_point *)(void *)walk->corners->data, walk->corners->len),
        .material = WP_MATERIAL_VERGE};
    g_array_append_val(walk->scene->shapes, verge);
}

/* The steps are counted from the edge's start, so that every tile takes the same ones. */
static void walk_edge(Walk *walk, wpt_point from, wpt_point to)
{
    const WpScene *scene = walk->scene;
    const double length = plane_distance(from, to);
    const WpSpan span = wp_clip_line(
        point_in_plane(from), vector_unit(point_in_plane(point_minus(to, from))), length,
        wp_rect_grow(scene->area, widest_gap * scene->metre + wp_scene_fringe(scene)));
    if (span.from >= span.to)
        return;
    const double steps = ceil(length / (longest_step * scene->metre));
    const gint64 last = (gint64)ceil(span.to / length * steps);
    wpt_point corners[4] = {0}; /* the sides at this step, and at the one before */
    bool was_near = false;
    for (gint64 step = (gint64)(span.from / length * steps); step <= last; step++) {
        const bool is_near =
            find_sides(walk, point_between(from, to, (double)step / steps), &corners[step % 2 * 2]);
        if (is_near && was_near)
            add_verge(walk, corners);
        was_near = is_near;
    }
}

static void walk_footpath(Walk *walk, WpOutline outline)
{
    const WpRect reach = wp_rect_grow(outline.bounds, widest_gap * walk->scene->metre);
    g_ptr_array_set_size(walk->near, 0);
    for (guint i = 0; i < walk->roads->len && walk->near->len < MOST_ROADS; i++) {
        WpSceneShape *road = &g_array_index(walk->roads, WpSceneShape, i);
        if (wp_rect_overlaps(road->outline.bounds, reach))
            g_ptr_array_add(walk->near, road);
    }
    for (guint i = 0; i < outline.count && walk->near->len > 0; i++) {
        const wpt_point *points = wp_scene_points(walk->scene, &outline);
        walk_edge(walk, points[i], points[(i + 1) % outline.count]);
    }
}

void wp_scene_add_verges(WpScene *scene)
{
    g_autoptr(GArray) roads = g_array_new(FALSE, FALSE, sizeof(WpSceneShape));
    g_autoptr(GPtrArray) near = g_ptr_array_new();
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(wpt_point));
    Walk walk = {scene, roads, near, corners};
    const guint count = scene->shapes->len;
    for (guint i = 0; i < count; i++)
        if (wp_scene_shape(scene, i)->material == WP_MATERIAL_ROAD)
            g_array_append_vals(roads, wp_scene_shape(scene, i), 1);
    for (guint i = 0; i < count; i++)
        if (wp_scene_shape(scene, i)->material == WP_MATERIAL_FOOTPATH)
            walk_footpath(&walk, wp_scene_shape(scene, i)->outline);
}
