/* Copying waypoints and obstacles to text, and pasting them under new ids. */
#include "edit/carry-recipes.h"
#include "model/movements.h"
#include "model/scene.h"
#include "support/number.h"
#include "support/text.h"
#include "xml/frame.h"

#include <stdlib.h>
#include <string.h>

enum {
    PASTED_DECIMALS = 9
};

/* Drops the links of one waypoint that lead out of its network. */
static void cut_loose(const wpt_network *network, node *waypoint)
{
    const id_list *missing = &node_read_details(waypoint)->missing;
    while (missing->count > 0)
        node_forget_exit(waypoint, id_list_items(missing)[0]);
    for (size_t i = waypoint->out.count; i-- > 0;)
        if (!store_find(network, id_list_items(&waypoint->out)[i]))
            node_forget_exit(waypoint, id_list_items(&waypoint->out)[i]);
    for (size_t i = waypoint->in.count; i-- > 0;)
        if (!store_find(network, id_list_items(&waypoint->in)[i]))
            node_forget_approach(waypoint, id_list_items(&waypoint->in)[i]);
}

/* The next xmlns:prefix="address" among foreign attributes, in whose values a quote is escaped. */
static const char *next_namespace(const char *attributes, size_t *length)
{
    for (; attributes && *attributes; attributes += *length) {
        *length = (size_t)(strchr(strchr(attributes, '"') + 1, '"') + 1 - attributes);
        if (strncmp(attributes, " xmlns:", strlen(" xmlns:")) == 0)
            return attributes;
    }
    return NULL;
}

static bool declares_prefix(const char *attributes, const char *declaration)
{
    size_t length;
    for (; (attributes = next_namespace(attributes, &length)); attributes += length)
        if (strncmp(attributes, declaration, strcspn(declaration, "=") + 1) == 0)
            return true;
    return false;
}

static foreign root_foreign(const wpt_network *network)
{
    const foreign *found =
        foreign_find(&store_single(network, WPT_SUBJECT_SETTINGS)->foreign, ELEMENT_ROOT, 0);
    return found ? *found : (foreign){ELEMENT_ROOT};
}

/* A game's own XML on a waypoint may use prefixes that the root declares. One edit. */
static wpt_status bring_namespaces(wpt_network *network, const wpt_network *source,
                                   wpt_error *error)
{
    foreign root = root_foreign(network);
    const char *own = root.text[FOREIGN_ATTRIBUTES],
               *at = root_foreign(source).text[FOREIGN_ATTRIBUTES];
    text_buffer all = {0};
    for (size_t length; (at = next_namespace(at, &length)); at += length)
        if (!declares_prefix(own, at))
            text_add_part(&all, at, length);
    if (!all.text && !all.failed)
        return WPT_OK;
    text_add(&all, own ? own : "");
    root.text[FOREIGN_ATTRIBUTES] = all.text;
    const record *settings = store_single(network, WPT_SUBJECT_SETTINGS);
    foreign_list unknown = {0};
    wpt_status status = edit_begin(network, N_("Paste"), error);
    if (status == WPT_OK) {
        bool done = !all.failed && foreign_copy(&unknown, &settings->foreign) &&
                    foreign_put(&unknown, &root) &&
                    edit_put_record(network, WPT_SUBJECT_SETTINGS, 0, &settings->as, &unknown);
        status = edit_end_allocating(network, done, error);
    }
    foreign_free(&unknown);
    free(all.text);
    return status;
}

static wpt_status copy_obstacles(wpt_network *excerpt, const wpt_network *network,
                                 const wpt_items *items, wpt_error *error)
{
    for (size_t i = 0; i < items->obstacle_count; i++) {
        int32_t id = items->obstacles[i];
        const record *item = record_find(&network->tables[WPT_SUBJECT_OBSTACLE], id);
        if (!item)
            return scene_fail_missing(WPT_SUBJECT_OBSTACLE, id, error);
        if (!record_store(&excerpt->tables[WPT_SUBJECT_OBSTACLE], WPT_SUBJECT_OBSTACLE, id,
                          &item->as, &item->foreign))
            return FAIL_MEMORY(error);
    }
    return WPT_OK;
}

