/* A patch is a polygon of ground with one purpose. Patches overlap; strata.h says which one shows.
 */
#pragma once

#include "../../../libwaypoint/geometry/plane.h"

#include <waypoint/waypoint.h>

#include <glib.h>

/* Metres. Every x and y is a multiple of this, so floats hold them exactly and tiles meet. */
#define GRID (1.0 / 1024)

/* Metres. Surfaces that are closer in height become one, and those farther apart stay apart. */
#define SAME_LEVEL 1.25

/* On one level, an earlier role hides a later one. A median is the exception: it hides its road. */
typedef enum {
    ROLE_ROAD,
    ROLE_MEDIAN,
    ROLE_KERB,
    ROLE_PAVEMENT,
    ROLE_PARAPET,
    ROLE_ISLAND,
    ROLE_WATER,
    /* The rest are no ground. */
    ROLE_PAINT,
    ROLE_DROP, /* see drops.h */
    ROLE_WALK, /* the centre line of a footpath's link */
} Role;

typedef struct {
    wpt_point point;
    bool is_seam; /* the edge to the next corner is also another patch's, and so no boundary */
} Corner;

typedef struct {
    Role role;
    wpt_kind kind; /* these three name its surface for wpt_layout_height() */
    wpt_id from, to;
    bool is_flat, is_junction, is_deck;
    bool has_lattice; /* it needs points within it */
    double width;     /* of a ROLE_WALK */
    wpt_rect box;
    size_t count;
    Corner corners[]; /* filled by the non-zero rule */
} Patch;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(wpt_layout, wpt_layout_free)

static inline double snap(double metres)
{
    return round(metres / GRID) * GRID;
}

static inline bool same_place(wpt_point a, wpt_point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline wpt_rect box_grow(wpt_rect box, double by)
{
    return (wpt_rect){box.min_x - by, box.min_y - by, box.max_x + by, box.max_y + by};
}

static inline bool boxes_meet(wpt_rect a, wpt_rect b)
{
    return a.min_x <= b.max_x && b.min_x <= a.max_x && a.min_y <= b.max_y && b.min_y <= a.max_y;
}

static inline wpt_rect box_between(wpt_point a, wpt_point b)
{
    return (wpt_rect){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
}

static inline wpt_rect box_with(wpt_rect box, wpt_point point)
{
    return (wpt_rect){MIN(box.min_x, point.x), MIN(box.min_y, point.y), MAX(box.max_x, point.x),
                      MAX(box.max_y, point.y)};
}

static inline vector box_middle(wpt_rect box)
{
    return (vector){(box.min_x + box.max_x) / 2, (box.min_y + box.max_y) / 2};
}

static inline bool box_holds(wpt_rect box, vector point)
{
    return point.x >= box.min_x && point.x <= box.max_x && point.y >= box.min_y &&
           point.y <= box.max_y;
}

/* The corner at `index`, counting on round the patch at most once more. */
static inline wpt_point patch_point(const Patch *patch, size_t index)
{
    return patch->corners[index < patch->count ? index : index - patch->count].point;
}

guint hash_numbers(const double *numbers, size_t count);

/* For a GHashTable whose keys point to an x and a y, as a vector and a wpt_point begin with. */
guint hash_place(gconstpointer key);
gboolean places_equal(gconstpointer a, gconstpointer b);

/* Like `model`, but with these corners, snapped and without repeats. Free it with g_free(). */
Patch *patch_new(const Patch *model, const Corner *corners, size_t count);

/* Drops the corners that add less than `tolerance` to its shape. Seams stay as they are. */
void patch_simplify(Patch *patch, double tolerance);

/* Whether the point is inside it, or within `reach` of it. */
bool patch_covers(const Patch *patch, vector point, double reach);

/* Whether it may reach into the box. */
bool patch_meets(const Patch *patch, wpt_rect box);

/* The distance to the nearest edge that is not a seam, or `most` if that is less. */
double patch_depth(const Patch *patch, vector point, double most);

double patch_height(const Patch *patch, wpt_layout *layout, vector point);
