/* Lays out the network under test, and answers questions about the result. */
#ifndef TESTS_LAYOUT_SURVEY_H
#define TESTS_LAYOUT_SURVEY_H

#include "geometry/piece.h"
#include "libwaypoint/shape/sketch.h"
#include "support/array.h"

#define MOST_PIECES 256

extern wpt_layout *laid;

/* Those of the last survey. They own their points. */
typedef ARRAY(wpt_layout_shape) shape_array;
extern shape_array shapes;

/* Makes a new layout and takes its shapes: all of them, or those that `query` asks for. */
void survey(void);
void survey_part(const wpt_layout_query *query);

void set_lanes(wpt_id from, wpt_id to, int lanes, double width);
void set_rank(wpt_id from, wpt_id to, int rank);
void set_speeds(double speed);

wpt_layout_link laid_link(wpt_id from, wpt_id to);

/* Returns the count of pieces. */
size_t laid_lane(wpt_id from, wpt_id to, int lane, piece pieces[MOST_PIECES]);
pose lane_start(wpt_id from, wpt_id to, int lane);
pose lane_end(wpt_id from, wpt_id to, int lane);

/* Whether a polygon of one of these parts, on a road, holds the point. */
bool covers(uint32_t parts, double x, double y);

size_t count_parts(uint32_t parts);
wpt_rect bounds_of(uint32_t parts);
double signed_area(const wpt_layout_shape *shape);

#endif
