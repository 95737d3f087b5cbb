/* Short lists of ids. */
#include "model/id-list.h"

#include "support/array.h"

#include <string.h>

static wpt_id *writable_items(id_list *list)
{
    return list->capacity ? list->heap : list->local;
}

static bool grow(id_list *list)
{
    wpt_id *heap = memory_alloc(list->allocator, 2 * (size_t)list->count * sizeof *heap);
    if (!heap)
        return false;
    memcpy(heap, id_list_items(list), list->count * sizeof *heap);
    if (list->capacity)
        memory_free(list->allocator, list->heap);
    list->heap = heap;
    list->capacity = 2 * list->count;
    return true;
}

bool id_list_insert(id_list *list, size_t index, wpt_id id)
{
    if (list->count == (list->capacity ? list->capacity : ID_LIST_LOCAL) && !grow(list))
        return false;
    wpt_id *items = writable_items(list);
    for (size_t i = list->count++; i > index; i--)
        items[i] = items[i - 1];
    items[index] = id;
    return true;
}

bool id_list_add_sorted(id_list *list, wpt_id id)
{
    const wpt_id *items = id_list_items(list);
    size_t index = list->count;
    while (index > 0 && items[index - 1] > id)
        index--;
    return (index > 0 && items[index - 1] == id) || id_list_insert(list, index, id);
}

bool id_list_copy(id_list *copy, const id_list *list)
{
    *copy = *list;
    copy->allocator = NULL;
    if (!list->capacity)
        return true;
    copy->heap = array_copy(list->heap, list->capacity, sizeof *list->heap);
    if (copy->heap)
        return true;
    *copy = (id_list){0};
    return false;
}

bool id_list_remove(id_list *list, wpt_id id)
{
    size_t before = list->count;
    list->count = (uint32_t)ids_remove(writable_items(list), before, id);
    return list->count < before;
}

void id_list_free(id_list *list)
{
    if (list->capacity)
        memory_free(list->allocator, list->heap);
    *list = (id_list){.allocator = list->allocator};
}

size_t id_list_give(const id_list *list, const wpt_id **ids)
{
    if (ids)
        *ids = list ? id_list_items(list) : NULL;
    return list ? list->count : 0;
}

size_t ids_remove(wpt_id *ids, size_t count, wpt_id id)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (ids[i] != id)
            ids[kept++] = ids[i];
    return kept;
}
