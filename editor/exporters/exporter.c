/* The table of export formats. */
#include "exporter.h"

static const Exporter *const exporters[] = {
    [WPT_EXPORT_XML] = &xml_exporter,       [WPT_EXPORT_JSON] = &graph_exporter,
    [WPT_EXPORT_BAKED] = &baked_exporter,   [WPT_EXPORT_MESH] = &glb_exporter,
    [WPT_EXPORT_PACKED] = &packed_exporter,
};

const Exporter *exporter_get(wpt_export_format format)
{
    return (size_t)format < G_N_ELEMENTS(exporters) ? exporters[format] : NULL;
}

bool exporter_find(const char *path, const char *option, wpt_export_format *format)
{
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < G_N_ELEMENTS(exporters); i++)
        if (g_ascii_strcasecmp(dot + 1, exporters[i]->extension) == 0 &&
            g_strcmp0(option, exporters[i]->option) == 0) {
            *format = (wpt_export_format)i;
            return true;
        }
    return false;
}

char *exporter_list_extensions(void)
{
    GString *list = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(exporters); i++)
        if (!exporters[i]->option)
            g_string_append_printf(list, "%s.%s", i > 0 ? ", " : "", exporters[i]->extension);
    return g_string_free(list, FALSE);
}

double exporter_pixels_per_metre(const wpt_network *network)
{
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    return settings.y_down ? 1 / settings.scale : 1;
}
