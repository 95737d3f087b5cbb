/* Makes the nodes and links of a footpath map from the plain graph. */
#include "crowd/map/bake.h"

#include "map/graph.h"

#include <waypoint/graph.h>
#include <waypoint/junction.h>

/* A lone light's plan where the designer has set none. */
#define DEFAULT_GREEN 20.0
#define DEFAULT_RED 10.0

static foot_node make_node(const wpt_network *network, const graph_point *point)
{
    wpt_waypoint waypoint;
    wpt_network_get_waypoint(network, point->id, &waypoint, sizeof waypoint);
    bool on_road = waypoint.kind == WPT_KIND_ROAD;
    return (foot_node){
        .id = point->id,
        .position = point->at,
        .drawn_at = point->at,
        .z = point->z,
        .half_width = point->width / 2,
        .branch_ratio = point->branch_ratio,
        .stop_wait = point->stop_wait,
        .stop = point->stop,
        .building_wait = point->has_building && !on_road ? point->building_wait : -1,
        .density = point->density,
        .links = {point[0].first_link, point[1].first_link},
        .light = NONE,
        .crossing = NONE,
        .corner = NONE,
        .exit = NONE,
        .on_road = on_road,
        .has_signal = point->has_signal,
    };
}

static foot_link make_link(const link_graph *graph, uint32_t index)
{
    const graph_link *link = &graph->links[index];
    return (foot_link){
        .way.radius = link->width / 2.0,
        .from = link->from,
        .to = link->to,
        .reverse = link->reverse,
        .closed_to = graph_closed_to(graph, index),
        .speed = MAX(link->speed, 0.01F),
        .appeal = link->appeal,
        .branch = link->branch,
        .stops = link->stops,
    };
}

static bool add_light(foot_baker *baker, uint32_t index)
{
    foot_node *node = &baker->map->nodes.items[index];
    wpt_signal signal;
    if (!node->has_signal || node->on_road ||
        !wpt_network_get_signal(baker->network, node->id, &signal, sizeof signal))
        return true;
    double green = signal.green > 0 ? signal.green : DEFAULT_GREEN;
    double red = signal.red >= 0 ? signal.red : DEFAULT_RED;
    node->light = (uint32_t)baker->map->lights.count;
    return ARRAY_PUSH(baker->map->lights, (foot_light){index, green, green + red, signal.offset});
}

bool bake_graph(foot_baker *baker)
{
    foot_map *map = baker->map;
    wpt_settings settings;
    wpt_network_get_settings(baker->network, &settings, sizeof settings);
    map->side = settings.drive == WPT_DRIVE_LEFT ? 1 : -1;
    const link_graph *graph = baker->footpaths;
    bool ok = true;
    for (uint32_t i = 0; ok && i < graph->point_count; i++)
        ok = ARRAY_PUSH(map->nodes, make_node(baker->network, &graph->points[i])) &&
             add_light(baker, i);
    for (uint32_t i = 0; ok && i < graph->link_count; i++)
        ok = ARRAY_PUSH(map->links, make_link(graph, i));
    return ok;
}

void bake_ways(foot_map *map)
{
    for (size_t i = 0; i < map->links.count; i++) {
        foot_link *link = &map->links.items[i];
        const foot_node *from = &map->nodes.items[link->from], *to = &map->nodes.items[link->to];
        link->way = capsule_between(from->position, to->position, link->way.radius);
        link->z = from->z;
        link->slope = link->way.length > 0 ? (to->z - from->z) / link->way.length : 0;
        double shift = MAX(from->shift, to->shift);
        link->stray = MAX(link->way.radius + VERGE - shift, 0.8);
        link->way.radius = MIN(link->way.radius, link->stray);
        link->open = (interval){0, link->way.length};
        map->top_speed = MAX(map->top_speed, link->speed);
        map->has_closed_links |= link->closed_to != 0;
    }
}
