/* The baked footpaths: a graph whose links know the walls, crossings and detours along them. */
#ifndef SIM_CROWD_MAP_MAP_H
#define SIM_CROWD_MAP_MAP_H

#include "crowd/crowd.h"
#include "crowd/map/capsule.h"
#include "crowd/policy.h"
#include "support/array.h"

/* Ways round obstacles and kerbs are laid out for a person of this radius. */
#define BODY_RADIUS 0.26
#define BODY_HEIGHT 1.8

/* How far beyond the edge of its path a crowd may press somebody. */
#define VERGE 1.4

/* How far somebody who has been let across may stray from a crossing's area. */
#define AREA_SLACK 0.15

/* A part of one of the map's arrays. */
typedef struct slice {
    uint32_t first, end;
} slice;

typedef struct foot_node {
    wpt_id id;
    vector position; /* the waypoint's, unless that had to move off a carriageway */
    vector drawn_at; /* the waypoint's in any case */
    double z;
    float shift; /* by how much it moved */
    float half_width;
    float branch_ratio;
    float stop_wait;
    stop_rule stop;
    float building_wait; /* below 0 where there is no building */
    float density;
    slice links;        /* that leave it */
    uint32_t light;     /* its lone signal, or NONE */
    uint32_t crossing;  /* that it lies in, or NONE */
    uint32_t corner;    /* that it lies in, or NONE */
    uint32_t exit;      /* if so, the link that is the shortest way off the road, or NONE */
    uint32_t component; /* of the nodes that can all reach each other */
    bool on_road;       /* a road's waypoint */
    bool has_signal;
    bool drains; /* a one-way end can be reached from here, and a start leads to that end */
} foot_node;

#define NO_NARROWS ((interval){INFINITY, -INFINITY})

/* One direction of a footpath link. */
typedef struct foot_link {
    capsule way;      /* the centre line and half the width */
    double z;         /* at the start */
    double slope;     /* rise for each metre along */
    double stray;     /* from the centre line, at most */
    interval open;    /* the ends of the way, less what obstacles cover */
    interval narrows; /* where people pass in single file, or NO_NARROWS */
    slice obstacles;  /* walls, followed by */
    slice kerbs;      /* the walls round carriageways */
    slice gates;
    slice detours;
    uint32_t from, to;
    uint32_t reverse; /* or NONE */
    uint64_t closed_to;
    float speed;
    int32_t appeal; /* a wanderer's liking for it */
    bool branch;
    bool stops;   /* those who come by it halt at its end */
    bool blocked; /* by obstacles that there is no way round, or by running along a road */
} foot_link;

/* A part of an obstacle's outline, or a carriageway. */
typedef struct wall {
    capsule shape;
    uint32_t source; /* the index of the obstacle or the road */
    float base;      /* the height at which it starts */
} wall;

/* Where a link runs over a carriageway. */
typedef struct foot_gate {
    interval span;
    uint32_t crossing;
    uint32_t corner, far_corner; /* at its kerbs; NONE where the crossing goes on past the link */
} foot_gate;

/* Forks and kerbs too close together for a queue between them. Only so many are let in at once. */
typedef struct foot_corner {
    float area; /* of its pavement, in square metres */
    bool has_kerb;
} foot_corner;

/* A point just off an obstacle, on the shortest way from there to the end of a link. */
typedef struct detour_point {
    vector position;
    vector outwards;
    double remaining; /* metres; INFINITY if there is no way */
    uint32_t next;    /* or NONE when the end is in sight */
} detour_point;

typedef struct foot_crossing {
    slice areas; /* where those who have been let across may walk */
    wpt_id waypoint;
} foot_crossing;

typedef struct foot_light {
    uint32_t node;
    double green, cycle, offset;
} foot_light;

typedef struct foot_obstacle {
    slice outline; /* one capsule for a disc; a polygon's edges, anticlockwise */
    double base, top;
} foot_obstacle;

