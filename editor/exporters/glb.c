/* A level as binary glTF. mesh/ makes its triangles and markers, and gltf.c lays out the file. */
#include "exporter.h"
#include "gltf.h"
#include "mesh/level.h"

/* The collision mesh takes about this share of the time. */
static const double COLLISION_SHARE = 0.25;

typedef struct {
    const ExportRequest *request;
    Gltf *gltf;
    Detail detail;
} Writer;

static bool report_progress(double fraction, void *data)
{
    const Writer *writer = data;
    const ExportRequest *request = writer->request;
    double whole = writer->detail == DETAIL_VISIBLE ? fraction * (1 - COLLISION_SHARE)
                                                    : 1 - (1 - fraction) * COLLISION_SHARE;
    return !request->progress || request->progress(whole, request->progress_data);
}

static wpt_status add_tile(const MeshTile *tile, void *data, wpt_error *error)
{
    const Writer *writer = data;
    return gltf_add_tile(writer->gltf, tile, error);
}

static wpt_status add_level(Writer *writer, wpt_network *network, wpt_error *error)
{
    g_autoptr(wpt_layout) layout = NULL;
    TRY(level_check_size(network, error));
    TRY(wpt_layout_new(network, &layout, error));
    const LevelSink sink = {add_tile, report_progress, writer};
    double tile_size = writer->request->settings.tile_size;
    for (writer->detail = 0; writer->detail < DETAIL_COUNT; writer->detail++)
        TRY(level_make_tiles(network, layout, writer->detail, tile_size, &sink, error));
    TRY(level_make_buildings(network, tile_size, &sink, error));
    g_autoptr(GArray) markers = g_array_new(FALSE, FALSE, sizeof(Marker));
    TRY(markers_place(network, layout, markers, error));
    for (guint i = 0; i < markers->len; i++)
        gltf_add_marker(writer->gltf, &g_array_index(markers, Marker, i), network);
    return WPT_OK;
}

/* glTF has its own axes and units, so the request's only say how to read the origin. */
static wpt_point origin_in_metres(wpt_frame frame)
{
    wpt_point origin = frame.origin;
    frame.origin = (wpt_point){0};
    return wpt_frame_to_metres(&frame, origin);
}

static wpt_status write_glb(const ExportRequest *request, wpt_error *error)
{
    /* Searches by place need a network that may change. */
    g_autoptr(wpt_network) network = NULL;
    int32_t kind = request->settings.kind;
    TRY(kind == WPT_DEFAULT
            ? wpt_network_copy(request->network, &network, error)
            : wpt_network_copy_kind(request->network, (wpt_kind)kind, &network, error));
    g_autoptr(Gltf) gltf = gltf_new();
    TRY(add_level(&(Writer){request, gltf}, network, error));
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    return gltf_save(gltf, origin_in_metres(request->settings.frame), &settings, request->path,
                     error);
}

const Exporter glb_exporter = {
    .label = N_("3D mesh (glTF)"),
    .extension = "glb",
    .features = EXPORT_TILES | EXPORT_PROGRESS,
    .write = write_glb,
};
