/* Standing traffic lights and stop signs beside their lines, and doors at their buildings. */
#include "markers.h"

#include "../failure.h"
#include "drops.h"
#include "links.h"

/* Metres. */
static const double CLEARANCE = 0.5; /* from a post to the nearest road */
static const double STEP = 0.125;    /* by which it moves aside to get that */
static const double SIGNAL_REACH = 100;

enum {
    MOST_STEPS = 160,
    MOST_LINKS_TO_LINE = 64,
};

const char *marker_type_name(MarkerType type)
{
    static const char *const names[] = {"signal", "stop", "door", "bus_stop"};
    return names[type];
}

static bool is_bus_stop(const wpt_network *network, wpt_id id)
{
    wpt_stop stop;
    return wpt_network_get_stop(network, id, &stop, sizeof stop) &&
           (stop.types || *stop.order || stop.place == WPT_STOP_IN_BAY);
}

static bool has_marker(const wpt_network *network, wpt_id id, MarkerType type)
{
    wpt_waypoint waypoint;
    return wpt_network_get_waypoint(network, id, &waypoint, sizeof waypoint) &&
           (type == MARKER_SIGNAL ? waypoint.has_signal
            : type == MARKER_STOP ? waypoint.has_stop && !is_bus_stop(network, id)
                                  : waypoint.has_building);
}

static bool is_road_signal(wpt_id id, void *network)
{
    wpt_id others[MOST_ADJACENT];
    return has_marker(network, id, MARKER_SIGNAL) &&
           links_adjacent(network, id, KINDS_ROAD, others) > 0;
}

typedef struct {
    wpt_link_ends link;
    wpt_point kerb_end;
    vector outwards;
} StopLine;

static bool keep_line(const wpt_layout_shape *shape, void *lines)
{
    wpt_point across = point_minus(shape->points[0], shape->points[shape->point_count - 1]);
    const StopLine line = {
        {shape->from, shape->to}, shape->points[0], vector_unit(point_in_plane(across))};
    g_array_append_val((GArray *)lines, line);
    return true;
}

typedef struct {
    GPtrArray *roads;
    double height;
} Surroundings;

static bool keep_road(const wpt_layout_shape *shape, void *data)
{
    const Surroundings *near = data;
    Corner *corners = g_new0(Corner, shape->point_count);
    double low = INFINITY;
    double high = -INFINITY;
    for (size_t i = 0; i < shape->point_count; i++) {
        corners[i].point = shape->points[i];
        low = fmin(low, shape->points[i].z);
        high = fmax(high, shape->points[i].z);
    }
    if (shape->kind == WPT_KIND_ROAD && near->height > low - SAME_LEVEL &&
        near->height < high + SAME_LEVEL)
        g_ptr_array_add(near->roads, patch_new(&(Patch){ROLE_ROAD}, corners, shape->point_count));
    g_free(corners);
    return true;
}

static bool keep_end(wpt_id from, wpt_id to, void *ids)
{
    g_array_append_val((GArray *)ids, from);
    return true;
}

static bool is_clear(const GPtrArray *roads, wpt_point post)
{
    for (guint i = 0; i < roads->len; i++)
        if (patch_covers(roads->pdata[i], point_in_plane(post), CLEARANCE))
            return false;
    return true;
}

/* Searches a fan beyond the line's end, from its middle outwards. Gives that end if all is road. */
static wpt_point nearest_clear_place(const GPtrArray *roads, const StopLine *line)
{
    static const double degrees[] = {0, 30, -30, 60, -60, 90, -90};
    double outwards = atan2(line->outwards.y, line->outwards.x);
    for (int step = 0; step < MOST_STEPS; step++)
        for (size_t i = 0; i < G_N_ELEMENTS(degrees); i++) {
            wpt_point place = point_along(
                line->kerb_end, plane_direction(outwards + degrees[i] * DEGREE), step * STEP);
            if (is_clear(roads, place))
                return place;
        }
    return line->kerb_end;
}

static wpt_status find_post(wpt_network *network, wpt_layout *layout, const StopLine *line,
                            wpt_point *post, wpt_error *error)
{
    wpt_layout_query query;
    wpt_layout_query_defaults(&query, sizeof query);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(wpt_id));
    g_array_append_val(ids, line->link.to);
    wpt_point place = wpt_network_from_metres(network, line->kerb_end);
    double reach = (MOST_STEPS * STEP + WPT_LAYOUT_MARGIN) / wpt_network_scale(network);
    wpt_network_links_in(network, box_grow(box_between(place, place), reach), keep_end, ids);
    query.ids = (const wpt_id *)ids->data;
    query.id_count = ids->len;
    query.area =
        box_grow(box_between(line->kerb_end, line->kerb_end), MOST_STEPS * STEP + CLEARANCE);
    query.parts = WPT_PARTS_SURFACE;
    g_autoptr(GPtrArray) roads = g_ptr_array_new_with_free_func(g_free);
    TRY(wpt_layout_shapes(layout, &query, keep_road, &(Surroundings){roads, line->kerb_end.z},
                          error));
    *post = nearest_clear_place(roads, line);
    return WPT_OK;
}

/* A line may lie some links before the end that it is for. Moves `link` on to that one. */
static wpt_control follow_to_control(const wpt_network *network, wpt_layout *layout,
                                     wpt_link_ends *link)
{
    for (int i = 0; i < MOST_LINKS_TO_LINE; i++) {
        wpt_layout_link laid;
        wpt_id others[MOST_ADJACENT];
        if (wpt_layout_get_link(layout, link->from, link->to, &laid, sizeof laid, NULL) != WPT_OK)
            break;
        if (laid.control != WPT_CONTROL_NONE ||
            links_adjacent(network, link->to, KINDS_ROAD, others) != 2)
            return laid.control;
        *link = (wpt_link_ends){link->to, others[others[0] == link->from]};
    }
    return WPT_CONTROL_NONE;
}

