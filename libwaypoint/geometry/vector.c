/* Trigonometry from power series, after reducing the argument to where they converge quickly. */
#include "geometry/vector.h"

#include <stdbool.h>
#include <stdint.h>

static inline vector series(double x)
{
    double square = x * x;
    double sine = 1 - square * (1. / 72) * (1 - square * (1. / 110));
    sine = 1 - square * (1. / 20) * (1 - square * (1. / 42) * sine);
    sine = 1 - square * (1. / 6) * sine;
    double cosine = 1 - square * (1. / 90) * (1 - square * (1. / 132));
    cosine = 1 - square * (1. / 30) * (1 - square * (1. / 56) * cosine);
    cosine = 1 - square * (1. / 2) * (1 - square * (1. / 12) * cosine);
    return (vector){cosine, sine * x};
}

vector vector_from_angle(double angle)
{
    /* Most angles need no reducing, and the series can then start at once. */
    if (fabs(angle) < 0.75)
        return series(angle);
    double quarters = floor(angle * (2 / PI) + 0.5);
    vector rest = series(angle - quarters * (PI / 2));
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

double vector_angle(vector a)
{
    static const double tangent_of_an_eighth = 0.41421356237309503;
    static const double terms[] = {1. / 21, 1. / 19, 1. / 17, 1. / 15, 1. / 13, 1. / 11,
                                   1. / 9,  1. / 7,  1. / 5,  1. / 3,  1};
    double small = fabs(a.x) < fabs(a.y) ? fabs(a.x) : fabs(a.y);
    double large = fabs(a.x) > fabs(a.y) ? fabs(a.x) : fabs(a.y);
    double angle = 0;
    if (small > 0) {
        bool upper = small > large * tangent_of_an_eighth;
        double x = upper ? (small - large) / (small + large) : small / large;
        double sum = 0;
        for (int i = 0; i < 11; i++)
            sum = terms[i] - x * x * sum;
        angle = x * sum + (upper ? PI / 4 : 0);
    }
    if (fabs(a.y) > fabs(a.x))
        angle = PI / 2 - angle;
    if (a.x < 0)
        angle = PI - angle;
    return a.y < 0 ? -angle : angle;
}
