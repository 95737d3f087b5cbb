/* Finds the longest time for which an agent in sight stayed within a metre of one spot. */
#pragma once

#include "pose-batch.h"

/* There may be millions of these, and the test of a metre needs only a place's low bits. */
typedef struct {
    uint16_t x, y;  /* in parts of a metre, wrapping round */
    uint32_t since; /* hundredths of a second */
} Anchor;

typedef struct {
    Anchor *anchors; /* one for each pose, whose number and order must not change */
    /* The longest so far. It counts those that still go on only after standstill_finish(). */
    double seconds;
    wpt_agent_id agent;
    struct {
        double x, y, since;
    } place;
} Standstill;

/* Returns false without memory. */
bool standstill_init(Standstill *standstill, size_t agents);

/* Each of these takes every batch of one moment. The first is for time 0. */
void standstill_start(Standstill *standstill, const PoseBatch *batch);
/* `before` is the time of the last moment. */
void standstill_update(Standstill *standstill, double before, double time, const PoseBatch *batch);
void standstill_finish(Standstill *standstill, double time, const PoseBatch *batch);

void standstill_clear(Standstill *standstill);
