/* Lays the networks of the scenes. */
#include "scenes/layouts.h"

#include "geometry/plane.h"
#include "sim/streets.h"

#include <waypoint/shape.h>

enum {
    MOST_PAVED = 32, /* waypoints */
};

/* Two-way and row by row, eastwards of `west`. Returns the first waypoint. */
static wpt_id add_grid(double west, int side, double spacing, int lanes)
{
    wpt_id first = (wpt_id)wpt_network_waypoint_count(network) + 1;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            wpt_id id = point(west + column * spacing, row * spacing);
            const wpt_id others[] = {column > 0 ? id - 1 : id, row > 0 ? id - side : id};
            for (size_t i = 0; i < COUNT(others); i++) {
                if (others[i] != id)
                    two_way(others[i], id);
                if (others[i] != id && lanes > 1)
                    set_lanes(others[i], id, lanes);
            }
        }
    }
    return first;
}

/* Joins the waypoints from 1 to `last` into a one-way loop. */
static void close_loop(wpt_id last, int lanes)
{
    for (wpt_id id = 1; id <= last; id++) {
        one_way(id, id % last + 1);
        if (lanes > 1)
            set_lanes(id, id % last + 1, lanes);
    }
}

static wpt_id point_at(vector place)
{
    return point(round(place.x * 100) / 100, round(place.y * 100) / 100);
}

/* A bus cannot turn at a dead end, and keeps out of a street that has no such loop. */
static void add_turning_loop(wpt_id end)
{
    const wpt_id *before;
    ck_assert_uint_eq(wpt_network_neighbours(network, end, &before), 1);
    vector start = point_in_plane(wpt_network_position(network, end));
    vector outwards =
        vector_unit(vector_subtract(start, point_in_plane(wpt_network_position(network, *before))));
    const vector corners[] = {{25, -20}, {50, -20}, {65, 0}, {50, 20}, {25, 20}};
    wpt_id last = end;
    for (size_t i = 0; i < COUNT(corners); i++) {
        wpt_id next = point_at(vector_add(start, vector_rotate(corners[i], outwards)));
        one_way(last, next);
        last = next;
    }
    one_way(last, end);
}

static void pave(void)
{
    wpt_id ids[MOST_PAVED];
    size_t count = wpt_network_waypoint_count(network);
    ck_assert_uint_le(count, COUNT(ids));
    for (size_t i = 0; i < count; i++)
        ids[i] = wpt_network_id_at(network, i);
    OK(wpt_network_add_pavements(network, ids, count, WPT_DEFAULT, true, NULL, &failure));
}

void lay_blocks(const layout_plan *plan)
{
    lay_nothing(WPT_KIND_ROAD);
    add_grid(0, 6, plan->size, plan->lanes);
}

void lay_bottleneck(const layout_plan *plan)
{
    lay_nothing(WPT_KIND_ROAD);
    wpt_id west = add_grid(0, 4, plan->size, plan->lanes);
    wpt_id east = add_grid(3 * plan->size + 250, 4, plan->size, plan->lanes);
    two_way(west + 7, east + 4);
    for (wpt_id id = west; id < east + 16; id++)
        if (wpt_network_neighbours(network, id, NULL) == 4)
            add_signal(id);
}

void lay_roundabout(const layout_plan *plan)
{
    const int corners = 16;
    lay_nothing(WPT_KIND_ROAD);
    for (int i = 0; i < corners; i++) {
        wpt_id id = point_at(vector_scale(vector_from_angle(2 * PI * i / corners), plan->size));
        SET_WAYPOINT(id, WPT_FIELD_RANK, .rank = 2);
    }
    close_loop(corners, plan->lanes);
    for (int i = 0; i < corners; i += corners / 4) {
        vector outwards = vector_from_angle(2 * PI * i / corners);
        wpt_id end = point_at(vector_scale(outwards, plan->size + 180));
        two_way(i + 1, end);
        set_lanes(i + 1, end, plan->lanes);
    }
}

