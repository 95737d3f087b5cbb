/* The tables that describe every field. docs/format.md and data/waypoint.xsd follow them. */
#include "model/layouts.h"

#include "support/array.h"

#include <string.h>

static const char *const kind_names[] = {"road", "footpath", "waterway"};
static const char *const axes_names[] = {"native", "unity", "unreal", "godot", "screen"};
static const char *const drive_names[] = {"right", "left"};
static const char *const y_axis_names[] = {"up", "down"};
static const char *const sides_names[] = {"both", "left", "right"};
static const char *const paving_names[] = {"none", "side", "crossing", "fixed-crossing"};
static const char *const mode_names[] = {"wander", "trips"};
static const char *const format_names[] = {"xml", "json", "baked", "mesh", "packed"};

#define LONGEST_WAIT 1e6 /* seconds */
#define MOST_AGENTS 1e7

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-integer-division): these are designators */
#define AT(type, member) .offset = offsetof(type, member)
#define NUMBER(low, high) .type = FIELD_NUMBER, .minimum = (low), .maximum = (high)
#define INTEGER(low, high) .type = FIELD_INTEGER, .minimum = (low), .maximum = (high)
#define CHOICE(list) .type = FIELD_CHOICE, .maximum = (int)COUNT_OF(list) - 1, .names = (list)
#define COORDINATE NUMBER(-WPT_MAX_COORDINATE, WPT_MAX_COORDINATE)
#define MEASURE NUMBER(0, WPT_MAX_COORDINATE)
#define SECONDS NUMBER(0, LONGEST_WAIT)
#define SCALE NUMBER(1e-6, 1e6)
#define ID INTEGER(0, INT32_MAX)
#define FLAG .type = FIELD_FLAG
#define TEXT .type = FIELD_TEXT, .maximum = WPT_MAX_TEXT
#define IDS(most) .type = FIELD_IDS, .maximum = (most)
#define POSITIVE .flags = FIELD_ABOVE_MINIMUM
#define POSITIVE_OR_DEFAULT .flags = FIELD_ABOVE_MINIMUM | FIELD_MAY_DEFAULT
#define OR_DEFAULT .flags = FIELD_MAY_DEFAULT
#define ADDED_LATER .flags = FIELD_ADDED_LATER
#define ALWAYS .flags = FIELD_ALWAYS
#define ALWAYS_POSITIVE .flags = FIELD_ALWAYS | FIELD_ABOVE_MINIMUM
#define REQUIRED .flags = FIELD_ALWAYS | FIELD_REQUIRED
/* NOLINTEND(bugprone-macro-parentheses,bugprone-integer-division) */
#define LAYOUT(fields, defaults)                                                                   \
    {                                                                                              \
        fields, COUNT_OF(fields), &(defaults), sizeof(defaults)                                    \
    }

static const field waypoint_fields[] = {
    {"id", AT(wpt_waypoint, id), ID, REQUIRED},
    {"x", AT(wpt_waypoint, position.x), COORDINATE, REQUIRED, .mask = WPT_FIELD_X},
    {"y", AT(wpt_waypoint, position.y), COORDINATE, REQUIRED, .mask = WPT_FIELD_Y},
    {"z", AT(wpt_waypoint, position.z), COORDINATE, .mask = WPT_FIELD_Z},
    {"name", AT(wpt_waypoint, name), TEXT, .mask = WPT_FIELD_NAME},
    {"group", AT(wpt_waypoint, group), ID, OR_DEFAULT, .mask = WPT_FIELD_GROUP},
    {"previous", AT(wpt_waypoint, previous), ID},
    {"next", AT(wpt_waypoint, next), ID},
};
static const field waypoint_value_fields[] = {
    {"speed", AT(wpt_waypoint, speed), MEASURE, POSITIVE_OR_DEFAULT, .mask = WPT_FIELD_SPEED},
    {"rank", AT(wpt_waypoint, rank), INTEGER(0, WPT_MAX_RANK), .mask = WPT_FIELD_RANK},
    {"width", AT(wpt_waypoint, width), MEASURE, POSITIVE_OR_DEFAULT, .mask = WPT_FIELD_WIDTH},
    {"kind", AT(wpt_waypoint, kind), CHOICE(kind_names), .mask = WPT_FIELD_KIND},
    {"branch-ratio", AT(wpt_waypoint, branch_ratio), NUMBER(0, 1), OR_DEFAULT,
     .mask = WPT_FIELD_BRANCH_RATIO},
};
static const wpt_waypoint waypoint_defaults = {
    .size = sizeof(wpt_waypoint),
    .width = WPT_DEFAULT,
    .speed = WPT_DEFAULT,
    .branch_ratio = WPT_DEFAULT,
    .stop_wait = DEFAULT_STOP_WAIT,
    .building_wait = DEFAULT_BUILDING_WAIT,
    .rank = 1,
    .group = WPT_DEFAULT,
    .id = WPT_NO_ID,
    .next = WPT_NO_ID,
    .previous = WPT_NO_ID,
};
const layout waypoint_layout = LAYOUT(waypoint_fields, waypoint_defaults);
const layout waypoint_values_layout = LAYOUT(waypoint_value_fields, waypoint_defaults);

