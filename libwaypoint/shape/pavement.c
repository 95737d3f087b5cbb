/*
 * Pavements and crossings along roads. Lengths here are in metres.
 *
 * Round each waypoint, the roads leave as arms. Between one arm and the next, anticlockwise, lies a
 * corner. A pavement runs along each side of a road, from a corner at one end to one at the other.
 */
#include "shape/toolkit.h"

static const double DEFAULT_WIDTH = 2.5;
static const double KERB = 0.75;         /* between a road's edge and its pavement's */
static const double SNAP = 2;            /* a crossing this near a corner starts from it */
static const double LONGEST_MITRE = 2.5; /* times the pavement's distance from the centre line */
static const double ISLAND_PERIMETER = 250;

typedef struct arm {
    wpt_id at, to;
    double heading, length;
    double offset;        /* from the centre line to a pavement's */
    size_t before, after; /* the neighbouring arms at this waypoint, anticlockwise */
    size_t twin;          /* the same road from its other end, if it is to be paved */
    bool two_way, traced;
    bool paved;      /* on its left side */
    wpt_id sides[2]; /* where its left and its right pavement go on from, after any crossing */
    wpt_id road_end; /* `at`, or the crossing that now lies on the road before it */
} arm;

typedef struct paving {
    wpt_network *network;
    id_array chosen;
    ARRAY(arm) arms;
    ARRAY(size_t) first_arms; /* for each chosen waypoint */
    double width;
    id_array created;
} paving;

static int compare_arms(const void *left, const void *right)
{
    const arm *a = left;
    const arm *b = right;
    if (a->heading != b->heading)
        return a->heading < b->heading ? -1 : 1;
    return compare_int32(&a->to, &b->to);
}

static bool add_arms(paving *work, wpt_id id)
{
    adjacent roads;
    wpt_link link;
    size_t first = work->arms.count;
    wpt_point here = metres_of(work->network, id);
    find_adjacent(work->network, id, WPT_KIND_ROAD, &roads);
    for (size_t i = 0; i < roads.count && get_either_link(work->network, id, roads.ids[i], &link);
         i++) {
        wpt_point there = metres_of(work->network, roads.ids[i]);
        double across = link.width * wpt_network_scale(work->network) + work->width;
        if (!ARRAY_PUSH(work->arms, (arm){.at = id,
                                          .to = roads.ids[i],
                                          .heading = plane_heading(here, there),
                                          .length = plane_distance(here, there),
                                          .offset = across / 2 + KERB,
                                          .twin = WPT_NO_INDEX,
                                          .two_way = link.two_way,
                                          .road_end = id}))
            return false;
    }
    size_t count = work->arms.count - first;
    if (count)
        array_sort(work->arms.items + first, count, sizeof(arm), compare_arms);
    for (size_t i = 0; i < count; i++) {
        work->arms.items[first + i].after = first + (i + 1) % count;
        work->arms.items[first + i].before = first + (i + count - 1) % count;
    }
    return ARRAY_PUSH(work->first_arms, first);
}

static void pair_arms(paving *work)
{
    arm *arms = work->arms.items;
    for (size_t i = 0; i < work->arms.count; i++) {
        size_t far = chosen_index(&work->chosen, arms[i].to);
        if (far == WPT_NO_INDEX)
            continue;
        for (size_t j = work->first_arms.items[far];
             j < work->arms.count && arms[j].at == arms[i].to; j++)
            if (arms[j].to == arms[i].at)
                arms[i].twin = j;
        arms[i].paved = arms[i].twin != WPT_NO_INDEX;
    }
}

/* Nobody walks round the inside of a small ring of one-way roads, such as a roundabout. */
static void leave_island_bare(arm *arms, size_t start)
{
    double perimeter = 0;
    double turned = 0;
    size_t at = start;
    while (arms[at].paved && !arms[at].traced && !arms[at].two_way) {
        size_t next = arms[arms[at].twin].before;
        arms[at].traced = true;
        perimeter += arms[at].length;
        turned += plane_turn(arms[at].heading, arms[next].heading);
        at = next;
    }
    if (at != start || turned < HALF_TURN || perimeter > ISLAND_PERIMETER)
        return;
    for (; arms[at].paved; at = arms[arms[at].twin].before)
        arms[at].paved = false;
}

/* A place `along` an arm, and to the left of it. */
static wpt_point beside(const paving *work, const arm *road, double along, double left)
{
    wpt_point start = metres_of(work->network, road->at);
    wpt_point place = point_along(start, plane_direction(road->heading), along);
    if (along > 0 && road->length > 0)
        place.z = point_between(start, metres_of(work->network, road->to), along / road->length).z;
    return point_along(place, plane_direction(road->heading + HALF_TURN / 2), left);
}

/* Where the pavement to the left of one arm meets that to the right of the next. */
static wpt_point corner_position(const paving *work, const arm *road)
{
    const arm *next = &work->arms.items[road->after];
    double wedge = next->heading - road->heading;
    if (road->after <= (size_t)(road - work->arms.items))
        wedge += 2 * HALF_TURN;
    double offset = fmax(road->offset, next->offset);
    if (wedge < 150 * DEGREE) {
        double along = (next->offset + road->offset * cos(wedge)) / fmax(sin(wedge), 1e-3);
        double room = fmax(offset, 0.75 * fmin(road->length, next->length));
        return beside(work, road, fmin(along, room), road->offset);
    }
    double mitre = fmin(1 / fmax(sin(wedge / 2), 1e-3), LONGEST_MITRE);
    return point_along(metres_of(work->network, road->at),
                       plane_direction(road->heading + wedge / 2), offset * mitre);
}

