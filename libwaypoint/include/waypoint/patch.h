/*
 * Keeping a copy of a network up to date, at the cost of what has changed. The thread that edits
 * takes patches from a tracker, and any other thread applies them to a copy of its own.
 */
#ifndef WAYPOINT_PATCH_H
#define WAYPOINT_PATCH_H

#include <waypoint/network.h>

WPT_BEGIN_DECLS

typedef struct wpt_tracker wpt_tracker;
typedef struct wpt_patch wpt_patch;

/* The network must outlive the tracker. */
WPT_API wpt_status wpt_tracker_new(wpt_network *network, wpt_tracker **tracker, wpt_error *error);

/*
 * What has changed since the last patch. The first holds the whole network, as does one that
 * follows a change to most of it. A patch shares no memory with the network.
 */
WPT_API wpt_status wpt_tracker_take_patch(wpt_tracker *tracker, wpt_patch **patch,
                                          wpt_error *error);

/*
 * Brings `*copy`, which starts as NULL, up to a patch, and may put another network in its place.
 * It is refused unless the copy has had every earlier patch of that tracker, and no edit.
 */
WPT_API wpt_status wpt_patch_apply(wpt_patch *patch, wpt_network **copy, wpt_error *error);

/* NULL is allowed. */
WPT_API void wpt_tracker_free(wpt_tracker *tracker);
WPT_API void wpt_patch_free(wpt_patch *patch);

WPT_END_DECLS

#endif
