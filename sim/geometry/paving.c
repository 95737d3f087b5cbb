/* Tests points against polygons by their winding number. */
#include "geometry/paving.h"

bool paving_close_polygon(paving *ground)
{
    paved_polygon made = {.bounds = EMPTY_BOX};
    if (ground->polygons.count) {
        const paved_polygon *last = &ground->polygons.items[ground->polygons.count - 1];
        made.first = last->first + last->count;
    }
    made.count = ground->points.count - made.first;
    for (size_t i = made.first; i < ground->points.count; i++)
        made.bounds = box_union(made.bounds, box_around(ground->points.items[i], 0));
    return ARRAY_PUSH(ground->polygons, made);
}

static bool is_near(box bounds, vector point, double reach)
{
    return point.x >= bounds.low.x - reach && point.x <= bounds.high.x + reach &&
           point.y >= bounds.low.y - reach && point.y <= bounds.high.y + reach;
}

static bool contains(const vector *points, size_t count, vector point)
{
    int winding = 0;
    bool is_above = points[count - 1].y > point.y;
    for (size_t i = 0; i < count; i++) {
        if (is_above == (points[i].y > point.y))
            continue;
        is_above = !is_above;
        vector last = points[(i ? i : count) - 1];
        double side = vector_cross(vector_subtract(points[i], last), vector_subtract(point, last));
        winding += is_above ? side > 0 : -(side < 0);
    }
    return winding != 0;
}

double paving_distance(const paving *ground, vector point, double most)
{
    const paved_polygon *end = ground->polygons.items + ground->polygons.count;
    for (const paved_polygon *polygon = ground->polygons.items; polygon < end; polygon++)
        if (is_near(polygon->bounds, point, 0) &&
            contains(&ground->points.items[polygon->first], polygon->count, point))
            return 0;
    double least = most * most;
    for (const paved_polygon *polygon = ground->polygons.items; polygon < end; polygon++) {
        const vector *points = &ground->points.items[polygon->first];
        size_t count = is_near(polygon->bounds, point, most) ? polygon->count : 0;
        for (size_t i = 0, last = count - 1; i < count; last = i++) {
            if (!is_near(box_union(box_around(points[last], 0), box_around(points[i], 0)), point,
                         most))
                continue;
            double share = segment_nearest(points[last], points[i], point);
            vector gap = vector_subtract(vector_between(points[last], points[i], share), point);
            least = MIN(least, vector_dot(gap, gap));
        }
    }
    return sqrt(least);
}
