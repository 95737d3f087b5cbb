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

#define GRID_BATCH 16

/*
 * Goes through everybody in a box, and some more, once each. It follows the lists of several cells
 * in turn, so that the end of a list is no branch for the processor to guess.
 */
typedef struct grid_walk {
    const people_grid *grid;
    uint32_t first_column, column, end_column;
    uint32_t row, end_row;
    uint32_t taken, added;
    uint32_t pending[GRID_BATCH]; /* a ring */
} grid_walk;

static inline void grid_walk_in(grid_walk *walk, const people_grid *grid, box area)
{
    uint32_t column = grid_line(area.low.x), row = grid_line(area.low.y);
    uint32_t columns = grid_line(area.high.x) - column, rows = grid_line(area.high.y) - row;
    uint32_t most = (1U << grid->bits) - 1;
    walk->grid = grid;
    walk->first_column = walk->column = column;
    walk->end_column = column + MIN(columns, most) + 1;
    walk->row = row;
    walk->end_row = row + MIN(rows, most) + 1;
    walk->taken = walk->added = 0;
}

static inline void grid_walk_add(grid_walk *walk, uint32_t slot)
{
    walk->pending[walk->added % GRID_BATCH] = slot;
    walk->added += slot != NONE;
}

/* The next slot, or NONE. */
static inline uint32_t grid_next(grid_walk *walk)
{
    while (walk->taken == walk->added) {
        if (walk->row == walk->end_row)
            return NONE;
        for (int i = 0; i < GRID_BATCH && walk->row != walk->end_row; i++) {
            grid_walk_add(walk, walk->grid->heads[grid_cell(walk->grid, walk->column, walk->row)]);
            bool row_done = ++walk->column == walk->end_column;
            walk->column = row_done ? walk->first_column : walk->column;
            walk->row += row_done;
        }
    }
    uint32_t slot = walk->pending[walk->taken++ % GRID_BATCH];
    grid_walk_add(walk, walk->grid->next[slot]);
    return slot;
}

/* Its size depends on the map alone, as the order of a walk does on its size. False without memory.
 */
bool grid_start(people_grid *grid, const foot_map *map);
void grid_free(people_grid *grid);

/* A cell of NONE takes the slot out. */
void grid_put(people_grid *grid, uint32_t slot, uint32_t cell);

#endif
