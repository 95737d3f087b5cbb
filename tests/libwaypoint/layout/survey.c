/* Keeps a copy of each shape, and measures them. */
#include "libwaypoint/layout/survey.h"

#include <stdlib.h>

wpt_layout *laid;
shape_array shapes;

static bool keep(const wpt_layout_shape *shape, void *data)
{
    (void)data;
    wpt_layout_shape copy = *shape;
    copy.points = array_copy(shape->points, shape->point_count, sizeof *shape->points);
    return copy.points && ARRAY_PUSH(shapes, copy);
}

void survey_part(const wpt_layout_query *query)
{
    while (shapes.count > 0)
        free((void *)(uintptr_t)shapes.items[--shapes.count].points);
    wpt_layout_free(laid);
    OK(wpt_layout_new(network, &laid, &error));
    OK(wpt_layout_shapes(laid, query, keep, NULL, &error));
}

void survey(void)
{
    wpt_layout_query query;
    wpt_layout_query_defaults(&query, sizeof query);
    survey_part(&query);
}

void set_lanes(wpt_id from, wpt_id to, int lanes, double width)
{
    wpt_link link = link_from(from, to);
    link.lanes = lanes;
    link.width = width;
    OK(wpt_network_set_link(network, from, to, &link, WPT_LINK_LANES | WPT_LINK_WIDTH, &error));
}

void set_rank(wpt_id from, wpt_id to, int rank)
{
    wpt_link link = link_from(from, to);
    link.rank = rank;
    OK(wpt_network_set_link(network, from, to, &link, WPT_LINK_RANK, &error));
}

void set_speeds(double speed)
{
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        wpt_waypoint values = waypoint(wpt_network_id_at(network, i));
        values.speed = speed;
        OK(wpt_network_set_waypoint(network, values.id, &values, WPT_FIELD_SPEED, &error));
    }
}

wpt_layout_link laid_link(wpt_id from, wpt_id to)
{
    wpt_layout_link link;
    OK(wpt_layout_get_link(laid, from, to, &link, sizeof link, &error));
    return link;
}

size_t laid_lane(wpt_id from, wpt_id to, int lane, piece pieces[MOST_PIECES])
{
    wpt_layout_piece read[MOST_PIECES];
    size_t count = laid_link(from, to).piece_count;
    ck_assert(count > 0 && count <= MOST_PIECES);
    OK(wpt_layout_get_lane(laid, from, to, lane, read, &error));
    for (size_t i = 0; i < count; i++)
        pieces[i] = (piece){.start = {{read[i].start.x, read[i].start.y},
                                      {read[i].direction_x, read[i].direction_y},
                                      read[i].start.z},
                            .length = read[i].length,
                            .curvature = read[i].curvature,
                            .slope = (float)read[i].slope};
    return count;
}

pose lane_start(wpt_id from, wpt_id to, int lane)
{
    piece pieces[MOST_PIECES] = {0};
    laid_lane(from, to, lane, pieces);
    return pieces[0].start;
}

pose lane_end(wpt_id from, wpt_id to, int lane)
{
    piece pieces[MOST_PIECES] = {0};
    const piece *last = &pieces[laid_lane(from, to, lane, pieces) - 1];
    return piece_pose(last, last->length);
}

static bool holds(const wpt_layout_shape *shape, double x, double y)
{
    int winding = 0;
    for (size_t i = 0; i < shape->point_count; i++) {
        wpt_point a = shape->points[i];
        wpt_point b = shape->points[(i + 1) % shape->point_count];
        if ((a.y > y) != (b.y > y) && a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x) > x)
            winding += b.y > y ? 1 : -1;
    }
    return winding != 0;
}

bool covers(uint32_t parts, double x, double y)
{
    for (const wpt_layout_shape *shape = shapes.items; shape < shapes.items + shapes.count; shape++)
        if (shape->part & parts && shape->kind == WPT_KIND_ROAD && shape->width == 0 &&
            holds(shape, x, y))
            return true;
    return false;
}

size_t count_parts(uint32_t parts)
{
    size_t count = 0;
    for (size_t i = 0; i < shapes.count; i++)
        count += (shapes.items[i].part & parts) != 0;
    return count;
}

wpt_rect bounds_of(uint32_t parts)
{
    wpt_rect all = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (const wpt_layout_shape *shape = shapes.items; shape < shapes.items + shapes.count; shape++)
        for (size_t i = 0; shape->part & parts && i < shape->point_count; i++)
            all = (wpt_rect){
                fmin(all.min_x, shape->points[i].x), fmin(all.min_y, shape->points[i].y),
                fmax(all.max_x, shape->points[i].x), fmax(all.max_y, shape->points[i].y)};
    return all;
}

double signed_area(const wpt_layout_shape *shape)
{
    const wpt_point *points = shape->points;
    double twice = 0;
    for (size_t i = 1; i + 1 < shape->point_count; i++)
        twice += (points[i].x - points[0].x) * (points[i + 1].y - points[0].y) -
                 (points[i].y - points[0].y) * (points[i + 1].x - points[0].x);
    return twice / 2;
}
