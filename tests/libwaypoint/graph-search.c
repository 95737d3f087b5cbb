/* The heap, and the search for strongly connected components. */
#include "support/components.h"
#include "support/heap.h"
#include "support/support.h"

#include <stdlib.h>

enum {
    NODES = 12,
};

typedef struct matrix {
    bool joins[NODES][NODES];
} matrix;

START_TEST(the_heap_sorts_by_cost_and_then_by_item)
{
    static const float costs[] = {3, -1.5F, 0, 1e9F, -20, 3, 0.25F};
    static const uint32_t sorted[] = {4, 1, 2, 6, 0, 5, 3};
    heap open = {0};
    for (uint32_t i = COUNT_OF(costs); i-- > 0;)
        ck_assert(heap_add(&open, heap_key(costs[i], i)));
    for (size_t i = 0; i < COUNT_OF(sorted); i++)
        ck_assert_uint_eq((uint32_t)heap_pop(&open), sorted[i]);
    ck_assert_uint_eq(open.count, 0);
    free(open.keys);
}

static bool read_edge(const void *graph, uint32_t from, uint32_t index, uint32_t *to)
{
    const matrix *edges = graph;
    *to = index < NODES && edges->joins[from][index] ? index : UINT32_MAX;
    return index < NODES;
}

/* Warshall's algorithm. */
static matrix find_paths(matrix paths)
{
    for (int via = 0; via < NODES; via++)
        for (int from = 0; from < NODES; from++)
            for (int to = 0; to < NODES; to++)
                paths.joins[from][to] |= paths.joins[from][via] && paths.joins[via][to];
    return paths;
}

START_TEST(components_are_the_nodes_that_reach_each_other)
{
    components found;
    ck_assert(components_init(NULL, &found, NODES));
    matrix edges = {0};
    for (uint32_t added = 0, random = (uint32_t)_i; added < 3 * NODES; added++) {
        random = random * 1664525U + 1013904223U;
        edges.joins[(random >> 24) % NODES][(random >> 16) % NODES] = true;
        matrix paths = find_paths(edges);
        components_find(&found, NODES, read_edge, &edges);
        bool agrees = true;
        for (int a = 0; a < NODES; a++) {
            agrees &= found.of_node[a] < found.count &&
                      found.has_cycle[found.of_node[a]] == paths.joins[a][a];
            for (int b = 0; b < a; b++)
                agrees &= (found.of_node[a] == found.of_node[b]) ==
                          (paths.joins[a][b] && paths.joins[b][a]);
            for (int b = 0; b < NODES; b++)
                agrees &= !edges.joins[a][b] || found.of_node[b] <= found.of_node[a];
        }
        ck_assert_msg(agrees, "wrong after %u edges", added + 1);
    }
    components_free(&found);
}

TEST_SUITE(graph_search)
{
    tcase_add_test(tests, the_heap_sorts_by_cost_and_then_by_item);
    tcase_add_loop_test(tests, components_are_the_nodes_that_reach_each_other, 0, 10);
}
