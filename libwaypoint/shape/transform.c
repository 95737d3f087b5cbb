/* Operations that only move waypoints: rotate, mirror, spread, align and drape. */
#include "shape/toolkit.h"

/* Gives a waypoint's new position. */
typedef wpt_point (*mover)(const wpt_network *network, wpt_id id, const void *data);

/* A linear map of the plane about a centre. */
typedef struct plane_map {
    wpt_point centre;
    double xx, xy, yx, yy;
} plane_map;

typedef struct draping {
    wpt_height_callback ground;
    void *data;
    bool keep_heights;
} draping;

typedef struct ranked {
    wpt_id id;
    double coordinate;
} ranked;

static wpt_status move_each(wpt_network *network, const char *label, const wpt_id *ids,
                            size_t count, mover move, const void *data, wpt_error *error)
{
    TRY(wpt_network_begin(network, label, error));
    id_array chosen = {0};
    wpt_status status = choose_ids(network, ids, count, &chosen, error);
    wpt_point *places = calloc(chosen.count + 1, sizeof *places);
    if (status == WPT_OK && !places)
        status = FAIL_MEMORY(error);
    for (size_t i = 0; status == WPT_OK && i < chosen.count; i++)
        places[i] = move(network, chosen.items[i], data);
    if (status == WPT_OK)
        status = wpt_network_set_positions(network, chosen.items, places, chosen.count, error);
    free(places);
    free(chosen.items);
    return wpt_network_end(network, status);
}

static wpt_point apply_map(const wpt_network *network, wpt_id id, const void *data)
{
    const plane_map *map = data;
    wpt_point position = wpt_network_position(network, id);
    wpt_point arm = point_minus(position, map->centre);
    position.x = tidy_length(network, map->centre.x + map->xx * arm.x + map->xy * arm.y);
    position.y = tidy_length(network, map->centre.y + map->yx * arm.x + map->yy * arm.y);
    return position;
}

wpt_point wpt_network_centre(const wpt_network *network, const wpt_id *ids, size_t count)
{
    wpt_point low = count ? wpt_network_position(network, ids[0]) : (wpt_point){0, 0, 0};
    wpt_point high = low;
    for (size_t i = 1; i < count; i++) {
        wpt_point at = wpt_network_position(network, ids[i]);
        low = (wpt_point){fmin(low.x, at.x), fmin(low.y, at.y), fmin(low.z, at.z)};
        high = (wpt_point){fmax(high.x, at.x), fmax(high.y, at.y), fmax(high.z, at.z)};
    }
    return point_between(low, high, 0.5);
}

wpt_status wpt_network_rotate(wpt_network *network, const wpt_id *ids, size_t count,
                              wpt_point centre, double degrees, wpt_error *error)
{
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    wpt_point turn = plane_direction((settings.y_down ? -degrees : degrees) * DEGREE);
    plane_map map = {centre, turn.x, -turn.y, turn.y, turn.x};
    return move_each(network, _("Rotate"), ids, count, apply_map, &map, error);
}

wpt_status wpt_network_mirror(wpt_network *network, const wpt_id *ids, size_t count,
                              wpt_point centre, wpt_axis axis, wpt_error *error)
{
    if (axis != WPT_AXIS_X && axis != WPT_AXIS_Y)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("Only x or y can be mirrored"));
    double sign = axis == WPT_AXIS_X ? -1 : 1;
    plane_map map = {centre, sign, 0, 0, -sign};
    return move_each(network, _("Mirror"), ids, count, apply_map, &map, error);
}

wpt_status wpt_network_spread(wpt_network *network, const wpt_id *ids, size_t count,
                              wpt_point centre, double factor, wpt_error *error)
{
    if (!(factor > 0))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("The factor must be above 0"));
    plane_map map = {centre, factor, 0, 0, factor};
    return move_each(network, _("Scale"), ids, count, apply_map, &map, error);
}

