/* The graph of turns: from each arc to those that an agent may take next. */
#ifndef WAYPOINT_CHECK_TURNS_H
#define WAYPOINT_CHECK_TURNS_H

#include "check/survey.h"

/* Of an arc that leaves where `in` ends. Only a dead end allows a U-turn. */
bool turn_is_allowed(const survey *map, const survey_arc *in, const survey_arc *out);

/*
 * For each arc, the number of its circuit: the arcs that it can both reach and be reached from.
 * No turn leads to a higher number. Free it with free(); NULL without memory.
 */
uint32_t *find_circuits(const survey *map);

/* An edge_reader of the allowed turns, whose graph is a survey and whose nodes are its arcs. */
bool read_turn(const void *graph, uint32_t from, uint32_t index, uint32_t *to);

#endif
