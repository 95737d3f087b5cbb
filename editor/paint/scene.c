/* Collects a scene from a network, and stacks its layers. */
#include "paint/scene.h"

#include "paint/layers.h"
#include "paint/text.h"

#include <string.h>
#include <waypoint/graph.h>
#include <waypoint/scene.h>
#include <waypoint/spatial.h>

typedef struct {
    WpScene *scene;
    wpt_network *network;
    const WpCamera *camera;
    const WpPaintOptions *options;
    GHashTable *node_of; /* waypoint id to index into the scene's nodes */
    bool may_hide;       /* a height range or a group is hidden */
    bool detailed;       /* ways know their nodes, and nodes their arms */
} Collector;

double wp_scene_reach(const WpCamera *camera)
{
    const double metre = wp_camera_pixels_per_metre(camera);
    if (metre < WP_ZOOM_MARKS)
        return 4;
    /* Kerbs and bridge decks reach in metres, badges and names in pixels. */
    return fmax(20 * metre, metre < WP_ZOOM_ARROWS ? 48 : WP_LABEL_WIDTH + 16);
}

static bool is_hidden(const Collector *collector, wpt_id id)
{
    return collector->may_hide && wp_paint_hides(collector->network, collector->options, id);
}

static bool is_selected(const Collector *collector, wpt_id id)
{
    const WpPaintSelection *selection = &collector->options->selection;
    return selection->has_waypoint && selection->has_waypoint(id, selection->data);
}

static bool is_link_selected(const Collector *collector, wpt_id from, wpt_id to)
{
    const WpPaintSelection *selection = &collector->options->selection;
    if (is_selected(collector, from) && is_selected(collector, to))
        return true;
    return selection->has_link && (selection->has_link(from, to, selection->data) ||
                                   selection->has_link(to, from, selection->data));
}

static vector place_of(const Collector *collector, wpt_id id)
{
    return wp_camera_place(collector->camera, wpt_network_position(collector->network, id));
}

/* A two-way link has the rank of its higher direction. `back` has no lanes if there is none. */
static bool get_both(const wpt_network *network, wpt_id from, wpt_id to, wpt_link *link,
                     wpt_link *back)
{
    *back = (wpt_link){0};
    if (!wpt_network_get_link(network, from, to, link, sizeof *link))
        return false;
    if (link->two_way && wpt_network_get_link(network, to, from, back, sizeof *back))
        link->rank = MAX(link->rank, back->rank);
    return true;
}

static void add_arm(Collector *collector, WpSceneNode *node, wpt_id from, wpt_id to)
{
    const wpt_id other = from == node->id ? to : from;
    wpt_link link;
    wpt_link back;
    if (is_hidden(collector, other) || !get_both(collector->network, from, to, &link, &back))
        return;
    const vector span = vector_subtract(place_of(collector, other), node->at);
    const WpSceneArm arm = {
        other,     vector_unit(span), vector_length(span), link.width * collector->camera->zoom / 2,
        link.kind, link.rank};
    if (arm.length > 0) {
        g_array_append_val(collector->scene->arms, arm);
        node->arm_count++;
    }
}

static void add_arms(Collector *collector, WpSceneNode *node)
{
    const wpt_id *ids = NULL;
    node->first_arm = collector->scene->arms->len;
    size_t count = wpt_network_neighbours(collector->network, node->id, &ids);
    for (size_t i = 0; i < count; i++)
        add_arm(collector, node, node->id, ids[i]);
    count = wpt_network_incoming(collector->network, node->id, &ids);
    for (size_t i = 0; i < count; i++)
        if (!wpt_network_has_link(collector->network, node->id, ids[i]))
            add_arm(collector, node, ids[i], node->id);
}

static bool is_unlinked(const wpt_network *network, wpt_id id)
{
    return wpt_network_neighbours(network, id, NULL) == 0 &&
           wpt_network_incoming(network, id, NULL) == 0;
}

