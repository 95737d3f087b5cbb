/* Copying and pasting recipes and road types with their waypoints. */
#include "edit/carry-recipes.h"

#include "geometry/plane.h"
#include "model/recipe.h"
#include "model/scene.h"
#include "support/number.h"

#define RECIPES WPT_SUBJECT_RECIPE
#define TYPES WPT_SUBJECT_ROAD_TYPE

enum {
    PASTED_DECIMALS = 9,
    TANGENT_DECIMALS = 4
};

static bool copy_record(wpt_network *excerpt, const wpt_network *network, wpt_subject subject,
                        int32_t id)
{
    const record *item = record_find(&network->tables[subject], id);
    return !item || record_find(&excerpt->tables[subject], id) ||
           record_store(&excerpt->tables[subject], subject, id, &item->as, &item->foreign);
}

static bool copy_for_waypoint(wpt_network *excerpt, const wpt_network *network,
                              node_details *details)
{
    for (size_t i = 0; i < details->links.count; i++)
        if (!copy_record(excerpt, network, TYPES, details->links.items[i].road_type))
            return false;
    for (size_t i = 0; i < details->recipes.count; i++)
        if (!copy_record(excerpt, network, RECIPES, id_list_items(&details->recipes)[i]))
            return false;
    for (size_t i = details->sides.count; i-- > 0;)
        if (!store_find(excerpt, id_list_items(&details->sides)[i]))
            id_list_remove(&details->sides, id_list_items(&details->sides)[i]);
    if (!store_find(excerpt, details->paving.road))
        details->paving.road = WPT_NO_ID;
    return true;
}

static size_t count_links(const wpt_network *network, wpt_id id)
{
    return wpt_network_neighbours(network, id, NULL) + wpt_network_incoming(network, id, NULL);
}

/* Where a curve loses what lay beyond one of its knots, it keeps the tangent that that gave it. */
static void keep_tangent(const wpt_network *network, const wpt_recipe *curve,
                         wpt_recipe_point *knot)
{
    wpt_point handles[2], at = wpt_network_position(network, knot->id);
    bool is_last = knot == &curve->points[curve->point_count - 1];
    bool is_guided =
        (is_last ? curve->smooth_end : curve->smooth_start) || recipe_ring_at(network, knot->id);
    if ((!is_last && knot != curve->points) || !is_guided ||
        !wpt_network_get_handles(network, curve->id, knot->id, handles))
        return;
    wpt_point tangent = is_last ? point_minus(at, handles[0]) : point_minus(handles[1], at);
    knot->tangent = (wpt_point){number_round(tangent.x, TANGENT_DECIMALS),
                                number_round(tangent.y, TANGENT_DECIMALS), 0};
}

/* Whether enough is left of it. A curve with gaps is cut at them once it is pasted. */
static bool trim_recipe(const wpt_network *excerpt, const wpt_network *network, wpt_recipe *recipe)
{
    wpt_recipe_point *points = (wpt_recipe_point *)recipe->points;
    size_t kept = 0, whole = recipe->point_count;
    for (size_t i = 0; i < whole; i++) {
        if (!store_find(excerpt, points[i].id))
            continue;
        bool is_cut = count_links(excerpt, points[i].id) < count_links(network, points[i].id);
        if (is_cut && points[i].role == WPT_ROLE_FILLER && recipe->kind == WPT_RECIPE_CURVE)
            points[i].role = WPT_ROLE_RIDER;
        if (is_cut && points[i].role == WPT_ROLE_KNOT)
            keep_tangent(network, recipe, &points[i]);
        points[kept++] = points[i];
    }
    recipe->point_count = kept;
    return recipe->kind == WPT_RECIPE_CURVE ? kept >= 2 : kept == whole;
}

/* A pavement that is copied without any road becomes a footpath like any other. */
static void loosen_pavements(wpt_network *excerpt)
{
    for (size_t i = 0; i < excerpt->nodes.count; i++)
        if (excerpt->nodes.items[i].kind == WPT_KIND_ROAD)
            return;
    for (size_t i = 0; i < excerpt->nodes.count; i++) {
        node_details *details = excerpt->nodes.items[i].details;
        for (size_t j = 0; details && j < details->links.count; j++) {
            details->links.items[j].is_pavement = false;
            details->links.items[j].own &= ~(uint32_t)WPT_LINK_IS_PAVEMENT;
        }
        if (details)
            details->paving = *(const paving_mark *)paving_layout.defaults;
    }
}

