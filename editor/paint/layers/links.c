/* The designer's marks on links: the selection, branches, and which way a link runs. */
#include "paint/glyphs.h"
#include "paint/layers/layers.h"

static void trace_link(cairo_t *cr, const WpSceneLink *link, WpSpan span)
{
    wp_glyph_line(cr, wp_link_point(link, span.from), wp_link_point(link, span.to));
}

static void trace_chevron(cairo_t *cr, const WpScene *scene, const WpSceneLink *link, int end)
{
    const double size = wp_disc_radius(scene) * 0.6 + 1.2;
    const bool two_way = link->ends[!end].lanes > 0;
    const double along = link->length / 2 + (end ? -size : size) * (two_way ? 1.6 : 0.5);
    const WpSpan visible = wp_link_visible(scene, link);
    if (link->ends[end].lanes > 0 && link->length > 7 * size && along > visible.from &&
        along < visible.to)
        wp_glyph_chevron(cr, wp_link_point(link, along),
                         vector_scale(link->direction, end ? -1 : 1), size);
}

/* A broken line, with a diamond near each end at which taking the link counts as branching. */
static void draw_branch(cairo_t *cr, const WpScene *scene, const WpSceneLink *link, WpSpan visible)
{
    static const double dashes[] = {6, 4};
    const double radius = wp_disc_radius(scene) + 1.5;
    wp_set_colour(cr, scene->palette->branch, link->selected ? 1 : 0.75);
    cairo_set_line_width(cr, CLAMP(scene->metre, 1, 2.5));
    cairo_set_dash(cr, dashes, 2, fmod(visible.from, 10));
    trace_link(cr, link, visible);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    for (int end = 0; end < 2; end++) {
        const double distance = fmin(link->length / 3, link->half_width + 3 * radius);
        const double along = end ? link->length - distance : distance;
        if (!link->ends[end].branch || along < visible.from || along > visible.to)
            continue;
        wp_glyph_polygon(cr, wp_link_point(link, along), radius, 4, 0);
        wp_glyph_fill_with_rim(cr, scene->palette->branch, (WpColour){1, 1, 1},
                               wp_mark_strength(link->selected));
    }
}

static void draw_selected_surfaces(cairo_t *cr, const WpScene *scene)
{
    cairo_set_line_width(cr, CLAMP(scene->metre, 1, 2));
    for (guint i = 0; i < scene->shapes->len; i++) {
        const WpSceneShape *shape = wp_scene_shape(scene, i);
        if (!shape->selected || !wp_may_show(scene, shape->outline.bounds))
            continue;
        wp_trace_outline(cr, scene, &shape->outline);
        wp_set_colour(cr, scene->palette->selection, 0.08);
        cairo_fill_preserve(cr);
        wp_set_colour(cr, scene->palette->selection, 1);
        cairo_stroke(cr);
    }
}

/* The straight line also shows a link that lies wholly within a junction. */
static void draw_line(cairo_t *cr, const WpScene *scene, const WpSceneLink *link, WpSpan visible)
{
    const bool close = wp_scene_shows_layout(scene);
    if (link->selected) {
        wp_set_colour(cr, scene->palette->selection, 1);
        cairo_set_line_width(cr, close ? 1.2 : fmax(2 * link->half_width, 1.5));
    } else if (close && link->kind != WPT_KIND_ROAD && link->half_width > 3) {
        wp_set_colour(cr, scene->palette->text, 0.15);
        cairo_set_line_width(cr, 1);
    } else {
        return;
    }
    trace_link(cr, link, visible);
    cairo_stroke(cr);
}

static void draw_link(cairo_t *cr, const WpScene *scene, const WpSceneLink *link)
{
    const WpSpan visible = wp_link_visible(scene, link);
    if (visible.from >= visible.to)
        return;
    draw_line(cr, scene, link, visible);
    if (!wp_scene_shows_layout(scene))
        return;
    if (link->ends[0].branch || link->ends[1].branch)
        draw_branch(cr, scene, link, visible);
    /* Close up, a road's lanes say where they go. Far out, only one way is worth saying. */
    const bool road = link->kind == WPT_KIND_ROAD;
    const bool one_way = link->ends[0].lanes == 0 || link->ends[1].lanes == 0;
    const bool close = scene->metre >= WP_ZOOM_ARROWS;
    if (link->selected || (close ? !road : one_way)) {
        const WpColour ink = road ? scene->palette->marking : scene->palette->text;
        trace_chevron(cr, scene, link, 0);
        trace_chevron(cr, scene, link, 1);
        wp_set_colour(cr, link->selected ? scene->palette->selection : ink,
                      road || link->selected ? 0.9 : 0.4);
        cairo_set_line_width(cr, close ? 1.6 : 1.1);
        cairo_stroke(cr);
    }
}

void wp_draw_links(cairo_t *cr, const WpScene *scene)
{
    draw_selected_surfaces(cr, scene);
    for (guint i = 0; i < scene->links->len; i++)
        draw_link(cr, scene, wp_scene_link(scene, i));
}
