/* The live list of problems. It is checked on another thread, and needs no display. */
#ifndef EDITOR_PROBLEMS_H
#define EDITOR_PROBLEMS_H

#include "forms/cells.h"

typedef struct Problems Problems;

typedef struct ProblemsListener {
    void (*changed)(void *data);               /* there is a new list */
    void (*show)(wpt_point place, void *data); /* the designer has clicked a problem */
    void *data;
} ProblemsListener;

/* `document` must outlive it. */
Problems *problems_new(Document *document, ProblemsListener listener);
void problems_free(Problems *self);

/* The latest list, or NULL before the first. */
const wpt_problems *problems_get(const Problems *self);

/* Selects and shows the waypoints of one problem in that list, if there is such a one. */
void problems_select(Problems *self, size_t index);

/* `data` is the Problems. */
void list_problems(Cells *cells, Document *document, void *data);

#endif
