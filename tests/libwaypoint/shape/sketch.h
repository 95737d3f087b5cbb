/* Small networks from a line of text, and ways to look at them. */
#ifndef TESTS_SKETCH_H
#define TESTS_SKETCH_H

#include "support/support.h"

#include <math.h>
#include <string.h>
#include <waypoint/waypoint.h>

/* The network under test, and the error of the last call. */
extern wpt_network *network;
extern wpt_error error;

#define OK(call) ASSERT_OK(call, error)

/* Stands for an array of ids and its count, as two arguments. */
#define IDS(...) (wpt_id[]){__VA_ARGS__}, sizeof((wpt_id[]){__VA_ARGS__}) / sizeof(wpt_id)

#define ASSERT_AT(id, wanted_x, wanted_y, wanted_z)                                                \
    do {                                                                                           \
        ck_assert_double_eq_tol(waypoint(id).position.x, wanted_x, 0.01);                          \
        ck_assert_double_eq_tol(waypoint(id).position.y, wanted_y, 0.01);                          \
        ck_assert_double_eq_tol(waypoint(id).position.z, wanted_z, 0.01);                          \
    } while (0)

/* Makes `replacement` the network under test, and frees the last one. */
void use_network(wpt_network *replacement);

/*
 * Points are "x,y" or "x,y,z", after an f for a footpath or a w for a waterway, and get ids from 1.
 * Links are chains such as "1-2>3", where > is one-way. The history starts empty.
 */
void sketch(const char *points, const char *links);
void load_text(const char *text);
void set_convention(wpt_drive drive, double scale, bool y_down);

/* These fail the test if there is no such thing. */
wpt_waypoint waypoint(wpt_id id);
wpt_link link_from(wpt_id from, wpt_id to);

/* The waypoint within a metre of a place. */
wpt_id waypoint_near(double x, double y);

/* The codes of the network's problems, with spaces between. It lasts until the next call. */
const char *problem_codes(void);

/* Between these two calls, the network must change by exactly one step of the history. */
void remember_state(void);
void assert_one_step(void);
void assert_unchanged(void);

#endif
