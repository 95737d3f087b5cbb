/* Hands the objects in one block of a PBF file to the library. */
#include "pbf-block.h"

#include "../failure.h"
#include "editor/exporters/maps/osm.pb-c.h"

#include <string.h>

#define PER_DEGREE 1e9

typedef struct {
    wpt_osm_sink *sink;
    const Pbf__Block *block;
    GArray *tags, *members; /* of the object in hand */
    bool is_damaged;
    wpt_status status;
    wpt_error *error;
} Decoder;

wpt_status pbf_fail_damaged(wpt_error *error)
{
    return export_fail(error, WPT_ERROR_FORMAT, _("The PBF data is damaged"));
}

wpt_status pbf_read_header(wpt_osm_sink *sink, const uint8_t *bytes, size_t length,
                           wpt_error *error)
{
    Pbf__Header *header = pbf__header__unpack(NULL, length, bytes);
    if (!header)
        return pbf_fail_damaged(error);
    wpt_status status = WPT_OK;
    for (size_t i = 0; i < header->n_required_features; i++) {
        g_autofree char *feature = g_utf8_make_valid(header->required_features[i], -1);
        if (strcmp(feature, "OsmSchema-V0.6") != 0 && strcmp(feature, "DenseNodes") != 0)
            status = export_fail(error, WPT_ERROR_FORMAT,
                                 _("This PBF file needs “%s”, which is not read"), feature);
    }
    const Pbf__Bounds *bounds = header->bounds;
    if (bounds)
        wpt_osm_add_bounds(sink, (wpt_map_box){(double)bounds->west / PER_DEGREE,
                                               (double)bounds->south / PER_DEGREE,
                                               (double)bounds->east / PER_DEGREE,
                                               (double)bounds->north / PER_DEGREE});
    pbf__header__free_unpacked(header, NULL);
    return status;
}

static bool is_going(const Decoder *decoder)
{
    return !decoder->is_damaged && decoder->status == WPT_OK;
}

/* A damaged file must not overflow. */
static int64_t take_step(int64_t value, int64_t step)
{
    return (int64_t)((uint64_t)value + (uint64_t)step);
}

static wpt_osm_text string_at(Decoder *decoder, uint32_t index)
{
    const Pbf__Strings *strings = decoder->block->strings;
    decoder->is_damaged |= index >= strings->n_items;
    if (decoder->is_damaged)
        return (wpt_osm_text){0};
    return (wpt_osm_text){(const char *)strings->items[index].data, strings->items[index].len};
}

static void add_tag(Decoder *decoder, uint32_t key, uint32_t value)
{
    const wpt_osm_tag tag = {string_at(decoder, key), string_at(decoder, value)};
    g_array_append_val(decoder->tags, tag);
}

static void add_tags(Decoder *decoder, const uint32_t *keys, size_t count, const uint32_t *values,
                     size_t value_count)
{
    decoder->is_damaged |= count != value_count;
    for (size_t i = 0; !decoder->is_damaged && i < count; i++)
        add_tag(decoder, keys[i], values[i]);
}

static void hand_over(Decoder *decoder, wpt_osm_object object)
{
    object.size = sizeof object;
    object.tags = (const wpt_osm_tag *)(void *)decoder->tags->data;
    object.tag_count = decoder->tags->len;
    object.members = (const wpt_osm_member *)(void *)decoder->members->data;
    object.member_count = decoder->members->len;
    if (is_going(decoder))
        decoder->status = wpt_osm_add(decoder->sink, &object, decoder->error);
    if (object.tag_count > 0)
        g_array_set_size(decoder->tags, 0);
    if (object.member_count > 0)
        g_array_set_size(decoder->members, 0);
}

