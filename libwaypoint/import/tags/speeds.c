/* Speed limits: numbers with units, and the names by which a map refers to a country's law. */
#include "import/tags/parts.h"

#include "support/array.h"

#include <math.h>
#include <string.h>

#define MILE 1.609344 /* kilometres */
#define NO_LIMIT 130  /* km/h: the speed that is advised where there is none */

static const unit speed_units[] = {{"", KILOMETRES_AN_HOUR},
                                   {"km/h", KILOMETRES_AN_HOUR},
                                   {"kmh", KILOMETRES_AN_HOUR},
                                   {"kph", KILOMETRES_AN_HOUR},
                                   {"mph", MILE *KILOMETRES_AN_HOUR},
                                   {"knots", 0.514444},
                                   {NULL, 0}};

typedef enum context {
    URBAN,
    RURAL,
    EXPRESSWAY,
    MOTORWAY,
    LIVING_STREET,
    CONTEXT_COUNT,
} context;

static const char *const context_names[CONTEXT_COUNT] = {
    [URBAN] = "urban nsl_restricted",
    [RURAL] = "rural nsl nsl_single national",
    [EXPRESSWAY] = "trunk expressway motorroad nsl_dual",
    [MOTORWAY] = "motorway express",
    [LIVING_STREET] = "living_street",
};

typedef struct speed_law {
    const char *places; /* ISO 3166 codes. A region comes before its country. */
    uint8_t limits[CONTEXT_COUNT];
    bool in_miles;
} speed_law;

/* For cars in dry weather. The last row is for any other country. */
static const speed_law laws[] = {
    {"ar", {40, 110, 120, 130, 20}},       {"at", {50, 100, 100, 130, 5}},
    {"au", {50, 100, 100, 110, 10}},       {"be-bru", {30, 70, 120, 120, 20}},
    {"be-vlg", {50, 70, 120, 120, 20}},    {"be", {50, 90, 120, 120, 20}},
    {"bg", {50, 90, 120, 140, 20}},        {"br", {60, 100, 110, 110, 30}},
    {"by kz ru", {60, 90, 110, 110, 20}},  {"ca", {50, 80, 100, 100, 20}},
    {"ch fi li", {50, 80, 100, 120, 20}},  {"cz gr hr hu it lt si ua", {50, 90, 110, 130, 20}},
    {"de", {50, 100, 100, NO_LIMIT, 7}},   {"dk", {50, 80, 80, 130, 15}},
    {"ee lv", {50, 90, 110, 110, 20}},     {"es", {50, 90, 90, 120, 20}},
    {"fr", {50, 80, 110, 130, 20}},        {"gb-wls", {20, 60, 70, 70, 10}, true},
    {"gb uk", {30, 60, 70, 70, 10}, true}, {"ie", {50, 80, 100, 120, 20}},
    {"jp", {60, 60, 100, 100, 30}},        {"lu sk", {50, 90, 90, 130, 20}},
    {"nl", {50, 80, 100, 130, 15}},        {"no", {50, 80, 90, 110, 15}},
    {"nz", {50, 100, 100, 100, 10}},       {"ph", {40, 80, 80, 100, 20}},
    {"pl", {50, 90, 120, 140, 20}},        {"pt", {50, 90, 100, 120, 20}},
    {"ro", {50, 90, 100, 130, 20}},        {"rs", {50, 80, 100, 130, 10}},
    {"se", {50, 70, 90, 110, 7}},          {"tr", {50, 90, 110, 120, 20}},
    {"us", {25, 55, 65, 65, 15}, true},    {"uz", {70, 100, 100, 110, 30}},
    {"za", {60, 100, 120, 120, 20}},       {"", {50, 90, 100, 120, 10}},
};

/* In km/h, in whatever country. */
static const unit other_names[] = {{"none", NO_LIMIT},
                                   {"walk", 7},
                                   {"pedestrian_zone", 20},
                                   {"bicycle_road", 30},
                                   {"cyclestreet", 30},
                                   {"school", 30},
                                   {"zone", 30},
                                   {"urban_motorway", 80},
                                   {"urban_trunk", 80},
                                   {NULL, 0}};

/* `value` starts with a code such as "be-vlg", and `length` is that of the code. */
static const speed_law *law_of(const char *value, size_t length)
{
    size_t country = strcspn(value, "-:");
    const speed_law *law = laws;
    while (law < &laws[COUNT_OF(laws) - 1] && !is_among(value, length, law->places) &&
           !(length > 0 && is_among(value, country, law->places)))
        law++;
    return law;
}

/* Such as "de:rural", "gb:zone20", "de:zone:30", "de:30" or "walk". NAN if it is no such name. */
static double named_speed(const char *value)
{
    size_t colon = strcspn(value, ":;");
    bool has_place = value[colon] == ':' && strncmp(value, "zone", colon) != 0;
    const char *name = has_place ? value + colon + 1 : value;
    /* Only Britain has these. */
    const speed_law *law = strncmp(value, "nsl_", strlen("nsl_")) == 0
                               ? law_of("gb", 2)
                               : law_of(value, has_place ? colon : 0);
    double factor = (law->in_miles ? MILE : 1) * KILOMETRES_AN_HOUR;
    for (context i = 0; i < CONTEXT_COUNT; i++)
        if (value_is(name, context_names[i]))
            return law->limits[i] * factor;
    for (const unit *other = other_names; other->name; other++)
        if (value_is(name, other->name))
            return other->factor * KILOMETRES_AN_HOUR;
    bool is_zone = strncmp(name, "zone", strlen("zone")) == 0;
    double number = read_measure(name + (is_zone ? strspn(name, "zone:") : 0), no_units);
    return (has_place || is_zone) && number >= 4 && number <= 250 ? number * factor : NAN;
}

static double speed_or(const char *value, double otherwise, way_profile *profile)
{
    if (value_is(value, "signals variable default implicit"))
        return otherwise;
    double named = named_speed(value);
    return isnan(named) ? measure_or(value, speed_units, 1, 70, otherwise, profile) : named;
}

void read_speeds(const tag_set *tags, double usual, way_profile *profile)
{
    /* These say why the limit is what it is, and often stand without it. The last counts most. */
    static const char *const reasons[] = {"zone:traffic", "source:maxspeed", "zone:maxspeed",
                                          "maxspeed:type"};
    for (size_t i = 0; i < COUNT_OF(reasons); i++) {
        double named = named_speed(tag_value(tags, reasons[i]));
        usual = isnan(named) ? usual : named;
    }
    double both = speed_or(tag_value(tags, "maxspeed"), usual, profile);
    for (size_t i = 0; i < 2; i++)
        profile->speeds[i] =
            speed_or(tag_value_with(tags, "maxspeed", direction_suffix(i)), both, profile);
}
