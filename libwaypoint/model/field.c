/* Checking, comparing and copying structs by their descriptions. */
#include "model/field.h"

#include "support/array.h"
#include "support/number.h"
#include "support/sized.h"
#include "support/text.h"

#include <math.h>
#include <stdlib.h>
#include <waypoint/graph.h>
#include <waypoint/junction.h>
#include <waypoint/recipe.h>

/* Of the value, or of one item of a text or a list. */
static const size_t value_sizes[] = {
    [FIELD_NUMBER] = sizeof(double),
    [FIELD_INTEGER] = sizeof(int32_t),
    [FIELD_CHOICE] = sizeof(int32_t),
    [FIELD_FLAG] = sizeof(bool),
    [FIELD_COLOUR] = sizeof(uint32_t),
    [FIELD_SEED] = sizeof(uint64_t),
    [FIELD_TURNS] = WPT_MAX_LANES,
    [FIELD_TEXT] = 1,
    [FIELD_IDS] = sizeof(wpt_id),
    [FIELD_POINTS] = sizeof(wpt_point),
    [FIELD_LANES] = sizeof(uint16_t[WPT_MAX_LANES]),
    [FIELD_MOVEMENT] = sizeof(wpt_movement),
    [FIELD_MOVEMENTS] = sizeof(wpt_movement),
    [FIELD_RECIPE_POINTS] = sizeof(wpt_recipe_point),
};

_Static_assert(sizeof(wpt_kind) == sizeof(int32_t), "choices are read and written as int32_t");

static const char *address(const field *which, const void *values)
{
    return (const char *)values + which->offset;
}

static bool has_span(const field *which)
{
    return which->type >= FIELD_TEXT;
}

field_span field_get_span(const field *which, const void *values)
{
    field_span span = {0};
    memcpy(&span, address(which, values),
           which->type == FIELD_TEXT ? sizeof span.items : sizeof span);
    if (which->type == FIELD_TEXT && span.items)
        span.count = strlen(span.items);
    return span;
}

void field_set_span(const field *which, void *values, field_span span)
{
    size_t size = which->type == FIELD_TEXT ? sizeof span.items : sizeof span;
    memcpy((char *)values + which->offset, &span, size);
}

double field_get_number(const field *which, const void *values)
{
    double number;
    int32_t integer;
    if (which->type == FIELD_NUMBER) {
        memcpy(&number, address(which, values), sizeof number);
        return number;
    }
    memcpy(&integer, address(which, values), sizeof integer);
    return integer;
}

bool field_equal(const field *which, const void *a, const void *b)
{
    size_t size = value_sizes[which->type];
    if (which->type == FIELD_NUMBER)
        return field_get_number(which, a) == field_get_number(which, b);
    if (!has_span(which))
        return memcmp(address(which, a), address(which, b), size) == 0;
    field_span first = field_get_span(which, a), second = field_get_span(which, b);
    return first.count == second.count &&
           (first.count == 0 || memcmp(first.items, second.items, first.count * size) == 0);
}

void field_assign(const field *which, void *to, const void *from)
{
    memcpy((char *)to + which->offset, address(which, from), value_sizes[which->type]);
}

wpt_status field_check_number(const field *which, double value, wpt_error *error)
{
    bool above = which->flags & FIELD_ABOVE_MINIMUM;
    if ((above ? value > which->minimum : value >= which->minimum) && value <= which->maximum)
        return WPT_OK;
    if (!isfinite(value))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("“%s” must be a finite number"), which->name);
    char given[NUMBER_TEXT_SIZE], low[NUMBER_TEXT_SIZE], high[NUMBER_TEXT_SIZE];
    number_write(value, given);
    number_write(which->minimum, low);
    number_write(which->maximum, high);
    wpt_status status = fabs(value) > WPT_MAX_COORDINATE ? WPT_ERROR_LIMIT : WPT_ERROR_ARGUMENT;
    if (above)
        return FAIL(error, status, _("“%s” is %s, but must be above %s and at most %s"),
                    which->name, given, low, high);
    return FAIL(error, status, _("“%s” is %s, but must be from %s to %s"), which->name, given, low,
                high);
}

