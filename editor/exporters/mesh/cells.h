/* The squares in which a level is worked out, each from the patches that reach it. */
#pragma once

#include "patch.h"

/*
 * Metres round a cell that are worked out with it, to learn what lies across its border. The apron
 * holds a whole square of the lattice, so it comes out as it does in the next cell.
 */
#define CELL_APRON 2.25

/* Metres round a cell within which patches count. */
#define CELL_MARGIN (CELL_APRON + 0.25)

typedef struct {
    int32_t column, row;
    wpt_rect box;
    GPtrArray *patches; /* borrowed, in the plan's order */
} Cell;

/* It may keep a reference to the list of patches. It returns false to stop. */
typedef bool (*CellVisitor)(const Cell *cell, void *data);

/*
 * Visits the cells that have patches. The cells of an aligned block of 2 by 2, 4 by 4 and so on
 * follow each other.
 */
void cells_visit(const GPtrArray *patches, double size, CellVisitor visit, void *data);
