/* Neighbours lie all over memory, so a step asks for them a few people before it needs them. */
#ifndef SIM_CROWD_PREFETCH_H
#define SIM_CROWD_PREFETCH_H

#include "base/prefetch.h"
#include "crowd/grid.h"

/* For the move of somebody a few slots on. */
#define PREFETCH_LEAD 3
PREFETCHER void prefetch_move(const crowd *people, uint32_t slot)
{
    const walker *soon = &people->walkers[slot + PREFETCH_LEAD];
    PREFETCH(&people->seen[soon->contacts[0]]);
    PREFETCH(&people->seen[soon->contacts[1]]);
}

/* For the next two who look, which come `period` slots apart: each gets one indirection further. */
PREFETCHER void prefetch_decisions(const crowd *people, uint32_t slot, uint32_t period)
{
    const foot_map *map = people->map;
    const people_grid *grid = &people->grid;
    const walker *soon = &people->walkers[slot + period], *later = soon + period;
    for (size_t at = 0; at < sizeof(foot_link); at += CACHE_LINE)
        PREFETCH((const char *)link_of(people, later) + at);
    uint32_t column = grid_line(later->position.x), row = grid_line(later->position.y);
    for (uint32_t i = 0; i < 3; i++)
        PREFETCH(&grid->heads[grid_cell(grid, column, row + i - 1)]);

    const foot_link *link = link_of(people, soon);
    PREFETCH(&map->nodes.items[link->to].light);
    if (soon->gate < link->gates.end)
        PREFETCH(&map->gates.items[soon->gate]);
    for (uint32_t i = link->obstacles.first; i < MIN(link->kerbs.end, link->obstacles.first + 6);
         i++)
        PREFETCH(&map->walls.items[i]);
    column = grid_line(soon->position.x + 2 * soon->gaze_x - CELL_SIZE / 2);
    row = grid_line(soon->position.y + 2 * soon->gaze_y - CELL_SIZE / 2);
    for (uint32_t i = 0; i < 4; i++) {
        uint32_t first = grid->heads[grid_cell(grid, column + i % 2, row + i / 2)];
        first = MIN(first, people->capacity - 1);
        PREFETCH(&people->seen[first]);
        PREFETCH(&grid->next[first]);
    }
}

#endif
