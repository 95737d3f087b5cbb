/* Making and freeing the state of a simulation. */
#include "simulation/simulation.h"
#include "traffic/traffic.h"

#include <stdlib.h>

scene *scene_new(wpt_sim *sim, wpt_map *map, const scene *model)
{
    scene *own = malloc(sizeof *own);
    if (!own)
        return NULL;
    atomic_fetch_add(&map->shares, 1);
    *own = (scene){.map = map,
                   .world = model->world,
                   .step = model->step,
                   .surplus = model->surplus,
                   .next_id = model->next_id};
    own->world.catalogue = &map->catalogue;
    own->world.step = (float)own->step;
    own->world.jobs = &sim->jobs;
    own->world.events = &sim->events;
    own->world.bodies = NULL;
    own->world.body_count = 0;
    own->world.crossings =
        calloc(foot_map_crossing_count(map->footpaths) + 1, sizeof(crossing_state));
    if (own->world.crossings) {
        for (size_t i = 0; i < map->ways[0].crossings.count; i++)
            own->world.crossings[i].signalled = map->ways[0].crossings.items[i].signal != NONE;
        own->populations[WPT_KIND_ROAD] = traffic_new(&map->ways[0], &own->world);
        own->populations[WPT_KIND_FOOTPATH] = crowd_new(map->footpaths, &own->world);
        own->populations[WPT_KIND_WATERWAY] = traffic_new(&map->ways[1], &own->world);
    }
    const population *people = own->populations[WPT_KIND_FOOTPATH];
    if (people)
        own->foot_lights =
            calloc(people->class->read_lights(people, NULL, 0) + 1, sizeof(wpt_light));
    if (own->foot_lights && own->populations[WPT_KIND_ROAD] &&
        own->populations[WPT_KIND_WATERWAY] && scene_reserve(own, 0))
        return own;
    scene_free(own);
    return NULL;
}

void scene_free(scene *own)
{
    if (!own)
        return;
    for (int kind = 0; kind < KINDS; kind++)
        if (own->populations[kind])
            own->populations[kind]->class->free(own->populations[kind]);
    free(own->world.crossings);
    free(own->agents.items);
    free(own->bodies.items);
    free(own->closed.items);
    free(own->poses.items);
    free(own->foot_lights);
    wpt_map_free(own->map);
    free(own);
}

bool scene_reserve(scene *own, size_t extra)
{
    size_t count = own->agents.count + extra;
    return ARRAY_RESERVE(own->agents, count) && ARRAY_RESERVE(own->poses, count) &&
           events_reserve(own->world.events, 4096 + count + 2 * wpt_map_signal_count(own->map));
}

static int compare_entries(const void *left, const void *right)
{
    const agent_entry *a = left;
    const agent_entry *b = right;
    return (a->id > b->id) - (a->id < b->id);
}

wpt_status scene_list_agents(scene *own)
{
    own->agents.count = 0;
    for (uint32_t kind = 0; kind < KINDS; kind++) {
        const population *some = own->populations[kind];
        if (!scene_reserve(own, some->slot_count))
            return WPT_ERROR_MEMORY;
        for (uint32_t slot = 0; slot < some->slot_count; slot++) {
            wpt_agent_id id = some->class->id_at(some, slot);
            if (id != WPT_NO_AGENT)
                own->agents.items[own->agents.count++] = (agent_entry){id, kind, slot};
        }
    }
    array_sort(own->agents.items, own->agents.count, sizeof(agent_entry), compare_entries);
    for (size_t i = 0; i < own->agents.count; i++)
        if (own->agents.items[i].id >=
            (i + 1 < own->agents.count ? own->agents.items[i + 1].id : own->next_id))
            return WPT_ERROR_FORMAT;
    return WPT_OK;
}

const agent_entry *scene_find_agent(const scene *own, wpt_agent_id id)
{
    if (id < own->agents.count && own->agents.items[id].id == id)
        return &own->agents.items[id];
    return own->agents.count ? bsearch(&(agent_entry){.id = id}, own->agents.items,
                                       own->agents.count, sizeof(agent_entry), compare_entries)
                             : NULL;
}
