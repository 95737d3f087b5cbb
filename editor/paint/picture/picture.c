/* Paints a whole picture of a network. */
#include "paint/picture/picture.h"

#include "paint/glyphs.h"
#include "paint/layers/heights.h"
#include "paint/layers/stack.h"
#include "paint/scene/decks.h"
#include "paint/scene/shapes.h"
#include "paint/text.h"

#include <waypoint/graph.h>
#include <waypoint/scene.h>

/* Metres by which a turning circle reaches beyond the disc of its waypoint. */
static const double turning_room = 4;

WpRect wp_paint_bounds(const wpt_network *network)
{
    WpRect bounds = wp_rect_from_network(wpt_network_bounds(network));
    if (wp_rect_is_empty(bounds))
        return bounds;
    const double size = MAX(bounds.max_x - bounds.min_x, bounds.max_y - bounds.min_y);
    const WpRect nearby = wp_rect_grow(bounds, size / 4);
    for (size_t i = 0; i < wpt_network_group_count(network); i++) {
        wpt_group group = {0};
        wpt_network_get_group(network, wpt_network_group_id_at(network, i), &group, sizeof group);
        const WpRect root =
            wp_rect_add_disc(wp_rect_empty(), (vector){group.root.x, group.root.y}, 0);
        if (wp_rect_overlaps(root, nearby))
            bounds = wp_rect_union(bounds, root);
    }
    return bounds;
}

void wp_paint_adopt_settings(WpCamera *camera, const wpt_network *network)
{
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    camera->metres_per_unit = settings.scale;
    camera->y_down = settings.y_down;
}

WpCamera wp_paint_camera(const wpt_network *network, double width, double height)
{
    WpCamera camera = {.width = width, .height = height};
    wp_paint_adopt_settings(&camera, network);
    const WpRect bounds =
        wp_rect_grow(wp_paint_bounds(network), turning_room / camera.metres_per_unit);
    wp_camera_fit(&camera, bounds, 0.04 * MIN(width, height));
    return camera;
}

/* A ring with cross hairs, which leaves a waypoint on the same spot in sight. */
static void draw_root(cairo_t *cr, vector at)
{
    static const vector hairs[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    wp_glyph_disc(cr, at, 11);
    for (size_t i = 0; i < G_N_ELEMENTS(hairs); i++)
        wp_glyph_line(cr, (vector){at.x + 8 * hairs[i].x, at.y + 8 * hairs[i].y},
                      (vector){at.x + 17 * hairs[i].x, at.y + 17 * hairs[i].y});
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

void wp_paint_roots(cairo_t *cr, const wpt_network *network, const WpCamera *camera,
                    const WpPaintOptions *options)
{
    const WpPalette *palette = wp_palette(options->dark);
    const WpPaintSelection *selection = &options->selection;
    const WpRect picture = {-WP_LABEL_WIDTH - 20, -20, camera->width + 20, camera->height + 30};
    for (size_t i = 0; options->marks && i < wpt_network_group_count(network); i++) {
        wpt_group group;
        if (!wpt_network_get_group(network, wpt_network_group_id_at(network, i), &group,
                                   sizeof group))
            continue;
        const vector at = wp_camera_place(camera, group.root);
        if (group.hidden || !wp_rect_overlaps(picture, (WpRect){at.x, at.y, at.x, at.y}))
            continue;
        const bool selected =
            selection->has_group && selection->has_group(group.id, selection->data);
        wp_set_colour(cr, selected ? palette->selection : palette->root, selected ? 1 : 0.5);
        draw_root(cr, at);
        if (options->labels)
            wp_text_label(cr, palette, (vector){at.x + 13, at.y - 17}, group.name,
                          selected ? 1 : 0.6);
    }
}

void wp_paint_network(cairo_t *cr, wpt_network *network, const WpCamera *camera,
                      const WpPaintOptions *options)
{
    const WpRect area = {0, 0, camera->width, camera->height};
    g_autoptr(WpScene) scene = wp_scene_collect(network, camera, area, options);
    g_autoptr(wpt_layout) layout = wp_layout_new(network);
    wp_scene_lay_out(scene, network, layout);
    wp_scene_find_decks(scene);
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, camera->width, camera->height);
    cairo_clip(cr);
    wp_set_colour(cr, scene->palette->background, 1);
    cairo_paint(cr);
    wp_scene_draw(scene, cr);
    wp_paint_roots(cr, network, camera, options);
    wp_draw_height_key(cr, camera, options);
    cairo_restore(cr);
}
