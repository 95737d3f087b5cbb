/* What the building operations share: lists of ids, and small edits. */
#ifndef WAYPOINT_SHAPE_TOOLKIT_H
#define WAYPOINT_SHAPE_TOOLKIT_H

#include "geometry/plane.h"
#include "support/array.h"
#include "support/error.h"

#include <stdlib.h>
#include <waypoint/waypoint.h>

typedef ARRAY(wpt_id) id_array;

/* Fills `chosen` with the ids, sorted and each once. The caller frees its items in any case. */
wpt_status choose_ids(const wpt_network *network, const wpt_id *ids, size_t count, id_array *chosen,
                      wpt_error *error);

/* Sorts a list and drops its repeats. */
void sort_ids(id_array *list);

/* Adds the waypoints that are new since the network's next id was `first_id`. */
wpt_status list_added_since(const wpt_network *network, int64_t first_id, id_array *list,
                            wpt_error *error);

/* The place of `id` in a sorted list, or WPT_NO_INDEX. */
size_t chosen_index(const id_array *chosen, wpt_id id);

static inline bool is_chosen(const id_array *chosen, wpt_id id)
{
    return chosen_index(chosen, id) != WPT_NO_INDEX;
}

wpt_status note_id(id_array *list, wpt_id id, wpt_error *error);

/* Gives the list to the caller if `status` is WPT_OK, or else frees it. Returns `status`. */
wpt_status hand_over_ids(wpt_status status, id_array *list, wpt_ids *result);

/* The waypoints that are linked with one, either way, each once. */
typedef struct adjacent {
    wpt_id ids[2 * WPT_MAX_NEIGHBOURS];
    size_t count;
} adjacent;

/* By links of one wpt_kind, or of any with WPT_DEFAULT. */
void find_adjacent(const wpt_network *network, wpt_id id, int32_t kind, adjacent *found);

/* The link between two waypoints, whichever way it runs. */
bool get_either_link(const wpt_network *network, wpt_id a, wpt_id b, wpt_link *link);
wpt_status need_either_link(const wpt_network *network, wpt_id a, wpt_id b, wpt_link *link,
                            wpt_error *error);
wpt_status need_waypoint(const wpt_network *network, wpt_id id, wpt_waypoint *waypoint,
                         wpt_error *error);

/* A position in metres with y up. */
wpt_point metres_of(const wpt_network *network, wpt_id id);

/* Round what was computed to about a millimetre, so that files stay readable. */
double tidy_length(const wpt_network *network, double length);
wpt_point tidy_point(const wpt_network *network, wpt_point position);
wpt_point tidy_from_metres(const wpt_network *network, wpt_point metres);

/* The kind, width, speed, rank and group of `model`, and the defaults for the rest. */
wpt_waypoint plain_waypoint_like(const wpt_waypoint *model);

/* Splits the link between two waypoints, whichever way it runs. */
wpt_status split_either_link(wpt_network *network, wpt_id a, wpt_id b, wpt_point position,
                             wpt_id *created, wpt_error *error);

/* Moves one end of the links between `other` and `old_end`, which keep their kind. */
wpt_status move_link_end(wpt_network *network, wpt_id other, wpt_id old_end, wpt_id new_end,
                         wpt_error *error);

#endif
