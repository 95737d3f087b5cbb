/* Paints agents and traffic lights. */
#include "paint/traffic/traffic.h"

#include "../../../libwaypoint/geometry/plane.h"
#include "paint/glyphs.h"
#include "paint/scene/scene.h"
#include "paint/traffic/cover.h"
#include "paint/traffic/figures.h"
#include "paint/traffic/veil.h"

/* Pixels per metre from which lights are shown, and from which bridges hide what is under them. */
static const double light_zoom = 1;
static const double cover_zoom = 1;
static const double walk_light_zoom = 4;
static const double blinks_per_second = 1.5;
static const double beats_per_second = 3; /* of a siren or a horn */
enum {
    PREFETCH_AHEAD = 8,
    MOST_COVERED = 24,
    MOST_COVER_CHECKS = 400,
    LIGHTS_IN_BLOCK = 32,
    SOUNDS = WPT_CUE_HORN | WPT_CUE_SIREN
};

struct WpTrafficPainter {
    WpSprites *sprites;
    GArray *seen;        /* of const wpt_pose *: those in the picture */
    GArray *lights;      /* of wpt_light: those in the picture */
    GArray *walk_lights; /* all of them */
    WpVeil *veil;
    WpCover *cover;
};

typedef struct {
    WpTrafficPainter *painter;
    const WpTrafficView *view;
    const WpImage *image; /* NULL if all must go through `cr` */
    cairo_t *cr;
    WpCamera metric;
    const WpPalette *palette;
} Frame;

WpTrafficPainter *wp_traffic_painter_new(void)
{
    WpTrafficPainter *painter = g_new(WpTrafficPainter, 1);
    painter->sprites = wp_sprites_new();
    painter->seen = g_array_new(FALSE, FALSE, sizeof(const wpt_pose *));
    painter->lights = g_array_new(FALSE, FALSE, sizeof(wpt_light));
    painter->walk_lights = g_array_new(FALSE, FALSE, sizeof(wpt_light));
    painter->veil = wp_veil_new();
    painter->cover = wp_cover_new();
    return painter;
}

void wp_traffic_painter_free(WpTrafficPainter *painter)
{
    wp_sprites_free(painter->sprites);
    g_array_unref(painter->seen);
    g_array_unref(painter->lights);
    g_array_unref(painter->walk_lights);
    wp_veil_free(painter->veil);
    wp_cover_free(painter->cover);
    g_free(painter);
}

static vector on_screen(float heading)
{
    return (vector){cosf(heading), -sinf(heading)};
}

static void paint_bar(const Frame *frame, vector at, vector direction, double length, double width,
                      WpColour colour)
{
    if (frame->image) {
        wp_stamp_box(frame->image, at, direction, length, width, wp_colour_pack(colour));
        return;
    }
    wp_glyph_band(frame->cr, vector_along(at, direction, -length / 2),
                  vector_along(at, direction, length / 2), width / 2);
    wp_set_colour(frame->cr, colour, 1);
    cairo_fill(frame->cr);
}

/* Shape tells the colours apart too: red bars the lane, amber is broken, green points onwards. */
static void paint_light(const Frame *frame, const wpt_light *light)
{
    const vector at = wp_camera_place(&frame->metric, light->position);
    const vector forward = on_screen(light->heading);
    const vector across = picture_right(forward);
    const double width = 0.88 * light->width * frame->metric.zoom;
    const double depth = CLAMP(0.4 * frame->metric.zoom, 1.8, 9);
    if (light->colour == WPT_RED) {
        paint_bar(frame, at, across, width, depth, frame->palette->signal_red);
        return;
    }
    const bool green = light->colour == WPT_GREEN;
    const WpColour colour = green ? frame->palette->signal_green : frame->palette->signal_amber;
    for (int side = -1; side <= 1; side += 2) {
        const vector slant = vector_unit(vector_along(across, forward, green ? -0.6 * side : 0));
        const double length = (green ? 0.45 : 0.34) * width;
        const vector middle = vector_along(at, across, (green ? 0.17 : 0.33) * side * width);
        paint_bar(frame, middle, slant, length, green ? 0.75 * depth : depth, colour);
    }
}

