/* Making the queues' lists, for vehicles that have been matched to their tracks. */
#include "traffic/junctions/junctions.h"
#include "traffic/motion/motion.h"
#include "traffic/records/reinstate.h"

#include <stdlib.h>

typedef struct standing {
    uint32_t track;
    fixed along;
    uint32_t slot;
} standing;

/* Track by track, from the front to the back. */
static int compare_standings(const void *left, const void *right)
{
    const standing *a = left;
    const standing *b = right;
    if (a->track != b->track)
        return a->track < b->track ? -1 : 1;
    if (a->along != b->along)
        return a->along > b->along ? -1 : 1;
    return (a->slot > b->slot) - (a->slot < b->slot);
}

/* The last to have crossed a queue's line, if it may still be in the way of the next. */
static member last_to_leave(const traffic *all, uint32_t queue_index, const uint32_t *rearmost)
{
    const roads *baked = all->roads;
    const track *lane = queue_track(all, queue_index);
    double nearest = 2 * baked->fleet.bodies[1].half_length + 1;
    member found = {.slot = NONE};
    track_tree tree;
    track_tree_start(&tree, baked->queues.items[queue_index].track, -to_metres(lane->length));
    track_tree_grow(&tree, baked, 0);
    for (uint32_t i = 1; i < tree.count; i++) {
        const struct track_branch *branch = &tree.branches[i];
        uint32_t slot = rearmost[branch->track];
        if (branch->start >= nearest || branch->track == tree.branches[0].track)
            continue;
        if (slot == NONE || !is_on_road(vehicle_at(all, slot))) {
            track_tree_grow(&tree, baked, i);
            continue;
        }
        double beyond = branch->start + to_metres(distance_on_leg(all, slot));
        if (beyond < nearest) {
            nearest = beyond;
            found = (member){
                slot, all->motion.position[slot] - (uint32_t)(lane->length + to_fixed(beyond)), 0};
        }
    }
    return found;
}

/* Where a line has moved back, those behind it close up. False if it cannot. */
static bool keep_behind(traffic *all, uint32_t slot, member ahead)
{
    if (ahead.slot == NONE)
        return true;
    fixed farthest = member_along(all, ahead) - LEAST_CLEARANCE -
                     all->specs[vehicle_at(all, ahead.slot)->type].half_length -
                     all->specs[vehicle_at(all, slot)->type].half_length;
    fixed excess = distance_on_leg(all, slot) - farthest;
    if (excess <= 0)
        return true;
    if (farthest < 0 || excess > to_fixed(MATCH_REACH))
        return false;
    all->motion.position[slot] -= (uint32_t)excess;
    all->motion.stop[slot] -= (uint32_t)excess;
    find_piece(all, slot);
    return true;
}

static void join_queue(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t index = leg_track(all, driver, driver->current)->place;
    member ahead = last_member(all, index);
    if (!keep_behind(all, slot, ahead)) {
        take_off_road(all, slot, ACTIVITY_AWAY);
        return;
    }
    queue_take_place(all, slot);
    member joining = {slot, driver->queue_start, 0};
    queue_link(all, index, joining, ahead);
    queue_link(all, index, (member){.slot = NONE}, joining);
}

static bool are_apart(const traffic *all, member behind, member ahead)
{
    return behind.slot == NONE || ahead.slot == NONE ||
           member_along(all, ahead) - member_along(all, behind) >
               all->specs[vehicle_at(all, ahead.slot)->type].half_length +
                   all->specs[vehicle_at(all, behind.slot)->type].half_length;
}