static wpt_status fill_excerpt(wpt_network *excerpt, const wpt_network *network,
                               const wpt_items *items, wpt_error *error)
{
    const wpt_id *ids = items->waypoints;
    if (!record_store(&excerpt->tables[WPT_SUBJECT_SETTINGS], WPT_SUBJECT_SETTINGS, 0,
                      store_settings(network), NULL) ||
        !store_copy_table(excerpt, network, WPT_SUBJECT_AGENT_TYPE))
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < items->waypoint_count; i++) {
        const node *original = store_find(network, ids[i]);
        node copy;
        if (!original)
            return store_fail_no_waypoint(ids[i], error);
        if (store_find(excerpt, ids[i]))
            continue;
        TRY(store_make_room(excerpt, error));
        if (!node_copy(&copy, original))
            return FAIL_MEMORY(error);
        store_attach(excerpt, &copy)->group = 0;
    }
    for (size_t i = 0; i < excerpt->nodes.count; i++) {
        cut_loose(excerpt, &excerpt->nodes.items[i]);
        node_drop_stale_movements(excerpt, &excerpt->nodes.items[i]);
    }
    store_sort(excerpt);
    excerpt->next_id = network->next_id;
    TRY(copy_obstacles(excerpt, network, items, error));
    TRY(recipes_copy_out(excerpt, network, error));
    return bring_namespaces(excerpt, network, error);
}

wpt_status wpt_network_copy_items(const wpt_network *network, const wpt_items *items, char **text,
                                  wpt_error *error)
{
    wpt_network *excerpt;
    *text = NULL;
    TRY(wpt_network_new(&excerpt, error));
    wpt_status status = fill_excerpt(excerpt, network, items, error);
    if (status == WPT_OK)
        status = wpt_network_save_memory(excerpt, text, NULL, error);
    wpt_network_free(excerpt);
    return status;
}

wpt_status wpt_network_copy_text(const wpt_network *network, const wpt_id *ids, size_t count,
                                 char **text, wpt_error *error)
{
    return wpt_network_copy_items(network, &(wpt_items){(wpt_id *)ids, count}, text, error);
}

/* The new ids rise as the old ones do, so sorted lists stay sorted. */
typedef struct paste {
    wpt_network *network;
    wpt_network *excerpt;
    wpt_items made; /* by index in the excerpt */
    int32_t group;
    wpt_point offset;
} paste;

static wpt_id new_id(const paste *job, wpt_id old)
{
    size_t index = wpt_network_index_of(job->excerpt, old);
    return index == WPT_NO_INDEX ? WPT_NO_ID : job->made.waypoints[index];
}

static void renumber(const paste *job, const wpt_id *ids, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ((wpt_id *)ids)[i] = new_id(job, ids[i]);
}

/* Types are matched by name, and brought along if the network lacks them. */
static wpt_status translate_types(const paste *job, uint64_t *types, wpt_error *error)
{
    uint64_t old = *types;
    *types = 0;
    for (size_t i = 0; i < WPT_MAX_AGENT_TYPES; i++) {
        wpt_agent_type type;
        if (!(old >> i & 1) || !wpt_network_get_agent_type(job->excerpt, i, &type, sizeof type))
            continue;
        size_t index = wpt_network_find_agent_type(job->network, type.name);
        type.count = 0;
        if (index == WPT_NO_INDEX)
            TRY(wpt_network_add_agent_type(job->network, &type, &index, error));
        *types |= UINT64_C(1) << index;
    }
    return WPT_OK;
}

static wpt_ban new_ban(const paste *job, wpt_ban ban)
{
    return (wpt_ban){new_id(job, ban.from), new_id(job, ban.to)};
}

static void renumber_movements(const paste *job, node *waypoint)
{
    node_details *details = waypoint->details;
    wpt_movement *movement;
    for (size_t i = 0; (movement = node_movement_at(waypoint, i)); i++) {
        uint64_t key = foreign_movement_key(*movement);
        *movement = (wpt_movement){new_id(job, movement->from), new_id(job, movement->entry),
                                   new_id(job, movement->exit), new_id(job, movement->to)};
        if (i < details->connections.count)
            foreign_rekey(&details->foreign, ELEMENT_CONNECTION, key,
                          foreign_movement_key(*movement));
    }
    id_list *holders = &details->rule_holders;
    for (size_t i = holders->count; i-- > 0;)
        if (new_id(job, id_list_items(holders)[i]) == WPT_NO_ID)
            id_list_remove(holders, id_list_items(holders)[i]);
    renumber(job, id_list_items(holders), holders->count);
}

