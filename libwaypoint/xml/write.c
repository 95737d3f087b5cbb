/* The canonical form: one thing a line, in a fixed order, so that a change stays on its lines. */
#include "xml/write.h"

#include "xml/elements.h"
#include "xml/markup.h"

#include <string.h>

typedef struct writer {
    text_buffer *out;
    const wpt_network *network;
    wpt_axes axes;
    bool core_only;
    const foreign_list *foreign; /* of the waypoint or record being written */
    size_t depth;
} writer;

/* An element that is being written. */
typedef struct opened {
    element element;
    const foreign *foreign;
    bool has_content;
    size_t attributes; /* where they start in the text */
} opened;

static const char *foreign_text(const foreign *unknown, foreign_place place)
{
    return unknown && unknown->text[place] ? unknown->text[place] : "";
}

/* Writes up to where the attributes go. */
static opened open_tag(writer *to, element which, uint64_t key)
{
    opened tag = {which, foreign_find(to->foreign, which, key), false};
    text_add(to->out, foreign_text(tag.foreign, FOREIGN_BEFORE));
    markup_indent(to->out, to->depth);
    text_add(to->out, "<");
    text_add(to->out, element_rules[which].name);
    tag.attributes = to->out->length;
    if (to->core_only)
        tag.foreign = NULL;
    return tag;
}

static void begin_content(writer *to, opened *tag)
{
    if (tag->has_content)
        return;
    markup_more_attributes(to->out, tag->attributes,
                           foreign_text(tag->foreign, FOREIGN_ATTRIBUTES));
    text_add(to->out, element_is_value(tag->element) ? ">" : ">\n");
    tag->has_content = true;
    to->depth++;
}

static void close_tag(writer *to, opened *tag)
{
    const char *inside = foreign_text(tag->foreign, FOREIGN_INSIDE);
    if (!tag->has_content && !*inside) {
        markup_more_attributes(to->out, tag->attributes,
                               foreign_text(tag->foreign, FOREIGN_ATTRIBUTES));
        text_add(to->out, "/>\n");
        return;
    }
    begin_content(to, tag);
    text_add(to->out, inside);
    to->depth--;
    markup_indent(to->out, element_is_value(tag->element) ? 0 : to->depth);
    text_add(to->out, "</");
    text_add(to->out, element_rules[tag->element].name);
    text_add(to->out, ">\n");
}

static void write_element(writer *to, element which, uint64_t key, const layout *type,
                          const void *values)
{
    opened tag = open_tag(to, which, key);
    markup_fields(to->out, type, values);
    close_tag(to, &tag);
}

static void write_neighbours(writer *to, const node *waypoint)
{
    const id_list *missing = &node_read_details(waypoint)->missing;
    opened tag = open_tag(to, ELEMENT_NEIGHBOURS, 0);
    begin_content(to, &tag);
    markup_ids(to->out, id_list_items(&waypoint->out), waypoint->out.count);
    text_add(to->out, waypoint->out.count > 0 && missing->count > 0 ? "," : "");
    markup_ids(to->out, id_list_items(missing), missing->count);
    close_tag(to, &tag);
}

static void write_values(writer *to, const wpt_waypoint *stored)
{
    wpt_waypoint effective;
    wpt_network_get_waypoint(to->network, stored->id, &effective, sizeof effective);
    for (element which = ELEMENT_SPEED;
         which <= (to->core_only ? ELEMENT_RANK : ELEMENT_BRANCH_RATIO); which++) {
        const field *value = element_field(which);
        if (which > ELEMENT_RANK && field_equal(value, stored, waypoint_layout.defaults) &&
            !foreign_find(to->foreign, which, 0))
            continue;
        opened tag = open_tag(to, which, 0);
        begin_content(to, &tag);
        markup_value(to->out, value, &effective);
        close_tag(to, &tag);
    }
}

static void write_signal(writer *to, const node_details *details)
{
    opened tag = open_tag(to, ELEMENT_SIGNAL, 0);
    markup_fields(to->out, &signal_layout, &details->signal);
    for (size_t i = 0; i < details->phases.count; i++) {
        begin_content(to, &tag);
        write_element(to, ELEMENT_PHASE, i, &phase_layout, &details->phases.items[i]);
    }
    close_tag(to, &tag);
}

static void write_type_names(writer *to, const char *attribute, uint64_t types)
{
    const record_table *table = &to->network->tables[WPT_SUBJECT_AGENT_TYPE];
    text_add(to->out, " ");
    text_add(to->out, attribute);
    text_add(to->out, "=\"");
    for (size_t i = 0; i < table->rows.count; i++)
        if (types >> i & 1) {
            markup_value(to->out, record_layouts[WPT_SUBJECT_AGENT_TYPE].fields,
                         &table->rows.items[i]->as);
            text_add(to->out, types >> i > 1 ? "," : "");
        }
    text_add(to->out, "\"");
}

