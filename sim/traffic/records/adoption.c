/*
 * Moving the traffic onto a new bake. A vehicle whose legs all exist unchanged keeps its slot, its
 * odometer and its grants, and never notices. Any other is lifted and set down in the nearest gap.
 */
#include "traffic/driver/driver.h"
#include "traffic/junctions/junctions.h"
#include "traffic/motion/motion.h"
#include "traffic/records/records.h"
#include "traffic/routes/routes.h"

#include <stdlib.h>

typedef struct adoption {
    traffic *all;
    const traffic *old;
    const uint32_t *types;
    bool *is_kept; /* for each slot */
} adoption;

static uint32_t same_point(const adoption *job, uint32_t point)
{
    return point == NONE
               ? NONE
               : graph_find_point(job->all->roads->graph, job->old->roads->graph->points[point].id);
}

static uint32_t same_road(const adoption *job, uint32_t index)
{
    const link_graph *graph = job->old->roads->graph;
    const graph_link *first = &graph->links[job->old->roads->roads.items[index].first_link];
    uint32_t link = graph_find_link(job->all->roads->graph, graph->points[first->from].id,
                                    graph->points[first->to].id);
    return link == NONE ? NONE : job->all->roads->link_road[link];
}

static bool tracks_match(const adoption *job, const track *before, const track *now)
{
    const roads *old = job->old->roads;
    const roads *baked = job->all->roads;
    const path *old_path = &old->paths.items[before->path];
    const path *new_path = &baked->paths.items[now->path];
    if (before->start != now->start || before->length != now->length || before->lane != now->lane ||
        (before->flags ^ now->flags) & (TRACK_QUEUE | TRACK_TURN) ||
        old_path->piece_count != new_path->piece_count)
        return false;
    vector moved =
        vector_subtract(baked->bundles[now->bundle].origin, old->bundles[before->bundle].origin);
    for (uint32_t i = 0; i < old_path->piece_count; i++) {
        const piece *a = &old->pieces.items[old_path->first_piece + i];
        const piece *b = &baked->pieces.items[new_path->first_piece + i];
        if (vector_distance(a->start.at, vector_add(b->start.at, moved)) > 0.002 ||
            a->start.z != b->start.z || a->to != b->to || a->slope != b->slope ||
            fabs(a->curvature - b->curvature) > 1e-6 ||
            vector_distance(a->start.direction, b->start.direction) > 1e-6)
            return false;
    }
    return true;
}

/* The very same track in the new bake, or NONE. */
static uint32_t same_track(const adoption *job, uint32_t index)
{
    const roads *baked = job->all->roads;
    const track *before = &job->old->roads->tracks.items[index];
    uint32_t found = same_road(job, track_road(job->old->roads, before));
    if (found == NONE)
        return NONE;
    const road *street = &baked->roads.items[found];
    uint32_t first = baked->lane_tracks[street->first_lane];
    uint32_t end = baked->lane_tracks[street->first_lane + street->lane_count];
    if (before->flags & TRACK_TURN) {
        first = baked->bundles[baked->run_count + street->from].first;
        end = first + baked->bundles[baked->run_count + street->from].path_count;
    }
    for (uint32_t i = first; i < end; i++)
        if (track_road(baked, &baked->tracks.items[i]) == found &&
            tracks_match(job, before, &baked->tracks.items[i]))
            return i;
    return NONE;
}

static uint32_t same_queue(const adoption *job, uint32_t index)
{
    uint32_t found =
        index == NONE ? NONE : same_track(job, job->old->roads->queues.items[index].track);
    return found == NONE ? NONE : job->all->roads->tracks.items[found].place;
}

static uint32_t same_order(const adoption *job, uint32_t order)
{
    return catalogue_find_order(job->all->roads->catalogue,
                                job->old->roads->catalogue->orders[order].id);
}

