/* The saved games that are kept in the tree, and how each was played. */
#ifndef TESTS_SAVES_FIXTURES_H
#define TESTS_SAVES_FIXTURES_H

#include <waypoint/sim.h>

typedef struct fixture {
    const char *name, *network;
    double step, seconds;
    uint64_t extra_types;
    wpt_mode mode;
    bool has_player; /* who adds buses, removes agents, closes links and parks in the way */
} fixture;

static const fixture fixtures[] = {
    {"town-wander", "town", 0.1, 269, 0, WPT_MODE_WANDER, false},
    {"town-player", "town", 0.1, 280, 1 << WPT_TYPE_BUS, WPT_MODE_TRIPS, true},
    {"roundabout", "roundabout", 0.2, 150, 0, WPT_MODE_TRIPS, false},
    {"hills", "hills", 0.05, 170, 1 << 5, WPT_MODE_TRIPS, false},
    {"grid", "grid", 0.25, 90, 0, WPT_MODE_WANDER, false},
    {"one-way", "one-way", 0.1, 100, 0, WPT_MODE_WANDER, false},
};

enum {
    FIXTURE_COUNT = sizeof fixtures / sizeof *fixtures
};

#endif
