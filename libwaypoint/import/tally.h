/* Counts of what an import brought along, changed and left out, and the summary made of them. */
#ifndef WAYPOINT_IMPORT_TALLY_H
#define WAYPOINT_IMPORT_TALLY_H

#include <waypoint/base.h>

typedef enum tally_item {
    TALLY_SIGNALS,
    TALLY_STOPS,
    TALLY_GIVE_WAYS,
    TALLY_MINI_ROUNDABOUTS,
    TALLY_BARRIERS,
    TALLY_CROSSINGS,
    TALLY_ENTRANCES,
    TALLY_RESTRICTIONS,
    TALLY_STRUCTURES,
    TALLY_BUILDINGS,

    CHANGED_TRAPS,
    CHANGED_CROSSINGS,
    CHANGED_ODD_VALUES,

    LEFT_SERVER_ERRORS,
    LEFT_DELETED,
    LEFT_REPEATED,
    LEFT_MISSING_NODES,
    LEFT_EMPTY,
    LEFT_NOT_BUILT,
    LEFT_CLOSED,
    LEFT_PARKING,
    LEFT_REVERSIBLE,
    LEFT_OTHER_LANES,
    LEFT_OTHER_TRAFFIC,
    LEFT_NOT_NAVIGABLE,
    LEFT_NOT_WANTED,
    LEFT_OVERLAPS,
    LEFT_ISLANDS,
    LEFT_TRAPS,
    LEFT_RESTRICTIONS,
    LEFT_ENTRANCES,
    LEFT_SHAPE_POINTS,

    TALLY_COUNT,
    NOT_LEFT_OUT = TALLY_COUNT,
} tally_item;

typedef struct tally {
    size_t counts[TALLY_COUNT];
    double metres[WPT_KIND_WATERWAY + 1];
    size_t waypoints;
    const char *server_remark; /* what the map's server said had gone wrong, or "" */
} tally;

/* Translated. */
const char *tally_label(tally_item item);

/* Lines of text to free(), or NULL without memory. */
char *tally_summary(const tally *counted);

#endif
