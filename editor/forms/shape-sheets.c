/* The fields of the selected roundabout, of the selected roads together, and of a road type. */
#include "forms/sheet.h"

#include "document/query.h"
#include "document/road-types.h"
#include "document/shapes.h"

#include <glib/gi18n.h>

/* Of a larger selection, only so many roads are compared. All are changed. */
#define MOST_ROADS_COMPARED 2000

typedef struct RingRecord {
    wpt_recipe ring;
    int32_t lanes;
} RingRecord;

static const Field ring_fields[] = {
    {N_("Centre X"), FIELD_LENGTH, offsetof(RingRecord, ring.centre.x)},
    {N_("Centre Y"), FIELD_LENGTH, offsetof(RingRecord, ring.centre.y)},
    {N_("Radius"), FIELD_LENGTH, offsetof(RingRecord, ring.radius),
     N_("To the middle of the ring")},
    {N_("Lanes of the ring"), FIELD_INTEGER, offsetof(RingRecord, lanes), .minimum = 1,
     .maximum = WPT_MAX_LANES},
    {NULL},
};

static bool get_ring(Document *document, size_t index, void *data)
{
    RingRecord *record = data;
    if (index > 0 || !shapes_selected_ring(document, &record->ring) || record->ring.point_count < 2)
        return false;
    record->lanes =
        query_link(document, record->ring.points[0].id, record->ring.points[1].id).lanes;
    return true;
}

static wpt_status set_ring(Document *document, const void *data, const Field *field,
                           wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    const RingRecord *record = data;
    if (field->offset == offsetof(RingRecord, lanes))
        return wpt_network_set_roundabout_lanes(network, record->ring.id, record->lanes, error);
    return wpt_network_set_roundabout(network, record->ring.id, record->ring.centre,
                                      record->ring.radius, error);
}

const Sheet ring_sheet = {N_("Change Roundabout"), ring_fields, sizeof(RingRecord), get_ring,
                          set_ring};

typedef struct RoadRecord {
    int32_t type; /* among the choices, of which the first is none */
    int32_t lanes;
    double pavement;
    bool crossings;
    bool is_paved, offers_lanes, offers_type;
    bool is_echo; /* it only holds the values that differ from the first record's */
} RoadRecord;

static GStrv list_types(Document *document)
{
    g_autoptr(GArray) types = road_types_list(document);
    GStrv names = g_new0(char *, types->len + 2);
    names[0] = g_strdup(C_("road type", "None"));
    for (guint i = 0; i < types->len; i++)
        names[i + 1] =
            g_strdup(road_types_title(document, g_array_index(types, wpt_road_type, i).name));
    return names;
}

static bool offers_type(const void *record)
{
    return ((const RoadRecord *)record)->offers_type;
}

static bool offers_lanes(const void *record)
{
    return ((const RoadRecord *)record)->offers_lanes;
}

static bool offers_crossings(const void *record)
{
    return ((const RoadRecord *)record)->is_paved && offers_type(record);
}

static const Field road_fields[] = {
    {N_("Road type"), FIELD_CHOICE, offsetof(RoadRecord, type), .list_choices = list_types,
     .applies = offers_type, .tag = WPT_LINK_ROAD_TYPE},
    {N_("Lanes each way"), FIELD_INTEGER, offsetof(RoadRecord, lanes),
     N_("The road’s width follows"), .minimum = 1, .maximum = WPT_MAX_LANES,
     .applies = offers_lanes, .tag = WPT_LINK_LANES},
    {N_("Pavements"), FIELD_LENGTH, offsetof(RoadRecord, pavement),
     N_("The width of the pavements that belong to the road"), .if_empty = N_("None"),
     .tag = WPT_LINK_PAVEMENT},
    {N_("Crossings"), FIELD_SWITCH, offsetof(RoadRecord, crossings),
     N_("Where the road leaves a junction"), .applies = offers_crossings,
     .tag = WPT_LINK_NO_CROSSING},
    {NULL},
};

static RoadRecord describe_road(Document *document, const GArray *types, wpt_link_ends ends)
{
    wpt_link link = query_link(document, ends.from, ends.to);
    RoadRecord record = {0, link.lanes, link.pavement > 0 ? link.pavement : WPT_DEFAULT,
                         !link.no_crossing, link.pavement > 0};
    for (guint i = 0; link.road_type && i < types->len; i++)
        if (g_array_index(types, wpt_road_type, i).id == link.road_type)
            record.type = (int32_t)i + 1;
    return record;
}

