/* What the tests of saved games share. They use the `network` and the `sim` of sim/watch.h. */
#ifndef TESTS_SAVES_GAMES_H
#define TESTS_SAVES_GAMES_H

#include "saves/fixtures.h"
#include "sim/watch.h"

typedef struct snapshot {
    uint8_t *bytes; /* the caller frees them */
    size_t size;
} snapshot;

snapshot save(void);
void load_network(const fixture *game);

/* A file that the release which wrote this version left. It lasts until the test ends. */
const char *read_fixture(const fixture *game, int version, const char *ending, size_t *size);

/* Replaces `sim` with an empty one on a new bake of `network`. */
void start_empty(uint64_t extra_types);

/* Restores a kept game on `sim`, and starts to watch it. */
void open_fixture(const fixture *game, int version);

/* Starts to watch a `sim` that has just been restored. */
void watch_restored(void);

/* Makes the checksum of a snapshot good again. */
void seal(snapshot saved);

#endif
