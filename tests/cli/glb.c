/* A small reader of binary glTF, which shares nothing with the writer. */
#include "glb.h"

#include <string.h>

typedef struct {
    Level *level;
    const char *binary;
    size_t length;
} Reader;

static JsonObject *item(const Level *level, const char *list, int64_t index)
{
    return json_array_get_object_element(json_object_get_array_member(level->json, list),
                                         (guint)index);
}

static void read_element(const Reader *reader, int64_t index, size_t element, void *value,
                         size_t size)
{
    JsonObject *accessor = item(reader->level, "accessors", index);
    JsonObject *view =
        item(reader->level, "bufferViews", json_object_get_int_member(accessor, "bufferView"));
    size_t start = (size_t)json_object_get_int_member(view, "byteOffset");
    size_t offset =
        (size_t)json_object_get_int_member_with_default(accessor, "byteOffset", 0) +
        element * (size_t)json_object_get_int_member_with_default(view, "byteStride", (gint64)size);
    if (offset + size > (size_t)json_object_get_int_member(view, "byteLength") ||
        start + offset + size > reader->length)
        ck_abort_msg("accessor %d runs past its view or the buffer", (int)index);
    memcpy(value, reader->binary + start + offset, size);
}

static wpt_point read_point(const Reader *reader, JsonObject *attributes, const char *name,
                            size_t vertex)
{
    float value[3];
    read_element(reader, json_object_get_int_member(attributes, name), vertex, value, sizeof value);
    return (wpt_point){value[0], -value[2], value[1]};
}

static void read_primitive(const Reader *reader, JsonObject *primitive, const char *node,
                           wpt_point origin)
{
    const Level *level = reader->level;
    JsonObject *attributes = json_object_get_object_member(primitive, "attributes");
    int64_t indices = json_object_get_int_member(primitive, "indices");
    JsonObject *accessor = item(level, "accessors", indices);
    size_t size = json_object_get_int_member(accessor, "componentType") == 5123 ? 2 : 4;
    Triangle triangle = {
        .node = node,
        .material = json_object_get_string_member(
            item(level, "materials", json_object_get_int_member(primitive, "material")), "name")};
    for (size_t i = 0; i < (size_t)json_object_get_int_member(accessor, "count"); i++) {
        uint32_t vertex = 0;
        read_element(reader, indices, i, &vertex, size);
        triangle.corners[i % 3] =
            point_along(origin, read_point(reader, attributes, "POSITION", vertex), 1);
        if (json_object_has_member(attributes, "NORMAL")) {
            float uv[2];
            read_element(reader, json_object_get_int_member(attributes, "TEXCOORD_0"), vertex, uv,
                         sizeof uv);
            triangle.normals[i % 3] = read_point(reader, attributes, "NORMAL", vertex);
            triangle.uvs[i % 3] = (vector){uv[0], uv[1]};
        }
        if (i % 3 == 2)
            g_array_append_val(level->triangles, triangle);
    }
}

wpt_point node_translation(JsonObject *node)
{
    if (!json_object_has_member(node, "translation"))
        return (wpt_point){0};
    JsonArray *values = json_object_get_array_member(node, "translation");
    return (wpt_point){json_array_get_double_element(values, 0),
                       -json_array_get_double_element(values, 2),
                       json_array_get_double_element(values, 1)};
}

static void read_nodes(const Reader *reader, JsonArray *indices, wpt_point above)
{
    for (guint i = 0; i < json_array_get_length(indices); i++) {
        JsonObject *node = item(reader->level, "nodes", json_array_get_int_element(indices, i));
        wpt_point origin = point_along(above, node_translation(node), 1);
        if (json_object_has_member(node, "children"))
            read_nodes(reader, json_object_get_array_member(node, "children"), origin);
        if (!json_object_has_member(node, "mesh"))
            continue;
        JsonArray *primitives = json_object_get_array_member(
            item(reader->level, "meshes", json_object_get_int_member(node, "mesh")), "primitives");
        for (guint j = 0; j < json_array_get_length(primitives); j++)
            read_primitive(reader, json_array_get_object_element(primitives, j),
                           json_object_get_string_member(node, "name"), origin);
    }
}

const Level *export_level(const char *network, const char *const *options)
{
    static Level level;
    g_clear_pointer(&level.json, json_object_unref);
    g_clear_pointer(&level.triangles, g_array_unref);
    const char *arguments[16] = {"convert", network, test_scratch_path("level.glb")};
    for (size_t i = 0; options[i]; i++)
        arguments[3 + i] = options[i];
    succeeded(run_arguments(arguments));

    size_t length;
    const char *bytes = test_read_file(arguments[2], &length);
    uint32_t header[5]; /* magic, version, length; the JSON's length and type */
    ck_assert_uint_gt(length, sizeof header);
    memcpy(header, bytes, sizeof header);
    ck_assert(memcmp(bytes, "glTF", 4) == 0 && header[1] == 2 && header[2] == length);
    ck_assert_uint_eq(header[3] % 4, 0);
    g_autoptr(JsonParser) parser = json_parser_new();
    ck_assert(json_parser_load_from_data(parser, bytes + sizeof header, header[3], NULL));
    level = (Level){json_node_dup_object(json_parser_get_root(parser)),
                    g_array_new(FALSE, FALSE, sizeof(Triangle))};
    size_t binary = MIN(sizeof header + header[3] + 8, length);
    read_nodes(&(Reader){&level, bytes + binary, length - binary},
               json_object_get_array_member(item(&level, "scenes", 0), "nodes"), (wpt_point){0});
    return &level;
}

