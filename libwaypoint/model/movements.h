/*
 * The rules that name a wpt_movement: lane connections, and the turns of a phase. In a junction of
 * several waypoints they name links of other waypoints than the one that holds them. Each such
 * waypoint lists the holder in its `rule_holders`, so that an edit of its links finds the rules.
 * That list may name more than it needs to.
 *
 * Those that change a network run within an edit. All give false without memory.
 */
#ifndef WAYPOINT_MODEL_MOVEMENTS_H
#define WAYPOINT_MODEL_MOVEMENTS_H

#include "model/store.h"

int compare_movements(const void *a, const void *b);

/* Whether both its links do. */
bool movement_exists(const wpt_network *network, wpt_movement movement);
wpt_status movement_check(const wpt_network *network, wpt_movement movement, wpt_error *error);

/* Also drops repeats. The phase owns its list. */
void phase_sort_turns(wpt_phase *phase);

/* NULL if it has none for that movement. */
const wpt_connection *node_read_connection(const node *waypoint, wpt_movement movement);
bool node_set_connection(node *waypoint, const wpt_connection *connection);
void node_remove_connection(node *waypoint, wpt_movement movement);

/* Every movement that a waypoint's rules name, from index 0 until NULL. */
wpt_movement *node_movement_at(const node *waypoint, size_t index);

/* A movement that the waypoint names although its links are not there, or NULL. */
const wpt_movement *node_find_stale_movement(const wpt_network *network, const node *waypoint);
void node_drop_stale_movements(const wpt_network *network, node *waypoint);

/* Lists a waypoint with those that its rules name. A load is not within an edit, and `is_edit`
 * false. */
bool movements_enrol(wpt_network *network, wpt_id holder, bool is_edit);

/* Gives the link between `at` and `other` the rules that the one with `like` has. */
bool movements_copy_approach(wpt_network *network, wpt_id at, wpt_id other, wpt_id like);
bool movements_copy_exit(wpt_network *network, wpt_id at, wpt_id other, wpt_id like);

/* After a link has gone. */
bool movements_forget_link(wpt_network *network, wpt_id from, wpt_id to);

#endif
