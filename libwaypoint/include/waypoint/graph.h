/* Waypoints and the links between them. network.h has the rules that all calls follow. */
#ifndef WAYPOINT_GRAPH_H
#define WAYPOINT_GRAPH_H

#include <waypoint/network.h>

WPT_BEGIN_DECLS

/* Names the fields of a wpt_waypoint, so that one call can change some and leave the rest. */
typedef enum wpt_field {
    WPT_FIELD_X = 1 << 0,
    WPT_FIELD_Y = 1 << 1,
    WPT_FIELD_Z = 1 << 2,
    WPT_FIELD_POSITION = WPT_FIELD_X | WPT_FIELD_Y | WPT_FIELD_Z,
    WPT_FIELD_KIND = 1 << 3,
    WPT_FIELD_WIDTH = 1 << 4,
    WPT_FIELD_SPEED = 1 << 5,
    WPT_FIELD_RANK = 1 << 6,
    WPT_FIELD_BRANCH_RATIO = 1 << 7,
    WPT_FIELD_GROUP = 1 << 8,
    WPT_FIELD_NAME = 1 << 9,
    WPT_FIELD_STOP = 1 << 10,     /* has_stop and stop_wait */
    WPT_FIELD_BUILDING = 1 << 11, /* has_building and building_wait */
    WPT_FIELD_SIGNAL = 1 << 12,   /* has_signal */
    WPT_FIELD_ALL = (1 << 13) - 1,
} wpt_field;

/* You get the values in effect. You may set width, speed and branch_ratio to WPT_DEFAULT. */
typedef struct wpt_waypoint {
    size_t size;
    wpt_point position;
    double width;        /* of the whole way, above 0 */
    double speed;        /* the limit, above 0 */
    double branch_ratio; /* 0 to 1 */
    double stop_wait;
    double building_wait;
    const char *name;
    wpt_kind kind;
    int32_t rank;  /* from 0; higher is more important */
    int32_t group; /* a group's id; WPT_DEFAULT is the first group */
    bool has_stop;
    bool has_building;
    bool has_signal;
    /* The rest is only reported, never set from here. */
    wpt_id id;
    wpt_id next, previous; /* on its own path, as recorded, or WPT_NO_ID; see also edit.h */
    uint32_t own;          /* which of WPT_FIELD_WIDTH, _SPEED and _BRANCH_RATIO are not defaults */
} wpt_waypoint;

WPT_API void wpt_waypoint_defaults(wpt_waypoint *waypoint, size_t size);

/*
 * Waypoints have indices from 0 to the count. After a load or a copy these follow the ids'
 * order; adding appends, and removing, undoing and redoing may reorder them. All are O(1).
 */
WPT_API size_t wpt_network_waypoint_count(const wpt_network *network);
WPT_API wpt_id wpt_network_id_at(const wpt_network *network, size_t index); /* or WPT_NO_ID */
WPT_API size_t wpt_network_index_of(const wpt_network *network, wpt_id id); /* or WPT_NO_INDEX */
WPT_API bool wpt_network_has_waypoint(const wpt_network *network, wpt_id id);
WPT_API bool wpt_network_get_waypoint(const wpt_network *network, wpt_id id, wpt_waypoint *waypoint,
                                      size_t size);

/* The origin if there is no such waypoint. */
WPT_API wpt_point wpt_network_position(const wpt_network *network, wpt_id id);

/* The lowest id of a waypoint with this name, or WPT_NO_ID. Costs a pass over the network. */
WPT_API wpt_id wpt_network_find_named(const wpt_network *network, const char *name);

/* Adds an unlinked waypoint with a fresh id; those of a new network count from 1. */
WPT_API wpt_status wpt_network_add_waypoint(wpt_network *network, const wpt_waypoint *waypoint,
                                            wpt_id *id, wpt_error *error);

/*
 * Sets the wpt_field values in `fields`. When the kind changes, a width or speed that is not among
 * them and equals the old kind's default becomes the new kind's.
 */
WPT_API wpt_status wpt_network_set_waypoint(wpt_network *network, wpt_id id,
                                            const wpt_waypoint *waypoint, uint32_t fields,
                                            wpt_error *error);
