/* An import from start to end. */
#include "import/earth.h"
#include "import/mesh.h"
#include "import/osm-read.h"
#include "import/source.h"
#include "import/traps.h"
#include "support/sized.h"
#include "support/text.h"

#include <stdlib.h>
#include <waypoint/waypoint.h>

/* The licence asks for these words, so they are not translated. */
static const char CREDIT[] =
    "© OpenStreetMap contributors, under the ODbL: https://www.openstreetmap.org/copyright";

/* As many as the traffic on an ordinary day, for the scene that the network starts with. */
static const double CARS_PER_KILOMETRE = 5;
static const double PEDESTRIANS_PER_KILOMETRE = 10;
static const double BOATS_PER_KILOMETRE = 1;
static const double MOST_AGENTS = 10000;

typedef struct import {
    wpt_import_options options;
    osm_map map;
    wpt_osm_sink sink;
    mesh graph;
    tally counted;
    wpt_network *network;
} import;

void wpt_import_options_defaults(wpt_import_options *options, size_t size)
{
    wpt_import_options defaults = {.footpaths = true, .waterways = true};
    sized_give(options, size, &defaults, sizeof defaults);
}

bool wpt_is_osm_path(const char *path)
{
    static const char *const endings[] = {".osm", ".osm.xml", ".gz", ".pbf"};
    size_t length = strlen(path);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        size_t ending = strlen(endings[i]);
        if (length >= ending &&
            text_equal_ignoring_case(path + length - ending, ending, endings[i]))
            return true;
    }
    return false;
}

wpt_status report_progress(const wpt_import_options *options, double fraction, wpt_error *error)
{
    if (options->progress && !options->progress(fraction, options->progress_data))
        return FAIL(error, WPT_ERROR_CANCELLED, _("The import was cancelled"));
    return WPT_OK;
}

static wpt_status shape_graph(import *work, wpt_error *error)
{
    static bool (*const passes[])(mesh *) = {
        mesh_close_barriers,     mesh_tidy,      mesh_find_short_spans, mesh_attach_entrances,
        mesh_separate_crossings, mesh_lay_ramps, mesh_place_signs,      mesh_simplify};
    const size_t count = COUNT_OF(passes);
    work->graph = (mesh){.map = &work->map, .options = &work->options, .counted = &work->counted};
    TRY(mesh_build(&work->graph, error));
    for (size_t i = 0; i < count; i++) {
        double done = (double)i / (double)(count + 1);
        TRY(report_progress(&work->options, READING_SHARE + (1 - READING_SHARE) * done, error));
        bool ok = passes[i](&work->graph);
        if (work->graph.tangled)
            return FAIL(error, WPT_ERROR_LIMIT,
                        _("Too many of the map's ways cross without a node"));
        if (!ok)
            return FAIL_MEMORY(error);
    }
    return WPT_OK;
}

static wpt_status populate(import *work, size_t index, double per_kilometre, wpt_error *error)
{
    wpt_agent_type type;
    if (!wpt_network_get_agent_type(work->network, index, &type, sizeof type))
        return WPT_OK;
    type.count = (int32_t)fmin(work->counted.metres[type.kind] / 1000 * per_kilometre, MOST_AGENTS);
    return wpt_network_set_agent_type(work->network, index, &type, error);
}

static wpt_status describe_network(const import *work, wpt_error *error)
{
    wpt_settings settings;
    wpt_network_get_settings(work->network, &settings, sizeof settings);
    settings.drive = work->options.drive;
    settings.credit = CREDIT;
    settings.latitude = work->graph.origin.y;
    settings.longitude = work->graph.origin.x;
    TRY(wpt_network_set_settings(work->network, &settings, error));
    wpt_scene scene;
    wpt_network_get_scene(work->network, &scene, sizeof scene);
    scene.through_traffic = true;
    return wpt_network_set_scene(work->network, &scene, error);
}

