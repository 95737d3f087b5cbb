/* Writing small OpenStreetMap files in metres, and importing them. */
#ifndef TESTS_IMPORT_MAP_H
#define TESTS_IMPORT_MAP_H

#include "libwaypoint/shape/sketch.h"

/* That of the last import. */
extern char *summary;

/*
 * Nodes are "x,y" with spaces between, and get ids from 1. An import centres its map, so ways that
 * span as far one way as the other keep these positions.
 */
void map_begin(const char *nodes);

/* Tags are "key=value" with commas between. Ways get ids from 1. */
void map_tag_node(int id, const char *tags);
void map_way(const char *nodes, const char *tags);
void map_restriction(int from, const char *via_type, int via, int to, const char *tags);
void map_add(const char *text);

/* Ends the file. The text lasts until the next map begins. */
const char *map_text(void);

void import_text(const char *text, const wpt_import_options *options);
void assert_summary_has(const char *line);

#endif
