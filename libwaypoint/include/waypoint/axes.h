/* The conventions of game engines. Ours is x east, y north, z up, in metres. */
#ifndef WAYPOINT_AXES_H
#define WAYPOINT_AXES_H

#include <waypoint/base.h>

WPT_BEGIN_DECLS

typedef enum wpt_axes {
    WPT_AXES_NATIVE, /* (x, y, z) */
    WPT_AXES_UNITY,  /* (x, z, y) */
    WPT_AXES_UNREAL, /* (y, x, z) in centimetres */
    WPT_AXES_GODOT,  /* (x, z, -y) */
    WPT_AXES_SCREEN, /* (x, -y, z) in pixels */
} wpt_axes;

/* Where a level is. This struct does not grow; all zeroes is our own frame. */
typedef struct wpt_frame {
    wpt_axes axes;
    double pixels_per_metre; /* for WPT_AXES_SCREEN; 0 stands for 1 */
    wpt_point origin;        /* where our origin lies, in the engine's axes and units */
} wpt_frame;

/* "native", "unity", "unreal", "godot" or "screen"; NULL for any other value. */
WPT_API const char *wpt_axes_name(wpt_axes axes);
WPT_API bool wpt_axes_from_name(const char *name, wpt_axes *axes);

/* The factor from our lengths and speeds to the engine's. */
WPT_API double wpt_frame_units_per_metre(const wpt_frame *frame);

WPT_API wpt_point wpt_frame_from_metres(const wpt_frame *frame, wpt_point metres);
WPT_API wpt_point wpt_frame_to_metres(const wpt_frame *frame, wpt_point position);

/*
 * From a heading in radians anticlockwise from +x to the engine's yaw in degrees, not wrapped:
 * 90 - heading in Unity and Unreal, heading - 90 in Godot, -heading on a screen, and the
 * heading itself in our own axes.
 */
WPT_API double wpt_frame_yaw(const wpt_frame *frame, double heading);

/* The other way round, and not wrapped either. */
WPT_API double wpt_frame_heading(const wpt_frame *frame, double yaw);

WPT_END_DECLS

#endif
