/* From tags to a way's kind, rank, speed, width, lanes and level. */
#include "import/tags.h"

#include "support/array.h"

#include <math.h>
#include <string.h>
#include <waypoint/graph.h>

#define KILOMETRES_AN_HOUR (1 / 3.6)

static const double NARROWEST_LANE = 3;
static const double WIDEST_LANE = 6;
static const double USUAL_MEDIAN = 2;
static const double USUAL_SHOULDER = 2.5;

typedef struct road_class {
    const char *name;
    uint8_t rank;
    uint8_t one_way_lanes;
    double speed; /* km/h */
    double lane_width;
} road_class;

static const road_class road_classes[] = {
    {"motorway", 7, 2, 110, 3.6},     {"motorway_link", 6, 1, 60, 3.6},
    {"trunk", 6, 2, 80, 3.5},         {"trunk_link", 5, 1, 50, 3.5},
    {"primary", 5, 1, 50, 3.5},       {"primary_link", 4, 1, 40, 3.5},
    {"secondary", 4, 1, 50, 3.5},     {"secondary_link", 3, 1, 40, 3.25},
    {"tertiary", 3, 1, 50, 3.25},     {"tertiary_link", 2, 1, 40, 3.25},
    {"unclassified", 2, 1, 40, 3.25}, {"road", 2, 1, 40, 3.25},
    {"residential", 2, 1, 30, 3.25},  {"living_street", 1, 1, 15, 3},
    {"service", 1, 1, 20, 3},
};

static const unit speed_units[] = {{"", KILOMETRES_AN_HOUR},
                                   {"km/h", KILOMETRES_AN_HOUR},
                                   {"kmh", KILOMETRES_AN_HOUR},
                                   {"kph", KILOMETRES_AN_HOUR},
                                   {"mph", 0.44704},
                                   {"knots", 0.514444},
                                   {NULL, 0}};
static const unit length_units[] = {{"", 1}, {"m", 1}, {"ft", 0.3048}, {"'", 0.3048}, {NULL, 0}};
static const unit no_units[] = {{"", 1}, {NULL, 0}};

/* In km/h, whatever country comes before them, as in "DE:urban". */
static const unit named_speeds[] = {{"none", 130}, {"motorway", 120},     {"rural", 90},
                                    {"urban", 50}, {"nsl_single", 96.56}, {"nsl_dual", 112.65},
                                    {"walk", 7},   {"living_street", 10}, {NULL, 0}};

/* The measure if it is there and in range. One that is there but of no use counts as odd. */
static double measure_or(const char *value, const unit *units, double least, double most,
                         double otherwise, way_profile *profile)
{
    double measure = read_measure(value, units);
    if (measure >= least && measure <= most)
        return measure;
    profile->odd_values += *value != '\0';
    return otherwise;
}

static double speed_or(const char *value, double otherwise, way_profile *profile)
{
    const char *colon = strrchr(value, ':');
    const char *name = colon ? colon + 1 : value;
    for (const unit *named = named_speeds; named->name; named++)
        if (strcmp(name, named->name) == 0)
            return named->factor * KILOMETRES_AN_HOUR;
    const char *zone = strstr(value, "zone"); /* "DE:zone30", or "DE:zone:30" */
    if (zone)
        value = zone + strspn(zone, "zone:");
    return measure_or(value, speed_units, 1, 70, otherwise, profile);
}

static void read_speeds(const tag_set *tags, double usual, way_profile *profile)
{
    double both = speed_or(tag_value(tags, "maxspeed"), usual, profile);
    profile->speeds[0] = speed_or(tag_value(tags, "maxspeed:forward"), both, profile);
    profile->speeds[1] = speed_or(tag_value(tags, "maxspeed:backward"), both, profile);
}

static void read_direction(const tag_set *tags, bool implied, way_profile *profile)
{
    bool forward = tag_is(tags, "oneway", "yes true 1");
    bool backward = tag_is(tags, "oneway", "-1 reverse");
    bool both = tag_is(tags, "oneway", "no false 0 alternating reversible");
    if (!forward && !backward && !both) {
        profile->odd_values += *tag_value(tags, "oneway") != '\0';
        forward = implied;
    }
    profile->lanes[0] = !backward;
    profile->lanes[1] = !forward;
}

