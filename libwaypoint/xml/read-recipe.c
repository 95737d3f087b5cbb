/* Reads <curve> and <roundabout>, and resolves what they and <pavement> refer to. */
#include "model/scene.h"
#include "xml/reader.h"

static const layout *layout_of(wpt_recipe_kind kind)
{
    return kind == WPT_RECIPE_CURVE ? &curve_layout : &roundabout_layout;
}

/* Each list of roles is in the order of the waypoints. */
static wpt_status assign_role(reader *in, const recipe_lists *lists, wpt_role role,
                              wpt_recipe_point *points)
{
    const id_span *named = &lists->by_role[role];
    size_t at = 0, count = lists->waypoints.count;
    for (size_t i = 0; i < named->count; i++) {
        size_t place = at;
        while (place < count && points[place].id != named->ids[i])
            place++;
        if (place == count) {
            return reader_note(in, in->line,
                               _("A shape names waypoint %d out of its order; that and the rest of "
                                 "the list are left out"),
                               (int)named->ids[i]);
        }
        points[place].role = role;
        if (role == WPT_ROLE_KNOT && i < lists->tangent_count)
            points[place].tangent = lists->tangents[i];
        at = place + 1;
    }
    return WPT_OK;
}

static wpt_status keep_recipe(reader *in, wpt_recipe_kind kind, const recipe_lists *lists,
                              wpt_recipe_point *points)
{
    if (scene_is_full(in->network, WPT_SUBJECT_RECIPE))
        return scene_fail_too_many(WPT_SUBJECT_RECIPE, in->error);
    for (size_t i = 0; i < lists->waypoints.count; i++)
        points[i] = (wpt_recipe_point){lists->waypoints.ids[i], .along = WPT_DEFAULT};
    for (wpt_role role = WPT_ROLE_RIDER; role <= WPT_ROLE_KNOT; role++)
        TRY(assign_role(in, lists, role, points));
    wpt_recipe recipe = lists->recipe;
    recipe.kind = kind;
    recipe.points = points;
    recipe.point_count = lists->waypoints.count;
    record_table *table = &in->network->tables[WPT_SUBJECT_RECIPE];
    record *item = record_store(table, WPT_SUBJECT_RECIPE, table->next_id, &recipe, NULL);
    if (!item || !ARRAY_PUSH(in->recipe_lines, in->line))
        return FAIL_MEMORY(in->error);
    reader_top(in)->owner = &item->foreign;
    return WPT_OK;
}

wpt_status read_recipe(reader *in, const tag *start)
{
    wpt_recipe_kind kind =
        reader_top(in)->element == ELEMENT_CURVE ? WPT_RECIPE_CURVE : WPT_RECIPE_ROUNDABOUT;
    recipe_lists lists = *(const recipe_lists *)layout_of(kind)->defaults;
    uint32_t seen;
    wpt_status status = read_attributes(in, start, layout_of(kind), &lists, &seen);
    wpt_recipe_point *points =
        memory_calloc(in->allocator, lists.waypoints.count + 1, sizeof *points);
    if (status == WPT_OK)
        status = points ? keep_recipe(in, kind, &lists, points) : FAIL_MEMORY(in->error);
    memory_free(in->allocator, points);
    layout_release(in->allocator, layout_of(kind), &lists);
    return status;
}

static wpt_status resolve_recipe(reader *in, wpt_recipe *recipe)
{
    wpt_recipe_point *points = (wpt_recipe_point *)recipe->points;
    size_t kept = 0;
    for (size_t i = 0; i < recipe->point_count; i++) {
        node *waypoint = store_find(in->network, points[i].id);
        if (!waypoint) {
            TRY(reader_note(in, in->line,
                            _("A shape names waypoint %d, which does not exist; that is left out"),
                            (int)points[i].id));
            continue;
        }
        node_details *details = node_write_details(waypoint);
        if (details && details->recipes.count == WPT_MAX_NEIGHBOURS)
            return store_fail_neighbours(waypoint->id, in->error);
        if (!details || !id_list_add_sorted(&details->recipes, recipe->id))
            return FAIL_MEMORY(in->error);
        points[i].laid = waypoint->position;
        points[kept++] = points[i];
    }
    recipe->point_count = kept;
    return WPT_OK;
}

/* A pavement's waypoint whose road has gone is left for the next edit there to take up. */
static wpt_status resolve_paving(reader *in, node *waypoint)
{
    paving_mark *mark = &waypoint->details->paving;
    node *road = mark->role == WPT_PAVING_SIDE ? store_find(in->network, mark->road) : NULL;
    if (!road || road == waypoint ||
        node_read_details(road)->sides.count >= (size_t)4 * WPT_MAX_NEIGHBOURS) {
        mark->road = WPT_NO_ID;
        return WPT_OK;
    }
    node_details *details = node_write_details(road);
    if (!details || !id_list_add_sorted(&details->sides, waypoint->id))
        return FAIL_MEMORY(in->error);
    return WPT_OK;
}

wpt_status resolve_recipes(reader *in)
{
    wpt_network *network = in->network;
    for (size_t i = 0; i < in->recipe_lines.count; i++) {
        in->line = in->recipe_lines.items[i];
        TRY(resolve_recipe(in, &network->tables[WPT_SUBJECT_RECIPE].rows.items[i]->as.recipe));
    }
    for (size_t i = 0; network->may_have_pavements && i < network->nodes.count; i++)
        if (network->nodes.items[i].details)
            TRY(resolve_paving(in, &network->nodes.items[i]));
    return WPT_OK;
}
