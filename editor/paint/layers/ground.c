/* The layout's shapes: water, footpaths, roads with their kerbs, and what lies on the roads. */
#include "paint/layers/heights.h"
#include "paint/layers/layers.h"

/* Pixels. A line that is truly thinner is drawn this wide. */
static const double thinnest_line = 0.6;

typedef struct {
    WpColour fill, edge;
    double edge_width; /* pixels outside the shape; 0 for none */
} Style;

static Style style_of(const WpScene *scene, WpMaterial material)
{
    const WpPalette *palette = scene->palette;
    const double kerb = wp_kerb_width(scene);
    switch (material) {
    case WP_MATERIAL_WATER:
        return (Style){palette->water, palette->water_edge, kerb};
    case WP_MATERIAL_FOOTPATH:
        return (Style){palette->footpath, palette->footpath_edge, fmax(0.1 * scene->metre, 0.6)};
    case WP_MATERIAL_ROAD:
        return (Style){palette->road, palette->road_edge, kerb};
    case WP_MATERIAL_SHOULDER:
        return (Style){.fill = wp_colour_mix(palette->road, palette->road_edge, 0.18)};
    case WP_MATERIAL_VERGE:
    case WP_MATERIAL_MEDIAN:
        return (Style){.fill = palette->road_edge};
    case WP_MATERIAL_DIRECTION:
        return (Style){.fill = wp_colour_mix(palette->road, palette->waypoint, 0.7)};
    case WP_MATERIAL_PAINT:
        break;
    }
    return (Style){.fill = wp_colour_mix(palette->road, palette->marking, 0.9)};
}

/*
 * All outlines are stroked, and then filled as one. The fill hides the strokes between neighbours
 * and leaves an edge round their union, and one path has no seams.
 */
static void draw_polygons(cairo_t *cr, const WpScene *scene, void *const *shapes, guint count)
{
    const Style style = style_of(scene, ((const WpSceneShape *)shapes[0])->material);
    wp_set_colour(cr, style.edge, 1);
    cairo_set_line_width(cr, 2 * style.edge_width);
    for (guint i = 0; i < count && style.edge_width > 0; i++) {
        wp_trace_outline(cr, scene, &((const WpSceneShape *)shapes[i])->outline);
        cairo_stroke(cr);
    }
    for (guint i = 0; i < count; i++)
        wp_trace_outline(cr, scene, &((const WpSceneShape *)shapes[i])->outline);
    wp_set_colour(cr, style.fill, 1);
    cairo_fill(cr);
    if (wp_is_shaded(&scene->options) && wp_shape_is_surface(shapes[0]) &&
        ((const WpSceneShape *)shapes[0])->material != WP_MATERIAL_WATER)
        for (guint i = 0; i < count; i++)
            wp_shade_surface(cr, scene, shapes[i]);
}

static void draw_lines(cairo_t *cr, const WpScene *scene, void *const *shapes, guint count)
{
    const WpSceneShape *first = shapes[0];
    const WpRect area = wp_rect_grow(scene->area, first->width + 1);
    for (guint i = 0; i < count; i++) {
        const WpOutline *outline = &((const WpSceneShape *)shapes[i])->outline;
        wp_trace_polyline(cr, wp_scene_points(scene, outline), outline->count, area);
    }
    wp_set_colour(cr, style_of(scene, first->material).fill, 1);
    cairo_set_line_width(cr, fmax(first->width, thinnest_line));
    cairo_stroke(cr);
}

static bool are_alike(const WpSceneShape *a, const WpSceneShape *b)
{
    return a->material == b->material && a->width == b->width;
}

void wp_draw_ground(cairo_t *cr, const WpScene *scene, const GPtrArray *shapes)
{
    for (guint start = 0, end = 0; start < shapes->len; start = end) {
        const WpSceneShape *first = shapes->pdata[start];
        while (end < shapes->len && are_alike(first, shapes->pdata[end]))
            end++;
        if (first->width > 0)
            draw_lines(cr, scene, shapes->pdata + start, end - start);
        else
            draw_polygons(cr, scene, shapes->pdata + start, end - start);
    }
}