static double lanes_or(const tag_set *tags, const char *key, double otherwise, way_profile *profile)
{
    return floor(measure_or(tag_value(tags, key), no_units, 1, 2 * MOST_LANES, otherwise, profile));
}

static void read_lanes(const tag_set *tags, const road_class *grade, way_profile *profile)
{
    double lanes[2];
    if (profile->lanes[0] && profile->lanes[1]) {
        double all =
            lanes_or(tags, "lanes", 2, profile) - lanes_or(tags, "lanes:both_ways", 0, profile);
        lanes[1] = lanes_or(tags, "lanes:backward", 0, profile);
        lanes[0] =
            lanes_or(tags, "lanes:forward", lanes[1] > 0 ? all - lanes[1] : ceil(all / 2), profile);
        lanes[1] = lanes[1] > 0 ? lanes[1] : all - lanes[0];
    } else {
        lanes[0] = lanes[1] = lanes_or(tags, "lanes", grade->one_way_lanes, profile);
    }
    for (size_t i = 0; i < 2; i++)
        if (profile->lanes[i])
            profile->lanes[i] = (uint8_t)fmax(1, fmin(lanes[i], MOST_LANES));
}

/* The arrows of one lane, such as "through;right". Any other word leaves it unmarked. */
static uint8_t read_arrows(const char *lane, wpt_drive drive)
{
    unsigned arrows = 0;
    for (;; lane++) {
        size_t length = strcspn(lane, ";|");
        if (is_among(lane, length, "left slight_left sharp_left"))
            arrows |= WPT_TURN_LEFT;
        else if (is_among(lane, length, "right slight_right sharp_right"))
            arrows |= WPT_TURN_RIGHT;
        else if (is_among(lane, length, "through"))
            arrows |= WPT_TURN_STRAIGHT;
        else if (is_among(lane, length, "reverse"))
            arrows |= drive == WPT_DRIVE_LEFT ? WPT_TURN_RIGHT : WPT_TURN_LEFT;
        lane += length;
        if (*lane != ';')
            return (uint8_t)arrows;
    }
}

/* A map lists the lanes from the driver's left, and a network from the kerb. */
static void read_turn_lanes(const tag_set *tags, size_t direction, wpt_drive drive,
                            way_profile *profile)
{
    const char *value = tag_value(tags, direction ? "turn:lanes:backward" : "turn:lanes:forward");
    if (!*value && !profile->lanes[1 - direction])
        value = tag_value(tags, "turn:lanes");
    size_t count = profile->lanes[direction];
    if (!*value || count == 0)
        return;
    size_t listed = 1;
    for (const char *letter = value; *letter; letter++)
        listed += *letter == '|';
    if (listed != count) {
        profile->odd_values++;
        return;
    }
    for (size_t i = 0; i < count; i++, value += strcspn(value, "|") + 1)
        profile->turns[direction][drive == WPT_DRIVE_LEFT ? i : count - 1 - i] =
            read_arrows(value, drive);
}

static void read_median(const tag_set *tags, way_profile *profile)
{
    if (profile->lanes[0] && profile->lanes[1] &&
        (tag_is_set(tags, "median") || tag_is(tags, "divider", "physical kerb barrier island") ||
         tag_is(tags, "traffic_calming", "island")))
        profile->median = measure_or(tag_value(tags, "median:width"), length_units, 0.1, 20,
                                     USUAL_MEDIAN, profile);
}

/* A link's two shoulders are alike, so a single one is shared between them. */
static void read_shoulders(const tag_set *tags, way_profile *profile)
{
    /* On a one-way road a bare "yes" means the kerb side alone. */
    bool one_way = !profile->lanes[0] || !profile->lanes[1];
    int sides = tag_is_set(tags, "shoulder:left") + tag_is_set(tags, "shoulder:right");
    if (tag_is(tags, "shoulder", "both") || tag_is_set(tags, "shoulder:both"))
        sides = 2;
    else if (tag_is(tags, "shoulder", "yes left right") && sides == 0)
        sides = tag_is(tags, "shoulder", "yes") && !one_way ? 2 : 1;
    if (sides > 0)
        profile->shoulder = sides / 2.0 *
                            measure_or(tag_value(tags, "shoulder:width"), length_units, 0.1, 10,
                                       USUAL_SHOULDER, profile);
}

