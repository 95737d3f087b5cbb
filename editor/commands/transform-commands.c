/* The commands that move, rotate, mirror, scale and align the selection. */
#include "commands/command.h"

#include "document/point.h"
#include "document/query.h"

#include <glib/gi18n.h>

const Field command_point_fields[] = {
    {N_("X"), FIELD_LENGTH, offsetof(wpt_point, x)},
    {N_("Y"), FIELD_LENGTH, offsetof(wpt_point, y)},
    {N_("Height"), FIELD_LENGTH, offsetof(wpt_point, z)},
    {NULL},
};

static wpt_status move_by(const Call *call)
{
    return items_shift(call->document, call->items, *(const wpt_point *)call->answers, call->error);
}

static PlaneMap map_about_centre(const Call *call, double xx, double xy, double yx, double yy)
{
    return (PlaneMap){items_centre(call->document, call->items), .xx = xx, xy, yx, yy};
}

/* `status` is that of doing the same to the waypoints. */
static wpt_status bring_obstacles(const Call *call, wpt_status status, const PlaneMap *map)
{
    return status == WPT_OK ? items_map_obstacles(call->document, call->items, map, call->error)
                            : status;
}

static const Questions move_questions = {N_("_Move"), command_point_fields, sizeof(wpt_point)};

static wpt_status rotate(const Call *call)
{
    double degrees = call->answers ? *(const double *)call->answers : call->variant;
    double angle = (query_settings(call->document).y_down ? -degrees : degrees) * G_PI / 180;
    PlaneMap map = map_about_centre(call, cos(angle), -sin(angle), sin(angle), cos(angle));
    return bring_obstacles(
        call,
        wpt_network_rotate(call->network, call->ids, call->count, map.centre, degrees, call->error),
        &map);
}

static const Field rotate_fields[] = {
    {N_("Anticlockwise by"), FIELD_NUMBER, 0, .unit = NC_("unit", "°")},
    {NULL},
};
static const Questions rotate_questions = {N_("_Rotate"), rotate_fields, sizeof(double)};

static wpt_status scale(const Call *call)
{
    double factor = *(const double *)call->answers;
    PlaneMap map = map_about_centre(call, factor, 0, 0, factor);
    return bring_obstacles(
        call,
        wpt_network_spread(call->network, call->ids, call->count, map.centre, factor, call->error),
        &map);
}

static void suggest_scale(const Call *call)
{
    *(double *)call->answers = 1;
}

static const Field scale_fields[] = {
    {N_("Scale to"), FIELD_PERCENT, 0, N_("Widths and heights stay as they are"), .minimum = 0.01,
     .maximum = 1e6},
    {NULL},
};
static const Questions scale_questions = {N_("_Scale"), scale_fields, sizeof(double),
                                          suggest_scale};

static wpt_status mirror(const Call *call)
{
    wpt_axis axis = (wpt_axis)call->variant;
    double sign = axis == WPT_AXIS_X ? -1 : 1;
    PlaneMap map = map_about_centre(call, sign, 0, 0, -sign);
    return bring_obstacles(
        call,
        wpt_network_mirror(call->network, call->ids, call->count, map.centre, axis, call->error),
        &map);
}

static wpt_status align_x(const Call *call)
{
    return wpt_network_align(call->network, call->ids, call->count, WPT_AXIS_X,
                             (wpt_alignment)call->variant, call->error);
}

/* The variants are for a y axis that points up. */
static wpt_status align_y(const Call *call)
{
    wpt_alignment alignment = (wpt_alignment)call->variant;
    bool y_down = query_settings(call->document).y_down;
    if (y_down && alignment == WPT_ALIGN_LOWEST)
        alignment = WPT_ALIGN_HIGHEST;
    else if (y_down && alignment == WPT_ALIGN_HIGHEST)
        alignment = WPT_ALIGN_LOWEST;
    return wpt_network_align(call->network, call->ids, call->count, WPT_AXIS_Y, alignment,
                             call->error);
}

const Command transform_commands[] = {
    {"move-by", N_("Move"), NEEDS_ITEM, move_by, .questions = &move_questions},
    {"rotate-left", N_("Rotate"), NEEDS_SHAPE, rotate, 90},
    {"rotate-right", N_("Rotate"), NEEDS_SHAPE, rotate, -90},
    {"rotate", N_("Rotate"), NEEDS_SHAPE, rotate, .questions = &rotate_questions},
    {"scale", N_("Scale"), NEEDS_SHAPE, scale, .questions = &scale_questions},
    {"mirror-x", N_("Mirror"), NEEDS_SHAPE, mirror, WPT_AXIS_X},
    {"mirror-y", N_("Mirror"), NEEDS_SHAPE, mirror, WPT_AXIS_Y},
    {"align-left", N_("Align"), NEEDS_SEVERAL, align_x, WPT_ALIGN_LOWEST},
    {"align-column", N_("Align"), NEEDS_SEVERAL, align_x, WPT_ALIGN_MIDDLE},
    {"align-right", N_("Align"), NEEDS_SEVERAL, align_x, WPT_ALIGN_HIGHEST},
    {"space-across", N_("Space Evenly"), NEEDS_SEVERAL, align_x, WPT_ALIGN_EVENLY},
    {"align-top", N_("Align"), NEEDS_SEVERAL, align_y, WPT_ALIGN_HIGHEST},
    {"align-row", N_("Align"), NEEDS_SEVERAL, align_y, WPT_ALIGN_MIDDLE},
    {"align-bottom", N_("Align"), NEEDS_SEVERAL, align_y, WPT_ALIGN_LOWEST},
    {"space-down", N_("Space Evenly"), NEEDS_SEVERAL, align_y, WPT_ALIGN_EVENLY},
    {NULL},
};