/* `for-types` names agent types, so the reader and the writer see to it themselves. */
static const char *const place_names[] = {"lane", "bay"};
static const field stop_fields[] = {
    {"wait", AT(halt, wait), SECONDS, ALWAYS},
    {"from", AT(halt, from), IDS(WPT_MAX_NEIGHBOURS)},
    {"for-order", AT(halt, order), TEXT},
    {"place", AT(halt, place), CHOICE(place_names), ADDED_LATER},
};
static const halt stop_defaults = {DEFAULT_STOP_WAIT};
const layout stop_layout = LAYOUT(stop_fields, stop_defaults);

static const field building_fields[] = {{"wait", AT(halt, wait), SECONDS, ALWAYS}};
static const halt building_defaults = {DEFAULT_BUILDING_WAIT};
const layout building_layout = LAYOUT(building_fields, building_defaults);

static const field property_fields[] = {
    {"key", AT(property, key), TEXT, REQUIRED},
    {"value", AT(property, value), TEXT, ALWAYS},
};
static const property property_defaults = {NULL};
const layout property_layout = LAYOUT(property_fields, property_defaults);

/* `closed` names agent types, so the reader and the writer see to it themselves. */
static const field link_fields[] = {
    {"to", AT(wpt_link, to), ID, REQUIRED},
    {"kind", AT(wpt_link, kind), CHOICE(kind_names), .mask = WPT_LINK_KIND},
    {"lanes", AT(wpt_link, lanes), INTEGER(1, WPT_MAX_LANES), .mask = WPT_LINK_LANES},
    {"speed", AT(wpt_link, speed), MEASURE, POSITIVE, .mask = WPT_LINK_SPEED},
    {"rank", AT(wpt_link, rank), INTEGER(0, WPT_MAX_RANK), .mask = WPT_LINK_RANK},
    {"width", AT(wpt_link, width), MEASURE, POSITIVE, .mask = WPT_LINK_WIDTH},
    {"median", AT(wpt_link, median), MEASURE, ADDED_LATER, .mask = WPT_LINK_MEDIAN},
    {"shoulder", AT(wpt_link, shoulder), MEASURE, ADDED_LATER, .mask = WPT_LINK_SHOULDER},
    {"branch", AT(wpt_link, branch), FLAG, .mask = WPT_LINK_BRANCH},
    {"turns", AT(wpt_link, turns), .type = FIELD_TURNS, .mask = WPT_LINK_TURNS},
    {"road-type", AT(wpt_link, road_type), ID, ADDED_LATER, .mask = WPT_LINK_ROAD_TYPE},
    {"pavement-width", AT(wpt_link, pavement), MEASURE, ADDED_LATER, .mask = WPT_LINK_PAVEMENT},
    {"pavement-sides", AT(wpt_link, pavement_sides), CHOICE(sides_names), ADDED_LATER,
     .mask = WPT_LINK_PAVEMENT_SIDES},
    {"no-crossing", AT(wpt_link, no_crossing), FLAG, ADDED_LATER, .mask = WPT_LINK_NO_CROSSING},
    {"is-pavement", AT(wpt_link, is_pavement), FLAG, ADDED_LATER, .mask = WPT_LINK_IS_PAVEMENT},
};
static const wpt_link link_defaults = {
    .size = sizeof(wpt_link),
    .speed = 13.9,
    .width = 7,
    .lanes = 1,
    .rank = 1,
    .from = WPT_NO_ID,
    .to = WPT_NO_ID,
};
const layout link_layout = LAYOUT(link_fields, link_defaults);

