/* The fields of the network as a whole: settings, backdrop, agent types and options. */
#include "forms/sheet.h"

#include "document/query.h"

#include <glib/gi18n.h>

typedef struct SettingsRecord {
    wpt_settings settings;
    int32_t y_axis;
} SettingsRecord;

static const char *const y_axes[] = {N_("Up (north)"), N_("Down (screen)"), NULL};

static const Field settings_fields[] = {
    {N_("Traffic drives"), FIELD_CHOICE, offsetof(SettingsRecord, settings.drive),
     .choices = field_driving_sides},
    {N_("One unit is"), FIELD_NUMBER, offsetof(SettingsRecord, settings.scale),
     N_("The scale. In a game where a car is 45 pixels long, it is 0.1"), NC_("unit", "m"),
     .minimum = 1e-6, .maximum = 1e6},
    {N_("The y axis points"), FIELD_CHOICE, offsetof(SettingsRecord, y_axis), .choices = y_axes},
    {N_("Latitude"), FIELD_NUMBER, offsetof(SettingsRecord, settings.latitude),
     N_("Of the origin. Leave both at 0 for a place that is not on Earth"),
     .unit = NC_("unit", "°"), .minimum = -90, .maximum = 90},
    {N_("Longitude"), FIELD_NUMBER, offsetof(SettingsRecord, settings.longitude),
     .unit = NC_("unit", "°"), .minimum = -180, .maximum = 180},
    {N_("Credit"), FIELD_TEXT, offsetof(SettingsRecord, settings.credit),
     N_("Attribution that must stay with the data")},
    {NULL},
};

static bool get_settings(Document *document, size_t index, void *data)
{
    SettingsRecord *record = data;
    record->settings = query_settings(document);
    record->y_axis = record->settings.y_down;
    return index == 0;
}

static wpt_status set_settings(Document *document, const void *data, const Field *field,
                               wpt_error *error)
{
    const SettingsRecord *record = data;
    wpt_settings settings = record->settings;
    settings.y_down = record->y_axis != 0;
    return wpt_network_set_settings(document_get_network(document), &settings, error);
}

const Sheet settings_sheet = {N_("Change Settings"), settings_fields, sizeof(SettingsRecord),
                              get_settings, set_settings};

static const Field backdrop_fields[] = {
    {N_("X"), FIELD_LENGTH, offsetof(wpt_backdrop, x), N_("Of the image’s top left corner")},
    {N_("Y"), FIELD_LENGTH, offsetof(wpt_backdrop, y), N_("Of the image’s top left corner")},
    {N_("One pixel is"), FIELD_LENGTH, offsetof(wpt_backdrop, units_per_pixel)},
    {N_("Rotation"), FIELD_NUMBER, offsetof(wpt_backdrop, rotation), .unit = NC_("unit", "°")},
    {N_("Opacity"), FIELD_PERCENT, offsetof(wpt_backdrop, opacity), .maximum = 100},
    {N_("Opacity of the roads"), FIELD_PERCENT, offsetof(wpt_backdrop, way_opacity),
     N_("Lower it to see what you are tracing"), .minimum = 10, .maximum = 100},
    {N_("Hidden"), FIELD_SWITCH, offsetof(wpt_backdrop, hidden)},
    {NULL},
};

static bool get_backdrop(Document *document, size_t index, void *record)
{
    wpt_backdrop *backdrop = record;
    *backdrop = query_backdrop(document);
    return index == 0 && *backdrop->path;
}

static wpt_status set_backdrop(Document *document, const void *record, const Field *field,
                               wpt_error *error)
{
    return wpt_network_set_backdrop(document_get_network(document), record, error);
}

const Sheet backdrop_sheet = {N_("Edit Backdrop"), backdrop_fields, sizeof(wpt_backdrop),
                              get_backdrop, set_backdrop};

typedef struct TypeRecord {
    wpt_agent_type type;
    size_t index;
} TypeRecord;

static bool is_custom(const void *record)
{
    return ((const TypeRecord *)record)->index >= WPT_BUILT_IN_TYPES;
}

#define TYPE(member) offsetof(TypeRecord, type.member)

