/* Converting every position, length and speed of a network. */
#include "xml/frame.h"

#include "support/number.h"

#include <math.h>

/* Fewer on the way back, so that a value with a few decimals returns exactly. */
enum {
    EXPORT_DECIMALS = 9,
    RETURN_DECIMALS = 7
};

/* Every conversion goes from one frame through metres to another. */
typedef struct conversion {
    wpt_frame from, to;
    double from_scale, to_scale; /* further metres per unit, for a network's own units */
    int decimals;
    double largest; /* of the results */
} conversion;

static double keep(conversion *change, double value)
{
    change->largest = fmax(change->largest, fabs(value));
    return number_round(value, change->decimals);
}

static void convert_length(conversion *change, double *length)
{
    if (*length <= 0)
        return;
    double converted = *length / wpt_frame_units_per_metre(&change->from) * change->from_scale /
                       change->to_scale * wpt_frame_units_per_metre(&change->to);
    double rounded = keep(change, converted);
    *length = rounded > 0 ? rounded : fmax(converted, 1e-300);
}

static void convert_point(conversion *change, wpt_point *point)
{
    wpt_point p = wpt_frame_to_metres(&change->from, *point);
    double factor = change->from_scale / change->to_scale;
    p = wpt_frame_from_metres(&change->to, (wpt_point){p.x * factor, p.y * factor, p.z * factor});
    *point = (wpt_point){keep(change, p.x), keep(change, p.y), keep(change, p.z)};
}

static void convert_waypoint(conversion *change, node *waypoint)
{
    convert_point(change, &waypoint->position);
    convert_length(change, &waypoint->width);
    convert_length(change, &waypoint->speed);
    for (size_t i = 0; waypoint->details && i < waypoint->details->links.count; i++) {
        wpt_link *link = &waypoint->details->links.items[i];
        if (link->own & WPT_LINK_WIDTH)
            convert_length(change, &link->width);
        convert_length(change, &link->median);
        convert_length(change, &link->shoulder);
        convert_length(change, &link->pavement);
        if (link->own & WPT_LINK_SPEED)
            convert_length(change, &link->speed);
    }
}

static bool y_is_height(wpt_axes axes)
{
    return axes == WPT_AXES_UNITY || axes == WPT_AXES_GODOT;
}

static void convert_obstacle(conversion *change, wpt_obstacle *obstacle)
{
    wpt_point *points = (wpt_point *)obstacle->points;
    for (size_t i = 0; i < obstacle->point_count; i++) {
        if (!y_is_height(change->from.axes))
            points[i].z = obstacle->position.z;
        convert_point(change, &points[i]);
        if (!y_is_height(change->to.axes))
            points[i].z = 0;
    }
    convert_point(change, &obstacle->position);
    convert_length(change, &obstacle->radius);
    convert_length(change, &obstacle->height);
}

static void convert_recipe(conversion *change, wpt_recipe *recipe)
{
    conversion turn = *change;
    turn.from.origin = turn.to.origin = (wpt_point){0};
    wpt_recipe_point *points = (wpt_recipe_point *)recipe->points;
    for (size_t i = 0; i < recipe->point_count; i++) {
        convert_point(&turn, &points[i].tangent);
        convert_point(change, &points[i].laid);
    }
    if (recipe->kind == WPT_RECIPE_ROUNDABOUT)
        convert_point(change, &recipe->centre);
    convert_length(change, &recipe->radius);
}

static void convert_road_type(conversion *change, wpt_road_type *type)
{
    double *lengths[] = {&type->lane_width, &type->median, &type->shoulder, &type->pavement,
                         &type->speed};
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
        convert_length(change, lengths[i]);
}

static wpt_status convert(wpt_network *network, conversion *change, wpt_error *error)
{
    for (size_t i = 0; i < network->nodes.count; i++)
        convert_waypoint(change, &network->nodes.items[i]);
    const record_table *groups = &network->tables[WPT_SUBJECT_GROUP];
    for (size_t i = 0; i < groups->rows.count; i++)
        convert_point(change, &groups->rows.items[i]->as.group.root);
    const record_table *obstacles = &network->tables[WPT_SUBJECT_OBSTACLE];
    for (size_t i = 0; i < obstacles->rows.count; i++)
        convert_obstacle(change, &obstacles->rows.items[i]->as.obstacle);
    const record_table *recipes = &network->tables[WPT_SUBJECT_RECIPE];
    for (size_t i = 0; i < recipes->rows.count; i++)
        convert_recipe(change, &recipes->rows.items[i]->as.recipe);
    const record_table *types = &network->tables[WPT_SUBJECT_ROAD_TYPE];
    for (size_t i = 0; i < types->rows.count; i++)
        convert_road_type(change, &types->rows.items[i]->as.road_type);
    if (change->largest > WPT_MAX_COORDINATE)
        return FAIL(error, WPT_ERROR_LIMIT,
                    _("In these units the network is too large: the limit is %d from the origin"),
                    (int)WPT_MAX_COORDINATE);
    return WPT_OK;
}

/* A network's own axes are ours, or a screen's. */
static wpt_frame own_frame(bool y_down)
{
    return (wpt_frame){y_down ? WPT_AXES_SCREEN : WPT_AXES_NATIVE, 1};
}

static wpt_settings *settings_of(wpt_network *network)
{
    return &store_single(network, WPT_SUBJECT_SETTINGS)->as.settings;
}

static bool is_plain(const wpt_frame *frame)
{
    return frame->axes == WPT_AXES_NATIVE && frame->origin.x == 0 && frame->origin.y == 0 &&
           frame->origin.z == 0;
}

wpt_status frame_apply(wpt_network *network, const wpt_frame *frame, header *head, wpt_error *error)
{
    wpt_settings *settings = settings_of(network);
    conversion change = {own_frame(false), *frame, 1, 1, EXPORT_DECIMALS};
    if (is_plain(frame))
        return WPT_OK;
    head->axes = frame->axes;
    head->origin = frame->origin;
    if (frame->axes != WPT_AXES_NATIVE) {
        change.from = own_frame(settings->y_down);
        change.from_scale = head->source_scale = settings->scale;
        head->source_y_down = settings->y_down;
        head->scale = settings->scale = 1 / wpt_frame_units_per_metre(frame);
        head->y_down = settings->y_down = frame->axes == WPT_AXES_SCREEN;
    }
    TRY(layout_check(&record_layouts[WPT_SUBJECT_SETTINGS], settings, LAYOUT_ALL, error));
    return convert(network, &change, error);
}

wpt_status frame_undo(wpt_network *network, const header *head, wpt_error *error)
{
    wpt_settings *settings = settings_of(network);
    conversion change = {
        {head->axes, 1 / head->scale, head->origin}, own_frame(false), 1, 1, RETURN_DECIMALS};
    if (is_plain(&change.from))
        return WPT_OK;
    if (head->axes != WPT_AXES_NATIVE) {
        change.to = own_frame(head->source_y_down);
        change.to_scale = settings->scale = head->source_scale;
        settings->y_down = head->source_y_down;
    }
    return convert(network, &change, error);
}

wpt_status frame_change_units(wpt_network *network, double scale, bool y_down, wpt_error *error)
{
    wpt_settings *settings = settings_of(network);
    conversion change = {own_frame(settings->y_down), own_frame(y_down), settings->scale, scale,
                         EXPORT_DECIMALS};
    if (scale == settings->scale && y_down == settings->y_down)
        return WPT_OK;
    settings->scale = scale;
    settings->y_down = y_down;
    return convert(network, &change, error);
}
