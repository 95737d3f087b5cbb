/* A short list of ids, which needs no memory of its own for up to four. It starts as {0}. */
#ifndef WAYPOINT_MODEL_ID_LIST_H
#define WAYPOINT_MODEL_ID_LIST_H

#include <waypoint/network.h>

enum {
    ID_LIST_LOCAL = 4
};

typedef struct id_list {
    uint32_t count;
    uint32_t capacity; /* of `heap`; 0 while the ids are local */
    union {
        wpt_id local[ID_LIST_LOCAL];
        wpt_id *heap;
    };
    const wpt_allocator *allocator;
} id_list;

static inline const wpt_id *id_list_items(const id_list *list)
{
    return list->capacity ? list->heap : list->local;
}

static inline size_t id_list_find(const id_list *list, wpt_id id)
{
    const wpt_id *items = id_list_items(list);
    for (size_t i = 0; i < list->count; i++)
        if (items[i] == id)
            return i;
    return WPT_NO_INDEX;
}

static inline bool id_list_has(const id_list *list, wpt_id id)
{
    return id_list_find(list, id) != WPT_NO_INDEX;
}

/* These three give false when memory runs out. */
bool id_list_insert(id_list *list, size_t index, wpt_id id);
bool id_list_add_sorted(id_list *list, wpt_id id); /* unless it is there */
bool id_list_copy(id_list *copy, const id_list *list);

/* Gives whether the id was there. */
bool id_list_remove(id_list *list, wpt_id id);
void id_list_free(id_list *list);

/* Hands a list, which may be NULL, to a caller of the library. */
size_t id_list_give(const id_list *list, const wpt_id **ids);

/* Takes every `id` out of a plain array, and returns the new count. */
size_t ids_remove(wpt_id *ids, size_t count, wpt_id id);

#endif
