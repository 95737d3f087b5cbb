/* Signal plans that leave out the people who cross there. */
#include "check/survey.h"
#include "geometry/segments.h"
#include "junction/signal-defaults.h"

#include <waypoint/junction.h>

typedef struct crossing_search {
    const survey *map;
    segment_tree *links;
    wpt_point signal;
    const segment *footpath;
} crossing_search;

static bool lacks_walk_phase(const wpt_network *network, wpt_id id)
{
    wpt_phase phase;
    size_t count = 0;
    for (; wpt_network_get_phase(network, id, count, &phase, sizeof phase); count++)
        if (phase.pedestrians)
            return false;
    return count > 0;
}

static bool is_within_reach(const crossing_search *search, wpt_point spot)
{
    return plane_distance(spot, search->signal) < SIGNAL_REACH &&
           fabs(spot.z - search->signal.z) < SIGNAL_REACH / 4.0;
}

/* These two visitors stop the search at the first crossing. */
static bool misses_footpath(const segment *link, void *data)
{
    const crossing_search *search = data;
    const segment *const pair[2] = {link, search->footpath};
    double along[2];
    return search->map->arcs.items[link->item].kind != WPT_KIND_ROAD ||
           !plane_intersect(link->start, link->end, pair[1]->start, pair[1]->end, along) ||
           fabs(crossing_rise(pair, along)) >= LEVEL_CLEARANCE ||
           !is_within_reach(search, point_between(link->start, link->end, along[0]));
}

static bool crosses_no_road(const segment *link, void *data)
{
    crossing_search *search = data;
    if (search->map->arcs.items[link->item].kind != WPT_KIND_FOOTPATH)
        return true;
    search->footpath = link;
    return segment_tree_near(search->links, search->signal, SIGNAL_REACH, misses_footpath, search);
}

static bool check_signal(survey *map, segment_tree *links, const survey_node *node)
{
    if (links->segments.count == 0 && !index_links(map, links))
        return false;
    crossing_search search = {.map = map, .links = links, .signal = node->position};
    if (segment_tree_near(links, node->position, SIGNAL_REACH, crosses_no_road, &search))
        return true;
    finding found = {.code = PROBLEM_NO_WALK_PHASE,
                     .position = wpt_network_position(map->network, node->id)};
    return problems_add(map->problems, found, &node->id, 1,
                        _("The signal at waypoint %d has no phase for pedestrians, so its cycle "
                          "grows by one whenever they wait"),
                        node->id);
}

bool check_signals(survey *map)
{
    segment_tree links = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < map->nodes.count; i++) {
        const survey_node *node = &map->nodes.items[i];
        if (node->in[WPT_KIND_ROAD] > 0 && lacks_walk_phase(map->network, node->id))
            ok = check_signal(map, &links, node);
    }
    segment_tree_free(&links);
    return ok;
}
