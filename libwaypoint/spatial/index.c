/*
 * A loose grid with many levels, kept in one hash table. A waypoint's box covers its disc and its
 * links, and is filed once: by its lower corner, on the level whose cells are at least its size.
 * So memory follows the count of waypoints and not their spread, and a move costs O(1).
 */
#include "spatial/index.h"

#include "model/rect.h"
#include "model/store.h"

#include <stdlib.h>
#include <string.h>

#define NONE UINT32_MAX

/* Cells grow fourfold a level, from 2^-10 units to past the largest box. */
enum {
    LEVELS = 23,
    SMALLEST_POWER = -10
};

typedef struct cell {
    int64_t x, y;
    int level;
} cell;

typedef struct entry {
    wpt_rect box;
    cell cell;
    wpt_id id;
    uint32_t before, after; /* in its bucket */
} entry;

typedef struct spatial_index {
    ARRAY(entry) entries;
    id_map places; /* of ids in `entries` */
    uint32_t *buckets;
    size_t bucket_count; /* a power of two */
    size_t level_counts[LEVELS];
} spatial_index;

static double cell_size(int level)
{
    return (double)(UINT64_C(1) << 2 * level) / (1 << -SMALLEST_POWER);
}

static int64_t cell_at(double coordinate, int level)
{
    const double far = 4 * WPT_MAX_COORDINATE;
    return (int64_t)floor(fmin(fmax(coordinate, -far), far) / cell_size(level));
}

static cell cell_of(wpt_rect box)
{
    double size = fmax(box.max_x - box.min_x, box.max_y - box.min_y);
    int level = 0;
    while (level < LEVELS - 1 && cell_size(level) < size)
        level++;
    return (cell){cell_at(box.min_x, level), cell_at(box.min_y, level), level};
}

static uint32_t *bucket_of(const spatial_index *index, cell at)
{
    uint64_t hash = (uint64_t)at.x * UINT64_C(0x9E3779B97F4A7C15) +
                    (uint64_t)at.y * UINT64_C(0xC2B2AE3D27D4EB4F) +
                    (uint64_t)at.level * UINT64_C(0x165667B19E3779F9);
    return &index->buckets[(hash >> 32) & (index->bucket_count - 1)];
}

static void file_entry(spatial_index *index, size_t place)
{
    entry *item = &index->entries.items[place];
    uint32_t *first = bucket_of(index, item->cell);
    item->before = NONE;
    item->after = *first;
    if (*first != NONE)
        index->entries.items[*first].before = (uint32_t)place;
    *first = (uint32_t)place;
    index->level_counts[item->cell.level]++;
    id_map_set(&index->places, item->id, place);
}

static void unfile_entry(spatial_index *index, size_t place)
{
    const entry *item = &index->entries.items[place];
    if (item->before == NONE)
        *bucket_of(index, item->cell) = item->after;
    else
        index->entries.items[item->before].after = item->after;
    if (item->after != NONE)
        index->entries.items[item->after].before = item->before;
    index->level_counts[item->cell.level]--;
}

static bool reserve(spatial_index *index, size_t count)
{
    if (!ARRAY_RESERVE(index->entries, count) || !id_map_reserve(&index->places, count))
        return false;
    if (index->bucket_count == index->places.size)
        return true;
    uint32_t *buckets = realloc(index->buckets, index->places.size * sizeof *buckets);
    if (!buckets)
        return false;
    index->buckets = buckets;
    index->bucket_count = index->places.size;
    memset(buckets, 0xFF, index->bucket_count * sizeof *buckets);
    memset(index->level_counts, 0, sizeof index->level_counts);
    for (size_t i = 0; i < index->entries.count; i++)
        file_entry(index, i);
    return true;
}

static void remove_entry(spatial_index *index, wpt_id id)
{
    size_t place = id_map_get(&index->places, id);
    if (place == WPT_NO_INDEX)
        return;
    unfile_entry(index, place);
    id_map_remove(&index->places, id);
    size_t last = --index->entries.count;
    if (place == last)
        return;
    unfile_entry(index, last);
    index->entries.items[place] = index->entries.items[last];
    file_entry(index, place);
}

