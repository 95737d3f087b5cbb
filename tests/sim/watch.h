/*
 * Runs the network of a test, and watches it. Every step goes before the judge, so any test also
 * fails on an overlap, a jump, a vehicle off its side or over the limit, or impossible braking.
 */
#ifndef TESTS_SIM_WATCH_H
#define TESTS_SIM_WATCH_H

#include "sim/streets.h"

enum {
    MOST_WATCHED = 2048,
    ANY = -2, /* in place of an agent or a waypoint */
};

extern wpt_sim *sim;

/* After the last step, and after the one before. */
extern wpt_pose poses[MOST_WATCHED], poses_before[MOST_WATCHED];
extern size_t pose_count;

/* All since the start. */
extern wpt_event events[];
extern size_t event_count;

/* Zero stands for the default. */
typedef struct setup {
    int cars, buses, boats;
    uint64_t extra_types;
    wpt_mode mode;
    uint64_t seed;
    double step;
    double local_share, local_radius;
    uint32_t threads;
    wpt_job_runner run_jobs;
    void *job_context;
} setup;

#define WITH_BUSES .extra_types = 1 << WPT_TYPE_BUS

/* Bakes the network and replaces `sim`. */
#define START(...) start((setup){__VA_ARGS__})
void start(setup chosen);

/* The caller frees it. */
wpt_map *bake(uint64_t extra_types);

/* Gives `sim` the network as it is now. */
void rebake(void);

/* Tells the judge that agents came, went or were moved. It still looks for overlaps. */
void look_afresh(void);

void step(void);
void run(double seconds);
double now(void);

/* Repeats the statement that follows after each step. */
#define DURING(seconds) for (double end = now() + (seconds); step_before(end);)
bool step_before(double time);

/* Fails the test if it takes longer. */
#define RUN_UNTIL(condition, seconds)                                                              \
    for (double deadline = now() + (seconds); !(condition);)                                       \
    step_towards(deadline, #condition, __LINE__)
void step_towards(double deadline, const char *condition, int line);

wpt_agent agent(wpt_agent_id id);
wpt_agent_id add_agent(size_t type, double x, double y);
wpt_agent_id add_car(double x, double y);
void send_to(wpt_agent_id id, wpt_id destination);

/* On an arm of the crossroads, this far out and heading in. */
wpt_agent_id approach(size_t type, wpt_id arm, double distance, wpt_id destination);

/* In the plane. */
double distance_between(wpt_point a, wpt_point b);
double distance_to(wpt_agent_id id, wpt_id waypoint);

size_t count_events(wpt_event_type type, int64_t id, wpt_id waypoint);
bool has_arrived(wpt_agent_id id, wpt_id waypoint);

typedef struct trail {
    wpt_id waypoints[64];
    size_t count;
} trail;

/* Runs until it arrives there, and lists the waypoints that it passed, that one included. */
trail follow(wpt_agent_id id, wpt_id destination);
bool trail_has(const trail *passed, wpt_id waypoint);

/* Runs on. Some vehicle must turn, and none more tightly than this type can. */
void assert_turns_within_radius(size_t type, double seconds);

/* Until the next start, the judge lets vehicles use the oncoming lane. */
void allow_passing(void);

/* One disc that stands still; or a plank right across a way that has this heading. */
void put_body(double x, double y, double z);
void put_barrier(double x, double y, double z, double heading);
void clear_bodies(void);

#endif
