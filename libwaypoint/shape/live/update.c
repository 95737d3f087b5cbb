/* Finds the shapes that edits have touched, and lays them again: rings, curves, then pavements. */
#include "shape/live/shaping.h"
#include "shape/pavement/pavement.h"

/* One shape may move the end of another. Shapes that push each other about stop after this. */
enum {
    MOST_ROUNDS = 24
};

/* What has changed since the log was last read. */
typedef struct changes {
    id_array waypoints, recipes;
    bool settings;
} changes;

static void changes_free(changes *found)
{
    free(found->waypoints.items);
    free(found->recipes.items);
}

static wpt_status note_recipes_at(const shaping *work, wpt_id id, id_array *recipes)
{
    const int32_t *ids;
    for (size_t i = wpt_network_recipes_at(work->network, id, &ids); i-- > 0;)
        TRY(note_id(recipes, ids[i], work->error));
    return WPT_OK;
}

/* A place in an order holds a filler still. `item` is NULL where there is no such order. */
static wpt_status note_recipes_of_order(const shaping *work, const record *item, id_array *recipes)
{
    for (size_t i = 0; item && i < item->as.order.waypoint_count; i++)
        TRY(note_recipes_at(work, item->as.order.waypoints[i], recipes));
    return WPT_OK;
}

/* The shapes that meet a curve take their aim from its knots, however far away those are. */
static wpt_status note_recipes_met(const shaping *work, int32_t id, id_array *recipes)
{
    const wpt_recipe *recipe = recipe_find(work->network, id);
    for (size_t i = 0; recipe && i < recipe->point_count; i++)
        if (wpt_network_recipes_at(work->network, recipe->points[i].id, NULL) > 1)
            TRY(note_recipes_at(work, recipe->points[i].id, recipes));
    return note_id(recipes, id, work->error);
}

static wpt_status read_log(const shaping *work, changes *found)
{
    history_step *open = &work->network->history.open;
    for (log_entry *entry = open->log.items; entry < open->log.items + open->log.count; entry++) {
        if (entry->shaped)
            continue;
        entry->shaped = true;
        found->settings = found->settings || entry->subject == WPT_SUBJECT_SETTINGS;
        if (entry->subject == WPT_SUBJECT_WAYPOINT && store_find(work->network, entry->id))
            TRY(note_id(&found->waypoints, entry->id, work->error));
        if (entry->subject == WPT_SUBJECT_RECIPE)
            TRY(note_recipes_met(work, entry->id, &found->recipes));
        if (entry->subject == WPT_SUBJECT_ORDER) {
            const record *now = record_find(&work->network->tables[WPT_SUBJECT_ORDER], entry->id);
            TRY(note_recipes_of_order(work, entry->item, &found->recipes));
            TRY(note_recipes_of_order(work, now, &found->recipes));
        }
    }
    return WPT_OK;
}

static wpt_status list_everything(const shaping *work, changes *found)
{
    for (size_t i = 0; i < wpt_network_waypoint_count(work->network); i++)
        TRY(note_id(&found->waypoints, wpt_network_id_at(work->network, i), work->error));
    for (size_t i = 0; i < wpt_network_recipe_count(work->network); i++)
        TRY(note_id(&found->recipes, wpt_network_recipe_id_at(work->network, i), work->error));
    return WPT_OK;
}

/* A shape also takes its aim from the waypoints next to its own. */
static wpt_status note_recipes_near(const shaping *work, wpt_id id, id_array *recipes)
{
    const node *waypoint = store_find(work->network, id);
    if (!waypoint)
        return WPT_OK;
    TRY(note_recipes_at(work, id, recipes));
    for (size_t i = 0; i < waypoint->out.count + waypoint->in.count; i++) {
        wpt_id other = i < waypoint->out.count
                           ? id_list_items(&waypoint->out)[i]
                           : id_list_items(&waypoint->in)[i - waypoint->out.count];
        TRY(note_recipes_at(work, past_crossings(work->network, id, other), recipes));
    }
    return WPT_OK;
}