static bool put_entry(const wpt_network *network, const node *waypoint)
{
    spatial_index *index = network->spatial;
    size_t place = id_map_get(&index->places, waypoint->id);
    if (place != WPT_NO_INDEX)
        unfile_entry(index, place);
    else if (reserve(index, index->entries.count + 1))
        place = index->entries.count++;
    else
        return false;
    wpt_rect box = store_area(network, waypoint);
    index->entries.items[place] = (entry){box, cell_of(box), waypoint->id};
    file_entry(index, place);
    return true;
}

static bool put_entries(const wpt_network *network, const id_list *ids)
{
    for (size_t i = 0; i < ids->count; i++)
        if (!put_entry(network, store_find(network, id_list_items(ids)[i])))
            return false;
    return true;
}

void spatial_drop(wpt_network *network)
{
    spatial_index *index = network->spatial;
    if (!index)
        return;
    free(index->entries.items);
    free(index->places.slots);
    free(index->buckets);
    free(index);
    network->spatial = NULL;
}

void spatial_update(wpt_network *network, wpt_id id)
{
    if (!network->spatial)
        return;
    const node *waypoint = store_find(network, id);
    if (!waypoint)
        remove_entry(network->spatial, id);
    else if (!put_entry(network, waypoint) || !put_entries(network, &waypoint->in))
        spatial_drop(network);
}

static void build(wpt_network *network)
{
    network->spatial = calloc(1, sizeof *network->spatial);
    bool built = network->spatial && reserve(network->spatial, network->nodes.count + 1);
    for (size_t i = 0; built && i < network->nodes.count; i++)
        built = put_entry(network, &network->nodes.items[i]);
    if (!built)
        spatial_drop(network);
}

/* The cells of one level whose boxes can meet an area. */
typedef struct cell_range {
    cell low, high;
} cell_range;

static cell_range range_of(wpt_rect area, int level)
{
    return (cell_range){{cell_at(area.min_x, level) - 1, cell_at(area.min_y, level) - 1, level},
                        {cell_at(area.max_x, level), cell_at(area.max_y, level), level}};
}

static double cell_count(const spatial_index *index, wpt_rect area)
{
    double count = 0;
    for (int level = 0; level < LEVELS; level++) {
        cell_range range = range_of(area, level);
        if (index->level_counts[level] > 0)
            count +=
                (double)(range.high.x - range.low.x + 1) * (double)(range.high.y - range.low.y + 1);
    }
    return count;
}

typedef struct search {
    const wpt_network *network;
    wpt_rect area;
    spatial_visitor visit;
    void *data;
} search;

static bool offer(const search *query, const entry *item)
{
    return !rects_meet(item->box, query->area) ||
           query->visit(store_find(query->network, item->id), query->data);
}

static bool search_level(const search *query, int level)
{
    const spatial_index *index = query->network->spatial;
    cell_range range = range_of(query->area, level);
    for (cell at = range.low; at.y <= range.high.y; at.y++)
        for (at.x = range.low.x; at.x <= range.high.x; at.x++)
            for (uint32_t i = *bucket_of(index, at); i != NONE; i = index->entries.items[i].after) {
                const entry *item = &index->entries.items[i];
                if (item->cell.x == at.x && item->cell.y == at.y && item->cell.level == level &&
                    !offer(query, item))
                    return false;
            }
    return true;
}

bool spatial_search(wpt_network *network, wpt_rect area, spatial_visitor visit, void *data)
{
    if (!(area.min_x <= area.max_x && area.min_y <= area.max_y))
        return false;
    if (!network->spatial)
        build(network);
    const spatial_index *index = network->spatial;
    const search query = {network, area, visit, data};
    if (index && cell_count(index, area) <= (double)index->entries.count) {
        for (int level = 0; level < LEVELS; level++)
            if (index->level_counts[level] > 0 && !search_level(&query, level))
                break;
        return false;
    }
    for (size_t i = 0; i < network->nodes.count; i++)
        if (!(index ? offer(&query, &index->entries.items[i])
                    : visit(&network->nodes.items[i], data)))
            break;
    return true;
}
