/* How long steps took, in fixed memory however many there are. */
#pragma once

#include <stdint.h>

enum {
    TIMING_BUCKETS = 6000, /* each half a percent wider than the last: from 1 ns to over 2 hours */
};

typedef struct {
    uint64_t count;
    double total; /* seconds */
    uint64_t buckets[TIMING_BUCKETS];
} Timings;

/* Seconds on a clock that never goes back. */
double timings_now(void);

void timings_add(Timings *timings, double seconds);

/* The seconds that this share of the steps stayed within, rounded up; 0 if there were none. */
double timings_percentile(const Timings *timings, double share);
