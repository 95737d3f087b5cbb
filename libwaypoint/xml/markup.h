/* Writing XML text. */
#ifndef WAYPOINT_XML_MARKUP_H
#define WAYPOINT_XML_MARKUP_H

#include "model/field.h"
#include "support/text.h"

void markup_indent(text_buffer *out, size_t depth);
void markup_text(text_buffer *out, const char *text, size_t length);

/* `prefix` may be NULL. An attribute has a space before it. */
void markup_name(text_buffer *out, const char *prefix, const char *name);
void markup_attribute(text_buffer *out, const char *prefix, const char *name, const char *value,
                      size_t length);

/* Adds those of the written `attributes` whose names the tag lacks. Its own begin at `start`. */
void markup_more_attributes(text_buffer *out, size_t start, const char *attributes);

void markup_ids(text_buffer *out, const wpt_id *ids, size_t count);

/* A field's value alone, and as an attribute. Points get their z where it is not 0. */
void markup_value(text_buffer *out, const field *which, const void *values);
void markup_field(text_buffer *out, const field *which, const void *values);

/* The fields that are always written or differ from their defaults. */
void markup_fields(text_buffer *out, const layout *type, const void *values);

#endif
