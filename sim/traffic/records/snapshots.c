/* Saving, hashing and restoring the traffic, and checking that what was restored is safe to step.
 */
#include "traffic/driver/driver.h"
#include "traffic/records/records.h"

#include <stddef.h>

static bool is_slot(const traffic *all, uint32_t slot)
{
    return slot == NONE || slot < all->population.slot_count;
}

static bool is_within(float value, float low, float high)
{
    return value >= low && value <= high;
}

static bool is_optional_index(uint32_t index, size_t count)
{
    return index == NONE || index < count;
}

static bool legs_are_sound(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    const roads *baked = all->roads;
    if (driver->granted - driver->current > driver->planned - driver->current ||
        driver->planned - driver->current >= all->leg_mask)
        return false;
    for (uint32_t number = driver->current; after(number, driver->planned) <= 0; number++) {
        const track *on = leg_track(all, driver, number);
        if (all->specs[driver->type].territory->region[track_road(baked, on)] != driver->region ||
            !(on->flags & TRACK_LONG) == all->specs[driver->type].is_long)
            return false;
        if (number != driver->planned &&
            (leg_at(all, driver, number + 1)->start != leg_end(all, driver, number) ||
             (on->flags & TRACK_TURN && on->next != leg_at(all, driver, number + 1)->track)))
            return false;
    }
    const track *granted = leg_track(all, driver, driver->granted);
    const path *on = &baked->paths.items[leg_track(all, driver, driver->current)->path];
    return !((granted->flags | leg_track(all, driver, driver->planned)->flags) & TRACK_TURN) &&
           driver->queue == (granted->flags & TRACK_QUEUE ? granted->place : NONE) &&
           (driver->queue == NONE ||
            driver->queue_start == leg_queue_start(all, driver, driver->granted)) &&
           all->render[slot].piece - on->first_piece < on->piece_count;
}

static bool render_is_sound(const traffic *all, const render_state *shown, odometer position)
{
    const roads *baked = all->roads;
    if (shown->state == RENDER_UNUSED)
        return shown->piece == 0 && shown->bundle == 0;
    /* A pose comes from a series in this angle, which overflows long before a float does. */
    return shown->piece < baked->pieces.count &&
           shown->bundle < baked->run_count + baked->node_count &&
           fabs(metres_between(position, shown->anchor) *
                baked->pieces.items[shown->piece].curvature) < 100;
}

static bool motion_is_sound(const traffic *all, uint32_t slot)
{
    const motion *moves = &all->motion;
    const vehicle *driver = vehicle_at(all, slot);
    const yield *yields = yields_of(driver);
    for (uint32_t i = 0; i < MIN(driver->yield_count, all->yield_capacity); i++)
        if (!is_slot(all, yield_slot(&yields[i])))
            return false;
    for (uint32_t i = 0; all->roads->tracks.count > 0 && i <= all->leg_mask; i++)
        if (leg_at(all, driver, i)->track >= all->roads->tracks.count)
            return false;
    return driver->yield_count <= all->yield_capacity &&
           moves->leader[slot] < all->population.slot_count &&
           is_within(moves->speed[slot], 0, 1000) && is_within(moves->cap[slot], 0, 1000) &&
           is_within(moves->acceleration[slot], 0, 50) &&
           is_within(moves->braking[slot], 0.05F, 100) &&
           is_within(moves->headway[slot], 0.01F, 10) &&
           is_within(moves->rear_axle[slot], 0.005F, 1000) &&
           is_within(moves->pedal[slot], -1e5F, 1e5F) &&
           is_within(moves->pedal_before[slot], -1e5F, 1e5F) &&
           is_within(moves->steer[slot], -1e3F, 1e3F) &&
           is_within(moves->steer_before[slot], -1e3F, 1e3F) &&
           is_within(moves->slip[slot], -1e3F, 1e3F) &&
           is_within(moves->curvature[slot], -1e3F, 1e3F) &&
           is_within(all->trips[slot].shift_to, -1000, 1000) &&
           is_within(moves->stopping[slot], 0, 1e4F) && driver->recess >= 0 &&
           driver->recess < FAR_AHEAD && is_within(all->trips[slot].shift, -1000, 1000) &&
           render_is_sound(all, &all->render[slot], moves->position[slot]);
}

static bool place_is_sound(const traffic *all, const vehicle *driver, uint32_t index, fixed along)
{
    return index < all->roads->queues.count && waiting_track(all, index, driver->type) &&
           all->specs[driver->type].territory->region[queue_track(all, index)->owner] ==
               driver->region &&
           along >= 0 && along <= queue_track(all, index)->length + FIXED_METRE;
}