WPT_API wpt_status wpt_network_set_position(wpt_network *network, wpt_id id, wpt_point position,
                                            wpt_error *error);

/* Gives each of `ids` the position at its index. Far quicker than a call for each. */
WPT_API wpt_status wpt_network_set_positions(wpt_network *network, const wpt_id *ids,
                                             const wpt_point *positions, size_t count,
                                             wpt_error *error);

/* Takes away a waypoint, its links and all references to it. wpt_network_remove() mends the gap. */
WPT_API wpt_status wpt_network_delete_waypoint(wpt_network *network, wpt_id id, wpt_error *error);

/*
 * Records that `next` follows `id` on one path, in place of what either had. They must be linked,
 * either way. WPT_NO_ID ends the path at `id`.
 */
WPT_API wpt_status wpt_network_set_next(wpt_network *network, wpt_id id, wpt_id next,
                                        wpt_error *error);

/* A game's own data on a waypoint, in order of key. Keys and values are NULL where absent. */
WPT_API size_t wpt_network_property_count(const wpt_network *network, wpt_id id);
WPT_API const char *wpt_network_property_key(const wpt_network *network, wpt_id id, size_t index);
WPT_API const char *wpt_network_property(const wpt_network *network, wpt_id id, const char *key);

/* A NULL value removes the key. */
WPT_API wpt_status wpt_network_set_property(wpt_network *network, wpt_id id, const char *key,
                                            const char *value, wpt_error *error);

/* The ways on that a turn lane serves, as its driver sees them. */
typedef enum wpt_turn {
    WPT_TURN_LEFT = 1 << 0,
    WPT_TURN_STRAIGHT = 1 << 1,
    WPT_TURN_RIGHT = 1 << 2,
} wpt_turn;

typedef enum wpt_link_field {
    WPT_LINK_KIND = 1 << 0, /* shared by both directions */
    WPT_LINK_LANES = 1 << 1,
    WPT_LINK_SPEED = 1 << 2,
    WPT_LINK_RANK = 1 << 3,
    WPT_LINK_WIDTH = 1 << 4, /* shared by both directions */
    WPT_LINK_BRANCH = 1 << 5,
    WPT_LINK_CLOSED = 1 << 6,
    WPT_LINK_TURNS = 1 << 7,
    WPT_LINK_MEDIAN = 1 << 8,   /* shared by both directions */
    WPT_LINK_SHOULDER = 1 << 9, /* shared by both directions */
    /* These five are shared by both directions too. */
    WPT_LINK_ROAD_TYPE = 1 << 10,
    WPT_LINK_PAVEMENT = 1 << 11,
    WPT_LINK_PAVEMENT_SIDES = 1 << 12,
    WPT_LINK_NO_CROSSING = 1 << 13,
    WPT_LINK_IS_PAVEMENT = 1 << 14,
    WPT_LINK_ALL = (1 << 15) - 1,
} wpt_link_field;

/* As seen from above, along the direction that a wpt_link describes. */
typedef enum wpt_sides {
    WPT_SIDES_BOTH,
    WPT_SIDES_LEFT,
    WPT_SIDES_RIGHT,
} wpt_sides;

/* Errors that a file or a change of kind can leave in a link. They stay until they are mended. */
typedef enum wpt_link_fault {
    WPT_LINK_KINDS_DISAGREE = 1 << 0,  /* the two directions override the kind differently */
    WPT_LINK_WIDTHS_DISAGREE = 1 << 1, /* or the width, the median or the shoulders */
    WPT_LINK_ROAD_TO_WATER = 1 << 2,   /* one end is a road and the other a waterway */
} wpt_link_fault;

