/* Tarjan's strongly connected components over turns, without recursion. */
#include "check/turns.h"

typedef struct arc_visit {
    uint32_t order;    /* from 1; 0 before the visit */
    uint32_t lowest;   /* the earliest order that it leads back to */
    uint32_t next_out; /* the next arc to try */
    uint32_t parent;
    uint32_t below; /* on the stack of those without a circuit yet */
} arc_visit;

typedef struct circuit_search {
    const survey *map;
    arc_visit *visits;
    uint32_t *circuits;
    uint32_t top, visited, found;
} circuit_search;

bool turn_is_allowed(const survey *map, const survey_arc *in, const survey_arc *out)
{
    const survey_node *nodes = map->nodes.items;
    const survey_node *via = &nodes[in->to];
    if (out->kind != in->kind || (out->to == in->from && via->out[in->kind] > 1))
        return false;
    return !via->has_bans ||
           !wpt_network_is_banned(map->network, nodes[in->from].id, via->id, nodes[out->to].id);
}

static uint32_t enter(circuit_search *search, uint32_t arc, uint32_t parent)
{
    const survey *map = search->map;
    uint32_t order = ++search->visited;
    search->visits[arc] = (arc_visit){
        order, order, map->nodes.items[map->arcs.items[arc].to].first_arc, parent, search->top};
    search->circuits[arc] = NO_PLACE;
    search->top = arc;
    return arc;
}

static void lower(arc_visit *visit, uint32_t order)
{
    if (order < visit->lowest)
        visit->lowest = order;
}

static uint32_t leave(circuit_search *search, uint32_t arc)
{
    const arc_visit *visit = &search->visits[arc];
    if (visit->lowest == visit->order) {
        for (; search->top != visit->below; search->top = search->visits[search->top].below)
            search->circuits[search->top] = search->found;
        search->found++;
    }
    if (visit->parent != NO_PLACE)
        lower(&search->visits[visit->parent], visit->lowest);
    return visit->parent;
}

/* Takes one step of the depth-first search, and returns the arc that it is then at. */
static uint32_t advance(circuit_search *search, uint32_t arc)
{
    const survey *map = search->map;
    const survey_arc *in = &map->arcs.items[arc];
    arc_visit *visit = &search->visits[arc];
    while (visit->next_out < map->nodes.items[in->to].end_arc) {
        uint32_t out = visit->next_out++;
        if (!turn_is_allowed(map, in, &map->arcs.items[out]))
            continue;
        if (search->visits[out].order == 0)
            return enter(search, out, arc);
        if (search->circuits[out] == NO_PLACE)
            lower(visit, search->visits[out].order);
    }
    return leave(search, arc);
}

uint32_t *find_circuits(const survey *map)
{
    circuit_search search = {.map = map, .top = NO_PLACE};
    search.visits = calloc(map->arcs.count + 1, sizeof *search.visits);
    search.circuits = search.visits ? calloc(map->arcs.count + 1, sizeof *search.circuits) : NULL;
    for (uint32_t start = 0; search.circuits && start < map->arcs.count; start++)
        if (search.visits[start].order == 0)
            for (uint32_t arc = enter(&search, start, NO_PLACE); arc != NO_PLACE;)
                arc = advance(&search, arc);
    free(search.visits);
    return search.circuits;
}
