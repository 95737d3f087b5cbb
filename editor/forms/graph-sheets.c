/* The fields of the selected waypoints, their signals, and the selected links. */
#include "forms/sheet.h"

#include "document/junction.h"
#include "document/query.h"

#include <glib/gi18n.h>

typedef struct WaypointRecord {
    wpt_waypoint waypoint;
    int32_t group_index;
    bool is_pavement; /* whose width is its road's to set */
} WaypointRecord;

/* The tag of the field that is set by a call of its own. */
enum {
    TAG_NEXT = 0
};

static GStrv list_groups(Document *document)
{
    wpt_network *network = document_get_network(document);
    size_t count = wpt_network_group_count(network);
    GStrv names = g_new0(char *, count + 1);
    for (size_t i = 0; i < count; i++)
        names[i] = query_group_name(document, wpt_network_group_id_at(network, i));
    return names;
}

static bool sets_width(const void *record)
{
    return !((const WaypointRecord *)record)->is_pavement;
}

static bool has_stop(const void *record)
{
    return ((const WaypointRecord *)record)->waypoint.has_stop;
}

static bool has_building(const void *record)
{
    return ((const WaypointRecord *)record)->waypoint.has_building;
}

#define WAYPOINT(member) offsetof(WaypointRecord, waypoint.member)

static const Field waypoint_fields[] = {
    {N_("Name"), FIELD_TEXT, WAYPOINT(name), N_("A name that the game can look up"),
     .tag = WPT_FIELD_NAME},
    {N_("Kind"), FIELD_CHOICE, WAYPOINT(kind), .choices = field_kinds, .tag = WPT_FIELD_KIND},
    {N_("X"), FIELD_LENGTH, WAYPOINT(position.x), .tag = WPT_FIELD_X},
    {N_("Y"), FIELD_LENGTH, WAYPOINT(position.y), .tag = WPT_FIELD_Y},
    {N_("Height"), FIELD_LENGTH, WAYPOINT(position.z), .tag = WPT_FIELD_Z},
    {N_("Width"), FIELD_LENGTH, WAYPOINT(width), N_("Of the whole way, both directions together"),
     .if_empty = N_("Default"), .applies = sets_width, .tag = WPT_FIELD_WIDTH},
    {N_("Speed limit"), FIELD_SPEED, WAYPOINT(speed), .if_empty = N_("Default"),
     .tag = WPT_FIELD_SPEED},
    {N_("Rank"), FIELD_INTEGER, WAYPOINT(rank),
     N_("A higher rank draws more traffic and has right of way"), .maximum = WPT_MAX_RANK,
     .tag = WPT_FIELD_RANK},
    {N_("Branch ratio"), FIELD_NUMBER, WAYPOINT(branch_ratio),
     N_("The chance of leaving by a branch, from 0 to 1"), .if_empty = N_("Default"), .maximum = 1,
     .tag = WPT_FIELD_BRANCH_RATIO},
    {N_("Signal"), FIELD_SWITCH, WAYPOINT(has_signal), N_("Traffic lights"),
     .tag = WPT_FIELD_SIGNAL},
    {N_("Stop"), FIELD_SWITCH, WAYPOINT(has_stop), N_("Each agent halts here"),
     .tag = WPT_FIELD_STOP},
    {N_("Wait at stop"), FIELD_NUMBER, WAYPOINT(stop_wait), .unit = NC_("unit", "s"),
     .applies = has_stop, .tag = WPT_FIELD_STOP},
    {N_("Building"), FIELD_SWITCH, WAYPOINT(has_building), N_("Each agent goes inside for a while"),
     .tag = WPT_FIELD_BUILDING},
    {N_("Stay inside"), FIELD_NUMBER, WAYPOINT(building_wait), .unit = NC_("unit", "s"),
     .applies = has_building, .tag = WPT_FIELD_BUILDING},
    {N_("Group"), FIELD_CHOICE, offsetof(WaypointRecord, group_index), .list_choices = list_groups,
     .tag = WPT_FIELD_GROUP},
    {N_("Next on path"), FIELD_INTEGER, WAYPOINT(next),
     N_("The neighbour that Insert and Remove take to be next"), .if_empty = N_("Automatic"),
     .tag = TAG_NEXT, .single = true},
    {NULL},
};

static bool get_waypoint(Document *document, size_t index, void *data)
{
    wpt_network *network = document_get_network(document);
    WaypointRecord *record = data;
    size_t count;
    const wpt_id *ids = selection_get_waypoints(document_get_selection(document), &count);
    if (index >= count)
        return false;
    record->waypoint = query_waypoint(document, ids[index]);
    record->is_pavement = wpt_network_paving(network, ids[index]) == WPT_PAVING_SIDE;
    for (size_t i = 0; i < wpt_network_group_count(network); i++)
        if (wpt_network_group_id_at(network, i) == record->waypoint.group)
            record->group_index = (int32_t)i;
    return true;
}

static wpt_status set_waypoint(Document *document, const void *data, const Field *field,
                               wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    const WaypointRecord *record = data;
    wpt_waypoint waypoint = record->waypoint;
    if (field->tag == TAG_NEXT)
        return wpt_network_set_next(network, waypoint.id, waypoint.next, error);
    waypoint.group = wpt_network_group_id_at(network, (size_t)record->group_index);
    return wpt_network_set_waypoint(network, waypoint.id, &waypoint, field->tag, error);
}

const Sheet waypoint_sheet = {N_("Edit Waypoint"), waypoint_fields, sizeof(WaypointRecord),
                              get_waypoint, set_waypoint};

