/* How tall a building is. */
#include "import/tags/parts.h"

/* Metres. */
static const double STOREY = 3;
static const double USUAL_HEIGHT = 8;
static const double TALLEST = 1000;

/* A negative layer alone may only put a building under its neighbour's roof. */
static bool is_underground(const tag_set *tags)
{
    return tag_is(tags, "location", "underground") || tag_is(tags, "parking", "underground") ||
           tag_is(tags, "building:levels", "0") ||
           (tag_value(tags, "layer")[0] == '-' && !tag_is_set(tags, "building:levels") &&
            !tag_is_set(tags, "height"));
}

double tags_building_height(const tag_set *tags)
{
    if (!tag_is_set(tags, "building") || tag_is(tags, "building", "roof carport bridge entrance") ||
        is_underground(tags))
        return 0;
    double height = read_measure(tag_value(tags, "height"), length_units);
    if (!(height >= 1 && height <= TALLEST))
        height = STOREY * read_measure(tag_value(tags, "building:levels"), no_units);
    if (height >= 1 && height <= TALLEST)
        return height;
    return tag_is(tags, "building", "garage garages shed hut kiosk service") ? STOREY
                                                                             : USUAL_HEIGHT;
}