/* What the nodes of one component have in common. */
typedef struct foot_component {
    slice destinations;
    slice starts; /* where those who leave at this component, a one-way end, come back */
    float length; /* of the links within it, in both directions */
} foot_component;

struct foot_map {
    const wpt_allocator *allocator;
    ARRAY(foot_node) nodes; /* in order of id */
    ARRAY(foot_link) links; /* in order of `from` */
    ARRAY(wall) walls;
    ARRAY(foot_gate) gates;
    ARRAY(detour_point) detours;
    ARRAY(foot_corner) corners;
    ARRAY(foot_crossing) crossings;
    ARRAY(capsule) areas;
    ARRAY(crossing_span) spans;
    ARRAY(crossing_kerb) kerbs;
    ARRAY(foot_light) lights;
    ARRAY(foot_obstacle) obstacles;
    ARRAY(capsule) outlines;
    ARRAY(foot_component) components;
    uint32_t *destinations; /* nodes */
    uint32_t *starts;       /* nodes */
    box_tree obstacle_tree, link_tree;
    double side; /* 1 where people keep to the left, -1 to the right */
    double top_speed;
    bool has_closed_links; /* to some type */
};

/* These give NONE if there is no such thing. */
uint32_t map_find_node(const foot_map *map, wpt_id id);
uint32_t map_find_link(const foot_map *map, wpt_id from, wpt_id to);

/* Whether a person whose feet are at height `z` would touch an obstacle, or be inside one. */
bool map_is_obstructed(const foot_map *map, vector position, double z, double radius);

/* From `position` to the nearest of these walls; INFINITY if there are none. */
double map_wall_gap(const foot_map *map, slice walls, vector position);

/* The first of these walls that is within `radius` of the line from a to b, or NONE. */
uint32_t map_wall_between(const foot_map *map, slice walls, vector a, vector b, double radius);

static inline double link_height(const foot_link *link, double along)
{
    return link->z + link->slope * CLAMP(along, 0, link->way.length);
}

/* Wide enough for two streams to pass, and no wider than a large zebra crossing. */
static inline double crossing_half_width(const foot_link *link)
{
    return CLAMP(link->way.radius - BODY_RADIUS, 0.8, 3.0);
}

/* The pavement of a link that ends at `gate`, or at the link's end if that is the end of its gates.
 */
static inline interval link_pavement(const foot_map *map, const foot_link *link, uint32_t gate)
{
    return (interval){gate > link->gates.first ? map->gates.items[gate - 1].span.high : 0,
                      gate < link->gates.end ? map->gates.items[gate].span.low : link->way.length};
}

/* The corners at the two ends of that pavement, or NONE. */
static inline uint32_t corner_ahead(const foot_map *map, const foot_link *link, uint32_t gate)
{
    return gate < link->gates.end ? map->gates.items[gate].corner
                                  : map->nodes.items[link->to].corner;
}

static inline uint32_t corner_behind(const foot_map *map, const foot_link *link, uint32_t gate)
{
    return gate > link->gates.first ? map->gates.items[gate - 1].far_corner
                                    : map->nodes.items[link->from].corner;
}

/* Whether people halt at the end of a link, for a stop or a lone light, on open pavement. */
static inline bool link_ends_in_halt(const foot_map *map, const foot_link *link)
{
    const foot_node *end = &map->nodes.items[link->to];
    return (link->stops || end->light != NONE) && end->crossing == NONE && end->corner == NONE &&
           !end->on_road;
}

/* Whether it leads to such a halt, or away from one. */
static inline bool link_has_halt(const foot_map *map, const foot_link *link)
{
    return link_ends_in_halt(map, link) ||
           (link->reverse != NONE && link_ends_in_halt(map, &map->links.items[link->reverse]));
}

/* How far a corner reaches along a pavement. */
static inline double link_setback(const foot_link *link)
{
    return MAX(link->way.radius, CROWD_POLICY.least_half_width) + CROWD_POLICY.setback;
}

static inline uint32_t slice_count(slice part)
{
    return part.end - part.first;
}

#endif
