/* The scenes: a kind of jam each, with the flow and the longest wait that it must keep. */
#ifndef TESTS_SCENES_TABLE_H
#define TESTS_SCENES_TABLE_H

#include "scenes/layouts.h"

#include <stddef.h>

typedef enum scene_use {
    ALWAYS, /* a short run in `./dev test`, and the long one in `./dev soak` */
    SOAK,   /* only the long run */
} scene_use;

typedef struct figures {
    int vehicle_trips, walks; /* an hour, in the worst period */
    int wait;                 /* the most seconds for which anybody stayed within 1 m */
} figures;

typedef struct jam_scene {
    const char *name;
    scene_use use;
    layout_plan layout;
    struct {
        int cars, buses, people, boats;
    } counts;
    figures limits;
} jam_scene;

extern const jam_scene jam_scenes[];
extern const size_t jam_scene_count;

#endif
