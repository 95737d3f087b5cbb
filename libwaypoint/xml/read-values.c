/* From the text of attributes and values to fields. Nothing ambiguous is guessed at. */
#include "support/number.h"
#include "xml/elements.h"
#include "xml/markup.h"
#include "xml/reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_QUOTE = 40
};

/* For "%.*s". */
#define QUOTED(part)                                                                               \
    (int)((part).length < LONGEST_QUOTE ? (part).length : LONGEST_QUOTE), (part).text

/* Takes off no-break spaces too. */
span span_trim(span text)
{
    for (;;) {
        text_trim(&text.text, &text.length);
        if (text.length >= 2 && memcmp(text.text, "\xC2\xA0", 2) == 0)
            text.text += 2;
        else if (text.length < 2 || memcmp(text.text + text.length - 2, "\xC2\xA0", 2) != 0)
            return text;
        text.length -= 2;
    }
}

static bool is_word(span text, const char *lower_case)
{
    return text_equal_ignoring_case(text.text, text.length, lower_case);
}

bool next_part(span *rest, const char *separators, span *part)
{
    while (rest->length > 0) {
        size_t length = 0;
        while (length < rest->length &&
               (text_is_digit(rest->text[length]) || !strchr(separators, rest->text[length])))
            length++;
        *part = span_trim((span){rest->text, length});
        length += length < rest->length;
        *rest = (span){rest->text + length, rest->length - length};
        if (part->length > 0)
            return true;
    }
    return false;
}

static wpt_status read_number(reader *in, const char *name, span text, double *value)
{
    if (number_read(text.text, text.length, value))
        return WPT_OK;
    if (text.length == 0)
        return FAIL_FORMAT(in, _("“%s” is empty, but must be a number"), name);
    if (memchr(text.text, ',', text.length))
        return FAIL_FORMAT(in,
                           _("“%s” is “%.*s”, but must be one number: use a decimal point, not a "
                             "comma, and no thousands separator"),
                           name, QUOTED(text));
    return FAIL_FORMAT(in, _("“%s” is “%.*s”, but must be a finite number"), name, QUOTED(text));
}

static wpt_status read_ranged(reader *in, const field *which, span text, double *value)
{
    TRY(read_number(in, which->name, text, value));
    TRY(field_check_number(which, *value, in->error));
    if (which->type == FIELD_INTEGER && *value != (int32_t)*value)
        return FAIL_FORMAT(in, _("“%s” is “%.*s”, but must be a whole number"), which->name,
                           QUOTED(text));
    return WPT_OK;
}

/* "1.000" could be one waypoint or a thousand, so an id in a list is only digits. */
wpt_status read_id(reader *in, const char *list_name, span text, wpt_id *id)
{
    int64_t value;
    if (!integer_read(text.text, text.length, &value) || value < 0 || value > INT32_MAX)
        return FAIL_FORMAT(in, _("“%s” has “%.*s”, but an id is a whole number from 0 to %d"),
                           list_name, QUOTED(text), INT32_MAX);
    *id = (wpt_id)value;
    return WPT_OK;
}

static wpt_status read_word(reader *in, const char *name, span text, const char *const *words,
                            size_t count, int32_t *index)
{
    for (*index = 0; (size_t)*index < count; ++*index)
        if (is_word(text, words[*index]))
            return WPT_OK;
    text_buffer list = {.allocator = in->allocator};
    for (size_t i = 0; i < count; i++) {
        text_add(&list, i > 0 ? ", " : "");
        text_add(&list, words[i]);
    }
    wpt_status status = list.failed ? FAIL_MEMORY(in->error)
                                    : FAIL_FORMAT(in, _("“%s” is “%.*s”, but must be one of: %s"),
                                                  name, QUOTED(text), list.text);
    text_free(&list);
    return status;
}

static wpt_status read_flag(reader *in, const char *name, span text, bool *flag)
{
    static const char *const words[] = {"false", "true", "0", "1", "no", "yes"};
    int32_t index;
    TRY(read_word(in, name, text, words, COUNT_OF(words), &index));
    *flag = index % 2;
    return WPT_OK;
}

static wpt_status read_colour(reader *in, const char *name, span text, uint32_t *colour)
{
    char digits[8] = "";
    if (text.length == 7)
        memcpy(digits, text.text, 7);
    if (digits[0] != '#' || strspn(digits + 1, "0123456789abcdefABCDEF") != 6)
        return FAIL_FORMAT(in, _("“%s” is “%.*s”, but must be a colour such as #ff8800"), name,
                           QUOTED(text));
    *colour = (uint32_t)strtoul(digits + 1, NULL, 16);
    return WPT_OK;
}

