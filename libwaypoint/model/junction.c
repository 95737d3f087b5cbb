/* Banned turns, the approaches that give way or stop, and signal plans. */
#include "model/movements.h"

size_t wpt_network_bans(const wpt_network *network, wpt_id via, const wpt_ban **bans)
{
    const node_details *details = node_read_details(store_find(network, via));
    if (bans)
        *bans = details->bans.items;
    return details->bans.count;
}

bool wpt_network_is_banned(const wpt_network *network, wpt_id from, wpt_id via, wpt_id to)
{
    return node_is_banned(store_find(network, via), (wpt_ban){from, to});
}

wpt_status wpt_network_set_banned(wpt_network *network, wpt_id from, wpt_id via, wpt_id to,
                                  bool banned, wpt_error *error)
{
    if (!wpt_network_has_link(network, from, via))
        return store_fail_no_link(from, via, error);
    if (!wpt_network_has_link(network, via, to))
        return store_fail_no_link(via, to, error);
    if (wpt_network_is_banned(network, from, via, to) == banned)
        return WPT_OK;
    TRY(edit_begin(network, banned ? N_("Ban Turn") : N_("Allow Turn"), error));
    node *waypoint = edit_touch(network, via);
    if (waypoint && !banned)
        node_remove_ban(waypoint, (wpt_ban){from, to});
    bool done = waypoint && (!banned || node_add_ban(waypoint, (wpt_ban){from, to}));
    return edit_end_allocating(network, done, error);
}

bool wpt_network_gives_way(const wpt_network *network, wpt_id from, wpt_id via)
{
    return id_list_has(&node_read_details(store_find(network, via))->give_way, from);
}

wpt_status wpt_network_set_gives_way(wpt_network *network, wpt_id from, wpt_id via, bool gives_way,
                                     wpt_error *error)
{
    if (!wpt_network_has_link(network, from, via))
        return store_fail_no_link(from, via, error);
    if (wpt_network_gives_way(network, from, via) == gives_way)
        return WPT_OK;
    TRY(edit_begin(network, N_("Change Priority"), error));
    node *waypoint = edit_touch(network, via);
    node_details *details = waypoint ? node_write_details(waypoint) : NULL;
    bool done = details && (gives_way ? id_list_add_sorted(&details->give_way, from)
                                      : id_list_remove(&details->give_way, from));
    return edit_end_allocating(network, done, error);
}

size_t wpt_network_stop_from(const wpt_network *network, wpt_id id, const wpt_id **from)
{
    return id_list_give(&node_read_details(store_find(network, id))->stop_from, from);
}

static wpt_status check_approaches(const node *waypoint, const wpt_id *from, size_t count,
                                   wpt_error *error)
{
    for (size_t i = 0; i < count; i++)
        if (!id_list_has(&waypoint->in, from[i]))
            return store_fail_no_link(from[i], waypoint->id, error);
    return WPT_OK;
}

/* The caller's array may be the one that is replaced, so the new list is made first. */
static bool replace_stop_from(node *waypoint, const wpt_id *from, size_t count)
{
    id_list list = {0};
    bool done = waypoint && node_write_details(waypoint);
    for (size_t i = 0; done && i < count; i++)
        done = id_list_add_sorted(&list, from[i]);
    id_list_free(done ? &waypoint->details->stop_from : &list);
    if (done)
        waypoint->details->stop_from = list;
    return done;
}

wpt_status wpt_network_set_stop_from(wpt_network *network, wpt_id id, const wpt_id *from,
                                     size_t count, wpt_error *error)
{
    const node *waypoint = store_find(network, id);
    if (!waypoint)
        return store_fail_no_waypoint(id, error);
    if (!waypoint->has_stop)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("Waypoint %d has no stop"), (int)id);
    TRY(layout_check(&stop_layout, &(halt){0, from, count}, LAYOUT_ALL, error));
    TRY(check_approaches(waypoint, from, count, error));
    TRY(edit_begin(network, N_("Change Stop"), error));
    return edit_end_allocating(network, replace_stop_from(edit_touch(network, id), from, count),
                               error);
}

void wpt_signal_defaults(wpt_signal *signal, size_t size)
{
    layout_give(&signal_layout, signal_layout.defaults, signal, size);
}

