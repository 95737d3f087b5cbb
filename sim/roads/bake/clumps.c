/* Kruskal's algorithm with a bound on each group's box, which keeps merging local. */
#include "roads/bake/clumps.h"

#include "support/array.h"
#include "support/sets.h"

static int compare_bonds(const void *left, const void *right)
{
    const clump_bond *a = left;
    const clump_bond *b = right;
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    if (a->extent != b->extent)
        return a->extent < b->extent ? -1 : 1;
    return a->a != b->a ? (a->a > b->a) - (a->a < b->a) : (a->b > b->b) - (a->b < b->b);
}

void clumps_join(uint32_t *sets, box *bounds, clump_bond *bonds, size_t count)
{
    array_sort(bonds, count, sizeof *bonds, compare_bonds);
    for (size_t i = 0; i < count; i++) {
        uint32_t a = sets_find(sets, bonds[i].a);
        uint32_t b = sets_find(sets, bonds[i].b);
        box both = box_union(bounds[a], bounds[b]);
        if (vector_distance(both.low, both.high) <= bonds[i].extent)
            bounds[sets_join(sets, a, b)] = both;
    }
}
