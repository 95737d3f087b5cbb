/* Gathers clusters, and blends the heights of their arms. */
#include "layout/clusters.h"

#include "layout/chain.h"
#include "layout/corners.h"

#include <string.h>

#define LONGEST_BOND 30 /* metres between the waypoints of two junctions that become one */
#define WIDEST_CLUSTER 80
#define SHORTEST_WAY 2.0 /* metres between two mouths */

/* How one arm rises towards its mouth. */
typedef struct incline {
    pose mouth;
    vector start;
    double half_width;
    double slope;     /* at the mouth, outwards */
    double depth;     /* how far the vertex lies behind the mouth */
    double curvature; /* of the parabola that reaches the vertex's height there */
    bool is_internal;
} incline;

/* The junction that an arm leads to, if the two overlap. */
static vertex *bonded_junction(wpt_layout *layout, arm *way)
{
    landmark far = chain_find_ahead(layout, way, NULL, LONGEST_BOND);
    if (!far.arm)
        return NULL;
    /* Measured from one end only, so that rounding cannot make the two disagree. */
    if (far.arm->vertex->id < way->vertex->id)
        far.distance = chain_find_ahead(layout, far.arm, NULL, 2 * LONGEST_BOND).distance;
    vertex_fit_corners(layout, way->vertex);
    vertex_fit_corners(layout, far.arm->vertex);
    return far.distance < MIN(way->mouth + far.arm->mouth + SHORTEST_WAY, LONGEST_BOND - 1)
               ? far.arm->vertex
               : NULL;
}

static int compare_members(const void *first, const void *second)
{
    return compare_int32(&(*(vertex *const *)first)->id, &(*(vertex *const *)second)->id);
}

/* Gives 0 for a tangle that is too large to be one junction, whichever member it starts from. */
static uint32_t gather_members(wpt_layout *layout, vertex *members[MOST_MEMBERS])
{
    uint32_t count = 1;
    for (uint32_t i = 0; i < count; i++) {
        for (size_t k = 0; k < members[i]->arm_count; k++) {
            vertex *other = bonded_junction(layout, &members[i]->arms[k]);
            for (uint32_t known = 0; other && known < count; known++) {
                if (vector_distance(members[known]->at, other->at) > WIDEST_CLUSTER)
                    return 0;
                other = members[known] == other ? NULL : other;
            }
            if (other && count == MOST_MEMBERS)
                return 0;
            if (other)
                members[count++] = other;
        }
    }
    array_sort(members, count, sizeof(vertex *), compare_members);
    return count;
}

bool arm_is_internal(wpt_layout *layout, arm *way)
{
    return bonded_junction(layout, way) != NULL;
}

static incline measure_incline(wpt_layout *layout, arm *way)
{
    const double step = 0.05;
    double station = chain_find_ahead(layout, way, NULL, way->mouth).distance;
    spot on = chain_spot(layout, way, station);
    incline made = {.mouth = arm_pose(layout, on.arm, on.station),
                    .start = way->vertex->at,
                    .half_width = on.arm->section.half_width,
                    .is_internal = arm_is_internal(layout, way)};
    made.mouth.z = arm_height(layout, on.arm, on.station);
    double slope = (made.mouth.z - chain_height(layout, way, station - step)) / step;
    double depth = vector_dot(vector_subtract(made.mouth.at, made.start), made.mouth.direction);
    made.slope = CLAMP(slope, -0.5, 0.5);
    made.depth = MAX(depth, 1);
    made.curvature = (arm_height(layout, way, 0) - made.mouth.z + made.slope * made.depth) /
                     (made.depth * made.depth);
    return made;
}

static bool is_level(wpt_layout *layout, const cluster *group)
{
    double z = group->members[0]->z;
    for (uint32_t i = 0; i < group->member_count; i++) {
        vertex *at = group->members[i];
        for (arm *way = at->arms; way < at->arms + at->arm_count; way++)
            if (arm_height(layout, way, 0) != z || chain_height(layout, way, way->mouth) != z)
                return false;
    }
    return true;
}

