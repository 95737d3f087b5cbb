/*
 * What a network holds beside its graph: groups, obstacles, agent types, orders, the scene that a
 * game starts, and the backdrop.
 *
 * Groups, obstacles and orders each have ids of their own, and are listed by index in order of id.
 * The `id` in a struct is ignored by _add_ calls, whose `id` result may be NULL.
 */
#ifndef WAYPOINT_SCENE_H
#define WAYPOINT_SCENE_H

#include <waypoint/network.h>

WPT_BEGIN_DECLS

/* Every waypoint is in one group. The library itself does not enforce `hidden` or `locked`. */
typedef struct wpt_group {
    size_t size;
    int32_t id;
    const char *name;
    wpt_point root;
    double density; /* how densely agents start here, against other groups: 0 to 1000, default 1 */
    bool hidden;
    bool locked;
} wpt_group;

WPT_API void wpt_group_defaults(wpt_group *group, size_t size);
WPT_API size_t wpt_network_group_count(const wpt_network *network); /* at least 1 */
WPT_API int32_t wpt_network_group_id_at(const wpt_network *network, size_t index);
WPT_API bool wpt_network_get_group(const wpt_network *network, int32_t id, wpt_group *group,
                                   size_t size);
WPT_API wpt_status wpt_network_add_group(wpt_network *network, const wpt_group *group, int32_t *id,
                                         wpt_error *error);

/* A new root moves only the marker here. */
WPT_API wpt_status wpt_network_set_group(wpt_network *network, int32_t id, const wpt_group *group,
                                         wpt_error *error);

/* Moves the root to `root`, and the group's waypoints with it. */
WPT_API wpt_status wpt_network_move_group(wpt_network *network, int32_t id, wpt_point root,
                                          wpt_error *error);

/* Its waypoints join the first of the other groups. The only group cannot be removed. */
WPT_API wpt_status wpt_network_remove_group(wpt_network *network, int32_t id, wpt_error *error);

/* Something to walk round: a polygon if it has points, otherwise a disc. */
typedef struct wpt_obstacle {
    size_t size;
    int32_t id;
    wpt_point position;      /* x and y: a disc's centre. z: the base of either shape */
    double radius;           /* a disc's, above 0 */
    double height;           /* above the base; WPT_DEFAULT stands for 2 m */
    const wpt_point *points; /* a polygon's corners, absolute, in either order; z is not used */
    size_t point_count;      /* 0, or at least 3 */
    bool scenery; /* a building to look at: it is drawn and meshed, and agents ignore it */
} wpt_obstacle;

WPT_API void wpt_obstacle_defaults(wpt_obstacle *obstacle, size_t size);
WPT_API size_t wpt_network_obstacle_count(const wpt_network *network);
WPT_API int32_t wpt_network_obstacle_id_at(const wpt_network *network, size_t index);

/* Gives the height in effect, never WPT_DEFAULT. */
WPT_API bool wpt_network_get_obstacle(const wpt_network *network, int32_t id,
                                      wpt_obstacle *obstacle, size_t size);
WPT_API wpt_status wpt_network_add_obstacle(wpt_network *network, const wpt_obstacle *obstacle,
                                            int32_t *id, wpt_error *error);
WPT_API wpt_status wpt_network_set_obstacle(wpt_network *network, int32_t id,
                                            const wpt_obstacle *obstacle, wpt_error *error);
WPT_API wpt_status wpt_network_remove_obstacle(wpt_network *network, int32_t id, wpt_error *error);

/* The agent types that every network has. They keep their name and kind, and cannot be removed. */
enum {
    WPT_TYPE_CAR,
    WPT_TYPE_BUS,
    WPT_TYPE_PEDESTRIAN,
    WPT_TYPE_BOAT,
    WPT_BUILT_IN_TYPES,
};

