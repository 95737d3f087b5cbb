/* Asks the road layout for the shapes that a scene shows at its zoom. */
#include "paint/scene/shapes.h"

#include "../../../libwaypoint/geometry/plane.h"
#include "paint/clip.h"
#include "paint/scene/verges.h"

/* Pixels that a chord may stray from its curve: half a pixel of a dense screen would show. */
static const double chord_error = 0.12;
/* Metres round the area from which a kerb, a parapet or a deck's window reaches into it. */
static const double border = 10;
/* Metres between the marks of a lane's direction, and the length of one. */
static const double direction_period = 90;
static const double direction_length = 0.8;

typedef struct {
    WpScene *scene;
    const wpt_network *network;
    wpt_layout *layout;
    WpCamera metric;
    WpRect area;          /* metres */
    GHashTable *selected; /* of link_key() */
    GArray *pieces;       /* of wpt_layout_piece: scratch */
    bool may_hide;
} Reader;

static void require(wpt_status status, const wpt_error *error)
{
    if (status != WPT_OK)
        g_error("%s", error->message);
}

wpt_layout *wp_layout_new(const wpt_network *network)
{
    wpt_layout *layout = NULL;
    wpt_error error;
    require(wpt_layout_new(network, &layout, &error), &error);
    return layout;
}

static gint64 link_key(wpt_id from, wpt_id to)
{
    return (gint64)((guint64)(guint32)MIN(from, to) << 32 | (guint32)MAX(from, to));
}

static WpMaterial material_of(const wpt_layout_shape *shape)
{
    if (shape->part & WPT_PARTS_PAINT)
        return WP_MATERIAL_PAINT;
    if (shape->part == WPT_PART_MEDIAN)
        return WP_MATERIAL_MEDIAN;
    if (shape->part == WPT_PART_SHOULDER)
        return WP_MATERIAL_SHOULDER;
    if (shape->kind == WPT_KIND_FOOTPATH)
        return WP_MATERIAL_FOOTPATH;
    return shape->kind == WPT_KIND_WATERWAY ? WP_MATERIAL_WATER : WP_MATERIAL_ROAD;
}

static void add_shape(Reader *reader, const wpt_layout_shape *source, WpMaterial material)
{
    WpScene *scene = reader->scene;
    const gint64 key = link_key(source->from, source->to);
    WpSceneShape shape = {
        .outline =
            wp_scene_add_outline(scene, &reader->metric, source->points, source->point_count),
        .width = source->width * scene->metre,
        .low = INFINITY,
        .high = -INFINITY,
        .material = material,
        .selected = source->part == WPT_PART_WAY && g_hash_table_contains(reader->selected, &key)};
    shape.outline.bounds = wp_rect_grow(shape.outline.bounds, shape.width / 2);
    for (size_t i = 0; i < source->point_count; i++) {
        shape.low = MIN(shape.low, source->points[i].z);
        shape.high = MAX(shape.high, source->points[i].z);
    }
    g_array_append_val(scene->shapes, shape);
}

static bool is_hidden(const Reader *reader, wpt_id id)
{
    return reader->may_hide && id != WPT_NO_ID &&
           wp_paint_hides(reader->network, &reader->scene->options, id);
}

static bool visit_shape(const wpt_layout_shape *shape, void *data)
{
    if (!is_hidden(data, shape->from) && !is_hidden(data, shape->to))
        add_shape(data, shape, material_of(shape));
    return true;
}

/* A chevron `distance` along a piece of a lane. */
static void add_chevron(Reader *reader, const wpt_layout_piece *piece, double distance)
{
    const vector first = {piece->direction_x, piece->direction_y};
    const double half_turn = piece->curvature * distance / 2;
    const vector half = {cos(half_turn), sin(half_turn)};
    const double chord = half_turn == 0 ? distance : 2 * half.y / piece->curvature;
    const vector tip =
        vector_along(point_in_plane(piece->start), vector_rotate(first, half), chord);
    if (!wp_rect_holds(reader->area, tip))
        return;
    const vector forward = vector_rotate(vector_rotate(first, half), half);
    const vector back = vector_along(tip, forward, -direction_length);
    const vector side = vector_scale(vector_left(forward), 0.7 * direction_length);
    const double z = piece->start.z + piece->slope * distance;
    const wpt_point points[] = {{back.x + side.x, back.y + side.y, z},
                                {tip.x, tip.y, z},
                                {back.x - side.x, back.y - side.y, z}};
    const wpt_layout_shape chevron = {
        .points = points, .point_count = G_N_ELEMENTS(points), .width = 0.2};
    add_shape(reader, &chevron, WP_MATERIAL_DIRECTION);
}

