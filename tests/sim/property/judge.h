/* Judges a simulation from its poses and its network alone, with geometry of its own. */
#ifndef TESTS_SIM_PROPERTY_JUDGE_H
#define TESTS_SIM_PROPERTY_JUDGE_H

#include <waypoint/sim.h>

typedef struct verdict {
    const char *rule; /* the first that was broken, or NULL */
    double time;
    wpt_agent_id agent, other;
    wpt_point position;
} verdict;

typedef struct judge judge;

/* The network is in metres, and outlasts the judge. Nobody may stand still for `patience` seconds.
 */
judge *judge_new(const wpt_network *network, double patience);
void judge_free(judge *self);

/* Call it after each step, with the same agents in the same order. False once a rule is broken. */
bool judge_frame(judge *self, const wpt_pose *poses, size_t count, double time);

/* From now on a vehicle may be on the wrong side, as it is when it passes an obstacle. */
void judge_allow_passing(judge *self);

verdict judge_verdict(const judge *self);

#endif