static wpt_status lay_round(shaping *work, id_array *recipes)
{
    bool whole;
    sort_ids(recipes);
    for (int pass = 0; pass < 3; pass++)
        for (size_t i = 0; i < recipes->count; i++) {
            const wpt_recipe *recipe = recipe_find(work->network, recipes->items[i]);
            if (recipe && (recipe->kind == WPT_RECIPE_ROUNDABOUT) == (pass == 1))
                TRY(pass == 0   ? curve_cut(work, recipe->id, &whole)
                    : pass == 1 ? ring_lay(work, recipe->id)
                                : curve_lay(work, recipe->id));
        }
    recipes->count = 0;
    return WPT_OK;
}

/* Passes over the first `seen` waypoints of `found`, and adds those that it changes. */
static wpt_status lay_recipes(shaping *work, changes *found, size_t seen)
{
    for (int round = 0; round < MOST_ROUNDS && wpt_network_recipe_count(work->network) > 0;
         round++) {
        for (; seen < found->waypoints.count; seen++)
            TRY(note_recipes_near(work, found->waypoints.items[seen], &found->recipes));
        if (found->recipes.count == 0)
            break;
        work->is_circular = round >= MOST_ROUNDS / 2;
        TRY(lay_round(work, &found->recipes));
        TRY(read_log(work, found));
    }
    return WPT_OK;
}

/* Whether a curve has a waypoint that is no crossing, or may take its aim from that footpath. */
static bool bears_on_a_curve(const wpt_network *network, wpt_id id)
{
    const node *waypoint = store_find(network, id);
    if (!waypoint || is_crossing(network, id))
        return false;
    adjacent paths;
    find_adjacent(network, id, WPT_KIND_FOOTPATH, &paths);
    for (size_t i = 0; i < paths.count; i++)
        if (!is_crossing(network, paths.ids[i]) &&
            wpt_network_recipes_at(network, paths.ids[i], NULL) > 0)
            return true;
    return wpt_network_recipes_at(network, id, NULL) > 0;
}

/* Lays the shapes that pavements have changed. If that moves anything, they are to follow again. */
static wpt_status follow_pavements(shaping *work, changes *found)
{
    size_t first = found->waypoints.count;
    TRY(read_log(work, found));
    size_t end = found->waypoints.count;
    for (size_t i = first; i < end; i++)
        if (bears_on_a_curve(work->network, found->waypoints.items[i]))
            TRY(note_recipes_near(work, found->waypoints.items[i], &found->recipes));
    TRY(lay_recipes(work, found, end));
    work->is_unsettled |= found->waypoints.count > end;
    return WPT_OK;
}

static wpt_status lay_changes(shaping *work, changes *found, id_array *edited)
{
    TRY(read_log(work, found));
    if (found->settings)
        TRY(list_everything(work, found));
    if (work->network->may_have_pavements) {
        TRY(pavements_touch_roads(work, &found->waypoints));
        TRY(read_log(work, found));
        for (size_t i = 0; i < found->waypoints.count; i++)
            TRY(note_id(edited, found->waypoints.items[i], work->error));
        sort_ids(edited);
        TRY(pavements_take_in_edits(work, edited, found->recipes.count == 0 && !found->settings));
        TRY(read_log(work, found));
    }
    for (int round = 0; round < MOST_ROUNDS; round++) {
        TRY(lay_recipes(work, found, 0));
        if (!work->network->may_have_pavements)
            break;
        work->is_unsettled = work->detaching && round == 0;
        TRY(pavements_lay(work, &found->waypoints, edited));
        TRY(follow_pavements(work, found));
        if (!work->is_unsettled)
            break;
        edited->count = 0;
    }
    return WPT_OK;
}

wpt_status shaping_begin(shaping *work, wpt_network *network, const char *label, wpt_error *error)
{
    *work = (shaping){network, error, 1 / wpt_network_scale(network)};
    const record_table *orders = &network->tables[WPT_SUBJECT_ORDER];
    wpt_status status = WPT_OK;
    for (size_t i = 0; i < orders->rows.count; i++) {
        const wpt_order *order = &orders->rows.items[i]->as.order;
        for (size_t j = 0; status == WPT_OK && j < order->waypoint_count; j++)
            status = note_id(&work->in_orders, order->waypoints[j], error);
    }
    sort_ids(&work->in_orders);
    if (status == WPT_OK)
        status = edit_begin(network, label, error);
    if (status != WPT_OK)
        free(work->in_orders.items);
    return status;
}

