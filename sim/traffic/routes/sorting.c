/*
 * The lanes that a driver wants to be in at the end of a road: those that serve its next turn, and
 * leave the fewest changes for the turns soon after.
 */
#include "traffic/routes/routes.h"

enum {
    MOST_TURNS_AHEAD = 32,
    NO_WAY = 200, /* more changes than any real count */
};

/* From the changes left at the start of each lane after a movement, those at the end of each
 * before. */
static void step_back(const traffic *all, const vehicle *driver, const movement *move,
                      uint8_t changes[WPT_MAX_LANES])
{
    const roads *baked = all->roads;
    uint8_t before[WPT_MAX_LANES];
    memset(before, NO_WAY, sizeof before);
    for (uint32_t i = move->first_turn; i < move->first_turn + move->turn_count; i++) {
        const track *turn = &baked->tracks.items[i];
        int count = changes[baked->tracks.items[turn->next].lane] +
                    (turn->flags & TRACK_LAST_RESORT ? 1 : 0);
        if (turn_is_usable(baked, all->specs[driver->type].territory, driver->type, driver->region,
                           turn))
            before[turn->lane] = (uint8_t)MIN(before[turn->lane], count);
    }
    memcpy(changes, before, sizeof before);
}

/* From the changes left at the end of each lane of a road, those at its start. */
static void allow_changes(uint8_t changes[WPT_MAX_LANES], int lane_count)
{
    for (int lane = 1; lane < lane_count; lane++)
        changes[lane] = (uint8_t)MIN(changes[lane], changes[lane - 1] + 1);
    for (int lane = lane_count - 1; lane-- > 0;)
        changes[lane] = (uint8_t)MIN(changes[lane], changes[lane + 1] + 1);
}

/* The route's movements within its forethought. Beyond a road of one lane, none matters. */
static uint32_t list_movements(const traffic *all, const vehicle *driver, const route *kept,
                               const movement *moves[MOST_TURNS_AHEAD])
{
    const roads *baked = all->roads;
    uint32_t sight = seconds_to_cost(driver->navigation.lanes_missed ? POLICY.wary_forethought
                                                                     : POLICY.forethought);
    const road *from = &baked->roads.items[kept->road];
    uint32_t count = 0;
    for (uint32_t cost = 0;
         cost <= sight && from->lane_count > 1 && count < MOST_TURNS_AHEAD &&
         kept->next + count < kept->count && kept->exits[kept->next + count] < from->movement_count;
         count++) {
        moves[count] =
            &baked->movements.items[from->first_movement + kept->exits[kept->next + count]];
        cost = add_costs(cost, moves[count]->cost);
        from = &baked->roads.items[moves[count]->to];
    }
    return count;
}

static uint32_t best_for_route(const traffic *all, const vehicle *driver, const route *kept,
                               uint32_t serving)
{
    const movement *moves[MOST_TURNS_AHEAD];
    uint8_t changes[WPT_MAX_LANES] = {0};
    for (uint32_t i = list_movements(all, driver, kept, moves); i-- > 0;) {
        allow_changes(changes, all->roads->roads.items[moves[i]->to].lane_count);
        step_back(all, driver, moves[i], changes);
    }
    uint32_t best = 0;
    int fewest = NO_WAY;
    for (uint32_t lane = 0; serving >> lane; lane++) {
        if (!(serving >> lane & 1) || changes[lane] > fewest)
            continue;
        best = (changes[lane] < fewest ? 0 : best) | 1U << lane;
        fewest = changes[lane];
    }
    return best;
}

uint32_t wanted_lanes(traffic *all, workspace *work, uint32_t slot, uint32_t road_index)
{
    const vehicle *driver = vehicle_at(all, slot);
    const road *way = &all->roads->roads.items[road_index];
    uint32_t every = (1U << way->lane_count) - 1;
    const errand *task = errand_of(all, slot);
    if (task && task->road == road_index && task->kind != ERRAND_FLEE)
        return task->kind == ERRAND_PULL_OVER ? 1 : every;
    /* After a bay there is room to change lane again, whichever way it then goes. */
    if (!halts_at_end(all, driver, way) && calls_at_kerb(all, driver, road_index))
        return 1;
    uint32_t next =
        way->is_end || every == 1 ? NONE : choose_movement(all, work, slot, road_index, ANY_LANE);
    uint32_t serving = next == NONE ? 0 : lanes_for(all, driver, next) & every;
    if (!serving)
        return every;
    if (serving & 1 && calls_at_kerb(all, driver, road_index))
        return 1;
    route *kept = &all->trips[slot].route;
    if (!(serving & (serving - 1)) || !driver->navigation.has_route || kept->road != road_index ||
        kept->next >= kept->count || way->first_movement + kept->exits[kept->next] != next)
        return serving;
    if (!(kept->lanes & serving))
        kept->lanes = best_for_route(all, driver, kept, serving);
    return kept->lanes & serving;
}
