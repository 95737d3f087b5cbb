/*
 * A slip road. At each end that meets a main road it runs straight and level to a nose, where it
 * has just parted from that road. A curve joins the two noses.
 */
#include "junction/extra-lane.h"
#include "support/minmax.h"

#define FAST_ROAD 19.0 /* m/s from which a road is never met at an ordinary junction */
#define SLIP_SPEED 0.7 /* of the faster road's limit */

/* Metres. */
#define NOSE_GAP 1.0    /* between the edges of the two roads */
#define SLIP_MARGIN 1.0 /* by which it is wider than a lane */
#define NEAR_WAYPOINT 3.0
#define SHORTEST_SLIP 25.0
#define SHORTEST_EXTRA_LANE 50.0
#define LONGEST_FOLLOWED 1000 /* links */

/* Seconds at the main road's limit. */
#define PARTING_SECONDS 2.0
#define EXTRA_LANE_SECONDS 6.0

#define STEEPEST_PARTING                                                                           \
    0.45 /* sideways for each metre along: the layout merges up to 35 degrees */

/* In metres with y up. */
typedef struct slip_mouth {
    wpt_slip_end given;
    wpt_link road; /* with no lanes unless the end is on a link */
    bool is_tangent;
    wpt_point at, nose;
    vector away; /* from the nose, towards the rest of the slip road */
} slip_mouth;

typedef struct slip_plan {
    slip_mouth mouths[2];
    wpt_waypoint values;   /* of its waypoints */
    wpt_point controls[4]; /* of its curve, in the file's units */
} slip_plan;

static wpt_status read_mouth(const wpt_network *network, slip_mouth *mouth, wpt_error *error)
{
    wpt_slip_end *end = &mouth->given;
    wpt_waypoint waypoint;
    if (end->to != WPT_NO_ID) {
        if (!wpt_network_get_link(network, end->from, end->to, &mouth->road, sizeof mouth->road) ||
            mouth->road.kind != WPT_KIND_ROAD)
            return FAIL(error, WPT_ERROR_NOT_FOUND, _("No road leads from waypoint %d to %d"),
                        end->from, end->to);
        wpt_point from = wpt_network_position(network, end->from);
        wpt_point to = wpt_network_position(network, end->to);
        end->position = point_between(from, to, plane_nearest(from, to, end->position));
    } else if (end->from != WPT_NO_ID) {
        TRY(need_waypoint(network, end->from, &waypoint, error));
        end->position = waypoint.position;
    }
    mouth->nose = mouth->at = wpt_network_to_metres(network, end->position);
    return WPT_OK;
}

/* The place `distance` along the main road, ahead or behind, and the way that the walk goes there.
 */
static wpt_point follow_road(const wpt_network *network, const slip_mouth *mouth, bool ahead,
                             double distance, vector *direction)
{
    wpt_id last = ahead ? mouth->road.from : mouth->road.to;
    wpt_id next = ahead ? mouth->road.to : mouth->road.from;
    wpt_point at = mouth->at;
    for (int links = 0;; links++) {
        adjacent others;
        wpt_point end = metres_of(network, next), start = metres_of(network, last);
        find_adjacent(network, next, WPT_KIND_ROAD, &others);
        *direction = vector_unit(point_in_plane(point_minus(end, start)));
        if (plane_distance(at, end) >= distance || others.count != 2 || links == LONGEST_FOLLOWED)
            return point_along(at, point_minus(end, start),
                               distance / MAX(plane_distance(start, end), 1e-3));
        distance -= plane_distance(at, end);
        at = end;
        wpt_id beyond = others.ids[others.ids[0] == last];
        last = next;
        next = beyond;
    }
}

