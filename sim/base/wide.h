/* Code for vectors of eight floats, which is chosen at run time and gives the same bits. */
#ifndef SIM_BASE_WIDE_H
#define SIM_BASE_WIDE_H

#include <stdbool.h>

#if defined(__x86_64__) && defined(__GNUC__) && !defined(WAYPOINT_NO_SIMD) && !defined(_WIN32)
/* Not on Windows, where GCC does not align the stack for 32-byte vectors. */
#define HAS_WIDE_KERNEL 1
#define WIDE __attribute__((target("avx2")))
#endif

/* Before a short loop of a fixed length, which GCC would otherwise keep as a loop at -O2. */
#ifdef __GNUC__
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define UNROLLED
#endif

static inline bool has_wide_vectors(void)
{
#ifdef HAS_WIDE_KERNEL
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

#endif