static void renumber_link_properties(const paste *job, node_details *details)
{
    for (size_t i = 0; i < details->link_properties.count; i++) {
        link_property *item = &details->link_properties.items[i];
        uint64_t key = foreign_link_property_key(item->to, item->value.key);
        item->to = new_id(job, item->to);
        foreign_rekey(&details->foreign, ELEMENT_LINK_PROPERTY, key,
                      foreign_link_property_key(item->to, item->value.key));
    }
}

static wpt_status renumber_details(const paste *job, node *waypoint, wpt_error *error)
{
    node_details *details = waypoint->details;
    renumber_movements(job, waypoint);
    renumber_link_properties(job, details);
    renumber(job, id_list_items(&details->give_way), details->give_way.count);
    TRY(translate_types(job, &details->stop_types, error));
    renumber(job, id_list_items(&details->stop_from), details->stop_from.count);
    for (size_t i = 0; i < details->phases.count; i++)
        renumber(job, details->phases.items[i].from, details->phases.items[i].from_count);
    for (size_t i = 0; i < details->bans.count; i++)
        details->bans.items[i] = new_ban(job, details->bans.items[i]);
    for (size_t i = 0; i < details->foreign.count; i++) {
        foreign *item = &details->foreign.items[i];
        wpt_ban ban = {(wpt_id)(item->key >> 32 & INT32_MAX), (wpt_id)(item->key & INT32_MAX)};
        if (item->element == ELEMENT_LINK)
            item->key = (uint64_t)new_id(job, ban.to);
        else if (item->element == ELEMENT_BAN)
            item->key = foreign_ban_key(new_ban(job, ban));
    }
    for (size_t i = 0; i < details->links.count; i++) {
        details->links.items[i].to = new_id(job, details->links.items[i].to);
        TRY(translate_types(job, &details->links.items[i].closed_to, error));
    }
    return WPT_OK;
}

static double shifted(double value, double offset)
{
    return offset == 0 ? value : number_round(value + offset, PASTED_DECIMALS);
}

static wpt_point shifted_point(wpt_point at, wpt_point by)
{
    return (wpt_point){shifted(at.x, by.x), shifted(at.y, by.y), shifted(at.z, by.z)};
}

/* Readies one of the excerpt's waypoints for its new home. */
static wpt_status adapt(const paste *job, node *waypoint, wpt_error *error)
{
    cut_loose(job->excerpt, waypoint);
    renumber(job, id_list_items(&waypoint->out), waypoint->out.count);
    renumber(job, id_list_items(&waypoint->in), waypoint->in.count);
    renumber(job, &waypoint->next, 1);
    renumber(job, &waypoint->previous, 1);
    const wpt_waypoint moved = {.position = shifted_point(waypoint->position, job->offset)};
    TRY(layout_check(&waypoint_layout, &moved, WPT_FIELD_POSITION, error));
    waypoint->position = moved.position;
    waypoint->group = job->group;
    return waypoint->details ? renumber_details(job, waypoint, error) : WPT_OK;
}

static wpt_status move_obstacle_in(const paste *job, size_t index, wpt_error *error)
{
    record *item = job->excerpt->tables[WPT_SUBJECT_OBSTACLE].rows.items[index];
    wpt_obstacle *obstacle = &item->as.obstacle;
    wpt_point by = job->offset, level = {by.x, by.y, 0};
    for (size_t i = 0; i < obstacle->point_count; i++)
        ((wpt_point *)obstacle->points)[i] = shifted_point(obstacle->points[i], level);
    obstacle->position =
        shifted_point(obstacle->position, obstacle->point_count > 0 ? (wpt_point){0, 0, by.z} : by);
    int32_t *id = &job->made.obstacles[index];
    TRY(wpt_network_add_obstacle(job->network, obstacle, id, error));
    record *added = record_find(&job->network->tables[WPT_SUBJECT_OBSTACLE], *id);
    return foreign_copy(&added->foreign, &item->foreign) ? WPT_OK : FAIL_MEMORY(error);
}

