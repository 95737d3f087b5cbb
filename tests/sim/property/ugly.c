/* Lays a crooked grid of streets, then spoils it in a few ways that the seed picks. */
#include "sim/property/ugly.h"

#include "support/support.h"

#include <math.h>
#include <waypoint/shape.h>

typedef struct builder {
    wpt_network *network;
    uint64_t random;
    wpt_error error;
    bool has_footpath;
} builder;

typedef struct street {
    wpt_id from, to;
    wpt_point start;
    double angle, length;
} street;

static double between(builder *town, double low, double high)
{
    town->random = town->random * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (double)(town->random >> 40) / (1 << 24);
}

static int below(builder *town, size_t limit)
{
    return (int)between(town, 0, (double)limit);
}

static double either_side(builder *town, double low_degrees, double high_degrees)
{
    double angle = between(town, low_degrees, high_degrees) * M_PI / 180;
    return below(town, 2) ? angle : -angle;
}

static wpt_point towards(wpt_point start, double angle, double distance)
{
    return (wpt_point){start.x + cos(angle) * distance, start.y + sin(angle) * distance, start.z};
}

static wpt_id add(builder *town, wpt_point position, wpt_kind kind)
{
    wpt_waypoint waypoint;
    wpt_waypoint_defaults(&waypoint, sizeof waypoint);
    waypoint.position =
        (wpt_point){round(position.x * 100) / 100, round(position.y * 100) / 100, position.z};
    waypoint.kind = kind;
    waypoint.width = waypoint.speed = WPT_DEFAULT;
    wpt_id id;
    ASSERT_OK(wpt_network_add_waypoint(town->network, &waypoint, &id, &town->error), town->error);
    return id;
}

static void join(builder *town, wpt_id from, wpt_id to)
{
    if (from != to)
        ASSERT_OK(wpt_network_connect(town->network, from, to, true, &town->error), town->error);
}

static wpt_id extend(builder *town, wpt_id from, double angle, double distance)
{
    wpt_point start = wpt_network_position(town->network, from);
    wpt_id added = add(town, towards(start, angle, distance), WPT_KIND_ROAD);
    join(town, from, added);
    return added;
}

/* A level two-way road of some length. There is always one, because each fault leaves several. */
static street pick_street(builder *town)
{
    for (;;) {
        const wpt_id *others;
        wpt_id from = wpt_network_id_at(town->network,
                                        below(town, wpt_network_waypoint_count(town->network)));
        size_t count = wpt_network_neighbours(town->network, from, &others);
        wpt_link link;
        if (count == 0 || !wpt_network_get_link(town->network, from, others[below(town, count)],
                                                &link, sizeof link))
            continue;
        wpt_point a = wpt_network_position(town->network, from);
        wpt_point b = wpt_network_position(town->network, link.to);
        double length = hypot(b.x - a.x, b.y - a.y);
        if (link.two_way && link.kind == WPT_KIND_ROAD && length > 25 && a.z == 0 && b.z == 0)
            return (street){from, link.to, a, atan2(b.y - a.y, b.x - a.x), length};
    }
}

static wpt_id split(builder *town, street road, double along)
{
    wpt_id middle = add(town, towards(road.start, road.angle, along), WPT_KIND_ROAD);
    ASSERT_OK(wpt_network_disconnect(town->network, road.from, road.to, true, &town->error),
              town->error);
    join(town, road.from, middle);
    join(town, middle, road.to);
    return middle;
}

static void change(builder *town, wpt_id id, wpt_waypoint values, uint32_t fields)
{
    values.size = sizeof values;
    ASSERT_OK(wpt_network_set_waypoint(town->network, id, &values, fields, &town->error),
              town->error);
}

static void add_short_link(builder *town)
{
    street road = pick_street(town);
    wpt_id middle = split(town, road, between(town, 0.3, 12));
    double angle = road.angle + either_side(town, 50, 130);
    extend(town, middle, angle, between(town, 25, 45));
}

static void add_sharp_fork(builder *town)
{
    street road = pick_street(town);
    double angle = road.angle + either_side(town, 5, 25);
    join(town, extend(town, road.from, angle, road.length * between(town, 0.4, 0.8)), road.to);
}

