/* Reading OpenStreetMap XML as a stream, as the website, JOSM and Overpass write it. */
#include "import/osm.h"
#include "support/error.h"
#include "support/number.h"
#include "support/text.h"
#include "xml/sax.h"

#include <math.h>
#include <string.h>

enum {
    OBJECT_DEPTH = 2,
    QUOTED_LENGTH = 40, /* of a bad value, in a message */
};

typedef enum object_type {
    OBJECT_OTHER,
    OBJECT_NODE,
    OBJECT_WAY,
    OBJECT_RELATION,
} object_type;

/* Not NUL-ended. `text` is NULL for an attribute that is absent. */
typedef struct span {
    const char *text;
    size_t length;
} span;

typedef struct osm_reader {
    osm_map *map;
    const wpt_import_options *options;
    map_source *source;
    span unread; /* of the piece that the source gave last */
    size_t equal_signs;
    bool at_end;
    xmlParserCtxt *parser;
    wpt_status status;
    wpt_error *error;
    int32_t line; /* of the fault */
    int depth;
    /* The object that is open. */
    object_type type;
    osm_identity identity;
    tag_set tags;
    osm_node node;
    size_t first_reference;
    osm_restriction restriction;
} osm_reader;

/* libxml2 gives five pointers for each attribute: the name is the first, the value the last two. */
typedef struct element {
    const char *name;
    const xmlChar **attributes;
    int attribute_count;
} element;

static span attribute(const element *open, const char *name)
{
    for (int i = 0; i < open->attribute_count; i++) {
        const xmlChar **parts = open->attributes + 5 * i;
        if (strcmp((const char *)parts[0], name) == 0) {
            span value = {(const char *)parts[3], (size_t)(parts[4] - parts[3])};
            text_trim(&value.text, &value.length);
            return value;
        }
    }
    return (span){NULL, 0};
}

static bool attribute_is(const element *open, const char *name, const char *word)
{
    span value = attribute(open, name);
    return value.text && text_equal_ignoring_case(value.text, value.length, word);
}

static wpt_status bad_value(const element *open, const char *name, wpt_error *error)
{
    span value = attribute(open, name);
    if (!value.text)
        return FAIL(error, WPT_ERROR_FORMAT, _("<%s> has no %s"), open->name, name);
    char quoted[QUOTED_LENGTH + 1] = "";
    memcpy(quoted, value.text, value.length < QUOTED_LENGTH ? value.length : QUOTED_LENGTH);
    text_mend(quoted);
    return FAIL(error, WPT_ERROR_FORMAT, _("“%s” is not a valid %s for <%s>"), quoted, name,
                open->name);
}

static wpt_status read_id(const element *open, const char *name, int64_t *id, wpt_error *error)
{
    span value = attribute(open, name);
    return value.text && integer_read(value.text, value.length, id) ? WPT_OK
                                                                    : bad_value(open, name, error);
}

static wpt_status read_degrees(const element *open, const char *name, double most, double *degrees,
                               wpt_error *error)
{
    span value = attribute(open, name);
    return value.text && number_read(value.text, value.length, degrees) && fabs(*degrees) <= most
               ? WPT_OK
               : bad_value(open, name, error);
}

static wpt_status read_place(const element *open, osm_node *node, wpt_error *error)
{
    TRY(read_degrees(open, "lat", 90, &node->latitude, error));
    return read_degrees(open, "lon", 180, &node->longitude, error);
}

static wpt_status add_node(osm_reader *reader, osm_node node)
{
    if (reader->map->nodes.count >= WPT_MAX_MAP_NODES)
        return FAIL(reader->error, WPT_ERROR_LIMIT,
                    _("The map has more than %d nodes; cut out a smaller area"), WPT_MAX_MAP_NODES);
    return ARRAY_PUSH(reader->map->nodes, node) ? WPT_OK : FAIL_MEMORY(reader->error);
}

