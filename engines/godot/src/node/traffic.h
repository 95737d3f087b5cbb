/* What a traffic node holds, and what its methods have in common. */
#pragma once

#include "space.h"

/* Something that the game moves. Its velocity comes from where it was at the last advance. */
typedef struct Body {
    uint32_t id;
    Stance stance; /* of the middle of its base */
    Vector3 size;  /* width, height and length */
    wpt_point earlier;
} Body;

struct Traffic {
    Variant object; /* the node */
    Space space;
    wpt_sim *sim; /* NULL until a map is loaded */
    wpt_error error;

    double blend;
    wpt_pose *poses; /* see traffic_poses() */
    size_t pose_count, pose_capacity;
    bool poses_are_current;

    Body *bodies;
    size_t body_count, body_capacity;
};

Traffic *traffic_new(Variant object, bool flat);
void traffic_free(Traffic *self);

/* These need a map. */
const wpt_map *traffic_map(const Traffic *self);
const wpt_network *traffic_network(const Traffic *self);

/* False, with the error set, if no map is loaded. */
bool traffic_is_ready(Traffic *self);

/*
 * Takes the status of a call that was given self->error and may have changed the simulation. A
 * failure that only a mistake in a script can cause goes to the log too.
 */
bool traffic_succeeded(Traffic *self, wpt_status status);

/* Sets the error, and gives false. */
bool traffic_fail(Traffic *self, wpt_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Every agent's pose at this moment. They last until the simulation changes. */
size_t traffic_poses(Traffic *self, const wpt_pose **poses);

/* These set the error and give false if there is no such thing, or no map. */
bool traffic_find_type(Traffic *self, const char *name, size_t *type);
bool traffic_find_kind(Traffic *self, const char *name, wpt_kind *kind);

wpt_agent_type traffic_agent_type(const Traffic *self, size_t index);

/* A global position in metres. In 2D it gets the height of the nearest road. */
wpt_point traffic_locate(const Traffic *self, Vector3 position);
Stance traffic_stance(const Traffic *self, const Argument *transform);

/* A script's numbers are wider than ids. One that does not fit becomes one that nothing has. */
wpt_agent_id to_agent(Argument argument);
wpt_id to_id(Argument argument);
Variant variant_agent(wpt_agent_id id); /* -1 for none */

/* Makes room for `count` items, and keeps those that are there. False, with the error set. */
bool traffic_reserve(Traffic *self, void *items, size_t *capacity, size_t count, size_t item_size);