void wpt_phase_defaults(wpt_phase *phase, size_t size)
{
    layout_give(&phase_layout, phase_layout.defaults, phase, size);
}

bool wpt_network_get_signal(const wpt_network *network, wpt_id id, wpt_signal *signal, size_t size)
{
    const node *waypoint = store_find(network, id);
    if (!waypoint || !waypoint->has_signal)
        return false;
    layout_give(&signal_layout, &node_read_details(waypoint)->signal, signal, size);
    return true;
}

wpt_status wpt_network_set_signal(wpt_network *network, wpt_id id, const wpt_signal *signal,
                                  wpt_error *error)
{
    node *waypoint = store_find(network, id);
    wpt_signal values;
    if (signal) {
        TRY(layout_take(&signal_layout, &values, signal, error));
        TRY(layout_check(&signal_layout, &values, LAYOUT_ALL, error));
    }
    if (!waypoint || !signal ||
        layout_equal(&signal_layout, &values, &node_read_details(waypoint)->signal)) {
        const wpt_waypoint flag = {sizeof flag, .has_signal = signal != NULL};
        return wpt_network_set_waypoint(network, id, &flag, WPT_FIELD_SIGNAL, error);
    }
    TRY(edit_begin(network, N_("Change Signal"), error));
    node_details *details = edit_touch(network, id) ? node_write_details(waypoint) : NULL;
    if (details) {
        waypoint->has_signal = true;
        details->signal = values;
    }
    return edit_end_allocating(network, details != NULL, error);
}

size_t wpt_network_phase_count(const wpt_network *network, wpt_id id)
{
    return node_read_details(store_find(network, id))->phases.count;
}

bool wpt_network_get_phase(const wpt_network *network, wpt_id id, size_t index, wpt_phase *phase,
                           size_t size)
{
    const node_details *details = node_read_details(store_find(network, id));
    if (index >= details->phases.count)
        return false;
    layout_give(&phase_layout, &details->phases.items[index], phase, size);
    return true;
}

/* The new phases may borrow the old ones' lists, so the old ones go last. */
static bool replace_phases(node *waypoint, const wpt_phase *phases, size_t count)
{
    if (!waypoint)
        return false;
    size_t old_count = node_read_details(waypoint)->phases.count;
    for (size_t i = 0; i < count; i++)
        if (!node_add_phase(waypoint, &phases[i]))
            return false;
    for (size_t i = 0; i < old_count; i++) {
        layout_release(node_allocator(waypoint), &phase_layout,
                       &waypoint->details->phases.items[0]);
        ARRAY_REMOVE(waypoint->details->phases, 0);
        if (i >= count)
            foreign_remove(&waypoint->details->foreign, ELEMENT_PHASE, i);
    }
    return true;
}

wpt_status wpt_network_set_phases(wpt_network *network, wpt_id id, const wpt_phase *phases,
                                  size_t count, size_t phase_size, wpt_error *error)
{
    const node *waypoint = store_find(network, id);
    if (!waypoint)
        return store_fail_no_waypoint(id, error);
    if (!waypoint->has_signal)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("Waypoint %d has no signal"), (int)id);
    if (count > WPT_MAX_PHASES)
        return FAIL(error, WPT_ERROR_LIMIT, _("A signal has too many phases: the limit is %d"),
                    WPT_MAX_PHASES);
    wpt_phase values[WPT_MAX_PHASES];
    for (size_t i = 0; i < count; i++) {
        const void *given = phases ? (const char *)phases + i * phase_size : NULL;
        TRY(layout_take(&phase_layout, &values[i], given, error));
        TRY(layout_check(&phase_layout, &values[i], LAYOUT_ALL, error));
        TRY(check_approaches(waypoint, values[i].from, values[i].from_count, error));
        for (size_t k = 0; k < values[i].turn_count; k++)
            TRY(movement_check(network, values[i].turns[k], error));
    }
    TRY(edit_begin(network, N_("Change Signal"), error));
    bool done = replace_phases(edit_touch(network, id), values, count) &&
                movements_enrol(network, id, true);
    return edit_end_allocating(network, done, error);
}
