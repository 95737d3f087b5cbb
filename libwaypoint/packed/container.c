/* A header with a checksum, then the network, then the bake. */
#include "packed/container.h"

#include "support/error.h"
#include "support/stream.h"

#include <stdlib.h>
#include <string.h>
#include <waypoint/packed.h>

/* As in PNG, the mark does not survive a transfer that takes the file for text. */
static const char mark[8] = {'\x89', 'W', 'P', 'M', 'A', 'P', '\r', '\n'};

/* The header is five little-endian 64-bit words. */
enum {
    AT_VERSION = 8,
    AT_CHECKSUM = 16, /* of all that follows it */
    AT_NETWORK_LENGTH = 24,
    AT_BAKE_LENGTH = 32,
    HEADER_SIZE = 40,
};

static inline uint64_t get_word(const uint8_t *bytes)
{
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

static void put_word(uint8_t *bytes, uint64_t word)
{
    for (int i = 0; i < 8; i++)
        bytes[i] = (uint8_t)(word >> 8 * i);
}

/* It can be undone, so a change to any one word changes the result. */
static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash + word + 1) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

/* Four sums side by side keep up with memory, where one would wait for its own multiplications. */
static uint64_t checksum(const uint8_t *file, size_t length)
{
    uint64_t sums[4] = {0};
    size_t at = AT_NETWORK_LENGTH;
    for (; length - at >= sizeof sums; at += sizeof sums)
        for (size_t i = 0; i < 4; i++)
            sums[i] = mix(sums[i], get_word(file + at + 8 * i));
    uint64_t hash = mix(mix(mix(mix(0, sums[0]), sums[1]), sums[2]), sums[3]);
    for (; at < length; at++)
        hash = mix(hash, file[at]);
    return hash;
}

/* The network is padded with zeroes, so that the bake's numbers can be used where they lie. */
static uint64_t bake_offset(uint64_t network_length)
{
    return HEADER_SIZE + (network_length + 7) / 8 * 8;
}

bool container_is_packed(const void *bytes, size_t length)
{
    return bytes && length >= 6 && memcmp(bytes, mark, 6) == 0;
}

static wpt_status fail_truncated(wpt_error *error)
{
    return FAIL(error, WPT_ERROR_FORMAT,
                _("The packed map is damaged: it ends too early, as if truncated"));
}

static wpt_status check_header(const uint8_t *file, size_t length, wpt_error *error)
{
    static const char pointer[] = "version https://git-lfs";
    if (!file || length == 0)
        return FAIL(error, WPT_ERROR_FORMAT, _("The file is empty"));
    if (length >= sizeof pointer && memcmp(file, pointer, sizeof pointer - 1) == 0)
        return FAIL(error, WPT_ERROR_FORMAT,
                    _("This is only Git LFS’s pointer to the file. Fetch it with “git lfs pull”"));
    if (!container_is_packed(file, length))
        return FAIL(error, WPT_ERROR_FORMAT,
                    _("This is not a packed map. Make one with “waypoint convert town.xml "
                      "town.wpmap”"));
    if (length > WPT_MAX_FILE_BYTES)
        return stream_too_large(error);
    if (length < HEADER_SIZE)
        return fail_truncated(error);
    if (memcmp(file, mark, sizeof mark) != 0)
        return FAIL(error, WPT_ERROR_FORMAT,
                    _("The packed map is damaged: its line ends were changed, as if it were text"));
    return WPT_OK;
}

wpt_status container_open(container *parts, const void *bytes, size_t length, wpt_error *error)
{
    const uint8_t *file = bytes;
    TRY(check_header(file, length, error));
    uint64_t version = get_word(file + AT_VERSION);
    if (version > WPT_PACKED_VERSION && version <= UINT16_MAX)
        return FAIL(error, WPT_ERROR_VERSION,
                    _("The packed map has version %d, and needs a newer release: this one reads "
                      "version %d"),
                    (int)version, WPT_PACKED_VERSION);
    uint64_t network_length = get_word(file + AT_NETWORK_LENGTH);
    uint64_t bake_length = get_word(file + AT_BAKE_LENGTH);
    bool is_plausible = version == WPT_PACKED_VERSION && network_length <= WPT_MAX_FILE_BYTES &&
                        bake_length <= WPT_MAX_FILE_BYTES;
    if (is_plausible && bake_offset(network_length) + bake_length > length)
        return fail_truncated(error);
    if (!is_plausible || bake_offset(network_length) + bake_length != length ||
        get_word(file + AT_CHECKSUM) != checksum(file, length))
        return FAIL(error, WPT_ERROR_FORMAT,
                    _("The packed map is damaged: it does not match its checksum"));
    *parts = (container){(const char *)file + HEADER_SIZE, (size_t)network_length,
                         file + bake_offset(network_length), (size_t)bake_length};
    return WPT_OK;
}

wpt_status container_write(const container *parts, void **bytes, size_t *length, wpt_error *error)
{
    uint64_t total = bake_offset(parts->network_length) + parts->bake_length;
    if (parts->bake_length > WPT_MAX_FILE_BYTES || total > WPT_MAX_FILE_BYTES)
        return stream_too_large(error);
    uint8_t *file = calloc((size_t)total, 1);
    if (!file)
        return FAIL_MEMORY(error);
    memcpy(file, mark, sizeof mark);
    put_word(file + AT_VERSION, WPT_PACKED_VERSION);
    put_word(file + AT_NETWORK_LENGTH, parts->network_length);
    put_word(file + AT_BAKE_LENGTH, parts->bake_length);
    if (parts->network_length > 0)
        memcpy(file + HEADER_SIZE, parts->network, parts->network_length);
    if (parts->bake_length > 0)
        memcpy(file + bake_offset(parts->network_length), parts->bake, parts->bake_length);
    put_word(file + AT_CHECKSUM, checksum(file, (size_t)total));
    *bytes = file;
    *length = (size_t)total;
    return WPT_OK;
}
