/* Hands the pointer to the chosen tool. All of it works in world coordinates, with no display. */
#ifndef EDITOR_TOOLBOX_H
#define EDITOR_TOOLBOX_H

#include "commands/command.h"
#include "tools/sketch.h"

typedef struct Pointer {
    wpt_point at;
    double pixel; /* world units per pixel, for tolerances */
    double grid;  /* between the grid's lines */
    bool shift;
    bool control;
    int clicks; /* 2 on the second press of a double click */
} Pointer;

/* A tool has gathered some of a command's answers, and wants the designer to give the rest. */
typedef void (*ToolAsk)(const Command *command, const void *answers, void *data);

typedef struct Toolbox Toolbox;

/* Starts with the select tool. `document` must outlive it. */
Toolbox *toolbox_new(Document *document, ToolAsk ask, void *data);
void toolbox_free(Toolbox *self);

/* "select", "draw", "curve", "grid", "obstacle", "order", "junction", "slip" or "backdrop". */
void toolbox_choose(Toolbox *self, const char *name);
const char *toolbox_get_name(const Toolbox *self);

void toolbox_press(Toolbox *self, const Pointer *pointer);
void toolbox_move(Toolbox *self, const Pointer *pointer);
void toolbox_release(Toolbox *self, const Pointer *pointer);
void toolbox_leave(Toolbox *self);
/* Where the pointer is, or NULL while it is not over the canvas. */
const Pointer *toolbox_get_pointer(const Toolbox *self);

/* Takes back a drag that is under way. Returns whether there was one. */
bool toolbox_interrupt(Toolbox *self);
/* Backs out one level: the drag, then the unfinished shape, then the tool, then the selection. */
void toolbox_escape(Toolbox *self);
/* Finishes a shape as it stands. */
void toolbox_confirm(Toolbox *self);

/* What the tool does next, translated. */
const char *toolbox_get_hint(const Toolbox *self);
/* Draws handles and previews. */
void toolbox_sketch(const Toolbox *self, const Sketch *sketch);

#endif