/* 1 where the kerb is to a driver's right, and -1 where it is to the left. */
static double kerb_side(const wpt_network *network)
{
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    return settings.drive == WPT_DRIVE_LEFT ? -1 : 1;
}

static wpt_status mark_line(wpt_network *network, wpt_layout *layout, const StopLine *line,
                            GArray *markers, wpt_error *error)
{
    wpt_link_ends approach = line->link;
    wpt_control control = follow_to_control(network, layout, &approach);
    Marker marker = {control == WPT_CONTROL_SIGNAL ? MARKER_SIGNAL : MARKER_STOP, approach.to,
                     approach.from, approach.to};
    if (marker.type == MARKER_SIGNAL && !has_marker(network, approach.to, MARKER_SIGNAL)) {
        wpt_point near = wpt_network_from_metres(network, line->kerb_end);
        marker.waypoint = wpt_network_nearest_waypoint(network, near.x, near.y,
                                                       SIGNAL_REACH / wpt_network_scale(network),
                                                       is_road_signal, network);
    }
    if (!has_marker(network, marker.waypoint, marker.type))
        return WPT_OK;
    marker.facing = vector_scale(vector_left(line->outwards), -kerb_side(network));
    TRY(find_post(network, layout, line, &marker.position, error));
    g_array_append_val(markers, marker);
    return WPT_OK;
}

/* The far end of a link of these kinds, if possible one that leads to `id`; or WPT_NO_ID. */
static wpt_id choose_approach(const wpt_network *network, wpt_id id, Kinds kinds)
{
    wpt_id others[MOST_ADJACENT];
    size_t count = links_adjacent(network, id, kinds, others);
    for (size_t i = 0; i < count; i++)
        if (wpt_network_has_link(network, others[i], id))
            return others[i];
    return count > 0 ? others[0] : WPT_NO_ID;
}

/* Faces along an approach, by road if any. A door is at the waypoint, and a post to its side. */
static wpt_status mark_waypoint(wpt_network *network, wpt_layout *layout, Marker *marker,
                                wpt_error *error)
{
    wpt_id id = marker->waypoint;
    wpt_id from =
        marker->from != WPT_NO_ID ? marker->from : choose_approach(network, id, KINDS_ROAD);
    if (from == WPT_NO_ID)
        from = choose_approach(network, id, KINDS_ALL);
    if (from == WPT_NO_ID)
        return WPT_OK;
    wpt_link link;
    link_between(network, from, id, &link);
    marker->facing =
        vector_unit(point_in_plane(point_minus(waypoint_metres(network, from), marker->position)));
    marker->position.z += link.kind == WPT_KIND_FOOTPATH ? KERB_HEIGHT : 0;
    if (marker->type == MARKER_DOOR)
        return WPT_OK;
    vector outwards = vector_scale(vector_left(marker->facing), kerb_side(network));
    wpt_layout_bay bay = {0};
    wpt_layout_get_bay(layout, from, id, &bay, sizeof bay);
    wpt_point edge = point_along(marker->position, (wpt_point){outwards.x, outwards.y, 0},
                                 link.width * wpt_network_scale(network) / 2 + bay.depth);
    return find_post(network, layout, &(StopLine){{from, id}, edge, outwards}, &marker->position,
                     error);
}

static wpt_status mark_bus_stop(wpt_network *network, wpt_layout *layout, wpt_id id,
                                GArray *markers, wpt_error *error)
{
    const wpt_id *from;
    size_t count = is_bus_stop(network, id) ? wpt_network_incoming(network, id, &from) : 0;
    for (size_t i = 0; i < count; i++) {
        Marker marker = {MARKER_BUS_STOP, id, from[i], id, waypoint_metres(network, id)};
        if (!wpt_network_stops_from(network, from[i], id))
            continue;
        TRY(mark_waypoint(network, layout, &marker, error));
        g_array_append_val(markers, marker);
    }
    return WPT_OK;
}

wpt_status markers_place(wpt_network *network, wpt_layout *layout, GArray *markers,
                         wpt_error *error)
{
    wpt_layout_query query;
    wpt_layout_query_defaults(&query, sizeof query);
    query.parts = WPT_PART_STOP_LINE;
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(StopLine));
    TRY(wpt_layout_shapes(layout, &query, keep_line, lines, error));
    for (guint i = 0; i < lines->len; i++)
        TRY(mark_line(network, layout, &g_array_index(lines, StopLine, i), markers, error));

    size_t count = wpt_network_waypoint_count(network);
    g_autoptr(GArray) types = g_array_new(FALSE, TRUE, sizeof(uint8_t));
    uint8_t *marked =
        (uint8_t *)g_array_set_size(types, (guint)count)->data; /* a bit for each type */
    for (guint i = 0; i < markers->len; i++) {
        const Marker *marker = &g_array_index(markers, Marker, i);
        marked[wpt_network_index_of(network, marker->waypoint)] |= 1 << marker->type;
    }
    for (size_t i = 0; i < count; i++) {
        wpt_id id = wpt_network_id_at(network, i);
        TRY(mark_bus_stop(network, layout, id, markers, error));
        for (MarkerType type = MARKER_SIGNAL; type <= MARKER_DOOR; type++) {
            if ((marked[i] >> type & 1) || !has_marker(network, id, type))
                continue;
            Marker marker = {type, id, WPT_NO_ID, WPT_NO_ID, waypoint_metres(network, id), {0, -1}};
            TRY(mark_waypoint(network, layout, &marker, error));
            g_array_append_val(markers, marker);
        }
    }
    return WPT_OK;
}