static void measure_inclines(wpt_layout *layout, cluster *group)
{
    size_t count = 0;
    for (uint32_t i = 0; i < group->member_count; i++)
        count += group->members[i]->arm_count;
    group->inclines = layout_allocate(layout, count * sizeof(incline));
    group->is_level = !group->inclines;
    for (uint32_t i = 0; group->inclines && i < group->member_count; i++)
        for (size_t k = 0; k < group->members[i]->arm_count; k++)
            group->inclines[group->incline_count++] =
                measure_incline(layout, &group->members[i]->arms[k]);
}

cluster *vertex_cluster(wpt_layout *layout, vertex *at)
{
    if (at->cluster)
        return at->cluster;
    vertex_fit_corners(layout, at);
    vertex *members[MOST_MEMBERS];
    members[0] = at;
    uint32_t count = MAX(gather_members(layout, members), 1U);
    cluster *made = layout_allocate(layout, sizeof *made + count * sizeof(vertex *));
    if (!made)
        return at->cluster = &layout->stub_cluster;
    made->members = memcpy(made + 1, members, count * sizeof(vertex *));
    made->member_count = count;
    for (uint32_t i = 0; i < count; i++)
        members[i]->cluster = made;
    made->is_level = is_level(layout, made);
    if (!made->is_level)
        measure_inclines(layout, made);
    return made;
}

static double square_to_segment(vector from, vector to, vector point)
{
    vector gap = vector_subtract(vector_between(from, to, segment_nearest(from, to, point)), point);
    return vector_dot(gap, gap);
}

/* Shepard's interpolation: an arm counts most near its centre line, and alone at its mouth. */
double junction_height(wpt_layout *layout, vertex *at, vector point)
{
    const cluster *group = vertex_cluster(layout, at);
    if (group->is_level)
        return at->z;
    double sum = 0;
    double weights = 0;
    for (const incline *way = group->inclines; way < group->inclines + group->incline_count;
         way++) {
        double weight = 1 / (square_to_segment(way->start, way->mouth.at, point) + 9);
        weight *= weight;
        if (!way->is_internal) {
            vector across = vector_scale(vector_left(way->mouth.direction), way->half_width);
            weight *= 1 + 9 / (square_to_segment(vector_add(way->mouth.at, across),
                                                 vector_subtract(way->mouth.at, across), point) +
                               1e-6);
        }
        double ahead = vector_dot(vector_subtract(point, way->mouth.at), way->mouth.direction);
        double within = CLAMP(ahead, -way->depth, 0);
        sum += weight * (way->mouth.z + way->slope * ahead + way->curvature * within * within);
        weights += weight;
    }
    return weights > 0 ? sum / weights : at->z;
}

double arm_covered(wpt_layout *layout, arm *way)
{
    landmark behind = arm_junction(layout, way);
    return behind.arm ? MAX(behind.arm->mouth - behind.distance, 0) : 0;
}

double surface_height(wpt_layout *layout, arm *way, double station, vector point)
{
    arm *ends[2] = {way, arm_twin(layout, way)};
    double stations[2] = {station, arm_length(layout, way) - station};
    int nearer = stations[1] < stations[0];
    for (int i = 0; i < 2; i++) {
        double covered = arm_covered(layout, ends[i ^ nearer]);
        if (covered > 0 && stations[i ^ nearer] < covered - 1e-6)
            return junction_height(layout, ends[i ^ nearer]->junction.arm->vertex, point);
    }
    return arm_height(layout, way, station);
}

double height_near_link(wpt_layout *layout, arm *way, vector point)
{
    double station = arm_station_of(layout, way, point);
    for (int hops = 0; hops < 8 && (station < 0 || station > way->length); hops++) {
        arm *end = station < 0 ? way : arm_twin(layout, way);
        if (!vertex_is_plain(layout, end->vertex))
            break;
        way = end->mate;
        station = arm_station_of(layout, way, point);
        station = MAX(station, 0);
    }
    return surface_height(layout, way, station, point);
}
