/* Lists the ways into and out of the selected waypoint: its links, turns and stop lines. */
#include "panels/listers.h"

#include "document/junction.h"
#include "document/point.h"
#include "document/query.h"

#include <glib/gi18n.h>

/* A table of turns grows with the square of this. */
#define MOST_ARMS 16

static wpt_id selected(Document *document)
{
    return selection_get_single(document_get_selection(document));
}

const char *lister_bearing(Document *document, wpt_id id, wpt_id arm)
{
    wpt_point way = point_offset(query_position(document, id), query_position(document, arm));
    return compass_point(way.x, query_settings(document).y_down ? -way.y : way.y);
}

/* An arm's bearing, with its id. */
static const char *lister_arm_name(Cells *cells, Document *document, wpt_id id, wpt_id arm)
{
    return cells_printf(cells, "%s (%d)", lister_bearing(document, id, arm), arm);
}

static wpt_status set_linked(Document *document, const Cell *cell, wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    if (cell->active)
        return wpt_network_connect(network, cell->a, cell->b, false, error);
    return wpt_network_disconnect(network, cell->a, cell->b, false, error);
}

static wpt_status select_link(Document *document, const Cell *cell, wpt_error *error)
{
    Selection *selection = document_get_selection(document);
    SelectedLink ways[] = {{cell->a, cell->b}, {cell->b, cell->a}};
    if (!document_can_edit(document, cell->b))
        return document_refuse(error, _("Waypoint %d is hidden or locked."), cell->b);
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++)
        if (wpt_network_has_link(document_get_network(document), ways[i].from, ways[i].to))
            selection_pick_links(selection, &ways[i], 1, SELECTION_ADD);
    return WPT_OK;
}

static wpt_status link_to_typed(Document *document, const Cell *cell, wpt_error *error)
{
    g_autofree char *text = g_strstrip(g_strdup(cell->text));
    guint64 id;
    if (!g_ascii_string_to_unsigned(text, 10, 0, INT32_MAX, &id, NULL))
        return document_refuse(error, _("Type the id of a waypoint."));
    return wpt_network_join(document_get_network(document), cell->a, (wpt_id)id,
                            document_get_options(document)->two_way, error);
}

void list_neighbours(Cells *cells, Document *document, void *data)
{
    wpt_network *network = document_get_network(document);
    wpt_id id = selected(document);
    if (id == WPT_NO_ID)
        return;
    cells->undo_label = _("Edit Link");
    cells_add_heading(cells, _("Links"));
    g_autoptr(GArray) arms = query_arms(document, id);
    for (guint i = 0; i < arms->len; i++) {
        wpt_id arm = ids_of(arms)[i];
        cells_add(cells, (Cell){CELL_ITEM, lister_arm_name(cells, document, id, arm),
                                _("Select this link"), .action = select_link, id, arm});
        cells_add(cells,
                  (Cell){CELL_CHECK, C_("link", "Out"), _("Agents can travel there"),
                         .active = wpt_network_has_link(network, id, arm), set_linked, id, arm});
        cells_add(cells,
                  (Cell){CELL_CHECK, C_("link", "In"), _("Agents can come from there"),
                         .active = wpt_network_has_link(network, arm, id), set_linked, arm, id});
        cells_end_row(cells);
    }
    const wpt_id *missing;
    size_t count = wpt_network_missing_neighbours(network, id, &missing);
    for (size_t i = 0; i < count; i++) {
        cells_add(cells, (Cell){CELL_NOTE, cells_printf(cells, _("%d is missing"), missing[i])});
        cells_add(cells, (Cell){CELL_CHECK, C_("link", "Out"), .active = true, set_linked, id,
                                missing[i]});
        cells_end_row(cells);
    }
    cells_add(cells, (Cell){CELL_ENTRY, "", _("Link to id"), .placeholder = _("Link to id"),
                            .action = link_to_typed, id, .span = CELL_WHOLE_ROW});
}

static wpt_status allow_turn(Document *document, const Cell *cell, wpt_error *error)
{
    return wpt_network_set_banned(document_get_network(document), cell->a, selected(document),
                                  cell->b, !cell->active, error);
}

void list_turns(Cells *cells, Document *document, void *data)
{
    wpt_network *network = document_get_network(document);
    wpt_id id = selected(document);
    g_autoptr(GArray) arms = query_arms(document, id);
    if (arms->len < 3 && wpt_network_bans(network, id, NULL) == 0)
        return;
    g_array_set_size(arms, MIN(arms->len, MOST_ARMS));
    const wpt_id *arm = ids_of(arms);
    cells->undo_label = _("Edit Turns");
    cells_add_heading(cells, _("Allowed turns"));
    cells_add(cells, (Cell){CELL_NOTE, _("From ↓ to →")});
    for (guint to = 0; to < arms->len; to++)
        if (wpt_network_has_link(network, id, arm[to]))
            cells_add(cells, (Cell){CELL_LABEL, lister_bearing(document, id, arm[to]),
                                    lister_arm_name(cells, document, id, arm[to])});
    for (guint from = 0; from < arms->len; from++) {
        if (!wpt_network_has_link(network, arm[from], id))
            continue;
        const char *entry = lister_arm_name(cells, document, id, arm[from]);
        cells_end_row(cells);
        cells_add(cells, (Cell){CELL_LABEL, entry});
        for (guint to = 0; to < arms->len; to++) {
            if (!wpt_network_has_link(network, id, arm[to]))
                continue;
            bool banned = wpt_network_is_banned(network, arm[from], id, arm[to]);
            const char *turn = cells_printf(cells, _("From %s to %s"), entry,
                                            lister_arm_name(cells, document, id, arm[to]));
            if (from == to && !banned)
                cells_skip(cells);
            else
                cells_add(cells, (Cell){CELL_CHECK, NULL, turn, .active = !banned, allow_turn,
                                        arm[from], arm[to]});
        }
    }
}

static bool stops_from(wpt_network *network, wpt_id id, wpt_id approach)
{
    const wpt_id *from;
    size_t count = wpt_network_stop_from(network, id, &from);
    return count == 0 || ids_find(from, count, approach) != WPT_NO_INDEX;
}

static wpt_status set_stop_approach(Document *document, const Cell *cell, wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    const wpt_id *incoming;
    size_t count = wpt_network_incoming(network, cell->a, &incoming);
    g_autoptr(GArray) from = ids_new();
    for (size_t i = 0; i < count; i++)
        if (incoming[i] == cell->b ? cell->active : stops_from(network, cell->a, incoming[i]))
            g_array_append_val(from, incoming[i]);
    if (from->len == 0)
        return document_refuse(error, _("A stop needs at least one approach."));
    return wpt_network_set_stop_from(network, cell->a, ids_of(from),
                                     from->len == count ? 0 : from->len, error);
}

void list_stop_approaches(Cells *cells, Document *document, void *data)
{
    wpt_network *network = document_get_network(document);
    wpt_id id = selected(document);
    const wpt_id *incoming;
    size_t count = wpt_network_incoming(network, id, &incoming);
    if (count < 2 || !query_waypoint(document, id).has_stop)
        return;
    cells->undo_label = _("Edit Stop");
    cells_add_heading(cells, _("Stop when coming from"));
    for (size_t i = 0; i < count; i++)
        cells_add(cells, (Cell){CELL_CHECK, lister_arm_name(cells, document, id, incoming[i]),
                                .active = stops_from(network, id, incoming[i]), set_stop_approach,
                                id, incoming[i], .span = CELL_WHOLE_ROW});
}
