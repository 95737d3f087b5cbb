/* Refusing at once what would take too long or too much memory. */
#include "level.h"

enum {
    MOST_KILOMETRES = 10000, /* of all ways together, and from the origin */
    WIDEST_WAY = 2000,       /* metres */
    CROWD_SQUARE = 64,       /* metres */
    MOST_IN_SQUARE = 1000,   /* links with their middles in one such square */
};

static wpt_status check_distances(const wpt_network *network, wpt_error *error)
{
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        wpt_id id = wpt_network_id_at(network, i);
        wpt_point point = waypoint_metres(network, id);
        if (fmax(fmax(fabs(point.x), fabs(point.y)), fabs(point.z)) > MOST_KILOMETRES * 1000.0)
            return export_fail(
                error, WPT_ERROR_LIMIT,
                _("Waypoint %d is too far from the origin for a mesh: the limit is %d km"), id,
                MOST_KILOMETRES);
    }
    return WPT_OK;
}

wpt_status level_fail_crowded(vector place, wpt_error *error)
{
    return export_fail(error, WPT_ERROR_LIMIT,
                       _("Too many ways lie on each other near %.0f m east, %.0f m north"), place.x,
                       place.y);
}

typedef struct {
    vector corner;
    size_t links;
} Square;

static size_t count_in_square(GHashTable *squares, wpt_point point)
{
    Square empty = {{floor(point.x / CROWD_SQUARE), floor(point.y / CROWD_SQUARE)}};
    Square *square = g_hash_table_lookup(squares, &empty);
    if (!square) {
        square = g_memdup2(&empty, sizeof empty);
        g_hash_table_add(squares, square);
    }
    return ++square->links;
}

wpt_status level_check_size(const wpt_network *network, wpt_error *error)
{
    TRY(check_distances(network, error));
    g_autoptr(GArray) links = links_list(network);
    g_autoptr(GHashTable) squares = g_hash_table_new_full(hash_place, places_equal, g_free, NULL);
    double length = 0;
    for (guint i = 0; i < links->len; i++) {
        const wpt_link *link = &g_array_index(links, wpt_link, i);
        wpt_point from = waypoint_metres(network, link->from);
        wpt_point to = waypoint_metres(network, link->to);
        if (fmax(link->width, link->median + 2 * link->shoulder) * wpt_network_scale(network) >
            WIDEST_WAY)
            return export_fail(
                error, WPT_ERROR_LIMIT,
                _("The link from %d to %d is too wide for a mesh: the limit is %d m"), link->from,
                link->to, WIDEST_WAY);
        wpt_point middle = point_between(from, to, 0.5);
        if (count_in_square(squares, middle) > MOST_IN_SQUARE)
            return level_fail_crowded(point_in_plane(middle), error);
        length += plane_distance(from, to);
    }
    if (length > MOST_KILOMETRES * 1000.0)
        return export_fail(error, WPT_ERROR_LIMIT,
                           _("The ways are too long for one mesh: the limit is %d km in all"),
                           MOST_KILOMETRES);
    return WPT_OK;
}
