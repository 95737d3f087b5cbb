/* Making and freeing the state of a simulation. */
#include "focus/focus.h"
#include "simulation/simulation.h"
#include "traffic/traffic.h"

#include <stdlib.h>

sim_state *state_new(wpt_sim *sim, wpt_map *map, const sim_state *model)
{
    const wpt_allocator *allocator = map->allocator;
    sim_state *current = memory_alloc(allocator, sizeof *current);
    if (!current)
        return NULL;
    atomic_fetch_add(&map->shares, 1);
    *current = (sim_state){.map = map,
                           .world = model->world,
                           .step = model->step,
                           .surplus = model->surplus,
                           .catch_up_limit = model->catch_up_limit,
                           .next_id = model->next_id,
                           .agents.allocator = allocator,
                           .bodies.allocator = allocator,
                           .controls = controls_none(allocator),
                           .sort_keys.allocator = allocator,
                           .poses.allocator = allocator};
    for (int kind = 0; kind < KINDS; kind++)
        for (int i = 0; i < WPT_MAX_FOCI; i++)
            current->habitats[kind][i].sites.allocator =
                current->spare_habitats[kind][i].sites.allocator = allocator;
    current->world.catalogue = &map->catalogue;
    current->world.step = (float)current->step;
    current->world.jobs = &sim->jobs;
    current->world.events = &sim->events;
    current->world.bodies = NULL;
    current->world.body_count = 0;
    current->world.habitat_count = 0;
    for (int kind = 0; kind < KINDS; kind++)
        current->world.habitats[kind] = current->habitats[kind];
    size_t crossing_count = foot_map_crossing_count(map->footpaths);
    current->world.crossings = memory_calloc(allocator, crossing_count + 1, sizeof(crossing_state));
    current->world.busy_crossings =
        memory_calloc(allocator, crossing_count / 64 + 1, sizeof(uint64_t));
    if (current->world.crossings && current->world.busy_crossings) {
        for (uint32_t i = 0; i < crossing_count; i++)
            mark_crossing_busy(current->world.busy_crossings, i);
        for (size_t i = 0; i < map->ways[0].crossings.count; i++)
            current->world.crossings[i].signalled = map->ways[0].crossings.items[i].signal != NONE;
        current->populations[WPT_KIND_ROAD] = traffic_new(&map->ways[0], &current->world);
        current->populations[WPT_KIND_FOOTPATH] = crowd_new(map->footpaths, &current->world);
        current->populations[WPT_KIND_WATERWAY] = traffic_new(&map->ways[1], &current->world);
    }
    const population *people = current->populations[WPT_KIND_FOOTPATH];
    if (people)
        current->foot_lights = memory_calloc(
            allocator, people->class->read_lights(people, NULL, 0) + 1, sizeof(wpt_light));
    if (current->foot_lights && current->populations[WPT_KIND_ROAD] &&
        current->populations[WPT_KIND_WATERWAY] && state_reserve(current, 0))
        return current;
    state_free(current);
    return NULL;
}

void state_free(sim_state *current)
{
    if (!current)
        return;
    const wpt_allocator *allocator = current->map->allocator;
    for (int kind = 0; kind < KINDS; kind++)
        if (current->populations[kind])
            current->populations[kind]->class->free(current->populations[kind]);
    memory_free(allocator, current->world.crossings);
    ARRAY_FREE(current->agents);
    ARRAY_FREE(current->bodies);
    memory_free(allocator, current->world.busy_crossings);
    controls_free(&current->controls);
    state_free_habitats(current);
    ARRAY_FREE(current->sort_keys);
    ARRAY_FREE(current->poses);
    memory_free(allocator, current->foot_lights);
    wpt_map *map = current->map;
    memory_free(allocator, current);
    wpt_map_free(map);
}

bool state_reserve(sim_state *current, size_t extra)
{
    size_t count = current->agents.count + current->focus_room + extra;
    return ARRAY_RESERVE(current->agents, count) && ARRAY_RESERVE(current->poses, count) &&
           ARRAY_RESERVE(current->sort_keys, count) &&
           events_reserve(current->world.events,
                          4096 + count + 2 * wpt_map_signal_count(current->map));
}

static int compare_entries(const void *left, const void *right)
{
    const agent_entry *a = left;
    const agent_entry *b = right;
    return (a->id > b->id) - (a->id < b->id);
}

wpt_status state_list_agents(sim_state *current)
{
    current->agents.count = 0;
    for (uint32_t kind = 0; kind < KINDS; kind++) {
        const population *some = current->populations[kind];
        if (!state_reserve(current, some->slot_count))
            return WPT_ERROR_MEMORY;
        for (uint32_t slot = 0; slot < some->slot_count; slot++) {
            wpt_agent_id id = some->class->id_at(some, slot);
            if (id != WPT_NO_AGENT)
                current->agents.items[current->agents.count++] =
                    (agent_entry){.id = id, .kind = kind, .slot = slot};
        }
    }
    array_sort(current->agents.items, current->agents.count, sizeof(agent_entry), compare_entries);
    for (size_t i = 0; i < current->agents.count; i++)
        if (current->agents.items[i].id >=
            (i + 1 < current->agents.count ? current->agents.items[i + 1].id : current->next_id))
            return WPT_ERROR_FORMAT;
    return WPT_OK;
}

agent_entry *state_find_agent(const sim_state *current, wpt_agent_id id)
{
    if (id < current->agents.count && current->agents.items[id].id == id)
        return &current->agents.items[id];
    return current->agents.count
               ? bsearch(&(agent_entry){.id = id}, current->agents.items, current->agents.count,
                         sizeof(agent_entry), compare_entries)
               : NULL;
}

wpt_status state_need_agent(const sim_state *current, wpt_agent_id id, agent_entry **entry,
                            wpt_error *error)
{
    *entry = state_find_agent(current, id);
    return *entry ? WPT_OK
                  : FAIL(error, WPT_ERROR_NOT_FOUND, _("There is no agent %u"), (unsigned)id);
}

wpt_agent_id state_enrol(sim_state *current, wpt_kind kind, uint32_t slot)
{
    current->agents.items[current->agents.count++] =
        (agent_entry){.id = current->next_id, .kind = kind, .slot = slot};
    return current->next_id++;
}
