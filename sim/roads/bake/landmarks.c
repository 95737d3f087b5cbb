/*
 * The cost from a few far-flung nodes to every road. By the triangle inequality these bound the
 * cost between any two roads from below, which steers a route search almost straight to its goal.
 */
#include "base/prefetch.h"
#include "roads/bake/bake.h"
#include "support/components.h"

/* The movements alone, packed: this search is bound by memory. They are open to every type. */
typedef struct arc {
    uint32_t to, cost;
} arc;

typedef struct flood {
    uint32_t road_count;
    uint32_t *starts; /* the node that each road leaves */
    uint32_t *first_arc;
    arc *arcs;
    uint32_t *costs;
    uint32_t *front, *next_front;
    bool *is_on_front;
    uint32_t band;       /* of costs, that one round takes */
    components circuits; /* only with through traffic */
} flood;

/* The front runs right across the map, so what it comes to is seldom in the cache. */
PREFETCHER void prefetch_front(const flood *search, uint32_t next, uint32_t count)
{
    const uint32_t lead = 12;
    if (next + 2 * lead >= count)
        return;
    PREFETCH(&search->first_arc[search->front[next + 2 * lead]]);
    PREFETCH(&search->arcs[search->first_arc[search->front[next + lead]]]);
}

/*
 * Each round follows those roads of the front that cost little more than its cheapest. A road that
 * is later found to be cheaper joins the front again, so the result is exact without a heap.
 */
static void flood_from(flood *search, uint32_t count)
{
    for (uint32_t least = 0; count > 0;) {
        uint32_t bound = least + search->band;
        uint32_t next_count = 0;
        least = UNREACHABLE;
        for (uint32_t i = 0; i < count; i++) {
            prefetch_front(search, i, count);
            uint32_t from = search->front[i];
            uint32_t cost = search->costs[from];
            if (cost > bound) {
                search->next_front[next_count++] = from;
                least = MIN(least, cost);
                continue;
            }
            search->is_on_front[from] = false;
            const arc *end = &search->arcs[search->first_arc[from + 1]];
            for (const arc *way = &search->arcs[search->first_arc[from]]; way < end; way++) {
                uint32_t to = way->to, offered = cost + way->cost;
                if (offered >= search->costs[to])
                    continue;
                search->costs[to] = offered;
                least = MIN(least, offered);
                search->next_front[next_count] = to;
                next_count += !search->is_on_front[to];
                search->is_on_front[to] = true;
            }
        }
        uint32_t *done = search->front;
        search->front = search->next_front;
        search->next_front = done;
        count = next_count;
    }
}

static void pack_arcs(const roads *baked, flood *search)
{
    uint64_t total = 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < search->road_count; i++) {
        const road *from = &baked->roads.items[i];
        for (uint32_t k = 0; k < from->movement_count; k++) {
            const movement *move = &baked->movements.items[from->first_movement + k];
            search->arcs[count++] = (arc){move->to, move->cost};
            total += MIN(move->cost, 60 * COST_PER_SECOND);
        }
        search->starts[i] = from->from;
        search->first_arc[i + 1] = count;
    }
    search->band = (uint32_t)(total / (count + 1) / 2);
}

static bool read_arc(const void *graph, uint32_t from, uint32_t index, uint32_t *to)
{
    const flood *search = graph;
    if (search->first_arc[from] + index >= search->first_arc[from + 1])
        return false;
    *to = search->arcs[search->first_arc[from] + index].to;
    return true;
}

/* Through traffic also uses the roads that leave the map, but nothing can be reached from them. */
static bool leads_round(const roads *baked, const flood *search, uint32_t index)
{
    return !baked->catalogue->through_traffic ||
           search->circuits.has_cycle[search->circuits.of_node[index]];
}

/* The nodes with traffic that lie farthest in the eight directions of the compass. */
static void find_outermost(const roads *baked, const flood *search, uint32_t nodes[LANDMARKS])
{
    const territory *usual =
        &baked->territories[baked->kind == WPT_KIND_ROAD ? WPT_TYPE_CAR : WPT_TYPE_BOAT]
                           [WPT_MODE_TRIPS];
    vector directions[LANDMARKS];
    double farthest[LANDMARKS];
    for (int k = 0; k < LANDMARKS; k++) {
        directions[k] = vector_from_angle(2 * PI * k / LANDMARKS);
        farthest[k] = -INFINITY;
    }
    for (uint32_t i = 0; i < baked->roads.count; i++) {
        if (usual->region[i] == NONE || !usual->populated[usual->region[i]] ||
            !leads_round(baked, search, i))
            continue;
        uint32_t node = baked->roads.items[i].to;
        for (int k = 0; k < LANDMARKS; k++) {
            double out = vector_dot(baked->bundles[baked->run_count + node].origin, directions[k]);
            if (out > farthest[k]) {
                nodes[k] = node;
                farthest[k] = out;
            }
        }
    }
}

static void measure_landmarks(roads *baked, flood *search)
{
    uint32_t nodes[LANDMARKS] = {0};
    pack_arcs(baked, search);
    if (baked->catalogue->through_traffic)
        components_find(&search->circuits, search->road_count, read_arc, search);
    find_outermost(baked, search, nodes);
    for (int k = 0; k < LANDMARKS; k++) {
        uint32_t count = 0;
        for (uint32_t i = 0; i < search->road_count; i++) {
            search->costs[i] = UNREACHABLE;
            if (search->starts[i] != nodes[k])
                continue;
            search->costs[i] = baked->roads.items[i].cost;
            search->is_on_front[i] = true;
            search->front[count++] = i;
        }
        flood_from(search, count);
        for (size_t i = 0; i < search->road_count; i++)
            baked->landmark_costs[i * LANDMARKS + k] = search->costs[i];
    }
}

bool bake_landmarks(roads *baked)
{
    const wpt_allocator *allocator = baked->allocator;
    size_t count = baked->roads.count + 1;
    flood search = {.road_count = (uint32_t)baked->roads.count,
                    .starts = memory_calloc(allocator, count, sizeof(uint32_t)),
                    .first_arc = memory_calloc(allocator, count, sizeof(uint32_t)),
                    .arcs = memory_calloc(allocator, baked->movements.count + 1, sizeof(arc)),
                    .costs = memory_calloc(allocator, count, sizeof(uint32_t)),
                    .front = memory_calloc(allocator, count, sizeof(uint32_t)),
                    .next_front = memory_calloc(allocator, count, sizeof(uint32_t)),
                    .is_on_front = memory_calloc(allocator, count, sizeof(bool))};
    baked->landmark_costs =
        memory_alloc(allocator, count * LANDMARKS * sizeof *baked->landmark_costs);
    bool has_memory = search.starts && search.first_arc && search.arcs && search.costs &&
                      search.front && search.next_front && search.is_on_front &&
                      baked->landmark_costs &&
                      (!baked->catalogue->through_traffic ||
                       components_init(allocator, &search.circuits, search.road_count));
    if (has_memory)
        measure_landmarks(baked, &search);
    components_free(&search.circuits);
    memory_free(allocator, search.starts);
    memory_free(allocator, search.first_arc);
    memory_free(allocator, search.arcs);
    memory_free(allocator, search.costs);
    memory_free(allocator, search.front);
    memory_free(allocator, search.next_front);
    memory_free(allocator, search.is_on_front);
    return has_memory;
}