static bool errand_is_sound(const traffic *all, const errand *task)
{
    return task->kind <= ERRAND_FLEE &&
           (task->kind == ERRAND_NONE || is_optional_index(task->road, all->roads->roads.count)) &&
           (task->kind != ERRAND_PULL_OVER ||
            (task->queue < all->roads->queues.count && task->along >= 0 &&
             task->along < FAR_AHEAD * 31 && is_within(task->aside, -1000, 1000) &&
             task->seconds >= 0));
}

static bool encounter_is_sound(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    const trip *journey = &all->trips[slot];
    const pass *loan = &journey->pass;
    bool borrows = driver->activity == ACTIVITY_PASSING && loan->track != NONE;
    return errand_is_sound(all, &journey->errand) && is_slot(all, journey->encounter.hindered_by) &&
           is_slot(all, journey->courtesy.to) &&
           journey->encounter.siren < all->population.slot_count &&
           is_within(journey->free_speed, 0, 1000) &&
           is_within(journey->held_back_speed, 0, 1000) &&
           !(journey->indicator.cue & ~INDICATORS) &&
           (driver->activity != ACTIVITY_PASSING ||
            (driver->current == driver->granted || journey->shift_to == 0)) &&
           ((driver->activity != ACTIVITY_PULLING_OVER && driver->activity != ACTIVITY_PASSING) ||
            driver->queue != NONE || journey->shift_to == 0) &&
           (!borrows || (loan->track < all->roads->small_track_count &&
                         all->roads->tracks.items[loan->track].flags & TRACK_QUEUE &&
                         loan->from >= 0 && loan->to >= loan->from && loan->to < FAR_AHEAD * 31));
}

static bool vehicle_is_sound(const traffic *all, uint32_t slot)
{
    const roads *baked = all->roads;
    const vehicle *driver = vehicle_at(all, slot);
    const render_state *shown = &all->render[slot];
    if (driver->activity >= ACTIVITY_COUNT || driver->refusal >= REFUSAL_COUNT ||
        !is_within(driver->pace, 0.01F, 10) || !is_within(driver->stretch.cap, 0, 1000) ||
        shown->state != activity_shown_as(driver->activity) ||
        driver->type >= WPT_MAX_AGENT_TYPES || !motion_is_sound(all, slot) ||
        !encounter_is_sound(all, slot) ||
        (driver->activity == ACTIVITY_NONE) != (shown->id == WPT_NO_AGENT))
        return false;
    if (driver->activity == ACTIVITY_NONE)
        return driver->queue == NONE && !driver->special.is_watched;
    const territory *land = all->specs[driver->type].territory;
    const route *kept = &all->trips[slot].route;
    if (!land || driver->region >= land->region_count || shown->type != driver->type ||
        !is_slot(all, driver->waits_for) ||
        (all->trips[slot].entry_goal &&
         !is_optional_index(all->trips[slot].entry, baked->roads.count)) ||
        !is_optional_index(driver->destination, baked->graph->point_count) ||
        (driver->navigation.has_next_goal &&
         !is_optional_index(all->trips[slot].next_destination, baked->graph->point_count)) ||
        (driver->navigation.has_order && all->trips[slot].order >= baked->catalogue->order_count) ||
        !is_optional_index(driver->signal_road, baked->roads.count) ||
        (driver->signal_road != NONE && baked->roads.items[driver->signal_road].signal == NONE) ||
        (driver->navigation.is_arriving && driver->destination == NONE) ||
        (driver->navigation.has_route &&
         (kept->road >= baked->roads.count || kept->count > ROUTE_EXITS)))
        return false;
    if (is_on_road(driver))
        return legs_are_sound(all, slot) &&
               (shown->state != RENDER_BESIDE_LANE ||
                after(all->trips[slot].shift_end, all->trips[slot].shift_start) > 0);
    if (driver->current != driver->granted || driver->current != driver->planned)
        return false;
    if (driver->activity == ACTIVITY_PARKED)
        return driver->queue == NONE &&
               place_is_sound(all, driver, all->trips[slot].door_queue,
                              all->trips[slot].parked_along) &&
               after(all->trips[slot].shift_end, all->trips[slot].shift_start) > 0;
    return driver->queue == NONE &&
           (driver->activity != ACTIVITY_INSIDE ||
            (all->trips[slot].door < baked->graph->point_count &&
             is_optional_index(all->trips[slot].door_queue, baked->queues.count) &&
             (all->trips[slot].door_queue == NONE ||
              queue_suits(all, all->trips[slot].door_queue, driver->type))));
}

