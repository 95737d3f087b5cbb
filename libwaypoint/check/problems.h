/* The list of problems, as the checks write it and the fixes read it. */
#ifndef WAYPOINT_CHECK_PROBLEMS_H
#define WAYPOINT_CHECK_PROBLEMS_H

#include "shape/toolkit.h"
#include "support/text.h"

typedef enum problem_code {
    PROBLEM_MISSING_NEIGHBOUR,
    PROBLEM_KINDS_DISAGREE,
    PROBLEM_WIDTHS_DISAGREE,
    PROBLEM_ROAD_TO_WATER,
    PROBLEM_TRAP,
    PROBLEM_SCALE,
    PROBLEM_FEW_TRIPS,
    PROBLEM_DEAD_END,
    PROBLEM_UNREACHABLE,
    PROBLEM_NEAR_MISS,
    PROBLEM_COINCIDENT,
    PROBLEM_CROSSING,
    PROBLEM_NARROW,
    PROBLEM_BURIED,
    PROBLEM_STEEP,
    PROBLEM_NO_WALK_PHASE,
    PROBLEM_CONFLICTING_GREENS,
    PROBLEM_NO_GREEN,
    PROBLEM_DEAD_LANE,
    PROBLEM_UNSERVED_STOP,
    PROBLEM_NO_BAY,
    PROBLEM_CROWDED,
} problem_code;

typedef enum problem_fix {
    FIX_NONE,
    FIX_DISCONNECT,     /* the link from ends[0] to ends[1] */
    FIX_AGREE,          /* give both its directions the overrides of that one */
    FIX_OPEN_WAY_BACK,  /* make it two-way, with the one-way path that leads to it */
    FIX_LIFT_BANS,      /* on the turns out of it */
    FIX_WIDEN,          /* to hold its lanes */
    FIX_JOIN_TO_LINK,   /* the first waypoint to that link */
    FIX_DELETE,         /* the first waypoint */
    FIX_MERGE,          /* all the waypoints */
    FIX_JOIN_CROSSINGS, /* among all the waypoints */
    FIX_REMOVE_SCRAP,   /* the links of that one's kind at all the waypoints */
    FIX_THROUGH_TRAFFIC,
    FIX_MOVE_CLEAR, /* the first two waypoints, off that link */
} problem_fix;

typedef struct finding {
    problem_code code;
    problem_fix fix;
    wpt_id ends[2];
    wpt_point position; /* in the file's units */
    /* problems_add() fills the rest. */
    size_t first_id, id_count;
    size_t message; /* an offset */
} finding;

struct wpt_problems {
    ARRAY(finding) findings;
    id_array ids;
    text_buffer messages;
    size_t error_count;
};

/* False without memory. */
bool problems_add(wpt_problems *problems, finding found, const wpt_id *ids, size_t count,
                  const char *format, ...) PRINTF_LIKE(5, 6);

/* Puts the problems in the order of their codes, which has errors first. */
void problems_sort(wpt_problems *problems);

const char *problem_code_name(problem_code code);
const char *fix_label(problem_fix fix);

/* Both directions together. */
int32_t count_lanes(const wpt_network *network, wpt_id a, wpt_id b);

/* What a road's median and shoulders take of its width. */
double width_beside_lanes(const wpt_link *link);

/* Moves both ends of a footpath sideways, until it runs beside the road. */
wpt_status move_clear(wpt_network *network, const wpt_id ends[2], const wpt_link *road,
                      wpt_error *error);

#endif
