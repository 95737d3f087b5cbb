/* Pavements that lie under the road that they should run beside. */
#include "check/survey.h"

static const double BURIED_SHARE = 1.0 / 3; /* of the footpath's width */
static const double ALONGSIDE = 0.9;        /* the cosine of the widest angle between the two */
static const double SHORTEST_BURIAL = 2;    /* metres */
static const double KERB_GAP = 0.3;         /* metres that the fix leaves */

typedef struct burial {
    const survey *map;
    const survey_arc *footpath;
    const survey_arc *road; /* that covers most of it, or NULL */
    double length;          /* that this road covers */
} burial;

static bool consider_road(const segment *link, void *data)
{
    burial *search = data;
    const survey_arc *road = &search->map->arcs.items[link->item];
    if (road->kind != WPT_KIND_ROAD)
        return true;
    wpt_point start =
        point_minus(search->map->nodes.items[search->footpath->from].position, link->start);
    wpt_point end =
        point_minus(search->map->nodes.items[search->footpath->to].position, link->start);
    double length = plane_distance(link->start, link->end);
    wpt_point ahead = point_along((wpt_point){0}, point_minus(link->end, link->start), 1 / length);
    double first = plane_dot(ahead, start), last = plane_dot(ahead, end);
    if (fabs(last - first) < ALONGSIDE * plane_distance(start, end))
        return true;
    double reach = road->width / 2 + search->footpath->width * (0.5 - BURIED_SHARE) + 1e-6;
    double span[2] = {0, 1};
    span_keep_within(span, first, last, 0, length);
    span_keep_within(span, plane_cross(ahead, start), plane_cross(ahead, end), -reach, reach);
    span_keep_within(span, start.z - ahead.z * first, end.z - ahead.z * last, -LEVEL_CLEARANCE,
                     LEVEL_CLEARANCE);
    double covered = (span[1] - span[0]) * plane_distance(start, end);
    if (covered > search->length) {
        search->road = road;
        search->length = covered;
    }
    return true;
}

static bool check_footpath(survey *map, segment_tree *tree, const survey_arc *arc, double widest)
{
    const survey_node *from = &map->nodes.items[arc->from], *to = &map->nodes.items[arc->to];
    if (from->kind == WPT_KIND_ROAD || to->kind == WPT_KIND_ROAD) /* a crossing */
        return true;
    wpt_point middle = point_between(from->position, to->position, 0.5);
    burial search = {map, arc, .length = SHORTEST_BURIAL};
    segment_tree_near(tree, middle,
                      (plane_distance(from->position, to->position) + widest + arc->width) / 2,
                      consider_road, &search);
    if (!search.road)
        return true;
    const wpt_id ids[4] = {from->id, to->id, map->nodes.items[search.road->from].id,
                           map->nodes.items[search.road->to].id};
    finding found = {.code = PROBLEM_BURIED,
                     .fix = FIX_MOVE_CLEAR,
                     .ends = {ids[2], ids[3]},
                     .position = wpt_network_from_metres(map->network, middle)};
    return problems_add(map->problems, found, ids, 4, _("Footpath %d–%d lies under road %d–%d"),
                        ids[0], ids[1], ids[2], ids[3]);
}

bool check_pavements(survey *map)
{
    double widest = 0;
    bool has_footpaths = false;
    for (size_t i = 0; i < map->arcs.count; i++) {
        const survey_arc *arc = &map->arcs.items[i];
        widest = fmax(widest, arc->kind == WPT_KIND_ROAD ? arc->width : 0);
        has_footpaths = has_footpaths || arc->kind == WPT_KIND_FOOTPATH;
    }
    if (widest == 0 || !has_footpaths)
        return true;
    segment_tree tree = {0};
    bool ok = index_links(map, &tree);
    for (size_t i = 0; ok && i < map->arcs.count; i++)
        if (map->arcs.items[i].kind == WPT_KIND_FOOTPATH && arc_leads(&map->arcs.items[i]))
            ok = check_footpath(map, &tree, &map->arcs.items[i], widest);
    segment_tree_free(&tree);
    return ok;
}

wpt_status move_clear(wpt_network *network, const wpt_id ends[2], const wpt_link *road,
                      wpt_error *error)
{
    wpt_link footpath;
    TRY(need_either_link(network, ends[0], ends[1], &footpath, error));
    wpt_point origin = wpt_network_position(network, road->from);
    wpt_point aside = plane_direction(
        plane_heading(origin, wpt_network_position(network, road->to)) + HALF_TURN / 2);
    double offsets[2];
    for (size_t i = 0; i < 2; i++)
        offsets[i] = plane_dot(aside, point_minus(wpt_network_position(network, ends[i]), origin));
    double side = offsets[0] + offsets[1] < 0 ? -1 : 1;
    double clear = (road->width + footpath.width) / 2 + KERB_GAP / wpt_network_scale(network);
    for (size_t i = 0; i < 2; i++) {
        double shift = side * fmax(clear - side * offsets[i], 0);
        wpt_point moved = point_along(wpt_network_position(network, ends[i]), aside, shift);
        TRY(wpt_network_set_position(network, ends[i], tidy_point(network, moved), error));
    }
    return WPT_OK;
}