/* The new type, or NONE if the vehicle has to go. */
static uint32_t new_type(const adoption *job, const vehicle *before)
{
    uint32_t type = before->activity == ACTIVITY_NONE ? NONE : job->types[before->type];
    return type != NONE && job->all->specs[type].territory ? type : NONE;
}

/* False if its tail may still lie on a track that has changed, where others may be set down. */
static bool keep_leg_behind(const adoption *job, uint32_t slot)
{
    const vehicle *before = vehicle_at(job->old, slot);
    vehicle *driver = vehicle_at(job->all, slot);
    const leg *current = leg_at(job->all, driver, driver->current);
    leg behind = *leg_at(job->old, before, before->current - 1);
    bool came_from_it = leg_end(job->old, before, before->current - 1) == current->start;
    behind.track = came_from_it ? same_track(job, behind.track) : NONE;
    *leg_at(job->all, driver, driver->current - 1) = behind.track == NONE ? *current : behind;
    return !came_from_it || behind.track != NONE ||
           metres_between(job->old->motion.position[slot], current->start) >
               2 * job->all->roads->fleet.bodies[1].half_length + 1;
}

/* Nobody is kept who is not yet clear of a queue that has changed. */
static void rule_out_changed_queues(const adoption *job)
{
    const traffic *old = job->old;
    for (uint32_t slot = 0; slot < old->population.slot_count; slot++)
        job->is_kept[slot] = true;
    for (uint32_t i = 0; i < old->roads->queues.count; i++) {
        member at = last_member(old, i);
        if ((at.slot == NONE && !queue_has_ghost(old, i)) || same_queue(job, i) != NONE)
            continue;
        if (queue_has_ghost(old, i))
            job->is_kept[old->ghosts[i].slot] = false;
        for (; at.slot != NONE; at = member_ahead(old, at))
            job->is_kept[at.slot] = false;
    }
}

static bool keep_legs(const adoption *job, const vehicle *before, vehicle *driver)
{
    const traffic *all = job->all;
    const vehicle_spec *was = &job->old->specs[before->type];
    const vehicle_spec *is = &all->specs[driver->type];
    if (!is_on_road(before) || before->granted + 1 - before->current > all->leg_mask ||
        before->yield_count > all->yield_capacity || was->half_length != is->half_length ||
        was->gap != is->gap || was->braking != is->braking || was->is_large != is->is_large)
        return false;
    for (uint32_t number = before->current; after(number, before->granted) <= 0; number++) {
        leg same = *leg_at(job->old, before, number);
        same.track = same_track(job, same.track);
        if (same.track == NONE)
            return false;
        const track *on = &all->roads->tracks.items[same.track];
        uint32_t region = is->territory->region[track_road(all->roads, on)];
        if (region == NONE || !is->territory->usable[track_lane(all->roads, on)] ||
            (number != before->current && region != driver->region))
            return false;
        driver->region = region;
        *leg_at(all, driver, number) = same;
    }
    return before->queue != NONE ||
           all->roads->roads.items[leg_track(all, driver, before->granted)->owner].is_end;
}

