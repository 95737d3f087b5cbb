/*
 * Finds bridges. Sorting ways by height would leave seams on every hill, so all are painted flat,
 * and wherever one passes over another its level is painted again, in a window round the place.
 */
#include "paint/scene/decks.h"

#include "../../../libwaypoint/geometry/plane.h"
#include "paint/polygon.h"

/* Metres by which a deck runs on beyond what it spans. */
static const double overhang = 4;

enum {
    WINDOW_CORNERS = 8,
    /* Thousands of ways piled on one spot would otherwise make millions of decks. */
    LEAST_BUDGET = 20000,
    BUDGET_FOR_EACH_SHAPE = 40,
};

typedef struct {
    WpScene *scene;
    GArray *corners; /* of wpt_point: scratch */
    gint64 budget;   /* shapes that may yet be compared or put on decks */
} Search;

/* Adds the corners of `shape` that lie within `other` and a bridge's height above (1) or below (-1)
 * it. Each gets the upper height. */
static void add_inner_corners(Search *search, const WpSceneShape *shape, const WpSceneShape *other,
                              double side)
{
    const WpScene *scene = search->scene;
    for (guint i = 0; i < shape->outline.count; i++) {
        wpt_point corner = wp_scene_points(scene, &shape->outline)[i];
        if (!wp_rect_holds(other->outline.bounds, point_in_plane(corner)) ||
            !wp_polygon_holds(wp_scene_points(scene, &other->outline), other->outline.count,
                              corner))
            continue;
        const double z = wp_shape_nearest(scene, other, corner).z;
        if (side * (corner.z - z) >= WP_BRIDGE_HEIGHT) {
            corner.z = MAX(corner.z, z);
            g_array_append_val(search->corners, corner);
        }
    }
}

static void add_edge_crossings(Search *search, const WpSceneShape *upper, const WpSceneShape *lower)
{
    const wpt_point *above = wp_scene_points(search->scene, &upper->outline);
    const wpt_point *below = wp_scene_points(search->scene, &lower->outline);
    for (guint i = 0; i < upper->outline.count; i++) {
        const wpt_point a = above[i];
        const wpt_point b = above[(i + 1) % upper->outline.count];
        const WpRect edge = {MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
        if (!wp_rect_overlaps(edge, lower->outline.bounds))
            continue;
        for (guint k = 0; k < lower->outline.count; k++) {
            const wpt_point c = below[k];
            const wpt_point d = below[(k + 1) % lower->outline.count];
            double along[2];
            if (!plane_intersect(a, b, c, d, along))
                continue;
            const wpt_point crossing = point_between(a, b, along[0]);
            if (crossing.z - point_between(c, d, along[1]).z >= WP_BRIDGE_HEIGHT)
                g_array_append_val(search->corners, crossing);
        }
    }
}

/* Makes the corners a convex outline of the scene. */
static WpOutline add_hull(Search *search)
{
    wp_polygon_make_hull(search->corners);
    return wp_scene_add_outline(search->scene, NULL,
                                (const wpt_point *)(void *)search->corners->data,
                                search->corners->len);
}

static void grow_corners(GArray *corners, double distance)
{
    const guint count = corners->len;
    for (guint i = 0; i < count * WINDOW_CORNERS; i++) {
        const wpt_point corner =
            point_along(g_array_index(corners, wpt_point, i % count),
                        plane_direction(2 * G_PI * (guint)(i / count) / WINDOW_CORNERS), distance);
        g_array_append_val(corners, corner);
    }
}

/* The deck has `upper`, the ways that adjoin it or run beside it, and what lies on those. */
static void list_level(Search *search, WpSceneDeck *deck, const WpSceneShape *upper,
                       const WpSceneShape *lower)
{
    const WpScene *scene = search->scene;
    const WpRect box = deck->overlap.bounds;
    const wpt_point middle = {(box.min_x + box.max_x) / 2, (box.min_y + box.max_y) / 2, 0};
    const WpRect near = wp_rect_grow(deck->window.bounds, wp_scene_fringe(scene));
    for (guint i = 0; i < scene->shapes->len; i++) {
        WpSceneShape *shape = wp_scene_shape(scene, i);
        if (shape == lower || !wp_rect_overlaps(shape->outline.bounds, near))
            continue;
        const wpt_point place = wp_shape_nearest(scene, shape, middle);
        if (fabs(place.z - wp_shape_nearest(scene, upper, place).z) < WP_BRIDGE_HEIGHT)
            g_ptr_array_add(deck->shapes, shape);
        search->budget--;
    }
}

static void find_deck(Search *search, const WpSceneShape *upper, const WpSceneShape *lower)
{
    WpScene *scene = search->scene;
    if (upper->high - lower->low < WP_BRIDGE_HEIGHT)
        return;
    search->budget--;
    g_array_set_size(search->corners, 0);
    add_edge_crossings(search, upper, lower);
    add_inner_corners(search, upper, lower, 1);
    add_inner_corners(search, lower, upper, -1);
    if (search->corners->len == 0)
        return;
    WpSceneDeck deck = {.shapes = g_ptr_array_new()};
    for (guint i = 0; i < search->corners->len; i++)
        deck.height += g_array_index(search->corners, wpt_point, i).z / search->corners->len;
    deck.overlap = add_hull(search);
    grow_corners(search->corners, overhang * scene->metre);
    deck.window = add_hull(search);
    list_level(search, &deck, upper, lower);
    g_array_append_val(scene->decks, deck);
}

static int compare_left_edges(const void *first, const void *second)
{
    const double a = (*(const WpSceneShape *const *)first)->outline.bounds.min_x;
    const double b = (*(const WpSceneShape *const *)second)->outline.bounds.min_x;
    return (a > b) - (a < b);
}

static int compare_heights(const void *first, const void *second)
{
    const WpSceneDeck *a = first;
    const WpSceneDeck *b = second;
    return (a->height > b->height) - (a->height < b->height);
}

void wp_scene_find_decks(WpScene *scene)
{
    g_autoptr(GPtrArray) surfaces = g_ptr_array_new();
    double low = INFINITY;
    double high = -INFINITY;
    for (guint i = 0; i < scene->shapes->len; i++) {
        WpSceneShape *shape = wp_scene_shape(scene, i);
        if (!wp_shape_is_surface(shape))
            continue;
        g_ptr_array_add(surfaces, shape);
        low = MIN(low, shape->low);
        high = MAX(high, shape->high);
    }
    if (high - low < WP_BRIDGE_HEIGHT)
        return;
    g_ptr_array_sort(surfaces, compare_left_edges);
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(wpt_point));
    Search search = {scene, corners,
                     LEAST_BUDGET + (gint64)BUDGET_FOR_EACH_SHAPE * scene->shapes->len};
    for (guint i = 0; i < surfaces->len; i++) {
        const WpSceneShape *first = surfaces->pdata[i];
        for (guint k = i + 1; k < surfaces->len && search.budget > 0; k++) {
            const WpSceneShape *second = surfaces->pdata[k];
            if (second->outline.bounds.min_x > first->outline.bounds.max_x)
                break;
            if (wp_rect_overlaps(first->outline.bounds, second->outline.bounds)) {
                find_deck(&search, first, second);
                find_deck(&search, second, first);
            }
        }
    }
    g_array_sort(scene->decks, compare_heights);
}
