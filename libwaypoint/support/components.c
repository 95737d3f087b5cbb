/* Tarjan's algorithm, without recursion. */
#include "support/components.h"

#include <string.h>

#define NO_NODE UINT32_MAX

typedef struct node_visit {
    uint32_t order;  /* from 1; 0 before the visit */
    uint32_t lowest; /* the earliest order that it leads back to */
    uint32_t next_edge;
    uint32_t parent;
    uint32_t below; /* on the stack of those without a component yet */
    bool is_on_cycle;
} node_visit;

typedef struct component_search {
    components *found;
    edge_reader *read_edge;
    const void *graph;
    uint32_t top, visited;
} component_search;

bool components_init(const wpt_allocator *allocator, components *found, uint32_t most_nodes)
{
    size_t room = (size_t)most_nodes + 1;
    *found = (components){.of_node = memory_calloc(allocator, room, sizeof *found->of_node),
                          .has_cycle = memory_calloc(allocator, room, sizeof *found->has_cycle),
                          .visits = memory_calloc(allocator, room, sizeof *found->visits),
                          .allocator = allocator};
    return found->of_node && found->has_cycle && found->visits;
}

void components_free(components *found)
{
    memory_free(found->allocator, found->of_node);
    memory_free(found->allocator, found->has_cycle);
    memory_free(found->allocator, found->visits);
    *found = (components){0};
}

static uint32_t enter(component_search *search, uint32_t node, uint32_t parent)
{
    uint32_t order = ++search->visited;
    search->found->visits[node] =
        (node_visit){.order = order, .lowest = order, .parent = parent, .below = search->top};
    search->found->of_node[node] = NO_NODE;
    search->top = node;
    return node;
}

static void lead_back(node_visit *visit, uint32_t order)
{
    visit->is_on_cycle = true;
    if (order < visit->lowest)
        visit->lowest = order;
}

static uint32_t leave(component_search *search, uint32_t node)
{
    components *found = search->found;
    const node_visit *visit = &found->visits[node];
    if (visit->lowest == visit->order) {
        for (; search->top != visit->below; search->top = found->visits[search->top].below)
            found->of_node[search->top] = found->count;
        found->has_cycle[found->count++] = visit->is_on_cycle;
    } else {
        lead_back(&found->visits[visit->parent], visit->lowest);
    }
    return visit->parent;
}

/* Takes one step of the depth-first search, and returns the node that it is then at. */
static uint32_t advance(component_search *search, uint32_t node)
{
    node_visit *visits = search->found->visits;
    uint32_t to;
    while (search->read_edge(search->graph, node, visits[node].next_edge++, &to)) {
        if (to == NO_NODE)
            continue;
        if (visits[to].order == 0)
            return enter(search, to, node);
        if (search->found->of_node[to] == NO_NODE)
            lead_back(&visits[node], visits[to].order);
    }
    return leave(search, node);
}

void components_find(components *found, uint32_t node_count, edge_reader *read_edge,
                     const void *graph)
{
    component_search search = {found, read_edge, graph, .top = NO_NODE};
    found->count = 0;
    memset(found->visits, 0, node_count * sizeof *found->visits);
    for (uint32_t root = 0; root < node_count; root++)
        if (found->visits[root].order == 0)
            for (uint32_t node = enter(&search, root, NO_NODE); node != NO_NODE;)
                node = advance(&search, node);
}
