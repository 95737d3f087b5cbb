/* The designer's marks on waypoints: discs, widths, stops, buildings, signals and names. */
#include "paint/glyphs.h"
#include "paint/layers/layers.h"
#include "paint/text.h"

static const WpColour white = {1, 1, 1};
static const WpColour black = {0.1, 0.11, 0.13};

/* The bar lies across the straightest way through the waypoint. */
static vector bar_direction(const WpScene *scene, const WpSceneNode *node)
{
    const guint count = MIN(node->arm_count, 12);
    vector along = count > 0 ? wp_scene_arm(scene, node, 0)->direction : (vector){1, 0};
    double best = 1e-6;
    for (guint i = 0; i < count; i++) {
        for (guint k = i + 1; k < count; k++) {
            const WpSceneArm *first = wp_scene_arm(scene, node, i);
            const WpSceneArm *second = wp_scene_arm(scene, node, k);
            const vector through = vector_subtract(first->direction, second->direction);
            const bool same_kind = first->kind == node->kind && second->kind == node->kind;
            const double score = vector_length(through) * (same_kind ? 1 : 0.1);
            if (score > best + 1e-6) {
                best = score;
                along = vector_unit(through);
            }
        }
    }
    return picture_right(along);
}

/* Overlapping circles would only darken a curve, so there the bar alone shows the width. */
static bool has_room_for_circle(const WpScene *scene, const WpSceneNode *node)
{
    for (guint i = 0; i < node->arm_count; i++)
        if (wp_scene_arm(scene, node, i)->length < 2 * node->radius)
            return false;
    return true;
}

