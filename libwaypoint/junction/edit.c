/* Choosing who goes first at a junction, and connecting its lanes. */
#include "junction/intersection.h"
#include "model/movements.h"

#include <stdlib.h>
#include <string.h>

/* Reads the junction and opens a step. On success, end it with end_edit(). */
static wpt_status begin_edit(wpt_network *network, wpt_id id, const char *label,
                             wpt_intersection **junction, wpt_error *error)
{
    TRY(wpt_network_get_intersection(network, id, junction, error));
    wpt_status status = wpt_network_begin(network, label, error);
    if (status != WPT_OK)
        wpt_intersection_free(*junction);
    return status;
}

static wpt_status end_edit(wpt_network *network, wpt_intersection *junction, wpt_status status)
{
    wpt_intersection_free(junction);
    return wpt_network_end(network, status);
}

wpt_status wpt_network_set_signalled(wpt_network *network, wpt_id id, bool is_signalled,
                                     wpt_error *error)
{
    wpt_intersection *junction;
    TRY(begin_edit(network, id, _("Change Signal"), &junction, error));
    wpt_status status = WPT_OK;
    if (is_signalled && junction->signal_count == 0)
        status = wpt_network_set_plan(network, junction, error);
    for (size_t i = 0; !is_signalled && status == WPT_OK && i < junction->signal_count; i++)
        status = wpt_network_set_signal(network, junction->signal_ids[i], NULL, error);
    return end_edit(network, junction, status);
}

static wpt_status set_halts(wpt_network *network, wpt_id from, wpt_id entry, bool halts,
                            wpt_error *error)
{
    if (wpt_network_stops_from(network, from, entry) == halts)
        return WPT_OK;
    wpt_id kept[WPT_MAX_NEIGHBOURS];
    const wpt_id *incoming;
    size_t count = 0;
    for (size_t i = wpt_network_incoming(network, entry, &incoming); i-- > 0;)
        if (incoming[i] == from ? halts : wpt_network_stops_from(network, incoming[i], entry))
            kept[count++] = incoming[i];
    wpt_stop stop;
    wpt_stop_defaults(&stop, sizeof stop);
    wpt_network_get_stop(network, entry, &stop, sizeof stop);
    TRY(wpt_network_set_stop(network, entry, count > 0 ? &stop : NULL, error));
    return count > 0 ? wpt_network_set_stop_from(network, entry, kept, count, error) : WPT_OK;
}

static bool outranks(const wpt_network *network, const wpt_leg *leg, const wpt_link *other)
{
    wpt_link link;
    return wpt_network_get_link(network, leg->from, leg->to, &link, sizeof link) &&
           link.rank > other->rank;
}

/* Where no rank is higher, it is the ring of a roundabout that goes first. */
static wpt_status give_priority(wpt_network *network, const wpt_link *link, wpt_error *error)
{
    wpt_intersection *junction;
    TRY(wpt_network_get_intersection(network, link->to, &junction, error));
    const wpt_leg *legs = junction->approaches, *end = legs + junction->approach_count;
    bool is_outranked = false, by_rank = false;
    for (const wpt_leg *leg = legs; leg < end; leg++) {
        is_outranked |=
            leg->from == link->from && leg->to == link->to && leg->control == WPT_CONTROL_GIVE_WAY;
        by_rank |= outranks(network, leg, link);
    }
    wpt_status status = WPT_OK;
    for (const wpt_leg *leg = legs; status == WPT_OK && is_outranked && leg < end; leg++)
        if (by_rank ? outranks(network, leg, link) : leg->control == WPT_CONTROL_NONE)
            status = wpt_network_set_gives_way(network, leg->from, leg->to, true, error);
    wpt_intersection_free(junction);
    return status;
}

static wpt_status set_control(wpt_network *network, wpt_id from, wpt_id entry, wpt_control control,
                              wpt_error *error)
{
    wpt_link link;
    if (!wpt_network_get_link(network, from, entry, &link, sizeof link))
        return store_fail_no_link(from, entry, error);
    if ((unsigned)control > WPT_CONTROL_STOP)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("Signals belong to a whole junction"));
    TRY(wpt_network_set_gives_way(network, from, entry, control != WPT_CONTROL_NONE, error));
    TRY(set_halts(network, from, entry, control == WPT_CONTROL_STOP, error));
    return control == WPT_CONTROL_NONE ? give_priority(network, &link, error) : WPT_OK;
}

wpt_status wpt_network_set_control(wpt_network *network, wpt_id from, wpt_id entry,
                                   wpt_control control, wpt_error *error)
{
    TRY(wpt_network_begin(network, _("Change Priority"), error));
    return wpt_network_end(network, set_control(network, from, entry, control, error));
}

/* A turn through one waypoint is banned by a <ban>, which every reader of the file knows. */
static wpt_status store_lanes(wpt_network *network, wpt_movement movement, const uint16_t *lanes,
                              wpt_error *error)
{
    static const uint16_t none[WPT_MAX_LANES];
    bool is_direct = movement.entry == movement.exit;
    bool is_banned = memcmp(lanes, none, sizeof none) == 0;
    if (is_direct)
        TRY(wpt_network_set_banned(network, movement.from, movement.entry, movement.to, is_banned,
                                   error));
    return wpt_network_set_connection(network, movement, is_direct && is_banned ? NULL : lanes,
                                      error);
}

/* A turn that is allowed again has green with the rest of its approach. */
static wpt_status give_green(wpt_network *network, wpt_intersection *junction, wpt_turning *turn,
                             wpt_error *error)
{
    for (size_t i = 0; i < junction->turn_count; i++)
        if (junction->turns[i].approach == turn->approach)
            turn->phases |= junction->turns[i].phases;
    turn->is_banned = false;
    return wpt_network_set_plan(network, junction, error);
}

static wpt_status connect_lanes(wpt_network *network, wpt_intersection *junction,
                                wpt_movement movement, const int32_t lanes[2], bool is_connected,
                                wpt_error *error)
{
    wpt_turning *turn = junction->turns, *end = turn + junction->turn_count;
    while (turn < end && compare_movements(&turn->movement, &movement) != 0)
        turn++;
    if (turn == end)
        return FAIL(error, WPT_ERROR_NOT_FOUND, _("The junction has no way from waypoint %d to %d"),
                    (int)movement.from, (int)movement.to);
    const wpt_leg *legs[2] = {&junction->approaches[turn->approach], &junction->exits[turn->exit]};
    for (int i = 0; i < 2; i++)
        if (lanes[i] < 0 || lanes[i] >= legs[i]->lanes)
            return FAIL(error, WPT_ERROR_ARGUMENT,
                        _("The link from waypoint %d to %d has no lane %d"), (int)legs[i]->from,
                        (int)legs[i]->to, (int)lanes[i]);
    if ((turn->lanes[lanes[0]] >> lanes[1] & 1) == is_connected)
        return WPT_OK;
    turn->lanes[lanes[0]] ^= (uint16_t)(1U << lanes[1]);
    TRY(store_lanes(network, movement, turn->lanes, error));
    return turn->is_banned && junction->own_phase_count > 0
               ? give_green(network, junction, turn, error)
               : WPT_OK;
}

wpt_status wpt_network_connect_lanes(wpt_network *network, wpt_movement movement, int32_t from_lane,
                                     int32_t to_lane, bool is_connected, wpt_error *error)
{
    wpt_intersection *junction;
    TRY(begin_edit(network, movement.entry, _("Connect Lanes"), &junction, error));
    return end_edit(network, junction,
                    connect_lanes(network, junction, movement, (int32_t[]){from_lane, to_lane},
                                  is_connected, error));
}
