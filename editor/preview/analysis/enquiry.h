/* What the selection asks: the ways out of one waypoint, the route between two, or an order's. */
#pragma once

#include "preview/run/bake.h"

typedef struct {
    wpt_id first, second; /* WPT_NO_ID where fewer, or more, are selected */
    wpt_id came_from;     /* for the ways out; WPT_NO_ID for an agent that starts there */
    int32_t order;        /* the selected one, or WPT_NO_ID */
    /* The answers. */
    wpt_chance chances[WPT_MAX_NEIGHBOURS];
    size_t chance_count;
    wpt_route route;   /* it has no waypoints if there is none */
    wpt_error refusal; /* why an order has none */
    bool answered;
} WpEnquiry;

/* Sets the question and forgets the answers. A zeroed struct may be asked; ask nothing to free it.
 */
void wp_enquiry_ask(WpEnquiry *enquiry, const wpt_id *ids, size_t count);
void wp_enquiry_answer(WpEnquiry *enquiry, const wpt_network *network, const WpBake *bake);

/* Whether it asks for a route, or about a waypoint where an agent has a choice. */
bool wp_enquiry_is_notable(const WpEnquiry *enquiry, const wpt_network *network);
