/* Lists of ids, and the small edits that the building operations are made of. */
#include "shape/toolkit.h"

#include "model/link.h"
#include "model/store.h"
#include "support/number.h"

wpt_status choose_ids(const wpt_network *network, const wpt_id *ids, size_t count, id_array *chosen,
                      wpt_error *error)
{
    wpt_waypoint waypoint;
    for (size_t i = 0; i < count; i++) {
        TRY(need_waypoint(network, ids ? ids[i] : WPT_NO_ID, &waypoint, error));
        TRY(note_id(chosen, waypoint.id, error));
    }
    sort_ids(chosen);
    return WPT_OK;
}

void sort_ids(id_array *list)
{
    array_sort(list->items, list->count, sizeof(wpt_id), compare_int32);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (kept == 0 || list->items[i] != list->items[kept - 1])
            list->items[kept++] = list->items[i];
    list->count = kept;
}

wpt_status list_added_since(const wpt_network *network, int64_t first_id, id_array *list,
                            wpt_error *error)
{
    for (int64_t id = first_id; id < network->next_id; id++)
        if (wpt_network_has_waypoint(network, (wpt_id)id))
            TRY(note_id(list, (wpt_id)id, error));
    return WPT_OK;
}

size_t chosen_index(const id_array *chosen, wpt_id id)
{
    const wpt_id *found =
        chosen->count ? bsearch(&id, chosen->items, chosen->count, sizeof id, compare_int32) : NULL;
    return found ? (size_t)(found - chosen->items) : WPT_NO_INDEX;
}

wpt_status note_id(id_array *list, wpt_id id, wpt_error *error)
{
    return ARRAY_PUSH(*list, id) ? WPT_OK : FAIL_MEMORY(error);
}

wpt_status hand_over_ids(wpt_status status, id_array *list, wpt_ids *result)
{
    if (status != WPT_OK || !result) {
        free(list->items);
        *list = (id_array){0};
    }
    if (result)
        *result = (wpt_ids){list->items, list->count};
    return status;
}

static bool link_is_of_kind(const wpt_network *network, wpt_id from, wpt_id to, int32_t kind)
{
    return kind == WPT_DEFAULT || link_kind(network, from, to) == kind;
}

void find_adjacent(const wpt_network *network, wpt_id id, int32_t kind, adjacent *found)
{
    const wpt_id *ids;
    found->count = 0;
    size_t count = wpt_network_neighbours(network, id, &ids);
    for (size_t i = 0; i < count; i++)
        if (ids[i] != id && link_is_of_kind(network, id, ids[i], kind))
            found->ids[found->count++] = ids[i];
    count = wpt_network_incoming(network, id, &ids);
    for (size_t i = 0; i < count; i++)
        if (!wpt_network_has_link(network, id, ids[i]) &&
            link_is_of_kind(network, ids[i], id, kind))
            found->ids[found->count++] = ids[i];
}

bool get_either_link(const wpt_network *network, wpt_id a, wpt_id b, wpt_link *link)
{
    return wpt_network_get_link(network, a, b, link, sizeof *link) ||
           wpt_network_get_link(network, b, a, link, sizeof *link);
}

wpt_status need_either_link(const wpt_network *network, wpt_id a, wpt_id b, wpt_link *link,
                            wpt_error *error)
{
    if (get_either_link(network, a, b, link))
        return WPT_OK;
    return FAIL(error, WPT_ERROR_NOT_FOUND, _("Waypoints %d and %d are not linked"), a, b);
}

wpt_status need_waypoint(const wpt_network *network, wpt_id id, wpt_waypoint *waypoint,
                         wpt_error *error)
{
    if (wpt_network_get_waypoint(network, id, waypoint, sizeof *waypoint))
        return WPT_OK;
    return FAIL(error, WPT_ERROR_NOT_FOUND, _("There is no waypoint %d"), id);
}

wpt_point metres_of(const wpt_network *network, wpt_id id)
{
    return wpt_network_to_metres(network, wpt_network_position(network, id));
}

double tidy_length(const wpt_network *network, double length)
{
    return number_round(length, (int)fmax(0, ceil(log10(wpt_network_scale(network)) + 2.999)));
}

wpt_point tidy_point(const wpt_network *network, wpt_point position)
{
    return (wpt_point){tidy_length(network, position.x), tidy_length(network, position.y),
                       tidy_length(network, position.z)};
}

wpt_point tidy_from_metres(const wpt_network *network, wpt_point metres)
{
    return tidy_point(network, wpt_network_from_metres(network, metres));
}

wpt_waypoint plain_waypoint_like(const wpt_waypoint *model)
{
    wpt_waypoint plain;
    wpt_waypoint_defaults(&plain, sizeof plain);
    plain.kind = model->kind;
    plain.width = model->width;
    plain.speed = model->speed;
    plain.rank = model->rank;
    plain.group = model->group;
    return plain;
}

wpt_status split_either_link(wpt_network *network, wpt_id a, wpt_id b, wpt_point position,
                             wpt_id *created, wpt_error *error)
{
    wpt_link link;
    TRY(need_either_link(network, a, b, &link, error));
    return wpt_network_split_link(network, link.from, link.to, position, created, error);
}

static wpt_status move_keeping_kind(wpt_network *network, wpt_link_ends old, wpt_link_ends moved,
                                    wpt_error *error)
{
    wpt_link link;
    if (!wpt_network_get_link(network, old.from, old.to, &link, sizeof link))
        return WPT_OK;
    bool existed = wpt_network_has_link(network, moved.from, moved.to);
    TRY(wpt_network_move_link(network, old.from, old.to, moved.from, moved.to, error));
    if (existed || link_is_of_kind(network, moved.from, moved.to, link.kind))
        return WPT_OK;
    return wpt_network_set_link(network, moved.from, moved.to, &link,
                                WPT_LINK_KIND | WPT_LINK_WIDTH | WPT_LINK_SPEED, error);
}

wpt_status move_link_end(wpt_network *network, wpt_id other, wpt_id old_end, wpt_id new_end,
                         wpt_error *error)
{
    TRY(move_keeping_kind(network, (wpt_link_ends){other, old_end}, (wpt_link_ends){other, new_end},
                          error));
    return move_keeping_kind(network, (wpt_link_ends){old_end, other},
                             (wpt_link_ends){new_end, other}, error);
}
