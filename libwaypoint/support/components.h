/* The strongly connected components of a directed graph: sets of nodes that all reach each other.
 */
#ifndef WAYPOINT_SUPPORT_COMPONENTS_H
#define WAYPOINT_SUPPORT_COMPONENTS_H

#include "support/memory.h"

#include <stdbool.h>
#include <stdint.h>

/*
 * Tells where edge number `index` of the node `from` leads, or gives false past its last edge.
 * Setting `to` to UINT32_MAX skips the edge.
 */
typedef bool edge_reader(const void *graph, uint32_t from, uint32_t index, uint32_t *to);

typedef struct components {
    uint32_t count;
    uint32_t *of_node; /* no edge leads to a component with a higher number */
    bool *has_cycle;   /* for each component: false if it is one node with no edge to itself */
    uint32_t *pending; /* visited, but without a component yet */
    struct node_visit *visits;
    const wpt_allocator *allocator;
} components;

/* Makes room for graphs of up to `most_nodes`. Call components_free() even if this gives false. */
bool components_init(const wpt_allocator *allocator, components *found, uint32_t most_nodes);
void components_free(components *found);

/* Searches the nodes from 0 to `node_count` - 1. It allocates nothing, and can be repeated. */
void components_find(components *found, uint32_t node_count, edge_reader *read_edge,
                     const void *graph);

#endif
