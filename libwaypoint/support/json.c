/* Writing JSON. */
#include "support/json.h"

#include "support/number.h"

#include <math.h>

enum {
    LEVELS_WITH_LINES = 2,
    DECIMALS = 6,
};

static void add_quoted(text_buffer *out, const char *text)
{
    static const char digits[] = "0123456789abcdef";
    text_add(out, "\"");
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte < ' ') {
            text_add(out, "\\u00");
            text_add_part(out, (char[]){digits[byte / 16], digits[byte % 16]}, 2);
            continue;
        }
        if (byte == '"' || byte == '\\')
            text_add(out, "\\");
        text_add_part(out, text, 1);
    }
    text_add(out, "\"");
}

static void start_line(json_writer *json)
{
    text_add_part(&json->out, "\n    ", 1 + 2 * (size_t)json->depth);
}

static void start_value(json_writer *json, const char *key)
{
    if (json->after_value)
        text_add(&json->out, json->depth > LEVELS_WITH_LINES ? ", " : ",");
    if (json->depth > 0 && json->depth <= LEVELS_WITH_LINES)
        start_line(json);
    if (key) {
        add_quoted(&json->out, key);
        text_add(&json->out, ": ");
    }
    json->after_value = true;
}

void json_open(json_writer *json, const char *key, char bracket)
{
    start_value(json, key);
    text_add_part(&json->out, &bracket, 1);
    json->depth++;
    json->after_value = false;
}

void json_close(json_writer *json, char bracket)
{
    if (--json->depth < LEVELS_WITH_LINES && json->after_value)
        start_line(json);
    text_add_part(&json->out, &bracket, 1);
    if (json->depth == 0)
        text_add(&json->out, "\n");
    json->after_value = true;
}

void json_string(json_writer *json, const char *key, const char *value)
{
    start_value(json, key);
    add_quoted(&json->out, value);
}

void json_integer(json_writer *json, const char *key, int64_t value)
{
    start_value(json, key);
    text_add_integer(&json->out, value);
}

void json_bool(json_writer *json, const char *key, bool value)
{
    start_value(json, key);
    text_add(&json->out, value ? "true" : "false");
}

void json_number(json_writer *json, const char *key, double value)
{
    start_value(json, key);
    if (isfinite(value))
        text_add_number(&json->out, number_round(value, DECIMALS));
    else
        text_add(&json->out, "null");
}

void json_degrees(json_writer *json, const char *key, double value)
{
    start_value(json, key);
    text_add_number(&json->out, value);
}

void json_point(json_writer *json, const char *key, wpt_point point)
{
    json_open(json, key, '[');
    json_number(json, NULL, point.x);
    json_number(json, NULL, point.y);
    json_number(json, NULL, point.z);
    json_close(json, ']');
}

void json_ids(json_writer *json, const char *key, const wpt_id *ids, size_t count)
{
    json_open(json, key, '[');
    for (size_t i = 0; i < count; i++)
        json_integer(json, NULL, ids[i]);
    json_close(json, ']');
}
