/* What must hold of a crowd between any two steps. */
#include "crowd/grid.h"
#include "crowd/walk/walk.h"

#include <string.h>

/* Metres by which rounding may let things overlap. */
#define TOLERANCE 0.011

static bool is_filed(const people_grid *grid, uint32_t slot)
{
    uint32_t at = grid->heads[grid->cells[slot]];
    while (at < slot)
        at = grid->next[at];
    return at == slot;
}

static bool overlaps_somebody(const crowd *people, uint32_t slot)
{
    const sighting *self = &people->seen[slot];
    grid_walk walk;
    grid_walk_in(&walk, &people->grid, box_around(self->position, 2 * people->top_radius));
    for (uint32_t other; (other = grid_next(&walk)) != NONE;) {
        const sighting *seen = &people->seen[other];
        /* Well within a level, since those on a ramp come onto another gradually. */
        if (other != slot && fabsf(seen->z - self->z) < BODY_HEIGHT &&
            vector_distance(seen->position, self->position) <
                seen->radius + self->radius - TOLERANCE)
            return true;
    }
    return false;
}

static const char *validate_place(const crowd *people, uint32_t slot)
{
    const foot_map *map = people->map;
    const walker *person = &people->walkers[slot];
    if (people->grid.cells[slot] != grid_cell_at(&people->grid, person->position) ||
        !is_filed(&people->grid, slot))
        return "the grid has somebody in the wrong cell";
    if (vector_distance(people->seen[slot].position, person->position) > 0)
        return "others see somebody where they are not";
    if (overlaps_somebody(people, slot))
        return "two people overlap";
    if (map_wall_gap(map, link_of(people, person)->obstacles, person->position) <
        person->radius - TOLERANCE)
        return "somebody is in an obstacle";
    if (map_wall_gap(map, link_of(people, person)->kerbs, person->position) >=
        person->radius - KERB_MARGIN / 2)
        return NULL;
    if (person->stage != STAGE_ADMITTED)
        return "somebody is on a carriageway without having been let across";
    capsule area = walk_area(map, person);
    return capsule_gap(&area, person->position) > AREA_SLACK + KERB_MARGIN
               ? "somebody is on a carriageway outside their crossing"
               : NULL;
}

static const char *validate_person(const crowd *people, uint32_t slot)
{
    const walker *person = &people->walkers[slot];
    if (!crowd_can_step(people, slot))
        return "somebody's state is out of range";
    if (!tally_equals(people->itineraries[slot].counted, tally_of(person)))
        return "somebody is counted where they are not";
    if (is_in_sight(person))
        return validate_place(people, slot);
    return people->grid.cells[slot] != NONE ? "the grid has somebody who is out of sight" : NULL;
}

/* Counts everybody afresh, in a copy of the crowd. Without memory for that, it finds no fault. */
static const char *validate_counts(const crowd *people)
{
    const wpt_allocator *allocator = people->map->allocator;
    const foot_map *map = people->map;
    size_t pavements = map->links.count + map->gates.count;
    world surroundings = *people->base.world;
    crowd copy = *people;
    copy.base.world = &surroundings;
    surroundings.crossings =
        memory_calloc(allocator, map->crossings.count + 1, sizeof(crossing_state));
    copy.loads = memory_calloc(allocator, map->corners.count + 1, sizeof *copy.loads);
    copy.queues = memory_calloc(allocator, pavements + 1, sizeof *copy.queues);
    copy.narrows = memory_calloc(allocator, map->links.count + 1, sizeof *copy.narrows);
    const char *fault = NULL;
    if (surroundings.crossings && copy.loads && copy.queues && copy.narrows) {
        for (uint32_t slot = 0; slot < people->base.slot_count; slot++)
            if (people->walkers[slot].activity != ACTIVITY_NONE)
                crowd_tally(&copy, tally_of(&people->walkers[slot]), 1);
        if (memcmp(copy.loads, people->loads, map->corners.count * sizeof *copy.loads) != 0)
            fault = "a corner's load is wrong";
        if (memcmp(copy.queues, people->queues, pavements * sizeof *copy.queues) != 0)
            fault = "a queue's length is wrong";
        for (size_t i = 0; i < map->links.count; i++)
            if (copy.narrows[i].waiting != people->narrows[i].waiting ||
                copy.narrows[i].inside != people->narrows[i].inside)
                fault = "a narrow passage's load is wrong";
        for (size_t i = 0; i < map->crossings.count; i++) {
            const crossing_state *told = &people->base.world->crossings[i];
            if (told->waiting != surroundings.crossings[i].waiting ||
                told->stranded != surroundings.crossings[i].stranded ||
                told->occupying != surroundings.crossings[i].occupying)
                fault = "the traffic is told the wrong number of people at a crossing";
        }
    }
    memory_free(allocator, surroundings.crossings);
    memory_free(allocator, copy.loads);
    memory_free(allocator, copy.queues);
    memory_free(allocator, copy.narrows);
    return fault;
}

const char *crowd_validate(const population *self)
{
    const crowd *people = (const crowd *)self;
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < self->slot_count; slot++) {
        if (people->walkers[slot].activity == ACTIVITY_NONE)
            continue;
        count++;
        const char *fault = validate_person(people, slot);
        if (fault)
            return fault;
    }
    return count == self->count ? validate_counts(people) : "the count of people is wrong";
}