static wpt_status move_in(const paste *job, wpt_error *error)
{
    node *pasted = job->excerpt->nodes.items;
    size_t count = job->excerpt->nodes.count;
    TRY(bring_namespaces(job->network, job->excerpt, error));
    for (size_t i = 0; i < count; i++) {
        node *added;
        TRY(edit_add_node(job->network, &added, error));
        job->made.waypoints[i] = added->id;
    }
    TRY(recipes_renumber(job->network, job->excerpt, job->made.waypoints, error));
    for (size_t i = 0; i < count; i++)
        TRY(adapt(job, &pasted[i], error));
    for (size_t i = 0; i < count; i++) {
        node *added = store_find(job->network, job->made.waypoints[i]);
        pasted[i].id = added->id;
        pasted[i].stamp = added->stamp;
        *added = pasted[i];
        job->network->link_count += added->out.count;
        node_init(&pasted[i], WPT_NO_ID, NULL);
    }
    for (size_t i = 0; i < job->made.obstacle_count; i++)
        TRY(move_obstacle_in(job, i, error));
    return recipes_move_in(job->network, job->excerpt, job->offset, error);
}

static wpt_status paste_excerpt(paste *job, bool with_obstacles, wpt_error *error)
{
    wpt_items *made = &job->made;
    TRY(scene_resolve_group(job->network, &job->group, error));
    made->waypoint_count = job->excerpt->nodes.count;
    made->obstacle_count = with_obstacles ? wpt_network_obstacle_count(job->excerpt) : 0;
    if (made->waypoint_count + made->obstacle_count == 0)
        return FAIL(error, WPT_ERROR_FORMAT, _("The text holds no waypoints"));
    made->waypoints = calloc(made->waypoint_count + 1, sizeof *made->waypoints);
    made->obstacles = calloc(made->obstacle_count + 1, sizeof *made->obstacles);
    if (!made->waypoints || !made->obstacles)
        return FAIL_MEMORY(error);
    TRY(edit_begin(job->network, N_("Paste"), error));
    return edit_end(job->network, move_in(job, error));
}

static wpt_status paste_from_text(paste *job, const char *text, bool with_obstacles,
                                  wpt_error *error)
{
    const wpt_settings *settings = store_settings(job->network);
    TRY(wpt_network_load_memory(text, text ? strlen(text) : 0, NULL, &job->excerpt, error));
    if (!job->excerpt->core_only)
        TRY(frame_change_units(job->excerpt, settings->scale, settings->y_down, error));
    return paste_excerpt(job, with_obstacles, error);
}

static wpt_status finish(paste *job, wpt_status status, wpt_items *created)
{
    if (created)
        *created = status == WPT_OK ? job->made : (wpt_items){0};
    if (!created || status != WPT_OK) {
        free(job->made.waypoints);
        free(job->made.obstacles);
    }
    wpt_network_free(job->excerpt);
    return status;
}

wpt_status wpt_network_paste_items(wpt_network *network, const char *text, int32_t group,
                                   wpt_point offset, wpt_items *created, wpt_error *error)
{
    paste job = {network, .group = group, .offset = offset};
    return finish(&job, paste_from_text(&job, text, true, error), created);
}

wpt_status wpt_network_paste_text(wpt_network *network, const char *text, int32_t group,
                                  wpt_point offset, wpt_id **created, size_t *count,
                                  wpt_error *error)
{
    paste job = {network, .group = group, .offset = offset};
    wpt_items made;
    wpt_status status = finish(&job, paste_from_text(&job, text, false, error), &made);
    if (count)
        *count = made.waypoint_count;
    if (created)
        *created = made.waypoints;
    else
        free(made.waypoints);
    free(made.obstacles);
    return status;
}

wpt_status wpt_network_duplicate(wpt_network *network, const wpt_items *items, int32_t group,
                                 wpt_point offset, wpt_items *created, wpt_error *error)
{
    paste job = {network, .group = group, .offset = offset};
    wpt_status status = wpt_network_new(&job.excerpt, error);
    if (status == WPT_OK)
        status = fill_excerpt(job.excerpt, network, items, error);
    return finish(&job, status == WPT_OK ? paste_excerpt(&job, true, error) : status, created);
}