typedef struct SignalRecord {
    wpt_signal signal;
    wpt_id id;
    bool exists;
} SignalRecord;

static bool signal_exists(const void *record)
{
    return ((const SignalRecord *)record)->exists;
}

#define SIGNAL_TIME(label, member, tooltip)                                                        \
    {                                                                                              \
        label, FIELD_NUMBER, offsetof(SignalRecord, signal.member), tooltip, NC_("unit", "s"),     \
            N_("Automatic"), .applies = signal_exists                                              \
    }

static const Field signal_fields[] = {
    SIGNAL_TIME(N_("Green"), green, N_("Of a lone light, and of each automatic phase")),
    SIGNAL_TIME(N_("Red"), red, N_("Of a lone light")),
    SIGNAL_TIME(N_("Amber"), amber, NULL),
    SIGNAL_TIME(N_("Clearance"), clearance, N_("Red for everyone between two phases")),
    {N_("Offset"), FIELD_NUMBER, offsetof(SignalRecord, signal.offset),
     N_("Delays the whole plan, as for a green wave"), NC_("unit", "s"), .applies = signal_exists},
    {N_("Sensors"), FIELD_SWITCH, offsetof(SignalRecord, signal.sensors),
     N_("Skip a phase that nobody waits for"), .applies = signal_exists},
    {N_("Turn on red"), FIELD_SWITCH, offsetof(SignalRecord, signal.turn_on_red),
     N_("Allow the near-side turn on red"), .applies = signal_exists},
    {NULL},
};

static bool get_signal(Document *document, size_t index, void *data)
{
    SignalRecord *record = data;
    size_t count;
    const wpt_id *ids = selection_get_waypoints(document_get_selection(document), &count);
    if (index >= count)
        return false;
    record->id = count == 1 ? junction_ruling_signal(document, ids[0]) : ids[index];
    record->exists = wpt_network_get_signal(document_get_network(document), record->id,
                                            &record->signal, sizeof record->signal);
    return true;
}

static wpt_status set_signal(Document *document, const void *data, const Field *field,
                             wpt_error *error)
{
    const SignalRecord *record = data;
    return wpt_network_set_signal(document_get_network(document), record->id, &record->signal,
                                  error);
}

const Sheet signal_sheet = {N_("Edit Signal"), signal_fields, sizeof(SignalRecord), get_signal,
                            set_signal};

#define LINK(member) offsetof(wpt_link, member)

static bool is_road(const void *record)
{
    return ((const wpt_link *)record)->kind == WPT_KIND_ROAD;
}

static bool is_two_way_road(const void *record)
{
    return is_road(record) && ((const wpt_link *)record)->two_way;
}

static const Field link_fields[] = {
    {N_("Kind"), FIELD_CHOICE, LINK(kind), .choices = field_kinds, .tag = WPT_LINK_KIND},
    {N_("Lanes"), FIELD_INTEGER, LINK(lanes), N_("In each selected direction. The width follows"),
     .minimum = 1, .maximum = WPT_MAX_LANES, .if_empty = N_("Default"), .tag = WPT_LINK_LANES},
    {N_("Width"), FIELD_LENGTH, LINK(width), N_("Of the whole way, both directions together"),
     .if_empty = N_("Default"), .tag = WPT_LINK_WIDTH},
    {N_("Median"), FIELD_LENGTH, LINK(median),
     N_("An island between the two directions. The width follows"), .if_empty = N_("None"),
     .tag = WPT_LINK_MEDIAN, .applies = is_two_way_road},
    {N_("Shoulders"), FIELD_LENGTH, LINK(shoulder),
     N_("A paved strip along each edge. The width follows"), .if_empty = N_("None"),
     .tag = WPT_LINK_SHOULDER, .applies = is_road},
    {N_("Speed limit"), FIELD_SPEED, LINK(speed), .if_empty = N_("Default"), .tag = WPT_LINK_SPEED},
    {N_("Rank"), FIELD_INTEGER, LINK(rank),
     N_("A higher rank draws more traffic and has right of way"), .if_empty = N_("Default"),
     .tag = WPT_LINK_RANK},
    {N_("Branch"), FIELD_SWITCH, LINK(branch),
     N_("Agents take it as often as the waypoint’s branch ratio says"), .tag = WPT_LINK_BRANCH},
    {NULL},
};

static bool get_link(Document *document, size_t index, void *record)
{
    size_t count;
    const SelectedLink *links = selection_get_links(document_get_selection(document), &count);
    if (index >= count)
        return false;
    *(wpt_link *)record = query_link(document, links[index].from, links[index].to);
    return true;
}

static wpt_status set_link(Document *document, const void *record, const Field *field,
                           wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    const wpt_link *link = record;
    if (field_read(field, record).number != WPT_DEFAULT)
        return wpt_network_set_cross_section(network, link->from, link->to, link, field->tag,
                                             error);
    wpt_link plain = query_link(document, WPT_NO_ID, WPT_NO_ID);
    if (field->tag & (WPT_LINK_LANES | WPT_LINK_MEDIAN | WPT_LINK_SHOULDER))
        return wpt_network_set_cross_section(network, link->from, link->to, &plain, field->tag,
                                             error);
    return wpt_network_reset_link(network, link->from, link->to, field->tag, error);
}

static bool link_inherits(const void *record, const Field *field)
{
    return field->if_empty && !(((const wpt_link *)record)->own & field->tag);
}

const Sheet link_sheet = {N_("Edit Link"), link_fields, sizeof(wpt_link),
                          get_link,        set_link,    link_inherits};
