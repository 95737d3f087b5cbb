/* Lists the groups, like layers, and the orders with their stops. */
#include "panels/listers.h"

#include "document/query.h"

#include <glib/gi18n.h>

/* A file may hold far more than a panel can. */
#define MOST_ROWS 500

static size_t limit_rows(Cells *cells, size_t count)
{
    if (count > MOST_ROWS)
        cells_add_note(cells, cells_printf(cells, _("Only the first %d are listed."), MOST_ROWS));
    return MIN(count, MOST_ROWS);
}

static wpt_status choose_group(Document *document, const Cell *cell, wpt_error *error)
{
    document_get_options(document)->group = cell->a;
    selection_pick_root(document_get_selection(document), cell->a);
    document_options_changed(document);
    return WPT_OK;
}

static wpt_status flip_hidden(Document *document, const Cell *cell, wpt_error *error)
{
    wpt_group group = query_group(document, cell->a);
    group.hidden = !group.hidden;
    return wpt_network_set_group(document_get_network(document), cell->a, &group, error);
}

static wpt_status flip_locked(Document *document, const Cell *cell, wpt_error *error)
{
    wpt_group group = query_group(document, cell->a);
    group.locked = !group.locked;
    return wpt_network_set_group(document_get_network(document), cell->a, &group, error);
}

void list_groups(Cells *cells, Document *document, void *data)
{
    wpt_network *network = document_get_network(document);
    cells->undo_label = _("Edit Group");
    size_t count = limit_rows(cells, wpt_network_group_count(network));
    for (size_t i = 0; i < count; i++) {
        wpt_group group = query_group(document, wpt_network_group_id_at(network, i));
        g_autofree char *name = query_group_name(document, group.id);
        cells_add(cells, (Cell){CELL_ITEM, name, _("Draw in this group, and inspect it"),
                                .active = group.id == document_get_group(document), choose_group,
                                group.id});
        cells_add(cells, (Cell){CELL_BUTTON, NULL, group.hidden ? _("Show") : _("Hide"),
                                group.hidden ? "view-conceal-symbolic" : "view-reveal-symbolic",
                                .action = flip_hidden, group.id});
        cells_add(cells,
                  (Cell){CELL_BUTTON, NULL, group.locked ? _("Unlock") : _("Lock"),
                         group.locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
                         .action = flip_locked, group.id});
        cells_end_row(cells);
    }
}

static wpt_status choose_order(Document *document, const Cell *cell, wpt_error *error)
{
    selection_pick_order(document_get_selection(document), cell->a);
    return WPT_OK;
}

static wpt_status remove_order(Document *document, const Cell *cell, wpt_error *error)
{
    return wpt_network_remove_order(document_get_network(document), cell->a, error);
}

void list_orders(Cells *cells, Document *document, void *data)
{
    wpt_network *network = document_get_network(document);
    cells->undo_label = _("Remove Order");
    size_t count = limit_rows(cells, wpt_network_order_count(network));
    if (count == 0)
        cells_add_note(cells,
                       _("An order sends agents along a list of waypoints, as on a bus line."));
    for (size_t i = 0; i < count; i++) {
        wpt_order order = query_order(document, wpt_network_order_id_at(network, i));
        cells_add(cells, (Cell){CELL_ITEM, order.name,
                                .active = order.id ==
                                          selection_get_order(document_get_selection(document)),
                                choose_order, order.id});
        cells_add(cells, (Cell){CELL_BUTTON, NULL, _("Remove this order"), "list-remove-symbolic",
                                .action = remove_order, order.id});
        cells_end_row(cells);
    }
}

/* Takes out the stop at index `a`, and unless `b` is negative puts it back at index `b`. */
static wpt_status move_stop(Document *document, const Cell *cell, wpt_error *error)
{
    wpt_order order = query_order(document, selection_get_order(document_get_selection(document)));
    if ((size_t)cell->a >= order.waypoint_count)
        return WPT_OK;
    g_autoptr(GArray) stops =
        g_array_append_vals(ids_new(), order.waypoints, (guint)order.waypoint_count);
    g_array_remove_index(stops, (guint)cell->a);
    if (cell->b >= 0)
        g_array_insert_vals(stops, (guint)cell->b, &order.waypoints[cell->a], 1);
    order.waypoints = ids_of(stops);
    order.waypoint_count = stops->len;
    return wpt_network_set_order(document_get_network(document), order.id, &order, error);
}

void list_order_stops(Cells *cells, Document *document, void *data)
{
    wpt_order order = query_order(document, selection_get_order(document_get_selection(document)));
    cells->undo_label = _("Edit Order");
    cells_add_heading(cells, _("Waypoints to visit"));
    cells_add_note(cells, _("Click waypoints with the order tool to add them."));
    int32_t count = (int32_t)limit_rows(cells, order.waypoint_count);
    for (int32_t i = 0; i < count; i++) {
        wpt_waypoint stop = query_waypoint(document, order.waypoints[i]);
        const char *name = *stop.name ? stop.name : cells_printf(cells, _("Waypoint %d"), stop.id);
        cells_add(cells, (Cell){CELL_NOTE, cells_printf(cells, "%d. %s", i + 1, name)});
        if (i == 0)
            cells_skip(cells);
        else
            cells_add(cells, (Cell){CELL_BUTTON, NULL, _("Visit earlier"), "go-up-symbolic",
                                    .action = move_stop, i, i - 1});
        cells_add(cells, (Cell){CELL_BUTTON, NULL, _("Do not visit"), "list-remove-symbolic",
                                .action = move_stop, i, -1});
        cells_end_row(cells);
    }
}
