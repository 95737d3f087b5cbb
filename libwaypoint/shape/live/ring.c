/* Lays a roundabout's ring again: each entry faces its arm, and fillers share the arcs between. */
#include "shape/live/ring.h"

#include "model/link.h"
#include "shape/live/spline.h"

static const double SIDEWAYS_ACCELERATION = 3.5;       /* sets the ring's limit */
static const double ENTRY_GAP = 5, RIDER_GAP = 2;      /* metres along the ring, at least */
static const double FINEST_STEP = 15 * DEGREE;         /* fillers stay while their steps are */
static const double COARSEST_STEP = RING_STEP * 9 / 8; /* within these */

/* A waypoint that has a place of its own on the ring. */
typedef struct anchor {
    size_t first, end; /* its place in the points, and the place after the fillers that follow it */
    double angle;      /* in the file's axes, but growing as traffic circles */
    bool is_entry;
} anchor;

typedef struct circling {
    shaping *work;
    wpt_recipe ring;
    point_array points, in_order;
    ARRAY(anchor) anchors;
    double sense; /* 1 if traffic circles from +x to +y */
} circling;

double ring_sense(const wpt_network *network)
{
    return store_settings(network)->drive == WPT_DRIVE_RIGHT ? 1 : -1;
}

/* The side of a ring's links on which a pavement can lie. */
static wpt_sides ring_outside(const wpt_network *network)
{
    return ring_sense(network) > 0 ? WPT_SIDES_RIGHT : WPT_SIDES_LEFT;
}

bool is_ring_link(const wpt_network *network, wpt_id a, wpt_id b)
{
    const wpt_recipe *ring = recipe_ring_at(network, a);
    return ring && ring == recipe_ring_at(network, b);
}

double ring_width(int32_t lanes)
{
    return lanes == 1 ? 6 : 5 * lanes;
}

double ring_speed(double radius)
{
    return round(sqrt(SIDEWAYS_ACCELERATION * radius));
}

static bool is_whole(const shaping *work, const wpt_recipe *ring)
{
    size_t count = ring->point_count;
    for (size_t i = 0; i < count; i++) {
        wpt_id from = ring->points[i].id, to = ring->points[(i + 1) % count].id;
        wpt_link link;
        if (!wpt_network_get_link(work->network, from, to, &link, sizeof link) || link.two_way ||
            link.kind != WPT_KIND_ROAD || recipe_ring_at(work->network, from)->id != ring->id ||
            recipe_place(ring, from) != i)
            return false;
    }
    return count >= 3 && ring->radius > 0;
}

static void take_in_moves(circling *job)
{
    const wpt_network *network = job->work->network;
    wpt_recipe_point *points = job->points.items;
    size_t moved = 0;
    while (moved < job->points.count &&
           plane_distance(wpt_network_position(network, points[moved].id), points[moved].laid) == 0)
        moved++;
    if (moved == job->points.count)
        return;
    similarity map;
    if (!find_similarity(job->work, &job->points, &map))
        map = (similarity){point_in_plane(points[moved].laid),
                           point_in_plane(wpt_network_position(network, points[moved].id)),
                           {1, 0}};
    for (size_t i = 0; i <= job->points.count; i++) {
        wpt_point *place = i < job->points.count ? &points[i].laid : &job->ring.centre;
        vector arm = similarity_turn(&map, vector_subtract(point_in_plane(*place), map.from));
        *place = tidy_point(network, (wpt_point){map.to.x + arm.x, map.to.y + arm.y, place->z});
    }
    if (fabs(vector_length(map.turn) - 1) * job->ring.radius > SHAPE_TOLERANCE * job->work->metre)
        job->ring.radius = tidy_length(network, fmax(job->ring.radius * vector_length(map.turn),
                                                     WPT_MIN_RING_RADIUS * job->work->metre));
}

/*
 * What an arm is aimed at. The fillers of a curve that runs through an entry follow that entry, so
 * it faces the curve's next knot instead.
 */
static wpt_id find_target(const wpt_network *network, wpt_id entry, wpt_id neighbour)
{
    const wpt_recipe *curve = recipe_along(network, entry, neighbour);
    if (curve && curve->kind == WPT_RECIPE_CURVE && !recipe_ring_at(network, neighbour)) {
        size_t place = recipe_place(curve, entry);
        size_t knot = spline_next_knot(curve, place, recipe_place(curve, neighbour) > place);
        if (knot != WPT_NO_INDEX)
            return curve->points[knot].id;
    }
    return past_crossings(network, entry, neighbour);
}

