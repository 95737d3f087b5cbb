/* Tests points against polygons by their winding number. */
#include "geometry/paving.h"

static int band_at(const paved_polygon *polygon, double y)
{
    double band = (y - polygon->bounds.low.y) * polygon->bands_per_metre;
    return (int)MIN(band, PAVING_BANDS - 1);
}

static void sort_edges(paved_polygon *polygon, const vector *points)
{
    polygon->bands_per_metre =
        PAVING_BANDS / MAX(polygon->bounds.high.y - polygon->bounds.low.y, 1);
    int last = band_at(polygon, points[polygon->count - 1].y);
    for (size_t i = 0; i < polygon->count; i++) {
        int next = band_at(polygon, points[i].y);
        for (int band = MIN(last, next); band <= MAX(last, next); band++)
            polygon->edges[band] |= (uint64_t)1 << i % 64;
        last = next;
    }
}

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
    sort_edges(&made, &ground->points.items[made.first]);
    return ARRAY_PUSH(ground->polygons, made);
}

static bool is_near(box bounds, vector point, double reach)
{
    return point.x >= bounds.low.x - reach && point.x <= bounds.high.x + reach &&
           point.y >= bounds.low.y - reach && point.y <= bounds.high.y + reach;
}

/* The point must be within its bounds. */
static bool contains(const paved_polygon *polygon, const vector *points, vector point)
{
    int winding = 0;
    for (uint64_t edges = polygon->edges[band_at(polygon, point.y)]; edges; edges &= edges - 1) {
        for (size_t i = lowest_bit(edges); i < polygon->count; i += 64) {
            vector last = points[(i ? i : polygon->count) - 1];
            bool was_above = last.y > point.y, is_above = points[i].y > point.y;
            double side =
                vector_cross(vector_subtract(points[i], last), vector_subtract(point, last));
            winding +=
                ((is_above > was_above) & (side > 0)) - ((is_above < was_above) & (side < 0));
        }
    }
    return winding != 0;
}

double paving_distance(const paving *ground, vector point, double most)
{
    const paved_polygon *end = ground->polygons.items + ground->polygons.count;
    for (const paved_polygon *polygon = ground->polygons.items; polygon < end; polygon++)
        if (is_near(polygon->bounds, point, 0) &&
            contains(polygon, &ground->points.items[polygon->first], point))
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
