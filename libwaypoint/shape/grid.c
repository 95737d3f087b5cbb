/* Stamping a grid of streets. */
#include "shape/toolkit.h"
#include "support/sized.h"

static const double LANE_WIDTH = 3.25; /* metres */

void wpt_street_grid_defaults(wpt_street_grid *grid, size_t size)
{
    wpt_street_grid defaults = {
        .spacing_x = 80, .spacing_y = 80, .columns = 4, .rows = 4, .lanes = 1, .two_way = true};
    sized_give(grid, size, &defaults, sizeof defaults);
}

static wpt_status take_grid(wpt_street_grid *grid, const wpt_street_grid *given, wpt_error *error)
{
    wpt_street_grid_defaults(grid, sizeof *grid);
    TRY(sized_take(grid, sizeof *grid, given, error));
    if (grid->columns < 1 || grid->rows < 1 || grid->spacing_x == 0 || grid->spacing_y == 0)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A grid needs columns, rows and a spacing"));
    if (grid->lanes < 1 || grid->lanes > WPT_MAX_LANES)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A street has from 1 to %d lanes each way"),
                    WPT_MAX_LANES);
    if ((int64_t)grid->columns * grid->rows > WPT_MAX_WAYPOINTS)
        return FAIL(error, WPT_ERROR_LIMIT, _("The grid would have more than %d waypoints"),
                    WPT_MAX_WAYPOINTS);
    return WPT_OK;
}

static bool is_edge(int32_t street, int32_t streets)
{
    return street == 0 || street == streets - 1;
}

/* One block of street number `street`, of `streets` parallel ones. */
static wpt_status lay_block(wpt_network *network, const wpt_street_grid *grid, wpt_id a, wpt_id b,
                            int32_t street, int32_t streets, wpt_error *error)
{
    bool two_way = grid->two_way || is_edge(street, streets);
    bool backwards = !two_way && street % 2 == 0;
    wpt_id from = backwards ? b : a;
    wpt_id to = backwards ? a : b;
    TRY(wpt_network_connect(network, from, to, two_way, error));
    if (grid->lanes == 1)
        return WPT_OK;
    wpt_link link;
    wpt_link_defaults(&link, sizeof link);
    link.lanes = grid->lanes;
    if (two_way)
        TRY(wpt_network_set_link(network, to, from, &link, WPT_LINK_LANES, error));
    return wpt_network_set_link(network, from, to, &link, WPT_LINK_LANES, error);
}

static wpt_status take_model(const wpt_network *network, const wpt_waypoint *like, int32_t lanes,
                             wpt_waypoint *model, wpt_error *error)
{
    wpt_waypoint_defaults(model, sizeof *model);
    if (like)
        TRY(sized_take(model, sizeof *model, like, error));
    *model = plain_waypoint_like(model);
    double needed = tidy_length(network, 2 * lanes * LANE_WIDTH / wpt_network_scale(network));
    if (lanes > 1 && model->kind == WPT_KIND_ROAD)
        model->width = fmax(model->width, needed);
    return WPT_OK;
}

static wpt_status stamp(wpt_network *network, const wpt_street_grid *given,
                        const wpt_waypoint *like, id_array *created, wpt_error *error)
{
    wpt_street_grid grid;
    wpt_waypoint junction;
    TRY(take_grid(&grid, given, error));
    TRY(take_model(network, like, grid.lanes, &junction, error));
    for (int32_t i = 0; i < grid.rows * grid.columns; i++) {
        int32_t row = i / grid.columns;
        int32_t column = i % grid.columns;
        wpt_id id;
        wpt_point offset = {column * grid.spacing_x, row * grid.spacing_y, 0};
        junction.position = tidy_point(network, point_along(grid.corner, offset, 1));
        junction.has_signal =
            grid.signals && !is_edge(row, grid.rows) && !is_edge(column, grid.columns);
        TRY(wpt_network_add_waypoint(network, &junction, &id, error));
        TRY(note_id(created, id, error));
        if (column > 0)
            TRY(lay_block(network, &grid, created->items[i - 1], id, row, grid.rows, error));
        if (row > 0)
            TRY(lay_block(network, &grid, created->items[i - grid.columns], id, column,
                          grid.columns, error));
    }
    return WPT_OK;
}

wpt_status wpt_network_stamp_grid(wpt_network *network, const wpt_street_grid *grid,
                                  const wpt_waypoint *like, wpt_ids *created, wpt_error *error)
{
    id_array laid = {0};
    wpt_status status = wpt_network_begin(network, _("Grid of Streets"), error);
    if (status == WPT_OK)
        status = wpt_network_end(network, stamp(network, grid, like, &laid, error));
    return hand_over_ids(status, &laid, created);
}
