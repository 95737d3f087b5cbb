/*
 * Lists and edits the phases of the signal that rules at the selected waypoint. At a junction of
 * roads an approach stands for all its turns, which the timing diagram sets one by one.
 */
#include "panels/listers.h"

#include "document/junction.h"
#include "document/point.h"
#include "document/query.h"

#include <glib/gi18n.h>

#define NEW_PHASE_SECONDS 20
#define OPPOSITE_COSINE (-0.8) /* two approaches that face each other this well share a phase */

/* A copy of a signal's phases that can be changed and stored again. */
typedef struct Plan {
    wpt_network *network;
    wpt_id id;
    size_t count;
    wpt_phase phases[WPT_MAX_PHASES + 1];
    wpt_id from[WPT_MAX_PHASES + 1][WPT_MAX_NEIGHBOURS];
} Plan;

static void add_approach(Plan *plan, size_t index, wpt_id approach)
{
    plan->from[index][plan->phases[index].from_count++] = approach;
}

static size_t add_phase(Plan *plan)
{
    wpt_phase *phase = &plan->phases[plan->count];
    wpt_phase_defaults(phase, sizeof *phase);
    phase->green = NEW_PHASE_SECONDS;
    phase->from = plan->from[plan->count];
    return plan->count++;
}

static wpt_id ruling_signal(Document *document)
{
    return junction_ruling_signal(document, selection_get_single(document_get_selection(document)));
}

/* For store_plan(), which frees it. */
static Plan *read_plan(Document *document)
{
    Plan *plan = g_new0(Plan, 1);
    plan->network = document_get_network(document);
    plan->id = ruling_signal(document);
    wpt_phase phase;
    while (wpt_network_get_phase(plan->network, plan->id, plan->count, &phase, sizeof phase)) {
        size_t index = add_phase(plan);
        plan->phases[index].green = phase.green;
        plan->phases[index].pedestrians = phase.pedestrians;
        plan->phases[index].turns = phase.turns;
        plan->phases[index].turn_count = phase.turn_count;
        for (size_t i = 0; i < MIN(phase.from_count, WPT_MAX_NEIGHBOURS); i++)
            add_approach(plan, index, phase.from[i]);
    }
    return plan;
}

static wpt_status store_plan(Plan *plan, wpt_error *error)
{
    wpt_status status = wpt_network_set_phases(plan->network, plan->id, plan->phases, plan->count,
                                               sizeof(wpt_phase), error);
    g_free(plan);
    return status;
}

/* The ways that the lights control. A footpath through a road goes in the pedestrians' phase. */
static GArray *list_approaches(Document *document, wpt_id id)
{
    const wpt_id *incoming;
    size_t count = wpt_network_incoming(document_get_network(document), id, &incoming);
    GArray *approaches = ids_new();
    for (size_t i = 0; i < count; i++)
        if (query_link(document, incoming[i], id).kind == query_waypoint(document, id).kind)
            g_array_append_val(approaches, incoming[i]);
    return approaches;
}

static bool are_opposite(Document *document, wpt_id id, wpt_id first, wpt_id second)
{
    wpt_point at = query_position(document, id);
    wpt_point a = point_offset(at, query_position(document, first));
    wpt_point b = point_offset(at, query_position(document, second));
    return a.x * b.x + a.y * b.y < OPPOSITE_COSINE * hypot(a.x, a.y) * hypot(b.x, b.y);
}

static void suggest_plan(Document *document, Plan *plan)
{
    g_autoptr(GArray) approaches = list_approaches(document, plan->id);
    for (guint i = 0; i < approaches->len && plan->count < WPT_MAX_PHASES; i++) {
        wpt_id approach = ids_of(approaches)[i];
        size_t index = 0;
        while (index < plan->count &&
               (plan->phases[index].from_count > 1 ||
                !are_opposite(document, plan->id, plan->from[index][0], approach)))
            index++;
        add_approach(plan, index < plan->count ? index : add_phase(plan), approach);
    }
}

static wpt_status extend_plan(Document *document, const Cell *cell, wpt_error *error)
{
    g_autoptr(wpt_intersection) junction = junction_selected(document);
    if (junction && junction->own_phase_count < junction->phase_count)
        return wpt_network_set_plan(document_get_network(document), junction, error);
    Plan *plan = read_plan(document);
    if (plan->count == 0)
        suggest_plan(document, plan);
    else
        plan->phases[add_phase(plan)].pedestrians = !junction;
    return store_plan(plan, error);
}

static wpt_status remove_phase(Document *document, const Cell *cell, wpt_error *error)
{
    Plan *plan = read_plan(document);
    if ((size_t)cell->a < plan->count)
        plan->count--;
    for (size_t i = (size_t)cell->a; i < plan->count; i++)
        plan->phases[i] = plan->phases[i + 1];
    return store_plan(plan, error);
}

static wpt_status set_green(Document *document, const Cell *cell, wpt_error *error)
{
    double seconds;
    if (!units_parse(cell->text, &seconds))
        return document_refuse(error, _("%s must be a number."), _("Green"));
    Plan *plan = read_plan(document);
    plan->phases[cell->a].green = seconds;
    return store_plan(plan, error);
}

static wpt_status set_pedestrians(Document *document, const Cell *cell, wpt_error *error)
{
    Plan *plan = read_plan(document);
    plan->phases[cell->a].pedestrians = cell->active;
    return store_plan(plan, error);
}

