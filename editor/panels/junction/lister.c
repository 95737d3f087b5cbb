/* Lists the selected junction's approaches, and what there is to do about its signal plan. */
#include "panels/listers.h"

#include "document/junction.h"
#include "document/query.h"

#include <glib/gi18n.h>

static wpt_status set_signalled(Document *document, const Cell *cell, wpt_error *error)
{
    return wpt_network_set_signalled(document_get_network(document), cell->a, cell->active, error);
}

/* The cell's data is the control. */
static wpt_status set_control(Document *document, const Cell *cell, wpt_error *error)
{
    return wpt_network_set_control(document_get_network(document), cell->a, cell->b,
                                   *(const wpt_control *)cell->data, error);
}

static void list_controls(Cells *cells, const wpt_leg *leg)
{
    static wpt_control controls[] = {WPT_CONTROL_NONE, WPT_CONTROL_GIVE_WAY, WPT_CONTROL_STOP};
    const char *bearing = junction_bearing(leg);
    const char *const names[] = {C_("priority", "First"), C_("priority", "Give way"),
                                 C_("priority", "Stop")};
    const char *const tooltips[] = {cells_printf(cells, _("Traffic from %s goes first"), bearing),
                                    cells_printf(cells, _("Traffic from %s gives way"), bearing),
                                    cells_printf(cells, _("Traffic from %s stops"), bearing)};
    cells_add(cells, (Cell){CELL_LABEL, bearing});
    for (size_t i = 0; i < G_N_ELEMENTS(controls); i++)
        cells_add(cells,
                  (Cell){CELL_TOGGLE, names[i], tooltips[i], .active = leg->control == controls[i],
                         set_control, leg->from, leg->to, .data = &controls[i]});
    cells_end_row(cells);
}

static wpt_status reset_lanes(Document *document, const Cell *cell, wpt_error *error)
{
    g_autoptr(wpt_intersection) junction = junction_selected(document);
    wpt_status status = WPT_OK;
    for (size_t i = 0; junction && status == WPT_OK && i < junction->turn_count; i++)
        status = wpt_network_set_connection(document_get_network(document),
                                            junction->turns[i].movement, NULL, error);
    return status;
}

void list_junction(Cells *cells, Document *document, void *data)
{
    g_autoptr(wpt_intersection) junction = junction_selected(document);
    if (!junction)
        return;
    cells->undo_label = _("Edit Junction");
    cells_add(cells, (Cell){CELL_CHECK, _("Traffic signals"), .active = junction->signal_count > 0,
                            set_signalled, junction->id, .span = CELL_WHOLE_ROW});
    for (size_t i = 0; junction->signal_count == 0 && i < junction->approach_count; i++)
        list_controls(cells, &junction->approaches[i]);
    bool has_own_lanes = false;
    for (size_t i = 0; i < junction->turn_count; i++)
        has_own_lanes |= junction->turns[i].has_own_lanes;
    if (has_own_lanes)
        cells_add(cells, (Cell){CELL_BUTTON, _("Reset Lane Connections"), .action = reset_lanes,
                                .span = CELL_WHOLE_ROW});
}

static wpt_status protect(Document *document, const Cell *cell, wpt_error *error)
{
    g_autoptr(wpt_intersection) junction = junction_selected(document);
    if (!junction)
        return WPT_OK;
    junction_drop_stand_ins(junction, 0);
    if (!wpt_intersection_protect(junction, (size_t)cell->a))
        return document_refuse(error, _("The signal has no room for another phase."));
    return wpt_network_set_plan(document_get_network(document), junction, error);
}

/* Whether it has green only together with traffic that it must let pass. */
static bool lacks_protection(Document *document, const wpt_intersection *junction, size_t turn)
{
    unsigned kinds = 0;
    for (size_t phase = 0; phase < junction->phase_count; phase++)
        kinds |= 1U << junction_green(document, junction, turn, phase);
    return kinds & 1U << GREEN_PERMITTED && !(kinds & 1U << GREEN_PROTECTED);
}

static void list_protections(Cells *cells, Document *document, const wpt_intersection *junction)
{
    bool is_left = junction_far_side(document) == WPT_TURN_LEFT;
    uint32_t listed = UINT32_MAX;
    for (size_t i = 0; i < junction->turn_count; i++) {
        uint32_t approach = junction->turns[i].approach;
        if (approach == listed || !lacks_protection(document, junction, i))
            continue;
        const char *bearing = junction_bearing(&junction->approaches[approach]);
        if (listed == UINT32_MAX)
            cells_add(cells, (Cell){CELL_NOTE, is_left ? _("Protect the left from")
                                                       : _("Protect the right from")});
        listed = approach;
        cells_add(cells, (Cell){CELL_BUTTON, bearing,
                                cells_printf(cells, _("Give the turn from %s a phase of its own"),
                                             bearing),
                                .action = protect, (int32_t)i});
    }
    cells_end_row(cells);
}

static void add_warning(Cells *cells, const char *text)
{
    cells_add_heading(cells, cells_printf(cells, "⚠ %s", text));
}

void list_plan_advice(Cells *cells, Document *document, void *data)
{
    g_autoptr(wpt_intersection) junction = junction_selected(document);
    if (!junction || junction->phase_count == 0)
        return;
    cells->undo_label = _("Edit Signal");
    cells_add_note(cells, _("Click a row to set a green, or a number to see that phase. A striped "
                            "green gives way to oncoming traffic."));
    for (size_t phase = 0; phase < junction->phase_count; phase++) {
        bool conflicts = false;
        for (size_t i = 0; i < junction->turn_count; i++)
            conflicts |= junction_green(document, junction, i, phase) == GREEN_CONFLICTING;
        if (conflicts)
            add_warning(cells, cells_printf(cells, _("Phase %zu gives green to turns that cross."),
                                            phase + 1));
    }
    if (junction->own_phase_count > 0 && junction->phase_count > junction->own_phase_count)
        add_warning(cells, _("Some turns have no green, so the cycle has grown for them."));
    list_protections(cells, document, junction);
}
