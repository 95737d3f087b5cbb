/* `waypoint check`: lists the same problems as the editor does. */
#include "json.h"
#include "options.h"

#include <waypoint/check.h>

#include <stdio.h>

static void print_json(const wpt_problems *problems)
{
    JsonBuilder *json = json_start();
    json_open_list(json, "problems");
    wpt_problem problem;
    for (size_t i = 0; wpt_problems_get(problems, i, &problem, sizeof problem); i++) {
        json_builder_begin_object(json);
        json_put_text(json, "level", problem.level == WPT_LEVEL_ERROR ? "error" : "warning");
        json_put_text(json, "code", problem.code);
        json_put_ids(json, "waypoints", problem.waypoints, problem.waypoint_count);
        json_put_text(json, "message", problem.message);
        json_put_number(json, "x", problem.position.x);
        json_put_number(json, "y", problem.position.y);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
    json_finish(json);
}

static void print_text(const wpt_problems *problems, const char *path)
{
    wpt_problem problem;
    for (size_t i = 0; wpt_problems_get(problems, i, &problem, sizeof problem); i++)
        printf("%s: %s: %s [%s]\n", path,
               problem.level == WPT_LEVEL_ERROR ? _("error") : _("warning"), problem.message,
               problem.code);

    size_t errors = wpt_problems_error_count(problems);
    size_t warnings = wpt_problems_count(problems) - errors;
    if (errors + warnings == 0) {
        puts(_("No problems found."));
        return;
    }
    printf(ngettext("%zu error", "%zu errors", errors), errors);
    fputs(", ", stdout);
    printf(ngettext("%zu warning", "%zu warnings", warnings), warnings);
    putchar('\n');
}

Answer run_check(const Command *command, int argc, char **argv)
{
    bool as_json = false;
    bool strict = false;
    const Option options[] = {
        JSON_OPTION(&as_json),
        {"strict", OPTION_FLAG, &strict, NULL, N_("Exit with 1 on warnings too")},
        {NULL},
    };
    if (!parse_options(command, options, argc, argv))
        return ANSWER_FAILED;
    g_autoptr(wpt_network) network = load_network(argv[1]);
    if (!network)
        return ANSWER_FAILED;

    wpt_problems *problems;
    wpt_error error;
    if (wpt_network_check(network, &problems, &error) != WPT_OK)
        return fail("%s", error.message);
    if (as_json)
        print_json(problems);
    else
        print_text(problems, argv[1]);
    size_t faults = strict ? wpt_problems_count(problems) : wpt_problems_error_count(problems);
    wpt_problems_free(problems);
    return faults > 0 ? ANSWER_NO : ANSWER_YES;
}