static void hand_over_node(Decoder *decoder, int64_t id, int64_t latitude, int64_t longitude)
{
    const Pbf__Block *block = decoder->block;
    hand_over(
        decoder,
        (wpt_osm_object){
            .type = WPT_OSM_NODE,
            id,
            ((double)block->latitude_offset + (double)latitude * block->granularity) / PER_DEGREE,
            ((double)block->longitude_offset + (double)longitude * block->granularity) /
                PER_DEGREE});
}

static void read_dense_nodes(Decoder *decoder, const Pbf__DenseNodes *nodes)
{
    size_t count = nodes->n_id_steps, tag = 0;
    int64_t id = 0, latitude = 0, longitude = 0;
    decoder->is_damaged |= nodes->n_latitude_steps != count || nodes->n_longitude_steps != count;
    for (size_t i = 0; is_going(decoder) && i < count; i++, tag++) {
        id = take_step(id, nodes->id_steps[i]);
        latitude = take_step(latitude, nodes->latitude_steps[i]);
        longitude = take_step(longitude, nodes->longitude_steps[i]);
        for (; tag + 1 < nodes->n_tags && nodes->tags[tag] != 0; tag += 2)
            add_tag(decoder, nodes->tags[tag], nodes->tags[tag + 1]);
        hand_over_node(decoder, id, latitude, longitude);
    }
}

static void read_way(Decoder *decoder, const Pbf__Way *way)
{
    add_tags(decoder, way->keys, way->n_keys, way->values, way->n_values);
    wpt_osm_member node = {0};
    for (size_t i = 0; i < way->n_node_steps; i++) {
        node.id = take_step(node.id, way->node_steps[i]);
        g_array_append_val(decoder->members, node);
    }
    hand_over(decoder, (wpt_osm_object){.type = WPT_OSM_WAY, way->id});
}

static void read_relation(Decoder *decoder, const Pbf__Relation *relation)
{
    size_t count = relation->n_member_steps;
    add_tags(decoder, relation->keys, relation->n_keys, relation->values, relation->n_values);
    decoder->is_damaged |= relation->n_roles != count || relation->n_member_types != count;
    wpt_osm_member member = {0};
    for (size_t i = 0; !decoder->is_damaged && i < count; i++) {
        member = (wpt_osm_member){take_step(member.id, relation->member_steps[i]),
                                  (wpt_osm_type)MIN(relation->member_types[i], WPT_OSM_RELATION),
                                  string_at(decoder, relation->roles[i])};
        g_array_append_val(decoder->members, member);
    }
    hand_over(decoder, (wpt_osm_object){.type = WPT_OSM_RELATION, relation->id});
}

static void read_group(Decoder *decoder, const Pbf__Group *group)
{
    for (size_t i = 0; is_going(decoder) && i < group->n_nodes; i++) {
        const Pbf__Node *node = group->nodes[i];
        add_tags(decoder, node->keys, node->n_keys, node->values, node->n_values);
        hand_over_node(decoder, node->id, node->latitude, node->longitude);
    }
    if (group->dense)
        read_dense_nodes(decoder, group->dense);
    for (size_t i = 0; is_going(decoder) && i < group->n_ways; i++)
        read_way(decoder, group->ways[i]);
    for (size_t i = 0; is_going(decoder) && i < group->n_relations; i++)
        read_relation(decoder, group->relations[i]);
}

wpt_status pbf_read_objects(wpt_osm_sink *sink, const uint8_t *bytes, size_t length,
                            wpt_error *error)
{
    Pbf__Block *block = pbf__block__unpack(NULL, length, bytes);
    if (!block)
        return pbf_fail_damaged(error);
    g_autoptr(GArray) tags = g_array_new(FALSE, FALSE, sizeof(wpt_osm_tag));
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(wpt_osm_member));
    Decoder decoder = {sink, block, tags, members, .error = error};
    for (size_t i = 0; is_going(&decoder) && i < block->n_groups; i++)
        read_group(&decoder, block->groups[i]);
    pbf__block__free_unpacked(block, NULL);
    return decoder.is_damaged ? pbf_fail_damaged(error) : decoder.status;
}
