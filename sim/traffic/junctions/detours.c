/*
 * Another way out of a junction. As long as a driver who has waited long enough takes any exit with
 * room, a free place anywhere in the region can be used, and traffic cannot lock.
 */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"
#include "traffic/routes/bounds.h"
#include "traffic/routes/routes.h"

enum {
    MOST_STEPS = 1024
};

typedef struct detour_step {
    uint32_t track;
    uint32_t cost;
    uint16_t before, depth;
} detour_step;

typedef struct detour_search {
    const traffic *all;
    vehicle *driver;
    uint32_t kept; /* the last leg of its plan that stays */
    uint32_t count;
    bool is_aimed; /* the workspace is, at `aim` */
    target aim;
    detour_step steps[MOST_STEPS];
} detour_search;

static void add_step(detour_search *search, uint32_t before, uint32_t index, uint32_t cost)
{
    const traffic *all = search->all;
    const detour_step *from = &search->steps[before];
    uint32_t legs = search->kept + from->depth + 2 - search->driver->current;
    if (search->count == MOST_STEPS || legs > all->leg_mask ||
        (all->blockage_count && all->first_blockage[index] &&
         !(all->roads->tracks.items[index].flags & TRACK_QUEUE)))
        return;
    for (uint32_t i = 1; i < search->count; i++)
        if (search->steps[i].track == index)
            return;
    search->steps[search->count++] = (detour_step){index, add_costs(from->cost, cost),
                                                   (uint16_t)before, (uint16_t)(from->depth + 1)};
}

static void add_steps_after(detour_search *search, uint32_t at)
{
    const traffic *all = search->all;
    const roads *baked = all->roads;
    const vehicle *driver = search->driver;
    const track *last = &baked->tracks.items[search->steps[at].track];
    if (last->next != NONE) {
        add_step(search, at, last->next, 0);
        return;
    }
    const road *from = &baked->roads.items[last->owner];
    for (uint32_t i = 0; i < from->movement_count; i++) {
        const movement *move = &baked->movements.items[from->first_movement + i];
        if (movement_closure(all, move) == CLOSURE_CLOSED)
            continue;
        for (uint32_t k = move->first_turn; k < move->first_turn + move->turn_count; k++)
            if (baked->tracks.items[k].lane == last->lane &&
                turn_is_usable(baked, all->specs[driver->type].territory, driver->type,
                               driver->region, &baked->tracks.items[k]))
                add_step(search, at, turn_for_type(baked, driver->type, k), move->cost);
    }
}

static bool has_room(const traffic *all, const vehicle *driver, const track *exit)
{
    return !(exit->flags & TRACK_QUEUE) ||
           (queue_admits(all, exit->place, all->queues[exit->place].freed, 0, driver->type) &&
            claims_admit(all, driver, exit->place, all->queues[exit->place].freed) &&
            body_leaves_room(all, exit->place, all->queues[exit->place].freed, driver->type));
}

/* Those who only try their luck leave the last places to those who must get out. */
static bool is_half_full(const traffic *all, const track *exit)
{
    return exit->flags & TRACK_QUEUE &&
           after(all->queues[exit->place].taken, all->queues[exit->place].freed) >
               queue_room(all, exit->place) / 2;
}

static void plan_steps(detour_search *search, traffic *all, uint32_t slot, uint32_t last)
{
    uint16_t order[MOST_STEPS];
    uint32_t count = 0;
    for (uint32_t at = last; at > 0; at = search->steps[at].before)
        order[count++] = (uint16_t)at;
    drop_passage(all, slot);
    vehicle *driver = search->driver;
    while (driver->planned != search->kept)
        add_leg(all, driver, leg_at(all, driver, driver->planned + 1)->track);
    while (count > 0)
        add_leg(all, driver, search->steps[order[--count]].track);
    driver->refusal = REFUSAL_NONE;
}

static uint32_t least_cost(detour_search *search, workspace *work, uint32_t from)
{
    if (!search->is_aimed)
        search->aim = aim_at(search->all->roads, work, search->driver->destination, NONE);
    search->is_aimed = true;
    return bound(search->all->roads, work, &search->aim, from);
}

static bool comes_back(detour_search *search, workspace *work, uint32_t from, uint32_t full)
{
    const traffic *all = search->all;
    const vehicle *driver = search->driver;
    search->is_aimed = false;
    const roads *baked = all->roads;
    route onward = {.road = from, .goal = driver->destination};
    if (driver->destination == NONE || !search_route(all, work, driver, ANY_LANE, &onward))
        return false;
    for (uint32_t i = 0; i < onward.count; i++) {
        from = baked->movements.items[baked->roads.items[from].first_movement + onward.exits[i]].to;
        if (from == full)
            return true;
    }
    return false;
}

