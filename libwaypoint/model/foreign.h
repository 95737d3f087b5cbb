/* XML that we do not understand, kept as text beside the element that it came with. */
#ifndef WAYPOINT_MODEL_FOREIGN_H
#define WAYPOINT_MODEL_FOREIGN_H

#include "support/array.h"

#include <waypoint/junction.h>

/* The elements of the format, in the order in which the reader tries their names. */
typedef enum element {
    ELEMENT_WAYPOINT,
    ELEMENT_NEIGHBOURS,
    ELEMENT_SPEED,
    ELEMENT_RANK,
    ELEMENT_WIDTH,
    ELEMENT_KIND,
    ELEMENT_BRANCH_RATIO,
    ELEMENT_SIGNAL,
    ELEMENT_LINK, /* its key is the neighbour's id */
    ELEMENT_STOP,
    ELEMENT_BUILDING,
    ELEMENT_BAN,      /* foreign_ban_key() */
    ELEMENT_PROPERTY, /* foreign_text_key() */
    ELEMENT_PAVEMENT,
    ELEMENT_PHASE, /* its index */
    ELEMENT_GIVE_WAY,
    ELEMENT_CONNECTION,    /* foreign_movement_key() */
    ELEMENT_LINK_PROPERTY, /* foreign_link_property_key() */
    ELEMENT_OBSTACLE,
    ELEMENT_GROUP,
    ELEMENT_AGENT_TYPE,
    ELEMENT_ORDER,
    ELEMENT_ROAD_TYPE,
    ELEMENT_CURVE,
    ELEMENT_ROUNDABOUT,
    ELEMENT_SCENE,
    ELEMENT_BACKDROP,
    ELEMENT_EXPORT,
    ELEMENT_ROOT,
    ELEMENT_DOCUMENT, /* what follows the root */
    ELEMENT_COUNT,
} element;

typedef enum foreign_place {
    FOREIGN_BEFORE,     /* comments that lead up to the element */
    FOREIGN_ATTRIBUTES, /* each with a space before it */
    FOREIGN_INSIDE,     /* after all that we know */
    FOREIGN_PLACES,
} foreign_place;

typedef struct foreign {
    element element;
    uint64_t key;               /* tells apart elements that may repeat; otherwise 0 */
    char *text[FOREIGN_PLACES]; /* ready to write, or NULL */
} foreign;

/* In order of element and key. */
typedef ARRAY(foreign) foreign_list;

/* `list` may be NULL. */
const foreign *foreign_find(const foreign_list *list, element which, uint64_t key);

/* Adds a copy of `item`, or replaces its like. Both give false when memory runs out. */
bool foreign_put(foreign_list *list, const foreign *item);
bool foreign_copy(foreign_list *copy, const foreign_list *list);

void foreign_remove(foreign_list *list, element which, uint64_t key);
void foreign_free(foreign_list *list);

uint64_t foreign_ban_key(wpt_ban ban);
uint64_t foreign_text_key(const char *text);
uint64_t foreign_movement_key(wpt_movement movement);
uint64_t foreign_link_property_key(wpt_id to, const char *key);

/* Gives what is kept for an element, if anything is, another key. */
void foreign_rekey(foreign_list *list, element which, uint64_t key, uint64_t new_key);

#endif
