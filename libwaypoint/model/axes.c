/* Between our axes and those of game engines. */
#include <waypoint/axes.h>

#define DEGREES_PER_RADIAN 57.29577951308232

double wpt_frame_units_per_metre(const wpt_frame *frame)
{
    if (frame->axes == WPT_AXES_SCREEN && frame->pixels_per_metre > 0)
        return frame->pixels_per_metre;
    return frame->axes == WPT_AXES_UNREAL ? 100 : 1;
}

/* Godot's change of axes is the only one that is not its own inverse. */
static wpt_point change_axes(wpt_axes axes, wpt_point p, bool back)
{
    switch (axes) {
    case WPT_AXES_UNITY:
        return (wpt_point){p.x, p.z, p.y};
    case WPT_AXES_UNREAL:
        return (wpt_point){p.y, p.x, p.z};
    case WPT_AXES_GODOT:
        return back ? (wpt_point){p.x, 0 - p.z, p.y} : (wpt_point){p.x, p.z, 0 - p.y};
    case WPT_AXES_SCREEN:
        return (wpt_point){p.x, 0 - p.y, p.z};
    default:
        return p;
    }
}

wpt_point wpt_frame_from_metres(const wpt_frame *frame, wpt_point metres)
{
    double units = wpt_frame_units_per_metre(frame);
    wpt_point p = change_axes(frame->axes, metres, false), origin = frame->origin;
    return (wpt_point){p.x * units + origin.x, p.y * units + origin.y, p.z * units + origin.z};
}

wpt_point wpt_frame_to_metres(const wpt_frame *frame, wpt_point position)
{
    double units = wpt_frame_units_per_metre(frame);
    wpt_point origin = frame->origin;
    wpt_point p = {(position.x - origin.x) / units, (position.y - origin.y) / units,
                   (position.z - origin.z) / units};
    return change_axes(frame->axes, p, true);
}

double wpt_frame_yaw(const wpt_frame *frame, double heading)
{
    double degrees = heading * DEGREES_PER_RADIAN;
    switch (frame->axes) {
    case WPT_AXES_UNITY:
    case WPT_AXES_UNREAL:
        return 90 - degrees;
    case WPT_AXES_GODOT:
        return degrees - 90;
    case WPT_AXES_SCREEN:
        return 0 - degrees;
    default:
        return degrees;
    }
}

double wpt_frame_heading(const wpt_frame *frame, double yaw)
{
    switch (frame->axes) {
    case WPT_AXES_UNITY:
    case WPT_AXES_UNREAL:
        return (90 - yaw) / DEGREES_PER_RADIAN;
    case WPT_AXES_GODOT:
        return (yaw + 90) / DEGREES_PER_RADIAN;
    case WPT_AXES_SCREEN:
        return (0 - yaw) / DEGREES_PER_RADIAN;
    default:
        return yaw / DEGREES_PER_RADIAN;
    }
}
