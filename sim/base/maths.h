/* The simulation's arithmetic. Like the vectors, it takes only exact functions from libm. */
#ifndef SIM_BASE_MATHS_H
#define SIM_BASE_MATHS_H

#include "geometry/vector.h"
#include "support/minmax.h"

#include <math.h>
#include <stdint.h>

#define PI_F ((float)PI)

/* In a field that holds an index: there is none. */
#define NONE UINT32_MAX

/* The number of the lowest bit that is set. There must be one. */
static inline uint32_t lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(bits);
#else
    uint32_t number = 0;
    while (!(bits >> number & 1))
        number++;
    return number;
#endif
}

#endif
