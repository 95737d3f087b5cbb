/* The graph as JSON, with the values in effect, so that a game needs to know no defaults. */
#include "support/array.h"
#include "support/json.h"
#include "support/sized.h"
#include "xml/elements.h"

#include <math.h>
#include <stdlib.h>
#include <waypoint/waypoint.h>

typedef struct graph_writer {
    json_writer json;
    const wpt_network *network;
    wpt_export_settings settings;
    double factor; /* from the file's lengths to those written */
} graph_writer;

/* With our own axes, the file's units and y axis stay. */
static wpt_point place(const graph_writer *writer, wpt_point position)
{
    const wpt_frame *frame = &writer->settings.frame;
    if (frame->axes != WPT_AXES_NATIVE)
        position = wpt_network_to_metres(writer->network, position);
    return wpt_frame_from_metres(frame, position);
}

static void write_position(graph_writer *writer, wpt_point position)
{
    position = place(writer, position);
    json_number(&writer->json, "x", position.x);
    json_number(&writer->json, "y", position.y);
    json_number(&writer->json, "z", position.z);
}

static void write_time_if_set(json_writer *json, const char *key, double seconds)
{
    if (seconds != WPT_DEFAULT)
        json_number(json, key, seconds);
}

static void write_movement(json_writer *json, wpt_movement movement)
{
    json_integer(json, "from", movement.from);
    json_integer(json, "entry", movement.entry);
    json_integer(json, "exit", movement.exit);
    json_integer(json, "to", movement.to);
}

