/* Names each junction of the bake after a waypoint, and gathers those with the same name. */
#include "map/junction_names.h"

#include <string.h>

typedef struct point_search {
    const roads *baked;
    uint32_t road;
    vector place;
    uint32_t nearest;
    double distance;
} point_search;

static const track *track_of_part(const roads *baked, uint32_t part)
{
    return &baked->tracks.items[baked->junctions.items[part].track];
}

static uint32_t first_point(const roads *baked, uint32_t road_index)
{
    return baked->graph->links[baked->roads.items[road_index].first_link].from;
}

wpt_point junction_part_position(const roads *baked, uint32_t part)
{
    const track *inside = track_of_part(baked, part);
    const graph_point *node = &baked->graph->points[first_point(baked, track_road(baked, inside))];
    pose middle = inside->flags & TRACK_TURN ? (pose){.at = node->at, .z = node->z}
                                             : track_pose(baked, inside, inside->length / 2);
    return (wpt_point){middle.at.x, middle.at.y, middle.z};
}

static double measure_point(void *context, uint32_t point)
{
    point_search *search = context;
    const link_graph *graph = search->baked->graph;
    const graph_point *candidate = &graph->points[point];
    double distance = vector_distance(candidate->at, search->place);
    for (uint32_t i = candidate->first_incoming; i < candidate[1].first_incoming; i++) {
        if (search->baked->link_road[graph->incoming[i]] == search->road &&
            distance < search->distance) {
            search->nearest = point;
            search->distance = distance;
        }
    }
    return search->distance;
}

/* The waypoint of its turns, or else the nearest one of the road that it lies on. */
static uint32_t naming_point(const roads *baked, const box_tree *points, uint32_t part)
{
    const track *inside = track_of_part(baked, part);
    uint32_t road_index = track_road(baked, inside);
    uint32_t first = first_point(baked, road_index);
    if (inside->flags & TRACK_TURN)
        return first;
    wpt_point position = junction_part_position(baked, part);
    vector place = {position.x, position.y};
    point_search search = {baked, road_index, place, first,
                           vector_distance(baked->graph->points[first].at, place)};
    box_tree_nearest(points, place, measure_point, &search);
    return search.nearest;
}

static bool add_part(junction_names *names, uint32_t part, uint32_t point, uint32_t *last_part_at)
{
    uint32_t before = last_part_at[point];
    last_part_at[point] = part;
    if (before == NONE) {
        names->parts[part] = (junction_part){(uint32_t)names->named.count, NONE};
        return ARRAY_PUSH(names->named, (named_junction){point, part});
    }
    names->parts[part] = (junction_part){names->parts[before].named, NONE};
    names->parts[before].next = part;
    return true;
}

bool junction_names_build(junction_names *names, const roads *baked, const box_tree *points)
{
    size_t size = ((size_t)baked->graph->point_count + 1) * sizeof(uint32_t);
    const wpt_allocator *allocator = names->named.allocator = baked->allocator;
    uint32_t *last_part_at = memory_alloc(allocator, size);
    names->parts = memory_calloc(allocator, baked->small_junction_count + 1, sizeof *names->parts);
    bool has_memory = last_part_at && names->parts;
    if (has_memory)
        memset(last_part_at, 0xff, size);
    for (uint32_t part = 0; has_memory && part < baked->small_junction_count; part++)
        has_memory = add_part(names, part, naming_point(baked, points, part), last_part_at);
    memory_free(allocator, last_part_at);
    return has_memory;
}

void junction_names_free(junction_names *names)
{
    ARRAY_FREE(names->named);
    memory_free(names->named.allocator, names->parts);
}
