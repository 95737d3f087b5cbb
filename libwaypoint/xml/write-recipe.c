/* The attributes of <curve> and <roundabout>: lists of ids, in place of a list of points. */
#include "xml/markup.h"
#include "xml/write.h"

/* `ids` has room for the waypoints twice, and `tangents` once. */
static recipe_lists list_points(const wpt_recipe *recipe, wpt_id *ids, wpt_point *tangents)
{
    recipe_lists lists = {*recipe, {ids, recipe->point_count}, .tangents = tangents};
    for (size_t i = 0; i < recipe->point_count; i++)
        *ids++ = recipe->points[i].id;
    for (wpt_role role = WPT_ROLE_RIDER; role <= WPT_ROLE_KNOT; role++) {
        id_span *named = &lists.by_role[role];
        named->ids = ids;
        for (size_t i = 0; i < recipe->point_count; i++) {
            const wpt_recipe_point *point = &recipe->points[i];
            if (point->role != role)
                continue;
            tangents[named->count++] = point->tangent;
            *ids++ = point->id;
            if (role == WPT_ROLE_KNOT &&
                (point->tangent.x != 0 || point->tangent.y != 0 || point->tangent.z != 0))
                lists.tangent_count = named->count;
        }
    }
    return lists;
}

void write_recipe_attributes(text_buffer *out, const wpt_recipe *recipe)
{
    wpt_id *ids = memory_calloc(out->allocator, 2 * recipe->point_count + 1, sizeof *ids);
    wpt_point *tangents = memory_calloc(out->allocator, recipe->point_count + 1, sizeof *tangents);
    if (ids && tangents) {
        recipe_lists lists = list_points(recipe, ids, tangents);
        markup_fields(out, recipe->kind == WPT_RECIPE_CURVE ? &curve_layout : &roundabout_layout,
                      &lists);
    } else {
        out->failed = true;
    }
    memory_free(out->allocator, ids);
    memory_free(out->allocator, tangents);
}
