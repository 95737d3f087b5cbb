/* Reads a <waypoint> and what is within it. References are checked later, in resolve.c. */
#include "model/link.h"
#include "model/movements.h"
#include "model/stop.h"
#include "xml/elements.h"
#include "xml/reader.h"

#include <string.h>

enum {
    CORE_ATTRIBUTES = 7
}; /* the bits of id, x and y */

static wpt_status start_waypoint(reader *in, const tag *start)
{
    wpt_network *network = in->network;
    uint32_t seen;
    in->values = *(const wpt_waypoint *)waypoint_layout.defaults;
    TRY(read_attributes(in, start, &waypoint_layout, &in->values, &seen));
    network->core_only = network->core_only && seen == CORE_ATTRIBUTES;
    size_t namesake = id_map_get(&network->indices, in->values.id);
    if (namesake != WPT_NO_INDEX)
        return FAIL_FORMAT(in, _("The id %d is repeated: it is first used on line %d"),
                           (int)in->values.id, (int)in->waypoint_lines.items[namesake]);
    TRY(store_make_room(network, in->error));
    if (!ARRAY_PUSH(in->waypoint_lines, in->line))
        return FAIL_MEMORY(in->error);
    node waypoint;
    node_init(&waypoint, in->values.id, in->allocator);
    waypoint.next = in->values.next;
    waypoint.previous = in->values.previous;
    in->waypoint = store_attach(network, &waypoint);
    return WPT_OK;
}

/* What one of a waypoint's children says. */
typedef union part {
    halt halt;
    wpt_signal signal;
    wpt_phase phase;
    wpt_link link;
    wpt_ban ban;
    wpt_connection connection;
    property property;
    paving_mark paving;
} part;

static wpt_status allocated(reader *in, bool done)
{
    return done ? WPT_OK : FAIL_MEMORY(in->error);
}

static wpt_status keep_stop(reader *in, const tag *start, const halt *stop)
{
    wpt_stop values = {.wait = stop->wait, .order = stop->order, .place = stop->place};
    span names;
    if (tag_find(start, "for-types", &names))
        TRY(read_type_names(in, names, &values.types));
    if (values.types || values.order || values.place != WPT_STOP_IN_LANE)
        TRY(allocated(in, node_set_stop(in->waypoint, &values)));
    in->values.has_stop = true;
    in->values.stop_wait = stop->wait;
    for (size_t i = 0; i < stop->from_count; i++)
        TRY(allocated(in,
                      node_write_details(in->waypoint) &&
                          id_list_add_sorted(&in->waypoint->details->stop_from, stop->from[i])));
    return WPT_OK;
}

static wpt_status keep_signal(reader *in, const wpt_signal *signal, uint32_t seen)
{
    in->values.has_signal = true;
    if (!seen)
        return WPT_OK;
    TRY(allocated(in, node_write_details(in->waypoint)));
    in->waypoint->details->signal = *signal;
    return WPT_OK;
}

static wpt_status keep_phase(reader *in, const wpt_phase *phase)
{
    reader_top(in)->key = node_read_details(in->waypoint)->phases.count;
    if (reader_top(in)->key == WPT_MAX_PHASES)
        return FAIL(in->error, WPT_ERROR_LIMIT, _("A signal has too many phases: the limit is %d"),
                    WPT_MAX_PHASES);
    return allocated(in, node_add_phase(in->waypoint, phase));
}

static wpt_status keep_link(reader *in, const tag *start, wpt_link *link, uint32_t seen)
{
    if (node_read_link(in->waypoint, link->to))
        return FAIL_FORMAT(in, _("The link to %d is given twice"), (int)link->to);
    if (node_read_details(in->waypoint)->links.count == WPT_MAX_NEIGHBOURS)
        return store_fail_neighbours(in->waypoint->id, in->error);
    for (size_t i = 0; i < link_layout.count; i++)
        link->own |= seen >> i & 1 ? link_layout.fields[i].mask : 0;
    span names;
    if (tag_find(start, "closed", &names))
        TRY(read_type_names(in, names, &link->closed_to));
    link->own |= WPT_LINK_CLOSED;
    link_tidy(link);
    in->network->may_have_pavements |= link->pavement > 0;
    reader_top(in)->key = (uint64_t)link->to;
    wpt_link *stored = node_write_link(in->waypoint, link->to);
    if (stored)
        *stored = *link;
    return allocated(in, stored);
}

