/* The problems that one link shows by itself. */
#include "check/survey.h"

static const double NARROWEST_LANE = 2.5; /* metres: the width of a bus */
static const double SLIGHTEST_RISE = 0.1; /* metres; less is never a slope */

/* Rise over run. A footpath may be a flight of steps. */
static const double STEEPEST[KIND_COUNT] = {
    [WPT_KIND_ROAD] = 0.25, [WPT_KIND_FOOTPATH] = 1, [WPT_KIND_WATERWAY] = 0.1};

int32_t count_lanes(const wpt_network *network, wpt_id a, wpt_id b)
{
    wpt_link link;
    int32_t lanes = wpt_network_get_link(network, a, b, &link, sizeof link) ? link.lanes : 0;
    return lanes + (wpt_network_get_link(network, b, a, &link, sizeof link) ? link.lanes : 0);
}

double width_beside_lanes(const wpt_link *link)
{
    return (link->two_way ? link->median : 0) + 2 * link->shoulder;
}

static bool check_missing(survey *map, wpt_id id)
{
    const wpt_id *missing;
    size_t count = wpt_network_missing_neighbours(map->network, id, &missing);
    for (size_t i = 0; i < count; i++) {
        finding found = {.code = PROBLEM_MISSING_NEIGHBOUR,
                         .fix = FIX_DISCONNECT,
                         .ends = {id, missing[i]},
                         .position = wpt_network_position(map->network, id)};
        if (!problems_add(map->problems, found, found.ends, 2,
                          _("Waypoint %d lists neighbour %d, which does not exist"), id,
                          missing[i]))
            return false;
    }
    return true;
}

static finding as_problem(finding link, problem_code code, problem_fix fix)
{
    link.code = code;
    link.fix = fix;
    return link;
}

static bool check_faults(survey *map, finding at)
{
    wpt_link link;
    if (!get_either_link(map->network, at.ends[0], at.ends[1], &link))
        return true;
    bool ok = true;
    if (link.faults & WPT_LINK_KINDS_DISAGREE)
        ok = problems_add(map->problems, as_problem(at, PROBLEM_KINDS_DISAGREE, FIX_NONE), at.ends,
                          2, _("The two directions between waypoints %d and %d differ in kind"),
                          link.from, link.to);
    if (ok && link.faults & WPT_LINK_WIDTHS_DISAGREE)
        ok = problems_add(map->problems, as_problem(at, PROBLEM_WIDTHS_DISAGREE, FIX_AGREE),
                          at.ends, 2,
                          _("The two directions between waypoints %d and %d differ in width, "
                            "median or shoulders"),
                          link.from, link.to);
    if (ok && link.faults & WPT_LINK_ROAD_TO_WATER)
        ok = problems_add(map->problems, as_problem(at, PROBLEM_ROAD_TO_WATER, FIX_DISCONNECT),
                          at.ends, 2, _("Waypoints %d and %d link a road to a waterway"), link.from,
                          link.to);
    return ok;
}

static bool check_width(survey *map, const survey_arc *arc, finding at)
{
    int32_t lanes = count_lanes(map->network, at.ends[0], at.ends[1]);
    wpt_link link;
    if (arc->kind != WPT_KIND_ROAD || !get_either_link(map->network, at.ends[0], at.ends[1], &link))
        return true;
    double spare = width_beside_lanes(&link) * wpt_network_scale(map->network);
    if (arc->width - spare >= lanes * NARROWEST_LANE - 1e-6)
        return true;
    return problems_add(
        map->problems, as_problem(at, PROBLEM_NARROW, FIX_WIDEN), at.ends, 2,
        library_ngettext("The road between waypoints %d and %d is too narrow for %d lane",
                         "The road between waypoints %d and %d is too narrow for %d lanes", lanes),
        at.ends[0], at.ends[1], lanes);
}

static bool check_slope(survey *map, const survey_arc *arc, finding at)
{
    wpt_point from = map->nodes.items[arc->from].position;
    wpt_point to = map->nodes.items[arc->to].position;
    double rise = fabs(to.z - from.z);
    if (rise <= SLIGHTEST_RISE || rise <= STEEPEST[arc->kind] * plane_distance(from, to))
        return true;
    return problems_add(map->problems, as_problem(at, PROBLEM_STEEP, FIX_NONE), at.ends, 2,
                        _("The slope between waypoints %d and %d is steeper than %d%%"), at.ends[0],
                        at.ends[1], (int)round(STEEPEST[arc->kind] * 100));
}

bool check_links(survey *map)
{
    for (size_t i = 0; i < map->nodes.count; i++)
        if (!check_missing(map, map->nodes.items[i].id))
            return false;
    for (size_t i = 0; i < map->arcs.count; i++) {
        const survey_arc *arc = &map->arcs.items[i];
        if (!arc_leads(arc))
            continue;
        const survey_node *from = &map->nodes.items[arc->from];
        const survey_node *to = &map->nodes.items[arc->to];
        finding at = {.ends = {from->id, to->id},
                      .position = wpt_network_from_metres(
                          map->network, point_between(from->position, to->position, 0.5))};
        if (!check_faults(map, at) || !check_width(map, arc, at) || !check_slope(map, arc, at))
            return false;
    }
    return true;
}
