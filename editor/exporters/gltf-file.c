/* Writing binary glTF. Each object becomes text at once: a town's would fill the memory as a tree.
 */
#include "gltf-file.h"

#include "failure.h"

#include <waypoint/file.h>

G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN); /* as glTF is */

enum {
    MOST_GIGABYTES = 2,
    ALIGNMENT = 4,
};

static const char *const list_names[GLTF_LIST_COUNT] = {
    "scenes", "nodes", "materials", "meshes", "accessors", "bufferViews", "buffers"};

struct GltfFile {
    JsonGenerator *generator;
    GString *lists[GLTF_LIST_COUNT]; /* the objects, with commas between */
    int64_t counts[GLTF_LIST_COUNT];
    GString *buffer;
};

GltfFile *gltf_file_new(void)
{
    GltfFile *file = g_new0(GltfFile, 1);
    file->generator = json_generator_new();
    for (size_t i = 0; i < GLTF_LIST_COUNT; i++)
        file->lists[i] = g_string_new(NULL);
    file->buffer = g_string_new(NULL);
    return file;
}

void gltf_file_free(GltfFile *file)
{
    g_object_unref(file->generator);
    for (size_t i = 0; i < GLTF_LIST_COUNT; i++)
        g_string_free(file->lists[i], TRUE);
    g_string_free(file->buffer, TRUE);
    g_free(file);
}

static void append_object(GltfFile *file, GString *text, JsonObject *object)
{
    g_autoptr(JsonNode) node = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(node, object);
    json_generator_set_root(file->generator, node);
    json_generator_to_gstring(file->generator, text);
}

int64_t gltf_file_add(GltfFile *file, GltfList list, JsonObject *object)
{
    if (file->counts[list] > 0)
        g_string_append_c(file->lists[list], ',');
    append_object(file, file->lists[list], object);
    return file->counts[list]++;
}

static void pad(GString *bytes, char filler)
{
    while (bytes->len % ALIGNMENT != 0)
        g_string_append_c(bytes, filler);
}

int64_t gltf_file_add_view(GltfFile *file, const void *bytes, size_t length, size_t stride,
                           int target)
{
    JsonObject *view = json_object_new();
    json_object_set_int_member(view, "buffer", 0);
    json_object_set_int_member(view, "byteOffset", (int64_t)file->buffer->len);
    json_object_set_int_member(view, "byteLength", (int64_t)length);
    if (stride > 0)
        json_object_set_int_member(view, "byteStride", (int64_t)stride);
    json_object_set_int_member(view, "target", target);
    g_string_append_len(file->buffer, bytes, (gssize)length);
    pad(file->buffer, '\0');
    return gltf_file_add(file, GLTF_VIEWS, view);
}

wpt_status gltf_file_check_size(const GltfFile *file, wpt_error *error)
{
    size_t size = file->buffer->len;
    for (size_t i = 0; i < GLTF_LIST_COUNT; i++)
        size += file->lists[i]->len;
    if (size <= MOST_GIGABYTES * (size_t)1000000000)
        return WPT_OK;
    return export_fail(error, WPT_ERROR_LIMIT, _("The mesh is too large: the limit is %d GB"),
                       MOST_GIGABYTES);
}

static GString *write_json(GltfFile *file, const wpt_settings *settings)
{
    if (file->buffer->len > 0) {
        JsonObject *buffer = json_object_new();
        json_object_set_int_member(buffer, "byteLength", (int64_t)file->buffer->len);
        gltf_file_add(file, GLTF_BUFFERS, buffer);
    }
    JsonObject *asset = json_object_new();
    json_object_set_string_member(asset, "version", "2.0");
    json_object_set_string_member(asset, "generator", PACKAGE_STRING);
    if (*settings->credit)
        json_object_set_string_member(asset, "copyright", settings->credit);
    if (settings->latitude != 0 || settings->longitude != 0) {
        JsonObject *place = json_object_new();
        json_object_set_double_member(place, "latitude", settings->latitude);
        json_object_set_double_member(place, "longitude", settings->longitude);
        json_object_set_object_member(asset, "extras", place);
    }
    GString *json = g_string_new("{\"scene\":0,\"asset\":");
    append_object(file, json, asset);
    for (size_t i = 0; i < GLTF_LIST_COUNT; i++)
        if (file->counts[i] > 0)
            g_string_append_printf(json, ",\"%s\":[%s]", list_names[i], file->lists[i]->str);
    g_string_append_c(json, '}');
    pad(json, ' ');
    return json;
}

typedef struct {
    uint32_t length;
    char type[4];
} ChunkHeader;

typedef struct {
    char magic[4];
    uint32_t version, length;
} FileHeader;

static void prepend(GString *bytes, const void *more, size_t length)
{
    g_string_prepend_len(bytes, more, (gssize)length);
}

wpt_status gltf_file_save(GltfFile *file, const wpt_settings *settings, const char *path,
                          wpt_error *error)
{
    TRY(gltf_file_check_size(file, error));
    g_autoptr(GString) head = write_json(file, settings);
    GString *bytes = file->buffer;
    prepend(head, &(ChunkHeader){(uint32_t)head->len, {'J', 'S', 'O', 'N'}}, sizeof(ChunkHeader));
    const ChunkHeader binary = {(uint32_t)bytes->len, "BIN"};
    if (bytes->len > 0)
        g_string_append_len(head, (const char *)&binary, sizeof binary);
    const FileHeader header = {
        {'g', 'l', 'T', 'F'}, 2, (uint32_t)(sizeof header + head->len + bytes->len)};
    prepend(head, &header, sizeof header);
    prepend(bytes, head->str, head->len);
    return wpt_write_file(path, bytes->str, bytes->len, error);
}
