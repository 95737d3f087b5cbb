/*
 * Once all waypoints are read: finds incoming links, and checks every reference. One that leads
 * nowhere is a note rather than an error, so that the designer can open the file and mend it.
 */
#include "model/movements.h"
#include "model/scene.h"
#include "xml/reader.h"

static wpt_status set_aside_missing(reader *in, node *waypoint, wpt_id id)
{
    node_details *details = node_write_details(waypoint);
    if (!details || !id_list_insert(&details->missing, details->missing.count, id) ||
        !ARRAY_PUSH(in->network->promised_ids, id))
        return FAIL_MEMORY(in->error);
    id_list_remove(&waypoint->out, id);
    return reader_note(in, in->line, _("Waypoint %d lists the neighbour %d, which does not exist"),
                       (int)waypoint->id, (int)id);
}

static wpt_status resolve_neighbours(reader *in, node *waypoint)
{
    for (size_t i = 0; i < waypoint->out.count;) {
        wpt_id id = id_list_items(&waypoint->out)[i];
        node *end = store_find(in->network, id);
        if (!end) {
            TRY(set_aside_missing(in, waypoint, id));
            continue;
        }
        if (end->in.count == WPT_MAX_NEIGHBOURS)
            return store_fail_neighbours(id, in->error);
        if (!id_list_add_sorted(&end->in, waypoint->id))
            return FAIL_MEMORY(in->error);
        in->network->link_count++;
        i++;
    }
    return WPT_OK;
}

static wpt_status note_stale(reader *in, const node *waypoint, const char *name, wpt_id other)
{
    return reader_note(
        in, in->line,
        _("In waypoint %d, “%s” names %d, which does not fit its links; that is left "
          "out"),
        (int)waypoint->id, name, (int)other);
}

/* A file may give either end of a step along a path, or both if they agree. */
static wpt_status resolve_step(reader *in, node *waypoint, bool forwards)
{
    wpt_id *step = forwards ? &waypoint->next : &waypoint->previous;
    wpt_id id = *step;
    if (id == WPT_NO_ID)
        return WPT_OK;
    if (id_list_has(&waypoint->out, id) || id_list_has(&waypoint->in, id)) {
        node *other = store_find(in->network, id);
        wpt_id *back = forwards ? &other->previous : &other->next;
        bool doubles_back = (forwards ? waypoint->previous : waypoint->next) == id;
        if (*back == waypoint->id || (*back == WPT_NO_ID && !doubles_back)) {
            *back = waypoint->id;
            return WPT_OK;
        }
    }
    *step = WPT_NO_ID;
    return note_stale(in, waypoint, forwards ? "next" : "previous", id);
}

static wpt_status resolve_approaches(reader *in, node *waypoint, const char *name,
                                     const wpt_id *from, size_t count)
{
    while (count-- > 0) {
        wpt_id id = from[count];
        if (id_list_has(&waypoint->in, id))
            continue;
        TRY(note_stale(in, waypoint, name, id));
        node_forget_approach(waypoint, id);
    }
    return WPT_OK;
}

static wpt_status resolve_rules(reader *in, node *waypoint)
{
    node_details *details = waypoint->details;
    for (size_t i = details->bans.count; i-- > 0;) {
        wpt_ban ban = details->bans.items[i];
        bool comes = id_list_has(&waypoint->in, ban.from);
        if (comes && id_list_has(&waypoint->out, ban.to))
            continue;
        TRY(note_stale(in, waypoint, "ban", comes ? ban.to : ban.from));
        node_remove_ban(waypoint, ban);
    }
    TRY(resolve_approaches(in, waypoint, "stop", id_list_items(&details->stop_from),
                           details->stop_from.count));
    for (size_t i = 0; i < details->phases.count; i++)
        TRY(resolve_approaches(in, waypoint, "phase", details->phases.items[i].from,
                               details->phases.items[i].from_count));
    TRY(resolve_approaches(in, waypoint, "give-way", id_list_items(&details->give_way),
                           details->give_way.count));
    const wpt_movement *stale = node_find_stale_movement(in->network, waypoint);
    if (stale) {
        bool comes = wpt_network_has_link(in->network, stale->from, stale->entry);
        TRY(note_stale(in, waypoint, "turn", comes ? stale->to : stale->from));
        node_drop_stale_movements(in->network, waypoint);
    }
    return movements_enrol(in->network, waypoint->id, false) ? WPT_OK : FAIL_MEMORY(in->error);
}

static wpt_status resolve_waypoint(reader *in, node *waypoint)
{
    int32_t named = waypoint->group;
    if (scene_resolve_group(in->network, &waypoint->group, NULL) != WPT_OK) {
        waypoint->group = wpt_network_group_id_at(in->network, 0);
        TRY(reader_note(in, in->line, _("There is no group %d; waypoint %d joins the first group"),
                        (int)named, (int)waypoint->id));
    }
    TRY(resolve_step(in, waypoint, true));
    TRY(resolve_step(in, waypoint, false));
    if (waypoint->id >= in->network->next_id)
        in->network->next_id = (int64_t)waypoint->id + 1;
    return waypoint->details ? resolve_rules(in, waypoint) : WPT_OK;
}

static wpt_status for_each_waypoint(reader *in, wpt_status (*resolve)(reader *, node *))
{
    for (size_t i = 0; i < in->network->nodes.count; i++) {
        in->line = in->waypoint_lines.items[i];
        TRY(resolve(in, &in->network->nodes.items[i]));
    }
    return WPT_OK;
}

static wpt_status resolve_order(reader *in, wpt_order *order)
{
    if (wpt_network_find_agent_type(in->network, order->agent_type) == WPT_NO_INDEX)
        return FAIL_FORMAT(in, _("There is no agent type “%s”"), order->agent_type);
    wpt_id *ids = (wpt_id *)order->waypoints;
    size_t kept = 0;
    for (size_t i = 0; i < order->waypoint_count; i++) {
        if (store_find(in->network, ids[i]))
            ids[kept++] = ids[i];
        else
            TRY(reader_note(in, in->line,
                            _("An order names waypoint %d, which does not exist; that is left out"),
                            (int)ids[i]));
    }
    order->waypoint_count = kept;
    return WPT_OK;
}

static wpt_status resolve_records(reader *in)
{
    const record_table *tables = in->network->tables;
    for (size_t i = 0; i < WPT_MAX_AGENT_TYPES; i++) {
        in->line = in->undefined_type_lines[i];
        if (in->line)
            return FAIL_FORMAT(in, _("There is no agent type “%s”"),
                               tables[WPT_SUBJECT_AGENT_TYPE].rows.items[i]->as.agent_type.name);
    }
    for (size_t i = 0; i < in->order_lines.count; i++) {
        in->line = in->order_lines.items[i];
        TRY(resolve_order(in, &tables[WPT_SUBJECT_ORDER].rows.items[i]->as.order));
    }
    return WPT_OK;
}

wpt_status resolve_references(reader *in)
{
    wpt_network *network = in->network;
    network->link_count = 0;
    if (in->header.next_id != WPT_DEFAULT)
        network->next_id = (int64_t)in->header.next_id;
    TRY(for_each_waypoint(in, resolve_neighbours));
    TRY(for_each_waypoint(in, resolve_waypoint));
    TRY(resolve_records(in));
    TRY(resolve_recipes(in));
    array_sort(network->promised_ids.items, network->promised_ids.count, sizeof(wpt_id),
               compare_int32);
    store_sort(network);
    return WPT_OK;
}
