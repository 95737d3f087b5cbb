/* The events that wait for the game to drain them: a ring that drops its oldest when full. */
#ifndef SIM_BASE_EVENTS_H
#define SIM_BASE_EVENTS_H

#include "support/memory.h"

#include <waypoint/simulation.h>

typedef struct event_queue {
    wpt_event *items;
    size_t capacity, first, count;
    uint64_t dropped;
    double time; /* stamped on what is posted */
    const wpt_allocator *allocator;
} event_queue;

/* Only from the stepping thread, so that the order never depends on the jobs. */
void events_post(event_queue *queue, wpt_event_type type, wpt_agent_id agent, wpt_id waypoint);

void events_post_contact(event_queue *queue, wpt_agent_id agent, uint32_t body, double speed);

bool events_take(event_queue *queue, wpt_event *event);

/* Grows it to at least this capacity. False without memory. */
bool events_reserve(event_queue *queue, size_t capacity);

#endif