static void add_node(Collector *collector, wpt_id id)
{
    WpScene *scene = collector->scene;
    wpt_waypoint waypoint = {0};
    wpt_network_get_waypoint(collector->network, id, &waypoint, sizeof waypoint);
    WpSceneNode node = {.id = id,
                        .at = wp_camera_place(collector->camera, waypoint.position),
                        .radius = waypoint.width * collector->camera->zoom / 2,
                        .kind = waypoint.kind,
                        .selected = is_selected(collector, id),
                        .unlinked = is_unlinked(collector->network, id),
                        .stop = waypoint.has_stop,
                        .building = waypoint.has_building,
                        .signal = waypoint.has_signal};
    if (collector->options->labels && scene->metre >= WP_ZOOM_ARROWS && waypoint.name &&
        *waypoint.name)
        node.name = g_string_chunk_insert(scene->names, waypoint.name);
    if (collector->detailed)
        add_arms(collector, &node);
    g_array_append_val(scene->nodes, node);
}

static guint node_index(Collector *collector, wpt_id id)
{
    void *index = NULL;
    if (!g_hash_table_lookup_extended(collector->node_of, GINT_TO_POINTER(id), NULL, &index)) {
        index = GUINT_TO_POINTER(collector->scene->nodes->len);
        g_hash_table_insert(collector->node_of, GINT_TO_POINTER(id), index);
        add_node(collector, id);
    }
    return GPOINTER_TO_UINT(index);
}

static bool visit_waypoint(wpt_id id, void *data)
{
    Collector *collector = data;
    const bool shown = collector->scene->metre >= WP_ZOOM_MARKS || is_selected(collector, id) ||
                       is_unlinked(collector->network, id);
    if (!shown || is_hidden(collector, id))
        return true;
    if (collector->detailed)
        node_index(collector, id);
    else
        add_node(collector, id);
    return true;
}

static WpSceneEnd make_end(Collector *collector, wpt_id id, const wpt_link *leaving)
{
    const wpt_point position = wpt_network_position(collector->network, id);
    WpSceneEnd end = {.at = wp_camera_place(collector->camera, position),
                      .height = position.z * collector->camera->metres_per_unit,
                      .node = collector->detailed ? node_index(collector, id) : 0,
                      .lanes = leaving->lanes,
                      .branch = leaving->branch};
    memcpy(end.turns, leaving->turns, sizeof end.turns);
    return end;
}

static bool visit_link(wpt_id from, wpt_id to, void *data)
{
    Collector *collector = data;
    wpt_link link;
    wpt_link back;
    if (is_hidden(collector, from) || is_hidden(collector, to) ||
        !get_both(collector->network, from, to, &link, &back))
        return true;
    WpSceneWay way = {.half_width = link.width * collector->camera->zoom / 2,
                      .kind = link.kind,
                      .rank = link.rank,
                      .selected = is_link_selected(collector, from, to)};
    way.ends[0] = make_end(collector, from, &link);
    way.ends[1] = make_end(collector, to, &back);
    const vector span = vector_subtract(way.ends[1].at, way.ends[0].at);
    way.direction = vector_unit(span);
    way.length = vector_length(span);
    if (way.length > 0)
        g_array_append_val(collector->scene->ways, way);
    return true;
}

static void add_obstacle(Collector *collector, const wpt_obstacle *source)
{
    WpScene *scene = collector->scene;
    const WpPaintSelection *selection = &collector->options->selection;
    WpSceneObstacle obstacle = {.at = wp_camera_place(collector->camera, source->position),
                                .radius = source->radius * collector->camera->zoom,
                                .first_corner = scene->corners->len,
                                .corner_count = (guint)source->point_count};
    WpRect extent = wp_rect_empty();
    if (source->point_count == 0)
        extent = wp_rect_add_disc(extent, obstacle.at, obstacle.radius);
    for (size_t i = 0; i < source->point_count; i++) {
        const vector corner = wp_camera_place(collector->camera, source->points[i]);
        extent = wp_rect_add_disc(extent, corner, 0);
        g_array_append_val(scene->corners, corner);
    }
    if (!wp_rect_overlaps(wp_rect_grow(extent, 3), scene->area)) {
        g_array_set_size(scene->corners, obstacle.first_corner);
        return;
    }
    obstacle.selected =
        selection->has_obstacle && selection->has_obstacle(source->id, selection->data);
    g_array_append_val(scene->obstacles, obstacle);
}

