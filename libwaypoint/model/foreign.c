/* Lists of XML that we do not understand. */
#include "model/foreign.h"

#include "support/text.h"

#include <string.h>

static size_t place_of(const foreign_list *list, element which, uint64_t key)
{
    size_t low = 0, high = list->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const foreign *item = &list->items[middle];
        if (item->element < which || (item->element == which && item->key < key))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const foreign *foreign_find(const foreign_list *list, element which, uint64_t key)
{
    if (!list)
        return NULL;
    size_t at = place_of(list, which, key);
    bool found = at < list->count && list->items[at].element == which && list->items[at].key == key;
    return found ? &list->items[at] : NULL;
}

static void free_texts(const foreign_list *list, foreign *item)
{
    for (int place = 0; place < FOREIGN_PLACES; place++)
        memory_free(list->allocator, item->text[place]);
}

bool foreign_put(foreign_list *list, const foreign *item)
{
    foreign copy = {item->element, item->key, {NULL}};
    bool copied = true;
    for (int place = 0; place < FOREIGN_PLACES && copied; place++) {
        const char *text = item->text[place];
        copy.text[place] = text ? text_copy_with(list->allocator, text, strlen(text)) : NULL;
        copied = copy.text[place] || !text;
    }
    if (copied) {
        foreign_remove(list, copy.element, copy.key);
        size_t at = place_of(list, copy.element, copy.key);
        if (ARRAY_INSERT(*list, at, copy))
            return true;
    }
    free_texts(list, &copy);
    return false;
}

bool foreign_copy(foreign_list *copy, const foreign_list *list)
{
    *copy = (foreign_list){.allocator = copy->allocator};
    for (size_t i = 0; i < list->count; i++)
        if (!foreign_put(copy, &list->items[i])) {
            foreign_free(copy);
            return false;
        }
    return true;
}

void foreign_remove(foreign_list *list, element which, uint64_t key)
{
    if (!foreign_find(list, which, key))
        return;
    size_t at = place_of(list, which, key);
    free_texts(list, &list->items[at]);
    ARRAY_REMOVE(*list, at);
}

void foreign_free(foreign_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free_texts(list, &list->items[i]);
    ARRAY_FREE(*list);
    *list = (foreign_list){.allocator = list->allocator};
}

uint64_t foreign_ban_key(wpt_ban ban)
{
    return (uint64_t)ban.from << 32 | (uint32_t)ban.to;
}

/* FNV-1a. */
uint64_t foreign_text_key(const char *text)
{
    uint64_t hash = UINT64_C(14695981039346656037);
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * UINT64_C(1099511628211);
    return hash;
}

uint64_t foreign_movement_key(wpt_movement movement)
{
    return foreign_ban_key((wpt_ban){movement.from, movement.to}) ^
           (uint64_t)movement.exit * UINT64_C(0x9e3779b97f4a7c15);
}

uint64_t foreign_link_property_key(wpt_id to, const char *key)
{
    return foreign_text_key(key) + (uint64_t)to;
}

void foreign_rekey(foreign_list *list, element which, uint64_t key, uint64_t new_key)
{
    if (!foreign_find(list, which, key) || foreign_find(list, which, new_key))
        return;
    size_t at = place_of(list, which, key);
    foreign item = list->items[at];
    ARRAY_REMOVE(*list, at);
    item.key = new_key;
    at = place_of(list, which, new_key);
    array_open_gap(list->items, list->count++, at, sizeof item);
    list->items[at] = item;
}
