/* Sorting patches into cells with a quadtree, so that empty country costs nothing. */
#include "cells.h"

typedef struct {
    double size;
    CellVisitor visit;
    void *data;
} Descent;

/* Visits the four blocks of `span` cells a side whose south-west cell is at `column` and `row`. */
static bool visit_quarters(const Descent *descent, const GPtrArray *patches, int32_t column,
                           int32_t row, int32_t span)
{
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        g_autoptr(GPtrArray) near = g_ptr_array_new();
        Cell block = {column + quarter % 2 * span, row + quarter / 2 * span, .patches = near};
        block.box =
            (wpt_rect){block.column * descent->size, block.row * descent->size,
                       (block.column + span) * descent->size, (block.row + span) * descent->size};
        for (guint i = 0; i < patches->len; i++)
            if (patch_meets(patches->pdata[i], box_grow(block.box, CELL_MARGIN)))
                g_ptr_array_add(near, patches->pdata[i]);
        if (near->len > 0 &&
            !(span == 1 ? descent->visit(&block, descent->data)
                        : visit_quarters(descent, near, block.column, block.row, span / 2)))
            return false;
    }
    return true;
}

void cells_visit(const GPtrArray *patches, double size, CellVisitor visit, void *data)
{
    double reach = 0;
    for (guint i = 0; i < patches->len; i++) {
        wpt_rect box = ((const Patch *)patches->pdata[i])->box;
        reach = fmax(reach, fmax(fmax(-box.min_x, box.max_x), fmax(-box.min_y, box.max_y)));
    }
    int32_t span = 1;
    while (span * size <= reach)
        span *= 2;
    visit_quarters(&(Descent){size, visit, data}, patches, -span, -span, span);
}
