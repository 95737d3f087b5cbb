/* Making and freeing the state of a simulation. */
#include "simulation/simulation.h"
#include "traffic/traffic.h"

#include <stdlib.h>

sim_state *state_new(wpt_sim *sim, wpt_map *map, const sim_state *model)
{
    sim_state *current = malloc(sizeof *current);
    if (!current)
        return NULL;
    atomic_fetch_add(&map->shares, 1);
    *current = (sim_state){.map = map,
                           .world = model->world,
                           .step = model->step,
                           .surplus = model->surplus,
                           .next_id = model->next_id};
    current->world.catalogue = &map->catalogue;
    current->world.step = (float)current->step;
    current->world.jobs = &sim->jobs;
    current->world.events = &sim->events;
    current->world.bodies = NULL;
    current->world.body_count = 0;
    current->world.crossings =
        calloc(foot_map_crossing_count(map->footpaths) + 1, sizeof(crossing_state));
    if (current->world.crossings) {
        for (size_t i = 0; i < map->ways[0].crossings.count; i++)
            current->world.crossings[i].signalled = map->ways[0].crossings.items[i].signal != NONE;
        current->populations[WPT_KIND_ROAD] = traffic_new(&map->ways[0], &current->world);
        current->populations[WPT_KIND_FOOTPATH] = crowd_new(map->footpaths, &current->world);
        current->populations[WPT_KIND_WATERWAY] = traffic_new(&map->ways[1], &current->world);
    }
    const population *people = current->populations[WPT_KIND_FOOTPATH];
    if (people)
        current->foot_lights =
            calloc(people->class->read_lights(people, NULL, 0) + 1, sizeof(wpt_light));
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
    for (int kind = 0; kind < KINDS; kind++)
        if (current->populations[kind])
            current->populations[kind]->class->free(current->populations[kind]);
    free(current->world.crossings);
    free(current->agents.items);
    free(current->bodies.items);
    free(current->closed.items);
    free(current->poses.items);
    free(current->foot_lights);
    wpt_map_free(current->map);
    free(current);
}

bool state_reserve(sim_state *current, size_t extra)
{
    size_t count = current->agents.count + extra;
    return ARRAY_RESERVE(current->agents, count) && ARRAY_RESERVE(current->poses, count) &&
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
                current->agents.items[current->agents.count++] = (agent_entry){id, kind, slot};
        }
    }
    array_sort(current->agents.items, current->agents.count, sizeof(agent_entry), compare_entries);
    for (size_t i = 0; i < current->agents.count; i++)
        if (current->agents.items[i].id >=
            (i + 1 < current->agents.count ? current->agents.items[i + 1].id : current->next_id))
            return WPT_ERROR_FORMAT;
    return WPT_OK;
}

const agent_entry *state_find_agent(const sim_state *current, wpt_agent_id id)
{
    if (id < current->agents.count && current->agents.items[id].id == id)
        return &current->agents.items[id];
    return current->agents.count
               ? bsearch(&(agent_entry){.id = id}, current->agents.items, current->agents.count,
                         sizeof(agent_entry), compare_entries)
               : NULL;
}
