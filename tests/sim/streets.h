/* Builds the network of a test. Every call fails the test if the library refuses. */
#ifndef TESTS_SIM_STREETS_H
#define TESTS_SIM_STREETS_H

#include "support/support.h"

#include <waypoint/sim.h>
#include <waypoint/waypoint.h>

#include <math.h>

#define OK(call) ASSERT_OK(call, failure)
#define COUNT(array) (sizeof(array) / sizeof *(array))
#define ASSERT_BETWEEN(value, least, most) assert_between(value, least, most, #value, __LINE__)

#define LIMIT 13.9     /* of a default road */
#define HALF_LANE 1.75 /* from the middle of a default road to the middle of a lane */

/* NOLINTNEXTLINE(readability-redundant-declaration): the failing allocator names it too */
extern wpt_error failure;
extern wpt_network *network;

void assert_between(double value, double least, double most, const char *name, int line);

/* These start a new network. The waypoints that are added to it count from 1. */
void lay_nothing(wpt_kind kind);

/* Eastwards from the origin. */
void lay_street(int count, double spacing, bool is_two_way);

/* Row by row from the origin, all two-way. */
void lay_grid(int side, double spacing);

/* A grid of blocks of 100 m with lanes, ranks, signals, a stop, a building, a hill and a canal. */
void lay_town(int side);

/* Four two-way dead ends round the origin. */
enum {
    CENTRE = 1,
    EAST,
    NORTH,
    WEST,
    SOUTH
};
void lay_crossroads(wpt_kind kind, double arm);

wpt_id point(double x, double y);
void one_way(wpt_id from, wpt_id to);
void two_way(wpt_id a, wpt_id b);

/* A new waypoint, and the link to it. */
wpt_id extend(wpt_id from, double x, double y, bool is_two_way);

/* For example SET_WAYPOINT(3, WPT_FIELD_RANK, .rank = 2). */
#define SET_WAYPOINT(id, fields, ...)                                                              \
    set_waypoint(id, fields, &(wpt_waypoint){sizeof(wpt_waypoint), __VA_ARGS__})
#define SET_LINK(from, to, fields, ...)                                                            \
    set_link(from, to, fields, &(wpt_link){sizeof(wpt_link), __VA_ARGS__})
void set_waypoint(wpt_id id, uint32_t fields, const wpt_waypoint *values);
void set_link(wpt_id from, wpt_id to, uint32_t fields, const wpt_link *values);

/* Gives each direction that there is this many lanes of 3.5 m. */
void set_lanes(wpt_id a, wpt_id b, int lanes);
void set_drive(wpt_drive side);
void set_count(size_t type_index, int count);
void add_signal(wpt_id id);

/* Returns its id. */
int32_t add_order(const char *type, int agents, bool loop, const wpt_id *waypoints, size_t count);

/* A car that goes no faster. Returns its type. */
size_t add_slow_type(double top_speed);

/* The same numbers on every platform, from 0 to below `bound`. */
uint32_t draw(uint32_t *seed, uint32_t bound);

/* How many seeds a test tries: the usual number, or WAYPOINT_TEST_SEEDS for a longer search. */
int seed_count(int usual);

#endif
