/* The layers that wp_scene_draw() stacks. */
#pragma once

#include "paint/clip.h"
#include "paint/scene/scene.h"

/* Far out, each link as a stroke; and at any zoom, the waypoints that have no link. */
void wp_draw_overview(cairo_t *cr, const WpScene *scene);
/* `shapes` holds some of the scene's WpSceneShape, in its order. */
void wp_draw_ground(cairo_t *cr, const WpScene *scene, const GPtrArray *shapes);
/* Those that are scenery, or else the others. */
void wp_draw_obstacles(cairo_t *cr, const WpScene *scene, bool scenery);
void wp_draw_street_names(cairo_t *cr, const WpScene *scene);
void wp_draw_bridges(cairo_t *cr, const WpScene *scene);
void wp_draw_links(cairo_t *cr, const WpScene *scene);
void wp_draw_waypoints(cairo_t *cr, const WpScene *scene);

/* Pixels by which a road's kerb lies outside its surface. */
static inline double wp_kerb_width(const WpScene *scene)
{
    return fmax(0.3 * scene->metre, 0.7);
}

/* A mark is at full strength if it is selected, and otherwise at half. */
static inline double wp_mark_strength(bool selected)
{
    return selected ? 1 : 0.5;
}

/* Of the disc in the middle of a waypoint, in pixels. */
static inline double wp_disc_radius(const WpScene *scene)
{
    return CLAMP(1.3 + 0.7 * scene->metre, 1.5, 6);
}

/* Whether something within `bounds`, with its kerb and parapet, can show in the scene's area. */
static inline bool wp_may_show(const WpScene *scene, WpRect bounds)
{
    return wp_rect_overlaps(wp_rect_grow(bounds, wp_scene_fringe(scene)), scene->area);
}

static inline void wp_trace_outline(cairo_t *cr, const WpScene *scene, const WpOutline *outline)
{
    wp_trace_polygon(cr, wp_scene_points(scene, outline), outline->count, scene->area);
}

static inline WpSpan wp_link_visible(const WpScene *scene, const WpSceneLink *link)
{
    const WpRect area = wp_rect_grow(scene->area, 2 * link->half_width + 12);
    return wp_clip_line(link->ends[0].at, link->direction, link->length, area);
}

static inline vector wp_link_point(const WpSceneLink *link, double along)
{
    return vector_along(link->ends[0].at, link->direction, along);
}