static wpt_status open_object(osm_reader *reader, const element *open)
{
    reader->type = strcmp(open->name, "node") == 0       ? OBJECT_NODE
                   : strcmp(open->name, "way") == 0      ? OBJECT_WAY
                   : strcmp(open->name, "relation") == 0 ? OBJECT_RELATION
                                                         : OBJECT_OTHER;
    /* A server that runs out of time or memory says so in a file that is otherwise well-formed. */
    if (strcmp(open->name, "remark") == 0 || strcmp(open->name, "error") == 0)
        reader->map->server_errors++;
    if (reader->type == OBJECT_OTHER)
        return WPT_OK;
    osm_identity *identity = &reader->identity;
    TRY(read_id(open, "id", &identity->id, reader->error));
    span text = attribute(open, "version");
    int64_t version = 0;
    bool known = text.text && integer_read(text.text, text.length, &version);
    identity->version = known && version > 0 && version <= INT32_MAX ? (int32_t)version : 0;
    identity->order++;
    identity->deleted =
        attribute_is(open, "action", "delete") || attribute_is(open, "visible", "false");
    tags_clear(&reader->tags);
    reader->first_reference = reader->map->references.count;
    reader->restriction = (osm_restriction){.identity = *identity};
    reader->node = (osm_node){.identity = *identity};
    if (reader->type != OBJECT_NODE || identity->deleted)
        return WPT_OK;
    if (attribute(open, "lat").text || attribute(open, "lon").text)
        return read_place(open, &reader->node, reader->error);
    /* Overpass can list a node without its place, which makes it as good as missing. */
    reader->type = OBJECT_OTHER;
    return WPT_OK;
}

/* With "out geom", Overpass puts each node's place into the way. */
static wpt_status read_reference(osm_reader *reader, const element *open)
{
    osm_node node = {0};
    TRY(read_id(open, "ref", &node.identity.id, reader->error));
    if (!ARRAY_PUSH(reader->map->references, node.identity.id))
        return FAIL_MEMORY(reader->error);
    if (!attribute(open, "lat").text)
        return WPT_OK;
    TRY(read_place(open, &node, reader->error));
    return add_node(reader, node);
}

static wpt_status read_member(osm_reader *reader, const element *open)
{
    osm_restriction *restriction = &reader->restriction;
    bool is_way = attribute_is(open, "type", "way");
    osm_members *members = NULL;
    if (attribute_is(open, "role", "via"))
        members = is_way ? &restriction->via_ways : &restriction->via_nodes;
    else if (is_way && attribute_is(open, "role", "from"))
        members = &restriction->from;
    else if (is_way && attribute_is(open, "role", "to"))
        members = &restriction->to;
    if (!members || members->count == MOST_MEMBERS)
        return WPT_OK;
    return read_id(open, "ref", &members->ids[members->count++], reader->error);
}

static wpt_status open_element(osm_reader *reader, const element *open)
{
    if (++reader->depth > WPT_MAX_NESTING)
        return FAIL(reader->error, WPT_ERROR_LIMIT, _("Elements are nested more than %d deep"),
                    WPT_MAX_NESTING);
    if (reader->depth == 1 && strcmp(open->name, "osm") != 0)
        return FAIL(reader->error, WPT_ERROR_FORMAT,
                    _("This is no OpenStreetMap file: its root is <%s>, not <osm>"), open->name);
    if (reader->depth == OBJECT_DEPTH)
        return open_object(reader, open);
    if (reader->depth != OBJECT_DEPTH + 1 || reader->type == OBJECT_OTHER)
        return WPT_OK;
    if (reader->type == OBJECT_WAY && strcmp(open->name, "nd") == 0)
        return read_reference(reader, open);
    if (reader->type == OBJECT_RELATION && strcmp(open->name, "member") == 0)
        return read_member(reader, open);
    span key = attribute(open, "k");
    span value = attribute(open, "v");
    if (strcmp(open->name, "tag") == 0 && key.text && value.text)
        tags_add(&reader->tags, key.text, key.length, value.text, value.length);
    return WPT_OK;
}

static wpt_status close_object(osm_reader *reader)
{
    osm_map *map = reader->map;
    bool stored = true;
    if (reader->type == OBJECT_NODE) {
        reader->node.marks = tags_node_marks(&reader->tags);
        return add_node(reader, reader->node);
    }
    if (reader->type == OBJECT_WAY) {
        osm_way way = {.identity = reader->identity,
                       .first_reference = reader->first_reference,
                       .reference_count = map->references.count - reader->first_reference};
        if (tags_way_profile(&reader->tags, reader->options, &way.profile) || way.identity.deleted)
            stored = ARRAY_PUSH(map->ways, way);
        else
            map->references.count = reader->first_reference;
    } else if (reader->type == OBJECT_RELATION) {
        reader->restriction.rule = tags_restriction(&reader->tags);
        if (reader->restriction.rule != RULE_NOT_A_RESTRICTION || reader->identity.deleted)
            stored = ARRAY_PUSH(map->restrictions, reader->restriction);
    }
    return stored ? WPT_OK : FAIL_MEMORY(reader->error);
}