static const field ban_fields[] = {
    {"from", AT(wpt_ban, from), ID, REQUIRED},
    {"to", AT(wpt_ban, to), ID, REQUIRED},
};
static const wpt_ban ban_defaults = {WPT_NO_ID, WPT_NO_ID};
const layout ban_layout = LAYOUT(ban_fields, ban_defaults);

static const field give_way_fields[] = {
    {"from", AT(halt, from), IDS(WPT_MAX_NEIGHBOURS), REQUIRED}};
const layout give_way_layout = LAYOUT(give_way_fields, stop_defaults);

static const field connection_fields[] = {
    {"turn", AT(wpt_connection, movement), .type = FIELD_MOVEMENT, REQUIRED},
    {"lanes", AT(wpt_connection, lanes), .type = FIELD_LANES, REQUIRED},
};
static const wpt_connection connection_defaults = {{0}};
const layout connection_layout = LAYOUT(connection_fields, connection_defaults);

static const field signal_fields[] = {
    {"green", AT(wpt_signal, green), SECONDS, POSITIVE_OR_DEFAULT},
    {"red", AT(wpt_signal, red), SECONDS, OR_DEFAULT},
    {"amber", AT(wpt_signal, amber), SECONDS, OR_DEFAULT},
    {"clearance", AT(wpt_signal, clearance), SECONDS, OR_DEFAULT},
    {"offset", AT(wpt_signal, offset), NUMBER(-LONGEST_WAIT, LONGEST_WAIT)},
    {"sensors", AT(wpt_signal, sensors), FLAG},
    {"turn-on-red", AT(wpt_signal, turn_on_red), FLAG},
};
static const wpt_signal signal_defaults = {
    sizeof(wpt_signal), WPT_DEFAULT, WPT_DEFAULT, WPT_DEFAULT, WPT_DEFAULT,
};
const layout signal_layout = LAYOUT(signal_fields, signal_defaults);

static const field phase_fields[] = {
    {"green", AT(wpt_phase, green), SECONDS, ALWAYS_POSITIVE},
    {"from", AT(wpt_phase, from), IDS(WPT_MAX_NEIGHBOURS)},
    {"turns", AT(wpt_phase, turns), .type = FIELD_MOVEMENTS, .maximum = WPT_MAX_MOVEMENTS},
    {"pedestrians", AT(wpt_phase, pedestrians), FLAG},
};
static const wpt_phase phase_defaults = {sizeof(wpt_phase), .green = 20};
const layout phase_layout = LAYOUT(phase_fields, phase_defaults);

static const field paving_fields[] = {
    {"role", AT(paving_mark, role), CHOICE(paving_names), REQUIRED},
    {"of", AT(paving_mark, road), ID},
    {"ahead", AT(paving_mark, shift.x), COORDINATE},
    {"left", AT(paving_mark, shift.y), COORDINATE},
    {"up", AT(paving_mark, shift.z), COORDINATE},
};
static const paving_mark paving_defaults = {.road = WPT_NO_ID};
const layout paving_layout = LAYOUT(paving_fields, paving_defaults);

