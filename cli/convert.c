/* `waypoint convert`: reads a network or a map, and writes it for the editor or for a game. */
#include "exporters/exporter.h"
#include "import.h"
#include "progress.h"

#include <waypoint/import.h>

/* The choices are in the order of wpt_drive, wpt_axes and wpt_kind. */
typedef struct {
    int drive, axes, kind; /* or WPT_DEFAULT */
    double pixels_per_metre;
    double origin[3];
    double tile_size; /* or 0 */
    bool core_only, baked;
    MapRequest map;
} Request;

static bool show_exporting(double fraction, void *progress)
{
    if (progress_is_due(progress))
        progress_show(progress, fraction, _("exporting"));
    return true;
}

static wpt_status set_drive(wpt_network *network, int drive, wpt_error *error)
{
    if (drive == WPT_DEFAULT)
        return WPT_OK;
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    settings.drive = (wpt_drive)drive;
    return wpt_network_set_settings(network, &settings, error);
}

static bool loses_fields(const Request *request)
{
    return request->core_only || request->kind != WPT_DEFAULT;
}

static bool has_frame(const Request *request)
{
    return request->axes != WPT_AXES_NATIVE || request->origin[0] != 0 || request->origin[1] != 0 ||
           request->origin[2] != 0;
}

static wpt_export_settings export_settings(const wpt_network *network, const Request *request,
                                           wpt_export_format format)
{
    wpt_export_settings settings;
    wpt_export_settings_defaults(&settings, sizeof settings);
    settings.format = format;
    settings.frame = (wpt_frame){
        .axes = (wpt_axes)request->axes,
        .pixels_per_metre = request->pixels_per_metre,
        .origin = {request->origin[0], request->origin[1], request->origin[2]},
    };
    if (request->pixels_per_metre == 0)
        settings.frame.pixels_per_metre = exporter_pixels_per_metre(network);
    settings.kind = request->kind;
    settings.core_only = request->core_only;
    if (request->tile_size > 0)
        settings.tile_size = request->tile_size;
    return settings;
}

/* An export leaves out the file's own <export>, which merely tidying it must not lose. */
static wpt_status write_output(const wpt_network *network, const Request *request,
                               wpt_export_format format, const char *out, wpt_error *error)
{
    if (format == WPT_EXPORT_XML && !has_frame(request) && !loses_fields(request))
        return wpt_network_save(network, out, error);
    Progress progress = progress_start();
    const ExportRequest export = {network, export_settings(network, request, format), out,
                                  show_exporting, &progress};
    wpt_status status = exporter_get(format)->write(&export, error);
    progress_finish(&progress);
    return status;
}

/* Why the request makes no sense, or NULL if it does. */
static const char *find_conflict(const Request *request, const char *in, const char *out,
                                 wpt_export_format *format)
{
    if (request->baked && !exporter_find(out, "baked", format))
        return _("--baked needs an output that ends in .json");
    unsigned features = exporter_get(*format)->features;
    if (request->core_only && !(features & EXPORT_CORE_ONLY))
        return _("--core-only needs XML or the graph’s JSON as the output");
    if (has_frame(request) && (features & EXPORT_NO_FRAME))
        return _("a packed map takes no --axes or --origin: the game chooses them as it runs");
    if (request->tile_size > 0 && !(features & EXPORT_TILES))
        return _("--tile-size needs an output that ends in .glb");
    if (request->pixels_per_metre > 0 && request->axes != WPT_AXES_SCREEN)
        return _("--pixels-per-metre needs --axes screen");
    if (map_request_is_given(&request->map) && !wpt_is_osm_path(in))
        return _("the options of an import need a map as the input");
    return NULL;
}

Answer run_convert(const Command *command, int argc, char **argv)
{
    Request request = {.drive = WPT_DEFAULT, .axes = WPT_AXES_NATIVE, .kind = WPT_DEFAULT};
    map_request_init(&request.map);
    const Option options[] = {
        {"drive", OPTION_CHOICE, &request.drive, "right|left", N_("Set the driving side")},
        {"axes", OPTION_CHOICE, &request.axes, "native|unity|unreal|godot|screen",
         N_("Use an engine’s axes and units")},
        {"pixels-per-metre", OPTION_NUMBERS, &request.pixels_per_metre, "N",
         N_("The scale of --axes screen (a pixel file’s own, or 1)"), 1e-6, 1e6},
        {"origin", OPTION_NUMBERS, request.origin, "X,Y[,Z]",
         N_("Where the network’s origin lies in the level"), -WPT_MAX_COORDINATE,
         WPT_MAX_COORDINATE},
        {"kind", OPTION_CHOICE, &request.kind, "road|footpath|waterway",
         N_("Keep only one kind of way")},
        {"core-only", OPTION_FLAG, &request.core_only, NULL, N_("Write only the core fields")},
        {"baked", OPTION_FLAG, &request.baked, NULL, N_("Write lanes, signal plans and outlines")},
        {"tile-size", OPTION_NUMBERS, &request.tile_size, "METRES",
         N_("The side of a mesh’s tiles (200)"), WPT_MIN_TILE_SIZE, WPT_MAX_TILE_SIZE},
        MORE_OPTIONS(request.map.options),
        {NULL},
    };
    if (!parse_options(command, options, argc, argv))
        return ANSWER_FAILED;
    const char *in = argv[1];
    const char *out = argv[2];
    wpt_export_format format;
    if (wpt_is_osm_path(out) || !exporter_find(out, NULL, &format)) {
        g_autofree char *extensions = exporter_list_extensions();
        return fail(_("the output must not be a map, and must end in one of %s"), extensions);
    }
    const char *conflict = find_conflict(&request, in, out, &format);
    if (conflict)
        return fail("%s", conflict);
    if ((format != WPT_EXPORT_XML || loses_fields(&request)) && !spares_input(in, out))
        return ANSWER_FAILED;

    g_autoptr(wpt_network) network =
        wpt_is_osm_path(in) ? import_map(in, &request.map, request.drive) : load_network(in);
    if (!network)
        return ANSWER_FAILED;
    wpt_error error;
    if (set_drive(network, request.drive, &error) != WPT_OK ||
        write_output(network, &request, format, out, &error) != WPT_OK)
        return fail("%s", error.message);
    return ANSWER_YES;
}
