/* Short ways to make networks and to say what they hold. */
#ifndef TESTS_LIBWAYPOINT_HELPERS_H
#define TESTS_LIBWAYPOINT_HELPERS_H

#include "support/array.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>
#include <waypoint/waypoint.h>

/* Filled by the calls that OK() checks. */
extern wpt_error failure;
#define OK(call) ASSERT_OK(call, failure)

#define ASSERT_HAS(text, part) assert_has(text, part, true)
#define ASSERT_LACKS(text, part) assert_has(text, part, false)
void assert_has(const char *text, const char *part, bool expected);

/* The networks and strings that these return last until the test ends. */
wpt_network *keep_network(wpt_network *network);
char *keep_text(char *text);
wpt_network *load_text(const char *text);
wpt_network *load_fixture(void);
const char *fixture_text(void);

/* From and to the form "1:2 2:1,3 3:". Waypoint n of a sketch lies at (10 n, 0). */
wpt_network *sketch(const char *description);
const char *links_of(const wpt_network *network);

const char *saved(const wpt_network *network);

/* Without next-id, which an undo does not restore. The caller frees it. */
char *save_for_comparing(const wpt_network *network);

wpt_waypoint waypoint_of(const wpt_network *network, wpt_id id);
wpt_link link_of(const wpt_network *network, wpt_id from, wpt_id to);

/* Fails the test unless every reference in the network leads somewhere and has its counterpart. */
void assert_consistent(const wpt_network *network);

/* Whether the text is valid by data/waypoint.xsd. */
bool fits_schema(const char *text);

uint32_t random_below(uint64_t *state, size_t limit);

/* One edit of any kind, with any operands. Refusals are to be expected. */
wpt_status random_edit(wpt_network *network, uint64_t *state);

#endif