static wpt_status add_footpath(paving *work, const arm *road, wpt_point metres, wpt_id *id,
                               wpt_error *error)
{
    wpt_waypoint waypoint;
    TRY(need_waypoint(work->network, road->at, &waypoint, error));
    int32_t group = waypoint.group;
    wpt_waypoint_defaults(&waypoint, sizeof waypoint);
    waypoint.kind = WPT_KIND_FOOTPATH;
    waypoint.group = group;
    waypoint.width = tidy_length(work->network, work->width / wpt_network_scale(work->network));
    waypoint.position = tidy_from_metres(work->network, metres);
    TRY(wpt_network_add_waypoint(work->network, &waypoint, id, error));
    return note_id(&work->created, *id, error);
}

static bool paved_on_right(const paving *work, const arm *road)
{
    return road->twin != WPT_NO_INDEX && work->arms.items[road->twin].paved;
}

static wpt_status lay_corners(paving *work, wpt_error *error)
{
    arm *arms = work->arms.items;
    for (size_t i = 0; i < work->arms.count; i++) {
        arm *road = &arms[i];
        arm *next = &arms[road->after];
        if (next == road && road->paved) {
            TRY(add_footpath(work, road, beside(work, road, 0, road->offset), &road->sides[0],
                             error));
            TRY(add_footpath(work, road, beside(work, road, 0, -road->offset), &road->sides[1],
                             error));
            continue;
        }
        wpt_id corner = WPT_NO_ID;
        if (road->paved || paved_on_right(work, next))
            TRY(add_footpath(work, road, corner_position(work, road), &corner, error));
        road->sides[0] = next->sides[1] = corner;
    }
    return WPT_OK;
}

static double distance_along(const paving *work, const arm *road, wpt_id id)
{
    return plane_dot(point_minus(metres_of(work->network, id), metres_of(work->network, road->at)),
                     plane_direction(road->heading));
}

/* Links one side's pavement to the road waypoint `crossing`, which lies `along` the arm. */
static wpt_status lead_to_crossing(paving *work, arm *road, size_t side, double along,
                                   wpt_id crossing, wpt_error *error)
{
    wpt_id corner = road->sides[side];
    if (along - distance_along(work, road, corner) > SNAP && crossing != road->at) {
        TRY(add_footpath(work, road, beside(work, road, along, side ? -road->offset : road->offset),
                         &road->sides[side], error));
        TRY(wpt_network_connect(work->network, corner, road->sides[side], true, error));
    }
    return wpt_network_connect(work->network, road->sides[side], crossing, true, error);
}

static wpt_status lay_crossing(paving *work, arm *road, wpt_error *error)
{
    const arm *next = &work->arms.items[road->after];
    bool bend = next != road && road->after == road->before;
    if (road->sides[0] == WPT_NO_ID || road->sides[1] == WPT_NO_ID ||
        (bend && road->twin != WPT_NO_INDEX))
        return WPT_OK;
    double along = 0;
    if (!bend) {
        /* At a dead end it keeps clear of the place where cars turn round. */
        along = fmax(next == road ? 3 * road->offset : road->offset,
                     fmax(distance_along(work, road, road->sides[0]),
                          distance_along(work, road, road->sides[1])));
        if (along + work->width > road->length / (road->twin != WPT_NO_INDEX ? 2 : 1))
            return WPT_OK;
        wpt_id far = road->twin != WPT_NO_INDEX ? work->arms.items[road->twin].road_end : road->to;
        TRY(split_either_link(work->network, road->at, far,
                              tidy_from_metres(work->network, beside(work, road, along, 0)),
                              &road->road_end, error));
        TRY(note_id(&work->created, road->road_end, error));
    }
    TRY(lead_to_crossing(work, road, 0, along, road->road_end, error));
    return lead_to_crossing(work, road, 1, along, road->road_end, error);
}

static wpt_status pave(paving *work, const wpt_id *ids, size_t count, bool crossings,
                       wpt_error *error)
{
    if (!(work->width > 0))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A pavement's width must be above 0"));
    TRY(choose_ids(work->network, ids, count, &work->chosen, error));
    for (size_t i = 0; i < work->chosen.count; i++)
        if (!add_arms(work, work->chosen.items[i]))
            return FAIL_MEMORY(error);
    arm *arms = work->arms.items;
    pair_arms(work);
    for (size_t i = 0; i < work->arms.count; i++)
        leave_island_bare(arms, i);
    TRY(lay_corners(work, error));
    if (work->created.count == 0)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("No road runs between these waypoints"));
    for (size_t i = 0; crossings && i < work->arms.count; i++)
        TRY(lay_crossing(work, &arms[i], error));
    for (size_t i = 0; i < work->arms.count; i++)
        if (arms[i].paved)
            TRY(wpt_network_connect(work->network, arms[i].sides[0], arms[arms[i].twin].sides[1],
                                    true, error));
    return WPT_OK;
}

wpt_status wpt_network_add_pavements(wpt_network *network, const wpt_id *ids, size_t count,
                                     double width, bool crossings, wpt_ids *created,
                                     wpt_error *error)
{
    paving work = {.network = network};
    work.width = width == WPT_DEFAULT ? DEFAULT_WIDTH : width * wpt_network_scale(network);
    wpt_status status = wpt_network_begin(network, _("Add Pavements"), error);
    if (status == WPT_OK)
        status = wpt_network_end(network, pave(&work, ids, count, crossings, error));
    free(work.chosen.items);
    free(work.arms.items);
    free(work.first_arms.items);
    return hand_over_ids(status, &work.created, created);
}