static const field curve_fields[] = {
    {"waypoints", AT(recipe_lists, waypoints), IDS(WPT_MAX_WAYPOINTS), REQUIRED},
    {"knots", AT(recipe_lists, by_role[WPT_ROLE_KNOT]), IDS(WPT_MAX_WAYPOINTS), REQUIRED},
    {"tangents", AT(recipe_lists, tangents), .type = FIELD_POINTS, .maximum = WPT_MAX_WAYPOINTS},
    {"riders", AT(recipe_lists, by_role[WPT_ROLE_RIDER]), IDS(WPT_MAX_WAYPOINTS)},
    {"levels", AT(recipe_lists, by_role[WPT_ROLE_LEVEL]), IDS(WPT_MAX_WAYPOINTS)},
    {"smooth-start", AT(recipe_lists, recipe.smooth_start), FLAG},
    {"smooth-end", AT(recipe_lists, recipe.smooth_end), FLAG},
};
static const field roundabout_fields[] = {
    {"x", AT(recipe_lists, recipe.centre.x), COORDINATE, REQUIRED},
    {"y", AT(recipe_lists, recipe.centre.y), COORDINATE, REQUIRED},
    {"z", AT(recipe_lists, recipe.centre.z), COORDINATE},
    {"radius", AT(recipe_lists, recipe.radius), MEASURE, REQUIRED},
    {"ring", AT(recipe_lists, waypoints), IDS(WPT_MAX_WAYPOINTS), REQUIRED},
    {"riders", AT(recipe_lists, by_role[WPT_ROLE_RIDER]), IDS(WPT_MAX_WAYPOINTS)},
};
static const recipe_lists recipe_defaults = {.recipe.size = sizeof(wpt_recipe)};
const layout curve_layout = LAYOUT(curve_fields, recipe_defaults);
const layout roundabout_layout = LAYOUT(roundabout_fields, recipe_defaults);

/* As it is stored, for copying and comparing. */
static const field recipe_fields[] = {
    {"points", AT(wpt_recipe, points), .type = FIELD_RECIPE_POINTS, .maximum = WPT_MAX_WAYPOINTS},
    {"x", AT(wpt_recipe, centre.x), COORDINATE},
    {"y", AT(wpt_recipe, centre.y), COORDINATE},
    {"z", AT(wpt_recipe, centre.z), COORDINATE},
    {"radius", AT(wpt_recipe, radius), MEASURE},
    {"smooth-start", AT(wpt_recipe, smooth_start), FLAG},
    {"smooth-end", AT(wpt_recipe, smooth_end), FLAG},
};

static const field road_type_fields[] = {
    {"id", AT(wpt_road_type, id), INTEGER(1, WPT_MAX_COORDINATE), REQUIRED},
    {"name", AT(wpt_road_type, name), TEXT, REQUIRED},
    {"lanes", AT(wpt_road_type, lanes), INTEGER(1, WPT_MAX_LANES), ALWAYS},
    {"oncoming-lanes", AT(wpt_road_type, oncoming_lanes), INTEGER(0, WPT_MAX_LANES), ALWAYS},
    {"lane-width", AT(wpt_road_type, lane_width), MEASURE, ALWAYS_POSITIVE},
    {"median", AT(wpt_road_type, median), MEASURE},
    {"shoulder", AT(wpt_road_type, shoulder), MEASURE},
    {"pavement-width", AT(wpt_road_type, pavement), MEASURE},
    {"speed", AT(wpt_road_type, speed), MEASURE, ALWAYS_POSITIVE},
    {"rank", AT(wpt_road_type, rank), INTEGER(0, WPT_MAX_RANK), ALWAYS},
};
static const wpt_road_type road_type_defaults = {
    sizeof(wpt_road_type), .id = 1,       .lanes = 1, .oncoming_lanes = 1,
    .lane_width = 3.5,     .speed = 13.9, .rank = 1};

