/* What a subcommand is, and what all of them share. */
#pragma once

#include <waypoint/sim.h>

#include <glib/gi18n.h>

typedef enum {
    ANSWER_YES = 0,
    ANSWER_NO = 1,     /* errors found, no route */
    ANSWER_FAILED = 2, /* bad usage, or a file that cannot be read or written */
} Answer;

typedef struct Command Command;
struct Command {
    const char *name;
    const char *operands; /* words with a space between them, for the help and for counting */
    const char *summary;  /* not yet translated */
    /* argv[0] is the command's name. */
    Answer (*run)(const Command *command, int argc, char **argv);
};

Answer run_check(const Command *command, int argc, char **argv);
Answer run_convert(const Command *command, int argc, char **argv);
Answer run_info(const Command *command, int argc, char **argv);
Answer run_render(const Command *command, int argc, char **argv);
Answer run_route(const Command *command, int argc, char **argv);
Answer run_simulate(const Command *command, int argc, char **argv);

/* Prints a line on standard error. */
void warn(const char *format, ...) G_GNUC_PRINTF(1, 2);
Answer fail(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Reads a network and prints its notes; or prints why not, and returns NULL. */
wpt_network *load_network(const char *path);
void print_notes(const wpt_network *network);

/* The car, the pedestrian or the boat. */
size_t built_in_type(wpt_kind kind);

/* In any letter case. `extension` starts with its dot. */
bool has_extension(const char *path, const char *extension);

/* Whether `out` is another file than `in`. Says so if it is not. */
bool spares_input(const char *in, const char *out);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(wpt_network, wpt_network_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(wpt_map, wpt_map_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(wpt_sim, wpt_sim_free)
