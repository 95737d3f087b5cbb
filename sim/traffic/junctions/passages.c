/* Planning the legs from a vehicle's line, through a junction, to the next queue. */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"
#include "traffic/routes/routes.h"

void drop_passage(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    driver->planned = driver->granted;
    driver->passage = (passage_features){0};
    driver->approach.has_promise = false;
    driver->signal_road = NONE;
}

void withdraw_request(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    drop_passage(all, slot);
    if (driver->queue != NONE && all->queues[driver->queue].asker == slot) {
        all->queues[driver->queue].blocked_on = NONE;
        forget_asker(all, slot);
    }

    driver->refusal = REFUSAL_NONE;
    wake(all, slot);
}

/* The first point of a movement that has a building, or a stop for this driver; or NONE. */
static uint32_t movement_halt(const traffic *all, const vehicle *driver, uint32_t from,
                              uint32_t index, bool building)
{
    const roads *baked = all->roads;
    const link_graph *graph = baked->graph;
    const uint32_t *next = &baked->via_links.items[baked->movements.items[index].via];
    for (uint32_t link = baked->roads.items[from].last_link; link != NONE; link = *next++)
        if (building ? graph->points[graph->links[link].to].has_building
                     : halts_after(all, driver, link))
            return graph->links[link].to;
    return NONE;
}

/* The ring also keeps the leg before the current one, for poses between steps. */
bool add_leg(traffic *all, vehicle *driver, uint32_t track_index)
{
    const roads *baked = all->roads;
    if (driver->planned + 2 - driver->current > all->leg_mask)
        return false;
    const track *added = &baked->tracks.items[track_index];
    if (added->flags & TRACK_TURN) {
        uint8_t flags = baked->movements.items[added->owner].flags;
        uint32_t from = leg_track(all, driver, driver->planned)->owner;
        driver->passage.has_stop |=
            flags & MOVEMENT_STOPS && movement_halt(all, driver, from, added->owner, false) != NONE;
        driver->passage.has_building |= (flags & MOVEMENT_BUILDING) != 0;
        if (driver->signal_road == NONE && baked->roads.items[from].signal != NONE) {
            driver->signal_road = from;
            driver->passage.is_near_side |= (flags & MOVEMENT_NEAR_SIDE) != 0;
        }
    }
    if (added->next == NONE && baked->roads.items[added->owner].is_end) {
        const graph_link *last = &baked->graph->links[baked->roads.items[added->owner].last_link];
        driver->passage.has_stop |=
            halts_after(all, driver, baked->roads.items[added->owner].last_link);
        driver->passage.has_building |= baked->graph->points[last->to].has_building;
    }
    driver->passage.has_crossing |= (added->flags & TRACK_CROSSING) != 0;
    *leg_at(all, driver, driver->planned + 1) =
        (leg){track_index, leg_end(all, driver, driver->planned)};
    driver->planned++;
    return true;
}

/* Best is a lane with room from which the movement after this one can be made, near the kerb. */
static float rate_turn(const traffic *all, const vehicle *driver, const track *turn,
                       uint32_t next_lanes)
{
    const roads *baked = all->roads;
    uint32_t lane = baked->tracks.items[turn->next].lane;
    uint32_t first = lane_first_queue(
        baked, sized_lane(baked, track_lane(baked, turn), all->specs[driver->type].is_long));
    float rating = turn->flags & TRACK_LAST_RESORT ? -8.F : 0.F;
    for (uint32_t apart = 0; apart < 4 && !(next_lanes << apart >> lane & ((2U << 2 * apart) - 1));
         apart++)
        rating -= shuns_lane_changes(driver) ? 16 : 2;
    if (first != NONE) {
        uint32_t index = baked->tracks.items[first].place;
        const queue_state *state = &all->queues[index];
        rating -= (float)(state->taken - state->freed) / (float)queue_room(all, index);
        if (!queue_admits(all, index, state->freed, 0, driver->type))
            rating -= 5;
    }
    rating -= (all->specs[driver->type].is_long ? 0.3F : 0.05F) * (float)lane;
    return rating - (float)to_metres(turn->length) / 200;
}

