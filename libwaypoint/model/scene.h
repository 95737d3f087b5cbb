/* What the public calls on records have in common, and what waypoints need of records. */
#ifndef WAYPOINT_MODEL_SCENE_H
#define WAYPOINT_MODEL_SCENE_H

#include "model/store.h"

/* Fills a caller's struct, if there is such a record. */
bool scene_get(const wpt_network *network, wpt_subject subject, int32_t id, void *theirs,
               size_t size);
int32_t scene_id_at(const wpt_network *network, wpt_subject subject, size_t index);

/* Takes and checks a caller's struct. */
wpt_status scene_take(const wpt_network *network, wpt_subject subject, record_values *values,
                      const void *theirs, wpt_error *error);

/* The same for a road type, whose name no type but `id` may have. */
wpt_status scene_take_road_type(const wpt_network *network, int32_t id, record_values *values,
                                const wpt_road_type *theirs, wpt_error *error);

/* Each is one edit, of a struct that is still to be taken and checked. */
wpt_status scene_add(wpt_network *network, wpt_subject subject, const void *theirs, int32_t *id,
                     wpt_error *error);
wpt_status scene_set(wpt_network *network, wpt_subject subject, int32_t id, const void *theirs,
                     wpt_error *error);
wpt_status scene_remove(wpt_network *network, wpt_subject subject, int32_t id, wpt_error *error);

bool scene_is_full(const wpt_network *network, wpt_subject subject);
wpt_status scene_fail_missing(wpt_subject subject, int32_t id, wpt_error *error);
wpt_status scene_fail_too_many(wpt_subject subject, wpt_error *error);

/* Checks that a group exists, and puts the first in place of WPT_DEFAULT. */
wpt_status scene_resolve_group(const wpt_network *network, int32_t *group, wpt_error *error);

/* Takes a waypoint out of all orders, within an edit. False without memory. */
bool scene_forget_waypoint(wpt_network *network, wpt_id id);

#endif
