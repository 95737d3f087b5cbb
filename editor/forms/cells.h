/*
 * Describes a part of a panel whose rows depend on the network, such as a junction's turns. A
 * lister fills the cells anew after each change, and needs no display; section.h shows them.
 */
#ifndef EDITOR_CELLS_H
#define EDITOR_CELLS_H

#include "document/document.h"

typedef enum CellType {
    CELL_HEADING,
    CELL_LABEL,
    CELL_NOTE, /* text that wraps; dim if it has a row to itself */
    CELL_CHECK,
    CELL_TOGGLE,
    CELL_BUTTON,
    CELL_ITEM, /* an entry in a list, which can be clicked and shows whether it is `active` */
    CELL_ENTRY,
} CellType;

typedef struct Cell Cell;

/* Runs within an undo step. `cell` has the state or text that the designer has given it. */
typedef wpt_status (*CellAction)(Document *document, const Cell *cell, wpt_error *error);

/* Texts are plain and translated. */
struct Cell {
    CellType type;
    const char *text;
    const char *tooltip; /* also the accessible label; may be NULL */
    const char *icon;    /* may be NULL */
    const char *placeholder;
    bool active;
    CellAction action;
    int32_t a, b; /* for the action */
    const char *key;
    void *data;
    int span; /* columns; 0 stands for 1, and CELL_WHOLE_ROW ends the row */
    int row, column;
};

#define CELL_WHOLE_ROW 64

typedef struct Cells {
    GArray *list; /* of Cell */
    GStringChunk *strings;
    const char *undo_label; /* translated; for all the actions */
    int row, column;        /* where the next cell goes */
} Cells;

typedef void (*CellLister)(Cells *cells, Document *document, void *data);

Cells *cells_list(CellLister lister, Document *document, void *data);
void cells_free(Cells *cells);
/* Runs a cell's action as one undo step, or says why not. */
bool cells_act(const Cells *cells, Document *document, const Cell *cell);

/* For listers. The cell's texts are copied. */
void cells_add(Cells *cells, Cell cell);
void cells_add_heading(Cells *cells, const char *text);
void cells_add_note(Cells *cells, const char *text);
void cells_skip(Cells *cells);
void cells_end_row(Cells *cells);
/* A text that lasts as long as the cells. */
const char *cells_printf(Cells *cells, const char *format, ...) G_GNUC_PRINTF(2, 3);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cells, cells_free)

#endif