static wpt_status make_network(import *work, wpt_error *error)
{
    TRY(wpt_network_new(&work->network, error));
    wpt_network_keep_history(work->network, false);
    TRY(describe_network(work, error));
    TRY(mesh_emit(&work->graph, work->network, error));
    TRY(mesh_emit_restrictions(&work->graph, work->network, error));
    TRY(remove_traps(work->network, &work->counted, error));
    TRY(mesh_emit_buildings(&work->graph, work->network, error));
    TRY(populate(work, WPT_TYPE_CAR, CARS_PER_KILOMETRE, error));
    TRY(populate(work, WPT_TYPE_PEDESTRIAN, PEDESTRIANS_PER_KILOMETRE, error));
    TRY(populate(work, WPT_TYPE_BOAT, BOATS_PER_KILOMETRE, error));
    wpt_network_keep_history(work->network, true);
    work->counted.waypoints = wpt_network_waypoint_count(work->network);
    return WPT_OK;
}

static wpt_status take_options(wpt_import_options *ours, const wpt_import_options *theirs,
                               wpt_error *error)
{
    wpt_import_options_defaults(ours, sizeof *ours);
    if (theirs)
        TRY(sized_take(ours, sizeof *ours, theirs, error));
    if (box_is_given(ours->box) && !box_is_valid(ours->box))
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("The box must be west, south, east and north in degrees, and not be empty"));
    if (ours->has_origin && !(fabs(ours->latitude) <= 90 && fabs(ours->longitude) <= 180))
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("The origin must be a latitude and a longitude in degrees"));
    return WPT_OK;
}

static wpt_status run(import *work, wpt_osm_reader read, void *data, char **summary,
                      wpt_error *error)
{
    work->sink.map = &work->map;
    work->sink.options = &work->options;
    TRY(sink_fill(&work->sink, read, data, error));
    osm_settle(&work->map, &work->counted);
    TRY(shape_graph(work, error));
    TRY(make_network(work, error));
    TRY(report_progress(&work->options, 1, error));
    if (!summary)
        return WPT_OK;
    *summary = tally_summary(&work->counted);
    return *summary ? WPT_OK : FAIL_MEMORY(error);
}

static void clear_results(wpt_network **network, char **summary)
{
    *network = NULL;
    if (summary)
        *summary = NULL;
}

wpt_status wpt_import_osm_objects(wpt_osm_reader read, void *data, const char *name,
                                  const wpt_import_options *options, wpt_network **network,
                                  char **summary, wpt_error *error)
{
    clear_results(network, summary);
    import *work = calloc(1, sizeof *work);
    if (!work)
        return FAIL_MEMORY(error);
    wpt_status status = take_options(&work->options, options, error);
    if (status == WPT_OK)
        status = run(work, read, data, summary, error);
    if (status == WPT_OK) {
        *network = work->network;
    } else {
        wpt_network_free(work->network);
        error_locate(error, name, work->sink.line);
    }
    mesh_free(&work->graph);
    osm_free(&work->map);
    free(work);
    return status;
}

/* Closes the source. */
static wpt_status import_from(map_source *source, const char *name,
                              const wpt_import_options *options, wpt_network **network,
                              char **summary, wpt_error *error)
{
    wpt_status status =
        wpt_import_osm_objects(osm_read_xml, source, name, options, network, summary, error);
    map_source_close(source);
    return status;
}

wpt_status wpt_import_osm(const char *path, const wpt_import_options *options,
                          wpt_network **network, char **summary, wpt_error *error)
{
    map_source *source;
    clear_results(network, summary);
    TRY(map_source_open_file(path, &source, error));
    return import_from(source, path, options, network, summary, error);
}

wpt_status wpt_import_osm_memory(const void *bytes, size_t length, const char *name,
                                 const wpt_import_options *options, wpt_network **network,
                                 char **summary, wpt_error *error)
{
    map_source *source;
    clear_results(network, summary);
    TRY(map_source_open_memory(bytes, length, &source, error));
    return import_from(source, name, options, network, summary, error);
}
