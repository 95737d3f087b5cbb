/*
 * A scene is a copy of what one picture shows, in pixels. It is made in three steps. Collecting
 * reads the waypoints, the links and the selection, and is quick. Laying out adds the shapes of the
 * road layout; it may read a copy of the network on another thread. Drawing reads the scene alone.
 */
#pragma once

#include "paint/camera.h"
#include "paint/options.h"
#include "paint/palette.h"
#include "paint/polygon.h"

#include <glib.h>
#include <waypoint/layout.h>

/* In pixels per metre: the zooms from which each kind of detail is shown. */
#define WP_ZOOM_MARKS 0.25
#define WP_ZOOM_LAYOUT 0.5 /* farther out, a link is a straight stroke */
#define WP_ZOOM_MARKINGS 1.0
#define WP_ZOOM_ARROWS 2.0

/* Metres. A way this far above another is a bridge. Rounded crests take some of the clearance. */
#define WP_BRIDGE_HEIGHT (0.8 * LEVEL_CLEARANCE)

/* A link as seen from one of its ends. */
typedef struct {
    vector direction;
    double length;
    wpt_kind kind;
} WpSceneArm;

typedef struct {
    vector at;
    double radius;
    wpt_kind kind;
    guint first_arm, arm_count;
    const char *name; /* NULL if it has none */
    bool laid;        /* by a shape */
    bool selected, unlinked, stop, bus_stop, building, signal;
} WpSceneNode;

typedef struct {
    wpt_id id;
    vector at;
    int32_t lanes; /* that leave this end; 0 against a one-way link */
    bool branch;   /* leaving this end is taking a branch */
    double height; /* metres */
} WpSceneEnd;

/* Both directions of a link, as the straight line between its waypoints. */
typedef struct {
    WpSceneEnd ends[2];
    vector direction; /* from the first end to the second */
    double length, half_width;
    wpt_kind kind;
    int32_t rank;
    bool selected;
    const char *street; /* its name if that may fit on it, or NULL */
} WpSceneLink;

/* A run of the scene's points. */
typedef struct {
    guint first, count;
    WpRect bounds;
} WpOutline;

/* A disc if its outline has no points. */
typedef struct {
    vector at;
    double radius;
    WpOutline outline;
    bool selected, scenery;
} WpSceneObstacle;

/* What a shape is made of, in the order of painting. */
typedef enum {
    WP_MATERIAL_VERGE, /* between a road and a pavement close beside it */
    WP_MATERIAL_WATER,
    WP_MATERIAL_FOOTPATH,
    WP_MATERIAL_ROAD,
    WP_MATERIAL_SHOULDER,
    WP_MATERIAL_MEDIAN,
    WP_MATERIAL_DIRECTION, /* a designer's mark: the way that a lane runs */
    WP_MATERIAL_PAINT,
} WpMaterial;

typedef struct {
    WpOutline outline; /* its bounds include the width */
    double width;      /* of a line; 0 for a polygon */
    double low, high;  /* metres */
    WpMaterial material;
    bool selected;
} WpSceneShape;

static inline bool wp_shape_is_surface(const WpSceneShape *shape)
{
    return shape->material >= WP_MATERIAL_WATER && shape->material <= WP_MATERIAL_ROAD;
}

/* Where one surface passes over another. */
typedef struct {
    WpOutline overlap; /* convex */
    WpOutline window;  /* the overlap and a margin, in which the deck is painted */
    double height;     /* metres */
    GPtrArray *shapes; /* of WpSceneShape: all that is on its level within the window */
} WpSceneDeck;

typedef struct {
    WpRect area;  /* the pixels to be painted */
    double metre; /* pixels per metre */
    WpCamera camera;
    WpPaintOptions options; /* without the selection, which only collecting may ask */
    const WpPalette *palette;
    GArray *links, *nodes, *arms, *obstacles;
    GArray *shapes; /* by material */
    GArray *decks;  /* from the lowest up */
    GArray *points; /* of wpt_point: x and y in pixels, z in metres */
    GStringChunk *names;
} WpScene;

/* How far, in pixels, what is drawn for a link or waypoint may lie beyond its own width. */
double wp_scene_reach(const WpCamera *camera);

/* Copies what shows within `area` (pixels of the camera's picture). Group roots are not in it. */
WpScene *wp_scene_collect(wpt_network *network, const WpCamera *camera, WpRect area,
                          const WpPaintOptions *options);
void wp_scene_free(WpScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WpScene, wp_scene_free)

bool wp_scene_is_empty(const WpScene *scene);

static inline bool wp_scene_shows_layout(const WpScene *scene)
{
    return scene->metre >= WP_ZOOM_LAYOUT;
}

/* Pixels beyond a shape's bounds that its kerb, parapet or highlight may cover. */
static inline double wp_scene_fringe(const WpScene *scene)
{
    return scene->metre + 3;
}

/* Copies points into the scene, as `camera` sees them. With NULL they are pixels already. */
WpOutline wp_scene_add_outline(WpScene *scene, const WpCamera *camera, const wpt_point *points,
                               size_t count);

/* They last until the next outline is added. */
static inline const wpt_point *wp_scene_points(const WpScene *scene, const WpOutline *outline)
{
    return &g_array_index(scene->points, wpt_point, outline->first);
}

static inline WpSceneLink *wp_scene_link(const WpScene *scene, guint index)
{
    return &g_array_index(scene->links, WpSceneLink, index);
}

static inline WpSceneNode *wp_scene_node(const WpScene *scene, guint index)
{
    return &g_array_index(scene->nodes, WpSceneNode, index);
}

static inline WpSceneArm *wp_scene_arm(const WpScene *scene, const WpSceneNode *node, guint index)
{
    return &g_array_index(scene->arms, WpSceneArm, node->first_arm + index);
}

static inline WpSceneShape *wp_scene_shape(const WpScene *scene, guint index)
{
    return &g_array_index(scene->shapes, WpSceneShape, index);
}

static inline WpSceneDeck *wp_scene_deck(const WpScene *scene, guint index)
{
    return &g_array_index(scene->decks, WpSceneDeck, index);
}

/* The point of its outline that is nearest to `at`. */
static inline wpt_point wp_shape_nearest(const WpScene *scene, const WpSceneShape *shape,
                                         wpt_point at)
{
    return wp_polygon_nearest(wp_scene_points(scene, &shape->outline), shape->outline.count, at);
}
