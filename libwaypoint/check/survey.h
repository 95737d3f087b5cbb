/* A flat copy of a network in metres, which the checks read, and the checks themselves. */
#ifndef WAYPOINT_CHECK_SURVEY_H
#define WAYPOINT_CHECK_SURVEY_H

#include "check/problems.h"
#include "geometry/segments.h"

#define NO_PLACE UINT32_MAX

enum {
    KIND_COUNT = WPT_KIND_WATERWAY + 1
};

typedef struct survey_node {
    wpt_id id;
    wpt_kind kind;
    wpt_point position;
    double width;
    uint32_t first_arc, end_arc; /* those that leave it */
    uint16_t in[KIND_COUNT], out[KIND_COUNT];
    bool has_building, has_bans;
} survey_node;

/* One direction of a link. */
typedef struct survey_arc {
    uint32_t from, to;
    double width;
    wpt_kind kind;
    bool two_way;
} survey_arc;

typedef struct survey {
    const wpt_network *network;
    wpt_scene scene;
    ARRAY(survey_node) nodes; /* in order of id */
    ARRAY(survey_arc) arcs;
    wpt_problems *problems;
} survey;

/* Whether this direction stands for its link, so that a two-way link counts once. */
static inline bool arc_leads(const survey_arc *arc)
{
    return !arc->two_way || arc->from < arc->to;
}

static inline double arc_length(const survey *map, const survey_arc *arc)
{
    return plane_distance(map->nodes.items[arc->from].position, map->nodes.items[arc->to].position);
}

/* Fills an empty tree with the links, whose items are their arcs. False without memory. */
bool index_links(const survey *map, segment_tree *tree);

/* Each adds to the problems, and returns false without memory. */
bool check_links(survey *map);
bool check_reach(survey *map);
bool check_trips(survey *map);
bool check_scale(survey *map);
bool check_places(survey *map);
bool check_pavements(survey *map);
bool check_signals(survey *map);
bool check_junctions(survey *map);
bool check_stops(survey *map);

#endif
