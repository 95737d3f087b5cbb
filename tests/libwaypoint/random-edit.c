/* Random edits of every kind, for the property and allocation tests. */
#include "helpers.h"

typedef struct dice {
    wpt_network *network;
    uint64_t *state;
    wpt_id id, exit, approach, other; /* a waypoint, two of its neighbours, and any waypoint */
    wpt_point point;
    int32_t group;
    bool coin;
} dice;

uint32_t random_below(uint64_t *state, size_t limit)
{
    *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return limit > 0 ? (uint32_t)((*state >> 33) % limit) : 0;
}

static uint32_t roll(const dice *d, size_t limit)
{
    return random_below(d->state, limit);
}

static const char *any_name(const dice *d)
{
    static const char *const names[] = {"", "van", "<a & \"b\">", "Straße\n\t", "tram", "]]>--"};
    return names[roll(d, COUNT_OF(names))];
}

static wpt_status edit_path(const dice *d)
{
    switch (roll(d, 11)) {
    case 0:
        return wpt_network_create(d->network, d->id, d->group, d->coin, NULL, &failure);
    case 1:
        return wpt_network_create(d->network, WPT_NO_ID, d->group, d->coin, NULL, &failure);
    case 2:
        return wpt_network_insert_before(d->network, d->id, d->coin, NULL, &failure);
    case 3:
        return wpt_network_insert_after(d->network, d->id, d->coin, NULL, &failure);
    case 4:
        return wpt_network_branch(d->network, d->id, NULL, &failure);
    case 5:
        return wpt_network_split_link(d->network, d->id, d->exit, d->point, NULL, &failure);
    case 6:
        return wpt_network_delete_waypoint(d->network, d->id, &failure);
    default:
        return wpt_network_remove(d->network, d->id, &failure);
    }
}

static wpt_status edit_link(const dice *d)
{
    wpt_link link;
    wpt_link_defaults(&link, sizeof link);
    link.lanes = 1 + (int32_t)roll(d, 3);
    link.width = 1 + roll(d, 90);
    link.kind = (wpt_kind)roll(d, 2);
    link.branch = d->coin;
    link.closed_to = roll(d, 256);
    link.turns[roll(d, 3)] = (uint8_t)roll(d, 8);
    switch (roll(d, 8)) {
    case 0:
        return wpt_network_disconnect(d->network, d->id, d->exit, d->coin, &failure);
    case 1:
        return wpt_network_set_link(d->network, d->id, d->exit, &link, roll(d, 256), &failure);
    case 2:
        return wpt_network_reset_link(d->network, d->id, d->exit, roll(d, 256), &failure);
    case 3:
        return wpt_network_move_link(d->network, d->id, d->exit, d->coin ? d->id : d->other,
                                     d->coin ? d->other : d->exit, &failure);
    case 4:
        return wpt_network_set_next(d->network, d->id, d->exit, &failure);
    default:
        return wpt_network_join(d->network, d->id, d->other, d->coin, &failure);
    }
}

static wpt_status edit_values(const dice *d)
{
    wpt_waypoint values;
    wpt_waypoint_defaults(&values, sizeof values);
    values.position = d->point;
    values.kind = (wpt_kind)(roll(d, 9) / 4);
    values.width = d->coin ? WPT_DEFAULT : 0.1 + roll(d, 60);
    values.speed = 1 / 3.0 + roll(d, 30);
    values.name = any_name(d);
    values.group = d->group;
    values.stop_wait = roll(d, 5);
    values.has_stop = roll(d, 3) > 0;
    values.has_building = roll(d, 3) == 0;
    values.has_signal = roll(d, 3) > 0;
    if (roll(d, 5) == 0)
        return wpt_network_add_waypoint(d->network, &values, NULL, &failure);
    return wpt_network_set_waypoint(d->network, d->id, &values, roll(d, WPT_FIELD_ALL), &failure);
}

static wpt_status edit_rules(const dice *d)
{
    wpt_signal signal;
    wpt_signal_defaults(&signal, sizeof signal);
    signal.offset = roll(d, 3);
    const wpt_id *beyond;
    wpt_movement turn = {d->approach, d->id, d->id, d->exit};
    if (d->coin && wpt_network_neighbours(d->network, d->exit, &beyond) > 0)
        turn = (wpt_movement){d->approach, d->id, d->exit, *beyond};
    const wpt_stop stop = {sizeof stop, 7, roll(d, 32), d->coin ? "line" : "",
                           (wpt_stop_place)roll(d, 2)};
    const uint16_t lanes[WPT_MAX_LANES] = {(uint16_t)roll(d, 4), 1};
    const wpt_phase phases[] = {{sizeof phases[0], 9, &d->approach, 1, .turns = &turn, roll(d, 2)},
                                {sizeof phases[0], 5, .pedestrians = true}};
    switch (roll(d, 9)) {
    case 0:
        return wpt_network_set_banned(d->network, d->approach, d->id, d->exit, roll(d, 4) > 0,
                                      &failure);
    case 1:
        return wpt_network_set_stop_from(d->network, d->id, &d->approach, d->coin, &failure);
    case 2:
        return wpt_network_set_signal(d->network, d->id, roll(d, 4) > 0 ? &signal : NULL, &failure);
    case 3:
        return wpt_network_set_phases(d->network, d->id, phases, roll(d, 3), sizeof *phases,
                                      &failure);
    case 4:
        return wpt_network_set_connection(d->network, turn, roll(d, 4) > 0 ? lanes : NULL,
                                          &failure);
    case 5:
        return wpt_network_set_gives_way(d->network, d->approach, d->id, roll(d, 4) > 0, &failure);
    case 6:
        return wpt_network_set_stop(d->network, d->id, &stop, &failure);
    case 7:
        return wpt_network_set_link_property(d->network, d->id, d->exit, any_name(d),
                                             d->coin ? "v" : NULL, &failure);
    default: {
        const char *key = any_name(d);
        return wpt_network_set_property(d->network, d->id, key, d->coin ? "v" : NULL, &failure);
    }
    }
}

