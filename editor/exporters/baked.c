/* What the simulation drives on, and the layout's shapes, as JSON. */
#include "exporter.h"

#include <waypoint/baked.h>

static wpt_status write_baked(const ExportRequest *request, wpt_error *error)
{
    return wpt_export_file(request->network, &request->settings, request->path, error);
}

const Exporter baked_exporter = {
    .label = N_("Baked JSON"),
    .extension = "json",
    .option = "baked",
    .write = write_baked,
};
