/* Moving arrays between a map and its packed bake. */
#include "packed/packer.h"

#include <string.h>

enum {
    ITEM_ALIGNMENT = 8
};

static void align(archive *bytes)
{
    uint8_t zeroes[ITEM_ALIGNMENT] = {0};
    archive_words(bytes, zeroes, (0 - bytes->position) % ITEM_ALIGNMENT);
}

/* As in a fresh bake, an array has room for one more item, which is zeroes. */
static void *write_items(archive *out, void *items, size_t count, size_t item_size)
{
    uint32_t shape[] = {(uint32_t)item_size, items ? (uint32_t)count : 0};
    ARCHIVE(out, shape);
    void *copy = out->target && items ? out->target + out->position : NULL;
    archive_words(out, items, shape[1] * item_size);
    out->position += item_size;
    return copy;
}

static const void *read_items(packer *pack, size_t *count, size_t item_size)
{
    uint32_t shape[2];
    ARCHIVE(&pack->bytes, shape);
    const void *items = archive_take(&pack->bytes, shape[1], item_size);
    archive_take(&pack->bytes, 1, item_size);
    pack->bytes.damaged |= shape[0] != item_size || (*count != SIZE_MAX && *count != shape[1]);
    *count = pack->bytes.damaged ? 0 : shape[1];
    return pack->bytes.damaged ? NULL : items;
}

void *pass_items(packer *pack, void *items, size_t *count, size_t item_size)
{
    align(&pack->bytes);
    void *copy = NULL;
    if (archive_is_restoring(&pack->bytes)) {
        const void *first = read_items(pack, count, item_size);
        memcpy(items, &first, sizeof first);
    } else {
        void *first;
        memcpy(&first, items, sizeof first);
        copy = write_items(&pack->bytes, first, *count, item_size);
    }
    align(&pack->bytes);
    return copy;
}

void pass_flag(packer *pack, bool *flag)
{
    uint32_t word = *flag;
    PASS_NUMBER(pack, word);
    if (archive_is_restoring(&pack->bytes))
        *flag = word != 0;
}
