/* The formats that `waypoint convert` and the editor write. Each is one file of this folder. */
#pragma once

#include <waypoint/waypoint.h>

#include <glib/gi18n.h>

typedef struct {
    const wpt_network *network;
    wpt_export_settings settings;
    const char *path;
    wpt_import_progress progress; /* may be NULL */
    void *progress_data;
} ExportRequest;

/* What a format offers beyond the axes, the origin and the kind. */
typedef enum {
    EXPORT_CORE_ONLY = 1 << 0,
    EXPORT_TILES = 1 << 1,
    EXPORT_PROGRESS = 1 << 2, /* it reports progress, and so can be cancelled */
    EXPORT_NO_FRAME = 1 << 3, /* it has no axes or origin: the game chooses them as it runs */
} ExportFeature;

typedef struct {
    const char *label;     /* not yet translated */
    const char *extension; /* in lower case, without the dot */
    const char *option;    /* that picks it among the formats of its extension, or NULL */
    unsigned features;     /* ExportFeature values */
    /* On any thread. After a failure an existing file is as it was. */
    wpt_status (*write)(const ExportRequest *request, wpt_error *error);
} Exporter;

extern const Exporter xml_exporter, graph_exporter, baked_exporter, glb_exporter, packed_exporter;

/* NULL past the last format. */
const Exporter *exporter_get(wpt_export_format format);

/* Finds the format for a file name and an option, which may be NULL. */
bool exporter_find(const char *path, const char *option, wpt_export_format *format);

/* The default scale of a screen export: a file in screen coordinates keeps its own pixels. */
double exporter_pixels_per_metre(const wpt_network *network);

/* Such as ".xml, .json". The caller frees it. */
char *exporter_list_extensions(void);