static wpt_status check_points(const field *which, field_span span, wpt_error *error)
{
    const field coordinate = {which->name, 0, FIELD_NUMBER, -WPT_MAX_COORDINATE,
                              WPT_MAX_COORDINATE};
    const wpt_point *points = span.items;
    for (size_t i = 0; i < span.count; i++) {
        TRY(field_check_number(&coordinate, points[i].x, error));
        TRY(field_check_number(&coordinate, points[i].y, error));
    }
    return WPT_OK;
}

static wpt_status check_span(const field *which, field_span span, wpt_error *error)
{
    if ((double)span.count > which->maximum)
        return FAIL(error, WPT_ERROR_LIMIT, _("“%s” is too long: the limit is %d"), which->name,
                    (int)which->maximum);
    if (span.count == 0)
        return WPT_OK;
    if (!span.items)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("“%s” is missing"), which->name);
    if (which->type == FIELD_TEXT && !text_is_storable(span.items))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("“%s” must be UTF-8 without control characters"),
                    which->name);
    return which->type == FIELD_POINTS ? check_points(which, span, error) : WPT_OK;
}

static wpt_status check_turns(const field *which, const char *turns, wpt_error *error)
{
    const field bits = {which->name, 0, FIELD_INTEGER, 0,
                        WPT_TURN_LEFT | WPT_TURN_STRAIGHT | WPT_TURN_RIGHT};
    for (int lane = 0; lane < WPT_MAX_LANES; lane++)
        TRY(field_check_number(&bits, (unsigned char)turns[lane], error));
    return WPT_OK;
}

wpt_status field_check(const field *which, const void *values, wpt_error *error)
{
    if (has_span(which))
        return check_span(which, field_get_span(which, values), error);
    if (which->type == FIELD_TURNS)
        return check_turns(which, address(which, values), error);
    if (which->type == FIELD_FLAG || which->type == FIELD_SEED || which->type == FIELD_LANES ||
        which->type == FIELD_MOVEMENT)
        return WPT_OK;
    double value = field_get_number(which, values);
    if (value == WPT_DEFAULT && (which->flags & FIELD_MAY_DEFAULT))
        return WPT_OK;
    return field_check_number(which, value, error);
}

wpt_status layout_check(const layout *type, const void *values, uint32_t masks, wpt_error *error)
{
    for (size_t i = 0; i < type->count; i++)
        if (masks == LAYOUT_ALL || (type->fields[i].mask & masks))
            TRY(field_check(&type->fields[i], values, error));
    return WPT_OK;
}

bool layout_equal(const layout *type, const void *a, const void *b)
{
    for (size_t i = 0; i < type->count; i++)
        if (!field_equal(&type->fields[i], a, b))
            return false;
    return true;
}

bool layout_own(const wpt_allocator *allocator, const layout *type, void *values)
{
    bool owned = true;
    for (const field *which = type->fields; which < type->fields + type->count; which++) {
        if (!has_span(which))
            continue;
        field_span span = field_get_span(which, values);
        size_t count = span.count + (which->type == FIELD_TEXT);
        span.items =
            span.count ? memory_copy(allocator, span.items, count, value_sizes[which->type]) : NULL;
        owned = owned && (span.items || span.count == 0);
        field_set_span(which, values, span);
    }
    if (!owned)
        layout_release(allocator, type, values);
    return owned;
}

void layout_release(const wpt_allocator *allocator, const layout *type, void *values)
{
    for (const field *which = type->fields; which < type->fields + type->count; which++)
        if (has_span(which)) {
            memory_free(allocator, field_get_span(which, values).items);
            field_set_span(which, values, (field_span){0});
        }
}

void layout_give(const layout *type, const void *values, void *theirs, size_t their_size)
{
    sized_give(theirs, their_size, values, type->size);
    for (const field *which = type->fields; which < type->fields + type->count; which++)
        if (which->type == FIELD_TEXT && which->offset + sizeof(char *) <= their_size &&
            !field_get_span(which, values).items)
            field_set_span(which, theirs, (field_span){"", 0});
}

wpt_status layout_take(const layout *type, void *values, const void *theirs, wpt_error *error)
{
    memcpy(values, type->defaults, type->size);
    return sized_take(values, type->size, theirs, error);
}
