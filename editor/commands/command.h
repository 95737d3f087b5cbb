/* The named operations on a document that menus, buttons and shortcuts run. Needs no display. */
#ifndef EDITOR_COMMAND_H
#define EDITOR_COMMAND_H

#include "commands/items.h"
#include "forms/field.h"

/* What must be selected. A selected link counts as its two ends, except for NEEDS_ONE. */
typedef enum Needs {
    NEEDS_NOTHING,
    NEEDS_ANYTHING,
    NEEDS_ONE,
    NEEDS_SOME,
    NEEDS_SEVERAL,
    NEEDS_ITEM,  /* a waypoint or an obstacle */
    NEEDS_SHAPE, /* several waypoints, or an obstacle */
} Needs;

/* How the window shows the result, ready to be dragged. */
typedef enum Reveal {
    REVEAL_NOT,
    REVEAL_IN_VIEW,
    REVEAL_CLOSE_UP,
} Reveal;

/* One run of a command. */
typedef struct Call {
    Document *document;
    wpt_network *network;
    Selection *selection;
    const wpt_id *ids; /* the selected waypoints as the command began */
    size_t count;
    const wpt_items *items; /* those, and the selected obstacles */
    int variant;
    void *answers;
    wpt_error *error;
} Call;

/* What a command asks before it runs. */
typedef struct Questions {
    const char *verb; /* on the button; not yet translated */
    const Field *fields;
    size_t size;                       /* of the answers */
    void (*suggest)(const Call *call); /* fills the answers, which start as zeroes; may be NULL */
} Questions;

typedef struct Command {
    const char *name;  /* of the window's action */
    const char *label; /* of the undo step and the dialog; not yet translated */
    Needs needs;
    wpt_status (*run)(const Call *call);
    int variant; /* tells apart the commands that share a function */
    const Questions *questions;
    Reveal reveal;
    bool internal; /* has no action of its own: a tool or a dialog supplies its answers */
} Command;

/* All commands, from 0 until NULL. */
const Command *command_at(size_t index);
const Command *command_find(const char *name);

bool command_is_possible(const Command *command, Document *document);
/* The answers to offer for a command with questions. The caller frees them. */
void *command_suggest(const Command *command, Document *document);
/* Runs it as one undo step. On failure nothing has changed, and `error` says why. */
bool command_run(const Command *command, Document *document, void *answers, wpt_error *error);

/* For the commands themselves. Each table ends with an empty command. */
extern const Command path_commands[], select_commands[], transform_commands[], build_commands[],
    shape_commands[], scene_commands[];

/* Selects what a library call has made, if it succeeded, and frees the list. Returns `status`. */
wpt_status call_select_result(const Call *call, wpt_status status, wpt_ids *result);
/* The fields of a wpt_point. */
extern const Field command_point_fields[];
/* Refuses if nothing can be added to the current group. */
wpt_status command_check_group(Document *document, wpt_error *error);

/* The answers that come from somewhere other than a dialog's fields. */

typedef struct PasteAnswers { /* "paste" */
    const char *text;
    bool has_place;
    wpt_point place; /* for the middle of what is pasted */
} PasteAnswers;

typedef struct CalibrateAnswers { /* "calibrate-backdrop" */
    wpt_point first, second;      /* as picked on the image */
    double metres;                /* between them */
    wpt_point place;              /* where the first belongs */
} CalibrateAnswers;

typedef enum DrapeMode {
    DRAPE_KEEP_LEVELS,
    DRAPE_FLATTEN,
    DRAPE_ADD,
} DrapeMode;

typedef struct DrapeAnswers { /* "drape" */
    wpt_heightmap map;        /* with values from 0 to 1, and its top row first */
    double black, white;      /* the heights of 0 and 1 */
    DrapeMode mode;
} DrapeAnswers;

/*
 * "stamp-grid" takes a wpt_street_grid, and "set-backdrop" a wpt_backdrop. "copy-agent-type" and
 * "remove-agent-type" take a size_t, the type's index; the first leaves the copy's index there.
 */

#endif
