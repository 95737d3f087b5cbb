/*
 * The cost from a few far-flung nodes to every road. By the triangle inequality these bound the
 * cost between any two roads from below, which steers a route search almost straight to its goal.
 */
#include "base/heap.h"
#include "roads/bake/bakery.h"

#include <stdlib.h>

/* Open to every type, so that the bounds hold for all of them. */
static void costs_from(const roads *baked, uint32_t node, uint32_t *costs, heap *open)
{
    for (uint32_t i = 0; i < baked->roads.count; i++) {
        costs[i] = baked->roads.items[i].from == node ? baked->roads.items[i].cost : UNREACHABLE;
        if (costs[i] != UNREACHABLE)
            heap_push(open, (uint64_t)costs[i] << 32 | i);
    }
    while (open->count) {
        uint64_t key = heap_pop(open);
        uint32_t cost = (uint32_t)(key >> 32);
        if (cost > costs[(uint32_t)key])
            continue;
        const road *from = &baked->roads.items[(uint32_t)key];
        for (uint32_t i = 0; i < from->movement_count; i++) {
            const movement *move = &baked->movements.items[from->first_movement + i];
            if (cost + move->cost < costs[move->to]) {
                costs[move->to] = cost + move->cost;
                heap_push(open, (uint64_t)costs[move->to] << 32 | move->to);
            }
        }
    }
}

/* The node with traffic that lies farthest in one of the eight directions of the compass. */
static uint32_t outermost_node(const roads *baked, int landmark)
{
    const territory *usual =
        &baked->territories[baked->kind == WPT_KIND_ROAD ? WPT_TYPE_CAR : WPT_TYPE_BOAT]
                           [WPT_MODE_TRIPS];
    vector direction = vector_from_angle(2 * PI * landmark / LANDMARKS);
    uint32_t best = 0;
    double farthest = -INFINITY;
    for (uint32_t i = 0; i < baked->roads.count; i++) {
        double out = vector_dot(baked->bundles[baked->run_count + baked->roads.items[i].to].origin,
                                direction);
        if (out > farthest && usual->region[i] != NONE && usual->populated[usual->region[i]]) {
            farthest = out;
            best = baked->roads.items[i].to;
        }
    }
    return best;
}

bool bake_landmarks(roads *baked)
{
    size_t count = baked->roads.count;
    uint32_t *costs = malloc((count + 1) * sizeof *costs);
    heap open = {.keys = malloc((baked->movements.count + count + 2) * sizeof(uint64_t))};
    baked->landmark_costs = malloc((count + 1) * LANDMARKS * sizeof *baked->landmark_costs);
    bool has_memory = costs && open.keys && baked->landmark_costs;
    for (int landmark = 0; has_memory && count && landmark < LANDMARKS; landmark++) {
        costs_from(baked, outermost_node(baked, landmark), costs, &open);
        for (size_t i = 0; i < count; i++)
            baked->landmark_costs[i * LANDMARKS + landmark] = costs[i];
    }
    free(costs);
    free(open.keys);
    return has_memory;
}
