/* What the game tells a vehicle to do. */
#include "traffic/driver/driver.h"
#include "traffic/routes/routes.h"

static void redirect(traffic *all, uint32_t slot, uint32_t point)
{
    vehicle *driver = vehicle_at(all, slot);
    driver->destination = NONE;
    set_goal(all, slot, point != NONE ? point : draw_trip(all, slot, NONE));
    if (is_on_road(driver))
        reconsider_passage(all, slot);
}

void keep_goal(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    redirect(all, slot,
             goal_is_in_region(all, driver, driver->destination) ? driver->destination
                                                                 : keep_to_order(all, slot));
}

bool send_vehicle(population *self, uint32_t slot, wpt_id destination)
{
    traffic *all = (traffic *)self;
    vehicle *driver = vehicle_at(all, slot);
    uint32_t point = graph_find_point(all->roads->graph, destination);
    if (destination != WPT_NO_ID && !goal_is_in_region(all, driver, point))
        return false;
    driver->navigation.has_order = false;
    redirect(all, slot, point);
    return true;
}

bool order_vehicle(population *self, uint32_t slot, uint32_t order)
{
    traffic *all = (traffic *)self;
    vehicle *driver = vehicle_at(all, slot);
    if (order == NONE)
        return send_vehicle(self, slot, WPT_NO_ID);
    uint32_t stop = 0;
    uint32_t point = find_stop(all, driver, order, &stop);
    if (point == NONE)
        return false;
    driver->navigation.has_order = true;
    all->trips[slot].order = order;
    all->trips[slot].order_stop = stop;
    redirect(all, slot, point);
    return true;
}
