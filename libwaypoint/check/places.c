/* Things that lie together but are not joined: coincident waypoints, crossings and near misses. */
#include "check/survey.h"
#include "geometry/segments.h"

static const double SAME_SPOT = 0.1; /* metres */

enum {
    SPARE_CROSSINGS = 1000, /* listed beyond one for each link */
    NEARBY_LIMIT = 64,      /* waypoints that count as a loose end's own surroundings */
};

typedef struct places {
    survey *map;
    segment_tree tree;
    bool *reported; /* by node, so that one fault is not listed under two codes */
    id_array ids;
    uint32_t node; /* the one that a search is about */
    size_t crossings;
    bool incomplete;
} places;

typedef struct loose_end {
    const survey *map;
    const survey_node *node;
    wpt_id nearby[NEARBY_LIMIT];
    size_t nearby_count;
    wpt_id neighbour;
    const survey_arc *nearest;
    double distance;
} loose_end;

static bool gather_coincident(const segment *found, void *data)
{
    places *work = data;
    const survey_node *own = &work->map->nodes.items[work->node];
    const survey_node *other = &work->map->nodes.items[found->item];
    if (found->item <= work->node || work->reported[found->item] ||
        plane_distance(own->position, other->position) > SAME_SPOT ||
        fabs(own->position.z - other->position.z) >= LEVEL_CLEARANCE ||
        (own->kind == WPT_KIND_WATERWAY) != (other->kind == WPT_KIND_WATERWAY))
        return true;
    work->reported[found->item] = work->reported[work->node] = true;
    return ARRAY_PUSH(work->ids, other->id);
}

static bool check_spot(places *work)
{
    const survey_node *node = &work->map->nodes.items[work->node];
    work->ids.count = 0;
    if (!ARRAY_PUSH(work->ids, node->id) ||
        !segment_tree_near(&work->tree, node->position, SAME_SPOT, gather_coincident, work))
        return false;
    int others = (int)work->ids.count - 1;
    if (others == 0)
        return true;
    array_sort(work->ids.items, work->ids.count, sizeof(wpt_id), compare_int32);
    finding found = {.code = PROBLEM_COINCIDENT,
                     .fix = FIX_MERGE,
                     .position = wpt_network_position(work->map->network, node->id)};
    return problems_add(work->map->problems, found, work->ids.items, work->ids.count,
                        library_ngettext("Waypoint %d lies on the same spot as %d other",
                                         "Waypoint %d lies on the same spot as %d others", others),
                        node->id, others);
}

static bool check_coincident(places *work)
{
    const survey *map = work->map;
    for (uint32_t i = 0; i < map->nodes.count; i++) {
        wpt_point position = map->nodes.items[i].position;
        if (!ARRAY_PUSH(work->tree.segments, (segment){position, position, {i, i}, i, 0}))
            return false;
    }
    if (!segment_tree_build(&work->tree))
        return false;
    for (work->node = 0; work->node < map->nodes.count; work->node++)
        if (!work->reported[work->node] && !check_spot(work))
            return false;
    work->incomplete = work->tree.exhausted;
    segment_tree_free(&work->tree);
    return true;
}

bool index_links(const survey *map, segment_tree *tree)
{
    for (uint32_t i = 0; i < map->arcs.count; i++) {
        const survey_arc *arc = &map->arcs.items[i];
        segment link = {map->nodes.items[arc->from].position,
                        map->nodes.items[arc->to].position,
                        {arc->from, arc->to},
                        i,
                        0};
        if (arc_leads(arc) && plane_distance(link.start, link.end) > SAME_SPOT &&
            !ARRAY_PUSH(tree->segments, link))
            return false;
    }
    return segment_tree_build(tree);
}

/* A waypoint on the spot touches the other link with each of its own, which is one fault. */
static bool touch_is_known(places *work, const segment *const pair[2], wpt_point spot)
{
    bool known = false;
    for (size_t i = 0; i < 4; i++) {
        uint32_t node = pair[i / 2]->ends[i % 2];
        if (plane_distance(work->map->nodes.items[node].position, spot) <= SAME_SPOT) {
            known = known || work->reported[node];
            work->reported[node] = true;
        }
    }
    return known;
}

static bool report_crossing(const segment *const pair[2], const double along[2], void *data)
{
    places *work = data;
    survey *map = work->map;
    wpt_kind first = map->arcs.items[pair[0]->item].kind;
    wpt_kind second = map->arcs.items[pair[1]->item].kind;
    wpt_point spot = point_between(pair[0]->start, pair[0]->end, along[0]);
    if (fabs(crossing_rise(pair, along)) >= LEVEL_CLEARANCE ||
        (first == WPT_KIND_FOOTPATH && second == WPT_KIND_FOOTPATH) ||
        touch_is_known(work, pair, spot))
        return true;
    if (++work->crossings > map->arcs.count + SPARE_CROSSINGS) {
        work->incomplete = true;
        work->tree.allowance = 0;
        return true;
    }
    wpt_id ids[4];
    for (size_t i = 0; i < 4; i++)
        ids[i] = map->nodes.items[pair[i / 2]->ends[i % 2]].id;
    bool needs_bridge = (first == WPT_KIND_WATERWAY) != (second == WPT_KIND_WATERWAY);
    finding found = {.code = PROBLEM_CROSSING,
                     .fix = needs_bridge ? FIX_NONE : FIX_JOIN_CROSSINGS,
                     .position = wpt_network_from_metres(map->network, spot)};
    return problems_add(map->problems, found, ids, 4,
                        needs_bridge
                            ? _("Links %d–%d and %d–%d cross on one level, with no bridge")
                            : _("Links %d–%d and %d–%d cross on one level, with no junction"),
                        ids[0], ids[1], ids[2], ids[3]);
}