static wpt_status read_turns(reader *in, const char *name, span text, uint8_t *turns)
{
    span lane, word;
    for (size_t count = 0; next_part(&text, ",;", &lane); count++) {
        if (count == WPT_MAX_LANES)
            return FAIL(in->error, WPT_ERROR_LIMIT, _("“%s” is too long: the limit is %d"), name,
                        WPT_MAX_LANES);
        while (!is_word(lane, "none") && next_part(&lane, "+", &word)) {
            int32_t bit;
            TRY(read_word(in, name, word, turn_names, COUNT_OF(turn_names), &bit));
            turns[count] |= (uint8_t)(1 << bit);
        }
    }
    return WPT_OK;
}

static wpt_status read_lanes(reader *in, const char *name, span text, uint16_t *lanes)
{
    const field number = {name, 0, FIELD_INTEGER, 0, WPT_MAX_LANES - 1};
    span lane, word;
    for (size_t count = 0; next_part(&text, ",;", &lane); count++) {
        if (count == WPT_MAX_LANES)
            return FAIL(in->error, WPT_ERROR_LIMIT, _("“%s” is too long: the limit is %d"), name,
                        WPT_MAX_LANES);
        while (!is_word(lane, "none") && next_part(&lane, "+", &word)) {
            double target;
            TRY(read_ranged(in, &number, word, &target));
            lanes[count] |= (uint16_t)(1U << (unsigned)target);
        }
    }
    return WPT_OK;
}

static wpt_status read_movement(reader *in, const char *name, span text, wpt_movement *movement)
{
    wpt_id ids[4];
    size_t count = 0;
    span rest = text, part;
    for (; count < COUNT_OF(ids) && next_part(&rest, "-", &part); count++)
        TRY(read_id(in, name, part, &ids[count]));
    if (count < 3 || rest.length > 0)
        return FAIL_FORMAT(in, _("“%s” has “%.*s”, but a turn is three or four ids, such as 1-5-3"),
                           name, QUOTED(text));
    *movement = (wpt_movement){ids[0], ids[1], ids[count - 2], ids[count - 1]};
    return WPT_OK;
}

/* Only where an engine's y is the height does a corner need three numbers. */
static wpt_status read_point(reader *in, const field *which, span text, wpt_point *point)
{
    const field coordinate = {which->name, 0, FIELD_NUMBER, -WPT_MAX_COORDINATE,
                              WPT_MAX_COORDINATE};
    size_t most = in->header.axes == WPT_AXES_UNITY || in->header.axes == WPT_AXES_GODOT ? 3 : 2;
    double numbers[3] = {0};
    size_t count = 0;
    span rest = text, part;
    for (; count < most && next_part(&rest, ",", &part); count++)
        TRY(read_ranged(in, &coordinate, part, &numbers[count]));
    if (count < 2 || rest.length > 0)
        return FAIL_FORMAT(in, _("“%s” has “%.*s”, but must be pairs such as “0,0 4.5,0 4.5,3”"),
                           which->name, QUOTED(text));
    *point = (wpt_point){numbers[0], numbers[1], numbers[2]};
    return WPT_OK;
}

static wpt_status read_list(reader *in, const field *which, span text, void *values)
{
    bool of_ids = which->type == FIELD_IDS;
    bool of_turns = which->type == FIELD_MOVEMENTS;
    const char *separators = of_turns ? ",;" : of_ids ? ID_SEPARATORS : "; \t\r\n";
    size_t count = 0;
    span part;
    for (span rest = text; next_part(&rest, separators, &part);)
        count++;
    if ((double)count > which->maximum)
        return FAIL(in->error, WPT_ERROR_LIMIT, _("“%s” is too long: the limit is %d"), which->name,
                    (int)which->maximum);
    if (count == 0)
        return WPT_OK;
    void *items = memory_calloc(in->allocator, count,
                                of_turns ? sizeof(wpt_movement)
                                : of_ids ? sizeof(wpt_id)
                                         : sizeof(wpt_point));
    if (!items)
        return FAIL_MEMORY(in->error);
    field_set_span(which, values, (field_span){items, count});
    for (size_t i = 0; next_part(&text, separators, &part); i++)
        TRY(of_turns ? read_movement(in, which->name, part, (wpt_movement *)items + i)
            : of_ids ? read_id(in, which->name, part, (wpt_id *)items + i)
                     : read_point(in, which, part, (wpt_point *)items + i));
    return WPT_OK;
}

static wpt_status read_text(reader *in, const field *which, span text, void *values)
{
    char *copy = text_copy_with(in->allocator, text.text, text.length);
    if (!copy)
        return FAIL_MEMORY(in->error);
    field_set_span(which, values, (field_span){copy, text.length});
    return field_check(which, values, in->error);
}

