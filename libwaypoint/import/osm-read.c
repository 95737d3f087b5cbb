/* Reading OpenStreetMap XML as a stream, as the website, JOSM and Overpass write it. */
#include "import/osm-read.h"

#include "import/source.h"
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

/* Not NUL-ended. `text` is NULL for an attribute that is absent. */
typedef wpt_osm_text span;

typedef struct osm_reader {
    wpt_osm_sink *sink;
    map_source *source;
    span unread; /* of the piece that the source gave last */
    size_t equal_signs;
    bool at_end;
    xmlParserCtxt *parser;
    wpt_status status;
    wpt_error *error;
    int depth;
    bool in_object, in_remark;
    wpt_point place; /* of the node that is open */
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

static wpt_status read_place(const element *open, wpt_point *place, wpt_error *error)
{
    TRY(read_degrees(open, "lat", 90, &place->y, error));
    return read_degrees(open, "lon", 180, &place->x, error);
}

static bool read_type(span name, wpt_osm_type *type)
{
    static const char *const names[] = {"node", "way", "relation"};
    for (*type = WPT_OSM_NODE; name.text && *type <= WPT_OSM_RELATION; ++*type)
        if (text_equal_ignoring_case(name.text, name.length, names[*type]))
            return true;
    return false;
}

/* Osmosis writes them as <bound box="south,west,north,east">. Wrong ones are ignored. */
static void read_bounds(const osm_reader *reader, const element *open)
{
    static const char *const names[] = {"minlat", "minlon", "maxlat", "maxlon"};
    double degrees[COUNT_OF(names)];
    span rest = attribute(open, "box");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        span value = rest.text ? rest : attribute(open, names[i]);
        const char *comma = rest.text ? memchr(rest.text, ',', rest.length) : NULL;
        if (comma) {
            value.length = (size_t)(comma - rest.text);
            rest = (span){comma + 1, rest.length - value.length - 1};
        }
        if (!value.text || !number_read(value.text, value.length, &degrees[i]))
            return;
    }
    wpt_osm_add_bounds(reader->sink, (wpt_map_box){degrees[1], degrees[0], degrees[3], degrees[2]});
}

static wpt_status open_object(osm_reader *reader, const element *open)
{
    /* A server that runs out of time or memory says so in a file that is otherwise well-formed. */
    if (strcmp(open->name, "remark") == 0 || strcmp(open->name, "error") == 0)
        reader->in_remark =
            reader->sink->map->server_errors++ == 0 && !reader->sink->is_second_reading;
    if (strcmp(open->name, "bounds") == 0 || strcmp(open->name, "bound") == 0)
        read_bounds(reader, open);
    wpt_osm_type type;
    if (!read_type((span){open->name, strlen(open->name)}, &type))
        return WPT_OK;
    int64_t id, version = 0;
    TRY(read_id(open, "id", &id, reader->error));
    span text = attribute(open, "version");
    bool known = text.text && integer_read(text.text, text.length, &version) && version > 0 &&
                 version <= INT32_MAX;
    bool deleted = attribute_is(open, "action", "delete") || attribute_is(open, "visible", "false");
    bool has_place = attribute(open, "lat").text || attribute(open, "lon").text;
    /* Overpass can list a node without its place, which makes it as good as missing. */
    reader->in_object = type != WPT_OSM_NODE || deleted || has_place;
    reader->place = (wpt_point){0};
    sink_open(reader->sink, type, id, known ? (int32_t)version : 0, deleted);
    return type == WPT_OSM_NODE && has_place && !deleted
               ? read_place(open, &reader->place, reader->error)
               : WPT_OK;
}

/* With "out geom", Overpass puts each node's place into the way. */
static wpt_status read_reference(osm_reader *reader, const element *open)
{
    wpt_osm_member node = {0};
    TRY(read_id(open, "ref", &node.id, reader->error));
    TRY(sink_add_member(reader->sink, &node, reader->error));
    if (!attribute(open, "lat").text)
        return WPT_OK;
    wpt_point place = {0};
    TRY(read_place(open, &place, reader->error));
    return sink_add_place(reader->sink, node.id, place, reader->error);
}

static wpt_status read_member(osm_reader *reader, const element *open)
{
    wpt_osm_member member = {.role = attribute(open, "role")};
    span id = attribute(open, "ref");
    if (!read_type(attribute(open, "type"), &member.type) || !id.text ||
        !integer_read(id.text, id.length, &member.id))
        return WPT_OK;
    return sink_add_member(reader->sink, &member, reader->error);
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
    if (reader->depth != OBJECT_DEPTH + 1 || !reader->in_object)
        return WPT_OK;
    if (reader->sink->type == WPT_OSM_WAY && strcmp(open->name, "nd") == 0)
        return read_reference(reader, open);
    if (reader->sink->type == WPT_OSM_RELATION && strcmp(open->name, "member") == 0)
        return read_member(reader, open);
    span key = attribute(open, "k");
    span value = attribute(open, "v");
    if (strcmp(open->name, "tag") == 0 && key.text && value.text)
        tags_add(&reader->sink->tags, key.text, key.length, value.text, value.length);
    return WPT_OK;
}

static wpt_status close_object(osm_reader *reader)
{
    bool in_object = reader->in_object;
    if (reader->in_remark) {
        char *remark = reader->sink->map->server_remark;
        size_t length = strlen(remark);
        remark[length - (length > 0 && remark[length - 1] == ' ')] = '\0';
        text_mend(remark);
    }
    reader->in_object = reader->in_remark = false;
    return in_object ? sink_close(reader->sink, reader->place, reader->error) : WPT_OK;
}

/* Keeps the start of the server's remark, on one line. */
static void on_text(void *data, const xmlChar *text, int length)
{
    const osm_reader *reader = data;
    char *remark = reader->sink->map->server_remark;
    size_t used = reader->in_remark ? strlen(remark) : REMARK_SIZE;
    for (int i = 0; i < length && used + 1 < REMARK_SIZE; i++)
        if (!text_is_space((char)text[i]) || (used > 0 && remark[used - 1] != ' '))
            remark[used++] = (char)(text_is_space((char)text[i]) ? ' ' : text[i]);
}

/* After a failure the events are ignored and the input runs dry. */
static void stop_on_failure(osm_reader *reader, wpt_status status)
{
    if (status == WPT_OK)
        return;
    reader->status = status;
    reader->sink->line = xmlSAX2GetLineNumber(reader->parser);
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
    reader->sink->line = fault->line;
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
    TRY(wpt_osm_report(reader->sink, map_source_progress(reader->source), reader->error));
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

wpt_status osm_read_xml(wpt_osm_sink *sink, void *source, wpt_error *error)
{
    xmlSAXHandler handlers = {.initialized = XML_SAX2_MAGIC,
                              .startElementNs = on_start,
                              .endElementNs = on_end,
                              .characters = on_text,
                              .internalSubset = on_doctype,
                              .serror = on_error};
    TRY(map_source_start(source, sink->is_cutting, error));
    osm_reader reader = {.sink = sink, .source = source, .error = error};
    int result;
    if (!sax_parse(&handlers, on_read, &reader, &reader.parser, &result))
        return FAIL_MEMORY(error);
    if (reader.status == WPT_OK && result != 0)
        return FAIL(error, WPT_ERROR_FORMAT, _("The text is not valid %s"), "XML");
    return reader.status;
}
