/*
 * The state machine of what a vehicle is doing. attention.c has what it does in each state.
 *
 *               PARKED <-- PULLING_OVER     PASSING
 *                  |                  ^     ^ |
 *                  v                  |     | v
 *                     CHANGING_LANE <--> DRIVING <--> HALTING
 *                                        ^  |  ^  |
 *            at a door, and out again    |  v  |  v    at a one-way end, and in at a start
 *                                       INSIDE <-> AWAY <-- NONE (a new vehicle)
 *
 * The game may move a vehicle in any state, which goes by way of AWAY, or remove it, to NONE.
 * It may take one off the road as HANDED_OVER, and give it back to DRIVING or CHANGING_LANE.
 */
#include "traffic/driver/driver.h"
#include "traffic/junctions/junctions.h"

uint16_t activity_shown_as(activity doing)
{
    static const uint16_t states[ACTIVITY_COUNT] = {
        [ACTIVITY_NONE] = RENDER_UNUSED,
        [ACTIVITY_DRIVING] = WPT_STATE_MOVING,
        [ACTIVITY_CHANGING_LANE] = RENDER_BESIDE_LANE,
        [ACTIVITY_PASSING] = RENDER_BESIDE_LANE,
        [ACTIVITY_PULLING_OVER] = RENDER_BESIDE_LANE,
        [ACTIVITY_PARKED] = RENDER_PARKED,
        [ACTIVITY_HALTING] = WPT_STATE_STOPPED,
        [ACTIVITY_INSIDE] = WPT_STATE_INSIDE,
        [ACTIVITY_AWAY] = WPT_STATE_AWAY,
        [ACTIVITY_HANDED_OVER] = WPT_STATE_HANDED_OVER,
    };
    return states[doing];
}

void set_activity(traffic *all, uint32_t slot, activity doing)
{
    vehicle_at(all, slot)->activity = (uint8_t)doing;
    all->render[slot].state = activity_shown_as(doing);
}

void reconsider_passage(traffic *all, uint32_t slot)
{
    withdraw_request(all, slot);
    vehicle_at(all, slot)->lane_review = all->now;
    if (vehicle_at(all, slot)->activity == ACTIVITY_HALTING)
        set_activity(all, slot, ACTIVITY_DRIVING);
}

void leave_lanes(traffic *all, uint32_t slot)
{
    if (!is_on_road(vehicle_at(all, slot)))
        return;
    reconsider_passage(all, slot);
    queues_leave(all, slot);
}

/*
 * Nobody is told that a vehicle has left the road. Its odometer and its legs leap ahead instead,
 * past everything that any yield or grant could still be waiting for.
 */
void take_off_road(traffic *all, uint32_t slot, activity doing)
{
    vehicle *driver = vehicle_at(all, slot);
    motion *moves = &all->motion;
    odometer position = moves->position[slot];
    if (is_on_road(driver))
        position = later(position, leg_end(all, driver, driver->planned)) + PARKING_LEAP;
    set_activity(all, slot, doing);
    driver->current = driver->granted = driver->planned += all->leg_mask + 1;
    driver->passage = (passage_features){0};
    driver->approach = (approach_state){0};
    driver->navigation.is_arriving = false;
    driver->navigation.lanes_missed = 0;
    driver->yield_count = 0;
    driver->queue = driver->intent = driver->signal_road = driver->waits_for = NONE;
    driver->refusal = WPT_WAIT_NONE;
    all->render[slot].anchor += position - moves->position[slot];
    moves->position[slot] = moves->stop[slot] = moves->wall[slot] = position;
    moves->speed[slot] = moves->cap[slot] = 0;
    moves->pedal[slot] = moves->pedal_before[slot] = 0;
    moves->steer_before[slot] = moves->steer[slot];
    set_cues(all, slot, INDICATORS | WPT_CUE_HORN, 0);
    moves->leader[slot] = slot;
    moves->alert[slot] = moves->decision[slot] = moves->horizon[slot] = position + FAR_AHEAD;
    moves->alarm[slot] = all->now + NEVER;
}

/* No two drivers are quite alike. */
static void slot_tune(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    const wpt_agent_type *type = &all->roads->catalogue->types[driver->type];
    motion *moves = &all->motion;
    driver->pace = natural_pace(all, slot);
    moves->headway[slot] =
        all->population.world->step + POLICY.least_reaction +
        (POLICY.most_reaction - POLICY.least_reaction) * trait_of(all, slot, TRAIT_CAUTION) +
        (all->specs[driver->type].is_long ? POLICY.long_reaction : 0);
    moves->braking[slot] = (float)type_braking(type);
    moves->rear_axle[slot] = (float)MAX(AXLE_SHARE * type->length / 2, 0.01);
    moves->curvature[slot] = moves->slip[slot] = moves->steer[slot] = 0;
    moves->cues[slot] = (uint32_t)agent_birthmark(all->population.world, all->render[slot].id)
                        << 16;
    all->motion.stopping[slot] =
        (float)(FIXED_METRE / (2 * EMERGENCY_BRAKING * type_braking(type)));
    all->motion.acceleration[slot] =
        type_acceleration(type) * (1 - 0.15F * random_unit(&driver->random));
}

uint32_t slot_open(traffic *all, uint32_t type, wpt_agent_id id)
{
    population *self = &all->population;
    while (all->first_free < self->slot_count && all->render[all->first_free].id != WPT_NO_AGENT)
        all->first_free++;
    uint32_t slot = all->first_free++;
    self->slot_count = MAX(self->slot_count, slot + 1);
    self->count++;
    vehicle *driver = vehicle_at(all, slot);
    *driver = (vehicle){.type = type,
                        .planned = driver->planned,
                        .random = random_start(self->world->seed, id),
                        .destination = NONE};
    all->render[slot] = (render_state){.id = id, .destination = WPT_NO_ID, .type = type};
    copy_view(all, slot);
    slot_tune(all, slot);
    take_off_road(all, slot, ACTIVITY_AWAY);
    return slot;
}

void slot_close(traffic *all, uint32_t slot)
{
    take_off_road(all, slot, ACTIVITY_NONE);
    all->render[slot] = (render_state){.id = WPT_NO_AGENT, .state = RENDER_UNUSED};
    unwatch(all, slot);
    all->trips[slot] = (trip){0};
    all->first_free = MIN(all->first_free, slot);
    all->population.count--;
}
