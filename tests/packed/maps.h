/* Networks to pack, and what the tests of packed maps do with them. */
#ifndef TESTS_PACKED_MAPS_H
#define TESTS_PACKED_MAPS_H

#include "support/support.h"

#include <waypoint/sim.h>

#define OK(call) ASSERT_OK(call, failure)

extern wpt_error failure;

/* Every sample and every fixture of a network, from the top of the source tree. */
size_t network_count(void);
const char *network_path(size_t index);

/* Small, with something of everything. */
#define VILLAGE "tests/packed/village.xml"

typedef struct packed {
    uint8_t *bytes; /* free with wpt_free() */
    size_t length;
} packed;

wpt_map *bake_file(const char *relative_path, uint64_t extra_types);
packed pack_map(const wpt_map *map);
packed pack_file(const char *relative_path);

/* `options` may be NULL. */
wpt_map *load_packed(packed file, const wpt_map_load_options *options);

/* Of the map's own scene, after a while in each mode. */
uint64_t hash_of_run(wpt_map *map);

void assert_same_network(const wpt_network *a, const wpt_network *b);

#endif