wpt_status recipes_copy_out(wpt_network *excerpt, const wpt_network *network, wpt_error *error)
{
    for (size_t i = 0; i < excerpt->nodes.count; i++) {
        node_details *details = excerpt->nodes.items[i].details;
        if (details && !copy_for_waypoint(excerpt, network, details))
            return FAIL_MEMORY(error);
    }
    record_table *recipes = &excerpt->tables[RECIPES];
    for (size_t i = recipes->rows.count; i-- > 0;)
        if (!trim_recipe(excerpt, network, &recipes->rows.items[i]->as.recipe))
            record_free(RECIPES, record_swap(recipes, recipes->rows.items[i]->id, NULL));
    loosen_pavements(excerpt);
    excerpt->may_have_pavements = network->may_have_pavements;
    return WPT_OK;
}

static wpt_status translate_type(wpt_network *network, const wpt_network *excerpt, wpt_link *link,
                                 wpt_error *error)
{
    const record *type = record_find(&excerpt->tables[TYPES], link->road_type);
    if (!type) {
        link->road_type = 0;
        link->own &= ~(uint32_t)WPT_LINK_ROAD_TYPE;
        return WPT_OK;
    }
    link->road_type = wpt_network_find_road_type(network, type->as.road_type.name);
    if (link->road_type != WPT_NO_ID)
        return WPT_OK;
    return wpt_network_add_road_type(network, &type->as.road_type, &link->road_type, error);
}

static void renumber_id(const wpt_network *excerpt, const wpt_id *new_ids, const wpt_id *id)
{
    size_t index = wpt_network_index_of(excerpt, *id);
    *(wpt_id *)id = index == WPT_NO_INDEX ? WPT_NO_ID : new_ids[index];
}

wpt_status recipes_renumber(wpt_network *network, wpt_network *excerpt, const wpt_id *new_ids,
                            wpt_error *error)
{
    for (size_t i = 0; i < excerpt->nodes.count; i++) {
        node_details *details = excerpt->nodes.items[i].details;
        if (!details)
            continue;
        for (size_t j = 0; j < details->links.count; j++)
            TRY(translate_type(network, excerpt, &details->links.items[j], error));
        for (size_t j = 0; j < details->sides.count; j++)
            renumber_id(excerpt, new_ids, &id_list_items(&details->sides)[j]);
        renumber_id(excerpt, new_ids, &details->paving.road);
        id_list_free(&details->recipes);
    }
    const record_table *recipes = &excerpt->tables[RECIPES];
    for (size_t i = 0; i < recipes->rows.count; i++) {
        const wpt_recipe *recipe = &recipes->rows.items[i]->as.recipe;
        for (size_t j = 0; j < recipe->point_count; j++)
            renumber_id(excerpt, new_ids, &recipe->points[j].id);
    }
    network->may_have_pavements |= excerpt->may_have_pavements;
    return WPT_OK;
}

wpt_status recipes_move_in(wpt_network *network, wpt_network *excerpt, wpt_point offset,
                           wpt_error *error)
{
    const record_table *recipes = &excerpt->tables[RECIPES];
    for (size_t i = 0; i < recipes->rows.count; i++) {
        wpt_recipe *recipe = &recipes->rows.items[i]->as.recipe;
        if (scene_is_full(network, RECIPES))
            return scene_fail_too_many(RECIPES, error);
        wpt_recipe_point *points = (wpt_recipe_point *)recipe->points;
        for (size_t j = 0; j < recipe->point_count; j++)
            points[j].laid = wpt_network_position(network, points[j].id);
        wpt_point moved = point_along(recipe->centre, offset, 1);
        if (recipe->kind == WPT_RECIPE_ROUNDABOUT)
            recipe->centre = (wpt_point){number_round(moved.x, PASTED_DECIMALS),
                                         number_round(moved.y, PASTED_DECIMALS),
                                         number_round(moved.z, PASTED_DECIMALS)};
        recipe->id = WPT_NO_ID;
        if (!recipe_put(network, recipe))
            return FAIL_MEMORY(error);
    }
    return WPT_OK;
}
