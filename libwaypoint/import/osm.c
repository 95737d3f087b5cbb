/* Ordering a map's objects, choosing among their repeats, and finding them by id. */
#include "import/osm.h"

#include <stdlib.h>
#include <string.h>

static int compare_ids(const void *left, const void *right)
{
    const osm_identity *a = left;
    const osm_identity *b = right;
    return (a->id > b->id) - (a->id < b->id);
}

/* The copy that counts comes last. */
static int compare_copies(const void *left, const void *right)
{
    const osm_identity *a = left;
    const osm_identity *b = right;
    if (a->id != b->id)
        return compare_ids(a, b);
    if (a->version != b->version)
        return a->version < b->version ? -1 : 1;
    if (a->deleted != b->deleted)
        return a->deleted ? 1 : -1;
    return (a->order > b->order) - (a->order < b->order);
}

/* Keeps the last copy of each sorted object, unless it is deleted. Returns the count of repeats. */
static size_t keep_newest(void *items, size_t *count, size_t size, tally *counted)
{
    size_t kept = 0;
    size_t repeats = 0;
    for (size_t i = 0; i < *count; i++) {
        const void *item = (char *)items + i * size;
        if (i + 1 < *count && compare_ids(item, (const char *)item + size) == 0)
            repeats++;
        else if (((const osm_identity *)item)->deleted)
            counted->counts[LEFT_DELETED]++;
        else
            memmove((char *)items + kept++ * size, item, size);
    }
    *count = kept;
    return repeats;
}

/* Overpass often lists a node again without its tags. */
static void share_marks(osm_node *nodes, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        const osm_identity *earlier = &nodes[i - 1].identity;
        if (earlier->id == nodes[i].identity.id &&
            (earlier->version == 0 || earlier->version == nodes[i].identity.version))
            nodes[i].marks |= nodes[i - 1].marks;
    }
}

void osm_sort(void *items, size_t count, size_t size)
{
    array_sort(items, count, size, compare_copies);
}

static void *find(const void *items, size_t count, size_t size, int64_t id)
{
    return count ? bsearch(&(osm_identity){.id = id}, items, count, size, compare_ids) : NULL;
}

static void settle_outlines(osm_map *map)
{
    osm_sort(map->outlines.items, map->outlines.count, sizeof(osm_outline));
    keep_newest(map->outlines.items, &map->outlines.count, sizeof(osm_outline), &(tally){0});
    for (size_t i = 0; i < map->walls.count; i++) {
        osm_outline *outline = osm_find_outline(map, map->walls.items[i].way);
        if (outline)
            outline->height = map->walls.items[i].height;
    }
}

void osm_settle(osm_map *map, tally *counted)
{
    osm_sort(map->nodes.items, map->nodes.count, sizeof(osm_node));
    osm_sort(map->ways.items, map->ways.count, sizeof(osm_way));
    osm_sort(map->restrictions.items, map->restrictions.count, sizeof(osm_restriction));
    settle_outlines(map);
    counted->server_remark = map->server_remark;
    counted->counts[LEFT_SERVER_ERRORS] = map->server_errors;
    share_marks(map->nodes.items, map->nodes.count);
    keep_newest(map->nodes.items, &map->nodes.count, sizeof(osm_node), counted);
    counted->counts[LEFT_REPEATED] =
        keep_newest(map->ways.items, &map->ways.count, sizeof(osm_way), counted);
    keep_newest(map->restrictions.items, &map->restrictions.count, sizeof(osm_restriction),
                counted);
}

void osm_free(osm_map *map)
{
    free(map->nodes.items);
    free(map->ways.items);
    free(map->references.items);
    free(map->restrictions.items);
    free(map->outlines.items);
    free(map->walls.items);
    free(map->names.text);
}

const osm_node *osm_find_node(const osm_map *map, int64_t id)
{
    return find(map->nodes.items, map->nodes.count, sizeof(osm_node), id);
}

const osm_way *osm_find_way(const osm_map *map, int64_t id)
{
    return find(map->ways.items, map->ways.count, sizeof(osm_way), id);
}

osm_outline *osm_find_outline(const osm_map *map, int64_t id)
{
    return find(map->outlines.items, map->outlines.count, sizeof(osm_outline), id);
}
