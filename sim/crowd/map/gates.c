/* Finds the stretches of each link where there is no way but over a carriageway. */
#include "crowd/map/bake.h"

/* Less room than this between two carriageways is no place to wait. */
#define LEAST_REFUGE 1.5

/* A link that is on a carriageway for longer would hold up traffic for minutes, and is not used. */
#define LONGEST_GATE 60.0

typedef ARRAY(interval) interval_array;

/* Whether one gets past `span` by stepping to this side of the centre line. */
static bool passable_beside(const foot_map *map, const foot_link *link, interval span, double side)
{
    double length = span.high - span.low, room = MIN(link->stray - 0.4, link->way.radius + 1);
    int samples = (int)MIN(length * 2, 200) + 1;
    vector across = vector_scale(vector_left(link->way.direction), side);
    for (int i = 0; i < samples; i++) {
        vector centre = capsule_at(&link->way, span.low + length * (i + 0.5) / samples);
        bool clear = false;
        for (int j = 0; j <= 8 && !clear; j++)
            clear = map_wall_gap(map, link->kerbs, vector_along(centre, across, room * j / 8)) >
                    BODY_RADIUS + 0.15;
        if (!clear)
            return false;
    }
    return true;
}

static bool only_grazes(const foot_map *map, const foot_link *link, interval span)
{
    if (span.low <= 0 || span.high >= link->way.length)
        return false;
    capsule line = capsule_part(&link->way, span);
    for (uint32_t i = link->kerbs.first; i < link->kerbs.end; i++) {
        const capsule *kerb = &map->walls.items[i].shape;
        if (capsule_separation(&line, kerb) + line.radius + kerb->radius < 0.01)
            return false;
    }
    return passable_beside(map, link, span, 1) || passable_beside(map, link, span, -1);
}

static void merge_close(interval_array *spans)
{
    array_sort(spans->items, spans->count, sizeof(interval), compare_intervals);
    size_t kept = 0;
    for (size_t i = 0; i < spans->count; i++) {
        interval span = spans->items[i];
        if (kept > 0 && span.low < spans->items[kept - 1].high + LEAST_REFUGE)
            spans->items[kept - 1].high = MAX(spans->items[kept - 1].high, span.high);
        else
            spans->items[kept++] = span;
    }
    spans->count = kept;
}

/* Until crossings have numbers, any value but NONE marks a node as lying in one. */
static bool find_spans(const foot_map *map, const foot_link *link, interval_array *spans)
{
    double length = link->way.length;
    spans->count = 0;
    for (uint32_t i = link->kerbs.first; i < link->kerbs.end; i++) {
        interval span;
        if (capsule_cut(&link->way, &map->walls.items[i].shape, BODY_RADIUS, &span) &&
            !ARRAY_PUSH(*spans, span))
            return false;
    }
    if ((map->nodes.items[link->from].crossing != NONE && !ARRAY_PUSH(*spans, (interval){0, 0})) ||
        (map->nodes.items[link->to].crossing != NONE &&
         !ARRAY_PUSH(*spans, (interval){length, length})))
        return false;
    merge_close(spans);
    for (size_t i = spans->count; i-- > 0;)
        if (only_grazes(map, link, spans->items[i]))
            ARRAY_REMOVE(*spans, i);
    return true;
}

/* The nearest carriageway along any link of a node. */
typedef struct nearest_kerb {
    double distance;
    vector direction;
    bool known;
} nearest_kerb;

static void note_kerb(foot_node *node, nearest_kerb *nearest, double distance, vector direction)
{
    bool pinched = nearest->known && nearest->distance + distance < LEAST_REFUGE &&
                   vector_dot(nearest->direction, direction) < -0.5;
    if (distance <= 0 || pinched)
        node->crossing = 0;
    if (!nearest->known || distance < nearest->distance)
        *nearest = (nearest_kerb){distance, direction, true};
}

static bool mark_nodes_in_crossings(foot_map *map, interval_array *spans)
{
    nearest_kerb *nearest = memory_calloc(map->allocator, map->nodes.count, sizeof *nearest);
    bool ok = nearest != NULL;
    for (size_t i = 0; ok && i < map->links.count; i++) {
        const foot_link *link = &map->links.items[i];
        if (!link_leads(link))
            continue;
        ok = find_spans(map, link, spans);
        if (!ok || spans->count == 0)
            continue;
        note_kerb(&map->nodes.items[link->from], &nearest[link->from], spans->items[0].low,
                  link->way.direction);
        note_kerb(&map->nodes.items[link->to], &nearest[link->to],
                  link->way.length - spans->items[spans->count - 1].high,
                  vector_scale(link->way.direction, -1));
    }
    memory_free(map->allocator, nearest);
    return ok;
}

static bool add_gates(foot_map *map, foot_link *link, interval_array *spans)
{
    link->gates.first = (uint32_t)map->gates.count;
    if (link_leads(link)) {
        if (!find_spans(map, link, spans))
            return false;
        for (size_t i = 0; i < spans->count; i++)
            if (!ARRAY_PUSH(map->gates, (foot_gate){spans->items[i], NONE, NONE, NONE}))
                return false;
    } else {
        slice mirrored = map->links.items[link->reverse].gates;
        for (uint32_t i = mirrored.end; i-- > mirrored.first;) {
            interval span = map->gates.items[i].span;
            span = (interval){link->way.length - span.high, link->way.length - span.low};
            if (!ARRAY_PUSH(map->gates, (foot_gate){span, NONE, NONE, NONE}))
                return false;
        }
    }
    link->gates.end = (uint32_t)map->gates.count;
    for (uint32_t i = link->gates.first; i < link->gates.end; i++)
        link->blocked |=
            map->gates.items[i].span.high - map->gates.items[i].span.low > LONGEST_GATE;
    return true;
}

bool bake_gates(foot_map *map)
{
    interval_array spans = {.allocator = map->allocator};
    bool ok = mark_nodes_in_crossings(map, &spans);
    for (size_t i = 0; ok && i < map->links.count; i++)
        ok = add_gates(map, &map->links.items[i], &spans);
    ARRAY_FREE(spans);
    return ok;
}
