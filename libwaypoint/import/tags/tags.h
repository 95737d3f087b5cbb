/* What OpenStreetMap's tags mean for a network. */
#ifndef WAYPOINT_IMPORT_TAGS_H
#define WAYPOINT_IMPORT_TAGS_H

#include "import/tags/tag-set.h"
#include "import/tally.h"

#include <waypoint/import.h>

enum {
    MOST_LANES = 8 /* each way; more is a toll plaza or a slip of the finger */
};

typedef enum node_mark {
    MARK_SIGNAL = 1 << 0,
    MARK_CROSSING_SIGNAL = 1 << 1, /* a signal only if a footpath crosses there */
    MARK_STOP = 1 << 2,
    MARK_FORWARD = 1 << 3, /* the sign or signal is for those who follow the way's direction */
    MARK_BACKWARD = 1 << 4,
    MARK_MINOR = 1 << 5, /* the sign is for the lesser roads of a junction */
    MARK_ENTRANCE = 1 << 6,
    MARK_GIVE_WAY = 1 << 7,
    MARK_MINI_ROUNDABOUT = 1 << 8,
    MARK_BLINKER = 1 << 9, /* a light that only flashes, as a stop sign for the lesser roads */
    MARK_TURN_ON_RED = 1 << 10,
    MARK_NO_CARS = 1 << 11,
    MARK_NO_WALKERS = 1 << 12,
    MARK_SENSORS = 1 << 13,
    MARKS_FACING = MARK_FORWARD | MARK_BACKWARD,
} node_mark;

/* In metres and seconds. Pairs are along the way's direction, then against it. */
typedef struct way_profile {
    tally_item left_out; /* why, or NOT_LEFT_OUT */
    wpt_kind kind;
    double width;
    double median, shoulder; /* within the width */
    double speeds[2];
    double gradient;              /* of its ramps */
    uint8_t lanes[2];             /* 0 where it may not be travelled */
    uint8_t turns[2][MOST_LANES]; /* wpt_turn bits, from the kerb, where the way ends */
    int8_t level;                 /* above or below the ground, which is 0 */
    bool is_structure;            /* a bridge or a tunnel */
    bool is_short; /* such a one that leaves the ground only if it has to clear another way */
    bool has_other_lanes; /* for buses or bicycles, which are left out */
    uint8_t rank;
    uint8_t odd_values;
} way_profile;

typedef enum restriction_rule {
    RULE_NOT_A_RESTRICTION,
    RULE_NOT_FOR_CARS,
    RULE_NO,
    RULE_ONLY,
} restriction_rule;

/* node_mark values. */
uint16_t tags_node_marks(const tag_set *tags, const wpt_import_options *options);

/* False for what is no way to travel at all, such as a building. */
bool tags_way_profile(const tag_set *tags, const wpt_import_options *options, way_profile *profile);

restriction_rule tags_restriction(const tag_set *tags);

/* In metres; 0 for what is no building that stands on the ground. */
double tags_building_height(const tag_set *tags);

#endif
