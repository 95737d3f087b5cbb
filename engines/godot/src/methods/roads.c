/* Waypoints, routes, links and signals. */
#include "methods.h"

static Variant find_waypoint(Traffic *self, const Argument *arguments)
{
    return variant_int(traffic_is_ready(self)
                           ? wpt_network_find_named(traffic_network(self), arguments[0].text)
                           : WPT_NO_ID);
}

static Variant get_nearest_waypoint(Traffic *self, const Argument *arguments)
{
    wpt_kind kind;
    if (!traffic_find_kind(self, arguments[1].text, &kind))
        return variant_int(WPT_NO_ID);
    return variant_int(wpt_map_nearest_waypoint(traffic_map(self), kind,
                                                traffic_locate(self, arguments[0].vector)));
}

static Variant wrap_ids(const wpt_id *ids, size_t count)
{
    int32_t *items;
    Variant packed = packed_new(TYPE_INT32S, count, (void **)&items);
    for (size_t i = 0; items && i < count; i++)
        items[i] = ids[i];
    return packed;
}

static Variant get_waypoints(Traffic *self, const Argument *arguments)
{
    size_t count = self->sim ? wpt_network_waypoint_count(traffic_network(self)) : 0;
    int32_t *ids;
    Variant packed = packed_new(TYPE_INT32S, count, (void **)&ids);
    for (size_t i = 0; ids && i < count; i++)
        ids[i] = wpt_network_id_at(traffic_network(self), i);
    return packed;
}

static Variant wrap_properties(const wpt_network *network, wpt_id id)
{
    Variant properties = variant_new(TYPE_DICTIONARY);
    for (size_t i = 0; i < wpt_network_property_count(network, id); i++) {
        const char *key = wpt_network_property_key(network, id, i);
        dictionary_set(&properties, key, variant_string(wpt_network_property(network, id, key)));
    }
    return properties;
}

static Variant get_waypoint(Traffic *self, const Argument *arguments)
{
    if (!traffic_is_ready(self))
        return NIL;
    const wpt_network *network = traffic_network(self);
    wpt_waypoint waypoint;
    if (!wpt_network_get_waypoint(network, to_id(arguments[0]), &waypoint, sizeof waypoint)) {
        traffic_fail(self, WPT_ERROR_NOT_FOUND, "There is no such waypoint");
        return NIL;
    }
    Vector3 position = space_point(&self->space, wpt_network_to_metres(network, waypoint.position));
    const wpt_id *neighbours;
    size_t count = wpt_network_neighbours(network, waypoint.id, &neighbours);
    Variant entry = variant_new(TYPE_DICTIONARY);
    dictionary_set(&entry, "name", variant_string(waypoint.name));
    dictionary_set(&entry, "kind", variant_string(wpt_kind_name(waypoint.kind)));
    dictionary_set(&entry, "position", space_wrap(&self->space, position));
    dictionary_set(&entry, "width", variant_float(waypoint.width * wpt_network_scale(network)));
    dictionary_set(&entry, "speed", variant_float(waypoint.speed * wpt_network_scale(network)));
    dictionary_set(&entry, "rank", variant_int(waypoint.rank));
    dictionary_set(&entry, "stop", variant_bool(waypoint.has_stop));
    dictionary_set(&entry, "building", variant_bool(waypoint.has_building));
    dictionary_set(&entry, "signal", variant_bool(waypoint.has_signal));
    dictionary_set(&entry, "neighbours", wrap_ids(neighbours, count));
    dictionary_set(&entry, "properties", wrap_properties(network, waypoint.id));
    return entry;
}

static Variant get_nearest_lane(Traffic *self, const Argument *arguments)
{
    wpt_lane_point point;
    wpt_track track;
    if (!traffic_is_ready(self) ||
        !wpt_map_nearest_lane(traffic_map(self), WPT_KIND_ROAD,
                              traffic_locate(self, arguments[0].vector), &point, sizeof point) ||
        !wpt_map_get_track(traffic_map(self), point.track, &track, sizeof track))
        return NIL;
    Variant entry = variant_new(TYPE_DICTIONARY);
    dictionary_set(&entry, "transform",
                   space_transform(&self->space, (Stance){point.position, point.heading, 0, 0}));
    dictionary_set(&entry, "lane", variant_int(track.lane));
    dictionary_set(&entry, "width", variant_float(track.width));
    dictionary_set(&entry, "speed", variant_float(track.limit));
    dictionary_set(&entry, "from", variant_int(track.from));
    dictionary_set(&entry, "to", variant_int(track.to));
    return entry;
}

