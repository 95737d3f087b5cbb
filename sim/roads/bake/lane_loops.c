/*
 * In a jam nobody can change lane, so turns alone must lead from every lane of a loop of roads to
 * every other. Otherwise some lanes could fill up for good while the rest had room.
 */
#include "roads/bake/bake.h"
#include "support/components.h"

typedef struct lane_graph {
    const bake_context *bake;
    uint32_t *road_of_lane;
} lane_graph;

/* A road's turns lie together, in the order of its movements. */
static bool turn_at(const void *context, uint32_t lane, uint32_t index, uint32_t *to)
{
    const lane_graph *graph = context;
    const roads *baked = graph->bake->baked;
    const road *from = &baked->roads.items[graph->road_of_lane[lane]];
    const movement *move = &baked->movements.items[from->first_movement];
    for (const movement *end = move + from->movement_count; move < end;
         index -= move++->turn_count) {
        if (index >= move->turn_count)
            continue;
        lane_turn turn = graph->bake->turns.items[move->first_turn + index];
        *to = from->first_lane + turn.from == lane
                  ? baked->roads.items[move->to].first_lane + turn.to
                  : NONE;
        return true;
    }
    return false;
}

/* Whether some lane of it lies on a loop that its other lanes are not part of. */
static bool lanes_are_apart(const road *street, const components *lanes)
{
    const uint32_t *loop = &lanes->of_node[street->first_lane];
    bool differs = false;
    bool has_cycle = false;
    for (uint32_t lane = 0; lane < street->lane_count; lane++) {
        differs |= loop[lane] != loop[0];
        has_cycle |= lanes->has_cycle[loop[lane]];
    }
    return differs && has_cycle;
}

bool find_lane_loops(bake_context *bake)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    const roads *baked = bake->baked;
    if (baked->lane_count == baked->roads.count)
        return true;
    lane_graph graph = {bake, memory_calloc(allocator, baked->lane_count, sizeof(uint32_t))};
    components lanes;
    bool has_memory = components_init(allocator, &lanes, baked->lane_count) && graph.road_of_lane;
    for (uint32_t i = 0; has_memory && i < baked->roads.count; i++)
        for (uint32_t lane = 0; lane < baked->roads.items[i].lane_count; lane++)
            graph.road_of_lane[baked->roads.items[i].first_lane + lane] = i;
    if (has_memory)
        components_find(&lanes, baked->lane_count, turn_at, &graph);
    for (uint32_t i = 0; has_memory && i < baked->roads.count; i++) {
        if (!lanes_are_apart(&baked->roads.items[i], &lanes))
            continue;
        if (!bake->joins_lanes)
            bake->joins_lanes = memory_calloc(allocator, baked->roads.count, sizeof(bool));
        has_memory = bake->joins_lanes != NULL;
        if (has_memory)
            bake->joins_lanes[i] = true;
    }
    components_free(&lanes);
    memory_free(allocator, graph.road_of_lane);
    return has_memory;
}