static void place_nose(const wpt_network *network, slip_plan *plan, bool is_start)
{
    slip_mouth *mouth = &plan->mouths[!is_start];
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    double aside = (mouth->road.width + plan->values.width) * settings.scale / 2 + NOSE_GAP;
    double span = plane_distance(plan->mouths[0].at, plan->mouths[1].at);
    double along = MAX(MIN(PARTING_SECONDS * mouth->road.speed * settings.scale, span / 3),
                       aside / STEEPEST_PARTING);
    vector direction;
    mouth->nose = follow_road(network, mouth, is_start, along, &direction);
    vector kerb = vector_scale(vector_left(direction),
                               (settings.drive == WPT_DRIVE_LEFT) == is_start ? aside : -aside);
    mouth->nose.x += kerb.x;
    mouth->nose.y += kerb.y;
    mouth->away = vector_unit(vector_along(kerb, direction, along));
}

/* It takes after the faster of the roads that it meets. */
static void choose_values(const wpt_network *network, slip_plan *plan, const wpt_link *main_road)
{
    wpt_waypoint model;
    wpt_network_get_waypoint(network, main_road->from, &model, sizeof model);
    double scale = wpt_network_scale(network);
    plan->values = plain_waypoint_like(&model);
    plan->values.kind = WPT_KIND_ROAD;
    plan->values.width =
        tidy_length(network, link_lane_width(network, main_road) + SLIP_MARGIN / scale);
    plan->values.speed = tidy_length(network, SLIP_SPEED * main_road->speed);
    plan->values.rank = MAX(main_road->rank - 1, MIN(main_road->rank, 1));
}

/* An end that has no direction of its own takes the one that makes the curve an arc. */
static void fit_curve(const wpt_network *network, slip_plan *plan)
{
    slip_mouth *mouths = plan->mouths;
    vector chord = point_in_plane(point_minus(mouths[1].nose, mouths[0].nose));
    vector unit = vector_unit(chord);
    for (int i = 0; i < 2; i++)
        if (!mouths[i].is_tangent)
            mouths[i].away =
                vector_along(mouths[!i].away, unit, -2 * vector_dot(mouths[!i].away, unit));
    /* Handles grow with the turn, as those of a circle do. */
    double cosine = -vector_dot(mouths[0].away, mouths[1].away);
    double reach = vector_length(chord) * 2 / (3 * (1 + sqrt(MAX(1 + cosine, 0) / 2)));
    for (size_t i = 0; i < 2; i++) {
        wpt_point handle = point_between(mouths[i].nose, mouths[!i].nose, 1.0 / 3);
        vector at = vector_along(point_in_plane(mouths[i].nose), mouths[i].away, reach);
        plan->controls[3 * i] = tidy_from_metres(network, mouths[i].nose);
        plan->controls[1 + i] = tidy_from_metres(network, (wpt_point){at.x, at.y, handle.z});
    }
}

static wpt_status make_plan(const wpt_network *network, wpt_slip_end start, wpt_slip_end end,
                            slip_plan *plan, wpt_error *error)
{
    slip_mouth *mouths = plan->mouths;
    *plan = (slip_plan){{{start}, {end}}};
    TRY(read_mouth(network, &mouths[0], error));
    TRY(read_mouth(network, &mouths[1], error));
    const wpt_link *faster = &mouths[mouths[1].road.speed > mouths[0].road.speed].road;
    if (faster->lanes == 0)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A slip road must start or end on a road"));
    choose_values(network, plan, faster);
    for (int i = 0; i < 2; i++) {
        mouths[i].is_tangent =
            mouths[i].road.speed >= MIN(faster->speed, FAST_ROAD / wpt_network_scale(network));
        if (mouths[i].is_tangent)
            place_nose(network, plan, i == 0);
    }
    if (!(plane_distance(mouths[0].at, mouths[1].at) >= SHORTEST_SLIP &&
          plane_distance(mouths[0].nose, mouths[1].nose) >= SHORTEST_SLIP / 2))
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("The ends of the slip road are too close together"));
    fit_curve(network, plan);
    return WPT_OK;
}

