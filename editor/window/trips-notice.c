/* Says above the canvas when the scene's trips can use only a small part of the roads. */
#include "window/private.h"

#include "window/notices.h"

static size_t find_problem(Window *self, wpt_problem *problem)
{
    const wpt_problems *list = problems_get(self->problems);
    for (size_t i = 0; list && wpt_problems_get(list, i, problem, sizeof *problem); i++)
        if (g_str_equal(problem->code, "few-round-trips"))
            return i;
    return WPT_NO_INDEX;
}

void window_update_trips_notice(Window *self)
{
    wpt_scene scene;
    wpt_problem problem;
    wpt_network_get_scene(document_get_network(self->document), &scene, sizeof scene);
    bool applies = scene.mode == WPT_MODE_TRIPS && find_problem(self, &problem) != WPT_NO_INDEX;
    /* Once it has been dismissed, it stays away until the problem has gone and come back. */
    bool is_new = applies && !self->has_told_of_trips;
    self->has_told_of_trips = applies;
    if (!applies)
        notices_hide(self->notices, "trips");
    else if (is_new || notices_has(self->notices, "trips"))
        notices_show(self->notices, "trips", problem.message,
                     (NoticeButton[]){{_("Show Where"), "win.show-trips"},
                                      {*problem.fix ? problem.fix : NULL, "win.fix-trips"},
                                      {NULL}});
}

static void show_trips(Window *self)
{
    wpt_problem problem;
    problems_select(self->problems, find_problem(self, &problem));
    wp_canvas_fit_all(self->canvas);
}

static void fix_trips(Window *self)
{
    wpt_error error;
    document_begin(self->document, _("Fix Problem"));
    document_end(
        self->document,
        wpt_network_fix_all(document_get_network(self->document), "few-round-trips", NULL, &error),
        &error);
}

void window_trips_notice_init(Window *self)
{
    static const WindowAction actions[] = {{"show-trips", show_trips}, {"fix-trips", fix_trips}};
    window_add_actions(self, actions, G_N_ELEMENTS(actions));
}