void lay_bus_roundabout(const layout_plan *plan)
{
    lay_roundabout(plan);
    wpt_id last = (wpt_id)wpt_network_waypoint_count(network);
    for (wpt_id end = last - 3; end <= last; end++)
        add_turning_loop(end);
}

void lay_small_loop(const layout_plan *plan)
{
    double size = plan->size;
    const vector corners[] = {{0, 0},       {size / 2, 0},    {size, 0},
                              {size, size}, {size / 2, size}, {0, size}};
    lay_nothing(WPT_KIND_ROAD);
    for (size_t i = 0; i < COUNT(corners); i++)
        point_at(corners[i]);
    close_loop(COUNT(corners), plan->lanes);
    two_way(2, 5);
}

void lay_lane_loop(const layout_plan *plan)
{
    const int per_side = 3;
    vector place = {0, 0}, heading = {1, 0};
    vector outwards[12];
    lay_nothing(WPT_KIND_ROAD);
    for (int i = 0; i < 4 * per_side; i++) {
        point_at(place);
        outwards[i] = vector_along(place, vector_left(heading), -70);
        place = vector_along(place, heading, plan->size);
        if (i % per_side == per_side - 1)
            heading = vector_left(heading);
    }
    close_loop(4 * per_side, plan->lanes);
    for (int i = 0; i < 4 * per_side; i++)
        if (i % per_side != 0)
            two_way(i + 1, point_at(outwards[i]));
}

void lay_cul_de_sac(const layout_plan *plan)
{
    lay_nothing(WPT_KIND_ROAD);
    add_grid(0, 2, 120, plan->lanes);
    wpt_id corner = extend(1, -plan->size, 0, true);
    add_turning_loop(extend(corner, -plan->size, -50, true));
}

void lay_lane_drops(const layout_plan *plan)
{
    lay_nothing(WPT_KIND_ROAD);
    for (int i = 0; i <= plan->lanes; i++)
        point(i * plan->size, 0);
    point(plan->lanes * plan->size, 100);
    wpt_id last = point(0, 100);
    close_loop(last, plan->lanes);
    for (int i = 1; i < plan->lanes; i++)
        set_lanes(i + 1, i + 2, plan->lanes - i);
}

void lay_paved_crossroads(const layout_plan *plan)
{
    lay_crossroads(WPT_KIND_ROAD, plan->size);
    pave();
}

void lay_paved_signal(const layout_plan *plan)
{
    lay_paved_crossroads(plan);
    add_signal(CENTRE);
}

void lay_paved_blocks(const layout_plan *plan)
{
    lay_nothing(WPT_KIND_ROAD);
    add_grid(0, 4, plan->size, plan->lanes);
    add_signal(6);
    add_signal(11);
    pave();
}

static void add_wall(double west, double east, double near, double far)
{
    const wpt_point corners[] = {{west, near}, {east, near}, {east, far}, {west, far}};
    wpt_obstacle wall;
    wpt_obstacle_defaults(&wall, sizeof wall);
    wall.points = corners;
    wall.point_count = COUNT(corners);
    OK(wpt_network_add_obstacle(network, &wall, NULL, &failure));
}

void lay_passage(const layout_plan *plan)
{
    lay_nothing(WPT_KIND_FOOTPATH);
    wpt_id west = add_grid(0, 3, 20, 1), east = add_grid(80, 3, 20, 1);
    two_way(west + 5, east + 3);
    add_wall(50, 70, 20 + plan->size / 2, 60);
    add_wall(50, 70, 20 - plan->size / 2, -20);
}

void lay_footpath_cross(const layout_plan *plan)
{
    lay_crossroads(WPT_KIND_FOOTPATH, plan->size);
}

void lay_canals(const layout_plan *plan)
{
    lay_nothing(WPT_KIND_WATERWAY);
    extend(add_grid(0, 3, plan->size, 1), -plan->size, 0, true);
}
