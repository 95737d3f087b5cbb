/* Records and their tables. */
#include "model/record.h"

#include "model/rect.h"
#include "support/error.h"
#include "support/text.h"

#include <string.h>

static void note_id(wpt_subject subject, record *item)
{
    if (subject == WPT_SUBJECT_GROUP)
        item->as.group.id = item->id;
    else if (subject == WPT_SUBJECT_OBSTACLE)
        item->as.obstacle.id = item->id;
    else if (subject == WPT_SUBJECT_ORDER)
        item->as.order.id = item->id;
    else if (subject == WPT_SUBJECT_RECIPE)
        item->as.recipe.id = item->id;
    else if (subject == WPT_SUBJECT_ROAD_TYPE)
        item->as.road_type.id = item->id;
}

record *record_new(const wpt_allocator *allocator, wpt_subject subject, int32_t id,
                   const void *values, const foreign_list *unknown)
{
    record *item = memory_calloc(allocator, 1, sizeof *item);
    if (!item)
        return NULL;
    item->id = id;
    item->foreign.allocator = allocator;
    memcpy(&item->as, values, record_layouts[subject].size);
    note_id(subject, item);
    if (layout_own(allocator, &record_layouts[subject], &item->as) &&
        (!unknown || foreign_copy(&item->foreign, unknown)))
        return item;
    record_free(subject, item);
    return NULL;
}

void record_free(wpt_subject subject, record *item)
{
    if (!item)
        return;
    const wpt_allocator *allocator = item->foreign.allocator;
    layout_release(allocator, &record_layouts[subject], &item->as);
    foreign_free(&item->foreign);
    memory_free(allocator, item);
}

static size_t place_of(const record_table *table, int32_t id)
{
    size_t low = 0, high = table->rows.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (table->rows.items[middle]->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

record *record_find(const record_table *table, int32_t id)
{
    size_t at = place_of(table, id);
    return at < table->rows.count && table->rows.items[at]->id == id ? table->rows.items[at] : NULL;
}

record *record_swap(record_table *table, int32_t id, record *item)
{
    size_t at = place_of(table, id);
    record *old = record_find(table, id);
    if (old && !item)
        ARRAY_REMOVE(table->rows, at);
    if (item && !old)
        array_open_gap(table->rows.items, table->rows.count++, at, sizeof(record *));
    if (item)
        table->rows.items[at] = item;
    if (item && id >= table->next_id)
        table->next_id = id + 1;
    return old;
}

record *record_store(record_table *table, wpt_subject subject, int32_t id, const void *values,
                     const foreign_list *unknown)
{
    if (!ARRAY_RESERVE(table->rows, table->rows.count + 1))
        return NULL;
    record *item = record_new(table->rows.allocator, subject, id, values, unknown);
    if (item)
        record_free(subject, record_swap(table, id, item));
    return item;
}

/* Lists of closed types are split at commas and trimmed. */
static bool is_type_name(const char *name)
{
    return name && *name && !strchr(name, ',') && !text_is_space(name[0]) &&
           !text_is_space(name[strlen(name) - 1]);
}

wpt_status record_check(wpt_subject subject, const record_values *values, wpt_error *error)
{
    TRY(layout_check(&record_layouts[subject], values, LAYOUT_ALL, error));
    if (subject == WPT_SUBJECT_AGENT_TYPE && !is_type_name(values->agent_type.name))
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("An agent type needs a name, without commas or spaces at its ends"));
    if (subject == WPT_SUBJECT_ROAD_TYPE && !(values->road_type.name && *values->road_type.name))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A road type needs a name"));
    if (subject != WPT_SUBJECT_OBSTACLE)
        return WPT_OK;
    const wpt_obstacle *obstacle = &values->obstacle;
    if (obstacle->point_count > 0 ? obstacle->point_count < 3 : obstacle->radius == 0)
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("An obstacle needs a radius above 0, or at least three points"));
    return WPT_OK;
}

wpt_rect obstacle_bounds(const wpt_obstacle *obstacle)
{
    if (obstacle->point_count == 0)
        return rect_around(obstacle->position, obstacle->radius);
    wpt_rect bounds = RECT_EMPTY;
    for (size_t i = 0; i < obstacle->point_count; i++)
        bounds = rect_union(bounds, rect_around(obstacle->points[i], 0));
    return bounds;
}
