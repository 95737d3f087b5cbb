/* Where a driver is going, and which road it takes next. */
#ifndef SIM_TRAFFIC_ROUTES_ROUTES_H
#define SIM_TRAFFIC_ROUTES_ROUTES_H

#include "traffic/state/state.h"

/* goals.c: destinations and orders */
void set_goal(traffic *all, uint32_t slot, uint32_t point);

/* For a trip that starts at point `from`, or where the vehicle is if that is NONE. */
uint32_t draw_trip(const traffic *all, uint32_t slot, uint32_t from);

/* The first stop of an order, from `*stop` on, that it can get to. NONE when none is left. */
uint32_t find_stop(const traffic *all, const vehicle *driver, uint32_t index, uint32_t *stop);

/* Moves on to the next stop of its order that it can get to. The order ends if there is none. */
uint32_t keep_to_order(traffic *all, uint32_t slot);
void watch_for_goal(traffic *all, uint32_t slot);

/* Where it is bound for once it has driven its plan and the rest of this road, or NONE. */
uint32_t goal_beyond(traffic *all, uint32_t slot, uint32_t road_index);
void arrive(traffic *all, uint32_t slot, chore *tasks);
bool goal_is_in_region(const traffic *all, const vehicle *driver, uint32_t point);

/* closures.c */
bool close_link(population *self, wpt_id from, wpt_id to, bool closed);
closure movement_closure(const traffic *all, const movement *move);

/* Once a step: tells some more drivers that a link has closed, opened or changed its limit. */
void spread_news(traffic *all);

/* search.c */
#define ANY_LANE NONE

/* The lanes from which a vehicle can make a movement; last resorts are in the upper 16 bits. */
static inline uint32_t lanes_for(const traffic *all, const vehicle *driver, uint32_t movement_index)
{
    const movement *move = &all->roads->movements.items[movement_index];
    const territory *land = all->specs[driver->type].territory;
    if (land->region[move->to] != driver->region)
        return 0;
    return land->serving ? land->serving[movement_index] : 1;
}

static inline uint32_t lane_bits(uint32_t lane)
{
    return lane == ANY_LANE ? UINT32_MAX : (1U << WPT_MAX_LANES | 1) << lane;
}

/* Whether a movement is one of those from a road, and open to a driver in that lane. */
static inline bool can_make(const traffic *all, const vehicle *driver, const road *from,
                            uint32_t index, uint32_t lane)
{
    return index - from->first_movement < from->movement_count &&
           lanes_for(all, driver, index) & lane_bits(lane) &&
           movement_closure(all, &all->roads->movements.items[index]) == CLOSURE_NONE;
}

/* One that has missed its lane twice on a trip plans by lanes, and keeps to those it planned. */
static inline bool shuns_lane_changes(const vehicle *driver)
{
    return driver->navigation.lanes_missed >= 2;
}

/* In a goal that is no point but a road, to be driven from its start. */
#define GOAL_IS_ROAD 0x40000000U

/* Whether a point lies along a road, or at its end. */
static inline bool road_has_goal(const roads *baked, uint32_t index, uint32_t point)
{
    const road *street = &baked->roads.items[index];
    return baked->point_bundle[point] == street->run ||
           baked->point_bundle[point] == baked->run_count + street->to;
}

/*
 * From the end of `found->road` to `found->goal`; or for through traffic that cannot get there, to
 * a one-way end. Returns its cost with the jams on it, or UNREACHABLE.
 */
uint32_t search_roads(const traffic *all, workspace *work, const vehicle *driver, uint32_t lane,
                      bool avoids_jams, route *found);

/* The same, but by way of the map's edge where that is quicker. False if there is no way. */
bool search_route(const traffic *all, workspace *work, const vehicle *driver, uint32_t lane,
                  route *found);

/* To its destination from the end of a road, by the usual route and through its jams. */
float seconds_to_goal(const traffic *all, workspace *work, const vehicle *driver,
                      uint32_t road_index, uint32_t lane);

/* through.c: makes `found` a route to a one-way end, if that costs less. Returns the cost. */
uint32_t try_leaving_map(const traffic *all, workspace *work, const vehicle *driver, uint32_t lane,
                         uint32_t cost, route *found);

static inline bool may_start_on(const traffic *all, const vehicle *driver, uint32_t road_index)
{
    return all->specs[driver->type].territory->region[road_index] == driver->region &&
           !all->closed_roads[road_index];
}

/* On the stepping thread: a start from which it can drive to its destination, or NONE. */
uint32_t choose_entry(traffic *all, uint32_t slot);

/* choices.c: the movement to make at the end of a road, or NONE. Asking again gives the same. */
uint32_t choose_movement(traffic *all, workspace *work, uint32_t slot, uint32_t road_index,
                         uint32_t lane);
void take_movement(traffic *all, uint32_t slot, uint32_t movement_index);

/* sorting.c: a bit for each lane, and at least one */
uint32_t wanted_lanes(traffic *all, workspace *work, uint32_t slot, uint32_t road_index);

/* stops.c. Whether the stop at the end of a link, if there is one, is for this driver. */
bool halts_after(const traffic *all, const vehicle *driver, uint32_t link);

static inline bool halts_at_end(const traffic *all, const vehicle *driver, const road *street)
{
    return street->ends_in_stop && halts_after(all, driver, street->last_link);
}

/* Whether it has a bus stop ahead on a road, and so wants the kerb lane. */
bool calls_at_kerb(const traffic *all, const vehicle *driver, uint32_t road_index);

/* The road by which an order's agent must come to a goal, to be on its stop's side; or NONE. */
uint32_t stop_approach(const roads *baked, uint32_t type, uint32_t order, uint32_t point);
uint32_t goal_approach(const traffic *all, const vehicle *driver, uint32_t goal);

#endif
