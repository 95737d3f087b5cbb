/* Recipes and road types on their way through the clipboard's excerpt. */
#ifndef WAYPOINT_EDIT_CARRY_RECIPES_H
#define WAYPOINT_EDIT_CARRY_RECIPES_H

#include <waypoint/network.h>

/* Gives an excerpt, which has its waypoints, the road types and the parts of recipes they use. */
wpt_status recipes_copy_out(wpt_network *excerpt, const wpt_network *network, wpt_error *error);

/*
 * The two steps of a paste, within its edit: before the excerpt's waypoints move in, and after.
 * `new_ids` are by index in the excerpt. Road types are matched by name, and added if missing.
 */
wpt_status recipes_renumber(wpt_network *network, wpt_network *excerpt, const wpt_id *new_ids,
                            wpt_error *error);
wpt_status recipes_move_in(wpt_network *network, wpt_network *excerpt, wpt_point offset,
                           wpt_error *error);

#endif
