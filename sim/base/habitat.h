/* Where on a map agents can be put: exact places, and the stretches of way round a focus. */
#ifndef SIM_BASE_HABITAT_H
#define SIM_BASE_HABITAT_H

#include "base/random.h"
#include "geometry/box_tree.h"
#include "support/array.h"

/* In place of a speed: that of the traffic there. It fails where one could only creep. */
#define FLOWING (-1.0)

typedef struct way_place {
    uint32_t way; /* a car's track, or a link of the footpaths */
    double along;
    double aside; /* on a path: 0 to 1, from its middle to the edge that people keep to */
} way_place;

/* A few metres of one lane, or of one direction of a path. */
typedef struct spawn_site {
    vector at, direction; /* in its middle */
    float z;
    float reach; /* from there to anywhere on it */
    uint32_t way;
    float from, to;     /* along that */
    uint32_t goal;      /* a point or a node for trips that lead this way, or NONE */
    float metres;       /* its length, times the density of its group */
    float weight;       /* the same, times its rank */
    double drawn_below; /* scratch for a census: the sum of the usable weights up to here */
} spawn_site;

/* Rank 0 is for ways that are used only when there is nothing else. */
static inline float rank_weight(int32_t rank)
{
    return rank > 0 ? (float)rank : 0.02F;
}

/* The sites within an area. They depend on nothing but the map and the area. */
typedef struct habitat {
    box area;
    ARRAY(spawn_site) sites;
} habitat;

static inline bool habitat_holds(const habitat *home, vector at)
{
    return at.x >= home->area.low.x && at.x < home->area.high.x && at.y >= home->area.low.y &&
           at.y < home->area.high.y;
}

/* A goal in the first of these habitats that holds `at`, or NONE. It draws only if there is one. */
static inline uint32_t habitat_draw_goal(const habitat *homes, size_t count, vector at,
                                         random_stream *random)
{
    for (const habitat *home = homes; home < homes + count; home++)
        if (home->sites.count > 0 && habitat_holds(home, at))
            return home->sites.items[random_below(random, (uint32_t)home->sites.count)].goal;
    return NONE;
}

#endif
