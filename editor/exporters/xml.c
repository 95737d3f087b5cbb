/* The network's own format, in an engine's axes. */
#include "exporter.h"

static wpt_status write_xml(const ExportRequest *request, wpt_error *error)
{
    return wpt_network_export(request->network, &request->settings, request->path, error);
}

const Exporter xml_exporter = {
    .label = N_("XML"),
    .extension = "xml",
    .features = EXPORT_CORE_ONLY,
    .write = write_xml,
};
