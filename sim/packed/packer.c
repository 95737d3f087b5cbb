/* Moving arrays between a map and its packed bake. */
#include "packed/packer.h"

#include "base/pages.h"

#include <string.h>

enum {
    ITEM_ALIGNMENT = 8
};

static void align(archive *bytes)
{
    uint8_t zeroes[ITEM_ALIGNMENT] = {0};
    archive_words(bytes, zeroes, (0 - bytes->position) % ITEM_ALIGNMENT);
}

static void *write_items(archive *out, void *items, size_t count, size_t item_size)
{
    uint32_t shape[] = {(uint32_t)item_size, items ? (uint32_t)count : 0};
    ARCHIVE(out, shape);
    void *copy = out->target && items ? out->target + out->position : NULL;
    archive_words(out, items, shape[1] * item_size);
    align(out);
    return copy;
}

/* As in a fresh bake, there is room for one item past the last. */
static void *read_items(packer *pack, size_t *count, size_t item_size)
{
    uint32_t shape[2];
    ARCHIVE(&pack->bytes, shape);
    const uint8_t *source = archive_take(&pack->bytes, shape[1], item_size);
    align(&pack->bytes);
    if (!source || shape[0] != item_size || (*count != SIZE_MAX && *count != shape[1])) {
        pack->status = WPT_ERROR_FORMAT;
        return NULL;
    }
    *count = shape[1];
    size_t size = *count * item_size;
    uint8_t *items = memory_alloc(pack->allocator, size + item_size);
    if (!items) {
        pack->status = WPT_ERROR_MEMORY;
        return NULL;
    }
    prefer_large_pages(items, size);
    memcpy(items, source, size);
    memset(items + size, 0, item_size);
    return items;
}

void *pass_items(packer *pack, void *items, size_t *count, size_t item_size)
{
    void *first;
    if (!archive_is_restoring(&pack->bytes)) {
        memcpy(&first, items, sizeof first);
        align(&pack->bytes);
        return write_items(&pack->bytes, first, *count, item_size);
    }
    align(&pack->bytes);
    first = pack->status == WPT_OK ? read_items(pack, count, item_size) : NULL;
    *count = first ? *count : 0;
    memcpy(items, &first, sizeof first);
    return NULL;
}

void pass_flag(packer *pack, bool *flag)
{
    uint32_t word = *flag;
    PASS_NUMBER(pack, word);
    if (archive_is_restoring(&pack->bytes))
        *flag = word != 0;
}
