/* Decides what a picture leaves out. */
#include "paint/options.h"

#include <waypoint/graph.h>
#include <waypoint/scene.h>

WpPaintOptions wp_paint_defaults(void)
{
    return (WpPaintOptions){.marks = true, .labels = true, .hide_from = 1, .hide_to = 0};
}

bool wp_paint_hides_height(const WpPaintOptions *options, double z)
{
    return z >= options->hide_from && z <= options->hide_to;
}

bool wp_paint_hides(const wpt_network *network, const WpPaintOptions *options, wpt_id id)
{
    wpt_waypoint waypoint;
    wpt_group group;
    if (!wpt_network_get_waypoint(network, id, &waypoint, sizeof waypoint))
        return true;
    return wp_paint_hides_height(options, waypoint.position.z) ||
           (wpt_network_get_group(network, waypoint.group, &group, sizeof group) && group.hidden);
}

bool wp_paint_may_hide(const wpt_network *network, const WpPaintOptions *options)
{
    for (size_t i = 0; i < wpt_network_group_count(network); i++) {
        wpt_group group;
        if (wpt_network_get_group(network, wpt_network_group_id_at(network, i), &group,
                                  sizeof group) &&
            group.hidden)
            return true;
    }
    return options->hide_from <= options->hide_to;
}
