/* Running libxml2's SAX2 parser safely, for network files and for maps. */
#ifndef WAYPOINT_XML_SAX_H
#define WAYPOINT_XML_SAX_H

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <waypoint/base.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError *parser_error;
#else
typedef xmlError *parser_error;
#endif

/*
 * Parses what `read` gives, with no network access and nothing printed. The handlers must refuse
 * entity declarations. All callbacks get `data`, and may use `*context`. The result is libxml2's,
 * which is 0 for a well-formed text; false means that there was no memory to start.
 */
bool sax_parse(xmlSAXHandler *handlers, xmlInputReadCallback read, void *data,
               xmlParserCtxtPtr *context, int *result);

/* Runs `work`, which may call libxml2, and keeps that from printing its errors. */
bool sax_quietly(bool (*work)(void *data), void *data);

/*
 * libxml2 compares each attribute of a tag with every other, so `read` passes each small piece of
 * its input through here. `equal_signs` starts at 0.
 */
wpt_status sax_limit_attributes(size_t *equal_signs, const char *piece, size_t length,
                                wpt_error *error);

#endif