static bool roads_are_sound(const traffic *all)
{
    const roads *baked = all->roads;
    for (uint32_t i = 0; i < baked->queues.count; i++) {
        const queue_state *state = &all->queues[i];
        if (!is_slot(all, state->last) || !is_slot(all, state->asker) ||
            !is_optional_index(state->blocked_on, baked->queues.count) ||
            (state->asker != NONE && vehicle_at(all, state->asker)->queue != i))
            return false;
    }
    for (size_t i = 0; i < all->ghost_count; i++)
        if (!is_slot(all, all->ghosts[i].slot))
            return false;
    for (uint32_t i = 0; i < all->claim_count; i++) {
        const queue_claims *made = &all->claims[i];
        if ((made->long_asker != NONE && made->long_asker != all->queues[i].asker) ||
            made->entry_length < 0)
            return false;
    }
    for (size_t i = 0; i < baked->signals.count; i++)
        if (all->signals[i].phase >= MAX(baked->signals.items[i].phase_count, 1) ||
            all->signals[i].stage > STAGE_CLEARANCE ||
            !is_optional_index(all->signals[i].forced, baked->signals.items[i].phase_count + 1) ||
            !is_optional_index(all->signals[i].bound_for, baked->signals.items[i].phase_count + 1))
            return false;
    return true;
}

bool traffic_is_sound(const traffic *all)
{
    for (uint32_t slot = 0; slot < all->population.slot_count; slot++)
        if (!vehicle_is_sound(all, slot))
            return false;
    return roads_are_sound(all);
}

static bool archive_grants(traffic *all, archive *state)
{
    for (size_t i = 0; i < all->roads->junctions.count; i++) {
        const junction *place = &all->roads->junctions.items[i];
        grant *grants = &all->grants[place->first_grant];
        ARCHIVE(state, all->grant_counts[i]);
        if (all->grant_counts[i] > place->grant_capacity)
            return false;
        ARCHIVE_ARRAY(state, grants, all->grant_counts[i]);
        for (uint32_t k = 0; k < all->grant_counts[i]; k++)
            if (grants[k].slot >= all->population.slot_count)
                return false;
    }
    return true;
}

static void archive_vehicles(traffic *all, archive *state)
{
    uint32_t count = all->population.slot_count;
    for (size_t i = 0; i < MOTION_FIELDS; i++)
        if (motion_field(&all->motion, i) != (void *)all->motion.next_stop)
            archive_words(state, motion_field(&all->motion, i), count * sizeof(uint32_t));
    archive_words(state, all->vehicles, count * all->stride);
    ARCHIVE_ARRAY(state, all->render, count);
    for (uint32_t slot = 0; slot < count; slot++) {
        archive_words(state, &all->trips[slot], offsetof(trip, route));
        if (vehicle_at(all, slot)->navigation.has_route) {
            archive_words(state, &all->trips[slot].route, offsetof(route, exits));
            archive_bytes(state, all->trips[slot].route.exits,
                          MIN(all->trips[slot].route.count, ROUTE_EXITS));
        }
    }
}

wpt_status archive_traffic(population *self, archive *state)
{
    traffic *all = (traffic *)self;
    const roads *baked = all->roads;
    uint32_t slot_count = self->slot_count;
    ARCHIVE(state, slot_count);
    if (archive_is_restoring(state)) {
        if (slot_count > WPT_MAX_AGENTS ||
            !archive_holds(state, (uint64_t)slot_count * all->stride))
            return WPT_ERROR_FORMAT;
        if (!slots_reserve(all, slot_count))
            return WPT_ERROR_MEMORY;
        self->slot_count = slot_count;
    }
    ARCHIVE(state, all->started);
    ARCHIVE(state, all->last_block);
    ARCHIVE(state, all->news.next);
    ARCHIVE(state, all->news.left);
    ARCHIVE_ARRAY(state, all->jams, baked->roads.count);
    archive_vehicles(all, state);
    ARCHIVE_ARRAY(state, all->queues, baked->queues.count);
    ARCHIVE_ARRAY(state, all->holds, baked->queues.count);
    ARCHIVE_ARRAY(state, all->notice_until, baked->junctions.count);
    ARCHIVE_ARRAY(state, all->ghosts, all->ghost_count);
    ARCHIVE_ARRAY(state, all->claims, all->claim_count);
    ARCHIVE_ARRAY(state, all->signals, baked->signals.count);
    ARCHIVE_ARRAY(state, all->crossings, baked->crossings.count);
    ARCHIVE(state, all->has_crossing_in_use);

    bool is_sound = archive_grants(all, state);
    if (!archive_is_restoring(state))
        return WPT_OK;
    for (uint32_t slot = 0; slot < slot_count; slot++) {
        self->count += vehicle_at(all, slot)->activity != ACTIVITY_NONE;
        if (vehicle_at(all, slot)->special.is_watched &&
            vehicle_at(all, slot)->activity != ACTIVITY_NONE)
            watch(all, slot);
    }
    if (!is_sound || !traffic_is_sound(all))
        return WPT_ERROR_FORMAT;
    for (uint32_t slot = 0; slot < slot_count; slot++)
        copy_view(all, slot);
    return WPT_OK;
}
