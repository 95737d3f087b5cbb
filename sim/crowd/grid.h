/* Finding the people near a place. */
#ifndef SIM_CROWD_GRID_H
#define SIM_CROWD_GRID_H

#include "crowd/people.h"

#define CELL_SIZE 4.0

/* The offset keeps every coordinate positive, so that the conversion rounds down. */
static inline uint32_t grid_line(double coordinate)
{
    return (uint32_t)(int64_t)(coordinate * (1 / CELL_SIZE) + 0x1p32);
}

static inline uint32_t grid_cell(const people_grid *grid, uint32_t column, uint32_t row)
{
    uint32_t mask = (1U << grid->bits) - 1;
    return (row & mask) << grid->bits | (column & mask);
}

static inline uint32_t grid_cell_at(const people_grid *grid, vector position)
{
    return grid_cell(grid, grid_line(position.x), grid_line(position.y));
}

/* Goes through everybody in a box, and some more, once each and in an order that is always equal.
 */
typedef struct grid_walk {
    const people_grid *grid;
    uint32_t first_column, columns;
    uint32_t column, row, rows_left;
    uint32_t slot;
} grid_walk;

static inline grid_walk grid_walk_in(const people_grid *grid, box area)
{
    uint32_t column = grid_line(area.low.x), row = grid_line(area.low.y);
    uint32_t most = (1U << grid->bits) - 1;
    uint32_t columns = grid_line(area.high.x) - column, rows = grid_line(area.high.y) - row;
    return (grid_walk){grid,
                       column,
                       MIN(columns, most),
                       0,
                       row,
                       MIN(rows, most),
                       grid->heads[grid_cell(grid, column, row)]};
}

/* The next slot, or NONE. */
static inline uint32_t grid_next(grid_walk *walk)
{
    while (walk->slot == NONE) {
        if (walk->column++ == walk->columns) {
            if (walk->rows_left-- == 0)
                return NONE;
            walk->column = 0;
            walk->row++;
        }
        walk->slot =
            walk->grid->heads[grid_cell(walk->grid, walk->first_column + walk->column, walk->row)];
    }
    uint32_t slot = walk->slot;
    walk->slot = walk->grid->next[slot];
    return slot;
}

/* Makes an empty grid for this many slots. False without memory. Free it either way. */
bool grid_start(people_grid *grid, uint32_t capacity);
void grid_free(people_grid *grid);

/* A cell of NONE takes the slot out. */
void grid_put(people_grid *grid, uint32_t slot, uint32_t cell);

#endif
