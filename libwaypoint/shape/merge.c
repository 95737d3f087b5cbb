/* Merging waypoints into one. */
#include "model/recipe.h"
#include "shape/toolkit.h"

static wpt_status take_properties(wpt_network *network, wpt_id keeper, wpt_id other,
                                  wpt_error *error)
{
    for (size_t i = 0; i < wpt_network_property_count(network, other); i++) {
        const char *key = wpt_network_property_key(network, other, i);
        if (!wpt_network_property(network, keeper, key))
            TRY(wpt_network_set_property(network, keeper, key,
                                         wpt_network_property(network, other, key), error));
    }
    return WPT_OK;
}

static wpt_status take_features(wpt_network *network, wpt_id keeper, wpt_id other, wpt_error *error)
{
    wpt_waypoint own;
    wpt_waypoint theirs;
    wpt_signal signal;
    TRY(need_waypoint(network, keeper, &own, error));
    TRY(need_waypoint(network, other, &theirs, error));
    if ((own.kind == WPT_KIND_WATERWAY) != (theirs.kind == WPT_KIND_WATERWAY))
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("Waypoints %d and %d cannot merge: only one is on a waterway"), keeper,
                    other);
    uint32_t fields = (theirs.has_building && !own.has_building ? WPT_FIELD_BUILDING : 0) |
                      (*theirs.name && !*own.name ? WPT_FIELD_NAME : 0);
    if (fields)
        TRY(wpt_network_set_waypoint(network, keeper, &theirs, fields, error));
    wpt_stop stop;
    if (!own.has_stop && wpt_network_get_stop(network, other, &stop, sizeof stop))
        TRY(wpt_network_set_stop(network, keeper, &stop, error));
    if (!own.has_signal && wpt_network_get_signal(network, other, &signal, sizeof signal))
        TRY(wpt_network_set_signal(network, keeper, &signal, error));
    return take_properties(network, keeper, other, error);
}

static wpt_status take_links(wpt_network *network, wpt_id keeper, wpt_id other, const wpt_ban *bans,
                             size_t ban_count, wpt_error *error)
{
    adjacent linked;
    find_adjacent(network, other, WPT_DEFAULT, &linked);
    for (size_t i = 0; i < linked.count; i++)
        if (linked.ids[i] != keeper)
            TRY(move_link_end(network, linked.ids[i], other, keeper, error));
    for (size_t i = 0; i < ban_count; i++)
        if (bans[i].from != keeper && bans[i].to != keeper)
            TRY(wpt_network_set_banned(network, bans[i].from, keeper, bans[i].to, true, error));
    return WPT_OK;
}

static wpt_status absorb(wpt_network *network, wpt_id keeper, wpt_id other, wpt_error *error)
{
    TRY(take_features(network, keeper, other, error));
    const wpt_ban *bans;
    size_t ban_count = wpt_network_bans(network, other, &bans);
    wpt_ban *copy = array_copy(bans, ban_count, sizeof *bans);
    if (!copy)
        return FAIL_MEMORY(error);
    wpt_status status = take_links(network, keeper, other, copy, ban_count, error);
    free(copy);
    return status == WPT_OK ? wpt_network_delete_waypoint(network, other, error) : status;
}

static wpt_status redirect_order(wpt_network *network, int32_t id, const id_array *merged,
                                 wpt_id keeper, wpt_error *error)
{
    wpt_order order;
    if (!wpt_network_get_order(network, id, &order, sizeof order))
        return WPT_OK;
    wpt_id *stops = array_copy(order.waypoints, order.waypoint_count, sizeof *stops);
    if (!stops)
        return FAIL_MEMORY(error);
    bool changed = false;
    for (size_t i = 0; i < order.waypoint_count; i++)
        if (stops[i] != keeper && is_chosen(merged, stops[i])) {
            stops[i] = keeper;
            changed = true;
        }
    order.waypoints = stops;
    wpt_status status = changed ? wpt_network_set_order(network, id, &order, error) : WPT_OK;
    free(stops);
    return status;
}

static wpt_status merge_chosen(wpt_network *network, const id_array *chosen, wpt_id keeper,
                               wpt_point position, wpt_error *error)
{
    for (size_t i = 0; i < wpt_network_order_count(network); i++)
        TRY(redirect_order(network, wpt_network_order_id_at(network, i), chosen, keeper, error));
    for (size_t i = 0; i < chosen->count; i++) {
        if (chosen->items[i] == keeper)
            continue;
        TRY(edit_begin(network, N_("Merge Waypoints"), error));
        TRY(edit_end_allocating(
            network, recipes_note_merge(network, keeper, chosen->items[i], position), error));
        TRY(absorb(network, keeper, chosen->items[i], error));
    }
    return wpt_network_set_position(network, keeper, position, error);
}

wpt_status wpt_network_merge(wpt_network *network, const wpt_id *ids, size_t count,
                             wpt_point position, wpt_error *error)
{
    TRY(wpt_network_begin(network, _("Merge Waypoints"), error));
    id_array chosen = {0};
    wpt_status status = choose_ids(network, ids, count, &chosen, error);
    if (status == WPT_OK)
        status = chosen.count > 1
                     ? merge_chosen(network, &chosen, ids[0], position, error)
                     : FAIL(error, WPT_ERROR_ARGUMENT, _("It takes two waypoints to merge"));
    free(chosen.items);
    return wpt_network_end(network, status);
}