static const field header_fields[] = {
    {"version", AT(header, version), NUMBER(1, WPT_MAX_COORDINATE), ALWAYS},
    {"drive", AT(header, drive), CHOICE(drive_names), ALWAYS},
    {"scale", AT(header, scale), SCALE},
    {"y-axis", AT(header, y_down), CHOICE(y_axis_names)},
    {"axes", AT(header, axes), CHOICE(axes_names)},
    {"origin-x", AT(header, origin.x), COORDINATE},
    {"origin-y", AT(header, origin.y), COORDINATE},
    {"origin-z", AT(header, origin.z), COORDINATE},
    {"source-scale", AT(header, source_scale), SCALE},
    {"source-y-axis", AT(header, source_y_down), CHOICE(y_axis_names)},
    {"next-id", AT(header, next_id), NUMBER(0, INT32_MAX + 1.0)},
    {"credit", AT(header, credit), TEXT},
    {"latitude", AT(header, latitude), NUMBER(-90, 90), ADDED_LATER},
    {"longitude", AT(header, longitude), NUMBER(-180, 180), ADDED_LATER},
    {"grid-spacing", AT(header, grid_spacing), MEASURE, ADDED_LATER},
};
static const header header_defaults = {
    .version = WPT_FORMAT_VERSION, .scale = 1, .source_scale = 1, .next_id = WPT_DEFAULT};
const layout header_layout = LAYOUT(header_fields, header_defaults);

static const field settings_fields[] = {
    {"drive", AT(wpt_settings, drive), CHOICE(drive_names)},
    {"scale", AT(wpt_settings, scale), SCALE},
    {"y-axis", AT(wpt_settings, y_down), FLAG},
    {"credit", AT(wpt_settings, credit), TEXT},
    {"latitude", AT(wpt_settings, latitude), NUMBER(-90, 90)},
    {"longitude", AT(wpt_settings, longitude), NUMBER(-180, 180)},
    {"grid-spacing", AT(wpt_settings, grid_spacing), MEASURE},
};
static const wpt_settings settings_defaults = {sizeof(wpt_settings), .scale = 1};

static const field group_fields[] = {
    {"id", AT(wpt_group, id), INTEGER(0, WPT_MAX_COORDINATE), REQUIRED},
    {"name", AT(wpt_group, name), TEXT, ALWAYS},
    {"x", AT(wpt_group, root.x), COORDINATE, ALWAYS},
    {"y", AT(wpt_group, root.y), COORDINATE, ALWAYS},
    {"z", AT(wpt_group, root.z), COORDINATE},
    {"density", AT(wpt_group, density), NUMBER(0, 1000)},
    {"hidden", AT(wpt_group, hidden), FLAG},
    {"locked", AT(wpt_group, locked), FLAG},
};
static const wpt_group group_defaults = {sizeof(wpt_group), .density = 1};

static const field obstacle_fields[] = {
    {"x", AT(wpt_obstacle, position.x), COORDINATE, ALWAYS},
    {"y", AT(wpt_obstacle, position.y), COORDINATE, ALWAYS},
    {"z", AT(wpt_obstacle, position.z), COORDINATE},
    {"radius", AT(wpt_obstacle, radius), MEASURE},
    {"height", AT(wpt_obstacle, height), MEASURE, POSITIVE_OR_DEFAULT},
    {"points", AT(wpt_obstacle, points), .type = FIELD_POINTS, .maximum = WPT_MAX_POINTS},
    {"scenery", AT(wpt_obstacle, scenery), FLAG, ADDED_LATER},
};
static const wpt_obstacle obstacle_defaults = {sizeof(wpt_obstacle), .height = WPT_DEFAULT};

static const field agent_type_fields[] = {
    {"name", AT(wpt_agent_type, name), TEXT, REQUIRED},
    {"kind", AT(wpt_agent_type, kind), CHOICE(kind_names), ALWAYS},
    {"count", AT(wpt_agent_type, count), INTEGER(0, MOST_AGENTS), ALWAYS},
    {"length", AT(wpt_agent_type, length), NUMBER(0, 1000), ALWAYS_POSITIVE},
    {"width", AT(wpt_agent_type, width), NUMBER(0, 1000), ALWAYS_POSITIVE},
    {"height", AT(wpt_agent_type, height), NUMBER(0, 1000), ALWAYS_POSITIVE},
    {"top-speed", AT(wpt_agent_type, top_speed), NUMBER(0, 1000), ALWAYS_POSITIVE},
    {"acceleration", AT(wpt_agent_type, acceleration), NUMBER(0, 1000), ALWAYS_POSITIVE},
    {"braking", AT(wpt_agent_type, braking), NUMBER(0, 1000), ALWAYS_POSITIVE},
    {"turning-radius", AT(wpt_agent_type, turning_radius), NUMBER(0, 1000), ALWAYS},
    {"gap", AT(wpt_agent_type, gap), NUMBER(0, 1000), ALWAYS},
    {"view-angle", AT(wpt_agent_type, view_angle), NUMBER(0, 360), ALWAYS},
    {"view-distance", AT(wpt_agent_type, view_distance), NUMBER(0, 1000), ALWAYS},
    {"view-height", AT(wpt_agent_type, view_height), NUMBER(0, 1000), ALWAYS},
    {"colour", AT(wpt_agent_type, colour), .type = FIELD_COLOUR, .maximum = 0xFFFFFF, ALWAYS},
};