static void write_turns(json_writer *json, const wpt_phase *phase)
{
    json_open(json, "turns", '[');
    for (size_t i = 0; i < phase->turn_count; i++) {
        json_open(json, NULL, '{');
        write_movement(json, phase->turns[i]);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_type_names(graph_writer *writer, const char *key, uint64_t types)
{
    wpt_agent_type type;
    if (!types)
        return;
    json_open(&writer->json, key, '[');
    for (size_t i = 0; wpt_network_get_agent_type(writer->network, i, &type, sizeof type); i++)
        if (types >> i & 1)
            json_string(&writer->json, NULL, type.name);
    json_close(&writer->json, ']');
}

static void write_stop(graph_writer *writer, wpt_id id)
{
    json_writer *json = &writer->json;
    wpt_stop stop;
    if (!wpt_network_get_stop(writer->network, id, &stop, sizeof stop))
        return;
    const wpt_id *from;
    size_t count = wpt_network_stop_from(writer->network, id, &from);
    if (count == 0)
        count = wpt_network_incoming(writer->network, id, &from);
    json_open(json, "stop", '{');
    json_number(json, "wait", stop.wait);
    json_ids(json, "from", from, count);
    write_type_names(writer, "for_types", stop.types);
    if (*stop.order)
        json_string(json, "for_order", stop.order);
    if (stop.place == WPT_STOP_IN_BAY)
        json_string(json, "place", "bay");
    json_close(json, '}');
}

static void write_connections(graph_writer *writer, wpt_id id)
{
    json_writer *json = &writer->json;
    const wpt_connection *connections;
    size_t count = wpt_network_connections(writer->network, id, &connections);
    if (count == 0)
        return;
    json_open(json, "connections", '[');
    for (size_t i = 0; i < count; i++) {
        json_open(json, NULL, '{');
        write_movement(json, connections[i].movement);
        json_open(json, "lanes", '[');
        for (int pair = 0; pair < WPT_MAX_LANES * WPT_MAX_LANES; pair++) {
            if (!(connections[i].lanes[pair / WPT_MAX_LANES] >> pair % WPT_MAX_LANES & 1))
                continue;
            json_open(json, NULL, '{');
            json_integer(json, "from", pair / WPT_MAX_LANES);
            json_integer(json, "to", pair % WPT_MAX_LANES);
            json_close(json, '}');
        }
        json_close(json, ']');
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_signal(graph_writer *writer, wpt_id id)
{
    json_writer *json = &writer->json;
    wpt_signal signal;
    wpt_phase phase;
    if (!wpt_network_get_signal(writer->network, id, &signal, sizeof signal))
        return;
    json_open(json, "signal", '{');
    write_time_if_set(json, "green", signal.green);
    write_time_if_set(json, "red", signal.red);
    write_time_if_set(json, "amber", signal.amber);
    write_time_if_set(json, "clearance", signal.clearance);
    json_number(json, "offset", signal.offset);
    json_bool(json, "sensors", signal.sensors);
    json_bool(json, "turn_on_red", signal.turn_on_red);
    json_open(json, "phases", '[');
    for (size_t i = 0; wpt_network_get_phase(writer->network, id, i, &phase, sizeof phase); i++) {
        json_open(json, NULL, '{');
        json_number(json, "green", phase.green);
        json_ids(json, "from", phase.from, phase.from_count);
        if (phase.turn_count > 0)
            write_turns(json, &phase);
        json_bool(json, "pedestrians", phase.pedestrians);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void write_rules(graph_writer *writer, const wpt_waypoint *waypoint)
{
    json_writer *json = &writer->json;
    write_stop(writer, waypoint->id);
    if (waypoint->has_building) {
        json_open(json, "building", '{');
        json_number(json, "wait", waypoint->building_wait);
        json_close(json, '}');
    }
    write_signal(writer, waypoint->id);
    write_connections(writer, waypoint->id);
    const wpt_ban *bans;
    size_t count = wpt_network_bans(writer->network, waypoint->id, &bans);
    if (count == 0)
        return;
    json_open(json, "bans", '[');
    for (size_t i = 0; i < count; i++) {
        json_open(json, NULL, '{');
        json_integer(json, "from", bans[i].from);
        json_integer(json, "to", bans[i].to);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_labels(graph_writer *writer, const wpt_waypoint *waypoint)
{
    if (*waypoint->name)
        json_string(&writer->json, "name", waypoint->name);
    size_t count = wpt_network_property_count(writer->network, waypoint->id);
    if (count == 0)
        return;
    json_open(&writer->json, "properties", '{');
    for (size_t i = 0; i < count; i++) {
        const char *key = wpt_network_property_key(writer->network, waypoint->id, i);
        json_string(&writer->json, key, wpt_network_property(writer->network, waypoint->id, key));
    }
    json_close(&writer->json, '}');
}

static void write_waypoint(graph_writer *writer, wpt_id id)
{
    json_writer *json = &writer->json;
    wpt_waypoint waypoint;
    const wpt_id *neighbours;
    size_t count = wpt_network_neighbours(writer->network, id, &neighbours);
    if (!wpt_network_get_waypoint(writer->network, id, &waypoint, sizeof waypoint))
        return;
    json_open(json, NULL, '{');
    json_integer(json, "id", id);
    write_position(writer, waypoint.position);
    json_ids(json, "neighbours", neighbours, count);
    json_number(json, "speed", waypoint.speed * writer->factor);
    json_integer(json, "rank", waypoint.rank);
    if (!writer->settings.core_only) {
        json_string(json, "kind", wpt_kind_name(waypoint.kind));
        json_number(json, "width", waypoint.width * writer->factor);
        json_number(json, "branch_ratio", waypoint.branch_ratio);
        json_integer(json, "group", waypoint.group);
        write_rules(writer, &waypoint);
        write_labels(writer, &waypoint);
    }
    json_close(json, '}');
}

static void write_turn_lanes(json_writer *json, const wpt_link *link)
{
    json_open(json, "turn_lanes", '[');
    for (int32_t lane = 0; lane < link->lanes; lane++) {
        json_open(json, NULL, '[');
        for (size_t bit = 0; bit < COUNT_OF(turn_names); bit++)
            if (link->turns[lane] >> bit & 1)
                json_string(json, NULL, turn_names[bit]);
        json_close(json, ']');
    }
    json_close(json, ']');
}

static void write_link_properties(graph_writer *writer, wpt_id from, wpt_id to)
{
    const wpt_network *network = writer->network;
    if (wpt_network_link_property_count(network, from, to) == 0)
        return;
    json_open(&writer->json, "properties", '{');
    const char *key;
    for (size_t i = 0; (key = wpt_network_link_property_key(network, from, to, i)); i++)
        json_string(&writer->json, key, wpt_network_link_property(network, from, to, key));
    json_close(&writer->json, '}');
}

static void write_link(graph_writer *writer, const wpt_link *link)
{
    json_writer *json = &writer->json;
    wpt_point from = wpt_network_position(writer->network, link->from);
    wpt_point to = wpt_network_position(writer->network, link->to);
    json_open(json, NULL, '{');
    json_integer(json, "from", link->from);
    json_integer(json, "to", link->to);
    json_string(json, "kind", wpt_kind_name(link->kind));
    json_number(json, "length",
                hypot(hypot(to.x - from.x, to.y - from.y), to.z - from.z) * writer->factor);
    json_number(json, "width", link->width * writer->factor);
    if (link->kind == WPT_KIND_ROAD && link->two_way && link->median > 0)
        json_number(json, "median", link->median * writer->factor);
    if (link->kind == WPT_KIND_ROAD && link->shoulder > 0)
        json_number(json, "shoulder", link->shoulder * writer->factor);
    json_number(json, "speed", link->speed * writer->factor);
    json_integer(json, "rank", link->rank);
    json_integer(json, "lanes", link->lanes);
    json_bool(json, "two_way", link->two_way);
    json_bool(json, "branch", link->branch);
    if (link->own & WPT_LINK_TURNS)
        write_turn_lanes(json, link);
    write_type_names(writer, "closed_to", link->closed_to);
    if (wpt_network_gives_way(writer->network, link->from, link->to))
        json_bool(json, "gives_way", true);
    write_link_properties(writer, link->from, link->to);
    json_close(json, '}');
}

static void write_links(graph_writer *writer)
{
    json_open(&writer->json, "links", '[');
    for (size_t i = 0; i < wpt_network_waypoint_count(writer->network); i++) {
        wpt_id from = wpt_network_id_at(writer->network, i);
        const wpt_id *to;
        size_t count = wpt_network_neighbours(writer->network, from, &to);
        wpt_link link;
        for (size_t j = 0; j < count; j++)
            if (wpt_network_get_link(writer->network, from, to[j], &link, sizeof link))
                write_link(writer, &link);
    }
    json_close(&writer->json, ']');
}

static void write_groups(graph_writer *writer)
{
    json_writer *json = &writer->json;
    wpt_group group;
    json_open(json, "groups", '[');
    for (size_t i = 0; i < wpt_network_group_count(writer->network); i++) {
        wpt_network_get_group(writer->network, wpt_network_group_id_at(writer->network, i), &group,
                              sizeof group);
        json_open(json, NULL, '{');
        json_integer(json, "id", group.id);
        json_string(json, "name", group.name);
        json_number(json, "density", group.density);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_obstacle(graph_writer *writer, const wpt_obstacle *obstacle)
{
    json_writer *json = &writer->json;
    json_open(json, NULL, '{');
    json_integer(json, "id", obstacle->id);
    json_number(json, "height", obstacle->height * writer->factor);
    if (obstacle->scenery)
        json_bool(json, "scenery", true);
    if (obstacle->point_count == 0) {
        write_position(writer, obstacle->position);
        json_number(json, "radius", obstacle->radius * writer->factor);
    } else {
        json_open(json, "points", '[');
        for (size_t i = 0; i < obstacle->point_count; i++) {
            wpt_point corner = {obstacle->points[i].x, obstacle->points[i].y, obstacle->position.z};
            json_point(json, NULL, place(writer, corner));
        }
        json_close(json, ']');
    }
    json_close(json, '}');
}

static void write_obstacles(graph_writer *writer)
{
    const wpt_network *network = writer->network;
    wpt_obstacle obstacle;
    json_open(&writer->json, "obstacles", '[');
    for (size_t i = 0; i < wpt_network_obstacle_count(network); i++)
        if (wpt_network_get_obstacle(network, wpt_network_obstacle_id_at(network, i), &obstacle,
                                     sizeof obstacle))
            write_obstacle(writer, &obstacle);
    json_close(&writer->json, ']');
}

static void write_orders(graph_writer *writer)
{
    json_writer *json = &writer->json;
    wpt_order order;
    json_open(json, "orders", '[');
    for (size_t i = 0; i < wpt_network_order_count(writer->network); i++) {
        wpt_network_get_order(writer->network, wpt_network_order_id_at(writer->network, i), &order,
                              sizeof order);
        json_open(json, NULL, '{');
        json_integer(json, "id", order.id);
        json_string(json, "name", order.name);
        json_ids(json, "waypoints", order.waypoints, order.waypoint_count);
        json_string(json, "agent_type", order.agent_type);
        json_integer(json, "agent_count", order.agent_count);
        json_bool(json, "loop", order.loop);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_convention(graph_writer *writer)
{
    json_writer *json = &writer->json;
    const wpt_frame *frame = &writer->settings.frame;
    wpt_settings settings;
    wpt_network_get_settings(writer->network, &settings, sizeof settings);
    bool native = frame->axes == WPT_AXES_NATIVE;
    writer->factor = native ? 1 : settings.scale * wpt_frame_units_per_metre(frame);
    json_integer(json, "version", WPT_FORMAT_VERSION);
    json_string(json, "drive", settings.drive == WPT_DRIVE_LEFT ? "left" : "right");
    json_string(json, "axes", wpt_axes_name(frame->axes));
    if (native)
        json_string(json, "y_axis", settings.y_down ? "down" : "up");
    json_number(json, "units_per_metre", writer->factor / settings.scale);
    json_point(json, "origin", frame->origin);
    if (*settings.credit)
        json_string(json, "credit", settings.credit);
    if (settings.latitude != 0 || settings.longitude != 0) {
        json_degrees(json, "latitude", settings.latitude);
        json_degrees(json, "longitude", settings.longitude);
    }
}

static void write_graph(graph_writer *writer)
{
    json_open(&writer->json, NULL, '{');
    write_convention(writer);
    json_open(&writer->json, "waypoints", '[');
    for (size_t i = 0; i < wpt_network_waypoint_count(writer->network); i++)
        write_waypoint(writer, wpt_network_id_at(writer->network, i));
    json_close(&writer->json, ']');
    if (!writer->settings.core_only) {
        write_links(writer);
        write_groups(writer);
        write_obstacles(writer);
        write_orders(writer);
    }
    json_close(&writer->json, '}');
}

static bool frame_is_valid(const wpt_frame *frame)
{
    return wpt_axes_name(frame->axes) && frame->pixels_per_metre >= 0 &&
           isfinite(frame->pixels_per_metre + frame->origin.x + frame->origin.y + frame->origin.z);
}

wpt_status wpt_network_export_json(const wpt_network *network, const wpt_export_settings *settings,
                                   char **text, size_t *length, wpt_error *error)
{
    graph_writer writer = {0};
    *text = NULL;
    wpt_export_settings_defaults(&writer.settings, sizeof writer.settings);
    TRY(sized_take(&writer.settings, sizeof writer.settings, settings, error));
    if (!frame_is_valid(&writer.settings.frame))
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("The axes, origin or pixels a metre are not valid"));

    /* A copy lists its waypoints in order of id, whatever edits led to them. */
    wpt_network *copy;
    TRY(writer.settings.kind == WPT_DEFAULT
            ? wpt_network_copy(network, &copy, error)
            : wpt_network_copy_kind(network, (wpt_kind)writer.settings.kind, &copy, error));
    writer.network = copy;
    write_graph(&writer);
    wpt_network_free(copy);
    if (writer.json.out.failed) {
        free(writer.json.out.text);
        return FAIL_MEMORY(error);
    }
    *text = writer.json.out.text;
    if (length)
        *length = writer.json.out.length;
    return WPT_OK;
}