static bool is_nearby(const loose_end *end, wpt_id id)
{
    for (size_t i = 0; i < end->nearby_count; i++)
        if (end->nearby[i] == id)
            return true;
    return false;
}

/* The links of these waypoints lie close to the end only because they are already joined to it. */
static void find_nearby(loose_end *end)
{
    const wpt_network *network = end->map->network;
    adjacent others;
    end->nearby[end->nearby_count++] = end->node->id;
    for (size_t i = 0; i < end->nearby_count; i++) {
        find_adjacent(network, end->nearby[i], end->node->kind, &others);
        for (size_t j = 0; j < others.count && end->nearby_count < NEARBY_LIMIT; j++)
            if (!is_nearby(end, others.ids[j]) &&
                plane_distance(metres_of(network, others.ids[j]), end->node->position) <
                    2 * end->node->width)
                end->nearby[end->nearby_count++] = others.ids[j];
    }
}

static bool consider_link(const segment *link, void *data)
{
    loose_end *end = data;
    const survey *map = end->map;
    const survey_arc *arc = &map->arcs.items[link->item];
    wpt_point position = end->node->position;
    wpt_point nearest =
        point_between(link->start, link->end, plane_nearest(link->start, link->end, position));
    double distance = plane_distance(nearest, position);
    double along[2];
    if (arc->kind != end->node->kind || distance >= end->distance ||
        distance >= (end->node->width + arc->width) / 2 ||
        fabs(nearest.z - position.z) >= LEVEL_CLEARANCE ||
        is_nearby(end, map->nodes.items[arc->from].id) ||
        is_nearby(end, map->nodes.items[arc->to].id) ||
        plane_intersect(position, metres_of(map->network, end->neighbour), link->start, link->end,
                        along))
        return true;
    end->nearest = arc;
    end->distance = distance;
    return true;
}

/* A near miss is the end of a way whose disc overlaps another way of its kind. */
static bool check_end(places *work, uint32_t index)
{
    survey *map = work->map;
    const survey_node *node = &map->nodes.items[index];
    if (work->reported[index] || node->has_building || node->in[node->kind] > 1 ||
        node->out[node->kind] > 1)
        return true;
    adjacent others;
    find_adjacent(map->network, node->id, node->kind, &others);
    if (others.count != 1)
        return true;
    loose_end end = {.map = map, .node = node, .neighbour = others.ids[0], .distance = INFINITY};
    find_nearby(&end);
    segment_tree_near(&work->tree, node->position, 2 * node->width, consider_link, &end);
    if (!end.nearest)
        return true;
    const uint32_t link[2] = {end.nearest->from, end.nearest->to};
    wpt_id ids[3] = {node->id, map->nodes.items[link[0]].id, map->nodes.items[link[1]].id};
    for (size_t i = 0; i < 2; i++)
        if (plane_distance(map->nodes.items[link[i]].position, node->position) <= node->width)
            work->reported[link[i]] = true;
    finding found = {.code = PROBLEM_NEAR_MISS,
                     .fix = FIX_JOIN_TO_LINK,
                     .ends = {ids[1], ids[2]},
                     .position = wpt_network_position(map->network, node->id)};
    return problems_add(map->problems, found, ids, 3,
                        _("Waypoint %d ends just short of link %d–%d, and is not joined to it"),
                        ids[0], ids[1], ids[2]);
}

static bool check_all_places(places *work)
{
    survey *map = work->map;
    if (!check_coincident(work) || !index_links(map, &work->tree) ||
        !segment_tree_crossings(&work->tree, report_crossing, work))
        return false;
    for (uint32_t i = 0; i < map->nodes.count && !work->tree.exhausted; i++)
        if (!check_end(work, i))
            return false;
    if (!work->incomplete && !work->tree.exhausted)
        return true;
    wpt_id first = map->nodes.items[0].id;
    finding found = {.code = PROBLEM_CROWDED,
                     .position = wpt_network_position(map->network, first)};
    return problems_add(map->problems, found, &first, 1,
                        _("So many links lie on top of each other that not all crossings and near "
                          "misses are listed"));
}

bool check_places(survey *map)
{
    places work = {.map = map, .reported = calloc(map->nodes.count + 1, sizeof(bool))};
    bool ok = work.reported && check_all_places(&work);
    segment_tree_free(&work.tree);
    free(work.reported);
    free(work.ids.items);
    return ok;
}
