/*
 * A contraction hierarchy of the roads (Geisberger and others, 2008). Each road has a level, and
 * shortcuts stand for the routes through roads of lower levels. So every quickest route has a twin
 * of the same cost that first only climbs and then only descends, and few roads lie above any one.
 *
 * Nearly every long route crosses the highest levels, which have the most shortcuts. They are its
 * core, and a table has the costs between them. Each level also lists its access nodes: the few
 * levels of the core by which its quickest routes enter that, or leave it.
 */
#ifndef SIM_ROADS_HIERARCHY_H
#define SIM_ROADS_HIERARCHY_H

#include "support/array.h"

#include <stdint.h>

/* A movement or a shortcut, as seen from its lower end. */
typedef struct climb {
    uint32_t level; /* of its other end, which is higher */
    uint32_t cost;
} climb;

/*
 * What a climb stands for. A shortcut goes down to a lower road and up again: `first` is among that
 * road's climbs back, and `second` among those onward. Otherwise they are a movement and NONE.
 */
typedef struct climb_parts {
    uint32_t first, second;
} climb_parts;

enum {
    CLIMBS_ONWARD, /* away from a road, */
    CLIMBS_BACK,   /* and towards it */
    CLIMB_WAYS,
};

typedef struct climb_table {
    uint32_t *first; /* for each level, and one more */
    ARRAY(climb) climbs;
    ARRAY(climb_parts) parts; /* for each climb */
} climb_table;

typedef struct access_node {
    uint32_t cost;
    uint16_t core;  /* its level, counted from the first of the core */
    uint16_t climb; /* that leads towards it, counted among those of the level that lists it */
} access_node;

typedef struct road_bounds {
    float low_x, low_y, high_x, high_y;
} road_bounds;

typedef struct access_list {
    /* Of the roads below the core that climbs lead to. It is endless if the list is not known. */
    road_bounds area;
    uint32_t first, count;
} access_list;

typedef struct access_table {
    access_list *lists; /* for each level */
    ARRAY(access_node) nodes;
} access_table;

typedef struct hierarchy {
    ARRAY(uint32_t) levels; /* for each road; empty if there is no hierarchy */
    climb_table ways[CLIMB_WAYS];
    uint32_t core_size;
    uint32_t *core_costs; /* a row for each level of the core: the costs to it from each */
    access_table access[CLIMB_WAYS];
} hierarchy;

/* They end where those of the next level begin. */
static inline const climb *climbs_from(const hierarchy *tiers, uint32_t level, uint32_t way)
{
    return &tiers->ways[way].climbs.items[tiers->ways[way].first[level]];
}

static inline uint32_t first_core_level(const hierarchy *tiers)
{
    return (uint32_t)tiers->levels.count - tiers->core_size;
}

static inline const uint32_t *core_costs_to(const hierarchy *tiers, uint32_t level)
{
    return &tiers->core_costs[(size_t)(level - first_core_level(tiers)) * tiers->core_size];
}

static inline uint32_t core_cost(const hierarchy *tiers, uint32_t from, uint32_t to)
{
    return core_costs_to(tiers, to)[from - first_core_level(tiers)];
}

static inline uint32_t access_level(const hierarchy *tiers, const access_node *node)
{
    return first_core_level(tiers) + node->core;
}

static inline road_bounds road_bounds_union(road_bounds a, road_bounds b)
{
    return (road_bounds){MIN(a.low_x, b.low_x), MIN(a.low_y, b.low_y), MAX(a.high_x, b.high_x),
                         MAX(a.high_y, b.high_y)};
}

#endif
