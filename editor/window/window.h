/* The editor's main window, which holds one document. */
#ifndef EDITOR_WINDOW_H
#define EDITOR_WINDOW_H

#include <gtk/gtk.h>

#define EDITOR_TYPE_WINDOW (window_get_type())
G_DECLARE_FINAL_TYPE(Window, window, EDITOR, WINDOW, GtkApplicationWindow)

Window *window_new(GtkApplication *application);

/* Opens a network, imports a map, or takes an image as the backdrop, as the file's name says. */
void window_open_file(Window *self, GFile *file);
/* Offers the work that a crash left unsaved, if there is any. */
void window_offer_recovery(Window *self);

#endif
