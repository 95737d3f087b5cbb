/* Turning a junction into a roundabout. Lengths here are in metres. */
#include "shape/toolkit.h"

static const double USUAL_RADIUS = 16;
static const double LEAST_RADIUS = 7;
static const double GREATEST_RADIUS = 35; /* that is chosen unasked */
static const double SHORTEST_ARM = 4;     /* outside the ring */
static const double RING_WIDTH = 6;
static const double SIDEWAYS_ACCELERATION = 3.5; /* sets the ring's limit */
static const double STEP = 25 * DEGREE;          /* at most, between the ring's waypoints */

typedef struct arm {
    wpt_id id;    /* the nearest waypoint that stays */
    double angle; /* measured the way that traffic circles */
    double width;
} arm;

typedef struct roundabout {
    wpt_network *network;
    wpt_id junction;
    wpt_point centre;
    double radius;
    double sense; /* 1 anticlockwise, -1 clockwise */
    arm arms[2 * WPT_MAX_NEIGHBOURS];
    size_t arm_count;
    wpt_waypoint entry; /* what the ring is like where an arm joins it */
    id_array ring;
} roundabout;

static int compare_arms(const void *left, const void *right)
{
    const arm *a = left;
    const arm *b = right;
    return a->angle != b->angle ? (a->angle < b->angle ? -1 : 1) : compare_int32(a, b);
}

static void find_arms(roundabout *work)
{
    adjacent roads;
    find_adjacent(work->network, work->junction, WPT_KIND_ROAD, &roads);
    work->arm_count = 0;
    wpt_link link;
    for (size_t i = 0; i < roads.count; i++)
        if (get_either_link(work->network, work->junction, roads.ids[i], &link)) {
            double heading = plane_heading(work->centre, metres_of(work->network, roads.ids[i]));
            work->arms[work->arm_count++] = (arm){roads.ids[i], heading * work->sense,
                                                  link.width * wpt_network_scale(work->network)};
            if (link.rank >= work->entry.rank && link.rank < WPT_MAX_RANK)
                work->entry.rank = link.rank + 1;
        }
    array_sort(work->arms, work->arm_count, sizeof *work->arms, compare_arms);
}

static double angle_to_next(const roundabout *work, size_t index)
{
    return index + 1 < work->arm_count
               ? work->arms[index + 1].angle - work->arms[index].angle
               : work->arms[0].angle + 2 * HALF_TURN - work->arms[index].angle;
}

/* What follows `id` if that only shapes the road, and so may be swallowed; or else WPT_NO_ID. */
static wpt_id beyond_plain(const roundabout *work, wpt_id behind, wpt_id id)
{
    adjacent others;
    wpt_waypoint waypoint;
    find_adjacent(work->network, id, WPT_DEFAULT, &others);
    if (others.count != 2 || need_waypoint(work->network, id, &waypoint, NULL) != WPT_OK ||
        waypoint.has_stop || waypoint.has_building || waypoint.has_signal || *waypoint.name)
        return WPT_NO_ID;
    wpt_id next = others.ids[others.ids[0] == behind];
    return next == work->junction ? WPT_NO_ID : next;
}

static double distance_to(const roundabout *work, wpt_id id)
{
    return plane_distance(work->centre, metres_of(work->network, id));
}

/* The widest ring, up to `radius`, that leaves a stub of this arm. */
static double room_on_arm(const roundabout *work, wpt_id id, double radius)
{
    wpt_id behind = work->junction;
    while (distance_to(work, id) < radius + SHORTEST_ARM) {
        wpt_id next = beyond_plain(work, behind, id);
        if (next == WPT_NO_ID)
            return distance_to(work, id) - SHORTEST_ARM;
        behind = id;
        id = next;
    }
    return radius;
}

static wpt_status choose_radius(roundabout *work, double asked, wpt_error *error)
{
    double radius = asked == WPT_DEFAULT ? USUAL_RADIUS : asked * wpt_network_scale(work->network);
    if (!(radius >= LEAST_RADIUS))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A roundabout's radius is at least %d m"),
                    (int)LEAST_RADIUS);
    for (size_t i = 0; asked == WPT_DEFAULT && i < work->arm_count; i++) {
        double apart = (work->arms[i].width + work->arms[(i + 1) % work->arm_count].width) / 2;
        radius = fmax(radius, fmin((apart + 10) / angle_to_next(work, i), GREATEST_RADIUS));
    }
    double least = asked == WPT_DEFAULT ? LEAST_RADIUS : radius;
    for (size_t i = 0; i < work->arm_count; i++) {
        radius = room_on_arm(work, work->arms[i].id, radius);
        if (radius < least)
            return FAIL(error, WPT_ERROR_ARGUMENT,
                        _("The road to waypoint %d is too short for this roundabout"),
                        work->arms[i].id);
    }
    work->radius = radius;
    return WPT_OK;
}

static wpt_status swallow_shape_points(roundabout *work, wpt_error *error)
{
    for (size_t i = 0; i < work->arm_count; i++) {
        wpt_id id = work->arms[i].id;
        while (distance_to(work, id) < work->radius + SHORTEST_ARM) {
            wpt_id next = beyond_plain(work, work->junction, id);
            if (next == WPT_NO_ID)
                break;
            TRY(move_link_end(work->network, next, id, work->junction, error));
            TRY(wpt_network_delete_waypoint(work->network, id, error));
            id = next;
        }
    }
    find_arms(work);
    return WPT_OK;
}

