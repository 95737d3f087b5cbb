/* Quickest routes over the roads: A* with the landmarks' lower bounds (ALT). */
#include "traffic/routes/routes.h"

/* A goal as a search sees it. */
typedef struct target {
    uint32_t node;               /* or NONE if it lies on a run */
    uint32_t roads[2], spare[2]; /* on a run: its roads, and the cost from it to their ends */
    int32_t costs[LANDMARKS];
} target;

static uint32_t cost_to_road_end(const roads *baked, uint32_t link)
{
    double seconds = 0;
    for (; link != NONE; link = roads_next_link(baked, link))
        seconds += (double)baked->graph->links[link].length / baked->graph->links[link].speed;
    return seconds_to_cost(seconds);
}

static target aim_at_road(const roads *baked, uint32_t index)
{
    target aim = {.node = NONE, .roads = {index, NONE}};
    for (int k = 0; k < LANDMARKS; k++)
        aim.costs[k] = (int32_t)baked->landmark_costs[(size_t)index * LANDMARKS + k];
    return aim;
}

static target aim_at(const roads *baked, uint32_t goal)
{
    if (goal & GOAL_IS_ROAD)
        return aim_at_road(baked, goal & ~GOAL_IS_ROAD);
    bool is_node = baked->point_bundle[goal] >= baked->run_count;
    target aim = {.node = is_node ? baked->point_bundle[goal] - baked->run_count : NONE,
                  .roads = {NONE, NONE}};
    const uint32_t *through;
    uint32_t count = roads_to_point(baked, goal, aim.roads, &through);
    for (int k = 0; k < LANDMARKS; k++)
        aim.costs[k] = UNREACHABLE;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t spare = 0;
        if (!is_node)
            aim.spare[i] = spare =
                cost_to_road_end(baked, baked->graph->points[goal].first_link + i);
        const uint32_t *costs = &baked->landmark_costs[(size_t)through[i] * LANDMARKS];
        for (int k = 0; k < LANDMARKS; k++)
            aim.costs[k] = MIN(aim.costs[k], (int32_t)costs[k] - (int32_t)spare);
    }
    return aim;
}

/* To one of the roads that lead there, unless that is NONE. The bounds stay true. */
static void narrow_aim(target *aim, uint32_t only)
{
    if (only == NONE)
        return;
    aim->spare[0] = aim->spare[aim->roads[1] == only];
    aim->roads[0] = only;
    aim->roads[1] = aim->node = NONE;
}

static inline uint32_t bound(const roads *baked, const target *aim, uint32_t road_index)
{
    const uint32_t *costs = &baked->landmark_costs[(size_t)road_index * LANDMARKS];
    int32_t most = 0;
    for (int k = 0; k < LANDMARKS; k++)
        most = MAX(most, aim->costs[k] - (int32_t)costs[k]);
    return (uint32_t)most;
}

uint32_t least_cost(const traffic *all, uint32_t road_index, uint32_t goal)
{
    target aim = aim_at(all->roads, goal);
    return bound(all->roads, &aim, road_index);
}

typedef struct route_search {
    const traffic *all;
    workspace *work;
    const vehicle *driver;
    target aim;
    uint32_t jam_memory; /* 0 to pay jams no heed */
    uint32_t best_cost, best_road;
    uint32_t way_out; /* for through traffic: a one-way end that it can reach, or NONE */
} route_search;

/* The landmarks know nothing of jams, so a search round them is given up after this many roads. */
#define JAM_BUDGET 3000

