/* Reading the lights: those of lanes, lone ones on paths, and those at crossings. */
#include "simulation/simulation.h"
#include "traffic/traffic.h"

static void give_light(wpt_light *lights, size_t index, size_t item_size, const wpt_frame *frame,
                       wpt_light light)
{
    if (frame) {
        light.position = wpt_frame_from_metres(frame, light.position);
        light.heading = (float)wpt_frame_yaw(frame, light.heading);
        light.width *= (float)wpt_frame_units_per_metre(frame);
    }
    give_item(lights, index, item_size, &light, sizeof light);
}

/* Those of the roads and the waterways come first. Returns how many there are in all. */
static size_t give_lights(const wpt_sim *sim, const wpt_frame *frame, size_t first,
                          wpt_light *lights, size_t capacity, size_t item_size)
{
    const sim_state *current = sim->state;
    const population *people = current->populations[WPT_KIND_FOOTPATH];
    size_t for_vehicles = current->map->ways[0].lights.count + current->map->ways[1].lights.count;
    size_t count = for_vehicles + people->class->read_lights(people, NULL, 0);
    size_t end = first < count ? first + MIN(capacity, count - first) : 0;
    if (end > for_vehicles)
        people->class->read_lights(people, current->foot_lights, end - for_vehicles);
    for (size_t i = first; i < end; i++) {
        uint32_t index = (uint32_t)i;
        const roads *baked = MAP_WAYS_OF(current->map, &index, lights.count);
        give_light(lights, i - first, item_size, frame,
                   baked ? traffic_light(current->populations[baked->kind], index)
                         : current->foot_lights[i - for_vehicles]);
    }
    return count;
}

size_t wpt_sim_read_lights_in(const wpt_sim *sim, const wpt_frame *frame, wpt_light *lights,
                              size_t capacity, size_t item_size)
{
    return give_lights(sim, frame, 0, lights, capacity, item_size);
}

size_t wpt_sim_read_lights(const wpt_sim *sim, wpt_light *lights, size_t capacity, size_t item_size)
{
    return give_lights(sim, NULL, 0, lights, capacity, item_size);
}

bool wpt_sim_get_light(const wpt_sim *sim, size_t index, wpt_light *light, size_t size)
{
    return index < give_lights(sim, NULL, index, light, 1, size);
}

size_t wpt_sim_read_walk_lights(const wpt_sim *sim, const wpt_frame *frame, wpt_light *lights,
                                size_t capacity, size_t item_size)
{
    const wpt_map *map = sim->state->map;
    const roads *baked = &map->ways[0];
    const crossing_kerb *kerbs;
    size_t count = 0;
    for (size_t i = 0, end = foot_map_kerbs(map->footpaths, &kerbs); i < end; i++) {
        const crossing_kerb *kerb = &kerbs[i];
        uint32_t signal = kerb->crossing < baked->crossings.count
                              ? baked->crossings.items[kerb->crossing].signal
                              : NONE;
        if (signal == NONE || count++ >= capacity)
            continue;
        wpt_colour colour =
            traffic_walk_colour(sim->state->populations[WPT_KIND_ROAD], kerb->crossing);
        give_light(lights, count - 1, item_size, frame,
                   (wpt_light){kerb->position, (float)kerb->heading, kerb->width,
                               baked->graph->points[baked->signals.items[signal].point].id,
                               WPT_KIND_FOOTPATH, (uint8_t)colour});
    }
    return count;
}