static float seconds_by(const traffic *all, workspace *work, const vehicle *driver, uint32_t index)
{
    return (float)all->roads->roads.items[index].cost / COST_PER_SECOND +
           seconds_to_goal(all, work, driver, index, ANY_LANE);
}

/*
 * Giving up its exit can send a driver to the back of the jam that it has just come through. So one
 * on a very long trip holds out, the longer the more it would lose. If all did, no jam would drain.
 */
static bool holds_out_for_exit(traffic *all, workspace *work, uint32_t slot, uint32_t other_road)
{
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t wanted = leg_track(all, driver, driver->planned)->owner;
    float waited = seconds_since(all, driver->since);
    /* For a car in a grid, a detour is only once round a block. */
    bool has_way_round = is_grid(all->roads) && !all->specs[driver->type].is_long;
    float most = is_in_closed_loop(all, driver) ? POLICY.loop_holdout : POLICY.longest_holdout;
    if (has_way_round || driver->destination == NONE || wanted == other_road || waited >= most ||
        seconds_since(all, all->trips[slot].set_out) < POLICY.long_suffering)
        return false;
    float stake = seconds_by(all, work, driver, other_road) -
                  seconds_by(all, work, driver, wanted) - POLICY.bearable_detour +
                  seconds_since(all, all->trips[slot].set_out) - POLICY.long_suffering;
    float left = MIN(POLICY.holdout_share * stake, most) - waited;
    if (left > 0)
        all->trips[slot].keeps_exit_until = moment_after(all, MIN(left, POLICY.second_thoughts));
    return left > 0;
}

bool plan_detour_after(traffic *all, workspace *work, uint32_t slot, uint32_t kept,
                       detour_kind kind)
{
    const roads *baked = all->roads;
    vehicle *driver = vehicle_at(all, slot);
    const track *planned = leg_track(all, driver, driver->planned);
    /* Room that is only being kept for another will be its own next time. */
    if (driver->refusal == REFUSAL_ROOM && kind < DETOUR_ELSEWHERE &&
        has_room(all, driver, planned))
        return false;
    bool is_giving_up = (kind == DETOUR_ROUND || kind == DETOUR_WITH_ROOM) &&
                        driver->approach.is_asking && driver->refusal != REFUSAL_BODY;
    if (is_giving_up && lasts(all, all->trips[slot].keeps_exit_until))
        return false;
    detour_search search;
    search.all = all;
    search.driver = driver;
    search.kept = kept;
    search.count = 1;
    search.is_aimed = false;
    search.steps[0] = (detour_step){.track = leg_at(all, driver, kept)->track};
    uint32_t best = 0;
    uint64_t best_cost = UINT64_MAX;
    for (uint32_t at = 0; at < search.count; at++) {
        const track *on = &baked->tracks.items[search.steps[at].track];
        bool is_exit = at > 0 && (on->flags & TRACK_QUEUE ||
                                  (on->next == NONE && baked->roads.items[on->owner].is_end));
        if (!is_exit) {
            add_steps_after(&search, at);
            continue;
        }
        if ((kind != DETOUR_ANYWHERE && on == planned) ||
            (kind < DETOUR_ELSEWHERE && !has_room(all, driver, on)))
            continue;
        if ((kind == DETOUR_SAME_ROAD && on->owner != planned->owner) ||
            (kind == DETOUR_ROUND && is_half_full(all, on)))
            continue;
        uint64_t cost =
            driver->destination == NONE || kind == DETOUR_ELSEWHERE
                ? random_next(&driver->random) >> 2
                : (uint64_t)search.steps[at].cost + least_cost(&search, work, on->owner);
        cost += (uint64_t)all->closed_roads[on->owner] << 32;
        if (cost < best_cost &&
            !(kind == DETOUR_ROUND && comes_back(&search, work, on->owner, planned->owner))) {
            best_cost = cost;
            best = at;
        }
    }
    if (best && is_giving_up &&
        holds_out_for_exit(all, work, slot, baked->tracks.items[search.steps[best].track].owner))
        return false;
    if (best && is_giving_up)
        all->trips[slot].keeps_exit_until = moment_after(all, POLICY.second_thoughts);
    if (best)
        plan_steps(&search, all, slot, best);
    return best != 0;
}
