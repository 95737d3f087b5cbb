/* Joining points that lie close together, shortest link first, into groups of bounded size. */
#ifndef SIM_ROADS_BAKE_CLUMPS_H
#define SIM_ROADS_BAKE_CLUMPS_H

#include "geometry/box_tree.h"

#include <stddef.h>

typedef struct clump_bond {
    uint32_t a, b;
    float length;
    float extent; /* the widest group that this bond may make, corner to corner */
} clump_bond;

/* Sorts the bonds, and joins the sets that they allow. `bounds` has a box for each member. */
void clumps_join(uint32_t *sets, box *bounds, clump_bond *bonds, size_t count);

#endif
