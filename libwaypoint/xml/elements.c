/* The table of elements. */
#include "xml/elements.h"

const element_rule element_rules[ELEMENT_COUNT] = {
    [ELEMENT_WAYPOINT] = {"waypoint", ELEMENT_ROOT, true},
    [ELEMENT_NEIGHBOURS] = {"neighbours", ELEMENT_WAYPOINT},
    [ELEMENT_SPEED] = {"speed", ELEMENT_WAYPOINT},
    [ELEMENT_RANK] = {"rank", ELEMENT_WAYPOINT},
    [ELEMENT_WIDTH] = {"width", ELEMENT_WAYPOINT},
    [ELEMENT_KIND] = {"kind", ELEMENT_WAYPOINT},
    [ELEMENT_BRANCH_RATIO] = {"branch-ratio", ELEMENT_WAYPOINT},
    [ELEMENT_SIGNAL] = {"signal", ELEMENT_WAYPOINT},
    [ELEMENT_LINK] = {"link", ELEMENT_WAYPOINT, true},
    [ELEMENT_STOP] = {"stop", ELEMENT_WAYPOINT},
    [ELEMENT_BUILDING] = {"building", ELEMENT_WAYPOINT},
    [ELEMENT_BAN] = {"ban", ELEMENT_WAYPOINT, true},
    [ELEMENT_PROPERTY] = {"property", ELEMENT_WAYPOINT, true, "key"},
    [ELEMENT_PAVEMENT] = {"pavement", ELEMENT_WAYPOINT, false, "role"},
    [ELEMENT_PHASE] = {"phase", ELEMENT_SIGNAL, true},
    [ELEMENT_GIVE_WAY] = {"give-way", ELEMENT_WAYPOINT, false, "from"},
    [ELEMENT_CONNECTION] = {"connection", ELEMENT_WAYPOINT, true, "turn"},
    [ELEMENT_LINK_PROPERTY] = {"property", ELEMENT_LINK, true, "key"},
    [ELEMENT_OBSTACLE] = {"obstacle", ELEMENT_ROOT, true, NULL, WPT_SUBJECT_OBSTACLE},
    [ELEMENT_GROUP] = {"group", ELEMENT_ROOT, true, "id", WPT_SUBJECT_GROUP},
    [ELEMENT_AGENT_TYPE] = {"agent-type", ELEMENT_ROOT, true, NULL, WPT_SUBJECT_AGENT_TYPE},
    [ELEMENT_ORDER] = {"order", ELEMENT_ROOT, true, "waypoints", WPT_SUBJECT_ORDER},
    [ELEMENT_ROAD_TYPE] = {"road-type", ELEMENT_ROOT, true, "lane-width", WPT_SUBJECT_ROAD_TYPE},
    [ELEMENT_CURVE] = {"curve", ELEMENT_ROOT, true, "knots", WPT_SUBJECT_RECIPE},
    [ELEMENT_ROUNDABOUT] = {"roundabout", ELEMENT_ROOT, true, "ring", WPT_SUBJECT_RECIPE},
    [ELEMENT_SCENE] = {"scene", ELEMENT_ROOT, false, NULL, WPT_SUBJECT_SCENE},
    [ELEMENT_BACKDROP] = {"backdrop", ELEMENT_ROOT, false, "path", WPT_SUBJECT_BACKDROP},
    [ELEMENT_EXPORT] = {"export", ELEMENT_ROOT, true, "path", WPT_SUBJECT_EXPORT},
    [ELEMENT_ROOT] = {"waypoints", ELEMENT_DOCUMENT},
    [ELEMENT_DOCUMENT] = {"", ELEMENT_COUNT},
};

const char *const turn_names[3] = {"left", "straight", "right"};
