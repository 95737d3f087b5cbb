/* The corners at which the pavements of neighbouring arms meet. */
#include "shape/pavement/plan.h"

static const double KERB = 0.75;         /* between a road's edge and its pavement's */
static const double LONGEST_MITRE = 2.5; /* times the pavement's distance from the centre line */
static const double OPEN_WEDGE = 150 * DEGREE; /* between arms whose pavements just run on */

enum {
    MOST_STRETCHES_SEARCHED = 24
};

double pavement_width(const streets *area, const arm *road, size_t stretch)
{
    double width = arm_stations(area, road)[stretch].pavement;
    return width > 0 ? width : area->joints.items[road->joint].pavement;
}

double pavement_offset(const streets *area, const arm *road, size_t stretch)
{
    return arm_stations(area, road)[stretch].half_width + KERB +
           pavement_width(area, road, stretch) / 2;
}

static wpt_point aside(wpt_point point, vector direction, double distance)
{
    return point_along(point, (wpt_point){direction.x, direction.y, 0}, distance);
}

wpt_point beside_arm(const streets *area, const arm *road, double distance, double offset)
{
    vector direction = arm_stations(area, road)[arm_stretch(area, road, distance)].direction;
    return aside(arm_point(area, road, distance), vector_left(direction), offset);
}

wpt_point beside_station(const streets *area, const arm *road, size_t index, double offset)
{
    const station *here = arm_stations(area, road) + index;
    vector in = index > 0 ? here[-1].direction : here->direction;
    vector across = vector_left(vector_unit(vector_add(in, here->direction)));
    double mitre = 1 / fmax(vector_dot(across, vector_left(in)), 1 / LONGEST_MITRE);
    return aside(here->at, across, offset * mitre);
}

bool add_post(plan *job, post added, size_t *index)
{
    *index = job->posts.count;
    return ARRAY_PUSH(job->posts, added);
}

/* The two ends of the pavement beside one stretch, on the left or with `sign` -1 on the right. */
static void edge_of(const streets *area, const arm *road, size_t stretch, double sign,
                    wpt_point ends[2])
{
    for (size_t i = 0; i < 2; i++)
        ends[i] =
            beside_station(area, road, stretch + i, sign * pavement_offset(area, road, stretch));
}

static double distance_within(const streets *area, const arm *road, size_t stretch, double share)
{
    const station *from = arm_stations(area, road) + stretch;
    return from->distance + share * (from[1].distance - from->distance);
}

/* Where the two pavements first cross, for arms that bend before they have parted. */
static bool find_meeting(const streets *area, arm *road, arm *next, wpt_point *place)
{
    for (size_t sum = 0; sum < MOST_STRETCHES_SEARCHED; sum++)
        for (size_t i = 0; i <= sum; i++) {
            size_t j = sum - i;
            wpt_point left[2], right[2];
            double along[2];
            if (i + 1 >= road->station_count || j + 1 >= next->station_count)
                continue;
            edge_of(area, road, i, 1, left);
            edge_of(area, next, j, -1, right);
            if (!plane_intersect(left[0], left[1], right[0], right[1], along))
                continue;
            *place = point_between(left[0], left[1], along[0]);
            road->trims[LEFT] = distance_within(area, road, i, along[0]);
            next->trims[RIGHT] = distance_within(area, next, j, along[1]);
            return road->trims[LEFT] <= 0.75 * road->length &&
                   next->trims[RIGHT] <= 0.75 * next->length;
        }
    return false;
}

/* Where the pavement to the left of one arm meets that to the right of the next. */
static wpt_point place_corner(const streets *area, arm *road, arm *next)
{
    const station *first = arm_stations(area, road), *second = arm_stations(area, next);
    double wedge = next->heading - road->heading + (next <= road ? 2 * HALF_TURN : 0);
    double offsets[] = {pavement_offset(area, road, 0), pavement_offset(area, next, 0)};
    double offset = fmax(offsets[0], offsets[1]);
    wpt_point place;
    if (wedge < OPEN_WEDGE) {
        vector turn = vector_from_angle(wedge);
        double along = (offsets[1] + offsets[0] * turn.x) / fmax(turn.y, 1e-3);
        double other = (offsets[0] + offsets[1] * turn.x) / fmax(turn.y, 1e-3);
        if ((along > first[1].distance || other > second[1].distance) &&
            find_meeting(area, road, next, &place))
            return place;
        double room = fmax(offset, 0.75 * fmin(road->length, next->length));
        along = fmin(along, room);
        place = aside(aside(first->at, first->direction, along), vector_left(first->direction),
                      offsets[0]);
        place.z = arm_point(area, road, along).z;
    } else {
        double mitre = fmin(1 / fmax(vector_from_angle(wedge / 2).y, 1e-3), LONGEST_MITRE);
        place = aside(first->at, vector_from_angle(road->heading + wedge / 2), offset * mitre);
    }
    vector arm_to_corner = point_in_plane(point_minus(place, first->at));
    road->trims[LEFT] = vector_dot(arm_to_corner, first->direction);
    next->trims[RIGHT] = vector_dot(arm_to_corner, second->direction);
    return place;
}

static bool plan_dead_end(plan *job, arm *road)
{
    const streets *area = &job->area;
    const station *end = arm_stations(area, road);
    for (int side = LEFT; side <= RIGHT; side++) {
        double sign = side == LEFT ? 1 : -1;
        post added = {end->id, beside_arm(area, road, 0, sign * pavement_offset(area, road, 0)),
                      vector_scale(end->direction, sign), end->pavement, .id = WPT_NO_ID};
        if (road->paved[side] && !add_post(job, added, &road->corners[side]))
            return false;
    }
    return true;
}

bool plan_corners(plan *job)
{
    const streets *area = &job->area;
    for (arm *road = area->arms.items; road < area->arms.items + area->arms.count; road++) {
        arm *next = &area->arms.items[road->after];
        if (next == road && !plan_dead_end(job, road))
            return false;
        if (next == road || (!road->paved[LEFT] && !next->paved[RIGHT]))
            continue;
        const station *first = arm_stations(area, road);
        post added = {first->id, place_corner(area, road, next), first->direction,
                      fmax(first->pavement, arm_stations(area, next)->pavement), .id = WPT_NO_ID};
        if (!add_post(job, added, &road->corners[LEFT]))
            return false;
        next->corners[RIGHT] = road->corners[LEFT];
    }
    return true;
}
