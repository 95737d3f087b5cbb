/* The network as a map: for when a road is too narrow to show its shape. */
#include "paint/glyphs.h"
#include "paint/layers/heights.h"
#include "paint/layers/layers.h"

/* A hairline needs the stronger of a kind's two colours. */
static WpColour colour_of(const WpScene *scene, wpt_kind kind)
{
    const WpPalette *palette = scene->palette;
    const bool close = wp_scene_shows_layout(scene);
    if (kind == WPT_KIND_FOOTPATH)
        return close ? palette->footpath : palette->footpath_edge;
    if (kind == WPT_KIND_WATERWAY)
        return close ? palette->water : palette->water_edge;
    return close || !scene->options.dark ? palette->road : palette->road_edge;
}

/* A way of high rank stays a little wider. */
static void draw_link(cairo_t *cr, const WpScene *scene, const WpSceneLink *link)
{
    const double least = link->kind == WPT_KIND_FOOTPATH ? 0.6 : 0.55 + 0.2 * MIN(link->rank, 5);
    const double width = fmax(2 * link->half_width, least);
    const WpSpan span = wp_link_visible(scene, link);
    if (span.from >= span.to)
        return;
    const WpSceneEnd *ends = link->ends;
    if (wp_is_shaded(&scene->options) && link->kind != WPT_KIND_WATERWAY)
        wp_set_height_source(cr, scene->options.shading,
                             (wpt_point){ends[0].at.x, ends[0].at.y, ends[0].height},
                             (wpt_point){ends[1].at.x, ends[1].at.y, ends[1].height});
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, width < 2 ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    wp_glyph_line(cr, wp_link_point(link, span.from), wp_link_point(link, span.to));
    cairo_stroke(cr);
}

void wp_draw_overview(cairo_t *cr, const WpScene *scene)
{
    static const wpt_kind order[] = {WPT_KIND_WATERWAY, WPT_KIND_FOOTPATH, WPT_KIND_ROAD};
    for (size_t k = 0; k < G_N_ELEMENTS(order); k++) {
        wp_set_colour(cr, colour_of(scene, order[k]), 1);
        for (guint i = 0; i < scene->links->len && !wp_scene_shows_layout(scene); i++)
            if (wp_scene_link(scene, i)->kind == order[k])
                draw_link(cr, scene, wp_scene_link(scene, i));
        wp_set_colour(cr, colour_of(scene, order[k]), 1);
        for (guint i = 0; i < scene->nodes->len; i++) {
            const WpSceneNode *node = wp_scene_node(scene, i);
            if (node->unlinked && node->kind == order[k]) {
                wp_glyph_disc(cr, node->at, fmax(node->radius, 0.8));
                cairo_fill(cr);
            }
        }
    }
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
}