static void add_obstacles(Collector *collector)
{
    const wpt_network *network = collector->network;
    for (size_t i = 0; i < wpt_network_obstacle_count(network); i++) {
        wpt_obstacle obstacle;
        if (wpt_network_get_obstacle(network, wpt_network_obstacle_id_at(network, i), &obstacle,
                                     sizeof obstacle) &&
            !wp_paint_hides_height(collector->options, obstacle.position.z))
            add_obstacle(collector, &obstacle);
    }
}

static bool has_hidden_group(const wpt_network *network)
{
    for (size_t i = 0; i < wpt_network_group_count(network); i++) {
        wpt_group group;
        if (wpt_network_get_group(network, wpt_network_group_id_at(network, i), &group,
                                  sizeof group) &&
            group.hidden)
            return true;
    }
    return false;
}

WpScene *wp_scene_collect(wpt_network *network, const WpCamera *camera, WpRect area,
                          const WpPaintOptions *options)
{
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    WpScene *scene = g_new(WpScene, 1);
    *scene = (WpScene){.area = area,
                       .metre = wp_camera_pixels_per_metre(camera),
                       .drives_left = settings.drive == WPT_DRIVE_LEFT,
                       .marks = options->marks,
                       .palette = wp_palette(options->dark),
                       .ways = g_array_new(FALSE, FALSE, sizeof(WpSceneWay)),
                       .nodes = g_array_new(FALSE, FALSE, sizeof(WpSceneNode)),
                       .arms = g_array_new(FALSE, FALSE, sizeof(WpSceneArm)),
                       .obstacles = g_array_new(FALSE, FALSE, sizeof(WpSceneObstacle)),
                       .corners = g_array_new(FALSE, FALSE, sizeof(vector)),
                       .names = g_string_chunk_new(256)};
    g_autoptr(GHashTable) node_of = g_hash_table_new(NULL, NULL);
    Collector collector = {scene,
                           network,
                           camera,
                           options,
                           node_of,
                           .may_hide =
                               options->hide_from <= options->hide_to || has_hidden_group(network),
                           .detailed = scene->metre >= WP_ZOOM_EDGES};
    const wpt_rect world = wp_rect_to_network(
        wp_camera_rect_to_world(camera, wp_rect_grow(area, wp_scene_reach(camera))));
    wpt_network_links_in(network, world, visit_link, &collector);
    wpt_network_waypoints_in(network, world, visit_waypoint, &collector);
    add_obstacles(&collector);
    return scene;
}

void wp_scene_free(WpScene *scene)
{
    if (!scene)
        return;
    g_array_unref(scene->ways);
    g_array_unref(scene->nodes);
    g_array_unref(scene->arms);
    g_array_unref(scene->obstacles);
    g_array_unref(scene->corners);
    g_string_chunk_free(scene->names);
    g_free(scene);
}

bool wp_scene_is_empty(const WpScene *scene)
{
    return scene->ways->len == 0 && scene->nodes->len == 0 && scene->obstacles->len == 0;
}

void wp_scene_draw(WpScene *scene, cairo_t *cr)
{
    const bool detailed = scene->metre >= WP_ZOOM_EDGES;
    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (detailed)
        wp_layout_ways(scene);
    wp_draw_surfaces(cr, scene);
    for (guint i = 0; i < scene->ways->len; i++)
        wp_draw_markings(cr, scene, wp_scene_way(scene, i));
    wp_draw_obstacles(cr, scene);
    if (detailed)
        wp_draw_bridges(cr, scene);
    if (scene->marks)
        wp_draw_marks(cr, scene);
    cairo_restore(cr);
}
