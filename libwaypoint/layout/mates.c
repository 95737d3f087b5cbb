/* Pairs the arms of a vertex: a roundabout's first, then those of the highest rank. */
#include "layout/mates.h"

/* Cosines of the sharpest turns that still count as carrying on. */
#define SHARPEST_BEND (-0.35)    /* 110 degrees, where only two arms meet */
#define SHARPEST_ON_RING 0.42    /* 65 degrees */
#define SHARPEST_AT_JUNCTION 0.8 /* 37 degrees */

#define LONGEST_RING 260 /* metres round */
#define SHORTEST_CHORD 0.05

enum {
    MOST_RING_LINKS = 96,
    MOST_ARMS_TO_PAIR = 12
};

/* The one-way arm that a vehicle takes next if it keeps towards a roundabout's island. */
static arm *next_on_ring(wpt_layout *layout, arm *way, double *turned)
{
    arm *in = arm_twin(layout, way);
    arm *best = NULL;
    double most = -INFINITY;
    for (arm *out = in->vertex->arms; out < in->vertex->arms + in->vertex->arm_count; out++) {
        double inwards = -layout->kerb_side * vector_cross(way->direction, out->direction);
        if (!arm_has(out, INBOUND) && arms_straightness(in, out) > SHARPEST_ON_RING &&
            inwards > most) {
            most = inwards;
            best = out;
        }
    }
    *turned += most;
    return best;
}

static bool closes_ring(wpt_layout *layout, arm *start)
{
    double left = LONGEST_RING;
    double turned = 0;
    arm *way = start;
    for (int i = 0; way && i < MOST_RING_LINKS; i++) {
        left -= way->chord;
        if (vector_distance(arm_twin(layout, way)->vertex->at, start->vertex->at) > left)
            return false;
        way = next_on_ring(layout, way, &turned);
        if (way == start)
            return turned > PI;
    }
    return false;
}

bool arm_is_on_ring(wpt_layout *layout, arm *way)
{
    if (arm_is_two_way(way) || way->vertex->kind != WPT_KIND_ROAD)
        return false;
    arm *out = arm_has(way, OUTBOUND) ? way : arm_twin(layout, way);
    if (begin_stage(&out->done, DONE_RING))
        out->is_on_ring = closes_ring(layout, out);
    return out->is_on_ring;
}

/* How well two arms of a junction go together; 0 if not at all. */
static double affinity(wpt_layout *layout, arm *a, arm *b)
{
    double straightness = arms_straightness(a, b);
    if (!arms_match(a, b) || straightness <= SHARPEST_ON_RING)
        return 0;
    bool is_on_ring = arm_is_on_ring(layout, a);
    if (is_on_ring != arm_is_on_ring(layout, b) ||
        (!is_on_ring && straightness <= SHARPEST_AT_JUNCTION))
        return 0;
    double likeness = MIN(a->section.half_width, b->section.half_width) /
                      MAX(a->section.half_width, b->section.half_width);
    double rank = is_on_ring ? WPT_MAX_RANK + 1 : MIN(a->rank, b->rank);
    return 4 * rank + 2 + 0.3 * likeness - fabs(vector_cross(a->direction, b->direction));
}

static bool is_free(const arm *way)
{
    return !way->mate && way->chord >= SHORTEST_CHORD;
}

static void pair(arm *a, arm *b)
{
    a->mate = b;
    b->mate = a;
}

static bool pair_best(wpt_layout *layout, vertex *at)
{
    arm *best[2] = {NULL, NULL};
    double highest = 0;
    for (arm *a = at->arms; a < at->arms + at->arm_count; a++) {
        for (arm *b = at->arms; is_free(a) && b < a; b++) {
            double score = is_free(b) ? affinity(layout, a, b) : 0;
            if (score > highest) {
                highest = score;
                best[0] = a;
                best[1] = b;
            }
        }
    }
    if (best[0])
        pair(best[0], best[1]);
    return best[0] != NULL;
}

arm *arm_mate(wpt_layout *layout, arm *way)
{
    vertex *at = way->vertex;
    if (!begin_stage(&at->done, DONE_MATES) || at->arm_count > MOST_ARMS_TO_PAIR)
        return way->mate;
    if (at->arm_count != 2) {
        while (pair_best(layout, at))
            continue;
    } else if (is_free(&at->arms[0]) && is_free(&at->arms[1]) &&
               arms_straightness(&at->arms[0], &at->arms[1]) > SHARPEST_BEND) {
        pair(&at->arms[0], &at->arms[1]);
    }
    return way->mate;
}
