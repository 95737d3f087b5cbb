/* The obvious fixes. */
#include "check/problems.h"
#include "model/link.h"

#include <string.h>

static const double COMFORTABLE_LANE = 3.25; /* metres */

/* Checks that fixing all of a kind may take. Fixes that undo each other would never end. */
enum {
    MOST_ROUNDS = 8
};

const char *fix_label(problem_fix fix)
{
    static const char *const labels[] = {
        [FIX_DISCONNECT] = N_("Remove the Link"),
        [FIX_AGREE] = N_("Use One Width"),
        [FIX_OPEN_WAY_BACK] = N_("Make Two-Way"),
        [FIX_LIFT_BANS] = N_("Allow the Turns"),
        [FIX_WIDEN] = N_("Widen the Road"),
        [FIX_JOIN_TO_LINK] = N_("Join Them"),
        [FIX_DELETE] = N_("Remove the Waypoint"),
        [FIX_MERGE] = N_("Merge Waypoints"),
        [FIX_JOIN_CROSSINGS] = N_("Join Where They Cross"),
        [FIX_REMOVE_SCRAP] = N_("Remove the Scrap"),
        [FIX_THROUGH_TRAFFIC] = N_("Allow Through Traffic"),
        [FIX_MOVE_CLEAR] = N_("Move the Pavement Clear"),
    };
    return fix == FIX_NONE ? "" : _(labels[fix]);
}

/* Goes back from the link to the last junction, or to where the path starts or is two-way. */
static wpt_status open_way_back(wpt_network *network, wpt_link link, wpt_error *error)
{
    adjacent others;
    while (!link.two_way) {
        TRY(wpt_network_set_two_way(network, &(wpt_link_ends){link.from, link.to}, 1, true, error));
        find_adjacent(network, link.from, link.kind, &others);
        if (others.count != 2 ||
            !wpt_network_get_link(network, others.ids[others.ids[0] == link.to], link.from, &link,
                                  sizeof link))
            break;
    }
    return WPT_OK;
}

static wpt_status lift_bans(wpt_network *network, wpt_id from, wpt_id via, wpt_error *error)
{
    adjacent others;
    find_adjacent(network, via, WPT_DEFAULT, &others);
    for (size_t i = 0; i < others.count; i++)
        if (wpt_network_is_banned(network, from, via, others.ids[i]))
            TRY(wpt_network_set_banned(network, from, via, others.ids[i], false, error));
    return WPT_OK;
}

/* A link is as narrow as its narrower end, unless it has a width of its own. */
static wpt_status widen(wpt_network *network, wpt_link link, wpt_error *error)
{
    const wpt_id ends[2] = {link.from, link.to};
    link.width = tidy_length(network, count_lanes(network, link.from, link.to) * COMFORTABLE_LANE /
                                              wpt_network_scale(network) +
                                          width_beside_lanes(&link));
    for (size_t i = 0; i < 2; i++) {
        wpt_waypoint end;
        TRY(need_waypoint(network, ends[i], &end, error));
        end.width = fmax(end.width, link.width);
        TRY(wpt_network_set_waypoint(network, ends[i], &end, WPT_FIELD_WIDTH, error));
    }
    if (link.own & WPT_LINK_WIDTH)
        TRY(wpt_network_set_link(network, link.from, link.to, &link, WPT_LINK_WIDTH, error));
    return WPT_OK;
}

static wpt_status join_to_link(wpt_network *network, wpt_id id, const wpt_link *link,
                               wpt_error *error)
{
    wpt_point from = wpt_network_position(network, link->from);
    wpt_point to = wpt_network_position(network, link->to);
    double along = plane_nearest(from, to, wpt_network_position(network, id));
    wpt_id target = along < 0.5 ? link->from : link->to;
    if (fmin(along, 1 - along) * plane_distance(from, to) > link->width / 2)
        TRY(wpt_network_split_link(network, link->from, link->to,
                                   tidy_point(network, point_between(from, to, along)), &target,
                                   error));
    return wpt_network_merge(network, (wpt_id[]){target, id}, 2,
                             wpt_network_position(network, target), error);
}

/* A road's waypoint has to outlive a footpath's, or its links would become footpaths. */
static wpt_status merge_on_spot(wpt_network *network, const wpt_id *ids, size_t count,
                                wpt_error *error)
{
    wpt_id *order = array_copy(ids, count, sizeof *ids);
    if (!order)
        return FAIL_MEMORY(error);
    wpt_waypoint waypoint;
    for (size_t i = 0; i < count; i++)
        if (need_waypoint(network, ids[i], &waypoint, NULL) == WPT_OK &&
            waypoint.kind == WPT_KIND_ROAD) {
            order[i] = ids[0];
            order[0] = ids[i];
            break;
        }
    wpt_status status =
        wpt_network_merge(network, order, count, wpt_network_position(network, order[0]), error);
    free(order);
    return status;
}

