/* What the parts of make-scene share. Each ends the program if the library refuses. */
#ifndef TESTS_BENCH_SCENES_H
#define TESTS_BENCH_SCENES_H

#include <waypoint/waypoint.h>

#include <glib.h>

extern wpt_error error;

void must(wpt_status status);

/* irregular-town.c: `size` junctions a side. */
void lay_irregular_town(wpt_network *network, int size);

/* sumo-files.c: STEM.nodes.xml, STEM.edges.xml and STEM.routes.xml. */
void write_for_sumo(const wpt_network *network, const char *stem, int cars);

#endif