static Variant find_route(Traffic *self, const Argument *arguments)
{
    size_t type;
    wpt_route route;
    if (!traffic_find_type(self, arguments[0].text, &type) ||
        !traffic_succeeded(self,
                           wpt_map_route(traffic_map(self), type, to_id(arguments[1]),
                                         to_id(arguments[2]), &route, sizeof route, &self->error)))
        return NIL;
    Variant ids = wrap_ids(route.waypoints, route.waypoint_count);
    wpt_route_free(&route);
    return ids;
}

static Variant set_link_closed(Traffic *self, const Argument *arguments)
{
    return RESULT_OF(self, wpt_sim_set_link_closed, to_id(arguments[0]), to_id(arguments[1]),
                     arguments[2].flag);
}

static Variant set_link_limit(Traffic *self, const Argument *arguments)
{
    return RESULT_OF(self, wpt_sim_set_link_limit, to_id(arguments[0]), to_id(arguments[1]),
                     arguments[2].number);
}

static Variant force_signal(Traffic *self, const Argument *arguments)
{
    int32_t phase =
        arguments[1].integer == WPT_PHASE_ALL_RED ? WPT_PHASE_ALL_RED : to_id(arguments[1]);
    return RESULT_OF(self, wpt_sim_force_signal, to_id(arguments[0]), phase);
}

static Variant drives_on_left(Traffic *self, const Argument *arguments)
{
    wpt_settings settings = {0};
    if (self->sim)
        wpt_network_get_settings(traffic_network(self), &settings, sizeof settings);
    return variant_bool(settings.drive == WPT_DRIVE_LEFT);
}

/* clang-format off */
const Method road_methods[] = {
    {"get_waypoints", get_waypoints, TYPE_INT32S, {{0}}, "The ids of all waypoints."},
    {"find_waypoint", find_waypoint, TYPE_INT, {{"waypoint_name", TYPE_STRING}},
     "The id of the waypoint with this name, or -1."},
    {"get_nearest_waypoint", get_nearest_waypoint, TYPE_INT,
     {{"point", TYPE_VECTOR}, {"kind", TYPE_STRING}},
     "The nearest one on a road, a footpath or a waterway, or -1."},
    {"get_waypoint", get_waypoint, TYPE_DICTIONARY, {WAYPOINT},
     "Its name, kind, position, width, speed, rank, neighbours and properties, and whether it has "
     "a stop, a building or a signal."},
    {"get_nearest_lane", get_nearest_lane, TYPE_DICTIONARY, {{"point", TYPE_VECTOR}},
     "The nearest place on a road: its transform, lane, width and speed, and the waypoints from "
     "and to."},
    {"find_route", find_route, TYPE_INT32S, {{"type", TYPE_STRING}, FROM_TO},
     "The waypoints of the quickest route for a type of agent."},
    {"set_link_closed", set_link_closed, TYPE_BOOL, {FROM_TO, {"closed", TYPE_BOOL}},
     "Closes or reopens one direction of a link. Traffic routes round it."},
    {"set_link_limit", set_link_limit, TYPE_BOOL, {FROM_TO, {"speed", TYPE_FLOAT}},
     "Changes the speed limit of one direction of a link. With 0 it has the map's again."},
    {"force_signal", force_signal, TYPE_BOOL, {WAYPOINT, {"phase", TYPE_INT}},
     "Holds the lights at a phase of their plan, from 0. With -2 all are red, and with -1 they "
     "follow the plan again."},
    {"drives_on_left", drives_on_left, TYPE_BOOL, {{0}}, "The map's driving side."},
    {0},
};
/* clang-format on */
