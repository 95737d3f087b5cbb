/* People's slots, and keeping the grid and the crossings in step with what is in them. */
#include "crowd/grid.h"

#include <string.h>

/* `items` is the address of a pointer. What is added is zeroed. */
static bool grow(const wpt_allocator *allocator, void *items, size_t item_size, uint32_t count,
                 uint32_t capacity)
{
    char *memory;
    memcpy(&memory, items, sizeof memory);
    memory = capacity <= SIZE_MAX / item_size
                 ? memory_grow(allocator, memory, count * item_size, capacity * item_size)
                 : NULL;
    if (!memory)
        return false;
    memset(memory + count * item_size, 0, (capacity - count) * item_size);
    memcpy(items, &memory, sizeof memory);
    return true;
}

#define GROW(people, field, wanted)                                                                \
    grow((people)->map->allocator, &(people)->field, sizeof *(people)->field, (people)->capacity,  \
         wanted)

bool crowd_reserve(crowd *people, uint32_t capacity)
{
    if (capacity <= people->capacity)
        return true;
    capacity = MAX(capacity, people->capacity + people->capacity / 2);
    if (!GROW(people, walkers, capacity) || !GROW(people, itineraries, capacity) ||
        !GROW(people, seen, capacity) || !GROW(people, seen_next, capacity) ||
        !GROW(people, bodies, capacity) || !GROW(people, deferred, capacity) ||
        !GROW(people, grid.next, capacity) || !GROW(people, grid.cells, capacity))
        return false;
    for (uint32_t slot = people->capacity; slot < capacity; slot++)
        people->grid.cells[slot] = NONE;
    people->capacity = capacity;
    return true;
}

uint32_t crowd_take_slot(crowd *people, uint32_t type, wpt_agent_id id)
{
    uint32_t slot = people->first_free;
    while (slot < people->base.slot_count && people->walkers[slot].activity != ACTIVITY_NONE)
        slot++;
    if (!crowd_reserve(people, slot + 1))
        return NONE;
    people->first_free = slot + 1;
    people->base.slot_count = MAX(people->base.slot_count, slot + 1);
    people->base.count++;
    itinerary *plans = &people->itineraries[slot];
    *plans = (itinerary){.random = random_start(people->base.world->seed, id),
                         .next_link = NONE,
                         .destination = NONE,
                         .order = NONE,
                         .counted = NO_TALLY};
    people->walkers[slot] = (walker){.activity = ACTIVITY_AWAY,
                                     .type = type,
                                     .id = id,
                                     .destination_id = WPT_NO_ID,
                                     .radius = (float)people->types[type].radius,
                                     .pace = draw_pace(&plans->random),
                                     .detour = NONE,
                                     .corner = NONE,
                                     .claim = NONE,
                                     .queue = NONE,
                                     .waits_for = NONE};
    return slot;
}

static crossing_state *crossing_at(const crowd *people, uint32_t gate)
{
    return &people->base.world->crossings[people->map->gates.items[gate].crossing];
}

void crowd_tally(crowd *people, tally counted, int change)
{
    if (counted.gate != NONE)
        mark_crossing_busy(people->base.world->busy_crossings,
                           people->map->gates.items[counted.gate].crossing);
    if (counted.stage == STAGE_ADMITTED)
        crossing_at(people, counted.gate)->occupying += change;
    if (counted.stranded)
        crossing_at(people, counted.gate)->stranded += change;
    if (counted.stage == STAGE_WAITING)
        crossing_at(people, counted.gate)->waiting += change;
    if (counted.corner != NONE) {
        corner_load *load = &people->loads[counted.corner];
        *(counted.place & PLACE_STANDING ? &load->standing : &load->passing) += change;
        if (counted.queue != NONE && counted.stage == STAGE_CLEAR)
            load->leaving += change;
        else if (counted.place == (PLACE_STANDING | PLACE_LANDING))
            load->landed += change;
    }
    if (counted.claim != NONE)
        people->loads[counted.claim].claims[counted.is_landing][counted.seniority] += change;
    if (counted.link != NONE) {
        narrows_load *load = &people->narrows[counted.link];
        *(counted.narrows_stage == STAGE_ADMITTED ? &load->inside : &load->waiting) += change;
    }
    if (counted.queue != NONE) {
        people->queues[counted.queue].people += change;
        people->queues[counted.queue].in_corners += counted.corner != NONE ? change : 0;
    }
}

static void count_as(crowd *people, uint32_t slot, tally now)
{
    wpt_agent_id id = people->walkers[slot].id;
    tally *counted = &people->itineraries[slot].counted;
    crowd_tally(people, *counted, -1);
    if (counted->gate != NONE && crossing_at(people, counted->gate)->someone == id)
        crossing_at(people, counted->gate)->someone = WPT_NO_AGENT;
    *counted = now;
    crowd_tally(people, now, 1);
    if (now.gate != NONE &&
        (now.stage == STAGE_ADMITTED || crossing_at(people, now.gate)->occupying == 0))
        crossing_at(people, now.gate)->someone = id;
}

void crowd_remove(population *self, uint32_t slot)
{
    crowd *people = (crowd *)self;
    count_as(people, slot, NO_TALLY);
    people->walkers[slot] = (walker){0};
    crowd_publish(people, slot);
    people->itineraries[slot] = (itinerary){0};
    people->first_free = MIN(people->first_free, slot);
    self->count--;
    while (self->slot_count > 0 && people->walkers[self->slot_count - 1].activity == ACTIVITY_NONE)
        self->slot_count--;
}

/* Those nearby must look again before they move: they had counted on the room being empty. */
static void alert_neighbours(crowd *people, vector position)
{
    double range = 2 * people->top_radius + MOST_PEOPLE_ROOM;
    grid_walk walk;
    grid_walk_in(&walk, &people->grid, box_around(position, range));
    for (uint32_t other; (other = grid_next(&walk)) != NONE;)
        if (vector_distance(people->seen[other].position, position) < range)
            people->walkers[other].people_room = 0;
}

void crowd_publish(crowd *people, uint32_t slot)
{
    const walker *person = &people->walkers[slot];
    bool visible = is_in_sight(person);
    people->seen[slot] = people->seen_next[slot] = sighting_of(person);
    grid_put(&people->grid, slot, visible ? grid_cell_at(&people->grid, person->position) : NONE);
    if (visible)
        alert_neighbours(people, person->position);
}

void crowd_recount(crowd *people, uint32_t slot)
{
    count_as(people, slot, tally_of(&people->walkers[slot]));
}