static wpt_status close_edit(shaping *work, wpt_status status)
{
    free(work->in_orders.items);
    return edit_end(work->network, status);
}

static wpt_status lay_touched(shaping *work, bool everything)
{
    changes found = {.settings = everything};
    id_array edited = {0};
    wpt_status status = lay_changes(work, &found, &edited);
    changes_free(&found);
    free(edited.items);
    /* The edit is taken back, so those before it are still to be laid. */
    history_step *open = &work->network->history.open;
    for (size_t i = 0; status != WPT_OK && i < open->log.count; i++)
        open->log.items[i].shaped = false;
    return status;
}

wpt_status shaping_lay(shaping *work)
{
    return lay_touched(work, false);
}

wpt_status shaping_end(shaping *work, wpt_status status)
{
    return close_edit(work, status == WPT_OK ? shaping_lay(work) : status);
}

static wpt_status update(wpt_network *network, bool everything, wpt_error *error)
{
    shaping work;
    if (!network->may_have_pavements && wpt_network_recipe_count(network) == 0)
        return WPT_OK;
    TRY(shaping_begin(&work, network, N_("Update Shapes"), error));
    return close_edit(&work, lay_touched(&work, everything));
}

wpt_status wpt_network_update_shapes(wpt_network *network, wpt_error *error)
{
    return update(network, false, error);
}

wpt_status wpt_network_update_all_shapes(wpt_network *network, wpt_error *error)
{
    return update(network, true, error);
}

static wpt_status reconcile(shaping *work, changes *all)
{
    TRY(list_everything(work, all));
    if (work->network->may_have_pavements)
        TRY(pavements_reconcile(work, &all->waypoints));
    for (size_t i = 0; i < all->recipes.count; i++) {
        const wpt_recipe *recipe = recipe_find(work->network, all->recipes.items[i]);
        TRY(recipe->kind == WPT_RECIPE_CURVE ? curve_reconcile(work, recipe->id)
                                             : ring_reconcile(work, recipe->id));
    }
    return read_log(work, all);
}

wpt_status wpt_network_reconcile_shapes(wpt_network *network, size_t *strays, wpt_error *error)
{
    shaping work = {0};
    changes all = {0};
    wpt_status status = WPT_OK;
    if (network->may_have_pavements || wpt_network_recipe_count(network) > 0) {
        TRY(shaping_begin(&work, network, N_("Update Shapes"), error));
        status = close_edit(&work, reconcile(&work, &all));
    }
    changes_free(&all);
    if (strays)
        *strays = work.strays;
    return status;
}

static bool has_link_among(const wpt_recipe *recipe, const id_array *chosen)
{
    for (size_t i = 1; i < recipe->point_count; i++)
        if (is_chosen(chosen, recipe->points[i - 1].id) && is_chosen(chosen, recipe->points[i].id))
            return true;
    return chosen->count == 1;
}

static wpt_status detach(shaping *work, const id_array *chosen, id_array *recipes)
{
    bool any = false;
    for (size_t i = 0; i < chosen->count; i++)
        TRY(note_recipes_at(work, chosen->items[i], recipes));
    sort_ids(recipes);
    for (size_t i = 0; i < recipes->count; i++)
        if (has_link_among(recipe_find(work->network, recipes->items[i]), chosen)) {
            TRY(shaping_allocated(work, recipe_drop(work->network, recipes->items[i])));
            any = true;
        }
    work->detaching = true;
    TRY(pavements_detach(work, chosen, &any));
    if (any)
        return WPT_OK;
    return FAIL(work->error, WPT_ERROR_ARGUMENT,
                _("No curve, roundabout or pavement is among these waypoints"));
}

wpt_status wpt_network_detach(wpt_network *network, const wpt_id *ids, size_t count,
                              wpt_error *error)
{
    shaping work;
    id_array chosen = {0}, recipes = {0};
    TRY(shaping_begin(&work, network, N_("Detach"), error));
    wpt_status status = choose_ids(network, ids, count, &chosen, error);
    if (status == WPT_OK)
        status = detach(&work, &chosen, &recipes);
    free(chosen.items);
    free(recipes.items);
    return shaping_end(&work, status);
}
