/* Builds the network of a test. */
#include "sim/streets.h"

#include <stdlib.h>

wpt_error failure;
wpt_network *network;
static wpt_kind laid_kind;

void assert_between(double value, double least, double most, const char *name, int line)
{
    if (!(value >= least && value <= most))
        ck_abort_msg("line %d: %s is %g, not from %g to %g", line, name, value, least, most);
}

void lay_nothing(wpt_kind kind)
{
    wpt_network_free(network);
    OK(wpt_network_new(&network, &failure));
    laid_kind = kind;
}

wpt_id point(double x, double y)
{
    wpt_waypoint waypoint;
    wpt_id id;
    wpt_waypoint_defaults(&waypoint, sizeof waypoint);
    waypoint.position = (wpt_point){x, y, 0};
    waypoint.kind = laid_kind;
    waypoint.width = waypoint.speed = WPT_DEFAULT;
    OK(wpt_network_add_waypoint(network, &waypoint, &id, &failure));
    return id;
}

void one_way(wpt_id from, wpt_id to)
{
    OK(wpt_network_connect(network, from, to, false, &failure));
}

void two_way(wpt_id a, wpt_id b)
{
    OK(wpt_network_connect(network, a, b, true, &failure));
}

wpt_id extend(wpt_id from, double x, double y, bool is_two_way)
{
    wpt_id id = point(x, y);
    OK(wpt_network_connect(network, from, id, is_two_way, &failure));
    return id;
}

void lay_street(int count, double spacing, bool is_two_way)
{
    lay_nothing(WPT_KIND_ROAD);
    point(0, 0);
    for (int i = 1; i < count; i++)
        extend(i, i * spacing, 0, is_two_way);
}

void lay_grid(int side, double spacing)
{
    lay_nothing(WPT_KIND_ROAD);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            wpt_id id = point(column * spacing, row * spacing);
            if (column > 0)
                two_way(id - 1, id);
            if (row > 0)
                two_way(id - side, id);
        }
    }
}

void lay_town(int side)
{
    lay_grid(side, 100);
    for (wpt_id id = side + 1; id < 2 * side; id++) {
        set_lanes(id, id + 1, 2);
        SET_WAYPOINT(id, WPT_FIELD_RANK, .rank = 3);
    }
    for (wpt_id id = side + 2; id < side * (side - 1); id += 3) {
        wpt_signal signal;
        wpt_signal_defaults(&signal, sizeof signal);
        signal.sensors = signal.turn_on_red = id % 2;
        OK(wpt_network_set_signal(network, id, &signal, &failure));
    }
    SET_WAYPOINT(2, WPT_FIELD_STOP | WPT_FIELD_Z, .has_stop = true, .stop_wait = 2,
                 .position.z = 5);
    SET_WAYPOINT(extend(3, 200, -60, true), WPT_FIELD_BUILDING, .has_building = true,
                 .building_wait = 8);
    extend(side + 1, -80, 100, false);
    one_way(point(-80, 200), 2 * side + 1);
    laid_kind = WPT_KIND_WATERWAY;
    extend(point(0, -150), 400, -150, true);
    laid_kind = WPT_KIND_ROAD;
}

void lay_crossroads(wpt_kind kind, double arm)
{
    lay_nothing(kind);
    point(0, 0);
    extend(CENTRE, arm, 0, true);
    extend(CENTRE, 0, arm, true);
    extend(CENTRE, -arm, 0, true);
    extend(CENTRE, 0, -arm, true);
}

void set_waypoint(wpt_id id, uint32_t fields, const wpt_waypoint *values)
{
    OK(wpt_network_set_waypoint(network, id, values, fields, &failure));
}

void set_link(wpt_id from, wpt_id to, uint32_t fields, const wpt_link *values)
{
    OK(wpt_network_set_link(network, from, to, values, fields, &failure));
}

void set_lanes(wpt_id a, wpt_id b, int lanes)
{
    bool is_two_way = wpt_network_has_link(network, b, a);
    double width = 2 * HALF_LANE * lanes * (is_two_way ? 2 : 1);
    SET_LINK(a, b, WPT_LINK_LANES | WPT_LINK_WIDTH, .lanes = lanes, .width = width);
    if (is_two_way)
        SET_LINK(b, a, WPT_LINK_LANES, .lanes = lanes);
}

void set_drive(wpt_drive side)
{
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    settings.drive = side;
    OK(wpt_network_set_settings(network, &settings, &failure));
}

void set_count(size_t type_index, int count)
{
    wpt_agent_type type;
    ck_assert(wpt_network_get_agent_type(network, type_index, &type, sizeof type));
    type.count = count;
    OK(wpt_network_set_agent_type(network, type_index, &type, &failure));
}

void add_signal(wpt_id id)
{
    SET_WAYPOINT(id, WPT_FIELD_SIGNAL, .has_signal = true);
}

int32_t add_order(const char *type, int agents, bool loop, const wpt_id *waypoints, size_t count)
{
    wpt_order order;
    int32_t id;
    wpt_order_defaults(&order, sizeof order);
    order.name = "Line";
    order.agent_type = type;
    order.agent_count = agents;
    order.loop = loop;
    order.waypoints = waypoints;
    order.waypoint_count = count;
    OK(wpt_network_add_order(network, &order, &id, &failure));
    return id;
}

size_t add_slow_type(double top_speed)
{
    wpt_agent_type type;
    size_t index;
    wpt_agent_type_defaults(&type, sizeof type, WPT_KIND_ROAD);
    type.name = "tractor";
    type.top_speed = top_speed;
    OK(wpt_network_add_agent_type(network, &type, &index, &failure));
    return index;
}

uint32_t draw(uint32_t *seed, uint32_t bound)
{
    *seed = *seed * 1664525U + 1013904223U;
    return (uint32_t)((uint64_t)*seed * bound >> 32);
}

int seed_count(int usual)
{
    const char *asked = getenv("WAYPOINT_TEST_SEEDS");
    return asked ? (int)strtol(asked, NULL, 10) : usual;
}
