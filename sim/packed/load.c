/* Packing a map, and loading one. */
#include "crowd/map/map.h"
#include "packed/edition.h"
#include "packed/packed.h"
#include "packed/sound.h"
#include "support/sized.h"
#include "support/stream.h"

#include <waypoint/packed.h>
#include <waypoint/runtime.h>

/* Writing changes nothing in the map. */
static void write_bake(packer *pack, const wpt_map *map)
{
    bake_header header = {BAKE_EDITION, map->catalogue.baked, map->network_fingerprint,
                          map->fingerprint};
    ARCHIVE(&pack->bytes, header);
    pass_bake(pack, (wpt_map *)map);
}

wpt_status wpt_map_pack(const wpt_map *map, void **bytes, size_t *length, wpt_error *error)
{
    packer pack = {0};
    *bytes = NULL;
    write_bake(&pack, map);
    size_t size = pack.bytes.position;
    uint8_t *bake = memory_calloc(map->allocator, size, 1);
    if (!bake)
        return FAIL_MEMORY(error);
    pack = (packer){{.target = bake, .size = size}};
    write_bake(&pack, map);
    wpt_status status = wpt_network_pack(map->network, bake, size, bytes, length, error);
    memory_free(map->allocator, bake);
    return status;
}

/* What is missing reads as zeroes. */
static bake_header read_header(archive *bytes)
{
    bake_header header;
    ARCHIVE(bytes, header);
    return header;
}

/* Returns where the bake lies in a block that is now the map's, or NULL without memory. */
static const uint8_t *keep_bake(wpt_map *map, packed_bake bake)
{
    if (bake.block) {
        map->packed = *bake.block;
        *bake.block = NULL;
        return bake.bytes;
    }
    map->packed = memory_alloc(map->allocator, bake.length);
    if (!map->packed)
        return NULL;
    prefer_large_pages(map->packed, bake.length);
    return memcpy(map->packed, bake.bytes, bake.length);
}

static bool is_sound(const wpt_map *map)
{
    for (size_t i = 0; i < COUNT_OF(map->ways); i++)
        EXPECT(routes_are_sound(&map->ways[i]) && tracks_are_sound(&map->ways[i]));
    return map->ways[1].crossings.count == 0 && footpaths_are_sound(map->footpaths, &map->ways[0]);
}

wpt_status bake_unpack(wpt_map *map, packed_bake bake)
{
    packer pack = {{.source = bake.bytes, .size = bake.length}};
    bake_header header = read_header(&pack.bytes);
    if (header.edition != BAKE_EDITION || header.types != map->catalogue.baked)
        return WPT_ERROR_FORMAT;
    if (!bake.is_from_same_file &&
        header.network_fingerprint != network_fingerprint(map->network, map->ids, map->id_count))
        return WPT_ERROR_FORMAT;
    map->network_fingerprint = header.network_fingerprint;
    map->fingerprint = header.bake_fingerprint;
    pack.bytes.source = keep_bake(map, bake);
    map->footpaths = foot_map_new(map->allocator);
    if (!pack.bytes.source || !map->footpaths)
        return WPT_ERROR_MEMORY;
    pass_bake(&pack, map);
    bool fits = !pack.bytes.damaged && pack.bytes.position == bake.length && is_sound(map) &&
                header.bake_fingerprint == bake_fingerprint(map, map->catalogue.type_count);
    return fits ? WPT_OK : WPT_ERROR_FORMAT;
}

void wpt_map_load_options_defaults(wpt_map_load_options *options, size_t size)
{
    sized_give(options, size, &(wpt_map_load_options){0}, sizeof(wpt_map_load_options));
}

static wpt_status take_options(wpt_map_load_options *ours, const wpt_map_load_options *theirs,
                               wpt_error *error)
{
    *ours = (wpt_map_load_options){0};
    if (theirs)
        TRY(sized_take(ours, sizeof *ours, theirs, error));
    return allocator_check(ours->allocator, error);
}

static wpt_status fill(wpt_map *map, packed_bake file, const char *name,
                       const wpt_map_load_options *options, wpt_error *error)
{
    packed_bake bake = {.block = file.block, .is_from_same_file = true};
    TRY(wpt_network_unpack(file.bytes, file.length, name, map->allocator, &map->network,
                           &bake.bytes, &bake.length, error));
    uint64_t types = read_header(&(archive){.source = bake.bytes, .size = bake.length}).types |
                     started_types(map->network) | options->extra_types;
    wpt_status status = map_fill(map, types, options->bake_again ? (packed_bake){0} : bake, error);
    if (status != WPT_OK)
        error_locate(error, name, 0);
    return status;
}

static wpt_status load(packed_bake file, const char *name, const wpt_map_load_options *options,
                       wpt_map **map, wpt_error *error)
{
    wpt_map *made = map_new(options->allocator, &current_bake_rules);
    if (!made)
        return FAIL_MEMORY(error);
    return map_hand_over(made, fill(made, file, name, options, error), map);
}

wpt_status wpt_map_load_memory(const void *bytes, size_t length, const char *name,
                               const wpt_map_load_options *options, wpt_map **map, wpt_error *error)
{
    wpt_map_load_options chosen;
    *map = NULL;
    TRY(take_options(&chosen, options, error));
    return load((packed_bake){bytes, length}, name, &chosen, map, error);
}

wpt_status wpt_map_load(const char *file_name, const wpt_map_load_options *options, wpt_map **map,
                        wpt_error *error)
{
    wpt_map_load_options chosen;
    *map = NULL;
    TRY(take_options(&chosen, options, error));
    text_buffer file = {.allocator = chosen.allocator};
    wpt_status status = stream_read_file(file_name, &file, error);
    void *block = file.text;
    if (status == WPT_OK)
        status = load((packed_bake){block, file.length, &block}, file_name, &chosen, map, error);
    memory_free(chosen.allocator, block);
    return status;
}

bool wpt_map_was_prebaked(const wpt_map *map)
{
    return map->packed != NULL;
}

const wpt_network *wpt_map_network(const wpt_map *map)
{
    return map->network;
}
