/* What a picture shows of a network, and what it leaves out. */
#pragma once

#include <waypoint/network.h>

/* Tells the painter what is selected. Any function may be NULL. */
typedef struct {
    bool (*has_waypoint)(wpt_id id, void *data);
    bool (*has_link)(wpt_id from, wpt_id to, void *data);
    bool (*has_obstacle)(int32_t obstacle, void *data);
    bool (*has_group)(int32_t group, void *data);
    void *data;
} WpPaintSelection;

/* The heights, in metres, at the ends of the colour scale. Both are 0 for no shading. */
typedef struct {
    double low, high;
} WpShading;

typedef struct {
    bool dark;
    bool marks;  /* waypoints, links and roots on top of the ways; without them, only the town */
    bool labels; /* names of waypoints and groups */
    /* Heights from `hide_from` to `hide_to` (world units) are left out, if from <= to. */
    double hide_from, hide_to;
    WpPaintSelection selection;
    WpShading shading;
} WpPaintOptions;

/* Light, with marks and labels, nothing hidden and nothing selected. */
WpPaintOptions wp_paint_defaults(void);

bool wp_paint_hides_height(const WpPaintOptions *options, double z);
/* Whether a waypoint is left out, for its height or its group. So then are its links. */
bool wp_paint_hides(const wpt_network *network, const WpPaintOptions *options, wpt_id id);

/* False if nothing at all is left out, which spares asking for each waypoint. */
bool wp_paint_may_hide(const wpt_network *network, const WpPaintOptions *options);
