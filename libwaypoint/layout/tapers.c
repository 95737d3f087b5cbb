/* Which side of a vertex tapers, over what length, and which lanes carry on. */
#include "layout/tapers.h"

#include "layout/chain.h"

#define LONGEST_TAPER 120
#define SIDEWAYS_ACCELERATION 1.0 /* m/s^2 */

double taper_length(double distance, double speed)
{
    double length = speed * sqrt(4 * distance / SIDEWAYS_ACCELERATION);
    return MIN(MAX(length, 3 * distance), LONGEST_TAPER);
}

static double lane_edge(const cross_section *section, double edge)
{
    return section->half_width - section->shoulder - edge * section->lane_width;
}

/* Where it makes no difference, it is the lane by the kerb that begins or ends. */
static int best_shift(const cross_section *from, int from_lanes, const cross_section *to,
                      int to_lanes)
{
    int extra = from_lanes - to_lanes;
    double middle = MIN(from_lanes, to_lanes) / 2.0;
    int best = 0;
    double least = INFINITY;
    for (int shift = extra; shift * extra >= 0 && extra != 0; shift += extra > 0 ? -1 : 1) {
        double aside =
            fabs(lane_edge(from, middle + MAX(shift, 0)) - lane_edge(to, middle - MIN(shift, 0)));
        if (aside < least - 0.3) {
            least = aside;
            best = shift;
        }
    }
    return best;
}

int lane_shift(const arm *in, const arm *out)
{
    if (in->opens_inwards && in->vertex->arm_count == 2)
        return 0;
    return best_shift(&in->section, in->section.lanes[INBOUND], &out->section,
                      out->section.lanes[OUTBOUND]);
}

/* The profile at the tip of a taper on an arm of a plain vertex. */
static profile tip_profile(const arm *way)
{
    profile made = {way->section, section_reversed(way->mate->section), {0, 0}, 0};
    for (int i = 0; i < 2; i++)
        made.shifts[i] =
            (i == INBOUND ? way : way->mate)->opens_inwards
                ? 0
                : best_shift(&made.full, made.full.lanes[i], &made.tip, made.tip.lanes[i]);
    return made;
}

static bool changes_section(wpt_layout *layout, vertex *at)
{
    (void)layout;
    const cross_section *a = &at->arms[0].section;
    cross_section b = section_reversed(at->arms[1].section);
    return a->half_width != b.half_width || a->median != b.median || a->shoulder != b.shoulder ||
           a->lanes[0] != b.lanes[0] || a->lanes[1] != b.lanes[1];
}

static bool holds_taper(const arm *way)
{
    const cross_section *a = &way->section;
    const cross_section *b = &way->mate->section;
    if (a->half_width != b->half_width)
        return a->half_width > b->half_width;
    return a->lane_width != b->lane_width ? a->lane_width < b->lane_width : way < way->mate;
}

static double size_taper(wpt_layout *layout, arm *way)
{
    profile tip = tip_profile(way);
    profile full = tip;
    full.share = 1;
    double farthest = full.full.half_width - tip.tip.half_width;
    for (int direction = 0; direction < 2; direction++) {
        for (int lane = 0; lane < full.full.lanes[direction]; lane++) {
            double aside = fabs(profile_lane_middle(&full, direction, lane) -
                                profile_lane_middle(&tip, direction, lane));
            farthest = MAX(farthest, aside);
        }
    }
    double wish = taper_length(MAX(farthest, 0.1), way->speed);
    return chain_find_ahead(layout, way, changes_section, 2 * wish).distance / 2;
}

void arm_find_taper(wpt_layout *layout, arm *way)
{
    landmark tip = chain_find_behind(layout, way, changes_section, LONGEST_TAPER);
    if (tip.arm && vertex_is_plain(layout, tip.arm->vertex) && holds_taper(tip.arm)) {
        way->taper = tip;
        way->taper_length = size_taper(layout, tip.arm);
    }
}

static profile taper_profile(const arm *way, double station)
{
    profile made = tip_profile(way->taper.arm);
    made.share = ease((way->taper.distance + station) / way->taper_length);
    return made;
}

profile arm_profile(wpt_layout *layout, arm *way, double station)
{
    double end = arm_taper_end(layout, way);
    if (end > 0 && station < end)
        return taper_profile(way, station);
    arm *far = arm_twin(layout, way);
    double back = arm_length(layout, way) - station;
    end = arm_taper_end(layout, far);
    if (end == 0 || back >= end)
        return (profile){way->section, way->section, {0, 0}, 1};
    profile seen = taper_profile(far, back);
    return (profile){
        way->section, section_reversed(seen.tip), {seen.shifts[1], seen.shifts[0]}, seen.share};
}

static double blend(const profile *across, double tip, double full)
{
    return full + (tip - full) * (1 - across->share);
}

double profile_half_width(const profile *across)
{
    return blend(across, across->tip.half_width, across->full.half_width);
}

double profile_lane_edge(const profile *across, int direction, int edge)
{
    int last = across->tip.lanes[direction];
    int there = edge == 0                               ? 0
                : edge == across->full.lanes[direction] ? last
                                                        : edge - across->shifts[direction];
    return blend(across, lane_edge(&across->tip, CLAMP(there, 0, last)),
                 lane_edge(&across->full, edge));
}

double profile_lane_middle(const profile *across, int direction, int lane)
{
    int there = CLAMP(lane - across->shifts[direction], 0, across->tip.lanes[direction] - 1);
    return blend(across, lane_edge(&across->tip, there + 0.5),
                 lane_edge(&across->full, lane + 0.5));
}
