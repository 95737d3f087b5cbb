/* Distances between capsules, and where a line runs through one. */
#include "crowd/map/capsule.h"

capsule capsule_between(vector start, vector end, double radius)
{
    vector span = vector_subtract(end, start);
    double length = vector_length(span);
    if (length < 1e-6)
        return (capsule){start, {1, 0}, 0, radius};
    return (capsule){start, vector_scale(span, 1 / length), length, radius};
}

capsule capsule_part(const capsule *shape, interval part)
{
    return (capsule){capsule_at(shape, part.low), shape->direction, part.high - part.low,
                     shape->radius};
}

static bool straddles(const capsule *a, const capsule *line)
{
    double first = vector_cross(line->direction, vector_subtract(a->start, line->start));
    double last = first + a->length * vector_cross(line->direction, a->direction);
    return first * last < 0;
}

/* The squared distance from the axis of `shape` to the nearer end of the other's. */
static double nearer_end(const capsule *shape, const capsule *other)
{
    vector start = capsule_offset(shape, other->start);
    vector end = capsule_offset(shape, capsule_end(other));
    return MIN(vector_dot(start, start), vector_dot(end, end));
}

double capsule_separation(const capsule *a, const capsule *b)
{
    double radii = a->radius + b->radius;
    if (straddles(a, b) && straddles(b, a))
        return -radii;
    double to_a = nearer_end(a, b), to_b = nearer_end(b, a);
    return sqrt(MIN(to_a, to_b)) - radii;
}

/* Keeps the values of t for which start + rate t is from `low` to `high`. */
static void narrow(interval *part, double start, double rate, double low, double high)
{
    if (fabs(rate) < 1e-12) {
        if (start < low || start > high)
            *part = (interval){INFINITY, -INFINITY};
        return;
    }
    double a = (low - start) / rate, b = (high - start) / rate;
    part->low = MAX(part->low, MIN(a, b));
    part->high = MIN(part->high, MAX(a, b));
}

static void widen_by_disc(interval *part, const capsule *line, vector centre, double radius)
{
    double aside = vector_cross(line->direction, vector_subtract(centre, line->start));
    if (fabs(aside) >= radius)
        return;
    double along = capsule_along(line, centre), half = sqrt(radius * radius - aside * aside);
    part->low = MIN(part->low, along - half);
    part->high = MAX(part->high, along + half);
}

bool capsule_cut(const capsule *line, const capsule *shape, double margin, interval *part)
{
    double radius = shape->radius + margin;
    vector start = vector_subtract(line->start, shape->start);
    *part = (interval){-INFINITY, INFINITY};
    narrow(part, vector_dot(shape->direction, start), vector_dot(shape->direction, line->direction),
           0, shape->length);
    narrow(part, vector_cross(shape->direction, start),
           vector_cross(shape->direction, line->direction), -radius, radius);
    if (part->low > part->high)
        *part = (interval){INFINITY, -INFINITY};
    widen_by_disc(part, line, shape->start, radius);
    widen_by_disc(part, line, capsule_end(shape), radius);
    *part = (interval){MAX(part->low, 0), MIN(part->high, line->length)};
    return part->low <= part->high;
}

int compare_intervals(const void *first, const void *second)
{
    const interval *a = first, *b = second;
    return (a->low > b->low) - (a->low < b->low);
}