static void draw_circle(cairo_t *cr, const WpSceneNode *node, WpColour colour)
{
    wp_glyph_disc(cr, node->at, node->radius);
    wp_set_colour(cr, colour, 0.08);
    cairo_fill_preserve(cr);
    wp_set_colour(cr, colour, node->selected ? 1 : 0.25);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

static void draw_waypoint(cairo_t *cr, const WpScene *scene, const WpSceneNode *node)
{
    const WpPalette *palette = scene->palette;
    const WpColour usual =
        node->kind == WPT_KIND_ROAD ? palette->waypoint : palette->waypoint_off_road;
    const WpColour colour = node->selected ? palette->selection : usual;
    const double alpha = wp_mark_strength(node->selected);
    const double radius =
        wp_disc_radius(scene) + (node->selected && scene->metre >= WP_ZOOM_MARKS ? 1.5 : 0);
    if (node->laid) { /* it follows its shape, and is no handle */
        wp_glyph_disc(cr, node->at, MAX(0.55 * radius, 1));
        wp_set_colour(cr, colour, alpha);
        cairo_fill(cr);
        return;
    }
    if (wp_scene_shows_layout(scene) && node->radius > radius + 1) {
        if (node->selected || has_room_for_circle(scene, node))
            draw_circle(cr, node, colour);
        const vector across = bar_direction(scene, node);
        wp_glyph_line(cr, vector_along(node->at, across, -node->radius),
                      vector_along(node->at, across, -radius));
        wp_glyph_line(cr, vector_along(node->at, across, node->radius),
                      vector_along(node->at, across, radius));
        wp_set_colour(cr, colour, alpha);
        cairo_set_line_width(cr, CLAMP(radius * 0.4, 1, 2.5));
        cairo_stroke(cr);
    }
    wp_glyph_disc(cr, node->at, radius);
    if (radius >= 3) {
        wp_glyph_fill_with_rim(cr, colour, white, alpha);
    } else {
        wp_set_colour(cr, colour, alpha);
        cairo_fill(cr);
    }
}

/* The badges are drawn at full strength in a box from -8 to 8. */
static void draw_stop(cairo_t *cr, const WpPalette *palette)
{
    wp_glyph_polygon(cr, (vector){0, 0}, 8, 8, G_PI / 8);
    wp_glyph_fill_with_rim(cr, palette->stop, white, 1);
    cairo_rectangle(cr, -4, -1.25, 8, 2.5);
    cairo_fill(cr);
}

static void draw_bus_stop(cairo_t *cr, const WpPalette *palette)
{
    wp_glyph_rounded(cr, (WpRect){-7, -8, 7, 8}, 3);
    wp_glyph_fill_with_rim(cr, palette->route, white, 1);
    cairo_rectangle(cr, -4.5, -5, 9, 5.5);
    wp_glyph_disc(cr, (vector){-3, 4}, 1.4);
    wp_glyph_disc(cr, (vector){3, 4}, 1.4);
    cairo_fill(cr);
}

static void draw_building(cairo_t *cr, const WpPalette *palette)
{
    static const vector house[] = {{0, -8}, {8, -1}, {6, -1}, {6, 7}, {-6, 7}, {-6, -1}, {-8, -1}};
    for (size_t i = 0; i < G_N_ELEMENTS(house); i++)
        cairo_line_to(cr, house[i].x, house[i].y);
    cairo_close_path(cr);
    wp_glyph_fill_with_rim(cr, palette->building, white, 1);
    cairo_rectangle(cr, -1.75, 1.5, 3.5, 5.5);
    cairo_fill(cr);
}

static void draw_signal(cairo_t *cr, const WpPalette *palette)
{
    const WpColour lamps[] = {palette->signal_red, palette->signal_amber, palette->signal_green};
    wp_glyph_rounded(cr, (WpRect){-4.5, -9, 4.5, 9}, 3);
    wp_glyph_fill_with_rim(cr, black, white, 1);
    for (int i = 0; i < 3; i++) {
        wp_glyph_disc(cr, (vector){0, 5.0 * (i - 1)}, 2.1);
        wp_set_colour(cr, lamps[i], 1);
        cairo_fill(cr);
    }
}

/* Draws a badge at `place`, and moves that on to make room for the next. */
static void draw_badge(cairo_t *cr, const WpScene *scene, const WpSceneNode *node, vector *place,
                       void (*draw)(cairo_t *cr, const WpPalette *palette))
{
    const double scale = CLAMP(0.45 + 0.2 * scene->metre, 0.5, 1.2);
    cairo_save(cr);
    cairo_translate(cr, place->x + 8 * scale, place->y - 8 * scale);
    cairo_scale(cr, scale, scale);
    cairo_rectangle(cr, -11, -11, 22, 22);
    cairo_clip(cr);
    cairo_push_group(cr);
    draw(cr, scene->palette);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, wp_mark_strength(node->selected));
    cairo_restore(cr);
    place->x += 18 * scale;
}

static void draw_badges(cairo_t *cr, const WpScene *scene, const WpSceneNode *node)
{
    const double distance = wp_disc_radius(scene);
    vector place = {node->at.x + distance, node->at.y - distance};
    if (node->signal)
        draw_badge(cr, scene, node, &place, draw_signal);
    if (node->stop)
        draw_badge(cr, scene, node, &place, node->bus_stop ? draw_bus_stop : draw_stop);
    if (node->building)
        draw_badge(cr, scene, node, &place, draw_building);
    if (node->name)
        wp_text_label(cr, scene->palette,
                      (vector){node->at.x + distance + 4, node->at.y + distance + 7}, node->name,
                      node->selected ? 1 : 0.8);
}

static void draw_waypoints(cairo_t *cr, const WpScene *scene, bool selected)
{
    for (guint i = 0; i < scene->nodes->len; i++) {
        const WpSceneNode *node = wp_scene_node(scene, i);
        const double reach = node->radius + (node->name ? WP_LABEL_WIDTH : 0) + 80;
        if (node->selected != selected ||
            !wp_rect_overlaps(wp_rect_add_disc(wp_rect_empty(), node->at, reach), scene->area))
            continue;
        draw_waypoint(cr, scene, node);
        if (scene->metre >= WP_ZOOM_MARKS)
            draw_badges(cr, scene, node);
    }
}

void wp_draw_waypoints(cairo_t *cr, const WpScene *scene)
{
    draw_waypoints(cr, scene, false);
    draw_waypoints(cr, scene, true);
}