static void write_link(writer *to, const node *start, const wpt_link *link)
{
    size_t first, properties = node_link_properties(start, link->to, &first);
    if (!link->own && !properties && !foreign_find(to->foreign, ELEMENT_LINK, (uint64_t)link->to))
        return;
    opened tag = open_tag(to, ELEMENT_LINK, (uint64_t)link->to);
    for (size_t i = 0; i < link_layout.count; i++)
        if (!link_layout.fields[i].mask || (link_layout.fields[i].mask & link->own))
            markup_field(to->out, &link_layout.fields[i], link);
    if (link->own & WPT_LINK_CLOSED)
        write_type_names(to, "closed", link->closed_to);
    for (size_t i = first; i < first + properties; i++) {
        const property *item = &start->details->link_properties.items[i].value;
        begin_content(to, &tag);
        write_element(to, ELEMENT_LINK_PROPERTY, foreign_link_property_key(link->to, item->key),
                      &property_layout, item);
    }
    close_tag(to, &tag);
}

static void write_stop(writer *to, const node_details *details)
{
    const halt stop = {details->stop_wait, id_list_items(&details->stop_from),
                       details->stop_from.count, details->stop_order, details->stop_place};
    opened tag = open_tag(to, ELEMENT_STOP, 0);
    markup_fields(to->out, &stop_layout, &stop);
    if (details->stop_types)
        write_type_names(to, "for-types", details->stop_types);
    close_tag(to, &tag);
}

static void write_junction_rules(writer *to, const node_details *details)
{
    const halt approaches = {0, id_list_items(&details->give_way), details->give_way.count};
    if (approaches.from_count > 0)
        write_element(to, ELEMENT_GIVE_WAY, 0, &give_way_layout, &approaches);
    for (size_t i = 0; i < details->connections.count; i++) {
        const wpt_connection *connection = &details->connections.items[i];
        write_element(to, ELEMENT_CONNECTION, foreign_movement_key(connection->movement),
                      &connection_layout, connection);
    }
}

static void write_details(writer *to, const node *waypoint)
{
    const node_details *details = node_read_details(waypoint);
    if (waypoint->has_stop)
        write_stop(to, details);
    if (waypoint->has_building)
        write_element(to, ELEMENT_BUILDING, 0, &building_layout, &(halt){details->building_wait});
    if (waypoint->has_signal)
        write_signal(to, details);
    for (size_t i = 0; i < details->links.count; i++)
        write_link(to, waypoint, &details->links.items[i]);
    for (size_t i = 0; i < details->bans.count; i++)
        write_element(to, ELEMENT_BAN, foreign_ban_key(details->bans.items[i]), &ban_layout,
                      &details->bans.items[i]);
    write_junction_rules(to, details);
    for (size_t i = 0; i < details->properties.count; i++)
        write_element(to, ELEMENT_PROPERTY, foreign_text_key(details->properties.items[i].key),
                      &property_layout, &details->properties.items[i]);
    if (details->paving.role != WPT_PAVING_NONE)
        write_element(to, ELEMENT_PAVEMENT, 0, &paving_layout, &details->paving);
}

static void write_attributes(writer *to, const wpt_waypoint *values)
{
    /* In these two engines z is not the height but a direction on the ground. */
    bool needs_z = to->axes == WPT_AXES_UNITY || to->axes == WPT_AXES_GODOT;
    for (size_t i = 0; i < waypoint_layout.count; i++) {
        const field *which = &waypoint_layout.fields[i];
        bool is_z = which->mask == WPT_FIELD_Z;
        bool allowed = !to->core_only || (is_z && to->axes == WPT_AXES_UNREAL);
        if ((which->flags & FIELD_ALWAYS) || (is_z && needs_z) ||
            (allowed && !field_equal(which, values, waypoint_layout.defaults)))
            markup_field(to->out, which, values);
    }
}

static void write_waypoint(writer *to, const node *waypoint)
{
    wpt_waypoint values;
    node_values(waypoint, &values);
    if (values.group == wpt_network_group_id_at(to->network, 0))
        values.group = WPT_DEFAULT;
    to->foreign = to->core_only ? NULL : &node_read_details(waypoint)->foreign;
    opened tag = open_tag(to, ELEMENT_WAYPOINT, 0);
    write_attributes(to, &values);
    begin_content(to, &tag);
    write_neighbours(to, waypoint);
    write_values(to, &values);
    if (!to->core_only)
        write_details(to, waypoint);
    close_tag(to, &tag);
}