/* In metres and seconds, whatever the network's scale. Types are known by their index. */
typedef struct wpt_agent_type {
    size_t size;
    const char *name; /* unique, not empty, without commas or outer spaces */
    wpt_kind kind;
    int32_t count; /* how many the scene starts */
    double length, width, height;
    double top_speed;
    double acceleration;
    double braking;        /* comfortable deceleration, above 0 */
    double turning_radius; /* of the tightest circle that its centre can follow */
    double gap;            /* left to the one ahead at a standstill */
    double view_angle;     /* the whole field of view, in degrees up to 360 */
    double view_distance;
    double view_height; /* it sees what is within this height of its feet */
    uint32_t colour;    /* 0xRRGGBB */
} wpt_agent_type;

/* The built-in car, pedestrian or boat, by kind. */
WPT_API void wpt_agent_type_defaults(wpt_agent_type *type, size_t size, wpt_kind kind);
WPT_API size_t wpt_network_agent_type_count(const wpt_network *network);
WPT_API size_t wpt_network_find_agent_type(const wpt_network *network, const char *name);
WPT_API bool wpt_network_get_agent_type(const wpt_network *network, size_t index,
                                        wpt_agent_type *type, size_t size);
WPT_API wpt_status wpt_network_add_agent_type(wpt_network *network, const wpt_agent_type *type,
                                              size_t *index, wpt_error *error);

/* Orders follow a change of name. */
WPT_API wpt_status wpt_network_set_agent_type(wpt_network *network, size_t index,
                                              const wpt_agent_type *type, wpt_error *error);

/* Later types move down an index, and closed links follow. Its orders are left with no agents. */
WPT_API wpt_status wpt_network_remove_agent_type(wpt_network *network, size_t index,
                                                 wpt_error *error);

/* A list of waypoints that some agents visit: a bus line, a patrol, a final destination. */
typedef struct wpt_order {
    size_t size;
    int32_t id;
    const char *name;
    const wpt_id *waypoints; /* all exist: one that is removed leaves the list */
    size_t waypoint_count;
    const char *agent_type; /* the name of the type that follows it */
    int32_t agent_count;    /* how many agents of that type do */
    bool loop;
} wpt_order;

WPT_API void wpt_order_defaults(wpt_order *order, size_t size);
WPT_API size_t wpt_network_order_count(const wpt_network *network);
WPT_API int32_t wpt_network_order_id_at(const wpt_network *network, size_t index);
WPT_API bool wpt_network_get_order(const wpt_network *network, int32_t id, wpt_order *order,
                                   size_t size);
WPT_API wpt_status wpt_network_add_order(wpt_network *network, const wpt_order *order, int32_t *id,
                                         wpt_error *error);
WPT_API wpt_status wpt_network_set_order(wpt_network *network, int32_t id, const wpt_order *order,
                                         wpt_error *error);
WPT_API wpt_status wpt_network_remove_order(wpt_network *network, int32_t id, wpt_error *error);

typedef enum wpt_mode {
    WPT_MODE_WANDER,
    WPT_MODE_TRIPS,
} wpt_mode;

/* How the preview and the game start. Each agent type holds its own count. */
typedef struct wpt_scene {
    size_t size;
    wpt_mode mode;
    uint64_t seed;
    double local_share;   /* of trips that stay local, 0 to 1 */
    double local_radius;  /* metres, whatever the scale */
    bool through_traffic; /* a trip may leave at a one-way end and go on from a one-way start */
} wpt_scene;

WPT_API void wpt_network_get_scene(const wpt_network *network, wpt_scene *scene, size_t size);
WPT_API wpt_status wpt_network_set_scene(wpt_network *network, const wpt_scene *scene,
                                         wpt_error *error);

/* An image to trace over. */
typedef struct wpt_backdrop {
    size_t size;
    const char *path; /* absolute, or relative to the network's file; "" for no backdrop */
    double x, y;      /* of the image's top left corner */
    double units_per_pixel;
    double rotation; /* degrees anticlockwise as seen, about that corner */
    double opacity;  /* 0 to 1 */
    bool hidden;
    double way_opacity; /* of the network that is drawn over it, up to 1; 0 stands for 1 */
} wpt_backdrop;

WPT_API void wpt_network_get_backdrop(const wpt_network *network, wpt_backdrop *backdrop,
                                      size_t size);
WPT_API wpt_status wpt_network_set_backdrop(wpt_network *network, const wpt_backdrop *backdrop,
                                            wpt_error *error);

WPT_END_DECLS

#endif
