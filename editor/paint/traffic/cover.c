/* Finds the decks over an agent: first by the links, which is quick, and then by their shapes. */
#include "paint/traffic/cover.h"

#include "../../../libwaypoint/geometry/plane.h"
#include "paint/clip.h"
#include "paint/polygon.h"
#include "paint/scene/shapes.h"

#include <waypoint/graph.h>
#include <waypoint/spatial.h>

/* Metres beyond a link's width at which its surface may still cover an agent, as in a bend. */
static const double bend_slack = 5;

struct WpCover {
    wpt_network *network;
    const WpPaintOptions *options;
    WpCamera metric;
    wpt_layout *layout; /* of this frame; NULL until an agent needs it */
    GArray *ids;        /* the ends of the links that may be above the agent */
    GArray *outline;    /* of wpt_point, in pixels */

    /* The search under way. */
    cairo_t *cr;
    wpt_point position;
    double reach;
    bool found;
};

WpCover *wp_cover_new(void)
{
    WpCover *cover = g_new0(WpCover, 1);
    cover->ids = g_array_new(FALSE, FALSE, sizeof(wpt_id));
    cover->outline = g_array_new(FALSE, FALSE, sizeof(wpt_point));
    return cover;
}

void wp_cover_free(WpCover *cover)
{
    g_array_unref(cover->ids);
    g_array_unref(cover->outline);
    g_free(cover);
}

void wp_cover_begin(WpCover *cover, wpt_network *network, const WpPaintOptions *options,
                    const WpCamera *camera)
{
    cover->network = network;
    cover->options = options;
    cover->metric = wp_metric_camera(camera);
}

void wp_cover_end(WpCover *cover)
{
    g_clear_pointer(&cover->layout, wpt_layout_free);
}

static bool note_if_above(wpt_id from, wpt_id to, void *data)
{
    WpCover *cover = data;
    const wpt_network *network = cover->network;
    const wpt_point start = wpt_network_to_metres(network, wpt_network_position(network, from));
    const wpt_point end = wpt_network_to_metres(network, wpt_network_position(network, to));
    const wpt_point foot = point_between(start, end, plane_nearest(start, end, cover->position));
    wpt_link link;
    if (foot.z - cover->position.z >= WP_BRIDGE_HEIGHT &&
        wpt_network_get_link(network, from, to, &link, sizeof link) &&
        plane_distance(foot, cover->position) <=
            cover->reach + bend_slack + link.width / 2 * wpt_network_scale(network))
        g_array_append_vals(cover->ids, (const wpt_id[]){from, to}, 2);
    return true;
}

static bool clip_out_if_above(const wpt_layout_shape *shape, void *data)
{
    WpCover *cover = data;
    const wpt_point edge = wp_polygon_nearest(shape->points, shape->point_count, cover->position);
    if (edge.z - cover->position.z < WP_BRIDGE_HEIGHT ||
        (plane_distance(edge, cover->position) > cover->reach &&
         !wp_polygon_holds(shape->points, shape->point_count, cover->position)) ||
        wp_paint_hides(cover->network, cover->options, shape->from) ||
        (shape->to != WPT_NO_ID && wp_paint_hides(cover->network, cover->options, shape->to)))
        return true;
    g_array_set_size(cover->outline, 0);
    for (size_t i = 0; i < shape->point_count; i++) {
        const vector at = wp_camera_place(&cover->metric, shape->points[i]);
        g_array_append_vals(cover->outline, &(wpt_point){at.x, at.y, 0}, 1);
    }
    /* Only round the agent, since cairo pays for a clip by its size. */
    const WpRect box =
        wp_rect_add_disc(wp_rect_empty(), wp_camera_place(&cover->metric, cover->position),
                         2.5 * cover->reach * cover->metric.zoom + 2);
    cairo_t *cr = cover->cr;
    cairo_rectangle(cr, box.min_x, box.min_y, box.max_x - box.min_x, box.max_y - box.min_y);
    cairo_clip_preserve(cr);
    wp_trace_polygon(cr, (const wpt_point *)(void *)cover->outline->data, cover->outline->len, box);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_clip(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    cover->found = true;
    return true;
}

bool wp_cover_clip_out(WpCover *cover, cairo_t *cr, wpt_point position, double reach)
{
    cover->cr = cr;
    cover->position = position;
    cover->reach = reach;
    cover->found = false;
    g_array_set_size(cover->ids, 0);
    const WpRect near = wp_rect_add_disc(
        wp_rect_empty(), point_in_plane(wpt_network_from_metres(cover->network, position)),
        (reach + bend_slack) / wpt_network_scale(cover->network));
    wpt_network_links_in(cover->network, wp_rect_to_network(near), note_if_above, cover);
    if (cover->ids->len == 0)
        return false;

    wpt_layout_query query;
    wpt_layout_query_defaults(&query, sizeof query);
    query.ids = (const wpt_id *)(void *)cover->ids->data;
    query.id_count = cover->ids->len;
    query.area =
        wp_rect_to_network(wp_rect_add_disc(wp_rect_empty(), point_in_plane(position), reach));
    query.tolerance = 0.1;
    query.parts = WPT_PARTS_SURFACE;
    if (!cover->layout)
        cover->layout = wp_layout_new(cover->network);
    wpt_layout_shapes(cover->layout, &query, clip_out_if_above, cover, NULL);
    return cover->found;
}
