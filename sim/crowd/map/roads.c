/* Carriageways as people see them: where the kerbs are, and moving waypoints off them. */
#include "crowd/map/bake.h"

#include <waypoint/graph.h>

/* How far beyond its own edge a pavement may move to get clear of a carriageway. */
#define MOST_OVERHANG 0.9

static carriageway make_road(const wpt_network *network, wpt_id from, wpt_id to, double width)
{
    wpt_point a = wpt_network_to_metres(network, wpt_network_position(network, from));
    wpt_point b = wpt_network_to_metres(network, wpt_network_position(network, to));
    double radius = width * wpt_network_scale(network) / 2 + KERB_MARGIN;
    capsule shape = capsule_between((vector){a.x, a.y}, (vector){b.x, b.y}, radius);
    return (carriageway){shape, a.z, shape.length > 0 ? (b.z - a.z) / shape.length : 0, from, to,
                         shape, 0};
}

static bool add_roads_from(foot_baker *baker, wpt_id id)
{
    const wpt_id *others;
    wpt_link link;
    for (size_t i = wpt_network_neighbours(baker->network, id, &others); i-- > 0;)
        if (wpt_network_get_link(baker->network, id, others[i], &link, sizeof link) &&
            link.kind == WPT_KIND_ROAD && (!link.two_way || id < others[i]) &&
            !ARRAY_PUSH(baker->roads, make_road(baker->network, id, others[i], link.width)))
            return false;
    return true;
}

static int compare_roads(const void *first, const void *second)
{
    const carriageway *a = first, *b = second;
    if (a->from != b->from)
        return a->from < b->from ? -1 : 1;
    return (a->to > b->to) - (a->to < b->to);
}

bool bake_road_index(foot_baker *baker)
{
    const wpt_allocator *allocator = baker->map->allocator;
    box_tree_free(&baker->road_tree);
    baker->road_tree = (box_tree){.allocator = allocator};
    box *boxes = memory_calloc(allocator, baker->roads.count + 1, sizeof *boxes);
    for (size_t i = 0; boxes && i < baker->roads.count; i++)
        boxes[i] = capsule_box(&baker->roads.items[i].shape, 0);
    bool ok = boxes && box_tree_build(&baker->road_tree, boxes, (uint32_t)baker->roads.count);
    memory_free(allocator, boxes);
    return ok && ARRAY_RESERVE(baker->found, baker->roads.count + baker->map->obstacles.count);
}

bool bake_roads(foot_baker *baker)
{
    for (size_t i = 0; i < wpt_network_waypoint_count(baker->network); i++)
        if (!add_roads_from(baker, wpt_network_id_at(baker->network, i)))
            return false;
    array_sort(baker->roads.items, baker->roads.count, sizeof(carriageway), compare_roads);
    return bake_road_index(baker);
}

/* The step that takes a person at `position` off the found road that they are deepest in. */
static vector way_off(const foot_baker *baker, vector position, double z)
{
    vector step = {0, 0};
    double deepest = 0;
    for (size_t i = 0; i < baker->found.count; i++) {
        const carriageway *street = &baker->roads.items[baker->found.items[i]];
        double depth = BODY_RADIUS + 0.2 - capsule_gap(&street->shape, position);
        if (depth > deepest && fabs(road_height(street, position) - z) < LEVEL_CLEARANCE) {
            deepest = depth;
            step =
                vector_scale(vector_unit(capsule_offset(&street->shape, position)), depth + 0.05);
        }
    }
    return step;
}

/* Maps often put a pavement's centre line just inside the width that they give its road. */
static void move_off_roads(foot_baker *baker, foot_node *node)
{
    capsule room =
        capsule_between(node->position, node->position, node->half_width + MOST_OVERHANG);
    baker_search(baker, &baker->road_tree, capsule_box(&room, 1));
    vector position = node->position;
    for (int i = 0; i < 8 && capsule_gap(&room, position) <= 0; i++) {
        vector step = way_off(baker, position, node->z);
        if (vector_dot(step, step) == 0) {
            node->shift = (float)vector_distance(position, node->position);
            node->position = position;
            break;
        }
        position = vector_add(position, step);
    }
}

void bake_nodes_off_roads(foot_baker *baker)
{
    for (size_t i = 0; i < baker->map->nodes.count; i++)
        if (!baker->map->nodes.items[i].on_road)
            move_off_roads(baker, &baker->map->nodes.items[i]);
}

/* Narrows `part` of a road to where it is on the level of the link. False if it nowhere is. */
static bool keep_level_part(const carriageway *street, const foot_link *link, interval *part)
{
    bool flat = street->slope == 0 && link->slope == 0;
    int samples = flat ? 1 : 16;
    double stride = (part->high - part->low) / samples;
    /* On a slope the two may be level with each other some way from their nearest points. */
    double lean = MIN(fabs(link->slope), 0.3) * street->shape.radius;
    double limit = LEVEL_CLEARANCE + (flat ? 0 : 0.2 + lean + fabs(street->slope) * stride);
    interval level = {INFINITY, -INFINITY};
    for (int i = 0; i < samples; i++) {
        double along = part->low + stride * (i + 0.5);
        double path =
            link_height(link, capsule_along(&link->way, capsule_at(&street->shape, along)));
        if (fabs(street->z + street->slope * along - path) < limit)
            level = (interval){MIN(level.low, along - stride / 2), along + stride / 2};
    }
    *part = level;
    return level.low <= level.high;
}

bool bake_kerbs_of(foot_baker *baker, const foot_link *link, double range)
{
    capsule near = link->way;
    near.radius = range;
    baker_search(baker, &baker->road_tree, capsule_box(&near, 0));
    for (size_t i = 0; i < baker->found.count; i++) {
        uint32_t index = baker->found.items[i];
        const carriageway *street = &baker->roads.items[index];
        interval part;
        if (capsule_cut(&street->shape, &near, street->shape.radius, &part) &&
            keep_level_part(street, link, &part) &&
            !ARRAY_PUSH(baker->map->walls,
                        (wall){capsule_part(&street->shape, part), index, (float)link->z}))
            return false;
    }
    return true;
}