static wpt_status edit_groups(const dice *d)
{
    wpt_group group;
    wpt_group_defaults(&group, sizeof group);
    group.name = any_name(d);
    wpt_settings settings;
    wpt_network_get_settings(d->network, &settings, sizeof settings);
    settings.scale = d->coin ? 1 : 0.3;
    switch (roll(d, 5)) {
    case 0:
        return wpt_network_add_group(d->network, &group, NULL, &failure);
    case 1:
        return wpt_network_set_group(d->network, d->group, &group, &failure);
    case 2:
        return wpt_network_move_group(d->network, d->group, d->point, &failure);
    case 3:
        return wpt_network_remove_group(d->network, d->group, &failure);
    default:
        return wpt_network_set_settings(d->network, &settings, &failure);
    }
}

static wpt_status edit_scene(const dice *d)
{
    size_t index = roll(d, wpt_network_agent_type_count(d->network));
    wpt_agent_type type;
    wpt_network_get_agent_type(d->network, index, &type, sizeof type);
    const wpt_id stops[] = {d->id, d->other, d->id};
    const wpt_order order = {sizeof order, 0, "line", stops, 3, type.name, 2, d->coin};
    const wpt_point corners[] = {d->point, {0, 1, 0}, {1, 0, 0}};
    const wpt_obstacle obstacle = {sizeof obstacle, 0, d->point, 2, 3, corners, d->coin ? 3 : 0};
    type.name = any_name(d);
    switch (roll(d, 7)) {
    case 0:
        return wpt_network_add_agent_type(d->network, &type, NULL, &failure);
    case 1:
        return wpt_network_set_agent_type(d->network, index, &type, &failure);
    case 2:
        return wpt_network_remove_agent_type(d->network, index, &failure);
    case 3:
        return wpt_network_add_order(d->network, &order, NULL, &failure);
    case 4:
        return wpt_network_remove_order(d->network, wpt_network_order_id_at(d->network, 1),
                                        &failure);
    case 5:
        return wpt_network_add_obstacle(d->network, &obstacle, NULL, &failure);
    default:
        return wpt_network_remove_obstacle(d->network, wpt_network_obstacle_id_at(d->network, 0),
                                           &failure);
    }
}

static wpt_status duplicate(const dice *d)
{
    const wpt_id ids[] = {d->id, d->exit, d->approach};
    char *text;
    wpt_status status = wpt_network_copy_text(d->network, ids, COUNT_OF(ids), &text, &failure);
    if (status == WPT_OK)
        status = wpt_network_paste_text(d->network, text, d->group, d->point, NULL, NULL, &failure);
    wpt_free(text);
    return status;
}

wpt_status random_edit(wpt_network *network, uint64_t *state)
{
    static wpt_status (*const edits[])(const dice *) = {
        edit_path,   edit_path,  edit_path,  edit_path,  edit_link,   edit_link,
        edit_link,   edit_rules, edit_rules, edit_rules, edit_values, edit_values,
        edit_groups, edit_scene, edit_scene, duplicate};
    dice d = {network};
    d.state = state;
    const wpt_id *ids;
    d.id = wpt_network_id_at(network, roll(&d, wpt_network_waypoint_count(network)));
    d.other = wpt_network_id_at(network, roll(&d, wpt_network_waypoint_count(network)));
    size_t count = wpt_network_neighbours(network, d.id, &ids);
    d.exit = count > 0 ? ids[roll(&d, count)] : WPT_NO_ID;
    count = wpt_network_incoming(network, d.id, &ids);
    d.approach = count > 0 ? ids[roll(&d, count)] : WPT_NO_ID;
    d.point.x = roll(&d, 4000) / 7.0 - 200;
    d.point.y = roll(&d, 4000) / 10.0 - 200;
    d.group = wpt_network_group_id_at(network, roll(&d, wpt_network_group_count(network)));
    d.coin = roll(&d, 2);
    return edits[roll(&d, COUNT_OF(edits))](&d);
}
