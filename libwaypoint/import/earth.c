/* Boxes of latitude and longitude, and the projection. */
#include "import/earth.h"

/* WGS 84 */
static const double EQUATOR_RADIUS = 6378137;
static const double ECCENTRICITY_SQUARED = 6.69437999014e-3;

static double box_width(wpt_map_box box)
{
    return box.east - box.west + (box.west > box.east ? 360 : 0);
}

bool box_is_valid(wpt_map_box box)
{
    /* Rather than span the date line and half the Earth, it has west and east mixed up. */
    if (box.west > box.east && box_width(box) > 180)
        return false;
    return fabs(box.west) <= 180 && fabs(box.east) <= 180 && box_width(box) > 0 &&
           box.south >= -90 && box.south < box.north && box.north <= 90;
}

wpt_point box_middle(wpt_map_box box)
{
    return (wpt_point){remainder(box.west + box_width(box) / 2, 360), (box.south + box.north) / 2,
                       0};
}

bool box_is_near(wpt_map_box box, wpt_point place, double metres)
{
    double degrees = metres / (EQUATOR_RADIUS * DEGREE);
    if (place.y < box.south - degrees || place.y > box.north + degrees)
        return false;
    double beyond = fabs(remainder(place.x - box_middle(box).x, 360)) - box_width(box) / 2;
    return beyond <= 0 || beyond * cos(place.y * DEGREE) < degrees;
}

bool box_clip(wpt_map_box box, wpt_point from, wpt_point to, double within[2])
{
    wpt_point middle = box_middle(box);
    double start = remainder(from.x - middle.x, 360), half = box_width(box) / 2;
    within[0] = 0;
    within[1] = 1;
    span_keep_within(within, start, start + remainder(to.x - from.x, 360), -half, half);
    span_keep_within(within, from.y, to.y, box.south, box.north);
    return within[0] < within[1];
}

wpt_point earth_between(wpt_point from, wpt_point to, double share)
{
    return point_along(from, (wpt_point){remainder(to.x - from.x, 360), to.y - from.y, 0}, share);
}

/* From the Earth's centre: x towards the origin's meridian, y to the east of it, z to the north. */
static wpt_point in_space(wpt_point place, wpt_point origin)
{
    wpt_point north = plane_direction(place.y * DEGREE);
    wpt_point east = plane_direction((place.x - origin.x) * DEGREE);
    double radius = EQUATOR_RADIUS / sqrt(1 - ECCENTRICITY_SQUARED * north.y * north.y);
    return (wpt_point){radius * north.x * east.x, radius * north.x * east.y,
                       radius * (1 - ECCENTRICITY_SQUARED) * north.y};
}

bool earth_project(wpt_point origin, wpt_point place, wpt_point *flat)
{
    wpt_point north = plane_direction(origin.y * DEGREE);
    wpt_point offset = point_minus(in_space(place, origin), in_space(origin, origin));
    *flat = (wpt_point){offset.y, offset.z * north.x - offset.x * north.y, 0};
    return sqrt(plane_dot(offset, offset) + offset.z * offset.z) <= FARTHEST_KILOMETRES * 1000.0;
}
