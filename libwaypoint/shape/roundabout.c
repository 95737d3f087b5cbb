/* Turning a junction into a roundabout. Lengths here are in metres. */
#include "edit/path.h"
#include "shape/live/ring.h"
#include "shape/pavement/pavement.h"
#include "shape/pavement/plan.h"

static const double USUAL_RADIUS = 16;
static const double GREATEST_RADIUS = 35; /* that is chosen unasked */
static const double SHORTEST_ARM = 4;     /* outside the ring */

typedef struct approach {
    wpt_id step;  /* the waypoint that is linked with the junction */
    wpt_id id;    /* that, or the first one past any crossing */
    double angle; /* measured the way that traffic circles */
    double width;
} approach;

typedef struct roundabout {
    shaping *shapes;
    wpt_network *network;
    wpt_id junction;
    wpt_point centre;
    double radius;
    double sense; /* 1 anticlockwise, -1 clockwise */
    approach arms[2 * WPT_MAX_NEIGHBOURS];
    size_t arm_count;
    wpt_waypoint entry; /* what the ring is like where an arm joins it */
    double pavement;    /* the widest of the arms' */
    id_array ring;
    point_array points;
} roundabout;

static int compare_arms(const void *left, const void *right)
{
    const approach *a = left;
    const approach *b = right;
    return a->angle != b->angle ? (a->angle < b->angle ? -1 : 1) : compare_int32(&a->id, &b->id);
}

static void find_arms(roundabout *work)
{
    adjacent roads;
    find_adjacent(work->network, work->junction, WPT_KIND_ROAD, &roads);
    work->arm_count = 0;
    wpt_link link;
    for (size_t i = 0; i < roads.count; i++)
        if (get_either_link(work->network, work->junction, roads.ids[i], &link)) {
            wpt_id id = past_crossings(work->network, work->junction, roads.ids[i]);
            double heading = plane_heading(work->centre, metres_of(work->network, id));
            work->pavement = fmax(work->pavement, link.pavement);
            work->arms[work->arm_count++] =
                (approach){roads.ids[i], id, heading * work->sense,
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
    adjacent others, laid;
    wpt_id ends[2];
    find_adjacent(work->network, id, WPT_DEFAULT, &others);
    find_pavement_links(work->network, id, &laid);
    if (others.count != 2 + laid.count || !is_mid_street(work->network, id, ends) ||
        has_features(work->shapes, id))
        return WPT_NO_ID;
    wpt_id next = past_crossings(work->network, id, ends[0]);
    next = next == behind ? past_crossings(work->network, id, ends[1]) : next;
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
    if (!(radius >= WPT_MIN_RING_RADIUS))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A roundabout's radius is at least %d m"),
                    WPT_MIN_RING_RADIUS);
    for (size_t i = 0; asked == WPT_DEFAULT && i < work->arm_count; i++) {
        double apart = (work->arms[i].width + work->arms[(i + 1) % work->arm_count].width) / 2;
        radius = fmax(radius, fmin((apart + 10) / angle_to_next(work, i), GREATEST_RADIUS));
    }
    double least = asked == WPT_DEFAULT ? WPT_MIN_RING_RADIUS : radius;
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
            wpt_id ends[2];
            wpt_link link;
            if (next == WPT_NO_ID || !is_mid_street(work->network, id, ends) ||
                get_either_link(work->network, ends[0], ends[1], &link))
                break;
            TRY(unthread(work->shapes, ends[0], id, ends[1]));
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
    between.width = tidy_length(work->network, ring_width(1) / scale);
    between.speed = fmin(between.speed, ring_speed(work->radius) / scale);
    double arc = angle_to_next(work, index);
    if (arc * work->radius < 2)
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("The road to waypoint %d runs too close to the next for a roundabout"),
                    work->arms[index].id);
    int steps = (int)fmax(2, ceil(arc / RING_STEP));
    wpt_id id;
    for (int i = 1; i < steps; i++)
        TRY(add_to_ring(work, between, work->arms[index].angle + arc * i / steps, &id, error));
    return WPT_OK;
}