/* clang-format off */
const wpt_agent_type built_in_types[WPT_BUILT_IN_TYPES] = {
    {sizeof(wpt_agent_type), "car", WPT_KIND_ROAD,
     .length = 4.5, .width = 1.8, .height = 1.5, .top_speed = 50, .acceleration = 2.5,
     .braking = 3, .turning_radius = 4, .gap = 2,
     .view_angle = 120, .view_distance = 60, .view_height = 2.5, .colour = 0x0072B2},
    {sizeof(wpt_agent_type), "bus", WPT_KIND_ROAD,
     .length = 12, .width = 2.5, .height = 3, .top_speed = 25, .acceleration = 1.2,
     .braking = 2.5, .turning_radius = 8, .gap = 2,
     .view_angle = 120, .view_distance = 60, .view_height = 2.5, .colour = 0xE69F00},
    {sizeof(wpt_agent_type), "pedestrian", WPT_KIND_FOOTPATH,
     .length = 0.5, .width = 0.5, .height = 1.75, .top_speed = 1.6, .acceleration = 2,
     .braking = 3, .turning_radius = 0, .gap = 0.1,
     .view_angle = 200, .view_distance = 6, .view_height = 2, .colour = 0xCC79A7},
    {sizeof(wpt_agent_type), "boat", WPT_KIND_WATERWAY,
     .length = 8, .width = 3, .height = 2, .top_speed = 8, .acceleration = 0.4,
     .braking = 0.6, .turning_radius = 8, .gap = 4,
     .view_angle = 180, .view_distance = 60, .view_height = 2, .colour = 0x009E73},
};
/* clang-format on */

static const field order_fields[] = {
    {"name", AT(wpt_order, name), TEXT, ALWAYS},
    {"waypoints", AT(wpt_order, waypoints), IDS(WPT_MAX_POINTS), REQUIRED},
    {"type", AT(wpt_order, agent_type), TEXT},
    {"count", AT(wpt_order, agent_count), INTEGER(0, MOST_AGENTS), ALWAYS},
    {"loop", AT(wpt_order, loop), FLAG},
};
static const wpt_order order_defaults = {sizeof(wpt_order), .agent_count = 1};

static const field scene_fields[] = {
    {"mode", AT(wpt_scene, mode), CHOICE(mode_names), ALWAYS},
    {"seed", AT(wpt_scene, seed), .type = FIELD_SEED},
    {"local-share", AT(wpt_scene, local_share), NUMBER(0, 1)},
    {"local-radius", AT(wpt_scene, local_radius), MEASURE},
    {"through-traffic", AT(wpt_scene, through_traffic), FLAG, ADDED_LATER},
};
static const wpt_scene scene_defaults = {sizeof(wpt_scene), .seed = 1, .local_radius = 500};

