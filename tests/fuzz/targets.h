/* The fuzz targets. Each takes any bytes, and aborts if the libraries break a promise. */
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include <stdio.h>
#include <stdlib.h>
#include <waypoint/sim.h>
#include <waypoint/waypoint.h>

#define PROMISE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: broken promise: %s\n", __FILE__, __LINE__, #condition);        \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

typedef struct fuzz_target {
    const char *name;
    void (*run)(const uint8_t *bytes, size_t length);
} fuzz_target;

/* Ends with a NULL name. */
extern const fuzz_target fuzz_targets[];

/* Runs a simulation for a while, and checks that its poses are numbers. */
void fuzz_take_steps(wpt_sim *sim);

enum {
    PATCH_SIZE = 7
};

/* Two bytes choose a word, and the third what to do with the other four. Returns the new size. */
size_t fuzz_patch(uint8_t *bytes, size_t size, const uint8_t *patch);

void fuzz_xml(const uint8_t *bytes, size_t length);
void fuzz_osm(const uint8_t *bytes, size_t length);
void fuzz_bake(const uint8_t *bytes, size_t length);
void fuzz_snapshot(const uint8_t *bytes, size_t length);
void fuzz_version_1(const uint8_t *bytes, size_t length);
void fuzz_packed(const uint8_t *bytes, size_t length);
void fuzz_packed_bake(const uint8_t *bytes, size_t length);

enum {
    SNAPSHOT_SCENES = 4,    /* the first byte of an input picks one, */
    SNAPSHOT_ON_EDITED = 4, /* and with this bit it is restored on an edited network */
};

size_t fuzz_snapshot_words(size_t scene);
size_t fuzz_packed_bake_words(void);

#endif
