/*
 * The books of curves, rings and pavements. A recipe lists its waypoints, and each waypoint lists
 * its recipes. A pavement's waypoint names its road's, which lists it in turn. Every edit keeps
 * these lists true; shape/ does the geometry.
 */
#ifndef WAYPOINT_MODEL_RECIPE_H
#define WAYPOINT_MODEL_RECIPE_H

#include "model/store.h"

/* NULL if there is none. It lasts until that recipe is next put. */
const wpt_recipe *recipe_find(const wpt_network *network, int32_t id);

/* The first place of a waypoint in a recipe, or WPT_NO_INDEX. */
size_t recipe_place(const wpt_recipe *recipe, wpt_id id);

/* The curve or ring that the link between two waypoints is part of, or NULL. */
const wpt_recipe *recipe_along(const wpt_network *network, wpt_id a, wpt_id b);

/* The ring that a waypoint lies on, or NULL. */
const wpt_recipe *recipe_ring_at(const wpt_network *network, wpt_id id);

/* The defaults if there is no such waypoint. */
const paving_mark *paving_of(const wpt_network *network, wpt_id id);

/* All of these run within an edit, and give false when memory runs out. */

/* Stores a copy under the recipe's id, or if that is WPT_NO_ID under a fresh one. */
bool recipe_put(wpt_network *network, wpt_recipe *recipe);
bool recipe_drop(wpt_network *network, int32_t id);

bool paving_put(wpt_network *network, wpt_id id, const paving_mark *mark);

/* `middle` has been put into the link between `a` and `b`. */
bool recipes_note_split(wpt_network *network, wpt_id a, wpt_id b, wpt_id middle);

/* `keeper` is about to take the place of `other`, and to move to `position`. */
bool recipes_note_merge(wpt_network *network, wpt_id keeper, wpt_id other, wpt_point position);

/* The waypoint has been moved by a pavement, and not by hand. */
bool recipes_note_laid(wpt_network *network, wpt_id id);

/* Takes a waypoint out of its curves and rings. */
bool recipes_leave(wpt_network *network, wpt_id id);

/* The waypoint is about to be deleted. */
bool recipes_forget_waypoint(wpt_network *network, wpt_id id);

#endif
