/* The live list of problems. */
#include "panels/problems.h"

#include "document/query.h"
#include "document/snapshot.h"

#include <glib/gi18n.h>

#define ROWS_AT_A_TIME 50

struct Problems {
    Document *document;
    ProblemsListener listener;
    SnapshotWorker *worker;
    wpt_problems *list;
    size_t shown;   /* the most rows to list */
    size_t current; /* the one that was clicked, or WPT_NO_INDEX */
};

static void *prepare(void *data)
{
    return g_new0(wpt_problems *, 1);
}

static void check(wpt_network *copy, void *job)
{
    wpt_network_check(copy, job, NULL);
}

static void set_list(Problems *self, wpt_problems *list)
{
    wpt_problems_free(self->list);
    self->list = list;
    self->current = WPT_NO_INDEX;
    self->listener.changed(self->listener.data);
}

static void finish(void *job, void *data)
{
    set_list(data, g_steal_pointer((wpt_problems **)job));
}

static void free_job(void *job)
{
    wpt_problems_free(*(wpt_problems **)job);
    g_free(job);
}

static void on_replaced(Problems *self)
{
    self->shown = ROWS_AT_A_TIME;
    set_list(self, NULL);
}

Problems *problems_new(Document *document, ProblemsListener listener)
{
    static const SnapshotTask task = {prepare, check, finish, free_job, 200, true};
    Problems *self = g_new(Problems, 1);
    *self = (Problems){document, listener, .shown = ROWS_AT_A_TIME, .current = WPT_NO_INDEX};
    self->worker = snapshot_worker_new(document, &task, self);
    g_signal_connect_swapped(document, "replaced", G_CALLBACK(on_replaced), self);
    return self;
}

void problems_free(Problems *self)
{
    g_signal_handlers_disconnect_by_data(self->document, self);
    snapshot_worker_free(self->worker);
    wpt_problems_free(self->list);
    g_free(self);
}

const wpt_problems *problems_get(const Problems *self)
{
    return self->list;
}

static bool get_problem(const Problems *self, size_t index, wpt_problem *problem)
{
    return self->list && wpt_problems_get(self->list, index, problem, sizeof *problem);
}

static wpt_status go_to(Document *document, const Cell *cell, wpt_error *error)
{
    Problems *self = cell->data;
    wpt_problem problem;
    if (!get_problem(self, (size_t)cell->a, &problem))
        return WPT_OK;
    g_autoptr(GArray) ids = ids_new();
    for (size_t i = 0; i < problem.waypoint_count; i++)
        if (document_can_edit(document, problem.waypoints[i]))
            g_array_append_val(ids, problem.waypoints[i]);
    selection_pick_waypoints(document_get_selection(document), ids_of(ids), ids->len,
                             SELECTION_REPLACE);
    self->current = (size_t)cell->a;
    self->listener.show(problem.position, self->listener.data);
    return WPT_OK;
}

static wpt_status fix(Document *document, const Cell *cell, wpt_error *error)
{
    Problems *self = cell->data;
    if (!self->list)
        return WPT_OK;
    return wpt_problems_fix(self->list, (size_t)cell->a, document_get_network(document), error);
}

static wpt_status show_more(Document *document, const Cell *cell, wpt_error *error)
{
    Problems *self = cell->data;
    self->shown *= 2;
    return WPT_OK;
}

void list_problems(Cells *cells, Document *document, void *data)
{
    Problems *self = data;
    wpt_problem problem;
    size_t count = self->list ? wpt_problems_count(self->list) : 0;
    cells->undo_label = _("Fix Problem");
    if (!self->list && wpt_network_waypoint_count(document_get_network(document)) > 0)
        cells_add_note(cells, _("Checking…"));
    else if (count == 0)
        cells_add_note(cells, _("No problems found."));
    for (size_t i = 0; i < self->shown && get_problem(self, i, &problem); i++) {
        bool is_error = problem.level == WPT_LEVEL_ERROR;
        cells_add(cells, (Cell){CELL_ITEM, problem.message, is_error ? _("Error") : _("Warning"),
                                is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic",
                                .active = i == self->current, go_to, (int32_t)i, .data = self,
                                .span = *problem.fix ? 1 : 2});
        if (*problem.fix)
            cells_add(cells, (Cell){CELL_BUTTON, _("Fix"), problem.fix, .action = fix, (int32_t)i,
                                    .data = self});
        cells_end_row(cells);
    }
    if (count > self->shown)
        cells_add(cells, (Cell){CELL_BUTTON, _("Show More"), .action = show_more, .data = self,
                                .span = CELL_WHOLE_ROW});
}
