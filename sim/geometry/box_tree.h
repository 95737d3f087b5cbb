/* A fixed tree of boxes: which items lie near a place, and which lie near each other. */
#ifndef SIM_GEOMETRY_BOX_TREE_H
#define SIM_GEOMETRY_BOX_TREE_H

#include "base/maths.h"
#include "support/memory.h"

#include <stdbool.h>

typedef struct box {
    vector low, high;
} box;

#define EMPTY_BOX ((box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline box box_around(vector centre, double reach)
{
    return (box){{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
}

static inline box box_union(box a, box b)
{
    return (box){{MIN(a.low.x, b.low.x), MIN(a.low.y, b.low.y)},
                 {MAX(a.high.x, b.high.x), MAX(a.high.y, b.high.y)}};
}

/* In floats, which halves the tree, and widened by more than their rounding. */
typedef struct packed_box {
    float low_x, low_y, high_x, high_y;
} packed_box;

/* Node n has the children 2n and 2n + 1, and the leaves start at `first_leaf`. */
typedef struct box_tree {
    packed_box *boxes;
    uint32_t *items; /* for each leaf */
    uint32_t first_leaf, count;
    const wpt_allocator *allocator;
} box_tree;

/* The tree starts with only its allocator. False without memory. Free it either way. */
bool box_tree_build(box_tree *tree, const box *boxes, uint32_t count);
void box_tree_free(box_tree *tree);

void box_tree_query(const box_tree *tree, box area, void (*visit)(void *context, uint32_t item),
                    void *context);

/* Visits each pair of items that overlap once, and each item with itself, until told false. */
bool box_tree_pairs(const box_tree *tree, bool (*visit)(void *context, uint32_t a, uint32_t b),
                    void *context);

/* Visits what may be nearest to a point. `measure` returns the least distance found so far. */
void box_tree_nearest(const box_tree *tree, vector point,
                      double (*measure)(void *context, uint32_t item), void *context);

#endif
