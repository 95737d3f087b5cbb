/* A priority queue, for searches that spread outwards through a graph. */
#ifndef WAYPOINT_GEOMETRY_HEAP_H
#define WAYPOINT_GEOMETRY_HEAP_H

#include "support/array.h"

#include <stdint.h>

typedef struct heap_entry {
    double cost;
    uint32_t item;
} heap_entry;

/* It starts as {0}, and its owner frees `items`. */
typedef ARRAY(heap_entry) heap;

/* False without memory. */
bool heap_push(heap *queue, double cost, uint32_t item);

/* Takes the cheapest entry. False if there is none. */
bool heap_pop(heap *queue, heap_entry *cheapest);

#endif
