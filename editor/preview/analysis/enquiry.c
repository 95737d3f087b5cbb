/* The ways out of one waypoint, or the route between two. */
#include "preview/analysis/enquiry.h"

static void forget_answers(WpEnquiry *enquiry)
{
    if (enquiry->route.waypoints)
        wpt_route_free(&enquiry->route);
    enquiry->route = (wpt_route){0};
    enquiry->chance_count = 0;
    enquiry->answered = false;
}

void wp_enquiry_ask(WpEnquiry *enquiry, const wpt_id *ids, size_t count)
{
    forget_answers(enquiry);
    enquiry->first = count == 1 || count == 2 ? ids[0] : WPT_NO_ID;
    enquiry->second = count == 2 ? ids[1] : WPT_NO_ID;
    enquiry->order = WPT_NO_ID;
    enquiry->came_from = WPT_NO_ID;
}

static wpt_kind kind_of(const wpt_network *network, wpt_id id)
{
    wpt_waypoint waypoint = {0};
    wpt_network_get_waypoint(network, id, &waypoint, sizeof waypoint);
    return waypoint.kind;
}

/* A footpath may run through a road's waypoint, so one end on foot means a walk. */
static size_t traveller(const wpt_network *network, wpt_id from, wpt_id to)
{
    if (kind_of(network, from) == WPT_KIND_FOOTPATH || kind_of(network, to) == WPT_KIND_FOOTPATH)
        return WPT_TYPE_PEDESTRIAN;
    return kind_of(network, from) == WPT_KIND_WATERWAY ? WPT_TYPE_BOAT : WPT_TYPE_CAR;
}

void wp_enquiry_answer(WpEnquiry *enquiry, const wpt_network *network, const WpBake *bake)
{
    forget_answers(enquiry);
    if (enquiry->order != WPT_NO_ID)
        enquiry->answered =
            wpt_map_order_route(bake->map, enquiry->order, &enquiry->route, sizeof enquiry->route,
                                &enquiry->refusal) != WPT_ERROR_ARGUMENT;
    if (enquiry->first == WPT_NO_ID)
        return;
    enquiry->answered = true;
    if (enquiry->second != WPT_NO_ID) {
        wpt_route route;
        if (wpt_map_route(bake->map, traveller(network, enquiry->first, enquiry->second),
                          enquiry->first, enquiry->second, &route, sizeof route, NULL) == WPT_OK)
            enquiry->route = route;
        return;
    }
    wpt_link arrival = {.kind = kind_of(network, enquiry->first)};
    if (!wpt_network_get_link(network, enquiry->came_from, enquiry->first, &arrival,
                              sizeof arrival))
        enquiry->came_from = WPT_NO_ID;
    const size_t count =
        wpt_map_chances(bake->map, arrival.kind, enquiry->came_from, enquiry->first,
                        enquiry->chances, WPT_MAX_NEIGHBOURS, sizeof(wpt_chance));
    enquiry->chance_count = MIN(count, WPT_MAX_NEIGHBOURS);
}

bool wp_enquiry_is_notable(const WpEnquiry *enquiry, const wpt_network *network)
{
    if (enquiry->second != WPT_NO_ID || enquiry->order != WPT_NO_ID)
        return true;
    const wpt_id *ids = NULL;
    const size_t count = wpt_network_neighbours(network, enquiry->first, &ids);
    return count > 2 || (count == 2 && !(wpt_network_has_link(network, ids[0], enquiry->first) &&
                                         wpt_network_has_link(network, ids[1], enquiry->first)));
}