wpt_status wpt_network_preview_slip_road(const wpt_network *network, wpt_slip_end start,
                                         wpt_slip_end end, wpt_point points[WPT_MAX_SLIP_POINTS],
                                         size_t *count, wpt_error *error)
{
    slip_plan plan;
    TRY(make_plan(network, start, end, &plan, error));
    *count = 0;
    if (plan.mouths[0].is_tangent)
        points[(*count)++] = plan.mouths[0].given.position;
    points[(*count)++] = plan.controls[0];
    *count += wpt_curve_points(plan.controls, points + *count);
    points[(*count)++] = plan.controls[3];
    if (plan.mouths[1].is_tangent)
        points[(*count)++] = plan.mouths[1].given.position;
    return WPT_OK;
}

static wpt_status add_waypoint(wpt_network *network, const slip_plan *plan, wpt_point position,
                               wpt_id *id, wpt_error *error)
{
    wpt_waypoint values = plan->values;
    values.position = tidy_point(network, position);
    return wpt_network_add_waypoint(network, &values, id, error);
}

/* Gives the end a waypoint. The other end may have split the link that this one is on. */
static wpt_status realise(wpt_network *network, const slip_plan *plan, const slip_mouth *mouth,
                          wpt_id other, wpt_id *id, wpt_error *error)
{
    wpt_slip_end end = mouth->given;
    *id = end.from;
    if (end.to == WPT_NO_ID)
        return end.from == WPT_NO_ID ? add_waypoint(network, plan, end.position, id, error)
                                     : WPT_OK;
    if (!wpt_network_has_link(network, end.from, end.to)) {
        wpt_point from = metres_of(network, end.from);
        bool is_before =
            plane_distance(from, mouth->at) < plane_distance(from, metres_of(network, other));
        *(is_before ? &end.to : &end.from) = other;
    }
    for (int i = 0; i < 2; i++) {
        *id = i ? end.to : end.from;
        if (plane_distance(metres_of(network, *id), mouth->at) < NEAR_WAYPOINT)
            return WPT_OK;
    }
    return wpt_network_split_link(network, end.from, end.to, tidy_point(network, end.position), id,
                                  error);
}

/* The main road's waypoint on the far side of the junction from the nose, or WPT_NO_ID. */
static wpt_id find_main_road(const wpt_network *network, wpt_id junction, wpt_id nose,
                             bool is_start)
{
    const wpt_id *ids;
    size_t count = is_start ? wpt_network_incoming(network, junction, &ids)
                            : wpt_network_neighbours(network, junction, &ids);
    wpt_point at = metres_of(network, junction);
    vector slip = vector_unit(point_in_plane(point_minus(metres_of(network, nose), at)));
    wpt_id found = WPT_NO_ID;
    double least = 0;
    for (size_t i = 0; i < count; i++) {
        wpt_link link;
        double cosine = vector_dot(
            slip, vector_unit(point_in_plane(point_minus(metres_of(network, ids[i]), at))));
        if (cosine < least && get_either_link(network, junction, ids[i], &link) &&
            link.kind == WPT_KIND_ROAD) {
            least = cosine;
            found = ids[i];
        }
    }
    return found;
}

static wpt_status ban_other_turns(wpt_network *network, wpt_id junction, wpt_id nose,
                                  wpt_id main_road, bool is_start, wpt_error *error)
{
    adjacent others;
    find_adjacent(network, junction, WPT_KIND_ROAD, &others);
    for (size_t i = 0; i < others.count; i++) {
        wpt_id from = is_start ? others.ids[i] : nose, to = is_start ? nose : others.ids[i];
        if (others.ids[i] != main_road && wpt_network_has_link(network, from, junction) &&
            wpt_network_has_link(network, junction, to))
            TRY(wpt_network_set_banned(network, from, junction, to, true, error));
    }
    return WPT_OK;
}

