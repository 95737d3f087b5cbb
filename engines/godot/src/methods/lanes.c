/* The map's shape as line segments: its lanes, its footpaths and its extent. */
#include "methods.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Metres. */
static const double ARROW_LENGTH = 1.4;
static const double ARROW_HALF_WIDTH = 0.6;
static const double ARROW_SPACING = 25;

/* Without `coordinates` it only counts. */
typedef struct Lines {
    Space space;
    float *coordinates;
    size_t point_count;
} Lines;

static void add_line(Lines *lines, wpt_point from, wpt_point to)
{
    const Vector3 ends[] = {space_point(&lines->space, from), space_point(&lines->space, to)};
    size_t dimensions = lines->space.flat ? 2 : 3;
    for (size_t i = 0; i < 2 && lines->coordinates; i++)
        memcpy(lines->coordinates + (lines->point_count + i) * dimensions, &ends[i],
               dimensions * sizeof(float));
    lines->point_count += 2;
}

static void add_arrow(Lines *lines, wpt_point tip, wpt_point forward)
{
    wpt_point base = point_along(tip, forward, -ARROW_LENGTH);
    wpt_point left = {-forward.y, forward.x, 0};
    add_line(lines, tip, point_along(base, left, ARROW_HALF_WIDTH));
    add_line(lines, tip, point_along(base, left, -ARROW_HALF_WIDTH));
}

static void add_track(Lines *lines, const wpt_track *track, const wpt_point *points, size_t count)
{
    double to_arrow =
        track->role == WPT_TRACK_LANE ? fmin(track->length, ARROW_SPACING) / 2 : INFINITY;
    for (size_t i = 1; i < count; i++) {
        add_line(lines, points[i - 1], points[i]);
        wpt_point span = point_along(points[i], points[i - 1], -1);
        double length = hypot(span.x, span.y);
        while (to_arrow < length) {
            wpt_point forward = point_along((wpt_point){0}, span, 1 / length);
            add_arrow(lines, point_along(points[i - 1], forward, to_arrow), forward);
            to_arrow += ARROW_SPACING;
        }
        to_arrow -= length;
    }
}

static void add_tracks(Traffic *self, Lines *lines, wpt_kind kind, bool turns)
{
    const wpt_map *map = traffic_map(self);
    wpt_point *points = NULL;
    size_t capacity = 0;
    wpt_track track;
    for (uint32_t i = 0; wpt_map_get_track(map, i, &track, sizeof track); i++) {
        if (track.kind != kind || (track.role == WPT_TRACK_TURN) != turns)
            continue;
        size_t count = wpt_map_track_points(map, i, NULL, 0);
        if (!traffic_reserve(self, &points, &capacity, count, sizeof *points))
            break;
        wpt_map_track_points(map, i, points, count);
        add_track(lines, &track, points, count);
    }
    free(points);
}

static void add_footpaths(const wpt_network *network, Lines *lines)
{
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        wpt_id from = wpt_network_id_at(network, i);
        const wpt_id *to;
        size_t count = wpt_network_neighbours(network, from, &to);
        wpt_link link;
        for (size_t j = 0; j < count; j++)
            if (wpt_network_get_link(network, from, to[j], &link, sizeof link) &&
                link.kind == WPT_KIND_FOOTPATH && (!link.two_way || from < to[j]))
                add_line(lines, wpt_network_to_metres(network, wpt_network_position(network, from)),
                         wpt_network_to_metres(network, wpt_network_position(network, to[j])));
    }
}

static void add_lines(Traffic *self, Lines *lines, wpt_kind kind, bool turns)
{
    if (kind != WPT_KIND_FOOTPATH)
        add_tracks(self, lines, kind, turns);
    else if (!turns)
        add_footpaths(traffic_network(self), lines);
}

static Variant get_lane_lines(Traffic *self, const Argument *arguments)
{
    wpt_kind kind;
    if (!traffic_find_kind(self, arguments[0].text, &kind))
        return NIL;
    Lines counted = {space_local(self->space.flat), NULL, 0};
    Lines lines = counted;
    add_lines(self, &counted, kind, arguments[1].flag);
    Variant packed = packed_new(type_resolve(TYPE_VECTORS, self->space.flat), counted.point_count,
                                (void **)&lines.coordinates);
    add_lines(self, &lines, kind, arguments[1].flag);
    return packed;
}

static Variant get_extent(Traffic *self, const Argument *arguments)
{
    size_t count = self->sim ? wpt_network_waypoint_count(traffic_network(self)) : 0;
    wpt_point low = {0}, high = {0};
    for (size_t i = 0; i < count; i++) {
        const wpt_network *network = traffic_network(self);
        wpt_point at = wpt_network_to_metres(
            network, wpt_network_position(network, wpt_network_id_at(network, i)));
        if (i == 0)
            low = high = at;
        low = (wpt_point){fmin(low.x, at.x), fmin(low.y, at.y), fmin(low.z, at.z)};
        high = (wpt_point){fmax(high.x, at.x), fmax(high.y, at.y), fmax(high.z, at.z)};
    }
    Lines diagonal = {space_local(self->space.flat), NULL, 0};
    Variant packed =
        packed_new(type_resolve(TYPE_VECTORS, self->space.flat), 2, (void **)&diagonal.coordinates);
    add_line(&diagonal, low, high);
    return packed;
}

/* clang-format off */
const Method lane_methods[] = {
    {"get_lane_lines", get_lane_lines, TYPE_VECTORS,
     {{"kind", TYPE_STRING}, {"turns", TYPE_BOOL, true, false}},
     "Pairs of points along the lanes of a kind of way, with arrows, or along its turns. They are "
     "in metres from the node."},
    {"get_extent", get_extent, TYPE_VECTORS, {{0}},
     "Two opposite corners of the box round all waypoints, in metres from the node."},
    {0},
};
/* clang-format on */
