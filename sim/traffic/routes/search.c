/* Quickest routes over the roads as they are now, with jams, closures and limits: A*. */
#include "base/prefetch.h"
#include "traffic/routes/bounds.h"
#include "traffic/routes/climbing.h"
#include "traffic/routes/routes.h"

typedef struct route_search {
    const traffic *all;
    workspace *work;
    const vehicle *driver;
    target aim;
    uint32_t jam_memory;  /* 0 to pay jams no heed */
    uint32_t change_cost; /* of a change of lane. Unless it is 0, the nodes are lanes, not roads */
    uint32_t head_start;  /* the cost of getting to where the search starts */
    uint32_t best_cost, best_node;
    uint64_t in_hand; /* a key that is kept out of the heap, or NO_KEY */
    uint32_t looked_at;
    uint32_t way_out; /* for through traffic: a one-way end that it can reach, or NONE */
} route_search;

/*
 * The bounds know nothing of jams, so a search round them is dear. For a short delay it looks at
 * few more roads than the search on empty ones, and for a grave one at many.
 */
#define LEAST_JAM_ROADS 100
#define MOST_JAM_ROADS 3000
#define GRAVE_DELAY 600 /* seconds, on one road */

/* A short jam is not worth leaving the usual route for more than this many roads before it. */
#define BYPASS_ROADS 8

/* It also settles for a route that is slower than the best by one part in this many. */
#define JAM_TOLERANCE 8

#define NO_KEY UINT64_MAX

/* The next node to be looked at is mostly the best one just reached, which so spares the heap. */
static inline void open_node(route_search *search, uint64_t key)
{
    uint64_t worse = MAX(key, search->in_hand);
    search->in_hand = MIN(key, search->in_hand);
    if (worse != NO_KEY)
        heap_push(&search->work->open, worse);
}

static inline uint64_t take_best_node(route_search *search)
{
    heap *open = &search->work->open;
    uint64_t key = search->in_hand;
    if (open->count && open->keys[0] < key)
        return heap_pop(open);
    search->in_hand = NO_KEY;
    return key;
}

static uint32_t road_of_node(const route_search *search, uint32_t node)
{
    const roads *baked = search->all->roads;
    return search->change_cost ? baked->tracks.items[baked->lane_tracks[node]].owner : node;
}

/* A short jam far ahead will be gone by then. In a grid it only moves to the next block. */
static bool outlasts(const route_search *search, uint32_t delay, uint32_t cost)
{
    return is_grid(search->all->roads) ||
           (float)(search->head_start + cost) <
               POLICY.jam_foresight * COST_PER_SECOND + POLICY.jam_life * (float)delay;
}

static inline bool improves(const workspace *work, uint32_t node, uint32_t cost)
{
    const search_node *known = &work->nodes[node];
    return known->stamp != work->stamp || (cost < known->cost && !known->is_done);
}

/* Notes a better way to the end of a node, which is on the road `index`. */
static inline void reach(route_search *search, uint32_t node, uint32_t index, search_node way)
{
    const roads *baked = search->all->roads;
    workspace *work = search->work;
    work->nodes[node] = way;
    PREFETCH(&baked->roads.items[index]);
    uint32_t rest = bound(baked, work, &search->aim, index);
    PREFETCH(&baked->movements.items[baked->roads.items[index].first_movement]);
    int on_run = index == search->aim.roads[0] ? 0 : index == search->aim.roads[1] ? 1 : -1;
    if (on_run >= 0 || (rest == 0 && baked->roads.items[index].to == search->aim.node)) {
        uint32_t arrival = way.cost - (on_run < 0 ? 0 : MIN(way.cost, search->aim.spare[on_run]));
        if (arrival < search->best_cost) {
            search->best_cost = arrival;
            search->best_node = node;
        }
    }
    rest += search->jam_memory && rest <= NO_WAY_BOUND ? rest / JAM_TOLERANCE : 0;
    /* Of equal promise the one nearer the goal goes first, which matters on grids. */
    uint64_t promise =
        (uint64_t)add_costs(way.cost, MIN(rest, UNREACHABLE)) << 8 | MIN(rest >> 8, 255);
    open_node(search, promise << ROAD_BITS | node);
}