static const Field agent_type_fields[] = {
    {N_("Name"), FIELD_TEXT, TYPE(name), .applies = is_custom},
    {N_("Travels on"), FIELD_CHOICE, TYPE(kind), .choices = field_kinds, .applies = is_custom},
    {N_("How many"), FIELD_INTEGER, TYPE(count), N_("In the preview, and when a game starts")},
    {N_("Colour"), FIELD_COLOUR, TYPE(colour)},
    {N_("Length"), FIELD_NUMBER, TYPE(length), .unit = NC_("unit", "m")},
    {N_("Width"), FIELD_NUMBER, TYPE(width), .unit = NC_("unit", "m")},
    {N_("Height"), FIELD_NUMBER, TYPE(height), .unit = NC_("unit", "m")},
    {N_("Top speed"), FIELD_METRIC_SPEED, TYPE(top_speed)},
    {N_("Acceleration"), FIELD_NUMBER, TYPE(acceleration), .unit = NC_("unit", "m/s²")},
    {N_("Braking"), FIELD_NUMBER, TYPE(braking), .unit = NC_("unit", "m/s²")},
    {N_("Turning radius"), FIELD_NUMBER, TYPE(turning_radius), .unit = NC_("unit", "m")},
    {N_("Gap"), FIELD_NUMBER, TYPE(gap), N_("Left to the one ahead at a standstill"),
     NC_("unit", "m")},
    {N_("View angle"), FIELD_NUMBER, TYPE(view_angle), .unit = NC_("unit", "°"), .maximum = 360},
    {N_("View distance"), FIELD_NUMBER, TYPE(view_distance), .unit = NC_("unit", "m")},
    {N_("View height"), FIELD_NUMBER, TYPE(view_height),
     N_("It sees what is within this height of its feet"), NC_("unit", "m")},
    {NULL},
};

static bool get_agent_type(Document *document, size_t index, void *data)
{
    TypeRecord *record = data;
    record->index = index;
    return wpt_network_get_agent_type(document_get_network(document), index, &record->type,
                                      sizeof record->type);
}

static wpt_status set_agent_type(Document *document, const void *data, const Field *field,
                                 wpt_error *error)
{
    const TypeRecord *record = data;
    return wpt_network_set_agent_type(document_get_network(document), record->index, &record->type,
                                      error);
}

const Sheet agent_type_sheet = {N_("Edit Agent Type"), agent_type_fields, sizeof(TypeRecord),
                                get_agent_type, set_agent_type};

GStrv sheet_agent_type_names(Document *document)
{
    static const char *const built_in[] = {N_("Car"), N_("Bus"), N_("Pedestrian"), N_("Boat")};
    size_t count = wpt_network_agent_type_count(document_get_network(document));
    GStrv names = g_new0(char *, count + 1);
    for (size_t i = 0; i < count; i++)
        names[i] = g_strdup(i < G_N_ELEMENTS(built_in) ? _(built_in[i])
                                                       : query_agent_type(document, i).name);
    return names;
}

typedef struct ViewRecord {
    EditOptions options;
    wpt_settings settings;
} ViewRecord;

static bool hides_heights(const void *record)
{
    return ((const ViewRecord *)record)->options.hide_heights;
}

#define VIEW(member) offsetof(ViewRecord, member)

static const Field options_fields[] = {
    {N_("Grid spacing"), FIELD_LENGTH, VIEW(settings.grid_spacing), N_("Saved in the file"),
     .if_empty = N_("Follows the zoom"), .minimum = 0.001, .maximum = 1e6},
    {N_("Hide a range of heights"), FIELD_SWITCH, VIEW(options.hide_heights),
     N_("To work under a bridge, or above a tunnel")},
    {N_("From height"), FIELD_LENGTH, VIEW(options.hide_from), .applies = hides_heights},
    {N_("To height"), FIELD_LENGTH, VIEW(options.hide_to), .applies = hides_heights},
    {NULL},
};

static bool get_options(Document *document, size_t index, void *data)
{
    ViewRecord *record = data;
    *record = (ViewRecord){*document_get_options(document), query_settings(document)};
    if (record->settings.grid_spacing == 0)
        record->settings.grid_spacing = WPT_DEFAULT;
    EditOptions *options = &record->options;
    if (!options->hide_heights && options->hide_from == options->hide_to) {
        options->hide_from = query_length(document, 2.5); /* whatever bridges the ground */
        options->hide_to = query_length(document, 1000);
    }
    return index == 0;
}

static wpt_status set_options(Document *document, const void *data, const Field *field,
                              wpt_error *error)
{
    const ViewRecord *record = data;
    wpt_settings settings = record->settings;
    settings.grid_spacing = MAX(settings.grid_spacing, 0);
    if (field->offset == VIEW(settings.grid_spacing))
        return wpt_network_set_settings(document_get_network(document), &settings, error);
    *document_get_options(document) = record->options;
    document_options_changed(document);
    return WPT_OK;
}

const Sheet options_sheet = {N_("Change Settings"), options_fields, sizeof(ViewRecord), get_options,
                             set_options};
