/* A baked map as JSON. It reads the map as a game would, through the public calls. */
#include "export/shapes.h"
#include "support/sized.h"

#include <stdlib.h>
#include <waypoint/baked.h>
#include <waypoint/export.h>
#include <waypoint/map.h>
#include <waypoint/runtime.h>
#include <waypoint/scene.h>

enum {
    BAKED_VERSION = 1,
};

typedef struct map_writer {
    json_writer *json;
    const wpt_map *map;
    const wpt_frame *frame;
    double units_per_metre;
} map_writer;

typedef size_t (*track_list)(const wpt_map *map, uint32_t index, uint32_t *tracks, size_t capacity);

/* A failure shows at the end, as one of the writer's own does. */
static void *allocate_list(map_writer *writer, size_t count, size_t item_size)
{
    void *items = calloc(count + 1, item_size);
    writer->json->out.failed |= !items;
    return items;
}

static void write_index(json_writer *json, const char *key, uint32_t index)
{
    json_integer(json, key, index == WPT_NONE ? -1 : (int64_t)index);
}

static void write_point(map_writer *writer, const char *key, wpt_point metres)
{
    json_point(writer->json, key, wpt_frame_from_metres(writer->frame, metres));
}

static void write_points(map_writer *writer, uint32_t track)
{
    size_t count = wpt_map_track_points(writer->map, track, NULL, 0);
    wpt_point *points = allocate_list(writer, count, sizeof *points);
    if (!points)
        return;
    wpt_map_track_points(writer->map, track, points, count);
    json_open(writer->json, "points", '[');
    for (size_t i = 0; i < count; i++)
        write_point(writer, NULL, points[i]);
    json_close(writer->json, ']');
    free(points);
}

static void write_track_list(map_writer *writer, const char *key, track_list list, uint32_t track)
{
    size_t count = list(writer->map, track, NULL, 0);
    uint32_t *tracks = allocate_list(writer, count, sizeof *tracks);
    if (!tracks)
        return;
    list(writer->map, track, tracks, count);
    json_open(writer->json, key, '[');
    for (size_t i = 0; i < count; i++)
        write_index(writer->json, NULL, tracks[i]);
    json_close(writer->json, ']');
    free(tracks);
}

static void write_track(map_writer *writer, uint32_t index, const wpt_track *track)
{
    static const char *const roles[] = {"lane", "contested", "turn"};
    json_writer *json = writer->json;
    json_open(json, NULL, '{');
    json_string(json, "role", roles[track->role]);
    json_string(json, "kind", wpt_kind_name(track->kind));
    json_integer(json, "from", track->from);
    json_integer(json, "to", track->to);
    json_integer(json, "lane", track->lane);
    json_number(json, "length", track->length * writer->units_per_metre);
    json_number(json, "width", track->width * writer->units_per_metre);
    json_number(json, "speed", track->limit * writer->units_per_metre);
    write_index(json, "junction", track->junction);
    write_index(json, "signal", track->signal);
    json_open(json, "green_in", '[');
    for (int phase = 0; track->signal != WPT_NONE && phase < WPT_MAX_PHASES; phase++) {
        if (track->phases >> phase & 1)
            json_integer(json, NULL, phase);
    }
    json_close(json, ']');
    write_track_list(writer, "next", wpt_map_track_next, index);
    write_track_list(writer, "conflicts", wpt_map_track_conflicts, index);
    write_points(writer, index);
    json_close(json, '}');
}

static void write_junction(map_writer *writer, const wpt_junction *junction)
{
    json_open(writer->json, NULL, '{');
    json_string(writer->json, "kind", wpt_kind_name(junction->kind));
    json_integer(writer->json, "waypoint", junction->waypoint);
    write_point(writer, "position", junction->position);
    json_close(writer->json, '}');
}