static void describe_road(const tag_set *tags, const road_class *grade, wpt_drive drive,
                          way_profile *profile)
{
    bool roundabout = tag_is(tags, "junction", "roundabout circular");
    profile->kind = WPT_KIND_ROAD;
    profile->gradient = 0.07;
    /* Those on a roundabout have right of way over every road that joins it. */
    profile->rank = tag_is(tags, "junction", "roundabout") ? road_classes[0].rank + 1 : grade->rank;
    read_direction(tags, roundabout || tag_is(tags, "highway", "motorway motorway_link"), profile);
    read_lanes(tags, grade, profile);
    for (size_t direction = 0; direction < 2; direction++)
        read_turn_lanes(tags, direction, drive, profile);
    read_speeds(tags, (roundabout ? fmin(grade->speed, 30) : grade->speed) * KILOMETRES_AN_HOUR,
                profile);
    int lanes = profile->lanes[0] + profile->lanes[1];
    double usual = lanes == 1 ? 4 : lanes * grade->lane_width;
    read_median(tags, profile);
    read_shoulders(tags, profile);
    double beside = profile->median + 2 * profile->shoulder;
    double width =
        measure_or(tag_value(tags, "width"), length_units, 0.1, 100, usual + beside, profile);
    profile->width =
        fmax(lanes * NARROWEST_LANE + beside, fmin(width, lanes * WIDEST_LANE + beside));
}

static void describe_footpath(const tag_set *tags, way_profile *profile)
{
    bool steps = tag_is(tags, "highway", "steps");
    bool street = !tag_is(tags, "highway", "footway path steps corridor cycleway bridleway");
    double width =
        measure_or(tag_value(tags, "width"), length_units, 0.1, 100, street ? 5 : 2.5, profile);
    profile->kind = WPT_KIND_FOOTPATH;
    profile->gradient = steps ? 0.6 : 0.2;
    profile->rank = street ? 2 : 1;
    profile->lanes[0] = profile->lanes[1] = 1;
    profile->speeds[0] = profile->speeds[1] = steps ? 0.9 : wpt_kind_default_speed(profile->kind);
    profile->width = fmax(1.5, fmin(width, 20));
}

static tally_item describe_waterway(const tag_set *tags, way_profile *profile)
{
    bool welcome =
        tag_is_set(tags, "boat") || tag_is_set(tags, "motorboat") || tag_is_set(tags, "ship");
    bool navigable = tag_is(tags, "waterway", "river canal fairway tidal_channel")
                         ? welcome || !tag_is(tags, "boat", "no")
                         : welcome && tag_is(tags, "waterway", "stream");
    if (!navigable || tag_is(tags, "tunnel", "culvert flooded"))
        return LEFT_NOT_NAVIGABLE;
    double usual = tag_is(tags, "waterway", "river fairway") ? 30 : 16;
    profile->kind = WPT_KIND_WATERWAY;
    profile->rank = 1;
    profile->width =
        fmax(10, measure_or(tag_value(tags, "width"), length_units, 0.1, 500, usual, profile));
    read_direction(tags, false, profile);
    read_speeds(tags, wpt_kind_default_speed(profile->kind), profile);
    return NOT_LEFT_OUT;
}

/* The first of the keys that is set decides. */
static bool is_closed(const tag_set *tags, const char *const *access_keys,
                      const wpt_import_options *options)
{
    while (access_keys[1] && !*tag_value(tags, *access_keys))
        access_keys++;
    return tag_is(tags, *access_keys, "no agricultural forestry emergency military official") ||
           (!options->private_roads && tag_is(tags, *access_keys, "private"));
}

static const road_class *class_of(const tag_set *tags)
{
    for (size_t i = 0; i < COUNT_OF(road_classes); i++)
        if (tag_is(tags, "highway", road_classes[i].name))
            return &road_classes[i];
    return NULL;
}

