/* A text entry whose text counts when the designer presses Enter or moves on. */
#ifndef EDITOR_ENTRY_H
#define EDITOR_ENTRY_H

#include <gtk/gtk.h>
#include <stdbool.h>

typedef void (*EntryCommit)(GtkWidget *entry, const char *text, void *data);

/*
 * Escape puts back what was last shown. Enter and Escape give the keyboard back to the canvas,
 * where the window has one.
 */
GtkWidget *entry_new(EntryCommit commit, void *data);
/* Shows a value, in place of anything half typed. `placeholder` may be NULL. */
void entry_show(GtkWidget *entry, const char *text, const char *placeholder);
/* Commits what has been typed, if anything has. */
void entry_commit(GtkWidget *entry);

#endif