static wpt_status fit_main_road(wpt_network *network, const slip_mouth *mouth, wpt_id junction,
                                wpt_id nose, bool is_start, wpt_error *error)
{
    wpt_id main_road = find_main_road(network, junction, nose, is_start), far_end;
    if (main_road == WPT_NO_ID)
        return WPT_OK;
    TRY(ban_other_turns(network, junction, nose, main_road, is_start, error));
    double length = EXTRA_LANE_SECONDS * mouth->road.speed * wpt_network_scale(network);
    extra_lane lane = {junction, main_road, .leaves = !is_start,
                       .length = MAX(length, SHORTEST_EXTRA_LANE)};
    return add_extra_lane(network, lane, &far_end, error);
}

/* The curve gets the handles of the plan, and so stays one that the designer can reshape. */
static wpt_status lay_curve(wpt_network *network, const slip_plan *plan, const wpt_id noses[2],
                            wpt_error *error)
{
    TRY(wpt_network_join(network, noses[0], noses[1], false, error));
    wpt_link link = {sizeof link, .width = plan->values.width};
    TRY(wpt_network_set_link(network, noses[0], noses[1], &link, WPT_LINK_WIDTH, error));
    TRY(wpt_network_extend_curve(network, noses[0], noses[1], error));
    const int32_t *curves;
    size_t count = wpt_network_recipes_at(network, noses[plan->mouths[1].is_tangent], &curves);
    int32_t curve = count > 0 ? curves[0] : WPT_NO_ID;
    TRY(wpt_network_set_handle(network, curve, noses[0], true, &plan->controls[1], error));
    return wpt_network_set_handle(network, curve, noses[1], false, &plan->controls[2], error);
}

/* From the nose of one end, which leads to nothing else, to the other end. */
static wpt_status list_waypoints(const wpt_network *network, const wpt_id ends[2], wpt_id nose,
                                 id_array *made, wpt_error *error)
{
    const wpt_id *ids;
    while (wpt_network_incoming(network, nose, &ids) > 0 && *ids != ends[0])
        nose = *ids;
    TRY(note_id(made, ends[0], error));
    for (; nose != ends[1] && wpt_network_neighbours(network, nose, &ids) > 0; nose = *ids)
        TRY(note_id(made, nose, error));
    return note_id(made, ends[1], error);
}

static wpt_status lay_slip_road(wpt_network *network, const slip_plan *plan, id_array *made,
                                wpt_error *error)
{
    const slip_mouth *mouths = plan->mouths;
    wpt_id ends[2] = {WPT_NO_ID, WPT_NO_ID}, noses[2];
    for (size_t i = 0; i < 2; i++) {
        TRY(realise(network, plan, &mouths[i], ends[0], &ends[i], error));
        noses[i] = ends[i];
        if (!mouths[i].is_tangent)
            continue;
        TRY(add_waypoint(network, plan, plan->controls[3 * i], &noses[i], error));
        TRY(wpt_network_connect(network, i ? noses[i] : ends[i], i ? ends[i] : noses[i], false,
                                error));
    }
    TRY(lay_curve(network, plan, noses, error));
    TRY(list_waypoints(network, ends, noses[mouths[1].is_tangent], made, error));
    for (int i = 0; i < 2; i++)
        if (mouths[i].is_tangent)
            TRY(fit_main_road(network, &mouths[i], ends[i], noses[i], i == 0, error));
    return WPT_OK;
}

wpt_status wpt_network_add_slip_road(wpt_network *network, wpt_slip_end start, wpt_slip_end end,
                                     wpt_ids *created, wpt_error *error)
{
    slip_plan plan;
    id_array made = {0};
    wpt_status status = make_plan(network, start, end, &plan, error);
    if (status == WPT_OK)
        status = wpt_network_begin(network, _("Add Slip Road"), error);
    if (status == WPT_OK)
        status = wpt_network_end(network, lay_slip_road(network, &plan, &made, error));
    return hand_over_ids(status, &made, created);
}
