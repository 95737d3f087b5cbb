/*
 * A scene is a copy of what one picture shows, in pixels. Collecting one is quick and reads the
 * network; drawing one is slow and does not, so it may happen on another thread.
 */
#pragma once

#include "paint/paint.h"

#include <glib.h>

/* In pixels per metre: the zooms from which each kind of detail is shown. */
#define WP_ZOOM_MARKS 0.25
#define WP_ZOOM_EDGES 0.5
#define WP_ZOOM_MARKINGS 1.0
#define WP_ZOOM_ARROWS 2.0

/* Ways this far apart in height, in metres, pass over each other. */
#define WP_CLEARANCE 2.5

/* A link as seen from one of its ends. */
typedef struct {
    wpt_id to;
    vector direction;
    double length, half_width;
    wpt_kind kind;
    int32_t rank;
} WpSceneArm;

typedef struct {
    wpt_id id;
    vector at;
    double radius;
    wpt_kind kind;
    guint first_arm, arm_count;
    const char *name; /* NULL if it has none */
    bool selected, unlinked, stop, building, signal;
} WpSceneNode;

/* How a way meets the others at one end. Filled in by wp_layout_ways(). */
typedef struct {
    double clear;  /* markings keep this far from the end */
    double bend;   /* markings curve over this distance into the next way; 0 if they do not */
    vector onward; /* the direction in which that next way leaves */
    bool gives_way;
} WpSceneJoint;

typedef struct {
    vector at;
    double height;                /* metres */
    guint node;                   /* index into the nodes; only in a scene with edges */
    int32_t lanes;                /* that leave this end; 0 against a one-way link */
    bool branch;                  /* leaving this end is taking a branch */
    uint8_t turns[WPT_MAX_LANES]; /* of those lanes, at the other end */
    WpSceneJoint joint;
} WpSceneEnd;

/* Both directions of a link. */
typedef struct {
    WpSceneEnd ends[2];
    vector direction; /* from the first end to the second */
    double length, half_width;
    wpt_kind kind;
    int32_t rank;
    bool selected;
} WpSceneWay;

/* A disc if it has no corners. */
typedef struct {
    vector at;
    double radius;
    guint first_corner, corner_count;
    bool selected;
} WpSceneObstacle;

typedef struct {
    WpRect area;  /* the pixels to be painted */
    double metre; /* pixels per metre */
    bool drives_left, marks;
    const WpPalette *palette;
    GArray *ways, *nodes, *arms, *obstacles, *corners;
    GStringChunk *names;
} WpScene;

/* How far, in pixels, a link or waypoint can change the picture beyond its own width. */
double wp_scene_reach(const WpCamera *camera);

/* Copies what shows within `area` (pixels of the camera's picture). Group roots are not in it. */
WpScene *wp_scene_collect(wpt_network *network, const WpCamera *camera, WpRect area,
                          const WpPaintOptions *options);
void wp_scene_free(WpScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WpScene, wp_scene_free)

bool wp_scene_is_empty(const WpScene *scene);
/* Draws over whatever is there, with no background. */
void wp_scene_draw(WpScene *scene, cairo_t *cr);

static inline WpSceneWay *wp_scene_way(const WpScene *scene, guint index)
{
    return &g_array_index(scene->ways, WpSceneWay, index);
}

static inline WpSceneNode *wp_scene_node(const WpScene *scene, guint index)
{
    return &g_array_index(scene->nodes, WpSceneNode, index);
}

static inline WpSceneArm *wp_scene_arm(const WpScene *scene, const WpSceneNode *node, guint index)
{
    return &g_array_index(scene->arms, WpSceneArm, node->first_arm + index);
}
