/* Which stops are for a driver, and from which side it must come to one. */
#include "traffic/routes/routes.h"

static bool stop_applies(const roads *baked, uint32_t link, uint32_t type, uint32_t order)
{
    const graph_link *arriving = &baked->graph->links[link];
    return arriving->stops &&
           stop_is_for(&baked->graph->points[arriving->to].stop, baked->catalogue, type, order);
}

static uint32_t order_of(const traffic *all, const vehicle *driver)
{
    size_t slot = (size_t)((const char *)driver - (const char *)all->vehicles) / all->stride;
    return driver->navigation.has_order ? all->trips[slot].order : NONE;
}

bool halts_after(const traffic *all, const vehicle *driver, uint32_t link)
{
    return all->roads->graph->links[link].stops &&
           stop_applies(all->roads, link, driver->type, order_of(all, driver));
}

uint32_t stop_approach(const roads *baked, uint32_t type, uint32_t order, uint32_t point)
{
    uint32_t link = graph_stop_approach(baked->graph, point);
    return link != NONE && stop_applies(baked, link, type, order) ? baked->link_road[link] : NONE;
}

uint32_t goal_approach(const traffic *all, const vehicle *driver, uint32_t goal)
{
    uint32_t index = driver->navigation.has_order && !(goal & GOAL_IS_ROAD)
                         ? stop_approach(all->roads, driver->type, order_of(all, driver), goal)
                         : NONE;
    return index != NONE && all->specs[driver->type].territory->region[index] == driver->region
               ? index
               : NONE;
}

bool calls_at_kerb(const traffic *all, const vehicle *driver, uint32_t road_index)
{
    const roads *baked = all->roads;
    uint32_t last = baked->roads.items[road_index].last_link;
    if (halts_at_end(all, driver, &baked->roads.items[road_index]))
        return is_bus_stop(&baked->graph->points[baked->graph->links[last].to].stop);
    const bay *at = NULL;
    for (size_t count = road_bays(baked, road_index, &at); count-- > 0; at++)
        if (halts_after(all, driver, at->link))
            /* Once it is on that road, its errand says so for as long as the bay is ahead. */
            return driver->queue == NONE || queue_track(all, driver->queue)->owner != road_index;
    return false;
}
