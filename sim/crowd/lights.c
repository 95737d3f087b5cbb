/* Lone signals on footpaths, which run on the clock unless the game holds them. */
#include "crowd/people.h"

bool light_is_green(const crowd *people, uint32_t index, uint64_t step_count)
{
    if (people->forced_lights[index] != WPT_PHASE_AUTOMATIC)
        return people->forced_lights[index] == 0;
    const foot_light *light = &people->map->lights.items[index];
    double time = (double)step_count * people->base.world->step - light->offset;
    return time - floor(time / light->cycle) * light->cycle < light->green;
}

void crowd_post_light_changes(const crowd *people)
{
    const world *surroundings = people->base.world;
    for (uint32_t i = 0; i < people->map->lights.count; i++) {
        const foot_light *light = &people->map->lights.items[i];
        if (light_is_green(people, i, surroundings->step_count) !=
            light_is_green(people, i, surroundings->step_count + 1))
            events_post(surroundings->events, WPT_EVENT_SIGNAL_CHANGED, WPT_NO_AGENT,
                        people->map->nodes.items[light->node].id);
    }
}

wpt_status crowd_force_light(population *self, wpt_id waypoint, int32_t phase, bool at_once)
{
    crowd *people = (crowd *)self;
    uint32_t node = map_find_node(people->map, waypoint);
    uint32_t index = node == NONE ? NONE : people->map->nodes.items[node].light;
    if (index == NONE)
        return WPT_ERROR_NOT_FOUND;
    if (phase < WPT_PHASE_ALL_RED || phase > 0)
        return WPT_ERROR_ARGUMENT;
    bool was_green = light_is_green(people, index, self->world->step_count);
    people->forced_lights[index] = (int8_t)phase;
    if (!at_once && light_is_green(people, index, self->world->step_count) != was_green)
        events_post(self->world->events, WPT_EVENT_SIGNAL_CHANGED, WPT_NO_AGENT, waypoint);
    return WPT_OK;
}

size_t crowd_read_lights(const population *self, wpt_light *lights, size_t capacity)
{
    const foot_map *map = ((const crowd *)self)->map;
    for (uint32_t i = 0; i < map->lights.count && i < capacity; i++) {
        const foot_light *light = &map->lights.items[i];
        const foot_node *node = &map->nodes.items[light->node];
        vector direction = {1, 0};
        if (slice_count(node->links) > 0)
            direction = map->links.items[node->links.first].way.direction;
        bool green = light_is_green((const crowd *)self, i, self->world->step_count);
        lights[i] = (wpt_light){{node->position.x, node->position.y, node->z},
                                (float)vector_angle(direction),
                                2 * node->half_width,
                                node->id,
                                WPT_KIND_FOOTPATH,
                                green ? WPT_GREEN : WPT_RED};
    }
    return map->lights.count;
}
