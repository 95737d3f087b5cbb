/* Exports in any format. libwaypoint writes the graph; a baked map takes the simulation library. */
#include "export-file.h"

#include "baked-json.h"

#include <waypoint/export.h>

static wpt_status export_baked(const wpt_network *network, const wpt_frame *frame, const char *path,
                               wpt_error *error)
{
    wpt_map *map;
    wpt_status status = wpt_map_bake(network, NULL, &map, error);
    if (status != WPT_OK)
        return status;
    g_autoptr(GString) text = g_string_new("");
    wp_append_baked_json(text, network, map, frame);
    wpt_map_free(map);
    return wpt_write_file(path, text->str, text->len, error);
}

wpt_status wp_export_file(const wpt_network *network, const wpt_export_settings *settings,
                          const char *path, wpt_error *error)
{
    if (settings->format != WPT_EXPORT_BAKED)
        return wpt_network_export(network, settings, path, error);
    if (settings->kind == WPT_DEFAULT)
        return export_baked(network, &settings->frame, path, error);

    wpt_network *part = NULL;
    wpt_status status = wpt_network_copy_kind(network, (wpt_kind)settings->kind, &part, error);
    if (status == WPT_OK)
        status = export_baked(part, &settings->frame, path, error);
    wpt_network_free(part);
    return status;
}