/* Whether a waypoint rides on a span of a curve that ends on the ring, and so moves with that. */
static bool follows_ring(const circling *job, wpt_id id)
{
    const wpt_network *network = job->work->network;
    const int32_t *ids;
    for (size_t i = wpt_network_recipes_at(network, id, &ids); i-- > 0;) {
        const wpt_recipe *curve = recipe_find(network, ids[i]);
        size_t place = recipe_place(curve, id);
        if (curve->kind != WPT_RECIPE_CURVE || curve->points[place].role == WPT_ROLE_KNOT)
            continue;
        for (int ahead = 0; ahead < 2; ahead++) {
            size_t knot = spline_next_knot(curve, place, ahead);
            if (knot != WPT_NO_INDEX &&
                recipe_place(&job->ring, curve->points[knot].id) != WPT_NO_INDEX)
                return true;
        }
    }
    return false;
}

/* The sum of the directions in which the arms at one of the ring's waypoints leave its centre. */
static bool find_aim(const circling *job, wpt_id id, vector *aim)
{
    const wpt_network *network = job->work->network;
    adjacent roads;
    bool has_arm = false, at_start;
    *aim = (vector){0};
    find_roads(network, id, &roads);
    for (size_t i = 0; i < roads.count; i++) {
        const wpt_recipe *curve = spline_ending_at(network, id, roads.ids[i], &at_start);
        wpt_id other = curve ? past_crossings(network, id, roads.ids[i])
                             : find_target(network, id, roads.ids[i]);
        const wpt_recipe *ring = recipe_ring_at(network, other);
        if (ring && ring->id == job->ring.id)
            continue;
        has_arm = true;
        if (!curve && follows_ring(job, other))
            continue;
        wpt_point towards = ring ? ring->centre : wpt_network_position(network, other);
        *aim = vector_add(
            *aim, curve ? spline_aim(network, curve, at_start)
                        : vector_unit(point_in_plane(point_minus(towards, job->ring.centre))));
    }
    return has_arm;
}

static bool find_anchors(circling *job)
{
    const wpt_recipe_point *points = job->points.items;
    size_t count = job->points.count;
    for (size_t i = 0; i < count; i++) {
        vector aim;
        bool is_entry = find_aim(job, points[i].id, &aim);
        if (i > 0 && !is_entry && points[i].role == WPT_ROLE_FILLER &&
            is_plain(job->work, points[i - 1].id, points[i].id, points[(i + 1) % count].id))
            continue;
        if (vector_length(aim) < 1e-3)
            aim = point_in_plane(point_minus(points[i].laid, job->ring.centre));
        if (i > 0)
            job->anchors.items[job->anchors.count - 1].end = i;
        if (!ARRAY_PUSH(job->anchors, (anchor){i, count, job->sense * vector_angle(aim), is_entry}))
            return false;
    }
    return true;
}

static int compare_anchors(const void *left, const void *right)
{
    const anchor *a = left;
    const anchor *b = right;
    if (a->angle != b->angle)
        return a->angle < b->angle ? -1 : 1;
    return (a->first > b->first) - (a->first < b->first);
}

static double arc_after(const circling *job, size_t index)
{
    const anchor *anchors = job->anchors.items;
    return index + 1 < job->anchors.count ? anchors[index + 1].angle - anchors[index].angle
                                          : anchors[0].angle + 2 * HALF_TURN - anchors[index].angle;
}

/* Puts the anchors in order from the first, and pushes apart those that crowd. Riders give way. */
static void arrange_anchors(circling *job)
{
    enum {
        ROUNDS = 200
    };
    anchor *anchors = job->anchors.items;
    size_t count = job->anchors.count;
    for (size_t i = 1; i < count; i++)
        anchors[i].angle += anchors[i].angle < anchors[0].angle ? 2 * HALF_TURN : 0;
    array_sort(anchors, count, sizeof *anchors, compare_anchors);
    double metre = job->work->metre / job->ring.radius;
    bool crowded = count > 1;
    for (int round = 0; crowded && round < ROUNDS; round++) {
        crowded = false;
        for (size_t i = 0; i < count; i++) {
            anchor *a = &anchors[i], *b = &anchors[(i + 1) % count];
            double gap = (a->is_entry && b->is_entry ? ENTRY_GAP : RIDER_GAP) * metre;
            double lack = fmin(gap, HALF_TURN / (double)count) - arc_after(job, i);
            if (lack <= (round == 0 ? STRAY_DISTANCE : SHAPE_TOLERANCE) * metre)
                continue;
            double share = a->is_entry == b->is_entry ? 0.5
                           : round < ROUNDS / 2       ? b->is_entry
                                                      : 0.5;
            a->angle -= lack * share;
            b->angle += lack * (1 - share);
            crowded = true;
        }
    }
}

