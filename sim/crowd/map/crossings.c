/* Joins gates that meet into crossings, and works out which stretches of road each one takes. */
#include "crowd/map/bake.h"

#include "support/sets.h"

/* What a body adds to the area in which its centre stays. */
#define BODY_ALLOWANCE (AREA_SLACK + 0.45)

/* A way off the road over more links than this may not be found. */
#define MOST_EXIT_LINKS 32

typedef struct numbered_area {
    uint32_t crossing, gate, link;
} numbered_area;

static bool is_unused(const foot_map *map, const foot_link *link)
{
    return link->blocked && (link->reverse == NONE || map->links.items[link->reverse].blocked);
}

/* Sets 0 to the count of gates stand for the gates, and those after them for the nodes. */
static void join_gates(const foot_map *map, const foot_link *link, uint32_t *sets)
{
    uint32_t nodes = (uint32_t)map->gates.count;
    if (map->nodes.items[link->from].crossing != NONE)
        sets_join(sets, link->gates.first, nodes + link->from);
    if (map->nodes.items[link->to].crossing != NONE)
        sets_join(sets, link->gates.end - 1, nodes + link->to);
    if (link->reverse != NONE)
        for (uint32_t i = 0; i < slice_count(link->gates); i++)
            sets_join(sets, link->gates.first + i,
                      map->links.items[link->reverse].gates.end - 1 - i);
}

static void name_crossing(foot_map *map, const foot_node *node)
{
    wpt_id *waypoint = &map->crossings.items[node->crossing].waypoint;
    if (node->on_road && (*waypoint == WPT_NO_ID || node->has_signal))
        *waypoint = node->id;
}

static bool number_crossings(foot_map *map, uint32_t *sets)
{
    foot_gate *gates = map->gates.items;
    for (size_t i = 0; i < map->links.count; i++)
        if (!is_unused(map, &map->links.items[i]))
            join_gates(map, &map->links.items[i], sets);
    for (uint32_t i = 0; i < map->gates.count; i++) {
        uint32_t first = sets_find(sets, i);
        gates[i].crossing = first == i ? (uint32_t)map->crossings.count : gates[first].crossing;
        if (first == i && !ARRAY_PUSH(map->crossings, (foot_crossing){.waypoint = WPT_NO_ID}))
            return false;
    }
    for (uint32_t i = 0; i < map->nodes.count; i++) {
        foot_node *node = &map->nodes.items[i];
        uint32_t first = sets_find(sets, (uint32_t)map->gates.count + i);
        node->crossing = first < map->gates.count ? gates[first].crossing : NONE;
        if (node->crossing != NONE)
            name_crossing(map, node);
    }
    return true;
}

/* The stretch of a road on which a vehicle could touch somebody in `area`. */
static interval stretch_under(const carriageway *street, const capsule *area)
{
    double reach = area->radius + BODY_ALLOWANCE;
    interval part = {0, area->length};
    capsule_cut(area, &street->shape, reach, &part);
    double a = capsule_along(&street->link, capsule_at(area, part.low));
    double b = capsule_along(&street->link, capsule_at(area, part.high));
    return (interval){MIN(a, b) - reach, MAX(a, b) + reach};
}

/* Adds a span to the last crossing's, or widens one that it overlaps. */
static bool add_span(foot_map *map, crossing_span span)
{
    for (size_t i = map->spans.count; i-- > 0 && map->spans.items[i].crossing == span.crossing;) {
        crossing_span *other = &map->spans.items[i];
        if (other->from == span.from && other->to == span.to && other->start <= span.end &&
            span.start <= other->end) {
            other->start = MIN(other->start, span.start);
            other->end = MAX(other->end, span.end);
            other->overhang = MAX(other->overhang, span.overhang);
            return true;
        }
    }
    return ARRAY_PUSH(map->spans, span);
}

