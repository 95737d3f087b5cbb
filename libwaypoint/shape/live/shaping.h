/* One round of laying shapes again, and the steps that every sort of shape takes. */
#ifndef WAYPOINT_SHAPE_SHAPING_H
#define WAYPOINT_SHAPE_SHAPING_H

#include "model/recipe.h"
#include "shape/toolkit.h"

/* Metres. A waypoint this near to where it belongs stays, so that rounding never moves one. */
#define SHAPE_TOLERANCE 0.004

/* Metres. A file's waypoint that is farther than this from its shape was moved by hand. */
#define STRAY_DISTANCE 0.05

/* It lasts for one edit. Start it with shaping_begin(). */
typedef struct shaping {
    wpt_network *network;
    wpt_error *error;
    double metre;       /* in the file's units */
    id_array in_orders; /* sorted */
    bool detaching;     /* what a pavement no longer needs is left loose, not removed */
    bool by_hand;       /* the edits have left the roads alone */
    bool is_unsettled;  /* laying the pavements has changed what they depend on */
    bool is_circular;   /* shapes go on moving each other, so what they share becomes a knot */
    size_t strays;      /* waypoints that disagreed with their recipes */
} shaping;

/* Opens an edit. `label` is not yet translated. */
wpt_status shaping_begin(shaping *work, wpt_network *network, const char *label, wpt_error *error);

/* Lays again all that has been touched. */
wpt_status shaping_lay(shaping *work);

/* The same if `status` is WPT_OK. Then it ends the edit. */
wpt_status shaping_end(shaping *work, wpt_status status);

static inline wpt_status shaping_allocated(const shaping *work, bool done)
{
    return done ? WPT_OK : FAIL_MEMORY(work->error);
}

typedef ARRAY(wpt_recipe_point) point_array;

/* A map that grows by itself. It starts as {0}, and its owner frees the map's slots. */
typedef struct id_index {
    id_map map;
    size_t count;
} id_index;

static inline bool id_index_put(id_index *index, wpt_id id, size_t value)
{
    if (!id_map_reserve(&index->map, ++index->count))
        return false;
    id_map_set(&index->map, id, value);
    return true;
}

/* run.c: the waypoints in the course of a shape. */

static inline bool is_crossing(const wpt_network *network, wpt_id id)
{
    return paving_of(network, id)->role == WPT_PAVING_CROSSING;
}

/* The neighbours by links that are roads in every direction that they run. */
void find_roads(const wpt_network *network, wpt_id id, adjacent *found);

/* `to`, or if that is a crossing, the first waypoint beyond it that gives the road its shape. */
wpt_id past_crossings(const wpt_network *network, wpt_id from, wpt_id to);

/* Adds the crossings that lie between two chosen waypoints. */
wpt_status choose_crossings_between(const wpt_network *network, id_array *chosen, wpt_error *error);

/* Whether it has a name, a rule, a property or a place in an order. */
bool has_features(const shaping *work, wpt_id id);

/* Whether nothing would be lost with a waypoint that lies between these two. */
bool is_plain(const shaping *work, wpt_id before, wpt_id id, wpt_id after);

/* Moves a waypoint to a place in the file's units, unless it is as good as there. */
wpt_status place_waypoint(const shaping *work, wpt_id id, wpt_point place);

/* Links `before` and `after` in place of their links to `id`, which stays. */
wpt_status unthread(const shaping *work, wpt_id before, wpt_id id, wpt_id after);

/* Gives a link these values of `fields`, with overrides only where its ends would not give them. */
wpt_status settle_link(wpt_network *network, const wpt_link *wanted, uint32_t fields,
                       wpt_error *error);

/* The fillers between two points of a recipe. Crossings among them are passed over. */
size_t count_fillers(const shaping *work, const point_array *points, size_t first, size_t last);

/* Adds or drops fillers in the middle of that run. `last` follows its point. */
wpt_status resize_run(const shaping *work, int32_t recipe, point_array *points, size_t first,
                      size_t *last, size_t fillers);

/* A map of the plane that keeps shapes: a turn, a scaling and a shift, perhaps after a mirror. */
typedef struct similarity {
    vector from, to; /* a point and its image */
    vector turn;     /* its length is the scale */
    bool mirrors;
} similarity;

vector similarity_turn(const similarity *map, vector direction);

/* Whether one map takes all the points from where they were laid to where they are. */
bool find_similarity(const shaping *work, const point_array *points, similarity *map);

/* A copy of a recipe's points, which the caller frees in any case. */
wpt_status copy_points(const shaping *work, const wpt_recipe *recipe, point_array *points);
wpt_status put_points(const shaping *work, wpt_recipe *recipe, const point_array *points);

/*
 * Each sort of shape can be laid again, or reconciled: then no waypoint moves, and the recipe
 * takes in those that disagree with it.
 */
wpt_status curve_lay(shaping *work, int32_t id);
wpt_status curve_reconcile(shaping *work, int32_t id);
wpt_status ring_lay(shaping *work, int32_t id);
wpt_status ring_reconcile(shaping *work, int32_t id);

/* Cuts a curve where it is broken or meets itself. `whole` is false if it had to. */
wpt_status curve_cut(shaping *work, int32_t id, bool *whole);

#endif