/* Footpaths that met at the junction now meet on the island, and cross the ring to get there. */
static wpt_status keep_footpaths(roundabout *work, id_array *nearby, wpt_error *error)
{
    adjacent paths;
    adjacent laid;
    find_pavement_links(work->network, work->junction, &laid);
    for (size_t i = 0; i < laid.count; i++)
        TRY(wpt_network_disconnect(work->network, work->junction, laid.ids[i], true, error));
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

/* A curve that ran to the junction, or through it, has its knot at the entry from now on. */
static wpt_status hand_arm_over(roundabout *work, const approach *road, wpt_id entry,
                                wpt_error *error)
{
    wpt_network *network = work->network;
    TRY(path_put_between(network, work->junction, road->step, entry, error));
    TRY(wpt_network_disconnect(network, work->junction, entry, true, error));
    const wpt_recipe *found = recipe_along(network, entry, road->step);
    if (!found)
        return WPT_OK;
    wpt_recipe curve = *found;
    TRY(copy_points(work->shapes, &curve, &work->points));
    const wpt_recipe_point *junction = &work->points.items[recipe_place(&curve, work->junction)];
    if (junction->role == WPT_ROLE_KNOT)
        work->points.items[recipe_place(&curve, entry)].role = WPT_ROLE_KNOT;
    return put_points(work->shapes, &curve, &work->points);
}

static wpt_status keep_recipe(roundabout *work, wpt_error *error)
{
    wpt_network *network = work->network;
    wpt_recipe ring = {.id = WPT_NO_ID,
                       .kind = WPT_RECIPE_ROUNDABOUT,
                       .centre = tidy_from_metres(network, work->centre),
                       .radius = tidy_length(network, work->radius * work->shapes->metre)};
    wpt_link link;
    wpt_link_defaults(&link, sizeof link);
    link.pavement = work->pavement;
    work->points.count = 0;
    for (size_t i = 0; i < work->ring.count; i++) {
        wpt_id id = work->ring.items[i];
        wpt_recipe_point point = {id, i == 0 ? WPT_ROLE_RIDER : WPT_ROLE_FILLER,
                                  .laid = wpt_network_position(network, id), .along = WPT_DEFAULT};
        TRY(shaping_allocated(work->shapes, ARRAY_PUSH(work->points, point)));
        TRY(wpt_network_set_link(network, id, work->ring.items[(i + 1) % work->ring.count], &link,
                                 WPT_LINK_PAVEMENT, error));
    }
    return put_points(work->shapes, &ring, &work->points);
}

/* Loose pavements along the arms would end under the ring, so the arms take them as their own. */
static wpt_status adopt_pavements(roundabout *work, wpt_error *error)
{
    adjacent near;
    find_adjacent(work->network, work->junction, WPT_KIND_ROAD, &near);
    if (near.count == COUNT_OF(near.ids))
        return store_fail_neighbours(work->junction, error);
    near.ids[near.count++] = work->junction;
    return pavements_adopt(work->shapes, near.ids, near.count, false);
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
            TRY(hand_arm_over(work, &work->arms[i], entry, error));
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
    wpt_waypoint junction;
    TRY(need_waypoint(work->network, work->junction, &junction, error));
    if (junction.kind == WPT_KIND_ROAD) {
        TRY(adopt_pavements(work, error));
        TRY(set_paving(work->shapes, work->junction, WPT_PAVING_NONE));
    }
    work->sense = ring_sense(work->network);
    work->centre = metres_of(work->network, work->junction);
    work->entry = plain_waypoint_like(&junction);
    find_arms(work);
    if (junction.kind != WPT_KIND_ROAD || work->arm_count == 0)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("No road meets at waypoint %d"), work->junction);
    TRY(choose_radius(work, radius, error));
    TRY(swallow_shape_points(work, error));
    TRY(lay_ring(work, error));
    TRY(keep_recipe(work, error));
    id_array nearby = {0};
    wpt_status status = keep_footpaths(work, &nearby, error);
    free(nearby.items);
    return status;
}

static wpt_status make(roundabout *work, double radius, wpt_error *error)
{
    if (recipe_ring_at(work->network, work->junction))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("Waypoint %d is on a roundabout already"),
                    work->junction);
    bool adopted;
    TRY(ring_adopt(work->shapes, work->junction, &adopted));
    if (!adopted)
        TRY(build(work, radius, error));
    TRY(shaping_lay(work->shapes));
    const wpt_recipe *ring = recipe_ring_at(work->network, work->junction);
    if (adopted && ring && radius != WPT_DEFAULT) {
        TRY(wpt_network_set_roundabout(work->network, ring->id, ring->centre, radius, error));
        ring = recipe_ring_at(work->network, work->junction);
    }
    work->ring.count = 0;
    for (size_t i = 0; ring && i < ring->point_count; i++)
        TRY(note_id(&work->ring, ring->points[i].id, error));
    return WPT_OK;
}

wpt_status wpt_network_make_roundabout(wpt_network *network, wpt_id junction, double radius,
                                       wpt_ids *ring, wpt_error *error)
{
    shaping shapes;
    roundabout work = {&shapes, network, junction};
    wpt_status status = shaping_begin(&shapes, network, N_("Roundabout"), error);
    if (status == WPT_OK)
        status = shaping_end(&shapes, make(&work, radius, error));
    free(work.points.items);
    return hand_over_ids(status, &work.ring, ring);
}
