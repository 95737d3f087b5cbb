/* The arrays that have an entry for each vehicle. */
#include "traffic/records/records.h"

#include <stdlib.h>
#include <string.h>

/* With calloc(), so that pages which are never used, such as wanderers' trips, cost nothing. */
static bool grow(void *array, size_t kept, size_t capacity, size_t item_size, bool is_all_used)
{
    void *old;
    memcpy(&old, array, sizeof old);
    void *grown = calloc(capacity, item_size);
    if (!grown)
        return false;
    if (is_all_used)
        prefer_large_pages(grown, capacity * item_size);
    if (kept)
        memcpy(grown, old, kept * item_size);
    free(old);
    memcpy(array, &grown, sizeof grown);
    return true;
}

bool slots_reserve(traffic *all, size_t extra)
{
    size_t wanted = all->population.count + extra;
    if (wanted <= all->capacity)
        return true;
    size_t capacity = MAX(wanted, all->capacity + all->capacity / 2);
    size_t kept = all->population.slot_count;
    for (size_t i = 0; i < MOTION_FIELDS; i++)
        if (!grow((char *)&all->motion + i * sizeof(void *), kept, capacity, sizeof(uint32_t),
                  true))
            return false;
    if (!grow(&all->vehicles, kept, capacity, all->stride, true) ||
        !grow(&all->render, kept, capacity, sizeof(render_state), true) ||
        !grow(&all->trips, kept, capacity, sizeof(trip), false) ||
        !grow(&all->alerted, 0, capacity, sizeof(uint32_t), false) ||
        !grow(&all->requests, 0, capacity, sizeof(request), false) ||
        !grow(&all->chores, 0, capacity, sizeof(chore), false))
        return false;
    all->capacity = (uint32_t)capacity;
    return true;
}

void slots_free(traffic *all)
{
    for (size_t i = 0; i < MOTION_FIELDS; i++)
        free(motion_field(&all->motion, i));
    free(all->vehicles);
    free(all->render);
    free(all->trips);
    free(all->alerted);
    free(all->requests);
    free(all->chores);
}

/*
 * Nobody is told that a vehicle has left the road. Its odometer and its legs leap ahead instead,
 * past everything that any yield or grant could still be waiting for.
 */
void slot_park(traffic *all, uint32_t slot, activity doing)
{
    vehicle *driver = vehicle_at(all, slot);
    motion *moves = &all->motion;
    odometer position = moves->position[slot];
    if (driver->activity == ACTIVITY_DRIVING)
        position = later(position, leg_end(all, driver, driver->planned)) + PARKING_LEAP;
    driver->activity = doing;
    driver->current = driver->granted = driver->planned += all->leg_mask + 1;
    driver->flags &= TRIP_FLAGS;
    driver->yield_count = 0;
    driver->queue = driver->intent = driver->signal_road = driver->waits_for = NONE;
    driver->wait = WPT_WAIT_NONE;
    all->render[slot].anchor += position - moves->position[slot];
    moves->position[slot] = moves->stop[slot] = moves->wall[slot] = position;
    moves->speed[slot] = moves->cap[slot] = 0;
    moves->braking[slot] = 1;
    moves->leader[slot] = slot;
    moves->alert[slot] = moves->horizon[slot] = position + FAR_AHEAD;
    moves->alarm[slot] = all->now + NEVER;

    all->render[slot].state = doing == ACTIVITY_INSIDE ? WPT_STATE_INSIDE
                              : doing == ACTIVITY_AWAY ? WPT_STATE_AWAY
                                                       : RENDER_UNUSED;
}

/* No two drivers are quite alike. */
void slot_tune(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    const wpt_agent_type *type = &all->roads->catalogue->types[driver->type];

    driver->slowness = (uint16_t)random_below(&driver->random, 65536 * 8 / 100);
    all->motion.acceleration[slot] =
        (float)CLAMP(type->acceleration, 0.05, 50) * (1 - 0.15F * random_unit(&driver->random));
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
    slot_tune(all, slot);
    all->render[slot] = (render_state){.id = id, .destination = WPT_NO_ID, .type = type};
    slot_park(all, slot, ACTIVITY_AWAY);
    return slot;
}

void slot_close(traffic *all, uint32_t slot)
{
    slot_park(all, slot, ACTIVITY_NONE);
    all->render[slot] = (render_state){.id = WPT_NO_AGENT, .state = RENDER_UNUSED};
    all->trips[slot] = (trip){0};
    all->first_free = MIN(all->first_free, slot);
    all->population.count--;
}
