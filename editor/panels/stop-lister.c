/* Lists whom the selected waypoints' stops are for, and whether they have a bay. */
#include "panels/listers.h"

#include "document/query.h"
#include "forms/sheet.h"

#include <glib/gi18n.h>

#define MOST_ORDERS 40 /* listed */

typedef void (*StopChange)(wpt_stop *stop, const Cell *cell);

static wpt_status change_stops(Document *document, const Cell *cell, StopChange change,
                               wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    size_t count;
    const wpt_id *ids = selection_get_waypoints(document_get_selection(document), &count);
    wpt_status status = WPT_OK;
    for (size_t i = 0; status == WPT_OK && i < count; i++) {
        wpt_stop stop;
        if (!wpt_network_get_stop(network, ids[i], &stop, sizeof stop))
            continue;
        change(&stop, cell);
        status = wpt_network_set_stop(network, ids[i], &stop, error);
    }
    return status;
}

static void change_type(wpt_stop *stop, const Cell *cell)
{
    uint64_t bit = UINT64_C(1) << cell->a;
    stop->types = cell->active ? stop->types | bit : stop->types & ~bit;
}

static void change_order(wpt_stop *stop, const Cell *cell)
{
    stop->order = cell->active ? cell->key : "";
}

static void change_place(wpt_stop *stop, const Cell *cell)
{
    stop->place = cell->active ? WPT_STOP_IN_BAY : WPT_STOP_IN_LANE;
}

static wpt_status set_type(Document *document, const Cell *cell, wpt_error *error)
{
    return change_stops(document, cell, change_type, error);
}

static wpt_status set_order(Document *document, const Cell *cell, wpt_error *error)
{
    return change_stops(document, cell, change_order, error);
}

static wpt_status set_place(Document *document, const Cell *cell, wpt_error *error)
{
    return change_stops(document, cell, change_place, error);
}

static void list_order(Cells *cells, const char *name, bool is_chosen)
{
    cells_add(cells, (Cell){CELL_CHECK, name, _("Only those who follow this order halt"),
                            .active = is_chosen, set_order, .key = name, .span = CELL_WHOLE_ROW});
}

void list_stop_users(Cells *cells, Document *document, void *data)
{
    wpt_network *network = document_get_network(document);
    size_t count;
    const wpt_id *ids = selection_get_waypoints(document_get_selection(document), &count);
    wpt_stop stop;
    if (count == 0 || !wpt_network_get_stop(network, ids[0], &stop, sizeof stop))
        return;
    wpt_kind kind = query_waypoint(document, ids[0]).kind;
    cells->undo_label = _("Edit Stop");
    cells_add_heading(cells, _("Stop only for"));
    g_auto(GStrv) names = sheet_agent_type_names(document);
    for (int32_t type = 0; names[type]; type++)
        if (query_agent_type(document, (size_t)type).kind == kind || stop.types >> type & 1)
            cells_add(cells, (Cell){CELL_CHECK, names[type], .active = stop.types >> type & 1,
                                    set_type, type, .span = CELL_WHOLE_ROW});
    if (*stop.order)
        list_order(cells, stop.order, true);
    for (size_t i = 0; i < MIN(wpt_network_order_count(network), MOST_ORDERS); i++) {
        wpt_order order = query_order(document, wpt_network_order_id_at(network, i));
        size_t type = wpt_network_find_agent_type(network, order.agent_type);
        if (*order.name && !g_str_equal(order.name, stop.order) &&
            query_agent_type(document, type).kind == kind)
            list_order(cells, order.name, false);
    }
    if (kind == WPT_KIND_ROAD)
        cells_add(cells,
                  (Cell){CELL_CHECK, _("In a bay at the kerb"), _("Other traffic drives on past"),
                         .active = stop.place == WPT_STOP_IN_BAY, set_place,
                         .span = CELL_WHOLE_ROW});
}