/* A WpRect round each run of lights. */
GArray *wp_find_light_blocks(const wpt_sim *sim)
{
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(WpRect));
    const WpRect empty = wp_rect_empty();
    wpt_light light;
    for (size_t i = 0; wpt_sim_get_light(sim, i, &light, sizeof light); i++) {
        if (i % LIGHTS_IN_BLOCK == 0)
            g_array_append_val(blocks, empty);
        WpRect *block = &g_array_index(blocks, WpRect, blocks->len - 1);
        *block = wp_rect_add_disc(*block, (vector){light.position.x, light.position.y}, 0);
    }
    return blocks;
}

static void read_lights(const Frame *frame, GArray *lights)
{
    const WpRect area = wp_rect_grow(wp_camera_visible(&frame->metric), 10);
    const GArray *blocks = frame->view->light_blocks;
    g_array_set_size(lights, 0);
    for (size_t block = 0; block < blocks->len; block++) {
        if (!wp_rect_overlaps(g_array_index(blocks, WpRect, block), area))
            continue;
        wpt_light light;
        for (size_t i = block * LIGHTS_IN_BLOCK; i < (block + 1) * LIGHTS_IN_BLOCK; i++)
            if (wpt_sim_get_light(frame->view->sim, i, &light, sizeof light) &&
                wp_rect_holds(area, point_in_plane(light.position)) &&
                !wp_veil_hides_light(frame->painter->veil, &light))
                g_array_append_val(lights, light);
    }
}

/* A lamp at the kerb: a square to stand, a disc to walk, and a triangle to finish crossing. */
static void paint_walk_light(const Frame *frame, const wpt_light *light)
{
    const vector beside = vector_scale(picture_right(on_screen(light->heading)),
                                       (light->width / 2 + 0.5) * frame->metric.zoom);
    const vector at = vector_add(wp_camera_place(&frame->metric, light->position), beside);
    const double size = CLAMP(0.4 * frame->metric.zoom, 2, 7);
    const WpColour colours[] = {[WPT_RED] = frame->palette->signal_red,
                                [WPT_AMBER] = frame->palette->signal_amber,
                                [WPT_GREEN] = frame->palette->signal_green};
    if (light->colour == WPT_GREEN)
        wp_glyph_disc(frame->cr, at, size);
    else
        wp_glyph_polygon(frame->cr, at, 1.2 * size, light->colour == WPT_RED ? 4 : 3, G_PI / 4);
    wp_glyph_fill_with_rim(frame->cr, colours[light->colour], (WpColour){0.1, 0.1, 0.1}, 1);
}

static void paint_walk_lights(const Frame *frame)
{
    const WpRect area = wp_rect_grow(wp_camera_visible(&frame->metric), 10);
    const wpt_sim *sim = frame->view->sim;
    GArray *lights = frame->painter->walk_lights;
    if (sim) {
        g_array_set_size(lights, (guint)wpt_sim_read_walk_lights(sim, NULL, NULL, 0, 0));
        wpt_sim_read_walk_lights(sim, NULL, (wpt_light *)(void *)lights->data, lights->len,
                                 sizeof(wpt_light));
    }
    for (guint i = 0; i < lights->len; i++) {
        const wpt_light *light = &g_array_index(lights, wpt_light, i);
        if (wp_rect_holds(area, point_in_plane(light->position)) &&
            !wp_veil_hides_light(frame->painter->veil, light))
            paint_walk_light(frame, light);
    }
}

static void paint_lights(const Frame *frame)
{
    GArray *lights = frame->painter->lights;
    if (frame->view->sim)
        read_lights(frame, lights);
    for (guint i = 0; i < lights->len && frame->view->light_blocks; i++)
        paint_light(frame, &g_array_index(lights, wpt_light, i));
}

