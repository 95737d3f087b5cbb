/* Storing recipes, and keeping their lists true through other edits. */
#include "model/recipe.h"

#include "geometry/plane.h"
#include "model/scene.h"

#include <stdlib.h>

#define RECIPES WPT_SUBJECT_RECIPE

const wpt_recipe *recipe_find(const wpt_network *network, int32_t id)
{
    const record *item = record_find(&network->tables[RECIPES], id);
    return item ? &item->as.recipe : NULL;
}

size_t recipe_place(const wpt_recipe *recipe, wpt_id id)
{
    for (size_t i = 0; i < recipe->point_count; i++)
        if (recipe->points[i].id == id)
            return i;
    return WPT_NO_INDEX;
}

static const id_list *recipes_of(const wpt_network *network, wpt_id id)
{
    return &node_read_details(store_find(network, id))->recipes;
}

const wpt_recipe *recipe_ring_at(const wpt_network *network, wpt_id id)
{
    const id_list *recipes = recipes_of(network, id);
    for (size_t i = 0; i < recipes->count; i++) {
        const wpt_recipe *recipe = recipe_find(network, id_list_items(recipes)[i]);
        if (recipe->kind == WPT_RECIPE_ROUNDABOUT)
            return recipe;
    }
    return NULL;
}

const paving_mark *paving_of(const wpt_network *network, wpt_id id)
{
    return &node_read_details(store_find(network, id))->paving;
}

size_t wpt_network_recipe_count(const wpt_network *network)
{
    return network->tables[RECIPES].rows.count;
}

int32_t wpt_network_recipe_id_at(const wpt_network *network, size_t index)
{
    return scene_id_at(network, RECIPES, index);
}

bool wpt_network_get_recipe(const wpt_network *network, int32_t id, wpt_recipe *recipe, size_t size)
{
    return scene_get(network, RECIPES, id, recipe, size);
}

size_t wpt_network_recipes_at(const wpt_network *network, wpt_id waypoint, const int32_t **ids)
{
    return id_list_give(recipes_of(network, waypoint), ids);
}

wpt_paving wpt_network_paving(const wpt_network *network, wpt_id id)
{
    return paving_of(network, id)->role;
}

bool wpt_network_is_laid(const wpt_network *network, wpt_id id)
{
    wpt_paving paving = wpt_network_paving(network, id);
    const id_list *recipes = recipes_of(network, id);
    for (size_t i = 0; i < recipes->count; i++) {
        const wpt_recipe *recipe = recipe_find(network, id_list_items(recipes)[i]);
        if (recipe->points[recipe_place(recipe, id)].role != WPT_ROLE_KNOT)
            return true;
    }
    return paving == WPT_PAVING_SIDE || paving == WPT_PAVING_CROSSING;
}

static node_details *touch_details(wpt_network *network, wpt_id id)
{
    node *waypoint = edit_touch(network, id);
    return waypoint ? node_write_details(waypoint) : NULL;
}

static bool set_listed(wpt_network *network, wpt_id id, int32_t recipe, bool listed)
{
    if (!store_find(network, id) || id_list_has(recipes_of(network, id), recipe) == listed)
        return true;
    node_details *details = touch_details(network, id);
    if (details && !listed)
        id_list_remove(&details->recipes, recipe);
    return details && (!listed || id_list_add_sorted(&details->recipes, recipe));
}

/* Tells the waypoints of `old` that `recipe`, which may be NULL, no longer has them. */
static bool unlist_leavers(wpt_network *network, const wpt_recipe *old, const wpt_recipe *recipe)
{
    size_t count = recipe ? recipe->point_count : 0;
    wpt_id *staying = malloc((count + 1) * sizeof *staying);
    if (!staying)
        return false;
    for (size_t i = 0; i < count; i++)
        staying[i] = recipe->points[i].id;
    array_sort(staying, count, sizeof *staying, compare_int32);
    bool done = true;
    for (size_t i = 0; done && i < old->point_count; i++)
        if (!bsearch(&old->points[i].id, staying, count, sizeof *staying, compare_int32))
            done = set_listed(network, old->points[i].id, old->id, false);
    free(staying);
    return done;
}