static void write_plan(json_writer *json, const wpt_plan *plan)
{
    json_open(json, NULL, '{');
    json_integer(json, "waypoint", plan->waypoint);
    json_number(json, "amber", plan->amber);
    json_number(json, "clearance", plan->clearance);
    json_number(json, "offset", plan->offset);
    json_bool(json, "sensors", plan->sensors);
    json_bool(json, "turn_on_red", plan->turn_on_red);
    json_open(json, "phases", '[');
    for (size_t phase = 0; phase < plan->phase_count; phase++) {
        json_open(json, NULL, '{');
        json_number(json, "green", plan->green[phase]);
        json_bool(json, "pedestrians", plan->pedestrian_phases >> phase & 1);
        json_bool(json, "on_call", plan->on_call_phases >> phase & 1);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void write_map(map_writer *writer, const wpt_settings *settings)
{
    json_writer *json = writer->json;
    json_string(json, "format", "waypoint-baked");
    json_integer(json, "version", BAKED_VERSION);
    json_string(json, "axes", wpt_axes_name(writer->frame->axes));
    json_number(json, "units_per_metre", writer->units_per_metre);
    json_point(json, "origin", writer->frame->origin);
    json_string(json, "drive", settings->drive == WPT_DRIVE_LEFT ? "left" : "right");
    json_string(json, "credit", settings->credit);
    if (settings->latitude != 0 || settings->longitude != 0) {
        json_degrees(json, "latitude", settings->latitude);
        json_degrees(json, "longitude", settings->longitude);
    }

    json_open(json, "tracks", '[');
    wpt_track track;
    for (uint32_t i = 0; wpt_map_get_track(writer->map, i, &track, sizeof track); i++)
        write_track(writer, i, &track);
    json_close(json, ']');

    json_open(json, "junctions", '[');
    wpt_junction junction;
    for (uint32_t i = 0; wpt_map_get_junction(writer->map, i, &junction, sizeof junction); i++)
        write_junction(writer, &junction);
    json_close(json, ']');

    json_open(json, "signals", '[');
    wpt_plan plan;
    for (uint32_t i = 0; wpt_map_get_plan(writer->map, i, &plan, sizeof plan); i++)
        write_plan(json, &plan);
    json_close(json, ']');
}

static wpt_status write_network(json_writer *json, const wpt_network *network,
                                const wpt_frame *frame, wpt_error *error)
{
    wpt_map *map;
    TRY(wpt_map_bake(network, NULL, &map, error));
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    json_open(json, NULL, '{');
    write_map(&(map_writer){json, map, frame, wpt_frame_units_per_metre(frame)}, &settings);
    wpt_map_free(map);
    TRY(write_layout_shapes(json, network, frame, error));
    json_close(json, '}');
    return json->out.failed ? FAIL_MEMORY(error) : WPT_OK;
}

static wpt_status take_settings(wpt_export_settings *ours, const wpt_export_settings *theirs,
                                wpt_error *error)
{
    wpt_export_settings_defaults(ours, sizeof *ours);
    TRY(sized_take(ours, sizeof *ours, theirs, error));
    if (!wpt_axes_name(ours->frame.axes))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("There are no such axes"));
    return WPT_OK;
}

wpt_status wpt_export_baked(const wpt_network *network, const wpt_export_settings *settings,
                            char **text, size_t *length, wpt_error *error)
{
    wpt_export_settings ours;
    TRY(take_settings(&ours, settings, error));
    wpt_network *part = NULL;
    if (ours.kind != WPT_DEFAULT)
        TRY(wpt_network_copy_kind(network, (wpt_kind)ours.kind, &part, error));
    json_writer json = {0};
    wpt_status status = write_network(&json, part ? part : network, &ours.frame, error);
    wpt_network_free(part);
    if (status != WPT_OK) {
        free(json.out.text);
        return status;
    }
    *text = json.out.text;
    if (length)
        *length = json.out.length;
    return WPT_OK;
}

/* The game has no use for these, and they would tell its players of the designer's folders. */
static wpt_status drop_paths(wpt_network *network, wpt_error *error)
{
    while (wpt_network_target_count(network) > 0)
        TRY(wpt_network_remove_target(network, 0, error));
    wpt_backdrop backdrop;
    wpt_network_get_backdrop(network, &backdrop, sizeof backdrop);
    backdrop.path = "";
    return wpt_network_set_backdrop(network, &backdrop, error);
}

static wpt_status export_packed(const wpt_network *network, int32_t kind, void **bytes,
                                size_t *length, wpt_error *error)
{
    wpt_network *copy;
    wpt_map *map = NULL;
    TRY(kind == WPT_DEFAULT ? wpt_network_copy(network, &copy, error)
                            : wpt_network_copy_kind(network, (wpt_kind)kind, &copy, error));
    wpt_status status = drop_paths(copy, error);
    if (status == WPT_OK)
        status = wpt_map_bake(copy, NULL, &map, error);
    wpt_network_free(copy);
    if (status == WPT_OK)
        status = wpt_map_pack(map, bytes, length, error);
    wpt_map_free(map);
    return status;
}

wpt_status wpt_export_file(const wpt_network *network, const wpt_export_settings *settings,
                           const char *path, wpt_error *error)
{
    wpt_export_settings ours;
    TRY(take_settings(&ours, settings, error));
    if (ours.format != WPT_EXPORT_BAKED && ours.format != WPT_EXPORT_PACKED)
        return wpt_network_export(network, &ours, path, error);
    char *text = NULL;
    void *bytes = NULL;
    size_t length;
    TRY(ours.format == WPT_EXPORT_BAKED
            ? wpt_export_baked(network, &ours, &text, &length, error)
            : export_packed(network, ours.kind, &bytes, &length, error));
    wpt_status status = wpt_write_file(path, text ? text : bytes, length, error);
    wpt_free(text);
    wpt_free(bytes);
    return status;
}
