/*
 * Islands. Each is a loop of centre lines with no way inside it. The ways hide its rim, so it shows
 * just where they leave a hole.
 */
#include "links.h"
#include "plan.h"

/* Metres. A loop's width is twice its free area over its perimeter, as a circle's radius is. */
static const double WIDEST_ISLAND = 7;
static const double WIDEST_ROUNDABOUT = 50;
static const double WIDEST_STRIP = 2.5; /* between a road and its pavement */
static const double LONGEST_PERIMETER = 4000;
/* An area against that of a circle of the same perimeter. A square has 0.79. */
static const double LEAST_ROUNDNESS = 0.85;

typedef struct {
    GArray *corners;
    Kinds kinds; /* of the links that it follows */
    double area, perimeter;
    double covered;             /* about how much of its area the ways take */
    size_t forwards, backwards; /* links that may be driven with the loop, and against it */
    bool has_bridge, has_road, has_footpath;
} Loop;

/* The way at `at` that turns most to the left for one who comes from `from`. */
static wpt_id leftmost_exit(const wpt_network *network, Kinds kinds, wpt_id from, wpt_id at)
{
    wpt_id exits[MOST_ADJACENT];
    wpt_point here = waypoint_metres(network, at);
    double back = plane_heading(here, waypoint_metres(network, from));
    wpt_id best = from;
    double least = INFINITY;
    for (size_t i = 0, count = links_adjacent(network, at, kinds, exits); i < count; i++) {
        double turn = back - plane_heading(here, waypoint_metres(network, exits[i]));
        turn += turn <= 0 ? 2 * HALF_TURN : 0;
        if (turn < least) {
            least = turn;
            best = exits[i];
        }
    }
    return best;
}

/* Follows the left side of the ways. False if it runs into a link that was followed before. */
static bool follow_loop(const wpt_network *network, const Bridges *bridges, wpt_link_ends start,
                        GHashTable *followed, Loop *loop)
{
    wpt_point origin = waypoint_metres(network, start.from);
    wpt_link_ends link = start;
    do {
        if (!link_set_add(followed, link.from, link.to))
            return false;
        wpt_point a = waypoint_metres(network, link.from);
        wpt_point b = waypoint_metres(network, link.to);
        g_array_append_vals(loop->corners, &(Corner){a, true}, 1);
        loop->area += plane_cross(point_minus(a, origin), point_minus(b, origin)) / 2;
        loop->perimeter += plane_distance(a, b);
        wpt_link way;
        link_between(network, link.from, link.to, &way);
        loop->covered += plane_distance(a, b) * way.width * wpt_network_scale(network) / 2;
        loop->has_road |= way.kind == WPT_KIND_ROAD;
        loop->has_footpath |= way.kind == WPT_KIND_FOOTPATH;
        loop->forwards += wpt_network_has_link(network, link.from, link.to);
        loop->backwards += wpt_network_has_link(network, link.to, link.from);
        loop->has_bridge |= bridges_carry_link(bridges, link.from, link.to, a.z);
        link = (wpt_link_ends){link.to, leftmost_exit(network, loop->kinds, link.from, link.to)};
    } while (link.from != start.from || link.to != start.to);
    return true;
}

static bool is_island(const Loop *loop)
{
    if (loop->has_bridge || loop->area < 1 || loop->perimeter > LONGEST_PERIMETER)
        return false;
    double width = 2 * (loop->area - loop->covered) / loop->perimeter;
    if (loop->kinds == KINDS_LAND)
        return loop->has_road && loop->has_footpath && width < WIDEST_STRIP;
    bool is_roundabout =
        (loop->forwards == 0 || loop->backwards == 0) &&
        4 * HALF_TURN * loop->area > LEAST_ROUNDNESS * loop->perimeter * loop->perimeter;
    return width < (is_roundabout ? WIDEST_ROUNDABOUT : WIDEST_ISLAND);
}

static void add_loops(GPtrArray *patches, const wpt_network *network, const Bridges *bridges,
                      Kinds kinds)
{
    g_autoptr(GHashTable) followed = link_set_new();
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(Corner));
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        wpt_id from = wpt_network_id_at(network, i);
        wpt_id to[MOST_ADJACENT];
        for (size_t j = 0, count = links_adjacent(network, from, kinds, to); j < count; j++) {
            Loop loop = {g_array_set_size(corners, 0), kinds};
            if (follow_loop(network, bridges, (wpt_link_ends){from, to[j]}, followed, &loop) &&
                is_island(&loop))
                g_ptr_array_add(patches, patch_new(&(Patch){ROLE_ISLAND},
                                                   (const Corner *)corners->data, corners->len));
        }
    }
}

void plan_add_islands(GPtrArray *patches, const wpt_network *network, const Bridges *bridges)
{
    add_loops(patches, network, bridges, KINDS_ROAD);
    add_loops(patches, network, bridges, KINDS_LAND);
}
