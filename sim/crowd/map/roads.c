/* Carriageways as people see them: where the kerbs are, and moving waypoints off them. */
#include "crowd/map/bake.h"

#include <stdlib.h>
#include <waypoint/graph.h>

/* How far beyond its own edge a pavement may move to get clear of a carriageway. */
#define MOST_OVERHANG 0.9

typedef ARRAY(road) road_array;

static road make_road(const wpt_network *network, wpt_id from, wpt_id to, double width)
{
    wpt_point a = wpt_network_to_metres(network, wpt_network_position(network, from));
    wpt_point b = wpt_network_to_metres(network, wpt_network_position(network, to));
    double radius = width * wpt_network_scale(network) / 2 + KERB_MARGIN;
    capsule shape = capsule_between((vector){a.x, a.y}, (vector){b.x, b.y}, radius);
    return (road){shape, a.z, shape.length > 0 ? (b.z - a.z) / shape.length : 0, from, to, 0};
}

/* Every road at a waypoint, pointing away from it. */
static bool list_arms(const wpt_network *network, wpt_id id, road_array *arms)
{
    const wpt_id *others;
    wpt_link link;
    arms->count = 0;
    for (size_t i = wpt_network_neighbours(network, id, &others); i-- > 0;)
        if (wpt_network_get_link(network, id, others[i], &link, sizeof link) &&
            link.kind == WPT_KIND_ROAD &&
            !ARRAY_PUSH(*arms, make_road(network, id, others[i], link.width)))
            return false;
    for (size_t i = wpt_network_incoming(network, id, &others); i-- > 0;)
        if (wpt_network_get_link(network, others[i], id, &link, sizeof link) &&
            link.kind == WPT_KIND_ROAD && !link.two_way &&
            !ARRAY_PUSH(*arms, make_road(network, id, others[i], link.width)))
            return false;
    return true;
}

/* The arm that comes next anticlockwise, if they make a corner that a turning vehicle cuts. */
static const road *next_arm(const road_array *arms, const road *arm)
{
    const road *next = NULL;
    double best = -0.85;
    for (size_t i = 0; i < arms->count; i++) {
        vector other = arms->items[i].shape.direction;
        double alignment = vector_dot(arm->shape.direction, other);
        if (vector_cross(arm->shape.direction, other) > 0 && alignment > best) {
            best = alignment;
            next = &arms->items[i];
        }
    }
    return next;
}

static bool add_corner(foot_baker *baker, const road *a, const road *b)
{
    double radius = MIN(a->shape.radius, b->shape.radius);
    double wide = MAX(a->shape.radius, b->shape.radius) - KERB_MARGIN;
    double reach_a = MIN(wide, a->shape.length), reach_b = MIN(wide, b->shape.length);
    if (reach_a <= 0 || reach_b <= 0)
        return true;
    capsule shape =
        capsule_between(capsule_at(&a->shape, reach_a), capsule_at(&b->shape, reach_b), radius);
    return ARRAY_PUSH(baker->roads, (road){shape, a->z, 0, a->from, a->to, reach_a});
}

static bool add_roads_at(foot_baker *baker, wpt_id id, road_array *arms)
{
    if (!list_arms(baker->network, id, arms))
        return false;
    for (size_t i = 0; i < arms->count; i++) {
        const road *arm = &arms->items[i], *next = next_arm(arms, arm);
        if (arm->from < arm->to && !ARRAY_PUSH(baker->roads, *arm))
            return false;
        if (next && !add_corner(baker, arm, next))
            return false;
    }
    return true;
}

static int compare_roads(const void *first, const void *second)
{
    const road *a = first, *b = second;
    if (a->from != b->from)
        return a->from < b->from ? -1 : 1;
    if (a->to != b->to)
        return a->to < b->to ? -1 : 1;
    return (a->corner_reach > b->corner_reach) - (a->corner_reach < b->corner_reach);
}

static bool index_roads(foot_baker *baker)
{
    box *boxes = calloc(baker->roads.count + 1, sizeof *boxes);
    for (size_t i = 0; boxes && i < baker->roads.count; i++)
        boxes[i] = capsule_box(&baker->roads.items[i].shape, 0);
    bool ok = boxes && box_tree_build(&baker->road_tree, boxes, (uint32_t)baker->roads.count);
    free(boxes);
    return ok;
}

bool bake_roads(foot_baker *baker)
{
    road_array arms = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < wpt_network_waypoint_count(baker->network); i++)
        ok = add_roads_at(baker, wpt_network_id_at(baker->network, i), &arms);
    free(arms.items);
    array_sort(baker->roads.items, baker->roads.count, sizeof(road), compare_roads);
    return ok && index_roads(baker);
}

static double road_height(const road *street, vector position)
{
    double along = capsule_along(&street->shape, position);
    return street->z + street->slope * CLAMP(along, 0, street->shape.length);
}

/* The step that takes a person at `position` off the found road that they are deepest in. */
static vector way_off(const foot_baker *baker, vector position, double z)
{
    vector step = {0, 0};
    double deepest = 0;
    for (size_t i = 0; i < baker->found.count; i++) {
        const road *street = &baker->roads.items[baker->found.items[i]];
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
static bool keep_level_part(const road *street, const foot_link *link, interval *part)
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
        const road *street = &baker->roads.items[index];
        interval part;
        if (capsule_cut(&street->shape, &near, street->shape.radius, &part) &&
            keep_level_part(street, link, &part) &&
            !ARRAY_PUSH(baker->map->walls,
                        (wall){capsule_part(&street->shape, part), index, (float)link->z}))
            return false;
    }
    return true;
}