/* Copies who it is, and if it is kept, where it is. Its place in the lists comes later. */
static void copy_vehicle(const adoption *job, uint32_t slot)
{
    traffic *all = job->all;
    const vehicle *before = vehicle_at(job->old, slot);
    vehicle *driver = vehicle_at(all, slot);
    uint32_t type = new_type(job, before);
    for (size_t i = 0; i < MOTION_FIELDS; i++)
        memcpy((uint32_t *)motion_field(&all->motion, i) + slot,
               (uint32_t *)motion_field(&job->old->motion, i) + slot, sizeof(uint32_t));
    all->render[slot] = job->old->render[slot];
    *driver = *before;
    all->render[slot].type = driver->type = type == NONE ? 0 : type;
    driver->navigation = (navigation_state){0};
    driver->approach.gave_way = driver->approach.is_held_back = false;
    driver->destination = same_point(job, before->destination);
    driver->intent = driver->queue = NONE;
    all->trips[slot] = job->old->trips[slot];
    uint32_t order = before->navigation.has_order ? same_order(job, all->trips[slot].order) : NONE;
    if (order != NONE) {
        driver->navigation.has_order = true;
        all->trips[slot].order = order;
    }
    driver->yield_count = 0;
    if (type != NONE) {
        const wpt_agent_type *was = &job->old->roads->catalogue->types[before->type];
        if (was->acceleration != all->roads->catalogue->types[type].acceleration)
            slot_tune(all, slot);
    }
    job->is_kept[slot] &=
        type != NONE && keep_legs(job, before, driver) && keep_leg_behind(job, slot);
    if (job->is_kept[slot]) {
        drop_passage(all, slot);
        if (driver->activity == ACTIVITY_HALTING)
            set_activity(all, slot, ACTIVITY_DRIVING);
        if (before->queue != NONE)
            queue_take_place(all, slot);
        return;
    }
    if (is_on_road(before))
        all->motion.position[slot] = leg_end(job->old, before, before->planned) + PARKING_LEAP;
    driver->activity = ACTIVITY_AWAY;
    take_off_road(all, slot, ACTIVITY_AWAY);
}

static void copy_lists(const adoption *job)
{
    traffic *all = job->all;
    const traffic *old = job->old;
    for (uint32_t i = 0; i < old->roads->queues.count; i++) {
        member at = last_member(old, i);
        uint32_t index = at.slot == NONE && !queue_has_ghost(old, i) ? NONE : same_queue(job, i);
        if (index == NONE)
            continue;
        if (queue_has_ghost(old, i) && all->ghost_count)
            all->ghosts[index] = old->ghosts[i];
        for (member behind = {.slot = NONE}; at.slot != NONE; at = member_ahead(old, at)) {
            if (job->is_kept[at.slot]) {
                queue_link(all, index, behind, at);
                behind = at;
            }
        }
    }
}

/* Its leaders have been linked already. */
static void copy_yields(const adoption *job, uint32_t slot)
{
    const vehicle *before = vehicle_at(job->old, slot);
    vehicle *driver = vehicle_at(job->all, slot);
    yield *yields = yields_of(job->all, driver);

    for (uint32_t i = 0; i < before->yield_count; i++) {
        yield held = yields_of(job->old, before)[i];
        if (!(held.to & YIELD_IS_LEADER) && driver->yield_count < job->all->yield_capacity)
            yields[driver->yield_count++] = held;
    }
}

/* Junctions may have merged or split, so each grant goes to the one that now has its last leg. */
static void copy_grants(const adoption *job)
{
    traffic *all = job->all;
    const traffic *old = job->old;
    for (size_t i = 0; i < old->roads->junctions.count; i++) {
        for (uint32_t k = 0; k < old->grant_counts[i]; k++) {
            grant held = old->grants[old->roads->junctions.items[i].first_grant + k];
            const vehicle *driver = vehicle_at(all, held.slot);
            if (!job->is_kept[held.slot] || held.end - driver->current - 1 > old->leg_mask)
                continue;
            uint32_t index = leg_track(all, driver, held.end - 1)->place;
            const junction *place = &all->roads->junctions.items[index];

            if (all->grant_counts[index] < place->grant_capacity)
                all->grants[place->first_grant + all->grant_counts[index]++] = held;
        }
    }
}

