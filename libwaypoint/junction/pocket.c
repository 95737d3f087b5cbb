/* A turn pocket: a short lane before a junction, for those who turn to one side. */
#include "junction/extra-lane.h"
#include "support/minmax.h"

/* The layout gives half of a pocket to its taper. */
#define POCKET_SECONDS 5.0   /* at the limit */
#define SHORTEST_POCKET 60.0 /* metres */

typedef struct pocket {
    const wpt_intersection *junction; /* as it was */
    wpt_link link;
    wpt_turn side;
    bool is_inner;
} pocket;

static bool is_from_approach(const pocket *plan, const wpt_turning *turn)
{
    return turn->movement.from == plan->link.from && turn->movement.entry == plan->link.to &&
           !turn->is_banned;
}

/* The wpt_turn bits of what a lane was for, or with WPT_DEFAULT the whole approach. */
static unsigned lane_directions(const pocket *plan, int lane)
{
    unsigned directions = 0;
    for (size_t i = 0; i < plan->junction->turn_count; i++) {
        const wpt_turning *turn = &plan->junction->turns[i];
        if (is_from_approach(plan, turn) && (lane == WPT_DEFAULT || turn->lanes[lane]))
            directions |= turn->direction;
    }
    return directions;
}

/* The pocket takes its turns from the lanes that they shared. */
static wpt_status mark_lanes(wpt_network *network, const pocket *plan, wpt_id from,
                             wpt_error *error)
{
    wpt_link marked = plan->link;
    for (int lane = 0; lane < plan->link.lanes; lane++) {
        unsigned directions = lane_directions(plan, lane);
        marked.turns[lane + !plan->is_inner] =
            (uint8_t)(directions == plan->side ? directions : directions & ~plan->side);
    }
    marked.turns[plan->is_inner ? plan->link.lanes : 0] = (uint8_t)plan->side;
    return wpt_network_set_link(network, from, marked.to, &marked, WPT_LINK_TURNS, error);
}

static wpt_status move_connections(wpt_network *network, const pocket *plan, wpt_id from,
                                   wpt_error *error)
{
    for (size_t i = 0; i < plan->junction->turn_count; i++) {
        wpt_turning turn = plan->junction->turns[i];
        if (!is_from_approach(plan, &turn) || !turn.has_own_lanes)
            continue;
        turn.movement.from = from;
        if (!plan->is_inner) {
            array_open_gap(turn.lanes, (size_t)plan->link.lanes, 0, sizeof *turn.lanes);
            turn.lanes[0] = 0;
        }
        TRY(wpt_network_set_connection(network, turn.movement,
                                       turn.direction == plan->side ? NULL : turn.lanes, error));
    }
    return WPT_OK;
}

static wpt_status lay_pocket(wpt_network *network, const pocket *plan, double length, wpt_id *start,
                             wpt_error *error)
{
    const wpt_link *link = &plan->link;
    if (!(lane_directions(plan, WPT_DEFAULT) & plan->side))
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    plan->side == WPT_TURN_LEFT ? _("There is no left turn from waypoint %d")
                                                : _("There is no right turn from waypoint %d"),
                    (int)link->from);
    double scale = wpt_network_scale(network);
    extra_lane lane = {link->to, link->from, .is_inner = plan->is_inner,
                       .length = length != WPT_DEFAULT
                                     ? length * scale
                                     : MAX(POCKET_SECONDS * link->speed * scale, SHORTEST_POCKET)};
    TRY(add_extra_lane(network, lane, start, error));
    wpt_id from = wpt_network_has_link(network, link->from, link->to) ? link->from : *start;
    TRY(mark_lanes(network, plan, from, error));
    return move_connections(network, plan, from, error);
}

wpt_status wpt_network_add_turn_pocket(wpt_network *network, wpt_id from, wpt_id entry,
                                       wpt_turn side, double length, wpt_id *start,
                                       wpt_error *error)
{
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    pocket plan = {.side = side,
                   .is_inner = (side == WPT_TURN_LEFT) == (settings.drive == WPT_DRIVE_RIGHT)};
    if (side != WPT_TURN_LEFT && side != WPT_TURN_RIGHT)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A turn pocket is for turning left or right"));
    if (length != WPT_DEFAULT && !(length > 0))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A turn pocket needs a length above 0"));
    if (!wpt_network_get_link(network, from, entry, &plan.link, sizeof plan.link))
        return FAIL(error, WPT_ERROR_NOT_FOUND, _("Waypoints %d and %d are not linked"), from,
                    entry);
    wpt_intersection *junction;
    TRY(wpt_network_get_intersection(network, entry, &junction, error));
    plan.junction = junction;
    wpt_id first = WPT_NO_ID;
    wpt_status status = wpt_network_begin(network, _("Add Turn Pocket"), error);
    if (status == WPT_OK)
        status = wpt_network_end(network, lay_pocket(network, &plan, length, &first, error));
    wpt_intersection_free(junction);
    if (start && status == WPT_OK)
        *start = first;
    return status;
}
