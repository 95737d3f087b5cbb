/* Each bend, vertical curve, taper and sloping junction on a link is cut into equal steps. */
#include "layout/stations.h"

#include "layout/bends.h"
#include "layout/clusters.h"
#include "layout/tapers.h"

#define SHORTEST_STEP 0.05 /* metres */
#define JUNCTION_STEP 4.0

enum {
    MOST_STEPS = 64
};

typedef struct cutter {
    double after, next;
    double length; /* of the link */
    bool is_from_far_end;
} cutter;

int arc_steps(double length, double curvature, double tolerance)
{
    double steps = ceil(length * sqrt(fabs(curvature) / (8 * tolerance)));
    return steps > 1 ? (int)MIN(steps, MOST_STEPS) : 1;
}

/* Whether a stretch that ends here may have the next cut. Most are behind it, or far ahead. */
static bool may_cut(const cutter *cuts, double to)
{
    return to > 0 && (cuts->is_from_far_end ? cuts->length - to < cuts->next
                                            : to + SHORTEST_STEP > cuts->after);
}

static void cut_stretch(cutter *cuts, double from, double to, int steps)
{
    double start = cuts->is_from_far_end ? cuts->length - to : from;
    double step = (to - from) / steps;
    double index = MAX(floor((cuts->after - start) / step) + 1, 0);
    if (index <= steps)
        cuts->next = MIN(cuts->next, start + index * step);
}

static void cut_end(wpt_layout *layout, arm *way, tolerances most, cutter *cuts)
{
    arm_find_crest(layout, way);
    if (may_cut(cuts, way->arc)) {
        double curvature = fabs(way->turn) / way->reach;
        double outer = curvature * (1 + curvature * way->section.half_width);
        cut_stretch(cuts, 0, way->arc, arc_steps(way->arc, outer, most.plan));
    }
    /* A vertical curve that is lower than the tolerance needs no cut. */
    if (fabs(way->crest_top) > most.height / 4 && may_cut(cuts, way->crest))
        cut_stretch(
            cuts, 0, way->crest,
            arc_steps(way->crest, 2 * way->crest_top / (way->crest * way->crest), most.height));
    double end = arm_taper_end(layout, way);
    if (may_cut(cuts, end))
        cut_stretch(cuts, -way->taper.distance, end, most.plan < 0.1 ? 16 : 2);
    double covered = arm_covered(layout, way);
    if (may_cut(cuts, covered) && !vertex_cluster(layout, way->junction.arm->vertex)->is_level)
        cut_stretch(cuts, 0, covered, (int)ceil(covered / JUNCTION_STEP));
}

double arm_next_station(wpt_layout *layout, arm *way, double station, tolerances most)
{
    double length = arm_length(layout, way);
    cutter cuts = {station + SHORTEST_STEP, length, length, false};
    cut_end(layout, way, most, &cuts);
    cuts.is_from_far_end = true;
    cut_end(layout, arm_twin(layout, way), most, &cuts);
    return cuts.next > length - SHORTEST_STEP || cuts.next <= station ? length : cuts.next;
}