/* One direction of a link, with the values in effect: its overrides, or else its ends'. */
typedef struct wpt_link {
    size_t size;
    double speed;
    double width;       /* of the whole way, both directions together */
    uint64_t closed_to; /* bit n: agent type n keeps off */
    wpt_kind kind;
    int32_t lanes; /* in this direction, 1 to WPT_MAX_LANES */
    int32_t rank;
    uint8_t turns[WPT_MAX_LANES]; /* wpt_turn bits for each lane from the kerb; 0 is unmarked */
    bool branch;
    /* From here to `faults` is only reported, never set from here. */
    bool two_way;
    wpt_id from, to;
    uint32_t own;    /* the wpt_link_field values that are overridden */
    uint32_t faults; /* wpt_link_fault values */
    /* Both are part of `width`, and 0 by default. They have an effect only on roads. */
    double median;   /* the island between the directions; a one-way link keeps it unused */
    double shoulder; /* the paved strip along each edge */
    /* The rest is for editing: see road-type.h and recipe.h. */
    double pavement; /* the width of the pavements that belong to this road, or 0 for none */
    wpt_sides pavement_sides;
    int32_t road_type; /* its id, or 0 for none */
    bool no_crossing;  /* where this road leaves a junction or its pavements end */
    bool is_pavement;  /* a footpath that a road has laid, and lays again */
} wpt_link;

WPT_API void wpt_link_defaults(wpt_link *link, size_t size);

/* Directed links: a two-way link counts twice. */
WPT_API size_t wpt_network_link_count(const wpt_network *network);

/*
 * The waypoints that `id` leads to, in the file's order, and those that lead to it, by id. All of
 * them exist. Both calls return the count; `ids` may be NULL. Copy the array before you edit.
 */
WPT_API size_t wpt_network_neighbours(const wpt_network *network, wpt_id id, const wpt_id **ids);
WPT_API size_t wpt_network_incoming(const wpt_network *network, wpt_id id, const wpt_id **ids);

/* Neighbours that the file lists but does not have. They are saved again until disconnected. */
WPT_API size_t wpt_network_missing_neighbours(const wpt_network *network, wpt_id id,
                                              const wpt_id **ids);

WPT_API bool wpt_network_has_link(const wpt_network *network, wpt_id from, wpt_id to);
WPT_API bool wpt_network_get_link(const wpt_network *network, wpt_id from, wpt_id to,
                                  wpt_link *link, size_t size);

/* Adds the link, and with `two_way` its reverse, where absent. Refuses road to waterway. */
WPT_API wpt_status wpt_network_connect(wpt_network *network, wpt_id from, wpt_id to, bool two_way,
                                       wpt_error *error);

/*
 * Takes away the link (or missing neighbour), with `both_ways` its reverse too, and the bans, stop
 * approaches and signal approaches that used them. It fails only if there is none to take.
 */
WPT_API wpt_status wpt_network_disconnect(wpt_network *network, wpt_id from, wpt_id to,
                                          bool both_ways, wpt_error *error);

/* Overrides the wpt_link_field values in `fields`, or gives them back to the link's ends. */
WPT_API wpt_status wpt_network_set_link(wpt_network *network, wpt_id from, wpt_id to,
                                        const wpt_link *link, uint32_t fields, wpt_error *error);
WPT_API wpt_status wpt_network_reset_link(wpt_network *network, wpt_id from, wpt_id to,
                                          uint32_t fields, wpt_error *error);

/* A game's own data on one direction of a link. The calls work as those for a waypoint do. */
WPT_API size_t wpt_network_link_property_count(const wpt_network *network, wpt_id from, wpt_id to);
WPT_API const char *wpt_network_link_property_key(const wpt_network *network, wpt_id from,
                                                  wpt_id to, size_t index);
WPT_API const char *wpt_network_link_property(const wpt_network *network, wpt_id from, wpt_id to,
                                              const char *key);
WPT_API wpt_status wpt_network_set_link_property(wpt_network *network, wpt_id from, wpt_id to,
                                                 const char *key, const char *value,
                                                 wpt_error *error);

/*
 * Replaces one direction of a link with another that has its overrides. At an end that stays, bans,
 * stops and signal phases follow it. If the new link exists already, it keeps its own overrides.
 */
WPT_API wpt_status wpt_network_move_link(wpt_network *network, wpt_id from, wpt_id to,
                                         wpt_id new_from, wpt_id new_to, wpt_error *error);

WPT_END_DECLS

#endif
