/* Storing the rules that name movements, and keeping them true while links change. */
#include "model/movements.h"

#include <stdlib.h>
#include <string.h>

int compare_movements(const void *a, const void *b)
{
    const wpt_movement *first = a, *second = b;
    const wpt_id ids[2][4] = {{first->from, first->entry, first->exit, first->to},
                              {second->from, second->entry, second->exit, second->to}};
    for (int i = 0; i < 4; i++)
        if (ids[0][i] != ids[1][i])
            return ids[0][i] < ids[1][i] ? -1 : 1;
    return 0;
}

/* An excerpt's waypoints may list others that it lacks. */
static bool link_exists(const wpt_network *network, wpt_id from, wpt_id to)
{
    return wpt_network_has_link(network, from, to) && store_find(network, to);
}

bool movement_exists(const wpt_network *network, wpt_movement movement)
{
    return link_exists(network, movement.from, movement.entry) &&
           link_exists(network, movement.exit, movement.to);
}

wpt_status movement_check(const wpt_network *network, wpt_movement movement, wpt_error *error)
{
    if (!link_exists(network, movement.from, movement.entry))
        return store_fail_no_link(movement.from, movement.entry, error);
    if (!link_exists(network, movement.exit, movement.to))
        return store_fail_no_link(movement.exit, movement.to, error);
    return WPT_OK;
}

void phase_sort_turns(wpt_phase *phase)
{
    wpt_movement *turns = (wpt_movement *)phase->turns;
    array_sort(turns, phase->turn_count, sizeof *turns, compare_movements);
    size_t kept = 0;
    for (size_t i = 0; i < phase->turn_count; i++)
        if (kept == 0 || compare_movements(&turns[i], &turns[kept - 1]) != 0)
            turns[kept++] = turns[i];
    phase->turn_count = kept;
}

