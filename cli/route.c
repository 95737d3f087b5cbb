/* `waypoint route`: the quickest way between two waypoints. */
#include "input.h"
#include "options.h"
#include "table.h"

#include <math.h>

static size_t type_at(const wpt_network *network, wpt_id id)
{
    wpt_waypoint waypoint;
    wpt_network_get_waypoint(network, id, &waypoint, sizeof waypoint);
    return built_in_type(waypoint.kind);
}

/* A crossing is a road waypoint, so a route between it and a footpath is a walk. */
static size_t default_type(const wpt_network *network, wpt_id from, wpt_id to)
{
    return type_at(network, to) == WPT_TYPE_PEDESTRIAN ? WPT_TYPE_PEDESTRIAN
                                                       : type_at(network, from);
}

static void print_route(const wpt_route *route, bool as_json)
{
    Table table = table_start(as_json);
    if (as_json) {
        json_put_ids(table.json, "waypoints", route->waypoints, route->waypoint_count);
    } else {
        g_autoptr(GString) ids = g_string_new("");
        for (size_t i = 0; i < route->waypoint_count; i++)
            g_string_append_printf(ids, "%s%d", i > 0 ? " " : "", route->waypoints[i]);
        table_line(_("Waypoints"), ids->str);
    }
    table_number(&table, "length", _("Length (m)"), route->length, 1);
    table_number(&table, "seconds", _("Time at the limits (s)"), route->seconds, 1);
    table_finish(&table);
}

static Answer find_route(const wpt_network *network, size_t type, wpt_id from, wpt_id to,
                         bool as_json)
{
    wpt_error error;
    wpt_route route;
    wpt_status status = wpt_plan_route(network, type, from, to, &route, sizeof route, &error);
    if (status == WPT_ERROR_NOT_FOUND) {
        warn("%s", error.message);
        if (as_json)
            print_route(&(wpt_route){.length = NAN, .seconds = NAN}, true);
        return ANSWER_NO;
    }
    if (status != WPT_OK)
        return fail("%s", error.message);
    print_route(&route, as_json);
    wpt_route_free(&route);
    return ANSWER_YES;
}

Answer run_route(const Command *command, int argc, char **argv)
{
    bool as_json = false;
    const char *type_name = NULL;
    const Option options[] = {
        {"type", OPTION_TEXT, &type_name, "NAME",
         N_("The agent type that travels, such as bus (by the kind of way)")},
        JSON_OPTION(&as_json),
        {NULL},
    };
    if (!parse_options(command, options, argc, argv))
        return ANSWER_FAILED;
    g_auto(Input) input;
    if (!input_load(&input, argv[1]))
        return ANSWER_FAILED;
    const wpt_network *network = input.network;
    wpt_id from;
    wpt_id to;
    if (!parse_waypoint(network, argv[2], &from) || !parse_waypoint(network, argv[3], &to))
        return ANSWER_FAILED;

    size_t type = type_name ? wpt_network_find_agent_type(network, type_name)
                            : default_type(network, from, to);
    if (type == WPT_NO_INDEX)
        return fail(_("there is no agent type named “%s”"), type_name);
    return find_route(network, type, from, to, as_json);
}