static wpt_point on_ring(const roundabout *work, double angle)
{
    return tidy_from_metres(
        work->network,
        point_along(work->centre, plane_direction(angle * work->sense), work->radius));
}

static wpt_status add_to_ring(roundabout *work, wpt_waypoint like, double angle, wpt_id *id,
                              wpt_error *error)
{
    like.position = on_ring(work, angle);
    TRY(wpt_network_add_waypoint(work->network, &like, id, error));
    return note_id(&work->ring, *id, error);
}

/* The entries keep the junction's width and speed, for the arms. Those between set the ring's. */
static wpt_status lay_arc(roundabout *work, size_t index, wpt_error *error)
{
    double scale = wpt_network_scale(work->network);
    wpt_waypoint between = work->entry;
    between.width = tidy_length(work->network, RING_WIDTH / scale);
    between.speed = fmin(between.speed, round(sqrt(SIDEWAYS_ACCELERATION * work->radius)) / scale);
    double arc = angle_to_next(work, index);
    if (arc * work->radius < 2)
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("The road to waypoint %d runs too close to the next for a roundabout"),
                    work->arms[index].id);
    int steps = (int)fmax(2, ceil(arc / STEP));
    wpt_id id;
    for (int step = 1; step < steps; step++)
        TRY(add_to_ring(work, between, work->arms[index].angle + arc * step / steps, &id, error));
    return WPT_OK;
}

/* Footpaths that met at the junction now meet on the island, and cross the ring to get there. */
static wpt_status keep_footpaths(roundabout *work, id_array *nearby, wpt_error *error)
{
    adjacent paths;
    find_adjacent(work->network, work->junction, WPT_KIND_FOOTPATH, &paths);
    if (paths.count == 0)
        return WPT_OK;
    wpt_waypoint island;
    wpt_waypoint_defaults(&island, sizeof island);
    island.kind = WPT_KIND_FOOTPATH;
    island.group = work->entry.group;
    island.position = tidy_from_metres(work->network, work->centre);
    TRY(wpt_network_add_waypoint(work->network, &island, &island.id, error));
    TRY(note_id(nearby, island.id, error));
    for (size_t i = 0; i < paths.count; i++) {
        TRY(move_link_end(work->network, paths.ids[i], work->junction, island.id, error));
        TRY(note_id(nearby, paths.ids[i], error));
    }
    for (size_t i = 0; i < work->ring.count; i++)
        TRY(note_id(nearby, work->ring.items[i], error));
    return wpt_network_join_crossings(work->network, nearby->items, nearby->count, NULL, error);
}

static wpt_status lay_ring(roundabout *work, wpt_error *error)
{
    wpt_network *network = work->network;
    work->entry.position = on_ring(work, work->arms[0].angle);
    TRY(wpt_network_set_waypoint(
        network, work->junction, &work->entry,
        WPT_FIELD_POSITION | WPT_FIELD_RANK | WPT_FIELD_STOP | WPT_FIELD_SIGNAL, error));
    TRY(note_id(&work->ring, work->junction, error));
    for (size_t i = 0; i < work->arm_count; i++) {
        wpt_id entry;
        if (i > 0) {
            TRY(add_to_ring(work, work->entry, work->arms[i].angle, &entry, error));
            TRY(move_link_end(network, work->arms[i].id, work->junction, entry, error));
        }
        TRY(lay_arc(work, i, error));
    }
    for (size_t i = 0; i < work->ring.count; i++) {
        wpt_id next = work->ring.items[(i + 1) % work->ring.count];
        TRY(wpt_network_connect(network, work->ring.items[i], next, false, error));
        TRY(wpt_network_set_next(network, work->ring.items[i], next, error));
    }
    return WPT_OK;
}

static wpt_status build(roundabout *work, double radius, wpt_error *error)
{
    wpt_settings settings;
    wpt_waypoint junction;
    wpt_network_get_settings(work->network, &settings, sizeof settings);
    TRY(need_waypoint(work->network, work->junction, &junction, error));
    work->sense = settings.drive == WPT_DRIVE_RIGHT ? 1 : -1;
    work->centre = metres_of(work->network, work->junction);
    work->entry = plain_waypoint_like(&junction);
    find_arms(work);
    if (junction.kind != WPT_KIND_ROAD || work->arm_count == 0)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("No road meets at waypoint %d"), work->junction);
    TRY(choose_radius(work, radius, error));
    TRY(swallow_shape_points(work, error));
    TRY(lay_ring(work, error));
    id_array nearby = {0};
    wpt_status status = keep_footpaths(work, &nearby, error);
    free(nearby.items);
    return status;
}

wpt_status wpt_network_make_roundabout(wpt_network *network, wpt_id junction, double radius,
                                       wpt_ids *ring, wpt_error *error)
{
    roundabout work = {.network = network, .junction = junction};
    wpt_status status = wpt_network_begin(network, _("Roundabout"), error);
    if (status == WPT_OK)
        status = wpt_network_end(network, build(&work, radius, error));
    return hand_over_ids(status, &work.ring, ring);
}
