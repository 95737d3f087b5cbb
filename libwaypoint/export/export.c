/* Exporting to a file. */
#include "support/sized.h"

#include <waypoint/export.h>

wpt_status wpt_network_export(const wpt_network *network, const wpt_export_settings *settings,
                              const char *path, wpt_error *error)
{
    wpt_export_settings ours;
    wpt_export_settings_defaults(&ours, sizeof ours);
    TRY(sized_take(&ours, sizeof ours, settings, error));
    char *text;
    size_t length;
    if (ours.format == WPT_EXPORT_XML)
        TRY(wpt_network_export_xml(network, &ours, &text, &length, error));
    else if (ours.format == WPT_EXPORT_JSON)
        TRY(wpt_network_export_json(network, &ours, &text, &length, error));
    else
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("This call exports only XML and the graph's JSON"));
    wpt_status status = wpt_write_file(path, text, length, error);
    wpt_free(text);
    return status;
}