/* After a failure the events are ignored and the input runs dry. */
static void stop_on_failure(osm_reader *reader, wpt_status status)
{
    if (status == WPT_OK)
        return;
    reader->status = status;
    reader->line = xmlSAX2GetLineNumber(reader->parser);
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **attributes)
{
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted_count;
    osm_reader *reader = data;
    element open = {(const char *)name, attributes, attribute_count};
    if (reader->status == WPT_OK)
        stop_on_failure(reader, open_element(reader, &open));
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    (void)name, (void)prefix, (void)uri;
    osm_reader *reader = data;
    if (reader->status == WPT_OK && reader->depth-- == OBJECT_DEPTH)
        stop_on_failure(reader, close_object(reader));
}

/* Maps never have one, and refusing it rules out entities and external files. */
static void on_doctype(void *data, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id)
{
    (void)name, (void)public_id, (void)system_id;
    osm_reader *reader = data;
    stop_on_failure(reader, FAIL(reader->error, WPT_ERROR_FORMAT,
                                 _("This is no OpenStreetMap file: it has a DOCTYPE")));
    xmlStopParser(reader->parser);
}

static void on_error(void *data, parser_error fault)
{
    osm_reader *reader = data;
    if (reader->status != WPT_OK || fault->level != XML_ERR_FATAL)
        return;
    const char *cause = fault->message ? fault->message : "";
    reader->line = fault->line;
    if (fault->code == XML_ERR_NO_MEMORY)
        reader->status = FAIL_MEMORY(reader->error);
    else if (reader->at_end && reader->depth > 0 && reader->parser->input &&
             reader->parser->input->cur >= reader->parser->input->end)
        reader->status = FAIL(reader->error, WPT_ERROR_FORMAT, _("The file is cut short"));
    else
        reader->status =
            FAIL(reader->error, WPT_ERROR_FORMAT, _("This is not well-formed XML: %.*s"),
                 (int)strcspn(cause, "\n"), cause);
}

static wpt_status refill(osm_reader *reader)
{
    TRY(report_progress(reader->options, READING_SHARE * map_source_progress(reader->source),
                        reader->error));
    TRY(map_source_read(reader->source, &reader->unread.text, &reader->unread.length,
                        reader->error));
    reader->at_end = reader->unread.length == 0;
    return WPT_OK;
}

static int on_read(void *data, char *buffer, int size)
{
    osm_reader *reader = data;
    span *unread = &reader->unread;
    if (reader->status == WPT_OK && unread->length == 0 && !reader->at_end)
        reader->status = refill(reader);
    if (reader->status != WPT_OK || reader->at_end)
        return 0;
    size_t length = unread->length < (size_t)size ? unread->length : (size_t)size;
    memcpy(buffer, unread->text, length);
    *unread = (span){unread->text + length, unread->length - length};
    stop_on_failure(reader,
                    sax_limit_attributes(&reader->equal_signs, buffer, length, reader->error));
    return (int)length;
}

wpt_status osm_read(osm_map *map, map_source *source, const wpt_import_options *options,
                    int32_t *line, wpt_error *error)
{
    xmlSAXHandler handlers = {.initialized = XML_SAX2_MAGIC,
                              .startElementNs = on_start,
                              .endElementNs = on_end,
                              .internalSubset = on_doctype,
                              .serror = on_error};
    osm_reader reader = {.map = map, .options = options, .source = source, .error = error};
    int result;
    if (!sax_parse(&handlers, on_read, &reader, &reader.parser, &result))
        return FAIL_MEMORY(error);
    *line = reader.line;
    if (reader.status == WPT_OK && result != 0)
        return FAIL(error, WPT_ERROR_FORMAT, _("The text is not valid %s"), "XML");
    return reader.status;
}