static tally_item describe_highway(const tag_set *tags, const wpt_import_options *options,
                                   way_profile *profile)
{
    static const char *const for_cars[] = {"motorcar", "motor_vehicle", "vehicle", "access", NULL};
    static const char *const for_walkers[] = {"foot", "access", NULL};
    const road_class *grade = class_of(tags);
    if (tag_is(tags, "highway", "proposed planned construction abandoned disused razed"))
        return LEFT_NOT_BUILT;
    if (grade && tag_is_set(tags, "area"))
        return LEFT_OTHER_TRAFFIC;
    if (grade && !is_closed(tags, for_cars, options)) {
        if (!options->private_roads &&
            tag_is(tags, "service", "driveway parking_aisle drive-through emergency_access"))
            return LEFT_PARKING;
        describe_road(tags, grade, options->drive, profile);
        return NOT_LEFT_OUT;
    }
    /* A lesser street that is closed to cars is still a way to walk. */
    if ((grade && grade->rank > 3) || is_closed(tags, for_walkers, options))
        return LEFT_CLOSED;
    if (!grade && !tag_is(tags, "highway", "footway path steps pedestrian corridor") &&
        !tag_is(tags, "foot", "yes designated permissive"))
        return LEFT_OTHER_TRAFFIC;
    describe_footpath(tags, profile);
    return NOT_LEFT_OUT;
}

static void read_level(const tag_set *tags, way_profile *profile)
{
    double layer = round(measure_or(tag_value(tags, "layer"), no_units, -5, 5, 0, profile));
    bool bridge = tag_is_set(tags, "bridge");
    bool tunnel = tag_is_set(tags, "tunnel") && !tag_is(tags, "tunnel", "building_passage");
    profile->is_structure = bridge || tunnel;
    profile->level = (int8_t)(bridge ? fmax(layer, 1) : tunnel ? fmin(layer, -1) : layer);
}

bool tags_way_profile(const tag_set *tags, const wpt_import_options *options, way_profile *profile)
{
    *profile = (way_profile){0};
    if (*tag_value(tags, "highway")) {
        profile->left_out = describe_highway(tags, options, profile);
        read_level(tags, profile);
    } else if (tag_is(tags, "waterway", "river canal fairway tidal_channel stream ditch drain")) {
        profile->left_out = describe_waterway(tags, profile);
    } else {
        return false;
    }
    if ((profile->kind == WPT_KIND_FOOTPATH && !options->footpaths) ||
        (profile->kind == WPT_KIND_WATERWAY && !options->waterways))
        profile->left_out = LEFT_NOT_WANTED;
    return true;
}

uint8_t tags_node_marks(const tag_set *tags)
{
    unsigned marks = 0;
    if (!tags->any)
        return 0;
    if (tag_is(tags, "highway", "traffic_signals"))
        marks |= MARK_SIGNAL;
    if (tag_is(tags, "crossing", "traffic_signals"))
        marks |= MARK_CROSSING_SIGNAL;
    if (tag_is(tags, "highway", "stop"))
        marks |= MARK_STOP | (tag_is(tags, "direction", "forward both") ? MARK_FORWARD : 0) |
                 (tag_is(tags, "direction", "backward both") ? MARK_BACKWARD : 0) |
                 (tag_is(tags, "stop", "minor") ? MARK_MINOR : 0);
    if (tag_is_set(tags, "entrance") || tag_is(tags, "building", "entrance"))
        marks |= MARK_ENTRANCE;
    return (uint8_t)marks;
}

restriction_rule tags_restriction(const tag_set *tags)
{
    if (strncmp(tag_value(tags, "type"), "restriction", strlen("restriction")) != 0)
        return RULE_NOT_A_RESTRICTION;
    const char *rule = tag_value(tags, "restriction:motorcar");
    if (!*rule && tag_is(tags, "type", "restriction restriction:motorcar"))
        rule = tag_value(tags, "restriction");
    if (strstr(tag_value(tags, "except"), "motorcar") || strstr(rule, "_on_red"))
        return RULE_NOT_FOR_CARS;
    if (strncmp(rule, "only_", strlen("only_")) == 0)
        return RULE_ONLY;
    return strncmp(rule, "no_", strlen("no_")) == 0 ? RULE_NO : RULE_NOT_FOR_CARS;
}
