/* Trigonometry from power series, after reducing the argument to where they converge quickly. */
#include "geometry/vector.h"

#include <stdbool.h>
#include <stdint.h>

vector vector_from_angle(double angle)
{
    double quarters = floor(angle * (2 / PI) + 0.5);
    double x = angle - quarters * (PI / 2);
    double square = x * x;
    double sine = 1;
    double cosine = 1;
    static const double odd[] = {1. / 110, 1. / 72, 1. / 42, 1. / 20, 1. / 6};
    static const double even[] = {1. / 132, 1. / 90, 1. / 56, 1. / 30, 1. / 12, 1. / 2};
    for (int i = 0; i < 5; i++)
        sine = 1 - square * odd[i] * sine;
    for (int i = 0; i < 6; i++)
        cosine = 1 - square * even[i] * cosine;
    sine *= x;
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
