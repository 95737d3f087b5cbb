/* The ground: water, footpaths and roads with their edges and rounded kerbs, and obstacles. */
#include "paint/layers.h"

#include "paint/glyphs.h"

WpColour wp_surface_colour(const WpPalette *palette, wpt_kind kind)
{
    if (kind == WPT_KIND_FOOTPATH)
        return palette->footpath;
    return kind == WPT_KIND_WATERWAY ? palette->water : palette->road;
}

static WpColour edge_colour(const WpPalette *palette, wpt_kind kind)
{
    if (kind == WPT_KIND_FOOTPATH)
        return palette->footpath_edge;
    return kind == WPT_KIND_WATERWAY ? palette->water_edge : palette->road_edge;
}

/* The next arm of the same kind clockwise from `arm`, if it is less than half a turn away. */
static const WpSceneArm *next_arm(const WpScene *scene, const WpSceneNode *node,
                                  const WpSceneArm *arm)
{
    const WpSceneArm *best = NULL;
    for (guint i = 0; i < node->arm_count; i++) {
        const WpSceneArm *other = wp_scene_arm(scene, node, i);
        if (other->kind != arm->kind || vector_cross(arm->direction, other->direction) <= 1e-9)
            continue;
        if (!best || vector_cross(other->direction, best->direction) > 0)
            best = other;
    }
    return best;
}

/* Fills the corner between two arms out to a curve. */
static void trace_kerb(cairo_t *cr, const WpScene *scene, const WpSceneNode *node,
                       const WpSceneArm *arm)
{
    const WpSceneArm *other = next_arm(scene, node, arm);
    if (!other)
        return;
    const double distance = wp_layout_corner(arm, other);
    const double kerb = wp_layout_kerb(scene, arm, other);
    if (kerb < 1 || distance <= 0 || wp_layout_corner(other, arm) <= 0 ||
        distance > 16 * scene->metre)
        return;
    const vector corner = vector_along(vector_along(node->at, arm->direction, distance),
                                       picture_right(arm->direction), arm->half_width);
    const vector start = vector_along(corner, arm->direction, kerb);
    const vector end = vector_along(corner, other->direction, kerb);
    const vector first = vector_between(start, corner, 0.6);
    const vector second = vector_between(end, corner, 0.6);
    cairo_move_to(cr, node->at.x, node->at.y);
    cairo_line_to(cr, start.x, start.y);
    cairo_curve_to(cr, first.x, first.y, second.x, second.y, end.x, end.y);
    cairo_close_path(cr);
}

static void draw_node(cairo_t *cr, const WpScene *scene, const WpSceneNode *node, wpt_kind kind,
                      double outset)
{
    const WpRect extent =
        wp_rect_add_disc(wp_rect_empty(), node->at, node->radius + 22 * scene->metre);
    if (!wp_rect_overlaps(extent, scene->area))
        return;
    for (guint i = 0; i < node->arm_count && scene->metre >= WP_ZOOM_MARKINGS; i++)
        if (wp_scene_arm(scene, node, i)->kind == kind)
            trace_kerb(cr, scene, node, wp_scene_arm(scene, node, i));
    if (outset > 0) {
        cairo_set_line_width(cr, 2 * outset);
        cairo_stroke(cr);
    } else {
        cairo_fill(cr);
    }
    if (node->kind == kind)
        wp_glyph_disc(cr, node->at, fmax(node->radius, 0.8) + outset);
    cairo_fill(cr);
}

/* Far away, a way of high rank stays a little wider, as on a map. */
static double shown_width(const WpSceneWay *way)
{
    const double least = way->kind == WPT_KIND_FOOTPATH ? 0.6 : 0.55 + 0.2 * MIN(way->rank, 5);
    return fmax(2 * way->half_width, least);
}

static void draw_pass(cairo_t *cr, const WpScene *scene, wpt_kind kind, double outset)
{
    for (guint i = 0; i < scene->ways->len; i++) {
        const WpSceneWay *way = wp_scene_way(scene, i);
        if (way->kind != kind)
            continue;
        const double width = shown_width(way) + 2 * outset;
        cairo_set_line_width(cr, width);
        cairo_set_line_cap(cr, width < 2 ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
        wp_way_trace_straight(cr, way, wp_way_visible(scene, way));
        cairo_stroke(cr);
    }
    for (guint i = 0; i < scene->nodes->len; i++) {
        const WpSceneNode *node = wp_scene_node(scene, i);
        if (scene->metre >= WP_ZOOM_EDGES || node->unlinked)
            draw_node(cr, scene, node, kind, outset);
    }
}

void wp_draw_surfaces(cairo_t *cr, const WpScene *scene)
{
    static const wpt_kind order[] = {WPT_KIND_WATERWAY, WPT_KIND_FOOTPATH, WPT_KIND_ROAD};
    const WpPalette *palette = scene->palette;
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        const WpColour edge = edge_colour(palette, order[i]);
        WpColour surface = wp_surface_colour(palette, order[i]);
        if (scene->metre >= WP_ZOOM_EDGES) {
            wp_set_colour(cr, edge, 1);
            draw_pass(cr, scene, order[i],
                      fmax((order[i] == WPT_KIND_FOOTPATH ? 0.1 : 0.3) * scene->metre, 0.7));
        } else if (order[i] != WPT_KIND_ROAD || palette == wp_palette(true)) {
            surface = edge; /* a hairline needs the stronger of the two colours */
        }
        wp_set_colour(cr, surface, 1);
        draw_pass(cr, scene, order[i], 0);
    }
}

void wp_draw_obstacles(cairo_t *cr, const WpScene *scene)
{
    const WpPalette *palette = scene->palette;
    for (guint i = 0; i < scene->obstacles->len; i++) {
        const WpSceneObstacle *obstacle = &g_array_index(scene->obstacles, WpSceneObstacle, i);
        if (obstacle->corner_count == 0)
            wp_glyph_disc(cr, obstacle->at, obstacle->radius);
        for (guint k = 0; k < obstacle->corner_count; k++) {
            const vector corner = g_array_index(scene->corners, vector, obstacle->first_corner + k);
            cairo_line_to(cr, corner.x, corner.y);
        }
        cairo_close_path(cr);
        wp_set_colour(cr, palette->obstacle, 1);
        cairo_fill_preserve(cr);
        wp_set_colour(cr, obstacle->selected ? palette->selection : palette->obstacle_edge, 1);
        cairo_set_line_width(cr, obstacle->selected ? 2.5 : CLAMP(0.3 * scene->metre, 0.5, 1.5));
        cairo_stroke(cr);
    }
}