static wpt_status set_approach(Document *document, const Cell *cell, wpt_error *error)
{
    Plan *plan = read_plan(document);
    wpt_phase *phase = &plan->phases[cell->a];
    wpt_id *from = plan->from[cell->a];
    size_t index = ids_find(from, phase->from_count, cell->b);
    if (cell->active && index == WPT_NO_INDEX)
        add_approach(plan, (size_t)cell->a, cell->b);
    else if (!cell->active && index != WPT_NO_INDEX)
        from[index] = from[--phase->from_count];
    return store_plan(plan, error);
}

/* `b` is the index of the approach. */
static wpt_status set_turns_from(Document *document, const Cell *cell, wpt_error *error)
{
    g_autoptr(wpt_intersection) junction = junction_selected(document);
    if (!junction)
        return WPT_OK;
    uint64_t bit = UINT64_C(1) << cell->a;
    junction_drop_stand_ins(junction, 0);
    for (wpt_turning *turn = junction->turns; turn < junction->turns + junction->turn_count; turn++)
        if (turn->approach == (uint32_t)cell->b)
            turn->phases = cell->active ? turn->phases | bit : turn->phases & ~bit;
    return wpt_network_set_plan(document_get_network(document), junction, error);
}

/* One of the table's columns. */
typedef struct Approach {
    wpt_id from;
    const char *bearing;
    uint64_t phases; /* in which any of its traffic has green */
} Approach;

static GArray *read_approaches(Document *document, wpt_id id, const wpt_intersection *junction)
{
    GArray *columns = g_array_new(FALSE, FALSE, sizeof(Approach));
    g_autoptr(GArray) ids = list_approaches(document, id);
    for (size_t i = 0; i < (junction ? junction->approach_count : ids->len); i++) {
        Approach column = {junction ? junction->approaches[i].from : ids_of(ids)[i]};
        column.bearing = junction ? junction_bearing(&junction->approaches[i])
                                  : lister_bearing(document, id, column.from);
        for (size_t k = 0; junction && k < junction->turn_count; k++)
            column.phases |= junction->turns[k].approach == i ? junction->turns[k].phases : 0;
        wpt_phase phase;
        for (size_t k = 0; !junction && wpt_network_get_phase(document_get_network(document), id, k,
                                                              &phase, sizeof phase);
             k++)
            column.phases |=
                (uint64_t)(ids_find(phase.from, phase.from_count, column.from) != WPT_NO_INDEX)
                << k;
        g_array_append_val(columns, column);
    }
    return columns;
}

static const char *name_approach(Cells *cells, const Approach *column)
{
    return cells_printf(cells, "%s (%d)", column->bearing, column->from);
}

static void list_phase(Cells *cells, Document *document, wpt_id id, const GArray *approaches,
                       bool by_turns, int32_t index)
{
    wpt_phase phase;
    wpt_network_get_phase(document_get_network(document), id, (size_t)index, &phase, sizeof phase);
    g_autofree char *seconds = units_format(phase.green, 3);
    cells_add(cells,
              (Cell){CELL_ENTRY, seconds, _("Seconds of green"), .action = set_green, index});
    for (guint i = 0; i < approaches->len; i++) {
        const Approach *column = &g_array_index(approaches, Approach, i);
        cells_add(cells,
                  (Cell){CELL_CHECK, NULL,
                         cells_printf(cells, _("Green from %s"), name_approach(cells, column)),
                         .active = column->phases >> index & 1,
                         by_turns ? set_turns_from : set_approach, index,
                         by_turns ? (int32_t)i : column->from});
    }
    cells_add(cells, (Cell){CELL_CHECK, NULL, _("Green for pedestrians"),
                            .active = phase.pedestrians, set_pedestrians, index});
    cells_add(cells, (Cell){CELL_BUTTON, NULL, _("Remove this phase"), "list-remove-symbolic",
                            .action = remove_phase, index});
    cells_end_row(cells);
}

void list_phases(Cells *cells, Document *document, void *data)
{
    wpt_id id = ruling_signal(document);
    if (!query_waypoint(document, id).has_signal)
        return;
    size_t count = wpt_network_phase_count(document_get_network(document), id);
    g_autoptr(wpt_intersection) junction = junction_selected(document);
    g_autoptr(GArray) approaches = read_approaches(document, id, junction);
    cells->undo_label = _("Edit Signal");
    cells_add_heading(cells, _("Phases"));
    if (count == 0) {
        cells_add_note(cells, _("The plan is automatic."));
    } else {
        cells_add(cells, (Cell){CELL_LABEL, _("Seconds")});
        for (guint i = 0; i < approaches->len; i++) {
            const Approach *column = &g_array_index(approaches, Approach, i);
            cells_add(cells, (Cell){CELL_LABEL, column->bearing, name_approach(cells, column)});
        }
        cells_add(cells, (Cell){CELL_LABEL, C_("signal", "Walk")});
        cells_end_row(cells);
    }
    for (size_t i = 0; i < count; i++)
        list_phase(cells, document, id, approaches, junction != NULL, (int32_t)i);
    cells_add(cells, (Cell){CELL_BUTTON, count == 0 ? _("Set Phases by Hand") : _("Add Phase"),
                            .action = extend_plan, .span = CELL_WHOLE_ROW});
}

void list_signal_heading(Cells *cells, Document *document, void *data)
{
    size_t count;
    const wpt_id *ids = selection_get_waypoints(document_get_selection(document), &count);
    for (size_t i = 0; i < count && cells->list->len == 0; i++)
        if (query_waypoint(document, count == 1 ? ruling_signal(document) : ids[i]).has_signal)
            cells_add_heading(cells, _("Signal"));
}
