/* Putting a vehicle into a queue between others. */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"
#include "traffic/motion/motion.h"
#include "traffic/records/records.h"
#include "traffic/routes/routes.h"

bool queue_suits(const traffic *all, uint32_t queue_index, uint32_t type)
{
    const territory *land = all->specs[type].territory;
    const track *on = queue_track(all, queue_index);
    uint32_t region = land->region[on->owner];
    return region != NONE && land->populated[region] && land->usable[track_lane(all->roads, on)];
}

/* `from` already allows for all who are behind. */
static void end_gap(const traffic *all, uint32_t queue_index, uint32_t type, gap *found)
{
    found->to = queue_track(all, queue_index)->length;
    if (found->ahead.slot != NONE)
        found->to =
            MIN(found->to, member_along(all, found->ahead) -
                               spacing(all, type, vehicle_at(all, found->ahead.slot)->type));
}

bool first_gap(const traffic *all, uint32_t queue_index, uint32_t type, gap *found)
{
    if (!queue_has_room(all, queue_index, all->queues[queue_index].freed, all->specs[type].place) ||
        queue_has_ghost(all, queue_index))
        return false;
    *found = (gap){.ahead = last_member(all, queue_index), .behind = {.slot = NONE}};
    end_gap(all, queue_index, type, found);
    return true;
}

bool next_gap(const traffic *all, uint32_t queue_index, uint32_t type, gap *found)
{
    /* Nobody may get in front of one who has been promised its way out. */
    member behind = found->ahead;
    if (behind.slot == NONE || !member_has_place(all, queue_index, behind))
        return false;
    const vehicle *follower = vehicle_at(all, behind.slot);
    float speed = all->motion.speed[behind.slot];
    fixed braking = (fixed)fixed_ahead(speed * speed / (2 * all->specs[follower->type].braking));
    found->from =
        MAX(found->from, member_along(all, behind) + braking + spacing(all, follower->type, type));
    found->behind = behind;
    found->ahead = member_ahead(all, behind);
    end_gap(all, queue_index, type, found);
    if (follower->yield_count == all->yield_capacity)
        found->to = -1;
    return true;
}

bool gap_around(const traffic *all, uint32_t queue_index, uint32_t type, fixed along, gap *found)
{
    bool has_gap = first_gap(all, queue_index, type, found);
    while (has_gap && found->ahead.slot != NONE && member_along(all, found->ahead) < along)
        has_gap = next_gap(all, queue_index, type, found);
    return has_gap;
}

void enter_gap(traffic *all, uint32_t slot, uint32_t queue_index, const gap *into, fixed along,
               float speed)
{
    vehicle *driver = vehicle_at(all, slot);
    motion *moves = &all->motion;
    member joining = {slot, moves->position[slot] - (uint32_t)along, 0};
    driver->activity = ACTIVITY_DRIVING;
    driver->region =
        all->specs[driver->type].territory->region[queue_track(all, queue_index)->owner];
    /* The leg behind is the same one, so that nothing stale is read from it. */
    *leg_at(all, driver, driver->current) = *leg_at(all, driver, driver->current - 1) =
        (leg){all->roads->queues.items[queue_index].track, joining.start};
    moves->speed[slot] = speed;
    moves->stop[slot] = certain_stop(all, moves->position[slot], speed);
    moves->braking[slot] = all->specs[driver->type].braking;
    all->render[slot].state = driver->flags & VEHICLE_SHIFTING ? RENDER_SHIFTING : WPT_STATE_MOVING;
    queue_take_place(all, slot);
    queue_link(all, queue_index, joining, into->ahead);
    queue_link(all, queue_index, into->behind, joining);
    if (into->behind.slot != NONE) {
        set_limits(all, into->behind.slot);
        reconsider_passage(all, into->behind.slot);
    }
    find_piece(all, slot);
    driver->flags &= ~(uint32_t)(VEHICLE_ARRIVING | VEHICLE_ASKING | VEHICLE_HAS_STOPPED);
    watch_for_goal(all, slot);
    set_limits(all, slot);
}

typedef struct place_search {
    const traffic *all;
    uint32_t type;
} place_search;

static bool nearest_gap(const traffic *all, uint32_t queue_index, uint32_t type, gap *found,
                        fixed *along)
{
    fixed wanted = *along;
    int64_t least = INT64_MAX;
    gap next;
    for (bool has_gap = first_gap(all, queue_index, type, &next); has_gap;
         has_gap = next_gap(all, queue_index, type, &next)) {
        fixed nearest = CLAMP(wanted, next.from, next.to);
        int64_t distance = nearest > wanted ? (int64_t)nearest - wanted : (int64_t)wanted - nearest;
        if (next.from <= next.to && distance < least) {
            least = distance;
            *found = next;
            *along = nearest;
        }
    }
    return least != INT64_MAX;
}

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
    queues_leave(all, slot);
    slot_park(all, slot, ACTIVITY_AWAY);
    if (find_place(all, type, position, &queue_index, &found, &along))
        enter_gap(all, slot, queue_index, &found, along, 0);
    keep_goal(all, slot);
    return true;
}

void remove_vehicle(population *self, uint32_t slot)
{
    traffic *all = (traffic *)self;
    queues_leave(all, slot);
    slot_close(all, slot);
}
