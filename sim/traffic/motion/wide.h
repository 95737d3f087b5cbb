/* What the kernels for eight vehicles at a time share. They are chosen at run time. */
#ifndef SIM_TRAFFIC_MOTION_WIDE_H
#define SIM_TRAFFIC_MOTION_WIDE_H

#include "base/wide.h"

#ifdef HAS_WIDE_KERNEL
#include <immintrin.h>

/* From index `i` on. */
#define WORDS(array) _mm256_loadu_si256((const __m256i *)&(array)[i])
#define FLOATS(array) _mm256_loadu_ps(&(array)[i])
#define ALL(value) _mm256_set1_ps(value)

/* Each half of the four vectors is a 4 by 4 matrix. */
WIDE static inline void transpose(const __m256 rows[4], __m256 columns[4])
{
    __m256 low[2] = {_mm256_unpacklo_ps(rows[0], rows[1]), _mm256_unpacklo_ps(rows[2], rows[3])};
    __m256 high[2] = {_mm256_unpackhi_ps(rows[0], rows[1]), _mm256_unpackhi_ps(rows[2], rows[3])};
    columns[0] = _mm256_shuffle_ps(low[0], low[1], 0x44);
    columns[1] = _mm256_shuffle_ps(low[0], low[1], 0xee);
    columns[2] = _mm256_shuffle_ps(high[0], high[1], 0x44);
    columns[3] = _mm256_shuffle_ps(high[0], high[1], 0xee);
}
#endif

#endif
