/* Where two bodies could touch along whole paths, for far less than sweep_touch() costs. */
#ifndef SIM_GEOMETRY_SLIDE_CONTACT_H
#define SIM_GEOMETRY_SLIDE_CONTACT_H

#include "geometry/slides.h"

/* Room to compare the chains of one array of blocks in. Release it with memory_free(). */
typedef struct slide_workspace slide_workspace;

/* NULL without memory. */
slide_workspace *slide_workspace_new(const wpt_allocator *allocator);

/* A chain as it lies on the map. */
typedef struct chain_sweep {
    const slide_chain *chain;
    vector origin;   /* to which its pieces are relative */
    double zero;     /* the place on its path from which positions count */
    double from, to; /* the positions of the body's centre */
} chain_sweep;

/* Sets `found`, whose bounds need no padding. Returns the work done. */
uint64_t chains_touch(const slide_block *blocks, slide_workspace *space,
                      const chain_sweep sweeps[2], contact *found);

#endif
