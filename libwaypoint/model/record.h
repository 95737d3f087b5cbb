/* Everything in a network but its waypoints is a record in a table. An edit replaces it whole. */
#ifndef WAYPOINT_MODEL_RECORD_H
#define WAYPOINT_MODEL_RECORD_H

#include "model/foreign.h"
#include "model/layouts.h"

typedef union record_values {
    wpt_group group;
    wpt_obstacle obstacle;
    wpt_agent_type agent_type;
    wpt_order order;
    wpt_settings settings;
    wpt_scene scene;
    wpt_backdrop backdrop;
    wpt_export_settings export_settings;
    wpt_recipe recipe;
    wpt_road_type road_type;
} record_values;

typedef struct record {
    int32_t id;     /* an agent type's index; 0 where there is only one */
    uint32_t stamp; /* see log.c */
    record_values as;
    foreign_list foreign;
} record;

typedef struct record_table {
    ARRAY(record *) rows; /* by id; the array never shrinks */
    int32_t next_id;
} record_table;

/* Copies the values, and `unknown` unless it is NULL. Gives NULL without memory. */
record *record_new(const wpt_allocator *allocator, wpt_subject subject, int32_t id,
                   const void *values, const foreign_list *unknown);
void record_free(wpt_subject subject, record *item);

record *record_find(const record_table *table, int32_t id);

/* Puts `item`, or nothing if it is NULL, under `id`, and returns what was there. Needs room. */
record *record_swap(record_table *table, int32_t id, record *item);

/* Sets a record with no history, as when loading. Gives NULL without memory. */
record *record_store(record_table *table, wpt_subject subject, int32_t id, const void *values,
                     const foreign_list *unknown);

/* Checks the ranges, and what else can be checked without the rest of the network. */
wpt_status record_check(wpt_subject subject, const record_values *values, wpt_error *error);

wpt_rect obstacle_bounds(const wpt_obstacle *obstacle);

#endif
