/* Keeps each cell's list in order, so that a restored crowd finds its neighbours as before. */
#include "crowd/grid.h"

#include <string.h>

bool grid_start(people_grid *grid, const foot_map *map)
{
    double metres = 0;
    for (size_t i = 0; i < map->links.count; i++)
        metres += map->links.items[i].way.length;
    /* A cell for each metre of two-way path keeps most far places from sharing a cell. */
    grid->bits = 5;
    while (grid->bits < 10 && 2U << 2 * grid->bits < metres)
        grid->bits++;
    size_t size = sizeof *grid->heads << 2 * grid->bits;
    grid->allocator = map->allocator;
    grid->heads = memory_alloc(map->allocator, size);
    if (grid->heads)
        memset(grid->heads, 0xff, size);
    return grid->heads != NULL;
}

void grid_free(people_grid *grid)
{
    const wpt_allocator *allocator = grid->allocator;
    memory_free(allocator, grid->heads);
    memory_free(allocator, grid->next);
    memory_free(allocator, grid->cells);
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