/* The roads change together, so there are two records for all: enough to show what is mixed. */
static bool get_road(Document *document, size_t index, void *data)
{
    if (index > 1)
        return false;
    g_autoptr(GArray) roads = shapes_some_selected_roads(document, MOST_ROADS_COMPARED);
    if (roads->len == 0)
        return false;
    g_autoptr(GArray) types = road_types_list(document);
    const wpt_link_ends *ends = (wpt_link_ends *)roads->data;
    RoadRecord first = describe_road(document, types, ends[0]), *record = data;
    *record = first;
    for (guint i = 1; index == 1 && i < roads->len; i++) {
        RoadRecord other = describe_road(document, types, ends[i]);
        record->type = other.type != first.type ? other.type : record->type;
        record->lanes = other.lanes != first.lanes ? other.lanes : record->lanes;
        record->pavement = other.pavement != first.pavement ? other.pavement : record->pavement;
        record->crossings =
            other.crossings != first.crossings ? other.crossings : record->crossings;
    }
    wpt_recipe ring;
    record->is_echo = index == 1;
    record->offers_type = !shapes_selected_ring(document, &ring);
    record->offers_lanes = record->offers_type &&
                           selection_has_waypoint(document_get_selection(document), ends[0].from);
    return true;
}

static wpt_status set_one_road(wpt_network *network, wpt_link_ends ends, const wpt_link *link,
                               uint32_t field, wpt_error *error)
{
    wpt_status status =
        wpt_network_set_cross_section(network, ends.from, ends.to, link, field, error);
    if (status == WPT_OK && field == WPT_LINK_LANES &&
        wpt_network_has_link(network, ends.to, ends.from))
        status = wpt_network_set_cross_section(network, ends.to, ends.from, link, field, error);
    return status;
}

static wpt_status set_road(Document *document, const void *data, const Field *field,
                           wpt_error *error)
{
    const RoadRecord *record = data;
    if (record->is_echo)
        return WPT_OK;
    if (field->tag == WPT_LINK_ROAD_TYPE) {
        g_autoptr(GArray) types = road_types_list(document);
        g_autofree char *name = g_strdup(
            record->type > 0 ? g_array_index(types, wpt_road_type, record->type - 1).name : NULL);
        return road_types_apply(document, name, error);
    }
    wpt_link link = query_link(document, WPT_NO_ID, WPT_NO_ID);
    link.lanes = record->lanes;
    link.pavement = MAX(record->pavement, 0);
    link.no_crossing = !record->crossings;
    g_autoptr(GArray) roads = shapes_some_selected_roads(document, SIZE_MAX);
    wpt_status status = WPT_OK;
    for (guint i = 0; status == WPT_OK && i < roads->len; i++)
        status = set_one_road(document_get_network(document),
                              g_array_index(roads, wpt_link_ends, i), &link, field->tag, error);
    return status;
}

const Sheet road_sheet = {N_("Edit Road"), road_fields, sizeof(RoadRecord), get_road, set_road};

static bool is_two_way(const void *record)
{
    return ((const wpt_road_type *)record)->oncoming_lanes > 0;
}

#define TYPE(member) offsetof(wpt_road_type, member)

static const Field road_type_fields[] = {
    {N_("Name"), FIELD_TEXT, TYPE(name)},
    {N_("Lanes"), FIELD_INTEGER, TYPE(lanes), N_("In the direction in which the road is drawn"),
     .minimum = 1, .maximum = WPT_MAX_LANES},
    {N_("Oncoming lanes"), FIELD_INTEGER, TYPE(oncoming_lanes), N_("0 makes a one-way road"),
     .maximum = WPT_MAX_LANES},
    {N_("Lane width"), FIELD_LENGTH, TYPE(lane_width)},
    {N_("Median"), FIELD_LENGTH, TYPE(median), .applies = is_two_way},
    {N_("Shoulders"), FIELD_LENGTH, TYPE(shoulder)},
    {N_("Pavements"), FIELD_LENGTH, TYPE(pavement)},
    {N_("Speed limit"), FIELD_SPEED, TYPE(speed)},
    {N_("Rank"), FIELD_INTEGER, TYPE(rank),
     N_("A higher rank draws more traffic and has right of way"), .maximum = WPT_MAX_RANK},
    {NULL},
};

static bool get_road_type(Document *document, size_t index, void *record)
{
    wpt_road_type *type = record;
    if (index > 0 ||
        !road_types_find(document, document_get_options(document)->shown_road_type, type))
        return false;
    type->name = road_types_title(document, type->name);
    return true;
}

static wpt_status set_road_type(Document *document, const void *record, const Field *field,
                                wpt_error *error)
{
    EditOptions *options = document_get_options(document);
    const char *old = options->shown_road_type;
    wpt_road_type type = *(const wpt_road_type *)record;
    type.name = field->type == FIELD_TEXT ? g_intern_string(type.name) : old;
    wpt_status status = road_types_realise(document, old, &type.id, error);
    if (status == WPT_OK)
        status = wpt_network_set_road_type(document_get_network(document), type.id, &type, error);
    if (status == WPT_OK) {
        options->road_type = options->road_type == old ? type.name : options->road_type;
        options->shown_road_type = type.name;
    }
    return status;
}

const Sheet road_type_sheet = {N_("Change Road Type"), road_type_fields, sizeof(wpt_road_type),
                               get_road_type, set_road_type};
