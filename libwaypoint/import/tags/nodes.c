/* From a node's tags to its signals, signs, barriers and entrance. */
#include "import/tags/parts.h"

/* Any other barrier stops a car. A gate counts as open unless its tags say otherwise. */
static const char OPEN_TO_CARS[] =
    "no arch border_control bump_gate cattle_grid checkpoint coupure entrance gate hampshire_gate "
    "height_restrictor kerb lift_gate sally_port sliding_beam sliding_gate spikes swing_gate "
    "toll_booth";

/* Where one of these crosses a path with no gate mapped. Walkers get past any other. */
static const char CLOSED_TO_WALKERS[] = "city_wall debris ditch fence hedge retaining_wall wall";

/* Signals that are dark, flashing or green in ordinary traffic. */
static const char NEVER_CYCLING[] =
    "no blinker blink_mode bridge bus_priority continuous_green emergency level_crossing "
    "ramp_meter train_priority tram_priority tunnel";

static unsigned facing(const char *direction)
{
    return (value_is(direction, "forward both") ? MARK_FORWARD : 0) |
           (value_is(direction, "backward both") ? MARK_BACKWARD : 0);
}

static unsigned signal_marks(const tag_set *tags, wpt_drive drive)
{
    if (tag_is(tags, "traffic_signals", NEVER_CYCLING))
        return tag_is(tags, "traffic_signals", "blinker blink_mode") ? MARK_BLINKER : 0;
    bool turns_on_red = drive == WPT_DRIVE_LEFT
                            ? tag_is(tags, "red_turn:left", "yes") ||
                                  tag_has(tags, "traffic_signals:turn", "left_on_red")
                            : tag_is(tags, "red_turn:right", "yes") ||
                                  tag_has(tags, "traffic_signals:turn", "right_on_red");
    return MARK_SIGNAL | (turns_on_red ? MARK_TURN_ON_RED : 0) |
           facing(tag_first_of(tags, "traffic_signals:direction direction", ""));
}

static unsigned control_marks(const tag_set *tags, wpt_drive drive)
{
    if (tag_is(tags, "highway", "traffic_signals"))
        return signal_marks(tags, drive);
    if (tag_is(tags, "highway", "mini_roundabout") || tag_is(tags, "junction", "mini_roundabout"))
        return MARK_MINI_ROUNDABOUT;
    if (tag_is(tags, "highway", "stop") || tag_is(tags, "traffic_sign", "stop"))
        return MARK_STOP | (tag_is(tags, "stop", "minor") ? MARK_MINOR : 0) |
               facing(tag_first_of(tags, "direction stop:direction traffic_sign:direction", ""));
    if (tag_is(tags, "highway", "give_way") || tag_is(tags, "traffic_sign", "give_way"))
        return MARK_GIVE_WAY | MARK_MINOR |
               facing(
                   tag_first_of(tags, "direction give_way:direction traffic_sign:direction", ""));
    return 0;
}

static bool stops(const tag_set *tags, const char *access_keys, bool by_nature,
                  const wpt_import_options *options)
{
    const char *access = tag_first_of(tags, access_keys, "");
    if (*access && !value_is(access, "unknown"))
        return access_is_denied(access, options);
    return by_nature || (tag_is(tags, "locked", "yes") && !options->private_roads);
}

static unsigned barrier_marks(const tag_set *tags, const wpt_import_options *options)
{
    bool is_barrier = *tag_value(tags, "barrier");
    /* On a crossing or a door, access is about that and not about the way. */
    if (!is_barrier && *tag_first_of(tags, "highway crossing railway entrance building", ""))
        return 0;
    bool is_solid = is_barrier && !tag_is(tags, "barrier", OPEN_TO_CARS);
    bool is_step = tag_is(tags, "barrier", "kerb") && tag_is(tags, "kerb", "raised") &&
                   !*tag_first_of(tags, "highway crossing", "");
    /* That the public may go by a bollard does not let a car squeeze past it. */
    const char *car_keys = is_solid && tag_is(tags, "access", "yes permissive")
                               ? "motorcar motor_vehicle vehicle"
                               : CAR_KEYS;
    return (stops(tags, car_keys, is_solid || is_step, options) ? MARK_NO_CARS : 0) |
           (stops(tags, WALKER_KEYS, tag_is(tags, "barrier", CLOSED_TO_WALKERS), options)
                ? MARK_NO_WALKERS
                : 0);
}

uint16_t tags_node_marks(const tag_set *tags, const wpt_import_options *options)
{
    if (tags->count == 0)
        return 0;
    unsigned marks = control_marks(tags, options->drive) | barrier_marks(tags, options);
    if (tag_is(tags, "crossing", "traffic_signals") || tag_is(tags, "crossing:signals", "yes"))
        marks |= MARK_CROSSING_SIGNAL;
    if (tag_is_set(tags, "entrance") || tag_is(tags, "building", "entrance"))
        marks |= MARK_ENTRANCE;
    return (uint16_t)marks;
}