bool recipe_put(wpt_network *network, wpt_recipe *recipe)
{
    if (recipe->id == WPT_NO_ID)
        recipe->id = network->tables[RECIPES].next_id;
    recipe->size = sizeof *recipe;
    const record *old = record_find(&network->tables[RECIPES], recipe->id);
    if (old && layout_equal(&record_layouts[RECIPES], &old->as, recipe))
        return true;
    if (old && !unlist_leavers(network, &old->as.recipe, recipe))
        return false;
    for (size_t i = 0; i < recipe->point_count; i++)
        if (!set_listed(network, recipe->points[i].id, recipe->id, true))
            return false;
    return edit_put_record(network, RECIPES, recipe->id, recipe, old ? &old->foreign : NULL);
}

bool recipe_drop(wpt_network *network, int32_t id)
{
    return unlist_leavers(network, recipe_find(network, id), NULL) &&
           edit_put_record(network, RECIPES, id, NULL, NULL);
}

bool paving_put(wpt_network *network, wpt_id id, const paving_mark *mark)
{
    wpt_id old_road = paving_of(network, id)->road;
    node_details *details;
    if (old_road != mark->road && store_find(network, old_road)) {
        if (!(details = touch_details(network, old_road)))
            return false;
        id_list_remove(&details->sides, id);
    }
    if (old_road != mark->road && mark->road != WPT_NO_ID) {
        details = touch_details(network, mark->road);
        if (!details || !id_list_add_sorted(&details->sides, id))
            return false;
    }
    if (!(details = touch_details(network, id)))
        return false;
    details->paving = *mark;
    if (mark->role == WPT_PAVING_NONE)
        foreign_remove(&details->foreign, ELEMENT_PAVEMENT, 0);
    network->may_have_pavements = true;
    return true;
}

/* A copy whose points the caller frees, with room for one more. */
static wpt_recipe_point *borrow(const wpt_network *network, int32_t id, wpt_recipe *copy)
{
    *copy = *recipe_find(network, id);
    wpt_recipe_point *points = calloc(copy->point_count + 1, sizeof *points);
    for (size_t i = 0; points && i < copy->point_count; i++)
        points[i] = copy->points[i];
    copy->points = points;
    return points;
}

static bool give_back(wpt_network *network, wpt_recipe *copy)
{
    bool done = recipe_put(network, copy);
    free((void *)copy->points);
    return done;
}

/* The place of the second of two waypoints that follow each other, or WPT_NO_INDEX. */
static size_t place_between(const wpt_recipe *recipe, wpt_id a, wpt_id b)
{
    size_t count = recipe->point_count, links = count - (recipe->kind == WPT_RECIPE_CURVE);
    for (size_t i = 0; i < links; i++) {
        wpt_id first = recipe->points[i].id, second = recipe->points[(i + 1) % count].id;
        if ((first == a && second == b) || (first == b && second == a))
            return i + 1;
    }
    return WPT_NO_INDEX;
}

const wpt_recipe *recipe_along(const wpt_network *network, wpt_id a, wpt_id b)
{
    const id_list *recipes = recipes_of(network, a);
    for (size_t i = 0; i < recipes->count; i++) {
        const wpt_recipe *recipe = recipe_find(network, id_list_items(recipes)[i]);
        if (id_list_has(recipes_of(network, b), recipe->id) &&
            place_between(recipe, a, b) != WPT_NO_INDEX)
            return recipe;
    }
    return NULL;
}

bool recipes_note_split(wpt_network *network, wpt_id a, wpt_id b, wpt_id middle)
{
    const id_list *recipes = recipes_of(network, a);
    for (size_t i = 0; i < recipes->count; i++) {
        int32_t id = id_list_items(recipes)[i];
        size_t place = place_between(recipe_find(network, id), a, b);
        if (place == WPT_NO_INDEX)
            continue;
        wpt_recipe copy;
        wpt_recipe_point *points = borrow(network, id, &copy);
        if (!points)
            return false;
        array_open_gap(points, copy.point_count++, place, sizeof *points);
        points[place] = (wpt_recipe_point){middle, WPT_ROLE_RIDER, .along = WPT_DEFAULT,
                                           .laid = wpt_network_position(network, middle)};
        if (!give_back(network, &copy))
            return false;
    }
    return true;
}