JsonObject *level_node(const Level *level, const char *name)
{
    for (guint i = 0; i < json_array_get_length(json_object_get_array_member(level->json, "nodes"));
         i++)
        if (g_str_equal(json_object_get_string_member(item(level, "nodes", i), "name"), name))
            return item(level, "nodes", i);
    return NULL;
}

wpt_point triangle_normal(const Triangle *triangle)
{
    wpt_point a = point_minus(triangle->corners[1], triangle->corners[0]);
    wpt_point b = point_minus(triangle->corners[2], triangle->corners[0]);
    return (wpt_point){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, plane_cross(a, b)};
}

double level_area(const Level *level, const char *material)
{
    double area = 0;
    for (guint i = 0; i < level->triangles->len; i++) {
        const Triangle *triangle = &g_array_index(level->triangles, Triangle, i);
        if (g_str_equal(triangle->material, material))
            area += fmax(triangle_normal(triangle).z, 0) / 2;
    }
    return area;
}

/* NAN beside it. The place is nudged, so that round numbers fall on no edge. */
static double height_on(const Triangle *triangle, double x, double y)
{
    const wpt_point place = {x + 1.37e-4, y + 2.91e-4, 0};
    double sum = 0;
    for (size_t i = 0; i < 3; i++) {
        double share = plane_cross(point_minus(triangle->corners[(i + 1) % 3], place),
                                   point_minus(triangle->corners[(i + 2) % 3], place));
        if (share <= 0)
            return NAN;
        sum += share * triangle->corners[i].z;
    }
    return sum / triangle_normal(triangle).z;
}

double level_height(const Level *level, const char *material, double x, double y)
{
    double height = NAN;
    for (guint i = 0; i < level->triangles->len; i++) {
        const Triangle *triangle = &g_array_index(level->triangles, Triangle, i);
        if (g_str_equal(triangle->material, material))
            height = fmax(height, height_on(triangle, x, y));
    }
    return height;
}

typedef struct {
    double height;
    const char *material;
} Hit;

static int higher_first(gconstpointer a, gconstpointer b)
{
    return ((const Hit *)a)->height < ((const Hit *)b)->height ? 1 : -1;
}

const char *level_probe(const Level *level, double x, double y)
{
    static char text[256];
    g_autoptr(GArray) hits = g_array_new(FALSE, FALSE, sizeof(Hit));
    for (guint i = 0; i < level->triangles->len; i++) {
        const Triangle *triangle = &g_array_index(level->triangles, Triangle, i);
        Hit hit = {height_on(triangle, x, y), triangle->material};
        if (!isnan(hit.height) && !g_str_equal(hit.material, "collision"))
            g_array_append_val(hits, hit);
    }
    g_array_sort(hits, higher_first);
    *text = '\0';
    for (guint i = 0; i < hits->len; i++) {
        const Hit *hit = &g_array_index(hits, Hit, i);
        char height[32];
        g_snprintf(text + strlen(text), sizeof text - strlen(text), "%s%s %s", i > 0 ? ", " : "",
                   hit->material,
                   g_ascii_formatd(height, sizeof height, "%.2f", hit->height + 1e-4));
    }
    return text;
}

static bool is_ground(const Triangle *triangle)
{
    return !g_strv_contains((const char *const[]){"marking", "water", "collision", NULL},
                            triangle->material);
}

static GBytes *edge_key(wpt_point a, wpt_point b)
{
    const double key[] = {a.x + 0.0, a.y + 0.0, a.z + 0.0, b.x + 0.0, b.y + 0.0, b.z + 0.0};
    return g_bytes_new(key, sizeof key);
}

void assert_no_cracks(const Level *level)
{
    const Triangle *triangles = (const Triangle *)level->triangles->data;
    g_autoptr(GHashTable) edges =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (guint i = 0; i < level->triangles->len; i++)
        for (size_t j = 0; j < 3 && is_ground(&triangles[i]); j++)
            g_hash_table_add(edges,
                             edge_key(triangles[i].corners[j], triangles[i].corners[(j + 1) % 3]));
    ck_assert_uint_gt(g_hash_table_size(edges), 0);
    for (guint i = 0; i < level->triangles->len; i++)
        for (size_t j = 0;
             j < 3 && is_ground(&triangles[i]) && triangle_normal(&triangles[i]).z > 0; j++) {
            wpt_point corner = triangles[i].corners[j];
            g_autoptr(GBytes) twin = edge_key(triangles[i].corners[(j + 1) % 3], corner);
            if (!g_hash_table_contains(edges, twin))
                ck_abort_msg("a crack in %s at %.3f, %.3f, %.3f", triangles[i].material, corner.x,
                             corner.y, corner.z);
        }
}