static void change_lanes(route_search *search, uint32_t index, uint32_t node)
{
    const road *street = &search->all->roads->roads.items[index];
    workspace *work = search->work;
    uint32_t cost = add_costs(work->nodes[node].cost, search->change_cost);
    for (uint32_t beside = node - 1; beside != node + 3; beside += 2)
        if (beside - street->first_lane < street->lane_count && improves(work, beside, cost))
            reach(search, beside, index,
                  (search_node){work->stamp, cost, node, CHANGE_OF_LANE, false});
}

static void take_turns(route_search *search, const movement *move, uint32_t lanes, search_node way)
{
    const roads *baked = search->all->roads;
    const vehicle *driver = search->driver;
    for (uint32_t i = move->first_turn; i < move->first_turn + move->turn_count; i++) {
        const track *turn = &baked->tracks.items[i];
        uint32_t node = track_lane(baked, turn);
        if (lanes >> turn->lane & 1 && improves(search->work, node, way.cost) &&
            turn_is_usable(baked, search->all->specs[driver->type].territory, driver->type,
                           driver->region, turn))
            reach(search, node, move->to, way);
    }
}

/* `before` is NONE for the road that the route starts from, which it may also come back to. */
static void expand(route_search *search, uint32_t index, uint32_t before, uint32_t cost,
                   uint32_t lanes)
{
    const traffic *all = search->all;
    const road *from = &all->roads->roads.items[index];
    for (uint32_t i = 0; has_hierarchy(all->roads) && i < from->movement_count; i++) {
        uint32_t next = all->roads->movements.items[from->first_movement + i].to;
        PREFETCH(&all->jams[next]);
        PREFETCH(&all->specs[search->driver->type].territory->region[next]);
        PREFETCH(&search->work->nodes[next]);
        PREFETCH(&all->roads->roads.items[next]);
        PREFETCH(&all->roads->hierarchy.levels.items[next]);
    }
    for (uint32_t i = 0; i < from->movement_count; i++) {
        const movement *move = &all->roads->movements.items[from->first_movement + i];
        search_node way = {search->work->stamp, add_costs(cost, move->cost), before, (uint8_t)i,
                           false};
        if (search->jam_memory && all->now - all->jams[move->to].heard < search->jam_memory &&
            outlasts(search, all->jams[move->to].cost, cost))
            way.cost = add_costs(way.cost, MIN(all->jams[move->to].cost, UNREACHABLE));
        if (all->changed_limit_count)
            way.cost = add_costs(way.cost, all->road_limits[move->to].cost);
        if ((!search->change_cost && !improves(search->work, move->to, way.cost)) ||
            !(lanes_for(all, search->driver, from->first_movement + i) & lanes) ||
            movement_closure(all, move) != CLOSURE_NONE)
            continue;
        if (search->change_cost)
            take_turns(search, move, lanes, way);
        else
            reach(search, move->to, move->to, way);
    }
}

/* After the first `count` exits that it has already. */
static void write_route(const route_search *search, uint32_t count, route *found)
{
    const search_node *nodes = search->work->nodes;
    for (uint32_t at = search->best_node; at != NONE; at = nodes[at].before)
        count += nodes[at].exit != CHANGE_OF_LANE;
    found->next = 0;
    found->count = MIN(count, ROUTE_EXITS);
    for (uint32_t at = search->best_node; at != NONE; at = nodes[at].before)
        if (nodes[at].exit != CHANGE_OF_LANE && --count < ROUTE_EXITS)
            found->exits[count] = nodes[at].exit;
}

