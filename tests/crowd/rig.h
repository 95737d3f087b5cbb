/* A crowd without traffic, whose crossings the test opens. Every step checks what must always hold.
 */
#ifndef TESTS_CROWD_RIG_H
#define TESTS_CROWD_RIG_H

#include "base/maths.h"
#include "crowd/crowd.h"
#include "support/support.h"

#include <waypoint/waypoint.h>

#define WAYPOINT(id, x, y, neighbours, more)                                                       \
    "<waypoint id='" #id "' x='" #x "' y='" #y "'><neighbours>" neighbours "</neighbours>" more    \
    "</waypoint>"
#define FOOT(id, x, y, neighbours, more)                                                           \
    WAYPOINT(id, x, y, neighbours, "<kind>footpath</kind>" more)
#define WIDTH(metres) "<width>" #metres "</width>"

/* A two-way path from waypoint 1 at the origin to waypoint 2 at (40, 0). */
#define STRAIGHT(metres) FOOT(1, 0, 0, "2", WIDTH(metres)) FOOT(2, 40, 0, "1", WIDTH(metres))

/* A road along the x axis, and a footpath from (0, -15) to (0, 15) through its waypoint 2. */
#define ZEBRA(more)                                                                                \
    WAYPOINT(1, -100, 0, "2", "")                                                                  \
    WAYPOINT(2, 0, 0, "1,3,4,5", more)                                                             \
    WAYPOINT(3, 100, 0, "2", "") FOOT(4, 0, -15, "2", WIDTH(4)) FOOT(5, 0, 15, "2", WIDTH(4))

#define RIG_MOST_PEOPLE 1024
#define RIG_MOST_CROSSINGS 16
#define RIG_EVENT_TYPES (WPT_EVENT_REMOVED + 1)

typedef struct rig_motion {
    vector stride;
    double turn, bend;
} rig_motion;

typedef struct rig {
    wpt_network *network;
    wpt_map *baked;
    const foot_map *map;
    catalogue known;
    wpt_order order;
    job_runner jobs;
    event_queue events;
    crossing_state crossings[RIG_MOST_CROSSINGS];
    uint64_t busy_crossings;
    world surroundings;
    population *people;
    const population_class *call;
    wpt_agent_id next_id;
    wpt_pose poses[RIG_MOST_PEOPLE];        /* after the last step */
    unsigned event_counts[RIG_EVENT_TYPES]; /* so far */
    wpt_event last_event;
    rig_motion motions[RIG_MOST_PEOPLE];
    unsigned reversals; /* sharp turns one way and straight back, in heading or in path */
} rig;

/* `elements` are the children of the root. */
wpt_network *rig_network(const char *elements);

/* It takes the network. */
rig *rig_on(wpt_network *network, wpt_mode mode);
rig *rig_new(const char *elements, wpt_mode mode);
void rig_free(rig *scene);

void rig_spread(rig *scene, uint32_t count);

/* Adds somebody who is heading for a waypoint, and gives their slot. */
uint32_t rig_add(rig *scene, double x, double y, wpt_id destination);

void rig_step(rig *scene);
void rig_run(rig *scene, double seconds);
double rig_time(const rig *scene);

/* Steps until an event of this type, and gives the time. It fails after `seconds`. */
double rig_await(rig *scene, wpt_event_type type, double seconds);

wpt_agent rig_agent(const rig *scene, uint32_t slot);
uint32_t rig_fewest_trips(const rig *scene);
uint64_t rig_hash(const rig *scene);

#endif
