/* The text of a file as people really save it, made ready for a strict parser. */
#ifndef WAYPOINT_XML_SOURCE_H
#define WAYPOINT_XML_SOURCE_H

#include "support/text.h"

#include <waypoint/base.h>

typedef struct source {
    const char *text; /* without byte-order mark or declaration */
    size_t length;
    int32_t lines_skipped; /* before `text` */
    char encoding[41];     /* one that is left to the parser; "" if the text is UTF-8 */
    bool guessed_latin;    /* the bytes were not UTF-8, though nothing said so */
    text_buffer own;       /* holds the text if it had to be changed */
} source;

/* Borrows the bytes where it can. An error has its line but not yet the file's name. */
wpt_status source_open(source *input, const char *bytes, size_t length, wpt_error *error);
void source_close(source *input);

/* Makes the text that is in `changed` the source's own. */
wpt_status source_replace(source *input, text_buffer *changed, wpt_error *error);

/* The line of the file on which an offset into the text lies. */
int32_t source_line(const source *input, size_t offset);

/* Whether it starts with a waypoint where the root should be. */
bool source_is_snippet(const source *input);

/* Whether the last thing in it is an end tag with this name. */
bool source_ends_with(const source *input, const char *name);

/* Straightens the curly quotes and fixed spaces that web pages put into tags. */
wpt_status source_straighten(source *input, bool *changed, wpt_error *error);

#endif