static const field backdrop_fields[] = {
    {"path", AT(wpt_backdrop, path), TEXT, REQUIRED},
    {"x", AT(wpt_backdrop, x), COORDINATE},
    {"y", AT(wpt_backdrop, y), COORDINATE},
    {"units-per-pixel", AT(wpt_backdrop, units_per_pixel), MEASURE, POSITIVE},
    {"rotation", AT(wpt_backdrop, rotation), NUMBER(-360, 360)},
    {"opacity", AT(wpt_backdrop, opacity), NUMBER(0, 1)},
    {"hidden", AT(wpt_backdrop, hidden), FLAG},
    {"way-opacity", AT(wpt_backdrop, way_opacity), NUMBER(0, 1), ADDED_LATER},
};
static const wpt_backdrop backdrop_defaults = {sizeof(wpt_backdrop), .units_per_pixel = 1,
                                               .opacity = 0.5, .way_opacity = 1};

static const field export_fields[] = {
    {"path", AT(wpt_export_settings, path), TEXT, REQUIRED},
    {"format", AT(wpt_export_settings, format), CHOICE(format_names)},
    {"axes", AT(wpt_export_settings, frame.axes), CHOICE(axes_names)},
    {"pixels-per-metre", AT(wpt_export_settings, frame.pixels_per_metre), NUMBER(0, 1e6)},
    {"origin-x", AT(wpt_export_settings, frame.origin.x), COORDINATE},
    {"origin-y", AT(wpt_export_settings, frame.origin.y), COORDINATE},
    {"origin-z", AT(wpt_export_settings, frame.origin.z), COORDINATE},
    {"kind", AT(wpt_export_settings, kind), CHOICE(kind_names), OR_DEFAULT},
    {"core-only", AT(wpt_export_settings, core_only), FLAG},
    {"tile-size", AT(wpt_export_settings, tile_size), NUMBER(WPT_MIN_TILE_SIZE, WPT_MAX_TILE_SIZE),
     ADDED_LATER},
    {"on-save", AT(wpt_export_settings, on_save), FLAG, ADDED_LATER},
};
static const wpt_export_settings export_defaults = {sizeof(wpt_export_settings),
                                                    .frame.pixels_per_metre = 1,
                                                    .kind = WPT_DEFAULT, .tile_size = 200};

const layout record_layouts[SUBJECT_COUNT] = {
    [WPT_SUBJECT_GROUP] = LAYOUT(group_fields, group_defaults),
    [WPT_SUBJECT_OBSTACLE] = LAYOUT(obstacle_fields, obstacle_defaults),
    [WPT_SUBJECT_AGENT_TYPE] = LAYOUT(agent_type_fields, built_in_types[WPT_TYPE_CAR]),
    [WPT_SUBJECT_ORDER] = LAYOUT(order_fields, order_defaults),
    [WPT_SUBJECT_SETTINGS] = LAYOUT(settings_fields, settings_defaults),
    [WPT_SUBJECT_SCENE] = LAYOUT(scene_fields, scene_defaults),
    [WPT_SUBJECT_BACKDROP] = LAYOUT(backdrop_fields, backdrop_defaults),
    [WPT_SUBJECT_EXPORT] = LAYOUT(export_fields, export_defaults),
    [WPT_SUBJECT_RECIPE] = LAYOUT(recipe_fields, recipe_defaults.recipe),
    [WPT_SUBJECT_ROAD_TYPE] = LAYOUT(road_type_fields, road_type_defaults),
};

const char *wpt_kind_name(wpt_kind kind)
{
    return (size_t)kind < COUNT_OF(kind_names) ? kind_names[kind] : NULL;
}

double wpt_kind_default_width(wpt_kind kind)
{
    return kind == WPT_KIND_FOOTPATH ? 3 : kind == WPT_KIND_WATERWAY ? 20 : 7;
}

double wpt_kind_default_speed(wpt_kind kind)
{
    return kind == WPT_KIND_FOOTPATH ? 1.4 : kind == WPT_KIND_WATERWAY ? 4 : 13.9;
}

const char *wpt_axes_name(wpt_axes axes)
{
    return (size_t)axes < COUNT_OF(axes_names) ? axes_names[axes] : NULL;
}

bool wpt_axes_from_name(const char *name, wpt_axes *axes)
{
    for (size_t i = 0; name && i < COUNT_OF(axes_names); i++)
        if (strcmp(name, axes_names[i]) == 0) {
            *axes = (wpt_axes)i;
            return true;
        }
    return false;
}
