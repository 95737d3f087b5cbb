/* Spreads many people over the map: at random while that is easy, then row by row. */
#include "crowd/place.h"

#define RANDOM_TRIES 40

/* The room that each is given, in metres. A crowd any denser could hardly move. */
#define STARTING_SPACE 0.3

typedef struct spreader {
    crowd *people;
    double radius;
    double *totals; /* for each link, its weight and those of all before it */
    bool sweeping;
    spot next; /* of the sweep */
} spreader;

static double weight_of(const crowd *people, uint32_t index, uint32_t type, bool by_density)
{
    const foot_map *map = people->map;
    const foot_link *link = &map->links.items[index];
    if (!place_allows(people, index, type))
        return 0;
    double area = link->way.length * link->way.radius * (link->reverse == NONE ? 2 : 1);
    return by_density ? area * 2 * link_density(map, link) : area;
}

/* Scraps get nobody, unless they are much of all that there is. */
static bool weigh_links(spreader *work, uint32_t type, bool by_density)
{
    const foot_map *map = work->people->map;
    double total = 0, on_scraps = 0;
    for (uint32_t i = 0; i < map->links.count; i++) {
        total += work->totals[i] = weight_of(work->people, i, type, by_density);
        on_scraps += link_is_scrap(map, &map->links.items[i]) ? work->totals[i] : 0;
    }
    bool shuns_scraps = on_scraps < total / 5;
    total = 0;
    for (uint32_t i = 0; i < map->links.count; i++) {
        total += shuns_scraps && link_is_scrap(map, &map->links.items[i]) ? 0 : work->totals[i];
        work->totals[i] = total;
    }
    return total > 0;
}

static double room_on(const spreader *work, uint32_t link)
{
    return MAX(work->people->map->links.items[link].way.radius - work->radius, 0);
}

static spot draw_spot(const spreader *work, random_stream *random)
{
    const foot_map *map = work->people->map;
    uint32_t low = 0, high = (uint32_t)map->links.count - 1;
    double mark = work->totals[high] * (random_next(random) * 0x1p-32);
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (work->totals[middle] > mark)
            high = middle;
        else
            low = middle + 1;
    }
    double along = map->links.items[low].way.length * random_unit(random);
    return (spot){low, along, room_on(work, low) * (2 * random_unit(random) - 1)};
}

static bool sweep(spreader *work, uint32_t slot)
{
    const foot_map *map = work->people->map;
    double pitch = 2 * work->radius + STARTING_SPACE + 0.01;
    for (spot *next = &work->next; next->link < map->links.count;
         *next = (spot){next->link + 1, 0, 0}) {
        if (work->totals[next->link] == (next->link ? work->totals[next->link - 1] : 0))
            continue;
        double room = room_on(work, next->link);
        while (next->along <= map->links.items[next->link].way.length) {
            spot place = {next->link, next->along, next->across - room};
            next->across += pitch;
            if (next->across > 2 * room)
                *next = (spot){next->link, next->along + pitch, 0};
            if (place_at(work->people, slot, place, STARTING_SPACE))
                return true;
        }
    }
    return false;
}

static bool place_somewhere(spreader *work, uint32_t slot)
{
    random_stream *random = &work->people->itineraries[slot].random;
    for (int i = 0; i < RANDOM_TRIES && !work->sweeping; i++)
        if (place_at(work->people, slot, draw_spot(work, random), STARTING_SPACE))
            return true;
    work->sweeping = true;
    return sweep(work, slot);
}

wpt_status crowd_spread(population *self, uint32_t type, uint32_t count, wpt_agent_id first,
                        uint32_t *slots, uint32_t *fitting)
{
    crowd *people = (crowd *)self;
    /* Those who are there already would notice newcomers that had to be taken out again. */
    if (self->count > 0 && !crowd_reserve(people, self->count + count))
        return WPT_ERROR_MEMORY;
    spreader work = {.people = people,
                     .radius = people->types[type].radius,
                     .totals = memory_calloc(people->map->allocator, people->map->links.count + 1,
                                             sizeof(double))};
    if (!work.totals)
        return WPT_ERROR_MEMORY;
    bool has_room = weigh_links(&work, type, true) || weigh_links(&work, type, false);
    wpt_status status = WPT_OK;
    uint32_t taken = 0;
    for (*fitting = 0; *fitting < count && status == WPT_OK; *fitting += status == WPT_OK) {
        uint32_t slot = crowd_take_slot(people, type, first + taken);
        if (slot == NONE) {
            status = WPT_ERROR_MEMORY;
            continue;
        }
        slots[taken++] = slot;
        if (has_room && place_somewhere(&work, slot))
            place_keep_goal(people, slot, WPT_NO_ID);
        else
            status = WPT_ERROR_NO_ROOM;
    }
    while (status != WPT_OK && taken > 0)
        crowd_remove(self, slots[--taken]);
    memory_free(people->map->allocator, work.totals);
    return status;
}
