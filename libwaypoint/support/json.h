/*
 * Writing JSON, the same in every locale. A `key` is NULL in an array and at the top.
 *
 * The members of the top two levels each get a line, so that a list of things diffs well.
 */
#ifndef WAYPOINT_SUPPORT_JSON_H
#define WAYPOINT_SUPPORT_JSON_H

#include "support/text.h"

#include <waypoint/base.h>

/* Starts as {0}. The owner checks `out.failed` at the end, and frees `out.text`. */
typedef struct json_writer {
    text_buffer out;
    int depth;
    bool after_value;
} json_writer;

/* `bracket` is '{' or '[' to open, and '}' or ']' to close. */
void json_open(json_writer *json, const char *key, char bracket);
void json_close(json_writer *json, char bracket);

void json_string(json_writer *json, const char *key, const char *value);
void json_integer(json_writer *json, const char *key, int64_t value);
void json_bool(json_writer *json, const char *key, bool value);

/* Rounded to six decimals; null if it is not finite. */
void json_number(json_writer *json, const char *key, double value);

/* As [x, y, z]. */
/* Unrounded, since a millionth of a degree is a tenth of a metre. */
void json_degrees(json_writer *json, const char *key, double value);
void json_point(json_writer *json, const char *key, wpt_point point);
void json_ids(json_writer *json, const char *key, const wpt_id *ids, size_t count);

#endif
