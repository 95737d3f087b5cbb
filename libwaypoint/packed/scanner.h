/* Reads the XML that our own writer makes, so that a game needs no libxml2. */
#ifndef WAYPOINT_PACKED_SCANNER_H
#define WAYPOINT_PACKED_SCANNER_H

#include "xml/document.h"

/* A document_parser, whose input is a span. */
wpt_status scan_canonical(reader *in, void *text);

#endif
