/* Gives a recipe to a roundabout that is only loose waypoints, as from a map or an older file. */
#include "shape/live/ring.h"

static const double ROUNDNESS = 0.2; /* of the radius, by which a waypoint may miss the circle */

enum {
    FEWEST_POINTS = 5,
    MOST_POINTS = 128
};

/* The one-way road out of `id` that turns most towards the island, but no more than a ring does. */
static wpt_id circle_on(const wpt_network *network, wpt_id behind, wpt_id id)
{
    const wpt_id *exits;
    wpt_id best = WPT_NO_ID;
    double most = -HALF_TURN / 8;
    wpt_point here = metres_of(network, id);
    for (size_t i = wpt_network_neighbours(network, id, &exits); i-- > 0;) {
        wpt_link link;
        wpt_network_get_link(network, id, exits[i], &link, sizeof link);
        double turn =
            ring_sense(network) * plane_turn(plane_heading(metres_of(network, behind), here),
                                             plane_heading(here, metres_of(network, exits[i])));
        if (!link.two_way && link.kind == WPT_KIND_ROAD && turn > most && turn < HALF_TURN / 2) {
            most = turn;
            best = exits[i];
        }
    }
    return best;
}

/* How many waypoints the loop has that comes from `behind` to `start`, or 0 if there is none. */
static size_t trace_loop(const wpt_network *network, wpt_id behind, wpt_id start,
                         wpt_recipe_point points[MOST_POINTS])
{
    wpt_id id = start, last = behind;
    for (size_t count = 0;
         count < MOST_POINTS && id != WPT_NO_ID && !recipe_ring_at(network, id);) {
        points[count] =
            (wpt_recipe_point){id, count == 0 ? WPT_ROLE_RIDER : WPT_ROLE_FILLER,
                               .laid = wpt_network_position(network, id), .along = WPT_DEFAULT};
        count++;
        wpt_id next = circle_on(network, behind, id);
        if (next == start)
            return id == last ? count : 0;
        behind = id;
        id = next;
    }
    return 0;
}

/* The centre is that of the loop's area, which uneven spacing does not pull aside. */
static bool fit_circle(const shaping *work, wpt_recipe *ring)
{
    const wpt_recipe_point *points = ring->points;
    size_t count = ring->point_count;
    wpt_point sum = {0};
    double area = 0, nearest = INFINITY, farthest = 0;
    for (size_t i = 1; i + 1 < count; i++) {
        wpt_point a = point_minus(points[i].laid, points->laid);
        wpt_point b = point_minus(points[i + 1].laid, points->laid);
        area += plane_cross(a, b);
        sum = point_along(sum, point_between(a, b, 0.5), plane_cross(a, b));
    }
    if (area == 0)
        return false;
    ring->centre = tidy_point(work->network, point_along(points->laid, sum, 2 / (3 * area)));
    for (size_t i = 0; i < count; i++) {
        nearest = fmin(nearest, plane_distance(points[i].laid, ring->centre));
        farthest = fmax(farthest, plane_distance(points[i].laid, ring->centre));
    }
    ring->radius = tidy_length(work->network,
                               fmax((nearest + farthest) / 2, WPT_MIN_RING_RADIUS * work->metre));
    return farthest - nearest <= ROUNDNESS * (nearest + farthest);
}

wpt_status ring_adopt(const shaping *work, wpt_id id, bool *adopted)
{
    wpt_recipe_point points[MOST_POINTS];
    const wpt_id *incoming;
    *adopted = false;
    for (size_t i = wpt_network_incoming(work->network, id, &incoming); i-- > 0;) {
        wpt_recipe ring = {.id = WPT_NO_ID,
                           .kind = WPT_RECIPE_ROUNDABOUT,
                           .points = points,
                           .point_count = trace_loop(work->network, incoming[i], id, points)};
        *adopted = ring.point_count >= FEWEST_POINTS && fit_circle(work, &ring);
        for (size_t j = 0; *adopted && j < ring.point_count; j++)
            *adopted =
                !recipe_along(work->network, points[j].id, points[(j + 1) % ring.point_count].id);
        if (*adopted)
            return shaping_allocated(work, recipe_put(work->network, &ring));
    }
    return WPT_OK;
}
