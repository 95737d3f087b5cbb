/* Recognising the files that people try to open and that we do not read, in order to say so. */
#ifndef WAYPOINT_XML_FORMATS_H
#define WAYPOINT_XML_FORMATS_H

#include <waypoint/base.h>

/* Fails, with the format's name and what to do, if the first bytes of a file show such a one. */
wpt_status refuse_foreign_format(const char *bytes, size_t length, wpt_error *error);

#endif
