/* The nodes, meshes and materials of a glTF file. */
#include "gltf.h"

#include "gltf-file.h"

#include <string.h>

/* The numbers that glTF takes from OpenGL. */
enum {
    GL_UNSIGNED_SHORT = 5123,
    GL_UNSIGNED_INT = 5125,
    GL_FLOAT = 5126,
    GL_ARRAY_BUFFER = 34962,
    GL_ELEMENT_ARRAY_BUFFER = 34963,
};

/* The root's children. The first ones are those of each Detail. */
enum {
    BRANCH_MARKERS = DETAIL_COUNT,
    BRANCH_COUNT,
};

static const char *const branch_names[BRANCH_COUNT] = {"tiles", "collision", "markers"};

static const struct {
    const char *name;
    double colour[4]; /* linear */
    double roughness;
} materials[MATERIAL_COUNT] = {
    [MATERIAL_ROAD] = {"road", {0.06, 0.062, 0.068, 1}, 0.95},
    [MATERIAL_MARKING] = {"marking", {0.85, 0.85, 0.82, 1}, 0.7},
    [MATERIAL_KERB] = {"kerb", {0.5, 0.5, 0.48, 1}, 0.9},
    [MATERIAL_PAVEMENT] = {"pavement", {0.33, 0.3, 0.26, 1}, 0.9},
    [MATERIAL_ISLAND] = {"island", {0.1, 0.22, 0.06, 1}, 1},
    [MATERIAL_BRIDGE] = {"bridge", {0.36, 0.36, 0.37, 1}, 0.9},
    [MATERIAL_WATER] = {"water", {0.03, 0.16, 0.3, 1}, 0.2},
    [MATERIAL_BUILDING] = {"building", {0.55, 0.5, 0.44, 1}, 0.9},
    [MATERIAL_COLLISION] = {"collision", {1, 0, 1, 0}, 1},
};

struct Gltf {
    GltfFile *file;
    int64_t material_indices[MATERIAL_COUNT]; /* -1 until it is used */
    JsonArray *branches[BRANCH_COUNT];        /* of node indices */
};

/* A vertex as it is stored. The collision mesh has only the first member. */
typedef struct {
    float position[3], normal[3], uv[2];
} StoredVertex;

Gltf *gltf_new(void)
{
    Gltf *gltf = g_new(Gltf, 1);
    gltf->file = gltf_file_new();
    for (size_t i = 0; i < MATERIAL_COUNT; i++)
        gltf->material_indices[i] = -1;
    for (size_t i = 0; i < BRANCH_COUNT; i++)
        gltf->branches[i] = json_array_new();
    return gltf;
}

void gltf_free(Gltf *gltf)
{
    gltf_file_free(gltf->file);
    for (size_t i = 0; i < BRANCH_COUNT; i++)
        json_array_unref(gltf->branches[i]);
    g_free(gltf);
}

static JsonObject *new_named(const char *name)
{
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "name", name);
    return object;
}

static void set_numbers(JsonObject *object, const char *key, const double *numbers, size_t count)
{
    JsonArray *array = json_array_new();
    for (size_t i = 0; i < count; i++)
        json_array_add_double_element(array, numbers[i]);
    json_object_set_array_member(object, key, array);
}

static void set_translation(JsonObject *node, wpt_point point)
{
    set_numbers(node, "translation", (double[]){point.x, point.z, 0 - point.y}, 3);
}

static int64_t use_material(Gltf *gltf, Material which)
{
    if (gltf->material_indices[which] >= 0)
        return gltf->material_indices[which];
    JsonObject *shading = json_object_new();
    set_numbers(shading, "baseColorFactor", materials[which].colour, 4);
    json_object_set_double_member(shading, "metallicFactor", 0);
    json_object_set_double_member(shading, "roughnessFactor", materials[which].roughness);
    JsonObject *material = new_named(materials[which].name);
    json_object_set_object_member(material, "pbrMetallicRoughness", shading);
    if (materials[which].colour[3] == 0)
        json_object_set_string_member(material, "alphaMode", "MASK");
    return gltf->material_indices[which] = gltf_file_add(gltf->file, GLTF_MATERIALS, material);
}

