/* Finds the longest time for which an agent in sight stayed within a metre of one spot. */
#pragma once

#include <waypoint/sim.h>

/* There may be millions of these, and floats are ample for the test of a metre. */
typedef struct {
    float x, y;     /* from the first agent's first place */
    uint32_t since; /* hundredths of a second */
} Anchor;

typedef struct {
    Anchor *anchors; /* one for each pose, whose number and order must not change */
    size_t count;
    double time; /* of the last update */
    /* The longest so far. It counts those that still go on only after standstill_finish(). */
    double seconds;
    wpt_agent_id agent;
    wpt_point origin;
    struct {
        double x, y, since;
    } place;
} Standstill;

/* Takes the poses at time 0. Returns false without memory. */
bool standstill_start(Standstill *standstill, const wpt_pose *poses, size_t count);
void standstill_update(Standstill *standstill, double time, const wpt_pose *poses);
void standstill_finish(Standstill *standstill, const wpt_pose *poses);
void standstill_clear(Standstill *standstill);
