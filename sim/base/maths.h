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

#endif
