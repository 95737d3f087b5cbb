/* Importing a map for `waypoint convert`. */
#include "import.h"

#include "exporters/maps/import.h"
#include "progress.h"

#include <math.h>
#include <stdio.h>

void map_request_init(MapRequest *request)
{
    *request = (MapRequest){
        .box = {NAN},
        .origin = {NAN},
        .options =
            {
                {"bbox", OPTION_NUMBERS, request->box, "WEST,SOUTH,EAST,NORTH",
                 N_("Cut this box, in degrees, out of a map"), -180, 180},
                {"map-origin", OPTION_NUMBERS, request->origin, "LAT,LON",
                 N_("The place on Earth that becomes 0,0"), -180, 180},
                {"same-frame", OPTION_TEXT, &request->frame_path, "FILE",
                 N_("Line a map up with this network")},
                {"buildings", OPTION_FLAG, &request->buildings, NULL,
                 N_("Keep a map’s buildings, as scenery")},
                {"no-footpaths", OPTION_FLAG, &request->no_footpaths, NULL,
                 N_("Leave out a map’s footpaths")},
                {"no-waterways", OPTION_FLAG, &request->no_waterways, NULL,
                 N_("Leave out a map’s waterways")},
                {"private-roads", OPTION_FLAG, &request->private_roads, NULL,
                 N_("Keep a map’s driveways and parking aisles")},
            },
    };
}

bool map_request_is_given(const MapRequest *request)
{
    return request->no_footpaths || request->no_waterways || request->private_roads ||
           request->buildings || !isnan(request->box[0]) || !isnan(request->origin[0]) ||
           request->frame_path;
}

static bool show_importing(double fraction, void *progress)
{
    if (progress_is_due(progress))
        progress_show(progress, fraction, _("importing"));
    return true;
}

static bool choose_origin(const MapRequest *request, wpt_import_options *options)
{
    options->has_origin = !isnan(request->origin[0]);
    options->latitude = request->origin[0];
    options->longitude = request->origin[1];
    if (!request->frame_path)
        return true;
    if (options->has_origin) {
        warn("%s", _("give either --map-origin or --same-frame"));
        return false;
    }
    g_autoptr(wpt_network) first = load_network(request->frame_path);
    if (first && !import_into_frame_of(first, options))
        warn(_("%s does not record its place on Earth"), request->frame_path);
    return options->has_origin;
}

wpt_network *import_map(const char *path, const MapRequest *request, int drive)
{
    Progress progress = progress_start();
    wpt_import_options options;
    wpt_import_options_defaults(&options, sizeof options);
    if (!choose_origin(request, &options))
        return NULL;
    if (drive != WPT_DEFAULT)
        options.drive = (wpt_drive)drive;
    if (!isnan(request->box[0]))
        options.box =
            (wpt_map_box){request->box[0], request->box[1], request->box[2], request->box[3]};
    options.footpaths = !request->no_footpaths;
    options.waterways = !request->no_waterways;
    options.private_roads = request->private_roads;
    options.buildings = request->buildings;
    options.progress = show_importing;
    options.progress_data = &progress;

    wpt_network *network = NULL;
    char *summary = NULL;
    wpt_error error;
    wpt_status status = import_map_file(path, &options, &network, &summary, &error);
    progress_finish(&progress);
    if (status != WPT_OK) {
        warn("%s", error.message);
        return NULL;
    }
    fprintf(stderr, "%s\n", g_strchomp(summary));
    wpt_free(summary);
    return network;
}