static size_t connection_place(const node_details *details, wpt_movement movement)
{
    size_t low = 0, high = details->connections.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare_movements(&details->connections.items[middle].movement, &movement) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const wpt_connection *node_read_connection(const node *waypoint, wpt_movement movement)
{
    const node_details *details = node_read_details(waypoint);
    size_t at = connection_place(details, movement);
    bool found = at < details->connections.count &&
                 compare_movements(&details->connections.items[at].movement, &movement) == 0;
    return found ? &details->connections.items[at] : NULL;
}

bool node_set_connection(node *waypoint, const wpt_connection *connection)
{
    node_details *details = node_write_details(waypoint);
    if (!details)
        return false;
    size_t at = connection_place(details, connection->movement);
    if (!node_read_connection(waypoint, connection->movement))
        return ARRAY_INSERT(details->connections, at, *connection);
    details->connections.items[at] = *connection;
    return true;
}

void node_remove_connection(node *waypoint, wpt_movement movement)
{
    if (!node_read_connection(waypoint, movement))
        return;
    size_t at = connection_place(waypoint->details, movement);
    ARRAY_REMOVE(waypoint->details->connections, at);
    foreign_remove(&waypoint->details->foreign, ELEMENT_CONNECTION, foreign_movement_key(movement));
}

wpt_movement *node_movement_at(const node *waypoint, size_t index)
{
    const node_details *details = node_read_details(waypoint);
    if (index < details->connections.count)
        return &details->connections.items[index].movement;
    index -= details->connections.count;
    for (size_t i = 0; i < details->phases.count; index -= details->phases.items[i++].turn_count)
        if (index < details->phases.items[i].turn_count)
            return (wpt_movement *)&details->phases.items[i].turns[index];
    return NULL;
}

const wpt_movement *node_find_stale_movement(const wpt_network *network, const node *waypoint)
{
    const wpt_movement *movement;
    for (size_t i = 0; (movement = node_movement_at(waypoint, i)); i++)
        if (!movement_exists(network, *movement))
            break;
    return movement;
}

void node_drop_stale_movements(const wpt_network *network, node *waypoint)
{
    const node_details *details = node_read_details(waypoint);
    for (size_t i = details->connections.count; i-- > 0;)
        if (!movement_exists(network, details->connections.items[i].movement))
            node_remove_connection(waypoint, details->connections.items[i].movement);
    for (size_t i = 0; i < details->phases.count; i++) {
        wpt_phase *phase = &details->phases.items[i];
        size_t kept = 0;
        for (size_t k = 0; k < phase->turn_count; k++)
            if (movement_exists(network, phase->turns[k]))
                ((wpt_movement *)phase->turns)[kept++] = phase->turns[k];
        phase->turn_count = kept;
    }
}

static bool enrol_with(wpt_network *network, wpt_id id, wpt_id holder, bool is_edit)
{
    node *named = store_find(network, id);
    if (id == holder || id_list_has(&node_read_details(named)->rule_holders, holder))
        return true;
    return (!is_edit || edit_touch(network, id)) && node_write_details(named) &&
           id_list_add_sorted(&named->details->rule_holders, holder);
}

bool movements_enrol(wpt_network *network, wpt_id holder, bool is_edit)
{
    const node *waypoint = store_find(network, holder);
    const wpt_movement *movement;
    for (size_t i = 0; (movement = node_movement_at(waypoint, i)); i++)
        if (!enrol_with(network, movement->entry, holder, is_edit) ||
            !enrol_with(network, movement->exit, holder, is_edit))
            return false;
    return true;
}

/* Those whose rules may name the links of `at`: itself first, and WPT_NO_ID after the last. */
static wpt_id holder_at(const wpt_network *network, wpt_id at, size_t index)
{
    const id_list *others = &node_read_details(store_find(network, at))->rule_holders;
    return index == 0 ? at : index <= others->count ? id_list_items(others)[index - 1] : WPT_NO_ID;
}

/* The link between `at` and `other` stands in for the one with `like`. */
typedef struct stand_in {
    wpt_id at, other, like;
    bool is_exit;
} stand_in;

/* False if the movement does not use that link. */
static bool substitute(stand_in link, wpt_movement *movement)
{
    wpt_id *far_end = link.is_exit ? &movement->to : &movement->from;
    if ((link.is_exit ? movement->exit : movement->entry) != link.at || *far_end != link.like)
        return false;
    *far_end = link.other;
    return true;
}

static bool copy_connections(node *holder, stand_in link)
{
    node_details *details = holder->details;
    for (size_t i = 0; i < details->connections.count; i++) {
        wpt_connection copy = details->connections.items[i];
        uint64_t key = foreign_movement_key(copy.movement);
        if (!substitute(link, &copy.movement) || node_read_connection(holder, copy.movement))
            continue;
        foreign_rekey(&details->foreign, ELEMENT_CONNECTION, key,
                      foreign_movement_key(copy.movement));
        if (!node_set_connection(holder, &copy))
            return false;
    }
    return true;
}

static bool copy_turns(wpt_phase *phase, stand_in link)
{
    size_t count = phase->turn_count;
    if (count == 0)
        return true;
    wpt_movement *turns = realloc((void *)phase->turns, 2 * count * sizeof *turns);
    if (!turns)
        return false;
    phase->turns = turns;
    for (size_t i = 0; i < count; i++) {
        turns[phase->turn_count] = turns[i];
        phase->turn_count += substitute(link, &turns[phase->turn_count]);
    }
    phase_sort_turns(phase);
    return true;
}

static bool names_link(const node *holder, stand_in link)
{
    const wpt_movement *named;
    for (size_t i = 0; (named = node_movement_at(holder, i)); i++) {
        wpt_movement movement = *named;
        if (substitute(link, &movement))
            return true;
    }
    return false;
}

static bool copy_rules(wpt_network *network, stand_in link)
{
    wpt_id id;
    for (size_t i = 0; (id = holder_at(network, link.at, i)) != WPT_NO_ID; i++) {
        if (!names_link(store_find(network, id), link))
            continue;
        node *holder = edit_touch(network, id);
        if (!holder || !copy_connections(holder, link))
            return false;
        for (size_t k = 0; k < holder->details->phases.count; k++)
            if (!copy_turns(&holder->details->phases.items[k], link))
                return false;
    }
    return true;
}

bool movements_copy_approach(wpt_network *network, wpt_id at, wpt_id other, wpt_id like)
{
    return copy_rules(network, (stand_in){at, other, like, false});
}

bool movements_copy_exit(wpt_network *network, wpt_id at, wpt_id other, wpt_id like)
{
    return copy_rules(network, (stand_in){at, other, like, true});
}

static bool forget_stale(wpt_network *network, wpt_id at)
{
    wpt_id id;
    for (size_t i = 0; (id = holder_at(network, at, i)) != WPT_NO_ID; i++) {
        if (!node_find_stale_movement(network, store_find(network, id)))
            continue;
        node *holder = edit_touch(network, id);
        if (!holder)
            return false;
        node_drop_stale_movements(network, holder);
    }
    return true;
}

bool movements_forget_link(wpt_network *network, wpt_id from, wpt_id to)
{
    return forget_stale(network, from) && forget_stale(network, to);
}

size_t wpt_network_connections(const wpt_network *network, wpt_id entry,
                               const wpt_connection **connections)
{
    const node_details *details = node_read_details(store_find(network, entry));
    if (connections)
        *connections = details->connections.items;
    return details->connections.count;
}

wpt_status wpt_network_set_connection(wpt_network *network, wpt_movement movement,
                                      const uint16_t *lanes, wpt_error *error)
{
    TRY(movement_check(network, movement, error));
    wpt_connection wanted = {movement};
    const wpt_connection *old = node_read_connection(store_find(network, movement.entry), movement);
    if (lanes)
        memcpy(wanted.lanes, lanes, sizeof wanted.lanes);
    if (old && lanes ? layout_equal(&connection_layout, old, &wanted) : !old && !lanes)
        return WPT_OK;
    if (!old && wpt_network_connections(network, movement.entry, NULL) >= WPT_MAX_MOVEMENTS)
        return FAIL(error, WPT_ERROR_LIMIT, _("“%s” is too long: the limit is %d"), "connection",
                    WPT_MAX_MOVEMENTS);
    TRY(edit_begin(network, N_("Connect Lanes"), error));
    node *holder = edit_touch(network, movement.entry);
    if (holder && !lanes)
        node_remove_connection(holder, movement);
    bool done = holder && (!lanes || (node_set_connection(holder, &wanted) &&
                                      movements_enrol(network, movement.entry, true)));
    return edit_end_allocating(network, done, error);
}
