/* Quickest routes by A*. A route is kept as the choice at each fork, and planned again if long. */
#include "crowd/journey/journey.h"

#include "support/heap.h"

#include <string.h>

route_search *route_search_new(const foot_map *map)
{
    const wpt_allocator *allocator = map->allocator;
    route_search *search = memory_calloc(allocator, 1, sizeof *search);
    if (!search)
        return NULL;
    search->allocator = map->allocator;
    search->marks = memory_calloc(allocator, map->nodes.count + 1, sizeof *search->marks);
    search->links = memory_calloc(allocator, map->nodes.count + 1, sizeof *search->links);
    search->heap_keys = memory_calloc(allocator, map->links.count + 2, sizeof *search->heap_keys);
    if (search->marks && search->links && search->heap_keys)
        return search;
    route_search_free(search);
    return NULL;
}

void route_search_free(route_search *search)
{
    if (!search)
        return;
    const wpt_allocator *allocator = search->allocator;
    memory_free(allocator, search->marks);
    memory_free(allocator, search->links);
    memory_free(allocator, search->heap_keys);
    memory_free(allocator, search);
}

/* A mark holds the search's number while its node is open, and one more once it is settled. */
static uint32_t start_search(route_search *search, size_t node_count)
{
    if (search->number > UINT32_MAX - 4) {
        memset(search->marks, 0, node_count * sizeof *search->marks);
        search->number = 0;
    }
    return search->number += 2;
}

static uint32_t trace_back(const crowd *people, uint32_t from, uint32_t to)
{
    route_search *search = people->search;
    uint32_t count = 0;
    for (uint32_t node = to; node != from;
         node = people->map->links.items[search->marks[node].link].from)
        search->links[count++] = search->marks[node].link;
    return count;
}

/* Seconds lost at a link's kerbs and in its queue. */
static float expected_delay(const crowd *people, uint32_t index)
{
    const foot_link *link = &people->map->links.items[index];
    uint32_t kerbs = slice_count(link->gates);
    uint32_t queued = 0;
    for (uint32_t gate = link->gates.first; gate <= link->gates.end; gate++)
        queued += people->queues[index + gate].people;
    if (kerbs > 0 && people->map->gates.items[link->gates.first].corner == NONE)
        kerbs--;
    return (float)(kerbs * CROWD_POLICY.crossing_cost + queued * CROWD_POLICY.queuer_cost);
}

/* Leaves the route in the search's `links`, and returns how many there are: 0 if there is none. */
static uint32_t find_route(const crowd *people, uint32_t type, uint32_t from, uint32_t to)
{
    const foot_map *map = people->map;
    route_search *search = people->search;
    route_mark *marks = search->marks;
    uint32_t number = start_search(search, map->nodes.count);
    float top_speed = (float)people->types[type].top_speed, top_pace = 1 / top_speed;
    vector goal = map->nodes.items[to].position;
    heap open = {search->heap_keys, 0};
    marks[from] = (route_mark){0, NONE, number};
    heap_push(&open, heap_key(0, from));
    while (open.count > 0) {
        uint32_t node = (uint32_t)heap_pop(&open);
        if (node == to)
            return trace_back(people, from, to);
        if (marks[node].search != number)
            continue;
        marks[node].search++;
        search->work++;
        slice links = map->nodes.items[node].links;
        for (uint32_t i = links.first; i < links.end; i++) {
            const foot_link *link = &map->links.items[i];
            route_mark *mark = &marks[link->to];
            if (mark->search > number || !link_is_open(people, i, type))
                continue;
            float seconds = marks[node].seconds +
                            (float)link->way.length / MIN(people->limits[i], top_speed) +
                            expected_delay(people, i);
            if (mark->search == number && mark->seconds <= seconds)
                continue;
            *mark = (route_mark){seconds, i, number};
            float rest = (float)vector_distance(capsule_end(&link->way), goal) * top_pace;
            heap_push(&open, heap_key(seconds + rest, link->to));
        }
    }
    return 0;
}

uint32_t route_only_way_on(const foot_map *map, uint32_t link)
{
    const foot_link *came_by = &map->links.items[link];
    slice links = map->nodes.items[came_by->to].links;
    if (slice_count(links) != 1U + (came_by->reverse != NONE))
        return NONE;
    return links.first + (links.first == came_by->reverse);
}

bool route_plan(crowd *people, uint32_t slot)
{
    const foot_map *map = people->map;
    walker *person = &people->walkers[slot];
    itinerary *plans = &people->itineraries[slot];
    const uint32_t *links = people->search->links;
    uint32_t count =
        find_route(people, person->type, link_of(people, person)->to, plans->destination);
    person->wants_route = false;
    plans->choice = plans->choice_count = 0;
    plans->routed = count > 0;
    plans->next_link = count > 0 ? links[count - 1] : NONE;
    for (uint32_t i = count; i-- > 1 && plans->choice_count < ROUTE_CHOICES;) {
        if (route_only_way_on(map, links[i]) != NONE)
            continue;
        const foot_node *fork = &map->nodes.items[map->links.items[links[i]].to];
        plans->choices[plans->choice_count++] = (uint8_t)(links[i - 1] - fork->links.first);
    }
    return count > 0;
}

uint32_t route_follow(const foot_map *map, const itinerary *plans, uint32_t link, uint32_t *choice)
{
    uint32_t node = map->links.items[link].to;
    if (node == plans->destination || !plans->routed)
        return NONE;
    uint32_t next = route_only_way_on(map, link);
    if (next != NONE || *choice == plans->choice_count)
        return next;
    slice links = map->nodes.items[node].links;
    next = links.first + plans->choices[(*choice)++];
    return next < links.end ? next : NONE;
}

typedef struct id_list {
    wpt_id *ids;
    size_t count, capacity;
} id_list;

static uint32_t list_end_of(const foot_map *map, uint32_t link, id_list *list)
{
    uint32_t node = map->links.items[link].to;
    if (list->count < list->capacity)
        list->ids[list->count] = map->nodes.items[node].id;
    list->count++;
    return node;
}

size_t crowd_route(const population *self, uint32_t slot, wpt_id *waypoints, size_t capacity)
{
    const crowd *people = (const crowd *)self;
    const foot_map *map = people->map;
    const walker *person = &people->walkers[slot];
    const itinerary *plans = &people->itineraries[slot];
    id_list list = {.capacity = capacity};
    list.ids = waypoints;
    uint32_t node = list_end_of(map, person->link, &list), choice = plans->choice;
    uint32_t link = person->wants_route ? NONE : plans->next_link;
    for (; link != NONE && list.count <= map->nodes.count;
         link = route_follow(map, plans, link, &choice))
        node = list_end_of(map, link, &list);
    if (plans->destination != NONE)
        for (uint32_t i = find_route(people, person->type, node, plans->destination); i-- > 0;)
            list_end_of(map, people->search->links[i], &list);
    return list.count;
}
