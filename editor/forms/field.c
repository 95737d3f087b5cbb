/* Reads, writes, formats and parses the members that fields describe. */
#include "forms/field.h"

#include "document/query.h"
#include "document/units.h"

#include <glib/gi18n.h>
#include <math.h>

const char *const field_kinds[] = {N_("Road"), N_("Footpath"), N_("Waterway"), NULL};
const char *const field_driving_sides[] = {N_("On the right"), N_("On the left"), NULL};

G_STATIC_ASSERT(sizeof(wpt_kind) == sizeof(int32_t));

FieldValue field_read(const Field *field, const void *record)
{
    const void *member = (const char *)record + field->offset;
    switch (field->type) {
    case FIELD_INTEGER:
    case FIELD_CHOICE:
    case FIELD_COLOUR:
        return (FieldValue){.number = *(const int32_t *)member};
    case FIELD_SWITCH:
        return (FieldValue){.number = *(const bool *)member};
    case FIELD_TEXT:
        return (FieldValue){.text = *(const char *const *)member};
    default:
        return (FieldValue){.number = *(const double *)member};
    }
}

void field_write(const Field *field, void *record, FieldValue value)
{
    void *member = (char *)record + field->offset;
    switch (field->type) {
    case FIELD_INTEGER:
    case FIELD_CHOICE:
    case FIELD_COLOUR:
        *(int32_t *)member = (int32_t)value.number;
        break;
    case FIELD_SWITCH:
        *(bool *)member = value.number != 0;
        break;
    case FIELD_TEXT:
        *(const char **)member = value.text;
        break;
    default:
        *(double *)member = value.number;
    }
}

bool field_values_equal(FieldValue a, FieldValue b)
{
    return a.number == b.number && g_strcmp0(a.text, b.text) == 0;
}

const char *field_unit(const Field *field, Document *document)
{
    switch (field->type) {
    case FIELD_LENGTH:
        return units_length_name(document);
    case FIELD_SPEED:
    case FIELD_METRIC_SPEED:
        return units_speed_name(document);
    case FIELD_PERCENT:
        return "%";
    default:
        return field->unit ? g_dpgettext2(NULL, "unit", field->unit) : "";
    }
}

GStrv field_choices(const Field *field, Document *document)
{
    if (field->list_choices)
        return field->list_choices(document);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (const char *const *choice = field->choices; *choice; choice++)
        g_strv_builder_add(names, _(*choice));
    return g_strv_builder_end(names);
}

/* From the stored number to the one that is shown. */
static double shown_factor(const Field *field, Document *document)
{
    switch (field->type) {
    case FIELD_SPEED:
        return units_speed_factor(document) / query_length(document, 1);
    case FIELD_METRIC_SPEED:
        return units_speed_factor(document);
    case FIELD_PERCENT:
        return 100;
    default:
        return 1;
    }
}

char *field_format(const Field *field, Document *document, FieldValue value)
{
    if (field->type == FIELD_TEXT)
        return g_strdup(value.text ? value.text : "");
    if (field->if_empty && value.number == WPT_DEFAULT)
        return g_strdup("");
    bool is_speed = field->type == FIELD_SPEED || field->type == FIELD_METRIC_SPEED;
    int decimals = field->type == FIELD_NUMBER ? 6 : 3;
    return units_format(value.number * shown_factor(field, document), is_speed ? 1 : decimals);
}

static wpt_status check_range(const Field *field, double number, wpt_error *error)
{
    const char *label = _(field->label);
    if (field->type == FIELD_INTEGER && (number != floor(number) || fabs(number) > INT32_MAX))
        return document_refuse(error, _("%s must be a whole number."), label);
    if (field->minimum < field->maximum && (number < field->minimum || number > field->maximum)) {
        g_autofree char *minimum = units_format(field->minimum, 6);
        g_autofree char *maximum = units_format(field->maximum, 6);
        return document_refuse(error, _("%s must be from %s to %s."), label, minimum, maximum);
    }
    if (field->if_empty && number < 0)
        return document_refuse(error, _("%s cannot be negative."), label);
    return WPT_OK;
}

wpt_status field_parse(const Field *field, Document *document, const char *text, FieldValue *value,
                       wpt_error *error)
{
    *value = (FieldValue){0};
    double number;
    if (field->type == FIELD_TEXT) {
        value->text = text;
        return WPT_OK;
    }
    if (field->if_empty && !*text) {
        value->number = WPT_DEFAULT;
        return WPT_OK;
    }
    if (!units_parse(text, &number))
        return document_refuse(error, _("%s must be a number."), _(field->label));
    double factor = shown_factor(field, document);
    value->number = factor == 1 ? number : units_tidy(number / factor, 1e-4);
    return check_range(field, number, error);
}