/* A waypoint that another kind of way still uses stays. */
static wpt_status remove_scrap(wpt_network *network, const wpt_id *ids, size_t count, wpt_kind kind,
                               wpt_error *error)
{
    adjacent others;
    for (size_t i = 0; i < count; i++) {
        find_adjacent(network, ids[i], kind, &others);
        for (size_t j = 0; j < others.count; j++)
            TRY(wpt_network_disconnect(network, ids[i], others.ids[j], true, error));
        find_adjacent(network, ids[i], WPT_DEFAULT, &others);
        if (others.count == 0)
            TRY(wpt_network_delete_waypoint(network, ids[i], error));
    }
    return WPT_OK;
}

static wpt_status fix_link(wpt_network *network, const finding *found, const wpt_id *ids,
                           wpt_error *error)
{
    wpt_link link;
    TRY(need_either_link(network, found->ends[0], found->ends[1], &link, error));
    switch (found->fix) {
    case FIX_AGREE:
        return wpt_network_set_link(network, link.from, link.to, &link, link.own & LINK_WIDTHS,
                                    error);
    case FIX_OPEN_WAY_BACK:
        return open_way_back(network, link, error);
    case FIX_LIFT_BANS:
        return lift_bans(network, link.from, link.to, error);
    case FIX_WIDEN:
        return widen(network, link, error);
    case FIX_REMOVE_SCRAP:
        return remove_scrap(network, ids, found->id_count, link.kind, error);
    case FIX_MOVE_CLEAR:
        return move_clear(network, ids, &link, error);
    default:
        return join_to_link(network, ids[0], &link, error);
    }
}

static wpt_status allow_through_traffic(wpt_network *network, wpt_error *error)
{
    wpt_scene scene;
    wpt_network_get_scene(network, &scene, sizeof scene);
    scene.through_traffic = true;
    return wpt_network_set_scene(network, &scene, error);
}

static wpt_status apply(wpt_network *network, const finding *found, const wpt_id *ids,
                        wpt_error *error)
{
    switch (found->fix) {
    case FIX_DISCONNECT:
        return wpt_network_disconnect(network, found->ends[0], found->ends[1], true, error);
    case FIX_THROUGH_TRAFFIC:
        return allow_through_traffic(network, error);
    case FIX_DELETE:
        return wpt_network_delete_waypoint(network, ids[0], error);
    case FIX_MERGE:
        return merge_on_spot(network, ids, found->id_count, error);
    case FIX_JOIN_CROSSINGS:
        for (size_t i = 0; i < found->id_count; i += 2) {
            wpt_link link;
            TRY(need_either_link(network, ids[i], ids[i + 1], &link, error));
        }
        return wpt_network_join_crossings(network, ids, found->id_count, NULL, error);
    default:
        return fix_link(network, found, ids, error);
    }
}

wpt_status wpt_problems_fix(const wpt_problems *problems, size_t index, wpt_network *network,
                            wpt_error *error)
{
    if (index >= problems->findings.count || problems->findings.items[index].fix == FIX_NONE)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("This problem has no obvious fix"));
    const finding *found = &problems->findings.items[index];
    TRY(wpt_network_begin(network, fix_label(found->fix), error));
    return wpt_network_end(network,
                           apply(network, found, problems->ids.items + found->first_id, error));
}

/* A fix whose waypoints an earlier one has changed is left for the next round. */
static wpt_status fix_round(wpt_network *network, const char *code, size_t *fixed, wpt_error *error)
{
    wpt_problems *problems;
    TRY(wpt_network_check(network, &problems, error));
    wpt_status status = WPT_OK;
    for (size_t i = 0; status != WPT_ERROR_MEMORY && i < problems->findings.count; i++)
        if (strcmp(problem_code_name(problems->findings.items[i].code), code) == 0) {
            status = wpt_problems_fix(problems, i, network, NULL);
            *fixed += status == WPT_OK;
        }
    wpt_problems_free(problems);
    return status == WPT_ERROR_MEMORY ? FAIL_MEMORY(error) : WPT_OK;
}

wpt_status wpt_network_fix_all(wpt_network *network, const char *code, size_t *fixed,
                               wpt_error *error)
{
    TRY(wpt_network_begin(network, _("Fix Problems"), error));
    wpt_status status = WPT_OK;
    size_t total = 0, before = 0;
    for (int round = 0; status == WPT_OK && round < MOST_ROUNDS && (round == 0 || total > before);
         round++) {
        before = total;
        status = fix_round(network, code, &total, error);
    }
    if (fixed)
        *fixed = status == WPT_OK ? total : 0;
    return wpt_network_end(network, status);
}
