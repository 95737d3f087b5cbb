/* Which turns are allowed, and the circuits that they form. */
#include "check/turns.h"

#include "support/components.h"

bool turn_is_allowed(const survey *map, const survey_arc *in, const survey_arc *out)
{
    const survey_node *nodes = map->nodes.items;
    const survey_node *via = &nodes[in->to];
    if (out->kind != in->kind || (out->to == in->from && via->out[in->kind] > 1))
        return false;
    return !via->has_bans ||
           !wpt_network_is_banned(map->network, nodes[in->from].id, via->id, nodes[out->to].id);
}

bool read_turn(const void *graph, uint32_t from, uint32_t index, uint32_t *to)
{
    const survey *map = graph;
    const survey_arc *in = &map->arcs.items[from];
    const survey_node *via = &map->nodes.items[in->to];
    uint32_t out = via->first_arc + index;
    if (out >= via->end_arc)
        return false;
    *to = turn_is_allowed(map, in, &map->arcs.items[out]) ? out : NO_PLACE;
    return true;
}

uint32_t *find_circuits(const survey *map)
{
    components found;
    uint32_t *circuits = NULL;
    if (components_init(NULL, &found, (uint32_t)map->arcs.count)) {
        components_find(&found, (uint32_t)map->arcs.count, read_turn, map);
        circuits = array_copy(found.of_node, map->arcs.count, sizeof *circuits);
    }
    components_free(&found);
    return circuits;
}
