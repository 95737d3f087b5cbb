/* One job's memory for route searches. No result depends on what an earlier search left in it. */
#ifndef SIM_TRAFFIC_STATE_WORKSPACE_H
#define SIM_TRAFFIC_STATE_WORKSPACE_H

#include "roads/roads.h"
#include "support/heap.h"

#define CHANGE_OF_LANE UINT8_MAX

typedef struct search_node {
    uint32_t stamp, cost;
    uint32_t before; /* another node */
    uint8_t exit;    /* taken there, or CHANGE_OF_LANE */
    bool is_done;
} search_node;

/* From a level to a search's target. It is known if it has the workspace's `aim_stamp`. */
typedef struct level_cost {
    uint32_t stamp, cost;
} level_cost;

/* A level whose climbs are being looked through. */
typedef struct ascent {
    uint32_t level, cost;
    const climb *next;
} ascent;

#define NO_LABEL UINT64_MAX

/* A search up the hierarchy from one end of a route. */
typedef struct climber {
    climb *starts;     /* the levels that it starts from, and their costs */
    uint64_t *labels;  /* for each level: a cost, and in the low half the level before or NONE */
    uint32_t *reached; /* the levels that have one */
    uint32_t start_count, reached_count;
    bool is_finished; /* it has reached all that it can */
} climber;

/* A level at which a quickest route may leave the hierarchy's core for its target. */
typedef struct core_exit {
    const uint32_t *costs; /* to it, from each level of the core */
    uint64_t label;        /* the cost from it, and in the low half the level itself */
} core_exit;

typedef struct workspace {
    search_node *nodes; /* for each road, or each lane */
    uint32_t stamp;
    heap open;
    uint32_t *movements; /* of the route that was found */
    /* For each level of the hierarchy. */
    climber climbers[CLIMB_WAYS];
    uint64_t *pending;   /* a bit, while it has a label to hand on */
    climb_parts *packed; /* a stack of shortcuts */
    level_cost *level_costs;
    ascent *ascents;
    core_exit *exits;
    uint32_t exit_count, aim_stamp;
    char padding[64]; /* keeps two jobs off one cache line */
} workspace;

/* False without memory. Free it either way. */
bool workspace_init(workspace *work, const roads *baked);
void workspace_free(workspace *work, const wpt_allocator *allocator);

#endif
