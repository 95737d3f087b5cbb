/* What operations on paths need of links, beyond the public calls. All run within an edit. */
#ifndef WAYPOINT_MODEL_LINK_H
#define WAYPOINT_MODEL_LINK_H

#include "model/store.h"

enum {
    LINK_WIDTHS = WPT_LINK_WIDTH | WPT_LINK_MEDIAN | WPT_LINK_SHOULDER,
    LINK_PAVING = WPT_LINK_PAVEMENT | WPT_LINK_PAVEMENT_SIDES | WPT_LINK_NO_CROSSING,
    LINK_RECIPE_FIELDS = LINK_PAVING | WPT_LINK_IS_PAVEMENT | WPT_LINK_ROAD_TYPE,
    /* The two directions have one value. */
    LINK_SHARED_FIELDS = WPT_LINK_KIND | LINK_WIDTHS | LINK_RECIPE_FIELDS,
};

/*
 * Adds a link, unless it exists, with the overrides of another. At an end that they share, it has
 * the other's bans, stop and phases too.
 */
wpt_status link_add_like(wpt_network *network, wpt_id from, wpt_id to, wpt_id like_from,
                         wpt_id like_to, wpt_error *error);

/* Gives a link the rules at its end that the one from `like_from` has. False without memory. */
bool link_copy_approach(wpt_network *network, wpt_id from, wpt_id to, wpt_id like_from);

/* The same values as the other direction sees them: its left is this one's right. */
wpt_link link_mirrored(const wpt_link *link);

bool link_joins_road_to_water(const node *a, const node *b);

/* The kind alone, which is quicker than reading all: WPT_DEFAULT if there is no such link. */
int32_t link_kind(const wpt_network *network, wpt_id from, wpt_id to);

/* Leaves out of `own` the overrides that say no more than their absence would. */
void link_tidy(wpt_link *overrides);

#endif