/* False if it has looked at `budget` roads and is not done. */
static bool run_search(route_search *search, uint32_t start, uint32_t lane, uint32_t budget)
{
    workspace *work = search->work;
    if (++work->stamp == 0) {
        memset(work->nodes, 0, search->all->roads->lane_count * sizeof *work->nodes);
        work->stamp = 1;
    }
    work->open.count = 0;
    search->in_hand = NO_KEY;
    search->looked_at = 0;
    search->best_cost = search->best_node = search->way_out = NONE;
    expand(search, start, NONE, 0, lane_bits(lane));
    for (uint64_t key = take_best_node(search); key != NO_KEY; key = take_best_node(search)) {
        uint32_t at = (uint32_t)key & ((1U << ROAD_BITS) - 1);
        if (key >> (ROAD_BITS + 8) >= search->best_cost)
            break;
        search_node *node = &work->nodes[at];
        if (node->is_done)
            continue;
        uint32_t index = road_of_node(search, at);
        const road *street = &search->all->roads->roads.items[index];
        if (search->way_out == NONE && search->all->roads->catalogue->through_traffic &&
            street->is_end)
            search->way_out = at;
        /* The bounds show that no road that is left leads to the goal. */
        if (search->way_out != NONE && key >> (ROAD_BITS + 8) > NO_WAY_BOUND)
            break;
        if (search->looked_at++ == budget)
            return false;
        node->is_done = true;
        expand(search, index, at, node->cost,
               lane_bits(search->change_cost ? at - street->first_lane : ANY_LANE));
        if (search->change_cost)
            change_lanes(search, index, at);
    }
    return true;
}

/* The costs of the jams on a route. */
typedef struct delays {
    uint32_t worst, total;
    uint32_t first; /* the exits before the first that counts, if that is known */
} delays;

/* For a road that the route enters at this cost. Returns whether it has a jam that counts. */
static bool add_delay(const route_search *search, uint32_t road_index, uint32_t cost, delays *found)
{
    const traffic *all = search->all;
    jam known = all->jams[road_index];
    if (!known.cost || all->now - known.heard >= (uint32_t)steps_in(all, POLICY.jam_memory))
        return false;
    uint32_t delay = MIN(known.cost, UNREACHABLE);
    found->total = add_costs(found->total, delay);
    if (!outlasts(search, delay, cost))
        return false;
    found->worst = MAX(found->worst, delay);
    return true;
}

static delays jams_on_route(const route_search *search)
{
    const search_node *nodes = search->work->nodes;
    delays found = {0};
    for (uint32_t at = search->best_node; at != NONE; at = nodes[at].before)
        add_delay(search, at, nodes[at].before == NONE ? 0 : nodes[nodes[at].before].cost, &found);
    return found;
}

/* The hierarchy's own route is the quickest, unless it is closed to this driver or has been slowed.
 */
static bool take_usual_route(route_search *search, uint32_t lane, route *found, delays *jams)
{
    const traffic *all = search->all;
    const roads *baked = all->roads;
    const movement *moves = baked->movements.items;
    const road *from = &baked->roads.items[found->road];
    uint32_t first = from->first_movement;
    start_climbing(search->work, CLIMBS_ONWARD);
    for (uint32_t i = first; i < first + from->movement_count; i++)
        if (can_make(all, search->driver, from, i, lane))
            climb_from(&baked->hierarchy, search->work, CLIMBS_ONWARD, moves[i].to, moves[i].cost);
    uint32_t count;
    uint32_t start = join_climbs(&baked->hierarchy, search->work, &count);
    if (start == NONE)
        return false;
    for (uint32_t i = 0; i < count; i++)
        PREFETCH(&moves[search->work->movements[i]]);
    for (uint32_t i = 0; i < count; i++)
        PREFETCH_WHOLE(&baked->roads.items[moves[search->work->movements[i]].to]);
    while (baked->hierarchy.levels.items[moves[first].to] != start ||
           !can_make(all, search->driver, from, first, lane))
        first++;
    uint32_t cost = 0;
    for (uint32_t i = 0; i <= count; i++) {
        uint32_t index = i == 0 ? first : search->work->movements[i - 1];
        if (!can_make(all, search->driver, from, index, ANY_LANE) ||
            (all->changed_limit_count && all->road_limits[moves[index].to].cost))
            return false;
        if (i < ROUTE_EXITS)
            found->exits[i] = (uint8_t)(index - from->first_movement);
        bool was_clear = jams->worst == 0;
        if (add_delay(search, moves[index].to, cost, jams) && was_clear)
            jams->first = i;
        cost = add_costs(cost, moves[index].cost);
        from = &baked->roads.items[moves[index].to];
    }
    found->next = 0;
    found->count = MIN(count + 1, ROUTE_EXITS);
    search->looked_at = count;
    search->best_cost = cost;
    return true;
}

