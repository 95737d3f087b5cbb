/* The grid tool: drag a rectangle to fill with streets. */
#include "tools/tool.h"

#include "document/point.h"
#include "tools/target.h"

#include <glib/gi18n.h>

#define MOST_BLOCKS 99

/* The grid stays in view behind its dialog, until the canvas sees the pointer move again. */
typedef struct GridState {
    wpt_street_grid asked;
    wpt_point released;
} GridState;

/* Fits a whole number of blocks, about `spacing` long, into `extent`. Returns how many streets. */
static int32_t fit_blocks(double extent, double *spacing)
{
    double blocks = CLAMP(round(fabs(extent) / *spacing), 1, MOST_BLOCKS);
    if (extent != 0)
        *spacing = units_tidy(extent / blocks, *spacing / 100);
    return (int32_t)blocks + 1;
}

/* The caller frees it. */
static wpt_street_grid *plan_grid(const Gesture *gesture)
{
    wpt_street_grid *grid = command_suggest(command_find("stamp-grid"), gesture->document);
    grid->corner = snap_pointer(gesture->document, &gesture->pressed, NULL, MAGNETS_ALL).point;
    if (gesture->dragging) {
        wpt_point opposite =
            snap_pointer(gesture->document, &gesture->now, NULL, MAGNETS_ALL).point;
        grid->columns = fit_blocks(opposite.x - grid->corner.x, &grid->spacing_x);
        grid->rows = fit_blocks(opposite.y - grid->corner.y, &grid->spacing_y);
    }
    /* From the lowest corner, so that the designer is shown no negative spacing. */
    grid->corner =
        point_shifted(grid->corner, (wpt_point){fmin(0, grid->spacing_x * (grid->columns - 1)),
                                                fmin(0, grid->spacing_y * (grid->rows - 1)), 0});
    grid->spacing_x = fabs(grid->spacing_x);
    grid->spacing_y = fabs(grid->spacing_y);
    return grid;
}

static void release(Gesture *gesture)
{
    g_autofree wpt_street_grid *grid = plan_grid(gesture);
    *(GridState *)gesture->state = (GridState){*grid, gesture->now.at};
    gesture->ask(command_find("stamp-grid"), grid, gesture->ask_data);
}

static const char *hint(const Gesture *gesture)
{
    return _("Drag a rectangle to fill it with streets.");
}

static void sketch_streets(const Gesture *gesture, const Sketch *sketch,
                           const wpt_street_grid *grid)
{
    double width = target_width(gesture->document, WPT_NO_ID);
    wpt_point first = grid->corner;
    wpt_point last = {first.x + grid->spacing_x * (grid->columns - 1),
                      first.y + grid->spacing_y * (grid->rows - 1), 0};
    for (int32_t column = 0; column < grid->columns; column++) {
        double x = first.x + column * grid->spacing_x;
        sketch_way(sketch, (wpt_point[]){{x, first.y, 0}, {x, last.y, 0}}, 2, width);
    }
    for (int32_t row = 0; row < grid->rows; row++) {
        double y = first.y + row * grid->spacing_y;
        sketch_way(sketch, (wpt_point[]){{first.x, y, 0}, {last.x, y, 0}}, 2, width);
    }
}

static void sketch_grid(const Gesture *gesture, const Sketch *sketch)
{
    const GridState *state = gesture->state;
    if (!gesture->dragging) {
        if (plane_distance(gesture->now.at, state->released) == 0)
            sketch_streets(gesture, sketch, &state->asked);
        return;
    }
    g_autofree wpt_street_grid *grid = plan_grid(gesture);
    sketch_streets(gesture, sketch, grid);
    g_autofree char *size = g_strdup_printf("%d × %d", grid->columns, grid->rows);
    sketch_label(sketch, gesture->now.at, 20, size, sketch->palette->text);
}

const Tool grid_tool = {
    .name = "grid",
    .state_size = sizeof(GridState),
    .hint = hint,
    .release = release,
    .sketch = sketch_grid,
};
