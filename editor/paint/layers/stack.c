/* Stacks a scene's layers, from the ground up. */
#include "paint/layers/stack.h"

#include "paint/layers/layers.h"

void wp_scene_draw(const WpScene *scene, cairo_t *cr)
{
    g_autoptr(GPtrArray) shapes = g_ptr_array_sized_new(scene->shapes->len);
    for (guint i = 0; i < scene->shapes->len; i++)
        if (wp_may_show(scene, wp_scene_shape(scene, i)->outline.bounds))
            g_ptr_array_add(shapes, wp_scene_shape(scene, i));
    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    wp_draw_obstacles(cr, scene, true);
    wp_draw_overview(cr, scene);
    wp_draw_ground(cr, scene, shapes);
    wp_draw_obstacles(cr, scene, false);
    wp_draw_bridges(cr, scene);
    if (scene->options.marks) {
        wp_draw_links(cr, scene);
        wp_draw_waypoints(cr, scene);
    }
    wp_draw_street_names(cr, scene);
    cairo_restore(cr);
}
