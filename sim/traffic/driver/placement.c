/* Putting a vehicle into a queue between others. */
#include "traffic/driver/driver.h"
#include "traffic/motion/motion.h"
#include "traffic/routes/routes.h"

void enter_gap(traffic *all, uint32_t slot, uint32_t queue_index, const gap *into, fixed along,
               float speed)
{
    vehicle *driver = vehicle_at(all, slot);
    motion *moves = &all->motion;
    member joining = {slot, moves->position[slot] - (uint32_t)along, 0};
    bool is_new = !is_on_road(driver);
    if (is_new)
        set_activity(all, slot, ACTIVITY_DRIVING);
    driver->region =
        all->specs[driver->type].territory->region[queue_track(all, queue_index)->owner];
    const track *waiting = waiting_track(all, queue_index, driver->type);
    /* The leg behind is the same one, so that nothing stale is read from it. */
    *leg_at(all, driver, driver->current) = *leg_at(all, driver, driver->current - 1) =
        (leg){(uint32_t)(waiting - all->roads->tracks.items),
              joining.start + (uint32_t)start_in_queue(all, waiting)};
    moves->speed[slot] = speed;
    moves->stop[slot] = certain_stop(all, slot);
    queue_take_place(all, slot);
    queue_link(all, queue_index, joining, into->ahead);
    queue_link(all, queue_index, into->behind, joining);
    yield_to_ghosts(all, queue_index, joining);
    make_ghosts_heed(all, queue_index, joining);
    if (into->behind.slot != NONE) {
        set_limits(all, into->behind.slot);
        reconsider_passage(all, into->behind.slot);
    }
    find_piece(all, slot);
    if (is_new)
        settle_heading(all, slot);
    driver->navigation.is_arriving = driver->approach.is_asking = driver->approach.has_stopped =
        false;
    watch_for_goal(all, slot);
    set_limits(all, slot);
}

typedef struct place_search {
    const traffic *all;
    uint32_t type;
} place_search;

static bool has_place(void *context, uint32_t track_index)
{
    const place_search *search = context;
    const track *on = &search->all->roads->tracks.items[track_index];
    gap found;
    fixed along = 0;
    return on->flags & TRACK_QUEUE && queue_suits(search->all, on->place, search->type) &&
           nearest_gap(search->all, on->place, search->type, &found, &along);
}

bool find_place(const traffic *all, uint32_t type, wpt_point position, uint32_t *queue_index,
                gap *found, fixed *along)
{
    lane_spot spot = roads_nearest(all->roads, position, has_place, &(place_search){all, type});
    if (spot.track == NONE)
        return false;
    *queue_index = all->roads->tracks.items[spot.track].place;
    *along = spot.along;
    return nearest_gap(all, *queue_index, type, found, along);
}

wpt_status add_vehicle(population *self, uint32_t type, wpt_agent_id id, wpt_point position,
                       uint32_t *slot)
{
    traffic *all = (traffic *)self;
    uint32_t queue_index;
    gap found;
    fixed along;
    if (!find_place(all, type, position, &queue_index, &found, &along))
        return WPT_ERROR_NO_ROOM;
    if (!slots_reserve(all, 1))
        return WPT_ERROR_MEMORY;
    *slot = slot_open(all, type, id);
    enter_gap(all, *slot, queue_index, &found, along, 0);
    keep_goal(all, *slot);
    return WPT_OK;
}

bool move_vehicle(population *self, uint32_t slot, wpt_point position)
{
    traffic *all = (traffic *)self;
    uint32_t type = vehicle_at(all, slot)->type;
    uint32_t queue_index;
    gap found;
    fixed along;
    /* Taking it off the road only makes more room, so the second search finds a place too. */
    if (!find_place(all, type, position, &queue_index, &found, &along))
        return false;
    leave_lanes(all, slot);
    take_off_road(all, slot, ACTIVITY_AWAY);
    if (find_place(all, type, position, &queue_index, &found, &along))
        enter_gap(all, slot, queue_index, &found, along, 0);
    keep_goal(all, slot);
    return true;
}

void remove_vehicle(population *self, uint32_t slot)
{
    traffic *all = (traffic *)self;
    leave_lanes(all, slot);
    slot_close(all, slot);
}