static double *coordinate_of(wpt_point *point, wpt_axis axis)
{
    return axis == WPT_AXIS_X ? &point->x : axis == WPT_AXIS_Y ? &point->y : &point->z;
}

static int compare_ranked(const void *left, const void *right)
{
    const ranked *a = left;
    const ranked *b = right;
    if (a->coordinate != b->coordinate)
        return a->coordinate < b->coordinate ? -1 : 1;
    return compare_int32(a, b);
}

static wpt_status align_chosen(wpt_network *network, const id_array *chosen, wpt_axis axis,
                               wpt_alignment alignment, wpt_error *error)
{
    ranked *order = calloc(chosen->count, sizeof *order);
    if (!order)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < chosen->count; i++) {
        wpt_point position = wpt_network_position(network, chosen->items[i]);
        order[i] = (ranked){chosen->items[i], *coordinate_of(&position, axis)};
    }
    array_sort(order, chosen->count, sizeof *order, compare_ranked);
    double low = order[0].coordinate;
    double high = order[chosen->count - 1].coordinate;
    wpt_status status = WPT_OK;
    for (size_t i = 0; status == WPT_OK && i < chosen->count; i++) {
        double share =
            alignment == WPT_ALIGN_EVENLY ? (double)i / (double)(chosen->count - 1) : 0.5;
        wpt_point position = wpt_network_position(network, order[i].id);
        *coordinate_of(&position, axis) = alignment == WPT_ALIGN_LOWEST ? low
                                          : alignment == WPT_ALIGN_HIGHEST
                                              ? high
                                              : tidy_length(network, low + (high - low) * share);
        status = wpt_network_set_position(network, order[i].id, position, error);
    }
    free(order);
    return status;
}

wpt_status wpt_network_align(wpt_network *network, const wpt_id *ids, size_t count, wpt_axis axis,
                             wpt_alignment alignment, wpt_error *error)
{
    if ((unsigned)axis > WPT_AXIS_Z || (unsigned)alignment > WPT_ALIGN_EVENLY)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("There is no such axis or alignment"));
    TRY(wpt_network_begin(network, _("Align"), error));
    id_array chosen = {0};
    wpt_status status = choose_ids(network, ids, count, &chosen, error);
    if (status == WPT_OK && chosen.count > 1)
        status = align_chosen(network, &chosen, axis, alignment, error);
    free(chosen.items);
    return wpt_network_end(network, status);
}

static wpt_point drape_one(const wpt_network *network, wpt_id id, const void *data)
{
    const draping *drape = data;
    wpt_point position = wpt_network_position(network, id);
    double ground = drape->ground(position.x, position.y, drape->data);
    if (!isnan(ground))
        position.z = tidy_length(network, ground + (drape->keep_heights ? position.z : 0));
    return position;
}

wpt_status wpt_network_drape(wpt_network *network, const wpt_id *ids, size_t count,
                             wpt_height_callback ground, void *data, bool keep_heights,
                             wpt_error *error)
{
    if (!ground)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("There is no ground to drape over"));
    draping drape = {ground, data, keep_heights};
    return move_each(network, _("Drape"), ids, count, drape_one, &drape, error);
}

static double height_in_row(const wpt_heightmap *map, size_t row, double column)
{
    const float *heights = map->heights + row * map->columns;
    double left = heights[(size_t)column];
    return left + (heights[(size_t)ceil(column)] - left) * (column - floor(column));
}

double wpt_heightmap_height(double x, double y, void *heightmap)
{
    const wpt_heightmap *map = heightmap;
    double across = (x - map->first_x) / (map->last_x - map->first_x);
    double down = (y - map->first_y) / (map->last_y - map->first_y);
    if (!map->columns || !map->rows || !(across >= 0 && across <= 1 && down >= 0 && down <= 1))
        return NAN;
    double column = across * (double)(map->columns - 1);
    double row = down * (double)(map->rows - 1);
    double upper = height_in_row(map, (size_t)row, column);
    return upper + (height_in_row(map, (size_t)ceil(row), column) - upper) * (row - floor(row));
}
