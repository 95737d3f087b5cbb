/* What operations on paths need of links, beyond the public calls. All run within an edit. */
#ifndef WAYPOINT_MODEL_LINK_H
#define WAYPOINT_MODEL_LINK_H

#include "model/store.h"

enum {
    LINK_WIDTHS = WPT_LINK_WIDTH | WPT_LINK_MEDIAN | WPT_LINK_SHOULDER,
    LINK_SHARED_FIELDS = WPT_LINK_KIND | LINK_WIDTHS, /* the two directions have one value */
};

/*
 * Adds a link, unless it exists, with the overrides of another. At an end that they share, it has
 * the other's bans, stop and phases too.
 */
wpt_status link_add_like(wpt_network *network, wpt_id from, wpt_id to, wpt_id like_from,
                         wpt_id like_to, wpt_error *error);

/* Gives a link the rules at its end that the one from `like_from` has. False without memory. */
bool link_copy_approach(wpt_network *network, wpt_id from, wpt_id to, wpt_id like_from);

bool link_joins_road_to_water(const node *a, const node *b);

/* Leaves out of `own` the overrides that say no more than their absence would. */
void link_tidy(wpt_link *overrides);

#endif