/* No two blink in step. */
static unsigned int lit_cues(const wpt_pose *pose, double time)
{
    const double blinks = time * blinks_per_second + pose->variant / 65536.0;
    return blinks - floor(blinks) < 0.6
               ? pose->cues
               : pose->cues & ~(unsigned int)(WPT_CUE_LEFT_INDICATOR | WPT_CUE_RIGHT_INDICATOR);
}

/* A figure of a few pixels must stand out from its ground, whatever its type's colour. */
static uint32_t figure_colour(const Frame *frame, const wpt_agent_type *type, wpt_agent_id agent)
{
    const double metre = frame->metric.zoom;
    if (type->length * metre >= (type->kind == WPT_KIND_FOOTPATH ? 3 : 16))
        return wp_figure_shade(type->colour, agent);
    if (frame->view->options->dark || (type->kind == WPT_KIND_ROAD && metre >= WP_ZOOM_LAYOUT))
        return wp_figure_glow(type->colour);
    return type->kind == WPT_KIND_ROAD ? type->colour : wp_figure_shadow(type->colour);
}

static WpFigure make_figure(const Frame *frame, const wpt_pose *pose)
{
    const wpt_agent_type *type = &frame->view->types[pose->type];
    WpFigure figure = {.at = wp_camera_place(&frame->metric, pose->position),
                       .forward = {1, 0},
                       .length = type->length,
                       .width = type->width,
                       .kind = type->kind,
                       .colour = figure_colour(frame, type, pose->id)};
    if (type->length * frame->metric.zoom < 2)
        return figure;
    figure.forward = on_screen(pose->heading);
    figure.cues =
        type->kind == WPT_KIND_ROAD ? lit_cues(pose, frame->view->time) : pose->cues & SOUNDS;
    figure.alternate = figure.cues & SOUNDS && fmod(frame->view->time * beats_per_second, 1) < 0.5;
    figure.moving = pose->speed > 0.3F;
    if (figure.moving && type->kind == WPT_KIND_FOOTPATH)
        figure.stride = sin(frame->view->time * 6 + pose->id);
    return figure;
}

/* Under a bridge an agent shows as a ghost, so that a jam there can still be seen. */
static bool paint_if_covered(const Frame *frame, const wpt_pose *pose, const WpFigure *figure)
{
    cairo_t *cr = frame->cr;
    /* A boat's wake is half as long as the boat. */
    const double reach = figure->kind == WPT_KIND_WATERWAY ? figure->length : figure->length / 2;
    cairo_save(cr);
    const bool covered = wp_cover_clip_out(frame->painter->cover, cr, pose->position, reach);
    if (covered)
        wp_figure_draw(cr, figure, frame->metric.zoom);
    cairo_restore(cr);
    if (covered) {
        const vector half =
            vector_scale(figure->forward, 0.47 * figure->length * frame->metric.zoom);
        wp_glyph_band(cr, vector_subtract(figure->at, half), vector_add(figure->at, half),
                      0.45 * figure->width * frame->metric.zoom);
        wp_set_colour(cr, wp_colour_unpack(figure->colour), 0.25);
        cairo_fill(cr);
    }
    return covered;
}

static int compare_heights(const void *first, const void *second)
{
    const double a = (*(const wpt_pose *const *)first)->position.z;
    const double b = (*(const wpt_pose *const *)second)->position.z;
    return (a > b) - (a < b);
}

