/* How long steps took, as a histogram with logarithmic buckets. */
#include "timings.h"

#include <math.h>
#include <time.h>

#define SHORTEST_SECONDS 1e-9
#define BUCKET_RATIO 1.005

double timings_now(void)
{
    /* GLib's clock counts whole microseconds, and a small scene's step takes less. */
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void timings_add(Timings *timings, double seconds)
{
    double bucket = ceil(log(fmax(seconds / SHORTEST_SECONDS, 1)) / log(BUCKET_RATIO));
    timings->buckets[(int)fmin(bucket, TIMING_BUCKETS - 1)]++;
    timings->count++;
    timings->total += seconds;
}

double timings_percentile(const Timings *timings, double share)
{
    uint64_t seen = 0;
    for (int bucket = 0; bucket < TIMING_BUCKETS; bucket++) {
        seen += timings->buckets[bucket];
        if (seen > 0 && (double)seen >= share * (double)timings->count)
            return SHORTEST_SECONDS * pow(BUCKET_RATIO, bucket);
    }
    return 0;
}