static void add_unmarked_crossing(builder *town)
{
    street road = pick_street(town);
    wpt_point middle = towards(road.start, road.angle, road.length * between(town, 0.3, 0.7));
    double angle = road.angle + either_side(town, 25, 90);
    wpt_id near = add(town, towards(middle, angle, -between(town, 15, 30)), WPT_KIND_ROAD);
    join(town, road.from, near);
    join(town, extend(town, near, angle, between(town, 45, 60)), road.to);
}

static void add_coincident_points(builder *town)
{
    street road = pick_street(town);
    wpt_id twin = split(town, road, 0);
    if (below(town, 2))
        extend(town, twin, road.angle + either_side(town, 30, 60), 40);
}

static void add_dead_end(builder *town)
{
    street road = pick_street(town);
    wpt_id middle = split(town, road, road.length / 2);
    double angle = road.angle + either_side(town, 30, 150);
    extend(town, middle, angle, between(town, 3, 35));
}

static void add_hairpin(builder *town)
{
    street road = pick_street(town);
    double angle = road.angle + either_side(town, 60, 120);
    wpt_id tip = extend(town, split(town, road, road.length / 2), angle, between(town, 30, 50));
    angle += either_side(town, 150, 175);
    extend(town, tip, angle, between(town, 15, 25));
}

static void make_one_way(builder *town)
{
    street road = pick_street(town);
    ASSERT_OK(wpt_network_disconnect(town->network, road.to, road.from, false, &town->error),
              town->error);
}

static void add_lanes(builder *town)
{
    street road = pick_street(town);
    wpt_link link;
    wpt_link_defaults(&link, sizeof link);
    link.lanes = 2 + below(town, 2);
    link.width = 7.0 * link.lanes;
    uint32_t fields = WPT_LINK_LANES | WPT_LINK_WIDTH;
    ASSERT_OK(wpt_network_set_link(town->network, road.from, road.to, &link, fields, &town->error),
              town->error);
    ASSERT_OK(wpt_network_set_link(town->network, road.to, road.from, &link, fields, &town->error),
              town->error);
}

static void add_control(builder *town)
{
    wpt_id id = pick_street(town).from;
    change(town, id, (wpt_waypoint){.has_signal = true, .has_stop = true, .stop_wait = 2},
           below(town, 3) ? WPT_FIELD_SIGNAL : WPT_FIELD_STOP);
}

static void change_class(builder *town)
{
    street road = pick_street(town);
    wpt_waypoint values = {.speed = between(town, 4, 28)};
    values.width = between(town, 4.5, 9);
    values.rank = below(town, 5);
    change(town, road.from, values, WPT_FIELD_SPEED | WPT_FIELD_WIDTH | WPT_FIELD_RANK);
    change(town, road.to, values, WPT_FIELD_SPEED | WPT_FIELD_RANK);
}

static void add_bridge(builder *town)
{
    street road = pick_street(town);
    wpt_point top = towards(road.start, road.angle + either_side(town, 20, 40), 60);
    top.z = between(town, 1, 6);
    wpt_id crest = add(town, top, WPT_KIND_ROAD);
    join(town, road.from, crest);
    join(town, crest, pick_street(town).to);
}

/* Over a waypoint of the road, or over none. */
static void add_footpath(builder *town)
{
    street road = pick_street(town);
    double along = road.length * between(town, 0.1, 0.6);
    double angle = road.angle + either_side(town, 45, 90);
    wpt_point middle = towards(road.start, road.angle, along);
    wpt_id near = add(town, towards(middle, angle, -22), WPT_KIND_FOOTPATH);
    wpt_id over = below(town, 2) ? split(town, road, along) : near;
    join(town, near, over);
    join(town, over, add(town, towards(middle, angle, 22), WPT_KIND_FOOTPATH));
    town->has_footpath = true;
}

static void lay_grid(builder *town)
{
    enum {
        MOST = 4
    };
    wpt_id ids[MOST][MOST];
    int columns = 3 + below(town, 2), rows = 2 + below(town, 2);
    double block = between(town, 60, 120);
    for (int i = 0; i < columns; i++) {
        for (int j = 0; j < rows; j++) {
            double angle = between(town, 0, 2 * M_PI);
            wpt_point position =
                towards((wpt_point){i * block, j * block, 0}, angle, between(town, 0, block / 4));
            ids[i][j] = add(town, position, WPT_KIND_ROAD);
            join(town, ids[i][j], ids[i > 0 ? i - 1 : 0][j]);
            join(town, ids[i][j], ids[i][j > 0 ? j - 1 : 0]);
        }
    }
}