/* Where the arms have changed their order, each anchor takes its fillers along. */
static wpt_status relink(circling *job)
{
    wpt_network *network = job->work->network;
    const wpt_recipe_point *points = job->points.items;
    const anchor *anchors = job->anchors.items;
    size_t count = job->anchors.count;
    for (int pass = 0; pass < 3; pass++)
        for (size_t i = 0; i < count; i++) {
            wpt_id from = points[anchors[i].end - 1].id;
            wpt_id was = points[anchors[i].end % job->points.count].id;
            wpt_id to = points[anchors[(i + 1) % count].first].id;
            if (to != was)
                TRY(pass == 0 ? link_add_like(network, from, to, from, was, job->work->error)
                    : pass == 1
                        ? wpt_network_disconnect(network, from, was, false, job->work->error)
                        : wpt_network_set_next(network, from, to, job->work->error));
        }
    return WPT_OK;
}

static wpt_status place_on_ring(const circling *job, wpt_id id, double angle)
{
    vector at = vector_along(point_in_plane(job->ring.centre),
                             vector_from_angle(job->sense * angle), job->ring.radius);
    double z = wpt_network_position(job->work->network, id).z;
    return place_waypoint(job->work, id, (wpt_point){at.x, at.y, z});
}

/* Adds an anchor, its fillers and the next anchor to the points in order, then takes that off. */
static wpt_status lay_arc(circling *job, size_t index)
{
    const anchor *start = &job->anchors.items[index];
    const anchor *end = &job->anchors.items[(index + 1) % job->anchors.count];
    size_t first = job->in_order.count, last = first + start->end - start->first;
    for (size_t i = start->first; i <= start->end; i++)
        TRY(shaping_allocated(
            job->work,
            ARRAY_PUSH(job->in_order, job->points.items[i < start->end ? i : end->first])));
    double arc = arc_after(job, index), present = (double)(last - first);
    double least = start->is_entry && end->is_entry ? 2 : 1;
    double steps = fmax(least, ceil(arc / RING_STEP));
    if (present >= fmax(least, arc / COARSEST_STEP) && present <= arc / FINEST_STEP)
        steps = present;
    TRY(resize_run(job->work, job->ring.id, &job->in_order, first, &last, (size_t)steps - 1));
    job->in_order.count--;
    for (size_t i = first; i < last; i++)
        TRY(place_on_ring(job, job->in_order.items[i].id,
                          start->angle + arc * (double)(i - first) / (double)(last - first)));
    return WPT_OK;
}

static wpt_status keep_pavements_outside(const circling *job, const point_array *points)
{
    wpt_network *network = job->work->network;
    for (size_t i = 0; i < points->count; i++) {
        wpt_link link;
        if (!wpt_network_get_link(network, points->items[i].id,
                                  points->items[(i + 1) % points->count].id, &link, sizeof link) ||
            link.pavement == 0)
            continue;
        link.pavement_sides = ring_outside(network);
        TRY(wpt_network_set_link(network, link.from, link.to, &link, WPT_LINK_PAVEMENT_SIDES,
                                 job->work->error));
    }
    return WPT_OK;
}

static wpt_status lay(circling *job)
{
    take_in_moves(job);
    /* Curved arms take their aim from the stored centre. */
    TRY(put_points(job->work, &job->ring, &job->points));
    TRY(shaping_allocated(job->work, find_anchors(job)));
    arrange_anchors(job);
    TRY(relink(job));
    for (size_t i = 0; i < job->anchors.count; i++)
        TRY(lay_arc(job, i));
    double low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < job->in_order.count; i++) {
        wpt_recipe_point *point = &job->in_order.items[i];
        point->laid = wpt_network_position(job->work->network, point->id);
        low = fmin(low, point->laid.z);
        high = fmax(high, point->laid.z);
    }
    job->ring.centre.z = tidy_length(job->work->network, (low + high) / 2);
    TRY(keep_pavements_outside(job, &job->in_order));
    return put_points(job->work, &job->ring, &job->in_order);
}

wpt_status ring_lay(shaping *work, int32_t id)
{
    circling job = {work, *recipe_find(work->network, id)};
    if (!is_whole(work, &job.ring))
        return shaping_allocated(work, recipe_drop(work->network, id));
    job.sense = ring_sense(work->network) * (store_settings(work->network)->y_down ? -1 : 1);
    wpt_status status = copy_points(work, &job.ring, &job.points);
    if (status == WPT_OK)
        status = lay(&job);
    free(job.points.items);
    free(job.in_order.items);
    free(job.anchors.items);
    return status;
}