static bool add_turn(traffic *all, workspace *work, uint32_t slot, const track *last)
{
    const roads *baked = all->roads;
    vehicle *driver = vehicle_at(all, slot);
    uint32_t index = choose_movement(all, work, slot, last->owner, last->lane);
    if (index == NONE)
        return false;
    const movement *move = &baked->movements.items[index];
    if (!add_leg(all, driver, turn_for_type(baked, driver->type, move->first_turn)))
        return false;
    take_movement(all, slot, index);
    if (move->turn_count == 1)
        return true;
    uint32_t choices = 0;
    for (uint32_t i = move->first_turn; i < move->first_turn + move->turn_count; i++)
        choices += baked->tracks.items[i].lane == last->lane;
    uint32_t next_lanes = choices > 1 ? wanted_lanes(all, work, slot, move->to) : UINT16_MAX;
    float best = -INFINITY;
    for (uint32_t i = move->first_turn; i < move->first_turn + move->turn_count; i++) {
        const track *turn = &baked->tracks.items[i];
        if (turn->lane != last->lane || !turn_is_usable(baked, all->specs[driver->type].territory,
                                                        driver->type, driver->region, turn))
            continue;
        float rating = choices > 1 ? rate_turn(all, driver, turn, next_lanes) : 0;
        if (rating > best) {
            best = rating;
            leg_at(all, driver, driver->planned)->track = turn_for_type(baked, driver->type, i);
        }
    }
    driver->passage.has_crossing |=
        (leg_track(all, driver, driver->planned)->flags & TRACK_CROSSING) != 0;
    return true;
}

static bool plan_by_choice(traffic *all, workspace *work, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    const track *last = leg_track(all, driver, driver->planned);
    do {
        if (last->next == NONE && all->roads->roads.items[last->owner].is_end)
            return true;
        if (!(last->next != NONE ? add_leg(all, driver, last->next)
                                 : add_turn(all, work, slot, last)))
            return false;
        last = leg_track(all, driver, driver->planned);
    } while (!(last->flags & TRACK_QUEUE));
    return true;
}

/* Where this trip and the next both end within the junction, there may be legs for only one. */
static bool leave_after_goal(traffic *all, workspace *work, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    if (driver->destination == NONE)
        return false;
    for (uint32_t number = driver->granted + 1; after(number, driver->planned) <= 0; number++)
        if (leg_track(all, driver, number)->bundle == all->roads->point_bundle[driver->destination])
            return plan_detour_after(all, work, slot, number, DETOUR_ANYWHERE);
    return false;
}

bool plan_passage(traffic *all, workspace *work, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    /* With several short passages in hand, it waits until the ring has room for a long one. */
    if (driver->granted != driver->current &&
        driver->granted + 1 - driver->current + all->roads->longest_passage > all->leg_mask)
        return false;
    if (plan_by_choice(all, work, slot) || leave_after_goal(all, work, slot))
        return true;
    /* It met a closure, or was going round and round within the junction. */
    drop_passage(all, slot);
    if (plan_detour(all, work, slot, DETOUR_ANYWHERE))
        return true;
    driver->refusal = REFUSAL_CLOSED;
    driver->waits_for = NONE;
    return false;
}

bool passage_is_open(const traffic *all, const vehicle *driver)
{
    for (uint32_t number = driver->granted + 1; after(number, driver->planned) <= 0; number++) {
        const track *on = leg_track(all, driver, number);
        if (on->flags & TRACK_TURN &&
            movement_closure(all, &all->roads->movements.items[on->owner]) == CLOSURE_CLOSED)
            return false;
    }
    return true;
}

uint32_t passage_halt(const traffic *all, const vehicle *driver, bool building)
{
    const roads *baked = all->roads;
    const link_graph *graph = baked->graph;
    for (uint32_t number = driver->granted + 1; after(number, driver->planned) <= 0; number++) {
        const track *on = leg_track(all, driver, number);
        uint32_t from = leg_track(all, driver, number - 1)->owner;
        uint32_t point =
            on->flags & TRACK_TURN ? movement_halt(all, driver, from, on->owner, building) : NONE;
        if (point != NONE)
            return point;
    }
    /* It is a one-way end. */
    uint32_t last_road = track_road(baked, leg_track(all, driver, driver->planned));
    return graph->links[baked->roads.items[last_road].last_link].to;
}
