/* Telling whether two networks, or two bakes, are the same as far as a saved game can tell. */
#include "base/random.h"
#include "map/map.h"

#include <waypoint/waypoint.h>

static uint64_t mix_graph(uint64_t hash, const link_graph *graph)
{
    for (size_t i = 0; i < graph->point_count; i++) {
        const graph_point *point = &graph->points[i];
        hash = hash_mix_number(
            hash_mix_number(hash_mix(hash, (uint64_t)point->id << 32 | point->first_link),
                            point->at.x),
            point->at.y + point->z);
    }
    for (size_t i = 0; i < graph->link_count; i++) {
        const graph_link *link = &graph->links[i];
        hash = hash_mix_number(hash + link->to + graph_closed_to(graph, i),
                               link->speed + 1000.0 * link->width);
    }
    return hash;
}

static uint64_t mix_ways(uint64_t hash, const roads *baked)
{
    for (size_t i = 0; i < baked->tracks.count; i++) {
        const track *stretch = &baked->tracks.items[i];
        hash = hash * 0x9e3779b97f4a7c15U + ((uint64_t)stretch->length << 32 | stretch->next) +
               stretch->place + stretch->flags;
    }
    for (size_t i = 0; i < baked->greens.count; i++)
        hash = hash_mix_number(hash, baked->greens.items[i]);
    return hash_mix(hash_mix(hash, baked->crossings.count), baked->grant_capacity);
}

/* Snapshots of version 1 hold this too, so what it gives for release 1's bake must not change. */
uint64_t bake_fingerprint(const wpt_map *map, size_t type_count)
{
    const catalogue *known = &map->catalogue;
    uint64_t hash = hash_mix(known->baked, known->order_count);
    for (const wpt_agent_type *type = known->types; type < known->types + type_count; type++) {
        const double values[] = {type->kind, type->length,  type->width,
                                 type->gap,  type->braking, type->turning_radius};
        for (size_t i = 0; i < COUNT_OF(values); i++)
            hash = hash_mix_number(hash, values[i]);
    }
    for (int kind = 0; kind < KINDS; kind++)
        hash = mix_graph(hash, &map->graphs[kind]);
    hash = foot_map_hash(map->footpaths, hash);
    return mix_ways(mix_ways(hash, &map->ways[0]), &map->ways[1]);
}

static uint64_t mix_position(uint64_t hash, const wpt_network *network, wpt_point position)
{
    wpt_point metres = wpt_network_to_metres(network, position);
    /* Adding 0 makes -0 the same as 0. */
    hash = hash_mix_number(hash, metres.x + 0.0);
    return hash_mix_number(hash_mix_number(hash, metres.y + 0.0), metres.z + 0.0);
}

static uint64_t mix_waypoint(uint64_t hash, const wpt_network *network, wpt_id id)
{
    wpt_waypoint waypoint;
    wpt_network_get_waypoint(network, id, &waypoint, sizeof waypoint);
    hash = mix_position(hash_mix(hash, (uint64_t)id << 1 | waypoint.has_signal), network,
                        waypoint.position);
    const wpt_id *neighbours;
    size_t count = wpt_network_neighbours(network, id, &neighbours);
    for (size_t i = 0; i < count; i++) {
        wpt_link link;
        wpt_network_get_link(network, id, neighbours[i], &link, sizeof link);
        hash = hash_mix(hash, (uint64_t)link.to << 16 | (uint64_t)link.lanes << 8 | link.kind);
        hash = hash_mix_number(hash_mix_number(hash, link.speed), link.width);
    }
    const wpt_ban *bans;
    count = wpt_network_bans(network, id, &bans);
    for (size_t i = 0; i < count; i++)
        hash = hash_mix(hash, (uint64_t)bans[i].from << 32 | (uint64_t)bans[i].to);
    return hash;
}

/* Snapshots of version 2 hold this, so it must never change. It knows nothing of any bake. */
uint64_t network_fingerprint(const wpt_network *network, const wpt_id *ids, size_t id_count)
{
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    uint64_t hash = hash_mix(0, settings.drive);
    for (size_t i = 0; i < id_count; i++)
        hash = mix_waypoint(hash, network, ids[i]);
    for (size_t i = 0; i < wpt_network_obstacle_count(network); i++) {
        wpt_obstacle obstacle;
        wpt_network_get_obstacle(network, wpt_network_obstacle_id_at(network, i), &obstacle,
                                 sizeof obstacle);
        if (obstacle.point_count == 0)
            hash = mix_position(hash_mix_number(hash, obstacle.radius), network, obstacle.position);
        for (size_t k = 0; k < obstacle.point_count; k++)
            hash = mix_position(hash, network,
                                (wpt_point){obstacle.points[k].x, obstacle.points[k].y, 0});
    }
    return hash;
}
