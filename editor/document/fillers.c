/* Selects the waypoints that a curve gains within the selection. */
#include "document/fillers.h"

/* Adds the shapes that the selection touches to one set, and all their waypoints to the other. */
static void note_shapes(wpt_network *network, Selection *selection, GHashTable *shapes,
                        GHashTable *known)
{
    size_t count;
    const wpt_id *selected = selection_get_waypoints(selection, &count);
    for (size_t i = 0; count > 1 && i < count; i++) {
        const int32_t *ids;
        wpt_recipe shape;
        for (size_t j = wpt_network_recipes_at(network, selected[i], &ids); j-- > 0;)
            if (g_hash_table_add(shapes, GINT_TO_POINTER(ids[j])) &&
                wpt_network_get_recipe(network, ids[j], &shape, sizeof shape))
                for (size_t k = 0; k < shape.point_count; k++)
                    g_hash_table_add(known, GINT_TO_POINTER(shape.points[k].id));
    }
}

static void find_gains(const wpt_recipe *shape, Selection *selection, GHashTable *known,
                       GArray *gains)
{
    size_t last = WPT_NO_INDEX; /* the place of the last known waypoint, if that is selected */
    for (size_t i = 0; i < shape->point_count; i++) {
        if (!g_hash_table_contains(known, GINT_TO_POINTER(shape->points[i].id)))
            continue;
        bool is_selected = selection_has_waypoint(selection, shape->points[i].id);
        while (is_selected && last != WPT_NO_INDEX && ++last < i)
            g_array_append_val(gains, shape->points[last].id);
        last = is_selected ? i : WPT_NO_INDEX;
    }
}

wpt_status fillers_update(wpt_network *network, Selection *selection, wpt_error *error)
{
    g_autoptr(GHashTable) shapes = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) gains = g_array_new(FALSE, FALSE, sizeof(wpt_id));
    note_shapes(network, selection, shapes, known);
    wpt_status status = wpt_network_update_shapes(network, error);
    GHashTableIter each;
    gpointer id;
    wpt_recipe shape;
    for (g_hash_table_iter_init(&each, shapes); g_hash_table_iter_next(&each, &id, NULL);)
        if (wpt_network_get_recipe(network, GPOINTER_TO_INT(id), &shape, sizeof shape))
            find_gains(&shape, selection, known, gains);
    if (gains->len > 0)
        selection_pick_waypoints(selection, &g_array_index(gains, wpt_id, 0), gains->len,
                                 SELECTION_ADD);
    return status;
}
