/* Lone signals on footpaths, which run on the clock alone. */
#include "crowd/people.h"

bool light_is_green(const foot_light *light, const world *surroundings, uint64_t step_count)
{
    double time = (double)step_count * surroundings->step - light->offset;
    return time - floor(time / light->cycle) * light->cycle < light->green;
}

void crowd_post_light_changes(const crowd *people)
{
    const world *surroundings = people->base.world;
    for (size_t i = 0; i < people->map->lights.count; i++) {
        const foot_light *light = &people->map->lights.items[i];
        if (light_is_green(light, surroundings, surroundings->step_count) !=
            light_is_green(light, surroundings, surroundings->step_count + 1))
            events_post(surroundings->events, WPT_EVENT_SIGNAL_CHANGED, WPT_NO_AGENT,
                        people->map->nodes.items[light->node].id);
    }
}

size_t crowd_read_lights(const population *self, wpt_light *lights, size_t capacity)
{
    const foot_map *map = ((const crowd *)self)->map;
    for (size_t i = 0; i < map->lights.count && i < capacity; i++) {
        const foot_light *light = &map->lights.items[i];
        const foot_node *node = &map->nodes.items[light->node];
        vector direction = {1, 0};
        if (slice_count(node->links) > 0)
            direction = map->links.items[node->links.first].way.direction;
        bool green = light_is_green(light, self->world, self->world->step_count);
        lights[i] = (wpt_light){{node->position.x, node->position.y, node->z},
                                (float)vector_angle(direction),
                                2 * node->half_width,
                                node->id,
                                WPT_KIND_FOOTPATH,
                                green ? WPT_GREEN : WPT_RED};
    }
    return map->lights.count;
}
