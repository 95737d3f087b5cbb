/* Tarjan's algorithm, without recursion. */
#include "support/components.h"

#include <string.h>

#define NO_NODE UINT32_MAX

/*
 * Until a node has its component, `of_node` holds NO_NODE, or else this plus its place among the
 * pending nodes. So following an edge reads one word, and the rest of the search is two stacks.
 */
#define PENDING 0x80000000U

/* A node on the path from the root of the search. */
typedef struct node_visit {
    uint32_t node, next_edge;
    uint32_t lowest; /* the earliest pending node that it leads back to; NO_NODE if none */
} node_visit;

typedef struct component_search {
    components *found;
    edge_reader *read_edge;
    const void *graph;
    uint32_t depth, pending_count;
} component_search;

bool components_init(const wpt_allocator *allocator, components *found, uint32_t most_nodes)
{
    size_t room = (size_t)most_nodes + 1;
    *found = (components){.allocator = allocator};
    if (most_nodes >= PENDING)
        return false;
    found->of_node = memory_calloc(allocator, room, sizeof *found->of_node);
    found->has_cycle = memory_calloc(allocator, room, sizeof *found->has_cycle);
    found->pending = memory_calloc(allocator, room, sizeof *found->pending);
    found->visits = memory_calloc(allocator, room, sizeof *found->visits);
    return found->of_node && found->has_cycle && found->pending && found->visits;
}

void components_free(components *found)
{
    memory_free(found->allocator, found->of_node);
    memory_free(found->allocator, found->has_cycle);
    memory_free(found->allocator, found->pending);
    memory_free(found->allocator, found->visits);
    *found = (components){0};
}

static void enter(component_search *search, uint32_t node)
{
    components *found = search->found;
    found->of_node[node] = PENDING + search->pending_count;
    found->pending[search->pending_count++] = node;
    found->visits[search->depth++] = (node_visit){node, 0, NO_NODE};
}

static void lead_back(node_visit *visit, uint32_t place)
{
    if (place < visit->lowest)
        visit->lowest = place;
}

static void leave(component_search *search)
{
    components *found = search->found;
    node_visit *visit = &found->visits[--search->depth];
    uint32_t place = found->of_node[visit->node];
    if (visit->lowest < place) {
        lead_back(visit - 1, visit->lowest);
        return;
    }
    while (search->pending_count > place - PENDING)
        found->of_node[found->pending[--search->pending_count]] = found->count;
    found->has_cycle[found->count++] = visit->lowest == place;
}

/* Takes one step of the depth-first search. */
static void advance(component_search *search)
{
    node_visit *visit = &search->found->visits[search->depth - 1];
    uint32_t to;
    while (search->read_edge(search->graph, visit->node, visit->next_edge++, &to)) {
        if (to == NO_NODE)
            continue;
        uint32_t place = search->found->of_node[to];
        if (place == NO_NODE) {
            enter(search, to);
            return;
        }
        if (place >= PENDING)
            lead_back(visit, place);
    }
    leave(search);
}

void components_find(components *found, uint32_t node_count, edge_reader *read_edge,
                     const void *graph)
{
    component_search search = {found, read_edge, graph, 0, 0};
    found->count = 0;
    memset(found->of_node, 0xff, node_count * sizeof *found->of_node);
    for (uint32_t root = 0; root < node_count; root++) {
        if (found->of_node[root] == NO_NODE)
            enter(&search, root);
        while (search.depth > 0)
            advance(&search);
    }
}