static wpt_status keep_ban(reader *in, wpt_ban ban)
{
    if (node_read_details(in->waypoint)->bans.count == WPT_MAX_NEIGHBOURS * WPT_MAX_NEIGHBOURS)
        return store_fail_neighbours(in->waypoint->id, in->error);
    reader_top(in)->key = foreign_ban_key(ban);
    return allocated(in, node_add_ban(in->waypoint, ban));
}

static wpt_status keep_property(reader *in, property item)
{
    if (!*item.key)
        return FAIL_FORMAT(in, _("A property needs a key"));
    bool found;
    node_property_place(in->waypoint, item.key, &found);
    if (found)
        return FAIL_FORMAT(in, _("“%s” is given twice"), item.key);
    if (node_read_details(in->waypoint)->properties.count == WPT_MAX_PROPERTIES)
        return FAIL(in->error, WPT_ERROR_LIMIT,
                    _("Waypoint %d has too many properties: the limit is %d"),
                    (int)in->waypoint->id, WPT_MAX_PROPERTIES);
    reader_top(in)->key = foreign_text_key(item.key);
    return allocated(in, node_set_property(in->waypoint, item.key, item.value));
}

static wpt_status keep_link_property(reader *in, property item)
{
    wpt_id from = in->waypoint->id, to = (wpt_id)in->open[in->depth - 2].key;
    if (!*item.key)
        return FAIL_FORMAT(in, _("A property needs a key"));
    if (wpt_network_link_property(in->network, from, to, item.key))
        return FAIL_FORMAT(in, _("“%s” is given twice"), item.key);
    if (wpt_network_link_property_count(in->network, from, to) == WPT_MAX_PROPERTIES)
        return FAIL(in->error, WPT_ERROR_LIMIT,
                    _("A link has too many properties: the limit is %d"), WPT_MAX_PROPERTIES);
    reader_top(in)->key = foreign_link_property_key(to, item.key);
    return allocated(in, node_set_link_property(in->waypoint, to, item));
}

static wpt_status keep_give_way(reader *in, const halt *approaches)
{
    for (size_t i = 0; i < approaches->from_count; i++)
        TRY(allocated(
            in, node_write_details(in->waypoint) &&
                    id_list_add_sorted(&in->waypoint->details->give_way, approaches->from[i])));
    return WPT_OK;
}

static wpt_status keep_connection(reader *in, const wpt_connection *connection)
{
    if (connection->movement.entry != in->waypoint->id)
        return FAIL_FORMAT(in, _("This <connection> belongs in waypoint %d, where its turn begins"),
                           (int)connection->movement.entry);
    if (node_read_connection(in->waypoint, connection->movement))
        return FAIL_FORMAT(in, _("<%s> is given twice"), "connection");
    if (node_read_details(in->waypoint)->connections.count == WPT_MAX_MOVEMENTS)
        return FAIL(in->error, WPT_ERROR_LIMIT, _("“%s” is too long: the limit is %d"),
                    "connection", WPT_MAX_MOVEMENTS);
    reader_top(in)->key = foreign_movement_key(connection->movement);
    return allocated(in, node_set_connection(in->waypoint, connection));
}

static wpt_status keep_part(reader *in, const tag *start, part *values, uint32_t seen)
{
    switch (reader_top(in)->element) {
    case ELEMENT_STOP:
        return keep_stop(in, start, &values->halt);
    case ELEMENT_BUILDING:
        in->values.has_building = true;
        in->values.building_wait = values->halt.wait;
        return WPT_OK;
    case ELEMENT_SIGNAL:
        return keep_signal(in, &values->signal, seen);
    case ELEMENT_PHASE:
        return keep_phase(in, &values->phase);
    case ELEMENT_LINK:
        return keep_link(in, start, &values->link, seen);
    case ELEMENT_BAN:
        return keep_ban(in, values->ban);
    case ELEMENT_GIVE_WAY:
        return keep_give_way(in, &values->halt);
    case ELEMENT_CONNECTION:
        return keep_connection(in, &values->connection);
    case ELEMENT_LINK_PROPERTY:
        return keep_link_property(in, values->property);
    case ELEMENT_PAVEMENT:
        TRY(allocated(in, node_write_details(in->waypoint)));
        in->waypoint->details->paving = values->paving;
        in->network->may_have_pavements = true;
        return WPT_OK;
    default:
        return keep_property(in, values->property);
    }
}

