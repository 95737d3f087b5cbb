/* The simulation's arithmetic. Like the vectors, it takes only exact functions from libm. */
#ifndef SIM_BASE_MATHS_H
#define SIM_BASE_MATHS_H

#include "geometry/vector.h"

#include <math.h>
#include <stdint.h>

#define PI_F ((float)PI)

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

/* In a field that holds an index: there is none. */
#define NONE UINT32_MAX

#endif
