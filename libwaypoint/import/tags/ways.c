/* From tags to a way's kind, rank, width, direction and level. */
#include "import/tags/parts.h"

#include "support/array.h"

#include <math.h>
#include <waypoint/graph.h>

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

const unit length_units[] = {{"", 1}, {"m", 1}, {"ft", 0.3048}, {"'", 0.3048}, {NULL, 0}};
const unit no_units[] = {{"", 1}, {NULL, 0}};

double measure_or(const char *value, const unit *units, double least, double most, double otherwise,
                  way_profile *profile)
{
    double measure = read_measure(value, units);
    if (measure >= least && measure <= most)
        return measure;
    profile->odd_values += *value != '\0';
    return otherwise;
}

static void read_direction(const tag_set *tags, const char *keys, bool implied,
                           way_profile *profile)
{
    const char *value = tag_first_of(tags, keys, "");
    bool forward = value_is(value, "yes true 1"), backward = value_is(value, "-1 reverse");
    if (!forward && !backward && !value_is(value, "no false 0 alternating")) {
        profile->odd_values += *value != '\0';
        forward = implied;
    }
    profile->lanes[0] = !backward;
    profile->lanes[1] = !forward;
}

/* A tag for one direction outranks the same key for both. */
static bool is_open_to_cars(const tag_set *tags, size_t direction,
                            const wpt_import_options *options)
{
    static const char *const keys[] = {"motorcar", "motor_vehicle", "vehicle", "access"};
    const char *value = "";
    for (size_t i = 0; i < COUNT_OF(keys) && !*value; i++) {
        value = tag_value_with(tags, keys[i], direction_suffix(direction));
        value = *value ? value : tag_value(tags, keys[i]);
    }
    return !access_is_denied(value, options);
}

/* False if cars may go neither way. */
static bool read_car_directions(const tag_set *tags, const wpt_import_options *options,
                                way_profile *profile)
{
    read_direction(tags, "oneway:motorcar oneway:motor_vehicle oneway:vehicle oneway",
                   tag_is(tags, "junction", "roundabout circular") ||
                       tag_is(tags, "highway", "motorway motorway_link"),
                   profile);
    for (size_t i = 0; i < 2; i++)
        profile->lanes[i] = profile->lanes[i] && is_open_to_cars(tags, i, options);
    return profile->lanes[0] || profile->lanes[1];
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
    read_lanes(tags, grade->one_way_lanes, drive, profile);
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
    read_direction(tags, "oneway", false, profile);
    read_speeds(tags, wpt_kind_default_speed(profile->kind), profile);
    return NOT_LEFT_OUT;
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
    const road_class *grade = class_of(tags);
    if (tag_is(tags, "highway", "proposed planned construction abandoned disused razed"))
        return LEFT_NOT_BUILT;
    if (grade && tag_is_set(tags, "area"))
        return LEFT_OTHER_TRAFFIC;
    if (grade && tag_is(tags, "oneway", "reversible"))
        return LEFT_REVERSIBLE;
    if (grade && read_car_directions(tags, options, profile)) {
        if (!options->private_roads &&
            tag_is(tags, "service", "driveway parking_aisle drive-through emergency_access"))
            return LEFT_PARKING;
        describe_road(tags, grade, options->drive, profile);
        return NOT_LEFT_OUT;
    }
    /* A lesser street that is closed to cars is still a way to walk. */
    if ((grade && grade->rank > 3) ||
        access_is_denied(tag_first_of(tags, WALKER_KEYS, ""), options))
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
