/* Drives libxml2's SAX2 parser, which is never allowed to fetch or expand anything. */
#include "xml/reader.h"
#include "xml/sax.h"

#include <stdio.h>
#include <string.h>

typedef struct parser {
    reader *in;
    const source *input;
    xmlParserCtxtPtr context;
    span pieces[3]; /* the text, between what we put round it */
    size_t equal_signs;
    bool is_snippet;
    bool malformed;
    wpt_status status;
} parser;

static int32_t current_line(const parser *self)
{
    return self->input->lines_skipped + xmlSAX2GetLineNumber(self->context);
}

static void check(parser *self, wpt_status status)
{
    if (status == WPT_OK)
        return;
    self->status = status;
    if (self->in->error->line == 0 && status != WPT_ERROR_MEMORY)
        self->in->error->line = self->in->line;
}

/*
 * After a failure the events are ignored and the input runs dry. That is safer than stopping the
 * parser, which frees its buffers under its own feet in some releases.
 */
static int on_read(void *data, char *buffer, int size)
{
    parser *self = data;
    span *piece = self->pieces;
    while (piece < &self->pieces[2] && piece->length == 0)
        piece++;
    size_t length = piece->length < (size_t)size ? piece->length : (size_t)size;
    if (self->status == WPT_OK) {
        wpt_status status =
            sax_limit_attributes(&self->equal_signs, piece->text, length, self->in->error);
        if (status != WPT_OK)
            self->in->line = current_line(self);
        check(self, status);
    }
    if (self->status != WPT_OK)
        return 0;
    memcpy(buffer, piece->text, length);
    *piece = (span){piece->text + length, piece->length - length};
    return (int)length;
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *address,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **attributes)
{
    (void)address, (void)defaulted_count;
    parser *self = data;
    const tag start = {(const char *)prefix,
                       (const char *)name,
                       (size_t)namespace_count,
                       (size_t)attribute_count,
                       (const char *const *)namespaces,
                       (const char *const *)attributes};
    if (self->status != WPT_OK)
        return;
    self->in->line = current_line(self);
    check(self, reader_start(self->in, &start));
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *address)
{
    (void)address;
    parser *self = data;
    if (self->status == WPT_OK)
        check(self, reader_end(self->in, (const char *)prefix, (const char *)name));
}

static void on_text(void *data, const xmlChar *text, int length)
{
    parser *self = data;
    self->equal_signs = 0;
    if (self->status == WPT_OK)
        reader_text(self->in, (span){(const char *)text, (size_t)length}, false);
}

static void on_cdata(void *data, const xmlChar *text, int length)
{
    parser *self = data;
    if (self->status == WPT_OK)
        reader_text(self->in, (span){(const char *)text, (size_t)length}, true);
}

static void on_comment(void *data, const xmlChar *text)
{
    parser *self = data;
    if (self->status == WPT_OK)
        reader_aside(self->in, "<!--", NULL, (const char *)text, "-->");
}

static void on_instruction(void *data, const xmlChar *name, const xmlChar *text)
{
    parser *self = data;
    if (self->status == WPT_OK)
        reader_aside(self->in, "<?", (const char *)name, (const char *)text, "?>");
}

static void refuse_declaration(parser *self)
{
    if (self->status == WPT_OK) {
        self->in->line = current_line(self);
        check(self, FAIL_FORMAT(self->in, _("A DOCTYPE that declares entities or default "
                                            "attributes is not allowed")));
    }
    xmlStopParser(self->context);
}

/* NOLINTBEGIN(readability-non-const-parameter): libxml2 sets the signature */
static void on_entity(void *data, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content)
{
    (void)name, (void)type, (void)public_id, (void)system_id, (void)content;
    refuse_declaration(data);
}
/* NOLINTEND(readability-non-const-parameter) */

static void on_attribute_rule(void *data, const xmlChar *owner, const xmlChar *name, int type,
                              int presence, const xmlChar *default_value, xmlEnumerationPtr choices)
{
    (void)owner, (void)name, (void)type, (void)presence;
    xmlFreeEnumeration(choices);
    if (default_value)
        refuse_declaration(data);
}

static bool is_cut_short(const parser *self, int32_t line)
{
    const char *text = self->input->text;
    size_t length = self->input->length;
    text_trim(&text, &length);
    const char *last = self->is_snippet ? "waypoint" : self->in->root_name;
    return (self->in->depth > 0 || !*last) && length > 0 &&
           line >= source_line(self->input, (size_t)(text - self->input->text) + length) &&
           memchr(text, '<', length) && !source_ends_with(self->input, last);
}

static void on_error(void *data, parser_error problem)
{
    parser *self = data;
    reader *in = self->in;
    if (self->status != WPT_OK ||
        (problem->level != XML_ERR_FATAL && problem->code != XML_WAR_UNDECLARED_ENTITY &&
         problem->code != XML_ERR_NO_MEMORY))
        return;
    span cause = {problem->message ? problem->message : "", 0};
    cause.length = strcspn(cause.text, "\n");
    in->line = self->input->lines_skipped + (problem->line > 0 ? problem->line : 1);
    self->malformed = true;
    if (problem->code == XML_ERR_NO_MEMORY && !strstr(cause.text, "huge"))
        check(self, FAIL_MEMORY(in->error));
    else if (is_cut_short(self, in->line))
        check(self, FAIL_FORMAT(in, _("The file ends too early, as if truncated (%.*s)"),
                                (int)cause.length, cause.text));
    else
        check(self, FAIL_FORMAT(in, _("This is not well-formed XML: %.*s"), (int)cause.length,
                                cause.text));
}

wpt_status parse_source(reader *in, const source *input, bool *malformed)
{
    xmlSAXHandler handlers = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_cdata,
        .comment = on_comment,
        .processingInstruction = on_instruction,
        .entityDecl = on_entity,
        .attributeDecl = on_attribute_rule,
        .serror = on_error,
    };
    parser self = {in, input, .is_snippet = source_is_snippet(input)};
    char opening[128];
    snprintf(opening, sizeof opening, "<?xml version=\"1.0\" encoding=\"%s\"?>%s",
             input->encoding[0] ? input->encoding : "UTF-8", self.is_snippet ? "<waypoints>" : "");
    const char *closing = self.is_snippet ? "</waypoints>" : "";
    self.pieces[0] = (span){opening, strlen(opening)};
    self.pieces[1] = (span){input->text, input->length};
    self.pieces[2] = (span){closing, strlen(closing)};

    int result;
    if (!sax_parse(&handlers, on_read, &self, &self.context, &result))
        return FAIL_MEMORY(in->error);
    if (self.status == WPT_OK && (result != 0 || in->depth > 0))
        check(&self, FAIL_FORMAT(in, _("The text is not valid %s"),
                                 input->encoding[0] ? input->encoding : "XML"));
    *malformed = self.malformed && self.status == WPT_ERROR_FORMAT;
    return self.status;
}
