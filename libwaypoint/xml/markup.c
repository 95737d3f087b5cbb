/* Escaping text, and writing fields. */
#include "xml/markup.h"

#include "support/number.h"
#include "xml/elements.h"

#include <stdio.h>
#include <string.h>

void markup_indent(text_buffer *out, size_t depth)
{
    for (size_t i = 0; i < depth; i++)
        text_add_part(out, "  ", 2);
}

/* A parser turns raw white space in an attribute into spaces. */
static const char *escape_for(char c, bool in_attribute)
{
    switch (c) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '\r':
        return "&#13;";
    case '"':
        return in_attribute ? "&quot;" : NULL;
    case '\n':
        return in_attribute ? "&#10;" : NULL;
    case '\t':
        return in_attribute ? "&#9;" : NULL;
    default:
        return NULL;
    }
}

static void add_escaped(text_buffer *out, const char *text, size_t length, bool in_attribute)
{
    for (size_t i = 0; i < length; i++) {
        const char *escape = escape_for(text[i], in_attribute);
        if (escape)
            text_add(out, escape);
        else
            text_add_part(out, text + i, 1);
    }
}

void markup_text(text_buffer *out, const char *text, size_t length)
{
    add_escaped(out, text, length, false);
}

void markup_name(text_buffer *out, const char *prefix, const char *name)
{
    if (prefix) {
        text_add(out, prefix);
        text_add(out, ":");
    }
    text_add(out, name);
}

void markup_attribute(text_buffer *out, const char *prefix, const char *name, const char *value,
                      size_t length)
{
    text_add(out, " ");
    markup_name(out, prefix, name);
    text_add(out, "=\"");
    add_escaped(out, value, length, true);
    text_add(out, "\"");
}

/* A written value holds no quote, so an attribute ends at its second. */
static const char *next_attribute(const char *attribute)
{
    return strchr(strchr(attribute, '"') + 1, '"') + 1;
}

static bool has_namesake(const char *first, const char *end, const char *attribute)
{
    size_t length = strcspn(attribute, "=") + 1;
    for (; first < end; first = next_attribute(first))
        if (strncmp(first, attribute, length) == 0)
            return true;
    return false;
}

void markup_more_attributes(text_buffer *out, size_t start, const char *attributes)
{
    size_t end = out->length;
    for (const char *next; *attributes && !out->failed; attributes = next) {
        next = next_attribute(attributes);
        if (!has_namesake(out->text + start, out->text + end, attributes))
            text_add_part(out, attributes, (size_t)(next - attributes));
    }
}

void markup_ids(text_buffer *out, const wpt_id *ids, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        text_add(out, i > 0 ? "," : "");
        text_add_integer(out, ids[i]);
    }
}

static void add_points(text_buffer *out, const wpt_point *points, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        text_add(out, i > 0 ? " " : "");
        text_add_number(out, points[i].x);
        text_add(out, ",");
        text_add_number(out, points[i].y);
        if (points[i].z != 0) {
            text_add(out, ",");
            text_add_number(out, points[i].z);
        }
    }
}

static void add_turns(text_buffer *out, const uint8_t *turns)
{
    size_t lanes = WPT_MAX_LANES;
    while (lanes > 0 && turns[lanes - 1] == 0)
        lanes--;
    for (size_t lane = 0; lane < lanes; lane++) {
        text_add(out, lane > 0 ? "," : "");
        text_add(out, turns[lane] ? "" : "none");
        for (size_t bit = 0; bit < COUNT_OF(turn_names); bit++)
            if (turns[lane] >> bit & 1) {
                text_add(out, turn_names[bit]);
                text_add(out, turns[lane] >> bit > 1 ? "+" : "");
            }
    }
}

static void add_lanes(text_buffer *out, const uint16_t *targets)
{
    size_t lanes = WPT_MAX_LANES;
    while (lanes > 1 && targets[lanes - 1] == 0)
        lanes--;
    for (size_t lane = 0; lane < lanes; lane++) {
        text_add(out, lane > 0 ? "," : "");
        text_add(out, targets[lane] ? "" : "none");
        for (int target = 0; targets[lane] >> target; target++)
            if (targets[lane] >> target & 1) {
                text_add_integer(out, target);
                text_add(out, targets[lane] >> target > 1 ? "+" : "");
            }
    }
}

static void add_movements(text_buffer *out, const wpt_movement *movements, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const wpt_id ids[] = {movements[i].from, movements[i].entry, movements[i].exit,
                              movements[i].to};
        for (size_t k = 0; k < COUNT_OF(ids); k++) {
            if (k == 2 && ids[2] == ids[1])
                continue;
            text_add(out, k > 0 ? "-" : i > 0 ? "," : "");
            text_add_integer(out, ids[k]);
        }
    }
}

void markup_value(text_buffer *out, const field *which, const void *values)
{
    const void *value = (const char *)values + which->offset;
    field_span list = which->type >= FIELD_TEXT ? field_get_span(which, values) : (field_span){0};
    char digits[NUMBER_TEXT_SIZE];
    switch (which->type) {
    case FIELD_NUMBER:
    case FIELD_INTEGER:
        text_add_number(out, field_get_number(which, values));
        break;
    case FIELD_CHOICE:
        text_add(out, which->names[(size_t)field_get_number(which, values)]);
        break;
    case FIELD_FLAG:
        text_add(out, *(const bool *)value ? "true" : "false");
        break;
    case FIELD_COLOUR:
        snprintf(digits, sizeof digits, "#%06x", (unsigned)*(const uint32_t *)value);
        text_add(out, digits);
        break;
    case FIELD_SEED:
        text_add_part(out, digits, unsigned_write(*(const uint64_t *)value, digits));
        break;
    case FIELD_TURNS:
        add_turns(out, value);
        break;
    case FIELD_LANES:
        add_lanes(out, value);
        break;
    case FIELD_MOVEMENT:
        add_movements(out, value, 1);
        break;
    case FIELD_MOVEMENTS:
        add_movements(out, list.items, list.count);
        break;
    case FIELD_TEXT:
        add_escaped(out, list.items, list.count, true);
        break;
    case FIELD_IDS:
        markup_ids(out, list.items, list.count);
        break;
    case FIELD_POINTS:
        add_points(out, list.items, list.count);
        break;
    case FIELD_RECIPE_POINTS:
        break;
    }
}

void markup_field(text_buffer *out, const field *which, const void *values)
{
    text_add(out, " ");
    text_add(out, which->name);
    text_add(out, "=\"");
    markup_value(out, which, values);
    text_add(out, "\"");
}

void markup_fields(text_buffer *out, const layout *type, const void *values)
{
    for (const field *which = type->fields; which < type->fields + type->count; which++)
        if ((which->flags & FIELD_ALWAYS) || !field_equal(which, values, type->defaults))
            markup_field(out, which, values);
}
