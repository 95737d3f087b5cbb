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

enum {
    TREE_BRANCHES = 4,
    MOST_TREE_LEVELS = 16
};

/* Boxes that are tested all at once. They are in floats, and widened by more than the rounding. */
typedef struct box_group {
    float low_x[TREE_BRANCHES], low_y[TREE_BRANCHES], high_x[TREE_BRANCHES], high_y[TREE_BRANCHES];
} box_group;

/* The boxes of level 0 are the leaves. Box n of any other level lies round group n of the one
 * below. */
typedef struct box_tree {
    box_group *groups;
    uint32_t *items; /* for each leaf */
    uint32_t count;
    /* These follow from the count. The top level is one group. */
    uint32_t top, group_count;
    uint32_t first_groups[MOST_TREE_LEVELS], box_counts[MOST_TREE_LEVELS];
    const wpt_allocator *allocator;
} box_tree;

/* Sets all that follows from its count. */
void box_tree_plan(box_tree *tree);

/* The tree starts with only its allocator. False without memory. Free it either way. */
bool box_tree_build(box_tree *tree, const box *boxes, uint32_t count);
void box_tree_free(box_tree *tree);

void box_tree_query(const box_tree *tree, box area, void (*visit)(void *context, uint32_t item),
                    void *context);

/* Whether box_tree_query() would visit anything. */
bool box_tree_meets(const box_tree *tree, box area);

/* Visits each pair of items that overlap once, and each item with itself, until told false. */
bool box_tree_pairs(const box_tree *tree, bool (*visit)(void *context, uint32_t a, uint32_t b),
                    void *context);

/* Visits what may be nearest to a point. `measure` returns the least distance found so far. */
void box_tree_nearest(const box_tree *tree, vector point,
                      double (*measure)(void *context, uint32_t item), void *context);

#endif
