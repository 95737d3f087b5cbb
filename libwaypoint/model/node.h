/* One waypoint as it is stored, with the rare fields out of line. */
#ifndef WAYPOINT_MODEL_NODE_H
#define WAYPOINT_MODEL_NODE_H

#include "model/foreign.h"
#include "model/id-list.h"
#include "model/layouts.h"

typedef struct link_property {
    property value;
    wpt_id to;
} link_property;

typedef struct node_details {
    double branch_ratio; /* or WPT_DEFAULT */
    double stop_wait, building_wait;
    wpt_signal signal;
    char *name;
    id_list missing;       /* neighbours that do not exist */
    id_list stop_from;     /* sorted */
    ARRAY(wpt_link) links; /* overrides, sorted by `to`; only the fields in `own` count */
    ARRAY(wpt_ban) bans;   /* sorted */
    ARRAY(wpt_phase) phases;
    ARRAY(property) properties;           /* sorted by key */
    ARRAY(link_property) link_properties; /* sorted by `to`, then by key */
    uint64_t stop_types;
    char *stop_order;
    wpt_stop_place stop_place;
    id_list give_way;                  /* sorted */
    ARRAY(wpt_connection) connections; /* sorted */
    id_list rule_holders;              /* see movements.h; never saved */
    paving_mark paving;
    id_list sides;   /* sorted: the pavement's waypoints that lie beside this one */
    id_list recipes; /* sorted: the curves and rings that run through it */
    foreign_list foreign;
} node_details;

typedef struct node {
    wpt_id id;
    int32_t rank;
    wpt_point position;
    double width, speed; /* or WPT_DEFAULT */
    wpt_id next, previous;
    int32_t group;
    uint32_t stamp; /* see log.c */
    id_list out;    /* in the file's order */
    id_list in;     /* sorted */
    uint8_t kind;
    bool has_stop, has_building, has_signal;
    node_details *details; /* NULL while they are all defaults */
} node;

/* Every function here that gives a bool gives false when memory runs out, unless it asks "is". */

static inline const wpt_allocator *node_allocator(const node *waypoint)
{
    return waypoint->out.allocator;
}

void node_init(node *waypoint, wpt_id id, const wpt_allocator *allocator);
bool node_copy(node *copy, const node *waypoint);
void node_free(node *waypoint);

/* For reading: the defaults stand in where there are no details. */
const node_details *node_read_details(const node *waypoint);

/* For writing: makes them if need be. NULL without memory. */
node_details *node_write_details(node *waypoint);

/* The stored values, WPT_DEFAULT and all. */
void node_values(const node *waypoint, wpt_waypoint *values);

/* Whether it has a name, a rule, a property or anything else that would be lost with it. */
bool node_has_features(const node *waypoint);

/* Sets all but the id and the path. */
bool node_assign(node *waypoint, const wpt_waypoint *values);

/* The overrides of the link to a neighbour: NULL if it has none; made if need be. */
const wpt_link *node_read_link(const node *waypoint, wpt_id to);
wpt_link *node_write_link(node *waypoint, wpt_id to);

bool node_is_banned(const node *waypoint, wpt_ban ban);
bool node_add_ban(node *waypoint, wpt_ban ban);
void node_remove_ban(node *waypoint, wpt_ban ban);
bool node_add_phase(node *waypoint, const wpt_phase *phase);
void node_clear_phases(node *waypoint);

/* Where the key is or would go. */
size_t node_property_place(const node *waypoint, const char *key, bool *found);

/* The key is not empty. An empty value is stored as NULL. */
bool node_set_property(node *waypoint, const char *key, const char *value);

/* link-properties.c. The first gives the count and the place of those of one link. */
size_t node_link_properties(const node *waypoint, wpt_id to, size_t *first);
bool node_set_link_property(node *waypoint, wpt_id to, property item);
bool node_copy_link_properties(node *waypoint, wpt_id to, const node *source, wpt_id like);
void node_forget_link_properties(node *waypoint, wpt_id to);

/* Takes away the stop, with all that belongs to it. */
void node_forget_stop(node *waypoint);

/* Takes the link to or from `other` out of this waypoint, with all that refers to it here. */
void node_forget_exit(node *waypoint, wpt_id other);
void node_forget_approach(node *waypoint, wpt_id other);

/* Gives the link to or from `other` the bans, stop and phases that the one of `like` has. */
bool node_copy_exit_rules(node *waypoint, wpt_id other, wpt_id like);
bool node_copy_approach_rules(node *waypoint, wpt_id other, wpt_id like);

/* Gives the link to `to` the overrides that the one to `like` has in `source`. */
bool node_copy_overrides(node *waypoint, wpt_id to, const node *source, wpt_id like);

#endif
