/* Keeps each cell's list in order, so that a restored crowd finds its neighbours as before. */
#include "crowd/grid.h"

#include <stdlib.h>
#include <string.h>

static uint32_t *new_indices(size_t count)
{
    uint32_t *indices = calloc(count, sizeof *indices);
    return indices ? memset(indices, 0xff, count * sizeof *indices) : NULL;
}

bool grid_start(people_grid *grid, uint32_t capacity)
{
    uint32_t bits = 6;
    while (bits < 12 && 1U << 2 * bits < capacity * 6)
        bits++;
    *grid = (people_grid){new_indices((size_t)1 << 2 * bits), new_indices(capacity),
                          new_indices(capacity), bits};
    return grid->heads && grid->next && grid->cells;
}

void grid_free(people_grid *grid)
{
    free(grid->heads);
    free(grid->next);
    free(grid->cells);
}

/* The place in a cell's list where `slot` is or belongs. */
static uint32_t *place_in(people_grid *grid, uint32_t cell, uint32_t slot)
{
    uint32_t *place = &grid->heads[cell];
    while (*place < slot)
        place = &grid->next[*place];
    return place;
}

void grid_put(people_grid *grid, uint32_t slot, uint32_t cell)
{
    if (grid->cells[slot] != NONE)
        *place_in(grid, grid->cells[slot], slot) = grid->next[slot];
    grid->cells[slot] = cell;
    if (cell != NONE) {
        uint32_t *place = place_in(grid, cell, slot);
        grid->next[slot] = *place;
        *place = slot;
    }
}
