/* Making and freeing a crowd, and the table through which the simulation calls it. */
#include "crowd/grid.h"
#include "crowd/journey/journey.h"
#include "crowd/place.h"

static void crowd_free(population *self)
{
    crowd *people = (crowd *)self;
    memory_free(people->map->allocator, people->walkers);
    memory_free(people->map->allocator, people->itineraries);
    memory_free(people->map->allocator, people->seen);
    memory_free(people->map->allocator, people->seen_next);
    memory_free(people->map->allocator, people->bodies);
    memory_free(people->map->allocator, people->deferred);
    memory_free(people->map->allocator, people->closed);
    memory_free(people->map->allocator, people->limits);
    memory_free(people->map->allocator, people->forced_lights);
    memory_free(people->map->allocator, people->loads);
    memory_free(people->map->allocator, people->narrows);
    memory_free(people->map->allocator, people->queues);
    grid_free(&people->grid);
    route_search_free(people->search);
    memory_free(people->map->allocator, people);
}

static wpt_agent_id crowd_id_at(const population *self, uint32_t slot)
{
    const crowd *people = (const crowd *)self;
    return people->walkers[slot].activity == ACTIVITY_NONE ? WPT_NO_AGENT
                                                           : people->walkers[slot].id;
}

static bool reserve_people(population *self, uint32_t count)
{
    return crowd_reserve((crowd *)self, count);
}

static const population_class crowd_class = {
    .free = crowd_free,
    .step = crowd_step,
    .id_at = crowd_id_at,
    .spread = crowd_spread,
    .add = crowd_add,
    .add_at = crowd_add_at,
    .locate = crowd_locate,
    .reserve = reserve_people,
    .list_sites = crowd_list_sites,
    .move = crowd_move,
    .remove = crowd_remove,
    .set_destination = crowd_set_destination,
    .set_order = crowd_set_order,
    .set_closed = crowd_set_closed,
    .set_limit = crowd_set_limit,
    .force_signal = crowd_force_light,
    .read_poses = crowd_read_poses,
    .describe = crowd_describe,
    .route = crowd_route,
    .read_lights = crowd_read_lights,
    .validate = crowd_validate,
    .archive = crowd_archive,
    .record = crowd_record,
    .reinstate = crowd_reinstate,
};

static void learn_types(crowd *people, const catalogue *known)
{
    for (size_t i = 0; i < known->type_count; i++) {
        const wpt_agent_type *type = &known->types[i];
        if (type->kind != WPT_KIND_FOOTPATH)
            continue;
        walker_type *learnt = &people->types[i];
        *learnt = (walker_type){
            .radius = (float)(MAX(type->width, type->length) / 2),
            .top_speed = MIN(type->top_speed, people->map->top_speed),
            .acceleration = type->acceleration,
            .height = type->height,
            .view_cosine =
                type->view_angle < 360 ? vector_from_angle(type->view_angle * PI / 360).x : -2,
            .view_distance = type->view_distance,
            .view_height = type->view_height,
        };
        people->top_speed = MAX(people->top_speed, learnt->top_speed);
        people->top_radius = MAX(people->top_radius, learnt->radius);
    }
}

population *crowd_new(const foot_map *map, world *surroundings)
{
    const wpt_allocator *allocator = map->allocator;
    crowd *people = memory_calloc(allocator, 1, sizeof *people);
    if (!people)
        return NULL;
    people->base = (population){.class = &crowd_class, .world = surroundings};
    people->map = map;
    people->closed = memory_calloc(allocator, map->links.count + 1, 1);
    people->limits = memory_calloc(allocator, map->links.count + 1, sizeof *people->limits);
    people->forced_lights =
        memory_calloc(allocator, map->lights.count + 1, sizeof *people->forced_lights);
    people->loads = memory_calloc(allocator, map->corners.count + 1, sizeof *people->loads);
    people->queues =
        memory_calloc(allocator, map->links.count + map->gates.count + 1, sizeof *people->queues);
    people->narrows = memory_calloc(allocator, map->links.count + 1, sizeof *people->narrows);
    people->search = route_search_new(map);
    if (!people->closed || !people->limits || !people->forced_lights || !people->queues ||
        !people->narrows || !people->loads || !people->search || !grid_start(&people->grid, map) ||
        !crowd_reserve(people, 16)) {
        crowd_free(&people->base);
        return NULL;
    }
    for (size_t i = 0; i < map->links.count; i++)
        people->limits[i] = map->links.items[i].speed;
    for (size_t i = 0; i < map->lights.count; i++)
        people->forced_lights[i] = WPT_PHASE_AUTOMATIC;
    learn_types(people, surroundings->catalogue);
    return &people->base;
}
