/* Making the queues' lists, for vehicles that have been matched to their tracks. */
#include "traffic/junctions/junctions.h"
#include "traffic/motion/motion.h"
#include "traffic/records/reinstate.h"

/* A vehicle's entry in the list of a queue. It may have one in each of several. */
typedef struct standing {
    uint32_t queue;
    fixed along;
    member entry;
    uint32_t leg;  /* on which it has its place there */
    bool has_left; /* and has no place */
} standing;

typedef ARRAY(standing) standing_list;

/* Queue by queue, from the front to the back. */
static int compare_standings(const void *left, const void *right)
{
    const standing *a = left;
    const standing *b = right;
    if (a->queue != b->queue)
        return a->queue < b->queue ? -1 : 1;
    if (a->along != b->along)
        return a->along > b->along ? -1 : 1;
    if (a->entry.slot != b->entry.slot)
        return a->entry.slot < b->entry.slot ? -1 : 1;
    return a->has_left - b->has_left;
}

/* The last to have crossed the line of a queue track, if it may still be in the way of the next. */
static bool list_last_to_leave(const traffic *all, uint32_t track_index, const uint32_t *rearmost,
                               standing_list *list)
{
    const roads *baked = all->roads;
    const track *lane = &baked->tracks.items[track_index];
    double nearest = to_metres(queue_track(all, lane->place)->length) +
                     2 * baked->fleet.bodies[1].half_length + 1;
    uint32_t found = NONE;
    track_tree tree;
    track_tree_start(&tree, track_index, to_metres(start_in_queue(all, lane)));
    track_tree_grow(&tree, baked, 0);
    for (uint32_t i = 1; i < tree.count; i++) {
        const struct track_branch *branch = &tree.branches[i];
        uint32_t slot = rearmost[branch->track];
        if (branch->start >= nearest || branch->track == track_index)
            continue;
        if (slot == NONE) {
            track_tree_grow(&tree, baked, i);
        } else if (branch->start + to_metres(distance_on_leg(all, slot)) < nearest) {
            nearest = branch->start + to_metres(distance_on_leg(all, slot));
            found = slot;
        }
    }
    if (found == NONE)
        return true;
    member leaving = {found, all->motion.position[found] - (uint32_t)to_fixed(nearest), 0};
    return ARRAY_PUSH(*list, (standing){lane->place, to_fixed(nearest), leaving, 0, true});
}

/* A long vehicle is among the cars of a queue before it gets to its stand. */
static bool list_if_in_queue(const traffic *all, uint32_t slot, standing_list *list)
{
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t number = driver->current;
    while (number != driver->planned && !(leg_track(all, driver, number)->flags & TRACK_QUEUE))
        number++;
    const track *first = leg_track(all, driver, number);
    if (!(first->flags & TRACK_QUEUE))
        return true;
    member joining = {slot, leg_queue_start(all, driver, number), 0};
    fixed along = member_along(all, joining);
    return along < 0 || (along == 0 && number != driver->current) ||
           ARRAY_PUSH(*list, (standing){first->place, along, joining, number, false});
}

static bool list_standings(const traffic *all, uint32_t *rearmost, standing_list *list)
{
    const roads *baked = all->roads;
    for (size_t i = 0; i < baked->tracks.count; i++)
        rearmost[i] = NONE;
    for (uint32_t slot = 0; slot < all->population.slot_count; slot++) {
        const vehicle *driver = vehicle_at(all, slot);
        if (!is_on_road(driver))
            continue;
        uint32_t *last = &rearmost[leg_at(all, driver, driver->current)->track];
        if (*last == NONE || distance_on_leg(all, slot) < distance_on_leg(all, *last))
            *last = slot;
        if (!list_if_in_queue(all, slot, list))
            return false;
    }
    for (uint32_t i = 0; i < baked->tracks.count; i++)
        if (baked->tracks.items[i].flags & TRACK_QUEUE &&
            !list_last_to_leave(all, i, rearmost, list))
            return false;
    array_sort(list->items, list->count, sizeof(standing), compare_standings);
    return true;
}

/* Where a line has moved back, those behind it close up. False if it cannot. */
static bool keep_behind(traffic *all, member joining, member ahead)
{
    int64_t excess =
        ahead.slot == NONE ? 0 : LEAST_CLEARANCE - clearance_between(all, joining, ahead);
    if (excess <= 0)
        return true;
    if (excess > distance_on_leg(all, joining.slot) || excess > to_fixed(MATCH_REACH))
        return false;
    all->motion.position[joining.slot] -= (uint32_t)excess;
    all->motion.stop[joining.slot] -= (uint32_t)excess;
    find_piece(all, joining.slot);
    return true;
}