wpt_status read_waypoint_start(reader *in, const tag *start)
{
    static const layout no_attributes = {0};
    static const layout *const layouts[ELEMENT_COUNT] = {
        [ELEMENT_SIGNAL] = &signal_layout,
        [ELEMENT_LINK] = &link_layout,
        [ELEMENT_STOP] = &stop_layout,
        [ELEMENT_BUILDING] = &building_layout,
        [ELEMENT_BAN] = &ban_layout,
        [ELEMENT_PROPERTY] = &property_layout,
        [ELEMENT_PHASE] = &phase_layout,
        [ELEMENT_GIVE_WAY] = &give_way_layout,
        [ELEMENT_CONNECTION] = &connection_layout,
        [ELEMENT_LINK_PROPERTY] = &property_layout,
        [ELEMENT_PAVEMENT] = &paving_layout,
    };
    element which = reader_top(in)->element;
    uint32_t seen;
    if (which == ELEMENT_WAYPOINT)
        return start_waypoint(in, start);
    if (element_is_value(which))
        return read_attributes(in, start, &no_attributes, NULL, &seen);
    part values;
    memcpy(&values, layouts[which]->defaults, layouts[which]->size);
    wpt_status status = read_attributes(in, start, layouts[which], &values, &seen);
    if (status == WPT_OK)
        status = keep_part(in, start, &values, seen);
    layout_release(in->allocator, layouts[which], &values);
    return status;
}

static wpt_status read_neighbours(reader *in, span text)
{
    node *waypoint = in->waypoint;
    if (span_trim(text).length == 0 && reader_top(in)->has_foreign_child)
        return FAIL_FORMAT(in, _("Neighbours must be a list of ids such as “2,4”, not elements"));
    for (span item; next_part(&text, ID_SEPARATORS, &item);) {
        wpt_id id;
        TRY(read_id(in, "neighbours", item, &id));
        if (id == waypoint->id)
            TRY(reader_note(in, in->line, _("Waypoint %d lists itself; that link is left out"),
                            (int)id));
        if (id == waypoint->id || id_list_has(&waypoint->out, id))
            continue;
        if (waypoint->out.count == WPT_MAX_NEIGHBOURS)
            return store_fail_neighbours(waypoint->id, in->error);
        TRY(allocated(in, id_list_insert(&waypoint->out, waypoint->out.count, id)));
    }
    return WPT_OK;
}

static wpt_status end_waypoint(reader *in)
{
    const node_details *details = node_read_details(in->waypoint);
    for (size_t i = 0; i < details->links.count; i++)
        if (!id_list_has(&in->waypoint->out, details->links.items[i].to))
            return FAIL_FORMAT(in, _("Waypoint %d has a <link> to %d, which is not its neighbour"),
                               (int)in->waypoint->id, (int)details->links.items[i].to);
    TRY(allocated(in, node_assign(in->waypoint, &in->values)));
    if (in->values.name)
        layout_release(in->allocator, &waypoint_layout, &in->values);
    return WPT_OK;
}

wpt_status read_waypoint_end(reader *in)
{
    element which = reader_top(in)->element;
    span text = {in->text.length > 0 ? in->text.text : "", in->text.length};
    if (which == ELEMENT_WAYPOINT)
        return end_waypoint(in);
    if (which == ELEMENT_NEIGHBOURS)
        return read_neighbours(in, text);
    return element_is_value(which) ? read_field(in, element_field(which), text, &in->values)
                                   : WPT_OK;
}
