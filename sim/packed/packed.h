/*
 * A bake as bytes. It is only a cache of what the network gives, so one that another release made,
 * or that fails any check, is dropped and the network is baked again.
 */
#ifndef SIM_PACKED_PACKED_H
#define SIM_PACKED_PACKED_H

#include "map/map.h"
#include "packed/packer.h"

/* The start of a packed bake. Every release reads the first two fields. */
typedef struct bake_header {
    uint64_t edition;
    uint64_t types; /* bit n: it was baked for agent type n */
    uint64_t network_fingerprint, bake_fingerprint;
} bake_header;

/*
 * Fills the ways, the footpaths and the fingerprints of a map that has only its catalogue and its
 * graphs. Gives WPT_ERROR_FORMAT if the bake cannot be used. After any failure the map is only fit
 * to be freed.
 */
wpt_status bake_unpack(wpt_map *map, packed_bake bake);

/* contents.c: all that follows the header. */
void pass_bake(packer *pack, wpt_map *map);

#endif
