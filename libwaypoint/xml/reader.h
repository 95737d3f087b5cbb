/*
 * The state of a load. parse.c drives libxml2 and calls reader.c for each event. That sorts known
 * elements from foreign ones and hands the known to read-waypoint.c and read-record.c. At the end,
 * resolve.c checks what refers to what.
 */
#ifndef WAYPOINT_XML_READER_H
#define WAYPOINT_XML_READER_H

#include "model/store.h"
#include "xml/source.h"

typedef struct span {
    const char *text;
    size_t length;
} span;

/* A start tag, in libxml2's arrays. */
typedef struct tag {
    const char *prefix, *name;
    size_t namespace_count, attribute_count;
    const char *const *namespaces; /* prefix, address */
    const char *const *attributes; /* name, prefix, address, start and end of the value */
} tag;

typedef struct attribute {
    const char *prefix, *name;
    span value;
} attribute;

static inline attribute tag_attribute(const tag *start, size_t index)
{
    const char *const *parts = start->attributes + 5 * index;
    return (attribute){parts[1], parts[0], {parts[3], (size_t)(parts[4] - parts[3])}};
}

typedef struct open_element {
    element element;
    uint64_t key;
    int32_t line;
    uint64_t children; /* a bit for each element seen in it */
    bool has_foreign_child, has_text;
    foreign_list *owner; /* of its foreign text; NULL for the waypoint being read */
    text_buffer foreign[FOREIGN_PLACES];
} open_element;

enum {
    KNOWN_DEPTH = 4
}; /* root, waypoint, signal, phase */

typedef struct reader {
    wpt_network *network;
    const wpt_allocator *allocator;
    const char *name; /* of the file */
    wpt_error *error; /* never NULL; gets its line here and the file's name at the end */
    int32_t line;     /* of the latest start tag */
    header header;

    open_element open[KNOWN_DEPTH];
    size_t depth;
    size_t foreign_depth;
    bool foreign_tag_open; /* its ">" is not written yet, in case it is empty */
    text_buffer text;      /* since the latest tag */
    text_buffer comments;  /* that wait to see what they lead up to */
    char root_name[64];    /* in lower case */
    bool root_is_foreign;
    int32_t nested_waypoint_line; /* of the first that is not a child of the root */
    uint32_t noted_lookalikes;    /* a bit for each, as once in a file is enough */

    node *waypoint;
    wpt_waypoint values; /* the waypoint's, whose name is owned */
    ARRAY(int32_t) waypoint_lines;
    ARRAY(int32_t) order_lines, recipe_lines;
    int32_t undefined_type_lines[WPT_MAX_AGENT_TYPES]; /* where one was named before it was given */
    uint64_t defined_types;
} reader;

/* parse.c. `malformed` says that it failed as XML, not as a network. */
wpt_status parse_source(reader *in, const source *input, bool *malformed);

/* reader.c */
wpt_status reader_start(reader *in, const tag *start);
wpt_status reader_end(reader *in, const char *prefix, const char *name);
void reader_text(reader *in, span text, bool is_cdata);
void reader_aside(reader *in, const char *opening, const char *name, const char *text,
                  const char *closing);
wpt_status reader_finish(reader *in);
void reader_use_allocator(reader *in, const wpt_allocator *allocator);
void reader_free(reader *in);

/* Adds to the network's notes. */
wpt_status reader_note(reader *in, int32_t line, const char *format, ...) PRINTF_LIKE(3, 4);

#define FAIL_FORMAT(in, ...) FAIL((in)->error, WPT_ERROR_FORMAT, __VA_ARGS__)

static inline open_element *reader_top(reader *in)
{
    return &in->open[in->depth - 1];
}

/* read-values.c. `seen` gets a bit for each field, by its place in the layout. */
bool tag_find(const tag *start, const char *name, span *value);
wpt_status read_attributes(reader *in, const tag *start, const layout *type, void *values,
                           uint32_t *seen);
wpt_status read_field(reader *in, const field *which, span text, void *values);

/* Takes the next part of a list off the front of `rest`, trimmed. False when none is left. */
bool next_part(span *rest, const char *separators, span *part);
wpt_status read_id(reader *in, const char *list_name, span text, wpt_id *id);
span span_trim(span text);

#define ID_SEPARATORS ",; \t\r\n\xC2\xA0"

/* read-waypoint.c: a waypoint and all within it. */
wpt_status read_waypoint_start(reader *in, const tag *start);
wpt_status read_waypoint_end(reader *in);

/* read-record.c: the root and its other children. */
wpt_status read_root(reader *in, const tag *start);
wpt_status read_record(reader *in, const tag *start);
wpt_status read_type_names(reader *in, span names, uint64_t *types);

/* read-recipe.c: <curve> and <roundabout>; and what shapes refer to, once all is read. */
wpt_status read_recipe(reader *in, const tag *start);
wpt_status resolve_recipes(reader *in);

/* lookalikes.c: for a foreign attribute or child of the open element. */
wpt_status note_lookalike(reader *in, const char *prefix, const char *name, bool is_attribute);

/* resolve.c */
wpt_status resolve_references(reader *in);

#endif
