/* The list of problems. */
#include "check/problems.h"

#include "support/sized.h"

/* Programs rely on these names. */
static const struct {
    const char *name;
    wpt_level level;
    const char *title;
} codes[] = {
    [PROBLEM_MISSING_NEIGHBOUR] = {"missing-neighbour", WPT_LEVEL_ERROR, N_("Missing neighbours")},
    [PROBLEM_KINDS_DISAGREE] = {"kinds-disagree", WPT_LEVEL_ERROR, N_("Kinds that disagree")},
    [PROBLEM_WIDTHS_DISAGREE] = {"widths-disagree", WPT_LEVEL_ERROR, N_("Widths that disagree")},
    [PROBLEM_ROAD_TO_WATER] = {"road-to-waterway", WPT_LEVEL_ERROR, N_("Roads linked to water")},
    [PROBLEM_TRAP] = {"trap", WPT_LEVEL_ERROR, N_("Traps")},
    [PROBLEM_SCALE] = {"wrong-scale", WPT_LEVEL_WARNING, N_("A scale that does not fit")},
    [PROBLEM_FEW_TRIPS] = {"few-round-trips", WPT_LEVEL_WARNING, N_("Little room for trips")},
    [PROBLEM_DEAD_END] = {"one-way-dead-end", WPT_LEVEL_WARNING, N_("One-way dead ends")},
    [PROBLEM_UNREACHABLE] = {"unreachable", WPT_LEVEL_WARNING, N_("Unreachable parts")},
    [PROBLEM_NEAR_MISS] = {"near-miss", WPT_LEVEL_WARNING, N_("Near misses")},
    [PROBLEM_COINCIDENT] = {"coincident", WPT_LEVEL_WARNING, N_("Waypoints on one spot")},
    [PROBLEM_CROSSING] = {"crossing-without-junction", WPT_LEVEL_WARNING,
                          N_("Crossings without a junction")},
    [PROBLEM_NARROW] = {"too-narrow", WPT_LEVEL_WARNING, N_("Narrow roads")},
    [PROBLEM_BURIED] = {"buried-pavement", WPT_LEVEL_WARNING, N_("Buried pavements")},
    [PROBLEM_STEEP] = {"too-steep", WPT_LEVEL_WARNING, N_("Steep slopes")},
    [PROBLEM_NO_WALK_PHASE] = {"no-walk-phase", WPT_LEVEL_WARNING,
                               N_("Signals without a walk phase")},
    [PROBLEM_CONFLICTING_GREENS] = {"conflicting-greens", WPT_LEVEL_WARNING,
                                    N_("Conflicting greens")},
    [PROBLEM_NO_GREEN] = {"turn-without-green", WPT_LEVEL_WARNING, N_("Turns without a green")},
    [PROBLEM_DEAD_LANE] = {"lane-leads-nowhere", WPT_LEVEL_WARNING, N_("Lanes that lead nowhere")},
    [PROBLEM_UNSERVED_STOP] = {"unserved-stop", WPT_LEVEL_WARNING,
                               N_("Stops that no order serves")},
    [PROBLEM_NO_BAY] = {"no-room-for-bay", WPT_LEVEL_WARNING, N_("Bays without room")},
    [PROBLEM_CROWDED] = {"too-crowded", WPT_LEVEL_WARNING, N_("Too many links to check")},
};

bool problems_add(wpt_problems *problems, finding found, const wpt_id *ids, size_t count,
                  const char *format, ...)
{
    wpt_error formatted;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&formatted, WPT_OK, format, arguments);
    va_end(arguments);

    found.first_id = problems->ids.count;
    found.id_count = count;
    found.message = problems->messages.length;
    for (size_t i = 0; i < count; i++)
        if (!ARRAY_PUSH(problems->ids, ids[i]))
            return false;
    text_add_part(&problems->messages, formatted.message, strlen(formatted.message) + 1);
    problems->error_count += codes[found.code].level == WPT_LEVEL_ERROR;
    return !problems->messages.failed && ARRAY_PUSH(problems->findings, found);
}

const char *problem_code_name(problem_code code)
{
    return codes[code].name;
}

static int compare_findings(const void *left, const void *right)
{
    const finding *a = left;
    const finding *b = right;
    if (a->code != b->code)
        return a->code < b->code ? -1 : 1;
    return (a->message > b->message) - (a->message < b->message);
}

void problems_sort(wpt_problems *problems)
{
    array_sort(problems->findings.items, problems->findings.count, sizeof(finding),
               compare_findings);
}

void wpt_problems_free(wpt_problems *problems)
{
    if (!problems)
        return;
    free(problems->findings.items);
    free(problems->ids.items);
    free(problems->messages.text);
    free(problems);
}

size_t wpt_problems_count(const wpt_problems *problems)
{
    return problems->findings.count;
}

size_t wpt_problems_error_count(const wpt_problems *problems)
{
    return problems->error_count;
}

bool wpt_problems_get(const wpt_problems *problems, size_t index, wpt_problem *problem, size_t size)
{
    if (index >= problems->findings.count)
        return false;
    const finding *found = &problems->findings.items[index];
    wpt_problem ours = {.level = codes[found->code].level,
                        .code = codes[found->code].name,
                        .message = problems->messages.text + found->message,
                        .fix = fix_label(found->fix),
                        .waypoints = problems->ids.items + found->first_id,
                        .waypoint_count = found->id_count,
                        .position = found->position,
                        .title = _(codes[found->code].title)};
    sized_give(problem, size, &ours, sizeof ours);
    return true;
}
