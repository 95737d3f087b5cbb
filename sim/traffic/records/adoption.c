/*
 * Moving the traffic onto a new bake. A vehicle whose legs all exist unchanged keeps its slot, its
 * odometer and its grants, and never notices. Any other is lifted and set down in the nearest gap.
 */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"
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
    const road *own = &baked->roads.items[found];
    uint32_t first = baked->lane_tracks[own->first_lane];
    uint32_t end = baked->lane_tracks[own->first_lane + own->lane_count];
    if (before->flags & TRACK_TURN) {
        first = baked->bundles[baked->run_count + own->from].first;
        end = first + baked->bundles[baked->run_count + own->from].path_count;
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
    return type != NONE && job->all->builds[type].territory ? type : NONE;
}

/* False if its tail may still lie on a track that has changed, where others may be set down. */
static bool keep_leg_behind(const adoption *job, uint32_t slot)
{
    const vehicle *before = vehicle_at(job->old, slot);
    vehicle *own = vehicle_at(job->all, slot);
    const leg *current = leg_at(job->all, own, own->current);
    leg behind = *leg_at(job->old, before, before->current - 1);
    bool came_from_it = leg_end(job->old, before, before->current - 1) == current->start;
    behind.track = came_from_it ? same_track(job, behind.track) : NONE;
    *leg_at(job->all, own, own->current - 1) = behind.track == NONE ? *current : behind;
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

static bool keep_legs(const adoption *job, const vehicle *before, vehicle *own)
{
    const traffic *all = job->all;
    const build *was = &job->old->builds[before->type];
    const build *is = &all->builds[own->type];
    if (before->activity != ACTIVITY_DRIVING ||
        before->granted + 1 - before->current > all->leg_mask ||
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
            (number != before->current && region != own->region))
            return false;
        own->region = region;
        *leg_at(all, own, number) = same;
    }
    return before->queue != NONE ||
           all->roads->roads.items[leg_track(all, own, before->granted)->owner].is_end;
}

/* Copies who it is, and if it is kept, where it is. Its place in the lists comes later. */
static void copy_vehicle(const adoption *job, uint32_t slot)
{
    traffic *all = job->all;
    const vehicle *before = vehicle_at(job->old, slot);
    vehicle *own = vehicle_at(all, slot);
    uint32_t type = new_type(job, before);
    for (size_t i = 0; i < MOTION_FIELDS; i++)
        memcpy((uint32_t *)motion_field(&all->motion, i) + slot,
               (uint32_t *)motion_field(&job->old->motion, i) + slot, sizeof(uint32_t));
    all->looks[slot] = job->old->looks[slot];
    *own = *before;
    all->looks[slot].type = own->type = type == NONE ? 0 : type;
    own->flags &= VEHICLE_SHIFTING | VEHICLE_HAS_STOPPED | VEHICLE_ASKING;
    own->destination = same_point(job, before->destination);
    own->intent = own->queue = NONE;
    all->errands[slot] = job->old->errands[slot];
    uint32_t order =
        before->flags & VEHICLE_HAS_ORDER ? same_order(job, all->errands[slot].order) : NONE;
    if (order != NONE) {
        own->flags |= VEHICLE_HAS_ORDER;
        all->errands[slot].order = order;
    }
    own->yield_count = 0;
    if (type != NONE) {
        const wpt_agent_type *was = &job->old->roads->catalogue->types[before->type];
        if (was->acceleration != all->roads->catalogue->types[type].acceleration)
            slot_tune(all, slot);
    }
    job->is_kept[slot] &= type != NONE && keep_legs(job, before, own) && keep_leg_behind(job, slot);
    if (job->is_kept[slot]) {
        drop_passage(all, slot);
        all->looks[slot].state = own->flags & VEHICLE_SHIFTING ? LOOK_SHIFTING : WPT_STATE_MOVING;
        if (before->queue != NONE)
            queue_take_place(all, slot);
        return;
    }
    if (before->activity == ACTIVITY_DRIVING)
        all->motion.position[slot] = leg_end(job->old, before, before->planned) + PARKING_LEAP;
    own->activity = ACTIVITY_AWAY;
    slot_park(all, slot, ACTIVITY_AWAY);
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
    vehicle *own = vehicle_at(job->all, slot);
    yield *yields = yields_of(job->all, own);

    for (uint32_t i = 0; i < before->yield_count; i++) {
        yield held = yields_of(job->old, before)[i];
        if (!(held.to & YIELD_IS_LEADER) && own->yield_count < job->all->yield_capacity)
            yields[own->yield_count++] = held;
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
            const vehicle *own = vehicle_at(all, held.slot);
            if (!job->is_kept[held.slot] || held.end - own->current - 1 > old->leg_mask)
                continue;
            uint32_t index = leg_track(all, own, held.end - 1)->place;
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
    vehicle *own = vehicle_at(all, slot);
    uint32_t entry = NONE;
    if (before->activity == ACTIVITY_INSIDE) {
        all->errands[slot].door = same_point(job, job->old->errands[slot].door);
        all->errands[slot].door_queue = same_queue(job, job->old->errands[slot].door_queue);
        if (all->errands[slot].door == NONE || all->errands[slot].door_queue == NONE ||
            !queue_suits(all, all->errands[slot].door_queue, own->type))
            return false;
        entry = queue_track(all, all->errands[slot].door_queue)->owner;
    }
    const territory *land = all->builds[own->type].territory;
    own->region = entry != NONE ? land->region[entry] : land->region[all->roads->roads.count];
    if (before->activity == ACTIVITY_DRIVING || own->region == NONE)
        return false;
    slot_park(all, slot, before->activity);
    lane_spot spot = roads_nearest(all->roads, exact_pose(job->old, slot, 1).position, NULL, NULL);
    show_on_track(all, slot, &all->roads->tracks.items[spot.track], spot.along);
    all->motion.alarm[slot] = later(job->old->errands[slot].resume, all->now);
    return true;
}

/* As fast as it was going, if it can still stop for its line and for the one ahead. */
static float safe_speed(const traffic *all, uint32_t slot, const gap *found, ticks along,
                        float speed)
{
    int64_t clear = found->to - along;
    if (found->ahead.slot != NONE && found->ahead.slot != slot)
        clear +=
            after(all->motion.stop[found->ahead.slot], all->motion.position[found->ahead.slot]);
    return MIN(speed, sqrtf(2 * all->builds[vehicle_at(all, slot)->type].braking * (float)clear /
                            TICKS_PER_METRE));
}

static bool set_down(const adoption *job, uint32_t slot)
{
    traffic *all = job->all;
    wpt_pose was = exact_pose(job->old, slot, 1);
    uint32_t index;
    gap found;
    ticks along;
    if (!find_place(all, vehicle_at(all, slot)->type, was.position, &index, &found, &along))
        return false;
    const track *on = queue_track(all, index);
    pose at = track_pose(all->roads, on, along);
    bool is_moved = vector_distance(at.at, (vector){was.position.x, was.position.y}) > 0.5;
    float to_line = sqrtf(2 * all->builds[vehicle_at(all, slot)->type].braking *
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
    wpt_agent_id id = all->looks[slot].id;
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