static JsonObject *new_accessor(int64_t view, size_t offset, int component, const char *type,
                                size_t count)
{
    JsonObject *accessor = json_object_new();
    json_object_set_int_member(accessor, "bufferView", view);
    if (offset > 0)
        json_object_set_int_member(accessor, "byteOffset", (int64_t)offset);
    json_object_set_int_member(accessor, "componentType", component);
    json_object_set_string_member(accessor, "type", type);
    json_object_set_int_member(accessor, "count", (int64_t)count);
    return accessor;
}

static StoredVertex store_vertex(const Vertex *vertex)
{
    wpt_point p = vertex->position;
    wpt_point n = vertex->normal;
    double length = sqrt(n.x * n.x + n.y * n.y + n.z * n.z);
    n = length > 0 ? (wpt_point){n.x / length, n.y / length, n.z / length} : (wpt_point){0, 0, 1};
    return (StoredVertex){{(float)p.x, (float)p.z, (float)(0 - p.y)},
                          {(float)n.x, (float)n.z, (float)(0 - n.y)},
                          {(float)vertex->uv.x, (float)vertex->uv.y}};
}

/* Gives a primitive's attributes. */
static JsonObject *add_vertices(GltfFile *file, const GArray *vertices, Detail detail)
{
    size_t stride = detail == DETAIL_VISIBLE ? sizeof(StoredVertex) : sizeof(float[3]);
    char *bytes = g_malloc_n(vertices->len, stride);
    double low[3] = {INFINITY, INFINITY, INFINITY};
    double high[3] = {-INFINITY, -INFINITY, -INFINITY};
    for (size_t i = 0; i < vertices->len; i++) {
        StoredVertex stored = store_vertex(&g_array_index(vertices, Vertex, i));
        memcpy(bytes + i * stride, &stored, stride);
        for (size_t axis = 0; axis < 3; axis++) {
            low[axis] = fmin(low[axis], stored.position[axis]);
            high[axis] = fmax(high[axis], stored.position[axis]);
        }
    }
    int64_t view = gltf_file_add_view(file, bytes, vertices->len * stride, stride, GL_ARRAY_BUFFER);
    g_free(bytes);
    JsonObject *positions = new_accessor(view, 0, GL_FLOAT, "VEC3", vertices->len);
    set_numbers(positions, "min", low, 3);
    set_numbers(positions, "max", high, 3);
    JsonObject *attributes = json_object_new();
    json_object_set_int_member(attributes, "POSITION",
                               gltf_file_add(file, GLTF_ACCESSORS, positions));
    if (detail == DETAIL_COLLISION)
        return attributes;
    JsonObject *normals =
        new_accessor(view, offsetof(StoredVertex, normal), GL_FLOAT, "VEC3", vertices->len);
    json_object_set_int_member(attributes, "NORMAL", gltf_file_add(file, GLTF_ACCESSORS, normals));
    JsonObject *uvs =
        new_accessor(view, offsetof(StoredVertex, uv), GL_FLOAT, "VEC2", vertices->len);
    json_object_set_int_member(attributes, "TEXCOORD_0", gltf_file_add(file, GLTF_ACCESSORS, uvs));
    return attributes;
}

static int64_t add_indices(GltfFile *file, const Primitive *primitive)
{
    size_t count = primitive->indices->len;
    bool is_short = primitive->vertices->len < UINT16_MAX;
    size_t size = is_short ? sizeof(uint16_t) : sizeof(uint32_t);
    char *bytes = g_malloc_n(count, size);
    for (size_t i = 0; i < count; i++) /* little-endian, so the low bytes come first */
        memcpy(bytes + i * size, &g_array_index(primitive->indices, uint32_t, i), size);
    int64_t view = gltf_file_add_view(file, bytes, count * size, 0, GL_ELEMENT_ARRAY_BUFFER);
    g_free(bytes);
    return gltf_file_add(
        file, GLTF_ACCESSORS,
        new_accessor(view, 0, is_short ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT, "SCALAR", count));
}

static void add_node(Gltf *gltf, size_t branch, JsonObject *node)
{
    json_array_add_int_element(gltf->branches[branch], gltf_file_add(gltf->file, GLTF_NODES, node));
}

