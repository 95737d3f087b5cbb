/* Reads the root's attributes, and its children other than waypoints. */
#include "model/scene.h"
#include "support/number.h"
#include "xml/elements.h"
#include "xml/reader.h"

#include <string.h>

#define TYPES WPT_SUBJECT_AGENT_TYPE

static void note_root_name(reader *in, const char *name)
{
    for (size_t i = 0; name[i] && i + 1 < sizeof in->root_name; i++)
        in->root_name[i] = name[i] >= 'A' && name[i] <= 'Z' ? (char)(name[i] - 'A' + 'a') : name[i];
    in->root_is_foreign = strcmp(in->root_name, element_rules[ELEMENT_ROOT].name) != 0;
}

/* Comes first, as anything else may be different in a later version. */
static wpt_status check_version(reader *in, const tag *start)
{
    span text;
    double version;
    if (!tag_find(start, "version", &text))
        return WPT_OK;
    text = span_trim(text);
    bool is_number = number_read(text.text, text.length, &version);
    if (strcmp(in->root_name, "osm") == 0)
        return FAIL_FORMAT(in, _("This is an OpenStreetMap file, not a network: import it, under a "
                                 "name that ends in .osm"));
    if (is_number && version > WPT_FORMAT_VERSION)
        return FAIL(in->error, WPT_ERROR_VERSION,
                    _("The file has format version %.*s, and needs a newer release: this one reads "
                      "version %d"),
                    (int)text.length, text.text, WPT_FORMAT_VERSION);
    return WPT_OK;
}

wpt_status read_root(reader *in, const tag *start)
{
    wpt_network *network = in->network;
    header *head = &in->header;
    uint32_t seen;
    note_root_name(in, start->name);
    TRY(check_version(in, start));
    *head = *(const header *)header_layout.defaults;
    TRY(read_attributes(in, start, &header_layout, head, &seen));
    network->core_only = !tag_find(start, "drive", NULL) && !tag_find(start, "scale", NULL) &&
                         !tag_find(start, "y-axis", NULL) && !tag_find(start, "axes", NULL);
    network->loaded_axes = head->axes;
    const wpt_settings settings = {sizeof settings, head->drive,       head->scale,
                                   head->y_down,    head->credit,      head->latitude,
                                   head->longitude, head->grid_spacing};
    record *item = record_store(&network->tables[WPT_SUBJECT_SETTINGS], WPT_SUBJECT_SETTINGS, 0,
                                &settings, NULL);
    if (!item)
        return FAIL_MEMORY(in->error);
    reader_top(in)->owner = &item->foreign;
    return WPT_OK;
}

/* A type may be named before it is defined. It then holds its place with a car's values. */
static wpt_status find_type(reader *in, span name, size_t *index)
{
    record_table *table = &in->network->tables[TYPES];
    record_values values = {.agent_type = built_in_types[WPT_TYPE_CAR]};
    char *copy = text_copy_with(in->allocator, name.text, name.length);
    if (!copy)
        return FAIL_MEMORY(in->error);
    values.agent_type.name = copy;
    wpt_status status = WPT_OK;
    *index = wpt_network_find_agent_type(in->network, copy);
    if (*index == WPT_NO_INDEX) {
        *index = table->rows.count;
        if (*index >= WPT_MAX_AGENT_TYPES) {
            scene_fail_too_many(TYPES, in->error);
            status = WPT_ERROR_LIMIT;
        } else if (!record_store(table, TYPES, (int32_t)*index, &values, NULL)) {
            status = FAIL_MEMORY(in->error);
        } else {
            in->undefined_type_lines[*index] = in->line;
        }
    }
    memory_free(in->allocator, copy);
    return status;
}

wpt_status read_type_names(reader *in, span names, uint64_t *types)
{
    for (span name; next_part(&names, ",", &name);) {
        size_t index;
        TRY(find_type(in, name, &index));
        *types |= UINT64_C(1) << index;
    }
    return WPT_OK;
}