static bool hand_place_over(wpt_network *network, int32_t id, wpt_id keeper, wpt_id other,
                            wpt_point position)
{
    wpt_recipe copy;
    wpt_recipe_point *points = borrow(network, id, &copy);
    if (!points)
        return false;
    bool is_ring = copy.kind == WPT_RECIPE_ROUNDABOUT;
    size_t kept = 0;
    for (size_t i = 0; i < copy.point_count; i++) {
        wpt_recipe_point point = points[i];
        if (point.id == other || (is_ring && point.id == keeper)) {
            point.id = keeper;
            point.role = is_ring ? WPT_ROLE_RIDER : WPT_ROLE_KNOT;
            /* Or the whole ring would follow the merged waypoint. */
            point.laid = is_ring ? position : point.laid;
        }
        point.along = WPT_DEFAULT;
        if (kept > 0 && points[kept - 1].id == point.id)
            points[kept - 1].role = is_ring ? WPT_ROLE_RIDER : WPT_ROLE_KNOT;
        else
            points[kept++] = point;
    }
    copy.point_count = kept - (is_ring && kept > 1 && points[0].id == points[kept - 1].id);
    return give_back(network, &copy);
}

bool recipes_note_merge(wpt_network *network, wpt_id keeper, wpt_id other, wpt_point position)
{
    const wpt_recipe *ring = recipe_ring_at(network, keeper);
    if (ring && !hand_place_over(network, ring->id, keeper, other, position))
        return false;
    for (const id_list *recipes; (recipes = recipes_of(network, other))->count > 0;)
        if (!hand_place_over(network, id_list_items(recipes)[0], keeper, other, position))
            return false;
    return true;
}

bool recipes_note_laid(wpt_network *network, wpt_id id)
{
    const id_list *recipes = recipes_of(network, id);
    for (size_t i = 0; i < recipes->count; i++) {
        wpt_recipe copy;
        wpt_recipe_point *points = borrow(network, id_list_items(recipes)[i], &copy);
        if (!points)
            return false;
        wpt_recipe_point *point = &points[recipe_place(&copy, id)];
        point->laid = wpt_network_position(network, id);
        point->role = point->role == WPT_ROLE_FILLER ? WPT_ROLE_RIDER : point->role;
        if (!give_back(network, &copy))
            return false;
    }
    return true;
}

static bool leave(wpt_network *network, int32_t recipe, wpt_id id)
{
    wpt_recipe copy;
    wpt_recipe_point *points = borrow(network, recipe, &copy);
    if (!points)
        return false;
    bool was_knot = points[recipe_place(&copy, id)].role == WPT_ROLE_KNOT;
    size_t kept = 0;
    for (size_t i = 0; i < copy.point_count; i++) {
        points[i].along = was_knot ? WPT_DEFAULT : points[i].along;
        if (points[i].id != id)
            points[kept++] = points[i];
    }
    copy.point_count = kept;
    if (kept >= 2)
        return give_back(network, &copy);
    free(points);
    return recipe_drop(network, recipe);
}

bool recipes_leave(wpt_network *network, wpt_id id)
{
    for (const id_list *recipes; (recipes = recipes_of(network, id))->count > 0;)
        if (!leave(network, id_list_items(recipes)[0], id))
            return false;
    return true;
}

bool recipes_forget_waypoint(wpt_network *network, wpt_id id)
{
    const node_details *details = store_find(network, id)->details;
    if (!details)
        return true;
    while (details->sides.count > 0) {
        wpt_id side = id_list_items(&details->sides)[0];
        paving_mark orphan = *paving_of(network, side);
        orphan.road = WPT_NO_ID;
        if (!paving_put(network, side, &orphan))
            return false;
    }
    return recipes_leave(network, id) &&
           (details->paving.road == WPT_NO_ID || paving_put(network, id, paving_layout.defaults));
}
