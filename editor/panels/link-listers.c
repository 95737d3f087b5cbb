/* Lists the selected links' directions, turn lanes, and the agent types that may use them. */
#include "panels/listers.h"

#include "commands/command.h"
#include "document/query.h"
#include "forms/sheet.h"

#include <glib/gi18n.h>

static const SelectedLink *selected(Document *document, size_t *count)
{
    return selection_get_links(document_get_selection(document), count);
}

static wpt_status run_command(Document *document, const Cell *cell, wpt_error *error)
{
    return command_run(command_find(cell->key), document, NULL, error) ? WPT_OK : error->status;
}

static wpt_status select_direction(Document *document, const Cell *cell, wpt_error *error)
{
    SelectedLink ways[] = {{cell->a, cell->b}, {cell->b, cell->a}};
    selection_pick_links(document_get_selection(document), ways, cell->key ? 2 : 1,
                         SELECTION_REPLACE);
    return WPT_OK;
}

static void list_direction(Cells *cells, Document *document, wpt_id from, wpt_id to, bool active)
{
    const char *text = cells_printf(cells, _("To %s"), lister_bearing(document, from, to));
    cells_add(cells, (Cell){CELL_TOGGLE, text, _("Edit this direction alone"), .active = active,
                            select_direction, from, to});
}

void list_directions(Cells *cells, Document *document, void *data)
{
    size_t count;
    const SelectedLink *links = selected(document, &count);
    if (count == 0)
        return;
    cells->undo_label = _("Edit Link");
    wpt_id low = MIN(links[0].from, links[0].to), high = MAX(links[0].from, links[0].to);
    bool is_pair = count == 2 && links[1].from == links[0].to && links[1].to == links[0].from;
    if (is_pair || (count == 1 && query_link(document, links[0].from, links[0].to).two_way)) {
        cells_add(cells, (Cell){CELL_TOGGLE, _("Both"), _("Edit both directions"),
                                .active = is_pair, select_direction, low, high, "both"});
        list_direction(cells, document, low, high, !is_pair && links[0].from == low);
        list_direction(cells, document, high, low, !is_pair && links[0].from == high);
        cells_end_row(cells);
    }
    bool two_way = true;
    for (size_t i = 0; two_way && i < count; i++)
        two_way = query_link(document, links[i].from, links[i].to).two_way;
    cells_add(cells, (Cell){CELL_CHECK, _("Two-way"), .active = two_way, run_command,
                            .key = two_way ? "one-way" : "two-way"});
    if (!two_way)
        cells_add(cells,
                  (Cell){CELL_BUTTON, _("Reverse"), .action = run_command, .key = "reverse"});
}

static wpt_status set_turn(Document *document, const Cell *cell, wpt_error *error)
{
    size_t count;
    const SelectedLink *links = selected(document, &count);
    if (count != 1)
        return WPT_OK;
    wpt_link link = query_link(document, links->from, links->to);
    uint8_t *turns = &link.turns[cell->a];
    *turns = (uint8_t)(cell->active ? *turns | cell->b : *turns & ~cell->b);
    return wpt_network_set_link(document_get_network(document), link.from, link.to, &link,
                                WPT_LINK_TURNS, error);
}

void list_turn_lanes(Cells *cells, Document *document, void *data)
{
    static const struct {
        wpt_turn turn;
        const char *arrow, *name;
    } turns[] = {{WPT_TURN_LEFT, "←", N_("For turning left")},
                 {WPT_TURN_STRAIGHT, "↑", N_("For going straight on")},
                 {WPT_TURN_RIGHT, "→", N_("For turning right")}};
    size_t count;
    const SelectedLink *links = selected(document, &count);
    wpt_link link = query_link(document, count ? links->from : WPT_NO_ID, count ? links->to : 0);
    if (count == 0 || link.lanes < 2)
        return;
    cells->undo_label = _("Edit Link");
    cells_add_heading(cells, _("Turn lanes"));
    if (count > 1)
        cells_add_note(cells, _("Select one direction to mark its lanes."));
    for (int32_t lane = 0; count == 1 && lane < link.lanes; lane++) {
        cells_add(cells,
                  (Cell){CELL_NOTE, cells_printf(cells, _("Lane %d from the kerb"), lane + 1)});
        for (size_t i = 0; i < G_N_ELEMENTS(turns); i++)
            cells_add(cells, (Cell){CELL_TOGGLE, turns[i].arrow, _(turns[i].name),
                                    .active = link.turns[lane] & turns[i].turn, set_turn, lane,
                                    (int32_t)turns[i].turn});
        cells_end_row(cells);
    }
}

static wpt_status set_open(Document *document, const Cell *cell, wpt_error *error)
{
    size_t count;
    const SelectedLink *links = selected(document, &count);
    uint64_t bit = UINT64_C(1) << cell->a;
    wpt_status status = WPT_OK;
    for (size_t i = 0; status == WPT_OK && i < count; i++) {
        wpt_link link = query_link(document, links[i].from, links[i].to);
        link.closed_to = cell->active ? link.closed_to & ~bit : link.closed_to | bit;
        status = wpt_network_set_link(document_get_network(document), link.from, link.to, &link,
                                      WPT_LINK_CLOSED, error);
    }
    return status;
}

void list_access(Cells *cells, Document *document, void *data)
{
    size_t count;
    const SelectedLink *links = selected(document, &count);
    if (count == 0)
        return;
    uint64_t closed = 0;
    unsigned kinds = 0;
    for (size_t i = 0; i < count; i++) {
        wpt_link link = query_link(document, links[i].from, links[i].to);
        closed |= link.closed_to;
        kinds |= 1U << link.kind;
    }
    cells->undo_label = _("Edit Link");
    cells_add_heading(cells, _("Open to"));
    g_auto(GStrv) names = sheet_agent_type_names(document);
    for (int32_t type = 0; names[type]; type++)
        if (kinds & 1U << query_agent_type(document, (size_t)type).kind)
            cells_add(cells, (Cell){CELL_CHECK, names[type], .active = !(closed >> type & 1),
                                    set_open, type, .span = CELL_WHOLE_ROW});
}