/* It is taken off this list by its leg behind, should it leave the road. */
static void note_queue_left(traffic *all, standing listed)
{
    vehicle *driver = vehicle_at(all, listed.entry.slot);
    const track *left = waiting_track(all, listed.queue, driver->type);
    *leg_at(all, driver, driver->current - 1) =
        (leg){(uint32_t)(left - all->roads->tracks.items),
              listed.entry.start + (uint32_t)start_in_queue(all, left)};
}

static void join_queue(traffic *all, standing listed)
{
    vehicle *driver = vehicle_at(all, listed.entry.slot);
    member ahead = last_member(all, listed.queue);
    member joining = listed.entry;
    if (!is_on_road(driver) || ahead.slot == listed.entry.slot)
        return;
    if (!listed.has_left) {
        if (!keep_behind(all, joining, ahead)) {
            take_off_road(all, listed.entry.slot, ACTIVITY_AWAY);
            return;
        }
        driver->granted = listed.leg;
        forget_stretch(all, listed.entry.slot);
        queue_take_place(all, listed.entry.slot);
    } else {
        note_queue_left(all, listed);
    }
    queue_link(all, listed.queue, joining, ahead);
    queue_link(all, listed.queue, (member){.slot = NONE}, joining);
}

static bool are_apart(const traffic *all, member behind, member ahead)
{
    return behind.slot == NONE || ahead.slot == NONE || clearance_between(all, behind, ahead) > 0;
}

/* Makes it a ghost of the lane that it is leaving. False if it cannot be. */
static bool haunt_old_lane(traffic *all, uint32_t slot, lane_spot beside)
{
    uint32_t index = all->roads->tracks.items[beside.track].place;
    beside.along += start_in_queue(all, &all->roads->tracks.items[beside.track]);
    member ghost = {slot, all->motion.position[slot] - (uint32_t)beside.along, 0};
    member behind = {.slot = NONE};
    member ahead = last_member(all, index);
    for (; ahead.slot != NONE && member_along(all, ahead) < beside.along;
         ahead = member_ahead(all, ahead))
        behind = ahead;
    if (count_ghosts(all, index) == GHOSTS || !are_apart(all, behind, ghost) ||
        !are_apart(all, ghost, ahead))
        return false;
    add_ghost(all, index, ghost);
    yield_to_ghosts(all, index, ghost);
    make_ghosts_heed(all, index, ghost);
    if (ahead.slot != NONE)
        make_ghosts_heed(all, index, ahead);
    if (behind.slot != NONE)
        yield_to_ghosts(all, index, behind);
    return true;
}

/* One that cannot go on with its change stands in the lane that it was changing to. */
static void resume_lane_change(traffic *all, uint32_t slot, const agent_record *record)
{
    const vehicle_record *way = &record->vehicle;
    const vehicle *driver = vehicle_at(all, slot);
    const track *on = leg_track(all, driver, driver->current);
    float to_go = way->shift_length - way->shift_driven;
    if (way->sidestep != RECORDED_LANE_CHANGE || !(on->flags & TRACK_QUEUE) ||
        !(way->shift_driven >= 0 && to_go > 0.01F) || way->shift_length > 5000 ||
        fabsf(way->shift) > 1000 || to_go > to_metres(on->length - distance_on_leg(all, slot)))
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

/* Puts it at the head of a list that has nobody who has left. */
static void lead_queue(traffic *all, standing listed)
{
    member first = {.slot = NONE};
    for (member at = last_member(all, listed.queue); at.slot != NONE; at = member_ahead(all, at)) {
        if (at.slot == listed.entry.slot || !member_has_place(all, listed.queue, at))
            return;
        first = at;
    }
    note_queue_left(all, listed);
    queue_link(all, listed.queue, first, listed.entry);
}

static bool find_standings(const traffic *all, standing_list *list)
{
    const wpt_allocator *allocator = all->roads->allocator;
    uint32_t *rearmost = memory_alloc(allocator, (all->roads->tracks.count + 1) * sizeof *rearmost);
    bool has_memory = rearmost && list_standings(all, rearmost, list);
    memory_free(allocator, rearmost);
    return has_memory;
}

bool line_up_queues(traffic *all, const agent_record *records)
{
    standing_list list = {.allocator = all->roads->allocator};
    bool has_memory = find_standings(all, &list);
    for (size_t i = 0; has_memory && i < list.count; i++)
        join_queue(all, list.items[i]);
    for (uint32_t slot = 0; has_memory && slot < all->population.slot_count; slot++)
        if (is_on_road(vehicle_at(all, slot)))
            resume_lane_change(all, slot, &records[slot]);
    ARRAY_FREE(list);
    return has_memory;
}

/* Where the last to leave a queue was lifted, the one before it may still be in the way. */
bool replace_lifted_leavers(traffic *all)
{
    standing_list list = {.allocator = all->roads->allocator};
    bool has_memory = find_standings(all, &list);
    for (size_t i = 0; has_memory && i < list.count; i++)
        if (list.items[i].has_left)
            lead_queue(all, list.items[i]);
    ARRAY_FREE(list);
    return has_memory;
}