wpt_status gltf_add_tile(Gltf *gltf, const MeshTile *tile, wpt_error *error)
{
    g_autoptr(JsonArray) primitives = json_array_new();
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        const Primitive *source = &tile->primitives[material];
        if (source->indices->len == 0)
            continue;
        JsonObject *primitive = json_object_new();
        json_object_set_object_member(primitive, "attributes",
                                      add_vertices(gltf->file, source->vertices, tile->detail));
        json_object_set_int_member(primitive, "indices", add_indices(gltf->file, source));
        json_object_set_int_member(primitive, "material", use_material(gltf, material));
        json_array_add_object_element(primitives, primitive);
    }
    if (json_array_get_length(primitives) == 0)
        return WPT_OK;
    /* Godot turns a node whose name ends in "-colonly" into a static body. */
    g_autofree char *name =
        g_strdup_printf(tile->primitives[MATERIAL_BUILDING].indices->len > 0 ? "buildings_%d_%d"
                        : tile->detail == DETAIL_VISIBLE                     ? "tile_%d_%d"
                                                         : "collision_%d_%d-colonly",
                        tile->column, tile->row);
    JsonObject *mesh = new_named(name);
    json_object_set_array_member(mesh, "primitives", g_steal_pointer(&primitives));
    JsonObject *node = new_named(name);
    json_object_set_int_member(node, "mesh", gltf_file_add(gltf->file, GLTF_MESHES, mesh));
    set_translation(node, (wpt_point){tile->corner.x, tile->corner.y, 0});
    add_node(gltf, tile->detail, node);
    return gltf_file_check_size(gltf->file, error);
}

static JsonObject *describe_marker(const Marker *marker, const wpt_network *network)
{
    JsonObject *extras = json_object_new();
    json_object_set_string_member(extras, "type", marker_type_name(marker->type));
    json_object_set_int_member(extras, "waypoint", marker->waypoint);
    if (marker->from != WPT_NO_ID) {
        json_object_set_int_member(extras, "from", marker->from);
        json_object_set_int_member(extras, "to", marker->to);
    }
    wpt_waypoint waypoint;
    if (wpt_network_get_waypoint(network, marker->waypoint, &waypoint, sizeof waypoint) &&
        *waypoint.name)
        json_object_set_string_member(extras, "name", waypoint.name);
    JsonObject *properties = json_object_new();
    for (size_t i = 0; i < wpt_network_property_count(network, marker->waypoint); i++) {
        const char *key = wpt_network_property_key(network, marker->waypoint, i);
        json_object_set_string_member(properties, key,
                                      wpt_network_property(network, marker->waypoint, key));
    }
    json_object_set_object_member(extras, "properties", properties);
    return extras;
}

void gltf_add_marker(Gltf *gltf, const Marker *marker, const wpt_network *network)
{
    g_autoptr(GString) name = g_string_new(marker_type_name(marker->type));
    g_string_append_printf(name, "_%d", marker->waypoint);
    if (marker->from != WPT_NO_ID)
        g_string_append_printf(name, "_from_%d", marker->from);
    JsonObject *node = new_named(name->str);
    set_translation(node, marker->position);
    /* A model's front is +Z, which unturned is our south. */
    double yaw = atan2(marker->facing.x, -marker->facing.y);
    set_numbers(node, "rotation", (double[]){0, sin(yaw / 2), 0, cos(yaw / 2)}, 4);
    json_object_set_object_member(node, "extras", describe_marker(marker, network));
    add_node(gltf, BRANCH_MARKERS, node);
}

wpt_status gltf_save(Gltf *gltf, wpt_point origin, const wpt_settings *settings, const char *path,
                     wpt_error *error)
{
    JsonObject *root = new_named("level");
    set_translation(root, origin);
    g_autoptr(JsonArray) children = json_array_new();
    for (size_t i = 0; i < BRANCH_COUNT; i++) {
        if (json_array_get_length(gltf->branches[i]) == 0)
            continue;
        JsonObject *branch = new_named(branch_names[i]);
        json_object_set_array_member(branch, "children", json_array_ref(gltf->branches[i]));
        json_array_add_int_element(children, gltf_file_add(gltf->file, GLTF_NODES, branch));
    }
    if (json_array_get_length(children) > 0)
        json_object_set_array_member(root, "children", g_steal_pointer(&children));
    JsonArray *roots = json_array_new();
    json_array_add_int_element(roots, gltf_file_add(gltf->file, GLTF_NODES, root));
    JsonObject *scene = json_object_new();
    json_object_set_array_member(scene, "nodes", roots);
    gltf_file_add(gltf->file, GLTF_SCENES, scene);
    return gltf_file_save(gltf->file, settings, path, error);
}
