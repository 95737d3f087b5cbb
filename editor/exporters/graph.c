/* The graph as JSON, with every default filled in. */
#include "exporter.h"

static wpt_status write_graph(const ExportRequest *request, wpt_error *error)
{
    return wpt_network_export(request->network, &request->settings, request->path, error);
}

const Exporter graph_exporter = {
    .label = N_("JSON of the graph"),
    .extension = "json",
    .features = EXPORT_CORE_ONLY,
    .write = write_graph,
};
