/* Questions about polygons in the plane. */
#include "paint/polygon.h"

#include "../../libwaypoint/geometry/plane.h"

/* Above 0 when `at` lies to the left of the line. */
static double side_of(wpt_point from, wpt_point to, wpt_point at)
{
    return plane_cross(point_minus(to, from), point_minus(at, from));
}

bool wp_polygon_holds(const wpt_point *points, size_t count, wpt_point at)
{
    int winding = 0;
    for (size_t i = 0, before = count - 1; i < count; before = i++) {
        const bool rises = points[i].y > at.y;
        if (rises != (points[before].y > at.y) &&
            rises == (side_of(points[before], points[i], at) > 0))
            winding += rises ? 1 : -1;
    }
    return winding != 0;
}

wpt_point wp_polygon_nearest(const wpt_point *points, size_t count, wpt_point at)
{
    wpt_point nearest = at;
    double least = INFINITY;
    for (size_t i = 0, before = count - 1; i < count; before = i++) {
        const wpt_point foot =
            point_between(points[before], points[i], plane_nearest(points[before], points[i], at));
        const wpt_point gap = point_minus(foot, at);
        if (plane_dot(gap, gap) < least) {
            least = plane_dot(gap, gap);
            nearest = foot;
        }
    }
    return nearest;
}

static int compare_places(const void *first, const void *second)
{
    const wpt_point *a = first;
    const wpt_point *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

/* Andrew's monotone chain: the lower half, and then the upper. */
void wp_polygon_make_hull(GArray *points)
{
    const guint count = points->len;
    if (count < 3)
        return;
    g_array_sort(points, compare_places);
    g_autofree wpt_point *hull = g_new(wpt_point, 2 * (size_t)count);
    guint size = 0;
    for (int half = 0; half < 2; half++) {
        const guint start = size;
        for (guint i = 0; i < count; i++) {
            const wpt_point next = g_array_index(points, wpt_point, half ? count - 1 - i : i);
            while (size >= start + 2 && side_of(hull[size - 2], hull[size - 1], next) <= 0)
                size--;
            hull[size++] = next;
        }
        size--; /* the other half starts with it */
    }
    g_array_set_size(points, 0);
    g_array_append_vals(points, hull, size);
}
