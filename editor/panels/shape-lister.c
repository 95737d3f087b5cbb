/* Says which shape the selection belongs to, and offers what can be done with it. */
#include "panels/listers.h"

#include "commands/command.h"
#include "document/query.h"
#include "document/shapes.h"

#include <glib/gi18n.h>

static wpt_status run_command(Document *document, const Cell *cell, wpt_error *error)
{
    return command_run(command_find(cell->key), document, NULL, error) ? WPT_OK : error->status;
}

static void add_button(Cells *cells, const char *text, const char *tooltip, const char *command)
{
    cells_add(cells, (Cell){CELL_BUTTON, text, tooltip, .action = run_command, .key = command});
}

static wpt_status set_crossing(Document *document, const Cell *cell, wpt_error *error)
{
    return wpt_network_set_crossing(document_get_network(document), cell->a, cell->active, error);
}

/* Whether the waypoint lies between two stretches of road of which one has pavements. */
static bool could_cross(Document *document, wpt_id id)
{
    g_autoptr(GArray) arms = query_arms(document, id);
    size_t roads = 0;
    bool is_paved = false;
    for (guint i = 0; i < arms->len; i++) {
        wpt_id arm = ids_of(arms)[i];
        wpt_link link = wpt_network_has_link(document_get_network(document), id, arm)
                            ? query_link(document, id, arm)
                            : query_link(document, arm, id);
        roads += link.kind == WPT_KIND_ROAD;
        is_paved = is_paved || (link.pavement > 0 && link.pavement_sides == WPT_SIDES_BOTH);
    }
    return roads == 2 && is_paved;
}

static bool has_pavement_link(Document *document, wpt_id id)
{
    const wpt_id *to;
    for (size_t i = wpt_network_neighbours(document_get_network(document), id, &to); i-- > 0;)
        if (query_link(document, id, to[i]).is_pavement)
            return true;
    return false;
}

/* NULL if it is no part of a shape. */
static const char *describe(Document *document, wpt_id id, bool on_curve)
{
    wpt_network *network = document_get_network(document);
    wpt_paving paving = wpt_network_paving(network, id);
    if (paving == WPT_PAVING_SIDE)
        return _("A pavement, which follows its road. Remove takes away this side of the street.");
    if (paving == WPT_PAVING_CROSSING)
        return _("A crossing, which keeps its distance from the junction until you move it.");
    if (!on_curve)
        return NULL;
    if (id == WPT_NO_ID)
        return _("Part of a curve. Drag its square knots to shape it.");
    return wpt_network_is_laid(network, id)
               ? _("This rides on a curve. Drag it to make it a knot.")
               : _("A knot of a curve. Its round handles set the direction.");
}

void list_shape(Cells *cells, Document *document, void *data)
{
    wpt_id id = selection_get_single(document_get_selection(document));
    g_autoptr(GArray) curves = shapes_selected_curves(document);
    wpt_recipe ring;
    bool is_ring = shapes_selected_ring(document, &ring);
    const char *note = is_ring ? _("A roundabout. Drag it, or the handle of its radius.")
                               : describe(document, id, curves->len > 0);
    cells->undo_label = _("Edit Shape");
    if (note) {
        cells_add_note(cells, note);
        add_button(cells, _("Detach"), _("Make loose waypoints of it"), "detach");
        if (curves->len > 0 && !is_ring)
            add_button(cells, _("Smooth"),
                       _("Give up the tangents and heights that were set by hand"), "smooth");
        cells_end_row(cells);
    }
    if (id != WPT_NO_ID && could_cross(document, id))
        cells_add(cells, (Cell){CELL_CHECK, _("People cross here"),
                                .active = has_pavement_link(document, id), set_crossing, id,
                                .span = CELL_WHOLE_ROW});
}
