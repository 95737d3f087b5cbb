/* A packed map: the network and its bake, for libwaypoint-runtime. */
#include "exporter.h"

#include <waypoint/baked.h>

static wpt_status write_packed(const ExportRequest *request, wpt_error *error)
{
    return wpt_export_file(request->network, &request->settings, request->path, error);
}

const Exporter packed_exporter = {
    .label = N_("Packed map"),
    .extension = "wpmap",
    .features = EXPORT_NO_FRAME,
    .write = write_packed,
};
