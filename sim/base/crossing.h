/* Where people cross a road: what the crowd and the traffic tell each other. */
#ifndef SIM_BASE_CROSSING_H
#define SIM_BASE_CROSSING_H

#include <waypoint/base.h>

/* A stretch of road, over its whole width, that people who have been let across may stand on. */
typedef struct crossing_span {
    uint32_t crossing;
    wpt_id from, to;  /* the road's link, in either direction */
    float start, end; /* metres along it from `from`, perhaps beyond its ends */
    float overhang;   /* metres by which vehicles swing out of its sides there */
} crossing_span;

typedef struct crossing_state {
    uint32_t waiting;   /* set by the crowd: people at the kerb */
    uint32_t occupying; /* set by the crowd: people let across who are not yet clear of the road */
    uint32_t stranded;  /* set by the crowd: those of them who can get no farther */
    uint32_t someone;   /* set by the crowd: the agent id of one of either, or WPT_NO_AGENT */
    uint32_t open;      /* set by the traffic: no vehicle is on it or will come, so people may go */
    uint32_t signalled; /* set by the traffic: a signal decides when it opens */
} crossing_state;

/* Only such a crossing is stepped, so that those far from everybody cost nothing. */
static inline void mark_crossing_busy(uint64_t *bits, uint32_t crossing)
{
    bits[crossing / 64] |= (uint64_t)1 << crossing % 64;
}

#endif
