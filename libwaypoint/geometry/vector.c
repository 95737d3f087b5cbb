/* Trigonometry from power series, after reducing the argument to where they converge quickly. */
#include "geometry/vector.h"

#include <stdbool.h>
#include <stdint.h>

vector vector_from_angle(double angle)
{
    /* Most angles need no reducing, and the series can then start at once. */
    if (fabs(angle) < SMALL_ANGLE)
        return vector_from_small_angle(angle);
    double quarters = floor(angle * (2 / PI) + 0.5);
    vector rest = vector_from_small_angle(angle - quarters * (PI / 2));
    double cosine = rest.x, sine = rest.y;
    switch ((int64_t)quarters & 3) {
    case 0:
        return (vector){cosine, sine};
    case 1:
        return (vector){-sine, cosine};
    case 2:
        return (vector){-cosine, -sine};
    default:
        return (vector){sine, -cosine};
    }
}

static inline double arc_tangent(double x)
{
    double square = x * x;
    double sum = 1. / 15 - square * (1. / 17 - square * (1. / 19 - square * (1. / 21)));
    sum = 1. / 7 - square * (1. / 9 - square * (1. / 11 - square * (1. / 13 - square * sum)));
    return x * (1 - square * (1. / 3 - square * (1. / 5 - square * sum)));
}

double vector_angle(vector a)
{
    static const double tangent_of_an_eighth = 0.41421356237309503;
    double small = fabs(a.x) < fabs(a.y) ? fabs(a.x) : fabs(a.y);
    double large = fabs(a.x) > fabs(a.y) ? fabs(a.x) : fabs(a.y);
    double angle = 0;
    if (small > 0) {
        bool upper = small > large * tangent_of_an_eighth;
        double x = upper ? (small - large) / (small + large) : small / large;
        angle = arc_tangent(x) + (upper ? PI / 4 : 0);
    }
    if (fabs(a.y) > fabs(a.x))
        angle = PI / 2 - angle;
    if (a.x < 0)
        angle = PI - angle;
    return a.y < 0 ? -angle : angle;
}
