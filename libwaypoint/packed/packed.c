/* The public calls that put a network into a packed map, and take it out again. */
#include "packed/container.h"
#include "packed/scanner.h"

wpt_status wpt_network_pack(const wpt_network *network, const void *bake, size_t bake_length,
                            void **bytes, size_t *length, wpt_error *error)
{
    char *text;
    size_t text_length;
    *bytes = NULL;
    TRY(wpt_network_save_memory(network, &text, &text_length, error));
    const container parts = {text, text_length, bake, bake ? bake_length : 0};
    wpt_status status = container_write(&parts, bytes, length, error);
    wpt_free(text);
    return status;
}

wpt_status wpt_network_unpack(const void *bytes, size_t length, const char *name,
                              const wpt_allocator *allocator, wpt_network **network,
                              const void **bake, size_t *bake_length, wpt_error *error)
{
    wpt_error cause = {0};
    container parts;
    *network = NULL;
    TRY(allocator_check(allocator, error));
    wpt_status status = container_open(&parts, bytes, length, &cause);
    if (status == WPT_OK) {
        span text = {parts.network, parts.network_length};
        status = read_document(scan_canonical, &text, name, allocator, network, &cause);
    }
    if (status == WPT_OK) {
        (*network)->was_packed = true;
        *bake = parts.bake;
        *bake_length = parts.bake_length;
    }
    return read_report(status, &cause, name, error);
}
