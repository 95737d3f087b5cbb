/* The name of each element of the format, and where it may stand. */
#ifndef WAYPOINT_XML_ELEMENTS_H
#define WAYPOINT_XML_ELEMENTS_H

#include "model/foreign.h"
#include "model/layouts.h"

typedef struct element_rule {
    const char *name;
    element parent;
    bool repeats;
    const char *mark;    /* an attribute without which it is somebody else's element */
    wpt_subject subject; /* of the record that it is, if it is one */
} element_rule;

extern const element_rule element_rules[ELEMENT_COUNT];

/* Those that hold a value as their text. */
static inline bool element_is_value(element which)
{
    return which >= ELEMENT_NEIGHBOURS && which <= ELEMENT_BRANCH_RATIO;
}

static inline bool element_is_record(element which)
{
    return which >= ELEMENT_OBSTACLE && which <= ELEMENT_EXPORT;
}

/* The field of <speed>, <rank>, <width>, <kind> or <branch-ratio>. */
static inline const field *element_field(element which)
{
    return &waypoint_values_layout.fields[which - ELEMENT_SPEED];
}

/* The words for a lane's turns, by the bit of each wpt_turn. */
extern const char *const turn_names[3];

#endif
