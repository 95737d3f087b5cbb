/* Quickest routes over the roads as they are now, with jams, closures and limits: A*. */
#include "traffic/routes/bounds.h"
#include "traffic/routes/routes.h"

typedef struct route_search {
    const traffic *all;
    workspace *work;
    const vehicle *driver;
    target aim;
    uint32_t jam_memory; /* 0 to pay jams no heed */
    uint32_t best_cost, best_road;
    uint32_t way_out; /* for through traffic: a one-way end that it can reach, or NONE */
} route_search;

/*
 * The bounds know nothing of jams, so a search round them is given up after this many roads. Those
 * of landmarks are looser, and cheaper.
 */
#define JAM_BUDGET 350
#define LANDMARK_JAM_BUDGET 3000

/* It also settles for a route that is slower than the best by one part in this many. */
#define JAM_TOLERANCE 12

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
        uint32_t rest = bound(baked, work, &search->aim, move->to);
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
        rest += search->jam_memory && rest <= NO_WAY_BOUND ? rest / JAM_TOLERANCE : 0;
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
        /* The bounds show that no road that is left leads to the goal. */
        if (search->way_out != NONE && key >> (ROAD_BITS + 8) > NO_WAY_BOUND)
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
        .all = all,
        .work = work,
        .driver = driver,
        .aim = aim_at(all->roads, work, found->goal, goal_approach(all, driver, found->goal))};
    uint32_t memory = (uint32_t)steps_in(all, POLICY.jam_memory);
    search.jam_memory = all->now - all->last_jam < memory ? memory : 0;
    uint32_t budget = has_hierarchy(all->roads) ? JAM_BUDGET : LANDMARK_JAM_BUDGET;
    if (!search.jam_memory || !run_search(&search, found->road, lane, budget) ||
        !avoids_jams(&search)) {
        search.jam_memory = 0;
        run_search(&search, found->road, lane, UINT32_MAX);
    }
    if (search.best_road == NONE)
        search.best_road = search.way_out;
    write_route(&search, found);
    return search.best_road != NONE;
}
