/* Surveying a network and running the checks on it. */
#include "check/survey.h"

static bool survey_nodes(survey *map)
{
    const wpt_network *network = map->network;
    size_t count = wpt_network_waypoint_count(network);
    if (!ARRAY_RESERVE(map->nodes, count))
        return false;
    wpt_waypoint waypoint;
    for (size_t i = 0; i < count; i++)
        if (wpt_network_get_waypoint(network, wpt_network_id_at(network, i), &waypoint,
                                     sizeof waypoint))
            map->nodes.items[map->nodes.count++] =
                (survey_node){.id = waypoint.id,
                              .kind = waypoint.kind,
                              .position = wpt_network_to_metres(network, waypoint.position),
                              .width = waypoint.width * wpt_network_scale(network),
                              .has_building = waypoint.has_building,
                              .has_bans = wpt_network_bans(network, waypoint.id, NULL) > 0};
    array_sort(map->nodes.items, map->nodes.count, sizeof(survey_node), compare_int32);
    return true;
}

/* `places` gives a node's place in the survey from its index in the network. */
static bool survey_arcs_from(survey *map, uint32_t from, const uint32_t *places)
{
    survey_node *node = &map->nodes.items[from];
    const wpt_id *ids;
    size_t count = wpt_network_neighbours(map->network, node->id, &ids);
    node->first_arc = (uint32_t)map->arcs.count;
    wpt_link link;
    for (size_t i = 0; i < count; i++) {
        if (!wpt_network_get_link(map->network, node->id, ids[i], &link, sizeof link))
            continue;
        /* Directions that differ in kind are one error, and not also two one-way links. */
        if (link.faults && link.two_way && ids[i] < node->id)
            wpt_network_get_link(map->network, ids[i], node->id, &link, sizeof link);
        uint32_t to = places[wpt_network_index_of(map->network, ids[i])];
        double width = link.width * wpt_network_scale(map->network);
        if (!ARRAY_PUSH(map->arcs, (survey_arc){from, to, width, link.kind, link.two_way}))
            return false;
        node->out[link.kind]++;
        map->nodes.items[to].in[link.kind]++;
    }
    node->end_arc = (uint32_t)map->arcs.count;
    return true;
}

static bool survey_arcs(survey *map)
{
    uint32_t *places = calloc(map->nodes.count + 1, sizeof *places);
    bool ok = places != NULL;
    for (uint32_t i = 0; ok && i < map->nodes.count; i++)
        places[wpt_network_index_of(map->network, map->nodes.items[i].id)] = i;
    for (uint32_t i = 0; ok && i < map->nodes.count; i++)
        ok = survey_arcs_from(map, i, places);
    free(places);
    return ok;
}

static bool check_start(survey *map)
{
    return check_scale(map) && check_trips(map);
}

static bool check_all(survey *map)
{
    return check_links(map) && check_reach(map) && check_start(map) && check_places(map) &&
           check_pavements(map) && check_signals(map) && check_junctions(map) && check_stops(map);
}

static wpt_status run_checks(const wpt_network *network, bool (*check)(survey *),
                             wpt_problems **problems, wpt_error *error)
{
    survey map = {.network = network, .problems = calloc(1, sizeof *map.problems)};
    wpt_network_get_scene(network, &map.scene, sizeof map.scene);
    bool ok = map.problems && survey_nodes(&map) && survey_arcs(&map) && check(&map);
    free(map.nodes.items);
    free(map.arcs.items);
    *problems = ok ? map.problems : NULL;
    if (!ok) {
        wpt_problems_free(map.problems);
        return FAIL_MEMORY(error);
    }
    problems_sort(map.problems);
    return WPT_OK;
}

wpt_status wpt_network_check(const wpt_network *network, wpt_problems **problems, wpt_error *error)
{
    return run_checks(network, check_all, problems, error);
}

wpt_status wpt_network_check_start(const wpt_network *network, wpt_problems **problems,
                                   wpt_error *error)
{
    return run_checks(network, check_start, problems, error);
}