static bool add_area(foot_baker *baker, const numbered_area *entry)
{
    foot_map *map = baker->map;
    const foot_link *link = &map->links.items[entry->link];
    capsule area = capsule_part(&link->way, map->gates.items[entry->gate].span);
    area.radius = crossing_half_width(link);
    slice *areas = &map->crossings.items[entry->crossing].areas;
    if (!ARRAY_PUSH(map->areas, area))
        return false;
    areas->first = areas->end ? areas->first : (uint32_t)map->areas.count - 1;
    areas->end = (uint32_t)map->areas.count;
    for (uint32_t i = link->kerbs.first; i < link->kerbs.end; i++) {
        const wall *kerb = &map->walls.items[i];
        const carriageway *street = &baker->roads.items[kerb->source];
        if (capsule_separation(&area, &kerb->shape) >= BODY_ALLOWANCE - 0.01)
            continue;
        interval stretch = stretch_under(street, &area);
        if (!add_span(map,
                      (crossing_span){entry->crossing, street->from, street->to, (float)stretch.low,
                                      (float)stretch.high, (float)street->overhang}))
            return false;
    }
    return true;
}

static int compare_areas(const void *first, const void *second)
{
    const numbered_area *a = first, *b = second;
    if (a->crossing != b->crossing)
        return a->crossing < b->crossing ? -1 : 1;
    return (a->gate > b->gate) - (a->gate < b->gate);
}

static bool add_areas(foot_baker *baker)
{
    const wpt_allocator *allocator = baker->map->allocator;
    const foot_map *map = baker->map;
    numbered_area *entries = memory_calloc(allocator, map->gates.count + 1, sizeof *entries);
    if (!entries)
        return false;
    size_t count = 0;
    for (uint32_t i = 0; i < map->links.count; i++) {
        const foot_link *link = &map->links.items[i];
        if (!link_leads(link) || is_unused(map, link))
            continue;
        for (uint32_t j = link->gates.first; j < link->gates.end; j++)
            entries[count++] = (numbered_area){map->gates.items[j].crossing, j, i};
    }
    array_sort(entries, count, sizeof *entries, compare_areas);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = add_area(baker, &entries[i]);
    memory_free(allocator, entries);
    return ok;
}

bool bake_crossings(foot_baker *baker)
{
    const wpt_allocator *allocator = baker->map->allocator;
    foot_map *map = baker->map;
    if (!bake_gates(map))
        return false;
    uint32_t *sets = sets_new(allocator, map->gates.count + map->nodes.count);
    bool ok = sets && number_crossings(map, sets) && add_areas(baker);
    memory_free(allocator, sets);
    return ok;
}

/* Metres along a link and on from its end until one is off the road. */
static double way_off_by(const foot_map *map, const foot_link *link, const double *distances)
{
    const foot_node *to = &map->nodes.items[link->to];
    if (link->blocked || to->component != map->nodes.items[link->from].component)
        return INFINITY;
    if (slice_count(link->gates) == 1 && to->crossing != NONE)
        return link->way.length + distances[link->to];
    return map->gates.items[link->gates.first].span.high;
}

bool bake_exits(foot_map *map)
{
    double *distances = memory_calloc(map->allocator, map->nodes.count, sizeof *distances);
    if (!distances)
        return false;
    for (size_t i = 0; i < map->nodes.count; i++)
        distances[i] = INFINITY;
    bool changed = true;
    for (int round = 0; changed && round < MOST_EXIT_LINKS; round++) {
        changed = false;
        for (uint32_t i = 0; i < map->links.count; i++) {
            const foot_link *link = &map->links.items[i];
            foot_node *from = &map->nodes.items[link->from];
            double distance = from->crossing == NONE ? INFINITY : way_off_by(map, link, distances);
            if (distance < distances[link->from]) {
                distances[link->from] = distance;
                from->exit = i;
                changed = true;
            }
        }
    }
    memory_free(map->allocator, distances);
    return true;
}
