/* Collects a scene's waypoints, links and obstacles from a network. */
#include "paint/scene/scene.h"

#include "paint/text.h"

#include <waypoint/graph.h>
#include <waypoint/import.h>
#include <waypoint/junction.h>
#include <waypoint/recipe.h>
#include <waypoint/scene.h>
#include <waypoint/spatial.h>

static const double shortest_named_link = 70; /* pixels */

typedef struct {
    WpScene *scene;
    wpt_network *network;
    const WpCamera *camera;
    const WpPaintOptions *options;
    bool may_hide;
} Collector;

double wp_scene_reach(const WpCamera *camera)
{
    const double metre = wp_camera_pixels_per_metre(camera);
    if (metre < WP_ZOOM_MARKS)
        return 4;
    /* The layout, with its kerbs and parapets, reaches in metres; badges and names in pixels. */
    return fmax(1.5 * WPT_LAYOUT_MARGIN * metre, metre < WP_ZOOM_ARROWS ? 48 : WP_LABEL_WIDTH + 16);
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

static double height_of(const Collector *collector, wpt_id id)
{
    return wpt_network_position(collector->network, id).z * collector->camera->metres_per_unit;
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

static void add_arm(Collector *collector, WpSceneNode *node, wpt_id other, wpt_id from, wpt_id to)
{
    wpt_link link;
    if (is_hidden(collector, other) ||
        !wpt_network_get_link(collector->network, from, to, &link, sizeof link))
        return;
    const vector span = vector_subtract(place_of(collector, other), node->at);
    const WpSceneArm arm = {vector_unit(span), vector_length(span), link.kind};
    if (arm.length > 0) {
        g_array_append_val(collector->scene->arms, arm);
        node->arm_count++;
    }
}

static void add_arms(Collector *collector, WpSceneNode *node, wpt_id id)
{
    const wpt_id *ids = NULL;
    node->first_arm = collector->scene->arms->len;
    size_t count = wpt_network_neighbours(collector->network, id, &ids);
    for (size_t i = 0; i < count; i++)
        add_arm(collector, node, ids[i], id, ids[i]);
    count = wpt_network_incoming(collector->network, id, &ids);
    for (size_t i = 0; i < count; i++)
        if (!wpt_network_has_link(collector->network, id, ids[i]))
            add_arm(collector, node, ids[i], ids[i], id);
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
    wpt_stop stop = {.order = ""};
    if (waypoint.has_stop)
        wpt_network_get_stop(collector->network, id, &stop, sizeof stop);
    WpSceneNode node = {.at = wp_camera_place(collector->camera, waypoint.position),
                        .radius = waypoint.width * collector->camera->zoom / 2,
                        .kind = waypoint.kind,
                        .selected = is_selected(collector, id),
                        .unlinked = is_unlinked(collector->network, id),
                        .laid = wpt_network_is_laid(collector->network, id),
                        .stop = waypoint.has_stop,
                        .bus_stop = stop.types || *stop.order,
                        .building = waypoint.has_building,
                        .signal = waypoint.has_signal};
    if (collector->options->labels && scene->metre >= WP_ZOOM_ARROWS && waypoint.name &&
        *waypoint.name)
        node.name = g_string_chunk_insert(scene->names, waypoint.name);
    if (wp_scene_shows_layout(scene))
        add_arms(collector, &node, id);
    g_array_append_val(scene->nodes, node);
}

static bool visit_waypoint(wpt_id id, void *data)
{
    Collector *collector = data;
    const bool shown = collector->scene->metre >= WP_ZOOM_MARKS || is_selected(collector, id) ||
                       is_unlinked(collector->network, id);
    if (shown && !is_hidden(collector, id))
        add_node(collector, id);
    return true;
}

static bool visit_link(wpt_id from, wpt_id to, void *data)
{
    Collector *collector = data;
    wpt_link link;
    wpt_link back;
    if (is_hidden(collector, from) || is_hidden(collector, to) ||
        !get_both(collector->network, from, to, &link, &back))
        return true;
    WpSceneLink both = {
        .ends = {{from, place_of(collector, from), link.lanes, link.branch,
                  height_of(collector, from)},
                 {to, place_of(collector, to), back.lanes, back.branch, height_of(collector, to)}},
        .half_width = link.width * collector->camera->zoom / 2,
        .kind = link.kind,
        .rank = link.rank,
        .selected = is_link_selected(collector, from, to)};
    const vector span = vector_subtract(both.ends[1].at, both.ends[0].at);
    both.direction = vector_unit(span);
    both.length = vector_length(span);
    WpScene *scene = collector->scene;
    const char *street =
        collector->options->labels && scene->metre >= WP_ZOOM_MARKINGS &&
                both.length >= shortest_named_link
            ? wpt_network_link_property(collector->network, from, to, WPT_STREET_NAME)
            : NULL;
    both.street = street ? g_string_chunk_insert(scene->names, street) : NULL;
    g_array_append_val(scene->links, both);
    return true;
}

WpOutline wp_scene_add_outline(WpScene *scene, const WpCamera *camera, const wpt_point *points,
                               size_t count)
{
    WpOutline outline = {scene->points->len, (guint)count, wp_rect_empty()};
    g_array_set_size(scene->points, outline.first + outline.count);
    for (guint i = 0; i < outline.count; i++) {
        const vector at =
            camera ? wp_camera_place(camera, points[i]) : (vector){points[i].x, points[i].y};
        g_array_index(scene->points, wpt_point, outline.first + i) =
            (wpt_point){at.x, at.y, points[i].z};
        outline.bounds = wp_rect_union(outline.bounds, (WpRect){at.x, at.y, at.x, at.y});
    }
    return outline;
}

static WpRect bounds_of(const wpt_obstacle *obstacle)
{
    const wpt_point first = obstacle->point_count > 0 ? obstacle->points[0] : obstacle->position;
    WpRect bounds = {first.x, first.y, first.x, first.y};
    for (const wpt_point *at = obstacle->points;
         obstacle->point_count > 0 && at < obstacle->points + obstacle->point_count; at++)
        bounds = (WpRect){MIN(bounds.min_x, at->x), MIN(bounds.min_y, at->y),
                          MAX(bounds.max_x, at->x), MAX(bounds.max_y, at->y)};
    return wp_rect_grow(bounds, obstacle->radius);
}

static void add_obstacle(Collector *collector, const wpt_obstacle *source)
{
    WpScene *scene = collector->scene;
    const WpPaintSelection *selection = &collector->options->selection;
    WpSceneObstacle obstacle = {.at = wp_camera_place(collector->camera, source->position),
                                .radius = source->radius * collector->camera->zoom,
                                .outline = wp_scene_add_outline(
                                    scene, collector->camera, source->points, source->point_count),
                                .scenery = source->scenery};
    if (source->point_count == 0)
        obstacle.outline.bounds = wp_rect_add_disc(wp_rect_empty(), obstacle.at, obstacle.radius);
    obstacle.selected =
        selection->has_obstacle && selection->has_obstacle(source->id, selection->data);
    g_array_append_val(scene->obstacles, obstacle);
}

static void add_obstacles(Collector *collector)
{
    const wpt_network *network = collector->network;
    const WpRect world =
        wp_camera_rect_to_world(collector->camera, wp_rect_grow(collector->scene->area, 3));
    for (size_t i = 0; i < wpt_network_obstacle_count(network); i++) {
        wpt_obstacle obstacle;
        if (wpt_network_get_obstacle(network, wpt_network_obstacle_id_at(network, i), &obstacle,
                                     sizeof obstacle) &&
            wp_rect_overlaps(bounds_of(&obstacle), world) &&
            !wp_paint_hides_height(collector->options, obstacle.position.z))
            add_obstacle(collector, &obstacle);
    }
}

/* Marks that overlap must do so in the same order in every tile. */
static int compare_nodes(const void *first, const void *second)
{
    const vector a = ((const WpSceneNode *)first)->at;
    const vector b = ((const WpSceneNode *)second)->at;
    return a.y != b.y ? (a.y > b.y) - (a.y < b.y) : (a.x > b.x) - (a.x < b.x);
}

static void clear_deck(void *deck)
{
    g_ptr_array_unref(((WpSceneDeck *)deck)->shapes);
}

WpScene *wp_scene_collect(wpt_network *network, const WpCamera *camera, WpRect area,
                          const WpPaintOptions *options)
{
    WpScene *scene = g_new(WpScene, 1);
    *scene = (WpScene){.area = area,
                       .metre = wp_camera_pixels_per_metre(camera),
                       .camera = *camera,
                       .options = *options,
                       .palette = wp_palette(options->dark),
                       .links = g_array_new(FALSE, FALSE, sizeof(WpSceneLink)),
                       .nodes = g_array_new(FALSE, FALSE, sizeof(WpSceneNode)),
                       .arms = g_array_new(FALSE, FALSE, sizeof(WpSceneArm)),
                       .obstacles = g_array_new(FALSE, FALSE, sizeof(WpSceneObstacle)),
                       .shapes = g_array_new(FALSE, FALSE, sizeof(WpSceneShape)),
                       .decks = g_array_new(FALSE, FALSE, sizeof(WpSceneDeck)),
                       .points = g_array_sized_new(FALSE, FALSE, sizeof(wpt_point), 1),
                       .names = g_string_chunk_new(256)};
    scene->options.selection = (WpPaintSelection){0};
    g_array_set_clear_func(scene->decks, clear_deck);
    Collector collector = {scene, network, camera, options, wp_paint_may_hide(network, options)};
    const wpt_rect world = wp_rect_to_network(
        wp_camera_rect_to_world(camera, wp_rect_grow(area, wp_scene_reach(camera))));
    wpt_network_links_in(network, world, visit_link, &collector);
    wpt_network_waypoints_in(network, world, visit_waypoint, &collector);
    if (scene->metre >= WP_ZOOM_MARKS)
        g_array_sort(scene->nodes, compare_nodes);
    add_obstacles(&collector);
    return scene;
}

void wp_scene_free(WpScene *scene)
{
    if (!scene)
        return;
    g_array_unref(scene->links);
    g_array_unref(scene->nodes);
    g_array_unref(scene->arms);
    g_array_unref(scene->obstacles);
    g_array_unref(scene->shapes);
    g_array_unref(scene->decks);
    g_array_unref(scene->points);
    g_string_chunk_free(scene->names);
    g_free(scene);
}

bool wp_scene_is_empty(const WpScene *scene)
{
    return scene->links->len == 0 && scene->nodes->len == 0 && scene->obstacles->len == 0;
}
