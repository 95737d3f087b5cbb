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
    size_t shown;     /* the most rows to list */
    size_t current;   /* the one that was clicked, or WPT_NO_INDEX */
    const char *only; /* the interned code of the one kind to list, or NULL for all */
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
    self->only = NULL;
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

void problems_select(Problems *self, size_t index)
{
    wpt_problem problem;
    if (!get_problem(self, index, &problem))
        return;
    g_autoptr(GArray) ids = ids_new();
    for (size_t i = 0; i < problem.waypoint_count; i++)
        if (document_can_edit(self->document, problem.waypoints[i]))
            g_array_append_val(ids, problem.waypoints[i]);
    selection_pick_waypoints(document_get_selection(self->document), ids_of(ids), ids->len,
                             SELECTION_REPLACE);
    self->current = index;
    self->listener.show(problem.position, self->listener.data);
}

static wpt_status go_to(Document *document, const Cell *cell, wpt_error *error)
{
    problems_select(cell->data, (size_t)cell->a);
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

static wpt_status filter(Document *document, const Cell *cell, wpt_error *error)
{
    Problems *self = cell->data;
    const char *code = g_intern_string(cell->key);
    self->only = self->only == code ? NULL : code;
    self->shown = ROWS_AT_A_TIME;
    return WPT_OK;
}

static wpt_status fix_all(Document *document, const Cell *cell, wpt_error *error)
{
    size_t fixed;
    wpt_status status =
        wpt_network_fix_all(document_get_network(document), cell->key, &fixed, error);
    if (status == WPT_OK)
        document_say(document, ngettext("Made %zu fix.", "Made %zu fixes.", fixed), fixed);
    return status;
}

/* A run of problems with one code. */
typedef struct Kind {
    wpt_problem first;
    size_t start, count, fixable;
} Kind;

static GArray *list_kinds(const Problems *self)
{
    GArray *kinds = g_array_new(FALSE, FALSE, sizeof(Kind));
    Kind *kind = NULL;
    wpt_problem problem;
    for (size_t i = 0; get_problem(self, i, &problem); i++) {
        if (!kind || !g_str_equal(kind->first.code, problem.code)) {
            g_array_append_vals(kinds, &(Kind){problem, i}, 1);
            kind = &g_array_index(kinds, Kind, kinds->len - 1);
        }
        kind->count++;
        kind->fixable += *problem.fix != '\0';
    }
    return kinds;
}

static const char *icon_of(const wpt_problem *problem)
{
    return problem->level == WPT_LEVEL_ERROR ? "dialog-error-symbolic" : "dialog-warning-symbolic";
}

static void add_kind(Cells *cells, Problems *self, const Kind *kind, bool is_only)
{
    cells_add(cells,
              (Cell){CELL_ITEM, cells_printf(cells, "%s (%zu)", kind->first.title, kind->count),
                     is_only ? _("List all kinds again") : _("List only these"),
                     is_only ? "pan-down-symbolic" : "pan-end-symbolic", .active = is_only, filter,
                     .key = kind->first.code, self, kind->fixable > 0 ? 1 : 2});
    if (kind->fixable > 0)
        cells_add(cells,
                  (Cell){CELL_BUTTON, _("Fix All"),
                         cells_printf(cells, _("%zu of them have an obvious fix"), kind->fixable),
                         .action = fix_all, .key = kind->first.code});
    cells_end_row(cells);
}

static void add_problems(Cells *cells, Problems *self, size_t start, size_t count)
{
    wpt_problem problem;
    for (size_t i = start; i < start + MIN(count, self->shown) && get_problem(self, i, &problem);
         i++) {
        cells_add(cells, (Cell){CELL_ITEM, problem.message,
                                problem.level == WPT_LEVEL_ERROR ? _("Error") : _("Warning"),
                                icon_of(&problem), .active = i == self->current, go_to, (int32_t)i,
                                .data = self, .span = *problem.fix ? 1 : 2});
        if (*problem.fix)
            cells_add(cells, (Cell){CELL_BUTTON, _("Fix"), problem.fix, .action = fix, (int32_t)i,
                                    .data = self});
        cells_end_row(cells);
    }
    if (count > self->shown)
        cells_add(cells, (Cell){CELL_BUTTON, _("Show More"), .action = show_more, .data = self,
                                .span = CELL_WHOLE_ROW});
}

void list_problems(Cells *cells, Document *document, void *data)
{
    Problems *self = data;
    size_t count = self->list ? wpt_problems_count(self->list) : 0;
    cells->undo_label = _("Fix Problem");
    if (!self->list && wpt_network_waypoint_count(document_get_network(document)) > 0)
        cells_add_note(cells, _("Checking…"));
    else if (count == 0)
        cells_add_note(cells, _("No problems found."));
    g_autoptr(GArray) kinds = list_kinds(self);
    for (guint i = 0; i < kinds->len; i++) {
        const Kind *kind = &g_array_index(kinds, Kind, i);
        if (g_strcmp0(kind->first.code, self->only) == 0) {
            add_kind(cells, self, kind, true);
            add_problems(cells, self, kind->start, kind->count);
            return;
        }
    }
    self->only = NULL; /* the last of them has been fixed */
    for (guint i = 0; count > 1 && i < kinds->len; i++)
        add_kind(cells, self, &g_array_index(kinds, Kind, i), false);
    add_problems(cells, self, 0, count);
}
