/* Converting text with libxml2's encoders. */
#ifndef WAYPOINT_XML_CONVERT_H
#define WAYPOINT_XML_CONVERT_H

#include "support/text.h"

/*
 * Appends the bytes as UTF-8. A byte that means nothing in `encoding` is read in `fallback`; if
 * that is NULL, it stops there and gives false. A lack of memory shows in `text->failed`.
 */
bool convert_to_utf8(const char *encoding, const char *fallback, const char *bytes, size_t length,
                     text_buffer *text);

#endif