static void set_count(builder *town, size_t index, int count)
{
    wpt_agent_type type;
    ck_assert(wpt_network_get_agent_type(town->network, index, &type, sizeof type));
    type.count = count;
    ASSERT_OK(wpt_network_set_agent_type(town->network, index, &type, &town->error), town->error);
}

static void add_vans(builder *town)
{
    wpt_agent_type van;
    wpt_agent_type_defaults(&van, sizeof van, WPT_KIND_ROAD);
    van.name = "van";
    van.length = round(between(town, 5.5, 9) * 10) / 10;
    van.width = 2.2;
    van.turning_radius = 5.5;
    van.top_speed = 11;
    van.count = 3;
    ASSERT_OK(wpt_network_add_agent_type(town->network, &van, NULL, &town->error), town->error);
}

static void populate(builder *town, unsigned seed)
{
    wpt_settings settings;
    wpt_network_get_settings(town->network, &settings, sizeof settings);
    settings.drive = below(town, 2) ? WPT_DRIVE_LEFT : WPT_DRIVE_RIGHT;
    ASSERT_OK(wpt_network_set_settings(town->network, &settings, &town->error), town->error);
    wpt_scene scene;
    wpt_network_get_scene(town->network, &scene, sizeof scene);
    scene.seed = seed;
    scene.mode = below(town, 3) ? WPT_MODE_TRIPS : WPT_MODE_WANDER;
    ASSERT_OK(wpt_network_set_scene(town->network, &scene, &town->error), town->error);
    set_count(town, WPT_TYPE_CAR, 8 + below(town, 30));
    set_count(town, WPT_TYPE_BUS, below(town, 3) ? 0 : 2);
    set_count(town, WPT_TYPE_PEDESTRIAN, town->has_footpath ? 10 : 0);
    set_count(town, WPT_TYPE_BOAT, 0);
    if (below(town, 3) == 0)
        add_vans(town);
}

/* Along every road, however it runs, so that they graze and cross the others. */
static void add_pavements(builder *town)
{
    wpt_id ids[128];
    size_t count = wpt_network_waypoint_count(town->network);
    ck_assert_uint_le(count, sizeof ids / sizeof ids[0]);
    for (size_t i = 0; i < count; i++)
        ids[i] = wpt_network_id_at(town->network, i);
    ASSERT_OK(wpt_network_add_pavements(town->network, ids, count, between(town, 1.5, 3), true,
                                        NULL, &town->error),
              town->error);
    set_count(town, WPT_TYPE_PEDESTRIAN, 50);
}

wpt_network *ugly_network(unsigned seed, ugly_load load)
{
    static void (*const faults[])(builder *) = {
        add_short_link,        add_sharp_fork, add_unmarked_crossing,
        add_coincident_points, add_dead_end,   add_hairpin,
        make_one_way,          add_lanes,      add_control,
        change_class,          add_bridge,     add_footpath,
    };
    size_t kinds = sizeof faults / sizeof faults[0];
    builder town = {.random = seed * 0x9e3779b97f4a7c15U};
    ASSERT_OK(wpt_network_new(&town.network, &town.error), town.error);
    lay_grid(&town);
    /* Any run of seeds as long as the list has every kind of fault. */
    faults[seed % kinds](&town);
    for (int more = below(&town, 6); more > 0; more--)
        faults[below(&town, kinds)](&town);
    populate(&town, seed);
    if (seed % 7 == 3 || load == UGLY_CROWD)
        add_pavements(&town);
    /* These come last, so that a seed lays the same roads under every load. */
    if (load == UGLY_BUSES)
        set_count(&town, WPT_TYPE_BUS, 4 + below(&town, 6));
    if (load == UGLY_CROWD)
        set_count(&town, WPT_TYPE_PEDESTRIAN, 200 + below(&town, 200));
    return town.network;
}