/*
 * A way round that is jammed itself only makes trips longer for all, unless it avoids a long jam.
 * In a grid it does even then, since there it leads to the same bottleneck.
 */
static bool would_spread_jam(const route_search *search, uint32_t avoided)
{
    return (avoided < seconds_to_cost(POLICY.long_jam) || is_grid(search->all->roads)) &&
           jams_on_route(search).total >= seconds_to_cost(POLICY.most_jam_delay);
}

/* False if it keeps the route that it has. */
static bool go_round_jams(route_search *search, uint32_t lane, delays jams, route *found)
{
    const roads *baked = search->all->roads;
    uint32_t kept = jams.worst < seconds_to_cost(POLICY.long_jam) && jams.first > BYPASS_ROADS
                        ? MIN(jams.first, ROUTE_EXITS) - BYPASS_ROADS
                        : 0;
    uint32_t from = found->road;
    for (uint32_t i = 0; i < kept; i++) {
        const movement *move =
            &baked->movements.items[baked->roads.items[from].first_movement + found->exits[i]];
        search->head_start = add_costs(search->head_start, move->cost);
        from = move->to;
    }
    search->jam_memory = (uint32_t)steps_in(search->all, POLICY.jam_memory);
    float gravity = MIN((float)jams.worst / (GRAVE_DELAY * COST_PER_SECOND), 1);
    uint32_t budget = search->looked_at - kept + (kept ? LEAST_JAM_ROADS / 2 : LEAST_JAM_ROADS) +
                      (uint32_t)(gravity * gravity * gravity * gravity * MOST_JAM_ROADS);
    if (!run_search(search, from, kept ? ANY_LANE : lane, budget) || search->best_node == NONE ||
        would_spread_jam(search, jams.worst))
        return false;
    write_route(search, kept, found);
    search->best_cost = add_costs(search->best_cost, search->head_start);
    return true;
}

/* Finds the quickest route as if there were no jams, and returns those that lie on it. */
static delays search_empty_roads(route_search *search, uint32_t lane, route *found)
{
    delays jams = {0};
    if (has_hierarchy(search->all->roads) && !search->change_cost &&
        take_usual_route(search, lane, found, &jams))
        return jams;
    run_search(search, found->road, lane, UINT32_MAX);
    jams = search->change_cost ? (delays){0} : jams_on_route(search);
    found->falls_short = search->best_node == NONE;
    if (search->best_node == NONE && search->way_out != NONE) {
        search->best_node = search->way_out;
        search->best_cost = search->work->nodes[search->way_out].cost;
    }
    write_route(search, 0, found);
    return jams;
}

uint32_t search_roads(const traffic *all, workspace *work, const vehicle *driver, uint32_t lane,
                      bool avoids_jams, route *found)
{
    route_search search = {
        .all = all,
        .work = work,
        .driver = driver,
        .aim = aim_at(all->roads, work, found->goal, goal_approach(all, driver, found->goal))};
    if (shuns_lane_changes(driver))
        search.change_cost =
            seconds_to_cost(POLICY.lane_change_cost * (float)driver->navigation.lanes_missed);
    delays jams = search_empty_roads(&search, lane, found);
    uint32_t cost = add_costs(MIN(search.best_cost, UNREACHABLE), jams.total);
    return avoids_jams && jams.worst > 0 && go_round_jams(&search, lane, jams, found)
               ? search.best_cost
               : cost;
}

bool search_route(const traffic *all, workspace *work, const vehicle *driver, uint32_t lane,
                  route *found)
{
    try_leaving_map(all, work, driver, lane, search_roads(all, work, driver, lane, true, found),
                    found);
    return found->count > 0;
}

float seconds_to_goal(const traffic *all, workspace *work, const vehicle *driver,
                      uint32_t road_index, uint32_t lane)
{
    if (road_has_goal(all->roads, road_index, driver->destination))
        return 0;
    route onward = {.road = road_index, .goal = driver->destination};
    uint32_t cost = search_roads(all, work, driver, lane, false, &onward);
    return (float)try_leaving_map(all, work, driver, lane, cost, &onward) / COST_PER_SECOND;
}
