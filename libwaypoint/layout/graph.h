/*
 * The part of a network that a layout has read, and all that it has worked out about it.
 *
 * A vertex is a waypoint as the ways of one kind see it. An arm is a link as it leaves a vertex,
 * whichever way its traffic goes, so each link is two arms: twins. A station is a distance from a
 * vertex along an arm's centre line.
 *
 * The stages run on demand. Each reads only those before it, and only nearby:
 *   graph      reads waypoints and links
 *   mates      pairs the arms that carry on into each other, and finds roundabouts
 *   bends      rounds the centre line between mates, in plan and in height
 *   tapers     eases one cross-section into the next
 *   corners    fits kerbs between the arms of a junction, which gives each arm its mouth
 *   clusters   groups junctions that overlap, and gives them one surface
 *   controls   decides who stops or gives way, and where
 *
 * The bake lays out only one of the places that look alike. So a field of the network that a stage
 * begins to read must count in sim/roads/bake/surroundings.c too.
 */
#ifndef WAYPOINT_LAYOUT_GRAPH_H
#define WAYPOINT_LAYOUT_GRAPH_H

#include "geometry/piece.h"
#include "model/id-map.h"
#include "support/array.h"

#include <waypoint/layout.h>

/* The directions of traffic on an arm. */
enum {
    OUTBOUND,
    INBOUND
};

/* The sides of an arm, as factors of a distance to its left. */
enum {
    LEFT = 1,
    RIGHT = -1
};

/* Bits of `done`, in vertices and in arms. */
enum {
    DONE_MATES = 1 << 0,
    DONE_RING = 1 << 1,
    DONE_WISH = 1 << 2,
    DONE_BEND = 1 << 3,
    DONE_CREST = 1 << 4,
    DONE_TAPER = 1 << 5,
    DONE_CORNERS = 1 << 6,
    DONE_JUNCTION = 1 << 7,
    DONE_CONTROL = 1 << 8,
};

typedef struct cross_section {
    double half_width, lane_width, median, shoulder;
    int lanes[2]; /* by direction */
} cross_section;

static inline cross_section section_reversed(cross_section section)
{
    int outbound = section.lanes[OUTBOUND];
    section.lanes[OUTBOUND] = section.lanes[INBOUND];
    section.lanes[INBOUND] = outbound;
    return section;
}

typedef enum corner_shape {
    CORNER_THROUGH, /* the unbroken side of a way that carries on */
    CORNER_FILLET,  /* a kerb radius, or a nose */
    CORNER_FLAT,    /* a gentle curve from one mouth to the other */
    CORNER_ROUND,   /* round the outside of the waypoint */
    CORNER_OPEN,    /* the edges do not part within reach, so there is no kerb */
    CORNER_CIRCLE,  /* a turning circle */
    CORNER_SQUARE,  /* the end of a one-way road */
} corner_shape;

/* The kerb from an arm's left edge to the right edge of the next arm anticlockwise. */
typedef struct corner {
    double stations[2];  /* at which it leaves each of the two edges */
    double crossings[2]; /* at which the edges would cross */
    double radius;
    corner_shape shape;
    bool is_nose; /* between ways that join or fork at a shallow angle */
} corner;

/* The nearest place of some sort behind an arm's vertex, or at it. */
typedef struct landmark {
    struct arm *arm; /* leaves it in this direction; NULL if there is none within reach */
    double distance;
} landmark;

typedef struct arm {
    struct vertex *vertex;
    struct arm *twin; /* use arm_twin() */
    struct arm *mate; /* use arm_mate() or arm_onward() */
    wpt_id to;
    int32_t rank;     /* of the inbound link, if there is one */
    vector direction; /* of the straight link */
    double chord;     /* its length */
    double speed;     /* the higher of its limits */
    cross_section section;

    double turn;      /* the tangent of half the angle from its mate, above 0 to the left */
    double wish;      /* the metres of the chord that the bend would take, given room */
    double reach;     /* those that it takes */
    double arc;       /* the length of this arm's half of the bend */
    double length;    /* use arm_length() */
    double crest;     /* the length of this arm's half of the vertical curve */
    double crest_top; /* by how much that curve lies above the waypoint */

    landmark taper;
    double taper_length;
    landmark junction;

    corner corner;
    double mouth, setback, line; /* as in wpt_layout_link */
    wpt_control control;

    int32_t twin_rank; /* until the twin is read */
    uint32_t visit;    /* the last query that drew it */
    uint16_t piece_count;
    uint16_t done;
    bool is_on_ring;
    bool opens_inwards; /* a connection has the kerb lane of its inbound traffic stay that alone */
    bool is_smooth;     /* the bend to its mate has room */
    bool is_flowing;    /* at a junction: no vehicle turns into or out of it */
} arm;

typedef struct vertex {
    vector at;
    double z, half_width;
    struct cluster *cluster; /* use vertex_cluster() */
    arm *arms;               /* anticlockwise */
    wpt_id id;
    wpt_kind kind;
    uint32_t visit;
    uint16_t arm_count;
    uint16_t done;
    bool has_signal, has_stop, has_bans;
    bool has_other_kinds; /* of link */
} vertex;

/* The vertices of one junction. */
typedef struct cluster {
    vertex **members; /* in order of id */
    struct incline *inclines;
    uint32_t member_count, incline_count;
    uint32_t visit;
    bool is_level;
} cluster;

enum {
    KIND_COUNT = WPT_KIND_WATERWAY + 1
};

struct wpt_layout {
    const wpt_allocator *allocator;
    const wpt_network *network;
    double scale;
    double narrowest_lanes[KIND_COUNT];
    int kerb_side; /* of outbound traffic */
    id_map indices[KIND_COUNT];
    ARRAY(vertex *) vertices;
    struct block *blocks;
    uint32_t visit;

    /*
     * When memory runs out, a stub of road stands in for whatever could not be read. The stages
     * then need no checks, and the public calls discard what they give.
     */
    bool has_failed;
    vertex stub;
    arm stub_arm;
    cluster stub_cluster;
};

/* Zeroed memory that lasts as long as the layout, or NULL. */
void *layout_allocate(wpt_layout *layout, size_t size);

/* The waypoint must exist. */
vertex *layout_vertex(wpt_layout *layout, wpt_id id, wpt_kind kind);

/* NULL if the two are not linked in either direction. */
arm *layout_arm(wpt_layout *layout, wpt_id from, wpt_id to);

arm *arm_find_twin(wpt_layout *layout, arm *way);

static inline arm *arm_twin(wpt_layout *layout, arm *way)
{
    return way->twin ? way->twin : arm_find_twin(layout, way);
}

/* The neighbouring arms at its vertex, anticlockwise. */
static inline arm *arm_next(arm *way)
{
    return way + 1 < way->vertex->arms + way->vertex->arm_count ? way + 1 : way->vertex->arms;
}

static inline arm *arm_previous(arm *way)
{
    return way > way->vertex->arms ? way - 1 : way + way->vertex->arm_count - 1;
}

static inline bool arm_has(const arm *way, int direction)
{
    return way->section.lanes[direction] > 0;
}

static inline bool arm_is_two_way(const arm *way)
{
    return arm_has(way, OUTBOUND) && arm_has(way, INBOUND);
}

/* Whether traffic may come in by one arm of a vertex and leave by another. */
bool arm_leads_to(const wpt_layout *layout, const arm *in, const arm *out);

/* Whether the stage has yet to run. It counts as done from now on. */
static inline bool begin_stage(uint16_t *done, uint16_t stage)
{
    bool is_due = !(*done & stage);
    *done |= stage;
    return is_due;
}

#endif