/* Marks which way each lane runs. The marks keep clear of junctions, and of the arrows there. */
static void add_directions(Reader *reader, wpt_id from, wpt_id to)
{
    wpt_layout_link link;
    wpt_layout_link back;
    if (wpt_layout_get_link(reader->layout, from, to, &link, sizeof link, NULL) != WPT_OK ||
        wpt_layout_get_link(reader->layout, to, from, &back, sizeof back, NULL) != WPT_OK)
        return;
    const double start = MAX(back.line, back.mouth);
    const double open = link.length - start - MAX(link.line, link.mouth);
    if (open < 4 * direction_length)
        return;
    const int count = (int)MIN(ceil(open / direction_period), 100000);
    g_array_set_size(reader->pieces, (guint)link.piece_count);
    wpt_layout_piece *pieces = (wpt_layout_piece *)(void *)reader->pieces->data;
    for (int32_t lane = 0; lane < link.lanes; lane++) {
        if (wpt_layout_get_lane(reader->layout, from, to, lane, pieces, NULL) != WPT_OK)
            return;
        size_t piece = 0;
        double passed = 0;
        for (int i = 0; i < count; i++) {
            const double distance = start + (i + 0.4) * open / count;
            while (piece < link.piece_count && passed + pieces[piece].length < distance)
                passed += pieces[piece++].length;
            if (piece < link.piece_count)
                add_chevron(reader, &pieces[piece], distance - passed);
        }
    }
}

static uint32_t parts_shown(double metre)
{
    if (metre < WP_ZOOM_MARKINGS)
        return WPT_PARTS_SURFACE | WPT_PART_MEDIAN;
    return metre < WP_ZOOM_ARROWS ? WPT_PARTS_ALL & ~(WPT_PART_ARROW | WPT_PART_HATCHING)
                                  : WPT_PARTS_ALL;
}

static int compare_shapes(const void *first, const void *second)
{
    const WpSceneShape *a = first;
    const WpSceneShape *b = second;
    if (a->material != b->material)
        return a->material < b->material ? -1 : 1;
    return (a->width > b->width) - (a->width < b->width);
}

/* Close up the scene also has links that cannot, for the sake of their waypoints' names. */
static bool may_reach_area(const WpScene *scene, const WpSceneLink *link)
{
    const double reach = 2 * link->half_width + (WPT_LAYOUT_MARGIN + border) * scene->metre;
    const WpSpan span = wp_clip_line(link->ends[0].at, link->direction, link->length + 1,
                                     wp_rect_grow(scene->area, reach));
    return span.from < span.to;
}

void wp_scene_lay_out(WpScene *scene, const wpt_network *network, wpt_layout *layout)
{
    if (!wp_scene_shows_layout(scene) || scene->links->len == 0)
        return;
    g_autoptr(GHashTable) selected =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(wpt_layout_piece));
    Reader reader = {scene,
                     network,
                     layout,
                     wp_metric_camera(&scene->camera),
                     .selected = selected,
                     .pieces = pieces,
                     .may_hide = wp_paint_may_hide(network, &scene->options)};
    reader.area = wp_rect_grow(wp_camera_rect_to_world(&reader.metric, scene->area), border);
    const bool directions = scene->options.marks && scene->metre >= WP_ZOOM_ARROWS;
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(wpt_id));
    for (guint i = 0; i < scene->links->len; i++) {
        const WpSceneLink *link = wp_scene_link(scene, i);
        if (!may_reach_area(scene, link))
            continue;
        const gint64 key = link_key(link->ends[0].id, link->ends[1].id);
        if (link->selected)
            g_hash_table_add(selected, g_memdup2(&key, sizeof key));
        for (int end = 0; end < 2; end++) {
            g_array_append_val(ids, link->ends[end].id);
            if (directions && link->kind == WPT_KIND_ROAD && link->ends[end].lanes > 0)
                add_directions(&reader, link->ends[end].id, link->ends[!end].id);
        }
    }

    if (ids->len == 0) /* no ids would ask for the whole network */
        return;

    wpt_layout_query query;
    wpt_error error;
    wpt_layout_query_defaults(&query, sizeof query);
    query.ids = (const wpt_id *)(void *)ids->data;
    query.id_count = ids->len;
    query.area = wp_rect_to_network(reader.area);
    query.tolerance = MAX(chord_error / scene->metre, 0.001);
    query.parts = parts_shown(scene->metre);
    require(wpt_layout_shapes(layout, &query, visit_shape, &reader, &error), &error);
    if (scene->metre >= WP_ZOOM_ARROWS)
        wp_scene_add_verges(scene);
    g_array_sort(scene->shapes, compare_shapes);
}
