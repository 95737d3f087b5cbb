/* JSON of a baked map. It is written straight out: a tree of a large map would take gigabytes. */
#include "baked-json.h"

#include <json-glib/json-glib.h>
#include <math.h>

#define BAKED_VERSION 1
#define FINEST_STEPS 1e4 /* in a unit or a second */

typedef struct {
    GString *out;
    const wpt_map *map;
    const wpt_frame *frame;
    double units_per_metre;
} Writer;

typedef size_t (*TrackList)(const wpt_map *map, uint32_t index, uint32_t *tracks, size_t capacity);

/* Writes a value or its opening bracket, after its key unless that is NULL. */
static void put(Writer *writer, const char *key, const char *text)
{
    GString *out = writer->out;
    if (!strchr("[{", out->str[out->len - 1]))
        g_string_append_c(out, ',');
    if (key)
        g_string_append_printf(out, "\"%s\":", key);
    g_string_append(out, text);
}

static void close_with(Writer *writer, const char *brackets)
{
    g_string_append(writer->out, brackets);
}

static void put_text(Writer *writer, const char *key, const char *text)
{
    g_autoptr(JsonNode) node = json_node_init_string(json_node_alloc(), text);
    g_autofree char *quoted = json_to_string(node, FALSE);
    put(writer, key, quoted);
}

static void put_exact(Writer *writer, const char *key, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    put(writer, key, g_ascii_formatd(text, sizeof text, "%.15g", value + 0.0)); /* no "-0" */
}

static void put_number(Writer *writer, const char *key, double value)
{
    put_exact(writer, key, round(value * FINEST_STEPS) / FINEST_STEPS);
}

static void put_flag(Writer *writer, const char *key, bool value)
{
    put(writer, key, value ? "true" : "false");
}

static void put_index(Writer *writer, const char *key, uint32_t index)
{
    put_number(writer, key, index == WPT_NONE ? -1.0 : index);
}

static void put_point(Writer *writer, const char *key, wpt_point metres)
{
    wpt_point point = wpt_frame_from_metres(writer->frame, metres);
    put(writer, key, "[");
    put_number(writer, NULL, point.x);
    put_number(writer, NULL, point.y);
    put_number(writer, NULL, point.z);
    close_with(writer, "]");
}

static void put_points(Writer *writer, uint32_t track)
{
    size_t count = wpt_map_track_points(writer->map, track, NULL, 0);
    g_autofree wpt_point *points = g_new(wpt_point, count);
    wpt_map_track_points(writer->map, track, points, count);
    put(writer, "points", "[");
    for (size_t i = 0; i < count; i++)
        put_point(writer, NULL, points[i]);
    close_with(writer, "]");
}

static void put_track_list(Writer *writer, const char *key, TrackList list, uint32_t track)
{
    size_t count = list(writer->map, track, NULL, 0);
    g_autofree uint32_t *tracks = g_new(uint32_t, count);
    list(writer->map, track, tracks, count);
    put(writer, key, "[");
    for (size_t i = 0; i < count; i++)
        put_index(writer, NULL, tracks[i]);
    close_with(writer, "]");
}

static void put_track(Writer *writer, uint32_t index, const wpt_track *track)
{
    static const char *const roles[] = {"lane", "contested", "turn"};
    put(writer, NULL, "\n{");
    put_text(writer, "role", roles[track->role]);
    put_text(writer, "kind", wpt_kind_name(track->kind));
    put_number(writer, "from", track->from);
    put_number(writer, "to", track->to);
    put_number(writer, "lane", track->lane);
    put_number(writer, "length", track->length * writer->units_per_metre);
    put_number(writer, "width", track->width * writer->units_per_metre);
    put_number(writer, "speed", track->limit * writer->units_per_metre);
    put_index(writer, "junction", track->junction);
    put_index(writer, "signal", track->signal);
    put(writer, "green_in", "[");
    for (unsigned phase = 0; track->signal != WPT_NONE && phase < WPT_MAX_PHASES; phase++) {
        if (track->phases >> phase & 1)
            put_index(writer, NULL, phase);
    }
    close_with(writer, "]");
    put_track_list(writer, "next", wpt_map_track_next, index);
    put_track_list(writer, "conflicts", wpt_map_track_conflicts, index);
    put_points(writer, index);
    close_with(writer, "}");
}

static void put_junction(Writer *writer, const wpt_junction *junction)
{
    put(writer, NULL, "\n{");
    put_text(writer, "kind", wpt_kind_name(junction->kind));
    put_number(writer, "waypoint", junction->waypoint);
    put_point(writer, "position", junction->position);
    close_with(writer, "}");
}

static void put_plan(Writer *writer, const wpt_plan *plan)
{
    put(writer, NULL, "\n{");
    put_number(writer, "waypoint", plan->waypoint);
    put_number(writer, "amber", plan->amber);
    put_number(writer, "clearance", plan->clearance);
    put_number(writer, "offset", plan->offset);
    put_flag(writer, "sensors", plan->sensors);
    put_flag(writer, "turn_on_red", plan->turn_on_red);
    put(writer, "phases", "[");
    for (size_t phase = 0; phase < plan->phase_count; phase++) {
        put(writer, NULL, "{");
        put_number(writer, "green", plan->green[phase]);
        put_flag(writer, "pedestrians", plan->pedestrian_phases >> phase & 1);
        close_with(writer, "}");
    }
    close_with(writer, "]}");
}

void wp_append_baked_json(GString *out, const wpt_network *network, const wpt_map *map,
                          const wpt_frame *frame)
{
    Writer writer = {out, map, frame, wpt_frame_units_per_metre(frame)};
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);

    g_string_append_c(out, '{');
    put_text(&writer, "format", "waypoint-baked");
    put_number(&writer, "version", BAKED_VERSION);
    put_text(&writer, "axes", wpt_axes_name(frame->axes));
    put_exact(&writer, "units_per_metre", writer.units_per_metre);
    put_point(&writer, "origin", (wpt_point){0, 0, 0});
    put_text(&writer, "drive", settings.drive == WPT_DRIVE_LEFT ? "left" : "right");
    put_text(&writer, "credit", settings.credit);

    put(&writer, "tracks", "[");
    wpt_track track;
    for (uint32_t i = 0; wpt_map_get_track(map, i, &track, sizeof track); i++)
        put_track(&writer, i, &track);
    close_with(&writer, "\n]");

    put(&writer, "junctions", "[");
    wpt_junction junction;
    for (uint32_t i = 0; wpt_map_get_junction(map, i, &junction, sizeof junction); i++)
        put_junction(&writer, &junction);
    close_with(&writer, "\n]");

    put(&writer, "signals", "[");
    wpt_plan plan;
    for (uint32_t i = 0; wpt_map_get_plan(map, i, &plan, sizeof plan); i++)
        put_plan(&writer, &plan);
    close_with(&writer, "\n]}\n");
}