/* Texts and lists must be empty before, and belong to `values` after, even on failure. */
wpt_status read_field(reader *in, const field *which, span text, void *values)
{
    void *value = (char *)values + which->offset;
    span word = span_trim(text);
    double number;
    int32_t integer;
    switch (which->type) {
    case FIELD_NUMBER:
        return read_ranged(in, which, word, value);
    case FIELD_INTEGER:
        TRY(read_ranged(in, which, word, &number));
        *(int32_t *)value = (int32_t)number;
        return WPT_OK;
    case FIELD_CHOICE:
        TRY(read_word(in, which->name, word, which->names, (size_t)which->maximum + 1, &integer));
        memcpy(value, &integer, sizeof integer);
        return WPT_OK;
    case FIELD_FLAG:
        return read_flag(in, which->name, word, value);
    case FIELD_COLOUR:
        return read_colour(in, which->name, word, value);
    case FIELD_SEED:
        if (unsigned_read(word.text, word.length, value))
            return WPT_OK;
        return FAIL_FORMAT(in, _("“%s” is “%.*s”, but must be a whole number"), which->name,
                           QUOTED(word));
    case FIELD_TURNS:
        return read_turns(in, which->name, word, value);
    case FIELD_LANES:
        return read_lanes(in, which->name, word, value);
    case FIELD_MOVEMENT:
        return read_movement(in, which->name, word, value);
    case FIELD_TEXT:
        return read_text(in, which, text, values);
    default:
        return read_list(in, which, word, values);
    }
}

static bool is_named(attribute item, const char *name)
{
    return !item.prefix && (item.name[0] | 0x20) == name[0] &&
           text_equal_ignoring_case(item.name, strlen(item.name), name);
}

bool tag_find(const tag *start, const char *name, span *value)
{
    for (size_t i = 0; i < start->attribute_count; i++)
        if (is_named(tag_attribute(start, i), name)) {
            if (value)
                *value = tag_attribute(start, i).value;
            return true;
        }
    return false;
}

/* Reads a FIELD_ADDED_LATER, unless its value is wrong. */
static bool read_added_field(reader *in, const layout *type, const field *which, span text,
                             void *values)
{
    wpt_error *error = in->error;
    wpt_error refusal;
    in->error = &refusal;
    bool is_read = read_field(in, which, text, values) == WPT_OK;
    in->error = error;
    if (!is_read)
        field_assign(which, values, type->defaults);
    return is_read;
}

/* Such attributes are in no layout, and their elements read them. */
static bool names_agent_types(const layout *type, attribute item)
{
    return (type == &link_layout && is_named(item, "closed")) ||
           (type == &stop_layout && is_named(item, "for-types"));
}

wpt_status read_attributes(reader *in, const tag *start, const layout *type, void *values,
                           uint32_t *seen)
{
    open_element *top = reader_top(in);
    *seen = 0;
    for (size_t i = 0; i < start->attribute_count; i++) {
        attribute item = tag_attribute(start, i);
        size_t place = 0;
        while (place < type->count && !is_named(item, type->fields[place].name))
            place++;
        if (place == type->count) {
            TRY(note_lookalike(in, item.prefix, item.name, true));
            if (!names_agent_types(type, item))
                markup_attribute(&top->foreign[FOREIGN_ATTRIBUTES], item.prefix, item.name,
                                 item.value.text, item.value.length);
            continue;
        }
        if (type->fields[place].flags & FIELD_ADDED_LATER) {
            if (!(*seen >> place & 1) &&
                read_added_field(in, type, &type->fields[place], item.value, values)) {
                *seen |= UINT32_C(1) << place;
                continue;
            }
            markup_attribute(&top->foreign[FOREIGN_ATTRIBUTES], item.prefix, item.name,
                             item.value.text, item.value.length);
            TRY(reader_note(in, in->line, _("“%s” cannot have this value, so it has no effect"),
                            item.name));
            continue;
        }
        if (*seen >> place & 1)
            return FAIL_FORMAT(in, _("“%s” is given twice"), type->fields[place].name);
        *seen |= UINT32_C(1) << place;
        TRY(read_field(in, &type->fields[place], item.value, values));
    }
    for (size_t place = 0; place < type->count; place++)
        if ((type->fields[place].flags & FIELD_REQUIRED) && !(*seen >> place & 1))
            return FAIL_FORMAT(in, _("<%s> lacks the attribute “%s”"),
                               element_rules[top->element].name, type->fields[place].name);
    return WPT_OK;
}
