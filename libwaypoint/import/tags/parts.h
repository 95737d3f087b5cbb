/* What the files that read a way's tags share. Directions are 0 along the way and 1 against it. */
#ifndef WAYPOINT_IMPORT_TAGS_PARTS_H
#define WAYPOINT_IMPORT_TAGS_PARTS_H

#include "import/tags/tags.h"

#define KILOMETRES_AN_HOUR (1 / 3.6)

/* The keys that say who may pass, the most specific first. */
#define CAR_KEYS "motorcar motor_vehicle vehicle access"
#define WALKER_KEYS "foot access"

static inline const char *direction_suffix(size_t direction)
{
    return direction ? ":backward" : ":forward";
}

extern const unit length_units[], no_units[];

/* The measure if it is there and in range. One that is there but of no use counts as odd. */
double measure_or(const char *value, const unit *units, double least, double most, double otherwise,
                  way_profile *profile);

/* Whether the value of an access tag keeps the public out. */
bool access_is_denied(const char *value, const wpt_import_options *options);

/* `usual` is in metres a second. */
void read_speeds(const tag_set *tags, double usual, way_profile *profile);

/* Counts the lanes that cars may use in each direction that has any, and reads their arrows. */
void read_lanes(const tag_set *tags, int usual_one_way, wpt_drive drive, way_profile *profile);

#endif
