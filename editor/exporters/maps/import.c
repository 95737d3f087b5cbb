/* Chooses the reader for a map. */
#include "import.h"

#include "pbf.h"

#include <glib.h>
#include <glib/gstdio.h>

wpt_status import_map_file(const char *path, const wpt_import_options *options,
                           wpt_network **network, char **summary, wpt_error *error)
{
    /* A look at a pipe would use up its first bytes. */
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_fopen(path, "rb") : NULL;
    wpt_status status =
        file && pbf_is_in(file)
            ? wpt_import_osm_objects(pbf_read, file, path, options, network, summary, error)
            : wpt_import_osm(path, options, network, summary, error);
    if (file)
        fclose(file);
    return status;
}

bool import_into_frame_of(const wpt_network *network, wpt_import_options *options)
{
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    options->drive = settings.drive;
    options->latitude = settings.latitude;
    options->longitude = settings.longitude;
    options->has_origin = settings.latitude != 0 || settings.longitude != 0;
    return options->has_origin;
}