static void paint_agents(const Frame *frame)
{
    const WpRect area = wp_rect_grow(wp_camera_visible(&frame->metric), 30);
    GArray *seen = frame->painter->seen;
    const guint count = frame->view->poses->len;
    const wpt_pose *poses = (const wpt_pose *)(void *)frame->view->poses->data;
    g_array_set_size(seen, count);
    guint shown = 0;
    for (size_t i = 0; i < count; i++)
        if (wp_pose_is_seen(&poses[i]) && wp_rect_holds(area, point_in_plane(poses[i].position)) &&
            !wp_veil_hides_agent(frame->painter->veil, i, &poses[i]))
            g_array_index(seen, const wpt_pose *, shown++) = &poses[i];
    g_array_set_size(seen, shown);

    const bool close = frame->metric.zoom >= cover_zoom && shown <= MOST_COVER_CHECKS;
    if (close)
        g_array_sort(seen, compare_heights);
    int covered = 0;
    for (guint i = 0; i < shown; i++) {
        const wpt_pose *pose = g_array_index(seen, const wpt_pose *, i);
        /* Agents lie all over an image that is far larger than the cache. */
        if (frame->image && i + PREFETCH_AHEAD < shown) {
            const wpt_pose *later = g_array_index(seen, const wpt_pose *, i + PREFETCH_AHEAD);
            wp_stamp_prefetch(frame->image, wp_camera_place(&frame->metric, later->position));
        }
        const WpFigure figure = make_figure(frame, pose);
        if (close && covered < MOST_COVERED && paint_if_covered(frame, pose, &figure))
            covered++;
        else if (frame->image)
            wp_sprites_stamp(frame->painter->sprites, frame->image, frame->cr, &figure,
                             frame->metric.zoom);
        else if (figure.length * frame->metric.zoom >= 6)
            wp_figure_draw(frame->cr, &figure, frame->metric.zoom);
        else
            paint_bar(frame, figure.at, figure.forward, fmax(figure.length * frame->metric.zoom, 2),
                      fmax(figure.width * frame->metric.zoom, 2), wp_colour_unpack(figure.colour));
    }
    for (guint i = 0; i < shown; i++) {
        const wpt_pose *pose = g_array_index(seen, const wpt_pose *, i);
        if (pose->cues & SOUNDS) {
            const WpFigure figure = make_figure(frame, pose);
            wp_figure_draw_sounds(frame->cr, &figure, frame->metric.zoom);
        }
    }
}

static void paint(WpTrafficPainter *painter, const WpImage *image, cairo_t *cr,
                  const WpTrafficView *view)
{
    const Frame frame = {
        painter, view, image, cr, wp_metric_camera(view->camera), wp_palette(view->options->dark)};
    wp_veil_begin(painter->veil, view->network, view->options, view->camera, view->light_blocks,
                  view->poses->len);
    wp_cover_begin(painter->cover, view->network, view->options, view->camera);
    if (frame.metric.zoom >= light_zoom)
        paint_lights(&frame);
    if (frame.metric.zoom >= walk_light_zoom)
        paint_walk_lights(&frame);
    paint_agents(&frame);
    wp_cover_end(painter->cover);
}

void wp_traffic_painter_paint(WpTrafficPainter *painter, const WpImage *image,
                              const WpTrafficView *view)
{
    cairo_t *cr = wp_image_begin(image);
    paint(painter, image, cr, view);
    cairo_destroy(cr);
}

void wp_read_poses(const wpt_sim *sim, double blend, GArray *poses)
{
    g_array_set_size(poses, (guint)wpt_sim_agent_count(sim));
    wpt_sim_read_poses_in(sim, NULL, blend, (wpt_pose *)(void *)poses->data, poses->len,
                          sizeof(wpt_pose));
}

void wp_paint_traffic(cairo_t *cr, wpt_network *network, const wpt_sim *sim, const WpCamera *camera,
                      const WpPaintOptions *options)
{
    wpt_agent_type types[WPT_MAX_AGENT_TYPES] = {0};
    for (size_t i = 0; i < wpt_network_agent_type_count(network); i++)
        wpt_network_get_agent_type(network, i, &types[i], sizeof types[i]);
    g_autoptr(GArray) poses = g_array_new(FALSE, FALSE, sizeof(wpt_pose));
    wp_read_poses(sim, 1, poses);
    g_autoptr(GArray) blocks = wp_find_light_blocks(sim);
    const WpTrafficView view = {network, camera, options,           sim,
                                types,   poses,  wpt_sim_time(sim), blocks};
    WpTrafficPainter *painter = wp_traffic_painter_new();
    cairo_save(cr);
    paint(painter, NULL, cr, &view);
    cairo_restore(cr);
    wp_traffic_painter_free(painter);
}