/* A ring that is no longer round is no longer a recipe. */
wpt_status ring_reconcile(shaping *work, int32_t id)
{
    const wpt_recipe *ring = recipe_find(work->network, id);
    size_t strays = !is_whole(work, ring);
    for (size_t i = 0; i < ring->point_count; i++) {
        wpt_point at = wpt_network_position(work->network, ring->points[i].id);
        strays +=
            fabs(plane_distance(at, ring->centre) - ring->radius) > STRAY_DISTANCE * work->metre;
    }
    work->strays += strays;
    return shaping_allocated(work, strays == 0 || recipe_drop(work->network, id));
}

static wpt_status need_ring(const wpt_network *network, int32_t id, const wpt_recipe **ring,
                            wpt_error *error)
{
    *ring = recipe_find(network, id);
    if (*ring && (*ring)->kind == WPT_RECIPE_ROUNDABOUT)
        return WPT_OK;
    return FAIL(error, WPT_ERROR_NOT_FOUND, _("There is no roundabout %d"), (int)id);
}

/* A limit that is the ring's own follows its radius. */
static wpt_status move_ring(const shaping *work, wpt_recipe ring, point_array *points,
                            wpt_point centre, double radius)
{
    TRY(copy_points(work, &ring, points));
    double old_speed = ring_speed(ring.radius / work->metre) * work->metre;
    for (wpt_recipe_point *point = points->items; point < points->items + points->count; point++) {
        wpt_waypoint waypoint;
        TRY(need_waypoint(work->network, point->id, &waypoint, work->error));
        wpt_point arm = point_minus(waypoint.position, ring.centre);
        point->laid = point_along(centre, arm, radius / ring.radius);
        point->laid.z = centre.z + arm.z;
        waypoint.position = point->laid = tidy_point(work->network, point->laid);
        bool follows = radius != ring.radius && fabs(waypoint.speed - old_speed) < 1e-6;
        waypoint.speed = ring_speed(radius / work->metre) * work->metre;
        TRY(wpt_network_set_waypoint(work->network, point->id, &waypoint,
                                     WPT_FIELD_POSITION | (follows ? WPT_FIELD_SPEED : 0),
                                     work->error));
    }
    ring.centre = centre;
    ring.radius = radius;
    return put_points(work, &ring, points);
}

wpt_status wpt_network_set_roundabout(wpt_network *network, int32_t ring, wpt_point centre,
                                      double radius, wpt_error *error)
{
    const wpt_recipe *found;
    shaping work;
    TRY(need_ring(network, ring, &found, error));
    if (!(radius * wpt_network_scale(network) >= WPT_MIN_RING_RADIUS * (1 - 1e-9)))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A roundabout's radius is at least %d m"),
                    WPT_MIN_RING_RADIUS);
    TRY(shaping_begin(&work, network, N_("Change Roundabout"), error));
    point_array points = {0};
    wpt_status status = move_ring(&work, *found, &points, centre, radius);
    free(points.items);
    return shaping_end(&work, status);
}

static wpt_status set_lanes(const shaping *work, const wpt_recipe *ring, int32_t lanes)
{
    wpt_link link;
    wpt_link_defaults(&link, sizeof link);
    link.lanes = lanes;
    TRY(layout_check(&link_layout, &link, WPT_LINK_LANES, work->error));
    link.width = tidy_length(work->network, ring_width(lanes) * work->metre);
    const wpt_waypoint filler = {sizeof filler, .width = link.width};
    adjacent roads;
    for (size_t i = 0; i < ring->point_count; i++) {
        find_roads(work->network, ring->points[i].id, &roads);
        if (roads.count == 2)
            TRY(wpt_network_set_waypoint(work->network, ring->points[i].id, &filler,
                                         WPT_FIELD_WIDTH, work->error));
    }
    for (size_t i = 0; i < ring->point_count; i++) {
        link.from = ring->points[i].id;
        link.to = ring->points[(i + 1) % ring->point_count].id;
        TRY(settle_link(work->network, &link, WPT_LINK_LANES | WPT_LINK_WIDTH, work->error));
    }
    return WPT_OK;
}

wpt_status wpt_network_set_roundabout_lanes(wpt_network *network, int32_t ring, int32_t lanes,
                                            wpt_error *error)
{
    const wpt_recipe *found;
    shaping work;
    TRY(need_ring(network, ring, &found, error));
    TRY(shaping_begin(&work, network, N_("Change Roundabout"), error));
    return shaping_end(&work, set_lanes(&work, found, lanes));
}
