/* The laws of driving, for one vehicle and for eight at a time. */
#ifndef SIM_TRAFFIC_MOTION_KERNELS_H
#define SIM_TRAFFIC_MOTION_KERNELS_H

#include "traffic/motion/motion.h"
#include "traffic/motion/wide.h"

/* Metres a second that count as none. */
#define STANDSTILL 1e-4F

/* The policy in the units of one step. */
typedef struct step_constants {
    float step;
    float step_units; /* the distance that a step covers, for each metre a second */
    float settling, recovery;
    float pedal_travel; /* for each m/s² of comfortable braking */
    float yaw_change, sideways_change;
} step_constants;

static inline step_constants constants_of(const traffic *all)
{
    float step = all->population.world->step;
    return (step_constants){.step = step,
                            .step_units = step * FIXED_METRE,
                            .settling = step + POLICY.settling,
                            .recovery = MIN(POLICY.recovery, 1 / step),
                            .pedal_travel = POLICY.jerk / POLICY.usual_braking * step,
                            .yaw_change = POLICY.yaw_acceleration * step,
                            .sideways_change = POLICY.sideways_jerk * step};
}

#define LAW static inline
#define NAMED(name) name
#define real float
#define EVERY(value) ((float)(value))
#define ROOT sqrtf
#define LEAST least_float
#define MOST most_float
#define CHOOSE_IF_LESS(a, b, then, otherwise) ((a) < (b) ? (then) : (otherwise))

/* Of two zeroes these give the second, as the processor's instructions do. */
static inline float least_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float most_float(float a, float b)
{
    return a > b ? a : b;
}

#include "traffic/motion/laws.h"

#ifdef HAS_WIDE_KERNEL
#undef LAW
#undef NAMED
#undef real
#undef EVERY
#undef ROOT
#undef LEAST
#undef MOST
#undef CHOOSE_IF_LESS
#define LAW WIDE __attribute__((always_inline)) static inline
#define NAMED(name) wide_##name
#define real __m256
#define EVERY ALL
#define ROOT _mm256_sqrt_ps
#define LEAST _mm256_min_ps
#define MOST _mm256_max_ps
#define CHOOSE_IF_LESS(a, b, then, otherwise)                                                      \
    _mm256_blendv_ps(otherwise, then, _mm256_cmp_ps(a, b, _CMP_LT_OQ))
#include "traffic/motion/laws.h" /* NOLINT(readability-duplicate-include) */
#endif

#endif
