/* A network to bake, with the bake that it came with if it is from a packed map. */
#pragma once

#include "command.h"

typedef struct {
    wpt_network *network;
    wpt_map_options options; /* to bake it with */
    GMappedFile *file;       /* that the options point into, or NULL */
} Input;

/* Prints the network's notes; or prints why it failed, and gives false. Clear it either way. */
bool input_load(Input *input, const char *path);
void input_clear(Input *input);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Input, input_clear)
