/* Finds where an extra lane ends, and widens each link up to there. */
#include "junction/extra-lane.h"

#include "support/minmax.h"

/* Metres. */
#define NEAR_ENOUGH 8.0    /* for a waypoint that is there already to be the lane's end */
#define SHORTEST_REST 20.0 /* of a street, between the lane's end and the next junction */
#define SHORTEST_LANE 30.0 /* that is worth a taper; a shorter street gets the lane throughout */
#define NARROWEST_MEDIAN 0.5

/* The link between two waypoints of the stretch; `near` is the one nearer the junction. */
static bool get_link(const wpt_network *network, const extra_lane *lane, wpt_id near, wpt_id far,
                     wpt_link *link)
{
    return wpt_network_get_link(network, lane->leaves ? near : far, lane->leaves ? far : near, link,
                                sizeof *link);
}

/* The waypoint after `far`, or WPT_NO_ID if the road forks, ends or changes its lanes there. */
static wpt_id find_beyond(const wpt_network *network, const extra_lane *lane, wpt_id near,
                          wpt_id far)
{
    adjacent others;
    wpt_link before, after;
    find_adjacent(network, far, WPT_KIND_ROAD, &others);
    wpt_id next = others.count == 2 ? others.ids[others.ids[0] == near] : WPT_NO_ID;
    return next != lane->junction && get_link(network, lane, near, far, &before) &&
                   get_link(network, lane, far, next, &after) && before.lanes == after.lanes
               ? next
               : WPT_NO_ID;
}

static double metres_between(const wpt_network *network, wpt_id a, wpt_id b)
{
    return plane_distance(metres_of(network, a), metres_of(network, b));
}

/* The length that the lane can have, or INFINITY for all of its street. */
static double fit_length(const wpt_network *network, const extra_lane *lane)
{
    double street = 0;
    for (wpt_id near = lane->junction, far = lane->neighbour;
         far != WPT_NO_ID && street < lane->length + SHORTEST_REST;) {
        wpt_id next = find_beyond(network, lane, near, far);
        street += metres_between(network, near, far);
        near = far;
        far = next;
    }
    double room = street - SHORTEST_REST;
    return room >= MIN(lane->length, SHORTEST_LANE) ? MIN(room, lane->length) : INFINITY;
}

double link_lane_width(const wpt_network *network, const wpt_link *link)
{
    wpt_link back = {0};
    wpt_network_get_link(network, link->to, link->from, &back, sizeof back);
    double beside = (link->two_way ? link->median : 0) + 2 * link->shoulder;
    return MAX(link->width - beside, link->width / 4) / (link->lanes + back.lanes);
}

static wpt_status widen(wpt_network *network, wpt_link link, bool is_inner, wpt_error *error)
{
    double width = link_lane_width(network, &link);
    bool uses_median = is_inner && link.two_way &&
                       link.median >= width + NARROWEST_MEDIAN / wpt_network_scale(network);
    if (link.lanes == WPT_MAX_LANES)
        return FAIL(error, WPT_ERROR_LIMIT, _("A road has at most %d lanes each way"),
                    WPT_MAX_LANES);
    if (!is_inner) {
        array_open_gap(link.turns, (size_t)link.lanes, 0, 1);
        link.turns[0] = 0;
    }
    link.lanes++;
    link.median = tidy_length(network, link.median - width);
    link.width = tidy_length(network, link.width + width);
    return wpt_network_set_link(
        network, link.from, link.to, &link,
        WPT_LINK_LANES | WPT_LINK_TURNS | (uses_median ? WPT_LINK_MEDIAN : WPT_LINK_WIDTH), error);
}

/* Left alone, a taper opens its new lane at the kerb, and would lead through traffic inwards. */
static wpt_status open_inwards(wpt_network *network, const extra_lane *lane, wpt_id near,
                               wpt_id far, wpt_error *error)
{
    adjacent others;
    wpt_link wide, narrow;
    find_adjacent(network, far, WPT_KIND_ROAD, &others);
    wpt_id before = others.count == 2 ? others.ids[others.ids[0] == near] : WPT_NO_ID;
    if (!get_link(network, lane, near, far, &wide) ||
        !get_link(network, lane, far, before, &narrow) || narrow.lanes >= wide.lanes)
        return WPT_OK;
    uint16_t lanes[WPT_MAX_LANES] = {0};
    for (int i = 0; i < wide.lanes; i++)
        lanes[MIN(i, narrow.lanes - 1)] |= (uint16_t)(1U << i);
    return wpt_network_set_connection(network, (wpt_movement){before, far, far, near},
                                      narrow.lanes > 1 ? lanes : NULL, error);
}

wpt_status add_extra_lane(wpt_network *network, extra_lane lane, wpt_id *far_end, wpt_error *error)
{
    double left = fit_length(network, &lane);
    wpt_id near = lane.junction, far = lane.neighbour;
    for (;;) {
        double length = metres_between(network, near, far);
        wpt_id next = find_beyond(network, &lane, near, far);
        if (length > left + NEAR_ENOUGH) {
            wpt_point place = point_between(wpt_network_position(network, near),
                                            wpt_network_position(network, far), left / length);
            TRY(split_either_link(network, near, far, tidy_point(network, place), &far, error));
        }
        wpt_link link;
        if (!get_link(network, &lane, near, far, &link))
            return FAIL(error, WPT_ERROR_NOT_FOUND, _("Waypoints %d and %d are not linked"), near,
                        far);
        TRY(widen(network, link, lane.is_inner, error));
        left -= length;
        if (next == WPT_NO_ID || left <= NEAR_ENOUGH)
            break;
        near = far;
        far = next;
    }
    *far_end = far;
    return lane.is_inner && !lane.leaves ? open_inwards(network, &lane, near, far, error) : WPT_OK;
}
