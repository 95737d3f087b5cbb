/* Cuts lines and polygons down to the picture. */
#include "paint/clip.h"

#include "../../libwaypoint/geometry/plane.h"

#include <glib.h>

/* A shape that stays this near to the area is left to cairo. */
static const double slack = 2000;

static WpSpan clip_axis(WpSpan span, double start, double step, double low, double high)
{
    if (fabs(step) < 1e-12)
        return start < low || start > high ? (WpSpan){0, 0} : span;
    const double first = (low - start) / step;
    const double second = (high - start) / step;
    return (WpSpan){fmax(span.from, fmin(first, second)), fmin(span.to, fmax(first, second))};
}

WpSpan wp_clip_line(vector start, vector direction, double length, WpRect area)
{
    const WpSpan span =
        clip_axis((WpSpan){0, length}, start.x, direction.x, area.min_x, area.max_x);
    return clip_axis(span, start.y, direction.y, area.min_y, area.max_y);
}

static bool is_near(const wpt_point *points, size_t count, WpRect area)
{
    area = wp_rect_grow(area, slack);
    for (size_t i = 0; i < count; i++)
        if (!wp_rect_holds(area, point_in_plane(points[i])))
            return false;
    return true;
}

static void trace_whole(cairo_t *cr, const wpt_point *points, size_t count)
{
    cairo_new_sub_path(cr);
    for (size_t i = 0; i < count; i++)
        cairo_line_to(cr, points[i].x, points[i].y);
}

void wp_trace_polyline(cairo_t *cr, const wpt_point *points, size_t count, WpRect area)
{
    if (is_near(points, count, area)) {
        trace_whole(cr, points, count);
        return;
    }
    bool joined = false;
    for (size_t i = 1; i < count; i++) {
        const vector start = point_in_plane(points[i - 1]);
        const vector direction = vector_unit(vector_subtract(point_in_plane(points[i]), start));
        const double length = plane_distance(points[i - 1], points[i]);
        const WpSpan span = wp_clip_line(start, direction, length, area);
        const vector from = vector_along(start, direction, span.from);
        const vector to = vector_along(start, direction, span.to);
        if (span.from < span.to && !joined)
            cairo_move_to(cr, from.x, from.y);
        if (span.from < span.to)
            cairo_line_to(cr, to.x, to.y);
        joined = span.from < span.to && span.to >= length;
    }
}

/* One step of Sutherland and Hodgman's: keeps what is at most `limit` along `normal`. */
static void cut_polygon(GArray *polygon, vector normal, double limit)
{
    const guint count = polygon->len;
    for (guint i = 0; i < count; i++) {
        const wpt_point from = g_array_index(polygon, wpt_point, i);
        const wpt_point to = g_array_index(polygon, wpt_point, (i + 1) % count);
        const double before = vector_dot(point_in_plane(from), normal) - limit;
        const double after = vector_dot(point_in_plane(to), normal) - limit;
        if (before <= 0)
            g_array_append_val(polygon, from);
        if ((before <= 0) != (after <= 0)) {
            const wpt_point crossing = point_between(from, to, before / (before - after));
            g_array_append_val(polygon, crossing);
        }
    }
    g_array_remove_range(polygon, 0, count);
}

void wp_trace_polygon(cairo_t *cr, const wpt_point *points, size_t count, WpRect area)
{
    if (is_near(points, count, area)) {
        trace_whole(cr, points, count);
    } else {
        g_autoptr(GArray) polygon = g_array_new(FALSE, FALSE, sizeof(wpt_point));
        g_array_append_vals(polygon, points, (guint)count);
        /* With slack, so that the cut edges stay out of sight when the polygon is stroked. */
        cut_polygon(polygon, (vector){1, 0}, area.max_x + slack);
        cut_polygon(polygon, (vector){-1, 0}, slack - area.min_x);
        cut_polygon(polygon, (vector){0, 1}, area.max_y + slack);
        cut_polygon(polygon, (vector){0, -1}, slack - area.min_y);
        trace_whole(cr, (const wpt_point *)(void *)polygon->data, polygon->len);
    }
    cairo_close_path(cr);
}