static void write_waypoints(writer *to)
{
    size_t count = to->network->nodes.count;
    wpt_id *ids = memory_alloc(to->out->allocator, (count + 1) * sizeof *ids);
    if (!ids) {
        to->out->failed = true;
        return;
    }
    for (size_t i = 0; i < count; i++)
        ids[i] = to->network->nodes.items[i].id;
    array_sort(ids, count, sizeof *ids, compare_int32);
    for (size_t i = 0; i < count; i++)
        write_waypoint(to, store_find(to->network, ids[i]));
    memory_free(to->out->allocator, ids);
}

/* The records that every network has are written only if they say something. */
static bool goes_without_saying(wpt_subject subject, const record *item)
{
    bool is_single = subject > WPT_SUBJECT_SETTINGS && subject < WPT_SUBJECT_HISTORY;
    const void *implied = is_single ? record_layouts[subject].defaults : NULL;
    if (subject == WPT_SUBJECT_AGENT_TYPE && item->id < WPT_BUILT_IN_TYPES)
        implied = &built_in_types[item->id];
    return implied && item->foreign.count == 0 &&
           layout_equal(&record_layouts[subject], &item->as, implied);
}

static void write_obstacle(writer *to, const wpt_obstacle *obstacle)
{
    const layout *type = &record_layouts[WPT_SUBJECT_OBSTACLE];
    opened tag = open_tag(to, ELEMENT_OBSTACLE, 0);
    for (const field *which = type->fields; which < type->fields + type->count; which++)
        if (((which->flags & FIELD_ALWAYS) && obstacle->point_count == 0) ||
            !field_equal(which, obstacle, type->defaults))
            markup_field(to->out, which, obstacle);
    close_tag(to, &tag);
}

static void write_recipe(writer *to, const wpt_recipe *recipe)
{
    opened tag =
        open_tag(to, recipe->kind == WPT_RECIPE_CURVE ? ELEMENT_CURVE : ELEMENT_ROUNDABOUT, 0);
    write_recipe_attributes(to->out, recipe);
    close_tag(to, &tag);
}

static void write_records(writer *to, element which)
{
    wpt_subject subject = element_rules[which].subject;
    const record_table *table = &to->network->tables[subject];
    for (size_t i = 0; i < table->rows.count && !to->core_only; i++) {
        const record *item = table->rows.items[i];
        to->foreign = &item->foreign;
        if (which == ELEMENT_OBSTACLE)
            write_obstacle(to, &item->as.obstacle);
        else if (subject == WPT_SUBJECT_RECIPE)
            write_recipe(to, &item->as.recipe);
        else if (!goes_without_saying(subject, item))
            write_element(to, which, 0, &record_layouts[subject], &item->as);
    }
}

header write_header_of(const wpt_network *network)
{
    const wpt_settings *settings = store_settings(network);
    header head = *(const header *)header_layout.defaults;
    head.drive = settings->drive;
    head.scale = settings->scale;
    head.y_down = settings->y_down;
    head.next_id = (double)network->next_id;
    head.credit = settings->credit;
    head.latitude = settings->latitude;
    head.longitude = settings->longitude;
    head.grid_spacing = settings->grid_spacing;
    return head;
}

/* Comments before the root stay even in a core-only file, as they often hold a licence. */
void write_network(text_buffer *out, const wpt_network *network, const header *head, bool core_only)
{
    static const element leading[] = {ELEMENT_SCENE,      ELEMENT_BACKDROP,  ELEMENT_EXPORT,
                                      ELEMENT_AGENT_TYPE, ELEMENT_ROAD_TYPE, ELEMENT_GROUP};
    const foreign_list *unknown = &store_single(network, WPT_SUBJECT_SETTINGS)->foreign;
    writer to = {out, network, head->axes, core_only, unknown, 0};
    text_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    opened root = open_tag(&to, ELEMENT_ROOT, 0);
    markup_fields(out, &header_layout, head);
    begin_content(&to, &root);
    for (size_t i = 0; i < COUNT_OF(leading); i++)
        write_records(&to, leading[i]);
    write_waypoints(&to);
    write_records(&to, ELEMENT_CURVE); /* and roundabouts */
    write_records(&to, ELEMENT_OBSTACLE);
    write_records(&to, ELEMENT_ORDER);
    close_tag(&to, &root);
    text_add(out, foreign_text(foreign_find(unknown, ELEMENT_DOCUMENT, 0), FOREIGN_BEFORE));
}