/* What a type leaves out comes from the built-in type of its name, or else of its kind. */
static wpt_status complete_type(reader *in, wpt_agent_type *type, uint32_t seen, int32_t *id)
{
    size_t index;
    TRY(find_type(in, (span){type->name, strlen(type->name)}, &index));
    if (in->defined_types >> index & 1)
        return FAIL_FORMAT(in, _("There is already an agent type “%s”"), type->name);
    in->defined_types |= UINT64_C(1) << index;
    in->undefined_type_lines[index] = 0;
    wpt_agent_type model;
    wpt_agent_type_defaults(&model, sizeof model, type->kind);
    if (index < WPT_BUILT_IN_TYPES)
        model = built_in_types[index];
    for (size_t i = 0; i < record_layouts[TYPES].count; i++)
        if (!(seen >> i & 1))
            field_assign(&record_layouts[TYPES].fields[i], type, &model);
    if (type->kind != model.kind)
        return FAIL_FORMAT(in, _("The built-in type “%s” keeps its name and kind"), type->name);
    *id = (int32_t)index;
    return WPT_OK;
}

static wpt_status place_group(reader *in, int32_t id)
{
    record_table *table = &in->network->tables[WPT_SUBJECT_GROUP];
    if (!(in->open[0].children >> ELEMENT_GROUP & 1))
        record_free(WPT_SUBJECT_GROUP, record_swap(table, 0, NULL));
    if (record_find(table, id))
        return FAIL_FORMAT(in, _("There is already a group %d"), (int)id);
    return WPT_OK;
}

static wpt_status check_obstacle(reader *in, const tag *start, wpt_obstacle *obstacle)
{
    if (obstacle->point_count > 0 && obstacle->radius > 0)
        return FAIL_FORMAT(in, _("An obstacle has a radius or points, not both"));
    const char *lacking = !tag_find(start, "x", NULL)   ? "x"
                          : !tag_find(start, "y", NULL) ? "y"
                                                        : NULL;
    if (obstacle->point_count == 0 && lacking)
        return FAIL_FORMAT(in, _("<%s> lacks the attribute “%s”"), "obstacle", lacking);
    return WPT_OK;
}

static wpt_status keep_record(reader *in, const tag *start, wpt_subject subject,
                              record_values *values, uint32_t seen)
{
    record_table *table = &in->network->tables[subject];
    int32_t id = subject < WPT_SUBJECT_SETTINGS ? table->next_id : 0;
    TRY(record_check(subject, values, in->error));
    if (subject != TYPES && scene_is_full(in->network, subject))
        return scene_fail_too_many(subject, in->error);
    if (subject == WPT_SUBJECT_AGENT_TYPE)
        TRY(complete_type(in, &values->agent_type, seen, &id));
    if (subject == WPT_SUBJECT_OBSTACLE)
        TRY(check_obstacle(in, start, &values->obstacle));
    if (subject == WPT_SUBJECT_EXPORT && (in->open[0].children >> ELEMENT_EXPORT & 1))
        id = table->next_id;
    if (subject == WPT_SUBJECT_GROUP) {
        id = values->group.id;
        TRY(place_group(in, id));
    }
    if (subject == WPT_SUBJECT_ROAD_TYPE) {
        id = values->road_type.id;
        if (record_find(table, id))
            return FAIL_FORMAT(in, _("There is already a road type %d"), (int)id);
    }
    record_values kept = *values;
    if (subject == WPT_SUBJECT_ORDER && (!kept.order.agent_type || !*kept.order.agent_type))
        kept.order.agent_type = built_in_types[WPT_TYPE_CAR].name;
    record *item = record_store(table, subject, id, &kept, NULL);
    if (!item || (subject == WPT_SUBJECT_ORDER && !ARRAY_PUSH(in->order_lines, in->line)))
        return FAIL_MEMORY(in->error);
    reader_top(in)->owner = &item->foreign;
    return WPT_OK;
}

wpt_status read_record(reader *in, const tag *start)
{
    wpt_subject subject = element_rules[reader_top(in)->element].subject;
    if (subject == WPT_SUBJECT_RECIPE)
        return read_recipe(in, start);
    const layout *type = &record_layouts[subject];
    record_values values;
    uint32_t seen;
    memcpy(&values, type->defaults, type->size);
    if (subject == WPT_SUBJECT_AGENT_TYPE)
        values.agent_type.name = NULL;
    wpt_status status = read_attributes(in, start, type, &values, &seen);
    if (status == WPT_OK)
        status = keep_record(in, start, subject, &values, seen);
    layout_release(in->allocator, type, &values);
    return status;
}
