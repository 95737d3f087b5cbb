/* `waypoint info`: counts what a network holds. */
#include "options.h"
#include "table.h"
#include "totals.h"

#include <math.h>

static void list_facts(Table *table, const wpt_network *network)
{
    Totals totals = add_up(network);
    table_count(table, "waypoints", _("Waypoints"), wpt_network_waypoint_count(network));
    table_count(table, "links", _("Links (each direction)"), wpt_network_link_count(network));
    table_count(table, "signals", _("Signals"), totals.signals);
    table_count(table, "stops", _("Stops"), totals.stops);
    table_count(table, "buildings", _("Buildings"), totals.buildings);
    table_count(table, "groups", _("Groups"), wpt_network_group_count(network));
    table_count(table, "obstacles", _("Obstacles"), wpt_network_obstacle_count(network));
    table_count(table, "orders", _("Orders"), wpt_network_order_count(network));
    table_number(table, "road_lane_metres", _("Road lanes (m)"), totals.lane_metres[WPT_KIND_ROAD],
                 0);
    table_number(table, "footpath_lane_metres", _("Footpath lanes (m)"),
                 totals.lane_metres[WPT_KIND_FOOTPATH], 0);
    table_number(table, "waterway_lane_metres", _("Waterway lanes (m)"),
                 totals.lane_metres[WPT_KIND_WATERWAY], 0);

    wpt_rect bounds = wpt_network_bounds(network);
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    table_number(table, "width", _("West to east (m)"),
                 fmax(0, bounds.max_x - bounds.min_x) * settings.scale, 0);
    table_number(table, "height", _("South to north (m)"),
                 fmax(0, bounds.max_y - bounds.min_y) * settings.scale, 0);
    table_number(table, "scale", _("Metres per unit"), settings.scale, TABLE_ANY_DECIMALS);
    table_text(table, "drive", _("Driving side"),
               settings.drive == WPT_DRIVE_LEFT ? "left" : "right");
    table_text(table, "y_axis", _("Y axis"), settings.y_down ? "down" : "up");
    table_text(table, "axes", _("Axes"), wpt_axes_name(wpt_network_loaded_axes(network)));
    if (settings.latitude != 0 || settings.longitude != 0) {
        table_number(table, "latitude", _("Origin’s latitude"), settings.latitude, 7);
        table_number(table, "longitude", _("Origin’s longitude"), settings.longitude, 7);
    }
    table_text(table, "credit", _("Credit"), settings.credit);
}

Answer run_info(const Command *command, int argc, char **argv)
{
    bool as_json = false;
    const Option options[] = {JSON_OPTION(&as_json), {NULL}};
    if (!parse_options(command, options, argc, argv))
        return ANSWER_FAILED;
    g_autoptr(wpt_network) network = load_network(argv[1]);
    if (!network)
        return ANSWER_FAILED;

    Table table = table_start(as_json);
    list_facts(&table, network);
    table_finish(&table);
    return ANSWER_YES;
}