/* `before` is NONE for the road that the route starts from, which it may also come back to. */
static void expand(route_search *search, uint32_t index, uint32_t before, uint32_t cost,
                   uint32_t lanes)
{
    const traffic *all = search->all;
    const roads *baked = all->roads;
    const road *from = &baked->roads.items[index];
    workspace *work = search->work;
    for (uint32_t i = 0; i < from->movement_count; i++) {
        const movement *move = &baked->movements.items[from->first_movement + i];
        search_node *node = &work->nodes[move->to];
        uint32_t total = add_costs(cost, move->cost);
        if (search->jam_memory && all->now - all->jams[move->to].heard < search->jam_memory)
            total = add_costs(total, MIN(all->jams[move->to].cost, UNREACHABLE));
        if (all->changed_limit_count)
            total = add_costs(total, all->road_limits[move->to].cost);
        if ((node->stamp == work->stamp && (node->cost <= total || node->is_done)) ||
            !(lanes_for(all, search->driver, from->first_movement + i) & lanes) ||
            movement_closure(all, move) != CLOSURE_NONE)
            continue;
        *node = (search_node){work->stamp, total, before, (uint8_t)i, false};
        uint32_t rest = bound(baked, &search->aim, move->to);
        int on_run = move->to == search->aim.roads[0]   ? 0
                     : move->to == search->aim.roads[1] ? 1
                                                        : -1;
        if (on_run >= 0 || (rest == 0 && baked->roads.items[move->to].to == search->aim.node)) {
            uint32_t arrival = on_run < 0 ? total : total - MIN(total, search->aim.spare[on_run]);
            if (arrival < search->best_cost) {
                search->best_cost = arrival;
                search->best_road = move->to;
            }
        }
        /* Of equal promise the one nearer the goal goes first, which matters on grids. */
        uint64_t promise =
            (uint64_t)add_costs(total, MIN(rest, UNREACHABLE)) << 8 | MIN(rest >> 8, 255);
        heap_push(&work->open, promise << ROAD_BITS | move->to);
    }
}

static void write_route(const route_search *search, route *found)
{
    const search_node *nodes = search->work->nodes;
    uint32_t count = 0;
    for (uint32_t at = search->best_road; at != NONE; at = nodes[at].before)
        count++;
    found->next = 0;
    found->count = MIN(count, ROUTE_EXITS);
    for (uint32_t at = search->best_road; at != NONE; at = nodes[at].before)
        if (--count < ROUTE_EXITS)
            found->exits[count] = nodes[at].exit;
}

/* False if it has looked at `budget` roads and is not done. */
static bool run_search(route_search *search, uint32_t start, uint32_t lane, uint32_t budget)
{
    workspace *work = search->work;
    if (++work->stamp == 0) {
        memset(work->nodes, 0, search->all->roads->roads.count * sizeof *work->nodes);
        work->stamp = 1;
    }
    work->open.count = 0;
    search->best_cost = search->best_road = search->way_out = NONE;
    expand(search, start, NONE, 0, lane_bits(lane));
    while (work->open.count) {
        uint64_t key = heap_pop(&work->open);
        uint32_t index = (uint32_t)key & ((1U << ROAD_BITS) - 1);
        if (key >> (ROAD_BITS + 8) >= search->best_cost)
            break;
        search_node *node = &work->nodes[index];
        if (node->is_done)
            continue;
        if (search->way_out == NONE && search->all->roads->catalogue->through_traffic &&
            search->all->roads->roads.items[index].is_end)
            search->way_out = index;
        /* The landmarks show that no road that is left leads to the goal. */
        if (search->way_out != NONE && key >> (ROAD_BITS + 8) > UNREACHABLE / 2)
            break;
        if (budget-- == 0)
            return false;
        node->is_done = true;
        expand(search, index, index, node->cost, lane_bits(ANY_LANE));
    }
    return true;
}

static bool avoids_jams(const route_search *search)
{
    const traffic *all = search->all;
    uint32_t delay = 0;
    for (uint32_t at = search->best_road; at != NONE; at = search->work->nodes[at].before)
        if (all->now - all->jams[at].heard < search->jam_memory)
            delay = add_costs(delay, MIN(all->jams[at].cost, UNREACHABLE));
    return delay < seconds_to_cost(POLICY.most_jam_delay);
}

bool search_route(const traffic *all, workspace *work, const vehicle *driver, uint32_t lane,
                  route *found)
{
    route_search search = {
        .all = all, .work = work, .driver = driver, .aim = aim_at(all->roads, found->goal)};
    narrow_aim(&search.aim, goal_approach(all, driver, found->goal));
    uint32_t memory = (uint32_t)steps_in(all, POLICY.jam_memory);
    search.jam_memory = all->now - all->last_jam < memory ? memory : 0;
    if (!search.jam_memory || !run_search(&search, found->road, lane, JAM_BUDGET) ||
        !avoids_jams(&search)) {
        search.jam_memory = 0;
        run_search(&search, found->road, lane, UINT32_MAX);
    }
    if (search.best_road == NONE)
        search.best_road = search.way_out;
    write_route(&search, found);
    return search.best_road != NONE;
}