static bool stay_hidden(const adoption *job, uint32_t slot)
{
    traffic *all = job->all;
    const vehicle *before = vehicle_at(job->old, slot);
    vehicle *driver = vehicle_at(all, slot);
    uint32_t entry = NONE;
    if (before->activity == ACTIVITY_INSIDE) {
        all->trips[slot].door = same_point(job, job->old->trips[slot].door);
        all->trips[slot].door_queue = same_queue(job, job->old->trips[slot].door_queue);
        if (all->trips[slot].door == NONE || all->trips[slot].door_queue == NONE ||
            !queue_suits(all, all->trips[slot].door_queue, driver->type))
            return false;
        entry = queue_track(all, all->trips[slot].door_queue)->owner;
    }
    const territory *land = all->specs[driver->type].territory;
    driver->region = entry != NONE ? land->region[entry] : land->region[all->roads->roads.count];
    if (is_on_road(before) || driver->region == NONE)
        return false;
    take_off_road(all, slot, before->activity);
    lane_spot spot = roads_nearest(all->roads, exact_pose(job->old, slot, 1).position, NULL, NULL);
    show_on_track(all, slot, &all->roads->tracks.items[spot.track], spot.along);
    all->motion.alarm[slot] = later(job->old->trips[slot].resume, all->now);
    return true;
}

/* As fast as it was going, if it can still stop for its line and for the one ahead. */
static float safe_speed(const traffic *all, uint32_t slot, const gap *found, fixed along,
                        float speed)
{
    int64_t clear = found->to - along;
    if (found->ahead.slot != NONE && found->ahead.slot != slot)
        clear +=
            after(all->motion.stop[found->ahead.slot], all->motion.position[found->ahead.slot]);
    return MIN(speed, sqrtf(2 * all->specs[vehicle_at(all, slot)->type].braking * (float)clear /
                            FIXED_METRE));
}

static bool set_down(const adoption *job, uint32_t slot)
{
    traffic *all = job->all;
    wpt_pose was = exact_pose(job->old, slot, 1);
    uint32_t index;
    gap found;
    fixed along;
    if (!find_place(all, vehicle_at(all, slot)->type, was.position, &index, &found, &along))
        return false;
    const track *on = queue_track(all, index);
    pose at = track_pose(all->roads, on, along);
    bool is_moved = vector_distance(at.at, (vector){was.position.x, was.position.y}) > 0.5;
    float to_line = sqrtf(2 * all->specs[vehicle_at(all, slot)->type].braking *
                          (float)to_metres(on->length - along));
    float speed =
        MIN(MIN(was.speed, to_line), path_piece(all->roads, on->path, on->start + along)->speed);
    enter_gap(all, slot, index, &found, along,
              is_moved ? 0 : safe_speed(all, slot, &found, along, speed));
    if (is_moved)
        events_post(all->population.world->events, WPT_EVENT_DISPLACED, was.id, WPT_NO_ID);
    return true;
}

static void settle(const adoption *job, uint32_t slot)
{
    traffic *all = job->all;
    wpt_agent_id id = all->render[slot].id;
    if (job->is_kept[slot] || (new_type(job, vehicle_at(job->old, slot)) != NONE &&
                               (stay_hidden(job, slot) || set_down(job, slot)))) {
        keep_goal(all, slot);
        return;
    }
    slot_close(all, slot);
    if (id != WPT_NO_AGENT)
        events_post(all->population.world->events, WPT_EVENT_REMOVED, id, WPT_NO_ID);
}

wpt_status adopt_traffic(population *self, const population *old, const uint32_t *types)
{
    traffic *all = (traffic *)self;
    adoption job = {all, (const traffic *)old, types, calloc(old->slot_count + 1, sizeof(bool))};
    if (!job.is_kept || !slots_reserve(all, old->slot_count)) {
        free(job.is_kept);
        return WPT_ERROR_MEMORY;
    }
    self->count = self->slot_count = old->slot_count;
    rule_out_changed_queues(&job);
    for (uint32_t slot = 0; slot < self->slot_count; slot++)
        copy_vehicle(&job, slot);
    copy_lists(&job);
    copy_grants(&job);
    for (uint32_t slot = 0; slot < self->slot_count; slot++) {
        if (job.is_kept[slot]) {
            copy_yields(&job, slot);
            drop_spent_yields(all, vehicle_at(all, slot));
            find_piece(all, slot);
            set_limits(all, slot);
        }
    }
    for (uint32_t slot = 0; slot < self->slot_count; slot++)
        settle(&job, slot);
    free(job.is_kept);
    return WPT_OK;
}