/* Makes it the ghost of the lane that it is leaving. False if it cannot be. */
static bool haunt_old_lane(traffic *all, uint32_t slot, lane_spot beside)
{
    uint32_t index = all->roads->tracks.items[beside.track].place;
    member ghost = {slot, all->motion.position[slot] - (uint32_t)beside.along, 0};
    member behind = {.slot = NONE};
    member ahead = last_member(all, index);
    for (; ahead.slot != NONE && member_along(all, ahead) < beside.along;
         ahead = member_ahead(all, ahead))
        behind = ahead;
    if (queue_has_ghost(all, index) || !are_apart(all, behind, ghost) ||
        !are_apart(all, ghost, ahead))
        return false;
    all->ghosts[index] = (ghost_trail){slot, ghost.start, all->trips[slot].shift_end};
    if (ahead.slot != NONE)
        heed_while_shifting(all, index, ghost, ahead);
    if (behind.slot != NONE) {
        vehicle *follower = vehicle_at(all, behind.slot);
        follower->yield_count +=
            yield_to_ghost(all, index, behind, &yields_of(all, follower)[follower->yield_count]);
    }
    return true;
}

/* One that cannot go on with its change stands in the lane that it was changing to. */
static void resume_lane_change(traffic *all, uint32_t slot, const agent_record *record)
{
    const vehicle_record *way = &record->vehicle;
    const vehicle *driver = vehicle_at(all, slot);
    const track *on = leg_track(all, driver, driver->current);
    float to_go = way->shift_length - way->shift_driven;
    if (driver->queue == NONE || !(way->shift_driven >= 0 && to_go > 0.01F) ||
        way->shift_length > 5000 || fabsf(way->shift) > 1000 ||
        to_go > to_metres(on->length - distance_on_leg(all, slot)))
        return;
    vector aside = vector_scale(vector_left(vector_from_angle(way->course.heading)), way->shift);
    lane_mark old = way->course;
    old.x += (float)aside.x;
    old.y += (float)aside.y;
    old.lane = way->shift * (float)all->roads->kerb_side > 0 ? on->lane - 1U : on->lane + 1U;
    lane_spot beside = match_mark(all, record, old, QUEUES_ONLY);
    if (beside.track == NONE || all->roads->tracks.items[beside.track].owner != on->owner ||
        all->roads->tracks.items[beside.track].lane != old.lane)
        return;
    trip *journey = &all->trips[slot];
    journey->shift = way->shift;
    journey->shift_start = all->motion.position[slot] - fixed_ahead(way->shift_driven);
    journey->shift_end = journey->shift_start + fixed_ahead(way->shift_length);
    if (haunt_old_lane(all, slot, beside))
        set_activity(all, slot, ACTIVITY_CHANGING_LANE);
}

static size_t list_standings(const traffic *all, standing *standings, uint32_t *rearmost)
{
    size_t count = 0;
    for (uint32_t slot = 0; slot < all->population.slot_count; slot++) {
        const vehicle *driver = vehicle_at(all, slot);
        if (is_on_road(driver))
            standings[count++] = (standing){leg_at(all, driver, driver->current)->track,
                                            distance_on_leg(all, slot), slot};
    }
    array_sort(standings, count, sizeof *standings, compare_standings);
    for (size_t i = 0; i < all->roads->tracks.count; i++)
        rearmost[i] = NONE;
    for (size_t i = 0; i < count; i++)
        rearmost[standings[i].track] = standings[i].slot;
    return count;
}

bool line_up_queues(traffic *all, const agent_record *records)
{
    const roads *baked = all->roads;
    standing *standings = malloc((all->population.slot_count + 1) * sizeof *standings);
    uint32_t *rearmost = malloc((baked->tracks.count + 1) * sizeof *rearmost);
    bool has_memory = standings && rearmost;
    size_t count = has_memory ? list_standings(all, standings, rearmost) : 0;
    for (uint32_t i = 0; count > 0 && i < baked->queues.count; i++)
        queue_link(all, i, (member){.slot = NONE}, last_to_leave(all, i, rearmost));
    for (size_t i = 0; i < count; i++)
        if (baked->tracks.items[standings[i].track].flags & TRACK_QUEUE)
            join_queue(all, standings[i].slot);
    for (size_t i = 0; i < count; i++)
        resume_lane_change(all, standings[i].slot, &records[standings[i].slot]);
    free(standings);
    free(rearmost);
    return has_memory;
}
