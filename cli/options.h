/* Reading a subcommand's options and operands, strictly and whatever the locale. */
#pragma once

#include "command.h"

typedef enum {
    OPTION_FLAG,    /* bool */
    OPTION_TEXT,    /* const char *, which is never freed */
    OPTION_WHOLE,   /* int64_t, from `least` to `most` */
    OPTION_SEED,    /* Seed */
    OPTION_NUMBERS, /* doubles with commas between, each from `least` to `most` */
    OPTION_CHOICE,  /* int: which of the words in `argument`, which has '|' between them */
    OPTION_LIST,    /* an array of more options */
} OptionType;

typedef struct {
    bool given;
    uint64_t value;
} Seed;

typedef struct {
    const char *name; /* NULL ends a list */
    OptionType type;
    void *value; /* left alone if the option is absent */
    /* Names the value in the help. For numbers, "X,Y[,Z]" also says how many there are. */
    const char *argument;
    const char *help; /* not yet translated */
    double least, most;
} Option;

#define MORE_OPTIONS(list)                                                                         \
    {                                                                                              \
        "", OPTION_LIST, (list)                                                                    \
    }
#define JSON_OPTION(flag)                                                                          \
    {                                                                                              \
        "json", OPTION_FLAG, (flag), NULL, N_("Print one JSON object")                             \
    }

/*
 * Stores the options, and leaves the command's operands in argv[1] onwards. Prints the fault and
 * returns false on bad usage; prints the help and exits on --help.
 */
bool parse_options(const Command *command, const Option *options, int argc, char **argv);

/* Reads an operand that must be one of the network's ids, or prints why it is not. */
bool parse_waypoint(const wpt_network *network, const char *text, wpt_id *id);
