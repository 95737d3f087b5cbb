/* Obstacles: discs and polygons. */
#include "paint/glyphs.h"
#include "paint/layers/layers.h"

void wp_draw_obstacles(cairo_t *cr, const WpScene *scene, bool scenery)
{
    const WpPalette *palette = scene->palette;
    const WpColour fill = scenery ? palette->scenery : palette->obstacle;
    const WpColour edge = scenery ? palette->scenery_edge : palette->obstacle_edge;
    for (guint i = 0; i < scene->obstacles->len; i++) {
        const WpSceneObstacle *obstacle = &g_array_index(scene->obstacles, WpSceneObstacle, i);
        if (obstacle->scenery != scenery)
            continue;
        if (obstacle->outline.count == 0)
            wp_glyph_disc(cr, obstacle->at, obstacle->radius);
        else
            wp_trace_outline(cr, scene, &obstacle->outline);
        wp_set_colour(cr, fill, 1);
        cairo_fill_preserve(cr);
        wp_set_colour(cr, obstacle->selected ? palette->selection : edge, 1);
        cairo_set_line_width(cr, obstacle->selected ? 2.5 : CLAMP(0.3 * scene->metre, 0.5, 1.5));
        cairo_stroke(cr);
    }
}
