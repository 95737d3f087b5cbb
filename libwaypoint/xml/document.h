/* Reading one document into a network, with either libxml2 or a packed map's scanner. */
#ifndef WAYPOINT_XML_DOCUMENT_H
#define WAYPOINT_XML_DOCUMENT_H

#include "xml/reader.h"

/* Calls reader_start() and its kin for all that is in `input`. */
typedef wpt_status (*document_parser)(reader *in, void *input);

/* `cause` is never NULL. It gets its line here, and the file's name from read_report(). */
wpt_status read_document(document_parser parse, void *input, const char *name,
                         const wpt_allocator *allocator, wpt_network **network, wpt_error *cause);

/* Gives a failure to the library's caller, whose `error` may be NULL. */
wpt_status read_report(wpt_status status, wpt_error *cause, const char *name, wpt_error *error);

#endif
